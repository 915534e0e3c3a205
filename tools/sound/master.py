"""Brings every sound to its level, and measures the files that result."""

import zlib

import numpy as np

from game.ui.base.audio import RATE
from tools.sound import kit
from tools.sound.beds import BEDS
from tools.sound.cues import CUES
from tools.sound.kit import Wave
from tools.sound.music import MUSIC
from tools.sound.obero import OBERO_CUES

LOOPS = BEDS | MUSIC
RECIPES = CUES | OBERO_CUES | LOOPS
# Decibels below full scale. The ceilings of a cue, a bed and the music sum to less than full scale.
CUE_LEVEL, BED_LEVEL, MUSIC_LEVEL = -23.0, -35.0, -30.0
CUE_CEILING, LOOP_CEILING = -7.5, -13.5
QUIETER = {"click": 15, "miss": 3, "static": 4, "room": 5, "ward": 3, "match": 2, "clue": 2}


def decibels(amplitude: float) -> float:
    return float(20 * np.log10(amplitude + 1e-9))


def loudness(wave: Wave, looped: bool) -> float:
    """Power without the rumble the ear misses: over the whole of a loop, or a cue's loudest 0.4 s."""
    power = (np.atleast_2d(kit.band(wave, 120, RATE, 1)) ** 2).mean(axis=0)
    if looped:
        return decibels(power.mean() ** 0.5)
    window = round(0.4 * RATE)
    energy = np.cumsum(np.pad(power, window))
    return decibels(((energy[window:] - energy[:-window]).max() / window) ** 0.5)


def seam(wave: Wave) -> float:
    """The kink where a loop joins, over the sharpest 1% of kinks elsewhere. A click is well over 1."""
    kinks = np.abs(np.diff(np.roll(np.atleast_2d(wave), 2, axis=1), 2))
    return float(kinks[:, :2].max() / np.percentile(kinks, 99))


def level(name: str) -> float:
    return (BED_LEVEL if name in BEDS else MUSIC_LEVEL if name in MUSIC else CUE_LEVEL) - QUIETER.get(name, 0)


def render(name: str) -> Wave:
    """One row for each channel. The same name always gives the same sound."""
    looped = name in LOOPS
    wave = np.atleast_2d(RECIPES[name](np.random.default_rng(zlib.crc32(name.encode()))))
    wave = kit.band(wave, 28, 11000, 3)
    if not looped:
        t = np.arange(wave.shape[1]) / RATE
        wave = wave * np.minimum(t / 0.0005, 1) * np.minimum(t[::-1] / (0.1 * t[-1]), 1)
    wanted = level(name) - loudness(wave, looped)
    headroom = (LOOP_CEILING if looped else CUE_CEILING) - decibels(np.abs(wave).max())
    return np.asarray(wave * 10 ** (min(wanted, headroom) / 20))
