"""What can happen in Moose Jaw."""

from game.engine.dice import Face
from game.engine.events import Entry, Event, Style
from game.games.moosejaw.rules import sheet
from game.games.moosejaw.rules.sheet import ActionId, Nickname, PlaceId, Result

VERDICTS: dict[Result, tuple[Style, str]] = {
    "win": ("good", "You get what you want"),
    "match": ("even", "Refused, but you learn something"),
    "miss": ("bad", "You don’t get it"),
}
_AGAINST = {"win": "Beats", "match": "Matches", "miss": "Under"}


class Wake(Event, tag="wake"):
    night: int


class Go(Event, tag="go"):
    location: PlaceId
    thrown: bool  # by a glitch, not by road


class Mood(Event, tag="mood"):
    location: PlaceId
    mood: str


class Cast(Event, tag="cast"):
    """Who is here now, after someone has come or gone."""

    people: dict[str, str]  # names by id


class CrisisRolled(Event, tag="crisis"):
    night: int
    location: PlaceId
    action: ActionId
    nickname: Nickname
    told: bool
    die: Face
    total: int
    outcome: Result
    glitch: bool
    rating: int = 0  # if it is not the place's own
    correction: int = 0

    def entry(self) -> Entry:
        terms = [str(self.die)]
        if self.told:
            terms.append("1 told")
        if self.total > self.die + (1 if self.told else 0) + self.correction:
            terms.append(f"1 {sheet.NICKNAMES[self.nickname]}")
        if self.correction:
            terms.append(f"{self.correction} ruled")
        summed = " + ".join(terms).replace("+ -", "− ")
        total = f"{summed} = {self.total}" if terms[1:] else f"A bare {self.die}"
        rating = self.rating or sheet.LOCATIONS[self.location].intensity
        style, verdict = VERDICTS[self.outcome]
        against = f"{_AGAINST[self.outcome]} the rating of {rating}"
        return Entry(style, f"{total}\n{against}", verdict, dice=((self.die, "light"),), rule="crisis")


class Repeat(Event, tag="repeat"):
    die: Face

    def entry(self) -> Entry:
        title = f"A {self.die} has fallen here before"
        return Entry("uncanny", "The night can’t hold the same thing twice.", title, rule="glitches")


class Glitch(Event, tag="glitch"):
    die: Face

    def entry(self) -> Entry:
        return Entry("uncanny", "", sheet.GLITCHES[self.die], dice=((self.die, "glitch"),), rule="glitches")


class ClueFound(Event, tag="clue"):
    reveals = True

    id: str
    title: str
    weight: str

    def entry(self) -> Entry:
        kind = "A clue" if self.weight == "full" else "A lesser clue"
        return Entry("clue", f"{kind}, pinned to your board", self.title, rule="clues")


class Dawn(Event, tag="dawn"):
    night: int


class MachineGone(Event, tag="machine_gone"):
    """The last glitch, which is not rolled."""


class Accusation(Event, tag="accusation"):
    final = True

    answers: dict[str, str]


class Judged(Event, tag="judged"):
    question: str
    said: str
    right: bool

    def entry(self) -> Entry:
        title = f"{self.question} {'You had it.' if self.right else 'You were wrong.'}"
        return Entry("good" if self.right else "bad", f"You said: {self.said}", title, rule="accusation")
