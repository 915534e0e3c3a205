"""Making the three men."""

from functools import cached_property, partial
from typing import Any

from msgspec import structs
from pygame import Rect

from game.games.moosejaw.rules import men
from game.games.moosejaw.rules.context import look_of
from game.games.moosejaw.rules.men import Man, MysterySetup, ready_made
from game.games.moosejaw.rules.sheet import BONDS, GIFTS, HER_NAMES, HIS_NAMES, NICKNAMES, SAINTS
from game.games.moosejaw.wording import played_by
from game.ui.base.colours import CREAM, EDGE, GLASS, GOLD, GREY
from game.ui.base.look import HEAD, SMALL, Look
from game.ui.menus.setup import SetupScene
from game.ui.widgets.controls import stepper
from game.ui.widgets.form import Pane
from game.ui.widgets.paint import box, column, framed, row

_FIELDS: dict[str, tuple[str, dict[Any, str]]] = {
    "name": ("His name", {name: name for name in HIS_NAMES}),
    "her": ("Her name", {name: name for name in HER_NAMES}),
    "bond": ("He was", {bond: f"Her {bond}" for bond in BONDS}),
    "saint": ("His saint", {saint: name[0].upper() + name[1:] for saint, name in SAINTS.items()}),
    "nickname": ("They call him", {nickname: f"The {name}" for nickname, name in NICKNAMES.items()}),
}
_PLAYERS = {
    3: "Three players, a man each",
    2: "Two players, sharing the third man",
    1: "One player, all three men",
}
_SKIP = {False: "A lost hour costs no scene", True: "A lost hour costs the next scene"}


class MooseJawSetup(SetupScene):
    skip_costs_scene = False

    @cached_property
    def men(self) -> list[Man]:
        return list(ready_made(self.deal_seed))

    def deal(self) -> None:
        super().deal()
        self.men = list(ready_made(self.deal_seed))

    def chosen(self) -> MysterySetup:
        first, second, third = self.men
        return MysterySetup((first, second, third), self.players, self.skip_costs_scene)

    def remarks(self) -> tuple[str, str]:
        return men.setup_fault(self.chosen()), men.setup_warning(self.chosen())

    def _set_man(self, index: int, field: str, value: str) -> None:
        if value:
            self.men[index] = structs.replace(self.men[index], **{field: value})
        self.refresh()

    def fill(self, look: Look, pane: Pane) -> None:
        gap = look.px(22)
        width, half = pane.share(look.em(520, 0.55), gap, 3), pane.share(look.em(700), gap, 2)
        for index, at in enumerate(pane.grid(3, width, gap)):
            self._card(look, pane, index, Rect(at, (width, 0)))
        switches: dict[str, dict[Any, str]] = {"players": _PLAYERS, "skip_costs_scene": _SKIP}
        pane.flow([self.choice(look, name, half, labels) for name, labels in switches.items()], gap)

    def _card(self, look: Look, pane: Pane, index: int, outer: Rect) -> None:
        man, pad = self.men[index], look.px(22)
        area = Rect(outer.x + pad, outer.y + pad, outer.w - 2 * pad, 0)
        portrait = self.services.sprites.portrait(look_of(man, index + 1), look.px(240))
        face = framed(look, portrait)
        room = area.w - face.width - look.px(20)
        words = [
            look.text(played_by(men.player_of(index + 1, self.players)), SMALL, GOLD),
            look.line(man.name, HEAD, CREAM, room),
            look.line(f"{man.her}’s {man.bond}", SMALL, CREAM, room),
            look.text(f"+1 on {GIFTS[man.nickname]} actions", SMALL, GREY, room),
        ]
        top = pane.put(row([face, column(words, look.px(6))], look.px(20)), topleft=area.topleft).bottom + pad
        others = [name for other in self.men if other is not man for name in (other.name, other.her)]
        for field, (label, options) in _FIELDS.items():
            take, shown = partial(self._set_man, index, field), partial(_label, options)
            typed = partial(self.ask_name, label, men.MAX_NAME, take) if field in ("name", "her") else None
            free = [option for option in options if not (typed and option in others)]
            name, width = f"{field}:{index + 1}", area.w - look.em(170, 0.85)
            control = stepper(look, name, width, free, getattr(man, field), take, shown, typed)
            at = pane.put(control, topright=(area.right, top))
            pane.put(look.text(label, SMALL, GREY), midleft=(area.x, at.centery))
            top = at.bottom + look.px(10)
        pane.underlay(box(look, (outer.w, at.bottom + pad - outer.y), GLASS, EDGE, 14), outer.topleft)


def _label(options: dict[Any, str], value: str) -> str:
    return options.get(value, value)
