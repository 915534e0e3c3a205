"""How a line of the journal looks."""

import tomllib

from pygame import BLEND_RGB_ADD, BLEND_RGB_MULT, Rect, Surface

from game.content.paths import ASSETS
from game.engine.events import Entry
from game.ui.base.colours import CREAM, EDGE, GOLD, GREEN, GREY, INK, PANEL, PAPER, RAISED, ROSE, TEAL
from game.ui.base.look import HEAD, LABEL, PROSE, SMALL, SUBHEAD, Look
from game.ui.base.sprites import Sprites
from game.ui.dice.flat import die_icon
from game.ui.widgets.paint import blend, card, column, framed, row, rule, solid

_ACCENTS = {"good": GREEN, "even": GOLD, "bad": ROSE, "uncanny": TEAL}
_UNCANNY = tomllib.loads((ASSETS / "speakers.toml").read_text("utf-8"))["uncanny"]
PORTRAIT = 80


def entry_on_panel(look: Look, sprites: Sprites, entry: Entry, width: int) -> Surface:
    """Opaque, so that a page of them is only copied."""
    picture = entry_picture(look, sprites, entry, width)
    ground = solid(picture.size, PANEL)
    blend(ground, picture)
    return ground


def fade_into_panel(surface: Surface, area: Rect, left: float) -> None:
    """Fade an area into the panel, until this share of it is left."""
    if area and left < 1:
        surface.fill([round(255 * left)] * 3, area, BLEND_RGB_MULT)
        surface.fill([round(band * (1 - left)) for band in PANEL], area, BLEND_RGB_ADD)


def entry_picture(look: Look, sprites: Sprites, entry: Entry, width: int) -> Surface:
    gap = look.px(14)
    match entry.style:
        case "heading":
            detail = look.text(entry.text, SMALL, GREY, width) if entry.text else None
            words = column([look.text(entry.title.upper(), HEAD, CREAM, width), detail])
            return column([words, rule(look, width)], look.px(10))
        case "prose":
            return look.text(entry.text, PROSE, CREAM, width)
        case "speech":
            colour = TEAL if entry.speaker in _UNCANNY else GOLD
            face = framed(look, sprites.portrait(entry.speaker, look.px(PORTRAIT)))
            who = row([face, look.text(entry.title, SUBHEAD, colour, width - face.width - gap)], gap)
            return column([who, look.text(entry.text, PROSE, CREAM, width)], look.px(8))
        case "note":
            title = look.text(entry.title, LABEL, CREAM, width) if entry.title else None
            return column([title, look.text(entry.text, SMALL, GREY, width)])
    dice = [die_icon(face, look.px(62), shade) for face, shade in entry.dice]
    room = width - 2 * look.px(18) - sum(die.width + gap for die in dice)
    on_paper = entry.style == "clue"
    accent = INK if on_paper else _ACCENTS[entry.style]
    title = look.text(entry.title, SUBHEAD, accent, room) if entry.title else None
    text = look.text(entry.text, SMALL, INK if on_paper else CREAM, room) if entry.text else None
    content = row([*dice, column([title, text])], gap)
    if on_paper:
        return card(look, content, width, PAPER, None, radius=3)
    return card(look, content, width, RAISED, TEAL if entry.style == "uncanny" else EDGE)
