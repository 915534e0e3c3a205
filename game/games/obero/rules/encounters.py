"""Monsters before a fight: their warnings, the first sight of them, and their wandering."""

from msgspec.structs import replace

from game.engine.dice import Die
from game.engine.events import Cue
from game.engine.offers import Command, Offer
from game.engine.seats import GM_ONLY
from game.games.obero.rules.checks import fright
from game.games.obero.rules.context import NightContext, happens, thrown, town, verb
from game.games.obero.rules.events import Advised, Appeared, Departed, Encounter, Radio, Warned
from game.games.obero.rules.fights import aware
from game.games.obero.rules.monster_topics import disguised
from game.games.obero.rules.state import Monster, Step


def listening(night: NightContext) -> bool:
    return next(night.holding("static"), None) is not None


def warn(night: NightContext, monster: Monster, located: bool = False) -> None:
    state, kind = night.state, night.kind(monster)
    located = located or "heralded" in kind.traits or listening(night)
    if monster.warned and (monster.noticed or not located):
        return
    first, monster.warned = not monster.warned, True
    monster.noticed |= located
    if kind.id not in state.advised or "harmless" not in kind.traits:
        night.halt()
    if first:
        night.events.append(Cue(sound=night.sound(kind.id)))
        night.say("warning", kind.id)
    room = monster.room if located and not night.undiscovered(monster.room) else ""
    night.events.append(Warned(kind.id, room, "" if kind.id in state.advised else kind.forewarning))
    state.advised.add(kind.id)


@happens
def notice(night: NightContext, step: Step) -> None:
    """The radio, and the warnings of whatever is one room away."""
    state = night.state
    near = night.next_door() if night.awake() else []
    static = bool(near) and listening(night) and all(m.follows for m in night.monsters())
    if static != state.static:
        state.static = static
        night.events += [Radio(static, static and not state.static_explained), Cue(sound="radio")][
            : 1 + static
        ]
        state.static_explained |= static
    for monster in near:
        told = monster.warned
        warn(night, monster)
        if not monster.noticed and state.focus not in monster.felt_in:
            monster.felt_in.append(state.focus)
            night.events += [Warned(monster.kind, "", "")] * told


def reveal(night: NightContext, monster: Monster) -> list[Step]:
    """Show it. Returns the Fear checks of those who have not seen its kind tonight."""
    kind, awake = night.kind(monster), night.awake()
    monster.warned = True
    monster.noticed = not monster.follows
    if not monster.met:
        monster.met = True
        night.halt()
        night.events += [
            Appeared(monster.id, monster.room),
            Encounter(kind.id, monster.id),
            Cue("haunt", night.sound(kind.id)),
        ]
        night.say("arrival", kind.id, night.state.travellers.get(monster.follows))
        if kind.advice and kind.advice_is_secret and not night.has_seen(kind):
            night.events.append(Advised(kind.id, kind.advice))
        night.state.seen.add(kind.id)
    unready = [t for t in awake if kind.id not in t.sighted and "familiar" not in kind.traits]
    for traveller in unready:
        traveller.sighted.append(kind.id)
    return [
        fright(t, kind.fear, kind.called) for t in unready if "dead_people" not in t.extras and t.own("nerve")
    ]


@happens
def meet(night: NightContext, step: Step) -> None:
    if not night.awake():
        return
    steps = [Step("behold", foe=m.id) for m in night.monsters() if not m.hidden and not m.fighting]
    steps += [Step("drop", foe=m.id) for m in night.monsters() if night.has(m, "snatches") and not m.passive]
    night.next(*steps)


@happens
def behold(night: NightContext, step: Step) -> None:
    """`what` settles who has the attack, as for `square_up`."""
    monster = night.state.monsters.get(step.foe)
    if not monster or monster.room != night.state.focus or not night.awake():
        return
    if aware(night, monster):
        night.next(replace(step, do="square_up"))
    elif night.kind(monster).duels and not monster.passive:
        night.next(Step("overlooked", foe=monster.id))
    night.next(*reveal(night, monster))


