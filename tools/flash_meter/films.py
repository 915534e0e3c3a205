"""Recordings of the effects, over a picture and in the real window."""

import itertools
from collections import deque
from collections.abc import Iterator, Sequence

import pygame
from pygame import Surface

from game.ui.effects.player import Effects, duration
from tools.driver import Driver


def film(
    picture: Surface, names: Sequence[str], gap: float = 0.0, fps: int = 30, still: bool = False
) -> Iterator[tuple[float, Surface]]:
    """Records effects over a picture, started `gap` seconds apart."""
    effects, waiting = Effects(reduced_motion=still), deque(enumerate(names))
    effects.remember(pygame.transform.flip(picture, True, False))
    for number in range(round((gap * len(names) + max(map(duration, names))) * fps) + 2):
        while waiting and waiting[0][0] * gap <= number / fps:
            effects.start(waiting.popleft()[1])
        frame = picture.copy()
        effects.apply(frame)
        yield number / fps, frame
        effects.update(1 / fps)


def night_town(size: tuple[int, int]) -> Surface:
    """A test card with a town's contrasts: blue snow, dark houses, bright windows and a red barn."""
    card = Surface((960, 540), 0, 32)
    card.fill((58, 66, 104))
    for row, column in itertools.product(range(3), range(5)):
        services = pygame.Rect(30 + column * 185 + row * 17, 40 + row * 170, 110, 90)
        pygame.draw.circle(card, (150, 128, 112), (services.right + 20, services.bottom + 25), 28)
        card.fill((130, 30, 26) if row == column == 1 else (26, 26, 40), services)
        for window in range(3):
            card.fill((255, 214, 130), (services.x + 14 + window * 34, services.y + 50, 13, 15))
    return pygame.transform.scale(card, size)


def film_app(driver: Driver, names: Sequence[str], gap: int = 1) -> Iterator[tuple[float, Surface]]:
    """Records the window as effects are started `gap` frames apart, and until they are over."""
    presenter = driver.play.presenter
    for number in itertools.count():
        if number % gap == 0 and number // gap < len(names):
            presenter.animator.effect(names[number // gap])
        elif number // gap >= len(names) and not presenter.animator.effects.active:
            return
        driver.frame()
        yield driver.app.now, driver.app.window.get_surface()
