"""What a file that a user hands us is, and what can be done with it."""

import re
from enum import Enum
from pathlib import Path

from game.content.packs import HEADER
from game.engine.errors import UserError

_HEAD_BYTES = 65_536
_PLAY_ON = "To play on it, begin a game and drop it on the window."
_AS_PICTURE = "Save it as a PNG or JPEG, and use that."
_OPEN_MAP = "Use a map that was made with it, which ends in .tmx or .tmj."


class FileKind(Enum):
    """Each has a label for a list, a noun for a sentence, and what to do with one."""

    PACK = "Pack", "a pack", "To play it, drop it on the title screen or give it with --pack."
    PACK_FILE = "Part of a pack", "part of a pack", "To play the pack, drop its folder on the title screen."
    MAP = "Tiled map", "a Tiled map", _PLAY_ON
    PICTURE = "Picture", "a picture", "To play on it or show it, begin a game and drop it on the window."
    SAVE = "Saved game", "a saved game", "To play on, put it in saves/ in your data folder."
    SETTINGS = "Settings", "a file of settings", "It is read from your data folder at every start."
    FOLDER = "Folder", "a folder", f"It has no {HEADER}, so it is not a pack."
    TILESET = "Tileset", "a tileset", _OPEN_MAP
    TEMPLATE = "Tiled template", "a Tiled template", _OPEN_MAP
    PROJECT = "Tiled project", "a Tiled project or world", "Use one of its maps, which end in .tmx or .tmj."
    UNIVERSAL_VTT = "Universal VTT", "a Universal VTT map", "Export the map as a PNG or JPEG, and use that."
    ARCHIVE = "Archive", "a zip or another archive", "Unpack it, and use the folder or the map inside."
    HEIC = "HEIC photo", "a HEIC photo", _AS_PICTURE
    OTHER_PICTURE = "Other picture", "a picture in a format that cannot be read", _AS_PICTURE
    PDF = "PDF", "a PDF", "Save the page that you want as a PNG or JPEG, and use that."
    DOCUMENT = "Document", "a document", "Save what you want from it as a PNG or JPEG, and use that."
    SOUND = "Sound", "a sound", "Small Hours plays only its own sounds, so use another player for it."
    VIDEO = "Video", "a video", "Save one frame of it as a PNG or JPEG, and use that."
    EMPTY = "Empty", "an empty file", "Save it or fetch it again."
    UNKNOWN = "Unknown", "not a map, a picture, a pack or a save", "If it was one, it is damaged."
    MISSING = "Missing", "not there", "Check the name and the folder."
    UNREADABLE = "Unreadable", "a file that cannot be opened", "Check that you have permission to read it."

    def __init__(self, label: str, noun: str, advice: str) -> None:
        self.label, self.noun, self.advice = label, noun, advice


_SUFFIXES = {
    FileKind.PACK_FILE: "toml",
    FileKind.MAP: "tmx tmj",
    FileKind.PICTURE: "png apng jpg jpeg jpe jfif gif bmp webp tif tiff",
    FileKind.TILESET: "tsx tsj",
    FileKind.TEMPLATE: "tx tj",
    FileKind.PROJECT: "tiled-project tiled-session world",
    FileKind.UNIVERSAL_VTT: "uvtt dd2vtt df2vtt",
    FileKind.ARCHIVE: "zip 7z rar tar gz tgz xz bz2",
    FileKind.OTHER_PICTURE: "avif jxl svg eps psd xcf kra ora aseprite tga ico dng cr2 nef arw",
    FileKind.HEIC: "heic heif",
    FileKind.PDF: "pdf",
    FileKind.DOCUMENT: "doc docx odt rtf pptx xlsx epub html md",
    FileKind.SOUND: "ogg oga opus mp3 wav flac m4a aac mid",
    FileKind.VIDEO: "mp4 m4v mov webm mkv avi",
}
_BY_SUFFIX = {f".{suffix}": kind for kind, suffixes in _SUFFIXES.items() for suffix in suffixes.split()}
# Phones and browsers give these files wrong names, so their first bytes count for more than a suffix.
_SIGNATURES = {
    rb"....ftyp(avif|avis)": FileKind.OTHER_PICTURE,
    rb"....ftyp(hei.|hev.|mif1|msf1)": FileKind.HEIC,
    rb"%PDF-": FileKind.PDF,
    rb"PK\x03\x04": FileKind.ARCHIVE,
    rb"OggS|ID3|fLaC": FileKind.SOUND,
}
_XML_ROOTS = {
    b"map": FileKind.MAP,
    b"tileset": FileKind.TILESET,
    b"template": FileKind.TEMPLATE,
    b"objecttypes": FileKind.PROJECT,
}
# These keys come early in their files, so one that is cut short is still known for what it is.
_JSON_KEYS = (
    ({b"format", b"game"}, FileKind.SAVE),
    ({b"layers"}, FileKind.MAP),
    ({b"tilesets"}, FileKind.MAP),
    ({b"pixels_per_grid"}, FileKind.UNIVERSAL_VTT),
    ({b"tilecount"}, FileKind.TILESET),
    ({b"object", b"rotation"}, FileKind.TEMPLATE),
    ({b"format", b"text_size"}, FileKind.SETTINGS),
)
_SETTINGS_NAMES = ("settings.json", "kiosk.json")


