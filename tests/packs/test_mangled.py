"""Whatever is done to a pack, a map or a save, it either works or gives one of our own errors."""

import json
import re
import tempfile
from contextlib import suppress
from pathlib import Path

import msgspec
from hypothesis import given, settings
from hypothesis import strategies as st

from game.catalog import GAMES
from game.engine.bots import RandomBot
from game.engine.errors import UserError
from game.engine.seats import GM, GM_ONLY
from game.table.checking import check
from game.table.desk import Desk
from game.table.library import StoryLibrary
from game.table.new_pack import write_pack
from game.table.simulate import bot_command
from game.table.table import Table
from game.ui.desk.own_maps import take_map
from game.ui.play.battle_map import open_ground

FILES = [("moosejaw", "mystery.toml"), ("obero", "night.toml"), ("obero", "house.tmx")]
VALUES = [
    '""',
    '"0"',
    '"-1"',
    '"1e99"',
    '"é {"',
    '"../x"',
    '"rink"',
    '"kitchen"',
    '"a\\u0000"',
    "0",
    "[]",
    "true",
]
PICK = st.integers(0, 10_000)
DAMAGE = st.tuples(st.sampled_from(["value", "line", "block", "twice"]), PICK, st.sampled_from(VALUES))


def mangle(path, damage):
    how, pick, value = damage
    text = path.read_text("utf-8")
    block = r"(?s)\[\[.*?(\n\n|\Z)|<object id=\"\d+\" name.*?(</object>|\"/>(?=\n  <))"
    pattern = {"value": r'"[^"\n]*"|(?<== )\d+', "line": r"(?m)^[^#\n].*\n"}.get(how, block)
    spots = list(re.finditer(pattern, text))
    spot = spots[pick % len(spots)]
    new = {"value": value, "twice": spot[0] * 2}.get(how, "")
    path.write_text(text[: spot.start()] + new + text[spot.end() :], "utf-8")


def started(rules, seed=1):
    state, events = rules.start(seed, GAMES[rules.game].quick_setup(seed, 2))
    table = Table(rules, state)
    table.begin(events)
    return table


def play_on(table, moves, seed=1):
    bot = RandomBot(seed)
    for _ in range(moves):
        if not table.finished:
            table.submit(bot_command(table.rules, table.rules.unpack(table.save().state), bot))


@settings(max_examples=15)
@given(st.sampled_from(FILES), DAMAGE, st.integers(0, 25), PICK)
def test_a_mangled_pack_is_refused_by_name_or_the_game_goes_on_with_it(file, damage, moves, seed):
    with tempfile.TemporaryDirectory() as scratch:
        folder, library = Path(scratch), StoryLibrary(GAMES)
        write_pack(GAMES[file[0]], folder)
        table = started(library.adopt(folder), seed)
        play_on(table, moves, seed)
        mangle(folder / file[1], damage)
        try:
            rules = library.adopt(folder)
        except UserError as error:
            assert scratch in str(error)
            return
        with suppress(UserError):
            check(folder, library)
            play_on(started(rules), 10)
        try:
            table = table.under(rules)
        except UserError:
            return
        play_on(table, 20, seed)
        assert not rules.faults(rules.unpack(table.save().state))


@given(st.lists(DAMAGE, min_size=1, max_size=3))
def test_a_mangled_map_is_refused_by_name_or_gives_a_layout_that_saves(damages):
    with tempfile.TemporaryDirectory() as scratch:
        write_pack(GAMES["obero"], Path(scratch))
        path = Path(scratch) / "house.tmx"
        for damage in damages:
            mangle(path, damage)
        try:
            layout = take_map(path, [("Ann", "traveller_1")])
        except UserError as error:
            assert "house.tmx" in str(error)
        else:
            assert msgspec.json.decode(msgspec.json.encode(layout), type=type(layout)) == layout


def leaves(value):
    for key in range(len(value)) if isinstance(value, list) else value if isinstance(value, dict) else ():
        yield value, key
        yield from leaves(value[key])


def test_a_mangled_save_with_a_map_is_refused_or_its_map_can_be_used(house, tmp_path):
    library = StoryLibrary(GAMES)
    table = started(library.adopt(house))
    table.host(True)
    Desk(table).bring(take_map(house / "house.tmx", [("Ann", "traveller_1")]))
    whole, path = msgspec.json.encode(table.save()), tmp_path / "save.json"

    @given(PICK, st.sampled_from([None, -1, 0, 10**9, "", "../x", "0" * 20, [], {}, True]))
    def attempt(pick, value):
        save = json.loads(whole)
        spots = [(save, "copy"), (save, "source"), (save["state"], "laid"), *leaves(save["state"]["layouts"])]
        owner, key = spots[pick % len(spots)]
        owner[key] = value
        path.write_text(json.dumps(save))
        try:
            opened = Table.open(path, library)
        except UserError as error:
            assert "save.json" in str(error)
            return
        desk = Desk(opened)
        assert all(part.w >= 0 for part in open_ground(opened.layout)) if opened.layout else not desk.layout
        for control in (it for card in desk.map_page().cards for it in card.controls):
            with suppress(UserError):
                desk.rule(control.command(*(field.start for field in control.fields)))
                assert opened.timeline.shown(GM)[-1].audience == GM_ONLY or control.verb == "map_open"
                opened.undo()

    attempt()
