"""Plays effects on the world picture, before it is scaled and the interface is drawn on it."""

from collections import deque
from collections.abc import Callable
from dataclasses import dataclass

import pygame
from pygame import Surface

from game.ui.effects import dread, glitches, tape
from game.ui.effects.canvas import EffectCanvas, Moment, ease


@dataclass(frozen=True)
class Effect:
    draw: Callable[[EffectCanvas, Moment], None]
    seconds: float
    pose: float = 0.5  # the instant that stands for the whole under reduced motion
    attack: float = 0.18
    release: float = 0.25


_EFFECTS = {
    "gone": Effect(glitches.gone, 3.4, pose=0.48),
    "returned": Effect(glitches.returned, 3.4),
    "skip": Effect(glitches.skip, 3.0, pose=0.45),
    "elsewhere": Effect(glitches.elsewhere, 3.0),
    "voices": Effect(glitches.voices, 3.4),
    "warmth": Effect(glitches.warmth, 3.5, attack=0.4, release=0.35),
    "static": Effect(tape.static, 2.5, attack=0.05),
    "rewind": Effect(tape.rewind, 3.2, release=0.15),
    "fear": Effect(dread.fear, 1.0, release=0.6),
    "haunt": Effect(dread.haunt, 2.8, attack=0.3, release=0.35),
    "hurt": Effect(dread.hurt, 0.4, attack=0.08, release=0.6),
    "burn": Effect(dread.burn, 2.4, release=0.4),
}
NAMES = tuple(_EFFECTS)
GLITCHES = NAMES[:6]  # in the order of the die

MEMORY_SIZE = (320, 180)
MEMORY_COUNT = 8
MEMORY_SECONDS = 6.0


def duration(name: str) -> float:
    """In seconds. "elsewhere" and "rewind" hide the picture from 45% to 55% of the way through."""
    return _EFFECTS[name].seconds


@dataclass
class PlayingEffect:
    effect: Effect
    focus: tuple[float, float]
    progress: float = 0.0  # from 0 to 1


class Effects:
    def __init__(self, reduced_motion: bool = False) -> None:
        self.reduced_motion = reduced_motion
        self.playing: dict[str, PlayingEffect] = {}
        self._canvas = EffectCanvas()
        self._memories: deque[Surface] = deque(maxlen=MEMORY_COUNT)
        self._until_memory = 0.0

    @property
    def active(self) -> bool:
        return bool(self.playing)

    def start(self, name: str, focus: tuple[float, float] = (0.5, 0.55)) -> None:
        """Starts an effect, or starts it again. `focus` is in fractions of the picture."""
        across, down = (pygame.math.clamp(part, 0, 1) for part in focus)
        self.playing[name] = PlayingEffect(_EFFECTS[name], (across, down))

    def stop(self) -> None:
        """Ends every effect and forgets the remembered pictures."""
        self.playing.clear()
        self._memories.clear()

    def update(self, dt: float) -> None:
        self._until_memory -= dt
        for name, playing in list(self.playing.items()):
            playing.progress += dt / playing.effect.seconds
            if playing.progress >= 1:
                del self.playing[name]

    def remember(self, picture: Surface) -> None:
        """Call on any frame, before `apply`: now and then it keeps a small copy for the rewind."""
        if self._until_memory <= 0 and "rewind" not in self.playing:
            self._memories.append(pygame.transform.scale(picture, MEMORY_SIZE))
            self._until_memory = MEMORY_SECONDS

    def apply(self, picture: Surface) -> None:
        if not self.playing or 0 in picture.size:
            return
        self._canvas.take(picture)
        for playing in self.playing.values():
            playing.effect.draw(self._canvas, self._moment(playing))

    def _moment(self, playing: PlayingEffect) -> Moment:
        effect, t = playing.effect, playing.progress
        level = ease(0, effect.attack, t) * ease(1, 1 - effect.release, t)
        veil = ease(0.22, 0.05, abs(t - 0.5))
        if self.reduced_motion:
            return Moment(effect.pose, level, 0, veil, playing.focus)
        back = int(t * 2 * len(self._memories))
        past = self._memories[-1 - back] if back < len(self._memories) else None
        return Moment(t, level, level, veil, playing.focus, past)
