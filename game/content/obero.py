"""An Outatowners pack and its maps, read and checked."""

from collections.abc import Iterator
from pathlib import Path

from msgspec.structs import replace

from game.content.board import Board, Marker, load_board
from game.content.packs import Pack, read_story, refuse_faults
from game.content.paths import ASSETS, MAPS
from game.rules.obero.atlas import Atlas, Container, Door, Room
from game.rules.obero.faults import night_faults
from game.rules.obero.night import Night
from game.rules.obero.rules import Obero
from game.story.checks import repeated

STANDARD = ASSETS / "obero"
MAX_MAPS = 40


def load_night(pack: Pack) -> Obero:
    own = read_story(pack, Night)
    if not 1 <= len(own.maps) <= MAX_MAPS:
        refuse_faults(pack, [f"'maps' must list 1 to {MAX_MAPS} maps"])
    night = _on_top_of(read_story(Pack(STANDARD, pack.header), Night), own)
    boards = {name: load_board(_map_file(pack, name), (pack.folder, MAPS, ASSETS)) for name in night.maps}
    atlas = _atlas(boards, night)
    refuse_faults(pack, (*_repeats(own, boards), *night_faults(night, atlas)))
    files = {name: str(board.path) for name, board in boards.items()}
    return Obero(pack.header.id, pack.header.title, night, atlas, files)


def _map_file(pack: Pack, name: str) -> Path:
    """The pack's own map of that name, or else the built-in one."""
    return pack.folder / name if (pack.folder / name).exists() else MAPS / name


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


def _title(marker: Marker) -> str:
    return str(marker.properties.get("title") or marker.name.replace("_", " ").capitalize())


def _atlas(boards: dict[str, Board], night: Night) -> Atlas:
    rooms, doors, containers = [], [], []
    for name, board in boards.items():
        areas = board.all("room")
        for area in areas:
            lit, outdoor = (area.properties.get(key) is True for key in ("lit", "outdoor"))
            rooms.append(Room(area.name, _title(area), name, lit, outdoor))
        for door in board.all("door"):
            a, b = (str(door.properties.get(end, "")) for end in "ab")
            doors.append(Door(door.name, a, b, door.properties.get("leaf") is True))
        for box in board.all("container"):
            room = next((area.name for area in areas if area.contains(box.centre)), "")
            containers.append(Container(box.name, _title(box), room))
    return Atlas(rooms, doors, containers, night.sites)


def _repeats(own: Night, boards: dict[str, Board]) -> Iterator[str]:
    yield from repeated("the thing", (gear.id for gear in (*own.weapons, *own.items)))
    yield from repeated("the monster", (kind.id for kind in own.kinds))
    for kind in ("room", "container"):
        yield from repeated(
            f"the {kind}", (each.name for board in boards.values() for each in board.all(kind))
        )
