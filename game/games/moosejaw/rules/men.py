"""Making the three men."""

from collections import Counter
from typing import Annotated

from msgspec import Meta, Struct

from game.engine.dice import Streams
from game.engine.seats import Seat
from game.games.moosejaw.rules import sheet
from game.games.moosejaw.rules.sheet import Bond, Nickname, Saint

MAX_NAME = 20
Name = Annotated[str, Meta(min_length=1, max_length=MAX_NAME)]


class Man(Struct, frozen=True):
    name: Name
    her: Name
    bond: Bond
    saint: Saint
    nickname: Nickname


class MysterySetup(Struct, frozen=True):
    men: tuple[Man, Man, Man]
    players: int = 3
    skip_costs_scene: bool = False
    veiled: frozenset[str] = frozenset()
    omitted: frozenset[str] = frozenset()


def ready_made(seed: int) -> tuple[Man, Man, Man]:
    """Three men with nothing in common but the night."""
    deal = Streams(seed).shuffled
    names = deal("his name", sheet.HIS_NAMES), deal("her name", sheet.HER_NAMES)
    bonds, saints = deal("bond", list(sheet.BONDS)), deal("saint", list(sheet.SAINTS))
    first, second, third = map(Man, *names, bonds, saints, deal("nickname", list(sheet.NICKNAMES)))
    return first, second, third


def player_of(number: int, players: int) -> int:
    """Who speaks for a man. With two players, 0 is the man they share."""
    return 1 if players == 1 else number if number <= players else 0


def seats_for(players: int) -> list[Seat]:
    return [
        Seat(f"p{player}", tuple(str(man) for man in (1, 2, 3) if player_of(man, players) in (player, 0)))
        for player in range(1, players + 1)
    ]


def setup_fault(setup: MysterySetup) -> str:
    names = [name.strip() for man in setup.men for name in (man.name, man.her)]
    if not 1 <= setup.players <= 3:
        return "Moose Jaw is for one to three players."
    if not all(0 < len(name) <= MAX_NAME for name in names):
        return f"Everyone needs a name of 1 to {MAX_NAME} letters."
    counts = Counter(name.casefold() for name in names)
    twice = next((name for name in names if counts[name.casefold()] > 1), "")
    return f"Two people are called {twice}. Change one." if twice else ""


def setup_warning(setup: MysterySetup) -> str:
    if len({man.nickname for man in setup.men}) < 3:
        return "Two men share a nickname. That is allowed, but one kind of action will have nobody’s +1."
    if len({man.saint for man in setup.men}) < 3:
        return "Two men share a saint. That is allowed, and changes no roll."
    return ""
