"""The slow dance, which wears out a little more each night, and Obero's theme."""

from collections.abc import Iterator
from functools import partial

import numpy as np
from numpy.random import Generator

from tools.sound import kit
from tools.sound.kit import TAU, Event, Recipe, Wave, hertz

EIGHTH = 0.32  # twelve to the bar
# A note and its length in eighths; a dash is a rest.
DANCE_TUNE = """
    E5:5 D5:1 C5:2 G4:1 A4:2 C5:1      B4:8 -:1 G#4:1 B4:1 D5:1
    C5:3 E5:2 A5:1 G5:5 E5:1           A5:2 G5:1 F5:2 C5:1 Ab4:5 -:1
    G4:2 C5:1 E5:3 G5:2 E5:1 C#5:3     D5:2 F5:1 A4:3 B4:3 F5:2 D#5:1
    E5:3 C5:7 -:2                      -:1 Ab4:1 C5:1 D5:3 B4:3 -:1 G4:1 D5:1
"""
DANCE_CHANGES = "C C E7 E7 Am C7 F Fm C A7 Dm G7 C Am Fm G7"  # two to the bar
# Two bass notes, then the piano's right hand.
CHORDS = {
    "C": "C3 G2 G3 C4 E4",
    "E7": "E2 B2 G#3 D4 E4",
    "Am": "A2 E2 A3 C4 E4",
    "C7": "C3 G2 Bb3 C4 E4",
    "F": "F2 C3 A3 C4 F4",
    "Fm": "F2 C3 Ab3 C4 F4",
    "A7": "A2 E2 G3 C#4 E4",
    "Dm": "D3 A2 A3 D4 F4",
    "G7": "G2 D3 G3 B3 F4",
}
OBERO_TUNE = """
    A4:2 D5:1 F5:2 E5:1   D5:2 Bb4:1 G#4:3   A4:2 D5:1 G5:2 F5:1   Eb5:4 -:2
    F5:2 A5:1 G5:2 D5:1   Eb5:2 D5:1 Bb4:3   A4:2 E5:1 C#5:2 Bb4:1   A4:3 -:3
"""
OBERO_CHORDS = (
    "D2 A2 F3", "Bb1 F2 D3", "D2 A2 F3", "Eb2 Bb2 G3", "D2 A2 F3", "G2 D3 Bb3", "A1 E2 C#3", "A1 E2 G3",
)  # fmt: skip


def notes(tune: str, beat: float) -> Iterator[tuple[float, float, float]]:
    """Each note's start, pitch and length."""
    start = 0.0
    for word in tune.split():
        name, beats = word.split(":")
        if name != "-":
            yield start, hertz(name), int(beats) * beat
        start += int(beats) * beat


def steel_guitar(pitch: float, seconds: float) -> Wave:
    length = seconds + 0.18
    t = kit.clock(length)
    slide = 1 - 0.035 * np.exp(-t / 0.045)
    vibrato = 1 + 0.006 * np.sin(TAU * 5.2 * t) * np.minimum(t / 0.6, 1)
    angle = kit.phase(pitch * slide * vibrato)
    gains = enumerate((1, 0.55, 0.36, 0.14, 0.1, 0.05), 1)
    return np.asarray(sum(g * np.sin(n * angle) * kit.decay(length, 2 / n**0.7, 0.012) for n, g in gains))


def piano(pitch: float, seconds: float) -> Wave:
    modes = [(pitch * n * (1 + 0.0002 * n * n), n**-1.3, 0.6 / n**0.7) for n in range(1, 9)]
    return kit.ring(seconds, modes, 0.004)


def music_box(pitch: float) -> Wave:
    return kit.ring(2.4, [(pitch, 1, 0.7), (pitch * 2.01, 0.2, 0.35), (pitch * 5.9, 0.12, 0.06)], 0.002)


