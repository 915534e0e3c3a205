"""The window and its loop."""

import math
import time
import traceback
from collections.abc import Iterable
from contextlib import suppress

import pygame

from game.engine.errors import UserError
from game.storage import log
from game.ui.base import heap
from game.ui.base.colours import CREAM, GOLD, PANEL
from game.ui.base.intents import LINE, Do, Intent, Translator
from game.ui.base.look import LABEL, Look
from game.ui.base.window_canvas import WindowCanvas
from game.ui.dialogs.boxes import Typing, notice
from game.ui.dialogs.leaving import QuitQuestion, quit_program
from game.ui.dialogs.safety_tools import SafetyPause
from game.ui.effects.limiter import FlashLimiter
from game.ui.menus.home_play import HomePlayScene
from game.ui.projector.projector import Projector
from game.ui.scene.scene import AMBIENT, BUSY, STILL, AppServices, Scene
from game.ui.widgets.paint import card

# After a stall, animation carries on from where it was.
LONGEST_STEP = 0.1
IDLE_WAIT = 0.5
RETRY_SECONDS = 2.0
SAME_CLOSE_SECONDS = 1.0
STOP = Intent(Do.KEY, "x")
MOST_FAILURES = 5  # frames in a row, after which there is no screen left to recover to
IDLE_SHARE = 0.12  # of a core
SLOWEST_IDLING = 15
FRAMES_REMEMBERED = 24


class Idling:
    """While only the weather moves, a slow machine or a very large window draws less often, to stay quiet."""

    def __init__(self) -> None:
        self._cost = IDLE_SHARE / AMBIENT

    def interval(self, cost: float) -> float:
        """Seconds from one frame to the next, after one that took `cost` seconds of CPU."""
        self._cost += (cost - self._cost) / FRAMES_REMEMBERED
        return min(max(self._cost / IDLE_SHARE, 1 / AMBIENT), 1 / SLOWEST_IDLING)


