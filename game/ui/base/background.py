"""Work off the drawing thread. Quitting waits for none of it, so it is not for writing files."""

import sys
import threading
import traceback
from collections.abc import Callable
from concurrent.futures import Future
from functools import partial
from queue import SimpleQueue
from typing import ParamSpec, TypeVar

from game.engine.errors import UserError
from game.storage import log

P = ParamSpec("P")
T = TypeVar("T")


class _Pool:
    """Its threads are daemons. A `ThreadPoolExecutor` would finish its whole queue before Python exits."""

    def __init__(self, name: str, most_threads: int) -> None:
        self._name = name
        self._jobs: SimpleQueue[Callable[[], None]] = SimpleQueue()
        self._idle, self._unstarted = threading.Semaphore(0), threading.Semaphore(most_threads)

    def submit(self, job: Callable[P, T], /, *args: P.args, **kwargs: P.kwargs) -> Future[T]:
        outcome: Future[T] = Future()
        self._jobs.put(partial(_run, partial(job, *args, **kwargs), outcome))
        if not self._idle.acquire(blocking=False) and self._unstarted.acquire(blocking=False):
            threading.Thread(target=self._work, name=self._name, daemon=True).start()
        return outcome

    def _work(self) -> None:
        while True:
            self._jobs.get()()
            self._idle.release()


def _run(job: Callable[[], T], outcome: Future[T]) -> None:
    """A failure is logged as well as kept, because most outcomes are never read."""
    if not outcome.set_running_or_notify_cancel():
        return
    try:
        outcome.set_result(job())
    except Exception as error:
        log.record("background", traceback.format_exc())
        if not isinstance(error, UserError):
            threading.excepthook(threading.ExceptHookArgs((*sys.exc_info(), threading.current_thread())))
        outcome.set_exception(error)


# For what will be wanted later. Jobs run one at a time, in order.
read_ahead = _Pool("read-ahead", 1).submit
# For what a frame, a sound or a person is waiting for. Each job gets a thread at once.
start_now = _Pool("start-now", sys.maxsize).submit
