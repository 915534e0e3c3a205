"""The two ways of talking: in wrapped prose to a person, and in JSON to a script."""

import re
import shutil
import sys
import textwrap
from abc import ABC, abstractmethod
from collections.abc import Iterable, Sequence
from itertools import groupby
from typing import NamedTuple

import msgspec

from game.engine.dice import Die
from game.engine.events import Outcome
from game.engine.offers import ROLL, Offer, Prompt
from game.engine.wording import joined
from game.terminal.sentences import printable, sentences
from game.terminal.streams import read_line, write, write_aside

NARROWEST, WIDEST = 20, 80


class MenuItem(NamedTuple):
    offer: Offer
    reminder: str = ""  # stands in for its detail, or for why it is closed, once that has been read out
    chances: str = ""
    free: bool = False


class Menu(NamedTuple):
    prompt: Prompt
    text: str
    preface: str
    who: str | None
    answers: list[MenuItem]
    focus: int  # among the answers
    asides: list[MenuItem]  # the pages to read come first
    hint: str


class Console(ABC):
    first_number: int
    numbered: Sequence[MenuItem] = ()  # what a number picks
    welcome = ""  # said once, at the start
    follows_up = False  # whether it asks for a choice's words, and for a yes before an undo

    @abstractmethod
    def say(self, passages: Iterable[str]) -> None:
        """Each is a paragraph, or a list of lines."""

    @abstractmethod
    def list_choices(self, question: Menu, in_full: bool = False) -> None: ...

    @abstractmethod
    def list_some(self, question: Menu, options: Sequence[MenuItem]) -> None: ...

    @abstractmethod
    def ask(self, question: Menu, follow_up: str = "") -> str: ...

    @abstractmethod
    def refuse(self, reason: str) -> None: ...

    @abstractmethod
    def end(self, outcome: Outcome) -> None: ...

    @abstractmethod
    def part(self, words: str) -> None:
        """The last thing said, which may hold a command to be copied."""


def _option_text(number: int, offer: Offer, detail: str, chances: str) -> str:
    if offer.closed:
        return f"{number}. {sentences(offer.label, f'Closed: {detail}' if detail else 'Closed')}"
    return f"{number}. {sentences(offer.label, detail, chances)}"


def _run_text(run: Sequence[tuple[int, MenuItem, str]], whole_list: bool) -> list[str]:
    """Neighbours with the same chances, by number and with their details. What they share is said once."""
    (first, option, _), last = run[0], run[-1][0]
    if first == last or not option.chances:
        return [_option_text(number, it.offer, own, it.chances) for number, it, own in run]
    details = {number: re.split(r"(?<=\.) ", own) for number, _, own in run}
    shared = [it for it in details[first] if all(it in own for own in details.values())]
    which = "Each choice" if whole_list else f"Choices {first} {'to' if run[2:] else 'and'} {last}"
    lines = [
        _option_text(number, it.offer, sentences(*(own for own in details[number] if own not in shared)), "")
        for number, it, _ in run
    ]
    return [f"{which}: {sentences(*shared, option.chances)}", *lines]


def _die_text(die: Die, question: Menu) -> str:
    shade = f"{die.shade} die"
    return f"“{die.name}” (the {shade})" if shade in question.text else f"“{die.name}”"


