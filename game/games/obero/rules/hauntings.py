"""The two kinds of monster that no duel can touch: one that follows, and one that drops from above."""

from msgspec.structs import replace

from game.engine.dice import Die
from game.engine.events import Cue
from game.engine.offers import Command, Odds, Offer, Prompt, Seat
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


def _waiting(play: NightContext) -> list[str]:
    return [kind for kind in play.night.lurkers if kind not in play.state.lurked]


@happens
def lurk(play: NightContext, step: Step) -> None:
    """A container has been opened."""
    if _waiting(play) and not play.lit():
        need = f"It is, on {LURKS_ON} or less."
        play.throw(
            replace(step, do="lurk_die"),
            (Die("The town", "dark"),),
            "Is something inside?",
            need,
            secret=True,
        )


@thrown
def lurk_die(play: NightContext, step: Step, faces: tuple[int, ...]) -> None:
    if faces[0] > LURKS_ON:
        play.note("Nothing was hiding in it.", "hauntings", Seat.GM)
        return
    monster = play.spawn(_waiting(play)[0], play.state.focus)
    monster.follows, monster.warned = step.who, True
    play.state.lurked.add(monster.kind)
    if not play.light():
        play.next(Step("stalk"))
    play.events.append(Cue(sound=play.sound(monster.kind)))
    play.say("warning", monster.kind, play.state.travellers[step.who])
    play.events.append(Warned(monster.kind, "", play.kind(monster).forewarning))


@happens
def shed(play: NightContext, step: Step) -> None:
    """A lit room is the end of a follower."""
    monster = play.state.monsters[step.foe]
    dismiss(play, monster)
    play.say("gives_up", monster.kind, play.state.travellers[monster.follows])


@happens
def stalk(play: NightContext, step: Step) -> None:
    """In any other room, the lights fail and it has its moment."""
    monster = next((m for m in play.monsters() if m.follows), None)
    if monster is None:
        return
    victim = play.state.travellers[monster.follows]
    if play.lit():
        play.next(Step("shed", foe=monster.id))
        return
    if play.state.fight or not victim.conscious:
        return
    play.halt()
    douse(play)
    monster.hidden = False
    if monster.met:
        play.events.append(Appeared(monster.id, monster.room))
    play.next(Step("throttle", victim.id, monster.id))
    play.next(*reveal(play, monster))
    play.seize(monster, victim)


@happens
def throttle(play: NightContext, step: Step) -> None:
    monster, victim = play.state.monsters[step.foe], play.state.travellers[step.who]
    kind = play.kind(monster)
    check = Check(
        "power",
        kind.grip,
        "breathe",
        True,
        stake=f"{kind.damage} Stamina",
        rule="hauntings",
        results=("cannot breathe", "snatches a breath"),
    )
    play.next(
        test(victim, check, replace(step, do="throttled")), replace(step, do="breathless", n=step.n + 1)
    )
    play.say("strike", monster.kind, victim)


@happens
def throttled(play: NightContext, step: Step) -> None:
    if not step.passed:
        wound(
            play, play.state.travellers[step.who], play.kind(play.state.monsters[step.foe]).damage, step.foe
        )


def _lamps(play: NightContext) -> list[tuple[Traveller, Thing]]:
    lights = (*play.holding("strong_light"), *play.holding("weak_light"))
    return [(t, thing) for t, thing in lights if not play.snuffed(play.gear(thing), t.room)]


@happens
def breathless(play: NightContext, step: Step) -> None:
    victim = play.state.travellers[step.who]
    if not victim.conscious:
        dismiss(play, play.state.monsters[step.foe])
    elif step.n < HOLD_ROUNDS and play.lonely(victim):
        play.next(replace(step, do="throttle"))
    else:
        play.next(replace(step, do="in_the_blackness"))


@asks
def in_the_blackness(play: NightContext, step: Step) -> Question:
    victim, args = play.state.travellers[step.who], (step.foe,)
    friend, lamps = next(iter(play.friends(victim)), None), _lamps(play)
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
def call_out(play: NightContext, step: Step, command: Command) -> None:
    play.next(replace(step, do="throttle"))
    play.events.append(Cue("voices"))
    play.say("answers", play.state.monsters[step.foe].kind, play.state.travellers[step.who])


@verb
def shine(play: NightContext, step: Step, command: Command) -> None:
    monster, (holder, lamp) = play.state.monsters[step.foe], _lamps(play)[0]
    lamp.on = True
    play.events.append(LightChanged(holder.id, lamp.kind, True))
    play.say("end", monster.kind, play.state.travellers[step.who])
    dismiss(play, monster)


