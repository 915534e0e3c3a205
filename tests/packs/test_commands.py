"""new-pack, check and simulate, as an author uses them."""

import json
import re
import shutil
import subprocess
import sys

import pytest

from game.catalog import GAMES
from game.content.map_review import CLASSES
from game.content.paths import MAPS
from game.table.library import StoryLibrary
from game.table.table import Table


@pytest.mark.parametrize("game", ["moosejaw", "obero"])
def test_a_new_pack_is_sound_can_be_won_and_is_never_overwritten(run, tmp_path, game):
    folder = tmp_path / "Maison hantée"
    assert run("new-pack", game, folder)[0] == 0
    assert "a sound pack" in run("check", folder)[1]
    assert "maison_hantee can be won" in run("simulate", game, "--pack", folder, "--games", 2)[1]
    (folder / "pack.toml").write_text("mine")
    assert run("new-pack", game, folder)[0] == 1
    assert (folder / "pack.toml").read_text() == "mine"


@pytest.mark.parametrize("pack", StoryLibrary(GAMES).built_in_packs, ids=lambda pack: pack.header.id)
def test_all_of_a_built_in_pack_can_be_reached(run, pack):
    status, said = run("check", pack.folder)
    assert status == 0, said


CALL = '{ text = "The telephone. Two'
OPENING = '{ text = "ROOM TO LET'


@pytest.mark.parametrize(
    ("file", "old", "new", "cause"),
    [
        ("mystery.toml", 'hook = "You can', 'hok = "You can', "no field 'hok'; did you mean 'hook'?"),
        ("mystery.toml", 'place = "wheat_pool"\n', 'place = "wheatpool"\n', "did you mean 'wheat_pool'?"),
        ("mystery.toml", 'supports = ["film"]', 'supports = ["flim"]', "did you mean 'film'?"),
        ("mystery.toml", 'supports = ["film"]', 'supports = "film"', "expected a [list], got text in quotes"),
        ("mystery.toml", "hands {man}", "hands {mann}", "no slot 'mann'; did you mean 'man'?"),
        ("mystery.toml", "hands {man}", "hands {the man}", "is not a slot"),
        ("mystery.toml", "hands {man}", "hands {destination}", "nothing to fill it"),
        ("mystery.toml", 'place = "curling_club", tell', 'place = "bar", tell', "no [[place]] for 'bar'"),
        (
            "mystery.toml",
            'win = [{ text = "It',
            'win = [{ if = { outcome = ["miss"] }, text = "It',
            "it is win",
        ),
        ("mystery.toml", CALL, '{ if = { mood = ["gory"] }, text = "Two', "mood is never 'gory'"),
        ("mystery.toml", CALL, '{ if = { flags = ["a"] }, then = { set = ["a"] }, text = "Two', "flag 'a'"),
        ("night.toml", 'monster = "lodger"', 'monster = "loger"', "did you mean 'lodger'?"),
        ("night.toml", '"house.tmx"]', '"hose.tmx"]', "did you mean 'house.tmx'?"),
        ("night.toml", '["heralded"]', '["heralds"]', "did you mean 'heralded'?"),
        ("night.toml", OPENING, '{ if = { items = ["axe"] }, text = "', "brings about the thing 'axe'"),
        ("night.toml", OPENING, '{ if = { present = ["smee"], absent = ["smee"] }, text = "', "in both"),
        ("pack.toml", "blurb =", "blurp =", "did you mean 'blurb'?"),
    ],
)
def test_check_names_the_file_the_line_and_the_cause(run, edit, mystery, house, file, old, new, cause):
    path = (mystery if file == "mystery.toml" else house) / file
    line = path.read_text("utf-8").partition(old)[0].count("\n") + 1
    edit(path, old, new)
    status, said = run("check", path.parent)
    assert status == 1 and re.search(f"{re.escape(str(path))}, line {line}: .*{re.escape(cause)}", said), said


def test_a_fault_is_found_in_the_second_of_two_files(run, mystery):
    (mystery / "more.toml").write_text('[[beat]]\nwhen = "dawn"\ntell = [{ text = "Grey." }]\n')
    (mystery / "z.toml").write_text('\n[[beat]]\nwhen = "skip"\n\n[[beat.tell]]\ntext = "{hre}"\n')
    assert f"{mystery / 'z.toml'}, line 6: " in run("check", mystery)[1]


