"""The second window, through the real app."""

from types import SimpleNamespace

import numpy as np
import pygame
import pytest

from game.catalog import GAMES
from game.cli import parser
from game.engine.events import Entry, Rolled
from game.engine.seats import GM_ONLY
from game.ui.base.colours import GOLD
from game.ui.base.look import SMALL
from game.ui.dialogs.boxes import Typing
from game.ui.projector.optics import ProjectorLook
from game.ui.projector.projector import Projector
from game.ui.projector.reading import PAGE_SECONDS


def wall(driver):
    return pygame.surfarray.array3d(driver.app.projector.window.get_surface())


def rest(driver):
    """Long enough for the flash limiter to let anything through."""
    driver.app.frame(2, ())


def to_wall(driver, kind, **fields):
    driver.app.frame(0.1, [pygame.Event(kind, window=driver.app.projector.window, **fields)])


@pytest.fixture
def driver(drive):
    driver = drive("moosejaw")
    driver.key("return")
    driver.to_prompt()
    driver.key("p")
    return driver


@pytest.fixture
def projector(driver):
    return driver.app.projector


def test_the_flag_takes_a_display_or_none():
    assert "projector" not in parser(GAMES).parse_args([])
    assert parser(GAMES).parse_args(["--projector"]).projector is None
    assert parser(GAMES).parse_args(["--projector", "0"]).projector == 0
    with pytest.raises(SystemExit):
        parser(GAMES).parse_args(["--projector", "wall"])


def test_a_missing_display_gets_a_message_and_no_window(drive):
    projector = drive().app.projector
    projector.place = 3
    projector.open()
    assert not projector.showing
    assert "no display 3" in projector.message


def test_input_on_the_wall_does_nothing_and_closing_it_loses_nothing(driver, projector):
    before = driver.play.table.save()
    at = driver.scene.form.focus.rect.center
    to_wall(driver, pygame.KEYDOWN, key=pygame.K_RETURN)
    to_wall(driver, pygame.KEYDOWN, key=pygame.K_b)
    driver.wait(0.3)
    for kind in (pygame.MOUSEBUTTONDOWN, pygame.MOUSEBUTTONUP):
        to_wall(driver, kind, pos=at, button=1)
    for _ in range(2):  # the second comes late, with no window
        to_wall(driver, pygame.WINDOWCLOSE)
    assert driver.app.running and not projector.showing and not projector.blackout
    assert driver.play.table.save() == before
    assert driver.play.animator.cameras.viewports == [driver.play.viewport]
    driver.key("p")
    assert wall(driver).any()


def test_an_unplugged_wall_gets_out_of_the_way_and_comes_back_still_dark(drive, monkeypatch):
    monkeypatch.setattr(pygame.display, "get_desktop_sizes", lambda: [(1024, 768)] * 2)
    driver = drive()
    projector = driver.app.projector
    projector.open()
    driver.key("b")
    to_wall(driver, pygame.WINDOWDISPLAYCHANGED, display_index=1)
    assert projector.showing
    to_wall(driver, pygame.WINDOWDISPLAYCHANGED, display_index=0)
    assert not projector.showing and "press P" in projector.message
    driver.key("p")
    assert not wall(driver).any()
    monkeypatch.setattr(pygame.display, "get_desktop_sizes", lambda: [(1024, 768)])
    rest(driver)
    assert not projector.showing


def test_freeze_holds_the_picture_through_play_and_a_blackout(driver, projector):
    driver.key("f")
    rest(driver)
    held = wall(driver)
    driver.key("return")
    driver.to_prompt()
    driver.key("b")
    rest(driver)
    assert not wall(driver).any()
    assert not pygame.surfarray.array3d(projector.preview((160, 90))).any()
    driver.key("b")
    rest(driver)
    assert np.array_equal(wall(driver), held)
    driver.key("g")
    driver.click("Take the seat")
    rest(driver)
    assert abs(pygame.surfarray.array3d(projector.preview((160, 120))).mean() - held.mean()) < 3
    driver.key("f")
    rest(driver)
    assert not np.array_equal(wall(driver), held)


def test_the_wall_can_be_opened_and_frozen_in_one_frame(drive):
    driver = drive("moosejaw")
    driver.key("return")
    driver.to_prompt()
    for key in (pygame.K_p, pygame.K_f):
        driver.post(pygame.KEYDOWN, key=key, mod=0)
    driver.frame()
    rest(driver)
    assert driver.app.projector.frozen
    assert wall(driver).std() > 10


def test_letters_being_typed_are_not_keys(driver, projector):
    services, window = driver.app.services, projector.window
    services.stack.push(Typing(services, "Name", "", ("Done", print), 20))
    driver.frame()
    for letter in "bfp":
        driver.key(letter)
    assert driver.scene.typed == "bfp"
    assert (projector.window, projector.blackout, projector.frozen) == (window, False, False)


def test_overlays_and_errors_stay_off_the_wall(driver, projector):
    rest(driver)
    driver.key("escape")
    before = wall(driver)
    driver.click("Journal")
    projector.place = 9
    driver.key("p")
    rest(driver)
    assert projector.message
    assert np.array_equal(wall(driver), before)


