"""Moose Jaw acted out: the front room, the town, and the nine places."""

import math
from collections.abc import Iterable
from dataclasses import dataclass
from functools import partial
from pathlib import Path

from msgspec import structs
from pygame import Rect

from game.content.paths import MAPS
from game.engine.events import Cue, Event
from game.games.moosejaw.rules import events, sheet
from game.games.moosejaw.rules.sheet import PlaceId
from game.games.moosejaw.rules.view import MooseJawView
from game.table.table import Table
from game.ui.base.background import start_now
from game.ui.base.sprites import Sprites
from game.ui.board.routes import Point, Roads, Route
from game.ui.board.stage import Figure, Light
from game.ui.board.stages import Stages
from game.ui.effects.player import GLITCHES
from game.ui.play.actors import Actor
from game.ui.play.animator import BLACK, CLEAR, Animator
from game.ui.play.waits import Hold, Script, Tween
from game.ui.scene.scene import AppServices

TOWN, HOME = "town", "home"
HOUSE: PlaceId = "time_machine"
DRIVING, WALKING = 260, 85  # map pixels a second
CAST_SPOTS = 4
BEDS = {
    **dict.fromkeys((TOWN, "wreck", "wheat_pool"), "wind"),
    **dict.fromkeys(("curling_club", "rink"), "ice"),
    **dict.fromkeys(("bar", "charlies_place", "crowded", "drinking"), "crowd"),
    **dict.fromkeys((HOME, "clubhouse"), "room"),
    "hospital": "ward",
    "time_machine": "machine",
}
HEADINGS = 16
HEADLIGHTS = (255, 238, 196)
BONNET = 18


@dataclass
class Car:
    """The men's car on the town map."""

    at: Point = (0, 0)
    heading: float = 0

    def drive(self, route: Route, share: float) -> None:
        distance = route.length * share * share * (3 - 2 * share)
        self.at = route.position(distance)
        if route.length:
            self.heading = route.heading(distance, turning=14)

    def figure(self, sprites: Sprites) -> Figure:
        pose = sprites.still("car", "turn", round(self.heading / 360 * HEADINGS))
        return Figure(pose.image, *self.at, pose.foot, pose.glow, shadow=False)

    def light(self) -> Light:
        angle = math.radians(self.heading)
        x, y = self.at[0] + BONNET * math.cos(angle), self.at[1] + BONNET * math.sin(angle)
        return Light(x, y, HEADLIGHTS, 100, 1.1, self.heading, 46)


def map_of(setting: str) -> Path:
    return MAPS / "moosejaw" / f"{setting}.tmx"


