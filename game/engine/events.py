"""What happened, in order. Each game adds events of its own to these."""

from collections.abc import Callable
from typing import ClassVar, Literal

from msgspec import Struct

from game.engine.dice import Face, Shade
from game.engine.seats import EVERYONE, Audience

Outcome = Literal["won", "partial", "lost"]
Style = Literal["heading", "prose", "speech", "note", "good", "even", "bad", "clue", "uncanny"]
Variant = Literal["text", "again", "mild", "without"]  # which of a passage's wordings was told


class Versions(Struct, frozen=True, omit_defaults=True):
    """What a line becomes if the table limits one of its topics later. "" is silence."""

    topics: tuple[str, ...]
    mild: str | None = None  # none: it is mild already
    without: str | None = None  # none: the story cannot do without it

    def filled(self, fill: Callable[[str], str]) -> "Versions":
        return Versions(self.topics, self.mild and fill(self.mild), self.without and fill(self.without))


class Entry(Struct, frozen=True, omit_defaults=True):
    """The words of one line of the story. They are shown, and never run again."""

    style: Style
    text: str = ""
    title: str = ""
    speaker: str = ""  # the id of a portrait
    dice: tuple[tuple[Face, Shade], ...] = ()
    rule: str = ""  # the rule book's page for it
    audience: Audience = EVERYONE
    versions: Versions | None = None
    passage_id: str = ""  # none for the rules' own words, or a game master's
    variant: Variant = "text"


class Line(Entry, frozen=True):
    """An entry in its place on a table's timeline."""

    number: int = 0  # from 1, and never used twice, even after an undo


class Event(Struct, kw_only=True, tag_field="type"):
    reveals: ClassVar[bool] = False  # undoing it needs the table's consent
    final: ClassVar[bool] = False  # it cannot be undone

    audience: Audience = EVERYONE

    def entry(self) -> Entry | None:
        return None


class Start(Event, tag="start"):
    story: str


class Heading(Event, tag="heading"):
    title: str
    detail: str = ""

    def entry(self) -> Entry:
        return Entry("heading", self.detail, self.title, audience=self.audience)


class Text(Event, tag="text"):
    reveals = True

    text: str
    speaker: str = ""
    name: str = ""
    versions: Versions | None = None
    passage_id: str = ""
    variant: Variant = "text"

    def entry(self) -> Entry:
        return Entry(
            "speech" if self.speaker else "prose",
            self.text,
            self.name,
            self.speaker,
            audience=self.audience,
            versions=self.versions,
            passage_id=self.passage_id,
            variant=self.variant,
        )


class Note(Event, tag="note"):
    """The rules speaking, not the story."""

    text: str
    rule: str = ""

    def entry(self) -> Entry:
        return Entry("note", self.text, rule=self.rule, audience=self.audience)


class Rolled(Event, tag="rolled"):
    reveals = True

    faces: tuple[int, ...]
    shades: tuple[Shade, ...]
    typed: bool


class Cue(Event, tag="cue"):
    """A picture effect or a sound that the story asks for."""

    effect: str = ""
    sound: str = ""


class End(Event, tag="end"):
    final = True

    outcome: Outcome
