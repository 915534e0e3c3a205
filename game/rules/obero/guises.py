"""Which topics a night's monsters bring with them, and what they become when one is left out."""

from msgspec.structs import replace

from game.rules.obero.night import Kind, Night
from game.rules.obero.state import NightState
from game.story.passages import Passage

STAND_IN = "stranger"
# What a figure, its portrait and its sound suggest. The first kind is too plain even to keep off screen.
_SHOWN = {"dancing_man": ("racist_violence", "suicide")}
_SUGGESTED = _SHOWN | {
    "spindleman": ("fire",),
    "sheriff": ("fire",),
    "moaning_man": ("drowning",),
    "smee": ("harm_to_children",),
    "beth": ("harm_to_children", "fire"),
}


def sprite(state: NightState, kind: Kind) -> str:
    art = kind.sprite or kind.id
    shown = state.veiled.isdisjoint(_SHOWN.get(art, ())) and state.omitted.isdisjoint(_SUGGESTED.get(art, ()))
    return art if shown else STAND_IN


def sound(state: NightState, kind: str) -> str:
    return kind if state.omitted.isdisjoint(_SUGGESTED.get(kind, ())) else ""


def topics_in(kind: Kind) -> tuple[str, ...]:
    return (*kind.topics, *_SUGGESTED.get(kind.sprite or kind.id, ()))


def disguised(kind: Kind, omitted: frozenset[str]) -> Kind:
    if kind.without is None or omitted.isdisjoint(kind.topics):
        return kind
    return replace(kind, name=kind.without.name or kind.name, advice=kind.without.advice or kind.advice)


def within_reach(night: Night, every_monster: bool) -> tuple[list[Kind], list[Passage]]:
    """The monsters that the night can bring on, and the passages with topics that it can tell."""
    kinds = {kind.id: kind for kind in night.kinds}
    waiting = {
        *(kinds if every_monster else ()),
        *night.lurkers,
        *(it.monster for it in night.haunts),
        *(it.monster for it in night.wanderers),
        *(guard for lair in night.lairs for guards in lair.guards for guard in guards),
    }
    scripts = [night.truth, *(it.tell for it in night.choices)]
    scripts += [it.tell for it in night.beats if it.of not in kinds]
    met: dict[str, Kind] = {}
    told: list[Passage] = []
    while scripts or waiting:
        for passage in (it for script in scripts for it in script):
            told += [passage] * bool(passage.topics)
            waiting.update((passage.speaker, *(passage.then.place if passage.then else ())))
        new, waiting = (waiting & kinds.keys()) - met.keys(), set()
        met |= {it: kinds[it] for it in new}
        scripts = [it.tell for it in night.beats if it.of in new]
    return list(met.values()), told
