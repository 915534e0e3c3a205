"""Each case is one way of saving a map, beside the picture that Tiled draws of it.

Cases that are drawn alike name one `expected` picture. Pictures that several maps use are in cases/shared.
"""

import json
from pathlib import Path

import numpy as np
import pygame
import pytest

from game.content.board import load_board
from game.engine.errors import UserError
from game.ui.board.camera import Camera
from game.ui.board.render import render_map
from game.ui.board.stage import Stage

HERE = Path(__file__).parent
CASES = {each.parent.name: json.loads(each.read_bytes()) for each in sorted(HERE.glob("cases/*/case.json"))}
DRAWN = [name for name, case in CASES.items() if "refuse" not in case]
CAUSES = {
    "empty_file": "is empty",
    "gid_out_of_range": "tile 99",
    "missing_image": "tiles.png is missing",
    "missing_template": "chest.tx is missing",
    "missing_tsx": "dungeon.tsx is missing",
    "not_an_image": "tiles.png is not a PNG",
    "short_layer": "too few cells",
    "tileset_as_map": "is a tileset",
    "truncated_xml": "cut short",
}


def map_of(name):
    return HERE / "cases" / name / CASES[name]["map"]


def pixels(path):
    image = pygame.image.load(path)
    flat = np.frombuffer(pygame.image.tobytes(image, "RGBA"), np.uint8)
    return flat.reshape(image.height, image.width, 4).astype(int)


@pytest.mark.parametrize("name", DRAWN)
def test_a_map_is_drawn_as_tiled_draws_it(name, tmp_path):
    case = CASES[name]
    render_map(map_of(name), tmp_path / "out.png")
    ours = pixels(tmp_path / "out.png")
    theirs = pixels(HERE / "cases" / name / case.get("expected", "expected.png"))
    width, height = case.get("size", theirs.shape[1::-1])
    theirs = theirs[-case["origin"][1] :, -case["origin"][0] :][:height, :width]
    assert ours.shape == theirs.shape
    wrong = (abs(ours - theirs).max(2) > 4) & (ours[..., 3] + theirs[..., 3] > 0)
    assert wrong.mean() * 100 <= case.get("tolerance_percent", 0)


@pytest.mark.parametrize("name", DRAWN)
def test_play_shows_the_same_picture(name, tmp_path):
    """With no lights, play differs only by its faint lift of blacks and its vignette."""
    board = load_board(map_of(name))
    camera = Camera((0, 0, 640, 640))
    camera.centre = 32, 32
    picture = pygame.surfarray.array3d(Stage(board).paint(camera, 0)).swapaxes(0, 1)
    render_map(map_of(name), tmp_path / "out.png")
    flat = pixels(tmp_path / "out.png")[:64, :64]
    shown = picture[-camera.view.y :, -camera.view.x :][: flat.shape[0], : flat.shape[1]]
    assert abs(shown - flat[..., :3])[flat[..., 3] == 255].max(initial=0) <= 24


@pytest.mark.parametrize("name", [name for name in DRAWN if {"objects", "object_count"} & set(CASES[name])])
def test_objects_keep_their_data(name):
    markers = {marker.id: marker for marker in load_board(map_of(name)).markers}
    assert len(markers) == CASES[name].get("object_count", len(markers))
    for wanted in CASES[name].get("objects", ()):
        marker = markers[wanted["id"]]
        assert marker.name == wanted.get("name", marker.name)
        assert marker.kind == wanted.get("type", marker.kind).lower()
        for key, value in wanted.get("properties", {}).items():
            assert marker.properties[key.lower()] == value


def test_classes_and_lists_become_plain_values():
    assert load_board(map_of("prop_class")).markers[0].properties == {"lock": {"dc": 15}}
    assert load_board(map_of("prop_list")).markers[0].properties == {"loot": ("gem", 3)}


@pytest.mark.parametrize("name", ["isometric", "staggered", "hexagonal"])
def test_other_orientations_are_refused(name):
    with pytest.raises(UserError, match=f"is {name}, and only orthogonal"):
        load_board(map_of(name))


@pytest.mark.parametrize("name", CAUSES)
def test_a_broken_map_is_refused_with_its_name_and_the_cause(name):
    with pytest.raises(UserError, match=rf"map\.tmx: .*{CAUSES[name]}"):
        load_board(HERE / "broken" / name / "map.tmx")


@pytest.mark.parametrize("name", [name for name in DRAWN if "background" in CASES[name]])
def test_the_background_colour_is_read_with_its_alpha_first(name):
    assert list(load_board(map_of(name)).background) == CASES[name]["background"]
