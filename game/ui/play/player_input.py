"""Turning the players' keys and clicks into commands."""

import math

from game.engine.offers import ROLL, Command, Offer
from game.ui.base.intents import Do, Intent
from game.ui.board.routes import Point
from game.ui.dialogs.boxes import Typing
from game.ui.play.asking import name_of
from game.ui.play.playback import Playback
from game.ui.play.side_panel import SidePanel
from game.ui.play.waits import Hold
from game.ui.play.window_view import WindowView
from game.ui.scene.scene import Scene
from game.ui.widgets.form import Action

MAX_WORDS_TYPED = 280
# The second half of a double click must not answer a prompt that nobody has seen.
SETTLING_SECONDS = 0.25
FLICK_SPEED = 250


class PlayerInput:
    panel: SidePanel  # the scene hands over a new one for each size of window

    def __init__(self, scene: Scene, playback: Playback, answered: Action) -> None:
        self._scene, self._playback, self._table, self._answered = scene, playback, playback.table, answered
        self.offers: list[Offer] = []  # those that are listed now
        self.hand: Point | None = None  # where the pointer is, while it is pressed on the map
        self.asked_at = 0.0
        self._typing: tuple[object, tuple[int, ...]] = None, ()

    @property
    def to_roll(self) -> bool:
        return any(offer.verb == ROLL for offer in self.offers)

    @property
    def typed(self) -> tuple[int, ...]:
        """The real dice given so far. They lapse if the game master changes the question."""
        prompt, faces = self._typing
        return faces if faces and prompt == self._table.prompt() else ()

    @typed.setter
    def typed(self, faces: tuple[int, ...]) -> None:
        self._typing = faces and self._table.prompt(), faces
        self._scene.refresh()

    def go_on(self) -> None:
        if not self.panel.story.turn_page():
            self._playback.go_on()

    def choose(self, offer: Offer) -> None:
        if not offer.takes_text:
            self.submit(offer.command())
            return
        prompt = self._table.prompt()
        done = ("We’ve said it", lambda words: self.submit(offer.command(words)))
        hint = "Say it aloud. Type it too, if you want it remembered"
        self._scene.services.push(Typing, prompt.title, prompt.detail, done, MAX_WORDS_TYPED, hint=hint)

    def throw(self, flick: tuple[Point, Point] | None = None) -> None:
        self.submit(Command(ROLL), flick)

    def real_die(self, face: int) -> None:
        self.typed += (face,)
        if len(self.typed) == len(self._table.prompt().dice):
            self.submit(Command(ROLL, dice=self.typed))

    def submit(self, command: Command, flick: tuple[Point, Point] | None = None) -> None:
        self.typed = ()
        self._playback.submit(command, flick)
        self._answered()

    def take(self, intent: Intent, viewport: WindowView) -> bool:
        """Whether it has been dealt with. If not, it is for the form."""
        waiting, at = self._playback.waiting, intent.at
        if intent.do == Do.SCROLL and not (at and self._scene.form.scrolling(at)):
            self.panel.story.scroll(intent.lines)
        elif waiting and not isinstance(waiting, Hold):
            if intent.do not in (Do.POINT, Do.RELEASE, Do.TEXT):
                self._playback.go_on()
            return intent.do != Do.BACK
        elif intent.do == Do.PRESS and self._too_soon(at):
            pass
        elif intent.do == Do.ERASE and self.typed:
            self.typed = self.typed[:-1]
        elif at and (self.hand or viewport.area.collidepoint(at)):
            self._on_map(intent, at, self._playback.presenter.offer_at(viewport, at, self.offers))
        else:
            return False
        return True

    def _too_soon(self, at: Point | None) -> bool:
        """Only the toolbar stays put from one prompt to the next."""
        on_toolbar = at is not None and at[0] >= self.panel.rect.x and at[1] >= self.panel.foot
        return not on_toolbar and self._playback.animator.now < self.asked_at + SETTLING_SECONDS

    def _on_map(self, intent: Intent, at: Point, offer: Offer | None) -> None:
        if offer:
            self._scene.form.focus_on(name_of(offer))
        pressed = self.hand is not None
        self.hand = at if intent.do == Do.PRESS or (pressed and intent.do == Do.POINT) else None
        if not (pressed and intent.do == Do.RELEASE):
            return
        if self._playback.waiting:
            self.go_on()
        elif self.to_roll:
            self.throw((at, intent.velocity) if math.hypot(*intent.velocity) > FLICK_SPEED else None)
        elif offer and not offer.closed:
            self.choose(offer)
