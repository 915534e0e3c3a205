"""Monsters before a fight: their warnings, the first sight of them, and their wandering."""

from msgspec.structs import replace

from game.engine.dice import Die
from game.engine.events import Cue
from game.engine.offers import Command, Offer, Seat
from game.games.obero.rules.checks import fright
from game.games.obero.rules.context import NightContext, happens, thrown, town, verb
from game.games.obero.rules.events import Advised, Appeared, Departed, Encounter, Radio, Warned
from game.games.obero.rules.fights import aware
from game.games.obero.rules.guises import disguised
from game.games.obero.rules.state import Monster, Step


def listening(play: NightContext) -> bool:
    return next(play.holding("static"), None) is not None


def warn(play: NightContext, monster: Monster, located: bool = False) -> None:
    state, kind = play.state, play.kind(monster)
    located = located or "heralded" in kind.traits or listening(play)
    if monster.warned and (monster.noticed or not located):
        return
    first, monster.warned = not monster.warned, True
    monster.noticed |= located
    if kind.id not in state.advised or "harmless" not in kind.traits:
        play.halt()
    if first:
        play.events.append(Cue(sound=play.sound(kind.id)))
        play.say("warning", kind.id)
    room = monster.room if located and not play.undiscovered(monster.room) else ""
    play.events.append(Warned(kind.id, room, "" if kind.id in state.advised else kind.forewarning))
    state.advised.add(kind.id)


@happens
def notice(play: NightContext, step: Step) -> None:
    """The radio, and the warnings of whatever is one room away."""
    state = play.state
    near = play.next_door() if play.awake() else []
    static = bool(near) and listening(play) and all(m.follows for m in play.monsters())
    if static != state.static:
        state.static = static
        play.events += [Radio(static, static and not state.static_explained), Cue(sound="radio")][
            : 1 + static
        ]
        state.static_explained |= static
    for monster in near:
        told = monster.warned
        warn(play, monster)
        if not monster.noticed and state.focus not in monster.felt_in:
            monster.felt_in.append(state.focus)
            play.events += [Warned(monster.kind, "", "")] * told


def reveal(play: NightContext, monster: Monster) -> list[Step]:
    """Show it. Returns the Fear checks of those who have not seen its kind tonight."""
    kind, awake = play.kind(monster), play.awake()
    monster.warned = True
    monster.noticed = not monster.follows
    if not monster.met:
        monster.met = True
        play.halt()
        play.events += [
            Appeared(monster.id, monster.room),
            Encounter(kind.id, monster.id),
            Cue("haunt", play.sound(kind.id)),
        ]
        play.say("arrival", kind.id, play.state.travellers.get(monster.follows))
        if kind.advice and kind.advice_is_secret and not play.has_seen(kind):
            play.events.append(Advised(kind.id, kind.advice))
        play.state.seen.add(kind.id)
    unready = [t for t in awake if kind.id not in t.sighted and "familiar" not in kind.traits]
    for traveller in unready:
        traveller.sighted.append(kind.id)
    return [
        fright(t, kind.fear, kind.called) for t in unready if "dead_people" not in t.extras and t.own("nerve")
    ]


@happens
def meet(play: NightContext, step: Step) -> None:
    if not play.awake():
        return
    steps = [Step("behold", foe=m.id) for m in play.monsters() if not m.hidden and not m.fighting]
    steps += [Step("drop", foe=m.id) for m in play.monsters() if play.has(m, "snatches") and not m.passive]
    play.next(*steps)


@happens
def behold(play: NightContext, step: Step) -> None:
    """`what` settles who has the attack, as for `square_up`."""
    monster = play.state.monsters.get(step.foe)
    if not monster or monster.room != play.state.focus or not play.awake():
        return
    if aware(play, monster):
        play.next(replace(step, do="square_up"))
    elif play.kind(monster).duels and not monster.passive:
        play.next(Step("overlooked", foe=monster.id))
    play.next(*reveal(play, monster))


@happens
def overlooked(play: NightContext, step: Step) -> None:
    play.say("unseen", play.state.monsters[step.foe].kind)


@happens
def tick(play: NightContext, step: Step) -> None:
    """Half an hour has gone: some things drift, some lose interest, and something may come looking."""
    state = play.state
    state.swept = {t.room for t in play.party()}
    for monster in [m for m in state.monsters.values() if not (m.dormant or m.passive)]:
        if monster.hunting and not monster.fighting:
            dismiss(play, monster)
        elif play.has(monster, "walks") and not play.awake(monster.room):
            here = play.atlas.rooms[monster.room].map
            ways = [
                r
                for r in play.atlas.exits[monster.room]
                if play.atlas.rooms[r].map == here and not play.here(r)
            ]
            monster.room = state.streams.pick("walks", ways or [monster.room])
            monster.warned, monster.noticed, monster.felt_in = False, False, []
    if state.turn < play.night.start.turns:
        play.next(Step("pressure"))
        play.say("turn")


def dismiss(play: NightContext, monster: Monster) -> None:
    del play.state.monsters[monster.id]
    play.loosen(monster)
    if monster.met or monster.noticed:
        play.events.append(Departed(monster.id))


def _prowlers(play: NightContext) -> list[str]:
    site = play.atlas.site_of[play.state.focus]
    return [w.monster for w in play.night.wanderers if not w.sites or site in w.sites]


def ways_in(play: NightContext) -> list[str]:
    rooms = play.atlas.exits[play.state.focus]
    return [r for r in rooms if not play.here(r) and not play.monsters(r) and r not in play.state.locked]


def _threshold(play: NightContext) -> int:
    pressure = play.night.start.pressure or (0,)
    return pressure[min(play.state.turn, len(pressure) - 1)]


@happens
def pressure(play: NightContext, step: Step) -> None:
    if _threshold(play) and _prowlers(play) and play.awake():
        need = f"Something comes on {_threshold(play)} or less."
        play.throw(
            Step("wander_die"), (Die("The town", "dark"),), "Does anything wander by?", need, secret=True
        )


@thrown
def wander_die(play: NightContext, step: Step, faces: tuple[int, ...]) -> None:
    if faces[0] <= _threshold(play) and ways_in(play):
        play.next(Step("which_wanderer", what=play.state.streams.pick("wanderers", _prowlers(play))))
    else:
        play.note("Nothing wanders by.", "wanderers", Seat.GM)


@town
def which_wanderer(play: NightContext, step: Step) -> list[Offer]:
    kinds = dict.fromkeys([step.what, *_prowlers(play)])
    sendings = [Offer("send", (kind,), f"Send {play.state.kinds[kind].called}") for kind in kinds]
    return [*sendings, Offer("relent", (), "Send nothing")]


@verb
def relent(play: NightContext, step: Step, command: Command) -> None:
    play.note("The town lets them be.", "wanderers", Seat.GM)


@verb
def send(play: NightContext, step: Step, command: Command) -> None:
    monster = play.spawn(command.args[0], play.state.streams.pick("wanderers", ways_in(play)))
    monster.hunting = True
    play.next(Step("approach", foe=monster.id))


@happens
def summon(play: NightContext, step: Step) -> None:
    if step.what not in play.state.kinds:  # the story has gained a monster since this game was saved
        play.state.kinds |= {
            it.id: disguised(it, play.state.omitted) for it in play.night.kinds if it.id == step.what
        }
    play.spawn(step.what, play.state.focus)
    play.next(Step("meet"))


@happens
def banish(play: NightContext, step: Step) -> None:
    for monster in [m for m in play.state.monsters.values() if m.kind == step.what]:
        dismiss(play, monster)
