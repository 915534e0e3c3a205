"""What the table has been shown so far, read from the play screen without changing it."""

from typing import Any, NamedTuple

from game.engine.events import Entry
from game.engine.offers import Offer, Prompt, Seat
from game.ui.play.scene import PlayScene
from game.ui.play.waits import Hold

KEPT = 12  # lines already read, to fill the room above the unread ones


class Question(NamedTuple):
    prompt: Prompt | None = None
    offers: tuple[Offer, ...] = ()


class Follower:
    """It runs while the projector is off too, so that one opened in mid-page knows where the page began."""

    def __init__(self, scene: PlayScene[Any]) -> None:
        self.scene = scene
        self.read: tuple[Entry, ...] = ()
        self.unread: tuple[Entry, ...] = ()
        self._known: list[Entry] = []
        self._page = 0
        self._stopped = True
        self._question = Question()
        self._asked_when: tuple[object, ...] = ()
        self._asked_of: object = None
        self._asked_after = 0

    def update(self) -> None:
        playback = self.scene.playback
        shown = playback.shown
        if shown != self._known:
            if shown[: len(self._known)] != self._known or (not self._known and len(shown) > KEPT):
                self._page = max(0, len(shown) - 1)  # an undo, or a saved game
            elif self._stopped:
                self._page = len(self._known)
            self._known, self._stopped = shown[:], False
            self.read = _public(shown[max(0, self._page - KEPT) : self._page])
            self.unread = _public(shown[self._page :])
        self._stopped |= playback.waiting is None or isinstance(playback.waiting, Hold)

    def question(self) -> Question:
        playback, table, view = self.scene.playback, self.scene.table, self.scene.world.view
        when = playback.waiting is None, playback.rolling, len(playback.shown)
        if when == self._asked_when and view is self._asked_of:
            return self._question
        self._asked_when, self._asked_of = when, view
        if playback.waiting is None:
            offers = tuple(offer for offer in table.offers() if not offer.aside)
            self._question = Question() if table.finished else Question(table.prompt(), offers)
            self._asked_after = len(playback.shown)
        elif playback.rolling:
            self._question = Question(playback.rolling)
        # A secret ruling plays out as nothing, and the question must not so much as blink.
        elif self._question.prompt != table.prompt() or self._asked_after != len(playback.shown):
            self._question = Question()
        return self._question


def _public(entries: list[Entry]) -> tuple[Entry, ...]:
    return tuple(entry for entry in entries if entry.audience == Seat.PLAYERS)
