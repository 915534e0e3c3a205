"""The travellers' sheets, to be read and written on."""

from collections.abc import Iterator
from typing import Any

from game.engine.desk import Card, Control, Option, Pick, dial
from game.games.obero.rules.context import NightContext
from game.games.obero.rules.desk.parts import any_room, may_rearrange, names_of, people
from game.games.obero.rules.sheet import EXTRAS, STATS, TALENTS
from game.games.obero.rules.state import Traveller
from game.games.obero.rules.steps.defending import UnderAttack
from game.games.obero.rules.steps.duels import discharge, unusable, weapons
from game.games.obero.rules.steps.moving import enter, relocate

MOST_STAMINA = 12


def traveller_card(night: NightContext, t: Traveller) -> Card:
    picture = f"portrait:{t.look}"
    if t.gone or not (t.made and t.talent):
        return Card(t.name, picture=picture, tag="Gone" if t.gone else "Not yet rolled", spent=True)
    lines = (
        ", ".join(f"{stat.title()} {night.stat(t, stat)}" for stat in STATS)
        + f", Stamina {t.stamina} of {t.full_stamina}.",
        " · ".join((TALENTS[t.talent].name, *(EXTRAS[extra].name for extra in t.extras))),
        names_of(night, t.things),
    )
    controls = tuple(_controls(night, t)) if may_rearrange(night) else ()
    return Card(t.name, "\n".join(filter(None, lines)), controls, picture, night.title(t.room))


def _controls(night: NightContext, t: Traveller) -> Iterator[Control]:
    yield dial("set_stamina", "Stamina", (t.id,), 0, t.full_stamina, t.stamina)
    yield dial("set_full", "Out of", (t.id,), 1, MOST_STAMINA, t.full_stamina)
    if t.conscious:
        yield dial("set_fear", "Nerve lost", (t.id,), 0, t.original["nerve"], t.fear)
    for stat in STATS:
        yield dial("set_stat", stat.title(), (t.id, stat), 1, 6, t.original[stat])
    for verb, label, held in (("bestow", "Award a talent", False), ("revoke", "Take one back", True)):
        if extras := tuple(Option(it, *gift) for it, gift in EXTRAS.items() if (it in t.extras) == held):
            yield Control(verb, label, (t.id,), (Pick("Extra talent", extras),))
    talents = tuple(Option(it, *gift) for it, gift in TALENTS.items())
    yield Control("set_talent", "Own talent", (t.id,), (Pick("Talent", talents, t.talent or ""),))
    if t.conscious and not night.state.agenda:
        yield Control("move_traveller", "Move", (t.id,), (any_room(night),))
    arms = tuple(Option(w.id, w.name) for w in weapons(night, t) if not unusable(night, t, w))
    if arms and t in night.able() and (friends := people(night.friends(t))):
        fields = Pick("Whom", friends), Pick("With", arms)
        yield Control("quarrel", "Attack a friend", (t.id,), fields, "One exchange. The friend may counter.")


def overrule(night: NightContext, words: list[Any]) -> None:
    match words:
        case verb, who, *values if who in night.state.travellers:
            _amend(night, night.traveller(who), [verb, *values])


def _amend(night: NightContext, t: Traveller, words: list[Any]) -> None:
    match words:
        case "set_stamina", number if int(number) > t.stamina:
            night.heal(t, int(number) - t.stamina, 0, "healing", "the game master")
        case "set_stamina", number:
            night.hurt(t, t.stamina - int(number))
        case "set_fear", number if int(number) < t.fear:
            night.heal(t, 0, t.fear - int(number), "healing", "the game master")
        case "set_fear", number:
            night.scare(t, int(number) - t.fear)
        case "set_full", number:
            t.full_stamina, t.stamina = int(number), min(t.stamina, int(number))
            night.show_scores(t)
        case "set_stat", stat, number:
            t.original[stat] = int(number)
            t.fear = min(t.fear, t.original["nerve"])
            night.show_scores(t)
        case "set_talent", talent:
            t.talent = talent
            night.show_scores(t)
        case "bestow", extra:
            night.bestow(t, extra)
        case "revoke", extra:
            t.extras.remove(extra)
        case "move_traveller", room:
            enter(night, relocate(night, [t], room), room)
        case "quarrel", friend, weapon:
            if discharge(night, t, weapon):
                night.next(UnderAttack(friend, t.id, weapon))
