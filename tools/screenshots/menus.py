"""The screens that both games share."""

from typing import Protocol

from tools.driver import Driver


class Shoot(Protocol):
    def __call__(self, name: str, moving: bool = False) -> None: ...


def menus(driver: Driver, shoot: Shoot) -> None:
    shoot("title")
    for label in ("Saved games", "Settings"):
        driver.click(label)
        shoot(label.lower().replace(" ", "_"))
        driver.key("escape")


def overlays(driver: Driver, shoot: Shoot, game: str) -> None:
    driver.key("escape")
    shoot(f"{game}_pause")
    driver.key("escape")
    for label in ("Journal", "Rule book"):
        driver.key("escape")
        driver.click(label)
        shoot(f"{game}_{label.lower().replace(' ', '_')}")
        driver.key("escape")
