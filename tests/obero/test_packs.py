import shutil
from pathlib import Path

import pytest

from game.catalog import GAMES
from game.content.packs import open_pack
from game.engine.errors import UserError
from game.engine.seats import GM, PLAYERS
from game.games.obero.bots import CarefulTraveller
from game.games.obero.content import load_night
from game.games.obero.rules.events import Dressed
from game.games.obero.rules.state import NightSetup, usual_guests
from game.table.simulate import bot_command
from tools.bot_games import bot_game

FERRY = Path(__file__).parent / "ferry"


def edited(tmp_path, file, old, new):
    folder = shutil.copytree(FERRY, tmp_path / "ferry")
    text = (folder / file).read_text(encoding="utf-8")
    assert old in text
    (folder / file).write_text(text.replace(old, new), encoding="utf-8")
    return open_pack(folder, GAMES)


def test_a_second_night_needs_no_python():
    ferry = load_night(open_pack(FERRY, GAMES))
    nights = [bot_game(ferry, bot, seed, 2) for bot in ("careful", "random") for seed in range(10)]
    assert sum(night.state.outcome == "won" for night in nights[:10]) >= 7
    assert {e.monster for night in nights for e in night.events if hasattr(e, "monster")} == {
        "purser",
        "shambler",
    }


def test_its_gate_goal_and_monster_are_its_own(scene):
    ferry = load_night(open_pack(FERRY, GAMES))
    s = scene.Scene(ferry, ferry.start(1, NightSetup(guests=usual_guests(1)))[0])
    s.state, _ = ferry.apply(s.state, GM, ferry.programs_move(s.state))
    assert (s.view.clock, s.view.goal) == ("3:00 AM", "Find the key to the gate.")
    assert s.night.kind(s.night.next_door()[0]).name == "Purser"
    assert s.offers("choose", "unlock")[0].closed == "It takes a key."
    assert not s.offers("go", "slip")


@pytest.mark.parametrize(
    ("file", "old", "new", "cause"),
    [
        ("night.toml", 'monster = "purser"', 'monster = "pursar"', "did you mean 'purser'"),
        ("night.toml", 'things = ["key"]', 'things = ["key"]\nrooms = ["slip"]', "nowhere to put"),
        ("night.toml", "punching tickets", "punching {tickets}", "no slot 'tickets'"),
        ("night.toml", ', unlock = ["slip"]', "", "'slip' cannot be walked to"),
        ("night.toml", 'end = "won"', 'next = "aboard"', "no passage ends the night as won"),
        ("night.toml", 'of = "slip"', 'of = "ship"', "did you mean 'slip'"),
        ("night.toml", '"clings"', '"flies"', "'flies'"),
        ("night.toml", 'flags = ["gate_open"] }\nroom', 'mood = ["calm"] }\nroom', "no use for 'mood'"),
        ("night.toml", "slip.tmx", "../../elsewhere.tmx", "elsewhere.tmx"),
        ("slip.tmx", 'name="a" value="booth"', 'name="a" value="both"', "'booth' cannot be walked to"),
        ("night.toml", "maps = ", 'map_tags = ["gate_opne"]\nmaps = ', "did you mean 'gate_open'"),
        ("slip.tmx", 'x="20" y="60"', 'x="20" y="600"', "'till' is in no room"),
    ],
)
def test_a_faulty_pack_is_refused_with_the_cause(tmp_path, file, old, new, cause):
    with pytest.raises(UserError, match=cause):
        load_night(edited(tmp_path, file, old, new))


def test_scenes_that_chase_each_other_are_stopped(tmp_path):
    loop = '[[beat]]\nwhen = "opening"\ntell = [{ then = { next = "a" } }]\n'
    loop += '[[beat]]\nwhen = "scene"\nof = "a"\ntell = [{ then = { next = "a" } }]\n[[haunt]]'
    ferry = load_night(edited(tmp_path, "night.toml", "[[haunt]]", loop))
    with pytest.raises(UserError, match="circle"):
        ferry.start(1, NightSetup(guests=usual_guests(1)))


@pytest.mark.parametrize("lit", [True, False])
def test_the_careful_bot_never_circles_between_a_guard_and_a_flight(scene, lit):
    """Everyone has panicked and can outrun the guard, so neither wounds nor the clock would end it."""
    s = scene({"speed": 6, "fear": 5}, {"speed": 6, "fear": 5}).put("moaning_man", "car_park")
    s.state.flags.add("rested")
    if not lit:
        s.state.lighting = dict.fromkeys(s.rules.book.atlas.rooms, False)
    bot = CarefulTraveller(0)
    for _ in range(2000):
        if s.state.outcome:
            break
        if move := s.rules.programs_move(s.state):
            s.rules.advance(s.state, GM, move)
        else:
            s.rules.advance(s.state, PLAYERS, bot_command(s.rules, s.state, bot))
    assert s.state.outcome


def test_only_the_flags_that_dress_maps_reach_the_players(tmp_path):
    pack = edited(tmp_path, "night.toml", "maps = ", 'map_tags = ["gate_open"]\nmaps = ')
    ferry = load_night(pack)
    night = bot_game(ferry, "careful", 0, 2)
    night.state.flags.add("a_secret")
    assert [event.tags for event in night.events if isinstance(event, Dressed)] == [("gate_open",)]
    assert ferry.view(night.state, PLAYERS).map_tags == ("gate_open",)
