"""Getting out of a fight."""

from game.games.obero.rules.checks import test
from game.games.obero.rules.context import NightContext, happens
from game.games.obero.rules.fights import foes, frozen, in_fight
from game.games.obero.rules.moving import carry_on_or_warn, relocate
from game.games.obero.rules.state import Check, Step, Traveller


def escape_check(night: NightContext, traveller: Traveller) -> Check:
    speed = max((night.kind(m).speed for m in foes(night)), default=1)
    return Check("speed", speed, "get away", rule="escape", results=("cannot get away", "breaks away"))


def _way_out(night: NightContext, traveller: Traveller) -> str:
    """The way they came if it is clear, or else any clear way, or else any way at all."""
    exits = [room for room in night.atlas.exits[traveller.room] if room not in night.state.locked]
    haunted = [m.room for m in night.state.monsters.values() if m.noticed and not night.has(m, "harmless")]
    return min(exits, key=lambda room: (room in haunted, room != traveller.came_from), default="")


def trapped(night: NightContext, traveller: Traveller) -> str:
    if traveller.held_by:
        return f"{traveller.name} is held fast."
    if frozen(night, traveller):
        return f"{traveller.name} is frozen."
    return "" if _way_out(night, traveller) else "There is no way out."


@happens
def bolt(night: NightContext, step: Step) -> None:
    traveller = night.state.travellers[step.who]
    if in_fight(night, traveller) and not traveller.held_by:
        night.next(test(traveller, escape_check(night, traveller), Step("bolted", step.who)))


@happens
def bolted(night: NightContext, step: Step) -> None:
    traveller = night.state.travellers[step.who]
    if step.passed:
        carry_on_or_warn(night, [traveller], Step("get_out", step.who))


@happens
def get_out(night: NightContext, step: Step) -> None:
    traveller = night.state.travellers[step.who]
    night.note(f"{traveller.name} gets out of the room.", "escape")
    relocate(night, [traveller], _way_out(night, traveller))
