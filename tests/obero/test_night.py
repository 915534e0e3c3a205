import re
import tomllib

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from game.content.paths import ASSETS
from game.engine.dice import Streams
from game.engine.offers import Command
from game.engine.seats import GM, PLAYERS
from game.games.obero.rules.state import NightSetup, usual_guests
from game.story.checks import walk
from game.story.passages import Passage, Topic
from tools.bot_games import bot_game
from tools.obero_balance import repeats

LIGHT = {"things": ["flashlight"]}


def knowing_the_words(s):
    for cache in s.state.caches:
        cache.found = True
    return s


def test_rooms_are_free_and_sites_cost_half_an_hour(scene):
    s = scene().do("go", "room_four").do("go", "main_street")
    assert s.view.clock == "10:00 PM"
    assert s.do("go", "gym").view.clock == "10:30 PM"


def test_the_road_is_slower_than_the_woods_and_is_the_way_taken(scene):
    s = scene(room="car_park").put("dancing_man", "woods").do("go", "porch")
    assert s.view.room == "main_street"
    assert (s.do("go", "porch").view.turn, s.all("encounter")) == (2, [])
    assert scene().do("go", "porch").view.turn == 1


def test_a_long_walk_pauses_where_there_is_a_short_cut(scene):
    s = scene().put("dancing_man", "woods")
    s["dancing_man"].warned = s["dancing_man"].noticed = True
    s.state.flags.add("met_beth")
    s.state.caches[0].found = s.state.caches[1].found = s.state.caches[2].known = True
    assert s.do("go", "crypt").view.room == "main_street"
    assert s.offers("go", "woods")[0].detail == "A short cut. The Dancing Man is there."


def test_groups_that_split_up_spend_the_same_hours(scene):
    s = (
        scene({}, {})
        .do("wait_here", "Bo")
        .do("go", "school_hall")
        .do("switch", "Bo")
        .do("go", "loading_dock")
    )
    assert (s.view.turn, s.prompt.title) == (1, "Bo: what now?")
    assert (s.do("go", "school_hall").view.turn, s.prompt.title) == (2, "Ann and Bo: what now?")


def test_giving_dropping_and_picking_up(scene):
    s = scene({"things": ["axe"]}, {}).do("give", "axe", "Bo").do("drop", "axe")
    assert [lying.room for lying in s.view.floor] == ["lobby"]
    assert s.do("pick_up", "Ann").carries("Ann") == ["axe"]


def test_a_failed_search_costs_time_and_never_the_keepsake_which_earns_a_talent(scene):
    s = scene({"nerve": 2, **LIGHT}, room="crypt").do("search").roll(6)
    assert (s.view.turn, s.view.keepsakes.now, len(s.offers("award"))) == (2, 1, 3)
    assert len(s.do("award")["Ann"].extras) == 1


def test_the_tape_tells_the_truth(scene):
    s = scene({"things": ["tape_recorder"]}, room="porch")
    s.state.flags.add("met_beth")
    s.put("wind_widow", "crypt").do("listen")
    assert s.said("The crypt, poor soul")
    assert ("crypt" in s.view.leads, s.view.signs[0].name) == (True, "Wind Widow")


def test_the_right_words_stay_closed_and_unprinted_until_they_are_known(scene):
    s = scene().put("beth", "office").do("go", "office")
    assert s.offers("choose", "unknown_words")[0].closed.endswith(": 3.")
    assert not any("waiting" in offer.label for offer in s.offers("choose"))


def test_the_right_words_start_the_car(scene):
    assert not scene(room="car_park").offers("choose", "drive_away")
    s = knowing_the_words(scene()).put("beth", "office").do("go", "office").do("choose", "right_words")
    assert s.do("go", "car_park").do("choose", "drive_away").last("end").outcome == "won"


def test_driving_off_without_someone_is_only_a_partial_win(scene):
    s = scene({}, {"room": "gym"}, room="car_park")
    s.state.flags.add("rested")
    assert s.do("choose", "drive_away").last("end").outcome == "partial"


def test_any_other_word_about_her_mother_burns_the_inn(scene):
    s = scene({"talent": "second_wind"}, room="upper_hall").put("beth", "room_nine").do("go", "room_nine")
    s.do("choose", "where_mother").roll(6).roll(5).roll(6)
    assert (s.view.room, s["Ann"].stamina) == ("car_park", 1)
    assert s.offers("go", "lobby")[0].closed
    assert s.do("choose", "flee").last("end").outcome == "lost"


def test_six_in_the_morning_is_too_late(scene):
    s = scene({"turn": 15})
    s.state.turn = 15
    assert (s.do("linger").last("end").outcome, s.view.clock) == ("lost", "6:00 AM")


