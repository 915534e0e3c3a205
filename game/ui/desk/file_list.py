"""Picking a map from the computer's folders."""

from collections.abc import Callable
from functools import partial
from pathlib import Path

from game.content.tiled.files import MAP_SUFFIXES
from game.ui.desk.fields import Aside
from game.ui.faces import clean
from game.ui.look import DIM, GREY, SMALL
from game.ui.scene import Scene
from game.ui.scenes.dialogs import titled_sheet
from game.ui.widgets.controls import button, list_row
from game.ui.widgets.form import Form, Widget

PAGE = 60


class FileList(Aside):
    def __init__(self, play: Scene, folder: Path, choose: Callable[[Path], object]) -> None:
        super().__init__(play)
        self._choose = choose
        self._enter(folder)

    def _enter(self, folder: Path, first: int = 0) -> None:
        self._folder, self._first, self._fault = folder, first, "There are no maps, pictures or folders here."
        try:
            found = [(it.is_dir(), it) for it in folder.iterdir() if not it.name.startswith(".")]
        except OSError as error:
            found, self._fault = [], f"This folder cannot be read: {error.strerror}."
        wanted = ((folder, it) for folder, it in found if folder or it.suffix.lower() in MAP_SUFFIXES)
        self._entries = sorted(wanted, key=lambda entry: (entry[0], entry[1].name.casefold()))
        self.refresh(keep_place=False)

    def _take(self, path: Path) -> None:
        self.back()
        self._choose(path)

    def build(self, form: Form) -> None:
        look, gap = form.look, form.look.px(8)
        buttons = [button(look, "Back", self.back)]
        for label, folder in (("Home", Path.home()), ("Up a folder", self._folder.parent)):
            buttons.append(button(look, label, partial(self._enter, folder)))
        area = titled_sheet(form, "Which map?", (1040, 820), buttons)
        path = look.line(_readable(str(self._folder)), SMALL, DIM, area.w)
        foot = form.page.put(path, bottomleft=area.bottomleft).top
        pane = form.pane(area.move_to(height=foot - area.y - gap), "files")
        for is_folder, it in self._entries[self._first : self._first + PAGE]:
            kind = look.text("Folder", SMALL, GREY) if is_folder else None
            action = partial(self._enter, it) if is_folder else partial(self._take, it)
            pane.stack(
                Widget(list_row(look, area.w, _readable(it.name), end=kind), f"file:{it.name}", action), gap
            )
        if len(self._entries) > self._first + PAGE:
            pane.stack(
                button(look, "More", partial(self._enter, self._folder, self._first + PAGE), area.w), gap
            )
        if not self._entries:
            pane.stack(look.text(self._fault, SMALL, GREY, area.w))
        form.focus_on(pane.widgets[0].name if self._entries else "Up a folder")


def _readable(name: str) -> str:
    return clean(name.encode(errors="replace").decode())
