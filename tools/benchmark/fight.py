"""Obero at its busiest: four travellers, their lights, monsters and dice."""

import math
from functools import partial
from pathlib import Path
from typing import Any
from unittest.mock import patch

import msgspec

from game.catalog import GAMES
from game.storage.home import home
from game.table.library import StoryLibrary
from game.table.table import Table
from game.ui.board.beams import Light
from game.ui.menus import starting
from game.ui.play.animator import Animator
from tools.benchmark.figures import Samples, Size
from tools.benchmark.frames import TimedDriver
from tools.driver import Driver
from tools.screenshots.obero import careful_choice

PARTY = 4


def _save_before_a_fight(library: StoryLibrary) -> Path:
    """The first moment, in a bot's games, at which a whole party faces more than one monster."""
    game, path = GAMES["obero"], home() / "fight.json"
    rules = library.rules("obero", library.stories("obero")[0].header.id)
    for seed in range(100):
        state, events = rules.start(seed, game.quick_setup(seed, PARTY))
        table, bot = Table(rules, state), game.bots["careful"](seed)
        table.begin(events)
        while not table.finished:
            view = table.view()
            if len(view.monsters) > 1 and len(view.travellers) == PARTY:
                path.write_bytes(msgspec.json.encode(table.save()))
                return path
            table.submit(bot.choose(view, [offer for offer in table.offers() if not offer.closed]))
    raise RuntimeError("no game had such a fight")


def _torches(animator: Animator[Any]) -> list[Light]:
    """Few parties find a torch each, so four figures are lent one, and keep it sweeping."""
    return [
        Light(it.x, it.y - 10, radius=170, strength=1.3, direction=90 * number + 40 * math.sin(animator.now))
        for number, it in enumerate(animator.figures()[:PARTY])
    ]


def fight(size: Size, most_frames: int) -> Samples:
    def play(driver: Driver) -> None:
        starting.carry_on(driver.app.services, path)
        driver.frame()
        animator = driver.play.animator
        with patch.object(animator, "lights", partial(_torches, animator)):
            while not driver.play.table.finished:
                driver.settle()
                driver.wait(0.3)
                driver.key("return") if driver.play.playback.waiting else driver.click(careful_choice(driver))

    timed = TimedDriver(size, most_frames)
    path = _save_before_a_fight(timed.app.services.library)
    return timed.measure(play)
