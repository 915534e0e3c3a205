"""The two kinds of monster that no duel can touch: one that follows, and one that drops from above."""

from msgspec.structs import replace

from game.engine.dice import Die
from game.engine.events import Cue
from game.engine.offers import Command, Odds, Offer, Prompt
from game.engine.seats import GM_ONLY
from game.games.obero.rules.checks import best_at, offer_check, test
from game.games.obero.rules.context import NightContext, Question, asks, happens, thrown, verb
from game.games.obero.rules.duels import unusable, weapons, wound
from game.games.obero.rules.encounters import dismiss, reveal
from game.games.obero.rules.events import Appeared, Departed, LightChanged, Warned
from game.games.obero.rules.moving import vanish
from game.games.obero.rules.state import Check, Monster, Step, Thing, Traveller
from game.games.obero.rules.things import douse

LURKS_ON = 2  # in this many containers out of six
HOLD_ROUNDS = 2


def _waiting(night: NightContext) -> list[str]:
    return [kind for kind in night.story.lurkers if kind not in night.state.lurked]


@happens
def lurk(night: NightContext, step: Step) -> None:
    """A container has been opened."""
    if _waiting(night) and not night.lit():
        need = f"It is, on {LURKS_ON} or less."
        night.throw(
            replace(step, do="lurk_die"),
            (Die("The town", "dark"),),
            "Is something inside?",
            need,
            secret=True,
        )


@thrown
def lurk_die(night: NightContext, step: Step, faces: tuple[int, ...]) -> None:
    if faces[0] > LURKS_ON:
        night.note("Nothing was hiding in it.", "hauntings", GM_ONLY)
        return
    monster = night.spawn(_waiting(night)[0], night.state.focus)
    monster.follows, monster.warned = step.who, True
    night.state.lurked.add(monster.kind)
    if not night.light():
        night.next(Step("stalk"))
    night.events.append(Cue(sound=night.sound(monster.kind)))
    night.say("warning", monster.kind, night.state.travellers[step.who])
    night.events.append(Warned(monster.kind, "", night.kind(monster).forewarning))


@happens
def shed(night: NightContext, step: Step) -> None:
    """A lit room is the end of a follower."""
    monster = night.state.monsters[step.foe]
    dismiss(night, monster)
    night.say("gives_up", monster.kind, night.state.travellers[monster.follows])


@happens
def stalk(night: NightContext, step: Step) -> None:
    """In any other room, the lights fail and it has its moment."""
    monster = next((m for m in night.monsters() if m.follows), None)
    if monster is None:
        return
    victim = night.state.travellers[monster.follows]
    if night.lit():
        night.next(Step("shed", foe=monster.id))
        return
    if night.state.fight or not victim.conscious:
        return
    night.halt()
    douse(night)
    monster.hidden = False
    if monster.met:
        night.events.append(Appeared(monster.id, monster.room))
    night.next(Step("throttle", victim.id, monster.id))
    night.next(*reveal(night, monster))
    night.seize(monster, victim)


@happens
def throttle(night: NightContext, step: Step) -> None:
    monster, victim = night.state.monsters[step.foe], night.state.travellers[step.who]
    kind = night.kind(monster)
    check = Check(
        "power",
        kind.grip,
        "breathe",
        True,
        stake=f"{kind.damage} Stamina",
        rule="hauntings",
        results=("cannot breathe", "snatches a breath"),
    )
    night.next(
        test(victim, check, replace(step, do="throttled")), replace(step, do="breathless", n=step.n + 1)
    )
    night.say("strike", monster.kind, victim)


@happens
def throttled(night: NightContext, step: Step) -> None:
    if not step.passed:
        wound(
            night,
            night.state.travellers[step.who],
            night.kind(night.state.monsters[step.foe]).damage,
            step.foe,
        )


def _lamps(night: NightContext) -> list[tuple[Traveller, Thing]]:
    lights = (*night.holding("strong_light"), *night.holding("weak_light"))
    return [(t, thing) for t, thing in lights if not night.snuffed(night.gear(thing), t.room)]


@happens
def breathless(night: NightContext, step: Step) -> None:
    victim = night.state.travellers[step.who]
    if not victim.conscious:
        dismiss(night, night.state.monsters[step.foe])
    elif step.n < HOLD_ROUNDS and night.lonely(victim):
        night.next(replace(step, do="throttle"))
    else:
        night.next(replace(step, do="in_the_blackness"))


@asks
def in_the_blackness(night: NightContext, step: Step) -> Question:
    victim, args = night.state.travellers[step.who], (step.foe,)
    friend, lamps = next(iter(night.friends(victim)), None), _lamps(night)
    offers = [
        Offer(
            "shine",
            args,
            "Get a light on",
            closed="" if lamps else "Nobody here has a light that works.",
            suggested=bool(lamps),
        ),
        Offer("wrench", args, "Tear loose in the dark", "It will still be following.", suggested=not lamps),
    ]
    if friend and step.n < HOLD_ROUNDS:
        offers.insert(0, Offer("call_out", args, "“Who’s there?”"))
    if friend:
        return Prompt("dark", f"{friend.name} hears a scuffle in the dark", "What now?", friend.id), offers
    return Prompt("dark", f"{victim.name} gets one hand free", "What now?", victim.id), offers


