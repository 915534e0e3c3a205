"""Ways of putting things that the rules and the screens share."""

from collections.abc import Iterable

UNDO_WARNING = "You have seen what came of it, so all should agree. The same choice will meet the same die."


def joined(words: Iterable[object], conjunction: str = "and") -> str:
    *others, last = map(str, words)
    return f"{', '.join(others)} {conjunction} {last}" if others else last
