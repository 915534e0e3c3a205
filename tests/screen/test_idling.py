import pytest

from game.ui.app.loop import Idling


@pytest.mark.parametrize(("cost", "frames_a_second"), [(0.001, 24), (0.005, 24), (0.006, 20), (0.05, 15)])
def test_dearer_frames_are_drawn_less_often_but_the_snow_keeps_falling(cost, frames_a_second):
    idling = Idling()
    intervals = [idling.interval(cost) for _ in range(240)]
    assert 1 / intervals[-1] == pytest.approx(frames_a_second, abs=0.01)


def test_one_dear_frame_does_not_slow_the_next():
    idling = Idling()
    intervals = [idling.interval(cost) for cost in [0.003] * 100 + [0.03]]
    assert intervals[-1] == pytest.approx(1 / 24)
