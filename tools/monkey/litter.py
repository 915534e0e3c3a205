"""What the monkey finds lying about: games half played, and files to drop on the window."""

import os
from contextlib import suppress
from pathlib import Path
from random import Random

import pygame

from game.catalog import GAMES
from game.storage.home import saves_folder
from game.storage.saver import Saver
from game.table.library import StoryLibrary
from game.table.new_pack import write_pack
from game.table.table import Table

ODD_NAME = "Иван 😀 <b> {0} " + "W" * 60


def strew(folder: Path) -> list[Path]:
    """Sound and broken maps, packs and pictures, and things that are none of these."""
    folder.mkdir(parents=True)
    for game in GAMES:
        write_pack(GAMES[game], folder / game)
    write_pack(GAMES["moosejaw"], folder / "broken")
    (folder / "broken" / "pack.toml").write_text("title = ")
    picture = pygame.Surface((300, 200))
    picture.fill((90, 70, 40))
    for name, size in (("floor", (300, 200)), ("speck", (1, 1)), ("strip", (2000, 2)), (ODD_NAME, (64, 64))):
        pygame.image.save(pygame.transform.scale(picture, size), folder / f"{name}.png")
    with suppress(OSError, UnicodeError):  # not every system allows a name that is not Unicode
        (folder / os.fsdecode(b"caf\xe9.png")).write_bytes((folder / "floor.png").read_bytes())
        write_pack(GAMES["moosejaw"], folder / os.fsdecode(b"caf\xe9"))
    for name in ("cut.png", "cut.tmx", "cut.tmj", "notes.txt", "stray.toml"):
        (folder / name).write_bytes(b"\x89PNG<map {")
    (folder / "empty").mkdir()
    return [*sorted(folder.iterdir()), *sorted(folder.glob("obero/**/*.tm?")) * 4, folder / "gone.tmx"]


def leave_a_game(library: StoryLibrary, game: str, chance: Random, to_end: bool, hosted: bool) -> None:
    """Save a bot's game, some way through or a few choices from its end."""
    seed, kind = chance.getrandbits(32), GAMES[game]
    rules = library.rules(game, chance.choice(library.stories(game)).header.id)
    state, events = rules.start(seed, kind.quick_setup(seed, chance.choice(kind.players)))
    table, bot = Table(rules, state), kind.bots["careful"](seed)
    table.begin(events)
    history = []
    while not table.finished:
        table.hosted = hosted
        history.append(table.save())
        table.hosted = False
        offers = [it for it in table.offers() if not it.closed and not it.aside]
        table.submit(bot.choose(table.view(), offers) if offers[1:] else offers[0].command())
    saver = Saver(saves_folder())
    saver.keep(chance.choice(history[-2:] if to_end else history))
    saver.wait()
