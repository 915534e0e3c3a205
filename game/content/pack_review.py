"""What `check` finds in a pack: every fault of its files, maps and records that can be known."""

import re
from collections.abc import Iterable, Iterator
from contextlib import suppress
from os.path import lexists
from pathlib import Path
from typing import TYPE_CHECKING, Any

from game.content import packs, proofs
from game.content.findings import Findings
from game.content.packs import Header, Pack, PartialStory
from game.content.paths import ASSETS, sound_files
from game.engine.errors import UserError
from game.games.moosejaw import content as moosejaw
from game.games.moosejaw.rules.case import Case
from game.games.moosejaw.rules.checks import case_faults
from game.games.obero.rules.night import Gear, MonsterType, Night
from game.story.checks import unknown, walk
from game.story.passages import EFFECTS, Then
from game.story.topics import listed, topic_faults

if TYPE_CHECKING:
    from game.content.board import Board
    from game.engine.rules import Rules

# Faults that hold whatever else the pack says, unless it is in a part that could not be read.
_CERTAIN = re.compile(r"there is no [\w ]+ '([^']+)'|is defined \d+ times|needs a mild|has no use for")


def review_pack(folder: Path, found: Findings) -> str:
    """Gives the pack's title."""
    pack = _open(folder, found)
    found.faults += packs.misnamed_files(folder)
    for path in sorted(folder.glob("[!.]*/[!.]*.toml")):
        found.notes.append(f"{path}: note: this file is not read, as it is not beside {packs.HEADER}")
    with found.carrying_on():
        if pack is None:
            _review_syntax(folder, found)
            return ""
        found.faults += unknown(
            str(folder / packs.HEADER), "portrait", [pack.header.portrait], _art("portraits")
        )
        rules = _review_night(pack, found) if pack.header.game == "obero" else _review_mystery(pack, found)
        if rules and (unwritten := listed(rules.premise.difference(pack.header.premise))):
            found.notes.append(f"{folder}: with no 'without', these can only be kept off screen: {unwritten}")
    return pack.header.title if pack else ""


def _open(folder: Path, found: Findings) -> Pack | None:
    """If pack.toml has a fault but names its game, the rest is read all the same."""
    with found.carrying_on():
        return packs.open_pack(folder)
    with suppress(UserError):
        said = packs.read_source(folder / packs.HEADER).document
        if said.get("game") in ("moosejaw", "obero") and said.get("format", packs.FORMAT) == packs.FORMAT:
            blank = said.get("blank") is True
            return Pack(
                folder, Header(format=packs.FORMAT, id="", game=said["game"], title="", blurb="", blank=blank)
            )
    return None


def _review_syntax(folder: Path, found: Findings) -> None:
    if (folder / packs.HEADER).exists():
        for path in sorted(folder.glob("[!.]*.toml"))[: packs.MAX_FILES]:
            with found.carrying_on():
                packs.read_source(path)


def _review_mystery(pack: Pack, found: Findings) -> "Rules[Any, Any] | None":
    reading = packs.read_all_that_can_be(pack, Case)
    found.faults += reading.faults
    own, case = reading.story, moosejaw.filled_out(pack, reading.story)
    found.notes += (f"{pack.folder}: note: {it}" for it in _unknown_cues(own))
    faults = list(case_faults(case, pack.header.blank))
    rules = None if faults or reading.faults else moosejaw.rules_of(pack, case)
    unreached = () if pack.header.blank else proofs.mystery_faults(own)
    found.faults += packs.located(pack, _story_faults(pack, reading, rules, faults, unreached))
    return rules


