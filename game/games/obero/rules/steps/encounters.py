"""Meeting a monster: its warning, the first sight of it, and who strikes first."""

from typing import Literal

from msgspec import field

from game.engine.events import Cue
from game.games.obero.rules.context import NightContext
from game.games.obero.rules.events import Advised, Appeared, Encounter, FightBegan, Radio, Warned, sentence
from game.games.obero.rules.hooks import traits_of
from game.games.obero.rules.state import Check, Fight, Monster
from game.games.obero.rules.steps.base import Action, AfterCheck, WithMonster
from game.games.obero.rules.steps.checks import Attempt, best_at, fear_check

FirstBlow = Literal["", "monster", "travellers"]  # who has the attack, if that is already settled


def has_radio(night: NightContext) -> bool:
    return next(night.holding("static"), None) is not None


def aware(night: NightContext, monster: Monster) -> bool:
    """Whether the monster would start a fight with those in its room."""
    if monster.hidden or monster.passive or not night.kind(monster).duels:
        return False
    return all(trait.notices(night, monster) for trait in traits_of(night, monster))


def warn(night: NightContext, monster: Monster, located: bool = False) -> None:
    state, kind = night.state, night.kind(monster)
    located = located or kind.qualities.easy_to_locate or has_radio(night)
    if monster.warned and (monster.noticed or not located):
        return
    first, monster.warned = not monster.warned, True
    monster.noticed |= located
    if kind.id not in state.advised or not kind.qualities.harmless:
        night.halt()
    if first:
        night.events.append(Cue(sound=night.sound(kind.id)))
        night.say("warning", kind.id)
    room = monster.room if located and not night.undiscovered(monster.room) else ""
    night.events.append(Warned(kind.id, room, "" if kind.id in state.advised else kind.forewarning))
    state.advised.add(kind.id)


class NoticeNearby(Action, tag="notice"):
    """The radio, and the warnings of whatever is one room away."""

    def run(self, night: NightContext) -> None:
        state = night.state
        near = night.next_door() if night.awake() else []
        static = bool(near) and has_radio(night) and all(m.follows for m in night.monsters())
        if static and not state.static:
            night.events += [Radio(True, not state.static_explained), Cue(sound="radio")]
            state.static_explained = True
        elif state.static and not static:
            night.events.append(Radio(False))
        state.static = static
        for monster in near:
            told = monster.warned
            warn(night, monster)
            if not monster.noticed and state.focus not in monster.felt_in:
                monster.felt_in.append(state.focus)
                if told:
                    night.events.append(Warned(monster.kind, "", ""))


def reveal(night: NightContext, monster: Monster) -> None:
    """Show the monster, and call Fear checks on those who have not seen its kind tonight."""
    kind, awake = night.kind(monster), night.awake()
    monster.warned, monster.noticed = True, not monster.follows
    if not monster.met:
        monster.met = True
        night.halt()
        night.events += [Appeared(monster.id, monster.room), Encounter(kind.id, monster.id)]
        night.events.append(Cue("haunt", night.sound(kind.id)))
        night.say("arrival", kind.id, night.state.travellers.get(monster.follows))
        if kind.advice and kind.advice_is_secret and not night.has_seen(kind):
            night.events.append(Advised(kind.id, kind.advice))
        night.state.seen.add(kind.id)
    unready = [t for t in awake if kind.id not in t.sighted and not kind.qualities.familiar]
    for traveller in unready:
        traveller.sighted.append(kind.id)
    fearful = (t for t in unready if "dead_people" not in t.extras and t.own("nerve"))
    night.next(*(fear_check(t, kind.fear, kind.called) for t in fearful))


def unhide(night: NightContext, monster: Monster) -> None:
    monster.hidden = False
    if monster.met:
        night.events.append(Appeared(monster.id, monster.room))


class MeetMonsters(Action, tag="meet"):
    def run(self, night: NightContext) -> None:
        here = night.monsters() if night.awake() else []
        sights = (SeeMonster(m.id) for m in here if not m.hidden and not m.fighting)
        deeds = (it for m in here if not m.passive for t in traits_of(night, m) for it in t.on_meeting(m))
        night.next(*sights, *deeds)


class SeeMonster(WithMonster, Action, tag="behold"):
    first_blow: FirstBlow = field(default="", name="what")

    def run(self, night: NightContext) -> None:
        monster = night.monster(self.monster)
        if monster.room != night.state.focus or not night.awake():
            return
        if aware(night, monster):
            night.next(StartFight(monster.id, self.first_blow))
        elif night.kind(monster).duels and not monster.passive:
            night.next(GoUnnoticed(monster.id))
        reveal(night, monster)


class GoUnnoticed(WithMonster, Action, tag="overlooked"):
    def run(self, night: NightContext) -> None:
        night.say("unseen", night.monster(self.monster).kind)


class StartFight(WithMonster, Action, tag="square_up"):
    first_blow: FirstBlow = field(default="", name="what")

    def run(self, night: NightContext) -> None:
        monster, awake = night.monster(self.monster), night.awake()
        if monster.fighting or not awake:
            return
        night.halt()
        name, speed = night.kind(monster).called, night.kind(monster).speed
        surprises = (trait.first_strike(night, monster) for trait in traits_of(night, monster))
        if self.first_blow:
            _join(night, monster, self.first_blow == "monster")
        elif surprise := next(filter(None, surprises), ""):
            _join(night, monster, True, surprise)
        else:
            why, results = f"strike before {name} does", (f"is slower than {name}", f"is quicker than {name}")
            check = Check("speed", speed, why, stake="the first blow", rule="fights", results=results)
            night.next(Attempt(best_at(night, awake, check).id, check, AfterFirstBlowCheck(monster.id)))


class AfterFirstBlowCheck(WithMonster, AfterCheck, tag="first_move"):
    passed: bool = False

    def run(self, night: NightContext) -> None:
        _join(night, night.monster(self.monster), not self.passed)


def _join(night: NightContext, monster: Monster, holds_attack: bool, text: str = "") -> None:
    state, name = night.state, night.kind(monster).called
    monster.fighting, monster.holds_attack, monster.passive = True, holds_attack, False
    text = text or (f"{name} strikes first." if holds_attack else f"You strike first at {name}.")
    night.events.append(FightBegan(state.focus, sentence(text)))
    state.fight = state.fight or Fight(state.focus)
    for traveller in night.here():
        traveller.carried_by = ""


class FollowerLeaves(WithMonster, Action, tag="shed"):
    def run(self, night: NightContext) -> None:
        monster = night.monster(self.monster)
        night.dismiss(monster)
        night.say("gives_up", monster.kind, night.traveller(monster.follows))


class FollowerActs(Action, tag="stalk"):
    """A lit room is the end of a monster that follows someone. In any other, its traits may act."""

    def run(self, night: NightContext) -> None:
        monster = next((m for m in night.monsters() if m.follows), None)
        if monster and night.lit():
            night.next(FollowerLeaves(monster.id))
        elif monster:
            for trait in traits_of(night, monster):
                trait.while_following(night, monster, night.traveller(monster.follows))