class MooseJawAnimator(Animator[MooseJawView]):
    actors: dict[str, Actor]

    def __init__(self, services: AppServices, table: Table[MooseJawView], stages: Stages) -> None:
        super().__init__(services, table, stages)
        self.setting = ""
        self.minutes = self.view.clock
        self._parked: PlaceId = HOUSE
        self._car = Car()
        self.ringing = False
        self.machine_gone = False
        self._read: set[str] = set()
        self._read_ahead([*(man.look for man in self.view.men), "car", "small_1", "small_2", "small_3"])

    def _read_ahead(self, sprite_ids: Iterable[str]) -> None:
        if new := [it for it in sprite_ids if it not in self._read]:
            self._read.update(new)
            start_now(self.services.sprites.read_ahead, new)

    # Changing the set.

    def _map(self, setting: str) -> Path:
        return map_of(next((it.stage for it in self.view.places.values() if it.id == setting), setting))

    def _tags(self, setting: str, mood: str = "") -> tuple[str, ...]:
        if setting == TOWN:
            return () if self.machine_gone else ("machine",)
        return (mood,) if mood and mood not in self.view.undrawn_moods else ()

    def spot(self, name: str) -> tuple[Point, str]:
        """Where a figure stands, and which way it faces. A map without that spot has it in the middle."""
        assert self.stage
        marker = self.stage.board.find("spot", name, self.stage.tags)
        if marker is None:
            return Rect(self.cameras.shot).center, "s"
        return (marker.x, marker.y), str(marker.properties.get("facing", "s"))

    def _set(self, setting: str, mood: str = "") -> Script:
        yield from self.swap(self._map(setting), self._tags(setting, mood))
        self.setting, self.actors = setting, {}
        self.services.audio.bed(BEDS.get(mood) or BEDS[setting])
        self.services.audio.music(f"dance_{self.view.night}" if setting == TOWN else None)
        self.stages.prefetch(map_of(TOWN), self._tags(TOWN))
        if setting == TOWN:
            self._car.at = self.spot(self._parked)[0]
            return
        for man in self.view.men:
            at, facing = self.spot(f"man_{man.number}")
            self.actors[str(man.number)] = Actor(man.look, at, facing, man.man.name, clock=man.number * 0.9)

    def _cut_to(self, setting: str, mood: str = "") -> Script:
        self.stages.prefetch(self._map(setting), self._tags(setting, mood))
        yield from self.fade(BLACK)
        yield from self._set(setting, mood)

    def _to_town(self) -> Script:
        if self.setting != TOWN:
            yield Hold()
            yield from self._cut_to(TOWN)
            yield from self.fade(CLEAR)

    def _people(self, names: dict[str, str], at_once: bool = False) -> None:
        for who, actor in self.actors.items():
            actor.present = who.isdigit() or who in names
        for who in (who for who in names if who not in self.actors):
            taken = [actor.at for actor in self.actors.values() if actor.present]
            spots = [self.spot(f"cast_{number}") for number in range(1, CAST_SPOTS + 1)]
            at, facing = next((spot for spot in spots if spot[0] not in taken), self.spot("entrance"))
            self.actors[who] = Actor(who, at, facing, names[who], 1 if at_once else 0, clock=len(taken) * 0.7)

    def show(self, view: MooseJawView) -> None:
        super().show(view)
        self.minutes = view.clock

    def jump(self, view: MooseJawView) -> Script:
        self.effects.stop()
        self.ringing, self.machine_gone = False, view.morning
        tonight = (place.id for place in view.places.values() if place.visited_tonight)
        self._parked = view.here or next(tonight, HOUSE)
        mood = view.places[view.here].mood if view.here else ""
        setting = view.here or TOWN
        up = self.stage and self.setting == setting and self.stage.tags == set(self._tags(setting, mood))
        yield from self._set(setting, mood) if up else self._cut_to(setting, mood)
        assert self.stage
        self.stage.dawn = 1 if view.morning else 0
        self._people({person.id: person.name for person in view.cast}, at_once=True)
        yield from self.fade(CLEAR)

    def settle(self) -> Script:
        if self.view.here is None:
            yield from self._to_town()

    # Acting events out.

    def act(self, event: Event, after: MooseJawView) -> Script:
        self._read_ahead(person.id for person in after.cast)
        if after.cast and self.setting == after.here and not isinstance(event, events.Cast):
            self._people({person.id: person.name for person in after.cast})
        match event:
            case events.Wake():
                yield from self._wake(after)
            case Cue(sound="pickup") if self.ringing:
                yield Hold("Answer the phone")
                self.ringing = False
            case events.Go():
                yield from self._go(event, after)
            case events.Mood() if self.setting == event.location:
                actors = self.actors
                yield from self._cut_to(event.location, event.mood)
                self.actors = actors
                yield from self.fade(CLEAR)
            case events.Cast() if self.setting != TOWN:
                self._people(event.people)
            case events.CrisisRolled():
                self.show(after)
                self.sound(event.outcome)
            case events.ClueFound():
                self.show(structs.replace(self.view, clues=after.clues))
                self.sound("clue")
            case events.Dawn():
                yield from self._dawn(after)
            case events.MachineGone():
                yield from self._last_glitch()

    def react(self, event: Event) -> Script:
        if isinstance(event, events.Glitch):
            yield from self._glitch(event.die)

    def _wake(self, after: MooseJawView) -> Script:
        self.stages.prefetch(map_of(HOME))
        if self.stage:
            yield Hold("Let it take you back")
            self.sound("rewind")
            half = self.effect("rewind") / 2
            yield Tween(half, partial(self._turn_clock, self.minutes, sheet.WAKING))
        self.show(after)
        self._parked = HOUSE
        yield from self._set(HOME)
        if self.curtain:
            self.sound("static")
            self.effect("static")
            yield from self.fade(CLEAR)
        yield Tween(1.5)
        self.ringing = True
        self.sound("phone")

    def _turn_clock(self, start: int, end: int, share: float) -> None:
        self.minutes = round(start + (end - start) * share)

    def _go(self, go: events.Go, after: MooseJawView) -> Script:
        mood = after.places[go.location].mood
        self.stages.prefetch(self._map(go.location), self._tags(go.location, mood))
        yield from self._to_town()
        assert self.stage
        stop, door = self.spot(go.location)[0], self.spot(f"{go.location}_door")[0]
        if go.thrown:
            yield Hold()
        elif stop != self._car.at:
            route = Roads(self.stage.board).route(self._car.at, stop)
            self.sound("car")
            yield Tween(0.5 + route.length / DRIVING / 1.5, partial(self._car.drive, route))
        self._car.at, self._parked = stop, go.location
        for number in (1, 2, 3):
            side = number - 2
            man = self.actors[str(number)] = Actor(f"small_{number}", (stop[0] + 9 * side, stop[1] - 6))
            man.walk_to((door[0] + 8 * side, door[1]), max(20, math.dist(stop, door)), "n")
        yield Tween(1.0)
        yield from self._cut_to(go.location, mood)
        self.show(structs.replace(self.view, here=go.location, clock=after.clock))
        for man in self.actors.values():
            goal, man.at = man.at, self.spot("entrance")[0]
            man.walk_to(goal, WALKING, man.facing)
        yield from self.fade(CLEAR)

    def _glitch(self, die: int) -> Script:
        self.sound(f"glitch_{die}")
        cast = [actor.at for who, actor in self.actors.items() if not who.isdigit() and actor.present]
        free = f"cast_{min(len(cast) + 1, CAST_SPOTS)}"
        spot = cast[-1] if cast and die == sheet.GONE else self.spot(free)[0]
        seconds = self.effect(GLITCHES[die - 1], (spot[0], spot[1] - 20) if die <= sheet.RETURNED else None)
        if die == sheet.SKIP:
            yield Tween(seconds / 2, partial(self._turn_clock, self.minutes, self.minutes + 60))
        else:
            yield Tween(seconds / 2)
        if die == sheet.ELSEWHERE:
            yield from self._set(TOWN)

    def _dawn(self, after: MooseJawView) -> Script:
        yield from self._to_town()
        stage, start = self.stage, self.minutes
        assert stage
        self.sound("dawn")

        def rise(share: float) -> None:
            stage.dawn = share
            self._turn_clock(start, sheet.SUNRISE, share)

        yield Tween(2.2, rise)

    def _last_glitch(self) -> Script:
        assert self.stage
        roof = self.stage.board.find("place", HOUSE)
        self.machine_gone = True
        self.stages.prefetch(map_of(TOWN), self._tags(TOWN))
        self.stages.drop(self.stage)
        self.sound("glitch_1")
        yield Tween(self.effect("gone", (roof.centre[0], roof.y + 16) if roof else None) / 2)
        yield from self._set(TOWN)
        self.stage.dawn = 1

    # What is on the stage.

    def figures(self) -> list[Figure]:
        return super().figures() + ([self._car.figure(self.services.sprites)] if self.setting == TOWN else [])

    def lights(self) -> list[Light]:
        return [self._car.light()] if self.setting == TOWN else []
