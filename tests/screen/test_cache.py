import sys
from concurrent.futures import ThreadPoolExecutor
from random import Random
from threading import Event

import pygame
from hypothesis import given
from hypothesis import strategies as st

from game.ui.base.cache import SizedCache, kept_pictures

PATIENCE = 30


def kept(cache):
    return sorted(cache._things)


@given(st.lists(st.integers(1, 30), max_size=40))
def test_it_keeps_the_latest_things_that_fit_and_always_the_newest(weights):
    cache, expected = SizedCache(20, lambda weight: weight), []
    for weight in weights:
        assert cache.get(weight, lambda weight=weight: weight) == weight
        expected = [it for it in expected if it != weight] + [weight]
        while sum(expected) > 20 and len(expected) > 1:
            del expected[0]
        assert kept(cache) == sorted(expected)


def test_an_oversized_picture_is_painted_once():
    picture = kept_pictures(lambda side: pygame.Surface((side, side)), 1000)
    assert picture(200) is picture(200)


def test_one_thread_is_served_while_another_is_still_painting():
    cache, begun, served = SizedCache(5), Event(), Event()

    def slow():
        begun.set()
        return served.wait(PATIENCE)

    with ThreadPoolExecutor(1) as other:
        painting = other.submit(cache.get, "slow", slow)
        assert begun.wait(PATIENCE)
        assert cache.get("quick", lambda: 7) == 7
        served.set()
        assert painting.result()


def test_two_threads_get_the_right_pictures_and_leave_the_weight_true():
    cache = SizedCache(40, lambda picture: picture.width)

    def ask(seed):
        for width in Random(seed).choices(range(1, 16), k=20_000):
            assert cache.get(width, lambda width=width: pygame.Surface((width, 1))).width == width

    usual = sys.getswitchinterval()
    sys.setswitchinterval(1e-6)
    try:
        with ThreadPoolExecutor(2) as threads:
            list(threads.map(ask, (1, 2)))
    finally:
        sys.setswitchinterval(usual)
    assert cache._things.currsize == sum(kept(cache)) <= 40
