"""The clue board: what has been found, the location sheet, and who has been met."""

from functools import partial

import numpy as np
import pygame
from pygame import Rect, Surface

from game.engine.offers import MAX_PLAYER_NOTE, Command
from game.games.moosejaw.rules.sheet import CLUES_LEFT
from game.games.moosejaw.rules.view import AnswerView, ClueView, MooseJawView, PersonView, PlaceView
from game.games.moosejaw.ui import sheets
from game.games.moosejaw.wording import source_of, visit_text
from game.table.table import Table
from game.ui.base.colours import CREAM, DIM, EDGE, GOLD, GREY, INK, PANEL, PAPER
from game.ui.base.look import ASIDE, HEAD, LABEL, SMALL, SUBHEAD, Look
from game.ui.dialogs.boxes import Typing
from game.ui.scene.scene import AppServices, Scene
from game.ui.widgets.controls import button, focusable, list_row
from game.ui.widgets.form import Form, Pane, Widget
from game.ui.widgets.paint import blend, column, dot, ended, framed, row, solid

SIDE = 576
FADED_INK = (92, 72, 56)
SCRAP = (204, 210, 206)
PIN = (176, 48, 44)
NEXT_MARK = {"": "struck", "struck": "ringed", "ringed": "none"}


class ClueBoard(Scene):
    """`seen` is the game as far as it has been shown, so the board cannot run ahead of the story."""

    closing_key = "c"

    def __init__(self, services: AppServices, table: Table[MooseJawView], seen: MooseJawView) -> None:
        super().__init__(services)
        self._table, self._seen = table, seen
        self.tab = "Clues"
        self._controls = True
        self._last_form: Form | None = None
        self._projected: tuple[Form, ClueBoard] | None = None

    def draw_for_projector(self, surface: Surface, look: Look) -> bool:
        """The same board with nothing to press, turned and scrolled as this one is."""
        # A new layout waits a frame, so that one frame does not pay for both boards.
        settled, self._last_form = self._form is self._last_form, self._form
        if self._form and settled and (self._projected is None or self._projected[0] is not self._form):
            board = ClueBoard(self.services, self._table, self._seen)
            board.tab, board._controls = self.tab, False
            self._drop_projected()
            self._projected = self._form, board
        if not (self._form and self._projected):
            return False
        board = self._projected[1]
        board.prepare(look)
        for pane, followed in zip(board.form.panes, self._form.panes, strict=True):
            share = followed.scroll / followed.overflow if followed.overflow else self._focus_share(followed)
            pane.scroll_to(pane.overflow * share)
        board.draw(surface)
        return True

    def _focus_share(self, pane: Pane) -> float:
        """A list that fits here may not fit the projector, which then follows the focus down it."""
        focus = self.form.focus
        lowest = max((it.rect.top for it in pane.widgets), default=0) - pane.rect.top
        return (focus.rect.top - pane.rect.top) / lowest if focus and focus in pane.widgets and lowest else 0

    def close(self) -> None:
        self._drop_projected()
        self._last_form = None

    def _drop_projected(self) -> None:
        if self._projected:
            self._projected[1].leave()
        self._projected = None

    def resize(self, look: Look) -> None:
        grain = np.random.default_rng(1959).integers(0, 13, (480, 34, 1)) + np.array([44, 30, 21])
        cork = Surface(grain.shape[:2], depth=32)
        pygame.surfarray.blit_array(cork, grain)
        self._band = pygame.transform.scale(cork, (look.screen.w, max(1, look.screen.h // 8)))
        side = _side(look)
        self._band.fill(PANEL, side)
        self._band.fill(EDGE, (*side.topleft, look.px(2), side.h))

    def draw(self, surface: Surface) -> None:
        surface.blits([(self._band, (0, top)) for top in range(0, surface.height, self._band.height)], False)
        self.form.draw(surface)

    def _submit(self, command: Command) -> None:
        self._table.submit(command)
        self.refresh()

    def _write_note(self, place: PlaceView) -> None:
        done = ("Keep it", lambda words: self._submit(Command("note", (place.id,), words)))
        self.services.push(Typing, place.name, "Notes outlast the dawn.", done, MAX_PLAYER_NOTE, place.note)

    def build(self, form: Form) -> None:
        look, margin = form.look, form.look.px(28)
        board = look.screen.move_to(width=_side(look).x).inflate(-2 * margin, -2 * margin)
        at = form.page.put(look.text(self.tab.upper(), HEAD), topleft=board.topleft)
        right = board.right
        for tab in ("People", "Places", "Clues") if self._controls else ():
            tab_button = button(look, tab, partial(self.change, "tab", tab))
            right = form.page.put(tab_button, topright=(right, board.top)).left - look.px(10)
        top, gap = at.bottom + look.px(18), look.px(14)
        pane = form.pane(Rect(board.x, top, board.w, board.bottom - top), self.tab)
        if self.tab == "Places":
            pane.stack(look.text("A clue found at one place is gone from the others.", SMALL, GREY, board.w))
        width = pane.share(look.em(390), gap, 8)
        pane.pin_up(self._cards(look, width), width, gap)
        if not pane.widgets:
            text = "Nothing here yet. Go somewhere, want something, and beat the place’s number."
            pane.put(look.text(text, ASIDE, CREAM, board.w * 2 // 3, True), center=pane.rect.center)
        self._questions(form, _side(look).inflate(-2 * margin, -2 * margin))
        form.focus_on("Back")

    def _cards(self, look: Look, width: int) -> list[Widget]:
        clues, met = reversed(self._seen.clues), self._seen.met
        if self.tab == "Clues":
            return [Widget(partial(_clue, look, it, width), f"clue:{it.id}") for it in clues]
        if self.tab == "People":
            return [Widget(partial(self._person, look, it, width), f"person:{it.id}") for it in met]
        places, cards = self._table.view().places, []
        writable = any(offer.verb == "note" for offer in self._table.offers())
        for it in self._seen.places.values():
            write = partial(self._write_note, places[it.id]) if writable else None
            paint = partial(self._place, look, it, places[it.id].note, width)
            cards.append(Widget(paint, f"place:{it.id}", write))
        return cards

    def _person(self, look: Look, person: PersonView, width: int, focused: bool) -> Surface:
        face = framed(look, self.services.sprites.portrait(person.id, look.px(120)))
        room = width - face.width - look.px(40)
        name, role = look.text(person.name, LABEL, CREAM, room), look.text(person.role, SMALL, GREY, room)
        words = column([name, role])
        return focusable(look, row([face, words], look.px(14), top=True), width, focused, (12, 12))

    def _place(self, look: Look, place: PlaceView, note: str, width: int, focused: bool) -> Surface:
        room, mood = width - look.px(36), place.mood_name.capitalize()
        lines = [
            ended(look, place.name, SUBHEAD, CREAM, sheets.rating(look, place), room),
            look.text(f"{mood} · {CLUES_LEFT[place.full_clues_left]}", SMALL, GREY, room),
            sheets.marked_dice(look, place),
            *(look.text(visit_text(visit, self._seen), SMALL, CREAM, room) for visit in place.visits),
        ]
        if note or self._controls:
            lines.append(look.text(note or "Add a note", ASIDE, GOLD if note else DIM, room))
        return focusable(look, column(lines, look.px(4)), width, focused, (18, 12))

    def _questions(self, form: Form, area: Rect) -> None:
        look, morning = form.look, self._seen.morning
        if self._controls:
            back = form.page.put(button(look, "Back", self.back, area.w), bottomleft=area.bottomleft)
            area.h = back.top - area.y - look.px(14)
        pane = form.pane(area, "questions")
        marking = self._controls and morning and any(it.verb == "mark" for it in self._table.offers())
        advice = "Choose an answer to strike it out, and again to ring it."
        pane.stack(look.text("FOUR QUESTIONS", HEAD, CREAM, area.w))
        before = "At the fourth dawn you must answer all four."
        pane.stack(look.text(advice if marking else "" if morning else before, SMALL, GREY, area.w))
        for part in self._table.view().parts:
            pane.stack(look.text(part.question, SUBHEAD, GOLD, area.w), look.px(24))
            for answer in part.answers if morning else ():
                mark = partial(self._submit, Command("mark", (answer.id, NEXT_MARK[answer.mark])))
                pane.stack(_answer(look, answer, area.w, mark if marking else None), look.px(6))


def _side(look: Look) -> Rect:
    width = min(look.em(SIDE, 0.4), look.screen.w * 9 // 20)
    return Rect(look.screen.w - width, 0, width, look.screen.h)


def _answer(look: Look, answer: AnswerView, width: int, mark: partial[None] | None) -> Widget:
    sign = {"struck": look.text("×", HEAD, DIM), "ringed": dot(look, 24, GOLD, False)}.get(answer.mark)
    paint = list_row(look, width, answer.text, end=sign, closed=answer.mark == "struck")
    return Widget(paint, f"answer:{answer.id}", mark)


def _clue(look: Look, clue: ClueView, width: int, focused: bool) -> Surface:
    room = width - look.px(40)
    lines = [
        look.text(clue.title, SUBHEAD, INK, room),
        look.text(clue.note, SMALL, INK, room),
        look.text(source_of(clue), ASIDE, FADED_INK, room),
    ]
    top, gap = look.px(22), look.px(6)
    # Opaque and square, so that a board full of them is only copied.
    height = sum(line.height + gap for line in lines) - gap + 2 * top
    paper = solid((width, height), PAPER if clue.weight == "full" else SCRAP)
    for line in lines:
        top = blend(paper, line, (look.px(20), top)).bottom + gap
    if focused:
        pygame.draw.rect(paper, PIN, paper.get_rect(), look.px(3))
    pin = dot(look, 16, PIN)
    paper.blit(pin, pin.get_rect(midtop=(width // 2, gap)))
    return paper
