import time
from threading import Event

import numpy as np
import pygame
import pytest

from game.engine.errors import UserError
from game.ui.base import background
from game.ui.board.camera import Camera
from game.ui.board.stage import Figure, Light, Stage
from game.ui.board.stages import Stages

RED, GREEN = (255, 0, 0), (0, 255, 0)
NIGHT = "#45507a"


def look(stage, now=0, camera=None, **options):
    """The whole map as it appears on screen, indexed [x, y]."""
    screen = pygame.Surface((320, 160))
    camera = camera or Camera(screen.get_rect())
    camera.present(stage.paint(camera, now, **options), screen)
    return pygame.surfarray.array3d(screen).astype(int)


def person(x, y, **options):
    image = pygame.Surface((10, 30), pygame.SRCALPHA)
    image.fill(GREEN)
    return Figure(image, x, y, **options)


def rooms(shop, **values):
    west = shop.marker("room", 0, 0, 160, 160, "west", **values)
    return shop.layer(west, shop.marker("room", 160, 0, 160, 160, "east", **values))


def test_a_lamp_makes_a_warm_pool_that_a_wall_stops(shop):
    lamp, wall = shop.marker("light", 160, 80, radius=90), shop.marker("wall", 175, 0, 6, 160)
    dark, lit = (
        look(Stage(shop.board(ambient=NIGHT))),
        look(Stage(shop.board(shop.layer(lamp, wall), ambient=NIGHT))),
    )
    assert lit[140, 80, 0] > lit[140, 80, 2] > dark[140, 80, 2] > dark[140, 80, 0]
    assert (lit[186:] == dark[186:]).all()


def test_a_moving_cone_points_one_way_and_a_wall_stops_it(shop):
    stage = Stage(shop.board(shop.layer(shop.marker("wall", 200, 0, 6, 160)), ambient=NIGHT))
    gain = (look(stage, lights=[Light(150, 80, radius=140, direction=0, spread=40)]) - look(stage)).sum(2)
    assert gain[190, 80] > 100
    assert gain[120, 80] == gain[160, 130] == gain[206:].max() == 0


def test_cones_that_turn_together_catch_up_within_a_frame_each(shop):
    def cones(direction):
        return [Light(60 + 70 * n, 30, radius=110, direction=direction) for n in range(4)]

    board = shop.board(shop.layer(shop.marker("wall", 100, 90, 60, 6)), ambient=NIGHT)
    stage = Stage(board)
    look(stage, lights=cones(90))
    shown = [look(stage, lights=cones(94)) for _ in range(4)]
    assert [(it == look(Stage(board), lights=cones(94))).all() for it in shown] == [False] * 3 + [True]
    assert (look(stage, lights=cones(120)) == look(Stage(board), lights=cones(120))).all()


def test_a_prop_throws_its_shadow_away_from_a_lamp(shop):
    post = shop.layer(shop.prop(shop.tile(RED, (10, 30)), 185, 82), standing=True)
    seen = look(Stage(shop.board(post, shop.layer(shop.marker("light", 160, 80, radius=120)), ambient=NIGHT)))
    assert seen[202, 80, 0] < seen[118, 80, 0] - 15


def test_figures_sort_with_props_and_each_other(shop):
    stage = Stage(shop.board(shop.layer(shop.prop(shop.tile(RED, (40, 40)), 140, 90), standing=True)))
    assert look(stage, figures=[person(160, 85)])[160, 75].argmax() == 0
    assert look(stage, figures=[person(160, 95)])[160, 75].argmax() == 1
    blue = person(60, 95)
    blue.image.fill((0, 0, 255))
    assert look(stage, figures=[blue, person(60, 90)])[60, 75].argmax() == 2


def test_a_layer_after_the_standing_one_covers_every_figure(shop):
    roof = shop.layer(shop.prop(shop.tile(RED, (40, 40)), 140, 90))
    assert (
        look(Stage(shop.board(shop.layer(standing=True), roof)), figures=[person(160, 100)])[160, 80].argmax()
        == 0
    )


def test_a_figure_takes_the_light_and_stays_readable_without_any(shop):
    stage = Stage(shop.board(shop.layer(shop.marker("light", 60, 80)), ambient="#000000"))
    seen = look(stage, figures=[person(60, 90), person(250, 90)])
    assert seen[60, 80, 1] > seen[250, 80, 1] > 100
    assert seen[220, 80].min() > 15


