"""A full disk, damaged files and a second copy of the program, as a player meets them."""

import json
import os
import time
from contextlib import contextmanager
from random import Random

import pygame
import pytest

from game.catalog import GAMES
from game.engine.seats import GM
from game.storage import saver, saves
from game.storage.home import DAY, saves_folder, tidy
from game.table.new_pack import write_pack
from game.table.table import Table
from game.ui.base.look import Look
from game.ui.dialogs.leaving import NotSaved
from game.ui.menus.title import TitleScene
from tools.driver import Driver
from tools.monkey.litter import leave_a_game

resource = pytest.importorskip("resource")


@contextmanager
def full_disk(driver):
    before = resource.getrlimit(resource.RLIMIT_FSIZE)
    resource.setrlimit(resource.RLIMIT_FSIZE, (0, before[1]))
    try:
        yield
        driver.app.services.save_store.flush()
    finally:
        resource.setrlimit(resource.RLIMIT_FSIZE, before)


@pytest.fixture(autouse=True)
def painted(monkeypatch):
    """Every text that has been painted."""
    texts, paint = [], Look._text
    monkeypatch.setattr(
        Look, "_text", lambda look, text, *a, **k: texts.append(text) or paint(look, text, *a, **k)
    )
    return texts


@pytest.fixture(autouse=True)
def forget_dropped_packs(library):
    yield
    library.extra = None


def said(painted, words):
    return any(words in text for text in painted)


def act(driver):
    driver.key("return")
    driver.to_prompt()
    return driver


def on_disk(library):
    return [Table.open(it.path, library).timeline.shown(GM) for it in saves.listings(saves_folder())]


def change(driver, *settings):
    driver.click("Settings")
    for name in settings:
        assert driver.scene.form.focus_on(name)
        driver.key("left")
    driver.key("escape")


def test_a_full_disk_is_on_screen_and_the_game_is_saved_unasked_when_there_is_room(drive, library, painted):
    driver = act(drive("moosejaw"))
    before = on_disk(library)
    with full_disk(driver):
        act(driver).frame()
    assert said(painted, "not being saved: File too large")
    assert on_disk(library) == before != [driver.play.table.timeline.shown(GM)]
    driver.wait(2.2)
    driver.play.table.saver.wait()
    assert (on_disk(library), driver.play.table.saver.warning) == ([driver.play.table.timeline.shown(GM)], "")


def test_a_game_that_never_reached_the_disk_is_continued_from_the_title(drive, library, home):
    home.write_text("a file, where the folder should be")
    driver = act(act(drive("moosejaw")))
    journal = driver.play.table.timeline.shown(GM)
    driver.key("escape")
    assert "a file is in the way" in driver.scene.text
    driver.click("Title screen")
    driver.click("Continue")
    assert driver.play.table.timeline.shown(GM) == journal
    home.unlink()
    driver.post(pygame.QUIT)
    driver.frame()
    assert (driver.app.running, on_disk(library)) == (False, [journal])


@pytest.mark.parametrize("way_out", [(), ("Pause", "Quit"), ("Pause", "Title screen", "Quit")])
def test_every_way_of_quitting_asks_first_while_a_game_is_not_saved(drive, library, way_out):
    driver = act(drive("moosejaw"))
    with full_disk(driver):
        journal = act(driver).play.table.timeline.shown(GM)
        for name in way_out:
            driver.click(name)
        if not way_out:
            driver.post(pygame.QUIT)
            driver.frame()
        driver.click("Try again, and quit")
        assert isinstance(driver.scene, NotSaved)
    driver.click("Try again, and quit")
    assert (driver.app.running, on_disk(library)) == (False, [journal])


def test_saving_never_stops_in_silence_or_writes_what_could_not_be_opened(drive, monkeypatch, home, painted):
    driver = act(drive("moosejaw"))
    monkeypatch.setattr(saves, "MAX_BYTES", 100)
    act(driver).frame()
    assert said(painted, "not being saved: a save may be at most")
    assert "ValueError" in (home / "logs" / "errors.log").read_text()


def test_two_copies_on_one_save_both_keep_their_game_and_the_second_is_told(drive, library, painted):
    first, second = act(drive("moosejaw")), Driver(size=(640, 480), library=library)
    second.click("Continue")
    second.to_prompt()
    act(first)
    assert not said(painted, saver.PARTED)
    second.key("down")
    act(second).frame()
    journals = first.play.table.timeline.shown(GM), second.play.table.timeline.shown(GM)
    second.close()
    assert said(painted, saver.PARTED)
    assert journals[0] != journals[1]
    assert sorted(on_disk(library), key=repr) == sorted(journals, key=repr)


def test_a_damaged_newest_save_offers_the_action_before_and_is_left_alone(drive):
    driver = act(drive("moosejaw"))
    journal, path = driver.play.table.timeline.shown(GM)[:], act(driver).play.table.saver.path
    path.write_bytes(cut := path.read_bytes()[:500])
    driver = drive()
    driver.click("Continue")
    driver.click("Carry on from there")
    assert driver.play.table.timeline.shown(GM) == journal
    driver.to_prompt()
    assert act(driver).play.table.saver.path != path
    assert path.read_bytes() == cut


