"""An Outatowners pack and its maps, read and checked."""

from collections.abc import Iterator
from os.path import lexists
from pathlib import Path

from msgspec.structs import replace

from game.content.board import Board, load_board
from game.content.file_kinds import Kind, kind_of
from game.content.packs import Pack, read_source, read_story, record_of, refuse_faults
from game.content.paths import ASSETS, MAPS
from game.engine.errors import UserError
from game.rules.obero.atlas import Atlas, Container, Door, Room
from game.rules.obero.faults import night_faults
from game.rules.obero.guises import FigureTopics
from game.rules.obero.night import Haunt, Night
from game.rules.obero.rules import Obero
from game.story.checks import repeated, unknown

STANDARD = ASSETS / "obero"
FIGURE_TOPICS = ASSETS / "figure_topics.toml"
MAX_MAPS = 40
IN_PLAY = ("room", "door", "container", "monster")  # the markers that the rules read


def load_night(pack: Pack) -> Obero:
    own = read_story(pack, Night)
    if not 1 <= len(own.maps) <= MAX_MAPS:
        refuse_faults(pack, [f"'maps' must list 1 to {MAX_MAPS} maps"])
    night = _on_top_of(read_story(Pack(STANDARD, pack.header), Night), own)
    boards = {name: _board(pack, name) for name in night.maps}
    night = replace(night, haunts=night.haunts + tuple(_haunts(boards, night)))
    atlas = _atlas(boards, night)
    refuse_faults(pack, (*_repeats(own, boards), *night_faults(night, atlas)), _drawn(boards))
    files = {name: str(board.path) for name, board in boards.items()}
    figures = record_of(read_source(FIGURE_TOPICS), FigureTopics)
    rules = Obero(pack.header.id, pack.header.title, night, atlas, figures, files, pack.header.blank)
    rules.premise = rules.premise.union(pack.header.premise)
    return rules


def own_maps(pack: Pack) -> dict[str, Board]:
    """The maps that are in the pack's folder, by the names that it lists."""
    return {name: _board(pack, name) for name in read_story(pack, Night).maps if lexists(pack.folder / name)}


def _board(pack: Pack, name: str) -> Board:
    """The pack's own map of that name, or else just the markers of the built-in one."""
    if name in pack.maps:
        return load_board(pack.maps[name])
    path = next((folder / name for folder in (pack.folder, MAPS) if lexists(folder / name)), None)
    if path is None:
        found = [*pack.folder.glob("*.tm[xj]"), *pack.folder.glob("*/*.tm[xj]")]
        names = [it.relative_to(pack.folder).as_posix() for it in found]
        names += [it.relative_to(MAPS).as_posix() for it in MAPS.glob("*/*.tmx")]
        refuse_faults(pack, unknown("maps", "map", [name], names))
    return load_board(
        path or name, (pack.folder, MAPS, ASSETS), () if path == pack.folder / name else IN_PLAY
    )


def _drawn(boards: dict[str, Board]) -> list[Path]:
    return [board.path for board in boards.values() if kind_of(board.path) is Kind.MAP]


def _on_top_of(standard: Night, own: Night) -> Night:
    """Where both define the same thing, or tell of the same moment, the pack's own stands."""
    told = {(beat.when, beat.of) for beat in own.beats}
    return replace(
        own,
        weapons=standard.weapons + own.weapons,
        items=standard.items + own.items,
        kinds=standard.kinds + own.kinds,
        people=own.people or standard.people,
        parties=standard.parties + own.parties,
        beats=own.beats + tuple(beat for beat in standard.beats if (beat.when, beat.of) not in told),
    )


def _haunts(boards: dict[str, Board], night: Night) -> Iterator[Haunt]:
    for board in boards.values():
        for monster in board.all("monster"):
            where, room = f"{board.path}, object {monster.id}", board.room_at(monster.centre)
            for fault in unknown(where, "monster", [monster.species], [kind.id for kind in night.kinds]):
                raise UserError(fault)
            if not room:
                raise UserError(f"{where}: the monster '{monster.species}' is in no room")
            yield Haunt(monster=monster.species, rooms=(room,))


def _atlas(boards: dict[str, Board], night: Night) -> Atlas:
    rooms, doors, containers = [], [], []
    for name, board in boards.items():
        for area in board.all("room"):
            lit, outdoor = (area.properties.get(key) is True for key in ("lit", "outdoor"))
            rooms.append(Room(area.name, area.title, name, lit, outdoor))
        for door in board.all("door"):
            doors.append(Door(door.name, *board.ends(door), door.properties.get("leaf") is True))
        for box in board.all("container"):
            containers.append(Container(box.name, box.title, board.room_at(box.centre)))
    return Atlas(rooms, doors, containers, night.sites)


def _repeats(own: Night, boards: dict[str, Board]) -> Iterator[str]:
    yield from repeated("the thing", (gear.id for gear in own.gear))
    yield from repeated("the monster", (kind.id for kind in own.kinds))
    for kind in ("room", "container"):
        yield from repeated(
            f"the {kind}", (each.name for board in boards.values() for each in board.all(kind))
        )
