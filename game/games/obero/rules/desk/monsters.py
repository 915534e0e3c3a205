"""Placing, hiding, playing and making up monsters."""

from collections.abc import Iterator
from typing import Any

from msgspec.structs import replace

from game.engine.desk import Card, Control, Field, Number, Option, Pick, Words, dial, options
from game.engine.props import showing, speaking
from game.games.obero.rules.context import NightContext
from game.games.obero.rules.desk.parts import LONGEST_NAME, MOST, any_room, may_rearrange, people
from game.games.obero.rules.events import Departed
from game.games.obero.rules.hooks import traits_of
from game.games.obero.rules.night import MonsterType
from game.games.obero.rules.qualities import read_trait
from game.games.obero.rules.state import Monster
from game.games.obero.rules.steps.clock import ways_in
from game.games.obero.rules.steps.defending import strike
from game.games.obero.rules.steps.doors import Approach
from game.games.obero.rules.steps.encounters import SeeMonster, warn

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


def _renumbered(kind: MonsterType, damage: str, speed: str, fear: str) -> MonsterType:
    return replace(kind, damage=int(damage), speed=int(speed), fear=int(fear))


def placing_card(night: NightContext) -> Card:
    kinds = sorted(night.state.kinds.values(), key=lambda kind: not kind.id.startswith(OWN))
    which = Pick("Which", tuple(Option(it.id, it.name, _habits(it), _picture(night, it)) for it in kinds))
    manner = Pick("How", options(_MANNERS if may_rearrange(night) else {"hidden": _MANNERS["hidden"]}))
    full = "The town is full." if len(night.state.monsters) >= MOST_MONSTERS else ""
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
    text = "Extra Stamina goes to each standard monster as it is placed."
    return Card("For a party this size", f"{text} Most damage caps every blow, unless 0.", controls)


def _habits(kind: MonsterType) -> str:
    facts = (
        kind.duels and f"Damage {kind.damage}, Speed {kind.speed}, Fear {kind.fear}",
        kind.weak and f"Weak to {', '.join(kind.weak)}",
        kind.resists and f"Resists {', '.join(kind.resists)}",
        *(read_trait(it).summary for it in kind.written_traits),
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
    text = f"{night.title(monster.room)}. {_habits(kind)}"
    tag = next(words for applies, words in states if applies)
    return Card(kind.name, text, tuple(_controls(night, monster, kind)), _picture(night, kind), tag)


def _controls(night: NightContext, monster: Monster, kind: MonsterType) -> Iterator[Control]:
    own, here = (monster.id,), monster.room == night.state.focus
    if may_rearrange(night):
        if not monster.passive:
            yield Control("hold_off", "Call it off" if monster.fighting else "Reveal", own)
        if monster.dormant or monster.passive:
            yield Control("unleash", "Attack" if here and not kind.qualities.harmless else "Let loose", own)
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
    if may_rearrange(night):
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


def _stand_down(night: NightContext, monster: Monster) -> None:
    monster.fighting = monster.holds_attack = monster.blinded = monster.hunting = monster.chasing = False
    monster.follows = ""
    night.release_all(monster)


def _turn_to(night: NightContext, monster: Monster) -> bool:
    """Whether the table is now looking at its room. It turns to another group only between choices."""
    if night.awake(monster.room) and not night.state.agenda:
        night.state.focus = monster.room
    return monster.room == night.state.focus


def _conceal(night: NightContext, monster: Monster) -> None:
    _stand_down(night, monster)
    if monster.met or monster.noticed:
        night.events.append(Departed(monster.id))
    monster.hidden = monster.dormant = True
    monster.passive = monster.met = monster.noticed = monster.warned = False
    monster.felt_in = []


def _hold_off(night: NightContext, monster: Monster) -> None:
    if monster.fighting:
        night.note(f"{night.kind(monster).called} draws back.", "monsters")
    _stand_down(night, monster)
    monster.met &= not monster.hidden
    monster.hidden, monster.dormant, monster.passive = False, False, True
    if _turn_to(night, monster):
        night.next(SeeMonster(monster.id))
    else:
        warn(night, monster, located=True)


def _unleash(night: NightContext, monster: Monster) -> None:
    monster.hidden = night.kind(monster).qualities.lurks
    monster.dormant = monster.passive = False
    if _turn_to(night, monster) and night.awake():
        deeds = (trait.on_release(night, monster) for trait in traits_of(night, monster))
        night.next(*next(filter(None, deeds), [SeeMonster(monster.id)]))


def overrule(night: NightContext, words: list[Any]) -> None:
    state = night.state
    match words:
        case "place", kind, room, manner:
            monster = _spawn(night, kind, room)
            if manner != "hidden":
                (_hold_off if manner == "watching" else _unleash)(night, monster)
        case "invent_monster", name, sprite, stamina, *numbers, answers, weak:
            name = name[4:] if name.lower().startswith("the ") else name
            new = MonsterType(id=night.new_id(OWN), name=name, sprite=sprite, stamina=int(stamina))
            new = replace(_renumbered(new, *numbers), answers=answers, weak=(weak,) if weak else ())
            state.kinds[new.id] = new
            _spawn(night, new.id, state.focus)
        case "set_kind", kind, *numbers, grip, answers:
            new = _renumbered(state.kinds[kind], *numbers)
            state.kinds[kind] = replace(new, grip=int(grip), answers=answers)
        case "set_party", field, number:
            state.party = replace(state.party, **{field: int(number)})
        case verb, name, *values if name in state.monsters:
            _direct(night, night.monster(name), [verb, *values])


def _direct(night: NightContext, monster: Monster, words: list[str]) -> None:
    match words:
        case ["conceal"]:
            _conceal(night, monster)
        case ["hold_off"]:
            _hold_off(night, monster)
        case ["unleash"]:
            _unleash(night, monster)
        case "move_monster", room:
            dormant, passive = monster.dormant, monster.passive
            _conceal(night, monster)
            monster.room = room
            if not dormant:
                (_hold_off if passive else _unleash)(night, monster)
        case ["send_to_door"]:
            if monster.room not in night.atlas.exits[night.state.focus]:
                monster.room = ways_in(night)[0]
            _conceal(night, monster)
            monster.hidden, monster.dormant, monster.hunting = False, False, True
            night.next(Approach(monster.id))
        case ["remove_monster"]:
            night.dismiss(monster)
        case "lunge", target:
            strike(night, monster.id, target)
        case "monster_stamina", number:
            monster.stamina, monster.full_stamina = int(number), max(monster.full_stamina, int(number))
