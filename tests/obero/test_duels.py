import pytest
from hypothesis import given
from hypothesis import strategies as st

from game.engine.dice import FACES
from game.engine.offers import Command
from game.engine.props import Props
from game.engine.seats import PLAYERS
from game.games.obero.rules.sheet import Blow, exchange, prospect


def swing(scene, weapon, dice, monster="moaning_man", **sheet):
    return scene({"things": [weapon], **sheet}).fight(monster).do("attack", weapon).roll(*dice)


def test_five_against_five_is_blocked(scene):
    duel = swing(scene, "lead_pipe", (5, 5)).last("duel")
    assert (duel.hit, duel.damage) == (None, 0)


def test_five_against_four_deals_one(scene):
    s = swing(scene, "lead_pipe", (5, 4))
    assert (s.last("duel").hit, s.last("duel").damage, s["moaning_man"].stamina) == ("defender", 1, 2)


def test_three_plus_two_deals_two_when_the_defence_is_one_lower(scene):
    duel = swing(scene, "sledgehammer", (4, 3), talent="brawler").last("duel")
    assert (duel.value, duel.extra, duel.damage) == (3, 2, 2)
    assert duel.entry().text == "Attack 4 beats defence 3 by 1. A heavy blow adds 1."
    assert [exchange(6, defence, Blow(3, 2), None)[1] for defence in (4, 3, 1)] == [4, 5, 5]


@pytest.mark.parametrize(("value", "mean"), [(1, 0.42), (2, 0.69), (3, 0.86)])
def test_mean_damage(value, mean):
    assert prospect(Blow(value), None, False, (0, 0)).dealt == pytest.approx(mean, abs=0.005)


@given(st.sampled_from(FACES), st.sampled_from(FACES), st.integers(1, 4), st.integers(0, 2), st.booleans())
def test_a_counter_always_hurts_someone_and_ignores_the_switch(attack, defence, value, extra, switch):
    hit, damage = exchange(attack, defence, Blow(value, extra), Blow(2, 1), switch)
    defended = exchange(attack, defence, Blow(value, extra), None)[1]
    assert (hit, damage) == (("attacker", 3) if defence > attack else ("defender", defended + 1))


def test_with_the_switch_too_high_a_defence_misses(scene):
    s = scene({}, exact_defence=True).fight("grinner").do("defend").roll(2, 6)
    assert s["Ann"].stamina == 3


def test_a_counter_deals_full_damage_and_takes_the_attack(scene):
    s = scene({"things": ["wooden_bat"]}).fight("grinner").do("counter", "wooden_bat").roll(3, 4)
    assert (s["grinner"].stamina, s.prompt.kind) == (1, "fight")


def test_a_tied_counter_fails_and_costs_one(scene):
    s = scene().fight("grinner").do("counter").roll(4, 4)
    assert (s["Ann"].stamina, s.prompt.kind) == (4, "answer")


def test_a_survivor_takes_one_less(scene):
    s = scene({"talent": "survivor"}).fight("grinner").do("defend").roll(5, 4)
    assert (s.last("duel").hit, s.last("duel").reduction, s["Ann"].stamina) == ("defender", 1, 5)


def test_a_monster_takes_the_attack_by_blocking_or_by_being_left_alone(scene):
    assert swing(scene, "club", (2, 2)).prompt.kind == "answer"
    assert swing(scene, "club", (3, 2)).prompt.kind == "fight"
    assert scene().fight("moaning_man").do("hold_back").prompt.kind == "answer"


def test_three_rounds_against_a_grinner_and_a_shambler(scene):
    s = scene({"things": ["club"]}, {"things": ["flashlight", "axe"]}).put("grinner", "office")
    s["grinner"].grudge = s["Ann"].id
    s.fight("shambler").do("counter", "club").roll(2, 4)
    assert s.prompt.who == s["Bo"].id
    s.do("attack", "shambler", "axe").roll(4, 3)
    assert not any(monster.holds_attack for monster in s.state.monsters.values())
    s.do("attack", "grinner").roll(3, 3).do("give", "axe", "Ann")
    assert (s.view.round, s.prompt.title) == (3, "The Shambler strikes at Bo")


