"""Slips that authors make are read as they were meant, or else `check` lists them, all in one run."""

import re

import pytest

from game.catalog import GAMES
from game.content.board import load_board
from game.content.packs import open_pack
from game.content.tiled.properties import SWITCHES
from game.games.obero.content import load_night
from game.table.library import StoryLibrary
from game.ui.board.render import draw_unlit

LIT = '<property name="lit" type="bool" value="true"/>'
START = '<object id="27"'
PARLOUR = 'name="parlour" type="room" x="16" y="208" width="208" height="176">'


def atlas(house):
    return load_night(open_pack(house, GAMES)).book.atlas


def add(edit, house, kind, name="", at=(100, 300), **values):
    rows = "".join(f'<property name="{key}" value="{value}"/>' for key, value in values.items())
    marker = f'<object id="90" type="{kind}" name="{name}" x="{at[0]}" y="{at[1]}">'
    edit(house / "house.tmx", START, f"{marker}<properties>{rows}</properties></object>{START}")


@pytest.mark.parametrize(
    ("written", "lit"),
    [
        ('name="lit" value="true"', True),
        ('name="lit " type="bool" value="true"', True),
        ('name=" Lit" value="Yes "', True),
        ('name="lit" type="int" value="1"', True),
        ('name="lit" value="false"', False),
        ('name="lit" value="No"', False),
    ],
)
def test_lit_is_read_however_it_is_typed(run, house, edit, written, lit):
    edit(house / "house.tmx", LIT, f"<property {written}/>")
    assert atlas(house).rooms["parlour"].lit is lit and run("check", house)[0] == 0


def test_a_map_with_only_strings_and_stray_spaces_reads_as_the_clean_one(house):
    path = house / "house.tmx"
    clean = load_board(path)
    text = re.sub(r'<property name="(\w+)"( type="\w+")?', r'<property name="\1 "', path.read_text("utf-8"))
    path.write_text(re.sub(r' type="(\w+)"', lambda kind: f' class=" {kind[1].upper()}"', text), "utf-8")
    loose = load_board(path)
    for ours, theirs in zip(loose.markers, clean.markers, strict=True):
        assert (ours.kind, ours.properties.keys()) == (theirs.kind, theirs.properties.keys())
        assert ours.number("radius", 0, 0, 600) == theirs.number("radius", 0, 0, 600)
        assert all(ours.properties.get(it) is theirs.properties.get(it) for it in SWITCHES)
    assert [it.standing for it in loose.layers] == [it.standing for it in clean.layers]
    assert (loose.properties, loose.files) == (clean.properties, clean.files)


def test_words_are_read_in_any_case(house, edit):
    add(edit, house, "spot", "host", facing="North ")
    edit(house / "house.tmx", "<properties>", '<properties><property name="bed" value=" Wind"/>')
    board = load_board(house / "house.tmx")
    assert (board.properties["bed"], board.find("spot", "host").properties["facing"]) == ("wind", "n")


@pytest.mark.parametrize("end", ['value="Bedroom "', 'type="object" value="18"'])
def test_a_doors_end_may_be_a_link_or_loosely_typed(house, edit, end):
    edit(house / "house.tmx", 'name="b" value="bedroom"', f'name="b" {end}')
    assert atlas(house).exits["parlour"]["bedroom"].id == "stairs"


def test_two_doors_of_one_name_are_two_doors(run, house, edit):
    add(edit, house, "door", "kitchen_door", (400, 200), a="kitchen", b="bedroom")
    exits = atlas(house).exits["kitchen"]
    assert exits["parlour"].leaf and not exits["bedroom"].leaf and exits["parlour"].id != exits["bedroom"].id
    assert exits["bedroom"].id == "kitchen_door"  # as it is in games saved with this pack
    assert "another door has this name" in run("check", house)[1]


def test_doors_of_one_name_on_two_maps_are_two_unless_they_are_twins(house, edit):
    (house / "attic.tmx").write_text(
        '<map width="9" height="9" tilewidth="16" tileheight="16"><objectgroup>'
        '<object type="room" name="attic" width="99" height="99"/><object type="door" name="stairs">'
        '<properties><property name="b" value="bedroom"/></properties></object></objectgroup></map>'
    )
    edit(house / "night.toml", '"house.tmx"]', '"house.tmx", "attic.tmx"]')
    assert atlas(house).exits["bedroom"].keys() == {"parlour", "attic"}


def test_a_pack_that_leans_on_a_rooms_box_still_loads_and_check_faults_it(run, house, edit):
    ell = 'name="parlour" type="room" x="16" y="208"><polygon points="0,0 208,0 208,60 60,60 60,176 0,176"/>'
    edit(house / "house.tmx", PARLOUR, ell)
    add(edit, house, "container", "trunk", (200, 370))
    assert StoryLibrary(GAMES).adopt(house).book.atlas.containers["trunk"].room == "parlour"
    status, said = run("check", house)
    assert status == 1 and "the container 'trunk' is in no room" in said


