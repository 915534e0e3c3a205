"""One line of teaching, the first time each kind of question comes up."""

from game.content.rulebook import read_rulebook
from game.engine.offers import Prompt
from game.storage.settings import SettingsFile
from game.table.spec import GameSpec


class Hints:
    def __init__(self, settings: SettingsFile, game: GameSpec) -> None:
        self._settings, self._game = settings, game.id
        self._unsaid = read_rulebook(game.rulebook).hints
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