@pytest.mark.parametrize(
    ("weapon", "monster", "value"),
    [
        ("sharp_stick", "moaning_man", 1),
        ("kitchen_knife", "moaning_man", 1),
        ("axe", "moaning_man", 3),
        ("lead_pipe", "spindleman", 4),
        ("flamesprayer", "spindleman", 1),
        ("flamesprayer", "moaning_man", 3),
    ],
)
def test_resistance_and_weakness_use_the_better_type(scene, weapon, monster, value):
    assert swing(scene, weapon, (1, 1), monster).all("duel")[0].value == value


def test_wounds_can_cost_you_the_axe(scene):
    s = scene({"things": ["axe"], "stamina": 2}).fight("moaning_man")
    assert s.offers("attack", "axe")[0].closed == "It needs Power 3, and Ann has 2."
    assert s.do("attack", "fists").roll(6, 1).last("duel").damage == 1


@pytest.mark.parametrize(("die", "left"), [(1, "club"), (6, "sharp_stick"), (3, "wooden_bat")])
def test_a_wooden_bat_may_snap_on_something_solid(scene, die, left):
    assert swing(scene, "wooden_bat", (3, 3), "spindleman").roll(die).carries("Ann") == [left]


def test_but_not_on_anything_else(scene):
    assert swing(scene, "wooden_bat", (4, 3)).prompt.kind == "fight"


@pytest.mark.parametrize(("die", "monsters"), [(3, 2), (4, 1)])
def test_an_aluminum_bat_may_call_something(scene, die, monsters):
    s = swing(scene, "aluminum_bat", (3, 3), "spindleman")
    s.state.turn, s.town_dice = 5, [1]
    assert len(s.roll(die).state.monsters) == monsters


def test_a_gun_is_never_countered_and_never_counters(scene):
    s = swing(scene, "pistol", (1, 6), "spindleman")
    assert (s.last("duel").response, s.last("duel").ranged, s["Ann"].things[0].uses) == ("defend", True, 5)
    assert s.offers("counter")
    assert not s.offers("counter", "pistol")


def test_a_shotgun_sprays_three_for_one_each_and_has_two_shells(scene):
    s = scene({"things": ["shotgun", "flashlight"]}).fight(*["shambler"] * 4)
    s.do("spray").roll(6, 1).roll(6, 1).roll(6, 1)
    assert [monster.stamina.now for monster in s.view.monsters] == [3, 3, 3, 4]
    s = swing(scene, "shotgun", (2, 1), "spindleman").do("attack", "shotgun").roll(6, 1)
    assert (s.last("duel").damage, s.carries("Ann")) == (3, [])


def test_one_shot_is_a_power_check_for_full_damage(scene):
    s = scene({"things": ["pistol"], "extras": ["one_shot"]}).fight("spindleman").do("shoot").roll(5)
    assert (s.last("check").stat, s["spindleman"].stamina, s.all("duel")) == ("power", 2, [])


def test_bug_spray_costs_a_monster_its_next_attack(scene):
    s = swing(scene, "bug_spray", (4, 3)).do("hold_back")
    assert s.prompt.kind == "fight"
    assert s.do("hold_back").prompt.kind == "answer"


def test_a_flamesprayer_shares_the_can_and_keeps_the_lighter(scene):
    s = scene({"things": ["bug_spray"]}, {"things": ["lighter"]})
    s["Ann"].things[0].uses = 2
    s.do("make")
    assert (s.carries("Ann"), s["Ann"].things[0].uses, s.carries("Bo")) == (["flamesprayer"], 2, ["lighter"])


def test_escape_is_a_defence_and_then_a_speed_check(scene):
    s = scene({"speed": 3}).fight("grinner").do("defend_and_run").roll(1, 1).roll(4)
    assert s.prompt.kind == "answer"
    assert s.do("defend_and_run").roll(1, 1).roll(3).view.room == "lobby"
    assert [sign.room for sign in s.view.signs] == ["office"]


@pytest.mark.parametrize("monsters", [("grinner", "wind_widow"), ("wind_widow", "grinner")])
def test_whoever_flees_must_outrun_the_fastest_monster(scene, monsters):
    """Speed 4 gets away from a grinner with no roll, and not from a wind widow."""
    s = scene({"speed": 4}).fight(*monsters).do("defend_and_run").roll(1, 6)
    assert s.prompt.title == "Ann tries to get away"
    assert s.roll(5).last("check").difficulty == 5
    assert s["Ann"].room == "office"


