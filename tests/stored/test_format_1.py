"""A data folder as the first release wrote it: saves at every kind of prompt, two packs and settings."""

import json
import tarfile
from pathlib import Path

import msgspec
import pytest

from game.catalog import GAMES
from game.cli import main
from game.engine.errors import UserError
from game.engine.seats import GM
from game.storage.settings import SettingsFile
from game.story.topics import tagged
from game.table import retelling
from game.table.library import StoryLibrary
from game.table.table import Table
from tests.table.test_saves import play_out

ARCHIVE = Path(__file__).parent.parent / "saves" / "format1-data-folder.tar.xz"
with tarfile.open(ARCHIVE) as archive:
    SAVES = sorted(Path(name).name for name in archive.getnames() if name.startswith("./saves/"))


@pytest.fixture(scope="module")
def data_folder(tmp_path_factory):
    folder = tmp_path_factory.mktemp("format1")
    with tarfile.open(ARCHIVE) as archive:
        for member in filter(tarfile.TarInfo.isfile, archive):
            (folder / member.name).parent.mkdir(parents=True, exist_ok=True)
            (folder / member.name).write_bytes(archive.extractfile(member).read())
    return folder


@pytest.fixture(autouse=True)
def _at_home(home, data_folder, monkeypatch):
    monkeypatch.setenv("SMALLHOURS_HOME", str(data_folder))


def as_in_format_1(lines):
    added = ("number", "passage_id", "variant")
    return [{k: v for k, v in it.items() if k not in added} for it in json.loads(msgspec.json.encode(lines))]


@pytest.mark.parametrize("name", SAVES)
def test_a_save_opens_at_its_prompt_with_its_journal_and_plays_to_an_end(name, data_folder, library):
    path = data_folder / "saves" / name
    stored, table = json.loads(path.read_bytes()), Table.open(path, library)
    assert table.prompt().kind == path.stem.split("-")[-1].replace("end", "over")
    assert as_in_format_1(table.timeline.shown(GM)) == stored["journal"]
    assert table.hosted == stored["hosted"]
    heard = json.loads(bytes(table.save().state))["heard"]
    assert len(heard) == len(stored["state"]["heard"])
    assert {line.passage_id for line in table.timeline.shown(GM)} <= {"", *heard}
    table.host(False)
    play_out(table)
    assert table.finished


@pytest.mark.parametrize("name", ["beth-100-30-roll.json", "thunder_creek-100-30-who.json"])
def test_undo_goes_back_through_every_stored_point_and_play_goes_on(name, data_folder, library):
    path = data_folder / "saves" / name
    stored, table = json.loads(path.read_bytes()), Table.open(path, library)
    assert len(stored["undo"]) > 10
    for point in reversed(stored["undo"]):
        assert table.undoable.label == point["label"]
        table.undo()
        kept = [entry for entry in table.timeline.shown(GM) if entry.rule != "undo"]
        assert as_in_format_1(kept) == stored["journal"][: point["journal_length"]]
    play_out(table)
    assert table.finished


def edited(data_folder, tmp_path, change):
    stored = json.loads((data_folder / "saves" / "thunder_creek-100-3-who.json").read_bytes())
    change(stored)
    (tmp_path / "edited.json").write_text(json.dumps(stored))
    return tmp_path / "edited.json"


def test_a_game_masters_line_is_not_taken_for_a_passage_that_was_never_told(data_folder, tmp_path, library):
    passages = tagged(library.rules("moosejaw", "thunder_creek").records)
    untold = next(it for it in passages if "gore" in it.topics and "{" not in it.text)
    line = {"style": "prose", "text": untold.text}
    table = Table.open(edited(data_folder, tmp_path, lambda it: it["journal"].append(line)), library)
    table.limit(["gore"], [])
    assert table.timeline.shown(GM)[-1].text == untold.text


@pytest.mark.parametrize("heard", ["123", ["x"], {"1": 2}])
def test_a_damaged_list_of_heard_passages_is_refused(heard, data_folder, tmp_path, library):
    with pytest.raises(UserError, match="damaged"):
        Table.open(edited(data_folder, tmp_path, lambda it: it["state"].update(heard=heard)), library)


def test_a_line_is_compared_with_few_passages(data_folder, library, monkeypatch):
    compared, compare = [], retelling._slots_in
    monkeypatch.setattr(retelling, "_slots_in", lambda *given: compared.append(given) or compare(*given))
    table = Table.open(data_folder / "saves" / "thunder_creek-100-86-end.json", library)
    named = [line for line in table.timeline.shown(GM) if line.passage_id]
    assert len(named) <= len(compared) < 20 * len(named)


@pytest.mark.parametrize("game", ["moosejaw", "obero"])
def test_a_pack_is_sound_and_plays_to_an_end(game, data_folder, capsys):
    pack = data_folder / "packs" / game
    assert main(["check", str(pack)]) == 0
    assert main(["simulate", game, "--pack", str(pack), "--games", "3"]) == 0
    assert f"{StoryLibrary(GAMES, pack).extra.header.id} can be won" in capsys.readouterr().out


def test_the_settings_are_all_kept(data_folder):
    stored = json.loads((data_folder / "settings.json").read_bytes())
    settings = SettingsFile(data_folder / "settings.json")
    assert not settings.fault
    assert json.loads(msgspec.json.encode(settings.values)).items() >= stored.items()
