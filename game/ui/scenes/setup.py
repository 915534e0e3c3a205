"""What both games' set-up screens have: the story's name, its topics, and the way in."""

from abc import abstractmethod
from functools import partial

from pygame import Rect, Surface

from game.content.packs import Pack
from game.ui.look import ASIDE, BANNER, CREAM, GOLD, GREY, ROSE, SMALL, Look
from game.ui.scene import House, Scene
from game.ui.scenes.poster import Poster
from game.ui.scenes.topics import TOPICS, Topics
from game.ui.widgets.controls import button, main_button, stepper
from game.ui.widgets.form import Form

WIDTH = 1700
SEATS = {False: "The program is game master", True: "One of us is game master"}


class SetupScene(Scene):
    def __init__(self, house: House, pack: Pack) -> None:
        super().__init__(house)
        self.pack = pack
        self.topics = [
            topic for topic in TOPICS if topic in house.shelf.rules(pack.header.game, pack.header.id).topics
        ]
        self.veiled: set[str] = set()
        self.hosted = pack.header.blank  # a person is to be the game master

    @abstractmethod
    def fill(self, form: Form, area: Rect) -> None:
        """Lay out this game's own choices."""

    @abstractmethod
    def remarks(self) -> tuple[str, str]:
        """What stops the game from starting, and what is only worth knowing."""

    @abstractmethod
    def deal(self) -> None:
        """New ready-made characters."""

    @abstractmethod
    def begin(self) -> None: ...

    def _choose_host(self, hosted: bool) -> None:
        self.hosted = hosted
        self.refresh()

    def resize(self, look: Look) -> None:
        self._backdrop = Surface(look.screen.size, depth=32)
        Poster().draw(self._backdrop, 0, brightness=110)

    def build(self, form: Form) -> None:
        look, header, page = form.look, self.pack.header, form.page
        area = Rect(0, 0, look.px(WIDTH), look.px(1010)).move_to(center=look.screen.center)
        title = page.put(look.line(header.title.upper(), BANNER, CREAM, area.w), topleft=area.topleft)
        blurb = page.put(look.text(header.blurb[:300], ASIDE, GREY, area.w), topleft=title.bottomleft)
        top, gap = blurb.bottom + look.px(20), look.px(12)
        self.fill(form, Rect(area.x, top, area.w, area.bottom - top - look.px(130)))
        fault, warning = self.remarks()
        at = page.put(button(look, "Back", self.back), bottomleft=area.bottomleft)
        at = page.put(button(look, "New faces", self.deal, key="n"), topleft=(at.right + gap, at.top))
        if self.topics:
            softening = partial(self.house.stack.push, Topics(self.house, self.topics, self.veiled))
            at = page.put(button(look, "Soften topics", softening, key="t"), topleft=(at.right + gap, at.top))
        width, seats = look.px(460), [True] if header.blank else list(SEATS)
        seat = stepper(look, "game_master", width, seats, self.hosted, self._choose_host, SEATS.__getitem__)
        page.put(seat, topleft=(at.right + gap, at.top))
        begin = button(look, "Begin", None, width) if fault else main_button(look, "Begin", self.begin, width)
        page.put(begin, bottomright=area.bottomright)
        told = ", ".join(TOPICS[it].lower() + " (softened)" * (it in self.veiled) for it in self.topics)
        remark = fault or warning or (f"This story touches on {told}." if told else "")
        colour = ROSE if fault else GOLD if warning else GREY
        page.put(look.line(remark, SMALL, colour, area.w), bottomleft=(area.x, begin.rect.top - gap))
        form.in_order = True
        form.focus_on("Begin")

    def draw(self, surface: Surface) -> None:
        surface.blit(self._backdrop)
        self.form.draw(surface)
