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


def _picture(night: NightContext, kind: MonsterType) -> str:
    return f"portrait:{night.sprite(kind)}"


def _numbers(kind: MonsterType) -> tuple[Number, ...]:
    return (
        Number("Damage", 0, MOST, kind.damage),
        Number("Speed, to be beaten for the first blow or to get away", 1, 6, kind.speed),
        Number("Fear, to be beaten when it tries to terrify", 1, 6, kind.fear),
    )


def placing_card(night: NightContext) -> Card:
    kinds = sorted(night.state.kinds.values(), key=lambda kind: not kind.id.startswith(OWN))
    which = Pick("Which", tuple(Option(it.id, it.name, _habits(it), _picture(night, it)) for it in kinds))
    manner = Pick("How", options(_MANNERS if lull(night) else {"hidden": _MANNERS["hidden"]}))
    full = "The town is full." * (len(night.state.monsters) >= MOST_MONSTERS)
    figures = {night.sprite(it): it.name for it in kinds if not it.id.startswith(OWN)}
    figures["stranger"] = "A stranger"
    harms = sorted({harm for gear in night.state.gear.values() for harm in gear.types})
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
        Control("place", "Place one", (), (which, any_room(night), manner), closed=full),
        Control("invent_monster", "Make up a monster", (), made_up, hint, full),
    )
    return Card("A monster", "", controls)


def scale_card(night: NightContext) -> Card:
    party = night.state.party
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


def monster_card(night: NightContext, monster: Monster) -> Card:
    kind = night.kind(monster)
    states = (
        (monster.fighting, "Fighting"),
        (monster.dormant, "Hidden"),
        (monster.passive, "Watching"),
        (monster.noticed, "Loose, and known"),
        (True, "Loose, unseen"),
    )
    text = f"{night.atlas.rooms[monster.room].title}. {_habits(kind)}"
    tag = next(words for applies, words in states if applies)
    return Card(kind.name, text, tuple(_controls(night, monster, kind)), _picture(night, kind), tag)


def _controls(night: NightContext, monster: Monster, kind: MonsterType) -> Iterator[Control]:
    own, here = (monster.id,), monster.room == night.state.focus
    if lull(night):
        if not monster.passive:
            yield Control("hold_off", "Call it off" if monster.fighting else "Reveal", own)
        if monster.dormant or monster.passive:
            yield Control("unleash", "Attack" if here and "harmless" not in kind.traits else "Let loose", own)
        if not monster.dormant:
            yield Control("conceal", "Hide", own)
        if monster.fighting and (targets := people(night.awake(monster.room))):
            yield Control("lunge", "Strike now", own, (Pick("Whom", targets),))
        elif kind.duels and not night.state.fight and ways_in(night):
            yield Control("send_to_door", "Send to the door", own)
        yield Control("move_monster", "Move", own, (any_room(night),))
        yield Control("remove_monster", "Remove", own)
    yield speaking("Speak as", night.sprite(kind), kind.name)
    yield showing("Show its face", _picture(night, kind), kind.name)
    if kind.duels:
        yield dial("monster_stamina", "Stamina", own, 1, MOST, monster.stamina)
    if lull(night):
        fields: tuple[Field, ...] = (
            *_numbers(kind),
            Number("Grip", 1, 6, kind.grip),
            Pick("When attacked", _ANSWERS, kind.answers),
        )
        yield Control("set_kind", "Numbers", (kind.id,), fields, "For every one of its kind.")


def _spawn(night: NightContext, kind: str, room: str) -> Monster:
    monster = night.spawn(kind, room)
    if kind.startswith(OWN):
        monster.stamina = monster.full_stamina = night.state.kinds[kind].stamina
    monster.hidden = monster.dormant = True
    return monster


@ruling
def place(night: NightContext, kind: str, room: str, manner: str) -> None:
    monster = _spawn(night, kind, room)
    if manner != "hidden":
        (hold_off if manner == "watching" else unleash)(night, monster.id)


