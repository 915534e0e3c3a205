"""Obero in the terminal: the map, the goal, the travellers' cards and their things, in words."""

import re
from collections import Counter
from collections.abc import Iterable, Iterator, Sequence

from msgspec.structs import replace

from game.engine.dice import Streams
from game.engine.events import Event
from game.engine.offers import Odds, Offer
from game.engine.wording import joined
from game.games.obero.rules.events import Appeared, Moved, Warned, sentence
from game.games.obero.rules.rules import Obero
from game.games.obero.rules.sheet import TURN_MINUTES, noun
from game.games.obero.rules.situation import Book
from game.games.obero.rules.state import NightSetup
from game.games.obero.rules.view import MonsterView, NightView, Score, Sign, Status, ThingView, TravellerView
from game.games.obero.wording import CONDITIONS, VERDICTS, deal_guests, fate_of, gifts_of, scores, state_of
from game.table.spec import GameSpec
from game.terminal.pages import MORE, Fact, Reading, TextPages
from game.terminal.sentences import sentences

# These take no time, move nobody and throw no die.
FREE = (
    "give",
    "drop",
    "pick_up",
    "gather",
    "light",
    "lights_out",
    "make",
    "bar",
    "put_down",
    "wait_here",
    "switch",
)
MENUS = {"go": "go", "give": "give", "drop": "drop", "pick_up": "take", "gather": "take"}
# What an offer's chance of success is the chance of, by its verb.
AIMS = {
    **dict.fromkeys(("attack", "spray", "shoot", "counter"), "to hit"),
    **dict.fromkeys(("run", "defend_and_run"), "to get away"),
    "defend": "to take no damage",
    "search": "to finish in half an hour",
    "open_up": "to dare",
    "hide": "to stay hidden",
    "bar_against": "to bar it in time",
    "hold": "to keep it out",
    "haul": "to get free",
    "breathe": "to gain Stamina",
}
# For each condition: what the traveller is, and the words in which the story may already have said so.
STATES: dict[Status, tuple[str, str]] = {
    "carried": ("being carried", "is being carried"),
    "fallen": ("out cold", "is out cold"),
    "held": ("held", "is held"),
    "panicked": ("panicking", "panics"),
    "frozen": ("frozen", "is frozen"),
    "waiting": ("staying behind", "stays behind"),
    "alone": ("alone", "is alone"),
}
COUNTS = "two", "three", "four", "five", "six"
ORDINALS = "first", "second", "third", "fourth", "fifth", "sixth"
MONSTERS, PARTY, GOAL = range(1, 4)  # the lines of news that follow the one about the place


