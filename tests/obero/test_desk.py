"""Obero's desk through the real rules, with no window."""

import random

import msgspec
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from game.catalog import GAMES
from game.engine.desk import controls_of
from game.engine.errors import Refusal
from game.engine.offers import Command
from game.engine.seats import GM, GM_ONLY, PLAYERS
from game.games.obero.rules.state import NightSetup, usual_guests
from game.table.desk import Desk
from game.table.library import StoryLibrary
from game.table.table import Table
from tests.desk.test_rulings import PROPS, SECRET, any_command, public, rule, step, until

STORIES = ("beth", "blank_obero")


@pytest.fixture(scope="module")
def library():
    return StoryLibrary(GAMES)


def seated(library, story="blank_obero", seed=1, size=2, **setup):
    rules = library.rules("obero", story)
    state, events = rules.start(seed, NightSetup(guests=usual_guests(size), **setup))
    table = Table(rules, state)
    table.hosted = True
    table.begin(events)
    return Desk(table, PROPS)


@pytest.fixture
def desk(scene):
    """Ann and Bo in the lobby, with 5 in everything."""
    staged = scene({"things": ["wooden_bat"]}, {})
    table = Table(staged.rules, staged.state)
    table.hosted = True
    return Desk(table, PROPS)


def throw(desk, *faces):
    desk.table.submit(Command("roll", dice=faces))


def stamina(desk):
    return [it.stamina.now for it in desk.table.view().travellers]


def meddle(library, story, seed, commands):
    desk, chance = seated(library, story, seed, 1 + seed % 4), random.Random(seed)
    for _ in range(commands):
        if desk.table.finished:
            break
        if chance.random() < 0.55:
            step(desk, chance.choice)
        elif (command := any_command(desk, chance)).verb != "end_night" or chance.random() < 0.1:
            before = desk.table.save().state
            desk.rule(command)
            if desk.table.undoable and chance.random() < 0.1:
                desk.table.undo()
                assert desk.table.save().state == before
    return desk.table


@pytest.mark.parametrize("story", STORIES)
@settings(max_examples=4)
@given(seed=st.integers(0, 10**6))
def test_no_run_of_rulings_corrupts_a_night(library, tmp_path_factory, story, seed):
    table, chance = meddle(library, story, seed, 150), random.Random(seed)
    path = tmp_path_factory.mktemp("saves") / "game.json"
    path.write_bytes(msgspec.json.encode(table.save()))
    loaded = Table.open(path, library)
    assert loaded.hosted and public(loaded) == public(table)
    for _ in range(60):
        if not loaded.finished:
            step(Desk(loaded), chance.choice)
    assert loaded.rules.faults(loaded.behind_the_screen()[0]) == []


@pytest.mark.parametrize("story", STORIES)
def test_secret_rulings_change_nothing_that_the_players_have(library, story):
    desk, chance = seated(library, story), random.Random(1)
    for _ in range(12):
        step(desk, chance.choice)
        before, room = public(desk.table), desk.table.view().room
        moves = rule(desk, "place", chance.choice(("beth", "shambler", "dancing_man")), room, "hidden")
        moves += rule(desk, "invent_monster", SECRET, "smee", "3", "2", "3", "3", "defend", "")
        moves += rule(desk, "stash", "axe", "crypt") + rule(desk, "jot", SECRET)
        assert public(desk.table) == before and not any(move.events for move in moves)


def test_a_monster_is_made_up_revealed_set_on_them_and_called_off(desk):
    table = desk.table
    rule(desk, "invent_monster", "The Eel Wife", "wind_widow", "7", "2", "3", "3", "counter", "fire")
    (eel,) = desk.table.rules.view(desk.table.rules.unpack(desk.table.save().state), GM).monsters
    assert not table.view().monsters
    rule(desk, "hold_off", eel.id)
    throw(desk, 1)
    throw(desk, 6)
    view = table.view()
    assert [(it.name, it.stamina.now) for it in view.monsters] == [("Eel Wife", 7)]
    assert (view.round, [it.fear for it in view.travellers]) == (0, [0, 1])
    rule(desk, "unleash", eel.id)
    rule(desk, "lunge", eel.id, "t2")
    table.submit(Command("defend", ("t2", eel.id)))
    throw(desk, 6, 1)
    assert stamina(desk) == [5, 3]
    rule(desk, "conceal", eel.id)
    assert table.prompt().kind == "explore" and not table.view().monsters


def test_a_continuous_check_tires_and_a_corrected_one_keeps_its_die(desk):
    rule(desk, "call_any", "power", "t1", "2", "2 0", "yes", "1", "5", "no", "hold the hatch")
    for _ in range(3):
        assert "4 or less" in desk.table.prompt().detail
        throw(desk, 4)
    throw(desk, 4)
    assert stamina(desk) == [3, 5] and desk.table.prompt().kind == "explore"
    rule(desk, "table_correct", "1")
    assert stamina(desk) == [5, 5] and "2 or less" in desk.table.prompt().detail


