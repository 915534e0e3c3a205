"""Sounds of Obero, and the warning each of its monsters gives."""

import numpy as np
from numpy.random import Generator

from tools.sound import kit
from tools.sound.cues import static
from tools.sound.kit import (
    Event,
    Recipe,
    Wave,
    arch,
    burst,
    creak,
    gate,
    knock,
    line,
    mix,
    noise,
    reverb,
    thud,
)
from tools.sound.music import music_box


def door(random: Generator) -> Wave:
    latch = [(0, knock(random, 1300, 0.008)), (0.09, 0.8 * knock(random, 520, 0.014))]
    hinge = 0.5 * creak(random, line(1.1, 30, 90, 210, 170, 260, 60), 640)
    return reverb(random, mix(2.1, [*latch, (0.2, hinge), (1.25, knock(random, 120, 0.04))]), 0.7, 0.4)


def hit(random: Generator) -> Wave:
    blow = [(0, thud(80, 0.06)), (0, 0.6 * burst(random, 0.025, 250, 2200))]
    return reverb(random, np.tanh(2 * mix(0.7, blow)), 0.4, 0.25)


def block(random: Generator) -> Wave:
    clang = kit.ring(0.6, [(587, 0.4, 0.12), (1370, 0.3, 0.08), (2310, 0.2, 0.05)])
    return reverb(random, mix(0.9, [(0, knock(random, 310, 0.025)), (0, clang)]), 0.5, 0.3)


def gunshot(random: Generator) -> Wave:
    blast = [(0, burst(random, 0.018, 500, 7000)), (0, burst(random, 0.08, 70, 900)), (0, thud(60, 0.09))]
    return reverb(random, np.tanh(2 * mix(2, blast)), 1.6, 0.5)


def misfire(random: Generator) -> Wave:
    cocking = [(at, 0.35 * knock(random, 2300, 0.003)) for at in (0, 0.06)]
    hammer = [(0.3, knock(random, 1500, 0.006)), (0.3, 0.15 * kit.bell(2900, 0.04))]
    return reverb(random, mix(0.8, cocking + hammer), 0.4, 0.25)


def fear(random: Generator) -> Wave:
    heart = [
        (n * 0.62 + late, gain * thud(f, 0.055))
        for n in range(4)
        for late, gain, f in ((0, 1, 62), (0.19, 0.7, 74))
    ]
    strings = 0.45 * kit.pad("A4 Bb4 Eb5 E5", 2.6) * arch(2.6)
    return reverb(random, mix(3.2, [*heart, (0, strings)]), 0.8, 0.25)


def radio(random: Generator) -> Wave:
    dial = 0.2 * kit.tone(line(1.2, 2400, 700, 1500, 300, 90)) * arch(1.2, 1)
    announcer = 0.5 * kit.band(np.tanh(kit.babble(random, 1.8, 120)), 350, 2600) * gate(1.8, 0.3)
    hiss = 0.6 * static(random, 2.8) * line(2.8, 1, 0.8, 0.2, 0.2)
    return mix(3, [(0, 0.6 * knock(random, 900, 0.006)), (0.05, hiss), (0.1, dial), (1, announcer)])


def tape(random: Generator) -> Wave:
    motor = kit.tone(line(1.8, 40, 110, 112, 110, 111), (1, 0.5, 0.4, 0.2)) + 0.6 * noise(
        random, 1.8, 1500, 6000
    )
    reel = [(0.45 + n * 0.33, 0.1 * knock(random, 700, 0.008)) for n in range(4)]
    key = [(0, knock(random, 380, 0.014)), (0.06, 0.7 * knock(random, 1100, 0.006))]
    return mix(2, [*key, *reel, (0.08, 0.06 * motor * gate(1.8, 0.3))])


def chime(random: Generator) -> Wave:
    return reverb(random, mix(4.2, [(0, kit.bell(440, 0.7)), (0.65, kit.bell(293.7, 0.85))]), 1.5, 0.4)


def _bubbles(random: Generator, seconds: float, count: int, pitch: float) -> list[Event]:
    rising = (line(0.1, f, 1.8 * f) for f in pitch * random.uniform(0.6, 1.7, count))
    return [(random.uniform(0, seconds), 0.4 * kit.tone(f) * kit.decay(0.1, 0.025, 0.004)) for f in rising]


def grinner(random: Generator) -> Wave:
    teeth = [
        (start + n * 0.052 + random.uniform(0, 0.012), random.uniform(0.4, 1) * knock(random, pitch, 0.005))
        for start, count, pitch in ((0.3, 7, 1700), (0.95, 10, 2200), (1.3, 15, 1450))
        for n in range(count)
    ]
    pipe = 0.1 * kit.whistle(random, line(2.4, 170, 215, 160), 10) * arch(2.4, 1)
    return reverb(random, mix(3, [*teeth, *_bubbles(random, 2, 22, 190), (0, pipe)]), 0.6, 0.6)


