"""Finds clipped and overlapping text, on every screen that the screenshot tours reach.

    python -m tools.text_check [--size 1280x720] [--text 200] [--only obero] [--pictures FOLDER]

Each line of text is drawn as a solid block, in a colour of its own. Whatever then cuts a line or covers it,
in any widget or on the stage, leaves a block that is not whole.
"""

import argparse
import sys
from collections.abc import Iterator
from contextlib import ExitStack
from itertools import combinations
from pathlib import Path
from typing import NamedTuple
from unittest.mock import patch

import numpy as np
import pygame
from pygame import Rect, Surface

from game.cli import size
from game.games.moosejaw.ui.clue_board import ClueBoard
from game.storage.home import home
from game.ui.base.colours import CREAM, Colour
from game.ui.base.look import Look, Type
from game.ui.desk.screen import DeskScreen
from game.ui.dice import tray
from game.ui.play import story
from game.ui.play.presenter import GamePresenter
from game.ui.play.scene import PlayScene
from game.ui.projector.projector import Projector
from game.ui.scene.scene import Scene
from game.ui.widgets.form import Form
from game.ui.widgets.paint import row
from tools.driver import Driver
from tools.screenshots.tours import TOURS, TYPED_NAMES, touring

SIZES = ((1280, 720), (1024, 768), (3840, 2160))
FIRST_COLOUR = 0x018000  # no picture has a red of 1 with this much green, and dimming takes a block out of it
COLOURS = 0x8000


class Line(NamedTuple):
    text: str
    size: tuple[int, int]


