import itertools

import numpy as np
import pygame
import pytest
from hypothesis import given
from hypothesis import strategies as st

from game.ui.effects.canvas import EffectCanvas
from game.ui.effects.player import GLITCHES, NAMES, Effects, duration
from game.ui.effects.tape import draw_static
from tools.flash_meter import Reading, limited, measure
from tools.flash_meter.films import film, night_town

TOWN = night_town((192, 108))
OTHER = pygame.transform.flip(TOWN, True, True)


def pixels(surface):
    return pygame.surfarray.array3d(surface).astype(int)


def shot(name, progress, picture=TOWN, still=False, memory=None):
    effects, frame = Effects(still), picture.copy()
    if memory:
        effects.remember(memory)
    effects.start(name)
    effects.update(duration(name) * progress)
    effects.apply(frame)
    return pixels(frame)


def difference(first, second):
    return np.abs(first - second).mean()


@pytest.mark.parametrize("still", [False, True])
@pytest.mark.parametrize("name", NAMES)
def test_an_effect_eases_in_shows_and_eases_out(name, still):
    start, middle, end = (difference(shot(name, t, still=still), pixels(TOWN)) for t in (0, 0.3, 0.995))
    assert max(start, end) < 1 < 5 < middle


@pytest.mark.parametrize("name", NAMES)
def test_an_effect_is_safe_without_the_limiter(name):
    assert measure(film(TOWN, [name], fps=24)).safe


def test_effects_fired_in_quick_succession_are_safe():
    assert measure(limited(film(TOWN, NAMES, gap=0.15, fps=24))).safe


@pytest.mark.parametrize("name", NAMES)
def test_reduced_motion_holds_still(name):
    # Only a fade is allowed: every pixel lies between the plain picture and the effect at its height.
    peak = 0.5 if duration(name) > 2.45 else 0.4
    plain, full = pixels(TOWN), shot(name, peak, still=True)
    later = shot(name, peak + 0.04, still=True)
    outside = (later < np.minimum(plain, full) - 6) | (later > np.maximum(plain, full) + 6)
    assert not outside.any()


def test_the_six_glitches_look_different():
    for first, second in itertools.combinations([shot(name, 0.45) for name in GLITCHES], 2):
        assert difference(first, second) > 8


def test_warmth_comes_from_the_east():
    gain = shot("warmth", 0.5) - pixels(TOWN)
    assert gain[-40:, :, 0].mean() > 3 * gain[:40, :, 0].mean() > 0


@pytest.mark.parametrize("still", [False, True])
@pytest.mark.parametrize("progress", [0.46, 0.5, 0.54])
@pytest.mark.parametrize("name", ["elsewhere", "rewind"])
def test_the_midpoint_hides_a_change_of_scene(name, progress, still):
    assert difference(shot(name, progress, TOWN, still), shot(name, progress, OTHER, still)) == 0


def test_the_rewind_shows_what_was_remembered():
    assert difference(shot("rewind", 0.25, memory=OTHER), shot("rewind", 0.25)) > 2


def test_effects_end_by_themselves_or_when_stopped():
    effects = Effects()
    effects.start("hurt")
    effects.start("gone")
    effects.update(duration("hurt"))
    assert effects.active
    effects.update(duration("gone"))
    assert not effects.active
    effects.start("skip")
    effects.stop()
    assert not effects.active


@given(
    names=st.lists(st.sampled_from(NAMES), min_size=1, max_size=4),
    sizes=st.lists(st.tuples(st.integers(1, 300), st.integers(1, 200)), min_size=1, max_size=4),
    focus=st.tuples(st.floats(-1, 2), st.floats(-1, 2)),
    step=st.floats(0, 0.8),
)
def test_effects_stay_inside_a_picture_of_any_changing_size(names, sizes, focus, step):
    effects = Effects()
    for name in names:
        effects.start(name, focus)
    for width, height in sizes:
        sheet = pygame.Surface((width + 2, height + 2), 0, 32)
        sheet.fill((90, 90, 90))
        effects.update(step)
        effects.apply(sheet.subsurface(1, 1, width, height))
        after = pixels(sheet)
        assert (after[[0, -1]] == 90).all() and (after[:, [0, -1]] == 90).all()


def test_snow_moves_inside_its_screen_and_never_flashes():
    def frames():
        for number in range(20):
            frame = pygame.Surface(TOWN.size, 0, 32)
            draw_static(frame.subsurface(10, 10, 150, 90), number / 20)
            yield number / 20, frame

    first, second = (pixels(frame) for _, frame in itertools.islice(frames(), 2))
    assert difference(first, second) > 3
    assert (
        np.count_nonzero(first.any(axis=2)) == np.count_nonzero(first[10:160, 10:100].any(axis=2)) == 150 * 90
    )
    assert measure(frames()) == Reading(0, 0)


def test_a_ripple_moves_each_row_by_its_own_amount():
    picture, canvas = pygame.Surface((40, 12), 0, 32), EffectCanvas()
    pygame.draw.line(picture, (9, 9, 9), (20, 0), (20, 11))
    shifts = np.array([0, 1, 1, 1, -2, -2, 0, 0, 3, -1, 2, 2])
    canvas.take(picture)
    canvas.ripple(shifts / 40)
    assert (pygame.surfarray.array2d(picture).argmax(0) - 20).tolist() == shifts.tolist()
