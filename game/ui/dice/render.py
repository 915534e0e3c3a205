"""Ray-casts one die, and its shadow, with numpy."""

import math
from functools import cache

import numpy as np
import pygame
from numpy.typing import NDArray

from game.ui.dice.cube import CORE, PIP_PITCH, PIP_RADII, PIPS, ROUNDING, SHADES, SIDES, Matrix

Floats = NDArray[np.float32]

TILT = math.radians(23)  # of the camera, from straight overhead
# Rows: screen right, screen down, towards the viewer.
CAMERA = np.array([[1, 0, 0], [0, -math.cos(TILT), -math.sin(TILT)], [0, -math.sin(TILT), math.cos(TILT)]])
_LAMP = np.array([-0.42, 0.16, 0.893])
_GLINT = np.array([-0.52, -0.42, 0.744])  # the normal that mirrors the lamp into the eye
_DIFFUSE_STEPS, _GLINT_STEPS, _INK_STEPS = 128, 24, 8
_LATTICE_FACES = np.abs(np.mgrid[-2:3, -2:3, -2:3].reshape(3, -1)) // 2
_DIE_FAN, _SHADOW_FAN = ((np.arange(count) + 0.5) * (math.pi / count) for count in (24, 8))
_SHADOW_CELLS = 40
SHADOW_SPAN = 2.3  # die edges
_SHADOW_LINE = np.linspace(-SHADOW_SPAN / 2, SHADOW_SPAN / 2, _SHADOW_CELLS, dtype=np.float32)


@cache
def _palette(shade: str) -> NDArray[np.uint32]:
    """Packed colours by ink, glint and diffuse light, so that a pixel is shaded with one look-up."""
    shadow, body, pip = (np.array(colour, np.float32) for colour in SHADES[shade][:3])
    glow = SHADES[shade].glow
    light = np.linspace(0, 1, _DIFFUSE_STEPS, dtype=np.float32)[:, None] ** 1.7
    glint = np.linspace(0, 1, _GLINT_STEPS, dtype=np.float32)[:, None, None]
    ink = np.linspace(0, 1, _INK_STEPS, dtype=np.float32)[:, None, None, None]
    plain = shadow + (body - shadow) * light
    painted = pip * (glow + (1 - glow) * (0.4 + 0.6 * light))
    colour = plain + (painted - plain) * ink
    rgb = (colour + (255 - colour) * (glint * 0.6 * (1 - 0.55 * ink))).astype(np.uint32)
    packed: NDArray[np.uint32] = rgb[..., 0] << 16 | rgb[..., 1] << 8 | rgb[..., 2]
    return packed.ravel()


@cache
def _pip_lattice() -> Floats:
    """Pip radii on a 5x5x5 lattice through the die: every pip's centre is one of its points."""
    radii = np.zeros((5, 5, 5), np.float32)
    for face, (axis, side) in SIDES.items():
        for u, v in PIPS[face]:
            np.moveaxis(radii, axis, 0)[2 + 2 * side, 2 + u, 2 + v] = PIP_RADII[face]
    return radii.ravel()


def _extent(normals: Matrix, axes: Matrix) -> Matrix:
    """How far a die whose axes project to `axes` reaches along each 2D normal."""
    reach: Matrix = CORE * np.abs(normals @ axes).sum(axis=1) + ROUNDING
    return reach


def _outline_normals(axes: Matrix, fan: Matrix) -> Matrix:
    """Directions over half a circle, with those of the outline's three straight pairs of edges."""
    angles = np.concatenate([fan, np.arctan2(axes[0], -axes[1]) + 1e-4])
    return np.array([np.cos(angles), np.sin(angles)]).T


def _coverage(view: Matrix, xs: Floats, ys: Floats, edge: float) -> Floats:
    """Alpha, from each pixel's distance to the outline along its row and along its column."""
    normals = _outline_normals(view[:2], _DIE_FAN)
    reach = _extent(normals, view[:2])

    def depth_inside(along: Floats, across: Floats, axis: int) -> Floats:
        steep = normals[:, axis]
        ends = (reach / np.abs(steep) - across[:, None] * (normals[:, 1 - axis] / steep)).min(axis=1)
        ends = (ends * edge).astype(np.float32)[:, None]
        # The outline is symmetric about the centre, so the far ends are the near ones reversed.
        inside: Floats = np.minimum(ends - along * edge, ends[::-1] + along * edge)
        return inside

    by_row, by_column = depth_inside(xs, ys, 0), depth_inside(ys, xs, 1).T
    nearest = np.where(np.abs(by_row) < np.abs(by_column), by_row, by_column)
    nearest *= 215
    nearest += 128
    return nearest.clip(0, 255, out=nearest)


def _dot(a: Floats, b: Floats) -> Floats:
    product: Floats = np.einsum("ij,ij->j", a, b)
    return product


