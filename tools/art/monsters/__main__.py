"""Bake the monsters and the time machine's portrait: python -m tools.art.monsters"""

from game.content.paths import ASSETS
from tools.art.monsters import (
    beth,
    dancing_man,
    grinner,
    machine,
    moaning_man,
    shambler,
    smee,
    spindleman,
    wind_widow,
)
from tools.art.monsters.motion import FOOT, MOTIONS
from tools.art.people.sheets import save, save_sheet


def main() -> None:
    save(ASSETS / "portraits" / "machine.png", machine.portrait().rgba()[0])
    for monster in (grinner, spindleman, shambler, moaning_man, wind_widow, smee, dancing_man, beth):
        file = monster.__name__.rpartition(".")[2] + ".png"
        save(ASSETS / "portraits" / file, monster.portrait().rgba()[0])
        rows = {
            name: (fps, [monster.sprite(motion).rgba() for motion in motions])
            for name, (fps, motions) in MOTIONS.items()
        }
        save_sheet(ASSETS / "sprites" / file, FOOT, rows)


if __name__ == "__main__":
    main()
