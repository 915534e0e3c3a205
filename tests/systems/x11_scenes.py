"""Run by test_real_window.py under a display of its own: the real app, sent real X11 events."""

import os
import subprocess
import sys
from pathlib import Path

import pygame
from Xlib import X
from Xlib.display import Display
from Xlib.ext import xtest
from Xlib.protocol.event import ClientMessage

from game.ui.dialogs.leaving import NotSaved
from game.ui.dialogs.safety_tools import SafetyPause
from tools.driver import Driver

# X11's codes for the keys in these places on a US keyboard.
CTRL, NUM_LOCK, KEYPAD_2, W, Y, Z, X_KEY, V = 37, 77, 88, 25, 29, 52, 53, 55
display = Display()


def open_game(game):
    driver = Driver(game, size=(640, 480))
    window = display.create_resource_object("window", driver.app.window.handle)
    window.set_input_focus(X.RevertToParent, X.CurrentTime)
    display.sync()
    driver.until(lambda: driver.app.window.focused)
    return driver, window


def record(driver, *kinds):
    seen, take = [], driver.app.take
    driver.app.take = lambda event: (event.type in kinds and seen.append(event.type), take(event))
    return seen


def press(driver, *codes):
    released = record(driver, pygame.KEYUP)
    for code in codes:
        xtest.fake_input(display, X.KeyPress, code)
    for code in reversed(codes):
        xtest.fake_input(display, X.KeyRelease, code)
    display.sync()
    driver.step = 0
    driver.until(lambda: len(released) >= len(codes))
    driver.step = 0.1


def close_button():
    Path(os.environ["SMALLHOURS_HOME"]).write_text("a file, where the folder should be")
    driver, window = open_game("moosejaw")
    driver.key("return")
    driver.to_prompt()
    seen = record(driver, pygame.WINDOWCLOSE, pygame.QUIT)

    def click_close():
        seen.clear()
        request = 32, [display.intern_atom("WM_DELETE_WINDOW"), X.CurrentTime, 0, 0, 0]
        protocols = display.intern_atom("WM_PROTOCOLS")
        window.send_event(ClientMessage(window=window, client_type=protocols, data=request))
        display.sync()
        driver.until(lambda: bool(seen))

    for _ in range(2):  # a double click
        click_close()
        assert seen == [pygame.WINDOWCLOSE, pygame.QUIT]
        assert driver.app.running and isinstance(driver.scene, NotSaved)
    driver.wait(2)
    click_close()
    assert not driver.app.running


def layout(name):
    subprocess.run(["setxkbmap", name], check=True)
    driver, _ = open_game("moosejaw")
    driver.click("name:1")
    pygame.scrap.put_text("Иван")
    press(driver, CTRL, V)
    assert driver.scene.typed == "Иван"
    press(driver, CTRL, {"fr": W, "de": Y}.get(name, Z))
    assert driver.scene.typed == ""
    driver.key("escape")
    driver.click("Begin")
    driver.to_prompt()
    press(driver, X_KEY)
    assert isinstance(driver.scene, SafetyPause)
    letters = []
    driver.scene.handle = lambda intent: letters.append((intent.do.name, intent.text))
    for code in (W, KEYPAD_2, NUM_LOCK, KEYPAD_2, NUM_LOCK):
        press(driver, code)
    keys = [it for it in letters if it[0] != "TEXT" and it != ("KEY", "")]
    assert keys == [("KEY", "z" if name == "fr" else "w"), ("DOWN", ""), ("KEY", "2")], keys


if __name__ == "__main__":
    globals()[sys.argv[1]](*sys.argv[2:])
