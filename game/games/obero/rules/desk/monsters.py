"""Placing, hiding, playing and making up monsters."""

from collections.abc import Iterator

from msgspec.structs import replace

from game.engine.desk import Card, Control, Field, Number, Option, Pick, Words, dial, options
from game.engine.props import showing, speaking
from game.games.obero.rules.context import NightContext
from game.games.obero.rules.desk.parts import LONGEST_NAME, MOST, any_room, people, ruling
from game.games.obero.rules.encounters import dismiss, warn, ways_in
from game.games.obero.rules.events import Departed
from game.games.obero.rules.lulls import lull
from game.games.obero.rules.night import HABITS, MonsterType
from game.games.obero.rules.sheet import Response
from game.games.obero.rules.state import Monster, Step

MOST_MONSTERS = 40
OWN = "own_kind"
_MANNERS = {
    "hidden": "Hidden: no sign of it, until you say",
    "watching": "Watching: seen, and holding back",
    "loose": "Loose: it does as its kind does",
}
_ANSWERS = options({"defend": "It defends", "counter": "It strikes back"})


def _picture(play: NightContext, kind: MonsterType) -> str:
    return f"portrait:{play.sprite(kind)}"


def _numbers(kind: MonsterType) -> tuple[Number, ...]:
    return (
        Number("Damage", 0, MOST, kind.damage),
        Number("Speed, to be beaten for the first blow or to get away", 1, 6, kind.speed),
        Number("Fear, to be beaten when it tries to terrify", 1, 6, kind.fear),
    )


def placing_card(play: NightContext) -> Card:
    kinds = sorted(play.state.kinds.values(), key=lambda kind: not kind.id.startswith(OWN))
    which = Pick("Which", tuple(Option(it.id, it.name, _habits(it), _picture(play, it)) for it in kinds))
    manner = Pick("How", options(_MANNERS if lull(play) else {"hidden": _MANNERS["hidden"]}))
    full = "The town is full." * (len(play.state.monsters) >= MOST_MONSTERS)
    figures = {play.sprite(it): it.name for it in kinds if not it.id.startswith(OWN)}
    figures["stranger"] = "A stranger"
    harms = sorted({harm for gear in play.state.gear.values() for harm in gear.types})
    made_up: tuple[Field, ...] = (
        Words("Name", longest=LONGEST_NAME),
        Pick("Looks like", tuple(Option(it, name, "", f"portrait:{it}") for it, name in figures.items())),
        Number("Stamina (at 0 it cannot be fought)", 0, MOST, 4),
        *_numbers(MonsterType(id=OWN, name=OWN, damage=2)),
        Pick("When attacked", _ANSWERS),
        Pick("Weak to", options({"": "Nothing", **{harm: harm.title() for harm in harms}})),
    )
    hint = "It starts hidden in the travellers’ room."
    controls = (
        Control("place", "Place one", (), (which, any_room(play), manner), closed=full),
        Control("invent_monster", "Make up a monster", (), made_up, hint, full),
    )
    return Card("A monster", "", controls)


def scale_card(play: NightContext) -> Card:
    party = play.state.party
    controls = (
        dial("set_party", "Extra Stamina", ("stamina",), -9, MOST, party.stamina),
        dial("set_party", "Most damage", ("damage",), 0, MOST, party.damage),
    )
    text = (
        "Extra Stamina goes to each standard monster as it is placed. Most damage caps every blow, unless 0."
    )
    return Card("For a party this size", text, controls)


def _habits(kind: MonsterType) -> str:
    facts = (
        f"Damage {kind.damage}, Speed {kind.speed}, Fear {kind.fear}" * kind.duels,
        kind.weak and f"Weak to {', '.join(kind.weak)}",
        kind.resists and f"Resists {', '.join(kind.resists)}",
        *(HABITS[trait] for trait in kind.traits),
    )
    return " ".join(f"{fact}." for fact in facts if fact)


def monster_card(play: NightContext, monster: Monster) -> Card:
    kind = play.kind(monster)
    states = (
        (monster.fighting, "Fighting"),
        (monster.dormant, "Hidden"),
        (monster.passive, "Watching"),
        (monster.noticed, "Loose, and known"),
        (True, "Loose, unseen"),
    )
    text = f"{play.atlas.rooms[monster.room].title}. {_habits(kind)}"
    tag = next(words for applies, words in states if applies)
    return Card(kind.name, text, tuple(_controls(play, monster, kind)), _picture(play, kind), tag)


def _controls(play: NightContext, monster: Monster, kind: MonsterType) -> Iterator[Control]:
    own, here = (monster.id,), monster.room == play.state.focus
    if lull(play):
        if not monster.passive:
            yield Control("hold_off", "Call it off" if monster.fighting else "Reveal", own)
        if monster.dormant or monster.passive:
            yield Control("unleash", "Attack" if here and "harmless" not in kind.traits else "Let loose", own)
        if not monster.dormant:
            yield Control("conceal", "Hide", own)
        if monster.fighting and (targets := people(play.awake(monster.room))):
            yield Control("lunge", "Strike now", own, (Pick("Whom", targets),))
        elif kind.duels and not play.state.fight and ways_in(play):
            yield Control("send_to_door", "Send to the door", own)
        yield Control("move_monster", "Move", own, (any_room(play),))
        yield Control("remove_monster", "Remove", own)
    yield speaking("Speak as", play.sprite(kind), kind.name)
    yield showing("Show its face", _picture(play, kind), kind.name)
    if kind.duels:
        yield dial("monster_stamina", "Stamina", own, 1, MOST, monster.stamina)
    if lull(play):
        fields: tuple[Field, ...] = (
            *_numbers(kind),
            Number("Grip", 1, 6, kind.grip),
            Pick("When attacked", _ANSWERS, kind.answers),
        )
        yield Control("set_kind", "Numbers", (kind.id,), fields, "For every one of its kind.")


