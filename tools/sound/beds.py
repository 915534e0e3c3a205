"""Loops of ambience, one for each kind of place."""

from collections.abc import Callable

import numpy as np
from numpy.random import Generator

from tools.sound import kit
from tools.sound.kit import Event, Recipe, Wave, noise, wander

LENGTH = 18.0


def _scatter(random: Generator, count: int, make: Callable[[], Wave]) -> Wave:
    """`count` small happenings, spread unevenly over the loop."""
    starts = (np.arange(count) + random.uniform(0.1, 0.8, count)) * LENGTH / count
    return kit.mix(LENGTH, [(start, make() * random.uniform(0.5, 1)) for start in starts])


def _hum(pitch: float, *harmonics: float) -> Wave:
    return kit.tone(kit.line(LENGTH, pitch, pitch), harmonics)


def _every(seconds: float, *waves: Wave) -> Wave:
    return kit.mix(
        LENGTH, [(0.2 + n * seconds, waves[n % len(waves)]) for n in range(round(LENGTH / seconds))]
    )


def wind(random: Generator) -> Wave:
    gust = wander(random, LENGTH, 0.3)
    force = (0.65 + 0.35 * gust) ** 2

    def ear() -> Wave:
        howl = kit.whistle(random, 430 + 150 * gust, 22) + 0.4 * kit.whistle(random, 790 + 260 * gust, 30)
        snow = 0.14 * noise(random, LENGTH, 1200, 3500) * force
        return 0.3 * noise(random, LENGTH, 50, 200) + force * (
            noise(random, LENGTH, 150, 650) + 0.5 * howl + snow
        )

    return np.stack([ear(), ear()])


def sea(random: Generator) -> Wave:
    def ear(late: float) -> Wave:
        events: list[Event] = []
        for start, size in ((0.5, 1.0), (6.9, 0.7), (12.2, 0.9)):
            events += [
                (start + late, size * noise(random, 5, 70, 450) * kit.arch(5)),
                (start + late + 1.9, size * noise(random, 5, 250, 1600) * kit.decay(5, 1.2, 0.6) * 1.3),
                (start + late + 2.4, size * noise(random, 5, 1800, 5000) * kit.decay(5, 1.6, 1.2) * 0.4),
            ]
        return kit.mix(LENGTH, events) + 0.3 * noise(random, LENGTH, 45, 300)

    return np.stack([ear(0), ear(0.35)])


def room(random: Generator) -> Wave:
    ticks = _every(1, kit.knock(random, 1250, 0.008), kit.knock(random, 930, 0.01))
    boards = _scatter(random, 2, lambda: kit.creak(random, kit.line(0.7, 22, 40, 18), 260))
    air = noise(random, LENGTH, 60, 280) * (1 + 0.2 * wander(random, LENGTH, 0.3))
    return kit.stereo(random, 0.11 * air + 0.04 * _hum(60, 1, 0.8, 0.2) + ticks + 0.5 * boards, 0.6, 0.5)


def crowd(random: Generator) -> Wave:
    def talker() -> Wave:
        turns = (0.6 + 2 * wander(random, LENGTH, 0.4)).clip(0, 1)
        return np.asarray(kit.babble(random, LENGTH, random.uniform(100, 230)) * turns)

    left, right = (kit.band(np.sum([talker() for _ in range(9)], axis=0), 150, 1100) for _ in range(2))
    glasses = _scatter(random, 7, lambda: 1.3 * kit.bell(random.uniform(1900, 2900), 0.07))
    sides = (left + 0.4 * right + glasses, right + 0.4 * left + 0.5 * glasses)
    return np.stack([kit.reverb(random, side, 1.3, 1.4) for side in sides])


def ice(random: Generator) -> Wave:
    def ping() -> Wave:
        # Ice carries high notes faster than low ones, so a far crack arrives as a falling whistle.
        pitch = 130 + random.uniform(1400, 2600) / (1 + kit.clock(1.2) / 0.07) ** 2
        return kit.tone(pitch, (1, 0.2)) * kit.decay(1.2, 0.25, 0.01)

    groans = _scatter(random, 3, lambda: kit.creak(random, kit.line(2.2, 12, 45, 60, 20), 130))
    air = 0.1 * noise(random, LENGTH, 50, 240) + 0.025 * kit.whistle(
        random, 950 + 120 * wander(random, LENGTH, 0.2), 70
    )
    return kit.stereo(random, air + 0.8 * _scatter(random, 5, ping) + 0.5 * groans, 3, 0.9)


def machine(random: Generator) -> Wave:
    strokes = _every(0.75, kit.thud(62, 0.1), 0.5 * kit.thud(78, 0.07))
    tappets = _every(0.375, *(0.2 * kit.knock(random, pitch, 0.014) for pitch in (620, 810, 590, 900)))
    steam = _scatter(random, 3, lambda: 0.12 * noise(random, 2, 1800, 5000) * kit.decay(2, 0.6, 0.2))
    motor = 0.16 * _hum(60, 0.7, 1, 0.5, 0.3, 0.1, 0.15) + 0.06 * noise(random, LENGTH, 80, 600)
    return kit.stereo(random, 0.7 * strokes + tappets + steam + motor, 1.4, 0.6)


def ward(random: Generator) -> Wave:
    tubes = _hum(120, 1, 0.3, 0.4, 0.1, 0.2, 0.05, 0.1, 0.03, 0.05) * (1 + 0.25 * wander(random, LENGTH, 2))
    drip = kit.tone(kit.line(0.09, 800, 1700)) * kit.decay(0.09, 0.02)
    heels = kit.mix(
        LENGTH, [(8 + n * 0.62, kit.knock(random, 340, 0.02) * np.sin(n / 3 + 0.2)) for n in range(9)]
    )
    air = noise(random, LENGTH, 100, 700)
    return kit.stereo(
        random, 0.045 * tubes + 0.025 * air + 0.6 * _every(3, drip, 0.6 * drip) + 0.6 * heels, 2.4, 0.9
    )


def woods(random: Generator) -> Wave:
    sway = (0.6 + 0.4 * wander(random, LENGTH, 0.25)) ** 2
    leaves = noise(random, LENGTH, 700, 3200) * sway * (1 + 0.4 * wander(random, LENGTH, 9))
    chirp = kit.tone(kit.line(0.12, 3900, 3850)) * np.sin(kit.clock(0.12) * np.pi / 0.04) ** 2
    crickets = _every(0.6, chirp, 0.7 * chirp) * (0.5 + wander(random, LENGTH, 0.2)).clip(0, 1)
    hoots = ((5, 0.3), (5.55, 0.16), (5.8, 0.6))
    owl = kit.mix(
        LENGTH, [(at, kit.tone(kit.line(d, 340, 372, 335), (1, 0.1)) * kit.arch(d)) for at, d in hoots]
    )
    boughs = _scatter(random, 2, lambda: kit.creak(random, kit.line(1.3, 14, 34, 16), 330))
    night = 0.06 * noise(random, LENGTH, 60, 350) + 0.08 * leaves + 0.1 * crickets + 0.35 * owl + 0.3 * boughs
    return kit.stereo(random, night, 1.8, 0.9)


BEDS: dict[str, Recipe] = {bed.__name__: bed for bed in (wind, sea, room, crowd, ice, machine, ward, woods)}
