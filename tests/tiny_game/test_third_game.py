"""A game is one package and one entry in the catalog."""

import io
import json
import re
import sys

import pytest

from game.catalog import GAMES
from game.cli import main
from game.content.paths import ASSETS
from game.engine.offers import Command
from game.engine.seats import GM, PLAYERS
from game.storage.home import saves_folder
from game.table.library import StoryLibrary
from game.table.table import Table
from game.ui.menus.ending import Ending
from tests.tiny_game.cellar.spec import CELLAR

CATALOG = GAMES | {CELLAR.id: CELLAR}
SEED = 1


@pytest.fixture(scope="module")
def library():
    return StoryLibrary(CATALOG)


def new_table(library):
    rules = library.rules("cellar", "preserves")
    state, events = rules.start(SEED, CELLAR.quick_setup(SEED, 2))
    table = Table(rules, state)
    table.begin(events)
    table.timeline.reveal()
    return table


def safe_face(table):
    return table.snapshot(GM).view.bad_numbers[table.prompt().who] % 6 + 1


def test_it_plays_in_the_window_from_the_title_screen_to_its_recap(drive, library, home):
    driver = drive(library=library, seed=SEED)
    driver.click("Cellar Stairs")
    driver.click("Begin")
    table = driver.play.table
    for _ in range(3):
        driver.to_prompt()
        driver.key("return")
        driver.to_prompt()
        driver.key(str(safe_face(table)))
    driver.to_prompt()
    driver.key("return")
    assert isinstance(driver.scene, Ending) and driver.scene.banner == "You won"
    driver.click("Make a page to keep")
    page = next((home / "recaps").iterdir()).read_text("utf-8")
    assert "The jar is already open." in page and "Beware" not in page


def test_it_has_the_desk_the_projector_and_the_rule_book(drive, library):
    driver = drive("cellar", library=library)
    driver.click("Begin")
    driver.to_prompt()
    for key in ("p", "g", "return"):
        driver.key(key)
    driver.click("page:table")
    driver.click(next(it for it in driver.names() if it.startswith("One in secret")))
    assert "rolls" in driver.play.table.timeline.shown(GM)[-1].text
    driver.key("g")
    driver.key("escape")
    driver.click("Rule book")
    assert "stairs" in driver.names()


def test_it_plays_in_the_terminal_and_the_window_goes_on_with_the_save(drive, library, monkeypatch, capsys):
    def play(answers, *arguments):
        monkeypatch.setattr(sys, "stdin", io.TextIOWrapper(io.BytesIO(answers.encode())))
        assert main(["play", *arguments], CATALOG) == 0
        return capsys.readouterr().out

    told = play(f"1\nroll {safe_face(new_table(library))}\n", "cellar", "--seed", str(SEED))
    assert "The plums are at the bottom." in told and "Bob, do you go down?" in told and "Beware" not in told
    driver = drive(library=library)
    driver.click("Continue")
    assert driver.play.table.prompt().who == "Bob"
    (save,) = saves_folder().glob("*.json")
    last = json.loads(play("1\n", "--save", str(save), "--json").splitlines()[-1])
    assert (last["type"], last["outcome"], last["shown"]) == ("end", "lost", ["There will be no pie."])


def test_the_other_commands_know_it_too(tmp_path, capsys):
    pack = str(tmp_path / "mine")
    assert main(["new-pack", "cellar", pack], CATALOG) == main(["check", pack], CATALOG) == 0
    assert main(["simulate", "cellar", "--bot", "random", "--pack", pack], CATALOG) == 0
    assert "can be won" in capsys.readouterr().out
    assert main(["check", pack]) == 1
    assert "there is no game 'cellar'" in capsys.readouterr().err


def test_each_player_has_lines_a_view_and_offers_of_their_own(library):
    table = new_table(library)
    ann, bob = table.seats()
    secrets = {seat: list(table.snapshot(seat).view.bad_numbers) for seat in (ann, bob, PLAYERS, GM)}
    assert secrets == {ann: ["Ann"], bob: ["Bob"], PLAYERS: [], GM: ["Ann", "Bob"]}
    for seat, known in secrets.items():
        assert len([it for it in table.timeline.shown(seat) if "Beware" in it.text]) == len(known)
    assert table.snapshot(ann).offers and not table.snapshot(bob).offers
    table.submit(Command("down"), ann)
    table.submit(Command("roll", dice=(safe_face(table),)), ann)
    table.timeline.reveal()
    assert table.snapshot(bob).offers and not table.snapshot(ann).offers


def test_no_shared_code_names_a_game():
    package = ASSETS.parent / "game"
    shared = [it for it in package.rglob("*.py") if "games" not in it.relative_to(package).parts]
    named = [it.name for it in shared if re.search("|".join(GAMES), it.read_text("utf-8"))]
    assert named == ["catalog.py"]
