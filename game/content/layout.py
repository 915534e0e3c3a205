"""What a game master's map gives the table to play with, from whatever markers it has."""

import re
from collections.abc import Iterator, Sequence
from math import ceil

from msgspec.structs import replace

from game.content.board import Board, Marker
from game.engine.errors import UserError
from game.engine.layouts import LONGEST_NAME, MOST_TOKENS, OUTSIDE, Area, Fitting, Layout, Token, grid_over
from game.engine.offers import MAX_TEXT

MOST_FITTINGS = 500


def layout_of(board: Board, copy: str, title: str, party: Sequence[tuple[str, str]]) -> Layout:
    """All under fog, but for where a `spot` named start puts the party, given as names and sprites."""
    monsters = [
        Token(_short(it.title or it.species or "Monster"), it.species, *_at(board, it), hidden=not it.visible)
        for it in board.all("monster")
    ]
    if len(monsters) + len(party) > MOST_TOKENS:
        raise UserError(f"{board.path}: a map holds at most {MOST_TOKENS} figures.")
    if len(board.all("door")) + len(board.all("container")) > MOST_FITTINGS:
        raise UserError(f"{board.path}: a map holds at most {MOST_FITTINGS} doors and containers.")
    rooms = sorted(_rooms(board), key=lambda area: area.box[2] * area.box[3])
    outside = Area(OUTSIDE, "Outside the rooms", (0, 0, *board.size))
    areas = (*rooms, outside) if rooms else grid_over(board.size)
    width, height = board.size
    step = max(width, height) // 14
    tokens = [
        Token(_short(name), sprite, (width // 2 + (n - 1) * step) % width, height * 3 // 4, party=True)
        for n, (name, sprite) in enumerate(party)
    ]
    layout = Layout(copy, _short(title), board.size, areas, (*tokens, *monsters))
    layout = replace(layout, fittings=tuple(_fittings(board, layout)))
    start = next((it for it in board.all("spot") if it.name.lower() == "start"), None)
    return layout.sent(range(len(party)), layout.area_at(*_at(board, start)).id) if start else layout


def _short(text: str) -> str:
    return " ".join("".join(filter(str.isprintable, text)).split())[:LONGEST_NAME]


def _mid_sentence(title: str) -> str:
    return re.sub(r"\b(The|An?) ", lambda article: article[0].lower(), _short(title))


def _at(board: Board, marker: Marker) -> tuple[int, int]:
    x, y = (min(max(int(at), 0), side - 1) for at, side in zip(marker.centre, board.size, strict=True))
    return x, y


def _rooms(board: Board) -> Iterator[Area]:
    for room in board.all("room"):
        left, top = max(0, int(room.x)), max(0, int(room.y))
        right = min(board.size[0], ceil(room.x + room.width))
        bottom = min(board.size[1], ceil(room.y + room.height))
        if room.width and room.height and right > left and bottom > top:
            yield Area(room.name, _short(room.title), (left, top, right - left, bottom - top))


def _fittings(board: Board, layout: Layout) -> Iterator[Fitting]:
    titles = {area.id: area.title for area in layout.areas if area.id}
    for door in board.all("door"):
        if joins := tuple(end for end in board.ends(door) if end in titles):
            title = door.properties.get("title") or " – ".join(titles[end] for end in joins)
            yield Fitting(_mid_sentence(str(title)), *_at(board, door), joins)
    for box in board.all("container"):
        holds = str(box.properties.get("holds", "")).strip()[:MAX_TEXT]
        yield Fitting(_mid_sentence(box.title), *_at(board, box), holds=holds)
