"""A game master's own map as it is drawn: lit, with its tokens, and fog over all that is not yet shown."""

from collections.abc import Callable, Iterator
from functools import cache, lru_cache

import pygame
from pygame import Rect, Surface

from game.engine.battle_maps import Area, BattleMap, Token
from game.engine.errors import UserError
from game.storage.copies import kept_map
from game.ui.base.colours import CREAM, GLASS, ROSE, Colour
from game.ui.base.look import SMALL, Look
from game.ui.base.pixels import clouds, from_rgb, opaque
from game.ui.base.sprites import Sprites
from game.ui.base.strokes import tile_parts
from game.ui.board.camera import Camera
from game.ui.board.rooms import SEEN, shared_out, without_all
from game.ui.board.stage import Figure, Light, Stage
from game.ui.board.stages import Stages
from game.ui.play.actors import Actor
from game.ui.play.window_view import WindowView
from game.ui.widgets.paint import card

WALK_SECONDS = 0.5
NAMED_TOKENS = 24
TRUE_TILE, TRUE_PICTURE = 32, 640  # figures are enlarged on bigger tiles, and on a longer picture
LARGEST_SCALE = 4
# What the camera takes in. Frames cost more as it widens, so on a vast map it follows the latest change.
CLOSEST, WIDEST = (400, 260), (1440, 1040)
FOLLOWED = (1400, 980)  # pixel for pixel at 1080p, which is sharper and quicker than a little less
EVERYWHERE = Rect(-(2**20), -(2**20), 2**21, 2**21)
LANTERN: Colour = (255, 226, 180)


@cache
def mist() -> Surface:
    return from_rgb(clouds((384, 256), 3)[:, :, None] ** 1.7 * (26, 29, 42) + (8, 9, 15))


