"""Throws dice by the thousand, reads them from the drawn pixels and prints what it finds.

python -m tools.throws [--throws 1000]
"""

import argparse
import itertools
import math
import time
from collections.abc import Callable
from dataclasses import dataclass, field
from functools import partial
from random import Random

import numpy as np
import pygame

from game.ui.dice.cube import SHADES
from game.ui.dice.render import TILT
from game.ui.dice.tray import DiceTray

FRAME = 1 / 60
TRAYS = ((900, 500), (1500, 260), (340, 800), (520, 380), (1800, 950))
EDGE = 100
FELT = (20, 90, 20)


def count_pips(screen: pygame.Surface, rest: pygame.Rect, shade: str) -> int:
    """Counts blots of pip colour on the top face of the die drawn in `rest`, knowing nothing else."""
    edge = rest.w / 1.52
    xs, ys = np.mgrid[: rest.w, : rest.h] + 0.5
    # A disc on the top face that takes in part of every pip, however the die is turned.
    across = (xs - rest.w / 2) / edge
    down = ((ys - rest.h / 2) / edge + 0.5 * math.sin(TILT)) / math.cos(TILT)
    pixels = pygame.surfarray.array3d(screen.subsurface(rest)).astype(int)
    to_pip, to_body = (
        np.abs(pixels - colour).sum(axis=2) for colour in (SHADES[shade].pip, SHADES[shade].body)
    )
    blots = pygame.Surface(rest.size, depth=8)
    pygame.surfarray.blit_array(
        blots, ((to_pip < to_body) & (np.hypot(across, down) < 0.42)).astype(np.uint8)
    )
    blots.set_colorkey(0)
    return len(pygame.mask.from_surface(blots).connected_components(round(0.008 * edge * edge)))


def read_dice(tray: DiceTray, screen: pygame.Surface, shades: list[str]) -> list[int]:
    for rest in tray.rests():
        screen.fill(FELT, rest)
    tray.draw(screen)
    return [count_pips(screen, rest, shade) for rest, shade in zip(tray.rests(), shades, strict=True)]


def milliseconds(work: Callable[[], object]) -> float:
    start = time.thread_time()
    work()
    return (time.thread_time() - start) * 1000


@dataclass
class Findings:
    seconds: list[float] = field(default_factory=list)
    tilts: list[float] = field(default_factory=list)  # degrees
    physics_ms: list[float] = field(default_factory=list)  # the dearest frame of each throw
    faults: list[str] = field(default_factory=list)


def survey(count: int, throws: int) -> Findings:
    """Plays `throws` throws of `count` dice at 60 frames a second, half of them flicked."""
    found = Findings()
    screen = pygame.Surface((1920, 1080))
    tray = DiceTray()
    for seed in range(throws):
        random = Random(f"{count} {seed}")
        area = pygame.Rect((40, 60), TRAYS[seed % len(TRAYS)])
        faces = [random.randint(1, 6) for _ in range(count)]
        shades = random.choices(list(SHADES), k=count)
        flick = origin = None
        if seed % 2:
            flick = (random.gauss(0, 2000), random.gauss(0, 2000))
            origin = (random.uniform(0, 1920), random.uniform(0, 1080))
        tray.place(area, EDGE)
        costs = [milliseconds(partial(tray.throw, faces, shades, seed, flick, origin))]
        while tray.rolling and len(costs) < 600:
            costs.append(milliseconds(partial(tray.update, FRAME)))
        poses = tray.poses()
        seconds = (len(costs) - 1) * FRAME
        tilt = max(math.degrees(math.acos(min(np.abs(pose.turn[2]).max(), 1))) for pose in poses)
        checks = {
            "slow": seconds > 2,
            "not flat": tilt > 0.5 or any(abs(pose.height - 0.5) > 0.01 for pose in poses),
            "outside the tray": not all(area.contains(rest) for rest in tray.rests()),
            "touching": any(math.dist(a[:2], b[:2]) < 1.29 for a, b in itertools.combinations(poses, 2)),
            "wrong face": read_dice(tray, screen, shades) != faces,
        }
        found.faults += [f"seed {seed}: {name}" for name, failed in checks.items() if failed]
        found.seconds.append(seconds)
        found.tilts.append(tilt)
        found.physics_ms.append(max(costs))
    return found


def drawing_costs(count: int, scale: int) -> tuple[list[float], list[float]]:
    """Milliseconds to draw frames with dice rolling, and with dice at rest."""
    screen = pygame.Surface((1920 * scale, 1080 * scale))
    tray = DiceTray()
    tray.place(pygame.Rect(0, 0, 900 * scale, 500 * scale).move(200, 200), EDGE * scale)
    rolling, resting = [], []
    for seed in range(12):
        tray.throw([5] * count, ["light"] * count, seed)
        while tray.rolling:
            tray.update(FRAME)
            if tray.poses():
                rolling.append(milliseconds(partial(tray.draw, screen)))
        resting.append(milliseconds(partial(tray.draw, screen)))
    return rolling, resting


def _spread(values: list[float]) -> str:
    return "median {:.2f}, 99% {:.2f}, worst {:.2f}".format(*np.percentile(values, (50, 99, 100)))


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--throws", type=int, default=1000, help="of each number of dice")
    throws = parser.parse_args().throws
    faults = 0
    for count in (1, 2, 6):
        found = survey(count, throws)
        faults += len(found.faults)
        print(f"{throws} throws of {count}: {len(found.faults)} faults", *found.faults[:10], sep="\n  ")
        print(f"  seconds to rest: {_spread(found.seconds)}; worst tilt {max(found.tilts):.3f} degrees")
        print(f"  physics, ms in a throw's dearest frame: {_spread(found.physics_ms)}")
        for name, scale in (("1080p", 1), ("4K", 2)):
            rolling, resting = drawing_costs(count, scale)
            print(f"  drawing at {name}, ms: {_spread(rolling)}; at rest {np.median(resting):.2f}")
    return 1 if faults else 0


if __name__ == "__main__":
    raise SystemExit(main())
