"""From starting the interpreter to the title screen's first flip."""

import subprocess
import sys
import time

_CHILD = """
import os, pygame
from game.cli import main
class Window(pygame.Window):
    def flip(self):
        super().flip()
        os._exit(0)
pygame.Window = Window
main(["--size", "{}x{}"])
"""


def first_frame(size: tuple[int, int], runs: int = 7) -> list[float]:
    took = []
    for _ in range(runs):
        began = time.perf_counter()
        subprocess.run([sys.executable, "-c", _CHILD.format(*size)], check=True)
        took.append((time.perf_counter() - began) * 1000)
    return took
