"""Fog follows a room's true shape. The shapes here are judged by their equations, not by our outlines."""

import json
import math

import numpy as np
import pygame
import pytest
from hypothesis import given
from hypothesis import strategies as st
from pygame import Rect

from game.content.battle_maps import layout_of
from game.content.board import load_board
from game.engine.errors import Refusal, UserError
from game.geometry import outlines
from game.ui.base.sprites import Sprites
from game.ui.board.camera import Camera
from game.ui.board.rooms import without_all
from game.ui.board.stage import Stage
from game.ui.board.stages import Stages
from game.ui.desk.own_maps import take_map
from game.ui.play.battle_map import BattleMapView, open_ground

Y, X = np.mgrid[:160, :320] + 0.5
ALONG = (X - 100) * math.cos(math.pi / 6) + (Y - 10) * 0.5
ACROSS = (Y - 10) * math.cos(math.pi / 6) - (X - 100) * 0.5
SHAPES = {
    "ell": (
        'x="20" y="20"><polygon points="0,0 60,0 60,80 200,80 200,120 0,120"/>',
        (X > 20) & (X < 220) & (Y > 20) & (Y < 140) & ((X < 80) | (Y > 100)),
    ),
    "triangle": (
        'x="20" y="20"><polygon points="0,0 240,120 0,120"/>',
        (X > 20) & (Y < 140) & (X - 20 < 2 * (Y - 20)),
    ),
    "ellipse": (
        'x="20" y="10" width="240" height="140"><ellipse/>',
        np.hypot((X - 140) / 120, (Y - 80) / 70) < 1,
    ),
    "capsule": (
        'x="20" y="20" width="240" height="100"><capsule/>',
        np.hypot(X - X.clip(70, 210), Y - 70) < 50,
    ),
    "turned": (
        'x="100" y="10" width="150" height="60" rotation="30">',
        (ALONG > 0) & (ALONG < 150) & (ACROSS > 0) & (ACROSS < 60),
    ),
    "turned ellipse": (
        'x="100" y="10" width="150" height="60" rotation="30"><ellipse/>',
        np.hypot((ALONG - 75) / 75, (ACROSS - 30) / 30) < 1,
    ),
}
each_shape = pytest.mark.parametrize("shape", SHAPES)


def room(shape, more=""):
    return f'<object type="room" name="hall" {SHAPES[shape][0]}{more}</object>'


def whole_view():
    camera = Camera((0, 0, 320, 160))
    camera.frame((0, 0, 320, 160), instant=True)
    return camera


def pixels(picture):
    return pygame.surfarray.array3d(picture).swapaxes(0, 1)[:160, :320].astype(int)


def assert_is_shape(found, inside):
    assert not (found & ~inside).any()
    assert found.sum() > 0.995 * inside.sum()


@each_shape
def test_a_dropped_map_shows_a_room_and_not_one_pixel_more(shop, shape):
    layout = take_map(shop.write(shop.layer(room(shape))), []).fogged(["hall"], False)
    laid = BattleMapView(layout, Sprites(), Stages())
    while laid.busy:
        laid.update(0.1)
    assert_is_shape(pixels(laid.paint(whole_view(), 0))[..., 0] > 100, SHAPES[shape][1])


@each_shape
@pytest.mark.parametrize("sight", [{}, {"hall": "remembered"}, {"hall": "dark"}])
@pytest.mark.parametrize("outdoor", [False, True])
def test_a_night_shows_a_room_in_its_shape_within_an_unseen_one(shop, shape, sight, outdoor):
    around = shop.marker("room", 0, 0, 320, 160, "cellar")
    stage = Stage(shop.board(shop.layer(room(shape, shop.properties(outdoor=outdoor)), around)))
    seen, unseen = (
        pixels(stage.paint(whole_view(), 0, sight=it, vignette=False)) for it in ({"hall": "seen"}, sight)
    )
    assert_is_shape(seen[..., 0] > 100, SHAPES[shape][1])
    assert_is_shape(abs(seen - unseen).max(2) > 8, SHAPES[shape][1])


