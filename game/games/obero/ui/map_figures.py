"""Everyone on one map, kept in step with the view."""

import math
from collections.abc import Sequence
from itertools import count

from game.games.obero.rules.view import MonsterView, NightView, TravellerView
from game.games.obero.ui.floor import Floor
from game.games.obero.ui.pieces import Piece
from game.ui.board.routes import Point
from game.ui.play.waits import Script, Tween

PACE = 150  # map pixels a second
LONGEST_WALK = 1.0
STRAGGLE = 0.09  # seconds that each walker arrives after the one in front
LONG_FALLEN = 9.0


class MapFigures:
    def __init__(self, floor: Floor) -> None:
        self.floor = floor
        self.pieces: dict[str, Piece] = {}
        self._holders: dict[str, str] = {}

    def within(self, room: str) -> list[Piece]:
        return [piece for piece in self.pieces.values() if piece.present and piece.room == room]

    def _assign_slot(self, piece: Piece, room: str) -> Point:
        """Give it the first free place in a room."""
        taken = {it.slot for it in self.within(room) if it is not piece and it.monster == piece.monster}
        piece.room, piece.slot = room, next(slot for slot in count() if slot not in taken)
        return self.floor.spot(room, piece.slot, piece.monster)

    def piece_for(self, who: TravellerView | MonsterView, room: str, fade: bool) -> Piece:
        """One who has none yet is brought on in this room."""
        if who.id in self.pieces:
            return self.pieces[who.id]
        sprite, monster = (who.sprite, True) if isinstance(who, MonsterView) else (who.look, False)
        piece = Piece(sprite, (0, 0), name=who.name, monster=monster, scale=self.floor.scale)
        piece.opacity = 0 if fade else 1
        piece.clock = 0.9 * len(self.pieces)
        self.pieces[who.id] = piece
        piece.at = self._assign_slot(piece, room)
        return piece

    def match(self, view: NightView, at_once: bool = False) -> None:
        """Bring on, take off and pose the figures, for whatever no event has shown."""
        travellers = (it for it in view.travellers if "gone" not in it.conditions)
        everyone: list[TravellerView | MonsterView] = [*travellers, *view.monsters]
        here = {it.id: it for it in everyone if it.room in self.floor.rooms}
        for name, piece in self.pieces.items():
            piece.present = name in here
        for who in here.values():
            piece = self.piece_for(who, who.room, fade=not at_once)
            if isinstance(who, MonsterView):
                piece.sprite = who.sprite  # a topic may have been ruled out since it appeared
            if piece.room != who.room:
                piece.at = self._assign_slot(piece, who.room)
        for who in view.travellers:
            if who.id in here:
                self._pose(self.pieces[who.id], who, at_once)
        self.face_opponents()

    def _pose(self, piece: Piece, who: TravellerView, at_once: bool) -> None:
        piece.lamp, piece.carrier = who.light, self.pieces.get(who.carried_by)
        piece.shaking = "panicked" in who.conditions and "fallen" not in who.conditions
        if piece.down != ("fallen" in who.conditions):
            piece.play("idle" if piece.down else "fall")
            piece.clock = LONG_FALLEN if at_once else 0

    def face_opponents(self, focus: tuple[str, Point] | None = None) -> None:
        """Each turns to the nearest of the other side. With none, lights turn to the focus in that room."""
        for piece in self.pieces.values():
            others = (it.at for it in self.within(piece.room) if it.monster != piece.monster and not it.down)
            piece.watching = min(others, key=lambda at: math.dist(at, piece.at), default=None)
            if piece.watching and piece.animation == "idle":
                piece.face(piece.watching)
            elif not piece.watching and focus and focus[0] == piece.room:
                piece.watching = focus[1]

    def grip(self, victim: Piece, by: str) -> None:
        """A monster closes on its victim. Those that hold nobody now go back to their places."""
        self._holders = {held: name for held, name in self._holders.items() if held != victim.name}
        if holder := self.pieces.get(by):
            self._holders[victim.name] = by
            side = math.copysign(12 * holder.scale, holder.at[0] - victim.at[0])
            holder.walk_to((victim.at[0] + side, victim.at[1] - 2), 2 * PACE, "w" if side > 0 else "e")
            victim.flinch()
        for name, piece in self.pieces.items():
            home = self.floor.spot(piece.room, piece.slot, monster=True)
            if piece.monster and name not in self._holders.values() and piece.at != home and not piece.down:
                piece.walk_to(home, PACE, piece.facing)

    def set_off(self, walkers: Sequence[TravellerView]) -> list[Piece]:
        """The figures of those who are on this map, with the fallen picked up."""
        for who in walkers:
            if who.carried_by and who.id in self.pieces:
                self.pieces[who.id].carrier = self.pieces.get(who.carried_by)
        return [self.pieces[who.id] for who in walkers if who.id in self.pieces]

    def walk(self, pieces: Sequence[Piece], through: Point | None, room: str = "") -> Script:
        """To their places in `room`, by way of a door; with no room, only as far as the door."""
        longest = 0.0
        for order, piece in enumerate(pieces):
            piece.arrive()
            stops = through, self._assign_slot(piece, room) if room else None
            route = self.floor.route(piece.at, *(stop for stop in stops if stop))
            seconds = min(LONGEST_WALK, route.length / (PACE * piece.scale)) + STRAGGLE * (order + 1)
            piece.walk(route, seconds, "s")
            longest = max(longest, seconds)
        yield Tween(longest)
        for piece in pieces:
            piece.arrive()
