"""The last screen of Moose Jaw."""

from pygame import Surface

from game.games.moosejaw.rules.view import ManView, MooseJawView, PartView
from game.games.moosejaw.wording import VERDICTS
from game.ui.base.colours import CREAM, GREEN, GREY, ROSE
from game.ui.base.look import ASIDE, LABEL, SMALL, SUBHEAD, Look
from game.ui.menus.ending import Ending
from game.ui.widgets.form import Form, Pane
from game.ui.widgets.paint import card, column, ended, framed, row


class MooseJawEnding(Ending[MooseJawView]):
    verdicts = VERDICTS

    def fill(self, form: Form, pane: Pane) -> None:
        look, gap = form.look, form.look.px(14)
        half, third = pane.share(look.em(600), gap, 2), pane.share(look.em(420), gap, 3)
        pane.pin_up((_part(look, part, half) for part in self.view.parts), half, gap)
        pane.foot += gap
        pane.pin_up((self._man(look, man, third) for man in self.view.men), third, gap)

    def _man(self, look: Look, it: ManView, width: int) -> Surface:
        face = framed(look, self.services.sprites.portrait(it.look, look.px(160)))
        room = width - face.width - look.px(16)
        who = [
            look.line(it.man.name, SUBHEAD, CREAM, room),
            look.text(f"{it.man.her}’s {it.man.bond}", SMALL, GREY, room),
        ]
        told = [look.text(f"— {words}", ASIDE, CREAM, width) for words in it.told or ("He told nothing",)]
        return column([row([face, column(who)], look.px(16)), *told], look.px(6))


def _part(look: Look, part: PartView, width: int) -> Surface:
    right, room = part.said == part.truth, width - look.px(36)
    texts = {answer.id: answer.text for answer in part.answers}
    mark = look.text("Right" if right else "Wrong", LABEL, GREEN if right else ROSE)
    lines = [
        ended(look, part.question, SMALL, GREY, mark, room),
        look.text(texts[part.truth], LABEL, CREAM, room),
        None if right else look.text(f"You said: {texts[part.said]}", SMALL, GREY, room),
    ]
    return card(look, column(lines), width)