def _surface_points(view: Floats, pixels: Floats) -> Floats:
    """Where each pixel's ray meets the die, in the die's own axes, as three rows."""
    points: Floats = view[:2].T @ pixels
    ray = np.copysign(np.maximum(np.abs(view[2]), 1e-3), view[2])[:, None]
    scratch = np.copysign(np.float32(0.5), ray) - points
    scratch *= 1 / ray
    points += np.multiply(ray, scratch.min(axis=0).clip(-0.6, 0.9), out=scratch)
    # That was the sharp cube. One step along the ray brings the edges close to their rounding.
    np.subtract(points, points.clip(-CORE, CORE, out=scratch), out=scratch)
    points -= np.multiply(ray, 1.25 * (np.sqrt(_dot(scratch, scratch)) - ROUNDING), out=scratch)
    return points


def _ink(points: Floats, view: Matrix, edge: float) -> tuple[Floats, Floats]:
    """How much of each point is pip, and its offset from the nearest pip's centre."""
    cell = np.rint(points * (1 / PIP_PITCH))
    index = (np.array([25, 5, 1], np.float32) @ cell + 62).astype(np.intp)
    cell *= -PIP_PITCH
    from_pip = np.add(cell, points, out=cell)
    # Pips on a face seen edge on would be a row of stray pixels, so they soften and fade.
    facing = (np.abs(view[2] @ _LATTICE_FACES) * 2.1).clip(0, 1).astype(np.float32)
    ink = _pip_lattice().take(index, mode="clip") - np.sqrt(_dot(from_pip, from_pip))
    strength = facing.take(index, mode="clip")
    ink *= strength * (0.62 * edge)
    return np.minimum(ink.clip(0, 1), strength), from_pip


def die_sprite(turn: Matrix, edge: float, shade: str) -> pygame.Surface:
    """The die turned by `turn`, `edge` pixels to a side, centred in its picture."""
    view = CAMERA @ turn
    width, height = (2 * math.ceil(reach * edge + 0.5) for reach in _extent(np.eye(2), view[:2]))
    xs, ys = ((np.arange(n, dtype=np.float32) - (n - 1) / 2) / float(edge) for n in (width, height))
    alpha = _coverage(view, xs, ys, float(edge)).astype(np.uint32)
    covered = alpha > 0
    places = np.array([np.broadcast_to(line, covered.shape)[covered] for line in (xs, ys[:, None])])
    points = _surface_points(view.astype(np.float32), places)

    ink, from_pip = _ink(points, view, float(edge))

    # Faces bulge a little, so light slides across them, and pips are drilled hollows.
    normal = points.clip(-CORE, CORE)
    normal *= -0.925
    normal += points
    from_pip *= ink * 1.9
    normal -= from_pip
    lamps = np.stack([_LAMP @ turn, _GLINT @ view]).astype(np.float32)
    diffuse, glint = (lamps @ normal) / np.sqrt(_dot(normal, normal) + 1e-9)
    glint = (glint * 9 - 8).clip(0, 1)
    glint *= glint
    glint *= glint

    index = np.rint(ink * (_INK_STEPS - 1)) * _GLINT_STEPS + np.rint(glint * (_GLINT_STEPS - 1))
    index *= _DIFFUSE_STEPS
    index += (diffuse * (0.44 * _DIFFUSE_STEPS) + 0.6 * _DIFFUSE_STEPS).clip(0, _DIFFUSE_STEPS - 1)
    pixels = alpha << 24
    pixels[covered] |= _palette(shade).take(index.astype(np.intp), mode="clip")
    sprite = pygame.Surface((width, height), pygame.SRCALPHA)
    pygame.surfarray.blit_array(sprite, pixels.T)
    return sprite


def shadow_shift(height: float) -> tuple[float, float]:
    """Where on the table the lamp throws the shadow of a point this high."""
    return -0.6 * height * _LAMP[0], -0.6 * height * _LAMP[1]


def shadow_sprite(turn: Matrix, height: float, edge: float) -> pygame.Surface:
    """The die's outline on the table: tight and dark when it lies there, wide and faint in the air."""
    axes = turn[:2] + np.outer(shadow_shift(1.0), turn[2])
    normals = _outline_normals(axes, _SHADOW_FAN)
    across, down = normals.T.astype(np.float32)[:, :, None] * _SHADOW_LINE
    along = np.abs(across[:, :, None] - down[:, None, :])
    outside = (along - _extent(normals, axes).astype(np.float32)[:, None, None]).max(axis=0)
    lift = max(height - 0.5, 0.0)
    blur = min(0.2 + 0.12 * lift, 0.4)
    dark = (0.5 - outside / (2 * blur)).clip(0, 1)
    small = pygame.Surface((_SHADOW_CELLS, _SHADOW_CELLS), pygame.SRCALPHA)
    alpha = dark * dark * (3 - 2 * dark) * (190 / (1 + 0.5 * lift))
    pygame.surfarray.blit_array(small, alpha.astype(np.uint32) << 24 | 0x03040A)
    span = SHADOW_SPAN * edge
    return pygame.transform.smoothscale(small, (round(span), round(span * math.cos(TILT))))