class App:
    look_type = Look
    log_name = "errors"

    def __init__(self, window: pygame.Window, services: AppServices, projector: Projector) -> None:
        self.window, self.services, self.stack, self.projector = window, services, services.stack, projector
        self.now = 0.0
        self._sweeper = heap.Sweeper()
        self._look = self.look_type(window.get_surface().size, services.settings.values.text_size)
        self._idling = Idling()
        self._limiter = FlashLimiter()
        self._canvas = WindowCanvas()
        self._translator = Translator()
        self._close_clicked_at = -math.inf
        self._fullscreen = False
        self._minimised = False
        self._failures = 0
        self._retry_at, self._faults = 0.0, (services.save_store.fault, services.settings.fault)

    @property
    def running(self) -> bool:
        return bool(self.stack.scenes)

    @property
    def scene(self) -> Scene:
        """The top scene, laid out."""
        scene = self.stack.scenes[-1]
        scene.prepare(self._look)
        return scene

    def run(self) -> None:
        # Before Python 3.13, `time.monotonic` ticks only 64 times a second on Windows.
        last, events = time.perf_counter(), pygame.event.get()
        try:
            while self.running:
                began, spent = time.perf_counter(), time.thread_time()
                self.guarded_frame(began - last, events)
                self._translator.listen_for_pads()  # which can be slow, so a picture comes first
                last, events = began, self._wait(began, time.thread_time() - spent)
        finally:
            self.close()

    def close(self) -> None:
        self.stack.unwind(0)
        self.stack.settle()
        self.services.save_store.flush()
        self.services.settings.retry()
        self.projector.close()
        self.services.audio.close()

    def guarded_frame(self, dt: float, events: Iterable[pygame.Event]) -> None:
        """A frame for people: an error is logged, and the app goes on from a safe screen."""
        try:
            self.frame(dt, events)
            self._failures = 0
        except Exception as error:
            path = log.record(self.log_name, traceback.format_exc())
            if path is None:
                traceback.print_exc()
            details = f"The details are in {path}" if path else "The details could not be written to disk."
            self._failures += 1
            if self._failures >= MOST_FAILURES:
                raise UserError(f"cannot go on after an error: {error!r}. {details}") from error
            self._recover(f"{error}\n{details}" if isinstance(error, UserError) else details)

    def _recover(self, details: str) -> None:
        play = self.stack.find(HomePlayScene)
        self.stack.unwind()
        with suppress(Exception):  # the next frame will meet it again, and log it
            self.stack.settle()
        if play and (saver := play.table.saver):
            details = f"{saver.fault or 'Your game is saved, and Continue picks it up.'}\n{details}"
        self.services.push(notice, "Something went wrong", details)

    def frame(self, dt: float, events: Iterable[pygame.Event]) -> None:
        self.step(dt, events)
        if self.running:
            self.show()

    def step(self, dt: float, events: Iterable[pygame.Event]) -> None:
        self.now += dt
        self.stack.settle()
        for event in events:
            if self.running:
                self.take(event)
        if self.running and (intent := self._translator.repeat(self.now)):
            self._handle(intent)
        if self.running:
            self._watch_disk()
            self._sweeper.update(self.now, self._look.area)
            self.scene.update(min(dt, LONGEST_STEP))
            self.stack.settle()
        self.projector.follow()

    def _watch_disk(self) -> None:
        """What the disk refused is offered again, and a warning comes and goes by itself."""
        save_store, settings = self.services.save_store, self.services.settings
        if self.now >= self._retry_at:
            self._retry_at = self.now + RETRY_SECONDS
            save_store.retry()
            settings.retry()
        if (faults := (save_store.fault, settings.fault)) != self._faults:
            self._faults = faults
            self.scene.refresh()

    def show(self) -> None:
        # Drawn first, so that the main window has the last word on the map; shown last, so it is never ahead.
        fresh = self.projector.draw(self.now)
        if not self._minimised:
            self._draw()
        if fresh:
            self.projector.flip()

    def take(self, event: pygame.Event) -> None:
        # A closed window's last events have None for their window.
        if (window := getattr(event, "window", self.window)) is not self.window:
            if window and window is self.projector.window:
                self.projector.output.take(event)
        elif event.type == pygame.WINDOWDISPLAYCHANGED:
            self.projector.output.main_moved(event.display_index)
        elif event.type in (pygame.QUIT, pygame.WINDOWCLOSE):
            self._close_requested(event)
        elif event.type in (pygame.WINDOWMINIMIZED, pygame.WINDOWRESTORED, pygame.WINDOWMAXIMIZED):
            self._minimised = event.type == pygame.WINDOWMINIMIZED
        elif intent := self._translator.translate(event, self.now, self._look.screen.w / self.window.size[0]):
            self._handle(intent)
            if self.running and (drag := self._translator.drag(self._look.px(LINE))):
                self._handle(drag)

    def _close_requested(self, event: pygame.Event) -> None:
        """A click on the close button sends WINDOWCLOSE and then QUIT. A double click sends both twice."""
        same_request = self.now - self._close_clicked_at < SAME_CLOSE_SECONDS
        if event.type == pygame.WINDOWCLOSE:
            self._close_clicked_at = self.now
        if same_request and isinstance(self.stack.scenes[-1], QuitQuestion):
            return
        quit_program(self.services)
        self.stack.settle()
        if self._minimised and self.running:
            self.window.restore()  # it has a question to ask

    def _handle(self, intent: Intent) -> None:
        if intent.do == Do.FULLSCREEN:
            self.services.settings.values.fullscreen = not self._fullscreen
            self.services.settings.keep()
            self.scene.refresh()
            return
        if intent.do == Do.KEY and self._projector_listens() and self.projector.key(intent.text):
            self.scene.refresh()
            return
        try:
            # The stop key works over the journal, the clue board and every other overlay.
            stopping = intent == STOP and not (self._typing() or self.stack.find(SafetyPause))
            if stopping and (play := self.stack.find(HomePlayScene)):
                self.stack.unwind(self.stack.scenes.index(play) + 1)
                play.stop()
            else:
                self.scene.handle(intent)
        except UserError as error:
            self.services.push(notice, "That can’t be done", str(error))
        self.stack.settle()
        top = self.stack.scenes[-1] if self.running else None
        if self._translator.keyless and isinstance(top, Typing):
            top.show_keys()

    def _typing(self) -> bool:
        return self.stack.scenes[-1].takes_letters

    def _projector_listens(self) -> bool:
        return not self._typing() and (self.projector.asked_for or bool(self.stack.find(HomePlayScene)))

    def _draw(self) -> None:
        if self.services.settings.values.fullscreen != self._fullscreen:
            self._fullscreen = not self._fullscreen
            self.window.set_fullscreen(desktop=True) if self._fullscreen else self.window.set_windowed()
        surface = self._canvas.surface(self.window)
        wanted = surface.size, self.services.settings.values.text_size
        if wanted != (self._look.screen.size, self._look.text_size):
            self._look = self.look_type(*wanted)
        self.scene.draw(surface)
        if message := self.projector.message:
            look = self._look
            flag = card(look, look.text(message, LABEL, CREAM, look.px(820)), 0, PANEL, GOLD, (22, 10))
            # At the foot, between the desk's buttons and the side panel's.
            surface.blit(flag, flag.get_rect(bottomleft=(look.px(450), look.screen.h - look.px(12))))
        self._limiter.apply(surface, self.now, blank=isinstance(self.scene, SafetyPause))
        self._canvas.flip(self.window)

    def _wait(self, began: float, cost: float) -> list[pygame.Event]:
        """Sleep until the next frame is due, or sooner if there is input."""
        if not self.running:
            return []
        hurried = self._failures or self._limiter.settling or self._translator.holding
        pace = BUSY if hurried else self.scene.pace
        if self._minimised and not self.projector.showing:
            pace = STILL
        pace = max(pace, self.projector.pace)
        interval = self._idling.interval(cost) if pace == AMBIENT else 1 / pace if pace else IDLE_WAIT
        time.sleep(max(0, began + 1 / BUSY - time.perf_counter()))
        left = round((began + interval - time.perf_counter()) * 1000)
        first = [pygame.event.wait(left)] if left > 0 else []
        return first + pygame.event.get()