@happens
def overlooked(night: NightContext, step: Step) -> None:
    night.say("unseen", night.state.monsters[step.foe].kind)


@happens
def tick(night: NightContext, step: Step) -> None:
    """Half an hour has gone: some things drift, some lose interest, and something may come looking."""
    state = night.state
    state.swept = {t.room for t in night.party()}
    for monster in [m for m in state.monsters.values() if not (m.dormant or m.passive)]:
        if monster.hunting and not monster.fighting:
            dismiss(night, monster)
        elif night.has(monster, "walks") and not night.awake(monster.room):
            here = night.atlas.rooms[monster.room].map
            ways = [
                r
                for r in night.atlas.exits[monster.room]
                if night.atlas.rooms[r].map == here and not night.here(r)
            ]
            monster.room = state.streams.pick("walks", ways or [monster.room])
            monster.warned, monster.noticed, monster.felt_in = False, False, []
    if state.turn < night.story.start.turns:
        night.next(Step("pressure"))
        night.say("turn")


def dismiss(night: NightContext, monster: Monster) -> None:
    del night.state.monsters[monster.id]
    night.loosen(monster)
    if monster.met or monster.noticed:
        night.events.append(Departed(monster.id))


def _prowlers(night: NightContext) -> list[str]:
    site = night.atlas.site_of[night.state.focus]
    return [w.monster for w in night.story.wanderers if not w.sites or site in w.sites]


def ways_in(night: NightContext) -> list[str]:
    rooms = night.atlas.exits[night.state.focus]
    return [r for r in rooms if not night.here(r) and not night.monsters(r) and r not in night.state.locked]


def _threshold(night: NightContext) -> int:
    pressure = night.story.start.pressure or (0,)
    return pressure[min(night.state.turn, len(pressure) - 1)]


@happens
def pressure(night: NightContext, step: Step) -> None:
    if _threshold(night) and _prowlers(night) and night.awake():
        need = f"Something comes on {_threshold(night)} or less."
        night.throw(
            Step("wander_die"), (Die("The town", "dark"),), "Does anything wander by?", need, secret=True
        )


@thrown
def wander_die(night: NightContext, step: Step, faces: tuple[int, ...]) -> None:
    if faces[0] <= _threshold(night) and ways_in(night):
        night.next(Step("which_wanderer", what=night.state.streams.pick("wanderers", _prowlers(night))))
    else:
        night.note("Nothing wanders by.", "wanderers", GM_ONLY)


@town
def which_wanderer(night: NightContext, step: Step) -> list[Offer]:
    kinds = dict.fromkeys([step.what, *_prowlers(night)])
    sendings = [Offer("send", (kind,), f"Send {night.state.kinds[kind].called}") for kind in kinds]
    return [*sendings, Offer("relent", (), "Send nothing")]


@verb
def relent(night: NightContext, step: Step, command: Command) -> None:
    night.note("The town lets them be.", "wanderers", GM_ONLY)


@verb
def send(night: NightContext, step: Step, command: Command) -> None:
    monster = night.spawn(command.args[0], night.state.streams.pick("wanderers", ways_in(night)))
    monster.hunting = True
    night.next(Step("approach", foe=monster.id))


@happens
def summon(night: NightContext, step: Step) -> None:
    if step.what not in night.state.kinds:  # the story has gained a monster since this game was saved
        night.state.kinds |= {
            it.id: disguised(it, night.state.omitted) for it in night.story.kinds if it.id == step.what
        }
    night.spawn(step.what, night.state.focus)
    night.next(Step("meet"))


@happens
def banish(night: NightContext, step: Step) -> None:
    for monster in [m for m in night.state.monsters.values() if m.kind == step.what]:
        dismiss(night, monster)
