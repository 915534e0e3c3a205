"""The art kit draws what it is told, and the committed town map can be played."""

from itertools import combinations, pairwise

import pygame
import pytest
import pytmx
from hypothesis import given, settings
from hypothesis import strategies as st

from tools.art.kit import ROOT, Model, render

sizes = st.integers(1, 12)
LABEL = (120, 22)


@settings(max_examples=25, deadline=None)
@given(sizes, sizes, sizes)
def test_a_box_shows_its_top_and_front_and_stands_on_its_foot(width, depth, height):
    model = Model(width, depth, height)
    model.box(0, width, 0, depth, 0, height, "#ff8000", glow=True)
    sprite = render(model, shadow=0)
    assert sprite.image.shape == (depth + height - 1, width, 4)
    assert sprite.foot == (width // 2, depth + height - 1)
    assert (sprite.glow == (255, 128, 0, 255)).all()


@settings(max_examples=25, deadline=None)
@given(sizes, sizes)
def test_a_quarter_turn_takes_east_to_south(width, depth):
    model = Model(width, depth, 1)
    model.box(width - 1, width, 0, depth, 0, 1, "#ffffff")
    turned = model.rotated(90)
    assert turned.solid[:, -1].all()
    assert turned.solid.sum() == depth


def test_snow_hides_the_whole_of_a_slope():
    model = Model(10, 20, 14)
    model.gable(0, 10, 0, 20, 0, 10, "#000000", ridge="x")
    model.snow(cover=1)
    assert render(model, shadow=0).image[:-2, :, 2].min() > 60


@pytest.fixture(scope="module")
def town():
    return list(pytmx.TiledMap(str(ROOT / "maps/moosejaw/town.tmx")).objects)


def rects(town, kind):
    return {o.name: pygame.Rect(o.x, o.y, o.width, o.height) for o in town if o.type == kind}


def test_places_and_their_labels_fit_the_view_without_touching(town):
    view, places = rects(town, "frame")["view"], rects(town, "place").values()
    labels = [pygame.Rect((place.centerx - LABEL[0] // 2, place.bottom), LABEL) for place in places]
    clock = pygame.Rect(view.topleft, (190, 40))
    assert len(places) == 9
    assert all(view.contains(rect) for rect in [*places, *labels])
    assert not [pair for pair in combinations([clock, *places, *labels], 2) if pair[0].colliderect(pair[1])]


def test_the_car_can_drive_to_every_place(town):
    stretches = [set(pair) for o in town if o.type == "path" for pair in pairwise(o.points)]
    spots = {o.name: (o.x, o.y) for o in town if o.type == "spot"}
    reached = {spots["time_machine"]}
    for _ in stretches:
        reached = reached.union(*(stretch for stretch in stretches if stretch & reached))
    for name in rects(town, "place"):
        assert spots[name] in reached
        assert rects(town, "frame")["view"].collidepoint(spots[f"{name}_door"])
