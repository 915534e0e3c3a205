"""Outatowners in five minutes."""

from game.games.obero.bots import CarefulTraveller
from game.games.obero.rules.events import Duel
from game.games.obero.rules.state import NightSetup, usual_guests
from game.table.spec import ShortForm, best_offers

TRAVELLERS = 2
MOST_CHOICES = {"explore": 4, "fight": 4, "answer": 4}

SHORT_FORM = ShortForm(
    setup=lambda seed, veiled: NightSetup(guests=usual_guests(TRAVELLERS), veiled=veiled),
    shortlist=lambda kind, offers: best_offers(offers, MOST_CHOICES.get(kind)),
    titles_only=("explore", "fight", "answer"),
    bot=CarefulTraveller,
    stop_after=(Duel,),
    screens="game.games.obero.ui.kiosk",
)
