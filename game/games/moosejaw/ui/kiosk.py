"""Moose Jaw in the kiosk, with cards that hold large type."""

from pygame import Rect, Surface

from game.games.moosejaw.rules.view import ManView, MooseJawView
from game.games.moosejaw.ui.presenter import MooseJawPresenter
from game.games.moosejaw.wording import VERDICTS
from game.ui.base.colours import CREAM, EDGE, GLASS, GOLD, GREEN, GREY, INK, LIT, NIGHT, PAPER, ROSE
from game.ui.base.look import HEAD, PROSE, SMALL, SUBHEAD, Look
from game.ui.base.sprites import Sprites
from game.ui.kiosk.screens import KioskScreens
from game.ui.play.sheets import SheetCard
from game.ui.play.window_view import WindowView
from game.ui.widgets.form import Form
from game.ui.widgets.paint import box, card, column, ended, framed, row


class KioskMooseJaw(MooseJawPresenter):
    def sheet(self, viewport: WindowView, man: ManView, acting: bool) -> SheetCard:
        usual, sprites = super().sheet(viewport, man, acting), self.services.sprites
        return usual._replace(whole=lambda width: viewport.keep(_man, sprites, man, acting, width))


def _man(look: Look, sprites: Sprites, it: ManView, acting: bool, width: int) -> Surface:
    edge = GOLD if acting else EDGE
    face = framed(look, sprites.portrait(it.look, look.px(120)), edge)
    room = width - face.width - look.px(38)
    name = look.line(it.man.name, SUBHEAD, GOLD if acting else CREAM, room)
    bond = [look.line(words, SMALL, GREY, room) for words in (f"{it.man.her}’s", it.man.bond)]
    content = row([face, column([name, *bond])], look.px(14))
    return card(look, content, width, (*LIT, 240) if acting else GLASS, edge, (12, 10))


def _pin_up_clues(form: Form, area: Rect, view: MooseJawView) -> None:
    """The accusation is made from the clues, so they cover the map without being asked for."""
    look, gap = form.look, form.look.px(12)
    form.page.put(box(look, area.size, NIGHT, None, 1), topleft=area.topleft)
    title = form.page.put(look.text("YOUR CLUE BOARD", HEAD, GOLD), midtop=(area.centerx, gap * 2))
    room = Rect(3 * gap, title.bottom + gap, area.w - 6 * gap, area.bottom - title.bottom - 3 * gap)
    pane = form.pane(room, "clues")
    width = pane.share(look.em(400), gap, 2)
    pane.pin_up((_clue(look, it.title, it.note, width) for it in view.clues), width, gap)


def _clue(look: Look, title: str, note: str, width: int) -> Surface:
    room = width - look.px(36)
    words = column([look.text(title, SUBHEAD, INK, room), look.text(note, PROSE, INK, room)])
    return card(look, words, width, PAPER, None, radius=3)


def _answers(look: Look, sprites: Sprites, view: MooseJawView, width: int) -> Surface:
    lines, width = [], min(width, look.em(1000))
    for part in view.parts:
        right, truth = part.said == part.truth, next(it for it in part.answers if it.id == part.truth)
        mark = look.text("You had it" if right else "You missed it", SUBHEAD, GREEN if right else ROSE)
        question = ended(look, part.question, SMALL, GREY, mark, width)
        lines.append(column([question, look.text(truth.text, SUBHEAD, CREAM, width)]))
    return column(lines, look.px(18))


KIOSK_SCREENS = KioskScreens(
    presenter=KioskMooseJaw,
    verdicts=VERDICTS,
    result=_answers,
    pitch="The whole mystery is four nights long, and nine places wide.",
    over_map={"accuse": _pin_up_clues},
)
