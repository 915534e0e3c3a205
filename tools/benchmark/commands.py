"""Each command, from the interpreter's start to its exit, and the opening of saves."""

import compileall
import json
import resource
import subprocess
import sys
import time
from functools import cache, partial
from pathlib import Path

import msgspec
from msgspec.structs import replace

import game as package
from game.catalog import GAMES
from game.content.paths import MAPS
from game.storage import saves
from game.storage.home import home
from game.table.library import StoryLibrary
from game.table.table import Table
from game.ui.menus import starting
from tools.benchmark.figures import Samples, Size, cpu_ms
from tools.driver import Driver

MAPS_BY_SIZE = {"small": MAPS / "moosejaw" / "home.tmx", "large": MAPS / "obero" / "town.tmx"}
SIMULATED = {"moosejaw": 400, "obero": 40}
_RENDER = "import sys; from game.ui.board.render import render_map; render_map(*sys.argv[1:])"
_UNTIL_FIRST_FLIP = """
import os, sys, pygame
from game.cli import main
class Window(pygame.Window):
    def flip(self):
        super().flip()
        os._exit(0)
pygame.Window = Window
main(sys.argv[1:])
"""


@cache
def _compile() -> None:
    """As pip or a first run does. Under PYTHONDONTWRITEBYTECODE every start would compile the game afresh."""
    compileall.compile_dir(Path(package.__file__).parent, quiet=1)


def _python_ms(*arguments: object) -> float:
    _compile()
    before = sum(resource.getrusage(resource.RUSAGE_CHILDREN)[:2])
    subprocess.run([sys.executable, *map(str, arguments)], check=True, stdout=subprocess.DEVNULL)
    return 1000 * float(sum(resource.getrusage(resource.RUSAGE_CHILDREN)[:2]) - before)


def _finished_saves(game: str) -> dict[str, Path]:
    """A bot's whole game, and the same with ten times the journal."""
    folder = home() / game
    _python_ms("-m", "game", "simulate", game, "--games", 1, "--saves", folder)
    usual, long = next(folder.glob(f"{game}-*.json")), folder / "long.json"
    save = saves.read(usual, saves.Save)
    lines = tuple(replace(line, number=number) for number, line in enumerate(save.lines * 10, 1))
    long.write_bytes(msgspec.json.encode(replace(save, lines=lines, last_line=len(lines))))
    return {f"{game}, usual": usual, f"{game}, ten times as long": long}


def launch(size: Size, runs: int) -> Samples:
    arguments = "-c", _UNTIL_FIRST_FLIP, "--size", "{}x{}".format(*size)
    return {"launch to first frame": [_python_ms(*arguments) for _ in range(runs)]}


def commands(runs: int) -> Samples:
    check, out = ("-m", "game", "check"), home() / "map.png"
    lines: dict[str, tuple[object, ...]] = {"--help": ("-m", "game", "--help")}
    for game in GAMES:
        lines[f"check pack: {game}"] = *check, StoryLibrary(GAMES).stories(game)[0].folder
        lines |= {f"check save: {name}": (*check, path) for name, path in _finished_saves(game).items()}
    for name, path in MAPS_BY_SIZE.items():
        lines |= {f"check map: {name}": (*check, path), f"render map: {name}": ("-c", _RENDER, path, out)}
    samples = {label: [_python_ms(*line) for _ in range(runs)] for label, line in lines.items()}
    for game, count in SIMULATED.items():
        simulate = "-m", "game", "simulate", game, "--games"
        samples[f"simulate {game}: one game"] = [_python_ms(*simulate, 1)]
        samples[f"simulate {game}: {count} (games a second)"] = [1000 * count / _python_ms(*simulate, count)]
        most = "--players", GAMES[game].players[-1]  # the largest party is the slowest
        for story in (pack.header.id for pack in StoryLibrary(GAMES).stories(game)):
            spent = _python_ms(*simulate, count, "--story", story, *most)
            samples[f"simulate {story}: {count} (games a second)"] = [1000 * count / spent]
    return samples


def terminal(runs: int) -> Samples:
    """Whole games of empty lines, by the wall clock, since each answer waits for its save."""
    _compile()
    samples = Samples()
    for game in GAMES:
        starts = samples[f"play {game}: to the first prompt (ms by the clock)"] = []
        answers = samples[f"play {game}: an answer (ms by the clock)"] = []
        for seed in range(runs):
            command = sys.executable, "-m", "game", "play", game, "--json", "--seed", str(seed)
            asked, times = time.perf_counter(), list[float]()
            pipe = subprocess.PIPE
            with subprocess.Popen(command, stdin=pipe, stdout=pipe, stderr=subprocess.DEVNULL) as process:
                assert process.stdin and process.stdout
                for line in process.stdout:
                    times.append(1000 * (time.perf_counter() - asked))
                    if json.loads(line)["type"] == "prompt":
                        asked = time.perf_counter()
                        process.stdin.write(b"\n")
                        process.stdin.flush()
            starts.append(times[0])
            answers += times[1:]
    return samples


def opening(size: Size, runs: int) -> Samples:
    """From the choice of a save to the play screen's first frame, and the frames after it."""
    driver, samples = Driver(size=size), Samples()

    def carry_on(path: Path) -> None:
        starting.carry_on(driver.app.services, path)
        driver.frame()

    for game in GAMES:
        for name, path in _finished_saves(game).items():
            samples[f"read cold: {name}"] = [
                cpu_ms(partial(Table.open, path, StoryLibrary(GAMES))) for _ in range(runs)
            ]
            Table.open(path, driver.app.services.library)  # as the title screen does, while it waits
            samples[f"open: {name}"] = [cpu_ms(partial(carry_on, path)) for _ in range(runs)]
            driver.settle()
            samples[f"a frame: {name}"] = [cpu_ms(driver.frame) for _ in range(20 * runs)]
    driver.close()
    return samples
