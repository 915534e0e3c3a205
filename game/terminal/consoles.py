"""The two ways of talking: in wrapped prose to a person, and in JSON to a script."""

import shutil
import sys
import textwrap
from abc import ABC, abstractmethod
from collections.abc import Iterable, Sequence
from typing import NamedTuple

import msgspec

from game.engine.events import Outcome
from game.engine.offers import ROLL, Offer, Prompt
from game.terminal.sentences import joined, odds_text, printable, sentences
from game.terminal.streams import read_line, write, write_aside

NARROWEST, WIDEST = 20, 80


class Option(NamedTuple):
    offer: Offer
    reminder: str  # stands in for its detail, once that has been read out
    free: bool = False


class Question(NamedTuple):
    prompt: Prompt
    who: str | None
    answers: list[Option]
    focus: int  # among the answers
    asides: list[Option]  # the pages to read come first
    hint: str

    @property
    def text(self) -> str:
        return sentences(self.prompt.title, self.prompt.detail)


class Console(ABC):
    first_number: int
    numbered: Sequence[Option] = ()  # what a number picks
    welcome = ""  # said once, at the start

    @abstractmethod
    def say(self, passages: Iterable[str]) -> None:
        """Each is a paragraph, or a list of lines."""

    @abstractmethod
    def list_choices(self, question: Question, in_full: bool = False) -> None: ...

    @abstractmethod
    def list_asides(self, question: Question, asides: Sequence[Option]) -> None: ...

    @abstractmethod
    def ask(self, question: Question) -> str: ...

    @abstractmethod
    def ask_words(self, request: str) -> str: ...

    @abstractmethod
    def confirm(self, warning: str) -> bool: ...

    @abstractmethod
    def refuse(self, reason: str) -> None: ...

    @abstractmethod
    def end(self, outcome: Outcome) -> None: ...

    @abstractmethod
    def part(self, words: str) -> None:
        """The last thing said, which may hold a command to be copied."""


def _option_text(number: int, offer: Offer, detail: str) -> str:
    if offer.closed:
        return f"{number}. {sentences(offer.label, f'Closed: {offer.closed}')}"
    return f"{number}. {sentences(offer.label, detail, odds_text(offer.odds) if offer.odds else '')}"


class ProseConsole(Console):
    first_number = 1
    welcome = "Answer with a choice’s number. At any time you can type help, undo, skip, topics or quit."

    def __init__(self) -> None:
        self._read_out: set[tuple[str, str, str]] = set()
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

    def list_choices(self, question: Question, in_full: bool = False) -> None:
        self.numbered, self._just_listed = question.answers, True
        lines = []
        for number, (offer, reminder, _) in enumerate(question.answers, 1):
            known = (offer.verb, offer.label, offer.detail.removesuffix(reminder))
            detail = reminder if known in self._read_out and not in_full else offer.detail
            if not offer.closed:
                self._read_out.add(known)
            lines.append(_option_text(number, offer, detail))
        self.say([question.hint and f"Hint: {question.hint}", question.text])
        self.say(["\n".join(lines)], gap="")

    def list_asides(self, question: Question, asides: Sequence[Option]) -> None:
        """An aside has a number only once it is listed, so that a slip of the finger cannot take one."""
        self.numbered = [*question.answers, *asides]
        numbered = enumerate(asides, len(question.answers) + 1)
        self.say(["\n".join(_option_text(number, it.offer, it.offer.detail) for number, it in numbered)])

    def ask(self, question: Question) -> str:
        dice, focus = question.prompt.dice, question.answers[question.focus].offer
        enter = f"Enter takes {question.focus + 1}, {focus.label}"
        if dice[1:]:
            enter = f"Enter throws. For real dice, type roll and then {joined(it.name for it in dice)}"
        elif dice:
            enter = "Enter throws. For a real die, type roll and its number"
        if self._just_listed:
            self._just_listed = False
            self.say([sentences(enter)], gap="")
        else:
            self.say([sentences(question.prompt.title, enter, "" if dice else "Type choices for the list")])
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

    def ask_words(self, request: str) -> str:
        self.say([request])
        return self._read()

    def confirm(self, warning: str) -> bool:
        return self.ask_words(f"{warning} Type yes, or press Enter for no.").lower() in ("y", "yes")

    def refuse(self, reason: str) -> None:
        self.say([reason])

    def end(self, outcome: Outcome) -> None:
        self.say(["The end."])

    def part(self, words: str) -> None:
        prose, _, command = words.partition("\n")
        self.say([prose])
        write(f"{printable(command)}\n")


class JsonConsole(Console):
    """Every line that it reads answers a prompt, so it asks nothing further."""

    first_number = 0

    def __init__(self) -> None:
        self._shown: list[str] = []
        self._error: str | None = None

    def say(self, passages: Iterable[str]) -> None:
        self._shown += map(printable, filter(None, passages))

    def list_choices(self, question: Question, in_full: bool = False) -> None:
        """Every prompt lists them."""

    def list_asides(self, question: Question, asides: Sequence[Option]) -> None:
        self.say(f"{index}. {it.offer.label}" for index, it in enumerate(self.numbered) if it in asides)

    def ask(self, question: Question) -> str:
        rolling = question.prompt.kind == ROLL
        self.numbered = question.answers if rolling else [*question.answers, *question.asides]
        self.say([question.text])
        self._send(
            "prompt",
            who=question.who and printable(question.who),
            roll=rolling,
            dice=[printable(die.name) for die in question.prompt.dice],
            focus=question.focus,
            offers=[
                {
                    "label": printable(offer.label),
                    "detail": printable(offer.closed or offer.detail),
                    "open": not offer.closed,
                    "odds": min(1, max(0, offer.odds.success)) if offer.odds and not offer.closed else None,
                    "free": free,
                    "words": offer.takes_text,
                }
                for offer, _, free in self.numbered
            ],
            error=self._error,
        )
        return read_line()

    def _send(self, kind: str, **fields: object) -> None:
        write(msgspec.json.encode({"type": kind, "shown": self._shown, **fields}).decode() + "\n")
        self._shown, self._error = [], None

    def ask_words(self, request: str) -> str:
        return ""

    def confirm(self, warning: str) -> bool:
        return True

    def refuse(self, reason: str) -> None:
        self._error = printable(reason)
        self.say([reason])

    def end(self, outcome: Outcome) -> None:
        self._send("end", outcome=outcome)

    def part(self, words: str) -> None:
        write_aside(words)
