"""Giving, hiding, taking and making up things."""

from collections.abc import Iterator
from typing import Any

from msgspec.structs import replace

from game.engine.desk import Card, Control, Field, Number, Option, Pick, Words, options
from game.games.obero.rules.context import NightContext
from game.games.obero.rules.desk import parts
from game.games.obero.rules.desk.parts import MOST, any_room, may_rearrange
from game.games.obero.rules.night import Gear, GearTrait
from game.games.obero.rules.state import Thing
from game.games.obero.rules.steps.items import hand_to

OWN = "own_thing"
_TRAITS: dict[str, tuple[GearTrait, ...]] = {"gun": ("ranged", "burns"), "fire": ("burns",)}


def _option(name: str, gear: Gear, detail: str = "") -> Option:
    return Option(name, gear.name, detail or gear.text, f"icon:{gear.picture}")


def _stores(night: NightContext) -> Iterator[tuple[str, list[Thing]]]:
    state, atlas = night.state, night.atlas
    yield from ((f"{t.name} has it", t.things) for t in night.party())
    for room, things in state.floor.items():
        yield f"{atlas.rooms[room].title}, on the floor", things
    for room, things in state.hidden.items():
        yield f"{atlas.rooms[room].title}, hidden", things
    for name, things in state.contents.items():
        box = atlas.containers[name]
        yield f"{atlas.rooms[box.room].title}, {box.within}", things


def _numbers(gear: Gear) -> tuple[Number, ...]:
    return (
        Number("Damage (at 0 it is no weapon)", 0, MOST, gear.damage),
        Number("Extra damage", 0, MOST, gear.extra),
        Number("Power needed", 0, MOST, gear.power),
    )


def giving_card(night: NightContext) -> Card:
    state = night.state
    gear = [it for it in state.gear.values() if "unarmed" not in it.traits]
    gear.sort(key=lambda it: not it.id.startswith(OWN))
    what = Pick("What", tuple(_option(it.id, it) for it in gear))
    controls = [Control("stash", "Hide", (), (what, any_room(night)), "A search of the room finds it.")]
    if boxes := {it.id: it.title for it in night.atlas.inside[state.focus]}:
        controls.append(Control("stow", "Put inside", (), (what, Pick("Where", options(boxes)))))
    if may_rearrange(night) and (takers := parts.people(t for t in night.party() if t.conscious)):
        controls.insert(0, Control("hand_out", "Give", (), (what, Pick("To", takers))))
        controls.append(Control("leave_out", "Leave lying", (), (what, any_room(night))))
        stored = (_option(it.id, night.gear(it), where) for where, things in _stores(night) for it in things)
        if everything := tuple(stored):
            controls.append(Control("take_away", "Take away", (), (Pick("What", everything),)))
    harms = sorted({harm for it in gear for harm in it.types})
    icons = {"thing": "A parcel"} | {it.picture: it.name for it in gear if not it.id.startswith(OWN)}
    made_up: tuple[Field, ...] = (
        Words("Name", longest=parts.LONGEST_NAME),
        Pick("Looks like", tuple(Option(it, name, "", f"icon:{it}") for it, name in icons.items())),
        *_numbers(Gear(id=OWN, name=OWN, damage=2)),
        Pick("Kind of harm", options({"": "Plain", **{harm: harm.title() for harm in harms}})),
        Number("Uses (at 0 it never runs out)", 0, MOST),
        Words("What the players read", optional=True, longest=parts.LONGEST_LINE),
    )
    hint = "It heads the list, to give or hide."
    controls.append(Control("invent_thing", "Make up a thing", (), made_up, hint))
    return Card("A weapon or an item", "", tuple(controls))


def goods_cards(night: NightContext) -> Iterator[Card]:
    yield giving_card(night)
    carried = {it.kind: night.gear(it) for t in night.party() for it in t.things}
    for gear in carried.values() if may_rearrange(night) else ():
        held = [(t, it) for t in night.party() for it in t.things if it.kind == gear.id]
        controls = [
            Control("set_uses", f"{t.name}’s uses", (it.id,), (Number("Uses left", 1, MOST, it.uses),))
            for t, it in held
            if gear.uses
        ]
        if gear.damage:
            controls.append(Control("set_gear", "Numbers", (gear.id,), _numbers(gear)))
        if controls:
            holders = ", ".join(dict.fromkeys(t.name for t, _ in held))
            yield Card(gear.name, gear.text, tuple(controls), tag=holders)
    lines = (f"{where}: {parts.names_of(night, things)}" for where, things in _stores(night) if things)
    yield Card("Where everything is", "\n".join(lines) or "There is nothing anywhere.")


def _description(gear: Gear) -> str:
    return f"Up to {gear.damage + gear.extra} damage. Needs Power {gear.power}." if gear.damage else ""


def _renumbered(gear: Gear, damage: str, extra: str, power: str) -> Gear:
    """Its description is rewritten to match, unless the game master wrote it."""
    new = replace(gear, damage=int(damage), extra=int(extra), power=int(power))
    own_words = gear.id.startswith(OWN) and gear.text != _description(gear)
    return new if own_words else replace(new, text=_description(new))


def overrule(night: NightContext, words: list[Any]) -> None:
    state = night.state
    match words:
        case "hand_out", kind, who:
            hand_to(night, night.traveller(who), night.new_thing(kind))
        case "stash", kind, room:
            state.searched.discard(room)  # the players will notice that they can search it again
            if cache := next((it for it in state.caches if it.keepsake == kind and not it.found), None):
                cache.room, cache.known = room, False
            else:
                state.hidden.setdefault(room, []).append(night.new_thing(kind))
        case "stow", kind, container:
            state.opened.discard(container)
            state.contents.setdefault(container, []).append(night.new_thing(kind))
        case "leave_out", kind, room:
            state.floor.setdefault(room, []).append(night.new_thing(kind))
        case "take_away", name:
            for traveller in night.party():
                for thing in (it for it in traveller.things if it.id == name):
                    night.note(f"{traveller.name} loses the {night.gear(thing).noun}.", "items")
            for _, things in _stores(night):
                things[:] = [it for it in things if it.id != name]
        case "set_uses", name, number:
            next(it for t in night.party() for it in t.things if it.id == name).uses = int(number)
        case "set_gear", kind, *numbers:
            state.gear[kind] = _renumbered(state.gear[kind], *numbers)
        case "invent_thing", name, icon, *numbers, harm, uses, text:
            gear = Gear(id=night.new_id(OWN), name=name, icon=icon, text=text, uses=int(uses))
            gear = replace(gear, types=(harm,) if harm else (), traits=_TRAITS.get(harm, ()))
            state.gear[gear.id] = _renumbered(gear, *numbers)
