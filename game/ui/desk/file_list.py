"""Picking a map from the computer's drives and folders."""

import ctypes
import os
import sys
from collections.abc import Callable
from contextlib import suppress
from functools import partial
from pathlib import Path
from string import ascii_uppercase

from game.content.file_kinds import FileKind, describe, kind_of, may_be_map
from game.ui.base.colours import DIM, GREY
from game.ui.base.faces import clean
from game.ui.base.look import SMALL, Look
from game.ui.desk.fields import DeskOverlay
from game.ui.dialogs.boxes import notice, titled_sheet
from game.ui.scene.scene import AppServices
from game.ui.widgets.controls import button, list_row
from game.ui.widgets.form import Form, Widget

PAGE = 60
# Where macOS and the Linux desktops put what is plugged in, and where people mount things by hand.
VOLUMES = ("Volumes/*", "media/*", "media/*/*", "run/media/*/*", "mnt/*", "mnt/*/*")
SHARES = "run/user/*/gvfs/*"  # network shares and phones, which are folders of one mount


class FileList(DeskOverlay):
    """Maps and pictures come first, then folders. Any other file says what it is when it is chosen."""

    def __init__(self, services: AppServices, folder: Path, choose: Callable[[Path], object]) -> None:
        super().__init__(services)
        self._choose = choose
        self._enter(folder)

    def _enter(self, folder: Path | None, first: int = 0) -> None:
        """With no folder, it lists the drives."""
        self._folder, self._first, self._fault = folder, first, "This folder is empty."
        try:
            self._entries = _entries_of(folder) if folder else drives()
        except OSError as error:
            self._entries, self._fault = [], f"This folder cannot be read: {error.strerror}."
        self.refresh(keep_place=False)

    def _up(self) -> None:
        folder = self._folder
        self._enter(folder.parent if folder and folder.parent != folder else None)

    def _take(self, path: Path) -> None:
        if kind_of(path) in (FileKind.MAP, FileKind.PICTURE):
            self.back()
            self._choose(path)
        else:
            refuse(self.services, path)

    def build(self, form: Form) -> None:
        look, gap = form.look, form.look.px(8)
        buttons = [
            button(look, "Back", self.back),
            button(look, "Drives", partial(self._enter, None)),
            button(look, "Home", partial(self._enter, Path.home())),
            button(look, "Up a folder", self._up if self._folder else None),
        ]
        area = titled_sheet(form, "Which map?", (1040, 820), buttons)
        path = look.line(_readable(str(self._folder or "This computer")), SMALL, DIM, area.w)
        foot = form.page.put(path, bottomleft=area.bottomleft).top
        pane = form.pane(area.move_to(height=foot - area.y - gap), "files")
        for it in self._entries[self._first : self._first + PAGE]:
            pane.stack(self._row(look, area.w, it), gap)
        if len(self._entries) > self._first + PAGE:
            more = partial(self._enter, self._folder, self._first + PAGE)
            pane.stack(button(look, "More", more, area.w), gap)
        if not self._entries:
            pane.stack(look.text(self._fault, SMALL, GREY, area.w))
        form.focus_on(pane.widgets[0].name if self._entries else "Up a folder")

    def _row(self, look: Look, width: int, path: Path) -> Widget:
        if self._folder is None:
            name, label, action = str(path), "Drive", partial(self._enter, path)
        else:
            kind = kind_of(path)
            take = self._enter if kind in (FileKind.FOLDER, FileKind.PACK) else self._take
            name, label, action = path.name, kind.label, partial(take, path)
        row = list_row(look, width, _readable(name), end=look.text(label, SMALL, GREY))
        return Widget(row, f"file:{name}", action)


def refuse(services: AppServices, path: Path) -> None:
    services.push(notice, "Not a map or a picture", _readable(describe(path)))


def _entries_of(folder: Path) -> list[Path]:
    def place(path: Path) -> tuple[int, str]:
        # Path.is_dir raises for a guarded entry, such as those at the top of every Windows drive.
        rank = 1 if os.path.isdir(path) else 0 if may_be_map(path) else 2  # noqa: PTH112
        return rank, path.name.casefold()

    return sorted((it for it in folder.iterdir() if not it.name.startswith(".")), key=place)


def _readable(name: str) -> str:
    return clean(name.encode(errors="replace").decode())


def drives(root: Path = Path("/")) -> list[Path]:
    if sys.platform == "win32":
        # No drive is opened, as an empty reader or a lost network share would take seconds to answer.
        present = ctypes.windll.kernel32.GetLogicalDrives()
        return [Path(f"{letter}:\\") for bit, letter in enumerate(ascii_uppercase) if present >> bit & 1]
    mounted = {it for pattern in VOLUMES for it in _matches(root, pattern) if os.path.ismount(it)}
    return [root, *sorted(mounted.union(_matches(root, SHARES)))]


def _matches(root: Path, pattern: str) -> list[Path]:
    with suppress(OSError):
        return [it for it in root.glob(pattern) if not it.name.startswith(".")]
    return []
