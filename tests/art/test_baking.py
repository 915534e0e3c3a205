"""Baking draws a generator's pictures, and keeps whatever was done in Tiled.

saved_by_tiled/ holds the map and the tilesets of `room()`, edited and then saved by Tiled 1.8.2.
"""

import shutil
import xml.etree.ElementTree as ET
from pathlib import Path

import numpy as np
import pygame
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from game.content.board import load_board
from game.ui.board.render import draw_unlit
from tools.art.kit import TILE, GroundLayer, MapArt, Piece, Sprite, bake, bake_maps, canvas
from tools.art.kit.pixels import load_png
from tools.art.kit.store import PictureStore
from tools.art.kit.tiled import BakeError

RED, GREEN, BLUE = (255, 0, 0, 255), (0, 255, 0, 255), (0, 0, 255, 255)
# One grey for each cell, where 0 is an empty cell. The last four rows of FLOOR share one tile.
FLOOR = np.array([range(10, 18), range(20, 28), *[[50] * 8] * 4])
ALL_DIFFERENT = np.arange(100, 148).reshape(6, 8)
shared_greys = st.lists(st.lists(st.integers(0, 3), min_size=3, max_size=3), min_size=2, max_size=2)


def painted(greys):
    image = np.kron(greys, np.ones((TILE, TILE), int))[..., None].repeat(4, axis=2).astype(np.uint8)
    image[image[..., 3] > 0, 3] = 255
    return image


def block(colour, width=4, height=4, glow=False):
    image = canvas(width, height, colour[:3])
    return Sprite(image, image if glow else None, (1, height - 1))


def room(greys=FLOOR, name="room", **props):
    props = props or {"box": block(RED), "lamp": block(GREEN, glow=True)}
    pieces = {key: it if isinstance(it, Piece) else Piece((it,)) for key, it in props.items()}
    layers = {"Ground": GroundLayer(painted(np.array(greys)))}
    return MapArt(f"{name}.tmx", name, f"art/{name}/tiles", f"{name}_props", f"art/{name}", layers, pieces)


def drawn(path):
    picture = draw_unlit(load_board(path))
    return np.frombuffer(pygame.image.tobytes(picture, "RGBA"), np.uint8).reshape(picture.height, -1, 4)


def greys_of(path):
    """Props stand clear of the top left pixels of cells."""
    return drawn(path)[::TILE, ::TILE, 0]


def where(path, colour):
    rows, columns = np.nonzero((drawn(path) == colour).all(axis=2))
    return {*zip(columns.tolist(), rows.tolist(), strict=True)}


def pixels_in(left, top, width, height):
    return {(left + across, top + down) for across, down in np.ndindex(width, height)}


def cells(path):
    return np.array(ET.parse(path).findtext("layer/data").split(","), int)


def tiles(root, name="room"):
    return {int(it.get("id")): it for it in ET.parse(root / f"maps/tilesets/{name}_props.tsx").iter("tile")}


def contents(root):
    return {path: path.read_bytes() for path in root.rglob("*.*")}


def rewrite(path, old, new):
    text = path.read_text("utf-8")
    assert old in text
    path.write_text(text.replace(old, new), "utf-8")


@pytest.fixture
def edited(tmp_path):
    """It has markers, properties, three props, and a first row that was partly painted over."""
    path = bake(room(), tmp_path)
    shutil.copytree(Path(__file__).parent / "saved_by_tiled", path.parent, dirs_exist_ok=True)
    return path


def test_baking_the_same_pictures_again_changes_no_file(edited, tmp_path):
    before = contents(tmp_path)
    bake(room(), tmp_path)
    assert contents(tmp_path) == before


def test_a_bake_rewrites_only_the_lines_of_a_map_that_it_changes(edited, tmp_path):
    before = edited.read_text("utf-8").splitlines()
    bake(room(lamp=block(GREEN, 5)), tmp_path)
    changed = [line for line in edited.read_text("utf-8").splitlines() if line not in before]
    assert changed == ['  <object id="3" gid="34" x="70" y="60" width="5" height="4"/>']


def test_edits_outlast_a_bake_that_renumbers_the_map(edited, tmp_path):
    before, boxes, lamps = load_board(edited), where(edited, RED), where(edited, GREEN)
    bake(room(ALL_DIFFERENT, chair=block(BLUE), lamp=block(GREEN, glow=True), box=block(BLUE)), tmp_path)
    after = load_board(edited)
    assert ET.parse(edited).findall("tileset")[1].get("firstgid") == "65"
    assert {"room", "light", "spot"} <= {marker.kind for marker in after.markers}
    assert (after.markers, after.properties) == (before.markers, before.properties)
    assert (where(edited, BLUE), where(edited, GREEN)) == (boxes, lamps)
    assert len(boxes) == 32 and len(lamps) == 16
    expected = ALL_DIFFERENT.copy()
    # One cell was rubbed out, and one was given the tile of the cell below it.
    expected[0, :2] = 0, ALL_DIFFERENT[1, 1]
    assert np.array_equal(greys_of(edited), expected)
    assert tiles(tmp_path)[0].find("properties/property[@name='title']").get("value") == "A box"


def test_a_prop_that_grows_keeps_its_foot_and_is_not_stretched(edited, tmp_path):
    assert where(edited, RED) == pixels_in(20, 40, 4, 4) | pixels_in(56, 40, 4, 4)
    bake(room(box=block(RED, 7, 6)), tmp_path)
    # The second box is mirrored, so it grows to the left.
    assert where(edited, RED) == pixels_in(20, 38, 7, 6) | pixels_in(53, 38, 7, 6)


