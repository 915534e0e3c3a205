import pytest

from game.ui.board.stages import Stages
from game.ui.kiosk.services import KEPT_STAGES
from tools.soak import Hall


@pytest.fixture(scope="session")
def stages():
    return Stages(KEPT_STAGES)


@pytest.fixture
def open_hall(library, stages):
    """Opens the real kiosk, which draws only now and then."""
    opened = []

    def open_kiosk(seed=1, size=(640, 480), library=library):
        while opened:
            opened.pop().close()
        opened.append(Hall(library, size, seed, draw_every=150))
        opened[-1].app.kiosk.stages = stages
        opened[-1].app.services.audio.close()
        return opened[-1]

    yield open_kiosk
    for hall in opened:
        hall.close()


@pytest.fixture
def hall(open_hall):
    return open_hall()
