"""Outatowners, as the catalog lists it."""

from typing import TYPE_CHECKING, Any

from game.content.pack_review import Findings
from game.content.packs import Pack
from game.content.paths import MAPS, PACKS, RULEBOOKS, TEMPLATES
from game.engine.bots import RandomBot
from game.engine.rules import Rules
from game.games.obero.bots import CarefulTraveller
from game.games.obero.kiosk import SHORT_FORM
from game.games.obero.rules.state import NightSetup, usual_guests
from game.table.spec import GameSpec

if TYPE_CHECKING:
    from game.content.board import Board


# These three bring in the map reader, which commands that read no night start sooner without.
def _load(pack: Pack) -> Rules[Any, Any]:
    from game.games.obero.content import load_night

    return load_night(pack)


def _review(pack: Pack, found: Findings) -> Rules[Any, Any] | None:
    from game.games.obero.review import review_night

    return review_night(pack, found)


def _own_maps(pack: Pack) -> dict[str, "Board"]:
    from game.games.obero.content import own_maps

    return own_maps(pack)


OBERO = GameSpec(
    id="obero",
    name="Outatowners",
    pitch="One night in a haunted town. One to four players.",
    players=range(1, 5),
    usual_players=3,
    stories=PACKS,
    template=TEMPLATES / "obero",
    template_extras=(MAPS / "smallhours.tiled-project", MAPS / "objecttypes.xml"),
    rulebook=RULEBOOKS / "obero.toml",
    load=_load,
    review=_review,
    own_maps=_own_maps,
    quick_setup=lambda seed, players: NightSetup(guests=usual_guests(players), must_roll=True),
    bots={"careful": CarefulTraveller, "random": RandomBot},
    counted=("encounter", "duel"),
    screens="game.games.obero.ui.screens",
    terminal="game.games.obero.terminal",
    short_form=SHORT_FORM,
)