def test_a_new_prop_is_not_mistaken_for_a_tile_of_a_later_tileset(edited, tmp_path):
    bake(room(name="other", stool=block(BLUE)), tmp_path)
    rewrite(edited, " <layer ", ' <tileset firstgid="35" source="tilesets/other_props.tsx"/>\n <layer ')
    rewrite(edited, 'gid="34"', 'gid="35"')
    stools = where(edited, BLUE)
    for size in (4, 9):
        bake(room(chair=block(GREEN, size, size)), tmp_path)
    assert where(edited, BLUE) == stools != set()


def test_props_keep_their_ids_when_others_come_and_go(tmp_path):
    bake(room(box=block(RED), lamp=block(GREEN)), tmp_path)
    bake(room(fire=Piece((block(RED, 2), block(BLUE, 2)), (100, 200)), lamp=block(GREEN)), tmp_path)
    bake(room(chair=block(BLUE), box=block(RED)), tmp_path)
    names = {number: Path(tile.find("image").get("source")).stem for number, tile in tiles(tmp_path).items()}
    assert names == {0: "box", 1: "lamp", 2: "fire", 3: "fire_1", 4: "chair"}
    frames = [(it.get("tileid"), it.get("duration")) for it in tiles(tmp_path)[2].iter("frame")]
    assert frames == [("2", "100"), ("3", "200")]


@settings(max_examples=20)
@given(st.lists(shared_greys, min_size=2, max_size=3))
def test_the_ground_is_always_as_painted_and_cells_that_stay_keep_their_tiles(tmp_path_factory, floors):
    root = tmp_path_factory.mktemp("ground")
    last = np.ones((2, 3), int)
    path = bake(room(last), root)
    for floor in map(np.array, floors):
        before = cells(path)
        bake(room(floor), root)
        assert np.array_equal(drawn(path), painted(floor))
        same = (floor == last).ravel()
        assert np.array_equal(cells(path)[same], before[same])
        last = floor


def test_tiles_that_the_map_no_longer_uses_stay_on_the_sheet(tmp_path):
    bake(room(ALL_DIFFERENT), tmp_path)
    sheet = load_png(tmp_path / "assets/art/room/tiles.png")
    for _ in range(2):
        bake(room(ALL_DIFFERENT[:2]), tmp_path)
    assert np.array_equal(load_png(tmp_path / "assets/art/room/tiles.png"), sheet)


def test_the_ground_is_found_after_a_row_is_added_above_it(edited, tmp_path):
    rewrite(edited, 'width="8" height="6"', 'width="8" height="7"')
    rewrite(edited, '"csv">\n', '"csv">\n0,0,0,0,0,0,0,0,\n')
    bake(room(ALL_DIFFERENT), tmp_path)
    assert not greys_of(edited)[0].any()
    assert np.array_equal(greys_of(edited)[2:], ALL_DIFFERENT[1:])


@pytest.mark.parametrize(
    ("art", "encoding", "cause"),
    [
        (room(ALL_DIFFERENT), "base64", "Tile Layer Format to CSV"),
        (room(np.vstack([FLOOR, FLOOR])), "csv", "Resize the map in Tiled"),
        (room(a=Piece((block(RED), block(BLUE)), (1, 1)), a_1=block(GREEN)), "csv", "a_1 is the name"),
    ],
)
def test_a_bake_that_cannot_fit_says_why_and_writes_nothing(edited, tmp_path, art, encoding, cause):
    rewrite(edited, 'encoding="csv"', f'encoding="{encoding}"')
    before = contents(tmp_path)
    with pytest.raises(BakeError, match=cause):
        bake(art, tmp_path)
    assert contents(tmp_path) == before


def test_a_map_keeps_a_shared_picture_when_the_other_map_changes_it(edited, tmp_path):
    other = bake(room(name="other"), tmp_path)
    assert not (tmp_path / "assets/art/other").exists()
    bake(room(ALL_DIFFERENT, box=block(BLUE), lamp=block(BLUE, 5)), tmp_path)
    assert np.array_equal(drawn(other), painted(FLOOR))
    box, lamp = tiles(tmp_path, "other").values()
    files = box.find("image").get("source"), lamp.find("properties/property").get("value")
    assert [tuple(load_png(tmp_path / "maps/tilesets" / file)[0, 0]) for file in files] == [RED, GREEN]
    assert tiles(tmp_path)[1].find("properties/property[@name='glow']") is None


@given(st.lists(st.tuples(st.sampled_from("abcd"), st.sampled_from([RED, GREEN, BLUE, None])), max_size=10))
def test_each_name_keeps_its_pixels_and_no_two_files_are_alike(tmp_path_factory, changes):
    assets = tmp_path_factory.mktemp("assets")
    writer = PictureStore(assets)
    for name, colour in changes:
        writer.put(f"art/{name}.png", colour and block(colour).image)
    wanted = dict(changes)
    for name, colour in wanted.items():
        image = PictureStore(assets).read(f"art/{name}.png")
        assert (None if image is None else tuple(image[0, 0])) == colour
    assert len(list(assets.rglob("*.png"))) == len({*wanted.values()} - {None})


def test_the_command_bakes_only_the_maps_that_it_names(tmp_path, capsys):
    builders = {"room": room, "other": lambda: room(name="other")}
    bake_maps("", builders, ["other"], tmp_path)
    with pytest.raises(SystemExit):
        bake_maps("", builders, ["room", "cellar"], tmp_path)
    assert "there is no map called cellar" in capsys.readouterr().err
    assert [path.name for path in tmp_path.rglob("*.tmx")] == ["other.tmx"]
