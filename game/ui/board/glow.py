"""What one source adds to the picture: a lamp, or a patch of emissive pixels."""

from dataclasses import dataclass
from functools import cached_property

import numpy as np
import pygame
from pygame import Rect, Surface

from game.content.board import Marker
from game.ui.base.pixels import Array, Colour, alpha, blurred, enlarged, from_rgb, opaque, packed, rgb, tinted
from game.ui.base.strokes import Patch, trimmed
from game.ui.board.art import rect_of
from game.ui.board.beams import Light, block, laid_down, pool, shadow_of
from game.ui.board.rooms import Rooms
from game.ui.board.scenery import GROUND, SOLID, Scenery

GLOW_REACH = 48
_WIDEST_CASTER = 64


class Lamp:
    def __init__(self, marker: Marker, rooms: Rooms) -> None:
        self.light = light = Light.of(marker)
        self.rect = light.reach().move(round(light.x), round(light.y))
        self.room, self.flicker = rooms.at(light.x, light.y), marker.number("flicker", 0, 0, 1)


@dataclass(frozen=True, eq=False)
class Shine:
    """`light` multiplies the map, `haze` is added, and `core` shows through.

    A lamp's haze is its light, dimmed to a level out of 255, and is made when it is wanted.
    """

    room: str | None
    light: Patch
    haze: Patch | int
    core: Patch | None = None

    @cached_property
    def pieces(self) -> list[Patch]:
        return [it for it in (self.light, self.haze, self.core) if isinstance(it, Patch) and it.rect]

    def haze_over(self, area: Rect) -> Patch:
        if isinstance(self.haze, Patch):
            return self.haze
        image, rect = self.light
        part = rect.clip(area)
        return Patch(tinted(image.subsurface(part.move(-rect.x, -rect.y) or Rect()), [self.haze] * 3), part)


def lamp_shine(lamp: Lamp, ambient: Colour, walls: list[Rect], scenery: Scenery, rooms: Rooms) -> Shine:
    light, rect, room = lamp.light, lamp.rect, lamp.room
    beam = pool(light, ambient, 2)
    open_air = opaque(rect.size, (255, 255, 255))
    block(open_air, rect, (light.x, light.y), walls)
    _soften_into(beam, open_air)
    ground = opaque(rect.size, (255, 255, 255))
    for placed in scenery.props(rect):
        image = scenery.art.cut(placed, ink="dulled").image
        solid = image.get_bounding_rect(SOLID)
        stands = solid.move(rect_of(placed).topleft)
        if rooms.at(stands.centerx, stands.bottom - 1) != room:
            continue  # Its shadow would tell of a room that may be unseen.
        # A wide thing has depth that its picture does not tell, and a lamp is not shaded by its own post.
        if 0 < solid.w <= _WIDEST_CASTER and not stands.inflate(8, 8).collidepoint(light.x, light.y):
            foot = stands.centerx, stands.bottom - min(solid.w, solid.h) / 6
            degrees, length, middle = shadow_of(solid.h, foot, light)
            shadow = laid_down(image.subsurface(solid), degrees, length, (30, 30, 30))
            place = shadow.get_rect(center=middle)
            scenery.hide(shadow, place, GROUND)
            ground.blit(shadow, place.move(-rect.x, -rect.y))
    _soften_into(beam, ground)
    return Shine(room, trimmed(beam, rect.topleft), 46 if light.is_cone else 20)


def _soften_into(beam: Surface, mask: Surface) -> None:
    shade = packed(mask) & 0xFF
    if shade.min() < 255:
        packed(mask)[:] = (blurred(shade, 1) + 0.5).astype(np.uint32) * 0x010101
        beam.blit(mask, (0, 0), None, pygame.BLEND_RGB_MULT)


def _levelled(colours: Array, ceiling: float, knee: float) -> Array:
    """Rising steeply at first and never past `ceiling`, with each hue kept."""
    brightness = np.maximum(0.01, colours.max(2, keepdims=True))
    return np.asarray(colours * (ceiling * np.tanh(brightness / knee) / brightness))


def emissive_shine(pixels: Surface, corner: tuple[int, int], room: str | None) -> Shine | None:
    """Bloom and spill for emissive `pixels`, whose top left is at `corner`; None if they are all black."""
    alpha(pixels)[:] = np.where(packed(pixels) & 0xFFFFFF, 255, 0)
    used = pixels.get_bounding_rect()
    if not used:
        return None
    core = from_rgb(rgb(pixels.subsurface(used)))
    size = [(side + 2 * GLOW_REACH + 3) // 4 * 4 for side in used.size]
    padded = opaque(size)
    # Only bright pixels bloom: a painted night sky is emissive, but lights nothing.
    bright = np.clip((rgb(core).max(2, keepdims=True) - np.float32(70)) / 150, 0, 1)
    padded.blit(from_rgb(rgb(core) * bright), (GLOW_REACH, GLOW_REACH))
    half = rgb(pygame.transform.smoothscale(padded, (size[0] // 2, size[1] // 2))).astype(np.float32)
    # Deepening each hue keeps the halo of a pale window as warm as the window looks.
    brightness = half.max(2, keepdims=True)
    half *= (half / np.maximum(1, brightness)) ** 1.2
    quarter = (half[::2, ::2] + half[1::2, ::2] + half[::2, 1::2] + half[1::2, 1::2]) / 4
    wide = blurred(quarter, 4)
    haze = enlarged(_levelled(blurred(half, 1), 76, 150), size)
    haze.blit(enlarged(_levelled(blurred(quarter, 2), 36, 70), size), (0, 0), None, pygame.BLEND_RGB_ADD)
    haze.blit(from_rgb(255 - 215 * bright), (GLOW_REACH, GLOW_REACH), None, pygame.BLEND_RGB_MULT)
    spill = enlarged(_levelled(np.roll(wide, 2, 0), 44, 34), size)
    place = used.move(corner)
    core = from_rgb(rgb(core) * (1 + 0.2 * bright) + 10 * bright)
    origin = place.x - GLOW_REACH, place.y - GLOW_REACH
    return Shine(room, trimmed(spill, origin), trimmed(haze, origin), Patch(core, place))
