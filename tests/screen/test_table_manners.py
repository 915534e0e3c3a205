"""What goes wrong at real tables, where no other test holds it."""

from itertools import pairwise

import pygame
import pytest

from game.catalog import GAMES
from game.engine.bots import RandomBot
from game.engine.events import Rolled
from game.engine.offers import ROLL, Command
from game.engine.seats import GM
from game.storage.home import saves_folder
from game.storage.saver import Saver
from game.table.table import Table
from game.ui.base import colours
from game.ui.scene.scene import Scene
from tests.screen.test_moosejaw_play import dice_shown, on_to, started


def next_command(table, bot):
    return bot.choose(None, [it for it in table.offers() if not it.closed and not it.aside])


def recorded(faces, entries):
    written = f": {' and '.join(map(str, faces))}."
    return any(tuple(face for face, _ in it.dice) == faces or it.text.endswith(written) for it in entries)


def begun(library, game, seed, story=0):
    rules = library.rules(game, library.stories(game)[story].header.id)
    state, events = rules.start(seed, GAMES[game].quick_setup(seed, 3))
    (table := Table(rules, state)).begin(events)
    return table, RandomBot(seed)


@pytest.fixture
def at_roll(drive, library):
    """The app, continuing a game at the first roll that `wanted` accepts."""

    def open_at(game, wanted, **settings):
        table, bot = begun(library, game, 1)
        while not (table.prompt().kind == ROLL and wanted(table)):
            table.submit(next_command(table, bot))
        (saver := Saver(saves_folder())).keep(table.save())
        saver.wait()
        driver = drive()
        for name, value in settings.items():
            setattr(driver.app.services.settings.values, name, value)
        driver.click("Continue")
        driver.to_prompt()
        driver.wait(0.3)
        return driver

    return open_at


@pytest.mark.parametrize("game", GAMES)
@pytest.mark.parametrize("story", [0, 1])
def test_every_roll_says_who_why_and_what_takes_typed_dice_and_is_in_the_journal(library, game, story):
    (table, bot), rolls = begun(library, game, 2, story), 0
    for _ in range(250):
        if table.finished:
            break
        if (prompt := table.prompt()).kind != ROLL:
            table.submit(next_command(table, bot))
            continue
        assert prompt.title and prompt.detail and prompt.who, prompt
        if len(prompt.dice) == 2:
            assert [die.shade for die in prompt.dice] == ["light", "dark"], prompt
        assert all(die.name for die in prompt.dice), prompt
        faces, before = (
            tuple((rolls + n) % 6 + 1 for n in range(len(prompt.dice))),
            len(table.timeline.shown(GM)),
        )
        events = [event for move in table.submit(Command(ROLL, dice=faces)) for event in move.events]
        assert [it.faces for it in events if isinstance(it, Rolled)] == [faces]
        assert recorded(faces, table.timeline.shown(GM)[before:]), prompt
        rolls += 1
    assert rolls > 10


@pytest.mark.parametrize("key", ["j", "left", "space", "7"])
def test_any_key_stops_the_dice_and_rolls_nothing_more(drive, key):
    driver = on_to(started(drive), "roll")
    driver.key("return")
    driver.play.table.saver.wait()
    driver.frame()
    assert driver.play.playback.tray.rolling
    driver.key(key)
    assert (driver.play.playback.tray.rolling, len(dice_shown(driver))) == (False, 1)


def test_instant_dice_never_tumble(at_roll):
    driver = at_roll("moosejaw", bool, dice="instant")
    driver.key("return")
    driver.play.table.saver.wait()
    driver.frame()
    assert (driver.play.playback.tray.rolling, len(dice_shown(driver))) == (False, 1)


def test_a_duel_is_on_disk_before_its_dice_fly_and_nothing_tells_of_it_until_they_rest(
    at_roll, library, monkeypatch
):
    driver = at_roll("obero", lambda table: table.view().round and len(table.prompt().dice) == 2)
    play, told = driver.play, []
    before = play.presenter.view, play.playback.shown
    driver.key("return")
    monkeypatch.setattr(driver.app.services.audio, "play", lambda name, *_, **__: told.append(name))
    monkeypatch.setattr(play.animator, "cue", told.append)
    while not play.playback.tray.rolling:
        driver.app.step(0, ())
    assert (
        Table.open(play.table.saver.path, library).timeline.shown(GM)
        == play.table.timeline.shown(GM)
        != before[1]
    )
    while play.playback.tray.rolling:
        assert (play.presenter.view, play.playback.shown) == before
        driver.frame()
    assert all(str(name).startswith("di") for name in told), told


