"""The names and figures that a table's limits rule out, and what takes their places."""

import re
from collections.abc import Iterable, Mapping

from msgspec.structs import replace

from game.engine.battle_maps import LONGEST_NAME, BattleMap
from game.engine.dice import Roll
from game.engine.props import Exhibit


class Substitutes:
    """`unchanged` lists names that must stay whole, even where one holds a word that is replaced."""

    def __init__(
        self, words: Mapping[str, str], figures: Mapping[str, str], unchanged: Iterable[str] = ()
    ) -> None:
        # A substitute stands for itself, so that replacing twice is the same as replacing once.
        self._words = {it: it for it in (*unchanged, *words.values())} | dict(words)
        self._figures = figures
        longest_first = "|".join(map(re.escape, sorted(self._words, key=len, reverse=True)))
        self._pattern = re.compile(rf"(?<!\w)(?:{longest_first})(?!\w)") if words else None

    def text(self, text: str) -> str:
        return self._pattern.sub(lambda found: self._words[found[0]], text) if self._pattern else text

    def figure(self, figure: str) -> str:
        return self._figures.get(figure, figure)

    def roll(self, roll: Roll) -> Roll:
        dice = tuple(replace(die, name=self.text(die.name)) for die in roll.dice)
        return replace(roll, dice=dice, why=self.text(roll.why), need=self.text(roll.need))

    def exhibit(self, exhibit: Exhibit) -> Exhibit:
        kind, _, name = exhibit.picture.partition(":")
        picture = f"portrait:{self.figure(name)}" if kind == "portrait" else exhibit.picture
        return Exhibit(picture, self.text(exhibit.caption))

    def layout(self, layout: BattleMap) -> BattleMap:
        tokens = (
            replace(it, name=self.text(it.name)[:LONGEST_NAME], sprite=self.figure(it.sprite))
            for it in layout.tokens
        )
        return replace(layout, tokens=tuple(tokens))
