"""Outatowners' part of a recap."""

from pathlib import Path

from game.content.board import load_board
from game.games.obero.rules.rules import Obero
from game.games.obero.rules.view import NightView, TravellerView
from game.games.obero.ui.floor import Floor
from game.games.obero.wording import gifts_of, scores
from game.table.table import Table
from game.ui.base.sprites import Sprites
from game.ui.recap.parts import Chart, Parts, PrintedSheet, RecapMap, character, embedded


def obero_parts(table: Table[NightView], sprites: Sprites) -> Parts:
    view, rules = table.view(), table.rules
    assert isinstance(rules, Obero)
    maps = dict.fromkeys(room.map for room in view.rooms)
    charts = [_chart(Floor(load_board(Path(rules.map_files[name]))), name, view) for name in maps]
    keepsakes = [
        PrintedSheet(thing.name, [thing.text], embedded(sprites.icon(thing.icon, 24)))
        for traveller in view.travellers
        for thing in traveller.things
        if thing.keepsake
    ]
    rooms = [
        PrintedSheet(room.title, ["Searched" if room.searched else "Not searched"], ruled=2)
        for room in view.rooms
    ]
    travellers = [_traveller(it, sprites) for it in view.travellers]
    return Parts(charts, {"What they found": keepsakes}, {"The travellers": travellers, "The rooms": rooms})


def _chart(floor: Floor, name: str, view: NightView) -> Chart:
    """No more of a map than play has shown: the camera's shots of the rooms entered, with the rest in fog."""
    entered = [it for it in view.rooms if it.map == name]
    from_above = floor.small and len(entered) > 1
    shots = [floor.view] if from_above else [floor.shot(room.id) for room in entered]
    recap_map = RecapMap(floor.board, view.map_tags, shots)
    pins = [recap_map.pin(floor.area(it.id).center, it.title) for it in entered if it.id in floor.rooms]
    sight = floor.unvisited_sight() | {room.id: "seen" for room in entered}
    return recap_map.chart(", ".join(room.title for room in entered), pins, sight)


def _traveller(it: TravellerView, sprites: Sprites) -> PrintedSheet:
    rated = [(name, score.now, score.original) for name, score in scores(it).items()]
    lines = [
        *(f"{gift.name}: {gift.text}" for gift in gifts_of(it)),
        "Carries: " + (", ".join(thing.name for thing in it.things) or "nothing"),
        *(condition.capitalize() for condition in it.conditions),
    ]
    return character(it.name, lines, sprites.portrait(it.look, 80), rated)
