import pytest
from hypothesis import given
from hypothesis import strategies as st
from msgspec import structs

from game.engine.errors import Refusal
from game.engine.seats import PLAYERS
from game.games.moosejaw.rules import men
from game.games.moosejaw.rules.sheet import ACTIONS, HER_NAMES, HIS_NAMES, LOCATIONS
from game.games.moosejaw.rules.state import ClueOrigin
from game.story.passages import Condition, Passage, Then
from tests.moosejaw.scenes import MEN, Game

RATINGS = {
    "curling_club": 4, "wheat_pool": 3, "rink": 5, "bar": 6, "charlies_place": 6,
    "clubhouse": 6, "hospital": 5, "wreck": 6, "time_machine": 4,
}  # fmt: skip
GIFTED = {
    1: ("snatch", "pummel", "overcome_obstacle"),
    2: ("plumb_memory", "face_fear", "overcome_sadness"),
    3: ("intimidate", "get_owed", "get_intimate"),
}


@pytest.fixture
def game(library):
    return Game(library)


@given(
    st.sampled_from(list(RATINGS)),
    st.integers(1, 6),
    st.integers(1, 3),
    st.sampled_from(list(ACTIONS)),
    st.booleans(),
)
def test_a_crisis_is_the_die_and_two_bonuses_against_the_rating(library, place, die, man, action, told):
    game = Game(library)
    crisis = game.scene(place, die, man=man, action=action, told=told)
    total = die + told + (action in GIFTED[man])
    outcome = "win" if total > RATINGS[place] else "match" if total == RATINGS[place] else "miss"
    assert (crisis.total, crisis.outcome, crisis.glitch) == (total, outcome, False)
    assert game.view.places[place].dice == (die,)
    assert [clue.weight for clue in game.view.clues] == {"win": ["full"], "match": ["half"], "miss": []}[
        outcome
    ]


def test_a_six_alone_does_not_beat_a_six_and_the_odds_say_so_first(game):
    game.do("go", "bar")
    while game.asked != "who":
        game.first()
    game.do("who", "1")
    odds = {offer.args[0]: offer.odds.success for offer in game.open()}
    assert (len(odds), odds["pummel"], odds["intimidate"]) == (9, 2 / 6, 1 / 6)
    game.do("act", "intimidate")
    assert next(offer for offer in game.open() if offer.verb == "keep_quiet").odds.success == 0
    game.do("keep_quiet")
    game.do("roll", dice=(6,))
    assert game.of("crisis")[-1].outcome == "match"


def test_each_action_asks_for_its_own_story(library):
    asked = set()
    for action in ACTIONS:
        game = Game(library)
        game.to_roll("rink", action=action)
        game.table.undo()
        asked.add(game.table.prompt().detail)
        assert sum(offer.verb == "confess" and not offer.takes_text for offer in game.open()) >= 2
    assert len(asked) == 9


def test_a_flag_set_for_tonight_is_gone_after_the_reset_and_a_lasting_one_is_not(game, monkeypatch):
    arrivals = {
        "rink": (Passage(text="A door opens.", then=Then(tonight=("draught",), set=("grudge",))),),
        "bar": (
            Passage(text="A draught.", again="A draught.", when=Condition(flags=("draught",))),
            Passage(text="A grudge.", again="A grudge.", when=Condition(flags=("grudge",))),
        ),
    }
    places = game.table.rules.book.places
    for place, script in arrivals.items():
        monkeypatch.setitem(places, place, structs.replace(places[place], arrive=script))

    game.night(1, ("rink", "bar", "wreck"))
    game.scene("bar", 1)
    told = [line.text for line in game.of("text") if line.text in ("A draught.", "A grudge.")]
    assert told == ["A draught.", "A grudge.", "A grudge."]


