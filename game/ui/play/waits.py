"""What a playing-out of events can wait for. A script is a generator of these."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass


@dataclass
class Tween:
    """Time passing. `step` is given how far along it is, and always ends with 1, even when skipped."""

    seconds: float
    step: Callable[[float], object] = lambda _: None
    elapsed: float = 0


@dataclass(frozen=True)
class Until:
    """Something outside the script. Without `force`, it cannot be hurried."""

    done: Callable[[], bool]
    force: Callable[[], object] | None = None


@dataclass(frozen=True)
class Hold:
    """The table finishing its reading. Unless it has a label, it is passed over with nothing new to read."""

    label: str = ""


Wait = Tween | Until | Hold
Script = Iterator[Wait]
