import pytest

from game.engine.seats import GM, PLAYERS

LIGHT = {"things": ["flashlight"]}


def third_round(s):
    return s.do("defend").roll(1, 6).do("defend").roll(1, 6)


@pytest.mark.parametrize("kind", ["grinner", "spindleman", "shambler", "moaning_man", "wind_widow", "beth"])
def test_a_warning_stops_a_walk_one_room_short(scene, kind):
    s = (
        scene(room="car_park")
        .do("go", "landing")
        .do("go", "car_park")
        .put(kind, "laundry")
        .do("go", "landing")
    )
    assert (s.view.room, s.last("warned").monster) == ("back_hall", kind)
    assert s.all("text")[0].text == s.rules.book.scripts["warning", kind][0].text


def test_a_spindleman_shows_which_room_and_a_grinner_needs_the_radio(scene):
    def signs(kind, **sheet):
        return [
            sign.room
            for sign in scene(sheet, room="car_park").put(kind, "office").do("go", "lobby").view.signs
        ]

    assert (signs("spindleman"), signs("grinner"), signs("grinner", things=["radio"])) == (
        ["office"],
        [],
        ["office"],
    )


def test_the_radio_hisses_only_one_room_away(scene):
    s = scene({"things": ["radio"]}, room="highway").put("beth", "office")
    assert [s.do("go", room).view.static for room in ("car_park", "lobby", "office")] == [False, True, False]


@pytest.mark.parametrize("kind", ["grinner", "wind_widow"])
def test_ambushers_start_unless_someone_is_too_nervous(scene, kind):
    assert scene().fight(kind).prompt.kind == "answer"
    assert scene({"extras": ["after_me"]}).fight(kind).prompt.kind == "fight"


def test_a_barred_door_turns_a_spindleman_away(scene):
    s = scene(room="office").do("bar").send("spindleman")
    assert (s.state.monsters, s.view.barred) == ({}, ("lobby__office",))
    assert s.do("go", "lobby").view.barred == ()


def test_a_grinner_gnaws_through_and_loses_its_ambush(scene):
    s = scene(room="office").send("grinner")
    assert s.offers("hold")[0].closed
    assert s.do("bar_against").said("sawdust")
    assert (s.prompt.kind, s.view.barred) == ("fight", ())


def test_holding_a_door_is_rolled_every_round_and_gets_harder(scene):
    s = scene(room="office").send("spindleman").do("hold")
    assert s.view.held == ("lobby__office",)
    s.roll(1).roll(1).roll(1).roll(4)
    assert [check.rating for check in s.all("check")] == [5, 5, 5, 4]
    assert (s.state.monsters, s.view.held) == ({}, ())


def test_a_friend_can_bar_it_meanwhile(scene):
    s = scene({"speed": 1}, {"power": 1}, room="office").send("spindleman").do("hold").roll(5)
    assert (s.state.monsters, s.view.barred) == ({}, ("lobby__office",))


def test_a_lucky_friend_who_takes_the_failure_has_not_barred_it(scene):
    s = scene({"speed": 1}, {"power": 1, "speed": 3, "talent": "lucky"}, room="office").send("spindleman")
    s.do("hold").roll(1).roll(6).do("accept")
    assert (s.view.barred, s.view.held) == ((), ("lobby__office",))


def test_a_door_that_gives_way_hands_over_the_attack(scene):
    assert scene(room="office").send("spindleman").do("hold").roll(6).prompt.kind == "answer"


def test_a_wanderer_can_be_slipped_past_by_the_slowest(scene):
    s = scene({}, {"speed": 2}).send("spindleman").do("hide").roll(2)
    assert (s.last("check").name, s.state.monsters) == ("Bo", {})


@pytest.mark.parametrize(("die", "comes"), [(1, True), (2, True), (3, False)])
def test_a_wanderer_comes_on_a_die_up_to_the_pressure(scene, die, comes):
    s = scene({"turn": 5})
    s.state.turn, s.town_dice = 5, [die]
    assert s.rules.book.story.start.pressure[6] == 2
    assert bool(s.do("linger").state.monsters) is comes


def test_a_wanderer_chases_for_one_room(scene):
    s = scene(room="office").send("spindleman").do("stand").do("run")
    assert (s.view.room, s.prompt.kind) == ("lobby", "door")
    assert s.do("stand").do("run").state.monsters == {}


def test_a_wind_widow_gives_no_time_without_a_radio(scene):
    assert scene(room="vestry").send("wind_widow").prompt.kind == "answer"
    assert scene({"things": ["radio"]}, room="vestry").send("wind_widow").prompt.kind == "door"


@pytest.mark.parametrize(
    ("kind", "fear", "frozen"), [("spindleman", 0, True), ("wind_widow", 1, False), ("moaning_man", 1, True)]
)
def test_every_third_round_brings_a_fear_attack(scene, kind, fear, frozen):
    s = scene({"nerve": 3, "speed": 1}).put(kind, "office").do("go", "office")
    third_round(s.roll(6) if s.state.roll else s).roll(6)
    assert s["Ann"].fear == fear
    assert ("frozen" in s.view.travellers[0].conditions) is frozen
    if frozen:
        assert (s.view.round, s.offers("counter")[0].closed) == (4, "Ann is frozen.")
        assert not s.do("defend").roll(1, 6).offers("counter")[0].closed


def test_an_unbeliever_is_struck_instead(scene):
    s = third_round(scene({"extras": ["no_ghosts"]}).fight("wind_widow"))
    assert (s.view.round, s.prompt.kind) == (3, "answer")


