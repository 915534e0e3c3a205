"""Cues, a bed of ambience and music. Without an audio device it is all silence and captions."""

import time
import tomllib
from collections.abc import Callable
from functools import cache, partial
from threading import Lock
from weakref import WeakValueDictionary

import pygame
from pygame.mixer import Channel, Sound, music

from game.content.paths import SOUNDS, sound_files
from game.ui.base import background

RATE = 44100
FADE_MS = 1400
_BED_CHANNELS = 3  # one rising and two dying away
_CUE_CHANNELS = 12
_DIE_SOUNDS = 4
_KEPT_CUE_SECONDS = 0.8  # a longer cue is decoded each time, which takes a few milliseconds


@cache
def captions() -> dict[str, str]:
    return tomllib.loads((SOUNDS / "captions.toml").read_text(encoding="utf-8"))


def _level(volume: float) -> float:
    return min(volume, 1.0) if volume > 0 else 0.0


class _Bed:
    """One looping sound at a time, each fading into the next."""

    def __init__(self) -> None:
        self.wanted: str | None = None
        self.volume, self.loading = 1.0, Lock()
        self._channels = list(range(_BED_CHANNELS))

    def change_to(self, name: str | None) -> None:
        if name != self.wanted:
            return  # overtaken while it waited its turn
        sound = Sound(sound_files()[name]) if name else None
        old = Channel(self._channels[0])
        # SDL will not fade out a channel that has yet to rise from nothing.
        if old.get_volume() > 0:
            old.fadeout(FADE_MS)
        else:
            old.stop()
        if sound:
            self._channels.insert(0, self._channels.pop())
            sound.set_volume(self.volume)
            Channel(self._channels[0]).play(sound, loops=-1, fade_ms=FADE_MS)
            sound.set_volume(self.volume)  # it may have changed on the other thread just now


class _Music:
    """Tunes are long, so they are streamed. There is one stream: a tune dies away before the next rises."""

    def __init__(self) -> None:
        self.wanted: str | None = None
        self.volume, self.loading = 1.0, Lock()

    def change_to(self, name: str | None) -> None:
        if name != self.wanted:
            return
        music.fadeout(FADE_MS)
        while music.get_busy():
            time.sleep(0.02)
        if name and name == self.wanted:
            music.load(sound_files()[name])
            music.set_volume(self.volume)
            music.play(loops=-1, fade_ms=FADE_MS)
            music.set_volume(self.volume)


class Audio:
    """Files are decoded off the drawing thread. A name that is not in `sound_files` is silence."""

    def __init__(self) -> None:
        self._tried_device = False
        self._has_device = False
        self._volumes = (1.0, 1.0, 1.0)
        self._muted = False
        self._knocks = 0
        self._cues: WeakValueDictionary[str, Sound] = WeakValueDictionary()  # those kept or playing
        self._kept: set[Sound] = set()
        self._cue_volumes: dict[str, float] = {}
        self._bed, self._music = _Bed(), _Music()
        self._effects_volume = 1.0
        self._loading_cue = Lock()  # not shared with the loops, so that a click never waits behind one

    def play(self, name: str, volume: float = 1.0) -> str | None:
        """Returns the sound's caption, if it has one, whether or not it can be heard."""
        if name in sound_files() and self._effects_volume * _level(volume) > 0 and self._open():
            self._cue_volumes[name] = _level(volume)
            if self._cues.get(name) in self._kept:
                self._start(name)
            else:
                background.start_now(self._load, self._loading_cue, partial(self._start, name))
        return captions().get(name)

    def impact(self, strength: float) -> None:
        """A die's knock, from 0 (a touch) to 1."""
        self._knocks += 1
        self.play(f"die_{self._knocks % _DIE_SOUNDS + 1}", _level(strength) ** 0.8)

    def bed(self, name: str | None) -> None:
        self._change(self._bed, name)

    def music(self, name: str | None) -> None:
        self._change(self._music, name)

    def set_volumes(self, effects: float, ambience: float, music: float) -> None:
        """Each from 0 to 1."""
        self._volumes = (_level(effects), _level(ambience), _level(music))
        self._apply_volumes()

    def mute(self, muted: bool) -> None:
        self._muted = muted
        self._apply_volumes()

    def close(self) -> None:
        """Releases the device. From here on there are only captions."""
        was_open = self._is_open()
        self._tried_device, self._has_device, self._music.wanted = True, False, None
        if was_open:
            music.stop()  # or its loader would wait for a fade to end
            with self._loading_cue, self._bed.loading, self._music.loading:
                self._kept.clear()
                pygame.mixer.stop()  # quitting as a sound ends can deadlock with the mixer's own thread
                pygame.mixer.quit()

    def _load(self, loading: Lock, start: Callable[[], None]) -> None:
        with loading:
            if self._is_open():
                start()

    def _is_open(self) -> bool:
        return self._has_device and pygame.mixer.get_init() is not None

    def _open(self) -> bool:
        if not self._tried_device:
            self._tried_device = True
            try:
                # Held to the files' own rate: resampling on load would put a click in every loop.
                pygame.mixer.init(RATE, -16, 2, 1024, allowedchanges=0)
            except pygame.error:
                return False
            pygame.mixer.set_num_channels(_BED_CHANNELS + _CUE_CHANNELS)
            pygame.mixer.set_reserved(_BED_CHANNELS)
            pygame.register_quit(self.close)  # the mixer must not go while a file is being decoded
            self._has_device = True
        return self._is_open()

    def _start(self, name: str) -> None:
        sound = self._cues[name] = self._cues.get(name) or Sound(sound_files()[name])
        if sound.get_length() <= _KEPT_CUE_SECONDS:
            self._kept.add(sound)
        sound.set_volume(self._cue_volumes[name] * self._effects_volume)
        sound.play()

    def _change(self, loop: _Bed | _Music, name: str | None) -> None:
        name = name if name in sound_files() else None
        if name != loop.wanted:
            loop.wanted = name
            if self._open():
                background.start_now(self._load, loop.loading, partial(loop.change_to, name))

    def _apply_volumes(self) -> None:
        heard = (0.0, 0.0, 0.0) if self._muted else self._volumes
        self._effects_volume, self._bed.volume, self._music.volume = heard
        if not self._is_open():
            return
        music.set_volume(self._music.volume)
        # Fades own the channel's volume, so the listener's goes on the sound.
        for number in range(_BED_CHANNELS):
            if bed := Channel(number).get_sound():
                bed.set_volume(self._bed.volume)
        for name, volume in self._cue_volumes.items():
            if sound := self._cues.get(name):
                sound.set_volume(volume * self._effects_volume)
