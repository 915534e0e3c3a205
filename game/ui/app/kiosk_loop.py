"""The kiosk's loop: the lock, the idle clock, and the way back from any error."""

import gc
import math
from collections.abc import Iterable

import pygame

from game.supervisor import ALIVE, QUIT, report
from game.ui.app.loop import App
from game.ui.base import heap
from game.ui.base.intents import Do, Intent
from game.ui.base.keyboard import key_of
from game.ui.dialogs.boxes import notice
from game.ui.kiosk.attract import Attract
from game.ui.kiosk.chooser import StoryChooser
from game.ui.kiosk.look import KioskLook
from game.ui.kiosk.options import OptionsFile
from game.ui.kiosk.panel import Panel, PinPad
from game.ui.kiosk.parts import StillThere
from game.ui.kiosk.services import KioskServices
from game.ui.projector.projector import Projector
from game.ui.scene.scene import AppServices, Scene

WARNING_SECONDS = 15
BEAT_SECONDS = 0.5
MAP_SECONDS = 3600  # a map keeps pictures of all who have stood on it, so each is built afresh this often
CHORD_SECONDS, CORNER = 4.0, 0.1  # a held chord; and the corner's side, as a share of the window's height
SHOULDERS = {pygame.CONTROLLER_BUTTON_LEFTSHOULDER, pygame.CONTROLLER_BUTTON_RIGHTSHOULDER}
GUESSES, LOCKOUT_SECONDS = 3, 60
PRESSES = (pygame.KEYDOWN, pygame.MOUSEBUTTONDOWN)


def _free_memory() -> None:
    """A finished game's pictures are held in cycles."""
    gc.collect()
    heap.hand_back()


class KioskApp(App):
    look_type = KioskLook
    log_name = "kiosk"

    def __init__(
        self, window: pygame.Window, services: AppServices, projector: Projector, options: OptionsFile
    ) -> None:
        super().__init__(window, services, projector)
        self.kiosk = KioskServices(services, options, self.end_visit, self._choose_story)
        self.stopping = False
        self._touched_at = self._beat_at = self._locked_until = 0.0
        self._chord_at, self._maps_until = math.inf, float(MAP_SECONDS)
        self._shoulders: set[int] = set()
        self._guesses = 0
        self._garbage_left = False
        services.stack.push(Attract(self.kiosk))
        services.stack.settle()

    def stop(self) -> None:
        self.stopping = True

    def close(self) -> None:
        super().close()
        self.kiosk.options.close()

    def end_visit(self) -> None:
        if self.now > self._maps_until:
            self._maps_until = self.now + MAP_SECONDS
            self.kiosk.stages.clear()
        self._only(Attract(self.kiosk))

    def _choose_story(self) -> None:
        self._only(StoryChooser(self.kiosk))

    def _only(self, scene: Scene) -> None:
        self.stack.unwind(0)
        self.stack.push(scene)
        self._garbage_left = True

    def _recover(self, details: str) -> None:
        self.kiosk.stages.clear()
        self.end_visit()

    def step(self, dt: float, events: Iterable[pygame.Event]) -> None:
        if self.now >= self._beat_at:
            self._beat_at = self.now + BEAT_SECONDS
            self.stopping |= not report(ALIVE)
        if self.stopping:
            self.stack.unwind(0)
        super().step(dt, events)
        if not self.running:
            return
        if self.now >= self._chord_at:
            self._ask_pin()
        self._watch_idle()
        self.stack.settle()
        if self._garbage_left:
            self._garbage_left = False
            _free_memory()

    def _watch_idle(self) -> None:
        left = self._touched_at + self.kiosk.options.values.idle - self.now
        top = self.stack.scenes[-1]
        if isinstance(top, Attract) or left > WARNING_SECONDS:
            return
        if left <= 0:
            self.end_visit()
            return
        if not isinstance(top, StillThere):
            self.stack.push(top := StillThere(self.services))
        top.count_down(left)

    def take(self, event: pygame.Event) -> None:
        if event.type in (pygame.QUIT, pygame.WINDOWCLOSE):
            return
        if event.type == pygame.WINDOWMINIMIZED:
            self.window.restore()
        elif self._is_chord(event):
            self._ask_pin()
        else:
            waiting = self.stack.scenes[-1]
            super().take(event)
            # "Anything" includes Shift and the right button, which mean nothing elsewhere.
            if event.type in PRESSES and isinstance(waiting, Attract | StillThere) and self.scene is waiting:
                self._touched_at = self.now
                super()._handle(Intent(Do.KEY))

    def _is_chord(self, event: pygame.Event) -> bool:
        """The keyboard's chord counts at once. The others start a clock that letting go stops."""
        match event.type:
            case pygame.KEYDOWN if key_of(event) == pygame.K_o:
                return bool(event.mod & pygame.KMOD_CTRL and event.mod & pygame.KMOD_SHIFT)
            case pygame.MOUSEBUTTONDOWN if max(event.pos) < CORNER * self.window.size[1]:
                self._chord_at = self.now + CHORD_SECONDS
            case pygame.CONTROLLERBUTTONDOWN:
                self._shoulders.add(event.button)
                self._chord_at = self.now + CHORD_SECONDS if self._shoulders == SHOULDERS else math.inf
            case pygame.MOUSEBUTTONUP | pygame.CONTROLLERBUTTONUP | pygame.CONTROLLERDEVICEREMOVED:
                self._shoulders, self._chord_at = set(), math.inf
        return False

    def _handle(self, intent: Intent) -> None:
        if intent.do == Do.FULLSCREEN:
            return
        # Neither a trembling mouse nor a key that is stuck down is a visitor.
        if intent.do not in (Do.POINT, Do.RELEASE, Do.TEXT) and not self._translator.repeated(intent):
            self._touched_at = self.now
        elif isinstance(self.scene, Attract | StillThere):
            return
        super()._handle(intent)

    def _projector_listens(self) -> bool:
        return False

    def _ask_pin(self) -> None:
        self._chord_at, self._touched_at = math.inf, self.now
        if self.stack.find(PinPad) or self.stack.find(Panel) or self.now < self._locked_until:
            return
        self.stack.push(PinPad(self.services, "Operator’s PIN", self._try_pin))
        self.stack.settle()

    def _try_pin(self, pin: str) -> None:
        if pin == self.kiosk.options.values.pin:
            self._guesses = 0
            self.end_visit()  # so that it is counted
            self.stack.push(Panel(self.kiosk, self._quit))
            return
        self._guesses += 1
        if self._guesses % GUESSES:
            self.stack.push(PinPad(self.services, "Wrong. Try again", self._try_pin))
        else:
            self._locked_until = self.now + LOCKOUT_SECONDS
            self.stack.push(notice(self.services, "Wrong PIN", "The pad is locked for a minute."))

    def _quit(self) -> None:
        report(QUIT)
        self.stop()
