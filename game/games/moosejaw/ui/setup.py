"""Making the three men."""

from collections.abc import Callable
from functools import partial
from typing import Any

from msgspec import structs
from pygame import Rect

from game.content.packs import Pack
from game.games.moosejaw.rules import men
from game.games.moosejaw.rules.context import look_of
from game.games.moosejaw.rules.sheet import BONDS, GIFTS, HER_NAMES, HIS_NAMES, NICKNAMES, SAINTS
from game.games.moosejaw.wording import played_by
from game.ui.base.look import CREAM, EDGE, GLASS, GOLD, GREY, HEAD, SMALL, Look
from game.ui.dialogs.boxes import Typing
from game.ui.menus.setup import SetupScene
from game.ui.scene.scene import AppServices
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
    def __init__(
        self, services: AppServices, pack: Pack, seed: int, start: Callable[[men.MysterySetup], None]
    ) -> None:
        super().__init__(services, pack)
        self._seed, self._start = seed, start
        self.setup = men.MysterySetup(men.ready_made(seed))

    def remarks(self) -> tuple[str, str]:
        return men.setup_fault(self.setup), men.setup_warning(self.setup)

    def deal(self) -> None:
        self._seed += 1
        self._set("men", men.ready_made(self._seed))

    def begin(self) -> None:
        veiled, omitted = frozenset(self.limits.veiled), frozenset(self.limits.omitted)
        self._start(structs.replace(self.setup, veiled=veiled, omitted=omitted))

    def _set(self, field: str, value: object) -> None:
        self.setup = structs.replace(self.setup, **{field: value})
        self.refresh()

    def _set_man(self, index: int, field: str, value: str) -> None:
        three = list(self.setup.men)
        three[index] = structs.replace(three[index], **{field: value or getattr(three[index], field)})
        self._set("men", tuple(three))

    def _type_name(self, index: int, field: str) -> None:
        done = ("That’s the name", partial(self._set_man, index, field))
        self.services.stack.push(
            Typing(self.services, _FIELDS[field][0], "", done, men.MAX_NAME, hint="Any name you like")
        )

    def fill(self, look: Look, pane: Pane) -> None:
        gap = look.px(22)
        width, half = pane.share(look.em(520, 0.55), gap, 3), pane.share(look.em(700), gap, 2)
        for index, at in enumerate(pane.grid(3, width, gap)):
            self._card(look, pane, index, Rect(at, (width, 0)))
        controls = []
        for field, options in (("players", _PLAYERS), ("skip_costs_scene", _SKIP)):
            change, labels, value = (
                partial(self._set, field),
                dict[Any, str](options),
                getattr(self.setup, field),
            )
            controls.append(stepper(look, field, half, list(labels), value, change, labels.__getitem__))
        pane.flow(controls, gap)

    def _card(self, look: Look, pane: Pane, index: int, outer: Rect) -> None:
        man, pad = self.setup.men[index], look.px(22)
        area = Rect(outer.x + pad, outer.y + pad, outer.w - 2 * pad, 0)
        portrait = self.services.sprites.portrait(look_of(man, index + 1), look.px(240))
        face = framed(look, portrait)
        room = area.w - face.width - look.px(20)
        words = [
            look.text(played_by(men.player_of(index + 1, self.setup.players)), SMALL, GOLD),
            look.line(man.name, HEAD, CREAM, room),
            look.line(f"{man.her}’s {man.bond}", SMALL, CREAM, room),
            look.text(f"+1 on {GIFTS[man.nickname]} actions", SMALL, GREY, room),
        ]
        top = pane.put(row([face, column(words, look.px(6))], look.px(20)), topleft=area.topleft).bottom + pad
        others = [name for other in self.setup.men if other is not man for name in (other.name, other.her)]
        for field, (label, options) in _FIELDS.items():
            typed = partial(self._type_name, index, field) if field in ("name", "her") else None
            control = stepper(
                look,
                f"{field}:{index + 1}",
                area.w - look.em(170, 0.85),
                [option for option in options if not (typed and option in others)],
                getattr(man, field),
                partial(self._set_man, index, field),
                partial(_label, options),
                typed,
            )
            at = pane.put(control, topright=(area.right, top))
            pane.put(look.text(label, SMALL, GREY), midleft=(area.x, at.centery))
            top = at.bottom + look.px(10)
        pane.underlay(box(look, (outer.w, at.bottom + pad - outer.y), GLASS, EDGE, 14), outer.topleft)


def _label(options: dict[Any, str], value: str) -> str:
    return options.get(value, value)
