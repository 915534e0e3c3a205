"""A game in a user's own pack can always be opened again, and a reload never spoils it."""

import json
import os
import shutil
from random import Random

import pytest
from PIL import Image

from game.catalog import GAMES
from game.engine.seats import GM
from game.games.obero.rules.winnability import why_unwinnable
from game.storage import copies
from game.storage.home import saves_folder, tidy
from game.table import simulate
from game.table.library import StoryLibrary
from game.table.table import Table
from tools.bot_games import bot_game


def begin(drive, pack):
    app = drive(library=StoryLibrary(GAMES))
    app.drop(pack)
    app.click("Begin")
    app.to_prompt()
    return app


def saved(app):
    app.play.table.saver.wait()
    return app.play.table.saver.path


def without_its_copy(path):
    """As a night reached by Another night was once saved."""
    path.write_text(json.dumps(json.loads(path.read_bytes()) | {"copy": None, "source": ""}))
    shutil.rmtree(copies.copies_folder())


def test_another_night_in_ones_own_pack_is_saved_with_a_copy(drive, library, house):
    rules = library.rules("obero", "beth")
    games = (bot_game(rules, "careful", seed, 3) for seed in range(20))
    table = Table(rules, next(it.state for it in games if it.state.outcome == "won"))
    app = drive(pack=house)
    table.saver = app.app.services.save_store.saver()
    table.begin()
    table.saver.wait()
    app.click("Saved games")
    app.click(table.saver.path.name)
    while "Another night" not in app.names():
        app.key("return")
    app.click("Another night")
    app.click("house")
    app.click("Begin")
    path = saved(app)
    shutil.rmtree(house)
    assert Table.open(path, StoryLibrary(GAMES)).rules.title == "The Lodger"


@pytest.mark.parametrize("story", ["house", "beth"])
def test_a_save_with_no_copy_asks_for_its_pack_once(drive, house, mystery, edit, story):
    edit(house / "pack.toml", '"house"', f'"{story}"')
    app = begin(drive, house)
    journal = app.play.table.timeline.shown(GM)
    without_its_copy(saved(app))
    app = drive(library=StoryLibrary(GAMES))
    app.click("Continue")
    assert "Drop the pack’s folder" in app.scene.text
    app.drop(mystery)
    assert "the game needs “The Lodger”" in app.scene.text
    app.key("return")
    app.drop(house)
    path = saved(app)
    shutil.rmtree(house)
    assert (
        Table.open(path, StoryLibrary(GAMES)).timeline.shown(GM)
        == journal
        == app.play.table.timeline.shown(GM)
    )


def test_commands_take_the_pack_of_a_save_with_no_copy(drive, run, house, tmp_path):
    without_its_copy(path := saved(begin(drive, house)))
    status, said = run("check", path)
    assert status == 1 and "with --pack" in said and "damaged" not in said
    assert (
        run("check", path, "--pack", house)[0]
        == run("--pack", house, "recap", path, tmp_path / "a.html")[0]
        == 0
    )


def test_a_save_that_was_moved_away_keeps_its_pack_for_good(drive, house, tmp_path):
    moved = saved(begin(drive, house)).rename(tmp_path / "moved.json")
    shutil.rmtree(saves_folder())
    shutil.rmtree(house)
    for copy in copies.copies_folder().iterdir():
        os.utime(copy, (0, 0))
    tidy()
    assert Table.open(moved, StoryLibrary(GAMES)).rules.title == "The Lodger"


def test_a_lost_copy_is_made_again_from_the_original_but_an_edited_one_must_be_given(drive, run, house, edit):
    path = saved(begin(drive, house))
    shutil.rmtree(copies.copies_folder())
    assert run("check", path)[0] == 0
    shutil.rmtree(copies.copies_folder())
    edit(house / "night.toml", "Try upstairs.", "Try the attic.")
    assert run("check", path)[0] == 1
    assert "attic" in Table.open(path, StoryLibrary(GAMES, house)).view().goal
    for name in ("night.toml", "house.tmx"):
        (house / name).write_text((house / name).read_text("utf-8").replace("parlour", "hall"), "utf-8")
    assert "does not fit" in run("check", path, "--pack", house)[1]


def test_copies_of_an_edited_map_share_a_large_picture(house):
    noise = Image.frombytes("RGB", (256, 256), Random(1).randbytes(256 * 256 * 3))
    noise.save(house / "floor.png")
    text = (house / "house.tmx").read_text("utf-8")
    for name in ("one", "two"):
        layer = f'<imagelayer name="{name}"><image source="floor.png"/></imagelayer></map>'
        (house / "house.tmx").write_text(text.replace("</map>", layer), "utf-8")
        StoryLibrary(GAMES).adopt(house)
    first, second = copies.copies_folder().glob("*/*/floor.png")
    assert first.samefile(second)


GATED = """
[[beat]]
when = "opening"
tell = [{ text = "A bell.", then = { set = ["rang"] } }]
"""


@pytest.mark.parametrize(
    ("old", "new", "reason"),
    [
        ("latchkey", "doorkey", "the thing 'doorkey'"),
        ('"rang"', '"tolled"', "the flag 'tolled'"),
        ("suggested = true\ntell = [{ ", 'tell = [{ if = { not_flags = ["rang"] }, ', "no passage that wins"),
        ('"Latchkey"', '"Door key"', ""),
        ("poker", "tongs", ""),
    ],
)
def test_a_reload_is_refused_only_if_the_night_could_no_longer_be_won(drive, house, edit, old, new, reason):
    night = house / "night.toml"
    edit(night, 'needs = { items = ["latchkey"] }', 'needs = { items = ["latchkey"], flags = ["rang"] }')
    night.write_text(night.read_text("utf-8") + GATED, "utf-8")
    app = begin(drive, house)
    copy = app.play.table.rules.copy
    night.write_text(night.read_text("utf-8").replace(old, new), "utf-8")
    app.key("r")
    if reason:
        assert reason in app.scene.text
        app.click("Play on")
    assert (Table.open(saved(app), StoryLibrary(GAMES)).rules.copy == copy) == bool(reason)


def test_a_story_that_cannot_be_won_yet_reloads(drive, house, edit):
    edit(house / "night.toml", 'needs = { items = ["latchkey"] }', 'needs = { items = ["axe"] }')
    app = begin(drive, house)
    edit(house / "night.toml", "Try upstairs.", "Try the attic.")
    app.key("r")
    assert "attic" in app.play.table.view().goal


@pytest.mark.parametrize(
    "story",
    [
        it.header.id
        for it in StoryLibrary(GAMES).built_in_packs
        if it.header.game == "obero" and not it.header.blank
    ],
)
def test_a_night_that_is_won_in_the_end_is_never_called_unwinnable_on_the_way(library, story):
    rules, game = library.rules("obero", story), GAMES["obero"]
    seed = next(it for it in range(30) if bot_game(rules, "careful", it, 3).state.outcome == "won")
    bot, (state, _) = game.bots["careful"](seed), rules.start(seed, game.quick_setup(seed, 3))
    for count in range(simulate.MAX_COMMANDS):
        if state.outcome:
            break
        assert count % 7 or why_unwinnable(rules.book, state) == ""
        rules.carry_out(state, rules.programs_move(state) or simulate.bot_command(rules, state, bot))
    assert state.outcome == "won"