def test_a_shambler_sees_only_a_light_or_a_blow(scene):
    s = scene(LIGHT).put("shambler", "office").do("light", "off").do("go", "office")
    assert (s.prompt.kind, len(s.view.monsters)) == ("explore", 1)
    assert s.do("light", "on").prompt.kind == "fight"
    assert scene().put("shambler", "office").do("go", "office").do("provoke").prompt.kind == "fight"


def test_a_moaning_man_clings_until_power_breaks_his_hold(scene):
    s = scene().fight("moaning_man").do("hold_back").do("defend").roll(6, 1).roll(6)
    assert s["Ann"].stamina == 3
    assert s.offers("run")[0].closed == "Ann is held fast."
    assert s.do("hold_back").roll(2).last("gripped").by == ""


def test_someone_who_is_held_tires_after_three_rounds(scene):
    s = scene({"stamina": 12, "full_stamina": 12}).fight("moaning_man")
    s.do("hold_back").do("defend").roll(6, 1)
    ratings = []
    for _ in range(5):
        ratings.append(s.roll(6).last("check").rating)
        s.do("hold_back")
    assert ratings == [5, 5, 5, 4, 3]


def found_by_smee(scene, *party):
    s = scene(*party, room="kitchen")
    s.town_dice = [2]
    return s.do("open_up")


def test_smee_follows_the_opener_and_answers_in_their_voice(scene):
    s = found_by_smee(scene, LIGHT, {"nerve": 1})
    assert (s.prompt.kind, s.view.monsters, s.last("warned").monster) == ("explore", (), "smee")
    s.do("go", "barroom").roll(6).do("call_out")
    assert (s.all("text")[0].text, s.all("text")[0].name) == ("“It’s me.”", "Ann")
    assert s.roll(6)["Ann"].stamina == 3
    assert s.do("shine").state.monsters == {}


def test_smee_has_two_rounds_with_someone_alone(scene):
    s = found_by_smee(scene, LIGHT, {"room": "lobby"}).do("go", "barroom").roll(6).roll(6)
    assert (s["Ann"].stamina, s.do("wrench")["smee"].follows) == (3, s["Ann"].id)
    assert s.do("go", "lobby").state.monsters == {}


def test_a_survivor_shrugs_smee_off(scene):
    s = found_by_smee(scene, {"talent": "survivor", **LIGHT}).do("go", "barroom").roll(6)
    assert (s.last("check").success, s["Ann"].stamina) == (False, 5)


def test_smee_comes_once_a_night_on_one_or_two(scene):
    s = scene(LIGHT, room="kitchen")
    s.town_dice = [3]
    assert s.do("open_up").state.monsters == {}
    s = found_by_smee(scene, LIGHT)
    assert not s.do("open_up").all("rolled")


def under_the_trees(scene, *party):
    return scene(*party, room="main_street").put("dancing_man", "woods").do("go", "woods")


def test_the_dancing_man_can_be_ducked(scene):
    s = under_the_trees(scene, {}).roll(5)
    assert (s.prompt.kind, s.view.monsters) == ("explore", ())
    assert under_the_trees(scene, {"extras": ["after_me"]}).prompt.kind == "explore"


def test_two_failed_rounds_and_his_victim_is_gone(scene):
    s = under_the_trees(scene, {}, {}).roll(6).do("haul").roll(6).roll(6).do("haul").roll(6).roll(6)
    assert len(s.all("vanished")) == 1


def test_a_friend_can_haul_them_down_or_cut_the_rope(scene):
    assert under_the_trees(scene, {}, {}).roll(6).do("haul").roll(6).roll(2).prompt.kind == "explore"
    assert not under_the_trees(scene, *[{"things": ["club"]}] * 2).roll(6).offers("cut")
    assert under_the_trees(scene, *[{"things": ["kitchen_knife"]}] * 2).roll(6).do("cut").state.monsters == {}


def test_nothing_burns_at_the_inn_while_beth_walks(scene):
    s = scene({"things": ["pistol", "lighter", "cigarettes"], "fear": 1}).put("beth", "room_nine")
    assert (s.view.travellers[0].light, s.offers("use")[0].closed) == ("", "It will not light here.")
    s.fight("moaning_man").do("attack", "pistol")
    assert (s.all("duel"), s["Ann"].things[0].uses, s.view.no_fire) == ([], 6, True)


def test_but_a_flashlight_works_and_so_does_a_lighter_in_town(scene):
    assert scene(LIGHT).put("beth", "room_nine").view.travellers[0].light == "strong"
    s = scene({"things": ["lighter"]}, room="car_park").put("beth", "room_nine")
    assert (s.view.travellers[0].light, s.do("go", "main_street").view.travellers[0].light) == ("", "weak")


def test_beth_walks_her_floor_and_cries_when_something_comes(scene):
    s = scene().put("beth", "room_nine").send("grinner")
    assert s["beth"].room == "upper_hall"
    assert s.said("Help!")


def test_the_game_master_may_answer_for_a_monster(scene):
    s = scene().fight("moaning_man")
    s.state, _ = s.rules.apply(s.state, PLAYERS, s.offers("attack")[0].command())
    assert [offer.args[1] for offer in s.offers("respond", seat=GM)] == ["defend", "counter"]
    assert s.do("respond", "counter", seat=GM).roll(1, 2)["Ann"].stamina == 4


def test_the_radio_is_explained_once(scene):
    s = scene({"things": ["radio"]}, room="highway").put("beth", "office")
    told = []
    for room in ("car_park", "lobby", "car_park", "lobby"):
        told += [bool(event.entry()) for event in s.do("go", room).all("radio") if event.static]
    assert told == [True, False]