def test_emissive_pixels_animate_and_spill(shop):
    on, off = shop.tile(RED, glow=RED), shop.tile((60, 0, 0))
    sign = shop.layer(shop.prop(shop.tile(RED, frames=(on, off)), 150, 90))
    stage = Stage(shop.board(sign, ambient=NIGHT))
    lit, unlit = look(stage, 0.2), look(stage, 0.7)
    assert lit[158, 82, 0] > 240 > 60 > unlit[158, 82, 0]
    assert lit[172, 82, 0] > unlit[172, 82, 0] + 10
    assert (look(stage, 1.2) == lit).all()


def test_flicker_is_gentle(shop):
    stage = Stage(shop.board(shop.layer(shop.marker("light", 160, 80, flicker=0.4)), ambient=NIGHT))
    levels = [look(stage, tick / 10)[160, 80, 0] for tick in range(30)]
    assert 0.8 * max(levels) < min(levels) < max(levels)


@pytest.mark.parametrize("attributes, values", [('visible="0"', {}), ("", {"when": "frozen"})])
def test_hidden_and_switched_off_layers_leave_no_trace(shop, attributes, values):
    things = (
        shop.prop(shop.tile(RED, glow=RED), 99, 90),
        shop.marker("light", 9, 9),
        shop.marker("smoke", 50, 99),
    )
    board = shop.board(shop.layer(*things, attributes=attributes, **values), ambient=NIGHT)
    plain = look(Stage(shop.board(ambient=NIGHT)))
    assert (look(Stage(board)) == plain).all()
    assert (look(Stage(board, {"frozen"})) == plain).all() == bool(attributes)


@pytest.mark.parametrize("outdoor", [False, True])
def test_fog_leaks_nothing_of_the_room_under_it(shop, outdoor):
    glowing = shop.tile(RED, glow=RED)
    secrets = shop.layer(
        shop.prop(glowing, 161, 40),
        shop.prop(shop.tile(RED, frames=(glowing, glowing)), 161, 120),
        shop.marker("light", 165, 80, flicker=0.5),
        shop.marker("smoke", 161, 80),
        standing=True,
    )
    lamp = shop.layer(shop.marker("light", 130, 60))
    full = Stage(shop.board(rooms(shop, outdoor=outdoor), lamp, secrets, ambient=NIGHT, weather="snow"))
    empty = Stage(shop.board(rooms(shop, outdoor=outdoor), lamp, ambient=NIGHT, weather="snow"))
    lurking = {"figures": [person(162, 70)], "lights": [Light(170, 70)]}
    sight = {"west": "seen"}
    assert (look(full, 2, sight=sight, **lurking) == look(empty, 2, sight=sight)).all()
    assert (look(full, 2) != look(empty, 2))[:160].any()
    assert (look(full, 2, sight=sight) != look(full, 5, sight=sight))[170:].any()


def test_dark_rooms_lose_their_lamps_and_remembered_ones_their_colour(shop):
    things = shop.layer(shop.marker("light", 80, 80), shop.prop(shop.tile(RED), 72, 120))
    stage = Stage(shop.board(rooms(shop), things, ambient=NIGHT))
    seen, dark, grey = (look(stage, sight={"west": state}) for state in ("seen", "dark", "remembered"))
    assert seen[80, 80].sum() > 3 * dark[80, 80].sum() > 0
    assert look(stage, sight={"west": "dark"}, lights=[Light(80, 80)])[80, 80].sum() > 3 * dark[80, 80].sum()
    assert np.ptp(grey[80, 112]) < 15 < np.ptp(seen[80, 112])


def test_a_remembered_neighbour_shows_nothing_of_a_fogged_room(shop):
    secret = shop.layer(shop.prop(shop.tile(RED), 160, 90))
    full, empty = (Stage(shop.board(rooms(shop, outdoor=True), extra)) for extra in (secret, ""))
    assert (look(full, sight={"west": "remembered"}) == look(empty, sight={"west": "remembered"})).all()


def test_a_veil_lifts_gradually_for_one_camera_and_not_another(shop):
    stage, camera, sight = Stage(shop.board(rooms(shop))), Camera((0, 0, 320, 160)), {"east": "seen"}
    fog = look(stage, 0, camera, sight={})[200, 80, 0]
    half, other = look(stage, 0.2, camera, sight=sight)[200, 80, 0], look(stage, 0.2, sight=sight)[200, 80, 0]
    assert fog < half < other == look(stage, 0.6, camera, sight=sight)[200, 80, 0]


