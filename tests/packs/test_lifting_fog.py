"""The desk gives nothing away by accident, and says what to do with a map that is all fog."""

import json

import pytest

from game.catalog import GAMES
from game.content.board import load_board
from game.games.obero.ui.floor import Floor
from game.table.library import StoryLibrary
from game.table.table import Table
from game.ui.desk.second_clicks import Confirm

PARLOUR = 'name="parlour" type="room" x="16" y="208" width="208" height="176">'
ELL = 'name="parlour" type="room" x="16" y="16"><polygon points="0,0 208,0 208,192 432,192 432,368 0,368"/>'


def built(app):
    app.frame()
    app.until(lambda: not app.play.presenter.battle_map.busy)
    app.wait(0.5)
    return app.play.desk_controller.desk.layout


def hosting(drive, house, size=(1280, 720)):
    app = drive("moosejaw", size=size)
    app.click("hosted")
    app.click("Begin")
    app.to_prompt()
    app.drop(house / "house.tmx")
    app.click("Open the desk")
    built(app)
    return app


def places(app):
    return {widget.name: pane.shown(widget) for pane, widget in app.scene.form.named()}


def on_plan(app, x, y):
    plan, size = app.play.desk_screen.plan.rect, app.play.table.layout.size
    return plan.x + x * plan.w // size[0], plan.y + y * plan.h // size[1]


def agree(app, label):
    assert isinstance(app.scene, Confirm)
    app.wait(0.5)
    app.click(label)
    return built(app)


def test_reveal_all_asks_first_and_no_button_moves(drive, house):
    app = hosting(drive, house)
    fixed = ("Move the party", "Reveal", "Cover", "Add a figure", "Reveal all", "Cover all")
    before = [places(app)[name] for name in fixed]
    app.click("Reveal all")
    app.click("Reveal all")  # the second half of a double click, even if it lands on the answer
    app.key("escape")
    app.click("Reveal all")
    app.key("return")
    assert built(app).shown == {"parlour"} and app.scene is app.play
    for label, shown in (("Reveal all", 4), ("Cover all", 0)):
        app.click(label)
        assert len(agree(app, label).shown) == shown
        assert [places(app)[name] for name in fixed] == before


def test_forgetting_a_map_and_a_click_on_a_wall_ask_first(drive, house):
    app = hosting(drive, house)
    app.click_at(on_plan(app, 232, 200))
    assert app.play.table.layout.shown == {"parlour"}
    assert agree(app, "Reveal what is outside the rooms").shown == {"parlour", ""}
    app.click("Back to the story’s map")
    app.wait(0.5)
    app.click(forget := next(name for name in app.names() if name.startswith("Forget it")))
    assert app.play.desk_controller.desk.map_page().cards
    app.wait(0.5)
    app.click("Forget it")
    assert forget not in app.names() and not app.play.desk_controller.desk.map_page().cards


def test_a_double_click_acts_once(drive, house, edit):
    edit(
        house / "house.tmx",
        '<object id="27"',
        '<object type="monster" name="smee" x="9" y="9"/><object id="27"',
    )
    app = hosting(drive, house)
    for _ in range(2):
        app.click_at(on_plan(app, 300, 250))
    assert built(app).shown == {"parlour", "kitchen"}
    for _ in range(2):
        app.click("Remove:3")
    assert [it.name for it in built(app).tokens[3:]] == ["Smee"]


def test_a_double_click_on_a_sheet_does_not_reach_the_plan_beneath(drive, house):
    app = hosting(drive, house)
    app.click("Reveal")
    app.click("option:kitchen")
    app.click_at(on_plan(app, 100, 60))
    assert built(app).shown == {"parlour", "kitchen"}


def test_a_map_with_no_start_says_so_and_enter_starts_the_party(drive, house, edit):
    edit(house / "house.tmx", 'name="start"', 'name="elsewhere"')
    app = hosting(drive, house)
    assert "until the game master lifts it" in app.play.presenter.battle_map.fault
    app.key("return")
    app.click("option:kitchen")
    assert built(app).shown == {"kitchen"} and not app.play.presenter.battle_map.fault


@pytest.mark.parametrize("slip", ["polygon", "one name"])
def test_an_older_save_loses_the_fog_that_it_should_never_have_lifted(drive, house, edit, home, slip):
    if slip == "polygon":
        edit(house / "house.tmx", PARLOUR, ELL)
        edit(house / "house.tmx", 'type="monster" x="150"', 'type="monster" x="350"')
    else:
        edit(house / "house.tmx", 'name="bedroom"', 'name="parlour"')
    app = hosting(drive, house)
    app.click_at(on_plan(app, 300, 250))
    now = built(app)
    app.play.table.saver.wait()
    app = drive()
    (path,) = (home / "saves").glob("*.json")
    save = json.loads(path.read_bytes())
    for state in (save["state"], *(step["state"] for step in save["undo"])):
        for layout in state.get("layouts", {}).values():
            del layout["exact"]
            layout["areas"] = [
                [name.removesuffix("_2"), title, box] for name, title, box, _ in layout["areas"]
            ]
    path.write_text(json.dumps(save))
    assert "Shambler" in [it.name for it in Table.open(path, StoryLibrary(GAMES)).layout.tokens]
    app = drive()
    shown = []
    app.on_frame = lambda: (
        shown.extend(token.name for token, _ in laid.actors) if (laid := laid_of(app)) else None
    )
    app.click("Continue")
    assert built(app) == now
    app.key("u")
    assert built(app).shown == now.shown - {"kitchen"} and built(app).areas == now.areas
    assert shown and "Shambler" not in shown


def laid_of(app):
    return app.play.presenter.battle_map if len(app.app.services.stack.scenes) > 1 else None


def test_ending_the_night_asks_first(drive, house):
    app = hosting(drive, house)
    while app.play.table.awaits_host:
        app.key("a")
        app.to_prompt()
    if not app.play.desk_controller.up:
        app.key("g")
        app.click("Open the desk")
    app.click("page:now")
    app.click("End the night now")
    assert isinstance(app.scene, Confirm) and app.play.table.prompt().kind == "where"


def test_a_sound_dropped_on_a_game_is_named_and_takes_no_seat(drive, tmp_path):
    (tmp_path / "rain.ogg").write_bytes(b"OggS")
    app = drive("moosejaw")
    app.click("Begin")
    app.drop(tmp_path / "rain.ogg")
    assert "this is a sound" in app.scene.text and "Take the seat" not in app.names()


def test_a_nights_figures_stand_inside_a_room_that_does_not_fill_its_box(house, edit):
    corner = 'name="nook" type="room" x="0" y="0"><polygon points="0,0 200,0 0,200"/>'
    edit(house / "house.tmx", PARLOUR, corner)
    floor = Floor(load_board(house / "house.tmx"))
    spots = [floor.spot("nook", slot, monster) for slot in range(6) for monster in (False, True)]
    assert all(floor.rooms["nook"].contains(spot) for spot in spots)