def test_the_seed_moves_lairs_guards_and_things(rules):
    states = [rules.start(seed, NightSetup(guests=usual_guests(2)))[0] for seed in range(12)]
    assert len({tuple(cache.room for cache in state.caches) for state in states}) > 5
    assert len({tuple(m.kind for m in state.monsters.values()) for state in states}) > 5
    assert len({tuple(state.contents) for state in states}) == 12


def test_a_lone_traveller_needs_two_keepsakes_and_takes_lighter_blows(rules, scene):
    s = scene()
    s.state.party = rules.start(1, NightSetup(guests=usual_guests(1)))[0].party
    assert s.view.keepsakes.original == 2
    assert s.fight("grinner").do("defend").roll(6, 1)["Ann"].stamina == 4


def test_secrets_change_nothing_that_the_players_see(scene):
    plain, loaded = scene(LIGHT), scene(LIGHT)
    loaded.put("grinner", "gym").put("wind_widow", "room_six")
    loaded.state.caches[0].room = "classroom"
    loaded.state.hidden["lobby"] = loaded.state.contents["lobby_desk"] = [loaded.night.new_thing("axe")]
    plain.state.flags = loaded.state.flags = {"met_beth"}
    assert plain.view == loaded.view
    assert plain.rules.offers(plain.state, PLAYERS) == plain.rules.offers(loaded.state, PLAYERS)
    assert len(loaded.rules.view(loaded.state, GM).monsters) == 2


def test_a_game_master_may_describe_a_room_in_their_own_words(scene):
    s = scene()
    s.state.described.remove("office")
    state, _ = s.rules.apply(s.state, PLAYERS, Command("go", ("office",)))
    _, events = s.rules.apply(state, GM, Command("improvise", ("office",), "It smells of cloves."))
    assert [event.text for event in events] == ["It smells of cloves."]


@pytest.mark.parametrize("players", [1, 2, 3, 4])
def test_careful_bots_finish_and_mostly_win_without_repeating_the_prose(rules, players):
    nights = [bot_game(rules, "careful", seed, players) for seed in range(8)]
    assert sum(night.state.outcome == "won" for night in nights) >= 3
    assert max(repeats(night.events) for night in nights) < 0.05
    assert bot_game(rules, "careful", 0, players).events == nights[0].events


@settings(max_examples=12)
@given(st.integers(0, 10_000), st.integers(1, 4), st.booleans())
def test_whatever_either_seat_does_the_night_stays_sound(rules, seed, players, switches):
    setup = NightSetup(
        guests=usual_guests(players), exact_defence=switches, roll_high=switches, veiled=Topic.__args__
    )
    state, _ = rules.start(seed, setup)
    whims = Streams(seed)
    for _ in range(300):
        listing = rules.offers if whims.below("asides", 4) == 0 else rules.answers
        moves = [
            (seat, offer) for seat in (PLAYERS, GM) for offer in listing(state, seat) if not offer.closed
        ]
        answers = rules.answers(state, PLAYERS)
        assert len(answers) <= 9
        assert all(len(offer.label) < 40 for offer in answers)
        assert sum(offer.suggested for offer in answers) <= 1
        if state.outcome:
            break
        seat, offer = whims.pick("move", moves)
        events = rules.advance(state, seat, offer.command())
        assert not any(getattr(event, "topics", ()) for event in events)
        assert rules.faults(state) == []
    assert rules.unpack(rules.pack(state)) == state


def test_a_damaged_save_is_noticed(scene):
    s = scene().fight("grinner")
    s.state.monsters.clear()
    s.state.focus = "attic"
    faults = " ".join(s.rules.faults(s.state))
    assert all(word in faults for word in ("attic", "grinner"))


def rule_sources():
    return "".join(
        path.read_text(encoding="utf-8")
        for path in sorted((ASSETS.parent / "game/games/obero/rules").rglob("*.py"))
    )


def test_every_line_of_the_journal_has_its_page_in_the_rule_book(rules):
    book = tomllib.loads((ASSETS / "rulebook/obero.toml").read_text(encoding="utf-8"))
    pages = {page["id"] for page in book["page"] if page["title"] and page["text"]}
    nights = [bot_game(rules, bot, seed, 2) for bot in ("careful", "random") for seed in range(10)]
    cited = {
        entry.rule for night in nights for event in night.events if (entry := event.entry()) and entry.rule
    }
    cited.update(re.findall(r'(?:rule=|night\.(?:note|heal)\([^\n]*, )"(\w+)"', rule_sources()))
    assert len(cited) > 18
    assert cited <= pages


def test_every_room_is_described_and_the_story_is_full_length(rules):
    night, atlas, scripts = rules.book.story, rules.book.atlas, rules.book.scripts
    assert [room for room in atlas.rooms if ("enter", room) not in scripts] == []
    assert sum(len(passage.text.split()) for _, passage in walk(night, Passage)) > 5000
