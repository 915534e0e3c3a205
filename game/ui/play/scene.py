"""The screen that a game is played on."""

import math
from collections.abc import Sequence
from typing import Generic, TypeVar

from pygame import Rect, Surface

from game.engine.events import Entry
from game.engine.offers import ROLL, Command, Offer
from game.storage.saves import UndoPoint
from game.table.table import Move, Table
from game.ui.base.intents import Do, Intent
from game.ui.base.look import CREAM, EDGE, GOLD, PANEL, ROSE, Colour, Look
from game.ui.board.routes import Point
from game.ui.desk import keys
from game.ui.desk.controller import DeskController
from game.ui.desk.screen import DeskScreen
from game.ui.dialogs.boxes import Dialog, Typing
from game.ui.dialogs.safety_pause import SafetyPause
from game.ui.menus.pause import pause_menu
from game.ui.play import asking
from game.ui.play.asking import Asking, name_of
from game.ui.play.flags import place_flags, place_hand
from game.ui.play.hints import Hints
from game.ui.play.playback import Playback
from game.ui.play.presenter import GamePresenter
from game.ui.play.story import Story
from game.ui.play.waits import Hold
from game.ui.play.window_view import WindowView
from game.ui.projector.optics import LiftingCamera
from game.ui.scene.scene import AMBIENT, BUSY, AppServices, Scene
from game.ui.widgets.controls import button
from game.ui.widgets.form import Form
from game.ui.widgets.paint import column, flood

V = TypeVar("V")

PANEL_WIDTH, MARGIN, GAP = 576, 28, 6
LEAST_STORY, LEAST_CHOICES = 110, 130
DIE_EDGE = 100
MAX_WORDS_TYPED = 280
# The second half of a double click must not answer a prompt that nobody has seen.
SETTLING_SECONDS = 0.25
FLICK_SPEED = 250


