"""Keys, the mouse, fingers and gamepads, turned into what the person meant."""

from collections import deque
from contextlib import suppress
from enum import Enum, auto
from typing import NamedTuple

import pygame
from pygame._sdl2 import controller

from game.ui.base.keyboard import character_of, is_shortcut, key_of
from game.ui.base.taps import Taps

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
    DELETE = auto()
    HOME = auto()
    END = auto()
    SELECT_ALL = auto()
    COPY = auto()
    CUT = auto()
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
    # These three are for editing text.
    shift: bool = False
    ctrl: bool = False
    double: bool = False  # the second press of a double click


_KEYS = {
    pygame.K_UP: Intent(Do.UP),
    pygame.K_DOWN: Intent(Do.DOWN),
    pygame.K_LEFT: Intent(Do.LEFT),
    pygame.K_RIGHT: Intent(Do.RIGHT),
    pygame.K_SPACE: Intent(Do.CONFIRM, " "),
    pygame.K_ESCAPE: Intent(Do.BACK),
    pygame.K_BACKSPACE: Intent(Do.ERASE),
    pygame.K_DELETE: Intent(Do.DELETE),
    pygame.K_HOME: Intent(Do.HOME),
    pygame.K_END: Intent(Do.END),
    pygame.K_PAGEUP: Intent(Do.SCROLL, lines=-5),
    pygame.K_PAGEDOWN: Intent(Do.SCROLL, lines=5),
    pygame.K_F11: Intent(Do.FULLSCREEN),
}
_WITH_CTRL = {
    pygame.K_a: Intent(Do.SELECT_ALL),
    pygame.K_c: Intent(Do.COPY),
    pygame.K_x: Intent(Do.CUT),
    pygame.K_z: Intent(Do.KEY, "u", ctrl=True),
}
_WITH_COMMAND = {pygame.K_LEFT: pygame.K_HOME, pygame.K_RIGHT: pygame.K_END}
_EDITING = {Do.UP, Do.DOWN, Do.LEFT, Do.RIGHT, Do.HOME, Do.END, Do.ERASE, Do.DELETE}
_MODIFIERS = range(pygame.K_LCTRL, pygame.K_RGUI + 1)
# Holding one of these repeats it. A held Enter must never answer the next prompt too.
_REPEATING = {Do.UP, Do.DOWN, Do.LEFT, Do.RIGHT, Do.ERASE, Do.DELETE, Do.SCROLL}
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
        self._taps = Taps()
        self._shortcut_down = False  # under a layout that is not Latin, Ctrl+V also types its letter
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
        clicked = event.type in (pygame.MOUSEBUTTONDOWN, pygame.MOUSEBUTTONUP)
        if clicked and event.button == pygame.BUTTON_LEFT and self._taps.is_copy(event, now):
            return None
        if clicked or event.type == pygame.MOUSEMOTION:
            self._pointer = round(event.pos[0] * pixels_a_point), round(event.pos[1] * pixels_a_point)
        match event.type:
            case pygame.KEYDOWN:
                self._shortcut_down = is_shortcut(event)
                return self._hold(_key(event), now, keyless=False)
            case pygame.CONTROLLERBUTTONDOWN:
                return self._hold(_BUTTONS.get(event.button, Intent(Do.KEY)), now, keyless=True)
            case pygame.CONTROLLERAXISMOTION if event.axis in _STICKS:
                return self._stick(event, now)
            case pygame.KEYUP | pygame.WINDOWFOCUSLOST | pygame.CONTROLLERBUTTONUP:
                self._held, self._shortcut_down = None, False
            case pygame.CONTROLLERDEVICEADDED:
                with suppress(pygame.error):  # it was pulled out again
                    pad = controller.Controller(event.device_index)
                    self._pads[pad.as_joystick().get_instance_id()] = pad
            case pygame.CONTROLLERDEVICEREMOVED:
                self._pads.pop(event.instance_id, None)
                self._held, self._pushed = None, {}
            case pygame.TEXTINPUT if not self._shortcut_down:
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
                shift = bool(pygame.key.get_mods() & pygame.KMOD_SHIFT)
                return Intent(Do.PRESS, at=self._pointer, shift=shift, double=self._taps.double)
            case pygame.MOUSEBUTTONUP if event.button == pygame.BUTTON_LEFT:
                self._touched = None
                return Intent(Do.RELEASE, at=self._pointer, velocity=self._velocity(now))
            case pygame.MOUSEWHEEL:
                return Intent(Do.SCROLL, at=self._pointer, lines=-event.y * 1.5)
        return None

    def _stick(self, event: pygame.Event, now: float) -> Intent | None:
        back, forward = _STICKS[event.axis]
        stick, intent = (event.instance_id, event.axis), forward if event.value > 0 else back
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
    key, held = key_of(event), getattr(event, "mod", 0)
    shift, ctrl = bool(held & pygame.KMOD_SHIFT), bool(held & (pygame.KMOD_CTRL | pygame.KMOD_GUI))
    if key in _MODIFIERS:
        return None
    if held & pygame.KMOD_GUI and key in _WITH_COMMAND:
        return _KEYS[_WITH_COMMAND[key]]._replace(shift=shift)
    if held & pygame.KMOD_LALT:
        return Intent(Do.FULLSCREEN) if key == pygame.K_RETURN else None
    intent = _KEYS.get(key)
    if intent and intent.do in _EDITING:
        return intent._replace(shift=shift, ctrl=ctrl)
    if ctrl:
        return _paste() if key == pygame.K_v else _WITH_CTRL.get(key)
    if key == pygame.K_TAB:
        return Intent(Do.PREVIOUS if shift else Do.NEXT)
    if key in (pygame.K_RETURN, pygame.K_KP_ENTER):
        return Intent(Do.CONFIRM, shift=shift)
    return intent or Intent(Do.KEY, character_of(event))


def _paste() -> Intent | None:
    try:
        return Intent(Do.TEXT, pygame.scrap.get_text())
    except pygame.error:  # the clipboard's owner went away
        return None
