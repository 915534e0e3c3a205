"""The machine's voice: what a case's passages can test, fill in and change."""

from functools import lru_cache

from game.engine.events import Event
from game.engine.substitutes import Substitutes
from game.games.moosejaw.rules import sheet
from game.games.moosejaw.rules.case import MACHINE, MAN, Clue, Part, Townsperson, When
from game.games.moosejaw.rules.casebook import Casebook
from game.games.moosejaw.rules.events import Cast, ClueFound, Mood
from game.games.moosejaw.rules.men import Man
from game.games.moosejaw.rules.sheet import ACTIONS, BONDS, LOCATIONS, NICKNAMES, SAINTS, PlaceId, clock_text
from game.games.moosejaw.rules.state import ClueOrigin, MooseJawState
from game.story.passages import Then
from game.story.telling import Facts, PassageTeller

SLOTS = (
    *("man", "her", "kin", "bond", "saint", "nickname", "other", "third"),
    *("place", "destination", "time", "told"),
    *(f"{slot}{number}" for slot in ("man", "her", "kin") for number in (1, 2, 3)),
)
_WITH_GORE = Substitutes({}, {})
_WITHOUT_GORE = Substitutes({"gory": "grim", "Gory": "Grim"}, {})


def mood_substitutes(state: MooseJawState) -> Substitutes:
    """A table that leaves gore out finds the Wreck grim."""
    return _WITHOUT_GORE if "gore" in state.omitted else _WITH_GORE


def look_of(man: Man, number: int) -> str:
    return f"{man.nickname}_{man.bond}_{number}"


def the(place: PlaceId) -> str:
    name = LOCATIONS[place].name
    return name if "’s " in name else f"the {name}"


@lru_cache(maxsize=8)
def _men_slots(men: tuple[Man, ...], number: int) -> dict[str, str]:
    man = men[number - 1]
    slots = {
        "man": man.name,
        "her": man.her,
        "kin": BONDS[man.bond],
        "bond": man.bond,
        "saint": SAINTS[man.saint],
        "nickname": f"the {NICKNAMES[man.nickname]}",
        "other": men[number % 3].name,
        "third": men[(number + 1) % 3].name,
    }
    for seat, each in enumerate(men, 1):
        slots |= {f"man{seat}": each.name, f"her{seat}": each.her, f"kin{seat}": BONDS[each.bond]}
    return slots


class MysteryContext(PassageTeller):
    def __init__(self, book: Casebook, state: MooseJawState, events: list[Event]) -> None:
        super().__init__(state, events)
        self.book = book
        self.state = state
        self.outcome = ""  # of the accusation, or one part of it
        self.destination = ""
        self.told = ""

    def beat(self, when: When, about: int = 0) -> bool:
        return self.tell(self.book.beat(when), about)

    def person(self, who: str) -> Townsperson:
        own = self.state.own_people.get(who)
        return Townsperson(id=who, name=own.name, role=own.role) if own else self.book.people[who]

    def of_mood(self, words: str) -> str:
        return mood_substitutes(self.state).text(words)

    def said(self, part: Part) -> str:
        """The players' answer to one part of the accusation."""
        if spoken := self.state.spoken.get(part.id):
            return spoken.said or "What you said at the table"
        return self.fill(self.book.answers[self.state.accusation[part.id]].text)

    def pin(self, clue: Clue, found: ClueOrigin) -> None:
        self.state.clues[clue.id] = found
        self.count_clue(found.place, clue.weight, 1)
        self.events.append(ClueFound(clue.id, self.fill(clue.title), clue.weight))

    def count_clue(self, place: PlaceId, weight: str, by: int) -> None:
        if weight == "full" and (record := self.state.sheet.get(place)):
            record.full_clues = min(max(record.full_clues + by, 0), sheet.FULL_CLUES_A_PLACE)

    def facts(self, about: int = 0) -> Facts:
        state = self.state
        man = state.men[(about or state.acting) - 1]
        facts = Facts(
            flags=state.flags | state.tonight,
            clues=state.clues,
            counters=state.counters,
            night=state.night,
            outcome=self.outcome,
            bond=man.bond,
            saint=man.saint,
            nickname=man.nickname,
        )
        if scene := state.scene:
            record = state.sheet[scene.place]
            facts.place, facts.mood, facts.present = scene.place, record.mood, record.cast
            facts.visit = scene.visit
            facts.last = record.visits[scene.visit - 2].result if scene.visit > 1 else ""
            facts.outcome = scene.result or ""
            if scene.action:
                facts.action, facts.approach = scene.action, ACTIONS[scene.action].approach
        return facts

    def slots(self, about: int = 0) -> dict[str, str]:
        state = self.state
        return _men_slots(state.men, about or state.acting) | {
            "place": the(state.scene.place) if state.scene else "the house",
            "destination": self.destination,
            "time": clock_text(state.clock).removesuffix(" AM"),
            "told": f"“{self.told.rstrip('.')}”" if self.told else "what he told you",
        }

    def speaker(self, who: str, about: int) -> tuple[str, str]:
        if who == MACHINE:
            return who, "The machine"
        if who == MAN:
            number = about or self.state.acting
            man = self.state.men[number - 1]
            return look_of(man, number), man.name
        return who, self.person(who).name

    def act(self, then: Then) -> None:
        super().act(then)
        state = self.state
        state.tonight = state.tonight.union(then.tonight).difference(then.unset)
        if state.scene is None:
            return
        record = state.sheet[state.scene.place]
        cast = [who for who in dict.fromkeys([*record.cast, *then.place]) if who not in then.remove]
        if cast != record.cast:
            record.cast = cast
            self.events.append(Cast({who: self.person(who).name for who in cast}))
        if then.flip:
            first, second = LOCATIONS[state.scene.place].moods
            record.mood = second if record.mood == first else first
            self.events.append(Mood(state.scene.place, record.mood))
