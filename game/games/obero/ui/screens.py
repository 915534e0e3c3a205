"""What Outatowners brings to the window."""

from functools import cache

from game.content.packs import read_source, record_of
from game.games.obero.content import STANDARD
from game.games.obero.rules.night import Night
from game.games.obero.ui.ending import OberoEnding
from game.games.obero.ui.presenter import OberoPresenter
from game.games.obero.ui.recap import obero_parts
from game.games.obero.ui.setup import OberoSetup
from game.ui.menus.screens import Screens


@cache
def _monsters() -> dict[str, str]:
    night = record_of(read_source(STANDARD / "monsters.toml"), Night)
    return {kind.sprite or kind.id: kind.name for kind in night.kinds}


SCREENS = Screens(
    setup=OberoSetup, presenter=OberoPresenter, ending=OberoEnding, recap=obero_parts, figures=_monsters
)
