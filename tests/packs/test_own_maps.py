"""Maps and packs dropped on the real app."""

import shutil
import time

import pygame
import pytest

from game.catalog import GAMES
from game.content.board import load_board
from game.engine.seats import GM
from game.storage.copies import keep_map, kept_map
from game.table.library import StoryLibrary
from game.table.safety import Limits, limits
from game.ui.board.render import draw_unlit


def built(app):
    app.frame()
    while app.play.presenter.battle_map.busy:
        time.sleep(0.005)
        app.frame()
    return app.play.desk_controller.desk.layout


def hosting(drive, path, **window):
    app = drive("moosejaw", **window)
    app.step = 0.5
    app.click("hosted")
    app.click("Begin")
    app.to_prompt()
    app.drop(path)
    if path.suffix == ".png":
        app.click("Play on it")
    app.click("Open the desk")
    built(app)
    return app


def drag(app, start, end):
    """Between two points of the map, on the desk's plan of it."""
    plan, size = app.play.desk_screen.plan.rect, app.play.table.layout.size
    for kind, (x, y) in ((pygame.MOUSEBUTTONDOWN, start), (pygame.MOUSEBUTTONUP, end)):
        app.mouse(kind, (plan.x + x * plan.w // size[0], plan.y + y * plan.h // size[1]))
    return built(app)


def has_magenta(surface):
    return pygame.mask.from_threshold(surface, (255, 0, 255), (170, 50, 170)).count() > 0


def test_a_picture_is_a_place_whose_fog_leaks_nothing_and_outlasts_the_file(drive, tmp_path):
    picture, path = pygame.Surface((480, 240)), tmp_path / "plan.png"
    picture.fill((255, 0, 255))
    picture.fill((0, 160, 0), (0, 0, 120, 80))
    pygame.image.save(picture, path)
    app = hosting(drive, path)
    path.unlink()
    assert drag(app, (20, 20), (100, 60)).shown == {"A1", "B1", "C1", "A2", "B2", "C2"}
    app.key("p")
    app.key("g")
    if app.play.desk_controller.up:
        app.key("g")
    app.wait(2)
    screens = app.app.window.get_surface(), app.app.projector.preview((640, 480))
    for surface in screens:
        assert pygame.mask.from_threshold(surface, (0, 160, 0), (40, 90, 40)).count() > 2000
        assert not has_magenta(surface)
    app.key("g")
    first = app.play.table.layout.tokens[0]
    assert "K2" in drag(app, (first.x, first.y), (420, 60)).shown
    app.wait(2)
    assert has_magenta(app.app.projector.preview((640, 480)))
    app.key("u")
    before = built(app)
    assert "K2" not in before.shown and before.tokens[0] == first
    app = drive()
    app.click("Continue")
    assert built(app) == before and app.play.presenter.battle_map.stage


@pytest.mark.parametrize("size", [(2048, 1536), (1500, 2100), (3000, 1200)])
def test_a_large_picture_is_shown_whole_and_pixel_for_pixel_at_1080p(drive, tmp_path, size):
    pygame.image.save(pygame.Surface(size), path := tmp_path / "plan.png")
    app = hosting(drive, path, size=(1920, 1080))
    layout = app.play.desk_controller.desk.layout
    app.play.desk_screen.plan.lay(
        layout.fogged([area.id for area in layout.areas], False), "All the fog lifts."
    )
    app.wait(2)
    viewport = app.play.animator.cameras.viewports[0]
    assert viewport.camera.zoom == 1 and viewport.clear.contains(viewport.on_screen((0, 0, *layout.size)))


def test_markers_in_any_letter_case_give_rooms_doors_containers_and_monsters(drive, house, edit):
    path = house / "house.tmx"
    for old in ('type="room"', 'type="door"', 'type="monster"', 'name="holds"'):
        edit(path, old, old[:5] + old[5:].upper())
    app = hosting(drive, path)
    shutil.rmtree(house)
    table = app.play.table
    assert table.layout.shown == {"parlour"} and len(table.layout.tokens) == 3
    app.click(next(name for name in app.names() if name.startswith("Open Parlour – Bedroom")))
    assert table.layout.tokens[-1].name == "Shambler"
    app.click("Add a figure")
    app.click("done")
    app.click("Hide:3")
    assert "Shambler" not in [it.name for it in table.layout.tokens] and len(built(app).tokens) == 5
    app.click(next(name for name in app.names() if name.startswith("Open the wardrobe")))
    assert table.timeline.shown(GM)[-1].text.startswith("One good suit")


def test_a_map_is_picked_from_the_list_and_a_broken_one_changes_nothing(drive, house):
    app = hosting(drive, house / "house.tmx")
    (house / "cut.tmx").write_text((house / "house.tmx").read_text()[:900])
    before = built(app)
    app.key("l")
    app.click("file:cut.tmx")
    assert "cut.tmx" in app.scene.text and app.play.desk_controller.desk.layout == before
    app.key("return")
    app.key("l")
    app.click("file:art")
    app.click("file:bed.png")
    assert built(app).title == "bed"


@pytest.mark.parametrize("absolute", [False, True])
def test_a_loose_map_is_copied_with_pictures_from_anywhere(house, tmp_path, edit, absolute):
    moved = shutil.move(house / "art" / "tiles.png", tmp_path / "tiles.png")
    edit(house / "house.tmx", "art/tiles.png", str(moved) if absolute else "..\\tiles.png")
    board = load_board(house / "house.tmx")
    drawn, copy = pygame.image.tobytes(draw_unlit(board), "RGBA"), keep_map(board)
    shutil.rmtree(house)
    moved.unlink()
    assert pygame.image.tobytes(draw_unlit(load_board(kept_map(copy))), "RGBA") == drawn


def test_a_dropped_pack_plays_reloads_and_survives_a_broken_edit(drive, house, edit):
    app = drive(library=StoryLibrary(GAMES))
    app.drop(house)
    app.click("Begin")
    app.to_prompt()
    edit(house / "night.toml", "Try upstairs.", 'Try the "attic.')
    app.key("r")
    assert "night.toml" in app.scene.text and "line" in app.scene.text
    app.key("return")
    assert "upstairs" in app.play.table.view().goal
    edit(house / "night.toml", '"attic', "attic")
    app.key("r")
    app.to_prompt()
    assert "attic" in app.play.table.view().goal
    for name in ("night.toml", "house.tmx"):
        path = house / name
        path.write_text(path.read_text("utf-8").replace("parlour", "hall"), "utf-8")
    app.key("r")
    assert app.scene.title == "Start again?"
    shutil.rmtree(house)
    app = drive(library=StoryLibrary(GAMES))
    app.click("Continue")
    app.to_prompt()
    assert "attic" in app.play.table.view().goal and app.play.animator.stage


@pytest.mark.parametrize("way", ["Start again", "Start it"])
def test_the_tables_limits_go_into_a_pack_that_is_started_from_play(drive, house, way):
    app = drive(library=StoryLibrary(GAMES))
    app.drop(house)
    app.click("Begin")
    app.to_prompt()
    app.play.table.limit({"gore", "fire"}, {"gore"})
    if way == "Start again":
        for path in (house / "night.toml", house / "house.tmx"):
            path.write_text(path.read_text("utf-8").replace("parlour", "hall"), "utf-8")
        app.key("r")
    else:
        app.drop(house)
    app.click(way)
    app.click("Begin")
    app.to_prompt()
    assert limits(app.play.table) == Limits({"gore", "fire"}, {"gore"})


def test_the_party_begins_at_the_start_marker(drive, house):
    start = next(it for it in load_board(house / "house.tmx").all("spot") if it.name == "start")
    app = hosting(drive, house / "house.tmx")
    first = built(app).tokens[0]
    assert (first.x, first.y) == (start.x, start.y)