def test_a_confession_is_echoed_once_and_only_on_a_later_night(game):
    def echoes():
        return sum(1 for line in game.of("text") if "I kept the key" in line.text)

    game.to_roll("rink")
    game.table.undo()
    game.do("confess", "", text="I kept the key")
    game.do("roll", dice=(1,))
    said = echoes()
    game.night(1, ("bar", "wreck"))
    assert echoes() == said
    game.scene("rink", 2)
    assert echoes() == said + 1
    game.night(2, ("bar", "wreck"))
    assert echoes() == said + 1


def test_a_place_is_closed_until_the_next_night_and_its_answer_stands(game):
    game.do("go", "rink")
    game.do("mood", "melted")
    game.scene(None, 1)
    with pytest.raises(Refusal, match="been here tonight"):
        game.do("go", "rink")
    game.night(1, ("bar", "wreck"))
    game.do("go", "rink")
    assert (game.asked, game.view.places["rink"].mood) == ("want", "melted")


def test_three_resets_and_then_the_real_dawn(game):
    for night in (1, 2, 3, 4):
        assert (game.view.night, game.view.clock) == (night, 122)
        assert not any(part.answers for part in game.view.parts)
        game.night(night)
    assert [dawn.night for dawn in game.of("dawn")] == [1, 2, 3, 4]
    assert (len(game.of("crisis")), len(game.of("machine_gone")), game.of("glitch")) == (12, 1, [])
    assert game.asked == "accuse"


def test_any_earlier_bare_die_glitches_once_and_the_glitch_die_is_not_marked(game):
    game.night(2)
    game.night(5)
    crisis = game.scene("rink", 2, man=3, action="get_owed", told=False)
    assert (crisis.glitch, crisis.outcome, game.asked) == (True, "miss", "roll")
    game.do("roll", dice=(6,))
    assert (game.view.places["rink"].dice, game.view.places["rink"].glitch_chance) == ((2, 5, 2), 2 / 6)
    assert (len(game.of("glitch")), game.asked, game.view.scenes_spent) == (1, "where", 1)


def test_the_same_total_or_another_place_is_no_glitch(game):
    game.night(3)
    assert not game.scene("rink", 4, told=False).glitch
    assert not game.scene("hospital", 3).glitch


def stories(library):
    return [pack.header.id for pack in library.stories("moosejaw")]


@pytest.mark.parametrize("glitch", [1, 2, 5, 6])
@pytest.mark.parametrize("place", LOCATIONS)
def test_four_glitches_give_a_clue_and_two_change_the_cast_for_good(library, place, glitch):
    for story in stories(library):
        game = Game(library, story=story)
        others = [it for it in ("bar", "wreck", "clubhouse") if it != place][:2]
        game.night(1, (place, *others))
        game.to_roll(place, told=False, action="get_owed")
        before, clues = {it.id for it in game.view.cast}, len(game.view.clues)
        game.do("roll", dice=(1,))
        game.do("roll", dice=(glitch,))
        assert [clue.weight for clue in game.view.clues[clues:]] == ["half"], story
        game.night(2, others)
        game.do("go", place)
        after = {it.id for it in game.view.cast}
        assert {1: after < before, 2: after > before}.get(glitch, after == before), story


@pytest.mark.parametrize(("switch", "spent"), [(False, 1), (True, 2)])
def test_the_skipped_hour_costs_a_scene_only_by_the_switch(library, switch, spent):
    game = Game(library, skip_costs_scene=switch)
    game.night(1)
    game.to_roll("rink")
    clock = game.view.clock
    game.do("roll", dice=(1,))
    game.do("roll", dice=(3,))
    assert (game.view.clock - clock, game.view.scenes_spent, game.view.night) == (60, spent, 2)


@given(st.integers(0, 10_000))
def test_transport_forces_the_next_scene_somewhere_unvisited(library, seed):
    game = Game(library, seed)
    game.night(1)
    game.scene("hospital", 1)
    game.scene("rink", 1, glitch=4)
    assert game.view.here not in (None, "rink", "hospital")
    assert game.asked in ("mood", "want")


