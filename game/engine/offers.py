"""What may be done now, and the command that does it."""

from msgspec import Struct

from game.engine.dice import Die

ROLL = "roll"
MAX_TEXT = 2000
MAX_PLAYER_NOTE = 240  # characters; the window's box and the terminal take the same
MAX_NOTES = 20_000  # characters in a game master's own notes, or in those on one place


class Command(Struct, frozen=True):
    verb: str
    args: tuple[str, ...] = ()
    text: str = ""
    dice: tuple[int, ...] = ()  # real dice, typed in place of the engine's
    wording: tuple[str, ...] = ()  # a game master's words for each passage, then any to add


class Odds(Struct, frozen=True):
    """Chances from 0 to 1. `even` is a result that is neither success nor failure."""

    success: float
    even: float = 0.0


class Offer(Struct, frozen=True):
    verb: str
    args: tuple[str, ...]
    label: str
    detail: str = ""
    odds: Odds | None = None
    closed: str = ""  # why it cannot be taken now
    takes_text: bool = False
    suggested: bool = False
    aside: bool = False  # may be done at any time, and does not answer the prompt
    who: str = ""  # the id of the character whose player may take it, if not the one that the prompt asks

    def command(self, text: str = "", dice: tuple[int, ...] = ()) -> Command:
        return Command(self.verb, self.args, text, dice)


class Prompt(Struct, frozen=True):
    """The question that the offers answer."""

    kind: str
    title: str
    detail: str = ""
    who: str = ""  # the id of whoever acts, or nobody for the whole table
    dice: tuple[Die, ...] = ()
    follows: bool = False
    short_detail: str = ""  # for one player in a hurry, where the detail would not suit
