"""Where things are on one map. Whatever a map leaves unmarked is worked out from its rooms."""

import math

from pygame import Rect

from game.content.board import Board, Marker
from game.ui.board.routes import Point, Roads, Route

# The least that the camera takes in, in map pixels.
CLOSEST = (336, 222)
HEADROOM = 26  # kept above a map for the clock and the goal
# Across and down a room, for maps with no spots: the travellers' places, then the monsters'.
_PLACES = {
    "": ((0.38, 0.72), (0.26, 0.82), (0.16, 0.68), (0.42, 0.9)),
    "m": ((0.68, 0.76), (0.82, 0.88), (0.84, 0.64)),
}
_BED_WORDS = {"woods": ("wood", "forest"), "sea": ("harbour", "bay", "wharf", "dock", "shore", "beach")}


class Floor:
    """A map with the property `overview` is a model town, where figures are small."""

    def __init__(self, board: Board) -> None:
        self.board = board
        self.view = Rect(board.view())
        self.rooms = {room.name: room for room in board.all("room")}
        self.doors = {door.name: door for door in board.all("door")}
        self.containers = {box.name: Rect(box.rect) for box in board.all("container")}
        self._spots = {spot.name: spot for spot in board.all("spot")}
        self._roads = Roads(board)
        self.small = board.properties.get("overview") is True
        self.scale = 0.5 if self.small else 1.0

    def unvisited_sight(self) -> dict[str, str]:
        """A town's streets can be made out from a distance, as a house's rooms cannot."""
        return dict.fromkeys(self.rooms if self.small else (), "dark")

    def area(self, room: str) -> Rect:
        return Rect(self.rooms[room].rect) if room in self.rooms else self.view

    def bed(self, room: str) -> str:
        """The sound of a room: its own `bed`, the map's, or one that suits its name."""
        own = self.rooms[room].properties if room in self.rooms else {}
        suited = (bed for bed, words in _BED_WORDS.items() if set(words) & _words(room))
        plain = "wind" if own.get("outdoor") is True else "room"
        return str(own.get("bed") or self.board.properties.get("bed") or next(suited, plain))

    def spot(self, room: str, slot: int, monster: bool = False) -> Point:
        prefix = "m" if monster else ""
        lap, place = divmod(slot, len(_PLACES[prefix]))
        if marker := self._spots.get(f"{room}_{prefix}{place + 1}"):
            x, y = marker.x, marker.y
        else:
            area, (across, down) = self.area(room), _PLACES[prefix][place]
            x, y = area.x + area.w * across, area.y + area.h * down
        at = x - 14 * lap * self.scale, y - 6 * lap * self.scale
        return self.rooms[room].nearest_inside(at) if room in self.rooms and not marker else at

    def door_to(self, room: str, origin: str = "") -> Marker | None:
        """A door of this map into `room`: from `origin`, if one is given."""
        ends = ((door, {door.properties.get(end) for end in "ab"}) for door in self.doors.values())
        return next((door for door, both in ends if room in both and (not origin or origin in both)), None)

    def doorway(self, door: Marker, seen_from: str) -> Rect:
        """A door in the near wall is marked on this side of it, where the camera is."""
        width, height = 34 * self.scale, 56 * self.scale
        way = Rect(door.x - width / 2, door.y - height * 0.85, width, height)
        beside = seen_from in (door.properties.get("a"), door.properties.get("b")) and not self.small
        if beside and door.y >= self.area(seen_from).bottom - 4:
            way.height //= 2
        return way.clamp(self.area(seen_from).inflate(width + 12, 8)) if beside else way

    def route(self, *stops: Point) -> Route:
        """Along the roads between stops that are far apart, and straight between near ones."""
        points = [stops[0]]
        for stop in stops[1:]:
            by_road = self._roads.route(points[-1], stop)
            detour = by_road.length > 1.8 * math.dist(points[-1], stop)
            points += [stop] if detour else by_road.points[1:]
        return Route(tuple(points))

    def shot(self, room: str) -> Rect:
        """A room and the edges of its neighbours."""
        area = self.area(room).inflate(88, HEADROOM + 16).move(0, -HEADROOM // 2)
        shot = area.union(Rect((0, 0), CLOSEST).move_to(center=area.center))
        bounds = self.view if self.small else self.view.union(self.view.move(0, -HEADROOM))
        return shot.clamp(bounds).clip(bounds)

    def close_up(self, feet: list[Point]) -> Rect:
        """These figures, above the middle of the picture, as the dice land below it."""
        group = Rect(feet[0], (1, 1)).unionall([Rect(each, (1, 1)) for each in feet])
        width = max(CLOSEST[0], group.w + 110)
        height = max(CLOSEST[1], round((group.h + 96 * self.scale) / 0.66))
        return Rect(group.centerx - width // 2, group.bottom - height * 0.64, width, height)


def _words(room: str) -> set[str]:
    return {word.removesuffix("s") for word in room.split("_")}
