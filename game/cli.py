"""The `smallhours` command: arguments and wiring."""

import argparse
import os
import re
import sys
from argparse import SUPPRESS
from collections import defaultdict
from collections.abc import Mapping, Sequence
from contextlib import ExitStack
from io import TextIOWrapper
from pathlib import Path
from typing import Any, NoReturn

import msgspec

from game.catalog import GAMES
from game.content.file_kinds import FileKind, kind_of, require
from game.engine.errors import UserError
from game.storage.outputs import add_file, output
from game.story.topics import TOPICS
from game.table import checking, simulate
from game.table.library import StoryLibrary
from game.table.new_pack import write_pack
from game.table.safety import Limits
from game.table.spec import GameSpec
from game.table.table import Table
from game.terminal.streams import write_aside

SMALLEST, LARGEST = (640, 480), (7680, 4320)
MAYBE_SAVES = (FileKind.UNKNOWN, FileKind.EMPTY)  # a save may be damaged past recognising
EVENT_LINE = b'{"run":'  # how each line of `simulate --events` begins


class Parser(argparse.ArgumentParser):
    def error(self, message: str) -> NoReturn:
        self.exit(2, f"{self.prog}: {message}\n")


class ShowVersion(argparse.Action):
    def __call__(self, parser: argparse.ArgumentParser, *_: object, **__: object) -> NoReturn:
        from importlib.metadata import version  # it would slow every launch

        print(f"smallhours {version('smallhours')}")
        parser.exit()


def size(text: str) -> tuple[int, int]:
    match = re.fullmatch(r"(\d{1,5})[x×](\d{1,5})", text.strip().lower())
    width, height = (int(match[1]), int(match[2])) if match else (0, 0)
    if not (SMALLEST[0] <= width <= LARGEST[0] and SMALLEST[1] <= height <= LARGEST[1]):
        limits = "{}x{} to {}x{}".format(*SMALLEST, *LARGEST)
        raise argparse.ArgumentTypeError(f"{text!r} is not a size such as 1280x720, from {limits}")
    return width, height


def count(text: str) -> int:
    if not text.isdecimal() or int(text) < 1:
        raise argparse.ArgumentTypeError(f"{text!r} is not a whole number of 1 or more")
    return int(text)


def seed(text: str) -> int:
    if not re.fullmatch(r"-?\d{1,18}", text):
        raise argparse.ArgumentTypeError(f"{text!r} is not a whole number of up to 18 digits")
    return int(text)


def display(text: str) -> int:
    if not re.fullmatch(r"[0-9]{1,2}", text):
        raise argparse.ArgumentTypeError(f"{text!r} is not a display's number: the first is 0, the next 1")
    return int(text)


