"""Something is one room away and coming: hiding from it, holding the door, or barring it."""

from msgspec import field
from msgspec.structs import replace

from game.engine.events import Cue
from game.engine.offers import Command, Odds, Offer, Prompt
from game.games.obero.rules.atlas import Door
from game.games.obero.rules.context import NightContext
from game.games.obero.rules.events import DoorSet, Moved
from game.games.obero.rules.hooks import traits_of
from game.games.obero.rules.state import Check, Monster, Traveller
from game.games.obero.rules.steps.base import VERBS, Action, AfterCheck, Asked, Question, WithMonster, verb
from game.games.obero.rules.steps.checks import Attempt, best_at, chance, offer_check, tiring
from game.games.obero.rules.steps.encounters import FirstBlow, NoticeNearby, SeeMonster, has_radio, warn


def _door(night: NightContext, monster: Monster) -> Door:
    return night.atlas.exits[night.state.focus][monster.room]


class Approach(WithMonster, Action, tag="approach"):
    def run(self, night: NightContext) -> None:
        state, monster = night.state, night.monster(self.monster)
        if monster.room not in night.atlas.exits[state.focus] or not night.awake():
            return
        night.halt()
        crier = next((m for m in night.on_site(state.focus) if night.kind(m).qualities.raises_alarm), None)
        heard = monster.chasing or not night.kind(monster).qualities.comes_quietly
        forewarned = heard or crier is not None or has_radio(night)
        if _door(night, monster).id in state.barred:
            night.next(ReachBarredDoor(monster.id))
        elif forewarned and night.able() and not state.fight:
            night.next(AnswerDoor(monster.id))
        else:
            night.next(ComeIn(monster.id))
        night.next(NoticeNearby())
        if crier:
            night.say("cries", crier.kind)
        warn(night, monster, forewarned)


def _barring(night: NightContext, monster: Monster) -> Check:
    return Check("speed", night.kind(monster).speed, "bar the door in time", rule="doors")


def _holding(night: NightContext, monster: Monster, rounds: int) -> Check:
    return Check("power", night.kind(monster).grip, "hold the door", True, tiring(rounds), rule="continuous")


def _hiding(night: NightContext, monster: Monster) -> tuple[Traveller, Check]:
    speed = night.kind(monster).speed
    check = Check("speed", speed, "get out of sight", True, stake="the first blow", rule="wanderers")
    return min(night.awake(), key=lambda t: chance(night, t, check)), check


class AnswerDoor(WithMonster, Question, tag="at_the_door"):
    def ask(self, night: NightContext) -> Asked:
        monster = night.monster(self.monster)
        slowest, hiding = _hiding(night, monster)
        offers = [offer_check(night, slowest, hiding, "hide", (monster.id,), "Hide, and let it pass")]
        if _door(night, monster).leaf:
            offers += _bar_or_hold(night, monster)
        for trait in traits_of(night, monster):
            offers = trait.offers_at_door(monster, offers)
        best, *rest = sorted(offers, key=lambda o: -o.odds.success if o.odds and not o.closed else 0)
        where = f"It is one room away: {night.title(monster.room)}."
        offers = [replace(best, suggested=True), *rest, Offer("stand", (monster.id,), "Stand and meet it")]
        return Prompt("door", "Something is coming. What do you all do?", where), offers

    def answer(self, night: NightContext, command: Command) -> None:
        monster = night.monster(self.monster)
        match command.verb:
            case "stand":
                night.next(ComeIn(monster.id))
            case "hide":
                slowest, check = _hiding(night, monster)
                night.next(Attempt(slowest.id, check, AfterHiding(monster.id)))
            case "bar_against":
                check = _barring(night, monster)
                night.next(Attempt(best_at(night, night.able(), check).id, check, AfterBarring(monster.id)))
            case "hold":
                night.state.held_door = command.args[0]
                night.events.append(DoorSet(command.args[0], "held"))
                night.next(HoldDoor(monster.id))
            case added_by_a_trait:
                VERBS[added_by_a_trait](night, *command.args)


