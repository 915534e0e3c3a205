"""Filling in a control: its fields on one sheet, and a long list to pick from."""

from collections.abc import Callable
from functools import partial

from pygame import Surface

from game.engine.desk import Control, Number, Option, Pick, Words
from game.ui.base.background import start_now
from game.ui.base.colours import GOLD, ROSE
from game.ui.base.intents import Do, Intent
from game.ui.base.look import SMALL, Look
from game.ui.dialogs.boxes import Choice, Dialog, TakesLetters, sheet_heading, stack_on_sheet, titled_sheet
from game.ui.play.exhibits import picture_of
from game.ui.scene.scene import AppServices, Overlay
from game.ui.widgets.controls import button, focusable, list_row, main_button, stepper
from game.ui.widgets.form import Action, Form, Widget, flowed, height_of, still
from game.ui.widgets.paint import blank
from game.ui.widgets.text_box import TextBox

Choose = Callable[[str], object]

WIDTH, TILE = 1040, 104
FEW = 3  # options that are quicker to step through than to list
LONGEST_SINGLE_LINE = 300  # a field that may be longer may have line breaks
WORTH_ASKING = 40  # characters on a single line; to leave without them takes a second answer


def field_stepper(
    look: Look,
    name: str,
    width: int,
    field: Pick | Number,
    value: str,
    choose: Choose,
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


class DeskOverlay(Overlay):
    """A sheet over the desk. Play goes on beneath it, for the sake of a projector."""

    @property
    def pace(self) -> int:
        return self.beneath.pace

    def update(self, dt: float) -> None:
        self.beneath.update(dt)


class OptionList(DeskOverlay):
    def __init__(self, services: AppServices, field: Pick, value: str, choose: Choose) -> None:
        super().__init__(services)
        self._field, self._value, self._choose = field, value, choose
        self._tiles: dict[str, Surface] = {}
        self._unread: dict[str, Widget] = {}

    def resize(self, look: Look) -> None:
        super().resize(look)
        self._tiles = {}
        start_now(self._read_tiles, look, self._tiles)

    def close(self) -> None:
        self._tiles = {}

    def _read_tiles(self, look: Look, tiles: dict[str, Surface]) -> None:
        """A sheet of pictures takes several frames to read, so its tiles fill in as they come."""
        size = (look.px(TILE),) * 2
        for option in self._field.options:
            if tiles is self._tiles and option.picture and not option.label:
                tiles[option.picture] = picture_of(look, self.services.sprites, option.picture, size)

    def update(self, dt: float) -> None:
        super().update(dt)
        for name in [name for name in self._unread if name in self._tiles]:
            self._unread.pop(name).forget_pictures()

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
        if option.label or not option.picture:
            size = (look.px(64),) * 2
            icon = picture_of(look, self.services.sprites, option.picture, size) if option.picture else None
            return Widget(list_row(look, width, option.label, option.detail, icon=icon), name, take)
        self._unread[option.picture] = Widget(partial(self._tile, look, option.picture), name, take)
        return self._unread[option.picture]

    def _tile(self, look: Look, name: str, focused: bool) -> Surface:
        tile: Surface = look.keep(_empty_tile, focused)
        if picture := self._tiles.get(name):
            tile = tile.copy()
            tile.blit(picture, picture.get_rect(center=tile.get_rect().center))
        return tile


def _empty_tile(look: Look, focused: bool) -> Surface:
    return focusable(look, blank(look.px(TILE), look.px(TILE)), 0, focused, (8, 8))


class FieldsSheet(TakesLetters, DeskOverlay):
    """Enter in a box of words finishes the whole sheet, so one line takes one key."""

    def __init__(
        self, services: AppServices, title: str, control: Control, done: Callable[..., object]
    ) -> None:
        super().__init__(services)
        self.title, self.control, self._done = title, control, done
        self._picked = [field.start for field in control.fields]
        self.boxes = {
            index: TextBox(field.start, field.longest, field.longest > LONGEST_SINGLE_LINE)
            for index, field in enumerate(control.fields)
            if isinstance(field, Words)
        }
        self._fault = ""

    @property
    def values(self) -> list[str]:
        return [self.boxes[at].text if at in self.boxes else it for at, it in enumerate(self._picked)]

    def set(self, index: int, value: str) -> None:
        self._picked[index], self._fault = value, ""
        self.refresh()

    def choose_from_list(self, index: int) -> None:
        field = self.control.fields[index]
        assert isinstance(field, Pick)
        self.services.push(OptionList, field, self.values[index], partial(self.set, index))

    def _clear(self) -> None:
        for index, box in self.boxes.items():
            box.take_key(Intent(Do.SELECT_ALL))
            box.take_key(Intent(Do.ERASE))
            self.form.focus_on(f"field:{index}")
        self.refresh()

    @property
    def has_draft(self) -> bool:
        """A name or a number is quicker to type again than to be asked about."""
        fields = self.control.fields
        edited = (box for at, box in self.boxes.items() if box.text not in ("", fields[at].start))
        return any(box.buffer.multiline or len(box.text) >= WORTH_ASKING for box in edited)

    def back(self) -> None:
        if not self.has_draft:
            super().back()
            return
        choices: list[Choice] = [("Go on writing", None), ("Throw them away", self.services.stack.pop)]
        self.services.push(Dialog, "Leave without these words?", "", choices)

    def _finish(self) -> None:
        self._fault = self.control.fault(tuple(self.values))
        self.refresh()
        if not self._fault:
            self.services.stack.pop()
            self._done(*self.values)

    def build(self, form: Form) -> None:
        look, control = form.look, self.control
        width = look.across(WIDTH)
        widgets = sheet_heading(look, width, self.title, control.detail)
        for index, field in enumerate(control.fields):
            optional = " (optional)" if isinstance(field, Words) and field.optional else ""
            if field.label != self.title:
                widgets.append(still(look.text(field.label + optional, SMALL, GOLD, width)))
            if box := self.boxes.get(index):
                widgets += box.widgets(look, width, f"field:{index}")
            else:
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
        assert not isinstance(field, Words)
        listing = partial(self.choose_from_list, index) if isinstance(field, Pick) else None
        if isinstance(field, Pick) and value and not field.shown(value):
            picture = picture_of(look, self.services.sprites, value, (look.px(400), look.px(200)))
            return Widget(list_row(look, width, "Choose another", icon=picture), name, listing)
        listing = listing if isinstance(field, Pick) and len(field.options) > FEW else None
        return field_stepper(look, name, width, field, value, partial(self.set, index), listing)

    def handle(self, intent: Intent) -> None:
        if self.is_stray(intent):
            return
        for at, box in self.boxes.items():
            if box.take_pointer(intent, self.form):
                self.form.focus_on(f"field:{at}")
                self.refresh()
                return
        focus = self.form.focus
        index = int(focus.name.removeprefix("field:")) if focus and focus.name.startswith("field:") else None
        writing = None if index is None else self.boxes.get(index)
        if writing and writing.take_key(intent):
            self._fault = ""
            self.refresh()
        elif writing and (intent.text or intent.do == Do.POINT):
            pass  # a letter is no shortcut here, and a nudged mouse must not take the caret
        elif intent.do == Do.CONFIRM and not intent.text and index is not None and focus and not focus.action:
            self._finish()
        else:
            super().handle(intent)


def fill_in(services: AppServices, title: str, control: Control, done: Callable[..., object]) -> None:
    """Ask for whatever a control needs, in as few steps as can be, and pass the values to `done`."""
    match control.fields:
        case ():
            done()
        case (Pick() as field,):
            services.push(OptionList, field, field.start, done)
        case (first, *_):
            sheet = FieldsSheet(services, title, control, done)
            services.stack.push(sheet)
            if isinstance(first, Pick) and first.options and not first.options[0].label:
                sheet.choose_from_list(0)
