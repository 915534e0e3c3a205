"""Each player as a seat, with a view and offers of their own."""

from random import Random

import msgspec
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from msgspec.structs import replace

from game.catalog import GAMES
from game.engine.errors import Refusal
from game.engine.offers import Command
from game.engine.seats import GM, PLAYERS, Seat
from game.table.table import Table


def new_table(library, game, players, seed=1):
    rules = library.rules(game, library.stories(game)[0].header.id)
    state, events = rules.start(seed, GAMES[game].quick_setup(seed, players))
    table = Table(rules, state)
    table.begin(events)
    table.timeline.reveal()
    return table


def take(table, offer, seat=PLAYERS):
    table.submit(offer.command(), seat, table.snapshot(seat).revision)
    table.timeline.reveal()


def first_open(offers):
    return next(it for it in offers if not (it.closed or it.aside))


@settings(max_examples=6)
@given(st.sampled_from(list(GAMES)), st.integers(1, 3), st.integers(0, 10**6))
def test_the_players_seats_share_out_every_offer_and_can_play_on_their_own(library, game, players, seed):
    table, chance = new_table(library, game, players, seed), Random(seed)
    for _ in range(120):
        if table.finished:
            break
        own = {seat: table.snapshot(seat).offers for seat in table.seats()}
        assert len(own) == players
        assert {it for offers in own.values() for it in offers} == set(table.offers())
        asked = [seat for seat in own if table.prompt().who in seat.characters] or list(own)
        answering = [seat for seat, offers in own.items() if any(not it.aside for it in offers)]
        assert answering == asked
        seat = chance.choice(answering)
        take(table, chance.choice([it for it in own[seat] if not (it.closed or it.aside)]), seat)


@pytest.mark.parametrize("game", GAMES)
def test_nobody_answers_for_another_players_character(library, game):
    table = new_table(library, game, 3)
    while not table.prompt().who:
        take(table, first_open(table.offers()))
    other = next(it for it in table.seats() if table.prompt().who not in it.characters)
    with pytest.raises(Refusal, match="cannot be done"):
        take(table, first_open(table.offers()), other)


def test_only_a_travellers_own_player_drops_their_things(library):
    table = new_table(library, "obero", 2)
    while not any(it.verb == "drop" for it in table.offers()):
        take(table, first_open(table.offers()))
    for seat in table.seats():
        assert {it.args[0] for it in table.snapshot(seat).offers if it.verb == "drop"} == set(seat.characters)


@pytest.mark.parametrize("seat", [GM, Seat("p9"), Seat("p1", ("1", "2", "3"))])
def test_a_seat_that_the_game_did_not_give_out_is_refused(library, seat):
    table = new_table(library, "moosejaw", 3)
    with pytest.raises(Refusal, match="not a player’s seat"):
        table.submit(Command("go", ("rink",)), seat)


def test_a_command_for_an_earlier_moment_is_refused_even_after_an_undo(library):
    table = new_table(library, "moosejaw", 2)
    first, second = table.seats()
    stale = table.snapshot(second)
    take(table, first_open(stale.offers), first)
    table.undo()
    assert table.snapshot(second).offers == stale.offers
    with pytest.raises(Refusal, match="moved on"):
        table.submit(first_open(stale.offers).command(), second, stale.revision)


def test_a_view_marks_the_viewers_men_and_has_the_truth_for_the_game_master_alone(library):
    table = new_table(library, "moosejaw", 2)
    views = {seat.id: table.snapshot(seat).view for seat in (*table.seats(), PLAYERS, GM)}
    yours = {seat: [it.number for it in view.men if it.yours] for seat, view in views.items()}
    assert yours == {"p1": [1, 3], "p2": [2, 3], "players": [], "gm": []}
    assert [seat for seat, view in views.items() if any(it.truth or it.answers for it in view.parts)] == [
        "gm"
    ]


def test_a_line_number_is_not_used_again_after_an_undo_and_a_save(library, home):
    table = new_table(library, "moosejaw", 3)
    take(table, first_open(table.offers()))
    used = table.timeline.last
    table.undo()
    table = Table.resume(table.save(), home, library)
    kept = table.timeline.shown(GM)
    take(table, first_open(table.offers()))
    assert table.timeline.shown(GM)[len(kept)].number > used


def with_gone(table, who):
    state = table.rules.unpack(table.save().state)
    state.travellers[who].gone = True
    table.commit(state, [], "")
    known = len(state.travellers)
    while len(table.view().travellers) == known or table.prompt().kind != "explore":
        take(table, first_open(table.offers()))


def test_a_newcomer_stays_with_the_player_who_lost_a_traveller_in_older_saves_too(library, home):
    table = new_table(library, "obero", 3)
    while table.prompt().kind != "explore":
        take(table, first_open(table.offers()))
    with_gone(table, "t3")
    older = msgspec.json.decode(table.save().state) | {"heard": []}
    older["travellers"]["t4"]["newcomer"] = bool(older["travellers"]["t4"].pop("replaces"))
    save = replace(table.save(), format=1, undo=(), state=msgspec.Raw(msgspec.json.encode(older)))
    assert Table.resume(save, home, library).seats() == table.seats()
    with_gone(table, "t1")
    assert [it.characters for it in table.seats()] == [("t1", "t5"), ("t2",), ("t3", "t4")]
    assert [it.id for it in table.snapshot(table.seats()[2]).view.travellers if it.yours] == ["t3", "t4"]
