"""What is drawn over the stage: pins, labels, warnings and numbers."""

import math
from collections.abc import Sequence
from dataclasses import dataclass

import pygame
from pygame import Rect, Surface, Vector2

from game.games.obero.rules.view import NightView, Score
from game.games.obero.ui.floor import Floor
from game.games.obero.ui.sheets import pips
from game.games.obero.ui.targets import Target
from game.ui.base.colours import CREAM, DIM, EDGE, GLASS, GOLD, INK, NIGHT, ROSE, TEAL, Colour
from game.ui.base.look import BANNER, LABEL, SMALL, SUBHEAD, Look
from game.ui.base.sprites import Sprites
from game.ui.board.routes import Point
from game.ui.play.window_view import WindowView
from game.ui.widgets.paint import blank, box, card, row

Pins = Sequence[tuple[str, Target]]  # each target with its key in the list

RISE_SECONDS = 1.5
HEAD_HEIGHT = 120  # of the clock and the goal, and a label below them
TIMBER, TIMBER_EDGE = (150, 104, 58), (44, 28, 18)


@dataclass(frozen=True)
class Rising:
    """A number or a word that floats up from a figure."""

    text: str
    colour: Colour
    at: Point
    since: float


def tag(look: Look, text: str, colour: Colour, score: Score | None = None) -> Surface:
    health = pips(look, score, 14, ROSE, 10) if score and score.original else None
    words = row([look.line(text, SMALL, colour, look.em(520, 0.2)), health], look.px(10))
    return card(look, words, 0, GLASS, EDGE if colour == CREAM else colour, (12, 2), radius=18)


def _pin(look: Look, key: str, label: str, closed: bool) -> Surface:
    colour = DIM if closed else GOLD
    if label:
        words = [look.text(key, LABEL, INK) if key else None, look.text(label, LABEL, INK, look.em(560, 0.2))]
        return card(look, row(words, look.px(10)), 0, colour, colour, (13, 2), radius=18)
    disc, digit = box(look, (look.em(36),) * 2, GLASS, colour, 36), look.text(key, LABEL, colour)
    disc.blit(digit, digit.get_rect(center=disc.get_rect().center).move(0, -look.px(1)))
    return disc


def _outlined(look: Look, text: str, colour: Colour) -> Surface:
    style = BANNER if len(text) <= 3 else SUBHEAD
    edge, words = look.px(3), look.text(text, style, colour)
    picture = blank(words.width + 2 * edge, words.height + 2 * edge)
    outline = look.text(text, style, NIGHT)
    picture.fblits([(outline, (x * edge, y * edge)) for x in range(3) for y in range(3)])
    picture.blit(words, (edge, edge))
    return picture


def _opened(look: Look) -> Surface:
    disc = box(look, (look.px(26),) * 2, (*NIGHT, 190), None, 13)
    tick = [(look.px(x), look.px(y)) for x, y in ((7, 13), (11, 18), (19, 8))]
    pygame.draw.lines(disc, DIM, False, tick, look.px(3))
    return disc


