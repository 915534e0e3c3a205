"""The answer that Enter takes, in the window and in the terminal."""

from collections import Counter
from collections.abc import Sequence

from game.engine.offers import ROLL, Command, Offer, Prompt

IDLE_LAPS = 3


class Focus:
    """It is the suggested answer, or else the first that is open.

    Suggestions can lead round in a circle that costs no time. Once Enter alone has come back to the very
    same question a few times, with no die thrown, each open answer has its turn.
    """

    def __init__(self) -> None:
        self._laps: Counter[object] = Counter()
        self._question: object = None
        self._answered: object = None  # the last question that Enter answered
        self._offer: Offer | None = None

    def among(self, prompt: Prompt, answers: Sequence[Offer]) -> Offer | None:
        self._question = prompt, tuple(answers)
        ranked = sorted((it for it in answers if not it.closed), key=lambda it: not it.suggested) or answers
        turn = max(0, self._laps[self._question] - IDLE_LAPS)
        self._offer = ranked[turn % len(ranked)] if ranked else None
        return self._offer

    def answered(self, command: Command) -> None:
        if command.verb == ROLL:
            # A fight asks the same thing round after round, and is getting somewhere.
            if self._laps[self._answered] <= IDLE_LAPS:
                self._laps[self._answered] = 0
        elif self._offer and command == self._offer.command():
            self._answered = self._question
            self._laps[self._question] += 1
        else:
            self.forget()

    def forget(self) -> None:
        self._laps.clear()