def _bar_or_hold(night: NightContext, monster: Monster) -> list[Offer]:
    args, rounds = (_door(night, monster).id, monster.id), night.kind(monster).stamina
    barring, (holder, helper) = _barring(night, monster), _holder_and_helper(night, monster)
    barrer = best_at(night, night.able(), barring)
    bar = offer_check(night, barrer, barring, "bar_against", args, "Bar the door")
    hold = offer_check(night, holder, _holding(night, monster, 0), "hold", args, "Hold the door")
    barred = chance(night, helper, barring) if helper else 0.0
    safe, holding = 0.0, 1.0
    for held in range(rounds):
        holding *= chance(night, holder, _holding(night, monster, held))
        safe, holding = safe + holding * barred, holding * (1 - barred)
    relief = " A friend tries to bar it meanwhile." if helper else ""
    detail = f"{hold.detail} Each round, for {rounds} rounds.{relief}"
    return [bar, replace(hold, detail=detail, odds=Odds(safe + holding))]


def _holder_and_helper(night: NightContext, monster: Monster) -> tuple[Traveller, Traveller | None]:
    """Who holds the door, and who tries to bar it meanwhile."""
    holder = best_at(night, night.able() or night.awake(), _holding(night, monster, 0))
    others = [t for t in night.able() if t is not holder]
    return holder, best_at(night, others, _barring(night, monster)) if others else None


class AfterHiding(WithMonster, AfterCheck, tag="hid"):
    passed: bool = False

    def run(self, night: NightContext) -> None:
        night.next(GiveUp(self.monster) if self.passed else ComeIn(self.monster, first_blow="monster"))


class AfterBarring(WithMonster, AfterCheck, tag="tried_bar"):
    rounds_held: int = field(default=0, name="n")  # by a friend, if one is holding it
    passed: bool = False

    def run(self, night: NightContext) -> None:
        if self.passed:
            _set_bar(night, _door(night, night.monster(self.monster)).id)
            night.next(ReachBarredDoor(self.monster))
        else:
            night.next(HoldDoor(self.monster, self.rounds_held) if self.rounds_held else ComeIn(self.monster))


def _set_bar(night: NightContext, door: str) -> None:
    night.state.held_door = ""
    night.state.barred.add(door)
    night.events += [DoorSet(door, "barred"), Cue(sound="door")]


@verb("bar")
def bar(night: NightContext, door: str) -> None:
    _set_bar(night, door)
    night.note("The door is barred until somebody goes through it.", "doors")


class HoldDoor(WithMonster, Action, tag="heave"):
    rounds_held: int = field(default=0, name="n")

    def run(self, night: NightContext) -> None:
        monster = night.monster(self.monster)
        if self.rounds_held >= night.kind(monster).stamina:
            night.next(GiveUp(monster.id))
        elif night.awake():
            holder, check = _holder_and_helper(night, monster)[0], _holding(night, monster, self.rounds_held)
            night.next(Attempt(holder.id, check, AfterHolding(monster.id, self.rounds_held + 1)))
        else:
            _let_go(night)


class AfterHolding(WithMonster, AfterCheck, tag="heaved"):
    rounds_held: int = field(name="n")
    passed: bool = False

    def run(self, night: NightContext) -> None:
        monster = night.monster(self.monster)
        if not self.passed:
            night.next(ComeIn(monster.id, first_blow="monster"))
        elif helper := _holder_and_helper(night, monster)[1]:
            then = AfterBarring(monster.id, self.rounds_held)
            night.next(Attempt(helper.id, _barring(night, monster), then))
        else:
            night.next(HoldDoor(monster.id, self.rounds_held))


def _let_go(night: NightContext) -> None:
    if night.state.held_door:
        night.events.append(DoorSet(night.state.held_door, "open"))
        night.state.held_door = ""


class ReachBarredDoor(WithMonster, Action, tag="at_the_bar"):
    def run(self, night: NightContext) -> None:
        monster = night.monster(self.monster)
        if not any(it.passes_bar(night, monster, _door(night, monster)) for it in traits_of(night, monster)):
            night.next(GiveUp(monster.id))


class GiveUp(WithMonster, Action, tag="give_up"):
    def run(self, night: NightContext) -> None:
        monster = night.monster(self.monster)
        _let_go(night)
        night.dismiss(monster)
        if not night.say("gives_up", monster.kind):
            night.note(f"{night.known_as(night.kind(monster))} goes away.", "wanderers")


class ComeIn(WithMonster, Action, tag="come_in"):
    first_blow: FirstBlow = field(default="", name="what")

    def run(self, night: NightContext) -> None:
        monster, room = night.monster(self.monster), night.state.focus
        door = night.atlas.exits[room].get(monster.room)
        _let_go(night)
        if monster.met:
            night.events.append(Moved((monster.id,), monster.room, room, door.id if door else ""))
        monster.room = room
        night.next(SeeMonster(monster.id, self.first_blow))