def test_a_secret_check_on_everyone_is_the_game_masters_to_throw_and_to_read(desk):
    before = public(desk.table)
    rule(desk, "call_any", "nerve", "here", "6", "0 0", "no", "0", "1", "yes", SECRET)
    for _ in range(2):
        assert SECRET.encode() not in public(desk.table)
        desk.move(Command("roll", dice=(6,)))
    assert public(desk.table) == before
    assert sum(SECRET in it.title and it.audience == GM_ONLY for it in desk.table.timeline.shown(GM)) == 2


def test_travellers_duel_with_a_made_up_weapon_and_the_attack_is_corrected(desk):
    rule(desk, "invent_thing", "Gaff", "thing", "4", "0", "1", "stab", "0", "")
    gaff = next(it for _, it in controls_of(desk.pages()) if it.verb == "hand_out").fields[0].start
    rule(desk, "hand_out", gaff, "t2")
    rule(desk, "quarrel", "t2", "t1", gaff)
    desk.table.submit(Command("defend", ("t1", "t2")))
    throw(desk, 6, 4)
    assert stamina(desk) == [3, 5]
    rule(desk, "table_correct", "2")
    assert stamina(desk) == [1, 5]


def test_rooms_the_clock_and_talents_are_the_game_masters_to_change(desk):
    rule(desk, "set_light", "off", "lobby")
    rule(desk, "set_clock", "9")
    rule(desk, "bestow", "t1", "see_light")
    rule(desk, "stash", "axe", "lobby")
    view = desk.table.view()
    assert (view.clock, view.travellers[0].extras) == ("2:30 AM", ("see_light",))
    assert [room.lit for room in view.rooms if room.id == "lobby"] == [False]
    desk.table.submit(Command("search", ("lobby",)))
    assert "axe" in [it.kind for who in desk.table.view().travellers for it in who.things]


def test_a_blank_night_has_every_map_and_is_a_persons_to_end(library):
    desk = seated(library)
    until(desk, "explore")
    with pytest.raises(Refusal, match="blank"):
        desk.table.host(False)
    rule(desk, "move_party", "lamp_room")
    rule(desk, "set_goal", "Light the lamp.")
    assert (desk.table.view().map, desk.table.view().goal) == ("obero/lighthouse.tmx", "Light the lamp.")
    rule(desk, "end_night", "partial")
    assert desk.table.view().outcome == "partial"


@pytest.mark.parametrize("veiled", [(), ("suicide",), ("racist_violence",)])
def test_the_dancing_man_is_not_pictured_when_his_topics_are_softened(library, veiled):
    desk = seated(library, veiled=veiled)
    until(desk, "explore")
    rule(desk, "place", "dancing_man", "car_park", "watching")
    pictures = {desk.table.view().monsters[0].sprite, desk.pages()[0].cards[0].picture.partition(":")[2]}
    assert pictures == {"stranger" if veiled else "dancing_man"}


def test_the_truth_page_names_the_door_that_this_seed_hides_smee_behind():
    rules = StoryLibrary(GAMES).rules("obero", "smee")
    for film in (gear for gear in rules.book.story.items if "keepsake" in gear.traits):
        make = rules.book.scripts["found", film.id][0].then.set[0].removeprefix("in_")
        assert make in film.secret.lower()
    state, _ = rules.start(1, NightSetup(guests=usual_guests(1)))
    secret = state.gear[state.caches[0].keepsake].secret
    assert secret in repr(rules.pages(state))
    assert secret not in repr(rules.view(state, PLAYERS))


@pytest.mark.parametrize("way", ["hand_out", "stow", "leave_out"])
def test_a_keepsake_from_the_desk_counts_once_they_have_it(desk, way):
    rule(desk, way, "locket", {"hand_out": "t1", "stow": "lobby_desk", "leave_out": "lobby"}[way])
    if way != "hand_out":
        assert desk.table.view().keepsakes.now == 0
        lying = [Command("pick_up", ("t1", it.thing.id)) for it in desk.table.view().floor]
        desk.table.submit(Command("open_up", ("lobby_desk",)) if way == "stow" else lying[0])
    assert desk.table.view().keepsakes.now == 1


@pytest.mark.parametrize(("words", "after"), [("", "Up to 5 damage. Needs Power 1."), ("Rusty.", "Rusty.")])
def test_a_made_up_weapon_tells_its_new_numbers_unless_it_has_words_of_its_own(desk, words, after):
    rule(desk, "invent_thing", "Gaff", "thing", "2", "0", "1", "", "0", words)
    (give,) = {control for _, control in controls_of(desk.pages()) if control.verb == "hand_out"}
    kind = give.fields[0].start
    rule(desk, "hand_out", kind, "t2")
    rule(desk, "set_gear", kind, "4", "1", "1")
    assert [thing.text for thing in desk.table.view().travellers[1].things] == [after]
