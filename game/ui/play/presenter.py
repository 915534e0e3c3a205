"""A game's picture: the stage, who is on it, and how events are acted out there."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Collection, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Generic, TypeVar

import pygame
from pygame import Rect, Surface

from game.engine.battle_maps import BattleMap
from game.engine.events import Cue, Event
from game.engine.offers import Command, Offer, Prompt
from game.engine.props import Exhibit
from game.table.table import Table
from game.ui.base.look import CREAM, ROSE, Look
from game.ui.board.routes import Point
from game.ui.board.stage import Figure, Light, Sight, Stage
from game.ui.board.stages import Stages
from game.ui.effects.player import NAMES, Effects, duration
from game.ui.play.actors import Actor
from game.ui.play.exhibits import draw_pointer
from game.ui.play.laid import BattleMapView, name_tag
from game.ui.play.waits import Script, Tween, Until
from game.ui.play.window_view import WindowView
from game.ui.scene.scene import AppServices, Scene
from game.ui.widgets.form import Pane
from game.ui.widgets.paint import blend

V = TypeVar("V")

CURTAIN_SECONDS = 0.3
# As a share of the shot's width. A longer pan sweeps lamps over the dark, which the flash limiter would
# hold back in jerks, so it is a cut.
LONGEST_PAN = 0.12
CAPTION_SECONDS = 2.5
POINTER_SECONDS = 6
BEHIND_EXHIBIT = 0.55
LAID_PAN_SECONDS = 0.7
NAMED_TOKENS = 24


@dataclass(frozen=True)
class Tool:
    """The game's own overlay, such as the clue board."""

    label: str
    key: str
    scene: Callable[[], Scene]