@each_shape
def test_what_is_in_the_box_but_not_the_shape_is_not_in_the_room(shop, shape):
    inside, box = SHAPES[shape][1], Rect(shop.board(shop.layer(room(shape))).all("room")[0].rect)
    x, y = box.right - 4, box.top + 4
    secrets = shop.marker("monster", x, y, name="shambler"), shop.marker("container", x - 1, y - 1, 2, 2)
    board = shop.board(shop.layer(room(shape), *secrets))
    layout = layout_of(board, "0" * 20, "", [(f"{n}", "stranger") for n in range(8)]).sent(range(8), "hall")
    public = layout.public()
    assert layout.shown == {"hall"} and not public.fittings and board.room_at((x, y)) == ""
    assert len({(it.x, it.y) for it in public.tokens}) == 8 and all(
        inside[it.y, it.x] for it in public.tokens
    )
    assert board.room_at(board.all("room")[0].nearest_inside((x, y))) == "hall"


def test_a_door_joins_the_rooms_that_are_truly_nearest(shop):
    rooms = shop.marker("room", 150, 10, 40, 20, "a"), shop.marker("room", 200, 10, 40, 20, "b")
    board = shop.board(shop.layer(room("ell"), *rooms, shop.marker("door", 195, 25)))
    assert board.ends(board.all("door")[0]) == ("a", "b")


def test_an_ellipse_is_one_in_json_and_from_a_template(tmp_path):
    (tmp_path / "round.tx").write_text(
        '<template><object type="room" width="20" height="20"><ellipse/></object></template>'
    )
    objects = [{"type": "room", "width": 20, "height": 20, "ellipse": True}, {"template": "round.tx"}]
    sizes = dict.fromkeys(("width", "height", "tilewidth", "tileheight"), 8)
    (tmp_path / "a.tmj").write_text(
        json.dumps({**sizes, "layers": [{"type": "objectgroup", "objects": objects}]})
    )
    assert [it.area for it in load_board(tmp_path / "a.tmj").all("room")] == [pytest.approx(314, abs=5)] * 2


def test_rooms_of_one_name_are_uncovered_one_at_a_time(shop):
    rooms = [shop.marker("room", x, 0, 100, 100, "cell", title="Cell") for x in (0, 110, 220)]
    door, start = (
        shop.marker("door", 215, 50, a="cell", b="cell"),
        shop.marker("spot", 150, 50, name="Start "),
    )
    layout = layout_of(shop.board(shop.layer(*rooms, door, start)), "0" * 20, "", [("Ann", "stranger")])
    assert [it.title for it in layout.areas[:3]] == ["Cell", "Cell 2", "Cell 3"]
    assert list(open_ground(layout)) == [Rect(110, 0, 100, 100)]
    assert [it.x for it in open_ground(layout.opened(0))] == [110, 220]


def test_the_party_is_never_put_in_another_room_for_want_of_space(shop):
    rooms = [shop.marker("room", 0, 0, 320, 160, name) for name in ("upper", "under")]
    layout = layout_of(shop.board(shop.layer(*rooms)), "0" * 20, "", [("Ann", "stranger")])
    for covered in ("under", ""):
        with pytest.raises(Refusal, match="nowhere to stand"):
            layout.sent([0], covered)


def test_an_outline_past_the_limit_is_refused(shop):
    comb = " ".join(f"{x},{x % 2 * 900}" for x in range(300))
    with pytest.raises(UserError, match="200,000 pixels"):
        take_map(shop.write(shop.layer(shop.marker("room", 0, 0, shape=f'<polygon points="{comb}"/>'))), [])


def counted(boxes):
    cover = np.zeros((24, 24), int)
    for x, y, width, height in boxes:
        cover[y : y + height, x : x + width] += 1
    return cover


@given(st.lists(st.tuples(*[st.integers(-8, 56).map(lambda half: half / 2)] * 2), min_size=1, max_size=8))
def test_an_outlines_boxes_are_exactly_the_pixels_that_it_holds(outline):
    held = [[outlines.holds(outline, x, y) for x in range(24)] for y in range(24)]
    assert (counted(outlines.boxes_of(outline, (0, 0, 24, 24))) == held).all()


@given(st.lists(st.tuples(*[st.integers(0, 20)] * 4), max_size=8))
def test_holes_and_what_is_left_make_the_whole(holes):
    left = without_all(Rect(0, 0, 24, 24), [Rect(it) for it in holes])
    assert (counted(left) == (counted(holes) == 0)).all()
