"""Pictures come and go by the megabyte, and glibc would keep the holes that they leave."""

import ctypes
import sys

_M_ARENA_MAX = -8
_LIBC = ctypes.CDLL(None) if sys.platform == "linux" else None
_GLIBC = _LIBC if hasattr(_LIBC, "gnu_get_libc_version") else None


def share_between_threads() -> None:
    """One heap, so that what one thread frees another can use. Call it before any is started."""
    if _GLIBC:
        _GLIBC.mallopt(_M_ARENA_MAX, 1)


def hand_back() -> None:
    """Return the holes to the system."""
    if _GLIBC:
        _GLIBC.malloc_trim(0)
