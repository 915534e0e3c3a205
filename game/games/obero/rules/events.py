"""What can happen in Obero. The screen animates these; those with an `entry` are lines of the journal."""

from typing import Literal

from game.engine.dice import Shade
from game.engine.events import Entry, Event
from game.engine.wording import joined
from game.games.obero.rules.sheet import EXTRAS, TALENTS, Extra, Response, Side, Stat, Talent, noun

_SHADES: tuple[Shade, ...] = ("light", "dark")


def sentence(text: str) -> str:
    return text[:1].upper() + text[1:]


def stamina_and_nerve(stamina: int, nerve: int) -> str:
    return " and ".join(f"{n} {track}" for n, track in ((stamina, "Stamina"), (nerve, "Nerve")) if n)


class Named(Event):
    """It is about one traveller or monster."""

    id: str
    name: str


class Revealing(Event):
    reveals = True


class ScoresChanged(Event, tag="traveller"):
    """A traveller's own values, on joining and after each change."""

    id: str
    talent: Talent
    power: int
    speed: int
    nerve: int
    stamina: int


class Made(Named, tag="made"):
    talent: Talent
    summary: str

    def entry(self) -> Entry:
        gift = TALENTS[self.talent]
        return Entry("note", f"{self.summary} {gift.name}: {gift.text}", self.name, rule="travellers")


class Awarded(Named, tag="awarded"):
    extra: Extra

    def entry(self) -> Entry:
        gift = EXTRAS[self.extra]
        return Entry("good", gift.text, f"{self.name} gains a talent: “{gift.name}”", rule="extra_talents")


class Checked(Named, tag="check"):
    stat: Stat
    rating: int
    difficulty: int | None
    forced: bool
    dice: tuple[int, ...]
    success: bool
    why: str
    need: str
    rule: str
    result: str = ""

    def entry(self) -> Entry:
        title = f"{self.name} {self.result or ('manages to ' if self.success else 'fails to ') + self.why}"
        dice = tuple(zip(self.dice, _SHADES, strict=False))
        style: Literal["good", "bad"] = "good" if self.success else "bad"
        return Entry(style, self.need, title, dice=dice, rule=self.rule, audience=self.audience)


class Duel(Event, tag="duel"):
    attacker: str
    defender: str
    weapon: str  # kinds; a monster has none
    counter_weapon: str
    attack: int
    defence: int
    response: Response
    ranged: bool
    value: int
    extra: int
    counter_value: int
    counter_extra: int
    hit: Side | None
    reduction: int
    damage: int
    title: str
    working: str
    verdict: Literal["good", "even", "bad"]  # for the travellers

    def entry(self) -> Entry:
        dice = tuple(zip((self.attack, self.defence), _SHADES, strict=True))
        return Entry(self.verdict, self.working, self.title, dice=dice, rule="duels")


class Encounter(Revealing, tag="encounter"):
    monster: str  # its kind
    id: str


class Appeared(Revealing, tag="appeared"):
    """A monster or a new traveller can be seen."""

    id: str
    room: str


class Departed(Event, tag="departed"):
    """A monster is out of sight, unbeaten."""

    id: str


class Warned(Revealing, tag="warned"):
    monster: str
    room: str  # empty when nobody can tell where it is
    advice: str

    def entry(self) -> Entry | None:
        return Entry("uncanny", self.advice, rule="warnings") if self.advice else None


class Advised(Revealing, tag="advised"):
    """How to beat a kind of monster, now that one has been seen."""

    monster: str
    advice: str

    def entry(self) -> Entry:
        return Entry("uncanny", self.advice, rule="warnings")


class Moved(Event, tag="moved"):
    ids: tuple[str, ...]  # travellers, or a monster
    origin: str
    room: str
    door: str  # empty when they did not walk


class Entered(Revealing, tag="entered"):
    """The first sight of a room."""

    room: str
    title: str
    time: str

    def entry(self) -> Entry:
        return Entry("heading", self.time, self.title)


class Clock(Event, tag="clock"):
    turn: int
    time: str
    left: int

    def entry(self) -> Entry:
        left = {0: "The night is over.", 1: "Half an hour is left.", 2: "One hour is left."}
        hours = f"{self.left // 2}{'½' * (self.left % 2)} hours are left."
        return Entry("note", f"{self.time}. {left.get(self.left, hours)}", rule="clock")