@pytest.mark.parametrize(
    ("kind", "values", "status", "words"),
    [
        ("door", {"leaf": "maybe"}, 1, "'leaf' is 'maybe', and must be true or false"),
        ("light", {"flicker": "0,5"}, 1, "must be a number"),
        ("light", {"colour": "red"}, 1, "must be a colour"),
        ("spot", {"facing": "up"}, 1, "one of n, e, s, w"),
        ("light", {"when": "late"}, 1, "only on a layer"),
        ("light", {"radious": "9"}, 0, "did you mean 'radius'?"),
        ("light", {"radius": "900"}, 0, "between 1 and 600"),
        ("", {"class": "room"}, 0, "set its Class to 'room'"),
    ],
)
def test_check_names_a_property_that_play_cannot_use(run, house, edit, kind, values, status, words):
    add(edit, house, kind, **values)
    assert atlas(house).rooms
    for path in (house, house / "house.tmx"):
        found, said = run("check", path)
        assert found == status and re.search(f"object 90.*{re.escape(words)}", said), said


def test_check_finds_unknown_art_and_a_misnamed_file_in_a_pack_that_loads(run, house):
    (house / "more.toml.txt").write_text("")
    (house / "night.toml.bak").write_text("")
    (house / "art.toml").write_text(
        '[[item]]\nid = "a"\nname = "A"\nicon = "kee"\n'
        '[[monster]]\nid = "b"\nname = "B"\nsprite = "shamblr"\n'
    )
    assert atlas(house).rooms
    status, said = run("check", house)
    assert status == 1 and len(said.splitlines()) == 3 and "named more.toml" in said
    assert re.search("line 4: .*did you mean 'key'.*\n.*line 8: .*did you mean 'shambler'", said)


def test_a_misnamed_header_is_pointed_out(run, house):
    (house / "pack.toml").rename(house / "pack.toml.txt")
    assert "named pack.toml" in run("check", house)[1]


def test_check_lists_the_faults_of_every_file_map_and_record_and_no_others(run, house, edit):
    edit(house / "pack.toml", "blurb =", "blurp =")
    (house / "a.toml").write_text('[[item]]\nid = "spoon"\nname = "Spoon\n')
    (house / "b.toml").write_text(
        '[[item]]\nid = "fork"\nnme = "Fork"\nuses = "two"\n'
        '[[stock]]\nthings = "fork"\n'
        '[[stock]]\nthings = ["spoon", "fork", "shotgnu"]\n'
        '[[monster]]\nid = "b"\n'
    )
    for name in ("bed", "sofa"):
        (house / "art" / f"{name}.png").unlink()
    edit(house / "house.tmx", '"shambler"', '"shamble"')
    wanted = [
        "pack.toml, line .*'blurp'",
        "a.toml, line 3",
        "b.toml, line 3: .*'nme'",
        "b.toml, line 4: .*whole number",
        r"b.toml, line 6: stock\[1\]",
        "b.toml, line 10: .*needs 'name'",
        "bed.png is missing",
        "sofa.png is missing",
        "object 26: .*'shamble'",
        r"b.toml, line 8: stock\[2\].*'shotgnu'",
    ]
    status, said = run("check", house)
    assert status == 1 and len(said.splitlines()) == len(wanted), said
    assert all(re.search(*pair) for pair in zip(wanted, said.splitlines(), strict=True)), said


def test_a_map_that_cannot_be_read_hides_only_the_faults_about_rooms(run, house, edit):
    (house / "house.tmx").write_text("<map")
    edit(house / "night.toml", 'monster = "lodger"', 'monster = "loger"')
    first, second = run("check", house)[1].splitlines()
    assert "cut short" in first and "'loger'" in second


def test_what_stops_a_pack_loading_is_listed_with_what_only_check_finds(run, mystery, edit):
    edit(mystery / "mystery.toml", 'supports = ["film"]', 'supports = ["flim"]')
    edit(mystery / "mystery.toml", "hands {man}", "hands {destination}")
    said = run("check", mystery)[1]
    assert "did you mean 'film'?" in said and "nothing to fill it" in said


@pytest.mark.parametrize(("own", "layer", "alpha"), [("0.5", "1", 128), ("0.5", "0.5", 64), ("0", "1", 0)])
def test_an_objects_opacity_is_multiplied_by_its_layers(house, own, layer, alpha):
    (house / "a.tmx").write_text(
        '<map width="1" height="1" tilewidth="16" tileheight="16"><tileset firstgid="1" tilewidth="16" '
        f'tileheight="16"><image source="art/tiles.png"/></tileset><objectgroup opacity="{layer}">'
        f'<object gid="1" y="16" opacity="{own}"/></objectgroup></map>'
    )
    assert draw_unlit(load_board(house / "a.tmx")).get_at((8, 8)).a == alpha
