"""How the desk's cards look: those of a page, and the program's suggestion."""

from collections.abc import Sequence
from functools import partial

from pygame import Surface

from game.engine.desk import Card, Control, Words
from game.engine.events import Entry, Event, Rolled, Text
from game.engine.offers import MAX_TEXT
from game.engine.rules import passages_of
from game.engine.seats import EVERYONE
from game.table.desk import Suggestion
from game.ui.base.colours import CREAM, DIM, EDGE, GOLD, GREY, Colour
from game.ui.base.intents import Point
from game.ui.base.look import ASIDE, LABEL, PROSE, SMALL, SUBHEAD, Look, Type
from game.ui.desk import moves, rulings
from game.ui.desk.controller import DeskController
from game.ui.desk.fields import field_stepper
from game.ui.play.entries import entry_picture
from game.ui.play.exhibits import picture_of
from game.ui.widgets.controls import button, focusable
from game.ui.widgets.form import Pane, Widget, flowed, height_of, still
from game.ui.widgets.paint import column, ended, panel

PAD, GAP, PICTURE = 18, 8, 120
Placed = list[tuple[Widget, Point]]  # a card is in pieces, so that only what is in sight is painted


def stack_card(pane: Pane, pieces: Placed, gap: int) -> None:
    top = pane.next_top(gap)
    for widget, (x, y) in pieces:
        pane.put(widget, topleft=(pane.rect.x + x, top + y))


def _lay(look: Look, width: int, head: Placed, widgets: Sequence[Widget], gold: bool = False) -> Placed:
    """The widgets run on from line to line beneath the head."""
    pad, gap = look.px(PAD), look.px(GAP)
    top = height_of(head) + gap
    lines = [(widget, (x, top + y)) for widget, (x, y) in flowed(widgets, width - 2 * pad, gap)]
    placed = [(widget, (pad + x, pad * 2 // 3 + y)) for widget, (x, y) in (*head, *lines)]
    ground = panel(look, (width, height_of(placed) + pad * 3 // 4), GOLD if gold else EDGE)
    return [*((still(band), (0, y)) for band, y in ground), *placed]


def _words(look: Look, text: str, style: Type, colour: Colour, width: int) -> Widget:
    return Widget(lambda _: look.text(text, style, colour, width))


def page_card(look: Look, controller: DeskController, card: Card, width: int) -> Placed:
    inner, side, gap = width - 2 * look.px(PAD), look.px(PICTURE), look.px(2)
    picture = partial(picture_of, look, controller.services.sprites, card.picture, (side, side))
    head: Placed = [(Widget(lambda _: picture()), (0, 0))] if card.picture else []
    left = head[0][0].rect.w + look.px(16) if head else 0
    room, bright, plain = inner - left, DIM if card.spent else CREAM, DIM if card.spent else GREY

    def title(_: bool) -> Surface:
        tag = look.text(card.tag, SMALL, plain, room) if card.tag else None
        return ended(look, card.title, SUBHEAD, bright, tag, room)

    words = [(Widget(title), 0)]
    for index, paragraph in enumerate(card.text.split("\n\n") if card.text else ()):
        above = look.em(SMALL.size * SMALL.leading) if index else gap
        # Long notes are set a line at a time, so that only those in sight are painted again.
        for line in paragraph.split("\n") if len(paragraph) > MAX_TEXT else [paragraph]:
            words.append((_words(look, line, SMALL, plain if card.controls else bright, room), above))
            above = 0
    reasons = dict.fromkeys(f"{it.label}: {it.closed}" for it in card.controls if it.closed)
    if reasons and not card.steady:
        words.append((_words(look, "\n".join(reasons), SMALL, DIM, room), gap))
    foot = 0
    for widget, above in words:
        head.append((widget, (left, foot + above)))
        foot += above + widget.rect.h
    return _lay(look, width, head, [_control(look, controller, card, it, inner) for it in card.controls])


def _control(look: Look, controller: DeskController, card: Card, control: Control, room: int) -> Widget:
    name = ":".join((control.label, *control.args[:1]))
    if control.live and not control.closed and not isinstance(field := control.fields[0], Words):
        prefix = f"{field.label}: "
        wanted = look.width_of(prefix + field.shown(field.start), LABEL) + look.px(84)
        # Widths go up in steps, so that an arrow seldom moves from under the pointer.
        steps = [(room - 2 * look.px(GAP)) // 3, (room - look.px(GAP)) // 2]
        width = next((step for step in steps if step >= wanted), room)
        step = partial(rulings.step, controller, control, name)
        return field_stepper(look, name, width, field, field.start, step, prefix=prefix)
    label = f"{control.label}…" if control.fields else control.label
    action = None if control.closed else partial(rulings.use, controller, card, control, name)
    return button(look, label, action, name=name, widest=room)


def suggestion_card(look: Look, controller: DeskController, suggestion: Suggestion, width: int) -> Placed:
    inner = width - 2 * look.px(PAD)
    passages = passages_of(suggestion.events)
    advice = "The program would say this. Choose a passage to edit it." if passages else ""
    notes = [look.text(text, SMALL, GREY, inner) for text in (suggestion.offer.detail, advice) if text]
    head = column([look.text(f"Your move: {suggestion.offer.label}", SUBHEAD, GOLD, inner), *notes])
    accept = partial(moves.accept, controller)
    own_words = partial(moves.in_own_words, controller, suggestion)
    widgets = [
        button(look, "Accept", accept, key="a"),
        button(look, "In my own words…", own_words, key="w", name="own_words"),
    ]
    if passages:
        aloud = partial(moves.instead, controller, suggestion)
        widgets.append(button(look, "I’ll say it aloud", aloud, key="s", name="aloud"))
    if controller.desk.secret_roll:
        widgets.append(button(look, "Use real dice…", partial(moves.real_dice, controller), name="real_dice"))
    for index, offer in enumerate(controller.desk.moves()):
        if offer != suggestion.offer and not offer.closed:
            instead = partial(accept, offer)
            widgets.append(button(look, offer.label, instead, name=f"instead:{index}", widest=inner))
    for index, event in enumerate(suggestion.events):
        if isinstance(event, Text) and event.audience == EVERYONE:
            paint = partial(_passage, look, event, controller.edits.get(event.text, event.text), inner)
            widgets.append(Widget(paint, f"passage:{index}", partial(moves.edit, controller, event.text)))
        elif entry := _entry(event):
            picture = entry_picture(look, controller.services.sprites, entry, inner)
            widgets.append(still(picture))
            widgets[-1].rect.w = inner  # a line to itself
    return _lay(look, width, [(still(head), (0, 0))], widgets, gold=True)


def _entry(event: Event) -> Entry | None:
    if isinstance(event, Rolled):
        dice = tuple(zip(event.faces, event.shades, strict=True))
        return Entry("even", "", "The dice would fall", dice=dice)
    return event.entry()


def _passage(look: Look, passage: Text, words: str, width: int, focused: bool) -> Surface:
    room = width - 2 * look.px(14)
    who = look.text(passage.name, LABEL, GREY, room) if passage.name else None
    text = look.text(words, PROSE, CREAM, room) if words.strip() else look.text("Left unsaid", ASIDE, DIM)
    return focusable(look, column([who, text]), width, focused, (14, 8))
