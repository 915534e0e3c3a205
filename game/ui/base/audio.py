"""Cues, a bed of ambience and music. Without an audio device it is all silence and captions."""

import time
import tomllib
from concurrent.futures import ThreadPoolExecutor
from functools import cache
from weakref import WeakValueDictionary

import pygame
from pygame.mixer import Channel, Sound, music

from game.content.paths import SOUNDS, sound_files

RATE = 44100
FADE_MS = 1400
_BED_CHANNELS = 3  # one rising and two dying away
_CUE_CHANNELS = 12
_DIE_SOUNDS = 4
_KEPT_CUE_SECONDS = 0.8  # a longer cue is decoded each time, which takes a few milliseconds
_EFFECTS, _AMBIENCE, _MUSIC = range(3)


@cache
def captions() -> dict[str, str]:
    return tomllib.loads((SOUNDS / "captions.toml").read_text(encoding="utf-8"))


def _level(volume: float) -> float:
    return min(volume, 1.0) if volume > 0 else 0.0


class _Bed:
    """One looping sound at a time, each fading into the next."""

    def __init__(self) -> None:
        self.wanted: str | None = None
        self.loader = ThreadPoolExecutor(1, "beds")
        self._channels = list(range(_BED_CHANNELS))
        self._volume = 1.0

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
            sound.set_volume(self._volume)
            Channel(self._channels[0]).play(sound, loops=-1, fade_ms=FADE_MS)
            sound.set_volume(self._volume)  # it may have changed on the other thread just now

    def set_volume(self, volume: float, device_open: bool) -> None:
        self._volume = volume
        # Fades own the channel's volume, so the listener's goes on the sound.
        for number in self._channels if device_open else ():
            if sound := Channel(number).get_sound():
                sound.set_volume(volume)


class _Music:
    """Tunes are long, so they are streamed. There is one stream: a tune dies away before the next rises."""

    def __init__(self) -> None:
        self.wanted: str | None = None
        self.loader = ThreadPoolExecutor(1, "music")
        self._volume = 1.0

    def change_to(self, name: str | None) -> None:
        if name != self.wanted:
            return
        music.fadeout(FADE_MS)
        while music.get_busy():
            time.sleep(0.02)
        if name and name == self.wanted:
            music.load(sound_files()[name])
            music.set_volume(self._volume)
            music.play(loops=-1, fade_ms=FADE_MS)
            music.set_volume(self._volume)

    def set_volume(self, volume: float, device_open: bool) -> None:
        self._volume = volume
        if device_open:
            music.set_volume(volume)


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
        # A queue of its own, so that a click never waits behind a loop.
        self._cue_loader = ThreadPoolExecutor(1, "cues")

    def play(self, name: str, volume: float = 1.0) -> str | None:
        """Returns the sound's caption, if it has one, whether or not it can be heard."""
        if name in sound_files() and self._heard(_EFFECTS) * _level(volume) > 0 and self._open():
            self._cue_volumes[name] = _level(volume)
            if self._cues.get(name) in self._kept:
                self._start(name)
            else:
                self._cue_loader.submit(self._start, name)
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
        self._music.wanted = None
        if self._is_open():
            music.stop()  # or its loader would wait for a fade to end
        for loader in (self._cue_loader, self._bed.loader, self._music.loader):
            loader.shutdown(cancel_futures=True)
        self._kept.clear()
        if self._is_open():
            pygame.mixer.stop()  # quitting as a sound ends can deadlock with the mixer's own thread
            pygame.mixer.quit()
        self._tried_device, self._has_device = True, False

    def _heard(self, kind: int) -> float:
        return 0.0 if self._muted else self._volumes[kind]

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
        sound = self._cues.get(name) or Sound(sound_files()[name])
        self._cues[name] = sound
        if sound.get_length() <= _KEPT_CUE_SECONDS:
            self._kept.add(sound)
        sound.set_volume(self._cue_volumes[name] * self._heard(_EFFECTS))
        sound.play()

    def _change(self, loop: _Bed | _Music, name: str | None) -> None:
        name = name if name in sound_files() else None
        if name != loop.wanted:
            loop.wanted = name
            if self._open():
                loop.loader.submit(loop.change_to, name)

    def _apply_volumes(self) -> None:
        self._bed.set_volume(self._heard(_AMBIENCE), self._is_open())
        self._music.set_volume(self._heard(_MUSIC), self._is_open())
        if self._is_open():
            for name, volume in self._cue_volumes.items():
                if sound := self._cues.get(name):
                    sound.set_volume(volume * self._heard(_EFFECTS))
