"""The operator's PIN pad and panel."""

from collections.abc import Callable
from functools import partial

from pygame import Rect

from game.storage.settings import TEXT_SIZES
from game.ui.base.colours import GOLD, GREY, ROSE
from game.ui.base.intents import Do, Intent
from game.ui.base.look import HEAD, LABEL, SMALL
from game.ui.dialogs.boxes import Typing, keycap, sheet
from game.ui.kiosk.options import IDLE_SECONDS, LONGEST_LINK, PIN_LENGTH
from game.ui.kiosk.services import KioskServices
from game.ui.scene.scene import AppServices, Overlay
from game.ui.widgets.controls import button, main_button
from game.ui.widgets.form import Action, Form
from game.ui.widgets.paint import dot, row
from game.ui.widgets.steppers import Rows, named_stepper

ROWS: Rows = {
    "volume": ("Volume", {level: f"{level * 10}%" if level else "Off" for level in range(11)}),
    "idle": ("Idle time", {seconds: f"{seconds} seconds" for seconds in IDLE_SECONDS}),
    "mild": ("Passages", {True: "Mild only", False: "As written"}),
    "reduced_motion": ("Glitches", {False: "Moving", True: "Still"}),
    "text_size": ("Text size", TEXT_SIZES),
}
OFFERED = {True: "offered", False: "left out"}


class PinPad(Overlay):
    """It closes on the last digit, and hands them over."""

    def __init__(self, services: AppServices, title: str, entered: Callable[[str], object]) -> None:
        super().__init__(services)
        self._title, self._entered, self._digits = title, entered, ""

    def _press(self, digit: str) -> None:
        self._digits = self._digits + digit if digit else self._digits[:-1]
        self.refresh()
        if len(self._digits) == PIN_LENGTH:
            self.back()
            self._entered(self._digits)

    def handle(self, intent: Intent) -> None:
        self._press("") if intent.do == Do.ERASE else super().handle(intent)

    def build(self, form: Form) -> None:
        look, gap = form.look, form.look.px(12)
        across, down = look.em(200, 0.3), look.px(110)
        area = sheet(form, 3 * across - gap, 4 * down + look.em(130, 0.4))
        title = form.page.put(look.text(self._title, HEAD), midtop=area.midtop)
        dots = row((dot(look, 28, GOLD, n < len(self._digits)) for n in range(PIN_LENGTH)), gap)
        form.page.put(dots, midtop=(area.centerx, title.bottom + gap))
        for index, label in enumerate([*"123456789", "Back", "0", "Erase"]):
            digit = label if label.isdigit() else ""
            action = self.back if label == "Back" else partial(self._press, digit)
            key = keycap(look, label, action, (across - gap, down - gap))
            key.key = digit
            at = area.x + index % 3 * across, area.bottom + gap + (index // 3 - 4) * down
            form.page.put(key, topleft=at)
        form.focus_on("Back")


class Panel(Overlay):
    def __init__(self, kiosk: KioskServices, leave: Action) -> None:
        super().__init__(kiosk.services)
        self._kiosk, self._options, self._leave = kiosk, kiosk.options, leave

    def back(self) -> None:
        self._kiosk.end_visit()

    def _set(self, name: str, value: object) -> None:
        setattr(self._options.values, name, value)
        self._options.keep()
        self._kiosk.apply()
        self.refresh()

    def _offer(self, story: str, offered: bool) -> None:
        hidden = self._options.values.hidden
        hidden = hidden - {story} if offered else hidden | {story}
        if any(pack.header.id not in hidden for pack in self._kiosk.all_stories):
            self._set("hidden", hidden)

    def _link(self, link: str) -> None:
        # Without a scheme, a phone shows the code as text and does not offer to open it.
        self._set("link", (link if "://" in link or not link else f"https://{link}")[:LONGEST_LINK])

    def _ask_link(self) -> None:
        text = "The last card shows it as a QR code. Leave it empty for none."
        room, link = LONGEST_LINK - len("https://"), self._options.values.link
        box = Typing(self.services, "Your link", text, ("Keep it", self._link), room, link)
        self.services.stack.push(box)

    def _ask_pin(self, title: str = "New PIN") -> None:
        self.services.stack.push(PinPad(self.services, title, self._ask_pin_again))

    def _ask_pin_again(self, first: str) -> None:
        def confirm(second: str) -> None:
            self._set("pin", first) if first == second else self._ask_pin("No match. New PIN")

        self.services.stack.push(PinPad(self.services, "Again", confirm))

    def _clear_counts(self) -> None:
        self._set("plays", {})
        self._set("completions", {})

    def build(self, form: Form) -> None:
        look, values, gap = form.look, self._options.values, form.look.px(14)
        area = sheet(form, look.across(1480), look.em(800))
        top = form.page.put(look.text("Operator", HEAD), topleft=area.topleft).bottom + gap
        width = area.w // 2 - 2 * gap
        leave = form.page.put(button(look, "Quit the kiosk", self._leave, width), bottomleft=area.bottomleft)
        form.page.put(main_button(look, "Back to the show", self.back, width), bottomright=area.bottomright)
        room = Rect(area.x, top, width, leave.top - top - gap)
        left, right = form.pane(room, "options"), form.pane(room.move_to(right=area.right), "stories")
        for name, (title, choices) in ROWS.items():
            value = getattr(values, name)
            left.stack(named_stepper(look, name, width, choices, value, self._set, f"{title}: "), gap)
        left.stack(button(look, f"Link: {values.link or 'none'}", self._ask_link, width, name="link"), gap)
        left.stack(button(look, "Change the PIN", self._ask_pin, width), gap)
        if self._options.fault:
            left.stack(look.text(self._options.fault, SMALL, ROSE, width), gap)
        for pack in self._kiosk.all_stories:
            story, title = pack.header.id, f"{pack.header.title}: "
            offered = story not in values.hidden
            right.stack(named_stepper(look, story, width, OFFERED, offered, self._offer, title), gap)
            counts = f"{values.plays.get(story, 0):,} begun, {values.completions.get(story, 0):,} finished"
            right.stack(look.text(counts, LABEL, GREY), gap // 2)
        right.stack(button(look, "Set the counts to zero", self._clear_counts, width), 2 * gap)
        form.focus_on("volume")
