"""Seeded games written out in full, with every offer and die, to show what a change to the rules did.

With no arguments it writes the games in tests/transcripts again. `--digests N` prints one checksum for
each of N more games of every story and kind of player, to compare two checkouts.
"""

import argparse
from collections.abc import Iterator
from hashlib import blake2b
from pathlib import Path
from typing import Any, NamedTuple

import msgspec

from game.catalog import GAMES
from game.engine.desk import Field, Number, Pick, controls_of
from game.engine.dice import Streams
from game.engine.errors import Refusal
from game.engine.events import Event, Text
from game.engine.offers import Command, Offer
from game.engine.props import Props
from game.engine.rules import Rules, State
from game.engine.seats import EVERYONE, GM, PLAYERS
from game.table.library import StoryLibrary
from game.table.simulate import bot_command

FOLDER = Path(__file__).parent.parent / "tests" / "transcripts"
HOSTED = "hosted"  # random players, and a game master who uses the desk at random
MOST_HOSTED_MOVES = 250


class Recording(NamedTuple):
    game: str
    story: str
    bot: str
    seed: int
    players: int

    @property
    def name(self) -> str:
        return f"{self.story}-{self.bot}-{self.seed}.txt"


def recordings(library: StoryLibrary, seeds: range) -> Iterator[Recording]:
    for game, spec in GAMES.items():
        for pack in (*library.stories(game, blank=True), *library.stories(game, kiosk=True)):
            for bot in (HOSTED,) if pack.header.blank else ("careful", "random", HOSTED):
                for seed in seeds:
                    yield Recording(game, pack.header.id, bot, seed, spec.players[seed % len(spec.players)])


def committed(library: StoryLibrary) -> list[Recording]:
    """A careful game of every story, and the other kinds for each game's first story and its blank one."""
    firsts = {library.stories(game)[0].header.id for game in GAMES}
    return [
        it
        for it in recordings(library, range(2, 3))
        if it.bot == "careful" or it.story in firsts or library.pack(it.game, it.story).header.blank
    ]


def event_line(event: Event) -> str:
    mark = "" if event.audience == EVERYONE else "(secret) "
    if isinstance(event, Text):
        return f"{mark}{event.name}: {event.text}" if event.name else f"{mark}{event.text}"
    fields = msgspec.to_builtins(event, order="deterministic")
    kind = fields.pop("type")
    del fields["audience"]
    return f"{mark}[{kind}] {msgspec.json.encode(fields).decode()}"


def offer_line(offer: Offer) -> str:
    odds = f"{offer.odds.success:.0%}+{offer.odds.even:.0%}" if offer.odds else ""
    closed = f"closed: {offer.closed}" if offer.closed else ""
    parts = (" ".join((offer.verb, *offer.args)), offer.label, offer.detail, odds, closed)
    return f"  {'*' if offer.suggested else '-'} {' | '.join(filter(None, parts))}"


def _value(field: Field, whims: Streams) -> str:
    if isinstance(field, Pick):
        return whims.pick("value", field.options).id if field.options else ""
    if isinstance(field, Number):
        return str(whims.pick("value", range(field.least, min(field.most, field.least + 12) + 1)))
    return "Some words"


def _ruling(rules: Rules[Any, Any], state: State, whims: Streams) -> Command | None:
    """The verb is drawn first, or the pages with the most buttons would crowd out the others."""
    controls = [it for _, it in controls_of(rules.pages(state)) if not (it.closed or it.confirm)]
    if not controls:
        return None
    verb = whims.pick("verb", sorted({it.verb for it in controls}))
    control = whims.pick("control", [it for it in controls if it.verb == verb])
    return control.command(*(_value(field, whims) for field in control.fields))


def moments(library: StoryLibrary, it: Recording) -> Iterator[tuple[State, list[str]]]:
    """Each state of the game, with the lines that led to it. A state may be changed in place afterwards."""
    rules, spec, hosted = library.rules(it.game, it.story), GAMES[it.game], it.bot == HOSTED
    bot, whims = spec.bots["random" if hosted else it.bot](it.seed), Streams(it.seed)
    state, events = rules.start(it.seed, spec.quick_setup(it.seed, it.players))
    yield state, [event_line(event) for event in events]
    moves = 0
    while not state.outcome and not (hosted and moves == MOST_HOSTED_MOVES):
        moves += 1
        if hosted and whims.d6("rule") <= 2 and (ruling := _ruling(rules, state, whims)):
            lines = [f"> desk: {' '.join((ruling.verb, *ruling.args))}"]
            try:
                state, events, _ = rules.rule(state, ruling, Props())
            except Refusal:
                lines, events = [*lines, "refused"], []
        else:
            if command := rules.programs_move(state):
                offers, lines = rules.answers(state, GM), ["", "? The game master"]
                if hosted:
                    command = whims.pick("move", [each for each in offers if not each.closed]).command()
            else:
                prompt, offers = rules.prompt(state), rules.answers(state, PLAYERS)
                lines = [
                    "",
                    f"? {' | '.join(filter(None, (prompt.kind, prompt.who, prompt.title, prompt.detail)))}",
                ]
                command = bot_command(rules, state, bot)
            lines += [*map(offer_line, offers), f"> {' '.join((command.verb, *command.args))}"]
            events = rules.carry_out(state, command)
        yield state, [*lines, *map(event_line, events)]
    yield state, ["", *(f"stream {name}: {count}" for name, count in sorted(state.streams.drawn.items()))]


def text_of(library: StoryLibrary, it: Recording) -> str:
    return "".join(f"{line.rstrip()}\n" for _, lines in moments(library, it) for line in lines)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--digests", type=int, metavar="N")
    parser.add_argument("--game", choices=GAMES)
    args, library = parser.parse_args(), StoryLibrary(GAMES)
    wanted = recordings(library, range(args.digests)) if args.digests else committed(library)
    for it in (it for it in wanted if args.game in (None, it.game)):
        text = text_of(library, it).encode()
        if args.digests:
            print(it.name, blake2b(text, digest_size=8).hexdigest())
        else:
            (FOLDER / it.name).write_bytes(text)


if __name__ == "__main__":
    main()
