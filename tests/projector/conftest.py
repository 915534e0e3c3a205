import pytest

from game.ui.board.stage import Stage
from game.ui.board.stages import Stages


@pytest.fixture(scope="package")
def stages():
    return Stages(kept=30)


@pytest.fixture(autouse=True)
def maps_built_once(stages, monkeypatch):
    monkeypatch.setattr("game.ui.play.presenter.Stages", lambda: stages)
    # Only what a picture needs is made, as it is drawn.
    monkeypatch.setattr(Stages, "prefetch", lambda *_: None)
    monkeypatch.setattr(Stage, "prepare", lambda _: ())
