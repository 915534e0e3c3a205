"""Nameless people for the background, modelled like the cast."""

from dataclasses import replace

from msgspec.structs import replace as altered

from tools.art.kit import Sprite
from tools.art.people.figure import FULL, SMALL, figure
from tools.art.people.looks import Hair, Look
from tools.art.people.stances import FACINGS, Stance
from tools.art.scenes.sketch import piece

_PLAIN = (
    Look(coat="overcoat", coat_colour="#5d5148", hat="fedora", hat_colour="#4a4440"),
    Look(build="stout", cloth="plaid", coat_colour="#7a4a3a", hat="flat_cap", whiskers="moustache"),
    Look(build="slight", coat="suit", coat_colour="#4a5468", neck="tie", hair="slick", hair_colour="#2c2428"),
    Look(build="broad", cloth="plaid", coat_colour="#4a6450", hat="earflaps", hat_colour="#6a4a30"),
    Look(coat="vest", coat_colour="#54483e", sleeve_colour="#c9c2ae", hair="bald", hair_colour="#9a948c"),
)
_WOMAN = Look(woman=True, build="slight", coat="dress", skirt=True, hair="curls", marks=("lipstick",))
_ROUSED: tuple[tuple[bool, str, str, Hair], ...] = (
    (False, "#5a6444", "#9ab0c8", "tousled"),
    (True, "#7a3a44", "#e0b8c0", "curls"),
    (False, "#3c4a68", "#c8c0a8", "bald"),
    (True, "#4a6a68", "#e4dcc8", "bun"),
    (False, "#7a5a38", "#a8c0b0", "parted"),
)
_WARDROBE = {
    "town": _PLAIN,
    "curler": tuple(
        Look(
            build=look.build,
            coat="cardigan",
            cloth="banded",
            coat_colour=wool,
            hat="flat_cap",
            hat_colour=tam,
        )
        for look, wool, tam in zip(
            _PLAIN, ("#b9ae94", "#9a4a3c", "#5a7490"), ("#8a3030", "#30503c", "#444450"), strict=False
        )
    ),
    "lady": tuple(
        altered(_WOMAN, coat_colour=silk, legs_colour=silk, hair_colour=hair, neck="pearls")
        for silk, hair in (("#a83a52", "#3a2620"), ("#3c7a86", "#c9a050"), ("#c99a3c", "#7a3a20"))
    ),
    "dinner": (altered(_PLAIN[2], coat_colour="#2c2a36", legs_colour="#2c2a36", neck="bow"),),
    "cadet": tuple(
        Look(
            coat="suit",
            coat_colour="#566c94",
            legs_colour="#4c5e84",
            hair="crew",
            hair_colour=hair,
            neck="tie",
        )
        for hair in ("#b08a48", "#3a2a22", "#7a4426")
    ),
    "tough": tuple(
        Look(
            build="broad",
            cloth="leather",
            coat_colour="#35303a",
            hair="quiff",
            hair_colour=hair,
            mood="stern",
        )
        for hair in ("#241e24", "#8a6030")
    ),
    "nurse": (
        altered(
            _WOMAN,
            coat_colour="#e8ecea",
            legs_colour="#e8ecea",
            hair="bun",
            hat="veil",
            hat_colour="#eef0ea",
            marks=(),
        ),
    ),
    "orderly": (Look(coat_colour="#d4e0da", legs_colour="#c4d0cc", hair="crew"),),
    "parka": tuple(
        Look(woman=woman, coat="parka", coat_colour=cloth, legs_colour=pyjamas, hair=hair)
        for woman, cloth, pyjamas, hair in _ROUSED
    ),
}
_EAST, _NORTH = FACINGS["e"], FACINGS["n"]
_SIT = replace(_EAST, legs=((84, 84), (78, 74)), arms=((24, 62), (20, 66)), sink=0.42)
_SWEEP = replace(_EAST, legs=((-16, 10), (26, 30)), lean=28)
_POSES: dict[str, tuple[list[Stance], int]] = {
    "stand": ([_EAST], 0),
    "back": ([_NORTH], 0),
    "sit": ([_SIT], 0),
    "perch": ([replace(_NORTH, legs=((70, 90), (70, 90)), arms=((40, 50), (40, 50)), lean=8, bob=2)], 0),
    "wait": ([replace(_SIT, yaw=0, glance=0, lean=14, arms=((10, 50), (10, 50)))], 0),
    "slump": ([replace(_SIT, lean=22, arms=((84, 40), (76, 50)), blink=True)], 0),
    "drink": ([_SIT, _SIT, replace(_SIT, arms=((56, 104), (20, 66)), lean=-5)], 900),
    "toast": ([replace(_EAST, arms=(arm, (0, 20))) for arm in ((20, 80), (20, 80), (110, 40))], 700),
    "play": ([replace(_SIT, arms=((50 + n, 40), (56 - n, 40)), lean=n) for n in (0, 8)], 380),
    "sweep": ([replace(_SWEEP, arms=((n, 20), (n + 10, 10))) for n in (20, 64)], 240),
    "slide": ([replace(_EAST, legs=((-60, 30), (84, 110)), arms=((84, 0), (-50, 0)), lean=30, sink=0.5)], 0),
    "rush": (
        [
            replace(_EAST, legs=((-30, 30), (32, 20)), arms=((60 + n, 20), (70, 20)), lean=14 + n / 3)
            for n in (0, 14)
        ],
        340,
    ),
    "fists": (
        [
            replace(_EAST, legs=((-18, 8), (22, 20)), arms=((30, 110), (n, 150 - n)), lean=n / 8)
            for n in (50, 50, 84)
        ],
        420,
    ),
}


@piece
def extra(outfit: str, pose: str, number: int = 0, far: bool = False) -> tuple[list[Sprite], int]:
    """Someone who faces east, unless the pose turns them. `number` picks among the outfit's looks."""
    look, size = _WARDROBE[outfit][number % len(_WARDROBE[outfit])], SMALL if far else FULL
    stances, milliseconds = _POSES[pose]
    pictures = (figure(look, stance, size)[0].transpose(1, 0, 2) for stance in stances)
    frames = [Sprite(picture, None, size.foot).trimmed() for picture in pictures]
    # Each keeps a different time, or a crowd would move as one.
    return frames, milliseconds * (10 + number) // 10
