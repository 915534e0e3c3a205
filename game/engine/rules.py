"""The one path from a command to a new state."""

from abc import ABC, abstractmethod
from collections.abc import Iterable
from typing import Any, ClassVar, Generic, TypeVar

import msgspec
from msgspec import Struct, structs

from game.engine import props
from game.engine.battle_maps import BattleMap
from game.engine.desk import Page, Words, ruling_for
from game.engine.dice import FACES, Roll, Streams
from game.engine.errors import Refusal
from game.engine.events import Event, Note, Outcome, Rolled, Text
from game.engine.offers import MAX_TEXT, ROLL, Command, Offer, Prompt
from game.engine.props import Exhibit, Props
from game.engine.seats import EVERYONE, GM, GM_ONLY, PLAYERS, Seat
from game.engine.substitutes import Substitutes


class State(Struct, kw_only=True, forbid_unknown_fields=True):
    """Plain data, whatever is pending included, so that a game saves at any moment."""

    streams: Streams
    roll: Roll | None = None
    heard: set[str] = set()  # ids of the passages told so far
    veiled: frozenset[str] = frozenset()  # topics to tell in their mild version
    omitted: frozenset[str] = frozenset()  # those of them to leave out altogether
    outcome: Outcome | None = None
    exhibit: Exhibit = Exhibit()
    layouts: dict[str, BattleMap] = {}  # a game master's own maps, by the names of their copies
    laid: str = ""  # the one that is on the table
    flags: set[str] = set()  # that the story has set
    counters: dict[str, int] = {}
    jottings: str = ""  # the game master's own notes


S = TypeVar("S", bound=State)
V = TypeVar("V")