def parser(games: Mapping[str, GameSpec]) -> Parser:
    top = Parser(prog="smallhours", description="A tabletop for two small horror role-playing games.")
    top.add_argument("--version", action=ShowVersion, nargs=0, help="print the release's number")
    top.add_argument("--game", type=str.lower, choices=games, help="go straight to this game's set-up")
    top.add_argument("--seed", type=seed, metavar="N", help="the same seed gives the same dice")
    top.add_argument("--size", type=size, metavar="WxH", help="the window's size")
    top.add_argument("--fullscreen", action="store_true")
    about = "show the players' view on a second display; they are numbered from 0"
    top.add_argument("--projector", type=display, nargs="?", default=SUPPRESS, metavar="DISPLAY", help=about)
    top.add_argument("--pack", type=Path, metavar="DIR", help="add a story from a folder")
    top.add_argument("--kiosk", action="store_true", help="run unattended in a public hall")
    top.add_argument("--in-process", action="store_true", help="run the kiosk without its restarting parent")
    top.set_defaults(run=open_window)
    commands = top.add_subparsers(title="other commands")

    text = commands.add_parser("play", help="play in the terminal, with no window")
    text.add_argument("game", type=str.lower, choices=games, nargs="?")
    text.add_argument("--story", metavar="ID")
    text.add_argument("--seed", type=seed, default=SUPPRESS, metavar="N")
    text.add_argument("--players", type=count, metavar="N")
    text.add_argument("--pack", type=Path, default=SUPPRESS, metavar="DIR", help="play this pack")
    for flag, about in (("--veil", "keep a topic off screen"), ("--omit", "leave a topic out")):
        text.add_argument(flag, choices=TOPICS, action="append", default=[], metavar="TOPIC", help=about)
    text.add_argument("--save", type=Path, metavar="FILE", help="go on with this save, in place")
    text.add_argument("--real-dice", action="store_true", help="let every roll wait for real dice")
    text.add_argument("--json", action="store_true", help="print each prompt as one line of JSON")
    text.set_defaults(run=play)

    bot_names = dict.fromkeys(name for game in games.values() for name in game.bots)
    bots = commands.add_parser("simulate", help="let bots play whole games, and print how they did")
    bots.add_argument("game", type=str.lower, choices=games)
    bots.add_argument("--games", type=count, default=100, metavar="N")
    bots.add_argument("--seed", type=seed, default=SUPPRESS, metavar="N")
    bots.add_argument("--players", type=count, metavar="N")
    bots.add_argument("--story", metavar="ID")
    bots.add_argument("--bot", type=str.lower, choices=bot_names, default="careful")
    bots.add_argument("--events", type=Path, metavar="FILE", help="write every event, one JSON object a line")
    bots.add_argument("--saves", type=Path, metavar="DIR", help="keep each game's last save")
    bots.add_argument("--pack", type=Path, default=SUPPRESS, metavar="DIR", help="play this pack")
    bots.set_defaults(run=run_bots)

    checker = commands.add_parser("check", help="say whether a save, a map or a pack is sound")
    checker.add_argument("path", type=Path)
    checker.set_defaults(run=check)

    starter = commands.add_parser("new-pack", help="write a small story of your own to start from")
    starter.add_argument("game", type=str.lower, choices=games)
    starter.add_argument("folder", type=Path, metavar="DIR")
    starter.set_defaults(run=new_pack)

    renderer = commands.add_parser("render", help="draw a map as Tiled does, for printing")
    renderer.add_argument("map", type=Path)
    renderer.add_argument("out", type=Path, metavar="OUT.png")
    renderer.set_defaults(run=render)

    teller = commands.add_parser("recap", help="write the story of a saved game as one page")
    teller.add_argument("save", type=Path)
    teller.add_argument("out", type=Path, metavar="OUT.html")
    teller.set_defaults(run=recap)
    for reader in (checker, teller):
        about = "a save's pack, if its copy is missing"
        reader.add_argument("--pack", type=Path, default=SUPPRESS, metavar="DIR", help=about)
    return top


def open_window(args: argparse.Namespace) -> None:
    if args.kiosk:
        kiosk(args)
        return
    if args.in_process:
        raise UserError("--in-process goes with --kiosk")
    from game.ui.app.launch import open_app, run  # the other commands start sooner without pygame

    app = open_app(StoryLibrary(args.catalog, args.pack), args.game, args.seed, args.size, args.fullscreen)
    if "projector" in args:
        app.projector.place = args.projector
        app.projector.open()
    run(app)


def kiosk(args: argparse.Namespace) -> None:
    if args.game or "projector" in args:
        raise UserError("--kiosk chooses its own games and screen: leave out --game and --projector")
    library = StoryLibrary(args.catalog, args.pack)
    if args.in_process:
        from game.ui.app.kiosk_launch import run_kiosk

        run_kiosk(library, args.size, args.seed)
        return
    from game.supervisor import supervise

    flags = {"size": args.size and "{}x{}".format(*args.size), "seed": args.seed, "pack": args.pack}
    given = [f"--{flag}={value}" for flag, value in flags.items() if value is not None]
    sys.exit(supervise(["--kiosk", "--in-process", *given]))


def render(args: argparse.Namespace) -> None:
    from game.ui.board.render import render_map

    if args.out.suffix.lower() != ".png":
        raise UserError(f"{args.out}: give the picture a name of its own, ending in .png")
    render_map(args.map, args.out)


def recap(args: argparse.Namespace) -> None:
    from game.ui.menus.screens import screens_of
    from game.ui.recap.page import write_recap

    library = StoryLibrary(args.catalog, args.pack)
    table = open_save(args.save, library)
    game = library.games[table.rules.game]
    write_recap(game, table, screens_of(game).recap, args.out, [args.save])


def open_save(path: Path, library: StoryLibrary) -> Table[Any]:
    try:
        return Table.open(path, library)
    except UserError:
        if kind_of(path) not in MAYBE_SAVES:
            require(path, FileKind.SAVE)
        raise


