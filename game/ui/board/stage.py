"""A board as play shows it: lit, with figures and weather."""

from collections.abc import Collection, Iterable, Iterator
from weakref import WeakKeyDictionary

import pygame
from pygame import Rect, Surface

from game.content.board import Board
from game.ui.base.pixels import Colour
from game.ui.base.strokes import tile_over, tiling
from game.ui.board.beams import Light
from game.ui.board.camera import Camera
from game.ui.board.canvas import CameraCanvas, Layers, Sky
from game.ui.board.figures import Figure, FigurePainter
from game.ui.board.lighting import ADD, Lighting, add_glow, light_of
from game.ui.board.rooms import Rooms, Sight
from game.ui.board.scenery import CHUNK, Scenery, chunks_over
from game.ui.board.smoke import Smoke
from game.ui.board.veils import Lifting, Veils
from game.ui.board.weather import Weather

__all__ = ["Figure", "Light", "Sight", "Stage"]

_BACKGROUND: Colour = (7, 8, 14)
# A map too big to prepare whole is prepared this far round its default frame, and the rest when first seen.
_PREPARED = (2304, 1536)


class Stage:
    """`dawn` runs from 0 (night) to 1 (sunrise). Any number of cameras may look at one stage."""

    def __init__(self, board: Board, tags: Collection[str] = frozenset()) -> None:
        self.board, self.tags = board, frozenset(tags)
        self.dawn = 0.0
        self._scenery = Scenery(board, self.tags, board.background[:3] if board.background else _BACKGROUND)
        self._rooms = Rooms(board.all("room", self.tags), self._scenery.bounds)
        self._veils = Veils(self._rooms, self._scenery)
        self._lighting = Lighting(board, self.tags, self._scenery, self._rooms)
        self._cast = FigurePainter(self._scenery, self._lighting.walls, self._lighting.floor)
        self._weather = Weather(board, self.tags)
        self._smoke = Smoke()
        self._sky = Sky(self._lighting.floor)
        self._liftings: WeakKeyDictionary[Camera, Lifting] = WeakKeyDictionary()

    def prepare(self) -> Iterator[None]:
        """Fill the caches a slice at a time. Otherwise `paint` stops to make what it needs."""
        area = Rect((0, 0), _PREPARED).move_to(center=Rect(self.board.view(tags=self.tags)).center)
        area = area.clamp(self._scenery.bounds).clip(self._scenery.bounds)
        for corner in chunks_over(area):
            self._scenery.chunk(corner)
            yield
        for corner in chunks_over(area.inflate(CHUNK, CHUNK)):
            self._lighting.prepare(corner)
            yield
        for animation in self._scenery.animations(area):
            for frame, end in enumerate(animation.placed.sprite.frame_ends):
                self._scenery.patch(animation, (end - 0.5) / 1000)
                if animation.glows:
                    self._lighting.of_frame(animation, frame)
            yield
        if area == self._scenery.bounds:
            self._scenery.forget_art()
        # A map with rooms is met with most of them out of sight.
        for corner in chunks_over(area.inflate(CHUNK, CHUNK)):
            self._lighting.lit(corner, self._rooms.unlit({}))
            yield
        for chimney in self._weather.chimneys:
            self._smoke.prepare(chimney)
            yield
        yield from self._veils.prepare(area)
        if area == self._scenery.bounds:
            self._lighting.forget_summed()

    def paint(
        self,
        camera: Camera,
        now: float,
        figures: Iterable[Figure] = (),
        lights: Iterable[Light] = (),
        sight: Sight | None = None,
        vignette: bool = True,
    ) -> Surface:
        """The picture of `camera.view` at `now` seconds. It is the caller's to change until the next call.

        `sight` maps a room to "seen", "dark" or "remembered"; rooms it leaves out are fog. Figures and lights
        in a room that is neither seen nor dark are left out.
        """
        view = camera.view
        if camera.canvas and (camera.canvas.picture.size != view.size or camera.canvas.sky is not self._sky):
            camera.canvas = None  # first, so that the next can have its memory
        canvas = camera.canvas = camera.canvas or CameraCanvas(view.size, self._sky)
        picture, light, dawn = canvas.picture, canvas.light, canvas.dawn(self.dawn)
        unlit = self._rooms.unlit(sight)
        moving = [each for each in lights if not self._rooms.hides(each.x, each.y, sight)]
        still = [(self._lighting.lit((x, y), unlit), view.x - x, view.y - y) for x, y in chunks_over(view)]
        animated = self._lighting.animated(view, now, unlit)
        layers = Layers(
            light=[
                *(piece.stroke(x, y) for lit, x, y in still for piece in lit.light),
                *([(canvas.vignette, (0, 0), None, pygame.BLEND_RGB_SUB)] if vignette else []),
                *light_of([*animated, *self._lighting.flicker(view, now, unlit)], view),
                *self._lighting.shine(view, moving),
            ],
            colours=self._scenery.strokes(view, now) + self._weather.mist(view, now),
            haze=[piece.stroke(x, y, ADD) for lit, x, y in still for piece in lit.haze],
        )
        if dawn:
            layers.light.extend(tiling(light.get_rect(), dawn.pale, (0, 0), pygame.BLEND_RGB_MULT))
            layers.light.extend(tiling(light.get_rect(), dawn.light, (0, 0), ADD))

        canvas.light_up(view, layers)
        poses = [
            self._cast.pose(each, light, view, [*self._lamps_at(each, unlit), *moving])
            for each in sorted(figures, key=lambda each: each.y)
            if view.colliderect(each.rect) and not self._rooms.hides(each.x, each.y, sight)
        ]
        canvas.compose(layers, [area for pose in poses for area in self._cast.shade(light, view, pose)])
        add_glow(picture, picture, view, animated)
        for pose in poses:
            self._cast.draw(picture, view, pose)

        for chimney in self._weather.chimneys:
            if view.colliderect(chimney.rect) and not self._rooms.hides(chimney.x, chimney.y, sight):
                self._smoke.draw(picture, light, view, now, chimney)
        self._weather.fall(picture, light, view, now)
        if dawn:
            tile_over(picture, picture.get_rect(), dawn.haze, (0, 0), ADD)
        if sight is not None:
            self._veils.draw(picture, view, now, sight, self._liftings.setdefault(camera, Lifting()))
        return picture

    def _lamps_at(self, figure: Figure, unlit: frozenset[str]) -> list[Light]:
        return [lamp.light for lamp in self._lighting.lamps(Rect(figure.x, figure.y, 1, 1), unlit)]
