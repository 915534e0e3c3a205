"""Writes the sounds as Ogg Vorbis, through sox, and prints what the decoded files measure."""

import argparse
import subprocess
from pathlib import Path

import numpy as np

from game.content.paths import SOUNDS
from game.ui.base.audio import RATE
from tools.sound.kit import Wave
from tools.sound.master import LOOPS, RECIPES, decibels, loudness, render, seam


def through_ogg(wave: Wave, path: Path) -> Wave:
    """Saves a wave and returns what the file gives back."""
    raw = ["-t", "f64", "-r", str(RATE), "-c", str(len(wave)), "-"]
    subprocess.run(["sox", "-R", *raw, "-C", "1", "--comment", "", path], input=wave.T.tobytes(), check=True)
    decoded = subprocess.run(["sox", path, *raw], capture_output=True, check=True).stdout
    return np.frombuffer(decoded).reshape(-1, len(wave)).T


def save_loop(wave: Wave, path: Path) -> Wave:
    """Vorbis blurs a file's two ends differently, so the cut is moved until they still meet."""
    for shift in range(0, RATE // 4, 53):
        decoded = through_ogg(np.roll(wave, shift, axis=1), path)
        if seam(decoded) < 0.8:
            return decoded
    raise SystemExit(f"{path.name} clicks wherever it is cut.")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("names", nargs="*", metavar="NAME", help="sounds to make (default: all)")
    names = parser.parse_args().names or list(RECIPES)
    if unknown := set(names) - set(RECIPES):
        parser.error(f"no recipe for {', '.join(sorted(unknown))}")
    print("sound        seconds    kB  peak dB  level dB  seam")
    for name in names:
        path = SOUNDS / f"{name}.ogg"
        wave = (save_loop if name in LOOPS else through_ogg)(render(name), path)
        print(
            f"{name:12} {wave.shape[1] / RATE:7.1f} {path.stat().st_size / 1000:5.0f}",
            f"{decibels(np.abs(wave).max()):8.1f} {loudness(wave, name in LOOPS):9.1f}",
            f"{seam(wave):5.2f}" if name in LOOPS else "",
        )


if __name__ == "__main__":
    main()
