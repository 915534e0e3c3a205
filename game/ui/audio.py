"""Cues, a bed of ambience and music. Without an audio device it is all silence and captions."""

import tomllib
from concurrent.futures import ThreadPoolExecutor
from functools import cache
from weakref import WeakValueDictionary

import pygame
from pygame.mixer import Channel, Sound

from game.content.paths import SOUNDS, sound_files

RATE = 44100
FADE_MS = 1400
_LOOP_CHANNELS = 3  # for each of bed and music: one rising and two dying away
_CUE_CHANNELS = 12
_DIE_SOUNDS = 4
_KEPT_CUE_SECONDS = 0.8  # a longer cue is decoded each time, which takes a few milliseconds
_EFFECTS, _AMBIENCE, _MUSIC = range(3)


@cache
def captions() -> dict[str, str]:
    return tomllib.loads((SOUNDS / "captions.toml").read_text(encoding="utf-8"))


def _level(volume: float) -> float:
    return min(volume, 1.0) if volume > 0 else 0.0


class _Loop:
    """One looping sound at a time, each fading into the next."""

    def __init__(self, first_channel: int) -> None:
        self.wanted: str | None = None
        self._channels = list(range(first_channel, first_channel + _LOOP_CHANNELS))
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
        self._bed, self._music = _Loop(0), _Loop(_LOOP_CHANNELS)
        # Two queues, so that a click never waits behind half a minute of music.
        self._cue_loader = ThreadPoolExecutor(1, "cues")
        self._loop_loader = ThreadPoolExecutor(1, "loops")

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
        for loader in (self._cue_loader, self._loop_loader):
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
            pygame.mixer.set_num_channels(2 * _LOOP_CHANNELS + _CUE_CHANNELS)
            pygame.mixer.set_reserved(2 * _LOOP_CHANNELS)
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

    def _change(self, loop: _Loop, name: str | None) -> None:
        name = name if name in sound_files() else None
        if name != loop.wanted:
            loop.wanted = name
            if self._open():
                self._loop_loader.submit(loop.change_to, name)

    def _apply_volumes(self) -> None:
        self._bed.set_volume(self._heard(_AMBIENCE), self._is_open())
        self._music.set_volume(self._heard(_MUSIC), self._is_open())
        if self._is_open():
            for name, volume in self._cue_volumes.items():
                if sound := self._cues.get(name):
                    sound.set_volume(volume * self._heard(_EFFECTS))
