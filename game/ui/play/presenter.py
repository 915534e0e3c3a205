"""Drawing a game: its map, the labels and cards over it, and what the game master holds up."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import Generic, NamedTuple, TypeVar

import pygame
from pygame import Rect, Surface

from game.engine.offers import Command, Offer, Prompt
from game.engine.props import Exhibit
from game.engine.seats import PLAYERS
from game.table.table import Table
from game.ui.base.look import Look
from game.ui.board.routes import Point
from game.ui.board.stages import Stages
from game.ui.play.animator import Animator
from game.ui.play.battle_map import BattleMapView
from game.ui.play.exhibits import draw_pointer
from game.ui.play.flags import place_banner
from game.ui.play.journal import Journal
from game.ui.play.window_view import WindowView
from game.ui.scene.scene import AppServices, Scene
from game.ui.widgets.form import Pane
from game.ui.widgets.paint import blend

V = TypeVar("V")
Submit = Callable[[Command], None]

POINTER_SECONDS = 6
BEHIND_EXHIBIT = 0.55
BATTLE_MAP_PAN_SECONDS = 0.7


class Tool(NamedTuple):
    """The game's own overlay, such as the clue board."""

    label: str
    key: str
    scene: Callable[[], Scene]


class GamePresenter(Generic[V]):
    """As it stands it shows the story's title where a map would be, and no cards."""

    animator_type: type[Animator[V]] = Animator
    sheets_height = 0
    large_headings_height = 100

    def __init__(self, services: AppServices, table: Table[V], stages: Stages | None = None) -> None:
        self.services, self.table = services, table
        self.animator = self.animator_type(services, table, stages or Stages())
        self.exhibit = Exhibit()
        self.battle_map: BattleMapView | None = None  # the game master's own, which takes the stage's place
        self._pointed_at = 0.0

    # What a game overrides.

    def sheets(self, viewport: WindowView, pane: Pane, prompt: Prompt | None) -> None:
        """Lay out the characters' cards."""

    def headings(self, viewport: WindowView) -> None:
        """Place the labels that come first: the clock, and what else is always in one place."""
        place_banner(viewport, self.table.rules.title)

    def annotate(
        self, surface: Surface, viewport: WindowView, offers: Sequence[Offer], focused: Offer | None
    ) -> None:
        """Mark the stage, and place its labels."""

    def offer_at(self, viewport: WindowView, point: Point, offers: Sequence[Offer]) -> Offer | None:
        """The offer that a click there on the screen means."""
        return None

    def badge(self, look: Look, offer: Offer) -> Surface | None:
        """A small picture for an offer's row."""
        return None

    def tool(self, submit: Submit | None) -> Tool:
        """`submit` plays a command out on this screen. There is none while events are still playing."""
        lines = self.table.timeline.shown(PLAYERS)
        return Tool("Journal", "j", partial(Journal, self.services, self.table.rules.game, lines))

    # What every game shares.

    @property
    def view(self) -> V:
        return self.animator.view

    @property
    def busy(self) -> bool:
        return self.animator.busy or bool(self.battle_map and self.battle_map.busy)

    @property
    def exhibiting(self) -> bool:
        """Whether `draw` shows something else than the story's map, so that its labels must keep off."""
        return self.exhibit != Exhibit() or self.battle_map is not None

    def follow_battle_map(self) -> None:
        layout, shown, animator = self.table.layout, self.battle_map, self.animator
        if layout is (shown.layout if shown else None):
            return
        if layout and shown and layout.copy == shown.layout.copy:
            shown.show(layout)
            animator.cameras.hold(shown.shot, BATTLE_MAP_PAN_SECONDS)
        else:
            shown = BattleMapView(layout, self.services.sprites, animator.stages) if layout else None
            self.battle_map, animator.pointer = shown, None
            animator.cameras.hold(shown.shot if shown else None)

    def framing(self, viewport: WindowView) -> Rect:
        """Where the camera puts its subject. Headings in large text would hide a part of it."""
        look, clear = viewport.look, viewport.clear
        hidden = look.em(self.large_headings_height / 2) if look.large else 0
        return clear.clip(clear.move(0, hidden)) or clear

    def point(self, at: Point) -> None:
        self.animator.pointer, self._pointed_at = at, self.animator.now

    def update(self, dt: float) -> None:
        self.animator.update(dt)
        if self.battle_map and self.battle_map.update(dt):
            self.animator.cameras.hold(self.battle_map.shot)
        if self.animator.now > self._pointed_at + POINTER_SECONDS:
            self.animator.pointer = None

    def draw_annotated(
        self, surface: Surface, viewport: WindowView, offers: Sequence[Offer], focused: Offer | None = None
    ) -> None:
        self.draw(surface, viewport)
        if not self.exhibiting:
            surface.set_clip(viewport.area)
            self.annotate(surface, viewport, offers, focused)
            surface.set_clip(None)

    def draw(self, surface: Surface, viewport: WindowView) -> None:
        animator, battle_map, exhibit = self.animator, self.battle_map, self.exhibit
        if battle_map:
            exhibit = self.table.exhibit
            exhibit = Exhibit(caption=battle_map.fault) if exhibit == Exhibit() else exhibit
        self._draw_stage(surface, viewport, 0 if exhibit == Exhibit() else BEHIND_EXHIBIT)
        clip = surface.get_clip()
        surface.set_clip(viewport.area)
        if exhibit != Exhibit():
            held = viewport.hold_up(self.services.sprites, exhibit, viewport.clear.size)
            blend(surface, held, held.get_rect(center=viewport.clear.center))
        else:
            if battle_map:
                battle_map.name_tokens(viewport)
            if animator.pointer:
                still = self.services.settings.values.reduced_motion
                seconds = 0 if still else animator.now - self._pointed_at
                draw_pointer(surface, viewport.look, viewport.camera.to_screen(animator.pointer), seconds)
        surface.set_clip(clip)

    def _draw_stage(self, surface: Surface, viewport: WindowView, dimmed: float) -> None:
        animator, camera, now = self.animator, viewport.camera, self.animator.now
        if self.battle_map:
            picture = self.battle_map.paint(camera, now)
        elif (stage := animator.stage) and animator.curtain < 1:
            picture = stage.paint(camera, now, animator.figures(), animator.lights(), animator.sight())
            dimmed = max(dimmed, animator.curtain)
        else:
            surface.fill(0, viewport.area)
            return
        animator.effects.remember(picture)
        animator.effects.apply(picture)
        if dimmed:
            picture.fill([round(255 * (1 - dimmed))] * 3, special_flags=pygame.BLEND_RGB_MULT)
        camera.present(picture, surface)
