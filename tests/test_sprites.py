import shutil
import tomllib

import numpy as np
import pygame
import pytest
from hypothesis import given
from hypothesis import strategies as st

from game.catalog import GAMES
from game.content.paths import ASSETS, PACKS
from game.engine.errors import UserError
from game.table.library import StoryLibrary
from game.ui.base.sprites import SCALED_PIXELS, Sprites
from tools.art.people.figure import figure
from tools.art.people.looks import load_looks
from tools.art.people.portrait import portrait
from tools.art.people.stances import FACINGS

MEN = [
    f"{nickname}_{bond}_{seat}"
    for nickname in ("big_feller", "oddball", "charmer")
    for bond in ("sweetheart", "father", "brother")
    for seat in (1, 2, 3)
]
TRAVELLERS = [f"traveller_{n}" for n in range(1, 9)]
NIGHTS = {
    pack.header.id: StoryLibrary(GAMES).rules("obero", pack.header.id).book.story
    for pack in StoryLibrary(GAMES).built_in_packs
    if pack.header.game == "obero"
}
MONSTERS = {kind.sprite or kind.id for night in NIGHTS.values() for kind in night.kinds}
TOWNSPEOPLE = [
    person["id"]
    for path in sorted(PACKS.glob("*/*.toml"))
    for person in tomllib.loads(path.read_text(encoding="utf-8")).get("person", [])
]
CAST = sorted({*MEN, *TRAVELLERS, *MONSTERS, *TOWNSPEOPLE, "stranger"})  # the blank game borrows faces


@pytest.fixture(scope="module")
def sprites():
    return Sprites()


def pixels(surface):
    return pygame.image.tobytes(surface, "RGBA")


def test_everyone_has_a_figure_and_a_portrait_of_their_own(sprites):
    assert len({pixels(sprites.still(name, "idle", 0).image) for name in CAST}) == len(CAST)
    assert len({pixels(sprites.portrait(name, 80)) for name in [*CAST, "machine"]}) == len(CAST) + 1


def test_no_two_of_the_nights_monsters_share_a_figure():
    worn = {(kind.name, kind.sprite or kind.id) for night in NIGHTS.values() for kind in night.kinds}
    assert len(worn) == len(MONSTERS)
    assert MONSTERS.isdisjoint({*MEN, *TRAVELLERS, *TOWNSPEOPLE, "stranger"})


@pytest.mark.parametrize("story", NIGHTS)
def test_each_thing_in_a_night_has_an_icon_of_its_own(sprites, story):
    shown = {pixels(sprites.icon("thing", 24)): "the stand-in"}
    for gear in (*NIGHTS[story].weapons, *NIGHTS[story].items):
        # Versions of one clue share a name, and so an icon.
        assert shown.setdefault(pixels(sprites.icon(gear.icon or gear.id, 24)), gear.name) == gear.name


@pytest.mark.parametrize("animation", ["idle", "walk", "strike", "fall"])
def test_everyone_moves_and_stays_inside_the_frame(sprites, animation):
    for name in CAST:
        images = [sprites.still(name, animation, index).image for index in range(8)]
        assert len({pixels(image) for image in images}) > 1, name
        for image in images:
            drawn = image.get_bounding_rect()
            assert not drawn or (drawn.left > 0 and drawn.right < image.width), name


def test_town_figures_are_half_size_and_walk(sprites):
    for name in ("small_1", "small_2", "small_3"):
        assert 20 <= sprites.frame(name, "idle", 0).image.get_bounding_rect(255).height <= 25
        assert pixels(sprites.still(name, "walk", 0).image) != pixels(sprites.still(name, "walk", 2).image)


@pytest.mark.parametrize(
    ("name", "animation"), [("traveller_1", "walk"), ("traveller_1", "strike"), ("grinner", "idle")]
)
def test_west_mirrors_east(sprites, name, animation):
    east, west = (sprites.frame(name, animation, 0.2, facing) for facing in "ew")
    assert pixels(west.image) == pixels(pygame.transform.flip(east.image, True, False)) != pixels(east.image)
    assert west.foot == (east.image.width - east.foot[0], east.foot[1])


