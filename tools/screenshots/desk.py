"""A tour of the game master's desk, with the projector open."""

from game.content.paths import MAPS
from game.ui.desk.fields import FieldsSheet
from tools.driver import Driver
from tools.screenshots.menus import Shoot, choose_game, open_projector

MOVES = 14


def desk(driver: Driver, shoot: Shoot, game: str) -> None:
    name = "moosejaw" if game == "Moose Jaw" else "obero"
    choose_game(driver, game)
    driver.click("Begin")
    driver.to_prompt()
    driver.key("g")
    shoot("desk_cover")
    driver.key("return")
    driver.key("g")
    shoot(f"{name}_hosted")
    open_projector(driver)
    play = driver.home_play
    for _ in range(MOVES):
        driver.to_prompt()
        shoot(f"{name}_desk_{'move' if play.table.awaits_host else play.table.prompt().kind}")
        driver.key("a" if play.table.awaits_host else "return")
    driver.to_prompt()
    for page in [*(it.id for it in play.desk_controller.desk.pages()), "log", "side", "map"]:
        play.desk_controller.turn_to(page)
        shoot(f"{name}_desk_{page}")
        for control in dict.fromkeys(it.partition(":")[0] for it in _forms(driver)):
            _fill_in(driver, shoot, next(it for it in _forms(driver) if it.partition(":")[0] == control))
    driver.click("browse")
    shoot("desk_files")
    driver.key("escape")
    driver.drop(MAPS / "obero" / "school.tmx")
    driver.until(lambda: bool(play.presenter.battle_map and play.presenter.battle_map.stage))
    shoot("desk_own_map")


def _forms(driver: Driver) -> list[str]:
    """The controls on this page that open a sheet to fill in."""
    controller = driver.home_play.desk_controller
    cards = (card for page in controller.desk.pages() if page.id == controller.page for card in page.cards)
    controls = (it for card in cards for it in card.controls if it.fields and not (it.closed or it.live))
    return [":".join((it.label, *it.args[:1])) for it in controls]


def _fill_in(driver: Driver, shoot: Shoot, control: str) -> None:
    driver.wait(0.3)
    driver.click(control)
    shoot(f"desk_{type(driver.scene).__name__.lower()}_{control.partition(':')[0].replace(' ', '_').lower()}")
    if isinstance(driver.scene, FieldsSheet) and "field:0" in driver.names():
        driver.click("field:0")
        shoot(f"desk_{type(driver.scene).__name__.lower()}")
    while driver.scene is not driver.play:
        driver.key("escape")
