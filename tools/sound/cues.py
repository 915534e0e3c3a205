"""Sounds of the table, and of Moose Jaw."""

from functools import partial

import numpy as np
from numpy.random import Generator

from game.ui.base.audio import RATE
from tools.sound import kit
from tools.sound.kit import (
    TAU,
    Event,
    Recipe,
    Wave,
    arch,
    burst,
    gate,
    hertz,
    knock,
    line,
    mix,
    noise,
    reverb,
)
from tools.sound.music import DANCE_TUNE, EIGHTH, music_box, notes, piano, steel_guitar


def die(random: Generator, pitch: float) -> Wave:
    clack = knock(random, pitch, 0.006)
    table = 0.55 * knock(random, pitch / 7, 0.016)
    return reverb(
        random, mix(0.25, [(0, clack), (0, table), (random.uniform(0.012, 0.024), 0.3 * clack)]), 0.15, 0.2
    )


def click(random: Generator) -> Wave:
    return mix(0.12, [(0, knock(random, 1100, 0.005)), (0, 0.5 * knock(random, 330, 0.01))])


def phone(random: Generator) -> Wave:
    """A clapper between two brass gongs, swung twenty times a second."""
    gongs = [
        kit.ring(1.5, [(f, 1, 0.35), (f * 2.32, 0.7, 0.2), (f * 3.9, 0.3, 0.09), (f * 5.6, 0.1, 0.04)])
        for f in (1003, 1264)
    ]
    strikes = [(n / 40 + random.uniform(0, 0.002), gongs[n % 2] * random.uniform(0.7, 1)) for n in range(68)]
    rattle = [(start, 0.9 * burst(random, 0.003, 1500, 6000)) for start, _ in strikes]
    return reverb(random, mix(3.4, strikes + rattle), 0.7, 0.35)


def pickup(random: Generator) -> Wave:
    open_line = (
        0.025 * (noise(random, 1, 300, 3000) + kit.tone(line(1, 120, 120), (1, 0.5, 0.6))) * arch(1, 1)
    )
    cradle = [(0, knock(random, 420, 0.018)), (0.07, 0.6 * knock(random, 760, 0.01))]
    return mix(
        1.3,
        [
            *cradle,
            (0.02, 0.12 * kit.bell(1264, 0.2)),
            (0.16, 0.5 * knock(random, 1500, 0.004)),
            (0.17, open_line),
        ],
    )


def static(random: Generator, seconds: float = 1.8) -> Wave:
    hiss = noise(random, seconds, 400, 3400) * (0.6 + 0.4 * kit.wander(random, seconds, 14))
    return (0.3 * hiss + kit.crackle(random, seconds, 120)) * gate(seconds, 0.15)


def rewind(random: Generator) -> Wave:
    tune = mix(96 * EIGHTH, [(at, steel_guitar(f, length)) for at, f, length in notes(DANCE_TUNE, EIGHTH)])
    speed = line(2.8, 0.2, 0.9, 2, 3.4, 4.6)
    backward = kit.replay(kit.band(tune, 100, 1500), 13 - np.cumsum(speed) / RATE)
    spool = 0.13 * kit.whistle(random, 500 * speed, 300)
    run = (backward + spool) * line(2.8, 0.4, 0.8, 1) * gate(2.8, 0.04)
    return reverb(
        random,
        mix(4.2, [(0, run), (2.8, knock(random, 300, 0.02)), (2.8, 1.4 * kit.thud(55, 0.18))]),
        1.3,
        0.4,
    )


def dawn(random: Generator) -> Wave:
    calls = [(at, f, 0.3) for start in (1.2, 3.0) for at, f in ((start, 3900), (start + 0.38, 3350))]
    birds = [(at, 0.06 * kit.tone(line(d, f, f * 0.97)) * arch(d, 1)) for at, f, d in calls]
    light = kit.pad("B2 F#3 D#4 F#4 C#5", 4.5) * arch(4.5)
    return reverb(random, mix(6, [(0, light), (0.5, 0.2 * kit.bell(hertz("B3"), 1.1)), *birds]), 2, 0.6)


def _arpeggio(names: str, gap: float) -> list[Event]:
    return [(index * gap, music_box(hertz(name))) for index, name in enumerate(names.split())]


def clue(random: Generator) -> Wave:
    return reverb(random, mix(2.8, _arpeggio("F#4 B4 F#5", 0.11)), 1.5, 0.45)


def win(random: Generator) -> Wave:
    chord = 1.8 * kit.pad("B2 F#3 D#4 G#4", 3.4) * kit.decay(3.4, 1.6, 0.5)
    return reverb(random, mix(4.2, [*_arpeggio("B3 D#4 F#4 G#4 B4 D#5", 0.15), (0.2, chord)]), 2, 0.5)


