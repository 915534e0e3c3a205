"""What the table has been shown so far, read from the play screen without changing it."""

from typing import NamedTuple

from game.engine.events import Entry
from game.engine.offers import Offer, Prompt
from game.ui.play.asking import GAME_MASTERS_MOVE, listed
from game.ui.play.scene import PlayScene
from game.ui.play.waits import Hold

KEPT = 12  # lines already read, to fill the room above the unread ones


class ShownPrompt(NamedTuple):
    prompt: Prompt | None = None
    offers: tuple[Offer, ...] = ()


class Follower:
    """It runs while the projector is off too, so that one opened in mid-page knows where the page began."""

    def __init__(self, scene: PlayScene) -> None:
        self.scene = scene
        self.read: tuple[Entry, ...] = ()
        self.unread: tuple[Entry, ...] = ()
        self._lines: tuple[Entry, ...] = ()
        self._page = len(scene.playback.shown)  # a saved game's lines have all been read
        self._waiting = scene.playback.waiting
        self._question = ShownPrompt()
        self._asked_when: tuple[object, ...] = ()
        self._asked_of: object = None
        self._asked_after = 0

    def update(self) -> None:
        playback, page = self.scene.playback, self._page
        if playback.waiting is not self._waiting:
            if self._waiting is None or isinstance(self._waiting, Hold):
                page = len(self._lines)  # the table has read this far, and gone on
            self._waiting = playback.waiting
        if playback.shown is not self._lines:
            earlier, self._lines = self._lines, playback.shown
            if self._lines[: len(earlier)] != earlier:
                page = len(self._lines)  # an undo
        self._page = page
        self.read, self.unread = self._lines[max(0, page - KEPT) : page], self._lines[page:]

    def question(self) -> ShownPrompt:
        playback, table, view = self.scene.playback, self.scene.table, self.scene.presenter.view
        when = playback.waiting is None, playback.rolling, len(playback.shown)
        if when == self._asked_when and view is self._asked_of:
            return self._question
        self._asked_when, self._asked_of = when, view
        if playback.waiting is None and table.awaits_host:
            self._question = ShownPrompt(GAME_MASTERS_MOVE)
        elif playback.waiting is None:
            self._question = (
                ShownPrompt() if table.finished else ShownPrompt(table.prompt(), tuple(listed(table)))
            )
            self._asked_after = len(playback.shown)
        elif playback.rolling:
            self._question = ShownPrompt(playback.rolling)
        # A secret ruling plays out as nothing, and the question must not so much as blink.
        elif self._question.prompt != table.prompt() or self._asked_after != len(playback.shown):
            self._question = ShownPrompt()
        return self._question
