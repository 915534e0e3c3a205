import os

import pytest
from hypothesis import settings

from game.catalog import GAMES

os.environ["SDL_VIDEODRIVER"] = "dummy"
os.environ["SDL_AUDIODRIVER"] = "dummy"

settings.register_profile("seeded", derandomize=True, deadline=None, max_examples=40, database=None)
settings.load_profile("seeded")


@pytest.fixture(autouse=True)
def home(tmp_path, monkeypatch):
    """Every test gets a data folder of its own."""
    folder = tmp_path / "home"
    monkeypatch.setenv("SMALLHOURS_HOME", str(folder))
    return folder


@pytest.fixture(scope="session")
def library():
    from game.table.library import StoryLibrary

    return StoryLibrary(GAMES)


@pytest.fixture
def drive(library):
    """Opens the real app. Whatever was opened is closed after the test."""
    from tools.driver import Driver

    opened = []

    def open_app(game=None, seed=1, size=(640, 480), **options):
        while opened:
            opened.pop().close()
        opened.append(Driver(game, seed, size, **{"library": library, **options}))
        return opened[-1]

    yield open_app
    for driver in opened:
        driver.close()
