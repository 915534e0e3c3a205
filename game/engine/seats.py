"""Who is at the table, and whom each thing that happens is told to."""

from typing import Annotated

from msgspec import Meta, Struct

Audience = Annotated[str, Meta(pattern=r"^(players|gm|character:.+)$")]
EVERYONE: Audience = "players"
GM_ONLY: Audience = "gm"


def only(character: str) -> Audience:
    """For whoever plays this character, and the game master."""
    return f"character:{character}"


class Seat(Struct, frozen=True):
    """The game master, the screen that all the players share, or one player: "p1", "p2" and so on."""

    id: str
    characters: tuple[str, ...] = ()  # the ids of those that this player speaks for

    def hears(self, audience: Audience) -> bool:
        return audience == EVERYONE or self == GM or audience in map(only, self.characters)


GM = Seat("gm")
PLAYERS = Seat("players")
