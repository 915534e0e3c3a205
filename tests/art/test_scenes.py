"""The Moose Jaw sets give a scene everything that it asks of them."""

import math
from itertools import combinations

import pytest
from pygame import FRect

from game.content.board import load_board
from game.content.paths import MAPS
from game.games.moosejaw.rules.sheet import LOCATIONS

PEOPLE = [f"man_{n}" for n in (1, 2, 3)] + [f"cast_{n}" for n in (1, 2, 3, 4)]


def board_of(place):
    return load_board(MAPS / "moosejaw" / f"{place}.tmx")


@pytest.mark.parametrize("place", ["home", *LOCATIONS])
def test_everyone_has_room_to_stand_in_view(place):
    board = board_of(place)
    view = FRect(board.view())
    feet = [board.find("spot", name).centre for name in ["entrance", *PEOPLE]]
    assert view.size == (448, 288)
    assert all(view.collidepoint(x, y) and y <= view.bottom - 30 for x, y in feet)
    assert min(math.dist(a, b) for a, b in combinations(feet, 2)) >= 44


@pytest.mark.parametrize("place", LOCATIONS)
def test_each_mood_of_the_rules_has_its_own_light(place):
    board = board_of(place)
    moods = LOCATIONS[place].moods
    assert {tag for marker in board.markers for tag in marker.when} == set(moods)
    assert all(len(board.all("light", [mood])) > len(board.all("light")) > 0 for mood in moods)


def test_the_telephone_is_in_view():
    home = board_of("home")
    assert FRect(home.view()).collidepoint(home.find("spot", "phone").centre)
