"""Outatowners' part of a recap."""

from pathlib import Path

from game.rules.obero.rules import Obero
from game.rules.obero.sheet import EXTRAS, TALENTS
from game.rules.obero.view import NightView, TravellerView
from game.table.table import Table
from game.ui.recap.parts import Parts, Sheet, Survey, character, embedded
from game.ui.sprites import Sprites


def obero_parts(table: Table[NightView], sprites: Sprites) -> Parts:
    view, rules = table.view(), table.rules
    assert isinstance(rules, Obero)
    charts = []
    for name in dict.fromkeys(room.map for room in view.rooms):
        survey = Survey(Path(rules.map_files[name]), view.map_tags)
        entered = [it for it in view.rooms if it.map == name]
        markers = [(survey.board.find("room", room.id), room) for room in entered]
        pins = [survey.pin(marker.centre, room.title) for marker, room in markers if marker]
        outdoors = all(area.properties.get("outdoor") for area in survey.board.all("room"))
        # Rooms that nobody entered stay in fog.
        charts.append(
            survey.chart(
                ", ".join(room.title for room in entered),
                pins,
                None if outdoors else {room.id: "seen" for room in entered},
            )
        )
    keepsakes = [
        Sheet(thing.name, [thing.text], embedded(sprites.icon(thing.icon, 24)))
        for traveller in view.travellers
        for thing in traveller.things
        if thing.keepsake
    ]
    rooms = [
        Sheet(room.title, ["Searched" if room.searched else "Not searched"], ruled=2) for room in view.rooms
    ]
    travellers = [_traveller(it, sprites) for it in view.travellers]
    return Parts(charts, {"What they found": keepsakes}, {"The travellers": travellers, "The rooms": rooms})


def _traveller(it: TravellerView, sprites: Sprites) -> Sheet:
    scores = {"Power": it.power, "Speed": it.speed, "Nerve": it.nerve, "Stamina": it.stamina}
    gifts = [*([TALENTS[it.talent]] if it.talent else []), *(EXTRAS[extra] for extra in it.extras)]
    lines = [
        *(f"{gift.name}: {gift.text}" for gift in gifts),
        "Carries: " + (", ".join(thing.name for thing in it.things) or "nothing"),
        *(condition.capitalize() for condition in it.conditions),
    ]
    return character(
        it.name,
        lines,
        sprites.portrait(it.look, 80),
        [(name, score.now, score.original) for name, score in scores.items()],
    )
