"""`smallhours new-pack`: a small pack to start from."""

import json
import re
import shutil
import unicodedata
from pathlib import Path

from game.content.packs import HEADER
from game.content.paths import MAPS, TEMPLATES
from game.engine.errors import UserError

TILED_FILES = ("smallhours.tiled-project", "objecttypes.xml")


def write_pack(game: str, folder: Path) -> None:
    if folder.exists() and (not folder.is_dir() or any(folder.iterdir())):
        raise UserError(f"{folder}: this is there already, and nothing was written; give a new folder's name")
    sources = {path: path.relative_to(TEMPLATES / game) for path in (TEMPLATES / game).rglob("*.*")}
    sources |= {MAPS / name: Path(name) for name in TILED_FILES if game == "obero"}
    for source, name in sources.items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        shutil.copyfile(source, folder / name)  # without its permissions, which may be read-only
    plain = unicodedata.normalize("NFKD", folder.resolve().name).encode("ascii", "ignore").decode()
    story = "_".join(re.findall(r"[a-z0-9]+", plain.lower()))[:60] or "my_story"
    header = (folder / HEADER).read_text("utf-8").replace('"my_story"', json.dumps(story))
    (folder / HEADER).write_text(header, "utf-8")
