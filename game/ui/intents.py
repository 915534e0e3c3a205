"""Keys and the mouse, turned into what the person meant."""

from collections import deque
from enum import Enum, auto
from typing import NamedTuple

import pygame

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


class Translator:
    def __init__(self) -> None:
        self._pointer: Point = (0, 0)
        self._trail: deque[tuple[float, Point]] = deque(maxlen=64)
        self._held: Intent | None = None
        self._repeat_at = 0.0

    @property
    def holding(self) -> bool:
        return self._held is not None

    def repeat(self, now: float) -> Intent | None:
        if self._held is None or now < self._repeat_at:
            return None
        self._repeat_at = now + _REPEAT_EVERY
        return self._held

    def translate(self, event: pygame.Event, now: float, pixels_a_point: float) -> Intent | None:
        if event.type in (pygame.MOUSEMOTION, pygame.MOUSEBUTTONDOWN, pygame.MOUSEBUTTONUP):
            self._pointer = round(event.pos[0] * pixels_a_point), round(event.pos[1] * pixels_a_point)
        match event.type:
            case pygame.KEYDOWN:
                intent = _key(event)
                self._held = intent if intent and intent.do in _REPEATING else None
                self._repeat_at = now + _REPEAT_AFTER
                return intent
            case pygame.KEYUP | pygame.WINDOWFOCUSLOST:
                self._held = None
            case pygame.TEXTINPUT:
                return Intent(Do.TEXT, event.text)
            case pygame.DROPFILE:
                return Intent(Do.DROP, event.file)
            case pygame.MOUSEMOTION:
                self._trail.append((now, self._pointer))
                return Intent(Do.POINT, at=self._pointer)
            case pygame.MOUSEBUTTONDOWN if event.button == pygame.BUTTON_LEFT:
                self._trail.clear()
                self._trail.append((now, self._pointer))
                return Intent(Do.PRESS, at=self._pointer)
            case pygame.MOUSEBUTTONUP if event.button == pygame.BUTTON_LEFT:
                return Intent(Do.RELEASE, at=self._pointer, velocity=self._velocity(now))
            case pygame.MOUSEWHEEL:
                return Intent(Do.SCROLL, at=self._pointer, lines=-event.y * 1.5)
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
