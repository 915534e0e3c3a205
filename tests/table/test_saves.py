import errno
import json
from pathlib import Path

import pytest
from hypothesis import given
from hypothesis import strategies as st
from msgspec.structs import replace

from game.catalog import GAMES
from game.engine.errors import UserError
from game.engine.offers import Command
from game.engine.seats import GM
from game.storage import saves
from game.storage.saver import Saver
from game.table.library import StoryLibrary
from game.table.new_pack import write_pack
from game.table.table import Table
from tests.moosejaw.scenes import Game

KEPT = sorted((Path(__file__).parent.parent / "saves").glob("*.json"))


def play_out(table, limit=5000):
    bot = GAMES[table.rules.game].bots["careful"](0)
    for _ in range(limit):
        if table.finished:
            return
        offers = [offer for offer in table.offers() if not offer.closed and not offer.aside]
        table.submit(bot.choose(table.view(), offers) if offers[1:] else offers[0].command())
    raise AssertionError("the game did not end")


@pytest.fixture
def saved(library, tmp_path):
    game = Game(library, saver=Saver(tmp_path / "saves"))
    game.scene("bar", 6)
    game.to_roll("rink")
    game.table.saver.wait()
    return game, game.table.saver.path


def test_a_save_returns_to_the_same_prompt_with_the_same_dice_and_undo(saved, library):
    game, path = saved
    opened = Table.open(path, library)
    assert (opened.prompt(), opened.view(), opened.timeline.shown(GM)) == (
        game.table.prompt(),
        game.view,
        game.table.timeline.shown(GM),
    )
    assert opened.undoable == game.table.undoable
    assert opened.submit(Command("roll")) == game.table.submit(Command("roll"))


def test_every_action_is_saved_and_the_one_before_is_kept(saved, library):
    game, path = saved
    before = path.read_bytes()
    game.do("roll")
    game.table.saver.wait()
    assert saves.previous_of(path).read_bytes() == before
    assert Table.open(path, library).view() == game.view
    assert [it.path for it in saves.listings(path.parent)] == [path]


@pytest.mark.parametrize("path", KEPT, ids=lambda path: path.stem)
def test_saves_from_every_release_play_on(path, library):
    table = Table.open(path, library)
    assert len(table.timeline.shown(GM)) == len(json.loads(path.read_bytes())["journal"])
    play_out(table)
    assert table.finished


@given(st.integers(0, 10_000), st.lists(st.integers(0, 8), min_size=1, max_size=30))
def test_undo_restores_everything(library, seed, picks):
    game, states = Game(library, seed), []
    for pick in picks:
        states.append(bytes(game.table.save().state))
        offer = game.open()[pick % len(game.open())]
        game.do(offer.verb, *offer.args)
    for state in reversed(states):
        game.table.undo()
        assert bytes(game.table.save().state) == state
    assert game.table.undoable is None


def test_an_undone_roll_is_logged_and_cannot_be_carried_elsewhere(library):
    def dice(seed, detour):
        game = Game(library, seed)
        if detour:
            game.to_roll("bar")
            game.do("roll")
            assert game.table.undoable.reveals
            while game.table.undoable:
                game.table.undo()
            assert "took back" in game.table.timeline.shown(GM)[-1].text
            game.scene("wreck", 1)
        game.to_roll("rink", man=1 + detour)
        game.do("roll")
        return game.of("crisis")[-1].die

    straight = [dice(seed, False) for seed in range(12)]
    assert straight == [dice(seed, True) for seed in range(12)]
    assert len(set(straight)) > 3


@pytest.mark.parametrize(
    ("spoil", "message"),
    [
        (lambda data: data[: len(data) // 2], "damaged"),
        (lambda data: b"", "damaged"),
        (lambda data: b"\xff\xfe" + data, "damaged"),
        (lambda data: b"[" * 100_000, "damaged"),
        (lambda data: data.replace(b'"format":2', b'"format":99,"new":1'), "newer Small Hours"),
        (lambda data: data.replace(b'"phase":"tell"', b'"phase":"deed"'), "damaged"),
        (lambda data: data.replace(b',"number":1}', b"}"), "out of order"),
        (lambda data: data.replace(b',"number":2}', b',"number":1}'), "out of order"),
        (
            lambda data: data.replace(b'"story":"thunder_creek"', b'"story":"gone"'),
            "no moosejaw story 'gone'",
        ),
    ],
)
def test_a_bad_save_gets_a_plain_message_and_is_left_alone(saved, library, spoil, message):
    _, path = saved
    path.write_bytes(spoiled := spoil(path.read_bytes()))
    with pytest.raises(UserError, match=message) as caught:
        Table.open(path, library)
    assert path.name in str(caught.value)
    assert path.read_bytes() == spoiled


def test_a_save_that_went_through_a_windows_editor_opens_the_same(saved, library):
    game, path = saved
    path.write_text(json.dumps(json.loads(path.read_bytes()), indent=2), "utf-8-sig", newline="\r\n")
    assert Table.open(path, library).view() == game.view


def test_lines_out_of_order_are_damage_even_when_the_pack_is_given(tmp_path):
    write_pack(GAMES["moosejaw"], tmp_path / "mine")
    library = StoryLibrary(GAMES)
    library.adopt(tmp_path / "mine")
    save = Game(library, story="mine").table.save()
    with pytest.raises(UserError, match="out of order"):
        Table.resume(replace(save, lines=save.lines[::-1], copy="0" * 20, source=""), tmp_path, library)


def leaves(node, trail=()):
    for key, value in node.items() if isinstance(node, dict) else enumerate(node):
        yield (*trail, key)
        if isinstance(value, dict | list) and key != "heard":
            yield from leaves(value, (*trail, key))


@given(st.data())
def test_a_mangled_save_is_refused_or_plays_to_the_end(library, tmp_path_factory, data):
    document = json.loads(data.draw(st.sampled_from(KEPT)).read_bytes())
    *trail, last = data.draw(st.sampled_from(list(leaves(document["state"]))))
    node = document["state"]
    for key in trail:
        node = node[key]
    node[last] = data.draw(st.sampled_from([None, 0, -1, 3, 99, "", "rink", "x", [], {}, True]))
    path = tmp_path_factory.mktemp("mangled") / "save.json"
    path.write_text(json.dumps(document))
    try:
        table = Table.open(path, library)
    except UserError as error:
        assert "damaged" in str(error)
    else:
        play_out(table)


def test_a_full_disk_is_reported_and_play_goes_on(saved, library, monkeypatch):
    game, path = saved
    good = path.read_bytes()

    def full(_):
        raise OSError(errno.ENOSPC, "No space left on device")

    with monkeypatch.context() as disk:
        disk.setattr("os.fsync", full)
        game.do("roll", dice=(1,))
        game.table.saver.wait()
    assert "No space left" in game.table.saver.fault
    assert (path.read_bytes(), list(path.parent.glob("*.tmp"))) == (good, [])
    game.do("go", "wreck")
    game.table.saver.wait()
    assert (game.table.saver.fault, Table.open(path, library).view().here) == ("", "wreck")


def test_two_copies_playing_one_save_each_keep_their_game(saved, library):
    game, path = saved
    other = Table.open(path, library)
    other.saver = Saver(path.parent, path)
    for table, die in ((game.table, 1), (other, 2)):
        table.submit(Command("roll", dice=(die,)))
        table.saver.wait()
    dice = {Table.open(it.path, library).view().places["rink"].dice for it in saves.listings(path.parent)}
    assert dice == {(1,), (2,)}
