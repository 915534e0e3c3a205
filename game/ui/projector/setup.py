"""The projector's settings. It shows its test card while they are open."""

from typing import Any

import pygame
from pygame import Rect, Surface

from game.storage.settings import BRIGHTEST, TEXT_SIZES, WIDEST_MARGIN
from game.ui.base.colours import EDGE, GREY
from game.ui.base.look import SMALL
from game.ui.dialogs.boxes import titled_sheet
from game.ui.scene.scene import Overlay
from game.ui.widgets.controls import button, main_button
from game.ui.widgets.form import Form
from game.ui.widgets.steppers import Rows, stack_steppers

BLACKED_OUT = "The projector is blacked out. B brings it back."
FROZEN = "The projector is frozen. F lets it go."
_ROWS: Rows = {
    "brightness": ("Brightness", {step: f"+{step}" if step else "As made" for step in range(BRIGHTEST + 1)}),
    "text_size": ("Text size", TEXT_SIZES),
    "margin": ("Margins", {share: f"{share}%" if share else "None" for share in range(WIDEST_MARGIN + 1)}),
    "turns": ("Turn", dict(enumerate(("Upright", "Quarter right", "Upside down", "Quarter left")))),
    "mirrored": ("Mirror", {False: "Off", True: "For rear projection"}),
}


class ProjectorSetup(Overlay):
    _state: object = None

    def _set(self, name: str, value: object) -> None:
        projector, settings = self.services.projector, self.services.settings
        setattr(settings.values.projector, name, value)
        settings.keep()
        if name == "place":
            projector.place = None
        self.refresh()

    def update(self, dt: float) -> None:
        projector = self.services.projector
        if (state := (projector.showing, projector.blackout, projector.frozen)) != self._state:
            self._state = state
            self.refresh()

    def _status(self) -> str:
        projector = self.services.projector
        if not projector.showing:
            return "The projector is off. Open it to show the test card."
        if projector.blackout:
            return BLACKED_OUT
        return FROZEN if projector.frozen else "The test card is showing."

    def build(self, form: Form) -> None:
        look, projector, values = form.look, self.services.projector, self.services.settings.values.projector
        area = titled_sheet(form, "Projector", (1240, 540), [button(look, "Back", self.back)])
        self._preview = Rect(0, 0, look.px(608), look.px(342)).move_to(topright=area.topright)
        pane = form.pane(area.move_to(width=area.w - self._preview.w - look.px(52)), "projector")
        verb, switch = ("Close", projector.close) if projector.showing else ("Open", projector.open)
        pane.stack(main_button(look, f"{verb} the projector", switch, pane.rect.w, "switch"))
        sizes = pygame.display.get_desktop_sizes()
        places: dict[Any, str] = {"other": "The other display", "window": "A window to drag"}
        places |= {index: f"Display {index}, {w}×{h}" for index, (w, h) in enumerate(sizes)}
        places.setdefault(values.place, f"Display {values.place}, missing")
        stack_steppers(look, pane, {"place": ("Opens on", places), **_ROWS}, values, self._set)
        status = look.text(self._status(), SMALL, GREY, self._preview.w)
        form.page.put(status, topleft=self._preview.move(0, look.px(14)).bottomleft)
        form.in_order = True
        form.focus_on("switch")

    def draw(self, surface: Surface) -> None:
        super().draw(surface)
        surface.blit(self.services.projector.preview(self._preview.size), self._preview)
        pygame.draw.rect(surface, EDGE, self._preview, self.form.look.px(2))
