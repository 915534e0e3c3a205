"""Which key a key event stands for, whatever the layout and the state of Num Lock."""

import sys
import unicodedata
from string import ascii_lowercase

import pygame

_DIGITS = {getattr(pygame, f"{prefix}{n}"): str(n) for prefix in ("K_", "K_KP") for n in range(10)}
# By position too, since some layouts need Shift for the top row's digits.
_DIGIT_ROW = {getattr(pygame, f"KSCAN_{n}"): str(n) for n in range(10)}
_LETTER_POSITIONS = {getattr(pygame, f"KSCAN_{it.upper()}"): ord(it) for it in ascii_lowercase}
_KEYPAD_WITHOUT_NUM_LOCK = {
    pygame.K_KP0: pygame.K_INSERT,
    pygame.K_KP1: pygame.K_END,
    pygame.K_KP2: pygame.K_DOWN,
    pygame.K_KP3: pygame.K_PAGEDOWN,
    pygame.K_KP4: pygame.K_LEFT,
    pygame.K_KP5: pygame.K_CLEAR,
    pygame.K_KP6: pygame.K_RIGHT,
    pygame.K_KP7: pygame.K_HOME,
    pygame.K_KP8: pygame.K_UP,
    pygame.K_KP9: pygame.K_PAGEUP,
    pygame.K_KP_PERIOD: pygame.K_DELETE,
}
_FIRST_OTHER_SCRIPT = 0x370  # Greek; all before it is Latin, with its accents and signs
_HEBREW_W = pygame.KSCAN_W, pygame.K_QUOTE  # Hebrew has no letter there


def key_of(event: pygame.Event) -> int:
    """A letter goes by its position only if it is not Latin, so AZERTY and QWERTZ keep their letters."""
    key, position = int(event.key), getattr(event, "scancode", 0)
    if position in _LETTER_POSITIONS and (_not_latin(key) or (position, key) == _HEBREW_W):
        return _LETTER_POSITIONS[position]
    held = getattr(event, "mod", 0)
    # A Mac has no Num Lock. Elsewhere, Shift turns it off for one press.
    if sys.platform != "darwin" and (not held & pygame.KMOD_NUM or held & pygame.KMOD_SHIFT):
        return _KEYPAD_WITHOUT_NUM_LOCK.get(key, key)
    return key


def character_of(event: pygame.Event) -> str:
    """The digit or the small Latin letter that a key is, if it is either."""
    key = key_of(event)
    digit = _DIGITS.get(key) or _DIGIT_ROW.get(getattr(event, "scancode", 0))
    return digit or (chr(key) if pygame.K_a <= key <= pygame.K_z else "")


def is_shortcut(event: pygame.Event) -> bool:
    """A letter with Ctrl or Command. Ctrl with Alt is AltGr, which types."""
    held = getattr(event, "mod", 0)
    chord = held & (pygame.KMOD_CTRL | pygame.KMOD_GUI) and not held & pygame.KMOD_ALT
    return bool(chord) and character_of(event).isalpha()


def _not_latin(key: int) -> bool:
    if _FIRST_OTHER_SCRIPT <= key <= sys.maxunicode:
        return not unicodedata.name(chr(key), "").startswith("LATIN")
    return key == pygame.K_UNKNOWN
