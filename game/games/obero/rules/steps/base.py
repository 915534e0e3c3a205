"""The kinds of step. A step is saved under its tag, which also names its dice, so a tag never changes."""

from abc import abstractmethod
from collections.abc import Callable
from typing import Any, ClassVar, TypeVar, dataclass_transform

from msgspec import Struct, convert, field

from game.engine.dice import Die, Roll
from game.engine.offers import Command, Offer, Prompt
from game.games.obero.rules.context import NightContext
from game.games.obero.rules.state import AgendaItem, Monster, Traveller
from game.games.obero.rules.tags import class_tagged

F = TypeVar("F", bound=Callable[..., None])
Asked = tuple[Prompt, list[Offer]]

TOWN_MOVES = Prompt("town", "The town moves", "The game master is deciding.")
VERBS: dict[str, Callable[..., None]] = {}  # those that need no question to be open


def verb(name: str) -> Callable[[F], F]:
    """Marks the function that carries a verb out. It is given the night, and then the command's arguments."""

    def add(rule: F) -> F:
        assert name not in VERBS, name
        VERBS[name] = rule
        return rule

    return add


@dataclass_transform(frozen_default=True, field_specifiers=(field,))  # tells mypy that every step is frozen
class Step(Struct, AgendaItem, frozen=True, omit_defaults=True, tag_field="do"):
    """Something still to happen. Each is an `Action`, a `Throw` or a `Question`."""

    def is_moot(self, night: NightContext) -> bool:
        """Whether a passage or a game master has taken away someone whom it is about. It is then dropped."""
        return False


def read_step(_: type, stored: Any) -> Any:
    """The decoder's hook for an `AgendaItem`."""
    tag = stored.get("do") if isinstance(stored, dict) else stored
    return convert(stored, class_tagged(Step, "step", str(tag)), dec_hook=read_step)


class WithTraveller(Step):
    traveller: str = field(name="who")


class WithMonster(Step):
    monster: str = field(name="foe")

    def is_moot(self, night: NightContext) -> bool:
        return self.monster not in night.state.monsters


class WithBoth(WithTraveller):
    monster: str = field(name="foe")

    def is_moot(self, night: NightContext) -> bool:
        return self.monster not in night.state.monsters

    def both(self, night: NightContext) -> tuple[Traveller, Monster]:
        return night.traveller(self.traveller), night.monster(self.monster)


class WhileHeld(WithBoth):
    rounds_held: int = field(default=0, name="n")


class Action(Step):
    @abstractmethod
    def run(self, night: NightContext) -> None:
        """Happen, without waiting for anybody."""


class AfterCheck(Action):
    """What follows an `Attempt`, which fills in the field `passed` that each of these has."""


class Throw(WithTraveller):
    correctable: ClassVar[bool] = False  # `land` adds `night.correction`

    def throw(
        self, night: NightContext, why: str, need: str, *dice: Die, follows: bool = True, secret: bool = False
    ) -> None:
        night.next(self)
        tag, who = str(self.__struct_config__.tag), self.traveller
        # Each traveller has dice of their own, so what one does never changes what another throws.
        night.state.roll = Roll(
            kind=tag, stream=f"{'town' if secret else who}/{tag}", dice=dice, who=who, why=why, need=need,
            secret=secret, follows=follows, correctable=self.correctable,
        )  # fmt: skip

    @abstractmethod
    def land(self, night: NightContext, faces: tuple[int, ...]) -> None:
        """Carry on from the dice."""


class Question(Step):
    for_game_master: ClassVar[bool] = False
    between_blows: ClassVar[bool] = False  # a game master may rearrange the night while it waits

    @abstractmethod
    def ask(self, night: NightContext) -> Asked:
        """The prompt and the offers. It must change nothing."""

    @abstractmethod
    def answer(self, night: NightContext, command: Command) -> None:
        """Carry out one of those offers."""
