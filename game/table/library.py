"""The games that a table can run, and the stories there are for them."""

from collections.abc import Callable, Mapping
from pathlib import Path
from typing import TYPE_CHECKING, Any

from game.content import packs
from game.content.packs import Pack
from game.engine.errors import UserError
from game.engine.rules import Rules
from game.storage import copies
from game.story.checks import nearest
from game.table.spec import GameSpec

if TYPE_CHECKING:
    from game.content.board import Board


class StoryLibrary:
    """The built-in stories and any others that the user named. Each is read once, when first wanted."""

    def __init__(self, games: Mapping[str, GameSpec], extra: Path | None = None) -> None:
        self.games = games
        headers = {it for game in games.values() for it in game.stories.glob(f"*/{packs.HEADER}")}
        self.built_in_packs = [self.open_pack(header) for header in sorted(headers)]
        self._loaded: dict[Path, Rules[Any, Any]] = {}
        self.extra = self.open_pack(extra) if extra else None

    def open_pack(self, folder: Path) -> Pack:
        return packs.open_pack(folder, self.games)

    @property
    def _packs(self) -> dict[tuple[str, str], Pack]:
        found = [*self.built_in_packs, *([self.extra] if self.extra else [])]
        return {(pack.header.game, pack.header.id): pack for pack in found}

    def stories(self, game: str, kiosk: bool = False, blank: bool = False) -> list[Pack]:
        """With `blank`, the games that only a person can run are listed too."""
        found = (it for it in self._packs.values() if (it.header.game, it.header.kiosk) == (game, kiosk))
        return sorted((it for it in found if blank or not it.header.blank), key=lambda it: it.header.order)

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
        found = (it for it in self.built_in_packs if (it.header.game, it.header.id) == (game, story))
        return next(map(self._load, found), None)

    def kept(self, copy: str) -> Rules[Any, Any]:
        """The story in a copy of a user's pack."""
        rules = self._load(copies.kept_pack(copy, self.games))
        rules.copy = copy
        return rules

    def copied(self, pack: Pack, prove: Callable[["Board"], object] = lambda _: None) -> Rules[Any, Any]:
        """Read a user's pack afresh and copy it. The story is read from the copy, as its saves will be."""
        game = self.games[pack.header.game]
        game.load(pack)  # so that a fault names the author's file, not the copy
        maps = game.own_maps(pack)
        for board in maps.values():
            prove(board)
        rules = self.kept(copies.keep_pack(pack, maps))
        rules.source = str(pack.folder)
        return rules

    def adopt(self, folder: Path, prove: Callable[["Board"], object] = lambda _: None) -> Rules[Any, Any]:
        """Make a user's pack the one that is listed. If it has a fault, nothing changes."""
        pack = self.open_pack(folder.absolute())
        rules = self.copied(pack, prove)
        self.extra, self._loaded[pack.folder] = pack, rules
        return rules

    def _load(self, pack: Pack) -> Rules[Any, Any]:
        if pack.folder not in self._loaded:
            self._loaded[pack.folder] = self.games[pack.header.game].load(pack)
        return self._loaded[pack.folder]
