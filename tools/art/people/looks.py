"""What a person looks like, as written in the TOML files of the looks folder."""

import tomllib
from pathlib import Path
from typing import Literal

import msgspec
import numpy as np

from tools.art.people.clay import Stuff
from tools.art.people.forms import Field, lumps

Hair = Literal[
    "bald",
    "crew",
    "parted",
    "slick",
    "quiff",
    "tousled",
    "curls",
    "bob",
    "long",
    "ponytail",
    "bun",
    "afro",
    "braids",
]
Hat = Literal[
    "",
    "fedora",
    "flat_cap",
    "toque",
    "earflaps",
    "peaked",
    "fur",
    "ball_cap",
    "veil",
    "wedge",
    "curlers",
]
Mark = Literal[
    "stubble",
    "freckles",
    "ruddy",
    "scar",
    "plaster",
    "lipstick",
    "earrings",
    "tear",
    "cigarette",
    "pipe",
    "badge",
    "armband",
    "pins",
    "pencil",
    "jug_ears",
    "braces",
    "overalls",
    "towel",
    "toothpick",
    "grin",
    "gap_tooth",
    "crows_feet",
    "embers",
]


class Look(msgspec.Struct, forbid_unknown_fields=True, frozen=True):
    build: Literal["slight", "average", "broad", "stout"] = "average"
    height: int = 0
    age: int = 30
    stoop: int = 0
    woman: bool = False
    skin: str = "#e6ae88"
    face: Literal["oval", "round", "square", "long", "heart", "gaunt", "jowly"] = "oval"
    nose: Literal["straight", "broad", "hook", "snub", "long", "small"] = "straight"
    eyes: Literal["open", "heavy", "narrow", "wide", "dead"] = "open"
    eye_colour: str = "#6a4a30"
    mood: Literal["grieving", "stern", "wry", "level", "kind", "afraid"] = "level"
    hair: Hair = "parted"
    hair_colour: str = "#5a3c28"
    whiskers: Literal["", "pencil", "moustache", "walrus", "beard"] = ""
    glasses: Literal["", "horn", "wire", "cat"] = ""
    hat: Hat = ""
    hat_colour: str = "#5c5650"
    coat: Literal[
        "overcoat", "jacket", "suit", "parka", "cardigan", "sweater", "dress", "vest", "hoodie", "shirt"
    ] = "jacket"
    cloth: Literal["plain", "plaid", "tweed", "leather", "knit", "banded", "quilted", "fur"] = "plain"
    coat_colour: str = "#6a6258"
    sleeve_colour: str = ""
    fur_collar: str = ""
    shirt_colour: str = "#e2dccb"
    neck: Literal["", "scarf", "tie", "bow", "pearls", "clerical", "roll"] = ""
    neck_colour: str = "#7a2c2c"
    legs_colour: str = "#45444f"
    skirt: bool = False
    prop: Literal["", "broom", "cane", "bag", "book", "bottle", "backpack", "camera"] = ""
    marks: tuple[Mark, ...] = ()
    faceless: bool = False
    small_as: str = ""
    """If set, a town-map figure is also baked under this id."""


def load_looks() -> dict[str, Look]:
    """Every look by id. One with `variants` becomes id_1, id_2 and so on, each with its own changes."""
    tables = {}
    for path in sorted((Path(__file__).parent / "looks").glob("*.toml")):
        for name, table in tomllib.loads(path.read_text(encoding="utf-8")).items():
            variants = table.pop("variants", [])
            numbered = {f"{name}_{n}": table | changes for n, changes in enumerate(variants, 1)}
            tables.update(numbered or {name: table})
    return msgspec.convert(tables, dict[str, Look])


def fabric(look: Look, colour: str, pitch: float) -> Stuff:
    """The coat's cloth in a colour, its pattern repeating every `pitch` units."""
    grains: dict[str, Field] = {
        "plaid": lambda x, y, z: (
            0.6 - 0.95 * ((x + 0.4 * z) / pitch % 1 < 0.5) - 0.95 * (y / pitch % 1 < 0.5)
        ),
        "tweed": lambda x, y, z: 0.3 * np.sin((y + np.abs(x % 6 - 3)) * 2.1),
        "knit": lambda x, y, z: 0.2 - 0.7 * (x % 3 < 1),
        "banded": lambda x, y, z: 2.2 * ((y + np.abs(x % (pitch / 1.5) - pitch / 3)) / pitch % 1.5 < 0.3),
        "quilted": lambda x, y, z: 0.7 - 1.5 * (1 - y / pitch * 1.3 % 1) ** 2,
        "fur": lumps(pitch / 2.5),
    }
    return Stuff(colour, grains.get(look.cloth), gloss=2.2 if look.cloth == "leather" else 0)


def fur(colour: str) -> Stuff:
    return Stuff(colour, lambda x, y, z: 0.7 * lumps(3.4)(x, y * 0.6, z))
