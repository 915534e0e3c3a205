"""What the players have not seen or found is in no line, view, offer or recap."""

import shutil
from pathlib import Path

import pytest
from PIL import Image

from game.catalog import GAMES
from game.engine.events import Text
from game.engine.seats import PLAYERS
from game.games.obero.rules.events import Encounter
from game.games.obero.rules.view import Sign
from game.table.library import StoryLibrary
from game.table.table import Table, entries_of
from game.ui.menus.screens import screens_of
from game.ui.recap.page import recap_page
from tools.bot_games import bot_game

NIGHTS = [
    it.header.id
    for it in StoryLibrary(GAMES).built_in_packs
    if it.header.game == "obero" and not it.header.blank
]


@pytest.mark.parametrize("story", NIGHTS)
def test_how_to_beat_a_monster_is_told_once_and_only_when_it_has_been_seen(library, story):
    rules = library.rules("obero", story)
    for seed in range(4):
        played, seen, advised = bot_game(rules, "careful", seed, 2), set(), []
        kinds = [it for it in played.state.kinds.values() if it.advice and (it.stamina or it.weak)]
        for event in played.events:
            if isinstance(event, Encounter):
                seen.add(event.monster)
            elif entry := event.entry():
                advised += [it.id for it in kinds if it.advice == entry.text]
                assert seen >= set(advised)
        assert advised and sorted(advised) == sorted(it.id for it in kinds if it.id in seen)


def test_a_monster_next_door_has_no_name_until_one_has_been_seen(scene):
    night = scene({"things": ["flashlight"]}, room="back_hall", jaded=False).put("spindleman", "office")
    night.do("go", "lobby")
    assert night.view.signs == (Sign("office", "Something", True),)
    assert night.offers("go", "office")[0].detail == "Something is there."
    assert "Spindleman" not in str(entries_of(night.events))
    night["Ann"].sighted = ["spindleman"]
    assert night.view.signs == (Sign("office", "Spindleman", True),)
    assert night.offers("go", "office")[0].detail == "The Spindleman is there."


def test_a_locked_room_is_neither_named_nor_marked_until_someone_has_been_in(scene):
    night = scene({}, room="back_hall").put("spindleman", "office")
    night.state.locked.add("office")
    night.state.visited.remove("office")
    night.do("go", "lobby")
    offers = night.rules.offers(night.state, PLAYERS)
    lines = entries_of(it for it in night.events if not isinstance(it, Text))
    assert "office" not in str((night.view, offers, lines)).replace("foreman’s office", "").replace(
        "_office", ""
    )
    assert night.last("warned").room == ""
    night.state.visited.add("office")
    assert night.offers("go", "office")[0].closed == "There is no way in."
    assert night.view.signs


def ferry_recap(folder, outdoor, painted):
    """The travellers have not left the first room. One patch of the map is white."""
    shutil.copytree(Path(__file__).with_name("ferry"), folder)
    ground = Image.new("RGB", (960, 160), "grey")
    ground.paste("white", painted)
    ground.save(folder / "ground.png")
    drawn = (folder / "slip.tmx").read_text().replace('width="30"', 'width="60"')
    layer = '<imagelayer id="9" name="ground"><image source="ground.png"/></imagelayer>'
    drawn = drawn.replace("<objectgroup", f"{layer}<objectgroup")
    if outdoor:
        mark = '<properties><property name="outdoor" type="bool" value="true"/>'
        drawn = drawn.replace('height="160">\n   <properties>', f'height="160">{mark}')
        drawn = drawn.replace('height="160"/>', f'height="160">{mark}</properties></object>')
    (folder / "slip.tmx").write_text(drawn)
    rules = StoryLibrary(GAMES, folder).rules("obero", "ferry")
    state, _ = rules.start(1, GAMES["obero"].quick_setup(1, 1))
    assert state.visited == {"waiting_room"}
    return recap_page(GAMES["obero"], Table(rules, state), screens_of(GAMES["obero"]).recap)


@pytest.mark.parametrize("outdoor", [False, True])
def test_an_unexplored_place_changes_nothing_in_a_recap(tmp_path, outdoor):
    patches = {"none": 0, "one_side": 80, "the_other": 360, "beyond_the_rooms": 800, "here": 220}
    pages = {
        name: ferry_recap(tmp_path / name, outdoor, (left, 60, left + 40 * min(left, 1), 100))
        for name, left in patches.items()
    }
    assert [name for name, page in pages.items() if page != pages["none"]] == ["here"]
