"""The dice on screen: throws them, plays the throw back and draws it."""

import math
from collections.abc import Generator, Sequence
from typing import NamedTuple

import pygame

from game.ui.base.cache import SizedCache
from game.ui.base.pixels import tinted
from game.ui.dice.cube import REACH, Matrix, check_die, rotation, symmetry
from game.ui.dice.layout import TrayLayout
from game.ui.dice.physics import RATE, Flight, Point, Pose, simulate
from game.ui.dice.render import die_sprite, shadow_shift, shadow_sprite

MOST_DICE = 12
STEPS_A_FRAME = 120  # of physics, until the throw is worked out; more if a frame is longer than this:
_LONG_FRAME = 0.05
_FLIGHT_EDGE = 94  # moving dice are cast no larger than this, and scaled up
_FLIGHT_EDGE_OF_MANY = 64
_FRAMES = 60  # a second. Several dice each travel on every one, and take turns to be cast on every other.
_FADE_IN = 0.07
_LEAVE_HAND = 0.3  # seconds in which dice travel from the pointer to their own path
_ONE_KNOCK = 0.03  # knocks closer together than this are heard as one
_FAR = 20_000.0


class DiePose(NamedTuple):
    x: float
    y: float
    height: float
    turn: Matrix
    resting: bool


class _Cast(NamedTuple):
    pose: DiePose
    shadow: pygame.Surface
    die: pygame.Surface


class _Order(NamedTuple):
    faces: tuple[int, ...]
    shades: tuple[str, ...]
    seed: int
    flick: Point | None
    origin: Point | None


def _tamed(vector: Point | None) -> Point | None:
    if vector is None:
        return None
    x, y = (min(max(part, -_FAR), _FAR) for part in vector)
    return None if math.isnan(x + y) else (x, y)