def _band_parts(random: Generator, wear: float) -> Iterator[Event]:
    for half, name in enumerate(DANCE_CHANGES.split()):
        root, fifth, *chord = map(hertz, CHORDS[name].split())
        start = half * 6 * EIGHTH
        for at, pitch, length in ((0, root, 3), (3, root, 2), (5, fifth, 1)):
            modes = [(pitch * n, n**-1.4, 0.55 / n) for n in range(1, 6)]
            yield start + at * EIGHTH, 0.6 * kit.ring(length * EIGHTH, modes, 0.008)
        for eighth in range(6):
            when = start + eighth * EIGHTH
            touch = random.uniform(0.85, 1.1) * (1 if eighth % 3 else 1.3)
            for pitch in chord:
                if random.random() > 0.62 * wear:
                    yield when + random.uniform(0, 0.012), 0.11 * touch * piano(pitch, 1.15 * EIGHTH)
            yield when, 0.022 * touch * (1 - wear) * kit.burst(random, 0.045, 5000, 9000)
        yield start + 3 * EIGHTH, 0.11 * (1 - 0.8 * wear) * kit.burst(random, 0.07, 900, 4500)
        held = 6.6 * EIGHTH
        for pitch in chord:
            sung = kit.voice(pitch * (1 + 0.006 * kit.wander(random, held, 6)), 330, 760)
            yield start, (0.035 + 0.02 * wear) * sung * kit.gate(held, 0.35)


def dance(random: Generator, wear: float) -> Wave:
    """Eight bars. With `wear`, from 0 to 1, the record slows, warps, drops out and loses notes."""
    length = 96 * EIGHTH
    lead = [
        (start, 0.5 * steel_guitar(pitch, seconds))
        for index, (start, pitch, seconds) in enumerate(notes(DANCE_TUNE, EIGHTH))
        # The opening phrase always survives, and a note once lost stays lost.
        if index < 5 or index * 0.618 % 1 >= 0.55 * wear
    ]
    slapback = [(start + 0.13, 0.25 * wave) for start, wave in lead]
    record = kit.mix(length, [*lead, *slapback, *_band_parts(random, wear)])

    seconds = round(length * (1.06 + 0.13 * wear**1.5), 1)
    t = kit.clock(seconds)
    wow = (0.0002 + 0.0035 * wear) * np.sin(TAU * 25 * t / seconds)
    sag = 0.035 * wear**2 * kit.wander(random, seconds, 0.3)
    played = kit.replay(record, t * length / seconds + wow + sag)
    dropouts = [
        (random.uniform(3, seconds - 2), kit.gate(random.uniform(0.15, 0.3 + 0.7 * wear), 0.04))
        for _ in range(round(9 * wear))
    ]
    played = kit.band(np.tanh(played * (0.5 + 0.6 * wear)), 55 + 110 * wear, 6500 * 0.25 ** (wear**0.6))
    surface = kit.crackle(random, seconds, 6 + 30 * wear) + 0.03 * kit.noise(random, seconds, 400, 4500)
    hall = kit.stereo(random, played, 1.7 + 1.8 * wear, 0.4 + 0.4 * wear)
    return np.asarray(
        hall * (1 - 0.93 * kit.mix(seconds, dropouts).clip(0, 1)) + (0.03 + 0.09 * wear) * surface
    )


def obero(random: Generator) -> Wave:
    beat = 0.54
    bar, length = 6 * beat, 48 * beat
    events = [
        (start + delay, gain * music_box(pitch * random.uniform(0.996, 1.004)))
        for start, pitch, _ in notes(OBERO_TUNE, beat)
        for delay, gain in ((0, 0.4), (1.5 * beat, 0.08))
    ]
    for index, chord in enumerate(OBERO_CHORDS):
        events.append((index * bar - 0.4, 0.55 * kit.pad(chord, bar + 0.9) * kit.gate(bar + 0.9, 0.9)))
        for step, note in enumerate(chord.split()):
            events.append((index * bar + step * beat, 0.2 * piano(2 * hertz(note), 2.2)))
    return kit.stereo(random, kit.mix(length, events), 3.5, 0.7)


MUSIC: dict[str, Recipe] = {
    **{f"dance_{night + 1}": partial(dance, wear=night / 3) for night in range(4)},
    "obero": obero,
}