class OberoTextPages(TextPages[NightView]):
    menus = {
        "go": "List the places that you know the way to",
        "give": "Hand a thing over",
        "drop": "Put a thing down",
        "take": "Pick a thing up",
        MORE: "List what else you can do: lights, doors, first aid, searching, waiting, splitting up",
    }
    hints = {
        "explore": "Rooms and cupboards cost no time; crossing town, searching and resting do. "
        "Type look for the room and your goal, and go or more for choices that are not listed.",
        "fight": "One choice is one exchange. Running is no disgrace.",
        "dark": "In the dark, everything takes Nerve.",
    }
    side_rolls = True

    @staticmethod
    def setup(game: GameSpec, seed: int, players: int) -> NightSetup:
        return NightSetup(guests=tuple(deal_guests(Streams(seed))[:players]))

    @property
    def _book(self) -> Book:
        assert isinstance(self.rules, Obero)
        return self.rules.book

    def name_of(self, character: str) -> str:
        return next((it.name for it in self.view.travellers if it.id == character), character)

    def characters(self) -> list[str]:
        return [it.name for it in self.view.travellers]

    def facts(self) -> Iterator[Fact]:
        view = self.view
        if view.turn == 0 and not all(it.made for it in view.travellers):  # the night has yet to begin
            return
        yield from self._surroundings()
        yield from self._signs(filter(self._next_door, view.signs))
        for who in (it for it in view.travellers if it.made):
            yield from _health(who)

    def _surroundings(self) -> Iterator[Fact]:
        view = self.view
        yield Fact("room", f"You are {self._within(view.room)}", gist=view.room_title, leads=True)
        if self._in_the_dark():
            yield Fact("dark", "You have no light", "You have light")
        yield Fact("time", self._time(), gist=view.clock)
        if view.no_fire:
            yield Fact("fire", "Nothing burns here", "Fire will burn again")
        if lying := Counter(noun(it.thing.name) for it in view.floor if it.room == view.room):
            things = (
                f"the {name}" + (f" ({count} of them)" if count > 1 else "") for name, count in lying.items()
            )
            yield Fact("floor", f"On the ground you see {joined(things)}", stamp=view.room)
        yield from self._monsters()
        if view.static:
            static = "The radio hisses, so something is one room away"
            yield Fact("static", static, "The radio is quiet", line=MONSTERS)
        if view.goal:
            yield Fact("goal", f"Goal: {view.goal}", line=GOAL)

    def _in_the_dark(self) -> bool:
        return any(it.id == self.view.room and it.sight == "dark" for it in self.view.rooms)

    def _monsters(self) -> Iterator[Fact]:
        view = self.view
        for name, total in Counter(it.name for it in view.monsters).items():
            alike = [it for it in view.monsters if it.name == name]
            rooms = Counter(it.room for it in alike)
            places = (
                f"{self._are(name, count)} {'here' if room == view.room else self._within(room)}"
                for room, count in rooms.items()
            )
            over = f"{self._are(name, total)} out of sight"
            told = f"{name} is beaten", f"{name} is next door", f"{_plural(name)} are next door"
            yield Fact(name, sentences(*places), over, over_gists=told, line=MONSTERS, stamp=" ".join(rooms))
            for it in (it for it in alike if it.stamina.original):
                yield Fact(
                    it.id, sentence(f"{self._called(it)} has Stamina {_score(it.stamina)}"), line=MONSTERS
                )

    def _the(self, name: str) -> str:
        proper = name == "Something" or any(it.proper and it.name == name for it in self._book.story.kinds)
        return name if proper else f"the {name}"

    def _counted(self, name: str, count: int) -> str:
        if count == 1:
            return self._the(name)
        return f"{COUNTS[count - 2] if COUNTS[count - 2 :] else count} {_plural(name)}"

    def _are(self, name: str, count: int) -> str:
        return sentence(f"{self._counted(name, count)} {'is' if count == 1 else 'are'}")

    def _called(self, monster: MonsterView) -> str:
        alike = [it for it in self.view.monsters if it.name == monster.name]
        return (
            f"the {_ordinal(alike.index(monster))} {monster.name}" if alike[1:] else self._the(monster.name)
        )

    def remarks(self, events: Sequence[Event]) -> Iterator[str]:
        near = False
        for event in events:
            if isinstance(event, Warned) and not event.room:
                near = True
            elif isinstance(event, Appeared | Moved):
                near = False
        if near:
            yield "Something is near, but you cannot tell where"

    def readings(self) -> dict[str, Reading]:
        return {
            "look": Reading("Look at the room, its exits, the time and your goal", self._look),
            "sheets": Reading("Read the travellers’ sheets", self._sheets),
            "items": Reading("Read what everyone carries", self._items),
            "map": Reading("Read the map of the rooms that you have seen", self._map),
        }

    def question(self) -> str:
        """The rules do not say which of two like monsters is striking."""
        striker = next((self.view.find(it.args[1]) for it in self.offers if it.verb == "defend"), None)
        if isinstance(striker, MonsterView):
            name, called = sentence(self._the(striker.name)), sentence(self._called(striker))
            return super().question().replace(name, called, 1)
        text = super().question()
        for name, count in Counter(it.name for it in self.view.monsters if it.fighting).items():
            text = text.replace(f"{self._the(name)} ×{count}", self._counted(name, count))
        return text

    def worded(self, offer: Offer) -> Offer:
        if offer.verb == "provoke":
            alike = [it for it in self.offers if (it.verb, it.label) == (offer.verb, offer.label)]
            name = offer.label.removeprefix("Attack ").removeprefix("the ")
            label = f"Attack the {_ordinal(alike.index(offer))} {name}"
            return replace(offer, label=label) if alike[1:] else offer
        if offer.verb in ("attack", "shoot") and sum(1 for it in self.view.monsters if it.fighting) > 1:
            foe = next((it for it in self.view.monsters if it.id == offer.args[1]), None)
            deed, weapon = (
                "Attack" if offer.verb == "attack" else "One shot at",
                offer.label.partition(": ")[2],
            )
            return replace(offer, label=f"{deed} {self._called(foe)} with {weapon}") if foe else offer
        return self._with_its_thing(offer)

    def _with_its_thing(self, offer: Offer) -> Offer:
        """The window lists what can be done with a thing under that thing, and under whoever has it."""
        view = self.view
        things = (*(it for who in view.travellers for it in who.things), *(it.thing for it in view.floor))
        thing = next((it for it in things if offer.args[1:2] == (it.id,)), None)
        if thing is None or not offer.aside:
            return offer
        who, name = self.name_of(offer.args[0]), noun(thing.name)
        match offer.verb:
            case "give":
                return replace(offer, label=f"Give {who}’s {name} to {self.name_of(offer.args[2])}")
            case "drop":
                return replace(offer, label=f"{who} drops the {name}")
            case "pick_up":
                return replace(offer, label=f"{who} picks up the {name}")
            case "light":
                return replace(offer, label=f"Turn {who}’s {name} {offer.args[2]}")
            case "use":
                return replace(offer, label=f"{who}’s {offer.label[:1].lower()}{offer.label[1:]}")
        return offer

    def reminder(self, offer: Offer) -> str:
        if offer.closed:
            return offer.closed
        if offer.verb in ("light", "hold_back"):
            return ""
        if offer.verb == "search" and not self._in_the_dark():
            return "Half an hour, with no roll" if offer.odds == Odds(1.0) else ""
        # What follows the damage never changes.
        return re.sub(
            r" But it will attack again\.| and go on the attack\. Miss, and you take 1 more", "", offer.detail
        )

    def chances(self, offer: Offer, odds: Odds) -> str:
        if odds.success == 1:
            return "" if offer.verb == "defend" or "no roll" in offer.detail else "It cannot fail"
        success = f"{odds.success:.0%} {AIMS.get(offer.verb, 'to succeed')}"
        # In a duel, an even result hurts nobody, so what is left over hurts the traveller.
        hurt = round(1 - odds.success - odds.even, 2) if offer.verb in ("attack", "spray", "counter") else 0
        return f"{success}, {hurt:.0%} to be hurt" if hurt else success

    def done(self, aside: Offer, words: str) -> str:
        if aside.verb == "light":
            lamp, _, way = aside.label.removeprefix("Turn ").rpartition(" ")
            return f"{lamp} is {way}"
        return super().done(aside, words)

    def menu_of(self, offer: Offer) -> str:
        return MENUS.get(offer.verb) or super().menu_of(offer)

    def is_free(self, aside: Offer) -> bool:
        return aside.verb in FREE

    def ending(self) -> Iterator[str]:
        view = self.view
        yield sentences(
            VERDICTS[view.outcome or "lost"], view.clock, f"Places seen: {len(view.rooms)}", self._keepsakes()
        )
        yield "\n".join(
            sentences(f"{who.name}: {fate_of(who, view)}", *(gift.name for gift in gifts_of(who)))
            for who in view.travellers
        )

    def _title(self, room: str) -> str:
        return self._book.atlas.rooms[room].title

    def _within(self, room: str) -> str:
        title, word = self._title(room), "at" if self._book.atlas.rooms[room].outdoor else "in"
        return f"{word} the {title[4:]}" if title.startswith("The ") else f"{word} {title}"

    def _time(self) -> str:
        hours = (self.view.turns - self.view.turn) * TURN_MINUTES / 60
        return f"It is {self.view.clock}, with {hours:g} {'hour' if hours == 1 else 'hours'} left"

    def _keepsakes(self) -> str:
        found, needed = self.view.keepsakes.now, self.view.keepsakes.original
        return f"Keepsakes: {found} of {needed}" if needed > 1 else ""

    def _next_door(self, sign: Sign) -> bool:
        return sign.room in self._book.atlas.exits[self.view.room]

    def _signs(self, signs: Iterable[Sign]) -> Iterator[Fact]:
        for sign, count in Counter(signs).items():
            where = (
                f"next door, {self._within(sign.room)}" if self._next_door(sign) else self._within(sign.room)
            )
            harmless = "" if sign.hostile else f", and {'means' if count == 1 else 'mean'} no harm"
            # Several of a kind may be about, each in its own room.
            article = "An " if sign.name.startswith(tuple("AEIOU")) else "A "
            subject = self._are(sign.name, count).replace(f"The {sign.name}", f"{article}{sign.name}")
            text = f"{subject} {where}{harmless}"
            yield Fact(f"sign {sign.room} {sign.name}", text, line=MONSTERS)

    def _exits(self, room: str) -> str:
        """A room that is locked at the start is a secret, until it has been entered or is on offer."""
        view = self.view
        seen = {it.id for it in view.rooms}
        known = seen | {it.args[0] for it in self.offers if it.verb == "go"}
        if room != view.room or self.prompt.kind != "explore":
            known |= self._book.atlas.rooms.keys() - set(self._book.story.start.locked)
        exits = []
        for beyond, door in self._book.atlas.exits[room].items():
            states = (
                ("barred", door.id in view.barred),
                ("held", door.id in view.held),
                ("not yet seen", beyond not in seen),
            )
            if beyond in known:
                exits.append(", ".join([self._title(beyond), *(word for word, applies in states if applies)]))
        return f"Exits: {'; '.join(exits)}" if exits else ""

    def _look(self) -> Iterator[str]:
        view = self.view
        yield sentences(*(fact.text for fact in self._surroundings()))
        yield sentences(*(fact.text for fact in self._signs(view.signs)))
        yield sentences(self._exits(view.room), *self._state_of_room(view.room))

    def _state_of_room(self, room: str) -> Iterator[str]:
        view = self.view
        if here := [it.name for it in view.travellers if it.room == room and "gone" not in it.conditions]:
            yield f"In the room: {joined(here)}"
        for it in view.rooms:
            if it.id == room:
                yield "It is lit" if it.lit else "It has no light of its own"
                yield "Searched" if it.searched else "Not searched"
        for words, opened in (("Not opened", False), ("Opened", True)):
            if titles := [it.title for it in view.containers if (it.room, it.opened) == (room, opened)]:
                yield f"{words}: {'; '.join(titles)}"

    def _map(self) -> list[str]:
        view = self.view
        return [
            sentences(
                room.title,
                self._exits(room.id),
                *self._state_of_room(room.id),
                *(f"Lying there: {noun(it.thing.name)}" for it in view.floor if it.room == room.id),
            )
            for room in view.rooms
        ] or ["You have seen nothing of Obero yet."]

    def _sheets(self) -> Iterator[str]:
        for who in self.view.travellers:
            yield sentences(
                who.name,
                ", ".join(f"{name} {_score(it)}" for name, it in scores(who).items() if it.original)
                or "Not yet rolled",
                *(
                    f"{name}: {text}"
                    for name, text in (*gifts_of(who), *map(CONDITIONS.__getitem__, who.conditions))
                ),
                ""
                if who.room == self.view.room or "gone" in who.conditions
                else sentence(self._within(who.room)),
                f"Carries: {joined(noun(it.name) for it in who.things)}" if who.things else "",
            )

    def _items(self) -> Iterator[str]:
        view = self.view
        for who in (it for it in view.travellers if "gone" not in it.conditions):
            yield "\n".join(
                [f"{who.name} carries{':' if who.things else ' nothing.'}", *map(_thing, who.things)]
            )
        if lying := [it.thing for it in view.floor if it.room == view.room]:
            yield "\n".join(["Lying here:", *map(_thing, lying)])