class ProseConsole(Console):
    first_number = 1
    follows_up = True
    welcome = (
        "Answer with a choice’s number, or with words from it. "
        "At any time you can type help, undo, skip, topics or quit."
    )

    def __init__(self) -> None:
        self._read_out: set[object] = set()
        self._just_listed = False

    def say(self, passages: Iterable[str], gap: str = "\n") -> None:
        # A line that reached the last column would leave an empty one after it on some terminals.
        width = max(NARROWEST, min(WIDEST, shutil.get_terminal_size().columns)) - 1
        for passage in filter(None, passages):
            lines = printable(passage).split("\n")
            # In a list, the indent shows where each item begins.
            indent = "   " if lines[1:] else ""
            wrapped = (
                textwrap.fill(it, width, subsequent_indent=indent, break_on_hyphens=False) for it in lines
            )
            write(gap + "\n".join(wrapped) + "\n")

    def list_choices(self, question: Menu, in_full: bool = False) -> None:
        self.numbered, self._just_listed = question.answers, True
        if in_full:
            self._read_out.clear()
        preface = "" if question.preface in self._read_out else question.preface
        self._read_out.add(question.preface)
        rows = [(number, it, self._detail(it)) for number, it in enumerate(question.answers, 1)]
        runs = [list(run) for _, run in groupby(rows, key=lambda row: row[1].chances)]
        self.say([question.hint and f"Hint: {question.hint}", sentences(question.text, preface)])
        self.say(["\n".join(line for run in runs for line in _run_text(run, len(runs) == 1))], gap="")

    def _detail(self, option: MenuItem) -> str:
        offer = option.offer
        known = offer.verb, offer.closed or offer.label
        detail = option.reminder if known in self._read_out else offer.closed or offer.detail
        self._read_out.add(known)
        return detail

    def list_some(self, question: Menu, options: Sequence[MenuItem]) -> None:
        """An aside has a number only once it is listed, so that a slip of the finger cannot take one."""
        self.numbered = numbered = [*question.answers, *(it for it in options if it.offer.aside)]
        lines = (
            _option_text(number, it.offer, it.offer.closed or it.offer.detail, it.chances)
            for number, it in enumerate(numbered, 1)
            if it in options
        )
        self.say(["\n".join(lines)])

    def ask(self, question: Menu, follow_up: str = "") -> str:
        dice, focus = question.prompt.dice, question.answers[question.focus].offer
        enter = f"Enter takes {question.focus + 1}, {focus.label}"
        if dice[1:]:
            order = joined((_die_text(it, question) for it in dice), "and then")
            enter = f"Enter throws. For real dice, type roll and their numbers: {order}"
        elif dice:
            enter = "Enter throws. For a real die, type roll and its number"
        if follow_up:
            self.say([follow_up])
        elif self._just_listed:
            self.say([sentences(enter)], gap="")
        else:
            self.say([sentences(question.prompt.title, enter, "" if dice else "Type choices for the list")])
        self._just_listed = False
        return self._read()

    def _read(self) -> str:
        write("> ")
        line = ""
        try:
            line = read_line()
        finally:
            # A terminal shows what is typed. Anywhere else, a transcript would lack the answers.
            if not (sys.stdin and sys.stdin.isatty() and sys.stdout.isatty()):
                write(f"{line}\n")
        return line

    def refuse(self, reason: str) -> None:
        self.say([reason])

    def end(self, outcome: Outcome) -> None:
        self.say(["The end."])

    def part(self, words: str) -> None:
        prose, _, command = words.partition("\n")
        self.say([prose])
        write(f"{printable(command)}\n")


def _chance(sum_of_floats: float) -> float:
    return 0.0 if sum_of_floats < 1e-9 else min(1.0, sum_of_floats)


class JsonConsole(Console):
    """Every line that it reads answers a prompt, so it asks nothing further."""

    first_number = 0

    def __init__(self) -> None:
        self._shown: list[str] = []
        self._error: str | None = None

    def say(self, passages: Iterable[str]) -> None:
        self._shown += map(printable, filter(None, passages))

    def list_choices(self, question: Menu, in_full: bool = False) -> None:
        """Every prompt lists them."""

    def list_some(self, question: Menu, options: Sequence[MenuItem]) -> None:
        self.say(f"{index}. {it.offer.label}" for index, it in enumerate(self.numbered) if it in options)

    def ask(self, question: Menu, follow_up: str = "") -> str:
        rolling = question.prompt.kind == ROLL
        self.numbered = question.answers if rolling else [*question.answers, *question.asides]
        self.say([question.text])
        self._send(
            "prompt",
            question=printable(question.text),
            who=question.who and printable(question.who),
            roll=rolling,
            dice=[printable(die.name) for die in question.prompt.dice],
            focus=question.focus,
            offers=[
                {
                    "label": printable(offer.label),
                    "detail": printable(offer.closed or offer.detail),
                    "open": not offer.closed,
                    "odds": _chance(offer.odds.success) if offer.odds and not offer.closed else None,
                    "even": _chance(offer.odds.even) if offer.odds and not offer.closed else None,
                    "free": free,
                    "words": offer.takes_text,
                }
                for offer, _, _, free in self.numbered
            ],
            error=self._error,
        )
        return read_line()

    def _send(self, kind: str, **fields: object) -> None:
        write(msgspec.json.encode({"type": kind, "shown": self._shown, **fields}).decode() + "\n")
        self._shown, self._error = [], None

    def refuse(self, reason: str) -> None:
        self._error = printable(reason)
        self.say([reason])

    def end(self, outcome: Outcome) -> None:
        self._send("end", outcome=outcome)

    def part(self, words: str) -> None:
        write_aside(words)
