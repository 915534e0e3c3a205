"""The game master's desk as data: secret pages of cards, and the controls on them.

A game lists its pages in `Rules.pages` and carries its controls out in `Rules.overrule`. The engine
checks every value first, and logs the ruling for the game master's eyes.
"""

from collections.abc import Iterable, Iterator, Mapping

from msgspec import Struct

from game.engine.errors import Refusal
from game.engine.offers import MAX_TEXT, Command


class Option(Struct, frozen=True):
    id: str
    label: str
    detail: str = ""
    picture: str = ""  # "portrait:ID" or "icon:ID"


def options(labels: Mapping[str, str]) -> tuple[Option, ...]:
    return tuple(Option(*pair) for pair in labels.items())


YES_NO = options({"no": "No", "yes": "Yes"})


class Pick(Struct, frozen=True):
    """One of some options. `value` is the one to start from, if not the first."""

    label: str
    options: tuple[Option, ...]
    value: str = ""

    @property
    def start(self) -> str:
        ids = [option.id for option in self.options]
        return self.value if self.value in ids or not ids else ids[0]

    def fault(self, given: str) -> str:
        return "" if any(it.id == given for it in self.options) else f"{self.label}: that is not on the list."

    def shown(self, given: str) -> str:
        return next((option.label for option in self.options if option.id == given), given)


class Number(Struct, frozen=True):
    label: str
    least: int
    most: int
    value: int = 0

    @property
    def start(self) -> str:
        return str(min(max(self.value, self.least), self.most))

    def fault(self, given: str) -> str:
        allowed = given in map(str, range(self.least, self.most + 1))
        return "" if allowed else f"{self.label}: give a whole number from {self.least} to {self.most}."

    def shown(self, given: str) -> str:
        return f"{int(given):+}" if self.least < 0 else given


class Words(Struct, frozen=True):
    label: str
    value: str = ""
    optional: bool = False
    longest: int = MAX_TEXT

    @property
    def start(self) -> str:
        return self.value

    def fault(self, given: str) -> str:
        if len(given) > self.longest:
            return f"{self.label}: that is longer than {self.longest:,} characters."
        if not given.replace("\n", "").replace("\u00a0", "").isprintable():
            return f"{self.label}: that has a character that cannot be shown."
        return "" if given.strip() or self.optional else f"{self.label}: type something first."

    def shown(self, given: str) -> str:
        return given


Field = Pick | Number | Words


class Control(Struct, frozen=True):
    """Its command's args are its own `args`, then one string for each field."""

    verb: str
    label: str
    args: tuple[str, ...] = ()
    fields: tuple[Field, ...] = ()
    detail: str = ""
    closed: str = ""  # why it cannot be used now
    live: bool = False  # its one Pick or Number holds the present value, and is stepped in place
    confirm: str = ""  # what it would give away or destroy, if the desk must ask first

    def command(self, *values: str) -> Command:
        return Command(self.verb, (*self.args, *values))

    def fault(self, values: tuple[str, ...]) -> str:
        faults = (field.fault(value) for field, value in zip(self.fields, values, strict=True))
        return self.closed or next(filter(None, faults), "")


def dial(verb: str, label: str, args: tuple[str, ...], least: int, most: int, value: int) -> Control:
    """A number that is stepped in place."""
    return Control(verb, label, args, (Number(label, min(least, value), max(most, value), value),), live=True)


class Card(Struct, frozen=True):
    title: str
    text: str = ""
    controls: tuple[Control, ...] = ()
    picture: str = ""  # "portrait:ID" or "icon:ID"
    tag: str = ""  # a word or two beside the title, such as "Hidden"
    spent: bool = False  # drawn faint
    steady: bool = False  # closed controls give no reasons, as a new line would move the buttons


class Page(Struct, frozen=True):
    """The desk opens at a game's first page, which should hold what the present moment needs."""

    id: str
    title: str  # one short word, for a tab
    cards: tuple[Card, ...]


def controls_of(pages: Iterable[Page]) -> Iterator[tuple[Card, Control]]:
    return ((card, control) for page in pages for card in page.cards for control in card.controls)


def ruling_for(pages: Iterable[Page], command: Command) -> str:
    """A command in words, for the log and for undo, if some control allows it. Otherwise a refusal."""
    fault = "That cannot be done now."
    for card, control in controls_of(pages):
        fixed, values = command.args[: len(control.args)], command.args[len(control.args) :]
        if (control.verb, control.args, len(control.fields)) != (command.verb, fixed, len(values)):
            continue
        if not (fault := control.fault(values)):
            said = ", ".join(filter(None, (f.shown(v) for f, v in zip(control.fields, values, strict=True))))
            return f"{card.title}: {control.label}" + (f" ({said})" if said else "")
    raise Refusal(fault)
