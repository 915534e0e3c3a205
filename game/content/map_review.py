"""What `check` finds in a map that loads: pictures that do not decode, and markers that will not work."""

import math
from collections import Counter
from collections.abc import Iterator
from difflib import get_close_matches

from game.content import pictures
from game.content.battle_maps import outline_faults
from game.content.board import Board, Marker
from game.content.pack_review import Findings
from game.content.tiled.properties import SWITCHES, WORDS, parse_colour
from game.content.tiled.records import Properties
from game.story.checks import nearest

# Every class that play reads, with its properties.
CLASSES = {
    "room": ("title", "lit", "outdoor", "bed"),
    "door": ("title", "a", "b", "leaf"),
    "container": ("title", "holds"),
    "monster": ("title", "kind"),
    "light": ("colour", "color", "radius", "strength", "flicker", "direction", "spread"),
    "wall": (),
    "spot": ("facing",),
    "smoke": ("colour", "color", "size"),
    "weather": (),
    "frame": (),
    "path": (),
    "place": (),
}
_OF_A_MAP, _OF_A_LAYER = ("ambient", "weather", "overview", "bed"), ("standing", "when")
_COLOURS = ("ambient", "colour", "color")
_RANGES = {
    "radius": (1, 600),
    "strength": (0, 8),
    "flicker": (0, 1),
    "direction": (-720, 720),
    "spread": (0, 360),
    "size": (0.1, 4),
}


def review_map(board: Board, found: Findings) -> None:
    found.faults += (f"{board.path}: {it}." for it in (*_picture_faults(board), *board.passed_over))
    found.faults += outline_faults(board)
    _review_properties(str(board.path), board.properties, _OF_A_MAP, found)
    for layer in board.layers:
        _review_properties(f"{board.path}, layer “{layer.name}”", layer.properties, _OF_A_LAYER, found)
    rooms = [room.name for room in board.all("room")]
    for marker in board.markers:
        name = marker.shared_name or marker.name
        where = f"{board.path}, object {marker.id}" + (f" ({name})" if name else "")
        if marker.kind in CLASSES:
            _review_properties(where, marker.properties, CLASSES[marker.kind], found)
        found.faults += (f"{where}: {it}" for it in _marker_faults(marker))
        found.notes += (f"{where}: note: {it}" for it in _marker_notes(board, marker, rooms))
    named = (it for it in board.markers if it.kind in ("spot", "frame") and it.name)
    for (kind, name, _), count in Counter((it.kind, it.name, it.when) for it in named).items():
        if count > 1:
            found.note(board.path, f"{count} {kind}s are named '{name}', and only one is used")


def _picture_faults(board: Board) -> Iterator[str]:
    frames = (frame for layer in board.layers for sprite in layer.sprites for frame in sprite.frames)
    for picture in dict.fromkeys(it for frame in frames for it in (frame.picture, frame.glow) if it):
        what = f"the picture {picture.path.name}"
        try:
            pictures.decode(picture.inline or picture.path.read_bytes(), what, picture.standalone)
        except ValueError as error:
            yield str(error)


def _review_properties(where: str, properties: Properties, known: tuple[str, ...], found: Findings) -> None:
    for name, value in properties.items():
        if name not in known:
            # Maps are shared with other programs, whose properties are no concern of ours.
            if close := get_close_matches(name, known, 1, 0.65):
                found.note(where, f"'{name}' means nothing in play; did you mean '{close[0]}'?")
        elif value != "" and (wanted := _wanted_instead(name, value)):
            found.faults.append(f"{where}: '{name}' is '{value}', and must be {wanted}")
        elif value != "" and name in _RANGES and not _RANGES[name][0] <= float(value) <= _RANGES[name][1]:
            found.note(where, "'{}' is held between {} and {}".format(name, *_RANGES[name]))


def _wanted_instead(name: str, value: object) -> str:
    """What the value should be, if it is not that."""
    if name in SWITCHES and not isinstance(value, bool):
        return "true or false"
    if name in WORDS and value not in WORDS[name]:
        return f"one of {', '.join(WORDS[name])}"
    if name in _COLOURS and not parse_colour(value):
        return "a colour such as #ffc882"
    if name in _RANGES and not _is_number(value):
        return "a number such as 80 or 0.5"
    return "text" if isinstance(value, dict | tuple) else ""


def _is_number(value: object) -> bool:
    try:
        return math.isfinite(float(str(value)))
    except ValueError:
        return False


def _marker_faults(marker: Marker) -> Iterator[str]:
    if marker.kind == "room" and not (marker.width and marker.height):
        yield "a room must be a rectangle, an ellipse or a polygon, and this has no area"
    if marker.kind in CLASSES and marker.properties.get("when"):
        yield "'when' works only on a layer or a group, so put this on a layer of its own"


def _marker_notes(board: Board, marker: Marker, rooms: list[str]) -> Iterator[str]:
    if not marker.kind:
        said = (marker.name, marker.properties.get("class"), marker.properties.get("type"))
        meant = (word for it in said if (word := str(it).strip().lower()) in CLASSES)
        if kind := next(meant, "spot" if marker.name.strip().lower() == "start" else ""):
            yield f"this has no class, so it means nothing in play; set its Class to '{kind}'"
    elif marker.kind not in CLASSES:
        if hint := nearest(marker.kind, CLASSES):
            yield f"the class '{marker.kind}' means nothing in play{hint}"
    elif marker.shared_name:
        yield f"another {marker.kind} has this name, so this one is taken as '{marker.name}'"
    if marker.kind in ("wall", "weather", "frame") and marker.outline:
        yield f"a {marker.kind} is an upright rectangle, so this is taken as the box round it"
    if marker.kind == "path" and not marker.points:
        yield "a path must be a polyline, so this is no road"
    if marker.kind == "door":
        strange = [end for end in board.ends(marker) if end not in rooms]
        if len(strange) == 2 or "" in strange:
            yield f"this door does not join two rooms{nearest(strange[0], rooms)}"
        elif strange and (close := get_close_matches(strange[0], rooms, 1, 0.85)):
            yield f"there is no room '{strange[0]}' here; did you mean '{close[0]}'?"
