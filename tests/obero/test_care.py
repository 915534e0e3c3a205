import pytest
from msgspec.structs import replace

FALLEN = {"stamina": 0}
PANICKED = {"fear": 5}


def test_a_medic_heals_both_tracks_once_for_each_patient(scene):
    s = scene({"talent": "medic", "stamina": 4}, {"stamina": 1, "fear": 1}, FALLEN)
    assert not s.offers("tend", "Cy")
    s.do("tend", "Bo").roll(2)
    assert (s["Bo"].stamina, s["Bo"].fear, s.offers("tend", "Bo")) == (3, 0, [])
    assert s.do("tend").roll(6)["Ann"].stamina == 5


def test_but_not_in_a_fight(scene):
    assert not scene({"talent": "medic", "stamina": 4}).fight("moaning_man").offers("tend")


def test_dont_you_die_on_me_has_no_limit_and_raises_the_fallen(scene):
    s = scene({"extras": ["dont_die"]}, FALLEN).do("tend").roll(1).do("tend").roll(2)
    assert s["Bo"].stamina == 3


@pytest.mark.parametrize(
    ("item", "patient", "after", "wrong_patient"),
    [
        ("first_aid_kit", {"stamina": 1, "fear": 1}, (4, 1), FALLEN),
        ("smelling_salts", FALLEN, (3, 0), {"stamina": 1}),
        ("cigarettes", {"stamina": 4, "fear": 4}, (4, 1), PANICKED),
        ("whiskey", PANICKED, (5, 2), {"fear": 1}),
    ],
)
def test_each_remedy_is_one_die_for_one_complaint(scene, item, patient, after, wrong_patient):
    s = scene({"things": [item]}, patient).do("use", "Bo").roll(3)
    assert ((s["Bo"].stamina, s["Bo"].fear), s.carries("Ann")) == (after, [])
    assert not scene({"things": [item]}, wrong_patient).offers("use")


def test_the_panicked_may_defend_run_or_drink_and_no_more(scene):
    s = scene({**PANICKED, "things": ["whiskey"]}).fight("moaning_man", room="barroom")
    assert s.offers("attack")[0].closed == "Ann is panicking."
    assert not s.offers("run")[0].closed
    assert s.do("use").roll(2)["Ann"].own("nerve") == 2


def test_calming_takes_whole_nerve_or_a_medic_and_a_safe_room(scene):
    assert scene({}, PANICKED).do("calm")["Bo"].own("nerve") == 1
    assert scene({"talent": "medic", "fear": 1}, PANICKED).do("calm")["Bo"].own("nerve") == 1
    assert "Medic" in scene({"talent": "calm", "fear": 1}, PANICKED).offers("calm")[0].closed
    assert "lit room" in scene({}, PANICKED, room="kitchen").offers("calm")[0].closed
    haunted = scene({}, PANICKED).put("shambler", "office").do("calm")
    assert haunted["Bo"].own("nerve") == 0 and "lit room" in haunted.offers("calm")[0].closed


def test_a_rest_costs_a_turn_and_wakes_the_fallen(scene):
    s = scene(PANICKED, FALLEN).do("rest")
    assert (s["Ann"].own("nerve"), s["Bo"].stamina, s.view.clock) == (1, 2, "10:30 PM")
    assert not scene(PANICKED, room="kitchen").offers("rest")


def test_catching_your_breath_once_a_turn(scene):
    s = scene({"extras": ["catch_breath"], "stamina": 2}).do("breathe").roll(2)
    assert s["Ann"].stamina == 2
    assert s.offers("breathe")[0].closed
    assert s.do("search").roll(1).do("breathe").roll(6)["Ann"].stamina == 5


def test_leaving_the_fallen_brings_a_warning_and_they_can_be_carried(scene):
    s = scene({}, FALLEN).do("go", "office")
    assert (s.prompt.kind, s.view.room) == ("abandon", "lobby")
    assert s.do("remain").view.room == "lobby"
    assert s.do("go", "office").do("bring").do("go", "car_park")["Bo"].room == "car_park"
    assert s.put("spindleman", "highway").do("go", "highway").roll(1).last("check").rating == 4


def test_left_alone_they_vanish_and_one_stranger_arrives(scene):
    s = scene({}, {**FALLEN, "things": ["axe"]}).do("go", "office").do("desert")
    assert (s.last("vanished").name, s.view.floor[0].thing.kind) == ("Bo", "axe")
    s.roll(4, 4).roll(4, 4).roll(3, 4)
    stranger = s.state.travellers["t3"]
    assert (stranger.room, stranger.conscious) == ("office", True)
    stranger.stamina = 0
    assert s.do("go", "lobby").do("desert").prompt.kind == "explore"


def test_a_friend_who_stays_keeps_them_safe(scene):
    s = scene({}, {}, FALLEN).do("wait_here", "Bo").do("go", "office")
    assert [t.room for t in s.view.travellers] == ["office", "lobby", "lobby"]
    assert not s["Cy"].gone


def test_the_last_to_run_is_warned_too(scene):
    s = (
        scene({}, {"stamina": 1})
        .fight("spindleman")
        .do("hold_back")
        .do("attack")
        .roll(1, 6)
        .do("defend_and_run")
    )
    assert s.roll(1, 6).prompt.kind == "abandon"
    assert s.do("bring")["Bo"].room == "lobby"


def test_the_fallen_are_put_down_for_a_fight_so_that_escape_stays_possible(scene):
    s = scene({"speed": 1}, FALLEN).put("grinner", "office").do("go", "office").do("bring")
    assert s.offers("defend_and_run")[0].odds.success == pytest.approx(1 / 6)


def test_the_fallen_can_listen_for_a_lair(scene):
    s = scene({}, FALLEN).do("dream")
    assert (s.state.caches[0].known, s.offers("dream")) == (True, [])


def test_a_small_party_wakes_whole_at_the_inn_once(scene):
    s = scene({"stamina": 1, "fear": 2})
    s.state.party = replace(s.state.party, second_chance=True)
    s.fight("grinner").do("counter").roll(1, 1)
    assert (s.view.room, s.view.clock, s["Ann"].stamina, s["Ann"].fear) == ("lobby", "11:00 PM", 5, 0)
    s.do("go", "office").do("counter").roll(6, 1).do("counter").roll(6, 1)
    assert s.last("end").outcome == "lost"


def test_a_rest_that_a_hidden_thing_spoils_is_found_out_by_trying(scene):
    s = scene({"stamina": 2}).put("grinner", "office")
    s["grinner"].hidden = s["grinner"].dormant = True
    assert s.night.safe() and not s.offers("rest")[0].closed
    s.do("rest")
    assert (s["Ann"].stamina, s.state.turn) == (2, 0)
    assert not s.night.safe() and s.offers("rest")[0].closed and not s.view.signs


def test_a_rest_is_told_in_one_line(scene):
    s = scene({"stamina": 2}, {"stamina": 1}, {"fear": 1}).do("rest")
    assert not any(event.entry() for event in s.all("healed"))
    assert s.last("rested").entry().text == "2 Stamina for Ann and Bo. 1 Nerve for Cy."
