"""Figures, portraits and icons, loaded when first asked for."""

import math
from collections.abc import Iterable
from contextlib import suppress
from dataclasses import dataclass
from functools import cache, lru_cache
from itertools import product
from pathlib import Path
from typing import Annotated, NamedTuple

import msgspec
import pygame

from game.content.paths import ASSETS, stored_file
from game.engine.errors import UserError
from game.ui.base.cache import kept_pictures

HELD = frozenset({"strike", "fall"})
SHEETS_KEPT, CLIPS_KEPT, POSES_KEPT, SCALED_PIXELS = 24, 80, 64, 400_000
_STAND_INS = {"sprites": "stranger", "portraits": "stranger", "icons": "thing"}
_Positive = Annotated[int, msgspec.Meta(gt=0)]
# The part of a frame that is drawn on, and its place. Most of a sheet is empty.
_Cell = tuple[pygame.Surface, tuple[int, int]]
_Sheet = dict[tuple[int, int], _Cell]  # by column and row


class Pose(NamedTuple):
    """One frame. `foot` is the point of `image` that stands on the spot; `glow` is its emissive pixels."""

    image: pygame.Surface
    foot: tuple[int, int]
    glow: pygame.Surface | None


class _Row(msgspec.Struct, forbid_unknown_fields=True):
    row: Annotated[int, msgspec.Meta(ge=0)]
    frames: _Positive
    fps: Annotated[float, msgspec.Meta(gt=0, le=120)]


class _Layout(msgspec.Struct, forbid_unknown_fields=True):
    frame: tuple[_Positive, _Positive]
    foot: tuple[int, int]
    animations: Annotated[dict[str, _Row], msgspec.Meta(min_length=1)]


@dataclass(frozen=True, eq=False)
class _Clip:
    layout: _Layout
    cells: tuple[_Cell, ...]
    glows: tuple[_Cell, ...]
    fps: float
    held: bool
    mirrored: bool


