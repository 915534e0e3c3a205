"""The screens that both games share."""

from collections.abc import Iterable
from typing import Protocol

from game.ui.dialogs.leaving import NotSaved
from tools.driver import Driver


class Shoot(Protocol):
    def __call__(self, name: str, moving: bool = False) -> None: ...


def menus(driver: Driver, shoot: Shoot) -> None:
    shoot("title")
    for label in ("Saved games", "Settings"):
        driver.click(label)
        shoot(label.lower().replace(" ", "_"))
        driver.key("escape")
    driver.click("Settings")
    driver.click("Projector and test card")
    shoot("projector_setup")
    driver.app.services.stack.push(NotSaved(driver.app.services))
    shoot("not_saved")


def choose_game(driver: Driver, game: str, shoot: Shoot | None = None) -> None:
    driver.click(game)
    if shoot:
        shoot("stories")
    driver.key("return")
    driver.until(lambda: not driver.scene.pace)  # the backdrop is still being built


def type_names(driver: Driver, shoot: Shoot, controls: Iterable[str], names: Iterable[str]) -> None:
    for control, name in zip(controls, names, strict=False):
        driver.click(control)
        driver.type(name)
        shoot("typing")
        driver.click("On-screen keys")
        shoot("typing_keys")
        driver.click("That’s the name")


def open_projector(driver: Driver) -> None:
    driver.app.services.settings.values.projector.place = "window"
    driver.key("p")
    assert driver.app.projector.window
    driver.app.projector.window.size = driver.app.window.size
    driver.wait(8)  # for its message to go


def overlays(driver: Driver, shoot: Shoot, game: str) -> None:
    driver.key("escape")
    shoot(f"{game}_pause")
    driver.key("escape")
    for label in ("Journal", "Rule book"):
        driver.key("escape")
        driver.click(label)
        shoot(f"{game}_{label.lower().replace(' ', '_')}")
        driver.key("escape")
    driver.key("x")
    shoot("stop")
    driver.key("escape")