class GamePresenter(ABC, Generic[V]):
    """`view` is what has been shown so far, which runs behind the table while events play."""

    sheets_height = 164
    large_headings_height = 100

    def __init__(self, services: AppServices, view: V) -> None:
        self.services, self.view = services, view
        self.stages = Stages()
        self.stage: Stage | None = None
        self.effects = Effects()
        self.actors: dict[str, Actor] = {}
        self.viewports: list[WindowView] = []
        self.now = 0.0
        self.curtain = 1.0
        self.caption = ""
        self.exhibit = Exhibit()
        self.laid: BattleMapView | None = None  # the game master's own map, which takes the stage's place
        self._over_laid = Exhibit()
        self.pointer: Point | None = None
        self._caption_until = self._pointed_at = 0.0
        self._shot: tuple[float, float, float, float] = (0, 0, 1, 1)

    @abstractmethod
    def jump(self, view: V, prompt: Prompt) -> Script:
        """Show a game as it stands, with no story of how it got there."""

    @abstractmethod
    def act(self, event: Event, after: V) -> Script:
        """Act an event out, before its line is shown."""

    @abstractmethod
    def settle(self, prompt: Prompt) -> Script:
        """Get to where this prompt is asked."""

    @abstractmethod
    def sheets(self, viewport: WindowView, pane: Pane, prompt: Prompt | None) -> None:
        """Lay out the clock and the characters' cards."""

    @abstractmethod
    def headings(self, viewport: WindowView) -> None:
        """Give the lens the labels that come first: the clock, and what else is always in one place."""

    @abstractmethod
    def annotate(
        self, surface: Surface, viewport: WindowView, offers: Sequence[Offer], focused: Offer | None
    ) -> None:
        """Mark the stage, and give the lens its labels."""

    @abstractmethod
    def offer_at(self, viewport: WindowView, point: Point, offers: Sequence[Offer]) -> Offer | None:
        """The offer that a click there on the screen means."""

    @abstractmethod
    def tool(self, table: Table[V], submit: Callable[[Command], None] | None) -> Tool:
        """`submit` plays a command out on this screen. There is none while events are still playing."""

    @abstractmethod
    def ending(self, table: Table[V]) -> Scene: ...

    def react(self, event: Event) -> Script:
        """What happens once an event's line is on the screen."""
        yield from ()

    def badge(self, look: Look, offer: Offer) -> Surface | None:
        """A small picture for an offer's row."""
        return None

    def show(self, view: V) -> None:
        self.view = view

    def lights(self) -> list[Light]:
        return []

    def sight(self) -> Sight | None:
        return None

    def figures(self) -> list[Figure]:
        return [actor.figure(self.services.sprites) for actor in self.actors.values() if actor.opacity]

    @property
    def busy(self) -> bool:
        moving = any(actor.moving for actor in self.actors.values())
        moving |= any(viewport.camera.moving for viewport in self.viewports)
        moving |= bool(self.laid and self.laid.busy)
        return moving or self.effects.active or self.pointer is not None

    @property
    def exhibiting(self) -> bool:
        """Whether `draw` shows something else than the story's map, so that its labels must keep off."""
        return self.exhibit != Exhibit() or self.laid is not None

    def lay(self, layout: BattleMap | None, exhibit: Exhibit) -> None:
        """Follow the game master's own map, and what they hold up over it."""
        self._over_laid = exhibit
        if layout is (self.laid.layout if self.laid else None):
            return
        if layout and self.laid and layout.copy == self.laid.layout.copy:
            self.laid.show(layout)
            self._aim(LAID_PAN_SECONDS)
        else:
            self.laid = BattleMapView(layout, self.services.sprites, self.stages) if layout else None
            self.pointer = None
            self._aim(0)

    def framing(self, viewport: WindowView) -> Rect:
        """Where the camera puts its subject. Headings in large text would hide a part of it."""
        under = viewport.clear.move(0, viewport.look.em(self.large_headings_height / 2) * viewport.look.large)
        return viewport.clear.clip(under) or viewport.clear

    def point(self, at: Point) -> None:
        self.pointer, self._pointed_at = at, self.now

    def attach(self, viewport: WindowView, instead_of: WindowView | None = None) -> None:
        self.viewports = (
            [viewport if each is instead_of else each for each in self.viewports]
            if instead_of
            else [*self.viewports, viewport]
        )
        viewport.camera.frame(self.laid.shot if self.laid else self._shot, instant=True)

    def frame(self, shot: tuple[float, float, float, float], seconds: float = 0) -> None:
        travel = max(abs(new - old) for new, old in zip(shot, self._shot, strict=True))
        self._shot = shot
        if not self.laid:
            self._aim(seconds if travel <= LONGEST_PAN * shot[2] else 0)

    def _aim(self, seconds: float) -> None:
        shot = self.laid.shot if self.laid else self._shot
        cut = not seconds or self.services.settings.values.reduced_motion
        for viewport in self.viewports:
            viewport.camera.frame(shot, instant=cut, seconds=seconds)

    def spot(self, name: str) -> tuple[Point, str]:
        """Where a figure stands, and which way it faces. A map without that spot has it in the middle."""
        assert self.stage
        marker = self.stage.board.find("spot", name, self.stage.tags)
        if marker is None:
            return Rect(self._shot).center, "s"
        return (marker.x, marker.y), str(marker.properties.get("facing", "s"))

    def sound(self, name: str) -> None:
        if caption := self.services.audio.play(name):
            self.announce(caption)

    def announce(self, caption: str) -> None:
        self.caption, self._caption_until = caption, self.now + CAPTION_SECONDS

    def effect(self, name: str, at: Point | None = None) -> float:
        """Start an effect, and return how long it lasts."""
        self.effects.reduced_motion = self.services.settings.values.reduced_motion
        if at and self.viewports:
            view = self.viewports[0].camera.view
            self.effects.start(name, ((at[0] - view.x) / view.w, (at[1] - view.y) / view.h))
        else:
            self.effects.start(name)
        return duration(name)

    def cue(self, cue: Cue) -> None:
        if cue.sound:
            self.sound(cue.sound)
        if cue.effect in NAMES:
            self.effect(cue.effect, self.subject())

    def subject(self) -> Point | None:
        """Where on the stage the next cue's effect is centred."""
        return None

    def swap(self, path: Path, tags: Collection[str] = ()) -> Script:
        """Change the stage at once, as soon as the new one is built."""
        yield Until(lambda: self.stages.ready(path, tags))
        self.stage = self.stages.get(path, tags)
        self.stage.dawn, self.pointer = 0, None
        for viewport in self.viewports:
            viewport.camera.canvas = None  # under the desk it would hold on to the last stage's pictures
        self.frame(self.stage.board.view(tags=tags))

    def darken(self) -> Script:
        start = self.curtain
        yield Tween(
            CURTAIN_SECONDS * (1 - start), lambda t: setattr(self, "curtain", start + (1 - start) * t)
        )

    def brighten(self) -> Script:
        start = self.curtain
        yield Tween(CURTAIN_SECONDS * start, lambda t: setattr(self, "curtain", start * (1 - t)))

    def update(self, dt: float) -> None:
        self.now += dt
        self.effects.update(dt)
        for actor in self.actors.values():
            actor.update(dt)
        if self.laid and self.laid.update(dt):
            self._aim(0)
        for viewport in self.viewports:
            viewport.camera.update(dt)
        if self.now > self._caption_until:
            self.caption = ""
        if self.now > self._pointed_at + POINTER_SECONDS:
            self.pointer = None

    def draw(self, surface: Surface, viewport: WindowView) -> None:
        exhibit = self._over_laid if self.laid else self.exhibit
        if self.laid and self.laid.fault and exhibit == Exhibit():
            exhibit = Exhibit(caption=self.laid.fault)
        self._draw_stage(surface, viewport, BEHIND_EXHIBIT * (exhibit != Exhibit()))
        clip = surface.get_clip()
        surface.set_clip(viewport.area)
        if exhibit != Exhibit():
            held = viewport.hold_up(self.services.sprites, exhibit, viewport.clear.size)
            blend(surface, held, held.get_rect(center=viewport.clear.center))
        else:
            self._name_tokens(viewport)
            if self.pointer:
                seconds = 0 if self.services.settings.values.reduced_motion else self.now - self._pointed_at
                draw_pointer(surface, viewport.look, viewport.camera.to_screen(self.pointer), seconds)
        surface.set_clip(clip)

    def _name_tokens(self, viewport: WindowView) -> None:
        if laid := self.laid:
            for token, actor in laid.actors[:NAMED_TOKENS]:
                tag = viewport.keep(name_tag, token.name, CREAM if token.party else ROSE)
                viewport.tag(tag, actor.at, laid.height_of(token))

    def _draw_stage(self, surface: Surface, viewport: WindowView, dimmed: float) -> None:
        if self.laid:
            picture = self.laid.paint(viewport.camera, self.now)
        elif self.stage and self.curtain < 1:
            picture = self.stage.paint(viewport.camera, self.now, self.figures(), self.lights(), self.sight())
            dimmed = max(dimmed, self.curtain)
        else:
            surface.fill(0, viewport.area)
            return
        self.effects.remember(picture)
        self.effects.apply(picture)
        if dimmed:
            picture.fill([round(255 * (1 - dimmed))] * 3, special_flags=pygame.BLEND_RGB_MULT)
        viewport.camera.present(picture, surface)