class Sprites:
    """A cache of the art. Its surfaces are shared: copy one before drawing on it."""

    def __init__(self, assets: Path = ASSETS) -> None:
        self._assets = assets
        self._ids = cache(self._list)
        self._image = lru_cache(SHEETS_KEPT)(_load)
        self._sheet = lru_cache(SHEETS_KEPT)(_read_sheet)
        self._layout = cache(_read_layout)
        self._clip = lru_cache(CLIPS_KEPT)(self._find_clip)
        self._pose = lru_cache(POSES_KEPT)(_cut)
        self._small_pose = lru_cache(4 * POSES_KEPT)(_cut_small)
        self.stature = cache(self._stature)
        self._scaled = kept_pictures(self._scale, SCALED_PIXELS)

    def frame(
        self, sprite_id: str, animation: str, seconds: float, facing: str = "s", small: bool = False
    ) -> Pose:
        """The pose `seconds` into an animation. Strike and fall stop on their last frame; others loop."""
        clip = self._clip(sprite_id, animation, facing)
        index = math.floor(seconds * clip.fps)
        column = max(0, min(index, len(clip.cells) - 1)) if clip.held else index % len(clip.cells)
        return (self._small_pose if small else self._pose)(clip, column)

    def still(self, sprite_id: str, animation: str, index: int) -> Pose:
        """A frame by number, counting round: -1 is the last."""
        clip = self._clip(sprite_id, animation, "s")
        return self._pose(clip, index % len(clip.cells))

    def portrait(self, portrait_id: str, height: int) -> pygame.Surface:
        return self._scaled("portraits", portrait_id, max(1, height))

    def icon(self, icon_id: str, size: int) -> pygame.Surface:
        return self._scaled("icons", icon_id, max(1, size))

    def read_ahead(self, sprite_ids: Iterable[str]) -> None:
        """Decode these sheets, on any thread. A bad one is reported when it is first drawn."""
        for sprite_id in sprite_ids:
            with suppress(UserError):
                self.stature(sprite_id)

    def _stature(self, sprite_id: str) -> int:
        """How far a standing figure reaches above its feet."""
        pose = self.still(sprite_id, "idle", 0)
        return pose.foot[1] - pose.image.get_bounding_rect(128).top

    def _list(self, folder: str) -> frozenset[str]:
        names = (path.stem for path in (self._assets / folder).glob("*.png"))
        return frozenset(name for name in names if not name.endswith(".glow"))

    def _find(self, folder: str, art_id: str) -> Path:
        # Ids come from packs, so one is matched against the listing before it becomes a path.
        name = art_id if art_id in self._ids(folder) else _STAND_INS[folder]
        return self._assets / folder / f"{name}.png"

    def _scale(self, folder: str, art_id: str, height: int) -> pygame.Surface:
        image = self._image(self._find(folder, art_id))
        # Whole steps up, then smoothly down: every pixel keeps a hard edge and the same width.
        large = pygame.transform.scale_by(image, math.ceil(height / image.height))
        if large.height == height:
            return large
        return pygame.transform.smoothscale(large, (max(1, image.width * height // image.height), height))

    def _find_clip(self, sprite_id: str, animation: str, facing: str) -> _Clip:
        path = self._find("sprites", sprite_id)
        layout = self._layout(path.with_suffix(".toml"))
        name, mirrored = _choose(layout, animation, facing)
        row, glow_path = layout.animations[name], stored_file(path.with_suffix(".glow.png"))

        def cells(source: Path) -> tuple[_Cell, ...]:
            sheet = self._sheet(source, layout.frame)
            if (row.frames - 1, row.row) not in sheet:
                raise UserError(f"{source} is too small to hold the animation '{name}'.")
            return tuple(sheet[column, row.row] for column in range(row.frames))

        glows = cells(glow_path) if glow_path.exists() else ()
        return _Clip(layout, cells(path), glows, row.fps, name.partition("_")[0] in HELD, mirrored)


def _cut(clip: _Clip, column: int) -> Pose:
    def whole(cell: _Cell) -> pygame.Surface:
        image = pygame.Surface(clip.layout.frame, pygame.SRCALPHA)
        image.blit(*cell, special_flags=pygame.BLEND_RGBA_MAX)
        return pygame.transform.flip(image, True, False) if clip.mirrored else image

    x, y = clip.layout.foot
    foot = clip.layout.frame[0] - x if clip.mirrored else x, y
    return Pose(whole(clip.cells[column]), foot, whole(clip.glows[column]) if clip.glows else None)


def _cut_small(clip: _Clip, column: int) -> Pose:
    """Half the size, for a model town."""
    image, (x, y), glow = _cut(clip, column)
    return Pose(_halved(image), (x // 2, y // 2), glow and _halved(glow))


def _halved(image: pygame.Surface) -> pygame.Surface:
    """Averaged over the pixels that show, with a hard edge again."""
    small = pygame.transform.smoothscale(image.premul_alpha(), [max(1, side // 2) for side in image.size])
    colours, cover = pygame.surfarray.pixels3d(small), pygame.surfarray.pixels_alpha(small)
    colours[:] = (colours * (255 / cover.clip(1))[..., None]).clip(0, 255)
    cover[:] = (cover > 100) * 255
    return small


def _choose(layout: _Layout, animation: str, facing: str) -> tuple[str, bool]:
    """The nearest row that the sheet has, and whether to mirror it. Rows with no facing look east."""
    west = facing == "w"
    for wanted in (animation, "idle"):
        turned = [(f"{wanted}_e", True)] if west else []
        nearest = [(f"{wanted}_{facing}", False), *turned, (wanted, west), (f"{wanted}_s", False)]
        for name, mirrored in nearest:
            if name in layout.animations:
                return name, mirrored
    return next(iter(layout.animations)), False


def _read_layout(path: Path) -> _Layout:
    try:
        return msgspec.toml.decode(path.read_bytes(), type=_Layout)
    except (OSError, UnicodeDecodeError, msgspec.DecodeError) as error:
        raise UserError(f"{path} is not a sprite sheet's layout: {error}") from error


def _read_sheet(path: Path, frame: tuple[int, int]) -> _Sheet:
    whole, (width, height), sheet = _load(path), frame, {}
    for column, row in product(range(whole.width // width), range(whole.height // height)):
        cell = whole.subsurface(column * width, row * height, width, height)
        used = cell.get_bounding_rect()
        sheet[column, row] = cell.subsurface(used).copy(), used.topleft
    return sheet


def _load(path: Path) -> pygame.Surface:
    try:
        image = pygame.image.load(path)
    except (OSError, pygame.error) as error:
        raise UserError(f"{path} is not a picture: {error}") from error
    # Unlike convert_alpha, this gives the fast pixel format without needing a window.
    return image.convert(pygame.Surface((1, 1), pygame.SRCALPHA))
