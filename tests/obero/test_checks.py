import pytest

from game.engine.seats import GM_ONLY

DARK = "kitchen"


def test_a_difficulty_below_the_stat_needs_no_roll(scene):
    check = scene({"nerve": 5}).do("search").last("check")
    assert (check.rating, check.difficulty, check.dice, check.success) == (5, 4, (), True)


@pytest.mark.parametrize(("die", "passes"), [(4, True), (5, False)])
def test_otherwise_the_die_must_be_at_or_under_it(scene, die, passes):
    assert scene({"nerve": 4}).do("search").roll(die).last("check").success is passes


def test_a_six_always_fails_and_first_sight_is_always_rolled(scene):
    s = (
        scene({"nerve": 6, "stamina": 6, "full_stamina": 6}, jaded=False)
        .put("beth", "office")
        .do("go", "office")
        .roll(6)
    )
    assert (s.last("check").forced, s.last("check").success, s["Ann"].own("nerve")) == (True, False, 5)


@pytest.mark.parametrize(("die", "passes"), [(4, False), (5, True)])
def test_the_switch_rolls_against_the_difficulty_less_penalties(scene, die, passes):
    s = scene({"nerve": 2}, {"room": "office"}, roll_high=True)
    assert s.do("search").roll(die).last("check").success is passes


def test_each_kind_frightens_only_once_a_night(scene):
    s = scene(jaded=False).put("beth", "office").do("go", "office").roll(1)
    assert s.do("go", "lobby").do("go", "office").prompt.kind == "explore"


def test_calm_takes_the_better_of_two_dice_on_fear_too(scene):
    s = scene({"talent": "calm"}, jaded=False).put("beth", "office").do("go", "office")
    assert s.roll(6, 2).last("check").success


def test_fast_takes_two_on_speed(scene):
    s = scene({"talent": "fast", "speed": 2}).put("spindleman", "office").do("go", "office")
    assert s.roll(1, 5).prompt.kind == "fight"


def test_strong_takes_two_on_power(scene):
    s = scene({"talent": "strong", "power": 2, "things": ["flashlight"]}, room="belfry").do(
        "choose", "ring_bell"
    )
    assert s.roll(5, 2).carries("Ann") == ["flashlight", "cigarettes"]


def test_the_lucky_may_throw_again(scene):
    s = scene({"talent": "lucky", "nerve": 3}).do("search").roll(5).do("push_luck").roll(3)
    assert s.last("check").success
    assert s.state.turn == 1


def test_a_second_failure_costs_a_point_more(scene):
    s = scene({"talent": "lucky"}, jaded=False).put("beth", "office").do("go", "office").roll(6)
    assert s.do("push_luck").roll(6)["Ann"].fear == 2
    s = scene({"talent": "lucky", "speed": 1}).put("spindleman", "office").do("go", "office").roll(6)
    assert s.do("push_luck").roll(6)["Ann"].stamina == 4


def test_or_they_can_take_the_first(scene):
    s = scene({"talent": "lucky"}, jaded=False).put("beth", "office").do("go", "office").roll(6)
    assert s.do("accept")["Ann"].fear == 1


@pytest.mark.parametrize(
    ("party", "rating"),
    [
        ([{}], 4),
        ([{}, {}], 4),
        ([{}, {"room": "office"}], 3),
        ([{"extras": ["without_me"]}, {"room": "office"}], 4),
    ],
)
def test_being_alone_costs_a_point_of_nerve_unless_solo(scene, party, rating):
    s = scene(*({"nerve": 4, **sheet} for sheet in party))
    assert s.do("search").roll(1).last("check").rating == rating


def test_failing_in_the_dark_loses_the_action(scene):
    s = scene(room=DARK).do("open_up").roll(6)
    assert not s.state.opened
    assert "dark" in s.offers("open_up")[0].closed


@pytest.mark.parametrize(
    "sheet", [{"things": ["lighter"]}, {"things": ["flashlight"]}, {"extras": ["see_light"]}]
)
def test_any_light_will_do_for_an_action(scene, sheet):
    assert scene(sheet, room=DARK).do("open_up").state.opened


@pytest.mark.parametrize(
    ("sheet", "checked"),
    [
        ({"things": ["lighter"]}, True),
        ({"things": ["flashlight"]}, False),
        ({"extras": ["no_ghosts"]}, False),
    ],
)
def test_but_a_lighter_will_not_do_for_an_attack(scene, sheet, checked):
    s = scene(sheet).fight("spindleman", room="barroom").do("attack")
    assert (s.state.roll.kind == "check_dice") is checked


def test_those_who_see_dead_people_make_no_check_at_the_sight(scene):
    s = scene({"extras": ["dead_people"]}, jaded=False).put("beth", "office").do("go", "office")
    assert s.all("encounter")
    assert s.prompt.kind == "explore"


def test_a_hunch_is_rolled_in_secret_once_a_room_and_finds_what_is_hidden(scene):
    s = scene({"extras": ["in_here"]})
    s.state.hidden["office"] = [s.night.new_thing("axe")]
    s.town_dice = [1]
    assert s.do("go", "office").carries("Ann") == ["axe"]
    assert (s.last("check").audience, s.state.turn) == (GM_ONLY, 0)
    assert not s.do("go", "lobby").do("go", "office").all("check")


def test_hold_on_lends_nerve_in_the_same_room_up_to_stamina(scene):
    s = scene(
        {"extras": ["hold_on"]},
        {"nerve": 1},
        {"nerve": 2, "fear": 2, "stamina": 3},
        {"nerve": 1, "room": "office"},
    )
    assert [t.nerve.now for t in s.view.travellers] == [5, 5, 3, 1]


def test_the_odds_on_an_offer_are_the_dice(scene):
    assert scene({"nerve": 3, "talent": "calm"}).offers("search")[0].odds.success == pytest.approx(0.75)
