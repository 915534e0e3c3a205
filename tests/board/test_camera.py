import numpy as np
import pygame
import pytest
from hypothesis import given
from hypothesis import strategies as st

from game.ui.board.camera import Camera

places = st.floats(-500, 500)
frames = st.tuples(places, places, st.integers(60, 500), st.integers(60, 500))


@given(frames, st.sampled_from([(1280, 720), (1920, 1080), (1080, 1920), (3840, 2160)]))
def test_a_frame_fills_the_focus(frame, size):
    camera = Camera((0, 0, *size), (10, 20, size[0] * 0.7, size[1] * 0.8))
    camera.frame(frame)
    assert camera.to_screen(pygame.FRect(frame).center) == pytest.approx(camera.focus.center, abs=0.6)
    filled = max(frame[2] / camera.focus.w, frame[3] / camera.focus.h) * camera.zoom
    assert filled == pytest.approx(1, abs=0.121)
    assert camera.to_world(camera.to_screen((3, 4))) == pytest.approx((3, 4))


@pytest.mark.parametrize(("width", "zoom"), [(500, 2), (480, 2), (720, 4 / 3)])
def test_a_whole_zoom_is_preferred_when_one_is_near(width, zoom):
    camera = Camera((0, 0, 960, 540))
    camera.frame((0, 0, width, 100))
    assert camera.zoom == pytest.approx(zoom)


def test_it_eases_to_a_new_frame_and_stops_even_if_asked_again():
    camera = Camera((0, 0, 960, 540))
    camera.frame((0, 0, 960, 540))
    zooms = []
    for _ in range(70):
        camera.frame((600, 300, 320, 180))
        camera.update(1 / 60)
        zooms.append(camera.zoom)
    assert zooms == sorted(zooms)
    assert zooms[0] < 1.01
    assert (camera.zoom, camera.centre, camera.moving) == (3, (760, 390), False)


def test_it_refits_on_resize():
    camera = Camera((0, 0, 800, 200))
    camera.frame((0, 0, 100, 100))
    camera.resize((0, 0, 800, 400))
    assert (camera.zoom, camera.to_world((400, 200))) == (4, (50, 50))


@given(places, places, st.sampled_from([0.7, 1, 4 / 3, 2, 2.6, 3, 5]), st.sampled_from([0, pygame.SRCALPHA]))
def test_present_puts_a_point_where_to_screen_says_and_stays_in_the_viewport(x, y, zoom, flags):
    camera, screen = Camera((10, 10, 101, 80)), pygame.Surface((120, 100), flags)
    camera.centre, camera.zoom = (x, y), zoom
    picture = pygame.Surface(camera.view.size)
    picture.fill((0, 0, 200))
    picture.fill((250, 0, 200), (int(x) - camera.view.x, int(y) - camera.view.y, 4, 4))
    camera.present(picture, screen)
    shown = pygame.surfarray.array3d(screen)
    assert (shown[..., 2] > 0).sum() == (shown[10:111, 10:90, 2] == 200).sum() == 101 * 80
    middle = np.average(np.indices((120, 100)), (1, 2), np.stack([shown[..., 0]] * 2)) + 0.5
    assert middle == pytest.approx(camera.to_screen((int(x) + 2, int(y) + 2)), abs=0.6)


def test_stripes_keep_an_even_weight_at_an_awkward_zoom():
    camera, screen = Camera((0, 0, 120, 8)), pygame.Surface((120, 8))
    camera.zoom = 4 / 3
    picture = pygame.Surface(camera.view.size)
    pygame.surfarray.pixels3d(picture)[::4] = 252
    camera.present(picture, screen)
    row = pygame.surfarray.array3d(screen)[:, 4, 0]
    assert set(row.tolist()) == {0, 126, 252}
    assert row.mean() == pytest.approx(252 / 4, rel=0.1)


@pytest.mark.parametrize("zoom", [0.4, 0.88, 1, 1.3, 2, 2.6])
def test_no_seam_shows_between_bands(zoom, monkeypatch):
    camera, screens = Camera((0, 0, 90, 70)), [pygame.Surface((90, 70)) for _ in range(2)]
    camera.centre, camera.zoom = (10.3, 20.6), zoom
    picture = pygame.surfarray.make_surface(np.random.default_rng(1).integers(0, 256, (*camera.view.size, 3)))
    camera.present(picture, screens[0])
    monkeypatch.setattr("game.ui.board.scaling._BAND_PIXELS", 700)
    camera.present(picture, screens[1])
    assert np.array_equal(*map(pygame.surfarray.array3d, screens))


@given(places, places, st.integers(1, 12), st.integers(1, 12), st.sampled_from([2, 3]))
def test_at_a_whole_zoom_each_screen_pixel_is_the_map_pixel_under_it(x, y, width, height, zoom):
    camera, screen = Camera((1, 1, width, height)), pygame.Surface((15, 15))
    camera.centre, camera.zoom = (x, y), zoom
    colours = np.random.default_rng(1).integers(0, 256, (*camera.view.size, 3))
    camera.present(pygame.surfarray.make_surface(colours), screen)
    for across, down in np.ndindex(width, height):
        under = np.floor(camera.to_world((across + 1.5, down + 1.5))).astype(int) - camera.view.topleft
        assert screen.get_at((across + 1, down + 1))[:3] == tuple(colours[tuple(under)])