def test_a_word_processors_quotes_are_named(run, edit, house):
    edit(house / "pack.toml", '"The Lodger"', "“The Lodger”")
    assert "line 4, column 9: Invalid value; a left double quotation mark" in run("check", house)[1]


def test_a_monster_on_the_map_must_be_one_of_the_nights(run, edit, house):
    edit(house / "house.tmx", '"shambler"', '"Shamble"')
    assert re.search(r"house.tmx, object \d+: .*did you mean 'shambler'", run("check", house)[1])


def test_sources_that_cannot_be_found_do_not_count(run, edit, mystery):
    edit(mystery / "mystery.toml", 'place = "curling_club", tell', 'place = "bar", tell')
    assert "part[secret]: only 2 clues for the truth" in run("check", mystery)[1]


def test_a_room_with_no_way_in_is_found_on_the_map(run, edit, house):
    edit(house / "house.tmx", 'name="stairs" type="door"', 'name="stairs" type="dor"')
    assert re.search(r"house.tmx, line \d+: the room 'bedroom' cannot be walked to", run("check", house)[1])
    assert "did you mean 'door'?" in run("check", house / "house.tmx")[1]


def test_a_picture_that_does_not_decode_is_found(run, house):
    picture = house / "art" / "tiles.png"
    picture.write_bytes(picture.read_bytes()[:60])
    for path in (house, house / "house.tmx"):
        status, said = run("check", path)
        assert status == 1 and "tiles.png" in said


@pytest.mark.parametrize("name", ["night.toml", "pack.toml", "house.tmx", "art/tiles.png", "art"])
def test_a_pack_does_not_follow_a_link_out_of_its_folder(run, house, tmp_path, name):
    (house / name).symlink_to(shutil.move(house / name, tmp_path / "elsewhere"))
    status, said = run("check", house)
    assert status == 1 and "outside" in said


def test_what_editors_and_archivers_leave_behind_is_passed_over(run, house):
    (house / "._night.toml").write_bytes(b"\0\5\x16\7\xff")
    (house / ".#night.toml").symlink_to("nowhere")
    assert run("check", house)[0] == 0


def test_a_save_needs_its_pack_no_more(run, house, tmp_path):
    run("simulate", "obero", "--pack", house, "--games", 1, "--saves", tmp_path / "saves")
    shutil.rmtree(house)
    (save,) = (tmp_path / "saves").iterdir()
    assert "a sound save of “The Lodger”" in run("check", save)[1]
    assert run("recap", save, tmp_path / "out.html")[0] == 0


def test_a_pack_with_a_built_in_id_leaves_the_built_in_saves_alone(run, edit, mystery, tmp_path):
    edit(mystery / "pack.toml", '"mystery"', '"thunder_creek"')
    run("simulate", "moosejaw", "--story", "thunder_creek", "--games", 1, "--saves", tmp_path / "a")
    run("simulate", "moosejaw", "--pack", mystery, "--games", 1, "--saves", tmp_path / "b")
    for library in (StoryLibrary(GAMES), StoryLibrary(GAMES, mystery)):
        titles = [Table.open(next((tmp_path / it).iterdir()), library).rules.title for it in "ab"]
        assert titles == ["Thunder Creek", "The Late Show"]


def test_moose_jaw_commands_start_without_pygame(mystery):
    code = (
        "import sys; from game.cli import main; main(['check', sys.argv[1]]);"
        "main(['simulate', 'moosejaw', '--games=1', '--pack', sys.argv[1]]);"
        "sys.exit(bool({'pygame', 'pytmx'} & set(sys.modules)))"
    )
    done = subprocess.run([sys.executable, "-c", code, mystery], capture_output=True, text=True)
    assert done.returncode == 0 and "can be won" in done.stdout


def test_the_tiled_project_offers_every_class():
    project = json.loads((MAPS / "smallhours.tiled-project").read_text())
    older = re.findall('objecttype name="(.*?)"', (MAPS / project["objectTypesFile"]).read_text())
    assert {it["name"] for it in project["propertyTypes"]} == set(older) == set(CLASSES)


def test_check_remarks_on_a_mysterys_mistyped_effect(run, tmp_path):
    run("new-pack", "moosejaw", tmp_path / "pack")
    story = tmp_path / "pack" / "mystery.toml"
    story.write_text(story.read_text().replace(CALL, '{ then = { effect = "rewnd" }, text = "Two'))
    status, said = run("check", tmp_path / "pack")
    assert status == 0 and "did you mean 'rewind'?" in said
