"""A fight, round by round: who starts, the monsters' strikes, and how it ends."""

from msgspec.structs import replace

from game.engine.events import Cue
from game.engine.offers import Command, Offer
from game.games.obero.rules.checks import best_at, test, tiring
from game.games.obero.rules.context import NightContext, happens, town, verb
from game.games.obero.rules.duels import called
from game.games.obero.rules.events import FightBegan, Froze, sentence
from game.games.obero.rules.sheet import FEAR_ATTACK_EVERY
from game.games.obero.rules.state import Check, Fight, Monster, Step, Traveller


def foes(night: NightContext) -> list[Monster]:
    return [m for m in night.state.monsters.values() if m.fighting]


def aware(night: NightContext, monster: Monster) -> bool:
    """Whether it would start a fight with those in its room."""
    if not night.kind(monster).duels or monster.hidden or monster.passive:
        return False
    return not night.has(monster, "sees_by_light") or night.shining(monster.room)


def in_fight(night: NightContext, traveller: Traveller) -> bool:
    fight = night.state.fight
    return fight is not None and traveller.conscious and traveller.room == fight.room


def frozen(night: NightContext, traveller: Traveller) -> bool:
    return night.state.fight is not None and 0 < night.state.fight.round <= traveller.frozen_until


def acted(night: NightContext, who: str) -> Traveller:
    """They have had their action for this round."""
    if night.state.fight:
        night.state.fight.acted.append(who)
    return night.state.travellers[who]


@happens
def square_up(night: NightContext, step: Step) -> None:
    """A monster joins the fight, or starts one. `what` says who has the attack, if that is settled."""
    state = night.state
    monster, awake = state.monsters.get(step.foe), night.awake()
    if monster is None or monster.fighting or not awake:
        return
    night.halt()
    kind = night.kind(monster)
    if step.what:
        _join(night, monster, step.what == "monster")
    elif "ambushes" in kind.traits and not any("after_me" in t.extras for t in awake):
        _join(night, monster, True, f"{kind.called} strikes from ambush.")
    else:
        check = Check(
            "speed",
            kind.speed,
            f"strike before {kind.called} does",
            stake="the first blow",
            rule="fights",
            results=(f"is slower than {kind.called}", f"is quicker than {kind.called}"),
        )
        night.next(test(best_at(night, awake, check), check, Step("first_move", foe=monster.id)))


@happens
def first_move(night: NightContext, step: Step) -> None:
    _join(night, night.state.monsters[step.foe], not step.passed)


def _join(night: NightContext, monster: Monster, holds_attack: bool, text: str = "") -> None:
    state = night.state
    monster.fighting, monster.holds_attack, monster.passive = True, holds_attack, False
    name = called(night, monster)
    text = text or (f"{name} strikes first." if holds_attack else f"You strike first at {name}.")
    night.events.append(FightBegan(state.focus, sentence(text)))
    state.fight = state.fight or Fight(state.focus)
    for traveller in night.here():
        traveller.carried_by = ""


@happens
def new_round(night: NightContext, step: Step) -> None:
    fight = night.state.fight
    assert fight
    fight.round, fight.acted, fight.attacked = fight.round + 1, [], []
    here = sorted(night.awake(fight.room), key=lambda t: -t.own("speed"))
    night.next(
        *(Step("struggle", t.id) for t in here if t.held_by),
        *(Step("menace", foe=m.id) for m in foes(night) if m.holds_attack),
        *(Step("take_turn", t.id) for t in here),
        Step("end_round"),
    )


@happens
def end_round(night: NightContext, step: Step) -> None:
    fight = night.state.fight
    assert fight
    for monster in foes(night):
        monster.holds_attack |= monster.id not in fight.attacked


@happens
def end_fight(night: NightContext, step: Step) -> None:
    """Those who ran are the ones to act next, and whatever came hunting follows them for one room."""
    state, left = night.state, foes(night)
    assert state.fight
    room, state.fight = state.fight.room, None
    for monster in left:
        monster.fighting = monster.holds_attack = monster.blinded = False
    for traveller in night.party():
        traveller.frozen_until = 0
        night.release(traveller)
    fled = next((t for t in night.party() if t.conscious and t.came_from == room != t.room), None)
    if fled and not night.awake(room):
        state.focus = fled.room
        for monster in left:
            if monster.hunting:
                night.next(Step("give_up" if monster.chasing else "approach", foe=monster.id))
                monster.chasing = True


