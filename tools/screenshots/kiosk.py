"""A tour of the kiosk: both stories, the idle warning and the operator's panel."""

import pygame

from game.ui.kiosk.attract import Attract
from game.ui.kiosk.parts import StillThere
from game.ui.kiosk.visit import KioskPlayScene
from tools.screenshots.menus import Shoot
from tools.soak import Hall


def kiosk(hall: Hall, shoot: Shoot) -> None:
    options = hall.app.kiosk.options.values
    options.link = "https://example.org/small-hours"
    shoot("kiosk_poster")
    hall.until(
        lambda: isinstance(top := hall.scene, Attract) and bool(top.showing and top.showing.headline[0])
    )
    shoot("kiosk_attract")
    hall.key("space")
    for number, story in enumerate(("moosejaw", "obero"), 1):
        hall.wait(0.5)
        shoot("kiosk_chooser")
        hall.key(str(number))
        while isinstance(visit := hall.scene, KioskPlayScene):
            hall.settle()
            waiting = visit.playback.waiting or visit.table.finished
            shoot(f"kiosk_{story}_{'reading' if waiting else visit.table.prompt().kind}")
            hall.key("return")
        shoot(f"kiosk_{story}_farewell")
        hall.click("Play again")
    hall.wait(0.5)
    hall.key("1")
    hall.key("escape")
    shoot("kiosk_leaving")
    hall.until(lambda: isinstance(hall.scene, StillThere))
    shoot("kiosk_idle")
    hall.key("o", pygame.KMOD_LCTRL | pygame.KMOD_LSHIFT)
    shoot("kiosk_pin")
    for digit in options.pin:
        hall.key(digit)
    shoot("kiosk_panel")
