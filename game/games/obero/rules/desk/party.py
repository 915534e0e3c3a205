"""The travellers' sheets, to be read and written on."""

from collections.abc import Iterator

from game.engine.desk import Card, Control, Option, Pick, dial
from game.games.obero.rules.context import NightContext
from game.games.obero.rules.desk.parts import any_room, may_rearrange, names_of, people, ruling
from game.games.obero.rules.sheet import EXTRAS, STATS, TALENTS, Extra, Stat, Talent
from game.games.obero.rules.state import Traveller
from game.games.obero.rules.steps.defending import UnderAttack
from game.games.obero.rules.steps.duels import discharge, unusable, weapons
from game.games.obero.rules.steps.moving import MoveEveryone, enter, relocate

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


@ruling("set_stamina")
def set_stamina(night: NightContext, who: str, number: str) -> None:
    traveller = night.traveller(who)
    if (change := int(number) - traveller.stamina) > 0:
        night.heal(traveller, change, 0, "healing", "the game master")
    else:
        night.hurt(traveller, -change)


@ruling("set_fear")
def set_fear(night: NightContext, who: str, number: str) -> None:
    traveller = night.traveller(who)
    if (change := int(number) - traveller.fear) < 0:
        night.heal(traveller, 0, -change, "healing", "the game master")
    else:
        night.scare(traveller, change)


@ruling("set_full")
def set_full(night: NightContext, who: str, number: str) -> None:
    traveller = night.traveller(who)
    traveller.full_stamina, traveller.stamina = int(number), min(traveller.stamina, int(number))
    night.changed(traveller)


@ruling("set_stat")
def set_stat(night: NightContext, who: str, stat: Stat, number: str) -> None:
    traveller = night.traveller(who)
    traveller.original[stat] = int(number)
    traveller.fear = min(traveller.fear, traveller.original["nerve"])
    night.changed(traveller)


@ruling("set_talent")
def set_talent(night: NightContext, who: str, talent: Talent) -> None:
    night.traveller(who).talent = talent
    night.changed(night.traveller(who))


@ruling("bestow")
def bestow(night: NightContext, who: str, extra: Extra) -> None:
    night.bestow(night.traveller(who), extra)


@ruling("revoke")
def revoke(night: NightContext, who: str, extra: Extra) -> None:
    night.traveller(who).extras.remove(extra)


@ruling("move_traveller")
def move_traveller(night: NightContext, who: str, room: str) -> None:
    enter(night, relocate(night, [night.traveller(who)], room), room)


@ruling("move_party")
def move_party(night: NightContext, room: str) -> None:
    night.next(MoveEveryone(room))


@ruling("quarrel")
def quarrel(night: NightContext, who: str, whom: str, weapon: str) -> None:
    if discharge(night, night.traveller(who), weapon):
        night.next(UnderAttack(whom, who, weapon))
