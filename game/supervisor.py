"""The kiosk's parent: it starts the game again whenever that dies or stops answering."""

import os
import signal
import subprocess
import sys
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from pathlib import Path
from threading import Thread

from game.storage import log

# The game reports down its standard output, so that a full disk cannot look like a hang.
WATCHED = "SMALLHOURS_WATCHED"
ALIVE, QUIT = b"\x06", b"\x04"
START_SECONDS, SILENT_SECONDS, STOP_SECONDS = 60.0, 6.0, 3.0
RETRY_SECONDS, POLL_SECONDS = 2.0, 0.05
PACKAGE_FOLDER = Path(__file__).resolve().parents[1]


def report(sign: bytes) -> bool:
    """Tell the parent, if there is one. False if it has gone."""
    try:
        if WATCHED in os.environ:
            os.write(1, sign)
    except OSError:
        return False
    return True


@contextmanager
def on_stop(stop: Callable[[], object]) -> Iterator[None]:
    before = {it: signal.signal(it, lambda *_: stop()) for it in (signal.SIGTERM, signal.SIGINT)}
    try:
        yield
    finally:
        for number, handler in before.items():
            signal.signal(number, handler)


class Child:
    def __init__(self, command: list[str]) -> None:
        search_path = os.pathsep.join(filter(None, (str(PACKAGE_FOLDER), os.environ.get("PYTHONPATH"))))
        environment = {**os.environ, WATCHED: "1", "PYTHONPATH": search_path}
        self.process = subprocess.Popen(command, 0, stdout=subprocess.PIPE, env=environment)
        self.started = self.quit = False
        self._due = time.monotonic() + START_SECONDS
        self._listener = Thread(target=self._listen, daemon=True)
        self._listener.start()

    def _listen(self) -> None:
        assert self.process.stdout
        with self.process.stdout as pipe:
            while signs := pipe.read(256):
                self.quit |= QUIT in signs
                if ALIVE in signs:
                    self.started, self._due = True, time.monotonic() + SILENT_SECONDS

    @property
    def hung(self) -> bool:
        return time.monotonic() > self._due

    def end(self, patience: float) -> int:
        self.process.terminate()
        try:
            self.process.wait(patience)
        except subprocess.TimeoutExpired:
            self.process.kill()
        self._listener.join(STOP_SECONDS)
        return self.process.wait()


def supervise(arguments: list[str]) -> int:
    # Without -P, a game.py in the current folder would be run in place of this package.
    return keep_running([sys.executable, "-P", "-m", "game", *arguments])


def keep_running(command: list[str]) -> int:
    """Until the operator quits or we are told to stop. A game that refuses its first start is not retried."""
    stopping: list[bool] = []
    first = True
    with on_stop(lambda: stopping.append(True)):
        while not stopping:
            child = Child(command)
            while child.process.poll() is None and not (child.hung or stopping):
                time.sleep(POLL_SECONDS)
            hung = child.hung
            code = child.end(0 if hung else STOP_SECONDS)
            if stopping or child.quit:
                break
            if first and not child.started and not hung and code > 0:
                return code
            first = False
            log.record("restarts", "The game stopped answering." if hung else f"The game ended with {code}.")
            if not child.started:
                time.sleep(RETRY_SECONDS)
    return 0
