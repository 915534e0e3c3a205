"""Oscillators, filters and rooms.

Filters, reverb and mixing all wrap around the end of a wave, so whatever is built from them loops.
A cue leaves itself enough silence at the end.
"""

from collections.abc import Callable, Iterable, Sequence

import numpy as np
from numpy.random import Generator
from numpy.typing import NDArray

from game.ui.base.audio import RATE

Wave = NDArray[np.float64]
Recipe = Callable[[Generator], Wave]
Event = tuple[float, Wave]
TAU = 2 * np.pi


def clock(seconds: float) -> Wave:
    return np.arange(round(seconds * RATE), dtype=np.float64) / RATE


def line(seconds: float, *values: float) -> Wave:
    """Passes through evenly spaced values."""
    return np.interp(clock(seconds), np.linspace(0, seconds, len(values)), values)


def arch(seconds: float, power: float = 2) -> Wave:
    return np.sin(np.pi * clock(seconds) / seconds) ** power


def decay(seconds: float, life: float, attack: float = 0.001) -> Wave:
    t = clock(seconds)
    release = np.minimum((seconds - t) / (0.15 * seconds), 1)
    return np.asarray(np.exp(-t / life) * np.minimum(t / attack, 1) * release)


def gate(seconds: float, ramp: float = 0.01) -> Wave:
    t = clock(seconds)
    return np.minimum(np.minimum(t, seconds - t) / ramp, 1)


def hertz(note: str) -> float:
    """A pitch written like C4, F#3 or Ab5."""
    step = "C D EF G A B".index(note[0]) + note.count("#") - note.count("b")
    return float(440 * 2 ** ((step - 9) / 12 + int(note[-1]) - 4))


def phase(pitch: Wave) -> Wave:
    """Tuned by a hair so as to end on a whole number of cycles."""
    cycles = np.cumsum(pitch) / RATE
    return np.asarray(TAU * cycles * max(round(cycles[-1]), 1) / cycles[-1])


def tone(pitch: Wave, harmonics: Sequence[float] = (1,)) -> Wave:
    angle = phase(pitch)
    return np.asarray(sum(gain * np.sin(angle * number) for number, gain in enumerate(harmonics, 1)))


def band(wave: Wave, low: float, high: float, order: int = 2) -> Wave:
    f = np.fft.rfftfreq(wave.shape[-1], 1 / RATE) + 1e-6
    gain = ((1 + (low / f) ** (2 * order)) * (1 + (f / high) ** (2 * order))) ** -0.5
    return np.fft.irfft(np.fft.rfft(wave) * gain, wave.shape[-1])


def noise(random: Generator, seconds: float, low: float, high: float, order: int = 2) -> Wave:
    wave = band(random.standard_normal(round(seconds * RATE)), low, high, order)
    return np.asarray(wave / wave.std())


def wander(random: Generator, seconds: float, speed: float) -> Wave:
    """A smooth random curve within -1 and 1 that turns about `speed` times a second."""
    wave = noise(random, seconds, 0.01, speed, 4)
    return np.asarray(wave / np.abs(wave).max())


def whistle(random: Generator, pitch: Wave, width: float) -> Wave:
    """A band of noise that follows a pitch."""
    angle, seconds = phase(pitch), len(pitch) / RATE
    real, imaginary = (noise(random, seconds, 0.1, width) for _ in range(2))
    return real * np.cos(angle) + imaginary * np.sin(angle)


def ring(seconds: float, modes: Iterable[tuple[float, float, float]], attack: float = 0.001) -> Wave:
    """Something struck. Each mode is a pitch, a gain and a life in seconds."""
    t = clock(seconds)
    return np.asarray(
        sum(gain * np.sin(TAU * f * t) * decay(seconds, life, attack) for f, gain, life in modes)
    )


def burst(random: Generator, life: float, low: float, high: float) -> Wave:
    return noise(random, life * 7, low, high) * decay(life * 7, life, 0.0004)


