"""Something is one room away and coming: hiding from it, holding the door, or barring it."""

from msgspec.structs import replace

from game.engine.events import Cue
from game.engine.offers import Command, Odds, Offer, Prompt
from game.games.obero.rules.atlas import Door
from game.games.obero.rules.checks import best_at, chance, offer_check, test, tiring
from game.games.obero.rules.context import NightContext, Question, asks, happens, verb
from game.games.obero.rules.encounters import dismiss, listening, warn
from game.games.obero.rules.events import DoorSet, Moved
from game.games.obero.rules.state import Check, Monster, Step, Traveller


def _door(night: NightContext, monster: Monster) -> Door | None:
    return night.atlas.exits[night.state.focus].get(monster.room)


@happens
def approach(night: NightContext, step: Step) -> None:
    """A monster is one room away, and coming."""
    state = night.state
    monster = state.monsters.get(step.foe)
    door = monster and _door(night, monster)
    if not monster or not door or not night.awake():
        return
    night.halt()
    crier = night.on_site("timid", state.focus)
    forewarned = bool(monster.chasing or crier or listening(night)) or not night.has(monster, "silent")
    if door.id in state.barred:
        night.next(Step("at_the_bar", foe=monster.id))
    elif forewarned and night.able() and not state.fight:
        night.next(Step("at_the_door", foe=monster.id))
    else:
        night.next(Step("come_in", foe=monster.id))
    night.next(Step("notice"))
    if crier:
        night.say("cries", crier.kind)
    warn(night, monster, forewarned)


def _barring(night: NightContext, monster: Monster) -> Check:
    return Check("speed", night.kind(monster).speed, "bar the door in time", rule="doors")


def _holding(night: NightContext, monster: Monster, rounds: int) -> Check:
    return Check("power", night.kind(monster).grip, "hold the door", True, tiring(rounds), rule="continuous")


def _hiding(night: NightContext, monster: Monster) -> tuple[Traveller, Check]:
    check = Check(
        "speed", night.kind(monster).speed, "get out of sight", True, stake="the first blow", rule="wanderers"
    )
    return min(night.awake(), key=lambda t: chance(night, t, check)), check


@asks
def at_the_door(night: NightContext, step: Step) -> Question:
    monster = night.state.monsters[step.foe]
    door, able, kind = _door(night, monster), night.able(), night.kind(monster)
    assert door
    args = (door.id, monster.id)
    offers = [offer_check(night, *_hiding(night, monster), "hide", (monster.id,), "Hide, and let it pass")]
    if "sees_by_light" in kind.traits:
        offers.append(
            Offer(
                "lights_out",
                (monster.id,),
                "Put out every light",
                "It cannot see you without one.",
                Odds(1.0),
            )
        )
    if door.leaf:
        barring, holding = _barring(night, monster), _holding(night, monster, 0)
        bar = offer_check(night, best_at(night, able, barring), barring, "bar_against", args, "Bar the door")
        hold = offer_check(night, best_at(night, able, holding), holding, "hold", args, "Hold the door")
        relief = " A friend tries to bar it meanwhile." if len(able) > 1 else ""
        hold = replace(
            hold,
            detail=f"{hold.detail} Each round, for {kind.stamina} rounds.{relief}",
            odds=Odds(_hold_odds(night, monster)),
        )
        if "seeps" in kind.traits:
            bar = replace(
                bar, detail=f"{bar.detail} It will still get in, but you will strike first.", odds=None
            )
            hold = replace(hold, closed="It does not need the door to open.")
        offers += [bar, hold]
    offers.sort(key=lambda o: -o.odds.success if o.odds and not o.closed else 0)
    offers = [
        replace(offers[0], suggested=True),
        *offers[1:],
        Offer("stand", (monster.id,), "Stand and meet it"),
    ]
    where = night.atlas.rooms[monster.room].title
    return Prompt(
        "door", "Something is coming. What do you all do?", f"It is one room away: {where}."
    ), offers


def _crew(night: NightContext, monster: Monster) -> tuple[Traveller, Traveller | None]:
    """Who holds the door, and who tries to bar it meanwhile."""
    holder = best_at(night, night.able() or night.awake(), _holding(night, monster, 0))
    others = [t for t in night.able() if t is not holder]
    return holder, best_at(night, others, _barring(night, monster)) if others else None


