import base64
import re
import shutil
import struct
import zlib
from pathlib import Path

import pygame
import pytest
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

from game.content.board import load_board
from game.content.paths import MAPS
from game.engine.errors import UserError
from game.ui.board.camera import Camera
from game.ui.board.render import draw_unlit, render_map
from game.ui.board.stage import Stage

CASES = Path(__file__).parent / "cases"


def copy_case(name, folder):
    shutil.copytree(CASES / "shared", folder / "shared", dirs_exist_ok=True)
    return shutil.copytree(CASES / name, folder / name, dirs_exist_ok=True)


def test_classes_and_property_names_match_in_any_case(shop):
    board = shop.board(shop.layer(shop.marker("Room", 1, 2, 30, 40, "Hall", Title="The hall")))
    hall = board.find("ROOM", "Hall")
    assert (hall.kind, hall.rect, hall.properties) == ("room", (1, 2, 30, 40), {"title": "The hall"})
    assert board.find("room", "cellar") is None


def test_a_variant_counts_only_under_its_tags_and_then_wins(shop):
    inner = shop.layer(shop.marker("spot", 9, 9, name="host"), when="late")
    group = f"<group>{shop.properties(when='frozen')}{inner}</group>"
    board = shop.board(shop.layer(shop.marker("spot", 1, 1, name="host")), group)
    assert [len(board.all("spot", tags)) for tags in ((), {"late"}, {"frozen", "late"})] == [1, 1, 2]
    assert board.find("spot", "host", {"frozen", "late"}).x == 9


def test_markers_follow_offsets_and_rotation(shop):
    turned = '<object type="wall" x="10" y="10" width="20" height="4" rotation="90"/>'
    road = shop.marker("path", 5, 5, shape='<polyline points="0,0 -5,10"/>')
    layer = shop.layer(turned, road, attributes='offsety="1"')
    board = shop.board(f'<group offsetx="100">{layer}</group>')
    assert board.all("wall")[0].rect == (106, 11, 4, 20)
    assert board.all("path")[0].points == ((105, 6), (100, 16))


def test_an_infinite_map_starts_at_its_first_cell_in_use(shop):
    chunk = '<chunk x="-4" y="-2" width="2" height="2">0,0,0,1</chunk>'
    path = shop.write(
        f'<layer><data encoding="csv">{chunk}</data></layer>', shop.layer(shop.marker("spot", 0, 0))
    )
    path.write_text(path.read_text().replace("<map ", '<map infinite="1" '))
    board = load_board(path)
    assert (board.origin, board.size, board.all("spot")[0].centre) == ((-48, -16), (368, 176), (48, 16))


@pytest.mark.parametrize("suffix", ["png", "jpg", "bmp"])
def test_a_plain_picture_is_a_board(tmp_path, suffix):
    picture = pygame.Surface((70, 30))
    picture.fill((200, 0, 0))
    pygame.image.save(picture, tmp_path / f"plan.{suffix}")
    drawn = draw_unlit(load_board(tmp_path / f"plan.{suffix}"))
    assert drawn.size == (70, 30)
    assert drawn.get_at((69, 29)).r > 190


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16"])
@pytest.mark.parametrize("name", ["template_tile/map.tmx", "json_embedded/map.tmj"])
def test_a_byte_order_mark_and_windows_line_ends_change_nothing(tmp_path, name, encoding):
    path = copy_case(Path(name).parent, tmp_path) / Path(name).name
    text = path.read_text("utf-8").replace(' encoding="UTF-8"', "")
    path.write_text(text, encoding, newline="\r\n")
    assert load_board(path).markers == load_board(CASES / name).markers


def test_a_board_lists_its_files_and_can_be_held_to_folders(tmp_path):
    path = next((CASES / "tileset_other_folder").rglob("*.tmx"))
    board = load_board(path, [CASES / "tileset_other_folder", CASES / "shared"])
    assert sorted(file.suffix for file in board.files) == [".png", ".tmx", ".tsx"]
    with pytest.raises(UserError, match="outside the folders"):
        load_board(path, [path])


