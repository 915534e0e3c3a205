"""Who is in the car, and the two rule switches."""

from functools import partial
from pathlib import Path
from typing import Any

import pygame
from msgspec.structs import replace
from pygame import Rect

from game.engine.dice import Streams
from game.engine.rules import Rules
from game.games.obero.rules.rules import Obero
from game.games.obero.rules.sheet import EXTRAS, LOOKS, MAX_PARTY, TALENTS
from game.games.obero.rules.state import MAX_NAME, Guest, NightSetup
from game.games.obero.wording import NAMES, deal_guests
from game.ui.base.colours import CREAM, EDGE, GLASS, GOLD, GREY, NIGHT
from game.ui.base.look import SMALL, SUBHEAD, Look
from game.ui.board.camera import Camera
from game.ui.board.stages import Stages
from game.ui.menus.setup import SetupScene
from game.ui.scene.scene import AMBIENT, STILL, AppServices, backdrop_size
from game.ui.widgets.controls import button, stepper
from game.ui.widgets.form import Action, Pane
from game.ui.widgets.paint import box, framed, solid

_SIZES = {1: "One traveller", 2: "Two travellers", 3: "Three travellers", 4: "Four travellers"}
_SWITCHES = {
    "exact_defence": {
        False: ("Defence: match it or beat it", "A defence as high as the attack stops it."),
        True: ("Defence: match it exactly", "Too high a defence misses as well. A harder night."),
    },
    "roll_high": {
        False: ("Checks: roll low", "Throw your stat or less."),
        True: ("Checks: roll high", "Throw the difficulty or more."),
    },
}


class OberoSetup(SetupScene):
    stages: Stages
    exact_defence = roll_high = False

    def __init__(self, services: AppServices, rules: Rules[Any, Any], start: Action, leave: Action) -> None:
        super().__init__(services, rules, start, leave)
        self._streams = Streams(self.seed)
        self.guests: list[Guest] = []
        self.veterans: tuple[Guest, ...] = ()
        self.deal()
        assert isinstance(rules, Obero)
        self._map = Path(rules.map_files[rules.book.atlas.rooms[rules.book.story.start.room].map])
        self.stages, self._painted = Stages(), False

    @property
    def pace(self) -> int:
        return STILL if self._painted else AMBIENT

    def resize(self, look: Look) -> None:
        self._backdrop, self._painted = solid(backdrop_size(look), NIGHT), False

    def update(self, dt: float) -> None:
        """The place where the night begins goes up behind the form, once it is built."""
        if not self._painted and self._form and self.stages.ready(self._map):
            stage, camera = self.stages.get(self._map), Camera(self._backdrop.get_rect())
            view = Rect(stage.board.view())
            camera.frame(camera.viewport.fit(view), instant=True)
            camera.present(stage.paint(camera, 0), self._backdrop)
            self._backdrop.fill((62, 62, 76), special_flags=pygame.BLEND_RGB_MULT)
            self._painted = True

    def remarks(self) -> tuple[str, str]:
        names = {guest.name.casefold() for guest in self.guests[: self.players]}
        return "Two travellers have the same name." if len(names) < self.players else "", ""

    def deal(self) -> None:
        taken = {word for it in self.veterans for word in (it.name, it.look)}
        faces = deal_guests(self._streams, taken)
        self.guests = [*self.veterans, *sorted(faces, key=lambda it: it.name in taken)][:MAX_PARTY]
        self.refresh()

    def bring(self, survivors: NightSetup) -> None:
        """Those who got out of another night take the first seats."""
        self.veterans, self.players = survivors.guests, len(survivors.guests)
        self.exact_defence, self.roll_high = survivors.exact_defence, survivors.roll_high
        self.deal()

    def chosen(self) -> NightSetup:
        guests = tuple(self.guests[: self.players])
        return NightSetup(guests=guests, exact_defence=self.exact_defence, roll_high=self.roll_high)

    def _name(self, index: int, name: str) -> None:
        self.guests[index] = replace(self.guests[index], name=name or self.guests[index].name)
        self.refresh()

    def _face(self, index: int, face: str) -> None:
        """A ready name goes with its face, and a typed one stays. An empty seat gives its face up."""
        guest, ready = self.guests[index], dict(zip(LOOKS, NAMES, strict=True))
        self.guests = [Guest(ready[guest.look], guest.look) if it.look == face else it for it in self.guests]
        self.guests[index] = Guest(ready[face] if guest.name == ready[guest.look] else guest.name, face)
        self.refresh()

    def fill(self, look: Look, pane: Pane) -> None:
        gap = look.px(22)
        width, third = pane.share(look.em(400, 0.4), gap, MAX_PARTY), pane.share(look.em(540, 0.55), gap, 3)
        for index, at in enumerate(pane.grid(self.players, width, gap)):
            foot = self._card(look, pane, index, Rect(at, (width, 0)).inflate(-2 * gap, 0).move(0, gap))
            pane.underlay(box(look, (width, foot + gap - at[1]), GLASS, EDGE, 14), at)
        sizes = {size: label for size, label in _SIZES.items() if size >= len(self.veterans)}
        controls = [(self.choice(look, "players", third, sizes), "One for each player, or share them.")]
        for name, ways in _SWITCHES.items():
            labels = {way: label for way, (label, _) in ways.items()}
            controls.append((self.choice(look, name, third, labels), ways[getattr(self, name)][1]))
        for (control, meaning), at in zip(controls, pane.grid(len(controls), third, gap), strict=True):
            under = pane.put(control, topleft=at).move(0, look.px(6)).midbottom
            pane.put(look.label(meaning, SMALL, GREY, third), midtop=under)

    def _card(self, look: Look, pane: Pane, index: int, area: Rect) -> int:
        """Returns how far down it reaches."""
        guest = self.guests[index]
        portrait = self.services.sprites.portrait(guest.look, look.px(160 if look.large else 320))
        at = pane.put(framed(look, portrait), midtop=area.midtop)
        if past := guest.veteran:
            gifts = " · ".join((TALENTS[past.talent].name, *(EXTRAS[it].name for it in past.extras)))
            name = pane.put(look.line(guest.name, SUBHEAD, CREAM, area.w), midtop=at.midbottom)
            return pane.put(look.label(gifts, SMALL, GOLD, area.w), midtop=name.midbottom).bottom
        others = [it for it in self.guests[: self.players] if it is not guest]
        names = [name for name in NAMES if all(name != it.name for it in others)]
        faces = [face for face in LOOKS if all(face != it.look for it in others)]
        seat, rename = index + 1, partial(self._name, index)
        typed = partial(self.ask_name, "Their name", MAX_NAME, rename)
        for control in (
            stepper(look, f"name:{seat}", area.w, names, guest.name, rename, action=typed),
            button(look, "Type a name", typed, area.w, name=f"type:{seat}"),
            stepper(look, f"face:{seat}", area.w, faces, guest.look, partial(self._face, index), _face_label),
        ):
            at = pane.put(control, midtop=(area.centerx, at.bottom + look.px(13)))
        return at.bottom


def _face_label(face: str) -> str:
    return f"Face {LOOKS.index(face) + 1} of {len(LOOKS)}"
