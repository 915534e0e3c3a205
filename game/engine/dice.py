"""Dice that can be saved: every number comes from a seed, a stream's name and a counter."""

from collections.abc import Sequence
from hashlib import blake2b
from typing import Annotated, Literal, TypeVar

from msgspec import Meta, Struct

T = TypeVar("T")

FACES = (1, 2, 3, 4, 5, 6)
Face = Annotated[int, Meta(ge=1, le=6)]
Shade = Literal["light", "dark", "glitch"]


class Streams(Struct):
    """Streams are independent, so a line of prose or a detour never changes a die to come."""

    seed: int
    drawn: dict[str, int] = {}

    def below(self, stream: str, limit: int) -> int:
        count = self.drawn.get(stream, 0)
        self.drawn[stream] = count + 1
        if limit == 1:
            return 0
        digest = blake2b(f"{self.seed}/{stream}/{count}".encode(), digest_size=8).digest()
        return int.from_bytes(digest) % limit

    def d6(self, stream: str) -> int:
        return self.below(stream, 6) + 1

    def pick(self, stream: str, options: Sequence[T]) -> T:
        return options[self.below(stream, len(options))]

    def shuffled(self, stream: str, options: Sequence[T]) -> list[T]:
        left = list(options)
        return [left.pop(self.below(stream, len(left))) for _ in options]


class Die(Struct, frozen=True):
    name: str
    shade: Shade = "light"


class Roll(Struct, frozen=True, kw_only=True):
    """Dice that the rules are waiting for."""

    kind: str  # tells the game's rules what to do with the faces
    stream: str
    dice: tuple[Die, ...]
    who: str
    why: str
    need: str
    secret: bool = False  # the game master rolls it, and the table sees nothing
    follows: bool = False  # on screen it is thrown without a click of its own
    correctable: bool = False  # `resolve` adds `correction` to the sum, so the desk may offer one
    correction: int = 0
