from threading import Barrier, Event

import pytest

from game.engine.errors import UserError
from game.storage.home import home
from game.ui.base.background import read_ahead, start_now, stop_reading_ahead

PATIENCE = 30


@pytest.fixture
def busy():
    """Reading ahead is held up until this is set."""
    release = Event()
    read_ahead(release.wait)
    yield release
    release.set()


@pytest.fixture
def reported(monkeypatch):
    """The errors that reach Python's own hook for a thread that fails."""
    errors = []
    monkeypatch.setattr("threading.excepthook", lambda it: errors.append(it.exc_value))
    return errors


def fail(error):
    raise error


def test_reading_ahead_is_done_in_order_and_a_cancelled_job_never_runs(busy):
    done = []
    jobs = [read_ahead(done.append, number) for number in range(4)]
    jobs[1].cancel()
    busy.set()
    jobs[-1].result(PATIENCE)
    assert done == [0, 2, 3]


def test_awaited_work_waits_neither_for_reading_ahead_nor_for_other_awaited_work(busy):
    meeting = Barrier(6, timeout=PATIENCE)
    jobs = [start_now(meeting.wait) for _ in range(6)]
    assert sorted(job.result(PATIENCE) for job in jobs) == [0, 1, 2, 3, 4, 5]


def test_a_failure_is_kept_logged_and_reported_and_the_next_job_still_runs(reported):
    failed = read_ahead(fail, ValueError("no such sheet"))
    assert read_ahead(len, "next").result(PATIENCE) == 4
    assert isinstance(failed.exception(), ValueError)
    assert "no such sheet" in (home() / "logs" / "background.log").read_text()
    assert reported == [failed.exception()]


def test_a_refusal_is_logged_but_prints_no_traceback(reported):
    assert isinstance(start_now(fail, UserError("not a map")).exception(PATIENCE), UserError)
    assert "not a map" in (home() / "logs" / "background.log").read_text()
    assert reported == []


def test_quitting_finishes_the_job_in_hand_and_drops_those_behind_it():
    begun, release, done = Event(), Event(), []
    in_hand = read_ahead(lambda: (begun.set(), release.wait(PATIENCE)))
    waiting = read_ahead(done.append, "too late")
    waiting.add_done_callback(lambda _: release.set())
    begun.wait(PATIENCE)
    stop_reading_ahead()
    assert in_hand.done() and waiting.cancelled() and not done
