"""The screen before a new game: the story's name, who plays, its topics, and the way in."""

from collections.abc import Callable, Mapping
from typing import Any

import pygame
from msgspec.structs import replace
from pygame import Rect, Surface

from game.engine.rules import Rules
from game.table.safety import Limits, content_note, on_offer
from game.ui.base.colours import CREAM, GOLD, GREY, ROSE
from game.ui.base.look import ASIDE, BANNER, SMALL, Look
from game.ui.board.poster import Poster
from game.ui.board.stages import Stages
from game.ui.dialogs.boxes import Typing
from game.ui.dialogs.safety_tools import Topics
from game.ui.scene.scene import AppServices, Scene
from game.ui.widgets.controls import button, foot_row, main_button
from game.ui.widgets.form import Action, Form, Pane, Widget
from game.ui.widgets.steppers import named_stepper

WIDTH = 1700
SEATS = {False: "The program is game master", True: "One of us is game master"}


class SetupScene(Scene):
    """As it stands it asks only how many play, and deals the game's ready-made characters."""

    stages: Stages | None = None  # any that it builds, for play to use

    def __init__(self, services: AppServices, rules: Rules[Any, Any], start: Action, leave: Action) -> None:
        """`leave` offers other stories, to a table whose limits rule this one out."""
        super().__init__(services)
        self.rules, self._start, self._way_out = rules, start, ("Choose another story", leave)
        self.game = services.library.games[rules.game]
        self.limits = Limits()
        self.seed = self.deal_seed = services.new_seed()
        self.players = self.game.usual_players
        self.hosted = rules.blank  # a person is to be the game master
        self._header = services.library.pack(rules.game, rules.story).header
        self._poster = Poster()  # now, while the title screen still holds its art

    def fill(self, look: Look, pane: Pane) -> None:
        """Lay out this game's own choices."""
        counts = {count: f"Players: {count}" for count in self.game.players}
        pane.stack(self.choice(look, "players", look.em(460), counts), look.px(22))

    def remarks(self) -> tuple[str, str]:
        """What stops the game from starting, and what is only worth knowing."""
        return "", ""

    def deal(self) -> None:
        """New ready-made characters."""
        self.change("deal_seed", self.deal_seed + 1)

    def chosen(self) -> Any:
        """The game's own kind of set-up, but for the table's limits."""
        return self.game.quick_setup(self.deal_seed, self.players)

    def setup(self) -> Any:
        veiled, omitted = frozenset(self.limits.veiled), frozenset(self.limits.omitted)
        return replace(self.chosen(), veiled=veiled, omitted=omitted)

    def choice(self, look: Look, name: str, width: int, labels: Mapping[Any, str]) -> Widget:
        """A stepper for this scene's attribute of that name."""
        return named_stepper(look, name, width, labels, getattr(self, name), self.change)

    def ask_name(self, title: str, longest: int, take: Callable[[str], object]) -> None:
        self.services.push(Typing, title, "", ("That’s the name", take), longest, hint="Any name you like")

    def ask_topics(self) -> None:
        self.services.push(Topics, self.rules, self.hosted, self.limits, self._way_out)

    def resize(self, look: Look) -> None:
        self._backdrop = self._poster.still(look.screen, brightness=110)

    def close(self) -> None:
        del self._poster
        self._backdrop = Surface((0, 0))

    def build(self, form: Form) -> None:
        look, header, gap = form.look, self._header, form.look.px(12)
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
        if note := content_note(self.rules, self.limits):
            pane.stack(look.text(note, SMALL, GREY, area.w))
        self.fill(look, pane)
        form.in_order = True
        form.focus_on("Begin")

    def _buttons(self, form: Form, area: Rect, ready: bool) -> int:
        look, wide = form.look, form.look.px(460)
        others = [button(look, "Back", self.back), button(look, "New faces", self.deal, key="n")]
        if on_offer(self.rules, self.hosted):
            others.append(button(look, "Topics", self.ask_topics, key="t"))
        seats = {True: SEATS[True]} if self.rules.blank else SEATS
        others.append(self.choice(look, "hosted", look.em(460), seats))
        begin = main_button(look, "Begin", self._start, wide) if ready else button(look, "Begin", None, wide)
        return foot_row(form.page, area, others, [begin], look.px(12))

    def draw(self, surface: Surface) -> None:
        pygame.transform.scale(self._backdrop, surface.size, surface)
        self.form.draw(surface)
