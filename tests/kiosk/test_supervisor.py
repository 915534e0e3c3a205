"""The parent and the log, with real processes."""

import os
import signal
import sys

import pytest

from game import supervisor
from game.storage import log

# Its first run does what the test asks. Its second is quit by the operator.
GAME = """
import os, pathlib, signal, sys, time
runs = pathlib.Path(sys.argv[1])
with runs.open("a") as file:
    file.write("x")
if runs.read_text() == "x":
    exec(sys.argv[2])
os.write(1, {!r})
""".format(supervisor.ALIVE + supervisor.QUIT)  # noqa: UP032
STARTED = f"os.write(1, {supervisor.ALIVE!r}); "


def watch(folder, first_run):
    code = supervisor.keep_running([sys.executable, "-S", "-c", GAME, str(folder / "runs"), first_run])
    return code, len((folder / "runs").read_text())


@pytest.mark.parametrize(
    ("fate", "logged"),
    [
        ("os._exit(9)", "ended with 9"),
        ("sys.exit()", "ended with 0"),
        ("time.sleep(60)", "stopped answering"),
    ],
)
def test_a_game_that_ends_or_hangs_comes_back(tmp_path, home, monkeypatch, fate, logged):
    if "sleep" in fate:
        monkeypatch.setattr(supervisor, "SILENT_SECONDS", 0.3)
    assert watch(tmp_path, STARTED + fate) == (0, 2)
    assert logged in (home / "logs" / "restarts.log").read_text()


def test_a_game_that_refuses_to_start_is_not_retried(tmp_path):
    assert watch(tmp_path, "sys.exit(1)") == (1, 1)


@pytest.mark.skipif(os.name != "posix", reason="SIGTERM cannot be caught elsewhere")
def test_sigterm_stops_both(tmp_path):
    before = signal.getsignal(signal.SIGTERM)
    assert watch(tmp_path, STARTED + "os.kill(os.getppid(), signal.SIGTERM); time.sleep(60)") == (0, 1)
    assert signal.getsignal(signal.SIGTERM) == before


def test_the_log_is_bounded_and_keeps_the_latest(home):
    for number in range(200):
        path = log.record("errors", "x" * 20_000 + f" number {number}")
    assert path.read_text().endswith("number 199\n")
    assert sum(it.stat().st_size for it in path.parent.iterdir()) < 2.2 * log.MOST_BYTES
