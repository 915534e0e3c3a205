"""The window and its loop."""

import time
from collections.abc import Iterable

import pygame

from game.engine.errors import UserError
from game.ui.effects.limiter import FlashLimiter
from game.ui.intents import Do, Intent, Translator
from game.ui.look import CREAM, GOLD, LABEL, PANEL, Look
from game.ui.play.scene import PlayScene
from game.ui.scene import BUSY, STILL, House, Scene
from game.ui.scenes.dialogs import Typing, notice
from game.ui.widgets.paint import card

# After a stall, animation carries on from where it was.
LONGEST_STEP = 0.1
IDLE_WAIT = 0.5


class App:
    def __init__(self, window: pygame.Window, house: House) -> None:
        self.window, self.house = window, house
        self.now = 0.0
        self._look = Look(window.get_surface().size)
        self._limiter = FlashLimiter()
        self._translator = Translator()
        self._fullscreen = False
        self._minimised = False

    @property
    def running(self) -> bool:
        return bool(self.house.stack.scenes)

    @property
    def scene(self) -> Scene:
        """The top scene, laid out."""
        scene = self.house.stack.scenes[-1]
        scene.prepare(self._look)
        return scene

    def run(self) -> None:
        last, events = time.monotonic(), pygame.event.get()
        try:
            while self.running:
                began = time.monotonic()
                self.frame(began - last, events)
                last, events = began, self._wait(began)
        finally:
            self.close()

    def close(self) -> None:
        self.house.stack.unwind(0)
        self.house.stack.settle()
        self.house.projector.close()
        self.house.audio.close()

    def frame(self, dt: float, events: Iterable[pygame.Event]) -> None:
        stack = self.house.stack
        self.now += dt
        stack.settle()
        for event in events:
            if self.running:
                self._take(event)
        if self.running and (intent := self._translator.repeat(self.now)):
            self._handle(intent)
        if self.running:
            self.scene.update(min(dt, LONGEST_STEP))
            stack.settle()
        if not self.running:
            return
        # Drawn first, so that the main window has the world's last word; shown last, so it is never ahead.
        projector = self.house.projector
        fresh = projector.draw(self.now)
        if not self._minimised:
            self._draw()
        if fresh and projector.window:
            projector.window.flip()

    def _take(self, event: pygame.Event) -> None:
        projector = self.house.projector
        # A closed window's last events have None for their window.
        if (window := getattr(event, "window", self.window)) is not self.window:
            if window and window is projector.window:
                projector.take(event)
        elif event.type == pygame.WINDOWDISPLAYCHANGED:
            projector.main_moved(event.display_index)
        elif event.type in (pygame.QUIT, pygame.WINDOWCLOSE):
            self.house.stack.unwind(0)
            self.house.stack.settle()
        elif event.type in (pygame.WINDOWMINIMIZED, pygame.WINDOWRESTORED, pygame.WINDOWMAXIMIZED):
            self._minimised = event.type == pygame.WINDOWMINIMIZED
        elif intent := self._translator.translate(event, self.now, self._look.screen.w / self.window.size[0]):
            self._handle(intent)

    def _handle(self, intent: Intent) -> None:
        if intent.do == Do.FULLSCREEN:
            self.house.settings.values.fullscreen = not self._fullscreen
            self.house.settings.keep()
            self.scene.refresh()
            return
        if intent.do == Do.KEY and self._projector_listens and self.house.projector.key(intent.text):
            self.scene.refresh()
            return
        try:
            self.scene.handle(intent)
        except UserError as error:
            self.house.stack.push(notice(self.house, "That can’t be done", str(error)))
        self.house.stack.settle()

    @property
    def _projector_listens(self) -> bool:
        scenes = self.house.stack.scenes
        if isinstance(scenes[-1], Typing) or scenes[-1].takes_letters:
            return False
        return self.house.projector.asked_for or any(isinstance(scene, PlayScene) for scene in scenes)

    def _draw(self) -> None:
        if self.house.settings.values.fullscreen != self._fullscreen:
            self._fullscreen = not self._fullscreen
            self.window.set_fullscreen(desktop=True) if self._fullscreen else self.window.set_windowed()
        surface = self.window.get_surface()
        if surface.size != self._look.screen.size:
            self._look = Look(surface.size)
        self.scene.draw(surface)
        if message := self.house.projector.message:
            look = self._look
            flag = card(look, look.text(message, LABEL, CREAM, look.px(820)), 0, PANEL, GOLD, (22, 10))
            # At the foot, between the desk's buttons and the side panel's.
            surface.blit(flag, flag.get_rect(bottomleft=(look.px(450), look.screen.h - look.px(12))))
        self._limiter.apply(surface, self.now)
        self.window.flip()

    def _wait(self, began: float) -> list[pygame.Event]:
        """Sleep until the next frame is due, or sooner if there is input."""
        if not self.running:
            return []
        pace = BUSY if self._limiter.settling or self._translator.holding else self.scene.pace
        if self._minimised and not self.house.projector.showing:
            pace = STILL
        pace = max(pace, self.house.projector.pace)
        interval = 1 / pace if pace else IDLE_WAIT
        time.sleep(max(0, began + 1 / BUSY - time.monotonic()))
        left = round((began + interval - time.monotonic()) * 1000)
        first = [pygame.event.wait(left)] if left > 0 else []
        return first + pygame.event.get()
