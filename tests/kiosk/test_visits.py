"""The kiosk as visitors and its operator meet it."""

import json
import shutil
from dataclasses import replace
from random import Random
from typing import get_args

import pygame
import pytest
import segno
from hypothesis import given
from hypothesis import strategies as st

from game.catalog import GAMES
from game.content.paths import PACKS
from game.engine.errors import UserError
from game.engine.events import End
from game.engine.seats import GM
from game.games.moosejaw.rules.events import Dawn, Glitch
from game.storage import log
from game.story.passages import Topic
from game.table.library import StoryLibrary
from game.table.short_table import find_demonstration, start_short_game
from game.ui.base.look import SMALL
from game.ui.kiosk.attract import Attract
from game.ui.kiosk.chooser import StoryChooser
from game.ui.kiosk.farewell import qr_picture
from game.ui.kiosk.look import KioskLook
from game.ui.kiosk.panel import Panel, PinPad
from game.ui.kiosk.parts import StillThere
from game.ui.kiosk.visit import KioskPlayScene
from tools.soak import DEVICES

CHORD = pygame.KMOD_LCTRL | pygame.KMOD_LSHIFT


def enter(hall, pin):
    for digit in pin:
        hall.key(digit)


def open_panel(hall):
    hall.key("o", CHORD)
    enter(hall, hall.app.kiosk.options.values.pin)
    assert isinstance(hall.scene, Panel)


@pytest.mark.parametrize(("device", "game"), list(zip(DEVICES, list(GAMES) * 2, strict=True)))
def test_one_device_plays_a_story_and_the_owners_files_are_left_alone(open_hall, home, device, game):
    home.mkdir()
    (home / "settings.json").write_text('{"dice": "instant"}')
    hall, story = open_hall(), f"kiosk_{game}"
    assert hall.app.services.settings.values.dice == "thrown"
    assert hall.play_story(device, story, reading=0)
    hall.wait(1.2)
    hall.app.show()
    hall.press(device, "Finish")
    assert isinstance(hall.scene, Attract)
    open_hall()
    kept = json.loads((home / "kiosk.json").read_text())
    assert kept["plays"] == kept["completions"] == {story: 1}
    assert sorted(path.name for path in home.iterdir()) == [".lock", "kiosk.json", "settings.json"]
    assert (home / "settings.json").read_text() == '{"dice": "instant"}'


@given(st.sampled_from(list(GAMES)), st.integers(0, 2**40))
def test_every_question_has_a_few_open_answers_and_the_story_ends(library, game, seed):
    rules, whims = library.rules(game, f"kiosk_{game}"), Random(seed)
    table = start_short_game(GAMES[game].short_form, rules, seed, mild=True)[0]
    for _ in range(300):
        if table.finished:
            break
        offers = table.offers()
        assert offers[0].verb == "roll" or 2 <= len(offers) <= 4
        assert not any(it.closed or it.aside or it.label == "Something of my own" for it in offers)
        table.submit(whims.choice(offers).command())
    assert table.finished


@pytest.mark.parametrize(("game", "mild"), [(game, mild) for game in GAMES for mild in (True, False)])
def test_topics_are_veiled_unless_the_operator_says_otherwise(library, game, mild):
    rules = library.rules(game, f"kiosk_{game}")
    state = rules.unpack(start_short_game(GAMES[game].short_form, rules, 1, mild)[0].save().state)
    assert state.veiled == (set(get_args(Topic)) if mild else set())


@pytest.mark.parametrize("seed", range(3))
def test_dice_and_a_glitch_show_in_the_first_half_minute(open_hall, seed):
    hall, seen = open_hall(seed), set()

    def watch():
        if showing := hall.scene.showing:
            if showing.playback.tray.rolling:
                seen.add("dice")
            if showing.headline[1] and showing.presenter.animator.effects.active:
                seen.add("glitch")

    hall.on_frame = watch
    hall.wait(27)
    assert seen == {"dice", "glitch"}


@pytest.mark.parametrize("game", GAMES)
def test_the_demonstration_stops_before_the_end(library, game):
    for seed in range(5):
        rules = library.rules(game, f"kiosk_{game}")
        shown = find_demonstration(GAMES[game].short_form, rules, Random(seed), mild=True)
        kinds = {type(event) for event in shown.events}
        assert shown.commands and not kinds & {Dawn, End}
        assert (Glitch in kinds) == (game == "moosejaw")


def test_a_warning_comes_first_and_what_dismisses_it_chooses_nothing(hall):
    hall.play_story("keys", "kiosk_obero", presses=1)
    hall.settle()
    told = len(hall.play.table.timeline.shown(GM))
    hall.wait(47)
    assert isinstance(hall.scene, StillThere)
    hall.key("return")
    assert isinstance(hall.scene, KioskPlayScene) and len(hall.play.table.timeline.shown(GM)) == told
    hall.post(pygame.KEYDOWN, key=pygame.K_DOWN, mod=0)  # and it sticks
    hall.wait(61)
    assert [type(scene) for scene in hall.app.services.stack.scenes] == [Attract]


def test_shift_alone_wakes_it(hall):
    hall.key("left shift")
    assert isinstance(hall.scene, StoryChooser)


def test_no_key_or_close_gets_past_the_lock(hall):
    hall.play_story("keys", "kiosk_moosejaw", presses=0)
    for key in (*"pbfguxhci", "f11"):
        hall.key(key)
    hall.post(pygame.QUIT)
    hall.post(pygame.WINDOWCLOSE)
    hall.frame()
    services = hall.app.services
    assert isinstance(hall.scene, KioskPlayScene) and not hall.play.table.hosted
    assert not (services.projector.showing or services.settings.values.fullscreen)
    hall.mash(150)
    hall.walk_away()


