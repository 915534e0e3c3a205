"""What a game master's map gives the table to play with, from whatever markers it has."""

import re
from collections import Counter
from collections.abc import Iterator, Sequence
from contextlib import suppress
from math import ceil

from msgspec.structs import replace

from game.content.board import Board, Marker
from game.engine.battle_maps import LONGEST_NAME, MOST_TOKENS, OUTSIDE, Area, BattleMap, Fitting, Token
from game.engine.errors import Refusal, UserError
from game.engine.offers import MAX_TEXT
from game.geometry import outlines

GRID = 12  # squares along the longer side of a map that has no rooms
MOST_FITTINGS = 500
MOST_CORNERS, MOST_OUTLINE = 20_000, 200_000  # of all the rooms that are not upright rectangles


def layout_of(board: Board, copy: str, title: str, party: Sequence[tuple[str, str]]) -> BattleMap:
    """All under fog, but for where a `spot` named start puts the party, given as names and sprites."""
    monsters = [
        Token(_short(it.title or it.species or "Monster"), it.species, *_at(board, it), hidden=not it.visible)
        for it in board.all("monster")
    ]
    if len(monsters) + len(party) > MOST_TOKENS:
        raise UserError(f"{board.path}: a map holds at most {MOST_TOKENS} figures.")
    if len(board.all("door")) + len(board.all("container")) > MOST_FITTINGS:
        raise UserError(f"{board.path}: a map holds at most {MOST_FITTINGS} doors and containers.")
    for fault in outline_faults(board):
        raise UserError(fault)
    areas = _areas(board)
    width, height = board.size
    step = max(width, height) // 14
    tokens = [
        Token(_short(name), sprite, (width // 2 + (n - 1) * step) % width, height * 3 // 4, party=True)
        for n, (name, sprite) in enumerate(party)
    ]
    layout = BattleMap(copy, _short(title), board.size, areas, (*tokens, *monsters), exact=True)
    layout = replace(layout, fittings=tuple(_fittings(board, layout)))
    start = next((it for it in board.all("spot") if it.name.strip().lower() == "start"), None)
    if start:
        x, y = _at(board, start)
        beside = [(x + step * places, y) for places in (0, -1, 1, -2, 2) if 0 <= x + step * places < width]
        with suppress(Refusal):  # it is in a sliver that nobody can stand in
            return layout.sent(range(len(party)), layout.area_at(x, y).id, beside)
    return layout


def outline_faults(board: Board) -> Iterator[str]:
    edges = [edge for room in board.all("room") for edge in outlines.edges(room.outline)]
    if len(edges) > MOST_CORNERS or sum(abs(a[1] - b[1]) for a, b in edges) > MOST_OUTLINE:
        yield (
            f"{board.path}: the outlines of a map’s rooms have at most {MOST_CORNERS:,} corners, "
            f"and rise and fall at most {MOST_OUTLINE:,} pixels in all."
        )


def made_exact(old: BattleMap, board: Board) -> BattleMap:
    """An older save's layout, with its rooms' true shapes.

    Of rooms that shared a name, only those with one of the party in them stay uncovered.
    """
    new = replace(old, areas=_areas(board), exact=True)
    shared = {name for it in board.all("room") if it.shared_name for name in (it.name, it.shared_name)}
    entered = {new.area_at(it.x, it.y).id for it in old.tokens if it.party}
    as_written = {it.name: it.shared_name or it.name for it in board.all("room")}
    uncovered = (it.id for it in new.areas if as_written.get(it.id, it.id) in old.shown)
    shown = frozenset(it for it in uncovered if it not in shared or it in entered)
    opened = {(it.x, it.y) for it in old.fittings if it.opened}
    fittings = tuple(replace(it, opened=(it.x, it.y) in opened) for it in _fittings(board, new))
    return replace(new, shown=shown, fittings=fittings)


def _short(text: str) -> str:
    return " ".join("".join(filter(str.isprintable, text)).split())[:LONGEST_NAME]


def _mid_sentence(title: str) -> str:
    return re.sub(r"\b(The|An?) ", lambda article: article[0].lower(), _short(title))


def _numbered(title: str, used: Counter[str]) -> str:
    """A repeated title takes a number, or the desk's lists would not say which is which."""
    used[title] += 1
    return title if used[title] == 1 else f"{title[: LONGEST_NAME - 5]} {used[title]}"


def _at(board: Board, marker: Marker) -> tuple[int, int]:
    x, y = (min(max(int(at), 0), side - 1) for at, side in zip(marker.centre, board.size, strict=True))
    return x, y


def _areas(board: Board) -> tuple[Area, ...]:
    rooms = [area for _, area in sorted(_rooms(board), key=lambda pair: pair[0].area)]
    outside = Area(OUTSIDE, "Outside the rooms", (0, 0, *board.size))
    return (*rooms, outside) if rooms else grid_over(board.size)


def grid_over(size: tuple[int, int]) -> tuple[Area, ...]:
    """Squares named as on a street map, from A1 at the top left."""
    width, height = size
    columns, rows = (max(1, min(side, round(GRID * side / max(size)))) for side in size)
    areas = []
    for row in range(rows):
        top, bottom = height * row // rows, height * (row + 1) // rows
        for column in range(columns):
            left, right = width * column // columns, width * (column + 1) // columns
            name = f"{chr(ord('A') + column)}{row + 1}"
            areas.append(Area(name, name, (left, top, right - left, bottom - top)))
    return tuple(areas)


def _rooms(board: Board) -> Iterator[tuple[Marker, Area]]:
    titles: Counter[str] = Counter()
    for room in board.all("room"):
        left, top = max(0, int(room.x)), max(0, int(room.y))
        right = min(board.size[0], ceil(room.x + room.width))
        bottom = min(board.size[1], ceil(room.y + room.height))
        if room.width and room.height and right > left and bottom > top:
            title = _numbered(_short(room.title), titles)
            yield room, Area(room.name, title, (left, top, right - left, bottom - top), room.outline)


def _fittings(board: Board, layout: BattleMap) -> Iterator[Fitting]:
    titles = {area.id: area.title for area in layout.areas if area.id}
    used: Counter[str] = Counter()
    for door in board.all("door"):
        if joins := tuple(end for end in board.ends(door) if end in titles):
            title = door.properties.get("title") or " – ".join(titles[end] for end in joins)
            yield Fitting(_numbered(_mid_sentence(str(title)), used), *_at(board, door), joins)
    for box in board.all("container"):
        holds = str(box.properties.get("holds", "")).strip()[:MAX_TEXT]
        yield Fitting(_numbered(_mid_sentence(box.title), used), *_at(board, box), holds=holds)
