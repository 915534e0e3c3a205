"""Which topics a night's monsters bring with them, and what they become when one is left out."""

from msgspec import Struct
from msgspec.structs import asdict, replace

from game.engine.substitutes import Substitutes
from game.games.obero.rules.night import MonsterType, Night
from game.games.obero.rules.state import AgendaItem, Check, NightState
from game.story.passages import Id, Passage, Record, Topic

STAND_IN = "stranger"


class FigureTopics(Record, frozen=True, kw_only=True):
    """The topics in the built-in figures, with their portraits and sounds, by the figure's id."""

    suggested: dict[Id, tuple[Topic, ...]]
    shown: dict[Id, tuple[Topic, ...]]  # too plainly even to be kept off screen

    def of(self, figure: str) -> tuple[Topic, ...]:
        return self.suggested.get(figure, ()) + self.shown.get(figure, ())

    def sprite(self, state: NightState, figure: str) -> str:
        veiled = state.veiled.intersection(self.shown.get(figure, ()))
        return STAND_IN if veiled or state.omitted.intersection(self.of(figure)) else figure

    def sound(self, state: NightState, kind: str) -> str:
        return kind if state.omitted.isdisjoint(self.of(kind)) else ""


def disguised(kind: MonsterType, omitted: frozenset[str]) -> MonsterType:
    if kind.without is None or omitted.isdisjoint(kind.topics):
        return kind
    return replace(kind, name=kind.without.name or kind.name, advice=kind.without.advice or kind.advice)


def monster_substitutes(story: Night, figures: FigureTopics, state: NightState) -> Substitutes:
    words: dict[str, str] = {}
    for kind in {it.id: it for it in story.kinds}.values():
        guise = disguised(kind, state.omitted)
        pairs = ((kind.name, guise.name), (kind.advice, guise.advice))
        words |= {old: new for old, new in pairs if old and old != new}
    sprites = {it: figures.sprite(state, it) for it in (*figures.suggested, *figures.shown)}
    names = (*(it.name for it in state.kinds.values()), *(it.name for it in state.travellers.values()))
    return Substitutes(words, sprites, names)


def renamed(step: AgendaItem, substitutes: Substitutes) -> AgendaItem:
    """A check is worded when it is put on the agenda, and may name a monster."""
    assert isinstance(step, Struct)
    fields = asdict(step)
    for name, value in fields.items():
        if isinstance(value, Check):
            failure, success = map(substitutes.text, value.results)
            fields[name] = replace(value, why=substitutes.text(value.why), results=(failure, success))
        elif isinstance(value, AgendaItem):
            fields[name] = renamed(value, substitutes)
    return replace(step, **fields)


def within_reach(story: Night, every_monster: bool) -> tuple[list[MonsterType], list[Passage]]:
    """The monsters that the night can bring on, and the passages with topics that it can tell."""
    kinds = {kind.id: kind for kind in story.kinds}
    waiting = story.at_large.union(kinds if every_monster else ())
    scripts = [story.truth, *(it.tell for it in story.choices)]
    scripts += [it.tell for it in story.beats if it.of not in kinds]
    met: dict[str, MonsterType] = {}
    told: list[Passage] = []
    while scripts or waiting:
        for passage in (it for script in scripts for it in script):
            if passage.topics:
                told.append(passage)
            waiting.update((passage.speaker, *(passage.then.place if passage.then else ())))
        new, waiting = (waiting & kinds.keys()) - met.keys(), set()
        met |= {it: kinds[it] for it in new}
        scripts = [it.tell for it in story.beats if it.of in new]
    return list(met.values()), told
