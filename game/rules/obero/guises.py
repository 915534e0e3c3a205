"""Which topics a night's monsters bring with them, and what they become when one is left out."""

from msgspec.structs import replace

from game.rules.obero.night import Kind, Night
from game.rules.obero.state import NightState
from game.story.passages import Id, Passage, Record, Topic

STAND_IN = "stranger"


class FigureTopics(Record, frozen=True, kw_only=True):
    """The topics in the built-in figures, with their portraits and sounds, by the figure's id."""

    suggested: dict[Id, tuple[Topic, ...]]
    shown: dict[Id, tuple[Topic, ...]]  # too plainly even to be kept off screen

    def of(self, figure: str) -> tuple[Topic, ...]:
        return self.suggested.get(figure, ()) + self.shown.get(figure, ())

    def sprite(self, state: NightState, kind: Kind) -> str:
        veiled = state.veiled.intersection(self.shown.get(kind.figure, ()))
        return STAND_IN if veiled or state.omitted.intersection(self.of(kind.figure)) else kind.figure

    def sound(self, state: NightState, kind: str) -> str:
        return kind if state.omitted.isdisjoint(self.of(kind)) else ""


def disguised(kind: Kind, omitted: frozenset[str]) -> Kind:
    if kind.without is None or omitted.isdisjoint(kind.topics):
        return kind
    return replace(kind, name=kind.without.name or kind.name, advice=kind.without.advice or kind.advice)


def within_reach(night: Night, every_monster: bool) -> tuple[list[Kind], list[Passage]]:
    """The monsters that the night can bring on, and the passages with topics that it can tell."""
    kinds = {kind.id: kind for kind in night.kinds}
    waiting = night.at_large.union(kinds if every_monster else ())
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