def play(args: argparse.Namespace) -> None:
    from game.terminal import sitting
    from game.terminal.consoles import JsonConsole, ProseConsole

    library, console = StoryLibrary(args.catalog, args.pack), JsonConsole() if args.json else ProseConsole()
    if args.save:
        if args.game or args.story or args.players or args.veil or args.omit or args.seed is not None:
            raise UserError("--save goes only with --json, --pack and --real-dice: a save has its own set-up")
        with sitting.offering_the_spare(args.save, library):
            table = open_save(args.save, library)
        sitting.resume(library.games[table.rules.game], table, args.save, console, args.real_dice)
        return
    if not args.game:
        raise UserError(f"name a game to play ({' or '.join(args.catalog)}), or give a save with --save")
    game, players = game_and_players(args, library)
    story = args.story or (library.extra or library.stories(game.id)[0]).header.id
    limits = Limits({*args.veil, *args.omit}, set(args.omit))
    sitting.start(library, game, story, args.seed, players, limits, console, args.real_dice)


def game_and_players(args: argparse.Namespace, library: StoryLibrary) -> tuple[GameSpec, int]:
    game = args.catalog[args.game]
    players = args.players or game.usual_players
    if players not in game.players:
        raise UserError(f"{game.name} is for {game.players[0]} to {game.players[-1]} players, not {players}")
    if library.extra and library.extra.header.game != args.game:
        raise UserError(f"{args.pack}: this pack is for {library.extra.header.game}, not {args.game}")
    return game, players


def run_bots(args: argparse.Namespace) -> None:
    library = StoryLibrary(args.catalog, args.pack)
    game, players = game_and_players(args, library)
    if args.bot not in game.bots:
        raise UserError(f"{game.name} has no {args.bot} bot")
    if args.pack and args.saves:
        library.adopt(args.pack)
    chosen = [library.extra] if library.extra else library.stories(args.game)
    ids = [args.story] if args.story else [pack.header.id for pack in chosen]
    stories = [library.rules(args.game, it) for it in ids]
    tallies: dict[str, simulate.Tally] = defaultdict(simulate.Tally)
    with ExitStack() as files:
        log = files.enter_context(output(args.events, EVENT_LINE)) if args.events else None
        for run in range(args.games):
            rules = stories[run % len(stories)]
            played = simulate.play(game, rules, args.bot, (args.seed or 0) + run, players)
            tallies[rules.story].add(played)
            if log:
                lines = ({"run": run, **msgspec.to_builtins(event)} for event in played.events)
                log.writelines(msgspec.json.encode(line) + b"\n" for line in lines)
            if args.saves:
                table = Table(rules, played.state)
                table.begin(played.events)
                name = f"{args.game}-{rules.story}-{args.bot}-{played.state.streams.seed}.json"
                add_file(args.saves / name, msgspec.json.encode(table.save()))
    print("\n".join(simulate.balance_table(tallies, game.counted)))
    if args.pack:
        print("\n".join(simulate.verdict(story, tally, args.bot) for story, tally in tallies.items()))


def check(args: argparse.Namespace) -> None:
    print("\n".join(checking.check(args.path, StoryLibrary(args.catalog, args.pack))))


def new_pack(args: argparse.Namespace) -> None:
    write_pack(args.catalog[args.game], args.folder)
    print(f"{args.folder}: a new pack. Its files explain themselves. To play it:")
    print(f'  smallhours --pack "{args.folder}" --game {args.game}')


def main(argv: Sequence[str] | None = None, games: Mapping[str, GameSpec] = GAMES) -> int:
    os.environ.setdefault("PYGAME_HIDE_SUPPORT_PROMPT", "1")
    os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")  # or numpy sets a thread spinning on every core
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, TextIOWrapper):  # a pipe on Windows is cp1252, which has no Cyrillic
            stream.reconfigure(encoding="utf-8", errors="backslashreplace")
    args = parser(games).parse_args(argv, argparse.Namespace(catalog=games))
    try:
        args.run(args)
    except UserError as error:
        write_aside(f"smallhours: {error}")
        return 1
    except OSError as error:
        write_aside(f"smallhours: {error.filename or 'error'}: {error.strerror}")
        return 1
    except KeyboardInterrupt:
        return 130
    return 0
