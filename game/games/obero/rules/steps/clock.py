"""Time passing, and the wanderers that it brings."""

from msgspec import field

from game.engine.dice import Die
from game.engine.offers import Command, Offer
from game.engine.seats import GM_ONLY
from game.games.obero.rules.context import NightContext
from game.games.obero.rules.hooks import traits_of
from game.games.obero.rules.state import Traveller
from game.games.obero.rules.steps.base import TOWN_MOVES, Action, Asked, Question, Throw
from game.games.obero.rules.steps.doors import Approach

TOWN_DIE = Die("The town", "dark")


def spend_turn(night: NightContext, travellers: list[Traveller], turns: int = 1) -> None:
    """The clock shows the time of whoever has spent most, so a group that has waited catches up for free."""
    reached = min(max(t.turn for t in travellers) + turns, night.story.start.turns)
    for traveller in travellers:
        traveller.turn, traveller.balked = reached, False
    if reached > night.state.turn:
        night.state.turn = reached
        night.tell_time()
        night.next(NewTurn())


class NewTurn(Action, tag="tick"):
    """Half an hour has gone: some monsters act, some lose interest, and one may come looking."""

    def run(self, night: NightContext) -> None:
        night.state.swept = {t.room for t in night.party()}
        for monster in [m for m in night.state.monsters.values() if not (m.dormant or m.passive)]:
            if monster.hunting and not monster.fighting:
                night.dismiss(monster)
            else:
                for trait in traits_of(night, monster):
                    trait.each_turn(night, monster)
        if not night.dawn():
            night.next(RollForWanderer())
            night.say("turn")


def _wanderers(night: NightContext) -> list[str]:
    site = night.atlas.site_of[night.state.focus]
    return [w.monster for w in night.story.wanderers if not w.sites or site in w.sites]


def ways_in(night: NightContext) -> list[str]:
    rooms = night.atlas.exits[night.state.focus]
    return [r for r in rooms if not night.here(r) and not night.monsters(r) and r not in night.state.locked]


def _threshold(night: NightContext) -> int:
    pressure = night.story.start.pressure or (0,)
    return pressure[min(night.state.turn, len(pressure) - 1)]


class RollForWanderer(Action, tag="pressure"):
    def run(self, night: NightContext) -> None:
        if _threshold(night) and _wanderers(night) and night.awake():
            need = f"Something comes on {_threshold(night)} or less."
            WanderDie().throw(night, "Does anything wander by?", need, TOWN_DIE, secret=True)


class WanderDie(Throw, tag="wander_die"):
    traveller: str = field(default="", name="who")

    def land(self, night: NightContext, faces: tuple[int, ...]) -> None:
        if faces[0] <= _threshold(night) and ways_in(night):
            night.next(ChooseWanderer(night.state.streams.pick("wanderers", _wanderers(night))))
        else:
            night.note("Nothing wanders by.", "wanderers", GM_ONLY)


class ChooseWanderer(Question, tag="which_wanderer"):
    for_game_master = True

    kind: str = field(name="what")  # the one that the program would send

    def ask(self, night: NightContext) -> Asked:
        kinds = dict.fromkeys([self.kind, *_wanderers(night)])
        sendings = [Offer("send", (kind,), f"Send {night.state.kinds[kind].called}") for kind in kinds]
        return TOWN_MOVES, [*sendings, Offer("relent", (), "Send nothing")]

    def answer(self, night: NightContext, command: Command) -> None:
        if command.verb == "send":
            monster = night.spawn(command.args[0], night.state.streams.pick("wanderers", ways_in(night)))
            monster.hunting = True
            night.next(Approach(monster.id))
        else:
            night.note("The town lets them be.", "wanderers", GM_ONLY)
