import math

import pytest
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

from game.ui.board.routes import Roads, Route

points = st.tuples(st.integers(-20, 120), st.integers(-20, 120))


@pytest.fixture
def roads(shop):
    lines = ["0,0 100,0 100,100", "0,0 0,300 100,100", "500,500 600,500"]
    paths = (shop.marker("path", 0, 0, shape=f'<polyline points="{line}"/>') for line in lines)
    return Roads(shop.board(shop.layer(*paths)))


def test_it_joins_the_nearest_road_and_takes_the_shorter_way(roads):
    route = roads.route((-5, 20), (110, 50))
    assert route.points == ((-5, 20), (0, 20), (0, 0), (100, 0), (100, 50), (110, 50))
    assert route.length == 185
    assert (route.position(75), route.heading(75), route.heading(150)) == ((50, 0), 0, 90)
    assert route.heading(125) == 45


def test_two_points_on_one_stretch_do_not_go_round_by_a_junction(roads):
    assert roads.route((60, 0), (40, 0)).points == ((60, 0), (40, 0))


def test_it_goes_straight_when_no_road_joins_the_two(roads):
    assert roads.route((0, 0), (550, 500)).points == ((0, 0), (550, 500))


def test_a_route_to_where_one_stands_stays_put():
    assert Route(((3, 4),)).position(9) == (3, 4)


@settings(suppress_health_check=[HealthCheck.function_scoped_fixture])
@given(points, points, st.floats(0, 400))
def test_a_route_runs_end_to_end_without_a_jump(roads, start, end, distance):
    route = roads.route(start, end)
    assert (route.position(-1), route.position(route.length + 1)) == (start, end)
    assert math.dist(route.position(distance), route.position(distance + 1)) <= 1 + 1e-6
    assert route.length == pytest.approx(roads.route(end, start).length)