@verb
def wrench(play: NightContext, step: Step, command: Command) -> None:
    _withdraw(play, play.state.monsters[step.foe], play.state.travellers[step.who])


def _withdraw(play: NightContext, monster: Monster, victim: Traveller) -> None:
    play.release(victim)
    monster.hidden = True
    play.events.append(Departed(monster.id))
    play.say("escaped", monster.kind, victim)


@happens
def drop(play: NightContext, step: Step) -> None:
    """It falls on one of those who pass beneath. Nobody who cannot be ambushed is ever under it."""
    monster = play.state.monsters.get(step.foe)
    if not monster or not play.awake() or play.state.fight:
        return
    prey = [t for t in play.awake() if "after_me" not in t.extras]
    monster.hidden = False
    if monster.met:
        play.events.append(Appeared(monster.id, monster.room))
    if prey:
        play.next(Step("swoop", play.state.streams.pick("targets", prey).id, monster.id))
    else:
        play.next(Step("dodged", play.awake()[0].id, monster.id, passed=True))
    play.next(*reveal(play, monster))


@happens
def swoop(play: NightContext, step: Step) -> None:
    monster, victim = play.state.monsters[step.foe], play.state.travellers[step.who]
    kind = play.kind(monster)
    check = Check(
        "speed",
        kind.speed,
        f"duck {kind.called}",
        True,
        rule="hauntings",
        results=(f"is caught by {kind.called}", f"ducks {kind.called}"),
    )
    play.next(test(victim, check, replace(step, do="dodged")))
    play.say("strike", monster.kind, victim)


@happens
def dodged(play: NightContext, step: Step) -> None:
    monster, victim = play.state.monsters[step.foe], play.state.travellers[step.who]
    if step.passed:
        _withdraw(play, monster, victim)
        return
    play.seize(monster, victim)
    play.next(replace(step, do="hoist", n=0))
    play.say("clings", monster.kind, victim)


def _pull(play: NightContext, monster: Monster, why: str) -> Check:
    return Check("power", play.kind(monster).grip, why, True, rule="hauntings")


@happens
def hoist(play: NightContext, step: Step) -> None:
    monster, victim = play.state.monsters[step.foe], play.state.travellers[step.who]
    if step.n < HOLD_ROUNDS and victim.conscious:
        play.next(replace(step, do="on_the_rope"))
        return
    monster.hidden = True
    play.events.append(Departed(monster.id))
    vanish(play, victim, monster.kind)


@asks
def on_the_rope(play: NightContext, step: Step) -> Question:
    monster, victim = play.state.monsters[step.foe], play.state.travellers[step.who]
    kind, friends = play.kind(monster), [t for t in play.able() if t is not victim]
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
            for w in weapons(play, friend)
            if not unusable(play, friend, w) and any(t in kind.weak for t in w.types)
        ][:1]
    ]
    check = _pull(play, monster, "twist free")
    alone = offer_check(play, victim, check, "haul", (monster.id,), "Twist free")
    if friends:
        helper = best_at(play, friends, check)
        aid = offer_check(
            play, helper, check, "haul", (monster.id, helper.id), f"Twist, while {helper.name} hauls"
        )
        assert aid.odds and alone.odds
        either = 1 - (1 - aid.odds.success) * (1 - alone.odds.success)
        alone = replace(aid, detail=f"{alone.detail} {aid.detail}", odds=Odds(either))
    offers.append(alone)
    left = "Two chances, then gone for good." if step.n == 0 else "This is the last chance."
    prompt = Prompt("rope", f"{victim.name} is being lifted away", left, victim.id)
    return prompt, [replace(offers[0], suggested=True), *offers[1:]]


@verb
def cut(play: NightContext, step: Step, command: Command) -> None:
    monster = play.state.monsters[step.foe]
    play.say("end", monster.kind, play.state.travellers[step.who])
    dismiss(play, monster)


@verb
def haul(play: NightContext, step: Step, command: Command) -> None:
    monster, victim = play.state.monsters[step.foe], play.state.travellers[step.who]
    helper = "".join(command.args[1:])
    play.next(test(victim, _pull(play, monster, "twist free"), replace(step, do="hauled", what=helper)))


@happens
def hauled(play: NightContext, step: Step) -> None:
    """`what` is the friend who has yet to try this round."""
    monster, victim = play.state.monsters[step.foe], play.state.travellers[step.who]
    if step.passed:
        _withdraw(play, monster, victim)
    elif step.what:
        check = _pull(play, monster, f"drag {victim.name} down")
        play.next(test(play.state.travellers[step.what], check, replace(step, what="")))
    else:
        play.next(replace(step, do="hoist", n=step.n + 1))