def test_three_wrong_pins_lock_the_pad_for_a_minute(hall):
    hall.app.kiosk.options.values.pin = "1234"
    hall.key("o", CHORD)
    enter(hall, "0000" * 3)
    hall.key("return")
    hall.key("o", CHORD)
    assert not isinstance(hall.scene, PinPad | Panel)
    hall.app.now += 60
    open_panel(hall)


def test_a_held_corner_or_held_shoulders_ask_for_the_pin(hall):
    hall.tap((5, 5))
    hall.wait(5)
    assert isinstance(hall.scene, StoryChooser)
    hall.mouse(pygame.MOUSEBUTTONDOWN, (5, 5))
    hall.wait(4.2)
    assert isinstance(hall.scene, PinPad)
    hall.key("escape")
    for button in (pygame.CONTROLLER_BUTTON_LEFTSHOULDER, pygame.CONTROLLER_BUTTON_RIGHTSHOULDER):
        pygame.event.post(pygame.Event(pygame.CONTROLLERBUTTONDOWN, button=button))
    hall.wait(4.2)
    assert isinstance(hall.scene, PinPad)


def test_the_operators_choices_outlast_a_restart(open_hall):
    hall = open_hall()
    open_panel(hall)
    for name in ("volume", "idle", "kiosk_moosejaw", "kiosk_obero", "link"):
        hall.click(name)
    hall.type("example.org")
    hall.key("return")
    hall.click("Change the PIN")
    enter(hall, "43214321")
    hall.click("Quit the kiosk")
    hall.frame()
    assert not hall.app.running
    hall = open_hall()
    values = hall.app.kiosk.options.values
    assert (values.pin, values.link, values.idle) == ("4321", "https://example.org", 90)
    assert hall.app.services.settings.values.music == 8
    hall.key("a")
    assert hall.names() == ["kiosk_obero"]  # the last story cannot be left out


def test_the_code_on_screen_is_the_links(hall):
    link = "https://example.org/é"
    rows, picture = list(segno.make(link, micro=False).matrix_iter(border=4)), qr_picture(link, 300)
    square = picture.width // len(rows)
    read = [
        [picture.get_at((x * square, y * square)).r == 0 for x in range(len(rows))] for y in range(len(rows))
    ]
    assert read == [list(map(bool, line)) for line in rows]


def test_the_smallest_type_is_32_pixels_at_1080p(hall):
    look = KioskLook((1920, 1080))
    assert look._font(SMALL).point_size == look.even._font(SMALL).point_size == 32


def test_an_error_is_logged_and_the_demonstration_returns(hall, home, monkeypatch):
    hall.app.kiosk.stages = type(hall.app.kiosk.stages)()
    hall.play_story("keys", "kiosk_obero", presses=0)
    monkeypatch.setattr(KioskPlayScene, "draw", lambda *_: 1 / 0)
    for _ in range(2):
        hall.app.guarded_frame(0.1, ())
    assert isinstance(hall.scene, Attract)
    assert "ZeroDivisionError" in (home / "logs" / "kiosk.log").read_text()


def test_play_goes_on_where_nothing_can_be_written(open_hall, home):
    home.write_text("a file, where the folder should be")
    hall = open_hall()
    hall.play_story("touch", "kiosk_obero", presses=2)
    assert isinstance(hall.scene, KioskPlayScene)
    assert log.record("kiosk", "lost") is None
    hall.app.kiosk.options.close()
    assert "not being saved" in hall.app.kiosk.options.fault


def test_a_damaged_file_is_left_for_the_operator(open_hall, home):
    home.mkdir()
    (home / "kiosk.json").write_text('{"idle": 0')
    hall = open_hall()
    hall.play_story("keys", "kiosk_obero", presses=0)
    assert "kiosk.json cannot be read" in open_hall().app.kiosk.options.fault
    assert (home / "kiosk.json").read_text() == '{"idle": 0'


def test_a_full_length_pack_is_refused(open_hall, tmp_path):
    header = shutil.copytree(PACKS / "kiosk_moosejaw", tmp_path / "long") / "pack.toml"
    header.write_text(header.read_text().replace("kiosk = true", ""))
    with pytest.raises(UserError, match="kiosk = true"):
        open_hall(library=StoryLibrary(GAMES, header.parent))


def test_a_game_with_no_short_form_is_not_offered(open_hall):
    games = {**GAMES, "moosejaw": replace(GAMES["moosejaw"], short_form=None)}
    hall = open_hall(library=StoryLibrary(games))
    hall.key("a")
    assert hall.names() == ["kiosk_obero"]
    with pytest.raises(UserError, match="Moose Jaw has no kiosk version"):
        open_hall(library=StoryLibrary(games, PACKS / "kiosk_moosejaw"))
    games["obero"] = replace(GAMES["obero"], short_form=None)
    with pytest.raises(UserError, match="no story for the kiosk"):
        open_hall(library=StoryLibrary(games))


def test_a_visitor_reads_the_short_wording_and_a_table_the_long(library):
    rules, short, long = library.rules("moosejaw", "kiosk_moosejaw"), set(), set()
    for seed in range(5):
        table = start_short_game(GAMES["moosejaw"].short_form, rules, seed, mild=True)[0]
        while not table.finished:
            short.add(table.prompt().detail)
            long.add(rules.prompt(rules.unpack(table.save().state)).detail)
            table.submit(table.offers()[0].command())
    assert "The number says how time breaks." in short and any(it.startswith("Confess") for it in short)
    for words in ("Decide together", "Tell the table", "With +2", "nothing to beat"):
        assert any(words in it for it in long) and not any(words in it for it in short)