@pytest.mark.parametrize(
    ("behind", "known", "refuge"),
    [("shambler", True, "kitchen"), ("shambler", False, "lobby"), ("beth", True, "lobby")],
)
def test_whoever_flees_goes_back_unless_a_known_danger_is_there(scene, behind, known, refuge):
    s = scene().fight("spindleman", room="barroom").put(behind, "lobby")
    s[behind].noticed = known
    assert s.do("run")["Ann"].room == refuge


def test_the_attacker_may_always_stop(scene):
    s = scene({"speed": 1}).fight("spindleman").do("run")
    assert (s.view.room, s.all("check")) == ("lobby", [])


def test_the_slow_give_up_the_first_blow(scene):
    assert scene({"speed": 3}).put("spindleman", "office").do("go", "office").roll(4).prompt.kind == "answer"


def listed(s):
    """The verbs in order, and the suggested offer."""
    answers = s.rules.answers(s.state, PLAYERS)
    (suggested,) = (offer for offer in answers if offer.suggested)
    return [offer.verb for offer in answers], suggested


def test_the_hurt_are_advised_to_defend_only_while_a_friend_is_free_and_the_keys_stay_put(scene):
    for monsters, advice in ((["grinner"], "defend"), (["grinner", "grinner"], "counter")):
        verbs, suggested = listed(scene({"stamina": 2}, {"stamina": 2}).fight(*monsters))
        assert (verbs, suggested.verb) == (["defend", "counter", "defend_and_run"], advice)


def test_attacks_are_listed_as_the_weapons_are_carried_and_the_best_is_suggested(scene):
    s = scene({"things": ["club", "axe", "flashlight"]}).fight("shambler")
    assert [offer.args[2] for offer in s.offers("attack")] == ["club", "axe"]
    assert listed(s)[1].args[2] == "axe"


@pytest.mark.parametrize(
    ("things", "friends", "advice"),
    [
        (["axe"], [], ("run", "t1")),
        (["axe"], [{"things": ["axe"], "speed": 1}], ("hold_back", "t1")),
        (["axe"], [{"stamina": 1, "speed": 1}], ("attack", "axe")),
        (["axe", "pistol"], [], ("attack", "pistol")),
    ],
)
def test_an_attack_whose_answer_would_fell_them_is_a_last_resort(scene, things, friends, advice):
    frail = {"stamina": 2, "talent": "endurance", "things": [*things, "flashlight"]}
    s = scene(frail, *friends).fight("spindleman")
    verbs, suggested = listed(s)
    assert (suggested.verb, suggested.args[-1]) == advice
    assert (verbs[0], verbs[-2:]) == ("attack", ["run", "hold_back"])


def test_the_odds_come_first(scene):
    odds = scene().fight("grinner").offers("counter")[0].odds
    assert (odds.success, odds.even) == pytest.approx((15 / 36, 0))


def test_travellers_duel_only_if_the_game_master_says_so(scene):
    s = scene({"things": ["axe"]}, {})
    assert not s.offers("quarrel")
    assert s.rules.programs_move(s.state) is None
    s.state = s.rules.rule(s.state, Command("quarrel", ("t1", "t2", "axe")), Props())[0]
    assert s.do("defend").roll(6, 4)["Bo"].stamina == 3


def test_a_game_saved_in_mid_duel_resumes_there(scene):
    s = scene({"things": ["axe"]}).fight("grinner").do("counter", "axe")
    resumed = scene.Scene(s.rules, s.rules.unpack(s.rules.pack(s.state)))
    assert [die.shade for die in resumed.prompt.dice] == ["light", "dark"]
    assert resumed.roll(1, 2).all("beaten")


def test_a_gun_is_said_to_be_empty_after_its_last_shot_has_missed(scene):
    s = scene({"things": ["shotgun"]}).fight("moaning_man")
    s["Ann"].things[0].uses = 1
    s.do("attack", "shotgun").roll(1, 6)
    lines = [entry.title or entry.text for event in s.events if (entry := event.entry())]
    assert lines[:2] == ["Ann misses the Moaning Man", "That empties the shotgun."]