class DiceTray:
    """Acts out numbers that are already decided. The same seed, flick and tray give the same throw."""

    def __init__(self) -> None:
        self._area, self._edge = pygame.Rect(0, 0, 900, 500), 100
        self._sprites: SizedCache[pygame.Surface] = SizedCache(MOST_DICE)  # shared with copies of this tray
        self.clear()

    def clear(self) -> None:
        self._order: _Order | None = None
        self._work: Generator[None, None, Flight] | None = None
        self._throw: Flight | None = None
        self._symmetries: list[Matrix] = []
        self._from_hand = (0.0, 0.0)
        self._time = 0.0
        self._heard = 0
        self._lay_out()

    def throw(
        self,
        faces: Sequence[int],
        shades: Sequence[str],
        seed: int,
        flick: Point | None = None,
        origin: Point | None = None,
    ) -> None:
        """`flick` is the pointer's velocity in pixels a second, and `origin` is where it let go."""
        if len(faces) > MOST_DICE:
            raise ValueError(f"The tray holds {MOST_DICE} dice, not {len(faces)}.")
        for face, shade in zip(faces, shades, strict=True):
            check_die(face, shade)
        self.clear()
        if faces:
            self._order = _Order(tuple(faces), tuple(shades), seed, _tamed(flick), _tamed(origin))
            self._launch(self._order)

    def place(self, area: pygame.Rect, edge: int) -> None:
        """Dice come to rest inside `area`, `edge` pixels to a side, or smaller if they would not fit."""
        if (area, edge) == (self._area, self._edge):
            return
        self._area, self._edge = area.copy(), edge
        if self._order and self._time == 0:
            self._launch(self._order)  # nothing has been seen yet, so the throw can suit the new tray
        else:
            self._lay_out()

    def update(self, dt: float) -> list[float]:
        """Moves time on, and returns the strength (0 to 1) of each knock in it."""
        if not self.rolling or not dt > 0:
            return []
        if self._throw is None:
            self._work_out(STEPS_A_FRAME * max(1, min(dt, 10) / _LONG_FRAME))
            if self._throw is None or dt < _LONG_FRAME:  # the first casting has a frame to itself
                return []
        self._time += dt
        knocks: list[float] = []
        last = -math.inf
        for time, strength in self._throw.impacts[self._heard :]:
            if time - last < _ONE_KNOCK:
                knocks[-1] = max(knocks[-1], strength)
            elif time <= self._time:
                knocks.append(strength)
                last = time
            else:
                break
            self._heard += 1
        return knocks

    def skip(self) -> None:
        if self._order:
            self._work_out(math.inf)
            self._time = math.inf

    @property
    def showing(self) -> bool:
        return self._order is not None

    @property
    def rolling(self) -> bool:
        return self.showing and (self._throw is None or self._time < self._throw.duration)

    def rests(self) -> list[pygame.Rect]:
        """The square each die lies in, or will lie in once it stops."""
        self._work_out(math.inf)
        side = 2 * math.ceil(REACH * self._layout.edge)
        centres = (self._layout.to_screen(x, y, 0.5) for x, y in self._rests)
        return [pygame.Rect(round(x) - side // 2, round(y) - side // 2, side, side) for x, y in centres]

    def poses(self) -> list[DiePose]:
        """Each die as it is drawn now, in die edges. Empty until the dice have left the hand."""
        if self._throw is None or self._time == 0:
            return []
        return [self._pose(index, path, self._throw) for index, path in enumerate(self._throw.paths)]

    def draw(self, surface: pygame.Surface) -> None:
        if self._order is None:
            return
        shadows, dice = [], []
        for index, pose in sorted(enumerate(self.poses()), key=lambda die: die[1].height - die[1].y):
            if self._last_turn(index) < 1:
                continue
            cast = self._casts.get(index)
            if not (cast and cast.pose.resting == pose.resting and (cast.pose.turn == pose.turn).all()):
                cast = self._casts[index] = self._cast(pose, self._order.shades[index])
            shadow, die = (_faded(picture, self._time / _FADE_IN) for picture in (cast.shadow, cast.die))
            dx, dy = shadow_shift(pose.height)
            shadows.append(_centred(shadow, self._layout.to_screen(pose.x + dx, pose.y + dy, 0.0)))
            dice.append(_centred(die, self._layout.to_screen(pose.x, pose.y, pose.height)))
        surface.fblits(shadows + dice)

    def _launch(self, order: _Order) -> None:
        self._throw = None
        self._lay_out()
        layout, hand, flick = self._layout, None, None
        if order.origin:
            x, y = layout.to_table(order.origin)
            hand = layout.inside((x, y))
            self._from_hand = (x - hand[0], y - hand[1])
        if order.flick and any(order.flick):
            flick = layout.on_table(order.flick)
        self._work = simulate(len(order.faces), layout.size, order.seed, hand, flick)

    def _work_out(self, steps: float) -> None:
        if self._work is None or self._order is None:
            return
        try:
            while steps > 0:
                next(self._work)
                steps -= 1
        except StopIteration as finished:
            throw: Flight = finished.value
            self._throw, self._work = throw, None
            ends = zip(throw.paths, self._order.faces, strict=True)
            self._symmetries = [symmetry(path[-1][3], face) for path, face in ends]
            self._lay_out()

    def _lay_out(self) -> None:
        self._layout = TrayLayout.fit(self._area, self._edge, len(self._order.faces) if self._order else 1)
        self._rests = self._layout.rests(self._throw) if self._throw else []
        self._casts: dict[int, _Cast] = {}

    def _last_turn(self, index: int) -> int:
        """The latest frame on which this die was due to be cast."""
        frame = round(min(self._time, _FAR) * _FRAMES)
        return frame - (frame + index + 1) % 2 if len(self._rests) > 1 else frame

    def _pose(self, index: int, path: list[Pose], throw: Flight) -> DiePose:
        last = len(path) - 1
        step = round(min(self._time * RATE, last))
        shown = self._last_turn(index) * RATE // _FRAMES if len(throw.paths) > 1 and step < last else step
        height, turn = path[step][2], path[min(max(shown, 0), last)][3]
        now, end = (self._layout.stretched(path[at][:2], throw.size) for at in (step, last))
        in_hand = max(1 - step / RATE / _LEAVE_HAND, 0.0) ** 2
        x, y = (
            now[axis] + (self._rests[index][axis] - end[axis]) * step / last + self._from_hand[axis] * in_hand
            for axis in (0, 1)
        )
        return DiePose(x, y, height, rotation(turn) @ self._symmetries[index], step == last)

    def _cast(self, pose: DiePose, shade: str) -> _Cast:
        edge = self._layout.edge * (1 + 0.07 * (pose.height - 0.5))  # nearer the eye, so larger
        limit = _FLIGHT_EDGE if len(self._rests) <= 2 else _FLIGHT_EDGE_OF_MANY
        cast = edge if pose.resting else min(edge, limit)
        key = pose.turn.tobytes(), cast, shade
        die = self._sprites.get(key, lambda: die_sprite(pose.turn, cast, shade))
        if cast < edge:
            die = pygame.transform.smoothscale_by(die, edge / cast)
        return _Cast(pose, shadow_sprite(pose.turn, pose.height, self._layout.edge), die)


def _faded(picture: pygame.Surface, share: float) -> pygame.Surface:
    """Several times quicker to make and blit than a picture with `set_alpha`."""
    return tinted(picture, (255, 255, 255, round(255 * share))) if share < 1 else picture


def _centred(picture: pygame.Surface, centre: Point) -> tuple[pygame.Surface, pygame.Rect]:
    return picture, picture.get_rect(center=(round(centre[0]), round(centre[1])))
