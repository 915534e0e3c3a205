"""What `check` finds in a night: the faults of its records and maps, and whatever cannot be reached."""

import re
from collections.abc import Collection, Iterator
from contextlib import suppress
from os.path import lexists
from typing import Any

from game.content import packs
from game.content.board import Board
from game.content.map_review import review_map
from game.content.pack_review import CERTAIN, Findings, art_names, renumbered, story_faults
from game.content.packs import Pack
from game.engine.errors import UserError
from game.engine.rules import Rules
from game.games.obero.content import MAPS_WANTED, MAX_MAPS, board_of, rules_of, tiled_files, town_of
from game.games.obero.rules.atlas import Atlas
from game.games.obero.rules.context import COUNTERS, FLAGS
from game.games.obero.rules.night import Gear, MonsterType, Night
from game.games.obero.rules.winnability import needs_of
from game.story.checks import unknown, walk
from game.story.reach import Fact, Telling, unreachable


def review_night(pack: Pack, found: Findings) -> Rules[Any, Any] | None:
    reading = packs.read_all_that_can_be(pack, Night)
    found.faults += reading.faults
    own = reading.story
    found.faults += packs.located(pack, renumbered(reading, _unknown_art(own)))
    if not 1 <= len(own.maps) <= MAX_MAPS:
        found.faults += () if reading.faults else packs.located(pack, [MAPS_WANTED])
        return None
    boards = {name: board for name in own.maps if (board := _review_board(pack, name, found))}
    town = town_of(own, boards, pack)
    whole = len(boards) == len(set(own.maps)) and not re.search(r"\.tm[xj]\b", reading.unread)
    # With a map unread, nothing can be said of any room.
    faults = town.faults if whole else [it for it in town.faults if _names_no_room(it)]
    rules = rules_of(pack, town) if whole and not (faults or reading.faults) else None
    unreached = _unreachable(own, town.night, town.atlas) if whole and not pack.header.blank else ()
    all_faults = story_faults(pack, reading, rules, faults, unreached)
    found.faults += packs.located(pack, all_faults, tiled_files(boards))
    for name, board in boards.items():
        if lexists(pack.folder / name):
            tags = sorted({tag for layer in board.layers for tag in layer.when})
            found.notes += unknown(f"{board.path}: note", "flag in 'map_tags' called", tags, own.map_tags)
    return rules


def _review_board(pack: Pack, name: str, found: Findings) -> Board | None:
    """The map, or just its markers if its pictures are at fault."""
    with found.carrying_on():
        board = board_of(pack, name)
        if lexists(pack.folder / name):
            review_map(board, found)
        return board
    with suppress(UserError):
        return board_of(pack, name, markers_only=True)
    return None


def _names_no_room(fault: str) -> bool:
    about_a_room = re.search(r"no room|\((enter|search)\)|\.(place|move|\w*lock):", fault)
    return bool(CERTAIN.search(fault)) and not about_a_room


def _unknown_art(night: Night) -> Iterator[str]:
    """Play draws a stand-in for these, so they do not stop a pack from loading."""
    icons, sprites = art_names("icons"), art_names("sprites")
    for where, gear in walk(night, Gear):
        yield from unknown(f"{where}.icon", "icon", filter(None, [gear.icon]), icons)
    for where, kind in walk(night, MonsterType):
        yield from unknown(f"{where}.sprite", "sprite", filter(None, [kind.sprite]), sprites)


def _unreachable(own: Night, night: Night, atlas: Atlas) -> Iterator[str]:
    """`own` is what the pack says, and `night` that with the standard things and its maps' monsters."""
    things = {*night.start.arms, *night.start.kit}
    things.update(*(it.things for it in night.stock), *(it.kit for it in night.parties))
    things.update(it.id for it in night.gear if it.made_from or {"keepsake", "unarmed"} & set(it.traits))
    things.update(*(it.breaks_into for it in night.gear))
    given: list[Fact] = [("flag", it) for it in (*FLAGS, *night.start.flags)]
    given += [("counter", it) for it in COUNTERS] + [("thing", it) for it in things]
    given += [("figure", it) for it in night.at_large]
    given += [("way into", it) for it in atlas.rooms if it not in night.start.locked]
    faults, facts = unreachable(list(_tellings(own, night)), given)
    yield from faults
    if ("ending", "won") not in facts:
        yield "no passage in reach ends the night as won"
    for number, before in enumerate(own.goals[:-1], 2):
        if before.when is None:
            yield f"goal[{number}]: this is never shown, as the goal before it has no 'if'"


def _tellings(own: Night, night: Night) -> Iterator[Telling]:
    kinds = {kind.id for kind in night.kinds}
    for number, beat in enumerate(own.beats, 1):
        among: dict[str, Collection[object]] = {}
        if beat.when in ("enter", "search"):
            among["place"] = [beat.of]
        if beat.when not in ("ending", "scene"):
            among["outcome"] = ()
        needs = needs_of(beat, kinds)
        yield Telling(f"beat[{number}].tell", beat.tell, among, needs=needs, once=beat.when == "opening")
    for choice in own.choices:
        yield Telling(f"choice[{choice.id}].tell", choice.tell, gates=(choice.when, choice.needs))
    for number, goal in enumerate(own.goals, 1):
        yield Telling(f"goal[{number}]", (), gates=(goal.when,))