@pytest.mark.parametrize("kind", ["snow", "rain", "fog"])
def test_weather_moves_and_keeps_to_its_areas(shop, kind):
    stage = Stage(shop.board(shop.layer(shop.marker("weather", 0, 0, 160, 160)), ambient=NIGHT, weather=kind))
    changed = (look(stage, 1) != look(stage, 4)).any(2)
    assert changed[:160].any()
    assert not changed[160:].any()


def test_smoke_rises(shop):
    stage = Stage(shop.board(shop.layer(shop.marker("smoke", 160, 100)), ambient=NIGHT))
    changed = (look(stage, 0) != look(stage, 0.4)).any(2)
    assert changed[:, :90].any()
    assert not changed[:, 106:].any()


def test_dawn_warms_the_east_first(shop):
    stage = Stage(shop.board(ambient=NIGHT))
    night = look(stage)
    stage.dawn = 0.8
    gain = look(stage) - night
    assert gain[260, 80, 0] > gain[60, 80, 0] > gain[60, 80, 2] > 0


def test_preparing_changes_nothing_and_chunks_have_no_seams(shop):
    board = shop.board(
        shop.layer(shop.marker("light", 256, 80), shop.prop(shop.tile(RED, glow=RED), 248, 30))
    )
    prepared = Stage(board)
    assert len(list(prepared.prepare())) > 2
    seen = look(prepared)
    assert (seen == look(Stage(board))).all()
    assert abs(seen[255] - seen[256]).max() <= 6


def test_an_awaited_stage_is_built_while_reading_ahead_is_busy(shop):
    stages, path, release = Stages(), shop.write(), Event()
    background.read_ahead(release.wait)
    try:
        stages.prefetch(path)
        deadline = time.monotonic() + 30
        while not stages.ready(path):
            assert time.monotonic() < deadline
            time.sleep(0.005)
    finally:
        release.set()


def test_stages_keeps_a_few_and_reports_a_bad_map_when_asked_for_it(shop):
    stages, path = Stages(kept=2), shop.write()
    stages.prefetch(path)
    first = stages.get(path)
    assert stages.ready(path)
    assert stages.get(path) is first
    assert stages.get(path, {"frozen"}).tags == {"frozen"}
    stages.prefetch(shop.folder / "gone.tmx")
    with pytest.raises(UserError, match=r"gone\.tmx"):
        stages.get(shop.folder / "gone.tmx")
    assert stages.get(path) is not first


def test_a_camera_that_has_stood_still_sees_what_a_new_one_would(shop):
    sign = shop.tile(RED, glow=RED, frames=(shop.tile(RED, glow=RED), shop.tile(GREEN)))
    things = (
        shop.prop(sign, 40, 60),
        shop.marker("light", 250, 40, radius=30, flicker=1.0),
        shop.marker("wall", 150, 0, 6, 60),
        shop.marker("weather", 0, 110, 90, 50),
    )
    stage = Stage(shop.board(rooms(shop), shop.layer(*things), ambient=NIGHT, weather="fog"))
    list(stage.prepare())
    still = Camera((0, 0, 320, 160))
    for tick in range(40):
        stage.dawn = (tick > 30) * 0.5
        now, twins = tick * 0.11, [Light(200, 120, radius=20)] * (tick % 3)
        options = {
            "figures": [person(220 + tick, 60)] if tick % 7 else [],
            "lights": [Light(100 + 2 * tick, 50, radius=24), *twins],
            "sight": {"west": "seen", "east": "dark" if 12 < tick < 18 else "seen"},
        }
        assert (look(stage, now, still, **options) == look(stage, now, **options)).all(), tick
        still.canvas.picture.fill(RED)  # as an effect would


def test_a_prepared_stage_needs_its_files_no_more(shop):
    blinking = [shop.tile(RED, frames=(shop.tile(RED), shop.tile(GREEN))) for _ in range(2)]
    board = shop.board(shop.layer(shop.prop(blinking[0], 40, 60), shop.prop(blinking[1], 48, 60)))
    stage, expected = Stage(board), look(Stage(board), 0.7)
    list(stage.prepare())
    for picture in shop.folder.glob("*.png"):
        picture.unlink()
    assert (look(stage, 0.7) == expected).all()


def test_a_dropped_stage_is_built_afresh(shop):
    stages, path = Stages(), shop.write()
    plain, frozen = stages.get(path), stages.get(path, {"frozen"})
    stages.drop(frozen)
    assert stages.get(path) is plain
    assert stages.get(path, {"frozen"}) is not frozen
