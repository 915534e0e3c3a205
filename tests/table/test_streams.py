from collections import Counter

from hypothesis import given
from hypothesis import strategies as st

from game.engine.dice import Streams


def test_a_seed_gives_the_same_dice_in_every_release():
    streams = Streams(1959)
    assert [streams.d6("crisis") for _ in range(8)] == [4, 4, 3, 3, 4, 2, 6, 6]


def test_the_dice_are_fair():
    counts = Counter(Streams(seed).d6("crisis/rink/1") for seed in range(6000))
    chi_squared = sum((counts[face] - 1000) ** 2 / 1000 for face in range(1, 7))
    assert chi_squared < 20.5  # one chance in a thousand, at five degrees of freedom


@given(st.integers(), st.lists(st.sampled_from(["prose", "effects"])))
def test_other_streams_never_change_a_die(seed, others):
    busy = Streams(seed)
    for stream in others:
        busy.d6(stream)
    assert busy.d6("crisis") == Streams(seed).d6("crisis")
