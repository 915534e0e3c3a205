"""The projector's words: the narration, whose turn it is, and what they may choose."""

import math
from collections.abc import Sequence
from functools import lru_cache, partial

from pygame import Surface

from game.engine.events import Entry
from game.engine.offers import Offer
from game.ui.base.cache import kept_pictures
from game.ui.base.colours import CREAM, GOLD, GREY, PANEL
from game.ui.base.look import LABEL, SMALL, Look
from game.ui.base.sprites import Sprites
from game.ui.play.asking import head
from game.ui.play.entries import entry_on_panel, fade_into_panel
from game.ui.projector.follower import ShownPrompt
from game.ui.widgets.paint import blank, blend, column, ended, row, rule, solid, spread

MARGIN, GAP = 22, 14
READ_STRENGTH = 0.75
PAGE_SECONDS = 20
PAGE_OVERLAP = 90


class ProjectorText:
    """Sizes are those of the whole panel, margins included."""

    def __init__(self, look: Look, sprites: Sprites) -> None:
        self._look, self._margin, self._gap = look, look.px(MARGIN), look.px(GAP)
        self._entry = kept_pictures(partial(entry_on_panel, look, sprites), look.area / 3)
        self._question = lru_cache(2)(partial(question_picture, look))

    def height(self, unread: Sequence[Entry], question: ShownPrompt, width: int) -> int:
        inner = width - 2 * self._margin
        parts = filter(None, [*(self._entry(it, inner) for it in unread), self._question(question, inner)])
        return sum(part.height + self._gap for part in parts) - self._gap + 2 * self._margin

    def paint(
        self, read: Sequence[Entry], unread: Sequence[Entry], question: ShownPrompt, size: tuple[int, int]
    ) -> Surface:
        """Taller than `size` if the unread lines and the question need it."""
        width, needed = size[0] - 2 * self._margin, self.height(unread, question, size[0])
        sheet = solid((size[0], max(size[1], needed)), PANEL)
        top = self._margin
        if not any(entry.style == "heading" for entry in unread):
            for picture in self._latest(read, width, sheet.height - needed):
                shown = sheet.blit(picture, (self._margin, top))
                fade_into_panel(sheet, shown, READ_STRENGTH if unread else 1)
                top = shown.bottom + self._gap
        for entry in unread:
            top = sheet.blit(self._entry(entry, width), (self._margin, top)).bottom + self._gap
        if asked := self._question(question, width):
            blend(sheet, asked, (self._margin, sheet.height - self._margin - asked.height))
        return sheet

    def _latest(self, read: Sequence[Entry], width: int, room: int) -> list[Surface]:
        """As many whole lines as there is room for, back to the last heading."""
        pictures: list[Surface] = []
        for entry in reversed(read):
            picture = self._entry(entry, width)
            room -= picture.height + self._gap
            if room < 0:
                break
            pictures.insert(0, picture)
            if entry.style == "heading":
                break
        return pictures

    def page_top(self, sheet: Surface, height: int, seconds: float) -> int:
        """A sheet too long for even the largest panel turns its own pages, round and round."""
        overflow, step = sheet.height - height, max(1, height - self._look.em(PAGE_OVERLAP, 0.5))
        return min(overflow, int(seconds / PAGE_SECONDS) % (1 + math.ceil(overflow / step)) * step)


def question_picture(look: Look, question: ShownPrompt, width: int) -> Surface | None:
    if question.prompt is None:
        return None
    # The numbers are the main window's keys, so a closed choice leaves a gap in them.
    listed = [(number, offer) for number, offer in enumerate(question.offers, 1) if not offer.closed]
    gap = look.em(24, 1.5)
    choices = None
    if listed and not question.prompt.dice:
        widest = max(_natural_width(look, offer) for _, offer in listed)
        columns = max(1, min((width + gap) // (widest + gap), len(listed) // 2))
        each, rows = (width + gap) // columns - gap, math.ceil(len(listed) / columns)
        parts = (listed[start : start + rows] for start in range(0, len(listed), rows))
        choices = row((_choices(look, part, each) for part in parts), gap, top=True)
    return column([rule(look, width), head(look, width, question.prompt), choices], look.px(8))


def _odds(look: Look, offer: Offer) -> Surface | None:
    return look.text(f" {offer.odds.success:.0%}", SMALL, GREY) if offer.odds else None


def _natural_width(look: Look, offer: Offer) -> int:
    odds = _odds(look, offer)
    return look.em(40, 0.7) + look.width_of(offer.label, LABEL) + (odds.width if odds else 0)


def _choices(look: Look, listed: Sequence[tuple[int, Offer]], width: int) -> Surface:
    lines, indent = [blank(width, 1)], look.em(28, 0.7)
    for number, offer in listed:
        key, odds = look.text(str(number) if number < 10 else "·", LABEL, GOLD), _odds(look, offer)
        label = ended(look, offer.label, LABEL, CREAM, odds, width - indent)
        lines.append(row([spread(key, blank(1, 1), indent), label], top=True))
    return column(lines, look.px(2))
