"""Filling in a control: its fields on one sheet, and a long list to pick from."""

import re
from collections.abc import Callable
from concurrent.futures import Future, ThreadPoolExecutor
from functools import partial

from pygame import Surface

from game.engine.desk import Control, Number, Option, Pick, Words
from game.ui.faces import clean
from game.ui.intents import Do, Intent
from game.ui.look import CREAM, EDGE, GOLD, GREY, HEAD, NIGHT, PROSE, ROSE, SMALL, Look
from game.ui.play.exhibits import picture_of
from game.ui.scene import Overlay, Scene
from game.ui.scenes.dialogs import stack_on_sheet, titled_sheet
from game.ui.widgets.controls import button, focusable, list_row, main_button, stepper
from game.ui.widgets.form import Action, Form, Widget, flowed, height_of, still
from game.ui.widgets.paint import blank, card

WIDTH, TILE = 1040, 104
FEW = 3  # options that are quicker to step through than to list
SENTENCE_END = re.compile(r"[.!?”]\s|\n")


def field_stepper(
    look: Look,
    name: str,
    width: int,
    field: Pick | Number,
    value: str,
    choose: Callable[[str], object],
    listing: Action | None = None,
    prefix: str = "",
) -> Widget:
    if isinstance(field, Number):
        values = [str(number) for number in range(field.least, field.most + 1)]
    else:
        values = [option.id for option in field.options] or [value]
    widget = stepper(look, name, width, values, value, choose, lambda it: prefix + field.shown(it), listing)
    if isinstance(field, Number):  # one step down from the least must not be the most

        def adjust(by: int) -> None:
            if field.least <= int(value) + by <= field.most:
                choose(str(int(value) + by))

        widget.adjust, widget.action = adjust, None
    return widget


class Aside(Overlay):
    """A sheet over the desk. Play goes on beneath it, for the sake of a projector."""

    def __init__(self, play: Scene) -> None:
        super().__init__(play.house)
        self.play = play

    @property
    def pace(self) -> int:
        return self.play.pace

    def update(self, dt: float) -> None:
        self.play.update(dt)


class Chooser(Aside):
    def __init__(self, play: Scene, field: Pick, value: str, choose: Callable[[str], object]) -> None:
        super().__init__(play)
        self._field, self._value, self._choose = field, value, choose
        self._reader = ThreadPoolExecutor(1, "tiles")
        self._unread: dict[Widget, Future[Surface]] = {}

    def close(self) -> None:
        self._reader.shutdown(wait=False, cancel_futures=True)

    def update(self, dt: float) -> None:
        super().update(dt)
        for widget in [widget for widget, picture in self._unread.items() if picture.done()]:
            del self._unread[widget]
            widget.forget_pictures()

    def _take(self, option: Option) -> None:
        self.back()
        self._choose(option.id)

    def build(self, form: Form) -> None:
        look, gap = form.look, form.look.px(8)
        widgets = [self._option(look, option, look.across(WIDTH)) for option in self._field.options]
        tall = 90 + round(height_of(flowed(widgets, look.across(WIDTH), gap)) / look.scale)
        area = titled_sheet(form, self._field.label, (WIDTH, tall), [button(look, "Back", self.back)])
        form.pane(area, "options").flow(widgets, gap)
        if not form.focus_on(f"option:{self._value}"):
            form.focus_on("Back")

    def _option(self, look: Look, option: Option, width: int) -> Widget:
        name, take = f"option:{option.id}", partial(self._take, option)
        read = partial(picture_of, look, self.house.sprites, option.picture)
        if option.label or not option.picture:
            icon = read((look.px(64),) * 2) if option.picture else None
            return Widget(list_row(look, width, option.label, option.detail, icon=icon), name, take)
        # A sheet of pictures takes several frames to read, so its tiles fill in as they come.
        picture = self._reader.submit(read, (look.px(TILE),) * 2)
        widget = Widget(partial(_tile, look, picture), name, take)
        self._unread[widget] = picture
        return widget


def _tile(look: Look, picture: Future[Surface], focused: bool) -> Surface:
    tile: Surface = look.keep(_empty_tile, focused)
    if picture.done():
        tile = tile.copy()
        tile.blit(picture.result(), picture.result().get_rect(center=tile.get_rect().center))
    return tile


def _empty_tile(look: Look, focused: bool) -> Surface:
    return focusable(look, blank(look.px(TILE), look.px(TILE)), 0, focused, (8, 8))


