"""Which choices some typed words name."""

import re
import unicodedata
from collections.abc import Sequence
from typing import Any, NamedTuple

from game.engine.offers import Offer
from game.terminal.pages import TextPages

SHORTEST_START = 3  # letters of a word that are worth a suggestion


def _words(text: str) -> list[str]:
    """Capitals, accents, apostrophes and a final s make no difference."""
    plain = re.sub("['’\u0300-\u036f]", "", unicodedata.normalize("NFKD", text.casefold()))
    words = (it for it in re.findall(r"\w+", plain) if it not in ("a", "an", "the", "to"))
    return [it.removesuffix("s") if it[3:] else it for it in words]


# These stand in many labels, or are as likely to be said to the program as to be a move in the game.
_VAGUE = frozenset(
    _words(
        "again all and are at back by do else for get go he her here him his how i in is it look me more my "
        "next no not now of off on one out repeat save say she stop that them they this time up was what "
        "when where who why with yes you your"
    )
)


class NameMatch(NamedTuple):
    offers: list[Offer]
    sure: bool  # there is just one, and the words leave no doubt that it was meant
    in_full: bool = False  # the words are its whole label


def named(line: str, offers: Sequence[Offer], pages: TextPages[Any]) -> NameMatch:
    """Every typed word must be in an offer's label, or be the word that lists it."""
    typed = set(_words(line))
    if not typed:
        return NameMatch([], False)
    labels = {it: _words(it.label) for it in offers}
    known = {it: {*words, pages.menu_of(it)} for it, words in labels.items()}
    found = [it for it in offers if typed <= known[it]]
    whole = [it for it in found if typed >= set(labels[it]) - {"go"}]
    # An aside has not been read out, so one word names it only if that word says what is done.
    meant = [it for it in found if not it.aside or len(typed) > 1 or typed.intersection(labels[it][:1])]
    if best := whole or meant:
        best = [it for it in best if not it.closed] or best
        telling = typed.difference(_VAGUE, *map(_words, pages.characters()))
        return NameMatch(best, len(best) == 1 and bool(whole or telling), bool(whole))
    near = found or [it for it in offers if all(_begins(word, known[it]) for word in typed)]
    return NameMatch([it for it in near if not it.aside] or near, False)


def _begins(start: str, words: set[str]) -> bool:
    return start in words or (len(start) >= SHORTEST_START and any(it.startswith(start) for it in words))
