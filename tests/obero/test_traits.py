import pytest
from msgspec import field
from msgspec.structs import replace

from game.content.paths import ASSETS
from game.engine.dice import Die
from game.engine.errors import UserError
from game.games.obero.content import load_night
from game.games.obero.rules.hooks import Trait
from game.games.obero.rules.qualities import TraitRecord
from game.games.obero.rules.state import NightSetup, usual_guests
from game.games.obero.rules.steps.base import Action, Throw, WithTraveller
from tests.obero.test_packs import edited
from tools.bot_games import bot_game
from tools.stored_names import built_in

PURSERS = '["solid", "clings", "snuffs_fire", "heralded"]'


class Stings(Trait, tag="stings"):
    """A whole trait, with a parameter and two steps. Nothing else knows of it."""

    summary = "Its sting may fester"

    venom: int = 1

    def after_hit(self, night, monster, victim):
        night.next(Sting(victim.id, self.venom))


class Sting(WithTraveller, Action, tag="sting"):
    venom: int = field(name="dose")

    def run(self, night):
        StingDie(self.traveller, self.venom).throw(night, "Does it fester?", "On a 6.", Die("Venom"))


class StingDie(Throw, tag="sting_die"):
    venom: int

    def land(self, night, faces):
        if faces == (6,):
            night.hurt(night.traveller(self.traveller), self.venom)


def with_traits(s, *traits):
    s.state.kinds["moaning_man"] = replace(s.state.kinds["moaning_man"], written_traits=traits)
    return s


def ferry_with(tmp_path, traits):
    return load_night(edited(tmp_path, "night.toml", PURSERS, traits))


@pytest.mark.parametrize(("written", "venom"), [("stings", 1), ({"name": "stings", "venom": 3}, 3)])
def test_a_trait_defined_here_acts_in_a_fight_and_is_saved_between_commands(scene, written, venom):
    s = with_traits(scene(), written).fight("moaning_man").do("hold_back").do("defend").roll(2, 1)
    assert (s.prompt.title, s["Ann"].stamina) == ("Does it fester?", 4)
    assert s.roll(6)["Ann"].stamina == 4 - venom


def test_a_pack_may_use_it_and_the_desk_describes_it(tmp_path):
    ferry = ferry_with(tmp_path, '["solid", { name = "stings", venom = 2 }]')
    states = [bot_game(ferry, "random", seed, 2).state for seed in range(10)]
    assert any("t1/sting_die" in state.streams.drawn for state in states)
    start = ferry.start(1, NightSetup(guests=usual_guests(1)))[0]
    assert any("Its sting may fester." in card.text for page in ferry.pages(start) for card in page.cards)


@pytest.mark.parametrize("traits", [("freezes", "unnerves"), ("unnerves", "freezes", "unnerves")])
def test_hooks_run_once_each_and_in_one_order_however_the_traits_are_listed(scene, traits):
    s = with_traits(scene({"nerve": 3}), *traits).fight("moaning_man")
    s.do("hold_back").do("defend").roll(1, 6)
    assert s.prompt.detail.endswith("Failure costs 1 Nerve and a round.")
    tags = [event.__struct_config__.tag for event in s.roll(6).events]
    assert [tag for tag in tags if tag in ("frightened", "froze")] == ["frightened", "froze"]


def test_a_pack_sets_how_much_nerve_a_fear_attack_costs(scene):
    s = with_traits(scene({"nerve": 3}), {"name": "unnerves", "nerve": 2}).fight("moaning_man")
    assert s.do("hold_back").do("defend").roll(1, 6).prompt.detail.endswith("Failure costs 2 Nerve.")
    assert s.roll(6)["Ann"].fear == 2


@pytest.mark.parametrize(
    ("traits", "cause"),
    [
        ('["clnigs"]', "there is no trait 'clnigs'; did you mean 'clings'?"),
        ('[{ name = "Trait" }]', "there is no trait 'Trait'"),
        ("[{ nerve = 2 }]", "a trait needs a 'name'"),
        ('[{ name = "unnerves", nevre = 2 }]', "'unnerves' has no field 'nevre'; did you mean 'nerve'?"),
        ('[{ name = "unnerves", nerve = 9 }]', "'unnerves': Expected `int` <= 6"),
    ],
)
def test_a_miswritten_trait_is_refused_with_its_line(tmp_path, traits, cause):
    with pytest.raises(UserError) as refusal:
        ferry_with(tmp_path, traits)
    assert f"night.toml, line 30: monster[purser].traits: {cause}" in str(refusal.value)


def test_a_save_with_an_unknown_trait_is_noticed(scene):
    s = with_traits(scene(), "dances")
    assert "there is no trait 'dances'" in s.rules.faults(s.state)[0]


def test_every_trait_is_one_module_named_by_its_tag():
    traits = built_in(TraitRecord)
    folder = ASSETS.parent / "game/games/obero/rules/traits"
    assert sorted(tag for tag, _ in traits) == sorted(path.stem for path in folder.glob("[a-z]*.py"))
    assert all(trait.__module__.endswith(f".{tag}") and trait.summary for tag, trait in traits)