def test_transport_after_the_third_scene_is_only_a_glimpse(game):
    game.night(1)
    game.night(2, ("rink", "bar"))
    game.scene("wreck", 1, glitch=4)
    assert game.of("go")[-1].thrown
    assert (len(game.of("crisis")), game.view.night, game.asked) == (6, 3, "where")


def test_a_place_gives_two_full_clues_at_most(game):
    for night, die in enumerate((6, 5, 4)):
        game.scene("wheat_pool", die)
        game.night(night + 1, ("bar", "wreck"))
    assert [clue.weight for clue in game.view.clues] == ["full", "full", "half"]


def test_a_lead_is_locked_then_open_and_once_followed_is_not_teased_again(game):
    lead = next(it for it in game.table.rules.book.case.crises if it.locked and it.when.not_clues)
    game.do("go", lead.place)
    game.first()
    rules, state = game.table.rules, game.table.rules.unpack(game.table.save().state)
    seen = []
    for clues in ((), (*lead.when.clues, *lead.when.any_clue), (lead.gives,)):
        state.clues |= dict.fromkeys(clues, ClueOrigin(1, "bar", False))
        seen.append([bool(it.closed) for it in rules.answers(state, PLAYERS) if it.args == (lead.id,)])
    assert seen == [[True], [False], []]


def test_notes_outlast_the_dawn(game):
    game.do("note", "rink", text="Ask about the coat")
    game.night(1)
    assert game.view.places["rink"].note == "Ask about the coat"


@pytest.mark.parametrize(
    ("right", "outcome"), [(4, "won"), (3, "partial"), (2, "partial"), (1, "lost"), (0, "lost")]
)
def test_the_accusation_is_final_and_typed_words_come_back_as_they_were(game, right, outcome):
    game.to_roll("rink")
    game.table.undo()
    game.do("confess", "", text="I kept {her1}’s {0} key")
    game.do("roll", dice=(1,))
    game.night(1, ("bar", "wreck"))
    for die in (2, 3, 4):
        game.night(die)
    for index, part in enumerate(game.table.rules.book.case.parts):
        assert not any(it.truth for it in game.view.parts)
        game.do(
            "accuse", part.id, next(it.id for it in part.answers if (it.id == part.truth) == (index < right))
        )
    game.do("swear")
    assert game.table.undoable is None
    game.first()
    assert [end.outcome for end in game.of("end")] == [outcome]
    assert (
        sum("I kept {her1}’s {0} key" in text.text for text in game.of("text")) >= 3
    )  # told, echo, epilogue


@given(st.integers())
def test_ready_made_men_are_from_the_lists_and_all_different(seed):
    setup = men.MysterySetup(men.ready_made(seed))
    assert all(man.name in HIS_NAMES and man.her in HER_NAMES for man in setup.men)
    assert (men.setup_fault(setup), men.setup_warning(setup)) == ("", "")


def test_a_shared_name_is_refused_and_a_shared_nickname_only_warned_of(library):
    with pytest.raises(Refusal, match="Two people are called Wayne"):
        Game(library, men=(MEN[0], structs.replace(MEN[1], name="WAYNE"), MEN[2]))
    twins = (MEN[0], structs.replace(MEN[1], nickname="big_feller"), MEN[2])
    assert "nickname" in men.setup_warning(men.MysterySetup(twins))
    assert Game(library, men=twins).asked == "where"


@pytest.mark.parametrize(("players", "seats"), [(1, [1, 1, 1]), (2, [1, 2, 0]), (3, [1, 2, 3])])
def test_fewer_players_share_the_three_men(library, players, seats):
    assert [man.player for man in Game(library, players=players).view.men] == seats


@pytest.mark.parametrize("dice", [(0,), (7,), (1, 2)])
def test_a_real_die_must_be_one_die(game, dice):
    game.to_roll("rink")
    before = game.table.save()
    with pytest.raises(Refusal):
        game.do("roll", dice=dice)
    assert game.table.save() == before