class Filling(Aside):
    """Enter in a box of words finishes the whole sheet, so one line takes one key."""

    takes_letters = True

    def __init__(self, play: Scene, title: str, control: Control, done: Callable[..., object]) -> None:
        super().__init__(play)
        self.title, self.control, self._done = title, control, done
        self.values = [field.start for field in control.fields]
        self._after_caret = [0] * len(self.values)
        self._fault = ""
        self._listening = False  # the key that opened this sheet may still have its letter to deliver

    def update(self, dt: float) -> None:
        super().update(dt)
        self._listening = True

    def set(self, index: int, value: str) -> None:
        self.values[index], self._fault = value, ""
        self.refresh()

    def choose_from_list(self, index: int) -> None:
        field = self.control.fields[index]
        assert isinstance(field, Pick)
        self.house.stack.push(Chooser(self.play, field, self.values[index], partial(self.set, index)))

    def _clear(self) -> None:
        for index, field in enumerate(self.control.fields):
            if isinstance(field, Words):
                self._after_caret[index] = 0
                self.set(index, "")
                self.form.focus_on(f"field:{index}")

    def _finish(self) -> None:
        self._fault = self.control.fault(tuple(self.values))
        self.refresh()
        if not self._fault:
            self.back()
            self._done(*self.values)

    def build(self, form: Form) -> None:
        look, control = form.look, self.control
        width = look.across(WIDTH)
        widgets = [still(look.text(self.title, HEAD, CREAM, width))]
        widgets += [still(look.text(control.detail, SMALL, GREY, width))] if control.detail else []
        for index, field in enumerate(control.fields):
            optional = " (optional)" * (isinstance(field, Words) and field.optional)
            widgets.append(still(look.text(field.label + optional, SMALL, GOLD, width)))
            widgets.append(self._field(look, index, width))
        widgets += [still(look.text(self._fault, SMALL, ROSE, width))] if self._fault else []
        widgets.append(main_button(look, control.label, self._finish, width, "done"))
        if any(isinstance(field, Words) and field.value for field in control.fields):
            widgets.append(button(look, "Clear the words", self._clear, width))
        stack_on_sheet(form, width, [*widgets, button(look, "Back", self.back, width)])
        form.in_order = True
        form.focus_on("field:0")

    def _field(self, look: Look, index: int, width: int) -> Widget:
        field, value, name = self.control.fields[index], self.values[index], f"field:{index}"
        if isinstance(field, Words):
            before, after = self._split(index)

            def paint(focused: bool) -> Surface:
                # A space holds the caret's place, so the box is as tall with the focus as without it.
                words = look.text(
                    f"{before}{'|' if focused else ' '}{after}", PROSE, CREAM, width - look.px(36)
                )
                return card(look, words, width, NIGHT, GOLD if focused else EDGE)

            return Widget(paint, name)
        listing = partial(self.choose_from_list, index) if isinstance(field, Pick) else None
        if isinstance(field, Pick) and value and not field.shown(value):
            picture = picture_of(look, self.house.sprites, value, (look.px(400), look.px(200)))
            return Widget(list_row(look, width, "Choose another", icon=picture), name, listing)
        many = isinstance(field, Pick) and len(field.options) > FEW
        return field_stepper(
            look, name, width, field, value, partial(self.set, index), listing if many else None
        )

    def _split(self, index: int) -> tuple[str, str]:
        value = self.values[index]
        at = len(value) - self._after_caret[index]
        return value[:at], value[at:]

    def handle(self, intent: Intent) -> None:
        self._listening |= intent.do in (Do.KEY, Do.ERASE)
        focus = self.form.focus
        index = int(focus.name[6:]) if focus and focus.name.startswith("field:") else None
        field = None if index is None else self.control.fields[index]
        if index is not None and isinstance(field, Words) and self._edit(index, field, intent):
            return
        if intent == Intent(Do.CONFIRM) and field and focus and not focus.action:
            self._finish()
        elif intent.do != Do.POINT or not isinstance(field, Words):  # a nudged mouse must not take the caret
            super().handle(intent)

    def _edit(self, index: int, field: Words, intent: Intent) -> bool:
        """Whether the box took it. Up and down go by sentences, and past either end to the next widget."""
        before, after = self._split(index)
        whole = before + after
        stops = [0, *(match.end() for match in SENTENCE_END.finditer(whole)), len(whole)]
        caret = len(before)
        match intent.do:
            case Do.TEXT if self._listening:
                before += clean(intent.text[: field.longest])[: field.longest - len(whole)]
                caret = len(before)
            case Do.ERASE:
                before = before[:-1]
                caret = len(before)
            case Do.LEFT | Do.RIGHT:
                caret = min(max(caret + (1 if intent.do == Do.RIGHT else -1), 0), len(whole))
            case Do.UP if before:
                caret = max(stop for stop in stops if stop < caret)
            case Do.DOWN if after:
                caret = min(stop for stop in stops if stop > caret)
            case _:
                return bool(intent.text)
        self._after_caret[index] = len(before + after) - caret
        self.set(index, before + after)
        return True


def fill_in(play: Scene, title: str, control: Control, done: Callable[..., object]) -> None:
    """Ask for whatever a control needs, in as few steps as can be, and pass the values to `done`."""
    match control.fields:
        case ():
            done()
        case (Pick() as field,):
            play.house.stack.push(Chooser(play, field, field.start, done))
        case (first, *_):
            filling = Filling(play, title, control, done)
            play.house.stack.push(filling)
            if isinstance(first, Pick) and first.options and not first.options[0].label:
                filling.choose_from_list(0)