@happens
def struggle(night: NightContext, step: Step) -> None:
    traveller = night.state.travellers[step.who]
    if traveller.held_by:
        kind = night.kind(night.state.monsters[traveller.held_by])
        why = f"break free of {kind.called}"
        check = Check("power", kind.grip, why, True, tiring(traveller.held_for), "1 Stamina", "continuous")
        night.next(test(traveller, check, Step("struggled", step.who, traveller.held_by)))


@happens
def struggled(night: NightContext, step: Step) -> None:
    traveller = night.state.travellers[step.who]
    if step.passed:
        night.release(traveller)
    else:
        traveller.held_for += 1
        night.hurt(traveller, 1, step.foe)


@happens
def menace(night: NightContext, step: Step) -> None:
    """A monster that holds the attack picks whom to strike, unless it is blind or has its arms full."""
    monster, fight = night.state.monsters.get(step.foe), night.state.fight
    assert fight
    targets = night.awake(fight.room)
    if not monster or not monster.holds_attack or not targets or any(t.held_by == step.foe for t in targets):
        return
    if monster.blinded:
        monster.blinded = False
        night.note(f"{called(night, monster)} lashes out blind, and hits nothing.", "weapons")
        return
    if night.has(monster, "sees_by_light"):
        targets = [t for t in targets if night.lamp(t) or t.id == monster.grudge] or targets
    target = next((t for t in targets if t.id == monster.grudge), None)
    night.next(Step("whom", (target or night.state.streams.pick("targets", targets)).id, monster.id))


def _terrifies(night: NightContext, monster: Monster, target: Traveller) -> bool:
    assert night.state.fight
    fearsome = night.has(monster, "freezes") or night.has(monster, "unnerves")
    return fearsome and night.state.fight.round % FEAR_ATTACK_EVERY == 0 and "no_ghosts" not in target.extras


@town
def whom(night: NightContext, step: Step) -> list[Offer]:
    monster = night.state.monsters[step.foe]
    return [
        Offer("terrify", (monster.id, t.id), f"Terrify {t.name}")
        if _terrifies(night, monster, t)
        else Offer("strike", (monster.id, t.id), f"Strike {t.name}")
        for t in sorted(night.awake(monster.room), key=lambda t: t.id != step.who)
    ]


@verb
def strike(night: NightContext, step: Step, command: Command) -> None:
    monster, target = night.state.monsters[command.args[0]], night.state.travellers[command.args[1]]
    night.next(Step("under_attack", target.id, monster.id))
    night.say("strike", monster.kind, target)


@verb
def terrify(night: NightContext, step: Step, command: Command) -> None:
    monster, target = night.state.monsters[command.args[0]], night.state.travellers[command.args[1]]
    kind = night.kind(monster)
    costs = ["1 Nerve"] * night.has(monster, "unnerves") + ["a round"] * night.has(monster, "freezes")
    check = Check(
        "nerve",
        kind.fear,
        f"withstand {kind.called}",
        stake=" and ".join(costs),
        rule="fear",
        results=(f"is overcome by {kind.called}", f"stands up to {kind.called}"),
    )
    night.next(test(target, check, replace(step, do="terrified", who=target.id)))
    night.events.append(Cue("haunt", night.sound(kind.id)))
    night.say("fear", monster.kind, target)


@happens
def terrified(night: NightContext, step: Step) -> None:
    monster, target, fight = (
        night.state.monsters[step.foe],
        night.state.travellers[step.who],
        night.state.fight,
    )
    assert fight
    if step.passed:
        return
    night.events.append(Cue("fear", "fear"))
    if night.has(monster, "unnerves"):
        night.scare(target)
    if night.has(monster, "freezes"):
        # A whole round: what is left of this one, and the strikes that open the next.
        target.frozen_until = fight.round + 1
        night.events.append(Froze(target.id, target.name))


@happens
def take_turn(night: NightContext, step: Step) -> None:
    traveller, fight = night.state.travellers[step.who], night.state.fight
    assert fight
    if traveller.frozen_until > fight.round:
        return
    traveller.frozen_until = 0
    if in_fight(night, traveller) and traveller.id not in fight.acted and foes(night):
        night.next(Step("your_move", traveller.id))