def test_glow_lies_on_the_figure_whichever_way_it_faces(sprites):
    assert sprites.frame("traveller_1", "idle", 0).glow is None
    for facing in "ew":
        image, _, glow = sprites.frame("spindleman", "walk", 0.3, facing)
        lit = pygame.surfarray.array_alpha(glow) > 0
        assert lit.any()
        assert (pygame.surfarray.array3d(glow)[lit] == pygame.surfarray.array3d(image)[lit]).all()


def duration(name, animation):
    """Seconds to play it once facing south, or to play the idle row that stands in for it."""
    rows = tomllib.loads((ASSETS / "sprites" / f"{name}.toml").read_text(encoding="utf-8"))["animations"]
    row = next(rows[it] for it in (f"{animation}_s", animation, "idle_s", "idle") if it in rows)
    return row["frames"] / row["fps"]


@given(st.sampled_from(CAST), st.sampled_from(["strike", "fall"]), st.floats(0, 1e6))
def test_strike_and_fall_hold_their_last_frame(sprites, name, animation, extra):
    late = duration(name, animation) + extra
    assert sprites.frame(name, animation, late) is sprites.still(name, animation, -1)


def test_walking_loops(sprites):
    lap = duration("beth", "walk")
    assert sprites.frame("beth", "walk", 3 * lap + 0.01) is sprites.still("beth", "walk", 0)


def test_a_missing_animation_is_idle_in_the_same_facing(sprites):
    wanted, idle = (sprites.frame("small_1", animation, 0, "n") for animation in ("strike", "idle"))
    assert pixels(wanted.image) == pixels(idle.image) != pixels(sprites.frame("small_1", "idle", 0).image)


@pytest.mark.parametrize("name", ["nobody", "", "../portraits/beth", "beth.glow"])
def test_an_id_without_art_gets_a_stand_in(sprites, name):
    assert pixels(sprites.frame(name, "walk", 0).image) == pixels(sprites.frame("stranger", "walk", 0).image)
    assert pixels(sprites.portrait(name, 80)) == pixels(sprites.portrait("stranger", 80))
    assert pixels(sprites.icon(name, 24)) == pixels(sprites.icon("thing", 24))


@given(st.integers(1, 400))
def test_scaled_art_is_the_size_asked_for(sprites, size):
    assert sprites.portrait("beth", size).size == sprites.icon("axe", size).size == (size, size)


def test_whole_multiples_keep_every_pixel(sprites):
    small, large = (pygame.surfarray.array3d(sprites.icon("axe", size)) for size in (24, 72))
    assert (large == small.repeat(3, axis=0).repeat(3, axis=1)).all()


def test_scaled_art_is_kept_but_not_for_ever():
    sprites = Sprites()
    first = sprites.icon("axe", 24)
    assert sprites.icon("axe", 24) is first
    for size in range(SCALED_PIXELS // 200**2 + 1):
        sprites.icon("key", 200 + size)
    assert sprites.icon("axe", 24) is not first


@pytest.mark.parametrize(
    ("file", "text", "cause"),
    [
        ("stranger.toml", "frame = [8, 8]", "foot"),
        (
            "stranger.toml",
            "frame = [8, 8]\nfoot = [4, 8]\nanimations.idle = {row=999, frames=1, fps=1}",
            "too small",
        ),
        ("stranger.png", "words", "not a picture"),
    ],
)
def test_a_broken_sheet_is_named(tmp_path, file, text, cause):
    (tmp_path / "sprites").mkdir()
    for path in (ASSETS / "sprites").glob("stranger.*"):
        shutil.copy(path, tmp_path / "sprites")
    (tmp_path / "sprites" / file).write_text(text)
    with pytest.raises(UserError, match=f"stranger.*{cause}"):
        Sprites(tmp_path).frame("stranger", "idle", 0)


@pytest.mark.parametrize("name", ["oddball_father_1", "traveller_2"])
def test_the_baked_art_is_what_the_looks_describe(sprites, name):
    look = load_looks()[name]
    pairs = (
        (portrait(look), sprites.portrait(name, 80)),
        (figure(look, FACINGS["s"])[0], sprites.still(name, "idle", 0).image),
    )
    for fresh, baked in pairs:
        # Rounding differs a little from one processor to another.
        assert np.mean(fresh[..., :3] != pygame.surfarray.array3d(baked)) < 0.02
