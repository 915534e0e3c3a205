"""The moments at which a monster's traits can change the rules."""

from typing import cast

from game.engine.offers import Offer
from game.games.obero.rules.atlas import Door
from game.games.obero.rules.context import NightContext
from game.games.obero.rules.night import Gear
from game.games.obero.rules.qualities import TraitRecord
from game.games.obero.rules.state import AgendaItem, Monster, Traveller


class Trait(TraitRecord, frozen=True):
    """A trait overrides the hooks that it needs. Its fields are the parameters that a pack may give it.

    In what is said of each hook, "it" is the monster.
    """

    def each_turn(self, night: NightContext, monster: Monster) -> None:
        """Half an hour has gone."""

    def offers_nearby(self, night: NightContext, monster: Monster) -> list[Offer]:
        """What else exploring travellers may do while they know it to be at most one room away."""
        return []

    def offers_at_door(self, monster: Monster, offers: list[Offer]) -> list[Offer]:
        """The ways of keeping it out, changed or added to."""
        return offers

    def passes_bar(self, night: NightContext, monster: Monster, door: Door) -> bool:
        """It is at a barred door. True if the trait takes over; otherwise the monster goes away."""
        return False

    def on_meeting(self, monster: Monster) -> list[AgendaItem]:
        """What it does when the travellers are in its room, even if it is out of sight."""
        return []

    def on_release(self, night: NightContext, monster: Monster) -> list[AgendaItem]:
        """What it does in place of being seen, when the game master lets it loose on the travellers."""
        return self.on_meeting(monster)

    def while_following(self, night: NightContext, monster: Monster, victim: Traveller) -> None:
        """It is with the traveller whom it follows, in a room that is not lit."""

    def notices(self, night: NightContext, monster: Monster) -> bool:
        """Whether it can tell that the travellers are in its room."""
        return True

    def first_strike(self, night: NightContext, monster: Monster) -> str:
        """The line that tells how it takes the attack with no Speed check, if it does."""
        return ""

    def targets(self, night: NightContext, monster: Monster, travellers: list[Traveller]) -> list[Traveller]:
        """Those of the travellers whom it would strike. At least one must be left."""
        return travellers

    def after_hit(self, night: NightContext, monster: Monster, victim: Traveller) -> None:
        """It has wounded someone in a duel."""

    def after_wound(self, night: NightContext, monster: Monster, striker: Traveller, weapon: Gear) -> None:
        """It has been wounded, perhaps fatally."""

    def terror_cost(self) -> str:
        """What its fear attack costs, in words. A monster makes fear attacks if any trait gives a cost."""
        return ""

    def after_terror(self, night: NightContext, monster: Monster, victim: Traveller) -> None:
        """Someone has failed against its fear attack."""


def traits_of(night: NightContext, monster: Monster) -> tuple[Trait, ...]:
    """In the order that their hooks run, whatever order the pack lists them in."""
    return cast(tuple[Trait, ...], night.kind(monster).traits)
