"""Moose Jaw's part of a recap."""

from game.content.board import load_board
from game.games.moosejaw.rules.sheet import GIFTS, LOCATIONS, NICKNAMES, NIGHTS, SAINTS
from game.games.moosejaw.rules.view import ManView, MooseJawView, PartView, PlaceView
from game.games.moosejaw.ui.animator import TOWN, map_of
from game.table.table import Table
from game.ui.base.sprites import Sprites
from game.ui.recap.parts import Parts, PrintedSheet, RecapMap, character


def moosejaw_parts(table: Table[MooseJawView], sprites: Sprites) -> Parts:
    view = table.view()
    town = RecapMap(load_board(map_of(TOWN)), ("machine",))
    pins = []
    for place in view.places.values():
        if (marker := town.board.find("place", place.id)) and place.visits:
            nights = ", ".join(str(visit.night) for visit in place.visits)
            foot = marker.centre[0], marker.y + marker.height
            pins.append(town.pin(foot, f"{place.name} · night {nights}"))
    clues = [
        PrintedSheet(clue.title, [clue.note, f"Night {clue.found.night}, {LOCATIONS[clue.found.place].name}"])
        for clue in view.clues
    ]
    return Parts(
        [town.chart("Where they went", pins)],
        {
            "The clues": clues,
            "What they told": [PrintedSheet(it.man.name, it.told) for it in view.men if it.told],
            "The accusation": [_verdict(part) for part in view.parts if part.truth],
        },
        {
            "The three men": [_man(it, sprites) for it in view.men],
            "The location sheet": [_place(place) for place in view.places.values()],
        },
    )


def _verdict(part: PartView) -> PrintedSheet:
    texts = {answer.id: answer.text for answer in part.answers}
    said = "They had it right." if part.said == part.truth else f"They said: {texts[part.said]}"
    return PrintedSheet(part.question, [texts[part.truth], said])


def _man(it: ManView, sprites: Sprites) -> PrintedSheet:
    man = it.man
    lines = [
        f"{man.her}’s {man.bond}",
        f"Patron saint: {SAINTS[man.saint]}",
        f"The {NICKNAMES[man.nickname]}: +1 on {GIFTS[man.nickname]} actions",
    ]
    return character(man.name, lines, sprites.portrait(it.look, 80))


def _place(place: PlaceView) -> PrintedSheet:
    lines = [f"Intensity {place.intensity} · {place.mood_name}", *filter(None, [place.note])]
    unrolled = max(0, NIGHTS - len(place.dice))
    return PrintedSheet(place.name, lines, dice=place.dice, empty_dice=unrolled, ruled=6)
