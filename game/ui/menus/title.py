"""The first screen."""

from contextlib import suppress
from functools import partial
from itertools import zip_longest

from pygame import Rect, Surface

from game.engine.errors import UserError
from game.storage import saves
from game.storage.home import tidy
from game.ui.base.background import read_ahead
from game.ui.base.colours import CREAM, GLASS, GOLD, GREY, LIT, ROSE
from game.ui.base.intents import Do, Intent
from game.ui.base.look import ASIDE, HEAD, LOGO, SMALL, Look
from game.ui.board.poster import Poster
from game.ui.dialogs.leaving import quit_program
from game.ui.menus import starting
from game.ui.menus.saved import SavedGames
from game.ui.menus.screens import stock_figures
from game.ui.menus.settings import SettingsScene
from game.ui.menus.starting import Stories
from game.ui.scene.scene import AMBIENT, AppServices, Scene
from game.ui.widgets.controls import button
from game.ui.widgets.form import Action, Form, Widget
from game.ui.widgets.paint import card, column

WIDTH = 640


class TitleScene(Scene):
    pace = AMBIENT

    def __init__(self, services: AppServices) -> None:
        super().__init__(services)
        self._poster: Poster | None = None
        self._now = 0.0
        self._frames = 0
        self._latest: saves.Listing | None = None

    def resume(self) -> None:
        self._latest = self.services.save_store.to_continue()
        self._frames = 0
        self.refresh(keep_place=False)

    def rest(self) -> None:
        self._poster = self._form = None

    def back(self) -> None:
        self.form.focus_on("Quit")

    def new_game(self, game: str, ask: bool = True) -> None:
        library = self.services.library
        listed = library.stories(game, blank=True)
        own = [library.extra] if library.extra and library.extra.header.game == game else []
        stories = [*own, *(pack for pack in listed if pack not in own)]
        if ask and len(stories) > 1:
            self.services.push(Stories, stories, partial(starting.set_up, self.services))
        else:
            starting.set_up(self.services, stories[0])

    def handle(self, intent: Intent) -> None:
        if intent.do == Do.DROP:
            starting.take_drop(self.services, intent)
        else:
            super().handle(intent)

    def build(self, form: Form) -> None:
        look, services = form.look, self.services
        left, width, gap = look.px(110), look.em(WIDTH), look.px(14)
        top = max(look.px(24), look.screen.centery - look.em(440))
        logo = form.page.put(look.text("SMALL HOURS", LOGO, CREAM), topleft=(left, top))
        line = look.text("Two short horrors for friends round one screen", ASIDE, GREY)
        top = form.page.put(line, topleft=(left + look.px(4), logo.bottom - look.px(10))).bottom + look.px(44)
        menu = form.pane(Rect(left, top, width, look.screen.h - top - gap), "menu")
        if latest := self._latest:
            detail = latest.cover.summary if latest.cover else "The latest save cannot be opened"
            carry_on = partial(starting.carry_on, services, latest.path)
            menu.stack(_entry(look, "Continue", detail, carry_on), gap)
        for game in services.library.games.values():
            menu.stack(_entry(look, game.name, game.pitch, partial(self.new_game, game.id)), gap)
        third, top = (width - 2 * gap) // 3, menu.foot + 2 * gap
        others = {
            "Saved games": lambda: services.push(SavedGames),
            "Settings": lambda: services.push(SettingsScene),
            "Quit": lambda: quit_program(services),
        }
        for index, (label, action) in enumerate(others.items()):
            menu.put(button(look, label, action, third), topleft=(left + index * (third + gap), top))
        for fault in filter(None, (services.save_store.fault, services.settings.fault)):
            menu.stack(look.text(fault, SMALL, ROSE, width), gap)
        form.focus = menu.widgets[0]

    def update(self, dt: float) -> None:
        self._now += dt
        self._frames += 1
        if self._frames == 2:  # sound and stories wait until the first frame is up
            self.services.audio.bed("wind")
            self.services.audio.music("dance_1")
            read_ahead(self._read_stories)

    def _read_stories(self) -> None:
        library = self.services.library
        stock_figures(library)  # which loads every game's screens too
        for packs in zip_longest(*map(library.stories, library.games)):  # each game's first story first
            for pack in filter(None, packs):
                with suppress(UserError):  # it is reported when that story is chosen
                    library.rules(pack.header.game, pack.header.id)
        tidy()

    def draw(self, surface: Surface) -> None:
        self._poster = self._poster or Poster()
        self._poster.draw(surface, self._now)
        self.form.draw(surface)


def _entry(look: Look, label: str, detail: str, action: Action) -> Widget:
    def paint(focused: bool) -> Surface:
        width = look.em(WIDTH)
        heading = look.text(label, HEAD, GOLD if focused else CREAM)
        words = column([heading, look.text(detail, SMALL, GREY, width - look.px(52))])
        fill, edge = ((*LIT, 235), GOLD) if focused else (GLASS, (44, 48, 74))
        return card(look, words, width, fill, edge, (26, 14))

    return Widget(paint, label, action)
