"""Obero's maps, as committed, give a night everything that it asks of them."""

import math
from collections import Counter
from functools import cache
from itertools import combinations, pairwise

import pytest
from pygame import Mask, Rect

from game.content.board import load_board
from game.content.paths import MAPS
from game.ui.board.routes import Roads

NAMES = sorted(path.stem for path in (MAPS / "obero").glob("*.tmx"))
PLACES = ("1", "2", "3", "4", "m1", "m2", "m3")
every_map = pytest.mark.parametrize("name", NAMES)


@cache
def board_of(name):
    return load_board(MAPS / "obero" / f"{name}.tmx")


def rects(name, kind):
    return {marker.name: Rect(marker.rect) for marker in board_of(name).all(kind)}


def ends(door):
    return door.properties["a"], door.properties["b"]


def feet(name, room):
    return [board_of(name).find("spot", f"{room}_{place}").centre for place in PLACES]


def test_only_the_town_is_an_overview():
    assert [name for name in NAMES if board_of(name).properties.get("overview") is True] == ["town"]


@pytest.mark.parametrize("kind", ["room", "spot", "container"])
def test_no_id_is_used_twice(kind):
    used = Counter(marker.name for name in NAMES for marker in board_of(name).all(kind))
    assert set(used.values()) == {1}


@every_map
def test_rooms_are_titled_apart_and_in_view(name):
    view, rooms = Rect(board_of(name).view()), list(rects(name, "room").values())
    assert view.size == (672, 432)
    assert all(view.contains(room) for room in rooms)
    assert not any(a.colliderect(b) for a, b in combinations(rooms, 2))
    for room in board_of(name).all("room"):
        assert room.properties["title"]
        assert {type(room.properties[flag]) for flag in ("lit", "outdoor")} == {bool}


@every_map
def test_everyone_has_clear_floor_to_stand_on(name):
    furniture = list(rects(name, "container").values())
    for room, area in rects(name, "room").items():
        points = feet(name, room)
        assert all(area.collidepoint(point) for point in points), room
        assert not any(box.collidepoint(point) for box in furniture for point in points), room
        assert min(math.dist(a, b) for a, b in combinations(points, 2)) >= (14 if name == "town" else 20), (
            room
        )


@every_map
def test_containers_are_titled_and_in_the_room_they_are_named_for(name):
    rooms = rects(name, "room")
    for box in board_of(name).all("container"):
        (room,) = (room for room, area in rooms.items() if area.contains(box.rect))
        assert box.name.startswith(f"{room}_")
        assert box.properties["title"]
        assert min(box.rect[2:]) >= 16, box.name


@every_map
def test_a_door_touches_its_rooms_or_has_a_twin_on_another_map(name):
    rooms = rects(name, "room")
    for door in board_of(name).all("door"):
        a, b = ends(door)
        assert door.name in (f"{a}__{b}", f"{b}__{a}")
        assert rooms[a].inflate(12, 12).collidepoint(door.centre), door.name
        if b in rooms:
            # A door in a back wall is marked at the foot of the wall, straight below the room it leads to.
            assert rooms[b].inflate(12, 12).clipline(door.centre, (door.x, rooms[a].top - 8)), door.name
        else:
            (other,) = (each for each in NAMES if b in rects(each, "room"))
            twin = board_of(other).find("door", door.name)
            assert (ends(twin), twin.properties["leaf"]) == ((b, a), door.properties["leaf"])


@every_map
def test_no_wall_stands_between_a_door_and_the_spots_on_either_side(name):
    board, rooms = board_of(name), rects(name, "room")
    for door in board.all("door"):
        sides = [room for room in ends(door) if room in rooms]
        free = Mask(board.size)
        for room in sides:
            area = rooms[room].inflate(10, 10)
            free.draw(Mask(area.size, fill=True), area.topleft)
        for wall in (Rect(each.rect) for each in board.all("wall")):
            grown = wall.inflate(8, 4)  # by the size of a pair of feet
            free.erase(Mask(grown.size, fill=True), grown.topleft)
        reached = free.connected_component(door.centre)
        assert all(reached.get_at(point) for room in sides for point in feet(name, room)), door.name


def test_every_room_can_be_walked_to_from_the_highway():
    ways = [set(ends(door)) for name in NAMES for door in board_of(name).all("door")]
    reached = {"highway"}
    while more := {room for way in ways if way & reached for room in way} - reached:
        reached |= more
    assert reached == {room for name in NAMES for room in rects(name, "room")}


def test_a_road_leads_to_every_door_in_town():
    town = board_of("town")
    start = town.find("door", "highway__car_park").centre
    roads = {frozenset(leg) for path in town.all("path") for leg in pairwise(path.points)}
    for door in town.all("door"):
        legs = pairwise(Roads(town).route(start, door.centre).points)
        assert {frozenset(leg) for leg in legs} <= roads, door.name


@pytest.mark.parametrize("name", ["town", "bay", "lighthouse"])
def test_the_lighthouse_is_dark_until_it_is_lit(name):
    assert len(board_of(name).all("light", ["lit"])) > len(board_of(name).all("light"))
