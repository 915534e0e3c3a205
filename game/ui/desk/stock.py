"""The pictures, effects and sounds that a desk has to hand, and pictures of the game master's own."""

from collections.abc import Mapping
from hashlib import blake2b
from pathlib import Path

from game.content import limits
from game.content.paths import ASSETS
from game.engine.desk import Option
from game.engine.errors import UserError
from game.engine.props import Props
from game.storage.disk import cause, write_whole
from game.ui.base.audio import captions
from game.ui.effects.player import NAMES
from game.ui.play.exhibits import pictures_folder

LARGEST = (1920, 1440)
OWN_LISTED = 12


def stock(figures: Mapping[str, str]) -> Props:
    own = sorted(pictures_folder().glob("*.png"), key=lambda path: -path.stat().st_mtime_ns)
    names = [f"file:{path.stem}" for path in own if path.stem.isalnum()][:OWN_LISTED]
    for kind in ("icon", "portrait"):
        names += sorted(f"{kind}:{path.stem}" for path in (ASSETS / f"{kind}s").glob("*.png"))
    return Props(
        tuple(Option(name, "", picture=name) for name in names),
        tuple(Option(name, name.capitalize()) for name in NAMES),
        tuple(Option(*sound) for sound in captions().items()),
        tuple(_figures(figures)),
    )


def _figures(named: Mapping[str, str]) -> list[Option]:
    """Those that the games name, then everyone who has a face and is nobody's character."""
    faces = {path.stem for path in (ASSETS / "portraits").glob("*.png")}
    people = sorted(faces.intersection(path.stem for path in (ASSETS / "sprites").glob("*.toml")))
    names = {**named, **{it: it.capitalize() for it in people if it.isalpha() and it not in named}}
    return [Option(it, name, picture=f"portrait:{it}" if it in faces else "") for it, name in names.items()]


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