class BattleMapView:
    """It is given only what the players may see."""

    def __init__(self, layout: BattleMap, sprites: Sprites, stages: Stages) -> None:
        self._sprites, self._stages = sprites, stages
        self._enlarged = lru_cache(256)(pygame.transform.scale_by)
        self.stage: Stage | None = None
        self._lost = False
        self.scale = 1
        self.actors: list[tuple[Token, Actor]] = []
        self.layout = layout
        self._latest = next(((it.x, it.y) for it in layout.tokens), (0, 0))
        self.show(layout)

    def show(self, layout: BattleMap) -> None:
        lifted = layout.shown - self.layout.shown
        arrived = (it for it in layout.tokens if it.party and it not in self.layout.tokens)
        changes = [Rect(it.x, it.y, 1, 1) for it in arrived]
        changes = changes or [Rect(area.box) for area in layout.areas if area.id in lifted and area.id]
        if changes:
            self._latest = changes[0].unionall(changes).center
        self.layout, self.open = layout, list(open_ground(layout))
        self._fogged = without_all(EVERYWHERE, self.open)
        earlier = dict(self.actors)
        moved = [pair for pair in self.actors if pair[0] not in layout.tokens]
        self.actors = []
        for token in layout.tokens:
            actor = earlier.pop(token, None)
            # Only the party walks, as anyone else's route could give away where they had been.
            was = next((it for it in moved if token.party and it[0].name == token.name and it[0].party), None)
            if was and not actor:
                actor = was[1]
                actor.walk_to((token.x, token.y), max(layout.size) / 2 / WALK_SECONDS, "s")
            actor = actor or Actor(token.sprite, (token.x, token.y), clock=0.7 * len(self.actors))
            self.actors.append((token, actor))

    @property
    def fault(self) -> str:
        """Why the table can see nothing of the map, if it cannot."""
        if self._lost:
            return "This map’s copy is gone from the data folder."
        return "" if self.layout.shown else "The map is under fog, until the game master lifts it."

    @property
    def busy(self) -> bool:
        return not (self.stage or self._lost) or any(actor.moving for _, actor in self.actors)

    @property
    def shot(self) -> Rect:
        """All that has been uncovered, and everyone in sight."""
        whole, room = Rect((0, 0), self.layout.size), 56 * self.scale
        parts = [*self.open, *(Rect(it.x - room, it.y - room, 2 * room, room) for it in self.layout.tokens)]
        seen = parts[0].unionall(parts) if self.open else whole
        least = Rect(0, 0, CLOSEST[0] * self.scale, CLOSEST[1] * self.scale).move_to(center=seen.center)
        most = WIDEST if seen.w <= WIDEST[0] and seen.h <= WIDEST[1] else FOLLOWED
        seen = seen.union(least.clamp(whole).clip(whole)).inflate(seen.w // 8, seen.h // 8)
        return Rect((0, 0), most).move_to(center=self._latest).clamp(seen).clip(seen)

    def update(self, dt: float) -> bool:
        """Whether the map has just become ready."""
        for _, actor in self.actors:
            actor.update(dt)
        path = kept_map(self.layout.copy)
        if self.stage or self._lost or not self._stages.ready(path):
            return False
        try:
            self.stage = self._stages.get(path)
        except UserError:
            self._lost = True
            return False
        board = self.stage.board
        tile = max((layer.grid.step[1] for layer in board.layers if layer.grid), default=0)
        scale = tile / TRUE_TILE if tile else min(max(board.size), WIDEST[0]) / TRUE_PICTURE
        self.scale = min(max(1, round(scale)), LARGEST_SCALE)
        return True

    def paint(self, camera: Camera, now: float) -> Surface:
        view, layout = camera.view, self.layout
        figures = sorted((self._figure(actor) for _, actor in self.actors), key=lambda it: it.y)
        clear = [it for it in figures if it.rect.collidelist(self._fogged) < 0]
        if self.stage and self.open:
            lanterns = [
                Light(actor.at[0], actor.at[1] - 8, LANTERN, 70 * self.scale, 0.3)
                for token, actor in self.actors
                if token.party and self.stage.board.all("light")
            ]
            sight = dict.fromkeys(layout.shown, SEEN) if not layout.gridded else None
            # Its corners are played on too, so they are not darkened.
            picture = self.stage.paint(camera, now, clear, lanterns, sight, vignette=False)
            fogged = view.collideobjectsall(self._fogged)
        else:
            picture, fogged = opaque(view.size), [view]
        parts = [part.move(-view.x, -view.y) for part in fogged]
        tile_parts(picture, parts, mist(), (now * 4 - view.x, -view.y))
        for figure in figures:
            if figure not in clear or not self.stage:
                picture.blit(figure.image, figure.rect.move(-view.x, -view.y))
        return picture

    def _figure(self, actor: Actor) -> Figure:
        figure = actor.figure(self._sprites)
        if self.scale == 1 or not figure.foot:
            return figure
        foot = figure.foot[0] * self.scale, figure.foot[1] * self.scale
        return Figure(self._enlarged(figure.image, self.scale), figure.x, figure.y, foot)

    def name_tokens(self, viewport: WindowView) -> None:
        for token, actor in self.actors[:NAMED_TOKENS]:
            tag = viewport.keep(name_tag, token.name, CREAM if token.party else ROSE)
            viewport.tag(tag, actor.at, (self._sprites.stature(token.sprite) + 3) * self.scale)


def open_ground(layout: BattleMap, wanted: Callable[[str], bool] | None = None) -> Iterator[Rect]:
    """The parts of the map that are shown, or that belong to the areas `wanted`."""
    wanted = wanted or layout.shown.__contains__
    return (part for name, part in ground_of(layout.areas) if wanted(name))


@lru_cache(4)
def ground_of(areas: tuple[Area, ...]) -> list[tuple[str, Rect]]:
    return shared_out((area.id, Rect(area.box), area.outline) for area in areas)


def name_tag(look: Look, name: str, colour: Colour = CREAM) -> Surface:
    return card(look, look.line(name, SMALL, colour, look.em(420)), 0, GLASS, None, (10, 2))
