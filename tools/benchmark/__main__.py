"""Time the app. With a display it opens a real window; SDL_VIDEODRIVER=dummy leaves the flip out."""

import argparse
import os
import tempfile

import numpy as np

from game.cli import size
from tools.benchmark import frames, launch


def report(timings: frames.Timings) -> None:
    print(f"{'':28}{'count':>7}{'median':>9}{'99%':>9}{'worst':>9}  (ms)")
    for label, times in sorted(timings.items()):
        print(
            f"{label:28}{len(times):7}" + "".join(f"{it:9.1f}" for it in np.percentile(times, (50, 99, 100)))
        )


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--size", type=size, default=(1920, 1080))
    args = parser.parse_args()
    with tempfile.TemporaryDirectory() as home:
        os.environ.update(SMALLHOURS_HOME=home, SDL_AUDIODRIVER="dummy", PYGAME_HIDE_SUPPORT_PROMPT="1")
        report({"launch to first frame": launch.first_frame(args.size), **frames.moosejaw(args.size)})


if __name__ == "__main__":
    main()
