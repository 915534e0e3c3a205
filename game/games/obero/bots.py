"""A careful party of travellers. It reads the view and the offers, as a player does, and nothing else."""

from collections import Counter
from collections.abc import Sequence

from game.engine.offers import Command, Offer
from game.games.obero.rules.view import NightView, TravellerView

TURNS_A_KEEPSAKE = 3  # to get there, search, and allow for a slip
TURNS_HOME = 2
PATIENCE = 4  # times that it makes the same choice in the same room before the clock moves
WAYS_ON, FLIGHTS = ("go", "linger", "rest"), ("run", "defend_and_run")
BLOWS = ("attack", "shoot", "spray", "counter")


class CarefulTraveller:
    def __init__(self, seed: int) -> None:
        """It leaves nothing to chance, so the seed is not used."""
        self._turn = 0
        self._tried: Counter[tuple[str, str, tuple[str, ...]]] = Counter()  # this half hour
        self._fled = False  # this half hour

    def choose(self, view: NightView, offers: Sequence[Offer]) -> Command:
        if glanced := self.at_a_glance(offers):
            return glanced
        suggested = _suggested(offers)
        if view.turn != self._turn:
            self._turn, self._tried, self._fled = view.turn, Counter(), False
        if view.round:
            return self._fight(view, offers, suggested).command()
        if any(offer.verb in WAYS_ON for offer in offers):
            return self._unless_repeated(view, offers, self._explore(view, offers, suggested)).command()
        return suggested.command()

    def at_a_glance(self, offers: Sequence[Offer]) -> Command | None:
        """It thinks twice only about where to go, and whether to run when it is not told to strike."""
        suggested = _suggested(offers)
        weighed = suggested.verb not in BLOWS and any(offer.verb in WAYS_ON + FLIGHTS for offer in offers)
        return None if weighed else suggested.command()

    def _unless_repeated(self, view: NightView, offers: Sequence[Offer], wish: Offer) -> Offer:
        """Walking and fleeing take no time, so dawn will not end a circle. Trying something else does."""
        if self._tried[view.room, wish.verb, wish.args] >= PATIENCE:
            wish = min(offers, key=lambda offer: self._tried[view.room, offer.verb, offer.args])
        self._tried[view.room, wish.verb, wish.args] += 1
        return wish

    def _fight(self, view: NightView, offers: Sequence[Offer], suggested: Offer) -> Offer:
        """Fight on while anyone can; those who cannot, run, unless they have been running in circles."""
        flights = [offer for offer in offers if offer.verb in FLIGHTS]
        if max(self._tried.values(), default=0) > 2 * PATIENCE:
            return next((offer for offer in (suggested, *offers) if offer not in flights), suggested)
        if flights and not any(_can_fight(t) for t in _present(view)):
            self._fled = True
            return flights[0]
        return suggested

    def _explore(self, view: NightView, offers: Sequence[Offer], suggested: Offer) -> Offer:
        by_verb = {offer.verb: offer for offer in reversed(offers)}
        ways = {offer.args[0]: offer for offer in offers if offer.verb == "go"}
        party = _present(view)
        if suggested.verb not in ("go", "search", "rest", "linger"):
            return suggested
        apart = [t.room for t in view.travellers if t.room != view.room and "gone" not in t.conditions]
        if rejoin := next((ways[room] for room in apart if room in ways), None):
            return rejoin
        if "gather" in by_verb:
            return by_verb["gather"]
        wanted = view.keepsakes.original - view.keepsakes.now
        spare = view.turns - view.turn - 1 - TURNS_HOME - TURNS_A_KEEPSAKE * wanted
        helpless = not any(_can_fight(t) for t in party)
        haven = by_verb.get("rest") or ways.get(view.refuge)
        weary = wanted and suggested.verb != "search" and (helpless or (spare > 0 and _worn(party)))
        if haven and (weary or (helpless and self._fled)):
            return haven
        if wanted and view.room in view.leads and (look := by_verb.get("search") or by_verb.get("linger")):
            return look
        if view.short_cut in ways and (spare < 0 or _can_cut_loose(party)):
            return ways[view.short_cut]
        return next((way for room, way in ways.items() if room in view.leads), suggested)


def _suggested(offers: Sequence[Offer]) -> Offer:
    return next((offer for offer in offers if offer.suggested), offers[0])


def _present(view: NightView) -> list[TravellerView]:
    return [t for t in view.travellers if t.room == view.room and "gone" not in t.conditions]


def _can_fight(traveller: TravellerView) -> bool:
    return traveller.stamina.now > 0 and traveller.nerve.now > 0


def _can_cut_loose(party: list[TravellerView]) -> bool:
    """Whoever is seized, a steady friend will have a blade."""
    blades = [t for t in party if any("slash" in it.types and it.power <= t.power.now for it in t.things)]
    return len(blades) > 1 and all(t.nerve.now > 1 for t in party)


def _worn(party: list[TravellerView]) -> bool:
    lost = sum(min(2, t.stamina.original - t.stamina.now) + min(1, t.fear) for t in party)
    return lost >= 1.5 * len(party) or not all(_can_fight(t) for t in party)