@ruling
def invent_monster(
    night: NightContext, name: str, sprite: str, stamina: str,
    damage: str, speed: str, fear: str, answers: Response, weak: str,
) -> None:  # fmt: skip
    name = name[4:] if name.lower().startswith("the ") else name
    kind = MonsterType(
        id=night.new_id(OWN), name=name, sprite=sprite, stamina=int(stamina), damage=int(damage),
        speed=int(speed), fear=int(fear), answers=answers, weak=(weak,) * bool(weak),
    )  # fmt: skip
    night.state.kinds[kind.id] = kind
    _spawn(night, kind.id, night.state.focus)


def _stand_down(night: NightContext, monster: Monster) -> None:
    monster.fighting = monster.holds_attack = monster.blinded = monster.hunting = monster.chasing = False
    monster.follows = ""
    night.loosen(monster)


def _turn_to(night: NightContext, monster: Monster) -> bool:
    """Whether the table is now looking at its room. It turns to another group only between choices."""
    if night.awake(monster.room) and not night.state.agenda:
        night.state.focus = monster.room
    return monster.room == night.state.focus


@ruling
def conceal(night: NightContext, name: str) -> None:
    monster = night.state.monsters[name]
    _stand_down(night, monster)
    if monster.met or monster.noticed:
        night.events.append(Departed(name))
    monster.hidden = monster.dormant = True
    monster.passive = monster.met = monster.noticed = monster.warned = False
    monster.felt_in = []


@ruling
def hold_off(night: NightContext, name: str) -> None:
    monster = night.state.monsters[name]
    if monster.fighting:
        night.note(f"{night.kind(monster).called} draws back.", "monsters")
    _stand_down(night, monster)
    monster.met &= not monster.hidden
    monster.hidden, monster.dormant, monster.passive = False, False, True
    if _turn_to(night, monster):
        night.next(Step("behold", foe=name))
    else:
        warn(night, monster, located=True)


@ruling
def unleash(night: NightContext, name: str) -> None:
    monster = night.state.monsters[name]
    monster.hidden = night.kind(monster).lurks
    monster.dormant = monster.passive = False
    if not _turn_to(night, monster) or not night.awake():
        return
    if night.has(monster, "stalks_opener"):
        monster.follows = night.state.streams.pick("targets", night.awake()).id
        night.next(Step("stalk"))
    else:
        night.next(Step("drop" if night.has(monster, "snatches") else "behold", foe=name))


@ruling
def move_monster(night: NightContext, name: str, room: str) -> None:
    monster = night.state.monsters[name]
    dormant, passive = monster.dormant, monster.passive
    conceal(night, name)
    monster.room = room
    if not dormant:
        (hold_off if passive else unleash)(night, name)


@ruling
def send_to_door(night: NightContext, name: str) -> None:
    monster, ways = night.state.monsters[name], ways_in(night)
    conceal(night, name)
    if monster.room not in night.atlas.exits[night.state.focus]:
        monster.room = ways[0]
    monster.hidden, monster.dormant, monster.hunting = False, False, True
    night.next(Step("approach", foe=name))


@ruling
def remove_monster(night: NightContext, name: str) -> None:
    dismiss(night, night.state.monsters[name])


@ruling
def lunge(night: NightContext, name: str, whom: str) -> None:
    night.next(Step("under_attack", whom, name))
    night.say("strike", night.state.monsters[name].kind, night.state.travellers[whom])


@ruling
def monster_stamina(night: NightContext, name: str, number: str) -> None:
    monster = night.state.monsters[name]
    monster.stamina, monster.full_stamina = int(number), max(monster.full_stamina, int(number))


@ruling
def set_kind(
    night: NightContext, kind: str, damage: str, speed: str, fear: str, grip: str, answers: Response
) -> None:
    kinds = night.state.kinds
    kinds[kind] = replace(
        kinds[kind], damage=int(damage), speed=int(speed), fear=int(fear), grip=int(grip), answers=answers
    )


@ruling
def set_party(night: NightContext, field: str, number: str) -> None:
    night.state.party = replace(night.state.party, **{field: int(number)})
