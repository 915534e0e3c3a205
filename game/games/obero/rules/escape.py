"""Getting out of a fight."""

from game.games.obero.rules.checks import test
from game.games.obero.rules.context import NightContext, happens
from game.games.obero.rules.fights import foes, frozen, in_fight
from game.games.obero.rules.moving import carry_on_or_warn, relocate
from game.games.obero.rules.state import Check, Step, Traveller


def escape_check(play: NightContext, traveller: Traveller) -> Check:
    speed = max((play.kind(m).speed for m in foes(play)), default=1)
    return Check("speed", speed, "get away", rule="escape", results=("cannot get away", "breaks away"))


def _way_out(play: NightContext, traveller: Traveller) -> str:
    """The way they came if it is clear, or else any clear way, or else any way at all."""
    exits = [room for room in play.atlas.exits[traveller.room] if room not in play.state.locked]
    haunted = [m.room for m in play.state.monsters.values() if m.noticed and not play.has(m, "harmless")]
    return min(exits, key=lambda room: (room in haunted, room != traveller.came_from), default="")


def trapped(play: NightContext, traveller: Traveller) -> str:
    if traveller.held_by:
        return f"{traveller.name} is held fast."
    if frozen(play, traveller):
        return f"{traveller.name} is frozen."
    return "" if _way_out(play, traveller) else "There is no way out."


@happens
def bolt(play: NightContext, step: Step) -> None:
    traveller = play.state.travellers[step.who]
    if in_fight(play, traveller) and not traveller.held_by:
        play.next(test(traveller, escape_check(play, traveller), Step("bolted", step.who)))


@happens
def bolted(play: NightContext, step: Step) -> None:
    traveller = play.state.travellers[step.who]
    if step.passed:
        carry_on_or_warn(play, [traveller], Step("get_out", step.who))


@happens
def get_out(play: NightContext, step: Step) -> None:
    traveller = play.state.travellers[step.who]
    play.note(f"{traveller.name} gets out of the room.", "escape")
    relocate(play, [traveller], _way_out(play, traveller))
