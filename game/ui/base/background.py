"""Work off the drawing thread."""

import sys
import threading
import traceback
from collections.abc import Callable
from concurrent.futures import Future, ThreadPoolExecutor, wait
from typing import TypeVar
from weakref import WeakSet

from game.engine.errors import UserError
from game.storage import log

T = TypeVar("T")

_READER, _WORKERS = ThreadPoolExecutor(1, "read-ahead"), ThreadPoolExecutor(16, "start-now")
_unread: WeakSet[Future[object]] = WeakSet()


def read_ahead(job: Callable[..., object], *args: object) -> Future[object]:
    """For what will be wanted later. Jobs run one at a time, in order."""
    _unread.add(outcome := _READER.submit(_reporting, job, *args))
    return outcome


def start_now(job: Callable[..., T], *args: object) -> Future[T]:
    """For what a frame, a sound or a person is waiting for, which must not queue behind reading ahead."""
    return _WORKERS.submit(_reporting, job, *args)


def stop_reading_ahead() -> None:
    """Python would otherwise work through the whole queue before it exits."""
    wait([outcome for outcome in list(_unread) if not outcome.cancel()])


def _reporting(job: Callable[..., T], *args: object) -> T:
    """A failure is logged as well as raised, because most outcomes are never read."""
    try:
        return job(*args)
    except Exception as error:
        log.record("background", traceback.format_exc())
        if not isinstance(error, UserError):
            threading.excepthook(threading.ExceptHookArgs((*sys.exc_info(), threading.current_thread())))
        raise
