"""The foot of the side panel: who acts, what they can do, and the odds."""

from collections.abc import Callable
from dataclasses import dataclass, field
from functools import partial
from typing import Any

from pygame import Surface

from game.engine.dice import FACES, Die
from game.engine.offers import Odds, Offer, Prompt
from game.table.table import Table
from game.ui.base.colours import CREAM, DIM, EDGE, GOLD, GREY, LIT, PANEL
from game.ui.base.look import LABEL, SMALL, SUBHEAD, Look
from game.ui.dice.flat import die_icon
from game.ui.widgets.controls import button, list_row, main_button
from game.ui.widgets.form import Action, Widget, still
from game.ui.widgets.paint import blank, card, column, dot, row

Choose = Callable[[Offer], object]
Badge = Callable[[Look, Offer], Surface | None]

# Past this height, details move out of the rows to one place that follows the focus.
ROOMY = 560
HINT = (34, 44, 82)
GAME_MASTERS_MOVE = Prompt("host", "The game master’s move")


def listed(table: Table[Any]) -> list[Offer]:
    """The offers that have a row under the question."""
    return [offer for offer in table.offers() if not offer.aside]


def name_of(offer: Offer) -> str:
    return ":".join((offer.verb, *offer.args))


@dataclass
class Asking:
    """Laid out from the top down. Each line is a row of widgets."""

    head: Surface | None = None
    lines: list[list[Widget]] = field(default_factory=list)
    details: dict[str, Surface] = field(default_factory=dict)
    focus: str = ""

    def parts(self, gap: int) -> tuple[int, int, int]:
        """The heights of the head, the rows and the details."""
        rows = sum(line[0].rect.h + gap for line in self.lines)
        details = max((each.height + gap for each in self.details.values()), default=0)
        return self.head.height + 2 * gap if self.head else 0, rows, details


def head(look: Look, width: int, prompt: Prompt) -> Surface:
    detail = look.text(prompt.detail, SMALL, CREAM, width) if prompt.detail else None
    return column([look.text(prompt.title, SUBHEAD, GOLD, width), detail])


def hint(look: Look, width: int, text: str) -> Surface:
    words = look.text(f"{text} (H hides hints.)", SMALL, CREAM, width - look.px(28))
    return card(look, words, width, HINT, None, (14, 8))


def odds_picture(look: Look, odds: Odds) -> Surface:
    """Six pips, one a face: solid for success, a ring for the result between."""
    wins, evens = round(odds.success * 6), round(odds.even * 6)
    rings = range(wins, wins + evens)
    pips = [dot(look, 12, CREAM if n < rings.stop else EDGE, n not in rings) for n in range(6)]
    share = look.text(f"{odds.success:.0%}", SMALL, CREAM)
    return row([row(pips, look.px(3)), blank(look.em(68) - share.width, 1), share])


def offer_row(
    look: Look, width: int, offer: Offer, detail: str, key: str = "", badge: Surface | None = None
) -> Callable[[bool], Surface]:
    odds = odds_picture(look, offer.odds) if offer.odds and not offer.closed else None
    return list_row(look, width, offer.label, detail, odds, key, bool(offer.closed), badge)


def ask_choice(look: Look, width: int, table: Table[Any], choose: Choose, badge: Badge) -> Asking:
    prompt, offers = table.prompt(), listed(table)
    details = {name_of(offer): offer.closed or offer.detail for offer in offers}
    pictures = {name: look.text(text, SMALL, GREY, width) for name, text in details.items() if text}
    height = len(offers) * look.px(48) + sum(each.height for each in pictures.values())
    inline = look.large or height <= look.px(ROOMY)
    asking = Asking(head(look, width, prompt), details={} if inline else pictures)
    for number, offer in enumerate(offers, 1):
        name, key = name_of(offer), str(number) if number < 10 else ""
        paint = offer_row(look, width, offer, details[name] if inline else "", key or " ", badge(look, offer))
        asking.lines.append([Widget(paint, name, None if offer.closed else partial(choose, offer), key)])
    if focus := table.focus.among(prompt, offers):
        asking.focus = name_of(focus)
    return asking


def ask_roll(
    look: Look, width: int, table: Table[Any], die: Die, throw: Action, real: Callable[[int], object]
) -> Asking:
    def paint(face: int, focused: bool) -> Surface:
        icon = die_icon(face, look.em(40), die.shade)
        return card(look, icon, 0, LIT if focused else PANEL, GOLD if focused else PANEL, (6, 6))

    prompt, offer = table.prompt(), listed(table)[0]
    faces = [Widget(partial(paint, face), f"die:{face}", partial(real, face), str(face)) for face in FACES]
    room = width - sum(each.rect.w for each in faces) - look.px(8)
    words = "Or a real die:" if len(prompt.dice) == 1 else f"Real die for {die.name}:"
    lines = [[main_button(look, offer.label, throw, width, "roll")]]
    if room < look.em(160):
        lines += [[still(look.text(words, SMALL, DIM, width))], faces]
    else:
        label = column([row([look.text(words, SMALL, DIM, room), blank(1, faces[0].rect.h)]), blank(room, 1)])
        lines.append([still(label), *faces])
    return Asking(head(look, width, prompt), lines, focus="roll")


def ask_game_master(look: Look, width: int, accept: Action, open_desk: Action | None) -> Asking:
    """It names no move, since the players may be reading it."""
    title = head(look, width, GAME_MASTERS_MOVE)
    if open_desk is None:
        accepting = main_button(look, "Accept the suggestion", accept, width, "accept")
        accepting.key = "a"
        return Asking(title, [[accepting]], focus="accept")
    lines = [
        [main_button(look, "Open the desk (G)", open_desk, width, "open_desk")],
        [button(look, "Go on as the program would", accept, width, "a", "accept")],
    ]
    # Nothing has the focus, or a player pressing Enter through the story would land on the secrets.
    return Asking(title, lines)


def while_playing(look: Look, width: int, rolling: Prompt | None, hint: str) -> Asking:
    skipping = still(look.keep(_skipping, width, hint))
    return Asking(head(look, width, rolling) if rolling else None, [[skipping]])


def _skipping(look: Look, width: int, hint: str) -> Surface:
    words = look.label(hint, LABEL, DIM, width)
    return card(look, words, width, PANEL, None, (0, 16), centred=True)
