"""Measures flashes in a recording, by WCAG 2.3.1. It shares no code with the limiter that it checks.

    python -m tools.flash_meter [PICTURE]    every effect over a picture, alone and fired in quick succession
    python -m tools.flash_meter --app [MAP ...]    the same in the real window, on these maps or on every one

A transition is a change of 0.1 in relative luminance, or of 20 in 320 in saturated red, from a pixel's last
peak or trough; a flash is two. The rate reported is the highest shared by a large area that changes
together: either way between two successive frames, or one way in one transition within a quarter second.
Large is a quarter of any field a third of the screen each way, or the same 2.8% of the screen in solid
patches anywhere that go one way. Detail finer than a tenth of a degree is exempt.
"""

import argparse
import itertools
import os
import tempfile
from collections import deque
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from pathlib import Path

import numpy as np
import pygame
from numpy.typing import NDArray
from pygame import Surface

from game.content.board import load_board
from game.content.paths import MAPS
from game.ui.effects.limiter import FlashLimiter
from game.ui.effects.player import NAMES, Effects, duration
from tools.driver import Driver

Recording = Iterable[tuple[float, Surface]]
Trials = Iterator[tuple[str, Recording]]
Plane = NDArray[np.float32]
Mask = NDArray[np.bool_]

WIDEST = 640
FILM_SIZE = (384, 216)
LIMIT = 2.0
_SRGB = np.array(
    [v / 255 / 12.92 if v <= 10 else ((v / 255 + 0.055) / 1.055) ** 2.4 for v in range(256)], np.float32
)


@dataclass(frozen=True)
class Reading:
    """The most flashes in any one second."""

    general: float
    red: float

    @property
    def safe(self) -> bool:
        return self.general < LIMIT and self.red < LIMIT


def _box_sums(mask: Mask, wide: int, tall: int) -> NDArray[np.int32]:
    table = np.pad(mask, ((1, 0), (1, 0))).cumsum(0, dtype=np.int32).cumsum(1, dtype=np.int32)
    sums: NDArray[np.int32] = table[wide:] - table[:-wide]
    return sums[:, tall:] - sums[:, :-tall]


def _without_detail(mask: Mask, side: int) -> Mask:
    """What is left of a mask when only whole squares of this side count."""
    if side <= 1:
        return mask
    return _box_sums(np.pad(_box_sums(mask, side, side) == side * side, side - 1), side, side) > 0