@pytest.mark.parametrize(
    ("layer", "cause"),
    [
        ('<layer width="9000" height="9000"><data encoding="csv">1</data></layer>', "too many cells"),
        ("<group>" * 40 + "</group>" * 40, "groups inside one another"),
        ("<objectgroup/>" * 600, "too many layers"),
        ('<objectgroup><object gid="1" width="99999" height="9"/></objectgroup>', "a stretched tile"),
        ('<objectgroup><object x="nan"/></objectgroup>', "out of range"),
        ("<objectgroup>" + '<object type="light"/>' * 1001 + "</objectgroup>", "too many light objects"),
    ],
    ids=range(6),
)
def test_limits(shop, layer, cause):
    with pytest.raises(UserError, match=cause):
        shop.board(layer)


def test_data_that_inflates_past_its_layer_is_refused(shop):
    data = base64.b64encode(zlib.compress(bytes(20_000_000))).decode()
    with pytest.raises(UserError, match="too many cells for its size"):
        shop.board(
            f'<layer width="2" height="2"><data encoding="base64" compression="zlib">{data}</data></layer>'
        )


@pytest.mark.parametrize("side", [9000, 16_000])
def test_a_huge_picture_is_refused_from_its_header(shop, side):
    path, picture = shop.write(), shop.folder / "0.png"
    data = picture.read_bytes()
    header = data[12:16] + struct.pack(">II", side, side) + data[24:29]
    picture.write_bytes(data[:12] + header + struct.pack(">I", zlib.crc32(header)) + data[33:])
    with pytest.raises(UserError, match=r"pixels in the picture 0\.png"):
        load_board(path)


def test_a_picture_cut_short_is_refused_when_the_stage_opens(shop):
    board, picture = shop.board(), shop.folder / "0.png"
    picture.write_bytes(picture.read_bytes()[:-24])
    with pytest.raises(UserError, match=r"0\.png cannot be read"):
        Stage(board)


def test_an_unwritable_render_says_so(shop):
    with pytest.raises(UserError, match="cannot be written"):
        render_map(shop.write(), shop.folder / "nowhere" / "out.png")


MANGLED = ["template_tile", "json_embedded", "infinite", "object_shapes", "tiles_animated", "image_repeat"]
JUNK = ["", "0", "-1", "0.5", "1e99", "nan", "99999999999999999999", "x", "[]", "{}", "null", '"', "é", "300"]


@settings(max_examples=150, suppress_health_check=[HealthCheck.function_scoped_fixture])
@given(st.sampled_from(MANGLED), st.lists(st.tuples(st.integers(0, 999), st.sampled_from(JUNK)), max_size=2))
def test_a_mangled_map_plays_or_gets_our_own_error(tmp_path, name, edits):
    original = next((CASES / name).glob("map.*"))
    path = copy_case(name, tmp_path) / original.name
    words = re.split(r"([\w.]+)", original.read_text("utf-8"))
    for place, junk in edits:
        words[place % (len(words) // 2) * 2 + 1] = junk
    path.write_text("".join(words), "utf-8")
    camera = Camera((0, 0, 64, 64))
    try:
        assert Stage(load_board(path)).paint(camera, 1).size == camera.view.size
    except UserError as error:
        assert original.name in str(error)


@pytest.mark.parametrize(
    "path",
    [
        MAPS / "obero" / "inn_upper.tmx",
        *(CASES / name / "map.tmx" for name in ("infinite", "template_tile", "object_tile", "group_nested")),
    ],
)
def test_markers_read_alone_are_those_of_the_whole_map(path):
    whole = load_board(path)
    for kind in {marker.kind for marker in whole.markers} | {"room"}:
        part = load_board(path, only=[kind])
        assert part.markers == tuple(marker for marker in whole.markers if marker.kind == kind)
        assert (part.size, part.origin) == (whole.size, whole.origin)
        assert not any(layer.grid for layer in part.layers)
