"""Writes pictures and sprite sheets into the assets folder."""

from collections.abc import Mapping, Sequence
from pathlib import Path

import numpy as np
import pygame

from game.content.paths import ASSETS
from tools.art.kit.store import PictureStore
from tools.art.people.forms import Grid

Frame = tuple[Grid, Grid]
"""A picture and its emissive pixels."""


def save(path: Path, image: Grid) -> None:
    path.parent.mkdir(parents=True, exist_ok=True)
    pixels = image.transpose(1, 0, 2).tobytes()
    pygame.image.save(pygame.image.frombytes(pixels, (image.shape[0], image.shape[1]), "RGBA"), path)


def save_sheet(path: Path, foot: tuple[int, int], rows: Mapping[str, tuple[float, Sequence[Frame]]]) -> None:
    """Write the PNG at `path`, its layout and any glow. `rows` gives each animation's fps and frames."""
    clips = [frames for _, frames in rows.values()]
    width, height = clips[0][0][0].shape[:2]
    sheets = np.zeros((2, width * max(map(len, clips)), height * len(clips), 4), np.uint8)
    lines = [f"frame = [{width}, {height}]", f"foot = [{foot[0]}, {foot[1]}]", "", "[animations]"]
    for row, (name, (fps, frames)) in enumerate(rows.items()):
        lines.append(f"{name} = {{ row = {row}, frames = {len(frames)}, fps = {fps:g} }}")
        strip = np.concatenate([np.stack(frame) for frame in frames], axis=1)
        sheets[:, : strip.shape[1], row * height : (row + 1) * height] = strip
    save(path, sheets[0])
    path.with_suffix(".toml").write_text("\n".join(lines) + "\n", encoding="utf-8")
    # The glow of a figure that glows all over is the same picture as its sheet.
    glow = sheets[1].transpose(1, 0, 2) if sheets[1].any() else None
    PictureStore(ASSETS).put(path.with_suffix(".glow.png").relative_to(ASSETS).as_posix(), glow)
