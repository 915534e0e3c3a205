import pygame
from hypothesis import given
from hypothesis import strategies as st

from game.ui.dice.cube import SHADES
from game.ui.dice.flat import die_icon


@given(st.integers(1, 6), st.integers(18, 120), st.sampled_from(list(SHADES)))
def test_an_icon_shows_separate_pips_and_smooth_corners(face, size, shade):
    icon = die_icon(face, size, shade)
    pips = pygame.mask.from_threshold(icon, SHADES[shade].pip, (60, 60, 60))
    assert icon.get_size() == (size, size)
    assert len(pips.connected_components()) == face
    assert icon.get_at((0, 0)).a == 0
    assert len(set(pygame.surfarray.array_alpha(icon).flat)) > 2
    assert die_icon(face, size, shade) is icon
