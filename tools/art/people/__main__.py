"""Bake every look, or those whose ids start with the given words: python -m tools.art.people [WORD ...]"""

import sys
from functools import cache, partial

from game.content.paths import ASSETS
from tools.art.people.figure import FULL, SMALL, Size, figure
from tools.art.people.looks import Look, load_looks
from tools.art.people.portrait import portrait
from tools.art.people.sheets import save, save_sheet
from tools.art.people.stances import FALL, STRIKE, getting_about


def bake_figure(name: str, look: Look, size: Size) -> None:
    draw = cache(partial(figure, look, size=size))
    rows = getting_about() | ({"strike": (12, STRIKE), "fall": (9, FALL)} if size is FULL else {})
    frames = {row: (fps, [draw(stance) for stance in stances]) for row, (fps, stances) in rows.items()}
    save_sheet(ASSETS / "sprites" / f"{name}.png", size.foot, frames)


def main(prefixes: tuple[str, ...]) -> None:
    for name, look in load_looks().items():
        if name.startswith(prefixes):
            save(ASSETS / "portraits" / f"{name}.png", portrait(look))
            bake_figure(name, look, FULL)
            if look.small_as:
                bake_figure(look.small_as, look, SMALL)


if __name__ == "__main__":
    main(tuple(sys.argv[1:]) or ("",))
