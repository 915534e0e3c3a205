import itertools
import math

import numpy as np
import pygame
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from game.ui.dice.cube import SHADES
from game.ui.dice.tray import DiceTray
from tools.throws import FRAME, read_dice, survey

AREA = pygame.Rect(100, 100, 900, 500)
SIX = [3, 1, 6, 2, 5, 4]
areas = st.builds(pygame.Rect, st.just(20), st.just(30), st.integers(260, 1200), st.integers(260, 700))
vectors = st.none() | st.tuples(st.floats(), st.floats())


def thrown(faces, seed=1, area=AREA, **hand):
    tray = DiceTray()
    tray.place(area, 100)
    tray.throw(faces, ["light"] * len(faces), seed, **hand)
    return tray


def frames(tray):
    for _ in range(120):
        tray.update(FRAME)
        if poses := tray.poses():
            yield poses


def read(tray):
    return read_dice(tray, pygame.Surface((1280, 760)), ["light"] * len(tray.rests()))


def picture(tray):
    screen = pygame.Surface((1100, 700))
    tray.draw(screen)
    return pygame.image.tobytes(screen, "RGB")


@pytest.mark.parametrize("count", [1, 2, 6])
def test_throws_rest_flat_in_time_with_the_number_on_top(count):
    assert survey(count, 10).faults == []


@pytest.mark.parametrize("shade", SHADES)
@pytest.mark.parametrize("edge", [60, 200])
def test_every_face_can_be_counted_in_the_pixels(shade, edge):
    tray = DiceTray()
    tray.place(pygame.Rect(0, 0, 1280, 760), edge)
    tray.throw(SIX, [shade] * 6, edge)
    tray.skip()
    assert read_dice(tray, pygame.Surface((1280, 760)), [shade] * 6) == SIX


@pytest.mark.parametrize("seed", range(4))
def test_a_die_tumbles_as_one_solid_and_never_jumps(seed):
    poses = [pose for (pose,) in frames(thrown([4], seed))]
    turns = [np.arccos(min((np.trace(a.turn.T @ b.turn) - 1) / 2, 1)) for a, b in itertools.pairwise(poses)]
    assert max(turns) < math.radians(45)
    assert sum(turns) > math.pi
    assert all(np.linalg.det(pose.turn) == pytest.approx(1) for pose in poses)
    assert max(pose.height for pose in poses) > 1.5


def test_two_dice_in_flight_take_turns_to_turn():
    flight = list(frames(thrown([3, 5])))[:30]
    turned = [
        [not np.array_equal(a.turn, b.turn) for a, b in zip(*pair, strict=True)]
        for pair in itertools.pairwise(flight)
    ]
    assert all(sum(frame) == 1 for frame in turned)
    assert all(this != following for this, following in itertools.pairwise(turned))


def test_dice_never_pass_through_each_other():
    pairs = (pair for poses in frames(thrown(SIX)) for pair in itertools.combinations(poses, 2))
    assert 1.15 < min(math.dist(a[:2], b[:2]) for a, b in pairs) < 1.4


@given(vectors, vectors, areas, st.integers())
@settings(max_examples=25)
def test_any_flick_from_anywhere_is_safe(flick, origin, area, seed):
    tray = thrown([2, 5], seed, area, flick=flick, origin=origin)
    tray.update(0.1)
    tray.draw(pygame.Surface((64, 64)))
    tray.update(1.8)
    assert not tray.rolling
    assert all(area.contains(rest) for rest in tray.rests())
    assert read(tray) == [2, 5]


@pytest.mark.parametrize("way", [-1, 1])
def test_dice_leave_the_pointer_the_way_it_was_flicked(way):
    poses = [pose for (pose,) in frames(thrown([1], flick=(900 * way, 0), origin=AREA.center))]
    assert (poses[12].x - poses[0].x) * way > 1


@given(areas, st.floats(0, 2))
@settings(max_examples=15)
def test_the_tray_can_be_resized_at_any_moment(area, moment):
    tray = thrown(SIX)
    tray.update(moment)
    picture(tray)
    tray.place(area, 100)
    tray.skip()
    assert all(area.contains(rest) for rest in tray.rests())
    assert read(tray) == SIX


@pytest.mark.parametrize("size", [(0, 0), (-5, 9), (12, 12), (50_000, 3)])
def test_a_useless_tray_still_ends_the_throw(size):
    tray = thrown(SIX, area=pygame.Rect((0, 0), size))
    tray.update(2)
    picture(tray)
    assert not tray.rolling


def test_skipping_ends_where_watching_does_and_is_silent():
    watched, skipped = thrown([6, 6]), thrown([6, 6])
    knocks = [knock for _ in range(120) for knock in watched.update(FRAME)]
    skipped.skip()
    assert picture(watched) == picture(skipped) != picture(DiceTray())
    assert len(knocks) >= 3
    assert all(0 < knock <= 1 for knock in knocks)
    assert skipped.update(FRAME) == []


def test_clearing_empties_the_tray():
    tray = thrown([1])
    assert tray.rolling and tray.showing
    tray.clear()
    assert (tray.rolling, tray.showing, tray.rests(), tray.update(1)) == (False, False, [], [])
    assert picture(tray) == picture(DiceTray())


@pytest.mark.parametrize(
    ("faces", "shades"), [([7], ["light"]), ([1], ["plaid"]), ([1, 2], ["dark"]), ([1] * 13, ["dark"] * 13)]
)
def test_impossible_dice_are_refused(faces, shades):
    with pytest.raises(ValueError):
        DiceTray().throw(faces, shades, 0)