def test_dice_on_the_wall_keep_step_with_the_main_window(driver, projector):
    playback = driver.play.playback
    playback.thrown = Rolled((2, 5), ("light", "dark"), False)
    playback.tray.throw((2, 5), ("light", "dark"), 7)
    compared = 0
    while playback.tray.rolling:
        driver.frame()
        for ours, theirs in zip(projector.layout.dice.poses(), playback.tray.poses(), strict=True):
            assert ours.resting == theirs.resting and np.array_equal(ours.turn, theirs.turn)
            compared += 1
    assert compared > 6
    assert projector.layout.dice.rests()[0].w > playback.tray.rests()[0].w


def test_a_secret_line_or_die_changes_no_pixel(driver):
    driver.key("escape")
    rest(driver)
    before, playback = wall(driver), driver.play.playback
    playback.table.timeline.add(Entry("note", "The culprit", audience=GM_ONLY))
    playback.thrown = Rolled((6,), ("light",), False, audience=GM_ONLY)
    playback.tray.throw((6,), ("light",), 1)
    playback.tray.skip()
    rest(driver)
    assert np.array_equal(wall(driver), before)


@pytest.mark.parametrize("size", [(640, 480), (768, 480), (854, 480), (480, 854)])
def test_every_unread_line_is_on_the_wall_at_once(driver, projector, size):
    projector.window.size = size
    playback = driver.play.playback
    for _ in range(6):
        read = len(playback.shown)
        driver.key("return")
        driver.settle(lambda: driver.key("j"))
        assert projector.layout.follower.unread == playback.shown[read:]
        assert projector.layout.words.size == projector.layout.panel.size
        assert pygame.Rect((0, 0), size).contains(projector.layout.panel)


def test_a_passage_too_long_for_the_wall_turns_its_own_pages(driver, projector):
    driver.play.playback.table.timeline.add(Entry("prose", "\n".join(f"Line {n}" for n in range(40))))
    driver.frame()
    panel, words, pages = projector.layout.panel, projector.layout.words, []
    for _ in range(4):
        driver.app.frame(PAGE_SECONDS, ())
        pages.append(wall(driver)[panel.left :, : panel.bottom])
    sheet = pygame.surfarray.array3d(words)
    for end in (sheet[:, : panel.h], sheet[:, -panel.h :]):
        assert any(np.array_equal(page, end) for page in pages)


def test_the_smallest_text_is_32_pixels_at_1080p():
    assert {ProjectorLook(size).px(SMALL.size) for size in ((1920, 1080), (1440, 1080), (1080, 1920))} == {32}


def test_the_test_card_turns_mirrors_brightens_and_is_remembered(drive):
    driver = drive()
    projector = driver.app.projector
    for name in ("Settings", "Projector and test card", "switch"):
        driver.click(name)
    projector.window.size = (480, 480)

    def step(name):
        driver.scene.form.focus_on(name)
        driver.key("right")
        rest(driver)
        return wall(driver)

    upright = step("place")
    assert tuple(upright[0, 0]) == GOLD
    assert np.array_equal(step("mirrored"), upright[::-1])
    for turns in (1, 2, 3):
        assert np.array_equal(step("turns"), np.rot90(upright[::-1], turns))
    brighter = step("brightness")
    assert brighter.sum() > upright.sum()
    inset = step("margin")
    assert not inset[:5].any() and tuple(inset[5, 5]) == GOLD
    chosen = driver.app.services.settings.values.projector
    assert (chosen.turns, chosen.mirrored, chosen.brightness, chosen.margin) == (3, True, 1, 1)
    assert drive().app.services.settings.values.projector == chosen


def test_brightness_lifts_the_map(driver):
    driver.key("escape")
    rest(driver)
    plain = wall(driver)[:300, 100:300].mean()
    driver.app.services.settings.values.projector.brightness = 2
    rest(driver)
    assert wall(driver)[:300, 100:300].mean() > 1.4 * plain


def test_the_wall_has_a_flash_limiter_of_its_own(drive):
    driver = drive()
    projector, levels = driver.app.projector, []
    projector.open()
    for _ in range(20):
        projector.blackout = not projector.blackout
        driver.app.frame(0.05, ())
        levels.append(wall(driver).mean())
    swings = np.abs(np.diff(levels)) > max(levels) / 2
    assert 1 <= swings.sum() <= 4


def test_at_sixty_frames_a_second_the_wall_shows_only_whole_pictures(driver, projector, monkeypatch):
    driver.key("escape")
    rest(driver)
    whole = wall(driver)
    projector.blackout = True
    rest(driver)
    rest(driver)
    projector.blackout, seen = False, []
    flipped = SimpleNamespace(
        get_surface=projector.window.get_surface, flip=lambda: seen.append(wall(driver))
    )
    monkeypatch.setattr(Projector, "window", flipped)
    driver.app.frame(1 / 60, ())
    assert not seen
    for _ in range(3):
        driver.app.frame(1 / 60, ())
    assert len(seen) == 2
    assert all(np.array_equal(picture, whole) for picture in seen)


def test_the_clue_board_goes_up_on_the_wall_without_its_buttons(driver):
    rest(driver)
    game = wall(driver)
    driver.key("c")
    rest(driver)
    clues = wall(driver)
    driver.click("Places")
    rest(driver)
    assert not np.array_equal(game, clues) and not np.array_equal(clues, wall(driver))
    shown = [widget.name for _, widget in driver.scene._projected[1].form.named()]
    assert len(shown) == 9 and all(name.startswith("place:") for name in shown)
