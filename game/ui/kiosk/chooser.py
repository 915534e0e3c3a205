"""The first thing a visitor sees: which story?"""

from functools import partial

from pygame import Surface

from game.content.packs import Pack
from game.ui.base.colours import CREAM, EDGE, GLASS, GOLD, GREY, LIT
from game.ui.base.look import BANNER, LABEL, PROSE, Look
from game.ui.kiosk.parts import BetweenStories
from game.ui.kiosk.visit import KioskPlayScene
from game.ui.widgets.form import Form, Widget
from game.ui.widgets.paint import blank, card, column, framed, row


class StoryChooser(BetweenStories):
    settling_seconds = 0.4

    def _begin(self, pack: Pack) -> None:
        self.services.stack.replace(KioskPlayScene(self.kiosk, pack))

    def build(self, form: Form) -> None:
        look, stories, gap = form.look, self.kiosk.stories, form.look.px(40)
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
        header, side = pack.header, look.px(160 if look.large else 290)
        kind = header.tagline[:60] or self.services.library.games[header.game].name
        lines = [
            framed(look, self.services.sprites.portrait(header.portrait, side)),
            look.label(header.title[:60].upper(), BANNER, GOLD, width),
            look.label(kind, LABEL, GREY, width),
            None if look.large else look.text(header.blurb[:120], PROSE, CREAM, width, centred=True),
        ]
        return column(lines, look.px(10), centred=True)

    def draw(self, surface: Surface) -> None:
        self.kiosk.poster.draw(surface, self.age, brightness=130)
        self.form.draw(surface)


def _card(look: Look, content: Surface, width: int, focused: bool) -> Surface:
    fill, edge = ((*LIT, 240), GOLD) if focused else (GLASS, EDGE)
    return card(look, content, width, fill, edge, (28, 36), centred=True, radius=16)
