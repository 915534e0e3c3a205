"""Editing words, alike in a name's box and on the desk."""

import pygame
import pytest
from hypothesis import given
from hypothesis import strategies as st

from game.engine.offers import MAX_NOTES
from game.table.table import Table
from game.ui.base.intents import Do, Intent
from game.ui.base.look import PROSE, Look
from game.ui.widgets.text_box import TextBox

MODIFIERS = {"shift": pygame.KMOD_LSHIFT, "ctrl": pygame.KMOD_LCTRL, "cmd": pygame.KMOD_LGUI}


def open_notes(driver):
    driver.key("return")
    driver.to_prompt()
    driver.key("g")
    driver.click("Take the seat")
    driver.click("page:truth")
    driver.click("Write")
    return driver.scene.boxes[0]


@pytest.fixture(params=["name", "notes"])
def typing(request, drive):
    driver = drive("moosejaw", size=(960, 540))
    if request.param == "notes":
        return driver, open_notes(driver)
    driver.click("name:1")
    return driver, driver.scene.box


def press(driver, keys):
    for chord in keys.split():
        *held, name = chord.split("+")
        if held:
            driver.post(pygame.KEYDOWN, key=pygame.key.key_code(name), mod=sum(MODIFIERS[it] for it in held))
            driver.post(pygame.KEYUP, key=pygame.key.key_code(name), mod=0)
            driver.frame()
        else:
            driver.key(name)


def test_the_editing_keys(typing):
    driver, box = typing
    for keys, wanted in [
        ("left left x", "red baxrn"),
        ("home delete end backspace", "ed bar"),
        ("shift+left shift+left x", "red bax"),
        ("ctrl+shift+left x", "red x"),
        ("home shift+end x", "x"),
        ("cmd+left ctrl+right s", "reds barn"),
        ("ctrl+backspace", "red "),
        ("ctrl+a left x", "xred barn"),
        ("shift+home ctrl+c end ctrl+v", "red barnred barn"),
        ("ctrl+shift+left ctrl+x home ctrl+v", "barnred "),
        ("ctrl+a x ctrl+z", "red barn"),
    ]:
        press(driver, "ctrl+a")
        driver.type("red barn")
        press(driver, keys)
        assert box.text == wanted, keys


def test_a_click_puts_the_caret_and_a_drag_or_a_double_click_selects(typing):
    driver, box = typing
    driver.type("red barn")

    def at(position):
        look, rect = driver.scene.form.look, box._widget.rect
        return rect.x + look.px(18) + look.width_of(box.text[:position], PROSE), rect.centery

    driver.click_at(at(3))
    driver.type("s")
    assert box.text == "reds barn"
    driver.wait(1)
    for kind, position in ((pygame.MOUSEBUTTONDOWN, 1), (pygame.MOUSEMOTION, 3), (pygame.MOUSEBUTTONUP, 4)):
        driver.mouse(kind, at(position))
        driver.frame()
    assert box.buffer.selected == "eds"
    driver.click_at(at(7))
    driver.click_at(at(7))
    assert box.buffer.selected == "barn"


def test_long_notes_are_saved_whole(drive, library):
    driver = drive("moosejaw", size=(960, 540))
    open_notes(driver)
    notes = "\n".join(f"{number}. The night operator knows." for number in range(600))
    driver.type(notes.replace("\n", "\r\n"))
    press(driver, "shift+return x return")
    driver.play.table.saver.wait()
    assert Table.open(driver.play.table.saver.path, library).behind_the_screen()[0].jottings == f"{notes}\nx"


def test_what_does_not_fit_is_counted_on_screen(drive, monkeypatch):
    painted, paint = [], Look._text
    monkeypatch.setattr(Look, "_text", lambda look, text, *a: painted.append(text) or paint(look, text, *a))
    driver = drive("moosejaw", size=(960, 540))
    box = open_notes(driver)
    driver.type("word " * 4100)
    assert len(box.text) == MAX_NOTES
    assert "Only 20,000 characters fit. The last 500 were left out." in painted


def test_escape_asks_before_it_throws_notes_away(drive):
    driver = drive("moosejaw", size=(960, 540))
    box = open_notes(driver)
    driver.type("Ask Vi.")
    press(driver, "escape return")
    assert driver.scene.boxes[0] is box
    driver.key("escape")
    driver.click("Throw them away")
    assert driver.scene is driver.play and not driver.play.table.behind_the_screen()[0].jottings


def test_the_close_button_asks_before_it_throws_notes_away(drive):
    driver = drive("moosejaw", size=(960, 540))
    box = open_notes(driver)
    driver.type("Ask Vi.")
    for event in (pygame.WINDOWCLOSE, pygame.QUIT):
        driver.post(event)
    driver.frame()
    assert driver.scene.title == "Quit without these words?"
    driver.key("return")
    assert driver.scene.boxes[0] is box
    driver.post(pygame.QUIT)
    driver.frame()
    driver.click("Quit, and lose them")
    assert not driver.app.running


EDITS = st.one_of(
    st.builds(Intent, st.just(Do.TEXT), st.text("W i\né\u0301😀\0", max_size=40)),
    st.builds(
        lambda do, shift, ctrl: Intent(do, shift=shift, ctrl=ctrl),
        st.sampled_from([Do.LEFT, Do.RIGHT, Do.UP, Do.DOWN, Do.HOME, Do.END, Do.ERASE, Do.DELETE]),
        st.booleans(),
        st.booleans(),
    ),
)


@given(st.lists(EDITS, max_size=25))
def test_any_editing_keeps_every_letter_on_a_line_that_fits(edits):
    pygame.font.init()
    look, box = Look((960, 540)), TextBox("", 90, multiline=True)
    for edit in edits:
        box.widgets(look, 120)
        box.take_key(edit)
        lines = box.lines
        shown = [lines.words_on(row) for row in range(len(lines.lines))]
        assert "".join(shown) == box.text.replace("\n", "") and len(box.text) <= 90
        assert all(look.width_of(words, PROSE) <= lines.width + look.px(12) for words in shown)
        line = lines.lines[lines.row_of(box.buffer.caret)]
        assert line.start <= box.buffer.caret <= line.end
