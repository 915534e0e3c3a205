import math
import random

import numpy as np
import pygame
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from pygame import Surface

from game.ui.effects.limiter import FlashLimiter
from tools.flash_meter import Reading, limited, measure
from tools.flash_meter.films import night_town

SIZE = (192, 108)
HD = (1920, 1080)
BLACK, WHITE, RED, GOLD = (0, 0, 0), (255, 255, 255), (255, 0, 0), (255, 200, 100)
DIM_RED, DIM_BLUE = (60, 0, 0), (0, 0, 90)


def record(draw, seconds=2.0, size=SIZE, steps=(1 / 30,)):
    frame, now, number = Surface(size, 0, 32), 0.0, 0
    while now < seconds:
        frame.fill(BLACK)
        draw(frame, now)
        yield now, frame
        now += steps[number % len(steps)]
        number += 1


def strobe(rate, colours=(BLACK, WHITE), box=(0, 0, 1, 1), smooth=False):
    def draw(frame, now):
        part = 0.5 - math.cos(now * rate * math.tau) / 2 if smooth else int(now * rate * 2 + 1e-6) % 2
        area = [round(share * side) for share, side in zip(box, frame.size * 2, strict=True)]
        frame.fill(pygame.Color(colours[0]).lerp(colours[1], part), area)

    return draw