def _review_night(pack: Pack, found: Findings) -> "Rules[Any, Any] | None":
    from game.games.obero import (
        content as obero,  # it brings in pytmx, which a mystery is checked sooner without
    )

    reading = packs.read_all_that_can_be(pack, Night)
    found.faults += reading.faults
    own = reading.story
    found.faults += packs.located(pack, _renumbered(reading, _unknown_art(own)))
    if not 1 <= len(own.maps) <= obero.MAX_MAPS:
        found.faults += () if reading.faults else packs.located(pack, [obero.MAPS_WANTED])
        return None
    boards = {name: board for name in own.maps if (board := _review_board(pack, name, found))}
    town = obero.town_of(own, boards, pack)
    whole = len(boards) == len(set(own.maps)) and not re.search(r"\.tm[xj]\b", reading.unread)
    # With a map unread, nothing can be said of any room.
    faults = town.faults if whole else [it for it in town.faults if _names_no_room(it)]
    rules = obero.rules_of(pack, town) if whole and not (faults or reading.faults) else None
    unreached = proofs.night_faults(own, town.night, town.atlas) if whole and not pack.header.blank else ()
    story_faults = _story_faults(pack, reading, rules, faults, unreached)
    found.faults += packs.located(pack, story_faults, obero.tiled_files(boards))
    for name, board in boards.items():
        tags = (
            sorted({tag for layer in board.layers for tag in layer.when})
            if lexists(pack.folder / name)
            else []
        )
        found.notes += unknown(f"{board.path}: note", "flag in 'map_tags' called", tags, own.map_tags)
    return rules


def _review_board(pack: Pack, name: str, found: Findings) -> "Board | None":
    """The map, or just its markers if its pictures are at fault."""
    from game.content.map_review import review_map
    from game.games.obero.content import board_of

    with found.carrying_on():
        board = board_of(pack, name)
        if lexists(pack.folder / name):
            review_map(board, found)
        return board
    with suppress(UserError):
        return board_of(pack, name, markers_only=True)
    return None


def _story_faults(
    pack: Pack,
    reading: PartialStory[Any],
    rules: "Rules[Any, Any] | None",
    faults: list[str],
    unreached: Iterable[str],
) -> Iterator[str]:
    """Those that stop it loading, then those that only `check` finds, less any that follow from another."""
    if reading.faults:
        certain = (it for it in faults if (said := _CERTAIN.search(it)) and not _is_unread(said[1], reading))
        yield from _renumbered(reading, certain)
        return
    yield from faults
    named = {name for fault in faults for name in re.findall(r"'(\w+)'", fault)}
    yield from (it for it in unreached if named.isdisjoint(re.findall(r"'(\w+)'", it)))
    premise = pack.header.premise
    yield from topic_faults(reading.story, premise, rules.topics if rules else premise)


def _is_unread(name: str | None, reading: PartialStory[Any]) -> bool:
    return name is not None and re.search(rf"\b{re.escape(name)}\b", reading.unread) is not None


def _names_no_room(fault: str) -> bool:
    return bool(_CERTAIN.search(fault)) and not re.search(
        r"no room|\((enter|search)\)|\.(place|move|\w*lock):", fault
    )


def _renumbered(reading: PartialStory[Any], faults: Iterable[str]) -> Iterator[str]:
    """A fault in the third beat that could be read may be in the fourth that was written."""

    def as_written(found: re.Match[str]) -> str:
        # A party goes by its size, and not by its place.
        numbers, index = reading.numbers.get(found[1], []), int(found[2]) - 1
        return (
            f"{found[1]}[{numbers[index]}]" if 0 <= index < len(numbers) and found[1] != "party" else found[0]
        )

    return (re.sub(r"^(\w+)\[(\d+)\]", as_written, fault) for fault in faults)


def _art(folder: str) -> list[str]:
    return [path.stem for path in (ASSETS / folder).glob("*.png") if "." not in path.stem]


def _unknown_art(night: Night) -> Iterator[str]:
    """Play draws a stand-in for these, so they do not stop a pack from loading."""
    icons, sprites = _art("icons"), _art("sprites")
    for where, gear in walk(night, Gear):
        yield from unknown(f"{where}.icon", "icon", filter(None, [gear.icon]), icons)
    for where, kind in walk(night, MonsterType):
        yield from unknown(f"{where}.sprite", "sprite", filter(None, [kind.sprite]), sprites)


def _unknown_cues(case: Case) -> Iterator[str]:
    """Play passes over these, so they do not stop a pack from loading."""
    for where, then in walk(case, Then):
        yield from unknown(where, "effect", filter(None, [then.effect]), (*EFFECTS, "rewind"))
        yield from unknown(where, "sound", filter(None, [then.sound]), sound_files())
