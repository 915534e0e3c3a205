"""No command writes over its input, a save or a pack, and a failed write leaves things as they were."""

import json
import os
import subprocess
import sys
from contextlib import contextmanager

import pytest
from PIL import Image

from game.content.paths import MAPS, PACKS
from game.engine.errors import UserError
from game.storage.outputs import output

SIMULATE = ("simulate", "moosejaw", "--games", 1)
CELLAR = """<map version="1.10" orientation="orthogonal" width="2" height="2" tilewidth="16" tileheight="16">
<imagelayer name="floor" opacity="0.5"><image source="cellar.png"/></imagelayer>
<imagelayer name="secret" visible="0"><image source="secret.png"/></imagelayer>
</map>"""


def files_in(folder):
    return {path: path.is_file() and path.read_bytes() for path in folder.rglob("*")}


@contextmanager
def room_for(size):
    resource = pytest.importorskip("resource")
    before = resource.getrlimit(resource.RLIMIT_FSIZE)
    resource.setrlimit(resource.RLIMIT_FSIZE, (size, before[1]))
    try:
        yield
    finally:
        resource.setrlimit(resource.RLIMIT_FSIZE, before)


@pytest.fixture
def work(run, house, mystery, tmp_path, monkeypatch):
    """A folder with two packs, a map, a save, and some other ways to name them."""
    monkeypatch.chdir(tmp_path)
    (tmp_path / "cellar.tmx").write_text(CELLAR)
    for name in ("cellar.png", "secret.png"):
        Image.new("RGB", (32, 32), "brown").save(name)
    run(*SIMULATE, "--saves", "kept")
    save = next((tmp_path / "kept").iterdir()).rename("save.json")
    (tmp_path / "save.html").write_bytes(save.read_bytes())
    (tmp_path / "tidied.json").write_text(json.dumps(json.loads(save.read_bytes()), indent=2, sort_keys=True))
    (tmp_path / "cut.previous").write_bytes(save.read_bytes()[:500])
    (tmp_path / "link.png").symlink_to("cellar.png")
    (tmp_path / "link.html").symlink_to("house/night.toml")
    (tmp_path / "home" / "saves").mkdir(parents=True)
    return tmp_path


@pytest.mark.parametrize(
    "command",
    [
        *(f"render cellar.tmx {it}" for it in ("cellar.png", "secret.png", "link.png", "kept/../cellar.png")),
        "render cellar.png cellar.png",
        "render house/house.tmx cellar.png",
        "simulate moosejaw --games 1 --events secret.png",
        "render cellar.tmx house/art/sofa.png",
        "recap save.html save.html",
        "recap save.json save.html",
        "recap save.json link.html",
        *(
            f"simulate moosejaw --games 1 --pack mystery --events {it}"
            for it in (
                *("mystery/mystery.toml", "mystery/pack.toml", "mystery/more.toml", "house/art/bed.png"),
                *("cellar.tmx", "house/house.tmx"),
                *("save.json", "tidied.json", "cut.previous", "home/saves/new.json", "home/settings.json"),
            )
        ),
    ],
)
def test_a_command_refuses_to_write_over_what_matters(run, work, command):
    before = files_in(work)
    status, said = run(*command.split())
    assert (status, files_in(work)) == (1, before)
    assert "nothing was written" in said


@pytest.mark.parametrize("path", [PACKS / "thunder_creek" / "pack.toml", MAPS / "objecttypes.xml"])
def test_the_built_in_files_are_safe_too(path):
    with pytest.raises(UserError, match="nothing was written"), output(path, b"mark"):
        pytest.fail("it was opened")


WRITERS = [
    "render house/house.tmx {}.png",
    "recap save.json {}.html",
    "simulate moosejaw --games 1 --events {}.jsonl",
]


@pytest.mark.parametrize("command", WRITERS)
def test_a_command_replaces_its_own_earlier_work_unless_the_write_fails(run, work, command):
    words = command.format("house/out").split()
    assert [run(*words)[0] for _ in range(2)] == [0, 0]
    before = files_in(work)
    with room_for(1000):
        status, said = run(*words)
    assert (status, files_in(work)) == (1, before)
    assert f"{words[-1]} cannot be written" in said


def test_render_replaces_a_picture_that_no_map_uses(run, work):
    Image.new("RGB", (5, 5)).save("lar.png")
    assert run("render", "cellar.tmx", "lar.png")[0] == 0
    with Image.open("lar.png") as picture:
        assert picture.size == (32, 32)


def test_simulate_adds_to_a_folder_of_saves_and_changes_none(run, tmp_path):
    kept = {}
    for options, count in (
        (("--story", "thunder_creek"), 1),
        (("--story", "thunder_creek"), 1),
        (("--story", "correction_line"), 2),
        (("--story", "thunder_creek", "--players", 2), 3),
    ):
        assert run(*SIMULATE, *options, "--saves", tmp_path / "kept")[0] == 0
        now = files_in(tmp_path / "kept")
        assert kept.items() <= now.items() and len(now) == count
        kept = now


@pytest.mark.skipif(os.name != "posix", reason="it names a device")
def test_events_can_go_to_standard_output_even_when_that_is_a_file(tmp_path):
    with (tmp_path / "out").open("ab") as out:
        command = [sys.executable, "-m", "game", *map(str, SIMULATE), "--events", "/dev/stdout"]
        subprocess.run(command, stdout=out, check=True)
    lines = (tmp_path / "out").read_text("utf-8").splitlines()
    assert json.loads(lines[0])["type"] == "start" and lines[-1].startswith("thunder_creek")


@pytest.mark.parametrize("folder", ["empty", "new/deeper"])
def test_a_pack_that_cannot_be_written_is_not_left_half_made(run, tmp_path, folder):
    (tmp_path / "empty").mkdir()
    before = files_in(tmp_path)
    with room_for(3000):
        status, said = run("new-pack", "obero", tmp_path / folder)
    assert (status, files_in(tmp_path)) == (1, before) and "no pack was made" in said
    assert run("new-pack", "obero", tmp_path / folder)[0] == 0


def test_recap_and_the_title_screen_say_what_a_file_is(run, drive, work):
    assert "this is a Tiled map, not a saved game" in run("recap", "cellar.tmx", "out.html")[1]
    app = drive()
    app.drop(work / "cellar.tmx")
    assert "is a Tiled map. To play on it, begin a game" in app.scene.text