class Rules(ABC, Generic[S, V]):
    """One game and one story. It keeps nothing between calls: all that changes is in the state."""

    game: ClassVar[str]
    blank = False  # it has no story of its own, so a person must run it

    def __init__(self, story: str, title: str, state_type: type[S], records: Struct) -> None:
        self.story = story
        self.title = title
        self.records = records  # what was read from its pack, with every passage somewhere inside
        self.topics: frozenset[str] = frozenset()  # that its passages touch on
        self.premise: frozenset[str] = frozenset()  # those that it cannot be told without
        self.copy = self.source = ""  # of a user's pack: the name of its kept copy, and its own folder
        self._decoder = msgspec.json.Decoder(state_type)

    def pack(self, state: S) -> bytes:
        return msgspec.json.encode(state, order="deterministic")

    def unpack(self, packed: bytes | msgspec.Raw) -> S:
        return self._decoder.decode(packed)

    def clone(self, state: S) -> S:
        return self.unpack(self.pack(state))

    def migrate(self, state: dict[str, Any], stored_format: int) -> None:
        """Change the JSON of a state from an older save into today's. Undo snapshots come here too."""

    def limit(self, state: S, veiled: Iterable[str], omitted: Iterable[str]) -> None:
        """From here on, keep some topics off screen and leave others out. The premise can only be veiled."""
        state.veiled, state.omitted = frozenset((*veiled, *omitted)), frozenset(omitted) - self.premise
        if state.veiled:
            self.substitute(state, self.substitutes(state))

    def substitute(self, state: S, substitutes: Substitutes) -> None:
        """Change the names and figures that the state holds ready to show."""
        state.roll = state.roll and substitutes.roll(state.roll)
        state.exhibit = substitutes.exhibit(state.exhibit)
        state.layouts = {name: substitutes.layout(it) for name, it in state.layouts.items()}

    def refit(self, state: S) -> None:
        """Bring a game in progress up to this story, which may have been edited since it began."""
        self.limit(state, state.veiled, state.omitted)

    def why_unwinnable(self, state: S) -> str:
        """Nothing, if it can still be won. An edit to the pack that takes the win away is refused."""
        return ""

    def substitutes(self, state: S) -> Substitutes:
        """The names and figures that this state's limits rule out."""
        return Substitutes({}, {})

    def party(self, view: V) -> list[tuple[str, str]]:
        """Each character's name and sprite, to stand on a game master's own map."""
        return []

    def offers(self, state: S, seat: Seat) -> list[Offer]:
        """All that this seat may do. The game master's first offer is the program's own move."""
        return self.answers(state, seat) + self._own(state, seat, self.asides(state, seat))

    def answers(self, state: S, seat: Seat) -> list[Offer]:
        """The offers that move the game on."""
        if state.outcome:
            return []
        if state.roll is None:
            return self._own(state, seat, self.choices(state, seat))
        if state.roll.secret != (seat == GM):
            return []
        label = "Throw the dice" if len(state.roll.dice) > 1 else "Throw the die"
        return self._own(state, seat, [Offer(ROLL, (), label)])

    def _own(self, state: S, seat: Seat, offers: list[Offer]) -> list[Offer]:
        """One player may take any offer but those for another player's character."""
        if seat in (GM, PLAYERS):
            return offers
        others = {who for it in self.seats(state) for who in it.characters}.difference(seat.characters)
        asked = self.prompt(state).who
        return [it for it in offers if (it.who if it.who or it.aside else asked) not in others]

    def programs_move(self, state: S) -> Command | None:
        """What the program would do now in the game master's seat, if it is that seat's turn."""
        return next((it.command() for it in self.answers(state, GM) if not it.closed), None)

    def prompt(self, state: S) -> Prompt:
        """What the players are being asked."""
        roll = state.roll
        if roll is None or roll.secret:
            return self.question(state)
        return Prompt(ROLL, roll.why, roll.need, roll.who, roll.dice, roll.follows)

    def apply(self, state: S, seat: Seat, command: Command) -> tuple[S, list[Event]]:
        after = self.clone(state)
        return after, self.advance(after, seat, command)

    def advance(self, state: S, seat: Seat, command: Command) -> list[Event]:
        """`apply` in place, for a caller that needs no earlier state."""
        self.offer_for(state, seat, command)
        return self.carry_out(state, command)

    def carry_out(self, state: S, command: Command) -> list[Event]:
        """`advance` for a command that has just come from an open offer, and needs no second look."""
        events: list[Event] = []
        if command.verb == ROLL:
            self._throw(state, command.dice, events)
        else:
            self.perform(state, command, events)
        return _reworded(events, command.wording) if command.wording else events

    def desk(self, state: S, stock: Props) -> list[Page]:
        """All of the game master's pages: this game's own, then the one that every game shares."""
        return [*self.pages(state), props.shared_page(stock, state.exhibit)]

    def rule(self, state: S, command: Command, stock: Props) -> tuple[S, list[Event], str]:
        """`apply` for a control on the desk. It also gives the ruling in words, which may be secret."""
        ruling = ruling_for(self.desk(state, stock), command)
        after = self.clone(state)
        events: list[Event] = [Note(ruling, audience=GM_ONLY)]
        if command.verb == props.SHOW:
            after.exhibit = Exhibit(*command.args)
        elif command.verb in props.VERBS:
            events += props.use_prop(command.verb, command.args, after.streams)
        else:
            self.overrule(after, command, events)
        try:
            faults = self.faults(self.clone(after))
        except msgspec.ValidationError as error:
            faults = [str(error)]
        if faults:
            raise Refusal(f"The game could not go on from there: {faults[0]}.")
        return after, events, ruling

    def corrected(self, before: S, faces: tuple[int, ...], by: int) -> tuple[S, list[Event]]:
        """What comes of the roll that `before` was waiting for, with the same faces and another bonus."""
        state = self.clone(before)
        assert state.roll and state.roll.correctable
        state.roll = structs.replace(state.roll, correction=by)
        events: list[Event] = []
        self._throw(state, faces, events)
        rolled, *rest = events
        words = f"The game master corrects the bonus by {by:+}. The dice stand."
        return state, [Note(words, audience=rolled.audience), *rest]

    def offer_for(self, state: S, seat: Seat, command: Command) -> Offer:
        """The open offer that a command takes up, or a refusal."""
        listings = (self.answers, self.offers)  # the asides are slow to list, and seldom taken
        found = (o for listing in listings for o in listing(state, seat) if o.verb == command.verb)
        offer = next((o for o in found if o.args == command.args), None)
        if offer is None:
            raise Refusal("That cannot be done now.")
        if offer.closed:
            raise Refusal(offer.closed)
        if command.text and not offer.takes_text:
            raise Refusal("That choice takes no words.")
        if len(command.text) > MAX_TEXT:
            raise Refusal(f"That is longer than {MAX_TEXT:,} characters.")
        if command.wording and seat != GM:
            raise Refusal("Only the game master rewords the story.")
        for fault in filter(None, map(Words("The words", optional=True).fault, command.wording)):
            raise Refusal(fault)
        wanted = len(state.roll.dice) if state.roll and command.verb == ROLL else 0
        if command.dice and (len(command.dice) != wanted or not set(command.dice) <= set(FACES)):
            raise Refusal(f"This takes {wanted} {'die' if wanted == 1 else 'dice'}, each from 1 to 6.")
        return offer

    def _throw(self, state: S, typed: tuple[int, ...], events: list[Event]) -> None:
        roll, state.roll = state.roll, None
        assert roll is not None
        # A real die uses up the engine's number too, so later dice do not depend on who threw this one.
        drawn = tuple(state.streams.d6(roll.stream) for _ in roll.dice)
        faces = typed or drawn
        audience = GM_ONLY if roll.secret else EVERYONE
        events.append(Rolled(faces, tuple(die.shade for die in roll.dice), bool(typed), audience=audience))
        self.resolve(state, roll, faces, events)

    @abstractmethod
    def start(self, seed: int, setup: Any) -> tuple[S, list[Event]]:
        """A new game, from this game's own kind of set-up."""

    @abstractmethod
    def seats(self, state: S) -> list[Seat]:
        """One for each player."""

    @abstractmethod
    def choices(self, state: S, seat: Seat) -> list[Offer]:
        """This seat's answers while no roll is pending. Those for another player's character are dropped."""

    def asides(self, state: S, seat: Seat) -> list[Offer]:
        """What this seat may do without answering the prompt, such as writing a note."""
        return []

    @abstractmethod
    def question(self, state: S) -> Prompt:
        """The prompt while no open roll is pending."""

    @abstractmethod
    def perform(self, state: S, command: Command, events: list[Event]) -> None:
        """Carry out a command that is known to be allowed."""

    @abstractmethod
    def resolve(self, state: S, roll: Roll, faces: tuple[int, ...], events: list[Event]) -> None:
        """Carry on from a roll."""

    def pages(self, state: S) -> list[Page]:
        """This game's secret pages, with the controls that may be used now."""
        return [Page("now", "Now", ())]

    def overrule(self, state: S, command: Command, events: list[Event]) -> None:
        """Carry out one of the controls in `pages`. Its values are known to be allowed."""

    @abstractmethod
    def view(self, state: S, viewer: Seat) -> V:
        """A frozen list of what this viewer may see."""

    @abstractmethod
    def summary(self, state: S) -> str:
        """One line for the list of saved games, with no secret in it."""

    @abstractmethod
    def faults(self, state: S) -> list[str]:
        """Why a state read from a file cannot be played on, if it cannot."""


def passages_of(events: list[Event]) -> list[Text]:
    """What a move says to the table: the lines that `Command.wording` stands in for."""
    return [event for event in events if isinstance(event, Text) and event.audience == EVERYONE]


def _reworded(events: list[Event], wording: tuple[str, ...]) -> list[Event]:
    passages = passages_of(events)
    end = max((at + 1 for at, event in enumerate(events) if event in passages), default=len(events))
    events[end:end] = [Text(words.strip()) for words in wording[len(passages) :]]
    for passage, words in zip(passages, wording, strict=False):
        if passage.text != words.strip():
            passage.text, passage.passage_id = words.strip(), ""
    return [event for event in events if not isinstance(event, Text) or event.text]
