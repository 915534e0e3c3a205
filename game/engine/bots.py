"""What every bot is, and the one that needs to know no game."""

from collections.abc import Sequence
from typing import Generic, Protocol, TypeVar

from game.engine.dice import Streams
from game.engine.offers import Command, Offer

V = TypeVar("V")
V_contra = TypeVar("V_contra", contravariant=True)


class Bot(Protocol[V_contra]):
    def choose(self, view: V_contra, offers: Sequence[Offer]) -> Command:
        """Pick one of these open offers, knowing only what the players know."""

    def at_a_glance(self, offers: Sequence[Offer]) -> Command | None:
        """Its choice, if the offers alone settle it. Building a view is much of a bot game's work."""


class RandomBot(Generic[V]):
    def __init__(self, seed: int) -> None:
        self.whims = Streams(seed)

    def choose(self, view: V, offers: Sequence[Offer]) -> Command:
        return self.pick(offers)

    def at_a_glance(self, offers: Sequence[Offer]) -> Command | None:
        return self.pick(offers)

    def pick(self, offers: Sequence[Offer]) -> Command:
        return self.whims.pick("bot", offers).command()
