"""Everything that the benchmark measures."""

from collections.abc import Callable, Iterator
from functools import partial
from importlib.util import find_spec

from game.catalog import GAMES
from tools.benchmark import commands, fight, frames, hosting, kiosk, resting
from tools.benchmark.figures import Samples, Size

SIZES = [(1920, 1080), (3840, 2160)]
QUICK_FRAMES, FIGHT_FRAMES = 900, 2400


def cases(sizes: list[Size], quick: bool, most: int | None) -> Iterator[tuple[str, Callable[[], Samples]]]:
    most, runs = (most or QUICK_FRAMES, 1) if quick else (most, 5)
    yield "commands", partial(commands.commands, runs)
    yield "terminal", partial(commands.terminal, runs)
    for each in sizes:
        at = " at {}x{}".format(*each)
        yield "launch" + at, partial(commands.launch, each, runs)
        yield "saves" + at, partial(commands.opening, each, runs)
        for tour in ("moosejaw", "obero", "menus"):
            yield f"tour of {tour}{at}", partial(frames.tour, tour, each, most)
        for key, game in GAMES.items():
            yield f"two windows on {key}{at}", partial(frames.tour, key, each, most, projector=True)
            yield f"effects and dice on {key}{at}", partial(frames.every_effect, game.name, each, most)
            yield f"desk and wall on {key}{at}", partial(hosting.desk, game.name, each, most)
            yield f"resting in {key}{at}", partial(resting.resting, game.name, each, 2 if quick else 6)
        for extent in (hosting.LARGE, hosting.AWKWARD):
            title = "own maps of {}x{}".format(*extent)
            yield title + at, partial(hosting.own_maps, GAMES["moosejaw"].name, extent, each, most)
        yield "kiosk" + at, partial(kiosk.kiosk, each, most)
        yield "a fight" + at, partial(fight.fight, each, min(most or FIGHT_FRAMES, FIGHT_FRAMES))
        yield "side by side" + at, partial(_side_by_side, each, 60 if quick else 240)


def _side_by_side(size: Size, count: int) -> Samples:
    if not (find_spec("pyscroll") and find_spec("glitch_this")):
        print("\nThe side-by-side needs the bench extra: pip install -e '.[bench]'")
        return {}
    from tools.benchmark.rivals import side_by_side

    return side_by_side(size, count)
