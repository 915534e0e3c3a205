"""A person in the game master's seat: the desk, and large maps of their own."""

from itertools import product
from pathlib import Path
from xml.etree import ElementTree

import pygame

from game.content.board import load_board
from game.content.paths import MAPS
from game.storage.home import home
from game.ui.base.pixels import opaque
from game.ui.base.strokes import tile_over
from game.ui.board.render import draw_unlit
from game.ui.menus.screens import stock_figures
from game.ui.play.asking import name_of
from game.ui.play.scene import PlayScene
from tools.benchmark.figures import Samples, Size
from tools.benchmark.frames import TimedDriver
from tools.driver import Driver

MOVES, MOVES_A_ROUND_OF_PAGES = 40, 20
# One that the camera follows, and the dearest that it shows whole.
LARGE, AWKWARD, ROOM = (2048, 1536), (1280, 1024), 256
LOOKING_SECONDS = 8


def _sit_down(driver: Driver, game: str) -> None:
    stock_figures(driver.app.services.library)  # as the title screen does while it waits
    driver.click(game)
    while "hosted" not in driver.names():
        driver.key("return")
    driver.click("hosted")
    driver.click("Begin")
    while not isinstance(driver.scene, PlayScene):
        driver.key("return")
    driver.to_prompt()


def _show_desk(driver: Driver, up: bool) -> None:
    if driver.scene is driver.play and driver.home_play.desk_controller.up != up:
        driver.key("g")
    if "Open the desk" in driver.names():
        driver.click("Open the desk")


def desk(game: str, size: Size, most_frames: int | None) -> Samples:
    """With the wall lit: the program's suggestions are accepted, and every page is turned to and scrolled."""

    def play(driver: Driver) -> None:
        _sit_down(driver, game)
        for move in range(MOVES):
            _show_desk(driver, True)
            if move % MOVES_A_ROUND_OF_PAGES == 0:
                pages = [name for name in driver.names() if name.startswith("page:")]
                for page in reversed(pages):
                    driver.click(page)
                    driver.key("page down")
                    driver.wait(0.5)
            driver.click("page:now")
            choices = [
                "Accept",
                "go_on",
                *(name_of(it) for it in driver.play.table.offers() if not it.closed),
            ]
            choice = next((name for name in choices if name in driver.names()), None)
            driver.click(choice) if choice else driver.key("return")
            driver.settle()
            driver.wait(0.3)

    return TimedDriver(size, most_frames, projector=True).measure(play)


def _large_maps(extent: Size) -> list[Path]:
    """A picture, and a Tiled map of it with a lamp in every room."""
    picture, folder = opaque(extent), home()
    tile_over(picture, picture.get_rect(), draw_unlit(load_board(MAPS / "obero" / "town.tmx")), (0, 0))
    pygame.image.save(picture, folder / "picture.png")

    def add(parent: ElementTree.Element, tag: str, **values: object) -> ElementTree.Element:
        return ElementTree.SubElement(parent, tag, {key: str(value) for key, value in values.items()})

    width, height = (str(side // 32) for side in extent)
    root = ElementTree.Element(
        "map", orientation="orthogonal", width=width, height=height, tilewidth="32", tileheight="32"
    )
    add(add(root, "imagelayer", name="Ground"), "image", source="picture.png")
    markers = add(root, "objectgroup", name="Markers")
    for number, (x, y) in enumerate(product(*(range(0, side, ROOM) for side in extent)), 1):
        box = {"x": x, "y": y, "width": ROOM, "height": ROOM}
        add(markers, "object", id=2 * number, type="room", name=f"room_{number}", **box)
        add(add(markers, "object", id=2 * number + 1, type="light", x=x + ROOM / 2, y=y + ROOM / 2), "point")
    ElementTree.ElementTree(root).write(folder / "tiled.tmx")
    return [folder / "picture.png", folder / "tiled.tmx"]


def own_maps(game: str, extent: Size, size: Size, most_frames: int | None) -> Samples:
    """Each with all its fog lifted, so that the camera is as far back as it goes."""

    def play(driver: Driver) -> None:
        _sit_down(driver, game)
        controller, presenter = driver.home_play.desk_controller, driver.play.presenter
        for path in paths:
            driver.drop(path)
            if "Play on it" in driver.names():
                driver.click("Play on it")
            _show_desk(driver, True)
            layout = controller.desk.layout
            assert layout
            driver.home_play.desk_screen.plan.lay(
                layout.fogged([area.id for area in layout.areas], False), "All the fog lifts."
            )
            driver.frame()
            while presenter.battle_map and presenter.battle_map.busy:
                driver.app.frame(0, ())
            _show_desk(driver, False)
            driver.wait(LOOKING_SECONDS)

    paths = _large_maps(extent)
    return TimedDriver(size, most_frames).measure(play)
