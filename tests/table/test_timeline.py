"""The one record of the story that every screen reads."""

from itertools import pairwise

import pytest
from hypothesis import given
from hypothesis import strategies as st
from msgspec.structs import replace

from game.engine.events import Entry
from game.engine.seats import EVERYONE, GM, GM_ONLY, PLAYERS, Seat, only
from game.table import safety
from game.table.timeline import Timeline
from tests.moosejaw.scenes import Game

ANN, BOB = Seat("p1", ("ann",)), Seat("p2", ("bob",))
READERS = {EVERYONE: (PLAYERS, ANN, BOB), GM_ONLY: (), only("ann"): (ANN,)}
CHANGES = st.lists(
    st.tuples(st.just("add"), st.sampled_from(list(READERS)))
    | st.tuples(st.sampled_from(["reveal", "retract", "reword"]), st.integers(1, 12)),
    max_size=40,
)


@given(CHANGES, st.integers(0, 6))
def test_a_seat_is_shown_just_the_revealed_lines_that_are_for_it(changes, after):
    timeline, lines, revealed, used = Timeline(), {}, 0, set()
    for change, value in changes:
        if change == "add":
            line = timeline.add(Entry("prose", "It rains.", audience=value))
            assert line.number not in used
            used.add(line.number)
            lines[line.number] = line
        elif change == "reveal":
            timeline.reveal(value)
            revealed = max(revealed, min(value, len(used)))
        elif change == "retract":
            timeline.retract([value])
            lines.pop(value, None)
        elif value in lines:
            lines[value] = replace(lines[value], text="It snows.")
            timeline.reword([lines[value]])
        assert timeline.shown(GM) == tuple(lines.values())
        for seat in (PLAYERS, ANN, BOB):
            due = [it for it in lines.values() if after < it.number <= revealed]
            assert list(timeline.shown(seat, after)) == [it for it in due if seat in READERS[it.audience]]


@pytest.mark.parametrize("game", ["moosejaw", "obero"])
def test_the_window_reveals_no_line_of_a_roll_until_the_dice_have_landed(drive, game):
    driver = drive(game)
    driver.key("return")
    driver.to_prompt()
    while driver.play.table.prompt().kind != "roll":
        driver.key("return")
        if driver.scene is driver.play:
            driver.to_prompt()
    table = driver.play.table
    before, seen = table.timeline.last, table.snapshot(PLAYERS).view
    driver.key("return")
    driver.until(lambda: driver.play.playback.tray.rolling)
    assert table.timeline.shown(GM, before)
    assert not table.timeline.shown(PLAYERS, before)
    assert (table.snapshot(PLAYERS).view, table.snapshot(PLAYERS).offers) == (seen, [])
    driver.to_prompt()
    assert table.timeline.shown(PLAYERS, before) and table.snapshot(PLAYERS).offers


def test_a_skip_strikes_the_part_being_read_though_later_headings_are_waiting(library):
    game = Game(library)
    while game.asked != "deed":
        game.first()
    table, timeline = game.table, game.table.timeline
    before = timeline.last
    game.first()
    heading, being_read = next(it for it in pairwise(timeline.shown(GM, before)) if it[0].style == "heading")
    assert being_read.style == "prose" and not table.undoable
    timeline.reveal(being_read.number)
    safety.skip(table)
    assert {it.style for it in timeline.shown(GM, heading.number)} == {"heading"}
    assert any(it.style == "prose" for it in timeline.shown(GM) if it.number < heading.number)
