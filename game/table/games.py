"""The games that a table can run, and the stories there are for them."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from game.bots.bot import Bot, RandomBot
from game.bots.moosejaw import CarefulDetective, Detective
from game.bots.obero import CarefulTraveller
from game.content import packs
from game.content.moosejaw import load_mystery
from game.content.obero import load_night
from game.content.packs import Pack
from game.engine.errors import UserError
from game.engine.rules import Rules
from game.rules.moosejaw import men
from game.rules.obero.state import Setup, usual_guests


@dataclass(frozen=True)
class Game:
    name: str
    players: range
    usual_players: int
    load: Callable[[Pack], Rules[Any, Any]]
    bot_setup: Callable[[int, int], Any]  # from a seed and a number of players
    bots: Mapping[str, Callable[[int], Bot[Any]]]
    counted: tuple[str, ...]  # event types for the balance table


GAMES = {
    "moosejaw": Game(
        name="Moose Jaw",
        players=range(1, 4),
        usual_players=3,
        load=load_mystery,
        bot_setup=lambda seed, players: men.Setup(men.ready_made(seed), players),
        bots={"careful": CarefulDetective, "random": Detective},
        counted=("clue", "glitch"),
    ),
    "obero": Game(
        name="Outatowners",
        players=range(1, 5),
        usual_players=3,
        load=load_night,
        bot_setup=lambda seed, players: Setup(guests=usual_guests(players), must_roll=True),
        bots={"careful": CarefulTraveller, "random": RandomBot},
        counted=("encounter", "duel"),
    ),
}


class Shelf:
    """The built-in stories and any others that the user named. Each is read once, when first wanted."""

    def __init__(self, extra: Path | None = None) -> None:
        self.extra = packs.open_pack(extra) if extra else None
        found = [*packs.built_in(), *([self.extra] if self.extra else [])]
        self._packs = {pack.header.id: pack for pack in found if pack.header.game in GAMES}
        self._loaded: dict[str, Rules[Any, Any]] = {}

    def stories(self, game: str, kiosk: bool = False, blank: bool = False) -> list[Pack]:
        """With `blank`, the games that only a person can run are listed too."""
        found = (it for it in self._packs.values() if (it.header.game, it.header.kiosk) == (game, kiosk))
        return sorted((it for it in found if blank or not it.header.blank), key=lambda pack: pack.header.order)

    def rules(self, game: str, story: str) -> Rules[Any, Any]:
        known = [pack.header.id for pack in self._packs.values() if pack.header.game == game]
        if story not in known:
            raise UserError(f"there is no {game} story '{story}'; there is {', '.join(known) or 'none'}")
        if story not in self._loaded:
            self._loaded[story] = GAMES[game].load(self._packs[story])
        return self._loaded[story]