def _brackets(surface: Surface, look: Look, area: Rect, colour: Colour) -> None:
    arm = min(look.px(20), area.w // 3, area.h // 3)
    for x, across in ((area.left, arm), (area.right, -arm)):
        for y, down in ((area.top, arm), (area.bottom, -arm)):
            pygame.draw.lines(surface, colour, False, ((x + across, y), (x, y), (x, y + down)), look.px(3))


def draw_pins(
    surface: Surface, viewport: WindowView, pins: Pins, chosen: Target | None, party: Point, now: float
) -> None:
    """Each place that can be chosen wears its number in the list. The chosen one is outlined and named."""
    look, room = viewport.look, viewport.clear.inflate(-viewport.look.px(16), -viewport.look.px(16))
    for key, target in sorted(pins, key=lambda pair: pair[1] is not chosen):
        offer, at = target.offer, viewport.camera.to_screen(target.pin)
        if target is chosen:
            first = target.areas[0]
            area = viewport.on_screen(first)
            breath = look.px(8 + 3 * math.sin(now * 4))
            _brackets(surface, look, area.inflate(breath, breath), DIM if offer.closed else GOLD)
            if not target.figure:
                pin = viewport.keep(_pin, key, offer.label, bool(offer.closed))
                place = pin.get_rect(midtop=(area.centerx, area.bottom + look.px(10)))
                # The label keeps to the side away from the party, where there is room.
                behind = first.bottom < party[1] and area.top > room.top + look.em(HEAD_HEIGHT)
                if behind or place.bottom > room.bottom:
                    place.bottom = area.top - look.px(10)
                roomy = area.h > look.px(260)
                viewport.place(pin, center=at if roomy else place.center)
        elif key and not target.figure and room.collidepoint(at):
            viewport.place(viewport.keep(_pin, key, "", bool(offer.closed)), center=at)


def draw_fittings(surface: Surface, viewport: WindowView, floor: Floor, view: NightView) -> None:
    """Containers that have been opened, and doors that are held or barred."""
    for container in view.containers:
        if container.opened and container.room == view.room and container.id in floor.containers:
            mark, at = viewport.keep(_opened), floor.containers[container.id].center
            surface.blit(mark, mark.get_rect(center=viewport.camera.to_screen(at)))
    for name in (*view.barred, *view.held):
        door = floor.doors.get(name)
        if door and viewport.area.collidepoint(viewport.camera.to_screen((door.x, door.y))):
            way, barred = floor.doorway(door, view.room), name in view.barred
            for tilt in (-0.12, 0.12) if barred else ():
                reach = Vector2(way.w * 0.4, tilt * way.h) * viewport.camera.zoom
                middle = Vector2(viewport.camera.to_screen(way.center))
                for colour, thickness in ((TIMBER_EDGE, 6), (TIMBER, 4)):
                    width = round(thickness * floor.scale * viewport.camera.zoom)
                    pygame.draw.line(surface, colour, middle - reach, middle + reach, width)
            viewport.tag(viewport.keep(tag, "Barred" if barred else "Held", CREAM), way.midtop, 0)


def draw_signs(surface: Surface, viewport: WindowView, floor: Floor, view: NightView, now: float) -> None:
    """Ripples from the door that something is behind, or from the room that it is known to be in."""
    look = viewport.look
    for room, name, hostile in dict.fromkeys((sign.room, sign.name, sign.hostile) for sign in view.signs):
        door = floor.door_to(room, view.room)
        if door is None and room not in floor.rooms:
            continue
        at = floor.doorway(door, view.room).center if door else floor.area(room).center
        centre, colour = viewport.camera.to_screen(at), ROSE if hostile else TEAL
        if not viewport.clear.collidepoint(centre):
            continue
        for ring in range(3 if door else 1):
            age = (now * 0.5 + ring / 3) % 1
            shade = pygame.Color(colour).lerp(NIGHT, age * 0.85)
            pygame.draw.circle(surface, shade, centre, look.px(22 + 44 * age), look.px(4 - 3 * age))
        label = viewport.keep(tag, f"{name}, next door" if door else name, colour)
        place = label.get_rect(midleft=(centre[0] + look.px(44), centre[1]))
        if place.right > viewport.clear.right:
            place.right = round(centre[0]) - look.px(44)
        viewport.place(label, center=place.center)


def draw_rising(viewport: WindowView, risings: Sequence[Rising], now: float, notices: list[Rect]) -> None:
    below: list[Rect] = []
    for it in reversed(risings):
        age = (now - it.since) / RISE_SECONDS
        if 0 <= age < 1:
            picture = viewport.keep(_outlined, it.text, it.colour).copy()
            picture.set_alpha(round(255 * min(1, 3 * (1 - age))))
            x, y = viewport.camera.to_screen(it.at)
            at = picture.get_rect(center=(x, y - viewport.look.px(64) * age**0.6)).clamp(viewport.clear)
            while (later := at.collidelist(below)) >= 0:
                at.bottom = below[later].top
            below.append(at)
            if at.collidelist(notices) < 0:
                viewport.float_over(picture, at)


def _readout(look: Look, sprites: Sprites, icon: str, text: str) -> Surface:
    words, room_for_trace = look.text(text, SMALL, TEAL, look.px(420)), blank(look.px(150), 1)
    parts = [sprites.icon(icon, look.px(48)), words, room_for_trace]
    return card(look, row(parts, look.px(12)), 0, GLASS, TEAL, (14, 4))


def readout(viewport: WindowView, sprites: Sprites, now: float, tape: bool) -> Surface:
    """The radio's hiss or the tape's murmur, as a trace that moves."""
    look = viewport.look
    icon, text = ("tape_recorder", "Voices on the tape") if tape else ("radio", "Static: one room away")
    plate = look.keep(_readout, sprites, icon, text).copy()
    at, trace = plate.get_rect(), []
    for n in range(50):
        murmur = math.sin(n * 0.9 + now * 16) * math.sin(n * 0.13 - now * 3) * math.sin(n / 49 * math.pi)
        hiss = math.sin(n * n * 12.9898 + int(now * 14) * 78.233)
        trace.append((at.right - look.px(164 - 3 * n), at.centery + look.px(17) * (murmur if tape else hiss)))
    pygame.draw.aalines(plate, TEAL, False, trace)
    return plate