def match(random: Generator) -> Wave:
    """Two dice agree: one note twice, the second not quite true."""
    pitch = hertz("F#5")
    return reverb(
        random, mix(2.2, [(0, kit.bell(pitch, 0.4)), (0.14, kit.bell(pitch * 1.012, 0.45))]), 1.4, 0.6
    )


def miss(random: Generator) -> Wave:
    fall = [(0, piano(hertz("F#3"), 0.3)), (0.17, piano(hertz("D3"), 0.9))]
    return reverb(random, kit.band(mix(1.4, fall), 60, 900), 0.6, 0.3)


def car(random: Generator) -> Wave:
    crank = 1 + 0.25 * np.sin(TAU * 6 * kit.clock(1))
    starter = 0.22 * (kit.tone(150 * crank, (1, 0.7, 0.5, 0.4, 0.3)) + noise(random, 1, 300, 1600)) * crank**3
    firing = line(3, 22, 78, 60, 42, 40, 52, 66, 74) * (1 + 0.05 * kit.wander(random, 3, 18))
    exhaust = noise(random, 3, 100, 900) * (1 + kit.tone(firing))
    engine = kit.tone(firing, [n**-0.7 for n in range(1, 13)]) + 0.3 * exhaust
    return mix(
        4, [(0, starter * gate(1, 0.06)), (0.85, 0.6 * engine * line(3, 1, 1, 0.6, 0.5, 0) * gate(3, 0.05))]
    )


def someone_gone(random: Generator) -> Wave:
    talk = kit.band(kit.babble(random, 1.2, 125), 150, 1800) * 0.5 + kit.pad("B3 D#4 F#4", 1.2)
    hollow = 0.1 * kit.whistle(random, line(1.8, 620, 240), 15) * arch(1.8)
    after = reverb(random, mix(3.6, [(1.45, 0.8 * kit.thud(58, 0.2)), (1.4, hollow)]), 1.6, 0.6)
    return after + mix(3.6, [(0, talk * line(1.2, 0.2, 1) * gate(1.2))])


def someone_back(random: Generator) -> Wave:
    steps = [(n * 0.42, (n + 1) / 4 * knock(random, 170, 0.03)) for n in range(4)]
    breath = 0.15 * noise(random, 0.7, 700, 2200) * arch(0.7)
    arrival = 0.4 * kit.bell(hertz("D#4"), 0.5)
    return reverb(
        random, mix(4.4, [*steps, (0, arrival[::-1]), (1.5, breath), (1.98, 0.7 * arrival)]), 1.2, 0.45
    )


def hour_skips(random: Generator) -> Wave:
    times = np.cumsum(0.3 * 0.84 ** np.arange(26) + 0.012) - 0.31
    ticks = [(at, 0.7 * knock(random, (1250, 930)[n % 2], 0.008)) for n, at in enumerate(times)]
    return reverb(random, mix(5, [*ticks, (2.0, 0.6 * kit.bell(hertz("F#3"), 0.7))]), 1.4, 0.4)


def transported(random: Generator) -> Wave:
    path = line(1.8, 180, 320, 900, 2100, 600, 200)
    rush = (kit.whistle(random, path, 220) + 0.7 * kit.tone(path / 2)) * arch(1.8, 3)
    return reverb(random, mix(3.2, [(0, 0.4 * rush), (1.6, kit.thud(64, 0.15))]), 1.4, 0.5)


def voice_from_elsewhere(random: Generator) -> Wave:
    words = kit.band(kit.babble(random, 2.6, 215), 450, 2200, 3) * (1 + 0.5 * kit.tone(line(2.6, 31, 24)))
    words *= gate(2.6, 0.3)
    return reverb(
        random, mix(4.6, [(0, 0.25 * static(random, 3)), (0.2, words), (0.55, 0.35 * words)]), 2, 0.9
    )


def unseen_sunrise(random: Generator) -> Wave:
    glow = kit.pad("E2 B2 G#3 B3 F#4", 4) + 0.3 * kit.pad("G#5 B5 D#6", 4) * arch(4, 4)
    return reverb(random, mix(5, [(0, glow * arch(4))]), 2, 0.6)


_GLITCHES = (someone_gone, someone_back, hour_skips, transported, voice_from_elsewhere, unseen_sunrise)
CUES: dict[str, Recipe] = {
    **{f"die_{n}": partial(die, pitch=pitch) for n, pitch in enumerate((1900, 2350, 1650, 2100), 1)},
    **{f"glitch_{n}": glitch for n, glitch in enumerate(_GLITCHES, 1)},
    **{
        cue.__name__: cue for cue in (click, phone, pickup, static, rewind, dawn, clue, win, match, miss, car)
    },
}
