"""Obero in the terminal: the map, the goal, the travellers' cards and their things, in words."""

from collections.abc import Iterator, Sequence

from msgspec.structs import replace

from game.engine.dice import Streams
from game.engine.events import Event
from game.engine.offers import Offer
from game.games.obero.rules.atlas import Atlas
from game.games.obero.rules.events import Appeared, Moved, Warned, sentence
from game.games.obero.rules.rules import Obero
from game.games.obero.rules.sheet import TURN_MINUTES, noun
from game.games.obero.rules.state import NightSetup
from game.games.obero.rules.view import NightView, Score, Sign, ThingView
from game.games.obero.wording import CONDITIONS, VERDICTS, deal_guests, fate_of, gifts_of, scores, state_of
from game.table.spec import GameSpec
from game.terminal.pages import MORE, Fact, Reading, TextPages
from game.terminal.sentences import joined, sentences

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


class OberoTextPages(TextPages[NightView]):
    menus = {
        "go": "List the other places that you know the way to",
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

    @staticmethod
    def setup(game: GameSpec, seed: int, players: int) -> NightSetup:
        return NightSetup(guests=tuple(deal_guests(Streams(seed))[:players]))

    @property
    def _atlas(self) -> Atlas:
        assert isinstance(self.rules, Obero)
        return self.rules.book.atlas

    def name_of(self, character: str) -> str:
        return next((it.name for it in self.view.travellers if it.id == character), character)

    def facts(self) -> Iterator[Fact]:
        view = self.view
        if view.turn == 0 and not all(it.made for it in view.travellers):  # the night has yet to begin
            return
        yield from self._surroundings()
        for sign in filter(self._next_door, view.signs):
            yield Fact(f"sign {sign.room} {sign.name}", self._sign(sign))
        for who in (it for it in view.travellers if it.made):
            lowered = any(it.now != it.original for it in scores(who).values())
            numbers = [
                f"{name} {_score(it)}"
                for name, it in scores(who).items()
                if it.now != it.original or name == "Stamina"
            ]
            states = [words.lower() for status, (words, _) in CONDITIONS.items() if status in who.conditions]
            if "gone" in who.conditions:
                yield Fact(who.id, f"{who.name} is gone", gist=f"{who.name} is gone")
            elif lowered or states:
                yield Fact(
                    who.id, f"{who.name}: {', '.join([*numbers, *states])}", f"{who.name} is back to normal"
                )

    def _surroundings(self) -> Iterator[Fact]:
        view = self.view
        yield Fact("room", f"You are {self._within(view.room)}", gist=view.room_title)
        if any(it.id == view.room and it.sight == "dark" for it in view.rooms):
            yield Fact("dark", "You have no light", "You have light")
        yield Fact("time", self._time(), gist=view.clock)
        if view.goal:
            yield Fact("goal", f"Goal: {view.goal}")
        if view.static:
            yield Fact("static", "Static on the radio: something is one room away", "The radio is quiet")
        if view.no_fire:
            yield Fact("fire", "Nothing burns here", "Fire will burn again")
        foes = [it.id for it in view.monsters if it.fighting]  # numbered as in the offers
        for it in view.monsters:
            name = sentence(f"{it.name} {foes.index(it.id) + 1}" if it.id in foes and foes[1:] else it.name)
            where = "Here" if it.room == view.room else sentence(self._within(it.room))
            stamina = f", Stamina {_score(it.stamina)}" if it.stamina.original else ""
            yield Fact(it.id, f"{where}: {name}{stamina}", f"Out of sight: {name}", over_gist="is beaten")
        if lying := [noun(it.thing.name) for it in view.floor if it.room == view.room]:
            yield Fact("floor", f"Lying here: {joined(lying)}")

    def remarks(self, events: Sequence[Event]) -> Iterator[str]:
        near = False
        for event in events:
            if isinstance(event, Warned) and not event.room:
                near = True
            elif isinstance(event, Appeared | Moved):
                near = False
        if near:
            yield "Something is near"

    def readings(self) -> dict[str, Reading]:
        return {
            "look": Reading("Look at the room, its exits, the time and your goal", self._look),
            "sheets": Reading("Read the travellers’ sheets", self._sheets),
            "items": Reading("Read what everyone carries", self._items),
            "map": Reading("Read the map of the rooms that you have seen", self._map),
        }

    def worded(self, offer: Offer) -> Offer:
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
            case "light" | "use":
                return replace(offer, label=f"{who}’s {offer.label[:1].lower()}{offer.label[1:]}")
        return offer

    def reminder(self, offer: Offer) -> str:
        return "" if offer.verb == "light" else offer.detail

    def menu_of(self, aside: Offer) -> str:
        return MENUS.get(aside.verb, MORE)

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
        return self._atlas.rooms[room].title

    def _within(self, room: str) -> str:
        title = self._title(room)
        return f"in the {title[4:]}" if title.startswith("The ") else f"in {title}"

    def _time(self) -> str:
        hours = (self.view.turns - self.view.turn) * TURN_MINUTES / 60
        return f"It is {self.view.clock}, with {hours:g} {'hour' if hours == 1 else 'hours'} left"

    def _keepsakes(self) -> str:
        found, needed = self.view.keepsakes.now, self.view.keepsakes.original
        return f"Keepsakes: {found} of {needed}" if needed > 1 else ""

    def _next_door(self, sign: Sign) -> bool:
        return sign.room in self._atlas.exits[self.view.room]

    def _sign(self, sign: Sign) -> str:
        where = f"next door, {self._within(sign.room)}" if self._next_door(sign) else self._within(sign.room)
        return sentence(f"{sign.name} is {where}{'' if sign.hostile else ', and means no harm'}")

    def _exits(self, room: str) -> str:
        """A door to a room that the players have neither seen nor been offered may be a secret."""
        view = self.view
        seen = {it.id for it in view.rooms}
        known = seen | {it.args[0] for it in self.offers if it.verb == "go"}
        exits = []
        for beyond, door in self._atlas.exits[room].items():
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
        yield sentences(*dict.fromkeys(map(self._sign, view.signs)))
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


def _score(score: Score) -> str:
    return str(score.now) if score.now == score.original else f"{score.now} of {score.original}"


def _thing(thing: ThingView) -> str:
    return sentences(thing.name, *state_of(thing), thing.text)


PAGES = OberoTextPages