class Inspector:
    """While it is open, every `Look` draws blocks in place of words."""

    def __init__(self) -> None:
        self.faults: dict[str, str] = {}  # each fault, and the first screen that had it
        self.screens = self.blocks = 0
        self._lines: list[Line] = []
        self._found: list[str] = []
        self._patches = ExitStack()

    def __enter__(self) -> "Inspector":
        draw, shorten = Look._text, Look.shortened

        def text(
            look: Look, words: str, style: Type, colour: Colour = CREAM, width: int = 0, centred: bool = False
        ) -> Surface:
            broken = (word for word in words.split() if width and look.width_of(word, style) > width)
            self._found += [f"“{word}” is broken across lines" for word in broken if not _typed(word)]
            picture = draw(look, words, style, colour, width, centred)
            return self._blocks(picture, words, look._set(words, style)[1].get_linesize())

        def shortened(look: Look, words: str, style: Type, width: int) -> str:
            if look.width_of(words, style) > width and not _typed(words):
                self._found.append(f"“{words}” is cut short")
            return shorten(look, words, style, width)

        for owner, name, stand_in in (
            (Look, "_text", text),
            (Look, "shortened", shortened),
            (story, "EDGE_FADE", 0),
            (tray, "shadow_sprite", lambda *_: Surface((0, 0))),
            (
                GamePresenter,
                "_draw_stage",
                lambda _, surface, viewport, dimmed: surface.fill(0, viewport.area),
            ),
            (Projector, "preview", lambda _, size: Surface(size)),
            (DeskScreen, "_map", lambda _, size: Surface(size)),
        ):
            self._patches.enter_context(patch.object(owner, name, stand_in))
        return self

    def __exit__(self, *_: object) -> None:
        self._patches.close()

    def _blocks(self, picture: Surface, words: str, pitch: int) -> Surface:
        blocks = Surface(picture.size, pygame.SRCALPHA)
        for top in range(0, picture.height, pitch):
            band = Rect(0, top, picture.width, pitch).clip(picture.get_rect())
            if ink := picture.subsurface(band).get_bounding_rect(128).move(0, top):
                blocks.fill(pygame.Color((FIRST_COLOUR + len(self._lines) % COLOURS) << 8 | 255), ink)
                self._lines.append(Line(words, ink.size))
        return blocks

    def inspect(self, driver: Driver, name: str) -> list[Surface]:
        """Returns the screen and the wall beside it, if they have a fault not seen before."""
        scene, layout = driver.scene, driver.app.projector.layout
        surface = Surface(scene.form.look.screen.size, depth=32)
        scene.draw(surface)
        seen = [surface]
        self._found += [*self._broken(surface, _scrolling(scene)), *self._in_panes(scene.form)]
        if layout:
            surface = Surface(layout.look.screen.size, depth=32)
            for _ in layout.draw(surface, driver.app.now, 0, ""):
                pass
            seen.append(surface)
            paged = [layout.panel] if layout.words.height > layout.panel.h else []
            self._found += [f"on the projector, {fault}" for fault in self._broken(surface, paged)]
            for _ in range(2):  # a board follows a frame behind
                scene.draw_for_projector(surface.copy(), layout.look)
            if isinstance(scene, ClueBoard) and scene._projected:
                self._found += [
                    f"on the projector, {fault}" for fault in self._in_panes(scene._projected[1].form)
                ]
        new = {fault: name for fault in self._found if fault not in self.faults}
        self.faults |= new
        self.screens, self._found = self.screens + 1, []
        return seen if new else []

    def _in_panes(self, form: Form) -> Iterator[str]:
        """Each pane is unrolled, so that what is scrolled out of sight is looked at too."""
        for pane in form.panes:
            if not form.look.screen.contains(pane.rect):
                yield f"the pane “{pane.name}” runs off the screen"
            if pane.overflow and (pane is form.page or pane.rect.h < form.look.em(60)):
                yield f"the pane “{pane.name}” has no room to scroll"
            whole = Surface((pane.rect.w, pane.rect.h + pane.overflow), depth=32)
            whole.blits(
                [(it.picture(False), it.rect.move(-pane.rect.x, -pane.rect.y)) for it in pane.widgets]
            )
            yield from self._broken(whole, [])
            for widget in (it for it in pane.widgets if it.name):
                if not pane.rect.left <= widget.rect.left <= widget.rect.right <= pane.rect.right:
                    yield f"“{widget.name}” sticks out of its pane"
        shown = [(it.name, pane.shown(it).clip(pane.rect)) for pane, it in form.named()]
        for (one, here), (other, there) in combinations(shown, 2):
            if here.colliderect(there):
                yield f"“{one}” lies over “{other}”"

    def _broken(self, surface: Surface, scrolling: list[Rect]) -> Iterator[str]:
        """A line may be cut only by the top or the foot of something that scrolls."""
        numbers = (pygame.surfarray.pixels2d(surface).T & 0xFFFFFF) - np.uint32(FIRST_COLOUR)
        areas = np.bincount(numbers[numbers < min(COLOURS, len(self._lines))])
        for number in np.flatnonzero(areas):
            area = areas[number]
            line = self._lines[number + (len(self._lines) - 1 - number) // COLOURS * COLOURS]
            self.blocks += 1
            if area % (line.size[0] * line.size[1]):
                y, x = np.nonzero(numbers == number)
                seen = Rect([int(it) for it in (x.min(), y.min(), np.ptp(x) + 1, np.ptp(y) + 1)])
                edges = (it for it in scrolling if it.colliderect(seen))
                if area % line.size[0] or not any(
                    seen.top <= it.top or seen.bottom >= it.bottom for it in edges
                ):
                    yield f"“{line.text[:60]}” is clipped or covered"


def _typed(words: str) -> bool:
    """A name, a link or a path can be any length, so it may be cut short."""
    starts = (str(home()), "example.org", *(name[:3] for name in TYPED_NAMES))
    return any(start.casefold() in words.casefold() for start in starts)


def _scrolling(scene: Scene) -> list[Rect]:
    rects = [pane.rect for pane in scene.form.panes[1:] if pane.overflow]
    if isinstance(scene, PlayScene):
        rects.append(scene.panel.story.rect)
    return rects


def check(tour: str, window: tuple[int, int], text_size: int, pictures: Path | None = None) -> Inspector:
    with Inspector() as inspector, touring(tour, window, text_size, drawing=False) as driver:

        def look_at(name: str, moving: bool = False) -> None:
            if not moving:
                driver.wait(1.6)
                if (seen := inspector.inspect(driver, name)) and pictures:
                    pygame.image.save(row(seen), pictures / f"{name}_{window[0]}_{text_size}.png")

        TOURS[tour](driver, look_at)
    return inspector


def main() -> None:
    parser = argparse.ArgumentParser(prog="tools.text_check", description=__doc__)
    parser.add_argument("--size", type=size, action="append")
    parser.add_argument("--text", type=int, action="append", help="per cent")
    parser.add_argument("--only", choices=TOURS, action="append")
    parser.add_argument("--pictures", type=Path, help="a folder for the screens that have faults")
    args = parser.parse_args()
    faults = 0
    for window in args.size or SIZES:
        for text_size in args.text or (100, 150, 200):
            for tour in args.only or TOURS:
                found = check(tour, window, text_size, args.pictures)
                faults += len(found.faults)
                print(
                    f"{window[0]}x{window[1]} {text_size}% {tour}: {found.screens} screens,",
                    f"{found.blocks} lines, {len(found.faults)} faults",
                    *(f"\n  {screen}: {fault}" for fault, screen in found.faults.items()),
                    flush=True,
                )
    sys.exit(bool(faults))


if __name__ == "__main__":
    main()
