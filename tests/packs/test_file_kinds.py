"""Every way in says what a file is, and the file list reaches every drive."""

import ctypes
import os
import shutil
import sys
from pathlib import Path
from types import SimpleNamespace

import pytest

from game.content.file_kinds import FileKind, kind_of
from game.ui.desk import file_list

TESTS = Path(__file__).parent.parent
CASES = TESTS / "board" / "cases"
STRANGERS = [
    ("rain.ogg", b"OggS\0\2", "a sound"),
    ("Rules.PDF", b"%PDF-1.7", "a PDF"),
    ("rules", b"%PDF-1.7", "a PDF"),
    ("house.zip", b"PK\3\4", "a zip"),
    ("IMG_1.HEIC", b"\0\0\0\x18ftypheic", "a HEIC photo"),
    ("IMG_1.jpg", b"\0\0\0\x18ftypheic", "a HEIC photo"),
    ("cellar.dd2vtt", b"{}", "a Universal VTT map"),
    ("cellar.json", b'{"format": 0.3, "resolution": {"pixels_per_grid": 64}}', "a Universal VTT map"),
    ("settings (1).json", b'{"format": 1, "text_size": 100}', "a file of settings"),
    ("tiles.tsx", b"<tileset/>", "a tileset"),
    ("tiles.json", next((CASES / "tileset_tsj").glob("*.tsj")).read_bytes(), "a tileset"),
    ("notes.txt", b"Buy milk", "not a map, a picture, a pack or a save"),
    ("nothing.json", b"", "an empty file"),
]


def copy_case(name, folder):
    shutil.copytree(CASES / "shared", folder / "shared")
    return shutil.copytree(CASES / name, folder / "maps")


@pytest.fixture
def json_map(tmp_path):
    folder = copy_case("json_embedded", tmp_path)
    return (folder / "map.tmj").rename(folder / "cellar.json")


def at_the_desk(drive):
    app = drive("moosejaw")
    app.step = 0.5
    app.click("hosted")
    app.click("Begin")
    app.to_prompt()
    app.key("g")
    app.click("Open the desk")
    app.play.desk_controller.turn_to("map")
    app.frame()
    return app


@pytest.mark.parametrize(("name", "data", "noun"), STRANGERS, ids=[it[0] for it in STRANGERS])
def test_check_and_render_say_what_a_file_is(run, tmp_path, name, data, noun):
    (tmp_path / name).write_bytes(data)
    for words in (["check", tmp_path / name], ["render", tmp_path / name, tmp_path / "out.png"]):
        status, said = run(*words)
        assert status == 1 and f"{name}: this is {noun}" in said and kind_of(tmp_path / name).advice in said


def test_a_drop_says_what_a_file_is(drive, tmp_path):
    app = at_the_desk(drive)
    save = (TESTS / "saves" / "format1-obero-mid-duel.json").read_bytes()
    for name, data, noun in (*STRANGERS, ("game.json", save, "a saved game")):
        (tmp_path / name).write_bytes(data)
        app.drop(tmp_path / name)
        assert f"{name} is {noun}" in app.scene.text
        app.key("return")
    assert app.play.table.layout is None


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
@pytest.mark.parametrize(("source", "name"), [("json_embedded", "a.JSON"), ("data_csv", "a.xml")])
def test_a_tiled_map_is_one_by_any_name(run, tmp_path, source, name, encoding):
    folder = copy_case(source, tmp_path)
    text = next(folder.glob("map.*")).read_text("utf-8").replace(' encoding="UTF-8"', "")
    (folder / name).write_text(text, encoding)
    assert "a sound map" in run("check", folder / name)[1]
    assert run("render", folder / name, tmp_path / "out.png")[0] == 0


def test_a_file_cut_short_is_still_known_for_what_it_was(run, json_map, tmp_path):
    save = Path(shutil.copy(TESTS / "saves" / "format1-obero-mid-duel.json", tmp_path))
    assert "a saved game, not a Tiled map" in run("render", save, tmp_path / "out.png")[1]
    for path, cause in ((save, "this save is damaged"), (json_map, "the map cellar.json is cut short")):
        path.write_bytes(path.read_bytes()[: path.stat().st_size // 2])
        assert cause in run("check", path)[1]


def test_the_file_list_leads_to_a_json_map_on_another_drive(drive, json_map, monkeypatch):
    (json_map.parent / "rain.ogg").write_bytes(b"OggS")
    monkeypatch.setattr(file_list, "drives", lambda: [json_map.parent])
    app = at_the_desk(drive)
    app.key("l")
    for _ in Path.cwd().parts:
        app.click("Up a folder")
    assert f"file:{json_map.parent}" in app.names()
    app.click("Home")
    app.click("Drives")
    app.click(f"file:{json_map.parent}")
    app.click("file:rain.ogg")
    assert app.scene.text.startswith("rain.ogg is a sound.")
    app.key("return")
    app.click("file:cellar.json")
    assert app.play.table.layout.title == "cellar"


def test_windows_drives_are_those_that_the_system_lists(monkeypatch):
    system = SimpleNamespace(kernel32=SimpleNamespace(GetLogicalDrives=lambda: 1 << 2 | 1 << 4 | 1 << 25))
    monkeypatch.setattr(ctypes, "windll", system, raising=False)
    monkeypatch.setattr(file_list, "sys", SimpleNamespace(platform="win32"))
    assert [str(it) for it in file_list.drives()] == ["C:\\", "E:\\", "Z:\\"]


@pytest.mark.skipif(sys.platform == "win32", reason="Windows has drive letters instead")
def test_mounted_volumes_are_drives(tmp_path, monkeypatch):
    mounts = [tmp_path / it for it in ("Volumes/Maps", "media/ann/STICK", "mnt/d", "run/media/ann/CARD")]
    for folder in mounts:
        (folder / "inside").mkdir(parents=True)
    monkeypatch.setattr(os.path, "ismount", mounts.__contains__)
    assert file_list.drives(tmp_path) == [tmp_path, *mounts]


@pytest.mark.skipif(sys.platform == "win32", reason="Windows has no named pipes in folders")
def test_a_pipe_is_never_opened(tmp_path):
    os.mkfifo(tmp_path / "plan.png")
    assert kind_of(tmp_path / "plan.png") is FileKind.UNKNOWN
