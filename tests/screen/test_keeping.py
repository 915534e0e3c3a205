import gc
import weakref

import pygame

from game.ui.base import heap
from game.ui.base.look import Look
from game.ui.play.window_view import WindowView


def test_labels_that_stay_up_are_not_painted_again_however_large():
    look, painted = Look((640, 480)), []
    viewport, screen = WindowView(look, look.screen, 0), pygame.Surface(look.screen.size)

    def paint(_, number):
        painted.append(number)
        return pygame.Surface((600, 150))

    for _ in range(2):
        for _ in range(3):
            for number in range(3):
                viewport.place(viewport.keep(paint, number), topleft=(0, 150 * number))
            viewport.draw_labels(screen)
        settled, painted[:] = painted[:], []
    assert not settled


def test_the_heap_is_swept_after_growth_and_never_at_rest(monkeypatch):
    size, sweeps = [100_000_000], []
    monkeypatch.setattr(heap, "resident", lambda: size[0])
    monkeypatch.setattr(heap, "hand_back", lambda: sweeps.append(size[0]))
    monkeypatch.setattr(heap, "_CAN_SWEEP", True)
    sweeper = heap.Sweeper()
    for second, growth in enumerate((0, 0, 1_000_000, -20_000_000, 0, 6_000_000, 0)):
        size[0] += growth
        sweeper.update(second, 1920 * 1080)
    assert sweeps == [100_000_000, size[0]]


def test_a_closed_menu_lets_go_of_its_backdrop_without_a_collection(drive):
    driver = drive()
    gc.disable()
    try:
        for way_in in ("Settings", "Moose Jaw"):
            driver.click(way_in)
            if way_in == "Moose Jaw":
                driver.key("return")
            backdrop = weakref.ref(driver.scene._backdrop)
            driver.key("escape")
            assert backdrop() is None
    finally:
        gc.enable()
