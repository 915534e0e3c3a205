"""The clock, the men's cards, and the labels of places."""

from pygame import Surface

from game.games.moosejaw.rules.sheet import GIFTS, NICKNAMES, NIGHTS, SCENES_A_NIGHT, clock_text
from game.games.moosejaw.rules.view import ManView, PlaceView
from game.games.moosejaw.wording import played_by
from game.ui.base.colours import CREAM, DIM, EDGE, GLASS, GOLD, GREY, INK, LIT, TEAL
from game.ui.base.look import HEAD, LABEL, SMALL, SUBHEAD, Look
from game.ui.base.sprites import Sprites
from game.ui.dice.flat import die_icon
from game.ui.widgets.paint import card, column, dot, framed, row, run_on, spread


def clock(look: Look, night: int, spent: int, minutes: int, morning: bool, width: int) -> Surface:
    scenes = [dot(look, 14, GOLD if n < spent else DIM, n < spent) for n in range(SCENES_A_NIGHT)]
    date = look.text("The real morning" if morning else f"Night {night} of {NIGHTS}", SMALL, CREAM)
    parts = [look.text(clock_text(minutes), HEAD, GOLD), date, None if morning else row(scenes, look.px(6))]
    words = run_on(parts, look.px(18), width - look.px(40))
    return card(look, words, 0, GLASS, EDGE, (20, 6))


def man_card(look: Look, sprites: Sprites, it: ManView, acting: bool, players: int, width: int) -> Surface:
    face = framed(look, sprites.portrait(it.look, look.px(120)), GOLD if acting else EDGE)
    room = width - face.width - look.px(40)
    seat = look.text(played_by(it.player), SMALL, GOLD if acting else DIM) if players > 1 else None
    name_room = room - (seat.width + look.px(6) if seat else 0)
    gift = f"+1 {GIFTS[it.man.nickname]}"
    nickname = f"{NICKNAMES[it.man.nickname]}, " if room >= look.em(240) else ""
    words = [
        spread(look.line(it.man.name, SUBHEAD, GOLD if acting else CREAM, name_room), seat, room),
        look.line(f"{it.man.her}’s {it.man.bond}", SMALL, CREAM, room),
        look.line(nickname + gift, SMALL, GREY, room),
    ]
    content = row([face, column(words, look.px(2))], look.px(14))
    return card(look, content, width, (*LIT, 240) if acting else GLASS, GOLD if acting else EDGE, (12, 12))


def man_face(look: Look, sprites: Sprites, it: ManView) -> Surface:
    return card(look, framed(look, sprites.portrait(it.look, look.px(80))), 0, GLASS, EDGE, (8, 8))


def rating(look: Look, place: PlaceView, dimmed: bool = False) -> Surface:
    disc = dot(look, 34 * look.text_size // 100, DIM if dimmed else GOLD)
    number = look.text(str(place.intensity), LABEL, INK)
    disc.blit(number, number.get_rect(center=disc.get_rect().center).move(0, -look.px(1)))
    return disc


def marked_dice(look: Look, place: PlaceView) -> Surface | None:
    """The dice that have fallen at a place, and the chance that the next one glitches."""
    if not place.dice:
        return None
    dice = row((die_icon(die, look.em(28), "light") for die in place.dice), look.px(4))
    return row([dice, look.text(f"glitch {place.glitch_chance:.0%}", SMALL, TEAL)], look.px(8))


def place_label(look: Look, place: PlaceView, focused: bool, named: bool) -> Surface:
    disc = rating(look, place, place.visited_tonight)
    if not named:
        return disc
    name = row([disc, look.text(place.name, LABEL, DIM if place.visited_tonight else CREAM)], look.px(8))
    fill, edge = ((*LIT, 245), GOLD) if focused else (GLASS, EDGE)
    content = column([name, marked_dice(look, place)], centred=True)
    return card(look, content, 0, fill, edge, (11, 5), radius=22)


def place_plate(look: Look, place: PlaceView, width: int) -> Surface:
    name = f"{place.name}, {place.mood_name}" if place.mood else place.name
    gap, room = look.px(12), width - look.px(40)
    to_beat = row([look.text("beat", SMALL, GREY), rating(look, place)], gap)
    marks = marked_dice(look, place) or look.text("no dice yet: glitch 0%", SMALL, GREY)
    words = run_on([look.text(name, LABEL, CREAM, room), to_beat, marks], gap, room)
    return card(look, words, 0, GLASS, EDGE, (20, 6 if look.large else 17))