class PlayScene(Scene, Generic[V]):
    offers_seat = True  # a private table: it has the game master's seat, hints and the stop key
    throw_hint = "Click, or drag and let go"

    def __init__(
        self,
        services: AppServices,
        table: Table[V],
        presenter: GamePresenter[V],
        opening: Sequence[Move[V]] = (),
    ) -> None:
        super().__init__(services)
        self.table, self.presenter = table, presenter
        self.playback = Playback(table, presenter, self._fits)
        self.playback.open(opening)
        self.host = DeskController(self, self.playback)
        self._hints = Hints(services.settings, services.library.games[table.rules.game])
        self.viewport: WindowView | None = None
        self._offers: list[Offer] = []
        self._asking = Asking()
        self._prepared: Asking | None = None
        self._typing: tuple[object, tuple[int, ...]] = None, ()
        self._drawn: object = None
        self._asked_at = 0.0
        self._hand: Point | None = None  # where the pointer is, while it is pressed on the world

    @property
    def pace(self) -> int:
        playing = self.playback.waiting and not isinstance(self.playback.waiting, Hold)
        return BUSY if playing or self._hand or self.presenter.busy or self.story.moving else AMBIENT

    @property
    def _typed(self) -> tuple[int, ...]:
        """The real dice given so far. They lapse if the game master changes the question."""
        prompt, faces = self._typing
        return faces if faces and prompt == self.table.prompt() else ()

    @_typed.setter
    def _typed(self, faces: tuple[int, ...]) -> None:
        self._typing = faces and self.table.prompt(), faces

    def close(self) -> None:
        if self.table.saver:
            self.table.saver.wait()

    def resize(self, look: Look) -> None:
        width = min(look.em(PANEL_WIDTH, 0.75), look.screen.w * 13 // 25)
        self._panel = Rect(look.screen.w - width, 0, width, look.screen.h)
        self._inside = self._panel.inflate(-2 * look.px(MARGIN), -2 * look.px(20))
        earlier, self.viewport = (
            self.viewport,
            WindowView(look, Rect(0, 0, self._panel.x, look.screen.h), self.presenter.sheets_height),
        )
        self.viewport.camera = self._camera = LiftingCamera(
            self.viewport.area, self.presenter.framing(self.viewport)
        )
        self.presenter.attach(self.viewport, earlier)
        self._desk = DeskScreen(self.host, self.viewport)
        self.story = Story(look, self.services.sprites, self.table.timeline, self._inside.w)
        felt = self.viewport.clear.inflate(-look.px(120), -look.px(80))
        self.playback.tray.place(Rect(felt.x, felt.centery, felt.w, felt.h // 2), look.px(DIE_EDGE))
        self._prepared = None

    def build(self, form: Form) -> None:
        assert self.viewport
        self._watch()  # so that any later change is measured from what is laid out now
        look, waiting, inside = form.look, self.playback.waiting, self._inside
        gap = look.px(GAP)
        self._offers = [] if waiting else [offer for offer in self.table.offers() if not offer.aside]
        self._asking = self._ask(look)
        self._prepared = None
        if self.host.up:
            self._desk.build(form)
        else:
            self.presenter.sheets(
                self.viewport, form.page, self.playback.rolling if waiting else self.table.prompt()
            )
            if self.table.hosted:
                self._desk.build_closed(form)
        head, rows, details = self._asking.parts(gap)
        self._foot = inside.bottom - look.em(66, 0.5)
        top = max(self._foot - head - rows - details, inside.top + look.em(LEAST_STORY, 0.35))
        self.story.place(Rect(inside.x, inside.y, inside.w, top - inside.y - 2 * gap))
        # The question stays put over its choices, unless that would leave them no room.
        pinned = head * (self._foot - top - head - details >= min(rows, look.em(LEAST_CHOICES)))
        pane = form.pane(
            Rect(inside.x, top + pinned, inside.w, self._foot - top - pinned - details), "asking"
        )
        if self._asking.head:
            (form.page if pinned else pane).put(self._asking.head, topleft=(inside.x, top))
        self._details_at = inside.x, pane.rect.bottom
        for first, *others in self._asking.lines:
            at = pane.stack(first, gap)
            for widget in others:
                at = pane.put(widget, midleft=at.midright)
        self._toolbar(form)
        if not (self.host.up and form.focus_on(self.host.in_hand)):
            form.focus_on(self._asking.focus)

    def _ask(self, look: Look) -> Asking:
        waiting, width = self.playback.waiting, self._inside.w
        if isinstance(waiting, Hold):
            return asking.ask_to_go_on(look, width, waiting.label or "Go on", self.go_on)
        if waiting:
            return asking.while_playing(look, width, self.playback.rolling)
        return self._prepared or self._ask_prompt(look)

    def _ask_prompt(self, look: Look) -> Asking:
        prompt, width = self.table.prompt(), self._inside.w
        offers = [offer for offer in self.table.offers() if not offer.aside]
        if self.table.finished:
            return asking.ask_to_go_on(look, width, "The end", self._end)
        if self.table.awaits_host:
            return asking.ask_host(look, width, self.host.accept, None if self.host.up else self.host.toggle)
        if prompt.kind == ROLL:
            die = prompt.dice[len(self._typed)]
            asked = asking.ask_roll(look, width, prompt, offers[0], self._throw, die, self._real_die)
        else:
            asked = asking.ask_choice(look, width, prompt, offers, self._choose, self.presenter.badge)
        if self.offers_seat and (hint := self._hints.for_prompt(prompt)):
            asked.head = column([asking.hint(look, width, hint), asked.head], look.px(12))
        return asked

    def _fits(self, entries: Sequence[Entry], beside_prompt: bool) -> bool:
        look = self.form.look
        taken = look.em(68, 0.55)
        if beside_prompt:
            self._prepared = self._ask_prompt(look)
            taken = sum(self._prepared.parts(look.px(GAP)))
        return self.story.height_of(entries) <= self._foot - taken - self._inside.y - look.px(2 * GAP)

    def _toolbar(self, form: Form) -> None:
        look, inside = form.look, self._inside
        tool = self.presenter.tool(self.table, None if self.playback.waiting else self._submit)
        width = (inside.w - 2 * look.px(8)) // 3
        buttons = (
            button(look, tool.label, lambda: self.services.stack.push(tool.scene()), width, tool.key, "tool"),
            button(look, "Undo", self._undo if self.table.undoable else None, width, "u"),
            button(look, "Pause", self.back, width),
        )
        for index, widget in enumerate(buttons):
            form.page.put(widget, bottomleft=(inside.x + index * (width + look.px(8)), inside.bottom))

    def go_on(self) -> None:
        if not self.story.turn_page():
            self.playback.go_on()

    def _choose(self, offer: Offer) -> None:
        if not offer.takes_text:
            self._submit(offer.command())
            return
        prompt = self.table.prompt()
        done = ("We’ve said it", lambda words: self._submit(offer.command(words)))
        hint = "Say it aloud. Type it too, if you want it remembered"
        self.services.stack.push(
            Typing(self.services, prompt.title, prompt.detail, done, MAX_WORDS_TYPED, hint=hint)
        )

    def _throw(self, flick: tuple[Point, Point] | None = None) -> None:
        self._submit(Command(ROLL), flick)

    def _real_die(self, face: int) -> None:
        self._typed += (face,)
        if len(self._typed) == len(self.table.prompt().dice):
            self._submit(Command(ROLL, dice=self._typed))
        self.refresh()

    def _submit(self, command: Command, flick: tuple[Point, Point] | None = None) -> None:
        self._typed, self._prepared = (), None
        self._hints.answered()
        self.playback.submit(command, flick)
        self.host.players_chose()
        self.refresh(keep_place=False)

    def _undo(self) -> None:
        step = self.table.undoable
        assert step
        if not step.reveals:
            self._take_back()
            return
        text = "You have seen what came of it, so all should agree. The same choice will meet the same die."
        choices = [("Take it back", self._take_back), ("Let it stand", None)]
        self.services.stack.push(Dialog(self.services, f"Undo {self._name(step)}?", text, choices))

    def _name(self, step: UndoPoint) -> str:
        return f"“{step.ruling[:80]}”" if self.host.up and step.ruling else step.label

    def _take_back(self) -> None:
        self.table.undo()
        self._show_again()

    def stop(self) -> None:
        self.services.stack.push(
            SafetyPause(self.services, self.table, self._show_again, self._show_reworded)
        )

    def _show_again(self) -> None:
        self._forget_question()
        self.playback.open(())

    def _show_reworded(self) -> None:
        self._forget_question()
        self.playback.reword()

    def _forget_question(self) -> None:
        self.host.moved_on()
        self._typed, self._prepared = (), None
        self.refresh(keep_place=False)

    def _end(self) -> None:
        if self.offers_seat:
            self._hints.game_finished()
        self.services.stack.push(self.presenter.ending(self.table))

    def back(self) -> None:
        self.services.stack.push(pause_menu(self.host, self.stop))

    def handle(self, intent: Intent) -> None:
        assert self.viewport
        waiting = self.playback.waiting
        on_world = intent.at is not None and self.viewport.area.collidepoint(intent.at)
        if intent == Intent(Do.KEY, "g") and self.offers_seat:
            self.host.toggle()
        elif intent == Intent(Do.KEY, "h") and self.offers_seat:
            self._hints.turn_off()
            self._prepared = None
            self.refresh()
        elif self.table.hosted and keys.take(self._desk, intent):
            pass
        elif intent.do == Do.SCROLL and not (intent.at and self.form.scrolling(intent.at)):
            self.story.wind(intent.lines)
        elif waiting and not isinstance(waiting, Hold):
            if intent.do not in (Do.POINT, Do.RELEASE, Do.TEXT):
                self.playback.go_on()
            if intent.do == Do.BACK:
                self.back()
        elif intent.do == Do.PRESS and self._too_soon(intent.at):
            pass
        elif intent.do == Do.ERASE and self._typed:
            self._typed = self._typed[:-1]
            self.refresh()
        elif intent.at and (self._hand or on_world):
            self._on_world(intent, intent.at)
        else:
            super().handle(intent)
        self._watch()

    def _too_soon(self, at: Point | None) -> bool:
        """Only the toolbar stays put from one prompt to the next."""
        on_toolbar = at is not None and at[0] >= self._panel.x and at[1] >= self._foot
        return not on_toolbar and self.presenter.now < self._asked_at + SETTLING_SECONDS

    def _on_world(self, intent: Intent, at: Point) -> None:
        assert self.viewport
        offer = self.presenter.offer_at(self.viewport, at, self._offers)
        if offer:
            self.form.focus_on(name_of(offer))
        pressed = self._hand is not None
        self._hand = at if intent.do == Do.PRESS or (pressed and intent.do == Do.POINT) else None
        if not (pressed and intent.do == Do.RELEASE):
            return
        if self.playback.waiting:
            self.go_on()
        elif self._to_roll:
            self._throw((at, intent.velocity) if math.hypot(*intent.velocity) > FLICK_SPEED else None)
        elif offer and not offer.closed:
            self._choose(offer)

    @property
    def _to_roll(self) -> bool:
        return any(offer.verb == ROLL for offer in self._offers)

    def update(self, dt: float) -> None:
        self.host.watch()
        self.playback.update(dt)
        self._watch()
        self.prepare(self.form.look)
        self.story.update(dt)

    def _watch(self) -> None:
        """Lay out again when what is asked, or what the sheets say, has changed."""
        waiting = self.playback.waiting
        asked = (
            (id(waiting), waiting) if isinstance(waiting, Hold) else waiting is None,
            len(self.playback.shown) * (not waiting),
        )
        drawn = asked, self.playback.rolling, self.presenter.view, self.table.awaits_host
        if drawn != self._drawn:
            self._drawn, self._asked_at, self._hand = drawn, self.presenter.now, None
            self.refresh(keep_place=False)

    def draw(self, surface: Surface) -> None:
        viewport, look, focus = self.viewport, self.form.look, self.form.focus
        assert viewport
        if self.host.up:
            self._desk.draw(surface)
            place_flags(viewport, self._flags())
        else:
            self._draw_world(surface, viewport)
        flood(surface, PANEL, self._panel)
        surface.fill(EDGE, (*self._panel.topleft, look.px(2), self._panel.h))
        self.story.draw(surface)
        self.form.draw(surface)
        if focus and (detail := self._asking.details.get(focus.name)):
            surface.blit(detail, self._details_at)
        viewport.draw_labels(surface)
        if not self.host.up:
            self.playback.tray.draw(surface)

    def _draw_world(self, surface: Surface, viewport: WindowView) -> None:
        """Labels take their places in order of need."""
        presenter, focus = self.presenter, self.form.focus
        viewport.taken += [widget.rect for widget in self.form.page.widgets]
        viewport.make_way_for(self.playback.tray)
        if not presenter.exhibiting:
            presenter.headings(viewport)
        if self._to_roll:
            place_hand(
                viewport, self.throw_hint, self.table.prompt().dice, self._typed, self._hand, presenter.now
            )
        place_flags(viewport, self._flags())
        self._camera.brightness = self.services.settings.values.brightness
        presenter.draw(surface, viewport)
        if not presenter.exhibiting:
            focused = next((it for it in self._offers if focus and name_of(it) == focus.name), None)
            surface.set_clip(viewport.area)
            presenter.annotate(surface, viewport, self._offers, focused)
            surface.set_clip(None)

    def _flags(self) -> list[tuple[str, Colour]]:
        focus, step = self.form.focus, self.table.undoable
        return [
            (self.table.saver.warning if self.table.saver else "", ROSE),
            (f"[{self.presenter.caption}]" if self.presenter.caption and not self.host.up else "", CREAM),
            ("Click where the table should look" * self.host.pointing, GOLD),
            (f"Undo takes back {self._name(step)}" if step and focus and focus.name == "Undo" else "", GOLD),
        ]
