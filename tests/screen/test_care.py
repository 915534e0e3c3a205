"""Hints, and the key that stops everything."""

import pygame

from game.engine.seats import GM
from game.table import safety
from game.ui.dialogs.safety_tools import SafetyPause
from tests.screen.test_moosejaw_play import dice_shown, on_to, started


def test_the_stop_key_blanks_and_mutes_at_once_and_skipping_keeps_the_roll(drive, monkeypatch):
    driver = on_to(started(drive), "roll")
    muted = []
    monkeypatch.setattr(driver.app.services.audio, "mute", muted.append)
    before = len(driver.play.table.timeline.shown(GM))
    driver.key("6")
    driver.key("x")
    assert isinstance(driver.scene, SafetyPause)
    assert max(pygame.transform.average_color(driver.app.window.get_surface(), (0, 0, 150, 480))[:3]) < 25
    assert (muted, driver.app.projector.blackout) == ([True], True)
    driver.key("return")
    driver.settle()
    assert (muted, driver.app.projector.blackout) == ([True, False], False)
    assert [entry.style for entry in driver.play.playback.shown[before:]] == ["good", "clue", "heading"]
    assert (dice_shown(driver), driver.play.table.prompt().kind) == ([6], "where")


def test_going_back_asks_no_reason_and_a_softened_topic_stays_softened(drive):
    driver = on_to(started(drive), "roll")
    driver.key("6")
    driver.to_prompt()
    driver.key("c")
    driver.key("x")
    driver.click("Topics, from here on")
    driver.click("gore")
    driver.click("Done")
    driver.click("Go back and choose again")
    driver.settle()
    table = driver.play.table
    assert (dice_shown(driver), table.prompt().kind, safety.limits(table).veiled) == ([], "roll", {"gore"})
    table.undo()
    assert safety.limits(table).veiled == {"gore"}


def test_a_hint_shows_once_and_can_be_turned_off_for_good(drive):
    def head_height(driver):
        return next(pane for pane in driver.scene.form.panes if pane.name == "asking").rect.top - (
            driver.play.panel.story.rect.bottom
        )

    driver = started(drive)
    hinted = head_height(driver)
    driver.key("h")
    plain = head_height(driver)
    assert plain < hinted
    assert head_height(started(drive)) == plain
    driver = drive()
    driver.click("Settings")
    driver.click("hints")
    driver = started(drive)
    assert head_height(driver) == hinted
    driver.key("return")
    driver.key("j")
    driver.to_prompt()
    driver.key("u")
    driver.settle()
    assert head_height(driver) == plain


def test_the_question_comes_back_after_every_skip(drive):
    """Striking one passage and adding a heading leaves the story the same length."""
    driver = started(drive)
    for _ in range(8):
        driver.to_prompt()
        asked = driver.names()
        for key in "x", "return":
            driver.key(key)
        driver.settle()
        assert driver.names() == asked
        driver.key("return")
