"""Moose Jaw in the terminal: the clock, the men's cards and the clue board, in words."""

from collections.abc import Iterator

from msgspec.structs import replace

from game.engine.offers import Odds, Offer
from game.engine.wording import joined
from game.games.moosejaw.rules.sheet import (
    CLUES_LEFT,
    GIFTS,
    NICKNAMES,
    NIGHTS,
    SAINTS,
    SCENES_A_NIGHT,
    clock_text,
)
from game.games.moosejaw.rules.view import ManView, MooseJawView, PersonView, PlaceView
from game.games.moosejaw.wording import VERDICTS, played_by, source_of, visit_text
from game.terminal.pages import Fact, Reading, TextPages
from game.terminal.sentences import sentences

# For each pencil mark: the word that lists it, the label of making it, and how it reads on the board.
MARKS = {
    "struck": ("strike", "Strike out", "Struck out"),
    "ringed": ("ring", "Ring", "Ringed"),
    "none": ("unmark", "Rub out the mark on", ""),
}


class MooseJawTextPages(TextPages[MooseJawView]):
    menus = {
        "note": "Write a note on a place",
        "strike": "Strike out an answer, at the last dawn",
        "ring": "Ring an answer, at the last dawn",
        "unmark": "Rub out a mark",
    }
    hints = {
        "where": "Each place has a number that you must beat there. The easy ones won’t tell you everything. "
        "Type questions for what you must find out, and clues for what you have found. "
        "This list is shorter from now on, and choices reads it in full.",
        "who": "Whoever plays this man makes the next two choices, and throws.",
        "action": "Beating the place’s number wins. One time in six you match it: you are refused, "
        "but learn something.",
        "roll": "This place remembers the bare die. Throw it here again on a later night, and time breaks.",
        "accuse": "Type clues for the clue board, and strike or ring to mark answers. Argue it through.",
    }

    def name_of(self, character: str) -> str:
        return self.view.men[int(character) - 1].man.name

    def introductions(self) -> Iterator[str]:
        yield "\n".join(map(self._man, self.view.men))

    def facts(self) -> Iterator[Fact]:
        view, time = self.view, clock_text(self.view.clock)
        night = "the real morning" if view.morning else f"night {view.night} of {NIGHTS}"
        yield Fact("time", f"It is {time}, {night}", gist=time)
        if view.here:
            place = view.places[view.here]
            yield Fact("place", f"The number to beat here is {place.intensity}", stamp=place.id)
            if place.dice and self.prompt.kind in ("want", "who", "action", "tell"):
                yield Fact("dice", _dice(place))
        if view.cast:
            yield Fact("cast", f"You are with {joined(it.name for it in view.cast)}")

    def readings(self) -> dict[str, Reading]:
        return {
            "look": Reading("Look at where you are, and the time", self._look),
            "clues": Reading("Read the clue board", self._clues),
            "questions": Reading("Read the four questions", self._questions),
            "places": Reading("Read the sheet of places, with your notes", self._places),
            "people": Reading("Read who you have met", self._people),
            "sheets": Reading("Read the men’s sheets", self._sheets),
        }

    def preface(self) -> str:
        """A place's odds follow from its number, so the list gives only that."""
        odds = {self._place_of(it).intensity: it.odds for it in self.offers if it.verb == "go"}
        chances = [f"{it.success:.0%} against a {number}" for number in sorted(odds) if (it := odds[number])]
        return f"Your best chance to win is {joined(chances)}" if chances else ""

    def chances(self, offer: Offer, odds: Odds) -> str:
        """The chance of a match never changes, and is left to the throw."""
        if offer.verb == "go":
            return ""
        return f"{odds.success:.0%} to win{', at best' if offer.verb == 'who' else ''}"

    def done(self, aside: Offer, words: str) -> str:
        if aside.verb == "note":
            return f"Your note on {self._place_of(aside).name} is {'written' if words else 'erased'}"
        return f"{MARKS[aside.args[1]][2] or 'No longer marked'}: {aside.label.partition(': ')[2]}"

    def worded(self, offer: Offer) -> Offer | None:
        if offer.verb == "go":
            return replace(offer, detail=sentences(offer.detail, _stakes(self._place_of(offer))))
        if offer.verb == "note":
            place = self._place_of(offer)
            return replace(offer, label=f"Write a note on {place.name}", detail=place.note)
        if offer.verb == "mark":
            part, answer = next((p, a) for p in self.view.parts for a in p.answers if a.id == offer.args[0])
            if (answer.mark or "none") == offer.args[1]:
                return None
            return replace(offer, label=f"{MARKS[offer.args[1]][1]}: {answer.text}", detail=part.question)
        return offer

    def reminder(self, offer: Offer) -> str:
        if offer.verb != "go":
            return super().reminder(offer)
        if offer.closed:
            return ""
        place = self._place_of(offer)
        return sentences(CLUES_LEFT[place.full_clues_left], _stakes(place))

    def menu_of(self, offer: Offer) -> str:
        """There is no list for go, but that word may stand before a place's name."""
        if offer.verb == "mark":
            return MARKS[offer.args[1]][0]
        return offer.verb if offer.verb in ("note", "go") else ""

    def ending(self) -> Iterator[str]:
        yield sentences(VERDICTS[self.view.outcome or "lost"])
        for part in self.view.parts:
            texts = {answer.id: answer.text for answer in part.answers}
            said = "You were right" if part.said == part.truth else f"Wrong. You said: {texts[part.said]}"
            yield sentences(part.question, texts[part.truth], said)
        yield "\n".join(sentences(it.man.name, _told(it)) for it in self.view.men)

    def _place_of(self, offer: Offer) -> PlaceView:
        return next(it for it in self.view.places.values() if it.id == offer.args[0])

    def _man(self, it: ManView) -> str:
        man = it.man
        gift = f"The {NICKNAMES[man.nickname]}: +1 on {GIFTS[man.nickname]} actions"
        player = played_by(it.player) if self.view.players > 1 else ""
        return sentences(f"{man.name}, {man.her}’s {man.bond}", gift, player)

    def _sheets(self) -> Iterator[str]:
        for it in self.view.men:
            yield sentences(self._man(it), f"His saint is {SAINTS[it.man.saint]}", _told(it))

    def _look(self) -> Iterator[str]:
        view = self.view
        time, *_ = self.facts()
        yield sentences(
            time.text, "" if view.morning else f"Scenes spent: {view.scenes_spent} of {SCENES_A_NIGHT}"
        )
        if view.here:
            yield self._place(view.places[view.here])
        yield "\n".join(map(_person, view.cast))

    def _clues(self) -> list[str]:
        return [
            sentences(it.title, it.note, source_of(it), "" if it.weight == "full" else "A lesser clue")
            for it in self.view.clues
        ] or ["No clues yet. Go somewhere, want something, and beat the place’s number."]

    def _questions(self) -> Iterator[str]:
        if not self.view.morning:
            yield "\n".join(
                ["At the fourth dawn you must answer all four.", *(it.question for it in self.view.parts)]
            )
            return
        for part in self.view.parts:
            answers = (sentences(it.text, MARKS[it.mark or "none"][2]) for it in part.answers)
            yield "\n".join([part.question, *answers])

    def _places(self) -> Iterator[str]:
        yield from map(self._place, self.view.places.values())
        yield "A clue found at one place is gone from the others."

    def _place(self, place: PlaceView) -> str:
        return sentences(
            f"{place.name}, {place.mood_name}",
            f"Beat {place.intensity}",
            CLUES_LEFT[place.full_clues_left],
            _dice(place),
            *(visit_text(visit, self.view) for visit in place.visits),
            place.note and f"Your note: {place.note}",
        )

    def _people(self) -> list[str]:
        return ["\n".join(map(_person, self.view.met)) or "You have met nobody yet."]


def _person(person: PersonView) -> str:
    return sentences(f"{person.name}, {person.role}" if person.role else person.name)


def _stakes(place: PlaceView) -> str:
    return sentences(f"Beat {place.intensity}", f"{place.glitch_chance:.0%} to glitch" if place.dice else "")


def _dice(place: PlaceView) -> str:
    thrown = f"{'Dice' if place.dice[1:] else 'The die'} thrown here before"
    glitch = f"A repeat is a glitch: {place.glitch_chance:.0%}"
    return sentences(f"{thrown} showed {joined(place.dice)}", glitch) if place.dice else ""


def _told(it: ManView) -> str:
    return f"He has told: {'; '.join(it.told)}" if it.told else "He has told nothing"


PAGES = MooseJawTextPages
