"""Names and words that the window and the terminal share."""

from collections.abc import Container

from game.engine.dice import Streams
from game.games.obero.rules.sheet import EXTRAS, LOOKS, TALENTS, Gift
from game.games.obero.rules.state import Guest
from game.games.obero.rules.view import NightView, Score, Status, ThingView, TravellerView

# A name for each face, in the order of LOOKS.
NAMES = ("Hank", "Odette", "Sam", "Marge", "Walter", "June", "Dev", "Robin")
VERDICTS = {"won": "You all got out", "partial": "Not all of you got out", "lost": "Obero keeps you"}
GOT_OUT = "Got out"
# The gravest first.
CONDITIONS: dict[Status, tuple[str, str]] = {
    "gone": ("Gone", "Obero has them now."),
    "carried": ("Carried", "Slows whoever carries them."),
    "fallen": ("Fallen", "Out cold. Left lying alone, they are gone for good."),
    "held": ("Held", "Something has hold of them."),
    "panicked": ("Panicking", "Can only defend, run or drink."),
    "frozen": ("Frozen", "Can only defend this round."),
    "waiting": ("Staying", "Stays here when the others move on."),
    "alone": ("Alone", "Nerve is harder to keep with nobody near."),
}


def deal_guests(streams: Streams, taken: Container[str] = ()) -> list[Guest]:
    """The ready names, each with its face, but for the faces that are taken."""
    return streams.shuffled("faces", [it for it in map(Guest, NAMES, LOOKS) if it.look not in taken])


def scores(it: TravellerView) -> dict[str, Score]:
    return {"Power": it.power, "Speed": it.speed, "Nerve": it.nerve, "Stamina": it.stamina}


def gifts_of(who: TravellerView) -> list[Gift]:
    return [*([TALENTS[who.talent]] if who.talent else []), *(EXTRAS[it] for it in who.extras)]


def fate_of(who: TravellerView, view: NightView) -> str:
    return "Gone" if "gone" in who.conditions else "Still in Obero" if view.outcome == "lost" else GOT_OUT


def state_of(thing: ThingView) -> list[str]:
    facts = (
        (thing.uses is not None, f"{thing.uses} left"),
        (thing.on, "On"),
        (thing.keepsake, "Keepsake"),
    )
    return [words for applies, words in facts if applies]
