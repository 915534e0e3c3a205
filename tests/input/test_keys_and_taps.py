"""Keys under other layouts, the keypad, taps that come twice, and the desk's keys while the story plays."""

import pygame
import pytest

from game.engine.seats import GM
from game.ui.base.intents import Do, Intent, Translator
from game.ui.desk.fields import FieldsSheet
from game.ui.play.waits import Hold


def meaning(key, position, mod=0):
    event = pygame.Event(pygame.KEYDOWN, key=key, scancode=getattr(pygame, f"KSCAN_{position}"), mod=mod)
    return Translator().translate(event, 0, 1)


@pytest.mark.parametrize(
    ("sign", "position", "letter"),
    [
        *[(sign, "X", "x") for sign in "чχסءป"],
        ("ं", "X", "x"),
        ("'", "W", "w"),  # Hebrew
        ("a", "Q", "a"),  # AZERTY
        (",", "M", ""),
        ("z", "Y", "z"),  # QWERTZ
        ("ö", "X", ""),  # Turkish F, which has its x elsewhere
        (",", "W", ""),  # Dvorak
        ("ж", "SEMICOLON", ""),
    ],
)
def test_a_key_goes_by_position_only_when_its_letter_is_not_latin(sign, position, letter):
    assert meaning(ord(sign), position) == Intent(Do.KEY, letter)


@pytest.mark.parametrize(
    ("digit", "does"), [(8, Do.UP), (2, Do.DOWN), (4, Do.LEFT), (6, Do.RIGHT), (7, Do.HOME), (3, Do.SCROLL)]
)
def test_the_keypad_is_digits_with_num_lock_or_on_a_mac_and_arrows_otherwise(monkeypatch, digit, does):
    key = getattr(pygame, f"K_KP{digit}"), f"KP_{digit}"
    monkeypatch.setattr("sys.platform", "linux")
    assert meaning(*key).do == does
    assert meaning(*key, pygame.KMOD_NUM) == Intent(Do.KEY, str(digit))
    monkeypatch.setattr("sys.platform", "darwin")
    assert meaning(*key) == Intent(Do.KEY, str(digit))


DOWN, UP = pygame.MOUSEBUTTONDOWN, pygame.MOUSEBUTTONUP
TOUCH, CLICK = [(DOWN, True), (UP, True)], [(DOWN, False), (UP, False)]
INTERLEAVED = [TOUCH[0], CLICK[0], TOUCH[1], CLICK[1]]


@pytest.mark.parametrize(
    ("events", "seconds_apart", "toggles"),
    [
        (TOUCH + CLICK, 0, 1),
        (TOUCH + CLICK, 0.2, 1),
        (CLICK + TOUCH, 0, 1),
        (INTERLEAVED, 0, 1),
        (TOUCH + CLICK + TOUCH + CLICK, 0.1, 2),
        (CLICK + CLICK, 0.1, 2),
        (TOUCH + TOUCH, 0.1, 2),
        (TOUCH + CLICK, 1, 2),
    ],
)
def test_one_tap_acts_once(drive, events, seconds_apart, toggles):
    driver = drive()
    driver.click("Settings")
    values, seen = driver.app.services.settings.values, []
    driver.scene.form.focus_on("hints")
    pane, widget = next(it for it in driver.scene.form.named() if it[1].name == "hints")
    at = pane.shown(widget).center
    driver.wait(1)
    for kind, touch in events:
        before = values.hints
        driver.post(kind, pos=at, button=pygame.BUTTON_LEFT, touch=touch)
        driver.app.frame(0, pygame.event.get())
        seen.append(values.hints != before)
        driver.wait(seconds_apart if kind == UP else 0)
    assert seen.count(True) == toggles


@pytest.fixture
def playing_at_the_desk(drive):
    """The desk is up beside a projector, a passage is being played out, and the next move is the host's."""
    driver = drive("moosejaw", size=(960, 540))
    driver.key("return")
    driver.to_prompt()
    driver.key("p")
    driver.key("g")
    driver.click("Take the seat")
    for _ in range(60):
        driver.key("a" if driver.play.table.awaits_host else "1")
        waiting = driver.play.playback.waiting
        if waiting and not isinstance(waiting, Hold) and driver.play.table.awaits_host:
            assert driver.play.desk_controller.up
            return driver
        driver.to_prompt()
    raise AssertionError("the host never had a move during an animation")


@pytest.mark.parametrize("letter", "as")
def test_the_desk_moves_the_story_on_during_an_animation(playing_at_the_desk, letter):
    driver = playing_at_the_desk
    before = driver.play.table.save().state
    driver.key(letter)
    assert driver.play.table.save().state != before
    driver.to_prompt()
    assert list(driver.play.playback.shown) == [
        it for it in driver.play.table.timeline.shown(GM) if it.audience == "players"
    ]


def test_own_words_and_undo_open_during_an_animation(playing_at_the_desk):
    driver = playing_at_the_desk
    steps = len(driver.play.table.save().undo)
    driver.step = 0
    driver.key("w")
    assert isinstance(driver.scene, FieldsSheet) and driver.scene.values == [""]
    driver.key("escape")
    driver.key("u")
    if "Take it back" in driver.names():
        driver.click("Take it back")
    assert len(driver.play.table.save().undo) == steps - 1


def test_enter_works_the_desks_focused_control_during_an_animation(playing_at_the_desk):
    driver = playing_at_the_desk
    driver.scene.form.focus_on("page:truth")
    driver.key("return")
    assert driver.play.desk_controller.page == "truth"
