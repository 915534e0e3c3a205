"""Keys, the mouse, fingers and gamepads, turned into what the person meant."""

from collections import deque
from contextlib import suppress
from enum import Enum, auto
from typing import NamedTuple

import pygame
from pygame._sdl2 import controller

Point = tuple[int, int]


class Do(Enum):
    UP = auto()
    DOWN = auto()
    LEFT = auto()
    RIGHT = auto()
    NEXT = auto()
    PREVIOUS = auto()
    CONFIRM = auto()
    BACK = auto()
    KEY = auto()  # any other key; `text` is its digit or letter
    TEXT = auto()
    ERASE = auto()
    POINT = auto()
    PRESS = auto()
    RELEASE = auto()
    SCROLL = auto()
    FULLSCREEN = auto()
    DROP = auto()  # a file let go on the window; `text` is its path


class Intent(NamedTuple):
    do: Do
    text: str = ""
    at: Point | None = None
    lines: float = 0
    velocity: tuple[float, float] = (0, 0)  # of the pointer as it lets go, in pixels a second


_KEYS = {
    pygame.K_UP: Intent(Do.UP),
    pygame.K_DOWN: Intent(Do.DOWN),
    pygame.K_LEFT: Intent(Do.LEFT),
    pygame.K_RIGHT: Intent(Do.RIGHT),
    pygame.K_RETURN: Intent(Do.CONFIRM),
    pygame.K_KP_ENTER: Intent(Do.CONFIRM),
    pygame.K_SPACE: Intent(Do.CONFIRM, " "),
    pygame.K_ESCAPE: Intent(Do.BACK),
    pygame.K_BACKSPACE: Intent(Do.ERASE),
    pygame.K_PAGEUP: Intent(Do.SCROLL, lines=-5),
    pygame.K_PAGEDOWN: Intent(Do.SCROLL, lines=5),
    pygame.K_F11: Intent(Do.FULLSCREEN),
}
_DIGITS = {getattr(pygame, f"{prefix}{n}"): str(n) for prefix in ("K_", "K_KP") for n in range(10)}
# By position too, since some layouts need Shift for the top row's digits.
_DIGIT_ROW = {getattr(pygame, f"KSCAN_{n}"): str(n) for n in range(10)}
_MODIFIERS = range(pygame.K_LCTRL, pygame.K_RGUI + 1)
# Holding one of these repeats it. A held Enter must never answer the next prompt too.
_REPEATING = {Do.UP, Do.DOWN, Do.LEFT, Do.RIGHT, Do.ERASE, Do.SCROLL}
_REPEAT_AFTER, _REPEAT_EVERY = 0.4, 0.05
_FLICK_SECONDS = 0.1
LINE = 48  # what a scroll of one line moves, in pixels at 1080p
_TAP_LINES = 0.5  # a finger that strays less than this is still tapping

_BUTTONS = {
    pygame.CONTROLLER_BUTTON_A: Intent(Do.CONFIRM),
    pygame.CONTROLLER_BUTTON_B: Intent(Do.BACK),
    pygame.CONTROLLER_BUTTON_X: Intent(Do.ERASE),
    pygame.CONTROLLER_BUTTON_START: Intent(Do.BACK),
    pygame.CONTROLLER_BUTTON_LEFTSHOULDER: Intent(Do.PREVIOUS),
    pygame.CONTROLLER_BUTTON_RIGHTSHOULDER: Intent(Do.NEXT),
    pygame.CONTROLLER_BUTTON_DPAD_UP: Intent(Do.UP),
    pygame.CONTROLLER_BUTTON_DPAD_DOWN: Intent(Do.DOWN),
    pygame.CONTROLLER_BUTTON_DPAD_LEFT: Intent(Do.LEFT),
    pygame.CONTROLLER_BUTTON_DPAD_RIGHT: Intent(Do.RIGHT),
}
_STICKS = {
    pygame.CONTROLLER_AXIS_LEFTX: (Intent(Do.LEFT), Intent(Do.RIGHT)),
    pygame.CONTROLLER_AXIS_LEFTY: (Intent(Do.UP), Intent(Do.DOWN)),
    pygame.CONTROLLER_AXIS_RIGHTY: (Intent(Do.SCROLL, lines=-2), Intent(Do.SCROLL, lines=2)),
}
# Of 32,767. The gap between them keeps a trembling stick from counting twice.
_PUSHED, _LET_GO = 20_000, 12_000
_PAD_REPEAT_EVERY = 0.13


