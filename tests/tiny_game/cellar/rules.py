"""Each in turn throws a die to go down one stair. Everyone has a bad number that only they know."""

from msgspec import Struct

from game.engine.dice import Die, Roll, Streams
from game.engine.events import End, Note, Start
from game.engine.offers import Odds, Offer, Prompt
from game.engine.rules import Rules, State
from game.engine.seats import GM, Seat, only
from game.story.passages import Record, Script
from game.story.telling import Facts, PassageTeller

NAMES = ("Ann", "Bob")
STAIRS = 3


class CellarStory(Record, frozen=True, kw_only=True):
    opening: Script = ()
    won: Script = ()
    lost: Script = ()


class CellarSetup(Struct, frozen=True):
    players: int
    veiled: frozenset[str] = frozenset()
    omitted: frozenset[str] = frozenset()


class CellarState(State, kw_only=True):
    bad_numbers: dict[str, int]
    stair: int = 0

    @property
    def acting(self):
        return list(self.bad_numbers)[self.stair % len(self.bad_numbers)]


class CellarView(Struct, frozen=True):
    stair: int
    bad_numbers: dict[str, int]


class CellarTeller(PassageTeller):
    def facts(self, about=0):
        return Facts()

    def slots(self, about=0):
        return {}

    def speaker(self, who, about):
        return "stranger", who


class Cellar(Rules[CellarState, CellarView]):
    game = "cellar"

    def start(self, seed, setup):
        streams = Streams(seed)
        state = CellarState(
            streams=streams, bad_numbers={it: streams.d6(it) for it in NAMES[: setup.players]}
        )
        self.limit(state, setup.veiled, setup.omitted)
        events = [Start(self.story)]
        CellarTeller(state, events).tell(self.records.opening)
        events += [Note(f"Beware of a {bad}.", audience=only(who)) for who, bad in state.bad_numbers.items()]
        return state, events

    def seats(self, state):
        return [Seat(f"p{number}", (who,)) for number, who in enumerate(state.bad_numbers, 1)]

    def question(self, state):
        return Prompt("stair", f"{state.acting}, do you go down?", who=state.acting)

    def choices(self, state, seat):
        if seat == GM:
            return []
        return [Offer("down", (), "Go down", odds=Odds(5 / 6)), Offer("leave", (), "Shut the door")]

    def perform(self, state, command, events):
        if command.verb == "leave":
            self._end(state, "lost", events)
        else:
            why, need = "The next stair", "Anything but your bad number"
            state.roll = Roll(
                kind="stair", stream="stairs", dice=(Die("Foot"),), who=state.acting, why=why, need=need
            )

    def resolve(self, state, roll, faces, events):
        if faces[0] == state.bad_numbers[roll.who]:
            self._end(state, "lost", events)
            return
        state.stair += 1
        if state.stair == STAIRS:
            self._end(state, "won", events)

    def _end(self, state, outcome, events):
        state.outcome = outcome
        CellarTeller(state, events).tell(getattr(self.records, outcome))
        events.append(End(outcome))

    def view(self, state, viewer):
        return CellarView(
            state.stair, {who: it for who, it in state.bad_numbers.items() if viewer.hears(only(who))}
        )

    def summary(self, state):
        return f"Stair {state.stair} of {STAIRS}"

    def faults(self, state):
        return [] if state.bad_numbers else ["nobody is on the stairs"]
