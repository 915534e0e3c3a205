"""Pictures as cameras, scanners and paint programs save them."""

import io
import subprocess

import numpy as np
import pygame
import pytest
from PIL import Image, ImageCms, ImageDraw, ImageOps, PngImagePlugin

from game.content import pictures
from game.content.board import load_board
from game.engine.errors import UserError
from game.storage.copies import kept_map
from game.ui.board.camera import Camera
from game.ui.board.render import draw_unlit
from game.ui.board.stage import Stage
from game.ui.desk.own_maps import take_map
from game.ui.desk.stock import keep_picture
from game.ui.play.exhibits import pictures_folder

CORNERS = [(220, 30, 30), (30, 180, 60), (40, 70, 220), (240, 210, 40)]


def card():
    image = Image.new("RGB", (96, 64))
    for index, colour in enumerate(CORNERS):
        x, y = index % 2 * 48, index // 2 * 32
        image.paste(colour, (x, y, x + 48, y + 32))
    return image


def ink(colour):
    image = Image.new("RGBA", (96, 64))
    ImageDraw.Draw(image).rectangle((20, 20, 70, 50), outline=colour, width=3)
    return image


def each_way_in(path):
    """As it is rendered, as it is shown to the table, and as it is played on."""
    shown = pictures_folder() / f"{keep_picture(path).removeprefix('file:')}.png"
    played = load_board(kept_map(take_map(path, []).copy))
    return draw_unlit(load_board(path)), pygame.image.load(shown), draw_unlit(played)


def corners(surface):
    width, height = surface.size
    return np.array([surface.get_at((x, y))[:3] for y in (8, height - 8) for x in (8, width - 8)])


def assert_is_the_card(path):
    for surface in each_way_in(path):
        assert surface.size == (96, 64) and abs(corners(surface) - CORNERS).max() <= 12


def photo(path, orientation):
    """Stored so that a viewer which obeys the orientation shows the card."""
    stored, exif = card(), Image.Exif()
    exif[274] = {6: 8, 8: 6}.get(orientation, orientation)
    stored.info["exif"] = exif.tobytes()
    stored = ImageOps.exif_transpose(stored)
    exif[274] = orientation
    stored.save(path, exif=exif.tobytes())
    return path


@pytest.mark.parametrize("orientation", range(1, 9))
@pytest.mark.parametrize("suffix", ["jpg", "png", "webp", "tif"])
def test_a_photo_comes_in_upright(tmp_path, suffix, orientation):
    assert_is_the_card(photo(tmp_path / f"photo.{suffix}", orientation))


def test_a_photo_in_a_tiled_map_lies_as_in_tiled_so_that_its_markers_fit(shop):
    stored = Image.open(photo(shop.folder / "photo.jpg", 3))
    drawn = draw_unlit(shop.board('<imagelayer><image source="photo.jpg"/></imagelayer>'))
    assert drawn.get_at((8, 8))[:3] == stored.getpixel((8, 8))


@pytest.mark.parametrize(
    ("name", "mode", "options"),
    [
        ("a.jfif", "RGB", {"format": "JPEG", "progressive": True}),
        ("a.JPG", "CMYK", {}),
        ("a.tif", "CMYK", {"compression": "tiff_lzw"}),
        ("a.tiff", "RGB", {}),
        ("a.png", "P", {}),
        *((f"a.{it}", "RGBA", {}) for it in ("png", "tif")),
        ("a.bmp", "P", {}),
        ("a.png", "RGB", {"format": "WEBP"}),
        ("download", "RGB", {"format": "PNG"}),
        ("a.jpg", "RGB", {"icc_profile": b"not a profile", "exif": b"Exif\0\0nor this"}),
        *((f"a.{it}", "RGB", {"save_all": True}) for it in ("webp", "gif", "png", "tif")),
    ],
)
def test_every_format_gives_the_same_first_frame(tmp_path, name, mode, options):
    image = card().convert(mode, palette=Image.Palette.ADAPTIVE)
    image.save(tmp_path / name, append_images=[Image.new("RGB", image.size)], **options)
    assert_is_the_card(tmp_path / name)


def test_a_png_with_a_long_editing_history_is_read(tmp_path):
    notes = PngImagePlugin.PngInfo()
    notes.add_text("history", "x" * 3_000_000, zip=True)
    card().save(tmp_path / "a.png", pnginfo=notes)
    assert_is_the_card(tmp_path / "a.png")


