"""How often to draw while only the weather moves."""

from game.ui.scene.scene import AMBIENT

SHARE = 0.12  # of a core
SLOWEST = 15
_FRAMES_REMEMBERED = 24


class Idling:
    """A slow machine, or a very large window, draws fewer frames and so keeps its fan quiet."""

    def __init__(self) -> None:
        self._cost = SHARE / AMBIENT

    def interval(self, cost: float) -> float:
        """Seconds from one frame to the next, after one that took `cost` seconds of CPU."""
        self._cost += (cost - self._cost) / _FRAMES_REMEMBERED
        return min(max(self._cost / SHARE, 1 / AMBIENT), 1 / SLOWEST)