@verb
def call_out(night: NightContext, step: Step, command: Command) -> None:
    night.next(replace(step, do="throttle"))
    night.events.append(Cue("voices"))
    night.say("answers", night.state.monsters[step.foe].kind, night.state.travellers[step.who])


@verb
def shine(night: NightContext, step: Step, command: Command) -> None:
    monster, (holder, lamp) = night.state.monsters[step.foe], _lamps(night)[0]
    lamp.on = True
    night.events.append(LightChanged(holder.id, lamp.kind, True))
    night.say("end", monster.kind, night.state.travellers[step.who])
    dismiss(night, monster)


@verb
def wrench(night: NightContext, step: Step, command: Command) -> None:
    _withdraw(night, night.state.monsters[step.foe], night.state.travellers[step.who])


def _withdraw(night: NightContext, monster: Monster, victim: Traveller) -> None:
    night.release(victim)
    monster.hidden = True
    night.events.append(Departed(monster.id))
    night.say("escaped", monster.kind, victim)


@happens
def drop(night: NightContext, step: Step) -> None:
    """It falls on one of those who pass beneath. Nobody who cannot be ambushed is ever under it."""
    monster = night.state.monsters.get(step.foe)
    if not monster or not night.awake() or night.state.fight:
        return
    prey = [t for t in night.awake() if "after_me" not in t.extras]
    monster.hidden = False
    if monster.met:
        night.events.append(Appeared(monster.id, monster.room))
    if prey:
        night.next(Step("swoop", night.state.streams.pick("targets", prey).id, monster.id))
    else:
        night.next(Step("dodged", night.awake()[0].id, monster.id, passed=True))
    night.next(*reveal(night, monster))


@happens
def swoop(night: NightContext, step: Step) -> None:
    monster, victim = night.state.monsters[step.foe], night.state.travellers[step.who]
    kind = night.kind(monster)
    check = Check(
        "speed",
        kind.speed,
        f"duck {kind.called}",
        True,
        rule="hauntings",
        results=(f"is caught by {kind.called}", f"ducks {kind.called}"),
    )
    night.next(test(victim, check, replace(step, do="dodged")))
    night.say("strike", monster.kind, victim)


@happens
def dodged(night: NightContext, step: Step) -> None:
    monster, victim = night.state.monsters[step.foe], night.state.travellers[step.who]
    if step.passed:
        _withdraw(night, monster, victim)
        return
    night.seize(monster, victim)
    night.next(replace(step, do="hoist", n=0))
    night.say("clings", monster.kind, victim)


def _pull(night: NightContext, monster: Monster, why: str) -> Check:
    return Check("power", night.kind(monster).grip, why, True, rule="hauntings")


@happens
def hoist(night: NightContext, step: Step) -> None:
    monster, victim = night.state.monsters[step.foe], night.state.travellers[step.who]
    if step.n < HOLD_ROUNDS and victim.conscious:
        night.next(replace(step, do="on_the_rope"))
        return
    monster.hidden = True
    night.events.append(Departed(monster.id))
    vanish(night, victim, monster.kind)


@asks
def on_the_rope(night: NightContext, step: Step) -> Question:
    monster, victim = night.state.monsters[step.foe], night.state.travellers[step.who]
    kind, friends = night.kind(monster), [t for t in night.able() if t is not victim]
    offers = [
        Offer(
            "cut",
            (monster.id, friend.id),
            f"{friend.name}: cut {victim.name} free",
            f"With the {blade.noun}.",
            Odds(1.0),
        )
        for friend in friends
        for blade in [
            w
            for w in weapons(night, friend)
            if not unusable(night, friend, w) and any(t in kind.weak for t in w.types)
        ][:1]
    ]
    check = _pull(night, monster, "twist free")
    alone = offer_check(night, victim, check, "haul", (monster.id,), "Twist free")
    if friends:
        helper = best_at(night, friends, check)
        aid = offer_check(
            night, helper, check, "haul", (monster.id, helper.id), f"Twist, while {helper.name} hauls"
        )
        assert aid.odds and alone.odds
        either = 1 - (1 - aid.odds.success) * (1 - alone.odds.success)
        alone = replace(aid, detail=f"{alone.detail} {aid.detail}", odds=Odds(either))
    offers.append(alone)
    left = "Two chances, then gone for good." if step.n == 0 else "This is the last chance."
    prompt = Prompt("rope", f"{victim.name} is being lifted away", left, victim.id)
    return prompt, [replace(offers[0], suggested=True), *offers[1:]]


@verb
def cut(night: NightContext, step: Step, command: Command) -> None:
    monster = night.state.monsters[step.foe]
    night.say("end", monster.kind, night.state.travellers[step.who])
    dismiss(night, monster)


@verb
def haul(night: NightContext, step: Step, command: Command) -> None:
    monster, victim = night.state.monsters[step.foe], night.state.travellers[step.who]
    helper = "".join(command.args[1:])
    night.next(test(victim, _pull(night, monster, "twist free"), replace(step, do="hauled", what=helper)))


@happens
def hauled(night: NightContext, step: Step) -> None:
    """`what` is the friend who has yet to try this round."""
    monster, victim = night.state.monsters[step.foe], night.state.travellers[step.who]
    if step.passed:
        _withdraw(night, monster, victim)
    elif step.what:
        check = _pull(night, monster, f"drag {victim.name} down")
        night.next(test(night.state.travellers[step.what], check, replace(step, what="")))
    else:
        night.next(replace(step, do="hoist", n=step.n + 1))
