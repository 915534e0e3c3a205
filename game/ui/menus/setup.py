"""What both games' set-up screens have: the story's name, its topics, and the way in."""

from abc import abstractmethod
from collections.abc import Callable

import pygame
from pygame import Rect, Surface

from game.content.packs import Pack
from game.table.safety import Limits, content_note, on_offer
from game.ui.base.look import ASIDE, BANNER, CREAM, GOLD, GREY, ROSE, SMALL, Look
from game.ui.board.poster import Poster
from game.ui.dialogs.topics import Topics
from game.ui.scene.scene import AppServices, Scene
from game.ui.widgets.controls import button, foot_row, main_button, stepper
from game.ui.widgets.form import Form, Pane

WIDTH = 1700
SEATS = {False: "The program is game master", True: "One of us is game master"}


class SetupScene(Scene):
    def __init__(self, services: AppServices, pack: Pack) -> None:
        super().__init__(services)
        self.pack = pack
        self.rules = services.library.rules(pack.header.game, pack.header.id)
        self.limits = Limits()
        self.other_stories: Callable[[], None] = services.stack.unwind
        self.hosted = pack.header.blank  # a person is to be the game master
        self._poster = Poster()  # now, while the title screen still holds its art

    @abstractmethod
    def fill(self, look: Look, pane: Pane) -> None:
        """Lay out this game's own choices."""

    @abstractmethod
    def remarks(self) -> tuple[str, str]:
        """What stops the game from starting, and what is only worth knowing."""

    @abstractmethod
    def deal(self) -> None:
        """New ready-made characters."""

    @abstractmethod
    def begin(self) -> None: ...

    @property
    def topics(self) -> list[str]:
        return on_offer(self.rules, self.hosted)

    def ask_topics(self) -> None:
        way_out = ("Choose another story", self.other_stories)
        self.services.stack.push(Topics(self.services, self.rules, self.topics, self.limits, way_out))

    def _choose_host(self, hosted: bool) -> None:
        self.hosted = hosted
        self.refresh()

    def resize(self, look: Look) -> None:
        self._backdrop = self._poster.still(look.screen, brightness=110)

    def close(self) -> None:
        del self._poster
        self._backdrop = Surface((0, 0))

    def build(self, form: Form) -> None:
        look, header, gap = form.look, self.pack.header, form.look.px(12)
        area = Rect(0, 0, look.across(WIDTH), min(look.em(1030), look.screen.h - 4 * gap))
        area.center = look.screen.center
        fault, warning = self.remarks()
        foot = self._buttons(form, area, ready=not fault) - gap
        if remark := fault or warning:
            words = look.text(remark, SMALL, ROSE if fault else GOLD, area.w)
            foot = form.page.put(words, bottomleft=(area.x, foot)).top
        pane = form.pane(area.move_to(height=foot - area.y), "setup")
        pane.stack(look.text(header.title[:100].upper(), BANNER, CREAM, area.w))
        pane.stack(look.text(header.blurb[:300], ASIDE, GREY, area.w))
        if note := self._content_note():
            pane.stack(look.text(note, SMALL, GREY, area.w))
        self.fill(look, pane)
        form.in_order = True
        form.focus_on("Begin")

    def _content_note(self) -> str:
        return content_note(self.rules, self.limits)

    def _buttons(self, form: Form, area: Rect, ready: bool) -> int:
        look, width = form.look, form.look.em(460)
        others = [button(look, "Back", self.back), button(look, "New faces", self.deal, key="n")]
        if self.topics:
            others.append(button(look, "Topics", self.ask_topics, key="t"))
        seats = [True] if self.pack.header.blank else list(SEATS)
        others.append(
            stepper(look, "game_master", width, seats, self.hosted, self._choose_host, SEATS.__getitem__)
        )
        width = look.px(460)
        begin = main_button(look, "Begin", self.begin, width) if ready else button(look, "Begin", None, width)
        return foot_row(form.page, area, others, [begin], look.px(12))

    def draw(self, surface: Surface) -> None:
        pygame.transform.scale(self._backdrop, surface.size, surface)
        self.form.draw(surface)
