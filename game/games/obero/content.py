"""An Outatowners pack and its maps, read and checked."""

from collections.abc import Iterator
from os.path import lexists
from pathlib import Path
from typing import NamedTuple

from msgspec.structs import replace

from game.content.board import Board, load_board
from game.content.file_kinds import FileKind, kind_of
from game.content.packs import Pack, read_source, read_story, record_of, refuse_faults
from game.content.paths import ASSETS, MAPS
from game.games.obero.rules.atlas import Atlas, Container, Door, Room
from game.games.obero.rules.faults import night_faults
from game.games.obero.rules.monster_topics import FigureTopics
from game.games.obero.rules.night import Haunt, Night
from game.games.obero.rules.rules import Obero
from game.story.checks import repeated, unknown

STANDARD = ASSETS / "obero"
FIGURE_TOPICS = ASSETS / "figure_topics.toml"
MAX_MAPS = 40
MAPS_WANTED = f"'maps' must list 1 to {MAX_MAPS} maps"
IN_PLAY = ("room", "door", "container", "monster")  # the markers that the rules read


class Town(NamedTuple):
    """A night with the standard things and its maps' monsters, and why it cannot be played, if it cannot."""

    night: Night
    atlas: Atlas
    boards: dict[str, Board]
    faults: list[str]


def load_night(pack: Pack) -> Obero:
    own = read_story(pack, Night)
    if not 1 <= len(own.maps) <= MAX_MAPS:
        refuse_faults(pack, [MAPS_WANTED])
    town = town_of(own, {name: board_of(pack, name) for name in own.maps}, pack)
    if town.faults:
        # A pack may hold together only if its rooms are boxes and its slips are unread. Games are saved
        # with such packs, so they load, and `check` has the faults.
        boxed = town_of(own, {name: board_of(pack, name, literal=True) for name in own.maps}, pack, True)
        if boxed.faults:
            refuse_faults(pack, town.faults, tiled_files(town.boards))
        town = boxed
    return rules_of(pack, town)


def town_of(own: Night, boards: dict[str, Board], pack: Pack, literal: bool = False) -> Town:
    night = _on_top_of(read_story(Pack(STANDARD, pack.header), Night), own)
    haunts, strays = _haunts(boards, night)
    night = replace(night, haunts=night.haunts + haunts)
    atlas = _atlas(boards, night, literal)
    return Town(night, atlas, boards, [*strays, *_repeats(own, boards), *night_faults(night, atlas)])


def rules_of(pack: Pack, town: Town) -> Obero:
    header, files = pack.header, {name: str(board.path) for name, board in town.boards.items()}
    figures = record_of(read_source(FIGURE_TOPICS), FigureTopics)
    rules = Obero(header.id, header.title, town.night, town.atlas, figures, files, header.blank)
    rules.premise = rules.premise.union(header.premise)
    return rules


def own_maps(pack: Pack) -> dict[str, Board]:
    """The maps that are in the pack's folder, by the names that it lists."""
    listed = read_story(pack, Night).maps
    return {name: board_of(pack, name) for name in listed if lexists(pack.folder / name)}


def board_of(pack: Pack, name: str, literal: bool = False, markers_only: bool = False) -> Board:
    """The pack's own map of that name, or else just the markers of the built-in one."""
    if name in pack.maps:
        return load_board(pack.maps[name], literal=literal)
    path = next((folder / name for folder in (pack.folder, MAPS) if lexists(folder / name)), None)
    if path is None:
        found = [*pack.folder.glob("*.tm[xj]"), *pack.folder.glob("*/*.tm[xj]")]
        names = [it.relative_to(pack.folder).as_posix() for it in found]
        names += [it.relative_to(MAPS).as_posix() for it in MAPS.glob("*/*.tmx")]
        refuse_faults(pack, unknown("maps", "map", [name], names))
    whole = path == pack.folder / name and not markers_only
    return load_board(path or name, (pack.folder, MAPS, ASSETS), () if whole else IN_PLAY, literal)


def tiled_files(boards: dict[str, Board]) -> list[Path]:
    return [board.path for board in boards.values() if kind_of(board.path) is FileKind.MAP]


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


def _haunts(boards: dict[str, Board], night: Night) -> tuple[tuple[Haunt, ...], list[str]]:
    """The monsters that are on the maps, and the faults of those that cannot be."""
    haunts, faults = [], []
    for board in boards.values():
        for monster in board.all("monster"):
            where, room = f"{board.path}, object {monster.id}", board.room_at(monster.centre)
            own = list(unknown(where, "monster", [monster.species], [kind.id for kind in night.kinds]))
            if not room:
                own.append(f"{where}: the monster '{monster.species}' is in no room")
            if not own:
                haunts.append(Haunt(monster=monster.species, rooms=(room,)))
            faults += own
    return tuple(haunts), faults


def _atlas(boards: dict[str, Board], night: Night, literal: bool) -> Atlas:
    rooms, doors, containers = [], [], []
    for name, board in boards.items():
        for area in board.all("room"):
            lit, outdoor = (area.properties.get(key) is True for key in ("lit", "outdoor"))
            rooms.append(Room(area.name, area.title, name, lit, outdoor))
        for door in board.all("door"):
            doors.append(Door(door.name, *board.ends(door), door.properties.get("leaf") is True))
        for box in board.all("container"):
            containers.append(Container(box.name, box.title, board.room_at(box.centre)))
    return Atlas(rooms, doors if literal else _told_apart(doors), containers, night.sites)


def _told_apart(doors: list[Door]) -> list[Door]:
    """Doors on two maps are one if they share a name and their rooms, and two if they share only the name."""
    last = {door.id: {door.a, door.b} for door in doors}
    renamed = {door: door._replace(id=" ".join((door.id, *sorted((door.a, door.b))))) for door in doors}
    return [door if {door.a, door.b} == last[door.id] else renamed[door] for door in doors]


def _repeats(own: Night, boards: dict[str, Board]) -> Iterator[str]:
    yield from repeated("the thing", (gear.id for gear in own.gear))
    yield from repeated("the monster", (kind.id for kind in own.kinds))
    for kind in ("room", "container"):
        names = (each.shared_name or each.name for board in boards.values() for each in board.all(kind))
        yield from repeated(f"the {kind}", names)