def _health(who: TravellerView) -> Iterator[Fact]:
    name, gone = who.name, f"{who.name} is gone"
    if "gone" in who.conditions:
        yield Fact(f"{who.id} gone", gone, gist=gone, line=PARTY)
        return
    if changed := {stat: it for stat, it in scores(who).items() if it.now != it.original}:
        text = f"{name} has {joined(f'{stat} {_score(it)}' for stat, it in changed.items())}"
        gist = f"{name}, who has {who.nerve.now} Nerve left" if list(changed) == ["Nerve"] else ""
        yield Fact(who.id, text, f"{name}’s scores are back to normal", gist, (gone,), PARTY)
    for status in who.conditions:
        state, told = STATES[status]
        over = f"{name} is no longer {state}"
        yield Fact(f"{who.id} {status}", f"{name} is {state}", over, f"{name} {told}", (gone,), PARTY)


def _plural(name: str) -> str:
    if name == "Something":
        return "things"
    return f"{name[:-2]}en" if name.lower().endswith("man") else f"{name}s"


def _ordinal(index: int) -> str:
    return ORDINALS[index] if ORDINALS[index:] else f"number {index + 1}"


def _score(score: Score) -> str:
    if score.now > score.original:
        return f"{score.now} (up from {score.original})"
    return str(score.now) if score.now == score.original else f"{score.now} of {score.original}"


def _thing(thing: ThingView) -> str:
    return sentences(thing.name, *state_of(thing), thing.text)


PAGES = OberoTextPages
