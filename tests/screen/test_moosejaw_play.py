"""The real app, played through input events."""

import pygame
import pytest

from game.engine.seats import GM
from game.games.moosejaw.ui.ending import MooseJawEnding
from game.storage.home import saves_folder
from game.ui.dialogs.boxes import Dialog
from game.ui.dialogs.rulebook import RuleBook


def started(drive, **options):
    driver = drive("moosejaw", **options)
    driver.key("return")
    driver.to_prompt()
    return driver


def on_to(driver, kind):
    while driver.play.table.prompt().kind != kind:
        driver.key("return")
        driver.to_prompt()
    driver.wait(0.3)
    return driver


def dice_shown(driver):
    return [entry.dice[0][0] for entry in driver.play.playback.shown if entry.dice]


def test_a_whole_game_from_the_title_with_only_enter(drive):
    driver = drive()
    for _ in range(2000):
        if isinstance(driver.scene, MooseJawEnding):
            break
        driver.key("return")
        if hasattr(driver.scene, "playback"):
            driver.settle(lambda: driver.key("return") if "go_on" not in driver.names() else None)
    table = driver.play.table
    assert table.finished
    assert sum(len(place.dice) for place in table.view().places.values()) == 12
    assert driver.play.playback.shown == table.timeline.shown(GM)
    driver.key("return")
    assert "Continue" not in driver.names()


def test_a_whole_game_with_only_the_mouse(drive):
    driver = drive("moosejaw", seed=5)
    driver.step = 0.3
    driver.click("Begin")
    while not isinstance(driver.scene, MooseJawEnding):
        driver.settle(lambda: driver.click_at((5, 5)))
        driver.app.scene.update(0.3)  # as a person takes a moment to read
        driver.click(driver.scene.form.focus.name)
    assert driver.play.table.finished


def test_set_up_takes_names_choices_and_the_switch(drive):
    driver = drive("moosejaw")
    driver.click("name:1")
    driver.type("Zoë\x00 Иван")
    driver.key("return")
    first = driver.scene.men[0]
    for key in ("down", "down", "right"):
        driver.key(key)
    driver.click("skip_costs_scene")
    driver.click("Begin")
    man = driver.play.table.view().men[0].man
    assert (man.name, man.her) == ("Zoë Иван", first.her)
    assert man.bond != first.bond
    assert b'"skip_costs_scene":true' in bytes(driver.play.table.save().state)


def test_a_building_on_the_map_can_be_clicked(drive):
    driver = on_to(started(drive), "where")
    hospital = driver.play.animator.stage.board.find("place", "hospital")
    driver.click_at(driver.play.viewport.on_screen(hospital.rect).center)
    assert driver.play.table.view().here == "hospital"


def test_nothing_shows_the_result_until_the_die_rests(drive):
    driver = on_to(started(drive), "roll")
    play = driver.play
    before = play.presenter.view
    driver.key("return")
    play.table.saver.wait()
    driver.frame()
    assert play.playback.tray.rolling
    while play.playback.tray.rolling:
        assert (dice_shown(driver), play.presenter.view) == ([], before)
        driver.frame()
    driver.settle()
    assert dice_shown(driver) == list(play.table.view().places[before.here].dice)


@pytest.mark.parametrize("how", ["key", "button", "click", "flick"])
def test_every_way_of_throwing_gives_exactly_one_roll_and_the_same_number(drive, how):
    driver = on_to(started(drive), "roll")
    expected = driver.play.table.rules.unpack(driver.play.table.save().state)
    expected = expected.streams.d6(expected.roll.stream)
    if how == "flick":
        for kind, x in ((pygame.MOUSEBUTTONDOWN, 60), (pygame.MOUSEMOTION, 150), (pygame.MOUSEBUTTONUP, 260)):
            driver.mouse(kind, (x, 300))
        driver.frame()
    else:
        {"key": lambda: driver.key("return"), "button": lambda: driver.click("roll")}.get(
            how, lambda: driver.click_at((200, 200))
        )()
    driver.settle()
    assert dice_shown(driver) == [expected]


@pytest.mark.parametrize("give", [lambda it: it.key("2"), lambda it: it.click("die:2")])
def test_a_real_die_can_be_given(drive, give):
    driver = on_to(started(drive), "roll")
    give(driver)
    driver.settle()
    assert dice_shown(driver) == [2]


def test_own_words_are_optional_and_kept(drive):
    driver = on_to(started(drive), "tell")
    driver.click("confess:")
    for letter in "cu 1":  # all of them keys that mean something in play
        driver.key(letter if letter != " " else "space")
    driver.key("return")
    driver.to_prompt()
    assert [man.told for man in driver.play.table.view().men if man.told] == [("cu1",)]


def test_undo_past_a_roll_asks_first(drive):
    driver = on_to(started(drive), "roll")
    asked = driver.play.table.prompt()
    driver.key("4")
    driver.to_prompt()
    driver.key("u")
    assert isinstance(driver.scene, Dialog)
    assert asked.title in driver.scene.title
    driver.key("escape")
    assert dice_shown(driver) == [4]
    driver.click("Undo")
    driver.key("return")
    driver.settle()
    assert (driver.play.table.prompt(), dice_shown(driver)) == (asked, [])
    assert "roll" in driver.names()


def test_overlays_and_resizing_change_nothing(drive):
    driver = on_to(started(drive), "action")
    before, names = driver.play.table.save(), driver.names()
    driver.key("c")
    for tab in ("Places", "People", "Clues"):
        driver.click(tab)
    driver.key("escape")
    driver.key("escape")
    driver.click("Journal")
    driver.key("return")
    assert isinstance(driver.scene, RuleBook)
    driver.app.window.size = (1280, 720)
    driver.key("escape")
    driver.key("escape")
    assert driver.scene.form.look.screen.size == (1280, 720)
    assert (driver.play.table.save(), driver.names()) == (before, names)


def test_continue_returns_to_the_same_prompt(drive):
    driver = on_to(started(drive), "roll")
    asked, shown = driver.play.table.prompt(), driver.play.playback.shown
    driver.post(pygame.QUIT)
    driver.frame()
    assert not driver.app.running
    driver = drive(seed=2)
    driver.key("return")
    driver.settle()
    assert (driver.play.table.prompt(), driver.play.playback.shown) == (asked, shown)
    assert "roll" in driver.names()


def test_a_damaged_save_is_listed_explained_and_left_alone(drive):
    saves_folder().mkdir(parents=True)
    (path := saves_folder() / "broken.json").write_text('{"format": 1, "game": ')
    driver = drive()
    driver.click("Saved games")
    driver.key("return")
    assert "damaged" in driver.scene.text
    assert path.read_text() == '{"format": 1, "game": '