def spindleman(random: Generator) -> Wave:
    limbs = [
        (start + n * 0.075 + random.uniform(0, 0.03), 0.7 * knock(random, random.uniform(420, 800), 0.009))
        for start in (0.7, 1.35, 1.8)
        for n in range(5)
    ]
    embers = (kit.crackle(random, 2.8, 90) + 0.13 * noise(random, 2.8, 80, 420)) * arch(2.8, 1)
    return reverb(random, mix(3.2, [*limbs, (0, embers)]), 0.6, 0.3)


def shambler(random: Generator) -> Wave:
    events = [
        (0.7, 0.1 * kit.voice(line(1.8, 68, 80, 58) + 9 * kit.wander(random, 1.8, 30), 480, 900) * arch(1.8))
    ]
    for start in (0, 1.05, 2.15):
        drag = noise(random, 0.65, 300, 1700) * (1 + 0.7 * kit.wander(random, 0.65, 40)) * arch(0.65, 1)
        events += [(start, knock(random, 105, 0.04)), (start + 0.25, 0.13 * drag)]
    return reverb(random, mix(3.6, events), 0.8, 0.35)


def moaning_man(random: Generator) -> Wave:
    pitch = line(2.9, 92, 118, 124, 108, 78) * (1 + 0.025 * kit.wander(random, 2.9, 7))
    moan = (
        kit.voice(pitch, line(2.9, 300, 540, 320), 780)
        * (1 + 0.5 * kit.wander(random, 2.9, 12))
        * arch(2.9, 1)
    )
    return reverb(
        random, mix(4.2, [(0, 0.4 * kit.band(moan, 70, 800)), *_bubbles(random, 2.8, 26, 380)]), 1.6, 0.7
    )


def wind_widow(random: Generator) -> Wave:
    """She makes no sound herself: the gust ahead of her simply stops."""
    path = line(1.9, 380, 520, 760, 1250)
    keening = kit.whistle(random, path, 14) + 0.6 * kit.whistle(random, path * 1.41, 18)
    cloth = noise(random, 1.9, 300, 2400) * (1 + 0.7 * kit.tone(line(1.9, 9, 21)))
    return mix(2.1, [(0, (keening + 0.7 * cloth) * line(1.9, 0.2, 1) ** 2 * gate(1.9, 0.02))])


def smee(random: Generator) -> Wave:
    panel = kit.ring(0.35, [(148, 1, 0.05), (262, 0.8, 0.06), (433, 0.5, 0.04), (710, 0.25, 0.02)])
    knocks = [(at, gain * panel) for at, gain in ((0, 1), (0.3, 0.9), (0.62, 0.9), (1.9, 0.5), (2.5, 0.25))]
    breaths = [(at, 0.06 * noise(random, 0.32, 1100, 2600, 3) * arch(0.32)) for at in (1.0, 1.42, 2.1)]
    return reverb(random, mix(3.2, knocks + breaths), 0.25, 0.6)


def dancing_man(random: Generator) -> Wave:
    rope = [
        (at, 0.45 * creak(random, line(0.9, 25, top, 30), f)) for at, top, f in ((0, 85, 420), (1.6, 65, 350))
    ]
    heels = [
        (at, knock(random, random.uniform(190, 260), 0.022))
        for at in (0.8, 0.93, 1.25, 1.33, 1.46, 2.2, 2.32, 2.75)
    ]
    return reverb(random, mix(3.8, rope + heels), 1.4, 0.5)


def beth(random: Generator) -> Wave:
    events: list[Event] = [(0, 0.25 * music_box(880)), (0.5, 0.2 * music_box(1174.7))]
    for start, length, top in (
        (0.4, 0.2, 520),
        (0.7, 0.18, 500),
        (0.97, 0.8, 540),
        (2.2, 0.18, 480),
        (2.47, 0.7, 470),
    ):
        pitch = top * line(length, 0.9, 1, 0.93, 0.85, 0.76) * (1 + 0.025 * kit.wander(random, length, 14))
        sob = kit.voice(pitch, 620, 1500) + 0.25 * noise(random, length, 900, 2800)
        events.append((start, 0.4 * sob * arch(length, 1) * line(length, 1, 0.4)))
    events.append((1.87, 0.06 * noise(random, 0.25, 1400, 3200) * arch(0.25)))
    return reverb(random, kit.band(mix(4.6, events), 250, 2200), 1.8, 0.9)


_THINGS = (door, hit, block, gunshot, misfire, fear, radio, tape, chime)
_MONSTERS = (grinner, spindleman, shambler, moaning_man, wind_widow, smee, dancing_man, beth)
OBERO_CUES: dict[str, Recipe] = {cue.__name__: cue for cue in (*_THINGS, *_MONSTERS)}