def knock(random: Generator, pitch: float, life: float) -> Wave:
    """Wood, bone or bakelite, according to pitch."""
    modes = [
        (pitch * ratio * random.uniform(0.95, 1.05), ratio**-0.8, life / ratio**0.6)
        for ratio in (1, 1.6, 2.3, 3.4)
    ]
    return ring(life * 7, modes, 0.0004) + 0.4 * burst(random, life, pitch, pitch * 4) * decay(life * 7, life)


def bell(pitch: float, life: float) -> Wave:
    modes = ((1, 1), (1.004, 0.4), (2.0, 0.35), (2.76, 0.25), (4.07, 0.12), (5.4, 0.06))
    return ring(life * 4, [(pitch * ratio, gain, life / ratio**0.8) for ratio, gain in modes], 0.002)


def thud(pitch: float, life: float) -> Wave:
    sweep = pitch * (1 + np.exp(-clock(life * 6) / 0.025))
    return tone(sweep, (1, 0.45, 0.2)) * decay(life * 6, life, 0.003)


def voice(pitch: Wave, first: Wave | float, second: Wave | float) -> Wave:
    """A sung vowel, given its two lowest formants."""
    angle = phase(pitch)
    wave = np.zeros_like(pitch)
    for number in range(1, int(3200 / pitch.mean()) + 1):
        f = pitch * number
        gain = 0.06 + 1 / (1 + ((f - first) / 90) ** 2) + 0.6 / (1 + ((f - second) / 130) ** 2)
        wave += gain / number**0.6 * np.sin(angle * number)
    return wave / float(wave.std())


def babble(random: Generator, seconds: float, pitch: float) -> Wave:
    """The tune and rhythm of talk, with no words in it."""
    melody = pitch * (1 + 0.22 * wander(random, seconds, 2.5))
    vowels = 520 + 280 * wander(random, seconds, 6), 1450 + 650 * wander(random, seconds, 5)
    syllables = (0.35 + 1.6 * wander(random, seconds, 6)).clip(0, 1) ** 2
    return np.asarray(voice(melody, *vowels) * syllables)


def pad(notes: str, seconds: float) -> Wave:
    """A sustained chord of slightly detuned pairs."""
    pitches = [hertz(note) * detune for note in notes.split() for detune in (0.998, 1.002)]
    return np.asarray(np.mean([tone(line(seconds, f, f), (1, 0.35, 0.15, 0.05)) for f in pitches], axis=0))


def mix(seconds: float, events: Iterable[Event]) -> Wave:
    """Adds each wave in at its time."""
    total = np.zeros(round(seconds * RATE))
    for start, wave in events:
        np.add.at(total, (round(start * RATE) + np.arange(len(wave))) % len(total), wave)
    return total


def crackle(random: Generator, seconds: float, per_second: float) -> Wave:
    sparks = random.random(round(seconds * RATE)) < per_second / RATE
    return 6 * band(sparks * random.uniform(-1, 1, len(sparks)) ** 3, 900, 5500)


def creak(random: Generator, slips: Wave, pitch: float) -> Wave:
    """Something that sticks and lets go `slips` times a second."""
    seconds = len(slips) / RATE
    cycles = np.cumsum(slips * (1 + 0.2 * wander(random, seconds, 25))) / RATE
    body = knock(random, pitch, 0.009)
    return mix(seconds, [(at / RATE, body) for at in np.flatnonzero(np.diff(cycles // 1))]) * arch(seconds, 1)


def reverb(random: Generator, wave: Wave, seconds: float, wet: float) -> Wave:
    """Sets a wave in a room whose echo takes `seconds` to die."""
    echo = noise(random, seconds, 120, 3200, 1) * decay(seconds, seconds / 6, 0.015)
    echo /= np.sqrt((echo**2).sum())
    return wave + wet * np.fft.irfft(np.fft.rfft(wave) * np.fft.rfft(echo, len(wave)), len(wave))


def stereo(random: Generator, wave: Wave, seconds: float, wet: float) -> Wave:
    return np.stack([reverb(random, wave, seconds, wet) for _ in range(2)])


def replay(wave: Wave, positions: Wave) -> Wave:
    """Reads a wave as a tape head would, at these times in seconds."""
    return np.interp(positions * RATE, np.arange(len(wave)), wave, period=len(wave))
