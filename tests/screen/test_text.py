"""Large text, odd names, and the check that nothing is clipped. `tools.text_check` has the long run."""

from itertools import pairwise

import pygame
import pytest
from hypothesis import given
from hypothesis import strategies as st
from pygame import Rect

from game.engine.events import Entry
from game.ui.base import faces
from game.ui.base.colours import CREAM
from game.ui.base.look import ASIDE, HEAD, PROSE, SMALL, Look
from game.ui.play.waits import Hold
from game.ui.play.window_view import WindowView
from game.ui.scene.scene import Scene
from game.ui.widgets.paint import blank, card
from tools.screenshots.menus import type_names
from tools.screenshots.obero import obero
from tools.screenshots.tours import TYPED_NAMES, touring
from tools.text_check import Inspector, check


@pytest.fixture(autouse=True)
def fonts():
    pygame.font.init()


def test_text_size_is_set_in_settings_doubles_the_type_and_is_remembered(drive):
    app = drive(size=(1920, 1080))
    usual = app.scene.form.look.text("Wayne", SMALL).width
    app.click("Settings")
    app.key("down")
    app.key("left")
    app.frame()
    assert drive(size=(1920, 1080)).scene.form.look.text("Wayne", SMALL).width == pytest.approx(
        2 * usual, 0.04
    )


@pytest.mark.parametrize(("tour", "size", "text"), [("menus", (1024, 768), 100), ("menus", (1280, 720), 200)])
def test_no_text_is_clipped(tour, size, text):
    found = check(tour, size, text)
    assert found.blocks > 100 and not found.faults


@pytest.mark.parametrize(
    ("game", "fields"), [("moosejaw", ("name:1", "her:2")), ("obero", ("type:1", "type:2"))]
)
def test_odd_names_in_large_text_clip_nothing(drive, game, fields):
    with Inspector() as inspector:
        app = drive(game, size=(960, 540))
        app.app.services.settings.values.text_size = 200
        app.frame()
        type_names(app, lambda name: inspector.inspect(app, name), fields, TYPED_NAMES)
        inspector.inspect(app, "setup")
        app.click("Begin")
        for _ in range(5):
            app.to_prompt()
            inspector.inspect(app, "play")
            app.key("return")
    assert inspector.blocks > 200 and not inspector.faults


@pytest.mark.parametrize(
    ("lay_out", "fault"),
    [
        (lambda look: [(card(look, look.text("Far too wide", HEAD), 40), 0)], "clipped or covered"),
        (lambda look: [(look.text("Under", HEAD), 0), (look.text("Over", SMALL), 6)], "clipped or covered"),
        (lambda look: [(look.text("Off the edge", HEAD), 620)], "clipped or covered"),
        (lambda look: [(look.line("Far too wide", HEAD, CREAM, 40), 0)], "cut short"),
        (lambda look: [(look.text("Saskatchewan", HEAD, CREAM, 40), 0)], "broken across lines"),
    ],
)
def test_the_check_finds_each_kind_of_fault(drive, lay_out, fault):
    class Faulty(Scene):
        def build(self, form):
            for picture, left in lay_out(form.look):
                form.page.put(picture, topleft=(left, 0))

    with Inspector() as inspector:
        app = drive()
        app.app.services.stack.push(Faulty(app.app.services))
        app.frame()
        inspector.inspect(app, "faulty")
    assert [it for it in inspector.faults if fault in it]


def test_a_passage_taller_than_the_panel_is_read_a_page_at_a_time(drive):
    app = drive("moosejaw")
    app.click("Begin")
    app.settle()
    while not isinstance(app.play.playback.waiting, Hold):
        app.frame()
    held, story = app.play.playback.waiting, app.play.panel.story
    long = Entry("prose", "\n".join(f"Line {n}" for n in range(60)))
    app.play.table.timeline.reveal(app.play.table.timeline.add(long).number)
    tops = []
    while app.play.playback.waiting is held:
        app.wait(1.2)
        shown = pygame.surfarray.array3d(app.app.window.get_surface().subsurface(story.rect))[:, 30:90]
        whole = pygame.surfarray.array3d(story.picture(long))
        tops += [
            y - 30 for y in range(whole.shape[1] - 60) if (whole[:, y : y + 60] == shown[: len(whole)]).all()
        ]
        app.key("return")
    assert tops[0] == 0 and tops[-1] + story.rect.h >= story.picture(long).height
    assert len(tops) > 1 and all(0 < b - a < story.rect.h for a, b in pairwise(tops))


def test_a_face_that_lacks_a_letter_gives_way_to_one_that_has_it():
    assert faces.settable("Zoë", HEAD.face) == ("Zoë", faces.DISPLAY)
    assert faces.settable("Євдокія", HEAD.face) == ("Євдокія", faces.SEMIBOLD)
    assert faces.settable("Ωmega", ASIDE.face) == ("Ωmega", faces.SERIF)
    assert faces.settable("Jo👍🏽\0", PROSE.face) == ("Jo◊", faces.SERIF)


@given(st.text(st.characters(), max_size=40), st.sampled_from([HEAD, PROSE, ASIDE, SMALL]))
def test_any_text_can_be_drawn_within_a_width(text, style):
    assert Look((640, 360)).line(text, style, CREAM, 90).width <= 90


@given(st.lists(st.tuples(*[st.integers(0, 400)] * 2, *[st.integers(1, 120)] * 2), min_size=1, max_size=12))
def test_labels_never_overlap_or_leave_the_map(wanted):
    viewport = WindowView(Look((1920, 1080)), Rect(0, 0, 400, 400), 0)
    placed = [viewport.place(blank(width, height), center=(x, y)) for x, y, width, height in wanted]
    shown = [it for it in placed if it]
    assert placed[0] and all(
        viewport.clear.contains(it) and len(it.collidelistall(shown)) == 1 for it in shown
    )


def test_no_die_comes_to_rest_on_the_sheet_of_a_traveller_being_rolled():
    class Rolled(Exception):
        pass

    def look_at(name, moving=False):
        if name == "obero_reroll":
            app.wait(1.6)
            tray = app.play.playback.tray
            for seed in range(20):
                tray.throw((1, 3), ("dark", "light"), seed)
                tray.skip()
                inspector.inspect(app, name)
        elif inspector.screens and all(it.made for it in app.play.presenter.view.travellers):
            raise Rolled

    with (
        Inspector() as inspector,
        touring("obero", (1024, 768), 150, drawing=False) as app,
        pytest.raises(Rolled),
    ):
        obero(app, look_at, TYPED_NAMES)
    assert inspector.blocks > 10 and not inspector.faults
