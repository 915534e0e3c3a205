"""One line of teaching, the first time each kind of question comes up."""

import tomllib

from game.content.paths import ASSETS
from game.engine.offers import Prompt
from game.storage.settings import SettingsFile


class Hints:
    def __init__(self, settings: SettingsFile, game: str) -> None:
        self._settings, self._game = settings, game
        self._unsaid: dict[str, str] = tomllib.loads((ASSETS / "rulebook" / "hints.toml").read_text("utf-8"))[
            game
        ]
        self._showing = ""

    def for_prompt(self, prompt: Prompt) -> str:
        values = self._settings.values
        self._showing = prompt.kind
        return self._unsaid.get(prompt.kind, "") if values.hints and self._game not in values.taught else ""

    def answered(self) -> None:
        self._unsaid.pop(self._showing, None)

    def turn_off(self) -> None:
        self._settings.values.hints = False
        self._settings.keep()

    def game_finished(self) -> None:
        self._settings.values.taught |= {self._game}
        self._settings.keep()
