"""Flashing patterns at the sizes of real screens, where the limiter follows few of the pixels."""

import random
from itertools import pairwise

import numpy as np
import pygame
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from pygame import Surface

from tools.flash_meter import Reading, limited, measure

SIZES = [(1024, 768), (1280, 720), (1367, 769), (1920, 1080), (3840, 2160)]
SMALL = (640, 480)
WHITE, DIM_RED, DIM_BLUE = 0xFFFFFF, 0x3C0000, 0x00005A
PATTERNS = {
    "upright": lambda xs, ys, width: xs // width,
    "level": lambda xs, ys, width: ys // width,
    "rising": lambda xs, ys, width: (xs + ys) // width,
    "falling": lambda xs, ys, width: (xs - ys) // width,
    "checked": lambda xs, ys, width: xs // width + ys // width,
}


def striped(size, pattern, width, colours, phase=0, box=(0, 0, 1, 1)):
    """Bands of these colours in turn, within a box on black."""
    picture = Surface(size, 0, 32)
    area = pygame.Rect([round(share * side) for share, side in zip(box, size * 2, strict=True)])
    ys, xs = np.ogrid[: area.height, : area.width]
    bands = PATTERNS[pattern](xs.astype(np.int16) + phase, ys.astype(np.int16) + phase, width)
    pygame.surfarray.pixels2d(picture.subsurface(area)).T[:] = np.uint32(colours)[bands % len(colours)]
    return picture


def blinking(first, second=None, fps=20, seconds=1.0):
    """Two pictures in turn, ten times a second or on every frame. The second is black unless given."""
    frame = first.copy()
    pair = first, second or Surface(first.size, 0, 32)
    for number in range(round(seconds * fps)):
        frame.blit(pair[number * min(fps, 20) // fps % 2])
        yield number / fps, frame


def large_changes(recording):
    """How many frames differ from the last in more pixels than a quarter of a field."""
    count, last = 0, None
    for _, frame in recording:
        pixels = pygame.surfarray.pixels2d(frame).T.copy()
        if last is not None and np.count_nonzero(pixels != last) > pixels.size / 36:
            count += 1
        last = pixels
    return count


@pytest.mark.parametrize("size", SIZES)
@pytest.mark.parametrize("width", [1, 3, 4])
def test_white_stripes_blinking_on_black_are_limited(width, size):
    stripes = striped(size, "upright", width, (WHITE, 0))
    assert large_changes(limited(blinking(stripes, seconds=0.5))) == 3


@pytest.mark.parametrize("width", [1, 3, 4])
def test_the_meter_sees_white_stripes_blinking_on_black(width):
    stripes = striped((1920, 1080), "upright", width, (WHITE, 0))
    assert measure(blinking(stripes, seconds=0.35)) == Reading(general=3, red=0)


@settings(max_examples=30, deadline=None)
@given(
    size=st.sampled_from(SIZES[:4]) | st.tuples(st.integers(640, 1400), st.integers(480, 900)),
    pattern=st.sampled_from(list(PATTERNS)),
    width=st.integers(1, 8) | st.integers(9, 60),
    phase=st.integers(0, 60),
    inks=st.sampled_from([(WHITE, 0), (0x606060, 0), (DIM_RED, 0), (DIM_RED, DIM_BLUE)]),
    counter_phase=st.booleans(),
    box=st.sampled_from([(0, 0, 1, 1), (0.3, 0.45, 0.34, 0.34)]),
    fps=st.integers(15, 60),
)
def test_any_blinking_pattern_is_limited(size, pattern, width, phase, inks, counter_phase, box, fps):
    first = striped(size, pattern, width, inks, phase, box)
    second = striped(size, pattern, width, inks[::-1] if counter_phase else inks[1:], phase, box)
    assert large_changes(blinking(first, second, fps, 0.5)) > 3
    assert large_changes(limited(blinking(first, second, fps))) <= 3


def test_stripes_that_cover_barely_enough_are_limited_wherever_they_are():
    """A quarter of one field, in a pattern and a colour that the followed pixels can only estimate."""
    chance = random.Random(1)
    for _ in range(150):
        box = chance.uniform(0, 0.66), chance.uniform(0, 0.66), 0.336, 0.336
        stripes = striped(SMALL, "rising", chance.randint(1, 4), (0x606060, 0, 0, 0), 0, box)
        assert large_changes(limited(blinking(stripes, seconds=0.25))) == 3, box


FIELD = (0.3, 0.3, 1 / 3, 1 / 3)
PATCH = (0.4, 0.4, 0.18, 0.18)
HAZARDS = {
    "hairlines too sparse to cover a quarter": [("upright", 1, (WHITE, *[0] * 7))],
    "red hairlines": [("rising", 1, (DIM_RED, 0, 0))],
    "a third of one field": [("level", 1, (WHITE, 0, 0), 0, FIELD)],
    "a small patch of fine checks that invert": [
        ("checked", 1, (WHITE, 0), 0, PATCH),
        ("checked", 1, (0, WHITE), 0, PATCH),
    ],
    "two sets of bars in turn, each too few alone": [
        ("upright", 3, (WHITE, 0, 0, 0, 0, 0, 0), 0, FIELD),
        ("upright", 3, (0, 0, 0, WHITE, 0, 0, 0), 0, FIELD),
    ],
}


@pytest.mark.parametrize("name", HAZARDS)
def test_a_fine_hazard_fails_raw_and_passes_limited(name):
    pictures = [striped(SMALL, *drawing) for drawing in HAZARDS[name]]
    assert not measure(blinking(*pictures, seconds=0.5)).safe
    assert measure(limited(blinking(*pictures, seconds=2.5))).safe


def taking_turns(ink, sets, seconds):
    """Hairlines that blink five times a second, one pixel along each time, so no pixel blinks often."""
    pictures = [striped(SMALL, "upright", 1, (ink, *[0] * (sets - 1)), phase) for phase in range(sets)]
    for number in range(round(seconds * 10)):
        yield number / 10, Surface(SMALL, 0, 32) if number % 2 else pictures[number // 2 % sets].copy()


def test_the_meter_sees_hairlines_that_take_turns():
    assert measure(taking_turns(WHITE, 6, 2)).general == 5


@pytest.mark.parametrize("ink", [WHITE, DIM_RED])
def test_hairlines_that_take_turns_are_limited(ink):
    lit = [pygame.surfarray.pixels2d(frame).any() for _, frame in limited(taking_turns(ink, 6, 1))]
    assert sum(before != after for before, after in pairwise(lit)) <= 3


def test_fine_balanced_detail_is_left_alone():
    first = striped((1280, 720), "upright", 1, (WHITE, 0, 0, 0, 0, 0, 0), 0, FIELD)
    second = striped((1280, 720), "upright", 1, (0, 0, 0, WHITE, 0, 0, 0), 0, FIELD)
    assert measure(blinking(first, second, seconds=0.5)) == Reading(0, 0)
    assert large_changes(limited(blinking(first, second))) == 19
