"""Bake the icons: python -m tools.art.icons"""

from game.content.paths import ASSETS
from tools.art.icons.clues import CLUES
from tools.art.icons.keepsakes import KEEPSAKES
from tools.art.icons.supplies import SUPPLIES
from tools.art.icons.tackle import TACKLE
from tools.art.icons.weapons import WEAPONS
from tools.art.people.clay import Clay
from tools.art.people.picture import DAY, Picture
from tools.art.people.sheets import save

SIZE = 24


def main() -> None:
    for model in (*WEAPONS, *SUPPLIES, *KEEPSAKES, *CLUES, *TACKLE):
        clay = Clay(SIZE, SIZE, SIZE)
        model(clay.space(SIZE / 2, SIZE / 2))
        save(ASSETS / "icons" / f"{model.__name__}.png", Picture(clay, DAY).rgba()[0])


if __name__ == "__main__":
    main()
