import time

import pygame
import pytest
from hypothesis import given
from hypothesis import strategies as st

from game.catalog import GAMES
from game.content.board import Board, Marker
from game.engine.seats import GM
from game.games.obero.ui.ending import OberoEnding
from game.games.obero.ui.floor import Floor
from game.games.obero.ui.items import Items
from game.table.library import StoryLibrary
from game.ui.board.stages import Stages
from game.ui.play.asking import name_of
from game.ui.play.scene import PlayScene
from game.ui.play.waits import Until
from tools.driver import Driver
from tools.screenshots.obero import careful_choice


@pytest.fixture(scope="module")
def library():
    return StoryLibrary(GAMES)


@pytest.fixture(scope="module")
def stages():
    return Stages()


@pytest.fixture
def launch(library, stages, monkeypatch):
    # Each map is built once for all of these tests.
    for module in ("game.ui.play.presenter", "game.games.obero.ui.setup"):
        monkeypatch.setattr(f"{module}.Stages", lambda *_: stages)
    drivers = []

    def launch(game="obero"):
        while drivers:
            drivers.pop().close()
        drivers.append(Driver(game, seed=3, size=(640, 360), library=library))
        drivers[0].app.services.settings.values.dice = "instant"
        drivers[0].step = 0.3
        drivers[0].on_frame = lambda: wait_for_threads(drivers[0])
        return drivers[0]

    yield launch
    drivers.pop().close()


def wait_for_threads(driver):
    """Sleep through a save or the building of a stage, rather than draw frames of it."""
    wait = driver.scene.playback.waiting if isinstance(driver.scene, PlayScene) else None
    while isinstance(wait, Until) and not wait.force and not wait.done():
        time.sleep(0.002)


def press_careful_choice(driver):
    if driver.play.table.prompt().kind == "roll":
        driver.key("return")
    else:
        listed = [name_of(offer) for offer in driver.play.table.offers() if not offer.aside]
        driver.key(str(listed.index(careful_choice(driver)) + 1))
    driver.to_prompt()


def assert_stage_shows_the_table(driver):
    presenter, view = driver.play.presenter, driver.play.table.view()
    assert (presenter.view, presenter.animator.map, presenter.animator.curtain) == (view, view.map, 0)
    present = [it for it in view.travellers if "gone" not in it.conditions] + list(view.monsters)
    expected = {it.id: it.room for it in present if it.room in presenter.animator.map_figures.floor.rooms}
    assert {
        name: piece.room for name, piece in presenter.animator.map_figures.pieces.items() if piece.present
    } == expected
    for who in (it for it in view.travellers if it.id in expected):
        assert presenter.animator.map_figures.pieces[who.id].down == ("fallen" in who.conditions)


def test_a_whole_night_by_keyboard(launch):
    driver = launch()
    driver.key("return")
    driver.to_prompt()
    asked, maps = set(), set()
    while not driver.play.table.finished:
        assert_stage_shows_the_table(driver)
        asked.add(driver.play.table.prompt().kind)
        maps.add(driver.play.animator.map)
        press_careful_choice(driver)
    assert {"register", "roll", "explore", "fight"} <= asked
    assert len(maps) >= 4
    driver.key("return")
    assert isinstance(driver.scene, OberoEnding)


def click_through(driver):
    play = driver.play
    while play.playback.waiting:
        driver.settle(lambda: driver.click_at((2, 2)))
        if play.playback.waiting:
            driver.frame()
            driver.click("go_on")
    driver.wait(0.9)


def click_on_map(driver, point):
    driver.wait(1.8)  # for the camera
    driver.click_at(tuple(map(round, driver.play.viewport.camera.to_screen(point))))
    click_through(driver)


def test_a_short_night_by_mouse(launch):
    driver = launch()
    for name in ("players", "roll_high", "Begin"):
        driver.click(name)
    click_through(driver)
    driver.click("ready_made")
    click_through(driver)
    table, presenter = driver.play.table, driver.play.presenter
    assert len(table.view().travellers) == 4
    assert b'"roll_high":true' in bytes(table.save().state)

    click_on_map(
        driver,
        presenter.animator.map_figures.floor.doorway(
            presenter.animator.map_figures.floor.door_to("lobby"), "car_park"
        ).center,
    )
    assert table.view().room == "lobby"
    box = next(it.id for it in table.view().containers if it.room == "lobby")
    click_on_map(driver, presenter.animator.map_figures.floor.containers[box].center)
    assert [it.id for it in table.view().containers if it.opened] == [box]

    thing = table.view().travellers[0].things[0]
    driver.click("tool")
    assert isinstance(driver.scene, Items)
    driver.click(f"give:t1:{thing.id}:t2")
    click_through(driver)
    assert thing in table.view().travellers[1].things

    # Waiting for morning is the shortest way to an ending.
    while not table.finished:
        idle = next(
            (name_of(it) for it in table.offers() if it.verb in ("linger", "rest") and not it.closed), ""
        )
        if idle and idle not in driver.names():
            driver.click("tool")
            driver.click("tab:This room")
        driver.click(idle or careful_choice(driver))
        click_through(driver)
        assert_stage_shows_the_table(driver)
    driver.click("go_on")
    assert isinstance(driver.scene, OberoEnding)


def test_a_game_left_in_mid_duel_resumes_there(launch):
    driver = launch()
    driver.key("return")
    driver.to_prompt()
    while (
        not any(entry.rule == "duels" for entry in driver.play.table.timeline.shown(GM))
        or not driver.play.presenter.view.round
    ):
        press_careful_choice(driver)
    table = driver.play.table
    left = table.view(), table.prompt(), table.offers(), table.timeline.shown(GM)

    driver = launch(None)
    driver.click("Continue")
    driver.to_prompt()
    table = driver.play.table
    assert (table.view(), table.prompt(), table.offers(), table.timeline.shown(GM)) == left
    assert any(piece.monster for piece in driver.play.animator.map_figures.pieces.values())
    assert_stage_shows_the_table(driver)
    press_careful_choice(driver)
    assert len(table.timeline.shown(GM)) > len(left[-1])


def test_two_travellers_cannot_share_a_name(launch):
    driver = launch()
    for seat in (1, 2):
        driver.click(f"type:{seat}")
        driver.frame()
        driver.type("Zoë")
        driver.key("return")
    setup = driver.scene
    driver.click("Begin")
    assert driver.scene is setup
    assert setup.remarks()[0] == "Two travellers have the same name."


@given(st.integers(0, 500), st.integers(0, 500), st.integers(48, 900), st.integers(48, 900))
def test_a_room_with_no_spots_has_a_place_for_everyone(x, y, width, height):
    room = Marker("room", "cell", x, y, width, height)
    floor = Floor(Board("cell.tmx", (1400, 1400), (0, 0), None, {}, (), (room,), ()))
    places = [floor.spot("cell", slot) for slot in range(4)]
    places += [floor.spot("cell", slot, monster=True) for slot in range(3)]
    assert len(set(places)) == 7
    assert all(room.contains(place) for place in places)
    assert floor.shot("cell").contains(pygame.Rect(room.rect))
    assert all(floor.close_up(places).collidepoint(place) for place in places)
