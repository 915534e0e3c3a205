"""A tour of Outatowners, played by the careful bot."""

from collections.abc import Sequence

from game.games.obero.bots import CarefulTraveller
from game.games.obero.ui.presenter import OberoPresenter
from game.ui.play.asking import name_of
from tools.driver import Driver
from tools.screenshots.menus import Shoot, choose_game, open_projector, overlays, type_names


def careful_choice(driver: Driver) -> str:
    """The name of the row that a careful party would take."""
    table = driver.play.table
    offers = [offer for offer in table.offers() if not offer.aside and not offer.closed]
    command = CarefulTraveller(0).choose(table.view(), offers)
    return next(name_of(offer) for offer in offers if offer.command() == command)


def obero(driver: Driver, shoot: Shoot, names: Sequence[str] = (), projected: bool = False) -> None:
    choose_game(driver, "Outatowners", shoot)
    while names and "type:4" not in driver.names():
        driver.click("players")
    type_names(driver, shoot, ("type:1", "type:2", "type:3"), names)
    shoot("obero_setup")
    driver.click("Begin")
    if projected:
        open_projector(driver)
    play, presenter = driver.play, driver.play.presenter
    assert isinstance(presenter, OberoPresenter)

    def watch() -> None:
        driver.frame()
        if presenter.animator.introduced:
            shoot("obero_rolled", moving=True)
        if any(
            it.text.startswith("−") and 0.15 < presenter.animator.now - it.since < 0.4
            for it in presenter.animator.risings
        ):
            shoot("obero_blow", moving=True)

    shown_kit = False
    while not (play.table.finished and play.playback.waiting is None):
        driver.settle(watch)
        view = presenter.view
        sights = {
            **{f"monster_{monster.kind}": True for monster in view.monsters},
            "sign": view.signs,
            "static": view.static,
            "tape": presenter.animator.taping,
            "barred": view.barred,
            "fallen": any("fallen" in who.conditions for who in view.travellers),
        }
        for name in (name for name, present in sights.items() if present):
            shoot(f"obero_{name}")
        if play.playback.waiting:
            shoot("obero_reading")
            driver.key("return")
        elif not play.table.finished:
            kind = play.table.prompt().kind
            place = view.map.rpartition("/")[2].partition(".")[0]
            shoot(f"obero_explore_{place}" if kind == "explore" else f"obero_{kind}")
            if kind == "explore" and view.turn > 2 and not shown_kit:
                shown_kit = True
                _kit(driver, shoot)
            driver.wait(0.3)
            driver.click(careful_choice(driver))
    driver.frame()
    driver.key("return")
    shoot("obero_ending")
    driver.key("return")


def _kit(driver: Driver, shoot: Shoot) -> None:
    driver.key("i")
    tabs = [name for name in driver.names() if name.startswith("tab:")]
    for name, tab in zip(("items", "items_room", "items_ways"), (tabs[0], *tabs[-2:]), strict=True):
        driver.click(tab)
        shoot(f"obero_{name}")
    driver.key("escape")
    overlays(driver, shoot, "obero")
