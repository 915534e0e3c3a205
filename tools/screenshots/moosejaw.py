"""A tour of Moose Jaw."""

from collections.abc import Sequence

from game.ui.effects.player import GLITCHES
from game.ui.play.waits import Hold
from tools.driver import Driver
from tools.screenshots.menus import Shoot, choose_game, open_projector, overlays, type_names


def moosejaw(driver: Driver, shoot: Shoot, names: Sequence[str] = (), projected: bool = False) -> None:
    choose_game(driver, "Moose Jaw", shoot)
    type_names(driver, shoot, ("name:1", "name:2", "her:2"), names)
    shoot("moosejaw_setup")
    driver.key("t")
    shoot("topics")
    driver.key("escape")
    driver.click("Begin")
    if projected:
        open_projector(driver)
    play, glitches = driver.play, iter("123456" * 2)
    presenter = play.presenter
    while True:

        def watch() -> None:
            driver.frame()
            if play.playback.tray.rolling and (poses := play.playback.tray.poses()) and poses[0].height > 0.7:
                shoot("moosejaw_dice", moving=True)
            for name, playing in presenter.animator.effects.playing.items():
                if playing.progress > 0.3:
                    shoot(f"glitch_{name}" if name in GLITCHES else f"moosejaw_{name}", moving=True)

        driver.settle(watch)
        driver.wait(0.8)
        waiting, prompt = play.playback.waiting, play.table.prompt()
        if waiting is None and play.table.finished:
            break
        if isinstance(waiting, Hold):
            label = waiting.label.lower().replace(" ", "_")
            shoot(f"moosejaw_{label or 'reading_' + play.playback.shown[-1].style}")
            driver.key("return")
            continue
        shoot(f"moosejaw_{prompt.kind}" + ("_again" if presenter.view.night == 3 else ""))
        if prompt.kind == "accuse" and "1 of 4" in prompt.detail:
            driver.key("c")
            for tab in ("Clues", "Places", "People"):
                driver.click(tab)
                shoot(f"moosejaw_board_{tab.lower()}")
            driver.key("escape")
            overlays(driver, shoot, "moosejaw")
        if prompt.kind == "roll":
            # The same real die every time, so that every return to a place glitches.
            glitch = prompt.dice[0].shade == "glitch"
            driver.key(
                next(glitches)
                if glitch
                else "5"
                if presenter.view.scenes_spent + presenter.view.night > 1
                else "return"
            )
        else:
            driver.key("return")
    driver.frame()
    driver.key("return")
    shoot("moosejaw_ending")
    driver.click("Talk it over")
    shoot("debrief")
    driver.key("escape")
    driver.click("Title screen")
    driver.click("Saved games")
    shoot("saved_games_listed")
    driver.key("escape")
