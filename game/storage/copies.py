"""A user's maps and packs, copied into the data folder so that a game outlasts the originals.

A copy is named by a hash of its contents, so it never changes, and the same thing is kept once.
None is ever cleared away, since a save that needs it may have been moved anywhere.
"""

from collections.abc import Collection, Mapping
from contextlib import suppress
from glob import escape
from hashlib import blake2b
from pathlib import Path
from typing import TYPE_CHECKING

import msgspec

from game.content import packs
from game.content.packs import Pack
from game.content.paths import KEPT_MAP
from game.engine.battle_maps import CopyName
from game.engine.errors import UserError
from game.storage.disk import cause, contents, write_whole
from game.storage.home import home

if TYPE_CHECKING:
    from game.content.board import Board

MAX_BYTES = 256_000_000
SHARED_BYTES = 100_000
MAPS_INDEX = "maps.json"


def copies_folder() -> Path:
    return home() / "copies"


def kept_map(name: str) -> Path:
    return copies_folder() / name / KEPT_MAP


def keep_map(board: "Board") -> str:
    names = {path: f"{number}/{path.name}" for number, path in enumerate(board.files)}
    links = [(names[file], said, names[to]) for (file, said), to in board.links.items() if to in names]
    index = msgspec.json.encode((names[board.files[0]], links))
    return _keep(board.path, {name: path for path, name in names.items()}, KEPT_MAP, index)


def keep_pack(pack: Pack, maps: Mapping[str, "Board"]) -> str:
    files = {path.name: path for path in (pack.folder / packs.HEADER, *packs.story_files(pack))}
    index = msgspec.json.encode({name: keep_map(board) for name, board in maps.items()})
    return _keep(pack.folder, files, MAPS_INDEX, index)


def kept_pack(name: str, games: Collection[str]) -> Pack:
    folder = copies_folder() / name
    try:
        maps = msgspec.json.decode((folder / MAPS_INDEX).read_bytes(), type=dict[str, CopyName])
    except (OSError, UnicodeDecodeError, msgspec.DecodeError) as error:
        raise UserError(f"the copy of this game’s pack is missing from {folder}") from error
    header = packs.open_pack(folder, games).header
    return Pack(folder, header, {it: kept_map(copy) for it, copy in maps.items()})


def _keep(original: Path, files: Mapping[str, Path], index_name: str, index: bytes) -> str:
    try:
        if sum(path.stat().st_size for path in files.values()) > MAX_BYTES:
            raise UserError(f"{original}: its files come to more than {MAX_BYTES // 1_000_000} MB")
        whole = {name: path.read_bytes() for name, path in files.items()} | {index_name: index}
        digest = blake2b(digest_size=10)
        for name, data in whole.items():
            digest.update(f"{name!a} {len(data)}".encode())
            digest.update(data)
        folder = copies_folder() / digest.hexdigest()
        for name, data in whole.items():
            if contents(folder / name) != data and not _link_to_twin(folder, name, data):
                write_whole(folder / name, data)
    except OSError as error:
        raise UserError(f"{original} cannot be copied into {copies_folder()}: {cause(error)}") from error
    return digest.hexdigest()


def _link_to_twin(folder: Path, name: str, data: bytes) -> bool:
    """Each edit of a map makes a new copy, so a large picture that has not changed is shared between them."""
    if len(data) < SHARED_BYTES:
        return False
    for twin in copies_folder().glob(f"*/*/{escape(Path(name).name)}"):
        with suppress(OSError):  # not every disk has links
            if twin.stat().st_size == len(data) and twin.read_bytes() == data:
                (folder / name).parent.mkdir(parents=True, exist_ok=True)
                (folder / name).hardlink_to(twin)
                return True
    return False