def tiles(side, choose):
    def draw(frame, now):
        xs, ys = np.indices((frame.width // side, frame.height // side))
        lit = np.dstack([choose(xs, ys, int(now * 10)) * 255] * 3)
        frame.blit(pygame.transform.scale(pygame.surfarray.make_surface(lit), frame.size))

    return draw


def staggered_sawtooth(frame, now):
    """Two interleaved halves, each too small to count alone, that fall a moment apart."""
    xs, ys = np.indices((34, 19))
    phase = (now * 2.8 + (xs + ys) % 2 * 0.15) % 1
    pygame.surfarray.pixels3d(frame)[40:74, 20:39] = (100 + 100 * phase)[..., None]


def two_rates(frame, now):
    strobe(3, box=(0, 0, 0.3, 0.4))(frame, now)
    strobe(7, box=(0.6, 0.5, 0.3, 0.4))(frame, now)


HAZARDS = {
    "full screen": strobe(10),
    "just too fast": strobe(2.2),
    "smooth": strobe(4, smooth=True),
    "smooth and faint": strobe(4.4, ((150, 150, 150), (180, 180, 180)), smooth=True),
    "local": strobe(8, box=(0.4, 0.4, 0.18, 0.18)),
    "strip": strobe(8, box=(0, 0.4, 1, 0.08)),
    "faint": strobe(8, ((200, 200, 200), (218, 218, 218))),
    "red of even luminance": strobe(8, (RED, (127, 127, 127))),
    "dim red and blue": strobe(10, (DIM_RED, DIM_BLUE)),
    "red ramping to blue": strobe(3, (DIM_RED, DIM_BLUE), smooth=True),
    "red ramping to black": strobe(3, (DIM_RED, BLACK), smooth=True),
    "red that only dims": strobe(8, (RED, (205, 0, 0))),
    "just over the area": strobe(8, box=(0.41, 0.37, 0.17, 0.17)),
    "red just over the area": strobe(8, (DIM_RED, DIM_BLUE), box=(0.41, 0.37, 0.17, 0.17)),
    "checkerboard": tiles(2, lambda xs, ys, tick: (xs + ys + tick) % 2),
    "stripes": tiles(1, lambda xs, ys, tick: ys % 2 * (tick % 2)),
    "chunky static": tiles(4, lambda xs, ys, tick: np.random.default_rng(tick).integers(0, 2, xs.shape)),
    "two rates": two_rates,
    "staggered sawtooth": staggered_sawtooth,
}


@pytest.mark.parametrize("rate", [1, 3, 5])
def test_the_meter_reads_a_known_rate(rate):
    assert measure(record(strobe(rate))) == Reading(general=rate, red=0)


def test_the_meter_tells_red_from_luminance():
    assert measure(record(strobe(5, (RED, (127, 127, 127))))) == Reading(general=0, red=5)


@pytest.mark.parametrize("rate", [15, 24, 60])
@pytest.mark.parametrize("other", [DIM_BLUE, (0, 40, 0), (30, 30, 30), BLACK])
@pytest.mark.parametrize("red", [DIM_RED, (8, 0, 0), (120, 30, 20)])
def test_a_dim_red_flashes_by_its_hue_and_is_limited(red, other, rate):
    draw, film = strobe(5, (red, other)), {"size": (96, 54), "steps": (1 / rate,)}
    assert measure(record(draw, **film)) == Reading(general=0, red=5)
    assert measure(limited(record(draw, **film))).red <= 1


@pytest.mark.parametrize(
    "pair",
    [
        ((0, 60, 0), DIM_BLUE),  # far apart, and neither is red
        ((60, 30, 0), DIM_BLUE),  # red is 0.78 of the first
        (DIM_RED, (60, 40, 0)),  # 0.195 apart
    ],
)
def test_other_changes_of_hue_are_no_flash(pair):
    assert measure(record(strobe(8, pair))) == Reading(0, 0)


@pytest.mark.parametrize("draw", [strobe(8, box=(0.4, 0.4, 0.15, 0.15)), strobe(8, (BLACK, (80, 80, 80)))])
def test_the_meter_ignores_small_or_faint_flicker(draw):
    assert measure(record(draw)) == Reading(0, 0)


@pytest.mark.parametrize("name", HAZARDS)
def test_a_hazard_fails_raw_and_passes_limited(name):
    assert not measure(record(HAZARDS[name])).safe
    assert measure(limited(record(HAZARDS[name], seconds=3))).safe


colours = st.sampled_from([BLACK, WHITE, RED, DIM_RED, DIM_BLUE]) | st.tuples(*[st.integers(0, 255)] * 3)


@settings(max_examples=25)
@given(
    rate=st.floats(1.5, 20),
    pair=st.tuples(colours, colours),
    box=st.tuples(st.floats(0, 0.5), st.floats(0, 0.5), st.floats(0.1, 1), st.floats(0.1, 1)),
    smooth=st.booleans(),
    steps=st.lists(st.floats(1 / 60, 0.15), min_size=1, max_size=5),
)
def test_any_strobe_is_limited(rate, pair, box, smooth, steps):
    assert measure(limited(record(strobe(rate, pair, box, smooth), 2.5, steps=steps))).safe


@settings(max_examples=40)
@given(red=st.integers(1, 255), tints=st.tuples(st.floats(0, 0.5), st.floats(0, 0.5)), other=colours)
def test_any_red_against_any_colour_is_limited(red, tints, other):
    pair = (red, *(int(red * tint) for tint in tints)), other
    assert measure(limited(record(strobe(10, pair), 1, (96, 54)))).safe


def in_format(recording, masks, alpha):
    """The same colours with the channels in another order, and `alpha` in the spare byte."""
    spare = 0xFFFFFFFF - sum(masks[:3])
    for now, frame in recording:
        other = Surface(frame.size, pygame.SRCALPHA if masks[3] else 0, 32, masks)
        pygame.surfarray.pixels2d(other)[:] = alpha * 0x01010101 & spare
        pygame.surfarray.pixels3d(other)[:] = pygame.surfarray.pixels3d(frame)
        yield now, other


def pictures(recording):
    return [pygame.image.tobytes(frame, "RGB") for _, frame in recording]


ORDERS = [
    (0xFF0000, 0xFF00, 0xFF),
    (0xFF, 0xFF00, 0xFF0000),
    (0xFF000000, 0xFF0000, 0xFF00),
    (0xFF00, 0xFF0000, 0xFF000000),
]
FORMATS = [(*order, alpha) for order in ORDERS for alpha in (0, 0xFFFFFFFF - sum(order))]


@pytest.mark.parametrize("alpha", [0, 128, 255])
@pytest.mark.parametrize("masks", FORMATS)
def test_the_order_of_channels_and_alpha_make_no_difference(masks, alpha):
    # Red against black is limited, and would not be if it were read as blue.
    def film():
        return record(strobe(10, (DIM_RED, BLACK)), 1, (96, 54))

    assert measure(in_format(film(), masks, alpha)) == measure(film())
    assert pictures(limited(in_format(film(), masks, alpha))) == pictures(limited(film())) != pictures(film())


def test_a_held_picture_keeps_its_colours_when_the_order_of_channels_changes():
    def changing():
        for number, shot in enumerate(record(strobe(10, (DIM_RED, BLACK)))):
            yield from in_format([shot], FORMATS[number % len(FORMATS)], 255)

    assert pictures(limited(changing())) == pictures(limited(record(strobe(10, (DIM_RED, BLACK)))))


def test_a_frame_may_be_part_of_a_wider_surface():
    def parts():
        for now, frame in record(strobe(10)):
            whole = Surface((301, 150), 0, 32)
            yield now, whole.subsurface(whole.blit(frame, (109, 42)))

    assert pictures(limited(parts())) == pictures(limited(record(strobe(10))))


def test_a_strobe_is_limited_while_the_window_is_resized():
    def resized():
        for number, (now, frame) in enumerate(record(strobe(6))):
            yield now, pygame.transform.scale(frame, (192 + number * 7, 108 + number % 5 * 30))

    assert measure(limited(resized())).safe


def test_a_local_strobe_leaves_the_rest_of_the_screen_live():
    limiter, held = FlashLimiter(), 0
    for number, (now, frame) in enumerate(record(strobe(8, box=(0, 0, 0.4, 0.4)))):
        frame.set_at((180, 100), (number, 0, 0))
        limiter.apply(frame, now)
        held += limiter.settling
        assert frame.get_at((180, 100)).r == number
    assert held


def test_the_last_screen_of_a_frantic_toggle_arrives_within_a_second():
    limiter, waits = FlashLimiter(), []
    for now, frame in record(lambda frame, now: strobe(5)(frame, min(now, 0.45))):
        limiter.apply(frame, now)
        assert limiter.settling or now < 0.45 or frame.get_at((9, 9))[:3] == BLACK
        waits += [now] if limiter.settling else []
    assert 0.45 < max(waits) < 1.45


def ordinary_play():
    pygame.font.init()
    town, chance = night_town((2880, 1620)), random.Random(1)
    flakes = [(chance.randrange(1920), chance.randrange(1080)) for _ in range(400)]
    line = "Both radios are still playing, half a bar apart, and nobody will say who called. " * 2
    page = Surface((900, 2600), 0, 32)
    for row in range(60):
        page.blit(pygame.Font(None, 40).render(line[row:], True, (240, 232, 214)), (10, row * 42))

    def draw(frame, now):
        if now < 0.2:
            frame.fill(WHITE)
            return
        frame.blit(town, (-now * 550, -now * 120))
        for x, y in flakes:
            frame.fill(WHITE, (x, (y + now * 150) % 1080, 4, 4))
        frame.fill(WHITE, (500 + 400 * math.sin(now * 9), 500 + 200 * math.sin(now * 14), 100, 100))
        frame.blit(page, (1320, 0), (0, now * 700, 600, 600))
        frame.fill((14, 14, 24), (1320, 600, 600, 480))
        frame.fill(GOLD, (1400, 610 + int(now * 6) % 5 * 90, 460, 75))

    return record(draw, 1.7, HD)


def test_ordinary_play_is_untouched():
    limiter = FlashLimiter()
    for now, frame in ordinary_play():
        before = frame.get_buffer().raw
        limiter.apply(frame, now)
        untouched = frame.get_buffer().raw == before
        assert untouched and not limiter.settling, now


def test_a_cut_to_blank_is_shown_at_once_and_cannot_be_used_to_strobe():
    limiter, frame = FlashLimiter(), pygame.Surface((320, 180), depth=32)
    for step, shade in enumerate((0, 255, 0, 255)):
        frame.fill([shade] * 3)
        limiter.apply(frame, step / 10)
    assert frame.get_at((160, 90)).r == 255
    frame.fill(0)
    limiter.apply(frame, 0.4, blank=True)
    assert frame.get_at((160, 90)).r == 0

    def hammered():
        limiter = FlashLimiter()
        for step in range(240):
            blank = step // 3 % 2 == 1
            frame.fill("black" if blank else "white")
            limiter.apply(frame, step / 30, blank)
            yield step / 30, frame

    assert measure(hammered()).general < 2
