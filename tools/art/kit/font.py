"""Pixel capitals for signs: five rows high, or seven in the tall face."""

import numpy as np

from tools.art.kit.pixels import Mask

_SHAPES = """
A .#./#.#/###/#.#/#.#  B ##./#.#/##./#.#/##.  C .##/#../#../#../.##  D ##./#.#/#.#/#.#/##.
E ###/#../##./#../###  F ###/#../##./#../#..  G .###/#.../#.##/#..#/.##.  H #.#/#.#/###/#.#/#.#
I ###/.#./.#./.#./###  J ..#/..#/..#/#.#/.#.  K #.#/#.#/##./#.#/#.#  L #../#../#../#../###
M #...#/##.##/#.#.#/#...#/#...#  N #..#/##.#/#.##/#..#/#..#  O ###/#.#/#.#/#.#/###
P ##./#.#/##./#../#..  Q .##./#..#/#..#/#.#./.#.#  R ##./#.#/##./#.#/#.#  S .##/#../.#./..#/##.
T ###/.#./.#./.#./.#.  U #.#/#.#/#.#/#.#/###  V #.#/#.#/#.#/#.#/.#.  W #...#/#...#/#.#.#/#.#.#/.#.#.
X #.#/#.#/.#./#.#/#.#  Y #.#/#.#/.#./.#./.#.  Z ###/..#/.#./#../###  0 ###/#.#/#.#/#.#/###
1 .#./##./.#./.#./###  2 ##./..#/.#./#../###  3 ##./..#/.#./..#/##.  4 #.#/#.#/###/..#/..#
5 ###/#../##./..#/##.  6 .##/#../###/#.#/###  7 ###/..#/.#./.#./.#.  8 ###/#.#/###/#.#/###
9 ###/#.#/###/..#/##.  . ././././#  , ./././#/#  ' #/#/././.  ! #/#/#/./#  : ./#/./#/.
- ../../##/../..  + .../.#./###/.#./...  ? ##./..#/.#./.../.#.  / ..#/..#/.#./#../#..
& .#../#.#./.#../#.#./.#.#  $ .##/##./.#./.##/##.  > #../.#./..#/.#./#..  < ..#/.#./#../.#./..#
"""
_WORDS = _SHAPES.split()
_GLYPHS = dict(zip(_WORDS[::2], _WORDS[1::2], strict=True)) | {" ": "././././."}


def lettering(text: str, scale: int = 1, tall: bool = False) -> Mask:
    """A [row, column] mask of `text`. Lines are centred; a letter to a line makes a hanging sign."""
    rows = [0, 1, 1, 2, 3, 3, 4] if tall else [0, 1, 2, 3, 4]
    lines = []
    for line in text.upper().split("\n"):
        glyphs = [np.array([list(row) for row in _GLYPHS[letter].split("/")])[rows] == "#" for letter in line]
        lines.append(np.hstack([np.pad(glyph, ((0, 1), (0, 1))) for glyph in glyphs]))
    width = max(line.shape[1] for line in lines)
    spare = [width - line.shape[1] for line in lines]
    centred = [np.pad(line, ((0, 0), (n // 2, n - n // 2))) for line, n in zip(lines, spare, strict=True)]
    return np.vstack(centred)[:-1, :-1].repeat(scale, 0).repeat(scale, 1)
