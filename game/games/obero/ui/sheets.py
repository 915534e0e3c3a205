"""The clock and the goal, and the travellers' cards."""

from pygame import Surface

from game.games.obero.rules.sheet import TALENTS, TURN_MINUTES
from game.games.obero.rules.view import Score, TravellerView
from game.games.obero.wording import CONDITIONS, scores
from game.ui.base.colours import CREAM, DIM, EDGE, GLASS, GOLD, GREY, LIT, ROSE, Colour
from game.ui.base.look import BANNER, HEAD, LABEL, SMALL, SUBHEAD, Look
from game.ui.base.sprites import Sprites
from game.ui.widgets.paint import blank, box, card, column, framed, row, spread

PIPS_A_ROW = 6
LATE_TURNS = 4


def pips(look: Look, score: Score, size: int, colour: Colour = CREAM, a_row: int = PIPS_A_ROW) -> Surface:
    """Solid for what is left, and a ring for what was lost."""
    # Narrow pips stand tall, so that they can still be counted from across a room.
    shape = look.px(size), look.px(max(size, 20 if size < 13 and score.original <= a_row else 12))
    dots = [
        box(look, shape, colour, colour, size) if n < score.now else box(look, shape, (*ROSE, 0), ROSE, size)
        for n in range(max(score.now, score.original))
    ]
    gap = _pip_gap(look, size)
    return column((row(dots[start : start + a_row], gap) for start in range(0, len(dots), a_row)), gap)


def _pip_gap(look: Look, size: int) -> int:
    return look.px(max(2, size // 5))


def _row_width(look: Look, size: int) -> int:
    return PIPS_A_ROW * look.px(size) + (PIPS_A_ROW - 1) * _pip_gap(look, size)


def face(look: Look, sprites: Sprites, it: TravellerView, size: int, edge: Colour = EDGE) -> Surface:
    picture = framed(look, sprites.portrait(it.look, look.px(size)), edge)
    if {"gone", "fallen"} & set(it.conditions):
        shade = blank(*picture.size)
        shade.fill((6, 7, 14, 205 if "gone" in it.conditions else 120))
        picture.blit(shade)
    return picture


def clock_and_goal(look: Look, time: str, left: int, goal: str, width: int) -> Surface:
    hours = f"{left * TURN_MINUTES / 60:g}".replace("0.5", "½").replace(".5", "½")
    clock = look.text(time, HEAD, ROSE if left <= LATE_TURNS else GOLD)
    when = row([clock, look.text(f"{hours} h left", SMALL, GREY)], look.px(14))
    bar = blank(look.px(2), look.px(40))
    bar.fill(EDGE)
    gap = look.px(16)
    room = width - when.width - look.px(44) - 3 * gap
    if room < look.em(360):
        under = look.text(goal, SMALL, CREAM, width - look.px(40)) if goal else None
        return card(look, column([when, under]), 0, GLASS, EDGE, (20, 5))
    aim = [bar, look.text(goal, SMALL, CREAM, room)] if goal else []
    return card(look, row([when, *aim], gap), 0, GLASS, EDGE, (20, 5))


def traveller_card(look: Look, sprites: Sprites, it: TravellerView, acting: bool, width: int) -> Surface:
    inner, gap = width - look.px(24), look.px(10)
    portrait = face(look, sprites, it, 80, GOLD if acting else EDGE)
    room = inner - portrait.width - gap
    name = look.line(it.name, SUBHEAD, GOLD if acting else DIM if "gone" in it.conditions else CREAM, room)
    size = look.px(32)
    icons = [sprites.icon(thing.icon, size) for thing in it.things[: max(0, room - name.width - gap) // size]]
    states = ", ".join(words for status, (words, _) in CONDITIONS.items() if status in it.conditions)
    state = look.line(states, LABEL, ROSE, room) if states else None
    talent = TALENTS[it.talent].name + (f", {len(it.extras)} more" if it.extras else "") if it.talent else ""
    gift = look.line(talent, SMALL, GREY, room)
    second = state if state and state.width + gap + gift.width > room else spread(gift, state, room)
    kit = row(icons) if icons else None
    top = row([portrait, column([spread(name, kit, room), second], look.px(2))], gap)
    content = column([top, _stats(look, it, inner)], look.px(2))
    return card(look, content, width, (*LIT, 240) if acting else GLASS, GOLD if acting else EDGE, (12, 9))


def traveller_face(look: Look, sprites: Sprites, it: TravellerView) -> Surface:
    portrait = face(look, sprites, it, 80, ROSE if set(it.conditions) - {"waiting", "alone"} else EDGE)
    stamina = pips(look, it.stamina, 17, a_row=4) if it.stamina.original else None
    return card(look, column([portrait, stamina], look.px(6), centred=True), 0, GLASS, EDGE, (8, 8))


def _stats(look: Look, it: TravellerView, width: int) -> Surface:
    roomy = 8 if width > look.em(340) else 0
    labels = look.em(75 + roomy), look.em(95 + roomy)
    pitch = (width - sum(labels) - look.px(4)) / (2 * PIPS_A_ROW)
    room, line = pitch * PIPS_A_ROW - look.px(2), look.em(31)
    size = next((n for n in range(16, 4, -1) if _row_width(look, n) <= room), 4)
    picture = blank(width, 2 * line)
    for index, (name, score) in enumerate(scores(it).items()):
        side, middle = index // 2, index % 2 * line + line // 2
        left = side * round(labels[0] + pitch * PIPS_A_ROW + look.px(4))
        word = look.text(name, SMALL, GREY)
        dots = pips(look, score, size if score.original <= PIPS_A_ROW else min(size, 12))
        picture.blit(word, word.get_rect(midleft=(left, middle)))
        picture.blit(dots, dots.get_rect(midleft=(left + labels[side], middle + 1)))
    return picture


def rolling_sheet(look: Look, sprites: Sprites, it: TravellerView, room: int) -> Surface:
    """The sheet of a traveller who is being rolled, filled in as far as the dice have gone."""
    portrait = next((size for size in (320, 240, 160) if room >= look.px(size) + look.em(520)), 80)
    width = min(look.em(520), room - look.px(portrait + 90))
    a_row = max(3, (width - look.em(172)) // look.px(26))
    lines = []
    for name, score in scores(it).items():
        number = look.text(str(score.original or "?"), SUBHEAD, GOLD if score.original else DIM)
        start = spread(look.text(name, LABEL, CREAM), number, look.em(150))
        lines.append(row([start, pips(look, score, 22, a_row=a_row)], look.px(22)))
    gift = TALENTS[it.talent] if it.talent else None
    talent = [
        look.text(gift.name if gift else "Talent ?", SUBHEAD, GOLD if gift else DIM, width),
        look.text(gift.text if gift else " ", SMALL, CREAM, width),
    ]
    words = column([look.line(it.name, BANNER, CREAM, width), *lines, blank(width, look.px(8)), *talent])
    return card(look, row([face(look, sprites, it, portrait), words], look.px(30)), 0, GLASS, GOLD, (24, 18))
