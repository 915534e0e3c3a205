"""Pictures come and go by the megabyte, and glibc would keep the holes that they leave."""

import ctypes
import mmap
import sys
from pathlib import Path

GROWTH = 2.4  # bytes for each of the window's pixels: 5 MB at 1080p
LEAST_SECONDS = 0.25
_M_ARENA_MAX = -8
_LIBC = ctypes.CDLL(None) if sys.platform == "linux" else None
_GLIBC = _LIBC if hasattr(_LIBC, "gnu_get_libc_version") else None
_PAGES = Path("/proc/self/statm")
_CAN_SWEEP = bool(_GLIBC) and _PAGES.exists()


def share_between_threads() -> None:
    """One heap, so that what one thread frees another can use. Call it before any is started."""
    if _GLIBC:
        _GLIBC.mallopt(_M_ARENA_MAX, 1)


def hand_back() -> None:
    """Return the holes to the system."""
    if _GLIBC:
        _GLIBC.malloc_trim(0)


def resident() -> int:
    return int(_PAGES.read_bytes().split()[1]) * mmap.PAGESIZE


class Sweeper:
    """Hands the holes back whenever the process has grown, and so never while it rests."""

    def __init__(self) -> None:
        self._due = 0.0 if _CAN_SWEEP else float("inf")
        self._least = 0

    def update(self, now: float, pixels: int) -> None:
        if now < self._due:
            return
        self._due, size = now + LEAST_SECONDS, resident()
        self._least = min(self._least, size)
        if size > self._least + GROWTH * max(pixels, 1920 * 1080):
            hand_back()
            self._least = resident()
