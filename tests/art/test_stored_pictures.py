"""Each committed picture is stored once, is found by all of its names, and is what its generator draws."""

import json
import shutil
import xml.etree.ElementTree as ET
from collections import defaultdict
from hashlib import blake2b

import numpy as np
import PIL.Image
import pygame
import pytest

from game.content.board import load_board
from game.content.paths import ALIASES, ASSETS, MAPS
from game.storage.copies import keep_map, kept_map
from game.ui.base.sprites import Sprites
from game.ui.board.render import draw_unlit
from tools.art.kit import ROOT, bake
from tools.art.kit.pixels import load_png
from tools.art.kit.record import FOLDER, read_record
from tools.art.kit.store import PictureStore
from tools.art.obero.__main__ import BUILDERS as OBERO
from tools.art.scenes.__main__ import BUILDERS as SETS

NOT_A_PICTURE = ROOT / "tests/board/broken/not_an_image/tiles.png"
aliases = json.loads((ASSETS / ALIASES).read_bytes())


def project_files():
    folders = ("assets", "docs", "game", "maps", "tests", "tools")
    return [*ROOT.glob("*.*"), *(path for folder in folders for path in (ROOT / folder).rglob("*"))]


def drawn(path):
    picture = draw_unlit(load_board(path))
    return np.frombuffer(pygame.image.tobytes(picture, "RGBA"), np.uint8).reshape(picture.height, -1, 4)


def test_no_picture_is_stored_twice():
    suffixes, alike = PIL.Image.registered_extensions(), defaultdict(list)
    for path in project_files():
        if path.suffix.lower() in suffixes and path != NOT_A_PICTURE:
            pixels = load_png(path)
            alike[pixels.shape, blake2b(pixels).digest()].append(path)
    assert len(alike) > 1000
    assert [paths for paths in alike.values() if len(paths) > 1] == []


def test_no_file_is_a_link():
    assert [path for path in project_files() if path.is_symlink() and not path.name.startswith(".")] == []


def test_an_alias_has_no_file_and_leads_straight_to_one():
    assert [alias for alias in aliases if (ASSETS / alias).exists()] == []
    assert [name for name in aliases.values() if not (ASSETS / name).is_file()] == []


def test_tilesets_name_real_files_because_tiled_knows_no_aliases():
    named = [
        path.parent / node.get("source", node.get("value"))
        for path in (MAPS / "tilesets").glob("*.tsx")
        for node in ET.parse(path).iter()
        if node.tag == "image" or node.get("type") == "file"
    ]
    assert len(named) > 1000
    assert [path for path in named if not path.is_file()] == []


def test_a_users_map_may_name_a_picture_by_its_alias_and_can_be_kept(tmp_path):
    lamp = ASSETS / "art/obero/inn_upper/standard_lamp"
    expected = load_png(ASSETS / aliases["art/obero/inn_upper/standard_lamp.png"])
    height, width = expected.shape[:2]
    path = tmp_path / "mine.tmx"
    path.write_text(
        f'<map orientation="orthogonal" width="1" height="1" tilewidth="{width}" tileheight="{height}">'
        f'<tileset firstgid="1" name="mine"><tile id="0"><image source="{lamp}.png"/><properties>'
        f'<property name="glow" type="file" value="{lamp}.glow.png"/></properties></tile></tileset>'
        '<layer width="1" height="1"><data encoding="csv">1</data></layer></map>',
        encoding="utf-8",
    )
    board, solid = load_board(path, (tmp_path, MAPS, ASSETS)), expected[..., 3] == 255
    assert [file.name for file in board.files] == ["mine.tmx", "standard_lamp.png", "standard_lamp.glow.png"]
    for each in (path, kept_map(keep_map(board))):
        assert np.array_equal(drawn(each)[solid], expected[solid])


def test_a_figure_whose_glow_is_an_alias_of_its_sheet_glows_all_over():
    image, _, glow = Sprites().frame("beth", "idle", 0)
    assert pygame.image.tobytes(glow, "RGBA") == pygame.image.tobytes(image, "RGBA")


def test_every_map_has_a_generator():
    assert {path.stem for path in (MAPS / "obero").glob("*.tmx")} == set(OBERO)
    assert {path.stem for path in (MAPS / "moosejaw").glob("*.tmx")} == {*SETS, "town"}


def look_alike(fresh, committed):
    """Rounding differs a little from one processor to another."""
    if fresh is None or committed is None:
        return fresh is committed
    if fresh.shape != committed.shape:
        return False
    wrong = np.abs(fresh.astype(int) - committed).max(axis=2) > 2
    return np.count_nonzero(wrong) <= 2 + wrong.size // 5000


@pytest.fixture(scope="module")
def checkout(tmp_path_factory):
    root = tmp_path_factory.mktemp("checkout")
    for folder in ("assets/art", "assets/templates", "maps", FOLDER):
        shutil.copytree(ROOT / folder, root / folder)
    return root


@pytest.mark.parametrize("build", [OBERO["drugstore"], SETS["hospital"]], ids=["drugstore", "hospital"])
def test_baking_gives_the_committed_pictures(checkout, build):
    art = build()
    assert look_alike(drawn(bake(art, checkout)), drawn(MAPS / art.file))
    new, old = (read_record(root / FOLDER / f"{art.ground_tileset}.json") for root in (checkout, ROOT))
    assert new.props == old.props
    fresh, committed = PictureStore(checkout / "assets"), PictureStore(ASSETS)
    pictures = [art.ground_picture, *(f"{art.prop_folder}/{name}" for name in new.props)]
    names = [picture + suffix for picture in pictures for suffix in (".png", ".glow.png")]
    assert [name for name in names if not look_alike(fresh.read(name), committed.read(name))] == []
