"""Moose Jaw, as the catalog lists it."""

from game.content.paths import PACKS, RULEBOOKS, TEMPLATES
from game.games.moosejaw.bots import CarefulDetective, Detective
from game.games.moosejaw.content import load_mystery
from game.games.moosejaw.kiosk import SHORT_FORM
from game.games.moosejaw.review import review_mystery
from game.games.moosejaw.rules.men import MysterySetup, ready_made
from game.table.spec import GameSpec

MOOSE_JAW = GameSpec(
    id="moosejaw",
    name="Moose Jaw",
    pitch="A time-loop mystery, 1959. One to three players.",
    players=range(1, 4),
    usual_players=3,
    stories=PACKS,
    template=TEMPLATES / "moosejaw",
    rulebook=RULEBOOKS / "moosejaw.toml",
    load=load_mystery,
    review=review_mystery,
    quick_setup=lambda seed, players: MysterySetup(ready_made(seed), players),
    bots={"careful": CarefulDetective, "random": Detective},
    counted=("clue", "glitch"),
    screens="game.games.moosejaw.ui.screens",
    terminal="game.games.moosejaw.terminal",
    short_form=SHORT_FORM,
)