class Translator:
    def __init__(self) -> None:
        self._pointer: Point = (0, 0)
        self._trail: deque[tuple[float, Point]] = deque(maxlen=64)
        self._held: Intent | None = None
        self._echo: Intent | None = None  # a copy of it, so that a repeat can be told from a press
        self._repeat_at, self._repeat_every = 0.0, _REPEAT_EVERY
        self._pads: dict[int, controller.Controller] = {}
        self._pushed: dict[tuple[int, int], Intent] = {}  # by pad and axis
        self._touched: Point | None = None  # where the finger came down
        self._dragged_to: int | None = None
        self.keyless = False  # the last thing pressed was a gamepad or the screen itself

    @staticmethod
    def listen_for_pads() -> None:
        """Those already plugged in then announce themselves, as later ones do."""
        if not controller.get_init():
            with suppress(pygame.error):
                controller.init()

    @property
    def holding(self) -> bool:
        return self._held is not None

    def repeat(self, now: float) -> Intent | None:
        if self._held is None or now < self._repeat_at:
            return None
        self._repeat_at = now + self._repeat_every
        self._echo = self._held._replace()
        return self._echo

    def repeated(self, intent: Intent) -> bool:
        return intent is self._echo

    def _hold(self, intent: Intent | None, now: float, keyless: bool) -> Intent | None:
        self._held = intent if intent and intent.do in _REPEATING else None
        self._repeat_at, self.keyless = now + _REPEAT_AFTER, keyless
        self._repeat_every = _PAD_REPEAT_EVERY if keyless else _REPEAT_EVERY
        return intent

    def drag(self, line: int) -> Intent | None:
        """The scrolling that a finger has done since this was last asked. `line` is in pixels."""
        if self._touched is None:
            return None
        y, start = self._pointer[1], self._touched[1]
        if y == self._dragged_to or (self._dragged_to is None and abs(y - start) < line * _TAP_LINES):
            return None
        before, self._dragged_to = start if self._dragged_to is None else self._dragged_to, y
        return Intent(Do.SCROLL, at=self._touched, lines=(before - y) / line)

    def translate(self, event: pygame.Event, now: float, pixels_a_point: float) -> Intent | None:
        """A tap comes as a finger event and as a mouse event. Only the second counts."""
        if event.type in (pygame.MOUSEMOTION, pygame.MOUSEBUTTONDOWN, pygame.MOUSEBUTTONUP):
            self._pointer = round(event.pos[0] * pixels_a_point), round(event.pos[1] * pixels_a_point)
        match event.type:
            case pygame.KEYDOWN:
                return self._hold(_key(event), now, keyless=False)
            case pygame.CONTROLLERBUTTONDOWN:
                return self._hold(_BUTTONS.get(event.button, Intent(Do.KEY)), now, keyless=True)
            case pygame.CONTROLLERAXISMOTION if event.axis in _STICKS:
                return self._stick(event, now)
            case pygame.KEYUP | pygame.WINDOWFOCUSLOST | pygame.CONTROLLERBUTTONUP:
                self._held = None
            case pygame.CONTROLLERDEVICEADDED:
                with suppress(pygame.error):  # it was pulled out again
                    pad = controller.Controller(event.device_index)
                    self._pads[pad.as_joystick().get_instance_id()] = pad
            case pygame.CONTROLLERDEVICEREMOVED:
                self._pads.pop(event.instance_id, None)
                self._held, self._pushed = None, {}
            case pygame.TEXTINPUT:
                return Intent(Do.TEXT, event.text)
            case pygame.DROPFILE:
                return Intent(Do.DROP, event.file)
            case pygame.MOUSEMOTION:
                self._trail.append((now, self._pointer))
                return Intent(Do.POINT, at=self._pointer)
            case pygame.MOUSEBUTTONDOWN if event.button == pygame.BUTTON_LEFT:
                self.keyless = getattr(event, "touch", False)
                self._touched, self._dragged_to = self._pointer if self.keyless else None, None
                self._trail.clear()
                self._trail.append((now, self._pointer))
                return Intent(Do.PRESS, at=self._pointer)
            case pygame.MOUSEBUTTONUP if event.button == pygame.BUTTON_LEFT:
                self._touched = None
                return Intent(Do.RELEASE, at=self._pointer, velocity=self._velocity(now))
            case pygame.MOUSEWHEEL:
                return Intent(Do.SCROLL, at=self._pointer, lines=-event.y * 1.5)
        return None

    def _stick(self, event: pygame.Event, now: float) -> Intent | None:
        stick, intent = (event.instance_id, event.axis), _STICKS[event.axis][event.value > 0]
        if abs(event.value) > _PUSHED and self._pushed.get(stick) != intent:
            self._pushed[stick] = intent
            return self._hold(intent, now, keyless=True)
        if abs(event.value) < _LET_GO and self._pushed.pop(stick, None) == self._held:
            self._held = None
        return None

    def _velocity(self, now: float) -> tuple[float, float]:
        recent = ((when, at) for when, at in self._trail if now - when <= _FLICK_SECONDS)
        since, (x, y) = next(recent, (now, self._pointer))
        seconds = max(now - since, 1 / 60)
        return (self._pointer[0] - x) / seconds, (self._pointer[1] - y) / seconds


def _key(event: pygame.Event) -> Intent | None:
    key, held = event.key, getattr(event, "mod", 0)
    if key in _MODIFIERS:
        return None
    if held & pygame.KMOD_LALT:
        return Intent(Do.FULLSCREEN) if key == pygame.K_RETURN else None
    if held & (pygame.KMOD_CTRL | pygame.KMOD_GUI):
        return _paste() if key == pygame.K_v else Intent(Do.KEY, "u") if key == pygame.K_z else None
    if key == pygame.K_TAB:
        return Intent(Do.PREVIOUS if held & pygame.KMOD_SHIFT else Do.NEXT)
    digit = _DIGITS.get(key) or _DIGIT_ROW.get(getattr(event, "scancode", 0))
    return _KEYS.get(key) or Intent(Do.KEY, digit or (chr(key) if pygame.K_a <= key <= pygame.K_z else ""))


def _paste() -> Intent | None:
    try:
        return Intent(Do.TEXT, pygame.scrap.get_text())
    except pygame.error:  # the clipboard's owner went away
        return None
