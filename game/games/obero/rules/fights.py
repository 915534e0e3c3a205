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


def foes(play: NightContext) -> list[Monster]:
    return [m for m in play.state.monsters.values() if m.fighting]


def aware(play: NightContext, monster: Monster) -> bool:
    """Whether it would start a fight with those in its room."""
    if not play.kind(monster).duels or monster.hidden or monster.passive:
        return False
    return not play.has(monster, "sees_by_light") or play.shining(monster.room)


def in_fight(play: NightContext, traveller: Traveller) -> bool:
    fight = play.state.fight
    return fight is not None and traveller.conscious and traveller.room == fight.room


def frozen(play: NightContext, traveller: Traveller) -> bool:
    return play.state.fight is not None and 0 < play.state.fight.round <= traveller.frozen_until


def acted(play: NightContext, who: str) -> Traveller:
    """They have had their action for this round."""
    if play.state.fight:
        play.state.fight.acted.append(who)
    return play.state.travellers[who]


@happens
def square_up(play: NightContext, step: Step) -> None:
    """A monster joins the fight, or starts one. `what` says who has the attack, if that is settled."""
    state = play.state
    monster, awake = state.monsters.get(step.foe), play.awake()
    if monster is None or monster.fighting or not awake:
        return
    play.halt()
    kind = play.kind(monster)
    if step.what:
        _join(play, monster, step.what == "monster")
    elif "ambushes" in kind.traits and not any("after_me" in t.extras for t in awake):
        _join(play, monster, True, f"{kind.called} strikes from ambush.")
    else:
        check = Check(
            "speed",
            kind.speed,
            f"strike before {kind.called} does",
            stake="the first blow",
            rule="fights",
            results=(f"is slower than {kind.called}", f"is quicker than {kind.called}"),
        )
        play.next(test(best_at(play, awake, check), check, Step("first_move", foe=monster.id)))


@happens
def first_move(play: NightContext, step: Step) -> None:
    _join(play, play.state.monsters[step.foe], not step.passed)


def _join(play: NightContext, monster: Monster, holds_attack: bool, text: str = "") -> None:
    state = play.state
    monster.fighting, monster.holds_attack, monster.passive = True, holds_attack, False
    name = called(play, monster)
    text = text or (f"{name} strikes first." if holds_attack else f"You strike first at {name}.")
    play.events.append(FightBegan(state.focus, sentence(text)))
    state.fight = state.fight or Fight(state.focus)
    for traveller in play.here():
        traveller.carried_by = ""


@happens
def new_round(play: NightContext, step: Step) -> None:
    fight = play.state.fight
    assert fight
    fight.round, fight.acted, fight.attacked = fight.round + 1, [], []
    here = sorted(play.awake(fight.room), key=lambda t: -t.own("speed"))
    play.next(
        *(Step("struggle", t.id) for t in here if t.held_by),
        *(Step("menace", foe=m.id) for m in foes(play) if m.holds_attack),
        *(Step("take_turn", t.id) for t in here),
        Step("end_round"),
    )


@happens
def end_round(play: NightContext, step: Step) -> None:
    fight = play.state.fight
    assert fight
    for monster in foes(play):
        monster.holds_attack |= monster.id not in fight.attacked


@happens
def end_fight(play: NightContext, step: Step) -> None:
    """Those who ran are the ones to act next, and whatever came hunting follows them for one room."""
    state, left = play.state, foes(play)
    assert state.fight
    room, state.fight = state.fight.room, None
    for monster in left:
        monster.fighting = monster.holds_attack = monster.blinded = False
    for traveller in play.party():
        traveller.frozen_until = 0
        play.release(traveller)
    fled = next((t for t in play.party() if t.conscious and t.came_from == room != t.room), None)
    if fled and not play.awake(room):
        state.focus = fled.room
        for monster in left:
            if monster.hunting:
                play.next(Step("give_up" if monster.chasing else "approach", foe=monster.id))
                monster.chasing = True


