"""One random thing that a person, or a computer, might do to the window."""

from collections import Counter
from collections.abc import Sequence
from pathlib import Path
from random import Random

import pygame

from game.storage.home import saves_folder
from game.storage.settings import TEXT_SIZES
from game.ui.app.kiosk_loop import KioskApp
from game.ui.dialogs.leaving import NotSaved
from game.ui.kiosk.panel import PinPad
from game.ui.kiosk.visit import KioskPlayScene
from tools.driver import Driver

SIZES = (*[(640, 480)] * 8, (1024, 768), (1280, 720), (700, 1000), (1500, 500))
KEYS = (
    *["return"] * 12,
    *["tab", "up", "down", "left", "right", "space", "backspace", "page up", "page down"] * 3,
    *["home", "end", "delete"],
    *["escape"] * 2,
    *"0123456789abcdefghijklmnopqrstuvwxyz",
)
MODS = (*[0] * 30, pygame.KMOD_LSHIFT, pygame.KMOD_LCTRL, pygame.KMOD_LALT)
PASTED = ("\x1b[0m\x07", "\u200b", "\u202e", "e\u0301\u0301", "\r\n\t", "\ufeff\U0010ffff", "W" * 300)
TYPED = (*PASTED, "\x00", "a", " ", "é", "Иван", "😀", "👩\u200d👩\u200d👧", "漢字", "<b>", "{man}", "%s")
MOUSE = (pygame.MOUSEMOTION, pygame.MOUSEBUTTONDOWN, pygame.MOUSEBUTTONUP)
WINDOW = (
    pygame.WINDOWFOCUSLOST,
    pygame.WINDOWFOCUSGAINED,
    pygame.WINDOWMINIMIZED,
    *[pygame.WINDOWRESTORED] * 5,
)
WALL = (pygame.WINDOWENTER, pygame.WINDOWLEAVE, pygame.WINDOWFOCUSGAINED, pygame.WINDOWCLOSE)


