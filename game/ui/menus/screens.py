"""What a game brings to the window, and the one place where it is loaded."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass
from importlib import import_module
from typing import Any

from game.table.library import StoryLibrary
from game.table.spec import GameSpec
from game.ui.menus.ending import Ending
from game.ui.menus.setup import SetupScene
from game.ui.play.presenter import GamePresenter
from game.ui.recap.parts import Parts, Recap


@dataclass(frozen=True, kw_only=True)
class Screens:
    """With every default, a game is played in the side panel alone."""

    setup: type[SetupScene] = SetupScene
    presenter: type[GamePresenter[Any]] = GamePresenter
    ending: type[Ending[Any]] = Ending
    recap: Recap = lambda table, sprites: Parts()
    figures: Callable[[], Mapping[str, str]] = dict  # names by sprite, for a game master's own maps


def screens_of(game: GameSpec) -> Screens:
    screens: Screens = import_module(game.screens).SCREENS
    return screens


def stock_figures(library: StoryLibrary) -> dict[str, str]:
    """A game master may use any game's figures."""
    listings = (screens_of(game).figures() for game in library.games.values())
    return {sprite: name for figures in listings for sprite, name in figures.items()}