def test_a_save_from_a_newer_release_is_named_and_not_rolled_back(drive):
    path = act(act(drive("moosejaw"))).play.table.saver.path
    path.write_bytes(newer := path.read_bytes().replace(b'"format":2', b'"format":9'))
    driver = drive()
    driver.click("Continue")
    assert "newer Small Hours" in driver.scene.text
    assert (driver.names(), path.read_bytes()) == (["All right"], newer)


def test_a_bad_or_unknown_setting_costs_only_itself(drive, home, painted):
    home.mkdir()
    written = {"dice": "quick", "music": 99, "colour": "red", "projector": {"turns": 9, "margin": 3}}
    (path := home / "settings.json").write_text(json.dumps(written))
    driver = drive()
    values = driver.app.services.settings.values
    assert (values.dice, values.music, values.projector.turns, values.projector.margin) == ("quick", 7, 0, 3)
    assert said(painted, "“music”, “colour”, “projector.turns”")
    change(driver, "effects")
    kept = json.loads(path.read_text())
    assert (kept["effects"], kept["dice"], kept["music"], kept["colour"]) == (7, "quick", 99, "red")


@pytest.mark.parametrize(
    "damage", [b'{"dice": "qui', b"\xff\xfe", b"[]", b"", b'{"a":' + b"[" * 100_000], ids=len
)
def test_unreadable_settings_are_set_aside_and_later_choices_kept(drive, home, painted, damage):
    home.mkdir()
    (home / "settings.json").write_bytes(damage)
    driver = drive()
    assert said(painted, "settings.json cannot be read")
    change(driver, "music")
    assert [it.read_bytes() for it in home.glob("settings.damaged-*.json")] == [damage]
    assert drive().app.services.settings.values.music == 6


def test_settings_from_a_newer_release_are_used_and_never_written(drive, home, painted):
    home.mkdir()
    (home / "settings.json").write_text(newer := '{"format": 2, "music": 3}')
    change(driver := drive(), "music")
    assert (driver.app.services.settings.values.music, (home / "settings.json").read_text()) == (2, newer)
    assert said(painted, "newer Small Hours")


def test_two_copies_changing_different_settings_keep_both(drive, library):
    first, second = drive(), Driver(size=(640, 480), library=library)
    change(first, "music")
    change(second, "effects")
    change(first, "ambience")
    second.close()
    values = drive().app.services.settings.values
    assert (values.music, values.effects, values.ambience) == (6, 7, 7)


def test_a_setting_changed_on_a_full_disk_is_kept_when_there_is_room(drive, painted):
    driver = drive()
    with full_disk(driver):
        change(driver, "music")
    assert said(painted, "Settings are not being saved")
    assert drive().app.services.settings.values.music == 6


def test_a_pack_that_cannot_be_copied_says_so_and_starts_once_it_can(drive, tmp_path):
    write_pack(GAMES["moosejaw"], folder := tmp_path / "mine")
    driver = drive()
    with full_disk(driver):
        driver.post(pygame.DROPFILE, file=str(folder))
        driver.frame()
    assert "cannot be copied" in driver.scene.text
    driver.key("return")
    assert isinstance(driver.scene, TitleScene)
    driver.post(pygame.DROPFILE, file=str(folder))
    driver.frame()
    assert act(driver).play.table.rules.copy


def test_tidying_clears_a_draft_that_a_kill_left_once_it_is_a_day_old():
    saves_folder().mkdir(parents=True)
    (draft := saves_folder() / "killed.json.77.tmp").touch()
    tidy()
    assert draft.exists()
    os.utime(draft, (0, time.time() - DAY - 1))
    tidy()
    assert not draft.exists()


def test_a_recap_that_cannot_be_written_says_why_and_can_be_made_again(drive, library, home):
    leave_a_game(library, "moosejaw", Random(1), to_end=True, hosted=False)
    driver = drive()
    driver.click("Continue")
    while "Make a page to keep" not in driver.names():
        act(driver)

    def make_page():
        driver.click("Make a page to keep")
        return driver.scene.text

    with full_disk(driver):
        assert "cannot be written: File too large" in make_page()
    driver.key("return")
    said = make_page()
    (page,) = (home / "recaps").iterdir()
    assert page.name in said


def test_a_pack_and_a_map_whose_names_are_not_unicode_are_saved(drive, library, tmp_path):
    write_pack(GAMES["moosejaw"], folder := tmp_path / os.fsdecode(b"caf\xe9"))
    pygame.image.save(pygame.Surface((64, 64)), tmp_path / "floor.png")
    picture = (tmp_path / "floor.png").rename(tmp_path / os.fsdecode(b"caf\xe9.png"))
    driver = drive()
    driver.post(pygame.DROPFILE, file=str(folder))
    driver.frame()
    act(driver).post(pygame.DROPFILE, file=str(picture))
    driver.frame()
    driver.click("Take the seat")
    driver.click("Play on it")
    assert driver.play.table.layout
    assert driver.app.services.save_store.flush()
    assert Table.open(driver.play.table.saver.path, library).layout