def test_a_png_with_a_wrong_checksum_on_its_metadata_is_read(tmp_path):
    notes, file = PngImagePlugin.PngInfo(), io.BytesIO()
    notes.add_text("author", "Ann")
    card().save(file, "PNG", pnginfo=notes)
    (tmp_path / "a.png").write_bytes(file.getvalue().replace(b"Ann", b"Bob"))
    assert_is_the_card(tmp_path / "a.png")


@pytest.mark.parametrize("name", ["scan.png", "scan.tif"])
def test_sixteen_bit_greys_are_scaled_and_not_clipped(tmp_path, name):
    Image.fromarray(np.full((20, 20), 100 * 257, np.uint16)).save(tmp_path / name)
    assert {tuple(it.get_at((5, 5))) for it in each_way_in(tmp_path / name)} == {(100, 100, 100, 255)}


def test_a_colour_profile_is_obeyed(tmp_path):
    profile = ImageCms.ImageCmsProfile(ImageCms.createProfile("sRGB")).tobytes()
    swapped = profile.replace(b"rXYZ", b"____").replace(b"bXYZ", b"rXYZ").replace(b"____", b"bXYZ")
    Image.merge("RGB", card().split()[::-1]).save(tmp_path / "a.png", icc_profile=swapped)
    assert_is_the_card(tmp_path / "a.png")


@pytest.mark.parametrize(("colour", "ground"), [("black", 255), ("navy", 255), ("white", 0)])
@pytest.mark.parametrize("name", ["ink.png", "ink.webp", "ink.tif", "ink.gif"])
def test_ink_on_nothing_is_shown_on_paper_if_it_is_dark(tmp_path, name, colour, ground):
    ink(colour).save(tmp_path / name, lossless=True)
    rendered, shown, played = each_way_in(tmp_path / name)
    assert [it.get_at((5, 5)).a for it in (rendered, shown, played)] == [0, ground, ground]
    assert shown.get_at((21, 21)) == played.get_at((21, 21)) == pygame.Color(colour)


def test_ink_as_the_lowest_layer_of_a_tiled_map_is_played_on_paper(tmp_path):
    ink("black").save(tmp_path / "ink.png")
    (tmp_path / "plan.tmx").write_text(
        '<map width="6" height="4" tilewidth="16" tileheight="16">'
        '<imagelayer><image source="ink.png"/></imagelayer></map>'
    )
    camera = Camera((0, 0, 96, 64))
    camera.frame((0, 0, 96, 64), instant=True)
    picture = Stage(load_board(tmp_path / "plan.tmx")).paint(camera, 0, vignette=False)
    line, ground = (picture.get_at((at - camera.view.x, at - camera.view.y)).r for at in (21, 30))
    assert line < 40 and ground > 200


def test_a_photo_cut_short_is_refused_but_a_tiled_map_keeps_what_there_is(shop):
    file = io.BytesIO()
    card().save(file, "JPEG")
    (shop.folder / "cut.jpg").write_bytes(file.getvalue()[:-60])
    with pytest.raises(UserError, match=r"cut\.jpg .*truncated"):
        keep_picture(shop.folder / "cut.jpg")
    assert draw_unlit(shop.board('<imagelayer><image source="cut.jpg"/></imagelayer>')).get_at((4, 4)).r > 200


def test_a_format_that_needs_another_program_is_refused_whatever_its_name(tmp_path, monkeypatch):
    card().save(tmp_path / "plan.png", "EPS")
    monkeypatch.setattr(subprocess, "Popen", lambda *_, **__: pytest.fail("a program was started"))
    for read in (load_board, keep_picture):
        with pytest.raises(UserError, match="is not a PNG, JPEG"):
            read(tmp_path / "plan.png")


def test_a_picture_past_the_limit_is_never_decoded(monkeypatch):
    file = io.BytesIO()
    Image.new("1", (17_000, 2)).save(file, "PNG")
    monkeypatch.setattr(PngImagePlugin.PngImageFile, "load", lambda _: pytest.fail("it was decoded"))
    with pytest.raises(ValueError, match="the limit is 16,384"):
        pictures.decode(file.getvalue(), "it", standalone=True)
