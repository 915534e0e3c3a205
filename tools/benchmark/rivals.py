"""The same scrolling, lit town drawn our way and the usual pygame way, frame about, in one process.

Both get the same map, lamps, four moving lights, zoom, path and output surface. The usual way gets every
picture made beforehand, and is spared the snow, smoke, glow, flicker and vignette that ours also draws.
"""

import math
from collections.abc import Callable
from functools import partial

import numpy as np
import pygame
import pyscroll
from glitch_this import ImageGlitcher
from PIL import Image
from pygame import BLEND_RGB_ADD, BLEND_RGB_MULT, Rect, Surface
from pytmx.util_pygame import load_pygame

from game.content.board import Board, load_board
from game.content.paths import MAPS
from game.ui.board.beams import Light, pool
from game.ui.board.camera import Camera
from game.ui.board.lighting import NIGHT
from game.ui.board.stage import Stage
from game.ui.effects.player import GLITCHES, Effects, duration
from tools.benchmark.figures import Samples, Size, cpu_ms

TOWN = MAPS / "moosejaw" / "town.tmx"
TAGS = frozenset({"machine"})  # pytmx draws every layer
SHOWN = (960, 540)


def _scene(board: Board, now: float) -> tuple[Rect, list[Light]]:
    """The part of the map in view, and the moving lights."""
    spare = pygame.Vector2(board.size) - SHOWN
    view = Rect(spare.x * (1 + math.sin(now)) / 2, spare.y * (1 + math.cos(now)) / 2, *SHOWN)
    turns = (now + quarter * math.pi / 2 for quarter in range(4))
    return view, [Light(view.centerx + 200 * math.cos(it), view.centery + 150 * math.sin(it)) for it in turns]


class Ours:
    def __init__(self, board: Board, screen: Surface) -> None:
        self._screen, self._stage, self._camera = screen, Stage(board, TAGS), Camera(screen.get_rect())
        self._effects = Effects()
        list(self._stage.prepare())

    def draw(self, now: float, glitch: bool = False) -> None:
        view, lights = _scene(self._stage.board, now)
        self._camera.frame(view, instant=True)
        picture = self._stage.paint(self._camera, now, lights=lights)
        if glitch:  # all six in turn, each from its start to its end
            name = GLITCHES[round(now * 60) % len(GLITCHES)]
            self._effects.start(name)
            self._effects.update(now % 1 * duration(name))
            self._effects.apply(picture)
            self._effects.stop()
        self._camera.present(picture, self._screen)


class Usual:
    """pyscroll draws the tiles, with the props as sprites, and a mask of the screen's size lights them."""

    def __init__(self, board: Board, screen: Surface) -> None:
        self._board, self._screen, self._zoom = board, screen, screen.width / SHOWN[0]
        tiled = load_pygame(str(board.path))
        renderer = pyscroll.BufferedRenderer(pyscroll.TiledMapData(tiled), screen.size, zoom=self._zoom)
        self._group = pyscroll.PyscrollGroup(renderer, default_layer=len(tiled.layers))
        for prop in sorted((it for it in tiled.objects if it.gid), key=lambda it: it.y + it.height):
            sprite = pygame.sprite.Sprite(self._group)
            sprite.image, sprite.rect = prop.image, Rect(prop.x, prop.y, prop.width, prop.height)
        self._lamps = [(lamp, self._beam(lamp)) for lamp in map(Light.of, board.all("light", TAGS))]
        self._carried = self._beam(Light(0, 0))
        self._mask, self._glitcher = screen.copy(), ImageGlitcher()
        self._baked = Surface(pygame.Vector2(board.size) * self._zoom, 0, screen)
        self._baked.fill(NIGHT)
        self._shine(self._baked, Rect((0, 0), board.size), self._lamps)

    def _beam(self, light: Light) -> Surface:
        beam = pygame.transform.smoothscale_by(pool(light, NIGHT, 2), self._zoom)
        beam.blit(beam.copy(), special_flags=BLEND_RGB_ADD)  # ours are stored halved
        return beam

    def _shine(self, mask: Surface, view: Rect, lights: list[tuple[Light, Surface]]) -> None:
        for light, beam in lights:
            corner = pygame.Vector2(light.x - view.x, light.y - view.y) + light.reach().topleft
            mask.blit(beam, corner * self._zoom, special_flags=BLEND_RGB_ADD)

    def draw(self, now: float, glitch: bool = False, baked: bool = False) -> None:
        view, lights = _scene(self._board, now)
        self._group.center(view.center)
        self._group.draw(self._screen)
        if baked:
            self._mask.blit(self._baked, -pygame.Vector2(view.topleft) * self._zoom)
        else:
            self._mask.fill(NIGHT)
            self._shine(self._mask, view, self._lamps)
        self._shine(self._mask, view, [(light, self._carried) for light in lights])
        self._screen.blit(self._mask, special_flags=BLEND_RGB_MULT)
        if glitch:
            size = self._screen.size
            image = Image.frombytes("RGB", size, pygame.image.tobytes(self._screen, "RGB"))
            glitched = self._glitcher.glitch_image(image, 2, color_offset=True)
            self._screen.blit(pygame.image.frombuffer(glitched.tobytes(), size, "RGB"))


def side_by_side(size: Size, frames: int) -> Samples:
    pygame.display.init()
    screen, board = pygame.display.set_mode(size), load_board(TOWN)
    ours, usual = Ours(board, screen), Usual(board, screen)
    ways: dict[str, Callable[[float], None]] = {
        "ours": ours.draw,
        "pyscroll": usual.draw,
        "pyscroll, fixed lamps baked": partial(usual.draw, baked=True),
        "ours, glitching": partial(ours.draw, glitch=True),
        "pyscroll and glitch-this": partial(usual.draw, glitch=True),
    }
    samples: Samples = {label: [] for label in ways}
    # Taking turns a sixth of a second at a time shares out the machine's noise, and leaves each warm caches.
    for start in range(0, frames, 10):
        for label, draw in ways.items():
            samples[label] += [cpu_ms(partial(draw, tick / 60)) for tick in range(start, start + 10)]
    for theirs in [label for label in ways if label.startswith("pyscroll")]:
        own = samples["ours, glitching" if "glitch" in theirs else "ours"]
        samples[f"against {theirs} (times as fast)"] = [float(np.median(samples[theirs]) / np.median(own))]
    return samples
