"""The whole of the game master's own map, on the desk: fog is lifted and tokens are moved here by mouse."""

from functools import partial

import pygame
from pygame import Rect, Surface

from game.engine.battle_maps import OUTSIDE, Area, BattleMap
from game.ui.base.colours import CREAM, EDGE, GOLD, GREY, NIGHT, ROSE
from game.ui.base.intents import Do, Intent, Point
from game.ui.base.look import LABEL, Look
from game.ui.base.pixels import opaque
from game.ui.desk.controller import DeskController
from game.ui.desk.second_clicks import Confirm
from game.ui.play.battle_map import name_tag, open_ground

TOKEN, CLICK = 19, 6  # a token's radius, and how far a click may slip
VEIL = (96, 100, 140)


class Plan:
    def __init__(self, controller: DeskController, look: Look) -> None:
        self.controller, self.look = controller, look
        self._tokens_look = Look(look.screen.size)  # grown, they would hide the map and each other
        self.rect = Rect()
        self._layout: BattleMap | None = None
        self._map = self._picture = Surface((0, 0))
        self._map_of: object = None
        self._waiting = False
        self._pressed: Point | None = None
        self._pointer: Point | None = None
        self._held: int | None = None

    def place(self, layout: BattleMap | None, room: Rect) -> None:
        self._layout, self.rect, self._pressed, self._held = layout, Rect(), None, None
        if layout is None:
            return
        self.rect = Rect((0, 0), layout.size).fit(room).move_to(top=room.top)
        self.rect.size = max(1, self.rect.w), max(1, self.rect.h)
        self._paint(layout)

    def _paint(self, layout: BattleMap) -> None:
        drawn = self.controller.overview(layout.copy)
        if self._map_of != (wanted := (layout.copy, self.rect.size, drawn.done())):
            self._map_of, self._waiting = wanted, not wanted[2]
            whole = opaque((1, 1)) if self._waiting else drawn.result()
            self._map = pygame.transform.smoothscale(whole, self.rect.size)
        self._picture = self._map.copy()
        for part in open_ground(layout, lambda area: area not in layout.shown):
            small = self._box(part).move(-self.rect.x, -self.rect.y)
            self._picture.blit(self._map, small, small)
            self._picture.fill(VEIL, small, pygame.BLEND_RGB_MULT)
        for area in layout.areas:
            corners = [(x - self.rect.x, y - self.rect.y) for x, y in self._corners(area)]
            pygame.draw.lines(self._picture, EDGE, True, corners)

    def _corners(self, area: Area) -> list[Point]:
        if len(area.outline) > 1:
            return [self._at(*corner) for corner in area.outline]
        box = self._box(Rect(area.box))
        return [box.topleft, box.topright, box.bottomright, box.bottomleft]

    def _at(self, x: float, y: float) -> Point:
        assert self._layout
        width, height = self._layout.size
        return round(self.rect.x + x * self.rect.w / width), round(self.rect.y + y * self.rect.h / height)

    def _box(self, part: Rect) -> Rect:
        (left, top), (right, bottom) = self._at(*part.topleft), self._at(*part.bottomright)
        return Rect(left, top, right - left, bottom - top)

    def _on_map(self, at: Point) -> Point:
        assert self._layout
        (x, y), (width, height) = Rect(at, (1, 1)).clamp(self.rect).topleft, self._layout.size
        return (x - self.rect.x) * width // self.rect.w, (y - self.rect.y) * height // self.rect.h

    def _token_at(self, at: Point) -> int | None:
        assert self._layout
        gaps = [pygame.Vector2(self._at(it.x, it.y)).distance_to(at) for it in self._layout.tokens]
        return gaps.index(min(gaps)) if gaps and min(gaps) <= self.look.px(TOKEN) else None

    def take(self, intent: Intent) -> bool:
        """Drag a token to move it. Click an area, or drag over several, to lift the fog or let it fall."""
        at, layout, clicks = intent.at, self._layout, self.controller.second_clicks
        if at and intent.do == Do.PRESS and clicks.is_one(at, self.rect.collidepoint(at)):
            return True
        self._pointer = at if at and layout and (self._pressed or self.rect.collidepoint(at)) else None
        if not (at and layout and self._pointer):
            return False
        if intent.do == Do.PRESS:
            self._pressed, self._held = at, self._token_at(at)
        elif intent.do == Do.RELEASE and (start := self._pressed):
            self._pressed, held, self._held = None, self._held, None
            if held is None:
                self._change_fog(layout, start, at)
            elif pygame.Vector2(at).distance_to(start) > self.look.px(CLICK):
                self.lay(layout.moved(held, *self._on_map(at)), f"Move {layout.tokens[held].name}")
        return True

    def lay(self, layout: BattleMap, ruling: str) -> None:
        self.controller.play_out(self.controller.desk.lay(layout, ruling))

    def _change_fog(self, layout: BattleMap, start: Point, end: Point) -> None:
        first = layout.area_at(*self._on_map(start))
        swept = Rect(self._on_map(start), (1, 1)).union(Rect(self._on_map(end), (1, 1)))
        areas = [it for it in layout.areas if swept.colliderect(it.box)] if layout.gridded else [first]
        covering = first.id in layout.shown
        where = " to ".join(dict.fromkeys((areas[0].title, areas[-1].title)))
        ruling = f"{'Cover' if covering else 'Reveal'} {where}"
        lay = partial(self.lay, layout.fogged([it.id for it in areas], covering), ruling)
        if first.id == OUTSIDE and not covering:  # A click that is meant for a room easily lands on its wall.
            text = "The table will see all of the map that is in no room."
            self.controller.services.push(Confirm, "Reveal what is outside the rooms", text, lay)
        else:
            lay()

    def draw(self, surface: Surface) -> None:
        if (layout := self._layout) is None:
            return
        look, pointer = self.look, self._pointer
        if self._waiting and self.controller.overview(layout.copy).done():
            self._paint(layout)
        surface.blit(self._picture, self.rect)
        for fitting in layout.fittings:
            mark = Rect(0, 0, look.px(12), look.px(12)).move_to(center=self._at(fitting.x, fitting.y))
            pygame.draw.rect(surface, CREAM, mark, look.px(2) if fitting.opened else 0)
        over = self._held if self._pressed else self._token_at(pointer) if pointer else None
        label = ""
        if pointer and over is None:
            area = layout.area_at(*self._on_map(pointer))
            label = area.title
            surface.set_clip(self.rect.inflate(look.px(4), look.px(4)))
            if self._pressed and layout.gridded:
                swept = Rect(area.box).union(layout.area_at(*self._on_map(self._pressed)).box)
                pygame.draw.rect(surface, GOLD, self._box(swept), look.px(3))
            else:
                pygame.draw.lines(surface, GOLD, True, self._corners(area), look.px(3))
            surface.set_clip(None)
        for index, token in enumerate(layout.tokens):
            at = pointer if pointer and index == self._held else self._at(token.x, token.y)
            colour = GREY if token.hidden else GOLD if token.party else ROSE
            pygame.draw.circle(surface, NIGHT, at, look.px(TOKEN + 2))
            pygame.draw.circle(surface, colour, at, look.px(TOKEN))
            letter = self._tokens_look.text(token.name[:2], LABEL, NIGHT)
            surface.blit(letter, letter.get_rect(center=at))
            label = token.name if index == over else label
        if pointer and label:
            tag = name_tag(look, label)
            surface.blit(tag, tag.get_rect(midbottom=(pointer[0], pointer[1] - look.px(24))).clamp(self.rect))
