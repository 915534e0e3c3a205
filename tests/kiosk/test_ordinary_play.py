"""Gamepads, fingers and errors, outside the kiosk."""

import ctypes
from pathlib import Path

import pygame
import pytest

from game.engine.errors import UserError
from game.engine.seats import GM
from game.ui.base.intents import Translator
from game.ui.dialogs.boxes import Dialog, Typing
from game.ui.menus.title import TitleScene
from game.ui.play.scene import PlayScene

A, X, RIGHT = pygame.CONTROLLER_BUTTON_A, pygame.CONTROLLER_BUTTON_X, pygame.CONTROLLER_BUTTON_DPAD_RIGHT
UP, DOWN = pygame.CONTROLLER_BUTTON_DPAD_UP, pygame.CONTROLLER_BUTTON_DPAD_DOWN


class VirtualPad:
    """SDL's own pretend gamepad, whose events take the path that a real one's do."""

    def __init__(self, driver):
        maps = Path("/proc/self/maps")
        if not maps.exists():
            pytest.skip("finding pygame's SDL needs Linux")
        self.sdl = ctypes.CDLL(next(it for it in maps.read_text().split() if "libSDL2-2" in it))
        self.sdl.SDL_JoystickOpen.restype = ctypes.c_void_p
        self.driver = driver
        Translator.listen_for_pads()
        self.index = self.sdl.SDL_JoystickAttachVirtual(1, 6, 15, 0)
        self.stick = ctypes.c_void_p(self.sdl.SDL_JoystickOpen(self.index))
        driver.wait(0.2)

    def press(self, *buttons):
        for button in buttons:
            for down in (1, 0):
                self.sdl.SDL_JoystickSetVirtualButton(self.stick, button, down)
                self.driver.frame()

    def push(self, axis, value):
        self.sdl.SDL_JoystickSetVirtualAxis(self.stick, axis, value)
        self.driver.frame()

    def unplug(self):
        self.sdl.SDL_JoystickDetachVirtual(self.index)
        self.driver.frame()


def push(driver, scene):
    driver.app.services.stack.push(scene)
    driver.frame()
    return scene


def menu(driver, chosen, length=40):
    choices = [(str(n), lambda n=n: chosen.append(n)) for n in range(length)]
    return push(driver, Dialog(driver.app.services, "Pick", "", choices))


def finger(driver, *path):
    width, height = driver.app.window.size
    steps = [(pygame.MOUSEBUTTONDOWN, pygame.FINGERDOWN, path[0])]
    steps += [(pygame.MOUSEMOTION, pygame.FINGERMOTION, at) for at in path[1:]]
    for kind, twin, at in [*steps, (pygame.MOUSEBUTTONUP, pygame.FINGERUP, path[-1])]:
        driver.post(twin, x=at[0] / width, y=at[1] / height)
        driver.post(kind, pos=at, button=pygame.BUTTON_LEFT, touch=True)
        driver.frame()


def place(driver, name):
    return next(pane.shown(it).center for pane, it in driver.scene.form.named() if it.name == name)


def test_a_pad_works_whenever_it_is_plugged_in(drive):
    driver, chosen = drive(), []
    pad = VirtualPad(driver)
    menu(driver, chosen)
    pad.press(DOWN, DOWN, A)
    dialog = menu(driver, chosen)
    for value in (25_000, 18_000, 26_000):  # one trembling push
        pad.push(pygame.CONTROLLER_AXIS_LEFTY, value)
    pad.unplug()
    driver.wait(1)
    assert dialog.form.focus.name == "1"
    pad = VirtualPad(driver)
    pad.press(A)
    pad.unplug()
    assert chosen == [2, 1]


def test_a_pad_alone_starts_a_game_and_types(drive):
    driver, said = drive("moosejaw"), []
    pad = VirtualPad(driver)
    pad.press(A)
    assert isinstance(driver.scene, PlayScene)
    services = driver.app.services
    typing = Typing(services, "Name", "", ("Done", said.append), 20)
    push(driver, Dialog(services, "Rename", "", [("Yes", lambda: services.stack.push(typing))]))
    pad.press(A, UP, UP)
    letter = typing.form.focus.name.removeprefix("key:")
    pad.press(A, A, A, X, DOWN, DOWN, RIGHT, A)
    pad.unplug()
    assert said == [letter * 2]


def test_a_tap_acts_once_and_a_drag_only_scrolls(drive):
    driver, chosen = drive(), []
    pane = menu(driver, chosen).form.panes[-1]
    x, y = place(driver, "8")
    finger(driver, (x, y), (x, y - 40), (x, y - 100))
    assert (chosen, pane.scroll) == ([], pytest.approx(100, abs=1))
    x, y = place(driver, "9")
    finger(driver, (x, y), (x + 2, y + 3))
    assert chosen == [9] and isinstance(driver.scene, TitleScene)


def test_a_finger_types_and_a_real_key_puts_the_keys_away(drive):
    driver, said = drive(), []
    push(driver, Typing(driver.app.services, "Name", "", ("Done", said.append), 20))
    for name in ("On-screen keys", "Shift", "key:a", "key:l", "Space", "key:x", "Erase"):
        finger(driver, place(driver, name))
    driver.key("b")
    driver.key("return")
    assert said == ["Al b"]


def test_an_error_keeps_the_game_and_says_where_the_log_is(drive, home, monkeypatch):
    driver = drive("moosejaw")
    driver.key("return")
    driver.to_prompt()
    journal = driver.play.table.timeline.shown(GM)
    with monkeypatch.context() as broken:
        broken.setattr(PlayScene, "update", lambda *_: 1 / 0)
        with pytest.raises(ZeroDivisionError):
            driver.frame()
        driver.app.guarded_frame(0.1, ())
    driver.frame()
    path = home / "logs" / "errors.log"
    assert str(path) in driver.scene.text and "is saved" in driver.scene.text
    assert "ZeroDivisionError" in path.read_text()
    driver.key("return")
    driver.click("Continue")
    assert driver.play.table.timeline.shown(GM) == journal


def test_an_error_on_every_screen_ends_in_one_clear_message(drive, monkeypatch):
    driver = drive()
    monkeypatch.setattr(TitleScene, "draw", lambda *_: 1 / 0)
    with pytest.raises(UserError, match=r"errors\.log"):
        driver.app.run()