def _hold_odds(night: NightContext, monster: Monster) -> float:
    holder, helper = _crew(night, monster)
    barred = chance(night, helper, _barring(night, monster)) if helper else 0.0
    safe, holding = 0.0, 1.0
    for rounds in range(night.kind(monster).stamina):
        holding *= chance(night, holder, _holding(night, monster, rounds))
        safe, holding = safe + holding * barred, holding * (1 - barred)
    return safe + holding


@verb
def stand(night: NightContext, step: Step, command: Command) -> None:
    night.next(Step("come_in", foe=step.foe))


@verb
def hide(night: NightContext, step: Step, command: Command) -> None:
    night.next(test(*_hiding(night, night.state.monsters[step.foe]), Step("hid", foe=step.foe)))


@happens
def hid(night: NightContext, step: Step) -> None:
    night.next(
        Step("give_up", foe=step.foe) if step.passed else Step("come_in", foe=step.foe, what="monster")
    )


@verb
def bar_against(night: NightContext, step: Step, command: Command) -> None:
    check = _barring(night, night.state.monsters[step.foe])
    night.next(test(best_at(night, night.able(), check), check, Step("tried_bar", foe=step.foe)))


@happens
def tried_bar(night: NightContext, step: Step) -> None:
    """`n` is how many rounds a friend has held the door, if one is holding it."""
    door = _door(night, night.state.monsters[step.foe])
    assert door
    if step.passed:
        set_bar(night, door.id)
    night.next(
        Step("at_the_bar" if step.passed else "heave" if step.n else "come_in", foe=step.foe, n=step.n)
    )


def set_bar(night: NightContext, door: str) -> None:
    night.state.held_door = ""
    night.state.barred.add(door)
    night.events += [DoorSet(door, "barred"), Cue(sound="door")]


@verb
def bar(night: NightContext, step: Step, command: Command) -> None:
    set_bar(night, command.args[0])
    night.note("The door is barred until somebody goes through it.", "doors")


@verb
def hold(night: NightContext, step: Step, command: Command) -> None:
    night.state.held_door = command.args[0]
    night.events.append(DoorSet(command.args[0], "held"))
    night.next(Step("heave", foe=step.foe))


@happens
def heave(night: NightContext, step: Step) -> None:
    monster = night.state.monsters[step.foe]
    if step.n >= night.kind(monster).stamina:
        night.next(Step("give_up", foe=step.foe))
    elif night.awake():
        check = _holding(night, monster, step.n)
        night.next(test(_crew(night, monster)[0], check, Step("heaved", foe=step.foe, n=step.n + 1)))
    else:
        _let_go(night)


@happens
def heaved(night: NightContext, step: Step) -> None:
    monster = night.state.monsters[step.foe]
    if not step.passed:
        night.next(Step("come_in", foe=step.foe, what="monster"))
    elif helper := _crew(night, monster)[1]:
        night.next(test(helper, _barring(night, monster), replace(step, do="tried_bar")))
    else:
        night.next(replace(step, do="heave"))


def _let_go(night: NightContext) -> None:
    if night.state.held_door:
        night.events.append(DoorSet(night.state.held_door, "open"))
        night.state.held_door = ""


@happens
def at_the_bar(night: NightContext, step: Step) -> None:
    monster = night.state.monsters[step.foe]
    door = _door(night, monster)
    assert door
    if night.has(monster, "seeps"):
        night.state.barred.remove(door.id)
        night.next(Step("come_in", foe=step.foe, what="travellers"))
        night.say("gnaws", monster.kind)
        night.events.append(DoorSet(door.id, "open"))
    else:
        night.next(Step("give_up", foe=step.foe))


@happens
def give_up(night: NightContext, step: Step) -> None:
    monster = night.state.monsters[step.foe]
    _let_go(night)
    dismiss(night, monster)
    if not night.say("gives_up", monster.kind):
        night.note(f"{night.known_as(night.kind(monster))} goes away.", "wanderers")


@happens
def come_in(night: NightContext, step: Step) -> None:
    monster = night.state.monsters[step.foe]
    door = _door(night, monster)
    _let_go(night)
    if monster.met:
        night.events.append(Moved((monster.id,), monster.room, night.state.focus, door.id if door else ""))
    monster.room = night.state.focus
    night.next(replace(step, do="behold"))