class FightBegan(Event, tag="fight"):
    room: str
    text: str

    def entry(self) -> Entry:
        return Entry("note", self.text, rule="fights")


class Struck(Named, tag="struck"):
    """Stamina lost by a traveller or a monster."""

    by: str
    damage: int
    stamina: int
    told: bool  # a duel's line has already said so

    def entry(self) -> Entry | None:
        text = sentence(f"{self.name} loses {self.damage} Stamina.")
        return None if self.told else Entry("note", text, rule="wounds")


class Frightened(Named, tag="frightened"):
    nerve: int

    def entry(self) -> Entry:
        if self.nerve:
            return Entry("bad", f"Fear wears at {self.name}, who has {self.nerve} Nerve left.", rule="fear")
        return Entry("bad", "They can only defend, run or drink.", f"{self.name} panics", rule="panic")


class Froze(Named, tag="froze"):
    def entry(self) -> Entry:
        return Entry("bad", f"{self.name} is frozen for a round, and can only defend.", rule="panic")


class Gripped(Event, tag="gripped"):
    id: str
    by: str  # empty when they are let go


class Healed(Named, tag="healed"):
    stamina: int  # regained
    nerve: int
    woke: bool
    rule: str
    cause: str = ""  # such as "the whiskey"; with none, another line tells of it

    @property
    def gains(self) -> str:
        return stamina_and_nerve(self.stamina, self.nerve)

    def entry(self) -> Entry | None:
        if not self.cause:
            return None
        if not self.gains:
            return Entry("even", sentence(f"{self.cause} does {self.name} no good."), rule=self.rule)
        effect = f"brings {self.name} round with" if self.woke else f"gives {self.name} back"
        return Entry("good", sentence(f"{self.cause} {effect} {self.gains}."), rule=self.rule)


class Rested(Event, tag="rested"):
    """One line for all that a rest has healed."""

    gains: tuple[tuple[str, str], ...]  # a name, and what they regained

    def entry(self) -> Entry:
        shares = dict.fromkeys(share for _, share in self.gains)
        lines = (f"{share} for {joined([n for n, it in self.gains if it == share])}." for share in shares)
        return Entry("good", " ".join(lines), "The rest does some good", rule="rest")


class Fell(Named, tag="fell"):
    def entry(self) -> Entry:
        warning = "Anyone left lying alone is never seen again."
        return Entry("bad", warning, f"{self.name} falls", rule="fallen")


class Vanished(Named, tag="vanished"):
    room: str

    def entry(self) -> Entry:
        text = "Whoever gets out, it will not be everyone."
        return Entry("uncanny", text, f"{self.name} is gone", rule="fallen")


class Beaten(Named, tag="beaten"):
    def entry(self) -> Entry:
        return Entry("good", sentence(f"{self.name} is beaten, for now."), rule="monsters")


class Opened(Revealing, tag="opened"):
    container: str
    where: str
    empty: bool

    def entry(self) -> Entry | None:
        return Entry("note", f"Nothing of use {self.where}.", rule="searching") if self.empty else None


class Found(Named, Revealing, tag="found"):
    thing: str  # its kind
    icon: str
    title: str
    text: str
    rule: str

    def entry(self) -> Entry:
        return Entry("clue", self.text, f"{self.name} takes the {noun(self.title)}", rule=self.rule)


class Used(Event, tag="used"):
    """An item did its work, or a weapon was fired, snapped or made."""

    id: str
    thing: str
    text: str = ""
    rule: str = "items"

    def entry(self) -> Entry | None:
        return Entry("note", self.text, rule=self.rule) if self.text else None


class LightChanged(Event, tag="light"):
    id: str
    thing: str
    on: bool


class DoorSet(Event, tag="door"):
    door: str
    state: Literal["held", "barred", "open"]


class Dressed(Revealing, tag="dressed"):
    """The story has changed how the maps look."""

    tags: tuple[str, ...]


class Radio(Event, tag="radio"):
    static: bool
    first: bool = False  # after that, the hiss and the picture of the radio are enough

    def entry(self) -> Entry | None:
        text = "The radio fills with static, as it will whenever something is one room away."
        return Entry("uncanny", text, rule="items") if self.first else None


class Tape(Revealing, tag="tape"):
    """The recorder plays; its voices follow as text."""

    id: str
    site: str
