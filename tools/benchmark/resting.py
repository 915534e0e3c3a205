"""What the real loop costs, in real time and on all its threads, while nobody touches it."""

import time
from concurrent.futures import ThreadPoolExecutor
from unittest.mock import patch

import pygame

from game.ui.base import background
from tools.benchmark.figures import Samples, Size
from tools.benchmark.frames import SEED, begin
from tools.driver import Driver

SETTLING_SECONDS = 2


def resting(game: str, size: Size, seconds: float) -> Samples:
    driver = Driver(seed=SEED, size=size)
    begin(driver, game)
    samples: Samples = {}

    def watch(label: str) -> None:
        time.sleep(SETTLING_SECONDS)
        cpu, wall, frames = time.process_time(), time.monotonic(), frame.call_count
        time.sleep(seconds)
        wall = time.monotonic() - wall
        samples[f"{label} (% of a core)"] = [100 * (time.process_time() - cpu) / wall]
        samples[f"{label} (frames a second)"] = [(frame.call_count - frames) / wall]

    def script() -> None:
        try:
            background.read_ahead(lambda: None).result()  # the next maps are still being built
            watch("the table talks")
            driver.post(pygame.WINDOWMINIMIZED)
            watch("minimised")
            driver.post(pygame.WINDOWRESTORED)
            driver.post(pygame.KEYDOWN, key=pygame.K_ESCAPE, mod=0)
            driver.post(pygame.KEYUP, key=pygame.K_ESCAPE, mod=0)
            watch("paused")
        finally:
            driver.post(pygame.QUIT)

    with patch.object(driver.app, "frame", wraps=driver.app.frame) as frame, ThreadPoolExecutor(1) as pool:
        watching = pool.submit(script)
        driver.app.run()
        watching.result()
    return samples
