"""A Tiled map as a frozen record. Loading one needs no window and decodes no picture."""

from collections.abc import Collection, Mapping, Sequence
from dataclasses import dataclass, field
from os.path import realpath
from pathlib import Path

import msgspec

from game.content.file_kinds import FileKind, require
from game.content.packs import MOST_FAULTS
from game.content.paths import KEPT_MAP
from game.content.tiled.assemble import Assembly
from game.content.tiled.files import Files
from game.content.tiled.marker import Marker, all_named, told_apart, with_ends_found
from game.content.tiled.normalise import Normalised
from game.content.tiled.properties import parse_colour
from game.content.tiled.records import Layer, Picture, Properties, Rgba
from game.engine.errors import UserError

__all__ = ["Board", "Layer", "Marker", "load_board"]

DOOR_REACH = 48


@dataclass(frozen=True, eq=False)
class Board:
    """Positions are pixels from the top left, which is at `origin` in Tiled. `files` are all it needs."""

    path: Path
    size: tuple[int, int]
    origin: tuple[int, int]
    background: Rgba | None
    properties: Properties
    layers: tuple[Layer, ...]
    markers: tuple[Marker, ...]
    files: tuple[Path, ...]
    links: Mapping[tuple[Path, str], Path] = field(default_factory=dict)
    passed_over: tuple[str, ...] = ()  # what is wrong with files that it can do without
    mentions: Sequence[tuple[Path, str]] = ()

    @property
    def named_files(self) -> list[Path]:
        """Its `files`, and those that only a hidden layer or an unused tile names."""
        return [*self.files, *(file.parent / said.replace("\\", "/") for file, said in self.mentions)]

    @property
    def bare_picture(self) -> Picture | None:
        """The lowest layer's picture, if it is an image layer with no background colour behind it."""
        lowest = next((layer for layer in self.layers if layer.grid or layer.objects), None)
        return lowest.picture if lowest and not self.background else None

    def all(self, kind: str, tags: Collection[str] = ()) -> tuple[Marker, ...]:
        """The markers of a class that count under `tags`, in the map's order."""
        kind = kind.lower()
        return tuple(each for each in self.markers if each.kind == kind and each.when.issubset(tags))

    def find(self, kind: str, name: str, tags: Collection[str] = ()) -> Marker | None:
        """The marker of that name; a variant that `tags` switch on wins over the plain one."""
        named = (each for each in self.all(kind, tags) if each.name == name)
        return max(named, key=lambda each: len(each.when), default=None)

    def view(self, name: str = "view", tags: Collection[str] = ()) -> tuple[float, float, float, float]:
        """The frame of that name, or else the default frame, or else the whole map."""
        frame = self.find("frame", name, tags) or self.find("frame", "view", tags)
        return frame.rect if frame else (0, 0, *self.size)

    def room_at(self, point: tuple[float, float]) -> str:
        """The smallest room there, if there is any."""
        around = (room for room in self.all("room") if room.contains(point))
        room = min(around, key=lambda each: each.area, default=None)
        return room.name if room else ""

    def ends(self, door: Marker) -> tuple[str, str]:
        """The rooms that a door joins: its `a` and `b`, or else the nearest two within reach."""
        given = [str(door.properties[end]) for end in "ab" if door.properties.get(end)]
        rooms, reach = self.all("room"), DOOR_REACH + max(door.width, door.height)
        for index, name in enumerate(given):
            # Where rooms share a name, the nearest is meant.
            alike = (it for it in rooms if name in (it.name, it.shared_name) and it.name not in given[:index])
            if room := min(alike, key=lambda it: it.gap(door.centre, reach), default=None):
                given[index] = room.name
        gaps = sorted((room.gap(door.centre, reach), room.name) for room in rooms if len(given) < 2)
        near = (name for gap, name in gaps if gap <= reach)
        a, b, *_ = *dict.fromkeys([*given, *near]), "", ""
        return a, b


def load_board(
    path: Path | str, folders: Sequence[Path] = (), only: Collection[str] = (), literal: bool = False
) -> Board:
    """Read a .tmx, a .tmj or a plain picture. Given `folders`, no file outside them is opened.

    Given `only`, it reads just the markers of those classes, which is far quicker, and is not for drawing.
    A `literal` reading takes every name and value just as it is written, and every room as its bounds.
    """
    path = Path(path)
    if path.name != KEPT_MAP:
        require(path, FileKind.MAP, FileKind.PICTURE)
    files = Files(folders)
    try:
        real = Path(realpath(path))
        source = Normalised(files.unpack(real) if path.name == KEPT_MAP else real, files, only, literal)
        parts = Assembly(source)
    except KeyError as error:
        raise UserError(f"{path}: the map is damaged, as {error} is missing or unknown.") from error
    except RecursionError as error:
        raise UserError(f"{path}: its parts are nested too deeply.") from error
    except (ValueError, OSError, msgspec.DecodeError) as error:
        raise _refusal(path, [*files.faults, str(error)]) from error
    except (TypeError, AttributeError, LookupError, OverflowError) as error:
        raise UserError(f"{path}: it is not laid out as Tiled saves a map ({error}).") from error
    if files.faults:
        raise _refusal(path, files.faults)
    markers = all_named(parts.markers)
    return Board(
        path,
        source.size,
        source.origin,
        parse_colour(source.document.get("backgroundcolor")),
        source.properties,
        tuple(parts.layers),
        tuple(markers if literal else with_ends_found(told_apart(markers))),
        tuple(files.used),
        files.links,
        tuple(files.passed_over),
        files.mentions(),
    )


def _refusal(path: Path, faults: list[str]) -> UserError:
    return UserError("\n".join(f"{path}: {fault}." for fault in list(dict.fromkeys(faults))[:MOST_FAULTS]))