def _spawn(play: NightContext, kind: str, room: str) -> Monster:
    monster = play.spawn(kind, room)
    if kind.startswith(OWN):
        monster.stamina = monster.full_stamina = play.state.kinds[kind].stamina
    monster.hidden = monster.dormant = True
    return monster


@ruling
def place(play: NightContext, kind: str, room: str, manner: str) -> None:
    monster = _spawn(play, kind, room)
    if manner != "hidden":
        (hold_off if manner == "watching" else unleash)(play, monster.id)


@ruling
def invent_monster(
    play: NightContext, name: str, sprite: str, stamina: str,
    damage: str, speed: str, fear: str, answers: Response, weak: str,
) -> None:  # fmt: skip
    name = name[4:] if name.lower().startswith("the ") else name
    kind = MonsterType(
        id=play.new_id(OWN), name=name, sprite=sprite, stamina=int(stamina), damage=int(damage),
        speed=int(speed), fear=int(fear), answers=answers, weak=(weak,) * bool(weak),
    )  # fmt: skip
    play.state.kinds[kind.id] = kind
    _spawn(play, kind.id, play.state.focus)


def _stand_down(play: NightContext, monster: Monster) -> None:
    monster.fighting = monster.holds_attack = monster.blinded = monster.hunting = monster.chasing = False
    monster.follows = ""
    play.loosen(monster)


def _turn_to(play: NightContext, monster: Monster) -> bool:
    """Whether the table is now looking at its room. It turns to another group only between choices."""
    if play.awake(monster.room) and not play.state.agenda:
        play.state.focus = monster.room
    return monster.room == play.state.focus


@ruling
def conceal(play: NightContext, name: str) -> None:
    monster = play.state.monsters[name]
    _stand_down(play, monster)
    if monster.met or monster.noticed:
        play.events.append(Departed(name))
    monster.hidden = monster.dormant = True
    monster.passive = monster.met = monster.noticed = monster.warned = False
    monster.felt_in = []


@ruling
def hold_off(play: NightContext, name: str) -> None:
    monster = play.state.monsters[name]
    if monster.fighting:
        play.note(f"{play.kind(monster).called} draws back.", "monsters")
    _stand_down(play, monster)
    monster.met &= not monster.hidden
    monster.hidden, monster.dormant, monster.passive = False, False, True
    if _turn_to(play, monster):
        play.next(Step("behold", foe=name))
    else:
        warn(play, monster, located=True)


@ruling
def unleash(play: NightContext, name: str) -> None:
    monster = play.state.monsters[name]
    monster.hidden = play.kind(monster).lurks
    monster.dormant = monster.passive = False
    if not _turn_to(play, monster) or not play.awake():
        return
    if play.has(monster, "stalks_opener"):
        monster.follows = play.state.streams.pick("targets", play.awake()).id
        play.next(Step("stalk"))
    else:
        play.next(Step("drop" if play.has(monster, "snatches") else "behold", foe=name))


@ruling
def move_monster(play: NightContext, name: str, room: str) -> None:
    monster = play.state.monsters[name]
    dormant, passive = monster.dormant, monster.passive
    conceal(play, name)
    monster.room = room
    if not dormant:
        (hold_off if passive else unleash)(play, name)


@ruling
def send_to_door(play: NightContext, name: str) -> None:
    monster, ways = play.state.monsters[name], ways_in(play)
    conceal(play, name)
    if monster.room not in play.atlas.exits[play.state.focus]:
        monster.room = ways[0]
    monster.hidden, monster.dormant, monster.hunting = False, False, True
    play.next(Step("approach", foe=name))


@ruling
def remove_monster(play: NightContext, name: str) -> None:
    dismiss(play, play.state.monsters[name])


@ruling
def lunge(play: NightContext, name: str, whom: str) -> None:
    play.next(Step("under_attack", whom, name))
    play.say("strike", play.state.monsters[name].kind, play.state.travellers[whom])


@ruling
def monster_stamina(play: NightContext, name: str, number: str) -> None:
    monster = play.state.monsters[name]
    monster.stamina, monster.full_stamina = int(number), max(monster.full_stamina, int(number))


@ruling
def set_kind(
    play: NightContext, kind: str, damage: str, speed: str, fear: str, grip: str, answers: Response
) -> None:
    kinds = play.state.kinds
    kinds[kind] = replace(
        kinds[kind], damage=int(damage), speed=int(speed), fear=int(fear), grip=int(grip), answers=answers
    )


@ruling
def set_party(play: NightContext, field: str, number: str) -> None:
    play.state.party = replace(play.state.party, **{field: int(number)})
