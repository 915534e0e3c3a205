"""The games that a table can run, and the stories there are for them."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass
from pathlib import Path
from typing import TYPE_CHECKING, Any

from game.content import packs
from game.content.packs import Pack
from game.engine.bots import Bot, RandomBot
from game.engine.errors import UserError
from game.engine.rules import Rules
from game.games.moosejaw.bots import CarefulDetective, Detective
from game.games.moosejaw.content import load_mystery
from game.games.moosejaw.rules import men
from game.games.obero.bots import CarefulTraveller
from game.games.obero.rules.state import NightSetup, usual_guests
from game.games.obero.rules.winnability import why_unwinnable
from game.storage import copies
from game.story.checks import nearest

if TYPE_CHECKING:
    from game.content.board import Board


@dataclass(frozen=True)
class Game:
    name: str
    players: range
    usual_players: int
    load: Callable[[Pack], Rules[Any, Any]]
    bot_setup: Callable[[int, int], Any]  # from a seed and a number of players
    bots: Mapping[str, Callable[[int], Bot[Any]]]
    counted: tuple[str, ...]  # event types for the balance table
    party: Callable[[Any], list[tuple[str, str]]]  # from a view, each character's name and sprite
    why_unwinnable: Callable[[Any, Any], str]  # from the rules and a state; nothing if it can be won


# Maps bring in pytmx and pygame, which Moose Jaw's commands start sooner without.
def _load_night(pack: Pack) -> Rules[Any, Any]:
    from game.games.obero.content import load_night

    return load_night(pack)


def own_maps(pack: Pack) -> dict[str, "Board"]:
    if pack.header.game != "obero":
        return {}
    from game.games.obero import content as obero

    return obero.own_maps(pack)


GAMES = {
    "moosejaw": Game(
        name="Moose Jaw",
        players=range(1, 4),
        usual_players=3,
        load=load_mystery,
        bot_setup=lambda seed, players: men.MysterySetup(men.ready_made(seed), players),
        bots={"careful": CarefulDetective, "random": Detective},
        counted=("clue", "glitch"),
        party=lambda view: [(it.man.name, it.look) for it in view.men],
        why_unwinnable=lambda rules, state: "",  # the true answers are always among those offered
    ),
    "obero": Game(
        name="Outatowners",
        players=range(1, 5),
        usual_players=3,
        load=_load_night,
        bot_setup=lambda seed, players: NightSetup(guests=usual_guests(players), must_roll=True),
        bots={"careful": CarefulTraveller, "random": RandomBot},
        counted=("encounter", "duel"),
        party=lambda view: [(it.name, it.look) for it in view.travellers if "gone" not in it.conditions],
        why_unwinnable=lambda rules, state: why_unwinnable(rules.book, state),
    ),
}


class StoryLibrary:
    """The built-in stories and any others that the user named. Each is read once, when first wanted."""

    def __init__(self, extra: Path | None = None) -> None:
        self._built_in = {pack.header.id: pack for pack in packs.built_in()}
        self._loaded: dict[Path, Rules[Any, Any]] = {}
        self.extra = packs.open_pack(extra) if extra else None

    @property
    def _packs(self) -> dict[tuple[str, str], Pack]:
        found = [*self._built_in.values(), *([self.extra] if self.extra else [])]
        return {(pack.header.game, pack.header.id): pack for pack in found}

    def stories(self, game: str, kiosk: bool = False, blank: bool = False) -> list[Pack]:
        """With `blank`, the games that only a person can run are listed too."""
        found = (it for it in self._packs.values() if (it.header.game, it.header.kiosk) == (game, kiosk))
        return sorted(
            (it for it in found if blank or not it.header.blank), key=lambda pack: pack.header.order
        )

    def rules(self, game: str, story: str) -> Rules[Any, Any]:
        return self._load(self.pack(game, story))

    def pack(self, game: str, story: str) -> Pack:
        """For a new game. The user's pack stands in for a built-in one with its id."""
        if (game, story) not in self._packs:
            known = [name for its_game, name in self._packs if its_game == game]
            hint = nearest(story, known) or f"; there is {', '.join(known) or 'none'}"
            raise UserError(f"there is no {game} story '{story}'{hint}")
        return self._packs[game, story]

    def built_in(self, game: str, story: str) -> Rules[Any, Any] | None:
        pack = self._built_in.get(story)
        return self._load(pack) if pack and pack.header.game == game else None

    def kept(self, copy: str) -> Rules[Any, Any]:
        """The story in a copy of a user's pack."""
        rules = self._load(copies.kept_pack(copy))
        rules.copy = copy
        return rules

    def copied(self, pack: Pack, prove: Callable[["Board"], object] = lambda _: None) -> Rules[Any, Any]:
        """Read a user's pack afresh and copy it. The story is read from the copy, as its saves will be."""
        GAMES[pack.header.game].load(pack)  # so that a fault names the author's file, not the copy
        maps = own_maps(pack)
        for board in maps.values():
            prove(board)
        rules = self.kept(copies.keep_pack(pack, maps))
        rules.source = str(pack.folder)
        return rules

    def adopt(self, folder: Path, prove: Callable[["Board"], object] = lambda _: None) -> Rules[Any, Any]:
        """Make a user's pack the one that is listed. If it has a fault, nothing changes."""
        pack = packs.open_pack(folder.absolute())
        rules = self.copied(pack, prove)
        self.extra, self._loaded[pack.folder] = pack, rules
        return rules

    def _load(self, pack: Pack) -> Rules[Any, Any]:
        if pack.folder not in self._loaded:
            self._loaded[pack.folder] = GAMES[pack.header.game].load(pack)
        return self._loaded[pack.folder]
