"""Acting a game's events out: which map is up, who is on it, and its effects and sounds."""

from collections.abc import Collection, Mapping
from pathlib import Path
from typing import Generic, TypeVar

from game.engine.events import Cue, Event
from game.table.table import Table
from game.ui.board.routes import Point
from game.ui.board.stage import Figure, Light, Sight, Stage
from game.ui.board.stages import Stages
from game.ui.effects.player import NAMES, Effects, duration
from game.ui.play.actors import Actor
from game.ui.play.cameras import Cameras
from game.ui.play.waits import Script, Tween, Until
from game.ui.scene.scene import AppServices

V = TypeVar("V")

BLACK, CLEAR = 1.0, 0.0  # the curtain's two ends
CURTAIN_SECONDS = 0.3
CAPTION_SECONDS = 2.5


class Animator(Generic[V]):
    """`view` is what has been shown so far, which runs behind the table while events play.

    As it stands it puts up no map, and plays only the sounds that the story cues.
    """

    def __init__(self, services: AppServices, table: Table[V], stages: Stages) -> None:
        self.services, self.view, self.stages = services, table.view(), stages
        self.stage: Stage | None = None
        self.actors: Mapping[str, Actor] = {}
        self.cameras = Cameras(services.settings)
        self.effects = Effects()
        self.pointer: Point | None = None  # where the game master is pointing
        self.curtain = BLACK
        self.caption = ""
        self.now = self._caption_until = 0.0

    # What a game overrides.

    def jump(self, view: V) -> Script:
        """Show a game as it stands, with no story of how it got there."""
        yield from ()

    def act(self, event: Event, after: V) -> Script:
        """Act an event out, before its line is shown."""
        yield from ()

    def react(self, event: Event) -> Script:
        """What happens once an event's line is on the screen."""
        yield from ()

    def settle(self) -> Script:
        """Get to where the next question is asked."""
        yield from ()

    def show(self, view: V) -> None:
        self.view = view

    def figures(self) -> list[Figure]:
        return [actor.figure(self.services.sprites) for actor in self.actors.values() if actor.opacity]

    def lights(self) -> list[Light]:
        return []

    def sight(self) -> Sight | None:
        return None

    def subject(self) -> Point | None:
        """Where on the stage the next cue's effect is centred."""
        return None

    @property
    def busy(self) -> bool:
        moving = any(actor.moving for actor in self.actors.values())
        moving |= any(viewport.camera.moving for viewport in self.cameras.viewports)
        return moving or self.effects.active or self.pointer is not None

    def update(self, dt: float) -> None:
        self.now += dt
        self.effects.update(dt)
        for actor in self.actors.values():
            actor.update(dt)
        for viewport in self.cameras.viewports:
            viewport.camera.update(dt)
        if self.now > self._caption_until:
            self.caption = ""

    # What its scripts are made of.

    def sound(self, name: str) -> None:
        if caption := self.services.audio.play(name):
            self.announce(caption)

    def announce(self, caption: str) -> None:
        self.caption, self._caption_until = f"[{caption}]", self.now + CAPTION_SECONDS

    def effect(self, name: str, at: Point | None = None) -> float:
        """Start an effect, and return how long it lasts."""
        self.effects.reduced_motion = self.services.settings.values.reduced_motion
        if at and self.cameras.viewports:
            view = self.cameras.viewports[0].camera.view
            self.effects.start(name, ((at[0] - view.x) / view.w, (at[1] - view.y) / view.h))
        else:
            self.effects.start(name)
        return duration(name)

    def cue(self, cue: Cue) -> None:
        if cue.sound:
            self.sound(cue.sound)
        if cue.effect in NAMES:
            self.effect(cue.effect, self.subject())

    def swap(self, path: Path, tags: Collection[str] = ()) -> Script:
        """Change the stage at once, as soon as the new one is built."""
        yield Until(lambda: self.stages.ready(path, tags))
        self.stage = self.stages.get(path, tags)
        self.stage.dawn, self.pointer = 0, None
        for viewport in self.cameras.viewports:
            viewport.camera.canvas = None  # under the desk it would hold on to the last stage's pictures
        self.cameras.frame(self.stage.board.view(tags=tags))

    def fade(self, to: float) -> Script:
        start, change = self.curtain, to - self.curtain
        yield Tween(CURTAIN_SECONDS * abs(change), lambda t: setattr(self, "curtain", start + change * t))