def test_a_side_roll_waits_for_real_dice_if_the_table_wants(at_roll):
    driver = at_roll("obero", lambda table: table.prompt().follows, real_dice=True)
    dice, known = len(driver.play.table.prompt().dice), len(driver.play.table.timeline.shown(GM))
    for _ in range(dice):
        driver.key("6")
    assert recorded((6,) * dice, driver.play.table.timeline.shown(GM)[known:])
    driver.to_prompt()


def test_half_of_a_typed_roll_is_not_carried_to_another_question(at_roll):
    driver = at_roll("obero", lambda table: len(table.prompt().dice) == 2, real_dice=True)
    table = driver.play.table
    driver.key("6")
    driver.play.playback.add(table.submit(Command(ROLL)))  # as a ruling from the desk does
    driver.to_prompt()
    known = len(table.timeline.shown(GM))
    driver.key("1")
    driver.key("2")
    assert recorded((1, 2), table.timeline.shown(GM)[known:])


def test_the_desk_opens_only_behind_a_cover_and_a_continued_game_starts_with_it_shut(drive):
    driver = started(drive)
    for way_in in ("Take the seat", "Open the desk"):
        driver.key("g")
        assert (driver.scene.title, driver.play.desk_controller.up) == ("Players, look away", False)
        driver.click(way_in)
        assert driver.play.desk_controller.up
        driver = drive()
        driver.click("Continue")
        driver.to_prompt()
        assert (driver.play.table.hosted, driver.play.desk_controller.up) == (True, False)


def test_the_desk_shows_what_is_on_the_wall(drive):
    driver = started(drive, size=(1280, 720))
    driver.key("p")
    driver.key("g")
    driver.click("Take the seat")
    projector, asked = driver.app.projector, []
    preview = projector.preview
    projector.preview = lambda size: asked.append(preview(size).copy()) or asked[-1]
    driver.wait(1.2)
    wall = projector.window.get_surface()
    inside = asked[-1].subsurface(wall.get_rect().fit(asked[-1].get_rect()))
    shown, real = (pygame.transform.average_color(it)[:3] for it in (inside, wall))
    assert shown == pytest.approx(real, abs=4)
    assert sum(shown) > 60


def test_the_limiter_has_the_last_word_on_the_main_window(drive):
    class Strobe(Scene):
        white = False

        def build(self, form):
            pass

        def draw(self, surface):
            self.white = not self.white
            surface.fill("white" if self.white else "black")

    driver, seen = drive(), []
    driver.app.services.stack.push(Strobe(driver.app.services))
    driver.on_frame = lambda: seen.append(driver.app.window.get_surface().get_at((320, 240)).r > 128)
    driver.wait(3)
    assert 0 < sum(a != b for a, b in pairwise(seen)) <= 2 * 2 * 3


def luminance(colour):
    linear = [(it / 3294.6) if it <= 10 else ((it / 255 + 0.055) / 1.055) ** 2.4 for it in colour]
    return 0.2126 * linear[0] + 0.7152 * linear[1] + 0.0722 * linear[2]


def test_every_ink_has_four_and_a_half_times_the_contrast_of_its_grounds():
    inks = colours.CREAM, colours.GREY, colours.DIM, colours.GOLD, colours.TEAL, colours.GREEN, colours.ROSE
    pairs = [
        (ink, ground)
        for ink in inks
        for ground in (colours.NIGHT, colours.PANEL, colours.RAISED, colours.LIT)
    ]
    for light, dark in [*pairs, (colours.PAPER, colours.INK), (colours.GOLD, colours.INK)]:
        assert (luminance(light) + 0.05) / (luminance(dark) + 0.05) >= 4.5, (light, dark)


def test_a_game_is_played_with_no_sound_device(drive, monkeypatch):
    monkeypatch.setenv("SDL_AUDIODRIVER", "none at all")
    driver = on_to(started(drive), "roll")
    driver.key("return")
    driver.to_prompt()
    assert (pygame.mixer.get_init(), len(dice_shown(driver))) == (None, 1)