def _is_hazard(mask: Mask, one_way: bool) -> bool:
    if mask.mean() <= 1 / 40:
        return False
    width, height = mask.shape
    visible = _without_detail(mask, round(height / 225))
    if _box_sums(visible, width // 3, height // 3).max() > (width // 3) * (height // 3) / 4:
        return True
    return one_way and bool(_without_detail(mask, round(height / 14)).mean() > 1 / 36)


class _Counter:
    """Counts the transitions of one quantity at every pixel."""

    def __init__(self, first: Plane, threshold: float) -> None:
        self.threshold = threshold
        self.peak, self.trough = first, first
        self.direction = np.zeros(first.shape, np.int8)
        self.transitions: deque[tuple[float, Mask]] = deque()
        self.counts = np.zeros(first.shape, np.int16)
        self.planes: list[tuple[float, Plane]] = []
        self.worst = 0

    def add(self, now: float, plane: Plane) -> None:
        rose = (self.direction != 1) & (plane >= self.trough + self.threshold)
        fell = (self.direction != -1) & (plane <= self.peak - self.threshold)
        changed = rose | fell
        self.direction[rose], self.direction[fell] = 1, -1
        self.peak = np.where(changed, plane, np.maximum(self.peak, plane))
        self.trough = np.where(changed, plane, np.minimum(self.trough, plane))
        self.transitions.append((now, changed))
        self.counts += changed
        while self.transitions[0][0] <= now - 1 + 1e-9:
            self.counts -= self.transitions.popleft()[1]

        if (self.counts > self.worst).mean() > 1 / 40:
            self._judge(np.abs(plane - self.planes[-1][1]) >= self.threshold, one_way=False)
            for time, earlier in self.planes:
                once = sum(mask.astype(np.int16) for when, mask in self.transitions if when > time) == 1
                self._judge(once & (plane - earlier >= self.threshold), one_way=True)
                self._judge(once & (earlier - plane >= self.threshold), one_way=True)
        self.planes = [(time, old) for time, old in self.planes if time > now - 0.23] + [(now, plane)]

    def _judge(self, together: Mask, one_way: bool) -> None:
        while _is_hazard(together & (self.counts > self.worst), one_way):
            self.worst += 1


def measure(recording: Recording) -> Reading:
    """Takes (seconds, frame) pairs in order. Each frame is read at once, so one surface may be reused."""
    counters: list[_Counter] = []
    size = None
    for now, frame in recording:
        size = size or frame.get_rect().fit(0, 0, min(WIDEST, frame.width), frame.height).size
        colours = _SRGB[pygame.surfarray.array3d(pygame.transform.scale(frame, size))]
        red, green, blue = colours[..., 0], colours[..., 1], colours[..., 2]
        luminance = 0.2126 * red + 0.7152 * green + 0.0722 * blue
        redness = np.where(red >= 0.8 * (red + green + blue), (red - green - blue) * 320, 0)
        counters = counters or [_Counter(luminance, 0.1), _Counter(redness, 20)]
        counters[0].add(now, luminance)
        counters[1].add(now, redness)
    if not counters:
        raise ValueError("The recording has no frames.")
    return Reading(counters[0].worst / 2, counters[1].worst / 2)


def limited(recording: Recording) -> Iterator[tuple[float, Surface]]:
    """The recording as the player would see it."""
    limiter = FlashLimiter()
    for now, frame in recording:
        limiter.apply(frame, now)
        yield now, frame


def film(
    picture: Surface, names: Sequence[str], gap: float = 0.0, fps: int = 30, still: bool = False
) -> Iterator[tuple[float, Surface]]:
    """Records effects over a picture, started `gap` seconds apart."""
    effects, waiting = Effects(reduced_motion=still), deque(enumerate(names))
    effects.remember(pygame.transform.flip(picture, True, False))
    for number in range(round((gap * len(names) + max(map(duration, names))) * fps) + 2):
        while waiting and waiting[0][0] * gap <= number / fps:
            effects.start(waiting.popleft()[1])
        frame = picture.copy()
        effects.apply(frame)
        yield number / fps, frame
        effects.update(1 / fps)


def night_town(size: tuple[int, int]) -> Surface:
    """A test card with a town's contrasts: blue snow, dark houses, bright windows and a red barn."""
    card = Surface((960, 540), 0, 32)
    card.fill((58, 66, 104))
    for row, column in itertools.product(range(3), range(5)):
        house = pygame.Rect(30 + column * 185 + row * 17, 40 + row * 170, 110, 90)
        pygame.draw.circle(card, (150, 128, 112), (house.right + 20, house.bottom + 25), 28)
        card.fill((130, 30, 26) if row == column == 1 else (26, 26, 40), house)
        for window in range(3):
            card.fill((255, 214, 130), (house.x + 14 + window * 34, house.y + 50, 13, 15))
    return pygame.transform.scale(card, size)


def picture_trials(path: str | None) -> Trials:
    picture = night_town(FILM_SIZE)
    if path:
        picture.blit(pygame.transform.scale(pygame.image.load(path), picture.size))
    # Alone, an effect must be safe even without the limiter.
    yield from ((f"{name}, unlimited", film(picture, [name], fps=60)) for name in NAMES)
    yield from ((f"{name}, 6 a second", limited(film(picture, [name] * 12, 1 / 6))) for name in NAMES)
    yield from ((f"all, {gap} s apart", limited(film(picture, NAMES * 2, gap))) for gap in (0.1, 0.4))


def film_app(driver: Driver, names: Sequence[str], gap: int = 1) -> Iterator[tuple[float, Surface]]:
    """Records the window as effects are started `gap` frames apart, and until they are over."""
    world = driver.play.world
    for number in itertools.count():
        if number % gap == 0 and number // gap < len(names):
            world.effect(names[number // gap])
        elif number // gap >= len(names) and not world.effects.active:
            return
        driver.frame()
        yield driver.app.now, pygame.transform.scale(driver.app.window.get_surface(), FILM_SIZE)


def app_trials(maps: Sequence[Path]) -> Trials:
    """Each map is put up on the play screen in turn, in each of its variants, with every lamp lit."""
    with tempfile.TemporaryDirectory() as home:
        os.environ.update(SMALLHOURS_HOME=home, SDL_VIDEODRIVER="dummy", SDL_AUDIODRIVER="dummy")
        driver = Driver("moosejaw")
        driver.key("return")
        driver.settle()
        driver.step, world = 1 / 30, driver.play.world
        for path in maps:
            for tags in sorted({layer.when for layer in load_board(path).layers} | {frozenset()}, key=sorted):
                world.stage = world.stages.get(path, tags)
                world.frame(world.stage.board.view(tags=tags))
                title = " ".join([f"{path.parent.name}/{path.stem}", *sorted(tags)])
                for name in () if tags else NAMES:
                    yield f"{title}: {name}", film_app(driver, [name])
                yield f"{title}: all, one a frame", film_app(driver, NAMES * 3)
                if not tags:
                    yield f"{title}: each, 6 a second", film_app(driver, sorted(NAMES * 3), gap=5)
        driver.close()


def main() -> int:
    parser = argparse.ArgumentParser(description="Check every effect for flashes.")
    parser.add_argument("picture", nargs="?", help="a picture of the world (default: a test card)")
    parser.add_argument("--app", nargs="*", type=Path, metavar="MAP", help="record the real app")
    args = parser.parse_args()
    if args.app is None:
        trials = picture_trials(args.picture)
    else:
        trials = app_trials(args.app or sorted(MAPS.glob("*/*.tmx")))
    failures = 0
    for title, recording in trials:
        reading = measure(recording)
        failures += not reading.safe
        verdict = "ok" if reading.safe else "FAIL"
        print(f"{title:52} general {reading.general:3}  red {reading.red:3}  {verdict}", flush=True)
    return 1 if failures else 0


if __name__ == "__main__":
    raise SystemExit(main())
