"""The first thing a visitor sees: which story?"""

from functools import partial

from pygame import Surface

from game.content.packs import Pack
from game.ui.base.intents import Intent
from game.ui.base.look import BANNER, CREAM, EDGE, GLASS, GOLD, GREY, LABEL, LIT, PROSE, Look
from game.ui.board.poster import Poster
from game.ui.kiosk.services import KioskServices
from game.ui.kiosk.visit import KioskPlayScene
from game.ui.scene.scene import AMBIENT, Scene
from game.ui.widgets.form import Action, Form, Widget
from game.ui.widgets.paint import blank, card, column, framed, row

SETTLING_SECONDS = 0.4  # the second half of a double tap must not pick a story


class StoryChooser(Scene):
    def __init__(self, kiosk: KioskServices, poster: Poster, again: Action) -> None:
        super().__init__(kiosk.services)
        self._kiosk, self._poster, self._again = kiosk, poster, again
        self._now = 0.0

    @property
    def pace(self) -> int:
        return AMBIENT

    def back(self) -> None:
        self._kiosk.end_visit()

    def handle(self, intent: Intent) -> None:
        if self._now >= SETTLING_SECONDS:
            super().handle(intent)

    def update(self, dt: float) -> None:
        self._now += dt

    def _begin(self, pack: Pack) -> None:
        self.services.stack.replace(KioskPlayScene(self._kiosk, pack, self._again))

    def build(self, form: Form) -> None:
        look, stories, gap = form.look, self._kiosk.stories, form.look.px(40)
        width = min(look.em(680), (look.screen.w - gap) // len(stories) - gap)
        contents = [self._about(look, pack, width - look.px(56)) for pack in stories]
        height = max(content.height for content in contents)
        left = look.screen.centerx - (len(stories) * (width + gap) - gap) // 2
        for index, (pack, content) in enumerate(zip(stories, contents, strict=True)):
            paint = partial(_card, look, row([content, blank(1, height)], top=True), width)
            widget = Widget(paint, pack.header.id, partial(self._begin, pack), str(index + 1))
            at = form.page.put(widget, midleft=(left + index * (width + gap), look.screen.centery + gap))
        title = look.text("CHOOSE A STORY" if len(stories) > 1 else "TONIGHT’S STORY", BANNER)
        form.page.put(title, midbottom=(look.screen.centerx, at.top - gap))
        form.in_order = True
        form.focus_on(stories[0].header.id)

    def _about(self, look: Look, pack: Pack, width: int) -> Surface:
        kind, face = (
            pack.header.tagline[:60] or self.services.library.games[pack.header.game].name,
            pack.header.portrait,
        )
        lines = [
            framed(look, self.services.sprites.portrait(face, look.px(160 if look.large else 290))),
            look.label(pack.header.title[:60].upper(), BANNER, GOLD, width),
            look.label(kind, LABEL, GREY, width),
            None if look.large else look.text(pack.header.blurb[:120], PROSE, CREAM, width, centred=True),
        ]
        return column(lines, look.px(10), centred=True)

    def draw(self, surface: Surface) -> None:
        self._poster.draw(surface, self._now, brightness=130)
        self.form.draw(surface)


def _card(look: Look, content: Surface, width: int, focused: bool) -> Surface:
    fill, edge = ((*LIT, 240), GOLD) if focused else (GLASS, EDGE)
    return card(look, content, width, fill, edge, (28, 36), centred=True, radius=16)
