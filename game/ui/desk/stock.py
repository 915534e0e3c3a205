"""The pictures, effects and sounds that a desk has to hand, and pictures of the game master's own."""

from functools import cache
from hashlib import blake2b
from pathlib import Path

from game.content.packs import read_source, record_of
from game.content.paths import ASSETS
from game.content.tiled import limits
from game.engine.desk import Option
from game.engine.errors import UserError
from game.engine.props import Props
from game.games.obero.content import STANDARD
from game.games.obero.rules.night import Night
from game.storage.disk import cause, write_whole
from game.ui.base.audio import captions
from game.ui.effects.player import NAMES
from game.ui.play.exhibits import pictures_folder

LARGEST = (1920, 1440)
OWN_LISTED = 12


def stock() -> Props:
    own = sorted(pictures_folder().glob("*.png"), key=lambda path: -path.stat().st_mtime_ns)
    names = [f"file:{path.stem}" for path in own if path.stem.isalnum()][:OWN_LISTED]
    for kind in ("icon", "portrait"):
        names += sorted(f"{kind}:{path.stem}" for path in (ASSETS / f"{kind}s").glob("*.png"))
    return Props(
        tuple(Option(name, "", picture=name) for name in names),
        tuple(Option(name, name.capitalize()) for name in NAMES),
        tuple(Option(*sound) for sound in captions().items()),
        stock_figures(),
    )


@cache
def stock_figures() -> tuple[Option, ...]:
    """The standard monsters, then everyone who has a face and is nobody's character."""
    night = record_of(read_source(STANDARD / "monsters.toml"), Night)
    monsters = {kind.sprite or kind.id: kind.name for kind in night.kinds}
    faces = {path.stem for path in (ASSETS / "portraits").glob("*.png")}
    people = sorted(faces.intersection(path.stem for path in (ASSETS / "sprites").glob("*.toml")))
    plain = (it for it in people if it.isalpha() and it not in monsters)
    names = monsters | {it: it.capitalize() for it in plain}
    return tuple(Option(it, name, picture=f"portrait:{it}" * (it in faces)) for it, name in names.items())


def keep_picture(path: Path, largest: tuple[int, int] = LARGEST) -> str:
    """Copy a picture into the data folder, so that a save outlasts the original. Gives its name."""
    from game.content import pictures  # the title screen is up sooner without Pillow

    try:
        limits.at_most(path.stat().st_size, limits.FILE_BYTES, "bytes in the file")
        image = pictures.decode(path.read_bytes(), "the picture", standalone=True)
        data = pictures.as_png(pictures.on_paper(image), largest)
        name = blake2b(data, digest_size=10).hexdigest()
        write_whole(pictures_folder() / f"{name}.png", data)
    except (ValueError, OSError) as error:
        raise UserError(f"{path.name} cannot be shown: {cause(error)}.") from error
    return f"file:{name}"
