from pathlib import Path

from game.content.packs import read_story
from game.engine.bots import RandomBot
from game.table.spec import GameSpec
from tests.tiny_game.cellar.rules import Cellar, CellarSetup, CellarState, CellarStory

HERE = Path(__file__).parent

CELLAR = GameSpec(
    id="cellar",
    name="Cellar Stairs",
    pitch="Three stairs, and no light. One or two players.",
    players=range(1, 3),
    usual_players=2,
    stories=HERE / "packs",
    template=HERE / "packs" / "preserves",
    rulebook=HERE / "rulebook.toml",
    load=lambda pack: Cellar(pack.header.id, pack.header.title, CellarState, read_story(pack, CellarStory)),
    quick_setup=lambda seed, players: CellarSetup(players),
    bots={"random": RandomBot},
    screens="tests.tiny_game.cellar.screens",
)