@happens
def struggle(play: NightContext, step: Step) -> None:
    traveller = play.state.travellers[step.who]
    if traveller.held_by:
        kind = play.kind(play.state.monsters[traveller.held_by])
        why = f"break free of {kind.called}"
        check = Check("power", kind.grip, why, True, tiring(traveller.held_for), "1 Stamina", "continuous")
        play.next(test(traveller, check, Step("struggled", step.who, traveller.held_by)))


@happens
def struggled(play: NightContext, step: Step) -> None:
    traveller = play.state.travellers[step.who]
    if step.passed:
        play.release(traveller)
    else:
        traveller.held_for += 1
        play.hurt(traveller, 1, step.foe)


@happens
def menace(play: NightContext, step: Step) -> None:
    """A monster that holds the attack picks whom to strike, unless it is blind or has its arms full."""
    monster, fight = play.state.monsters.get(step.foe), play.state.fight
    assert fight
    targets = play.awake(fight.room)
    if not monster or not monster.holds_attack or not targets or any(t.held_by == step.foe for t in targets):
        return
    if monster.blinded:
        monster.blinded = False
        play.note(f"{called(play, monster)} lashes out blind, and hits nothing.", "weapons")
        return
    if play.has(monster, "sees_by_light"):
        targets = [t for t in targets if play.lamp(t) or t.id == monster.grudge] or targets
    target = next((t for t in targets if t.id == monster.grudge), None)
    play.next(Step("whom", (target or play.state.streams.pick("targets", targets)).id, monster.id))


def _terrifies(play: NightContext, monster: Monster, target: Traveller) -> bool:
    assert play.state.fight
    fearsome = play.has(monster, "freezes") or play.has(monster, "unnerves")
    return fearsome and play.state.fight.round % FEAR_ATTACK_EVERY == 0 and "no_ghosts" not in target.extras


@town
def whom(play: NightContext, step: Step) -> list[Offer]:
    monster = play.state.monsters[step.foe]
    return [
        Offer("terrify", (monster.id, t.id), f"Terrify {t.name}")
        if _terrifies(play, monster, t)
        else Offer("strike", (monster.id, t.id), f"Strike {t.name}")
        for t in sorted(play.awake(monster.room), key=lambda t: t.id != step.who)
    ]


@verb
def strike(play: NightContext, step: Step, command: Command) -> None:
    monster, target = play.state.monsters[command.args[0]], play.state.travellers[command.args[1]]
    play.next(Step("under_attack", target.id, monster.id))
    play.say("strike", monster.kind, target)


@verb
def terrify(play: NightContext, step: Step, command: Command) -> None:
    monster, target = play.state.monsters[command.args[0]], play.state.travellers[command.args[1]]
    kind = play.kind(monster)
    costs = ["1 Nerve"] * play.has(monster, "unnerves") + ["a round"] * play.has(monster, "freezes")
    check = Check(
        "nerve",
        kind.fear,
        f"withstand {kind.called}",
        stake=" and ".join(costs),
        rule="fear",
        results=(f"is overcome by {kind.called}", f"stands up to {kind.called}"),
    )
    play.next(test(target, check, replace(step, do="terrified", who=target.id)))
    play.events.append(Cue("haunt", play.sound(kind.id)))
    play.say("fear", monster.kind, target)


@happens
def terrified(play: NightContext, step: Step) -> None:
    monster, target, fight = play.state.monsters[step.foe], play.state.travellers[step.who], play.state.fight
    assert fight
    if step.passed:
        return
    play.events.append(Cue("fear", "fear"))
    if play.has(monster, "unnerves"):
        play.scare(target)
    if play.has(monster, "freezes"):
        # A whole round: what is left of this one, and the strikes that open the next.
        target.frozen_until = fight.round + 1
        play.events.append(Froze(target.id, target.name))


@happens
def take_turn(play: NightContext, step: Step) -> None:
    traveller, fight = play.state.travellers[step.who], play.state.fight
    assert fight
    if traveller.frozen_until > fight.round:
        return
    traveller.frozen_until = 0
    if in_fight(play, traveller) and traveller.id not in fight.acted and foes(play):
        play.next(Step("your_move", traveller.id))