def kind_of(path: Path) -> FileKind:
    """It reads only the start of the file, so a file may be of a kind and still be damaged."""
    try:
        return _kind_of(path)
    except OSError:
        return FileKind.UNREADABLE


def may_be_map(path: Path) -> bool:
    """Whether it is named like a map or a picture, which is quick enough to ask of a whole folder."""
    suffix = path.suffix.lower()
    return suffix == ".json" or _BY_SUFFIX.get(suffix) in (FileKind.MAP, FileKind.PICTURE)


def describe(path: Path) -> str:
    """Such as "rain.ogg is a sound.", and then what can be done with it."""
    kind = kind_of(path)
    return f"{path.name or path} is {kind.noun}. {kind.advice}"


def require(path: Path, *wanted: FileKind) -> FileKind:
    """The file's kind if it is one of those wanted, or else a UserError that says what it is."""
    kind = kind_of(path)
    if kind not in wanted:
        unlike = kind not in (FileKind.UNKNOWN, FileKind.MISSING, FileKind.UNREADABLE) and len(wanted) <= 2
        instead = f", not {' or '.join(it.noun for it in wanted)}" if unlike else ""
        raise UserError(f"{path}: this is {kind.noun}{instead}. {kind.advice}")
    return kind


def _kind_of(path: Path) -> FileKind:
    if path.is_dir():
        return FileKind.PACK if (path / HEADER).exists() else FileKind.FOLDER
    if not path.is_file():
        return FileKind.UNKNOWN if path.exists() else FileKind.MISSING
    named = _BY_SUFFIX.get(path.suffix.lower())
    if named not in (None, FileKind.PICTURE):
        return named
    with path.open("rb") as file:
        head = file.read(_HEAD_BYTES)
    if not head:
        return FileKind.EMPTY
    signed = (kind for signature, kind in _SIGNATURES.items() if re.match(signature, head, re.DOTALL))
    return next(signed, None) or named or _kind_of_text(path, head) or _picture_or_unknown(path)


def _kind_of_text(path: Path, head: bytes) -> FileKind | None:
    # Only ASCII is looked for, which is all that is left of UTF-16 without its zeros and its mark.
    text = head.replace(b"\0", b"").lstrip(b"\xef\xbb\xbf\xff\xfe \t\r\n")
    if text.startswith(b"<") and (root := re.search(rb"<(\w+)", text)):
        return _XML_ROOTS.get(root[1])
    if not text.startswith(b"{"):
        return None
    keys = set(re.findall(rb'"(\w+)"\s*:', text))
    by_name = FileKind.SETTINGS if path.name.lower() in _SETTINGS_NAMES else None
    return next((kind for telling, kind in _JSON_KEYS if telling <= keys), by_name)


def _picture_or_unknown(path: Path) -> FileKind:
    from game.content.pictures import is_picture  # the title screen is up sooner without Pillow

    return FileKind.PICTURE if is_picture(path) else FileKind.UNKNOWN
