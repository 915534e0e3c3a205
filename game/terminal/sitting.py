"""Starting a game in the terminal or going on with one, and leaving it safely on disk."""

import secrets
import shlex
import subprocess
import sys
import tempfile
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager, suppress
from functools import partial
from pathlib import Path
from typing import Any

from msgspec.structs import replace

from game.engine.errors import UserError
from game.storage import saves
from game.storage.home import home, saves_folder
from game.storage.saver import Saver
from game.storage.settings import SettingsFile
from game.table import safety
from game.table.library import StoryLibrary
from game.table.spec import GameSpec
from game.table.table import Move, Table
from game.terminal.consoles import Console
from game.terminal.conversation import Conversation
from game.terminal.pages import pages_for
from game.terminal.sentences import sentences
from game.terminal.streams import write_aside

BLANK = (
    "“{}” is a blank game. It has no story for the program to tell, so a person must run it, in the window"
)


def start(
    library: StoryLibrary,
    game: GameSpec,
    story: str,
    seed: int | None,
    players: int,
    limits: safety.Limits,
    console: Console,
    real_dice: bool,
) -> None:
    pack = library.pack(game.id, story)
    if pack.header.blank:
        raise UserError(BLANK.format(pack.header.title))
    # A user's pack is played from a copy, so that its saves can do without it.
    rules = library.adopt(pack.folder) if pack == library.extra else library.rules(game.id, story)
    if objection := safety.objection(rules, limits):
        raise UserError(f"{objection} Keep it off screen with --veil, or choose another with --story.")
    seed = secrets.randbits(48) if seed is None else seed
    setup = pages_for(game).setup(game, seed, players)
    if limits.veiled:
        setup = replace(setup, veiled=frozenset(limits.veiled), omitted=frozenset(limits.omitted))
    state, events = rules.start(seed, setup)
    table = Table(rules, state, Saver(saves_folder()))
    _sit(game, table, console, real_dice, pack.header.blurb, partial(table.begin, events))


@contextmanager
def offering_the_spare(path: Path, library: StoryLibrary) -> Iterator[None]:
    """If a save turns out to be damaged, the error says how to go on from the action before."""
    try:
        yield
    except saves.Damaged as damage:
        spare = saves.previous_of(path)
        try:
            Table.open(spare, library)
        except UserError:
            raise damage from None
        command = _command("play", "--save", spare)
        raise UserError(f"{damage}\nThe game as it was one action earlier is whole:\n{command}") from damage


def resume(game: GameSpec, table: Table[Any], path: Path, console: Console, real_dice: bool) -> None:
    if table.rules.blank:
        raise UserError(f"{path}: {BLANK.format(table.rules.title)}")
    # Writing beside a link would leave the file behind it out of date, and a spare must stay a spare.
    path = path.resolve()
    saver = table.saver = Saver(saves_folder()) if path.suffix == saves.PREVIOUS else Saver(path.parent, path)
    if not saver.path or not saver.names(table.rules.copy):
        saver.keep(table.save())
    about = "The program takes the game master’s seat" if table.hosted else "You go on where you left off"
    _sit(game, table, console, real_dice, about, partial(_take_over, table))


def _take_over(table: Table[Any]) -> Sequence[Move[Any]]:
    return table.host(False) if table.hosted else ()


def _sit(
    game: GameSpec,
    table: Table[Any],
    console: Console,
    real_dice: bool,
    about: str,
    begin: Callable[[], Sequence[Move[Any]]],
) -> None:
    saver, settings = table.saver, SettingsFile(home() / "settings.json")
    assert saver
    conversation = Conversation(game, table, saver, console, settings, real_dice)
    opening = begin()
    part = console.part
    try:
        note = safety.content_note(table.rules, safety.limits(table))
        console.say(
            [sentences(f"{game.name}: {table.rules.title}", about, note), settings.fault, console.welcome]
        )
        conversation.run(opening)
    except EOFError:
        pass
    except OSError as error:  # what is printed no longer reaches anyone
        part = write_aside
        if not isinstance(error, BrokenPipeError):
            raise
    finally:
        words = _put_away(table, saver)
        with suppress(BrokenPipeError):
            part(words)


def _put_away(table: Table[Any], saver: Saver) -> str:
    """Returns where the game is, and how to come back to it."""
    saver.wait()
    saver.retry()
    saver.wait()
    words = "The game is saved."
    if saver.fault:
        # The window would keep the game in memory and try again, but this program is about to end.
        with suppress(OSError):
            saver = Saver(Path(tempfile.mkdtemp(prefix="smallhours-")))
            saver.keep(table.save())
            saver.wait()
        if saver.fault:
            raise UserError("no disk would take this game, so all since it was last saved is lost")
        words = "The game could not be saved in its place, so it is in a temporary folder. Move it soon."
    assert saver.path
    if table.finished:
        words += f" For a page to keep:\n{_command('recap', saver.path, 'story.html')}"
    else:
        words += f" To carry on:\n{_command('play', '--save', saver.path)}"
    return words


def _command(*arguments: object) -> str:
    quoted = subprocess.list2cmdline if sys.platform == "win32" else shlex.join
    return quoted(["smallhours", *map(str, arguments)])
