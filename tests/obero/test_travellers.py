import pytest

from game.engine.errors import UserError
from game.games.obero.rules.sheet import TALENTS
from game.games.obero.rules.state import Guest, NightSetup, usual_guests


@pytest.fixture
def rolling(rules, scene):
    state, _ = rules.start(1, NightSetup(guests=(Guest("Ann", "traveller_3"),)))
    return scene.Scene(rules, state).do("roll_up")


def stats(sheet):
    return sheet.power, sheet.speed, sheet.nerve, sheet.stamina


def test_no_stat_starts_above_stamina(rolling):
    s = rolling.roll(6, 2).roll(5, 4).roll(3, 4)
    assert stats(s.last("traveller")) == (4, 2, 4, 4)
    assert (s.last("traveller").talent, s.view.travellers[0].power.original) == ("endurance", 4)
    assert s.prompt.kind == "explore"


@pytest.mark.parametrize(("total", "talent"), list(zip(range(2, 12), TALENTS, strict=False)))
def test_two_dice_choose_the_talent(rolling, total, talent):
    assert rolling.roll(4, 4).roll(4, 4).roll(total // 2, total - total // 2)["Ann"].talent == talent


def test_a_health_nut_adds_a_die_before_the_cap(rolling):
    assert stats(rolling.roll(6, 6).roll(6, 2).roll(6, 6).roll(5).last("traveller")) == (6, 6, 6, 7)


@pytest.mark.parametrize("nerve_and_stamina", [(6, 2), (1, 6)])
def test_a_hopeless_traveller_may_be_rolled_again(rolling, nerve_and_stamina):
    s = rolling.roll(3, 3).roll(*nerve_and_stamina).roll(3, 4)
    assert s.prompt.kind == "reroll"
    assert stats(s.do("reroll").roll(1, 2).roll(3, 4).roll(1, 1).last("traveller")) == (1, 2, 3, 4)


def test_or_kept(rolling):
    assert stats(rolling.roll(3, 3).roll(1, 1).roll(3, 4).do("keep").last("traveller")) == (1, 1, 1, 1)


def test_ready_made_travellers_are_one_choice_and_start_armed(rules, scene):
    s = scene.Scene(rules, rules.start(7, NightSetup(guests=usual_guests(4)))[0]).do("ready_made")
    assert len({stats(sheet) for sheet in s.all("traveller")}) == 4
    assert all(any(thing.damage and thing.power == 1 for thing in t.things) for t in s.view.travellers)
    assert s.prompt.kind == "explore"


@pytest.mark.parametrize(
    ("guests", "cause"),
    [
        ((), "1 to 4"),
        ((Guest(" ", "traveller_1"),), "needs a name"),
        ((Guest("Al", "traveller_1"), Guest("AL", "traveller_2")), "same name"),
        ((Guest("Al", "beth"),), "look"),
    ],
)
def test_a_bad_set_up_is_refused(rules, guests, cause):
    with pytest.raises(UserError, match=cause):
        rules.start(1, NightSetup(guests=guests))


@pytest.mark.parametrize(
    ("talent", "after"),
    [
        ("brawler", (2, 2, 2, 2)),
        ("endurance", (5, 2, 2, 2)),
        ("second_wind", (2, 5, 2, 2)),
        ("fearless", (2, 2, 5, 2)),
    ],
)
def test_wounds_drag_stats_down_and_healing_brings_them_back(scene, talent, after):
    s = scene({"talent": talent, "things": ["first_aid_kit"]}).fight("grinner").do("counter").roll(6, 1)
    assert stats(s.last("traveller")) == after
    s.do("defend_and_run").roll(1, 1)
    if s.state.roll:
        s.roll(1)
    assert stats(s.do("use").roll(6).last("traveller")) == (5, 5, 5, 5)


def test_healing_a_wound_never_cures_fear(scene):
    s = scene({"stamina": 2, "fear": 1, "things": ["first_aid_kit"]})
    assert s["Ann"].own("nerve") == 2
    assert s.do("use").roll(6)["Ann"].own("nerve") == 4


def test_only_those_who_got_out_go_on_and_only_a_new_seat_is_rolled(scene, rules):
    s = scene({"stamina": 2, "fear": 1, "extras": ["one_shot"]}, {"gone": True}, veiled=("gore",))
    s.state.outcome = "lost"
    assert s.view.survivors is None
    s.state.outcome = "partial"
    (ann,), veiled = s.view.survivors.guests, s.view.survivors.veiled
    s = scene.Scene(
        rules, rules.start(2, NightSetup(guests=(ann, Guest("Cy", "traveller_2")), veiled=veiled))[0]
    )
    assert (s["Ann"].stamina, s["Ann"].fear, s["Ann"].extras) == (5, 0, ["one_shot"])
    assert (s.prompt.title, s.state.veiled) == ("Who is Cy?", {"gore"})
