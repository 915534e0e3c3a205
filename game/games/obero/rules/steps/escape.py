"""Getting out of a fight."""

from game.games.obero.rules.context import NightContext
from game.games.obero.rules.state import Check, Traveller
from game.games.obero.rules.steps.base import Action, AfterCheck, WithTraveller
from game.games.obero.rules.steps.checks import Attempt
from game.games.obero.rules.steps.moving import leave_or_warn, relocate


def escape_check(night: NightContext) -> Check:
    speed = max((night.kind(m).speed for m in night.foes()), default=1)
    return Check("speed", speed, "get away", rule="escape", results=("cannot get away", "breaks away"))


def _way_out(night: NightContext, traveller: Traveller) -> str:
    """The way they came if it is clear, or else any clear way, or else any way at all."""
    exits = [room for room in night.atlas.exits[traveller.room] if room not in night.state.locked]
    dangers = night.dangers()
    return min(exits, key=lambda room: (room in dangers, room != traveller.came_from), default="")


def trapped(night: NightContext, traveller: Traveller) -> str:
    if traveller.held_by:
        return f"{traveller.name} is held fast."
    if night.frozen(traveller):
        return f"{traveller.name} is frozen."
    return "" if _way_out(night, traveller) else "There is no way out."


class TryToFlee(WithTraveller, Action, tag="bolt"):
    def run(self, night: NightContext) -> None:
        traveller = night.traveller(self.traveller)
        if night.in_fight(traveller) and not traveller.held_by:
            night.next(Attempt(traveller.id, escape_check(night), AfterEscapeCheck(traveller.id)))


class AfterEscapeCheck(WithTraveller, AfterCheck, tag="bolted"):
    passed: bool = False

    def run(self, night: NightContext) -> None:
        if self.passed:
            leave_or_warn(night, [night.traveller(self.traveller)], Flee(self.traveller))


class Flee(WithTraveller, Action, tag="get_out"):
    def run(self, night: NightContext) -> None:
        traveller = night.traveller(self.traveller)
        night.note(f"{traveller.name} gets out of the room.", "escape")
        relocate(night, [traveller], _way_out(night, traveller))
