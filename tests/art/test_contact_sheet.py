"""The contact sheet shows each mood."""

from pygame import image, transform

from game.content.paths import MAPS
from game.games.moosejaw.rules.sheet import LOCATIONS
from tools.contact_sheet import sheet, shots


def test_each_mood_gets_its_own_picture_on_the_sheet():
    pictures = list(shots([MAPS / "moosejaw/rink.tmx"]))
    assert {caption.split()[-1] for caption, _ in pictures} == set(LOCATIONS["rink"].moods)
    page = sheet(pictures, 2, 320)
    left, right = (page.subsurface(x, 6, 320, 180) for x in (6, 332))
    assert image.tobytes(left, "RGB") != image.tobytes(right, "RGB")
    assert all(max(transform.average_color(half)[:3]) > 32 for half in (left, right))