class Paws:
    def __init__(self, driver: Driver, chance: Random, files: Sequence[Path], tried: Counter[str]) -> None:
        """`tried` counts the clicks on each widget, so that those seldom clicked can be favoured."""
        self.driver, self.chance, self._files, self._tried = driver, chance, files, tried
        self._enters = 0
        weights = {
            self.key: 330,
            self.click: 130,
            self.stray_mouse: 250,
            self.wheel: 50,
            self.type: 50,
            self.paste: 10,
            self.pad_button: 60,
            self.stick: 60,
            self.plug: 15,
            self.focus: 30,
            self.wall: 3,
            self.drop: 3,
            self.resize: 1.5,
            self.text_size: 1,
            self.operator: 2,
            self.disk: 2,
            self.lean_on_enter: 1.5,
        }
        self._deeds, self._weights = list(weights), list(weights.values())

    def poke(self) -> None:
        if self._enters and isinstance(self.driver.scene, KioskPlayScene):
            self._enters -= 1
            self._press("return")
        else:
            self._enters = 0
            self.chance.choices(self._deeds, self._weights)[0]()

    def key(self) -> None:
        self._press(self.chance.choice(KEYS), self.chance.choice(MODS), held=self.chance.random() < 0.03)

    def _press(self, name: str, mod: int = 0, held: bool = False) -> None:
        key = pygame.key.key_code(name)
        self.driver.post(pygame.KEYDOWN, key=key, mod=mod)
        if len(name) == 1 and not mod:
            self.driver.post(pygame.TEXTINPUT, text=name)
        if not held:
            self.driver.post(pygame.KEYUP, key=key, mod=mod)

    def click(self) -> None:
        scene = self.driver.scene
        named = {f"{type(scene).__name__} {it.name}": (pane, it) for pane, it in scene.form.named()}
        if not named:
            return
        name = min(self.chance.choices(list(named), k=3), key=self._tried.__getitem__)
        self._tried[name] += 1
        pane, widget = named[name]
        if pane is not scene.form.page:
            pane.reveal(widget)
        at, touch = pane.shown(widget).center, self.chance.random() < 0.2
        for kind in MOUSE:
            self.driver.post(kind, pos=at, button=pygame.BUTTON_LEFT, touch=touch)

    def stray_mouse(self) -> None:
        chance = self.chance
        at = [chance.randrange(-9, side + 9) for side in self.driver.app.window.size]
        button, touch = chance.choice((1, 1, 1, 2, 3)), chance.random() < 0.3
        self.driver.post(chance.choice(MOUSE), pos=at, button=button, touch=touch)

    def wheel(self) -> None:
        self.driver.post(pygame.MOUSEWHEEL, y=self.chance.randint(-9, 9))

    def type(self) -> None:
        self.driver.post(pygame.TEXTINPUT, text=self.chance.choice(TYPED))

    def paste(self) -> None:
        pygame.scrap.put_text("".join(self.chance.choices(PASTED, k=2)))
        self._press("v", pygame.KMOD_LCTRL)

    def pad_button(self) -> None:
        kind = self.chance.choice((pygame.CONTROLLERBUTTONDOWN, pygame.CONTROLLERBUTTONUP))
        self.driver.post(kind, button=self.chance.randrange(21), instance_id=self.chance.randrange(2))

    def stick(self) -> None:
        axis, value, pad = (self.chance.randrange(*span) for span in ((6,), (-32768, 32768), (2,)))
        self.driver.post(pygame.CONTROLLERAXISMOTION, axis=axis, value=value, instance_id=pad)

    def plug(self) -> None:
        kind = self.chance.choice((pygame.CONTROLLERDEVICEADDED, pygame.CONTROLLERDEVICEREMOVED))
        self.driver.post(kind, device_index=0, instance_id=self.chance.randrange(2))

    def focus(self) -> None:
        self.driver.post(self.chance.choice(WINDOW))

    def wall(self) -> None:
        if window := self.driver.app.projector.window:
            if self.chance.random() < 0.3:
                window.size = self.chance.choice(SIZES)
            else:
                pygame.event.post(pygame.Event(self.chance.choice(WALL), window=window))

    def drop(self) -> None:
        self.driver.post(pygame.DROPFILE, file=str(self.chance.choice(self._files)))

    def resize(self) -> None:
        self.driver.app.window.size = self.chance.choice(SIZES)

    def text_size(self) -> None:
        values = self.driver.app.services.settings.values
        self.chance.choice((values, values, values.projector)).text_size = self.chance.choice(
            list(TEXT_SIZES)
        )

    def disk(self) -> None:
        """Put a file where saves go, or take it away. With a game unsaved, close the window."""
        app, folder = self.driver.app, saves_folder()
        away, saved = folder.with_name("away"), app.services.save_store.flush()
        if not saved and self.chance.random() < 0.5 and not isinstance(app.scene, NotSaved):
            self.driver.post(pygame.QUIT)
        elif away.exists():
            self.mend_disk()
        elif folder.exists() and self.chance.random() < 0.3:
            folder.rename(away)
            folder.touch()

    def mend_disk(self) -> None:
        self.driver.app.services.save_store.flush()
        if (away := saves_folder().with_name("away")).exists():
            saves_folder().unlink()
            away.rename(saves_folder())

    def lean_on_enter(self) -> None:
        """Long enough to finish a kiosk's story, which any other key would soon start again."""
        self._enters = 250 if isinstance(self.driver.scene, KioskPlayScene) else 0

    def operator(self) -> None:
        """The kiosk's chord and its PIN, which chance alone would never find."""
        app = self.driver.app
        if isinstance(app, KioskApp) and not isinstance(app.scene, PinPad):
            self._press("o", pygame.KMOD_LCTRL | pygame.KMOD_LSHIFT)
            for digit in app.kiosk.options.values.pin if self.chance.random() < 0.6 else "":
                self._press(digit)
