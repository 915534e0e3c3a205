"""Windows and macOS, imitated as nearly as Linux allows."""

import errno
import os
import subprocess
import sys
import threading
import time
import venv
import webbrowser
from pathlib import Path

import pygame
import pytest

from game import supervisor
from game.catalog import GAMES
from game.engine.errors import UserError
from game.storage import disk, log
from game.storage.home import saves_folder
from game.table.new_pack import write_pack
from game.ui.base.pixels import clear
from game.ui.recap import keeping
from tools import run

ASCII_LOCALE = {"LC_ALL": "C", "PYTHONCOERCECLOCALE": "0", "PYTHONUTF8": "1"}  # and UTF-8 paths


def frames_of_both_windows(driver):
    """The title, a game, an overlay, and a frozen wall."""
    projector, frames = driver.app.projector, []

    def look():
        driver.wait(1.5)
        frames.extend(it.get_surface().copy() for it in (driver.app.window, projector.window))

    projector.open()
    look()
    driver.click("Moose Jaw")
    driver.key("return")
    driver.key("return")
    driver.to_prompt()
    driver.key("f")
    look()
    driver.key("escape")
    look()
    return frames


def test_windows_with_an_alpha_channel_show_solid_pictures(drive, monkeypatch):
    class MacWindow(pygame.Window):
        screen = None

        def get_surface(self):
            self.screen = self.screen or clear(super().get_surface().size)
            return self.screen

    usual = frames_of_both_windows(drive())
    monkeypatch.setattr(pygame, "Window", MacWindow)
    monkeypatch.setenv("SMALLHOURS_HOME", str(saves_folder().parent / "mac"))
    for plain, mac in zip(usual, frames_of_both_windows(drive()), strict=True):
        assert pygame.surfarray.array_alpha(mac).min() == 255
        colours = [pygame.transform.average_color(it)[:3] for it in (plain, mac)]
        assert colours[1] == pytest.approx(colours[0], abs=3) and sum(colours[1]) > 15


@pytest.fixture
def held_open(monkeypatch):
    """Makes the next so many renames fail, as they do on Windows while a file is open."""
    refusals, replace = [], os.replace

    def refusing(source, target):
        if refusals:
            raise refusals.pop()
        replace(source, target)

    monkeypatch.setattr(os, "replace", refusing)
    monkeypatch.setattr(os, "rename", refusing)
    monkeypatch.setattr(disk, "RENAME_WAITS", [0] * len(disk.RENAME_WAITS))
    return lambda count: refusals.extend([PermissionError(13, "Access is denied")] * count)


def test_a_rename_is_tried_again_while_another_program_has_the_file(held_open, tmp_path):
    disk.write_whole(path := tmp_path / "save.json", b"old")
    held_open(3)
    disk.write_whole(path, b"new")
    held_open(100)
    with pytest.raises(PermissionError):
        disk.write_whole(path, b"newer")
    assert [it.read_bytes() for it in tmp_path.iterdir()] == [b"new"]


def test_a_full_log_that_someone_is_reading_still_takes_an_entry(held_open):
    log.record("errors", "first").write_text("x" * (log.MOST_BYTES + 1))
    held_open(1)
    assert log.record("errors", "second").read_text().endswith("second\n")


def test_frames_are_not_timed_by_the_coarse_clock(drive, monkeypatch):
    app, steps = drive().app, []
    frame = app.frame

    def counted(dt, events):
        steps.append(dt)
        frame(dt, [pygame.Event(pygame.QUIT)] if len(steps) == 4 else events)

    monkeypatch.setattr(time, "monotonic", lambda: 1000.0)
    monkeypatch.setattr(app, "frame", counted)
    app.run()
    assert len(steps) == 4 and min(steps[1:]) > 0


def test_cyrillic_goes_down_a_cp1252_pipe(tmp_path):
    folder = tmp_path / "Дом"
    environment = {**os.environ, "PYTHONIOENCODING": "cp1252"}
    for words, status in ((["new-pack", "moosejaw"], 0), (["check"], 0), (["new-pack", "moosejaw"], 1)):
        done = subprocess.run(
            [sys.executable, "-m", "game", *words, folder], env=environment, capture_output=True
        )
        assert (done.returncode, "Дом" in (done.stdout + done.stderr).decode()) == (status, True)


@pytest.mark.skipif(os.name != "posix", reason="it sets a POSIX locale")
def test_a_checkout_in_a_folder_with_accents_is_found_whatever_the_systems_encoding(tmp_path, monkeypatch):
    root = tmp_path / "Álvaro é"
    venv.create(root / ".venv", symlinks=True)
    (root / "game.py").touch()
    (packages,) = root.glob(".venv/lib/*/site-packages")
    (packages / "_editable_impl_smallhours.pth").write_text(str(root), "utf-8")
    monkeypatch.setattr(run, "ROOT", root)
    monkeypatch.setattr(run, "VENV", root / ".venv")
    run.point_to_checkout()
    command = [root / ".venv/bin/python", "-P", "-c", "import game"]
    assert subprocess.run(command, env=ASCII_LOCALE).returncode == 0


@pytest.mark.parametrize(("system", "start"), [("win32", "/Users/Zoë"), ("linux", "file:///Users/Zo%C3%AB")])
def test_a_recap_is_given_to_the_browser_as_that_system_reads_it(monkeypatch, system, start):
    opened = []
    monkeypatch.setattr(webbrowser, "open", lambda address: opened.append(address))
    monkeypatch.setattr(sys, "platform", system)
    with pytest.raises(UserError, match="Open this file yourself"):
        keeping._open_in_browser(Path("/Users/Zoë/night.html"))
    assert opened == [f"{start}/night.html"]


def test_the_kiosks_child_is_this_package_whatever_is_in_the_current_folder(tmp_path, monkeypatch, capfd):
    (tmp_path / "game.py").write_text("raise SystemExit(7)")
    write_pack(GAMES["moosejaw"], tmp_path / "pack")
    monkeypatch.chdir(tmp_path)
    assert supervisor.supervise(["--kiosk", "--in-process", "--pack=pack"]) == 1
    assert "the kiosk plays only stories with" in capfd.readouterr().err


@pytest.mark.parametrize("code", [errno.ENOLCK, errno.ENOSYS, errno.EOPNOTSUPP])
def test_a_drive_with_no_locks_still_takes_a_file(monkeypatch, tmp_path, code):
    def refuse(*_):
        raise OSError(code, "no locks")

    monkeypatch.setattr(pytest.importorskip("fcntl"), "flock", refuse)
    with disk.locked(tmp_path):
        disk.write_whole(tmp_path / "save.json", b"new")
    assert (tmp_path / "save.json").read_bytes() == b"new"


def test_a_second_writer_waits_for_the_folder_until_the_first_is_done(tmp_path):
    order = []

    def second():
        with disk.locked(tmp_path):
            order.append("second")

    with disk.locked(tmp_path):
        (thread := threading.Thread(target=second)).start()
        thread.join(0.1)
        order.append("first")
    thread.join()
    assert order == ["first", "second"]
