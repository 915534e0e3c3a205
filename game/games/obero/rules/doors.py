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


def _door(play: NightContext, monster: Monster) -> Door | None:
    return play.atlas.exits[play.state.focus].get(monster.room)


@happens
def approach(play: NightContext, step: Step) -> None:
    """A monster is one room away, and coming."""
    state = play.state
    monster = state.monsters.get(step.foe)
    door = monster and _door(play, monster)
    if not monster or not door or not play.awake():
        return
    play.halt()
    crier = play.on_site("timid", state.focus)
    forewarned = bool(monster.chasing or crier or listening(play)) or not play.has(monster, "silent")
    if door.id in state.barred:
        play.next(Step("at_the_bar", foe=monster.id))
    elif forewarned and play.able() and not state.fight:
        play.next(Step("at_the_door", foe=monster.id))
    else:
        play.next(Step("come_in", foe=monster.id))
    play.next(Step("notice"))
    if crier:
        play.say("cries", crier.kind)
    warn(play, monster, forewarned)


def _barring(play: NightContext, monster: Monster) -> Check:
    return Check("speed", play.kind(monster).speed, "bar the door in time", rule="doors")


def _holding(play: NightContext, monster: Monster, rounds: int) -> Check:
    return Check("power", play.kind(monster).grip, "hold the door", True, tiring(rounds), rule="continuous")


def _hiding(play: NightContext, monster: Monster) -> tuple[Traveller, Check]:
    check = Check(
        "speed", play.kind(monster).speed, "get out of sight", True, stake="the first blow", rule="wanderers"
    )
    return min(play.awake(), key=lambda t: chance(play, t, check)), check


@asks
def at_the_door(play: NightContext, step: Step) -> Question:
    monster = play.state.monsters[step.foe]
    door, able, kind = _door(play, monster), play.able(), play.kind(monster)
    assert door
    args = (door.id, monster.id)
    offers = [offer_check(play, *_hiding(play, monster), "hide", (monster.id,), "Hide, and let it pass")]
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
        barring, holding = _barring(play, monster), _holding(play, monster, 0)
        bar = offer_check(play, best_at(play, able, barring), barring, "bar_against", args, "Bar the door")
        hold = offer_check(play, best_at(play, able, holding), holding, "hold", args, "Hold the door")
        relief = " A friend tries to bar it meanwhile." if len(able) > 1 else ""
        hold = replace(
            hold,
            detail=f"{hold.detail} Each round, for {kind.stamina} rounds.{relief}",
            odds=Odds(_hold_odds(play, monster)),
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
    where = play.atlas.rooms[monster.room].title
    return Prompt(
        "door", "Something is coming. What do you all do?", f"It is one room away: {where}."
    ), offers


def _crew(play: NightContext, monster: Monster) -> tuple[Traveller, Traveller | None]:
    """Who holds the door, and who tries to bar it meanwhile."""
    holder = best_at(play, play.able() or play.awake(), _holding(play, monster, 0))
    others = [t for t in play.able() if t is not holder]
    return holder, best_at(play, others, _barring(play, monster)) if others else None


def _hold_odds(play: NightContext, monster: Monster) -> float:
    holder, helper = _crew(play, monster)
    barred = chance(play, helper, _barring(play, monster)) if helper else 0.0
    safe, holding = 0.0, 1.0
    for rounds in range(play.kind(monster).stamina):
        holding *= chance(play, holder, _holding(play, monster, rounds))
        safe, holding = safe + holding * barred, holding * (1 - barred)
    return safe + holding


@verb
def stand(play: NightContext, step: Step, command: Command) -> None:
    play.next(Step("come_in", foe=step.foe))


@verb
def hide(play: NightContext, step: Step, command: Command) -> None:
    play.next(test(*_hiding(play, play.state.monsters[step.foe]), Step("hid", foe=step.foe)))


@happens
def hid(play: NightContext, step: Step) -> None:
    play.next(Step("give_up", foe=step.foe) if step.passed else Step("come_in", foe=step.foe, what="monster"))


@verb
def bar_against(play: NightContext, step: Step, command: Command) -> None:
    check = _barring(play, play.state.monsters[step.foe])
    play.next(test(best_at(play, play.able(), check), check, Step("tried_bar", foe=step.foe)))


@happens
def tried_bar(play: NightContext, step: Step) -> None:
    """`n` is how many rounds a friend has held the door, if one is holding it."""
    door = _door(play, play.state.monsters[step.foe])
    assert door
    if step.passed:
        set_bar(play, door.id)
    play.next(Step("at_the_bar" if step.passed else "heave" if step.n else "come_in", foe=step.foe, n=step.n))


def set_bar(play: NightContext, door: str) -> None:
    play.state.held_door = ""
    play.state.barred.add(door)
    play.events += [DoorSet(door, "barred"), Cue(sound="door")]


@verb
def bar(play: NightContext, step: Step, command: Command) -> None:
    set_bar(play, command.args[0])
    play.note("The door is barred until somebody goes through it.", "doors")


@verb
def hold(play: NightContext, step: Step, command: Command) -> None:
    play.state.held_door = command.args[0]
    play.events.append(DoorSet(command.args[0], "held"))
    play.next(Step("heave", foe=step.foe))


@happens
def heave(play: NightContext, step: Step) -> None:
    monster = play.state.monsters[step.foe]
    if step.n >= play.kind(monster).stamina:
        play.next(Step("give_up", foe=step.foe))
    elif play.awake():
        check = _holding(play, monster, step.n)
        play.next(test(_crew(play, monster)[0], check, Step("heaved", foe=step.foe, n=step.n + 1)))
    else:
        _let_go(play)


@happens
def heaved(play: NightContext, step: Step) -> None:
    monster = play.state.monsters[step.foe]
    if not step.passed:
        play.next(Step("come_in", foe=step.foe, what="monster"))
    elif helper := _crew(play, monster)[1]:
        play.next(test(helper, _barring(play, monster), replace(step, do="tried_bar")))
    else:
        play.next(replace(step, do="heave"))


def _let_go(play: NightContext) -> None:
    if play.state.held_door:
        play.events.append(DoorSet(play.state.held_door, "open"))
        play.state.held_door = ""


@happens
def at_the_bar(play: NightContext, step: Step) -> None:
    monster = play.state.monsters[step.foe]
    door = _door(play, monster)
    assert door
    if play.has(monster, "seeps"):
        play.state.barred.remove(door.id)
        play.next(Step("come_in", foe=step.foe, what="travellers"))
        play.say("gnaws", monster.kind)
        play.events.append(DoorSet(door.id, "open"))
    else:
        play.next(Step("give_up", foe=step.foe))


@happens
def give_up(play: NightContext, step: Step) -> None:
    monster = play.state.monsters[step.foe]
    _let_go(play)
    dismiss(play, monster)
    if not play.say("gives_up", monster.kind):
        play.note(f"{play.known_as(play.kind(monster))} goes away.", "wanderers")


@happens
def come_in(play: NightContext, step: Step) -> None:
    monster = play.state.monsters[step.foe]
    door = _door(play, monster)
    _let_go(play)
    if monster.met:
        play.events.append(Moved((monster.id,), monster.room, play.state.focus, door.id if door else ""))
    monster.room = play.state.focus
    play.next(replace(step, do="behold"))
