"""A bust in three-quarter view, lamplit from the side it faces."""

from collections.abc import Sequence

import numpy as np

from tools.art.people.clay import Clay, Space, Stuff
from tools.art.people.face import Face, smoulder
from tools.art.people.forms import Field, Form, Grid, ball, box, drum, limb, lumps, plate, ring
from tools.art.people.hats import BRASS, LINEN, sculpt_hat
from tools.art.people.head import SIDES, sculpt_features, sculpt_hair, sculpt_skull, sculpt_whiskers, skin_of
from tools.art.people.looks import Look, fabric, fur
from tools.art.people.picture import LAMP, Picture

SIZE = 80
# Half the width of the shoulders, and the neck's radius.
BUILDS = {"slight": (23, 6.2), "average": (27, 7.4), "broad": (32, 9.6), "stout": (30, 9.8)}
BREADTH = {"slight": 1.07, "average": 1.1, "broad": 1.17, "stout": 1.17}
# Yaw, pitch and roll of the head.
BEARINGS = {
    "grieving": (21, 5, 3),
    "stern": (24, 3, 0),
    "wry": (24, -1, 4),
    "level": (22, 1, 0),
    "kind": (19, 0, -3),
    "afraid": (18, 2, -2),
}


def portrait(look: Look) -> Grid:
    clay = Clay(SIZE, SIZE, 72)
    head = (
        clay.space(38 + look.stoop / 6, 34 + look.stoop / 6)
        .at(0, 0, 4)
        .turned(*BEARINGS[look.mood])
        .scaled(BREADTH[look.build], 1.03, 1.04)
    )
    head = head.scaled(1, 0.94 if look.age < 17 else 1, 1)
    body = clay.space(37, 60).turned(yaw=14).scaled(1.06, 1, 1)
    sculpt_skull(head, look)
    sculpt_features(head, look)
    body.add(
        skin_of(look), limb((0, -8, -3), (0, 18, -1), BUILDS[look.build][1] - (0.6 if look.woman else 0))
    )
    _dress(body, look)
    _neckwear(body, look)
    sculpt_hair(head, look)
    sculpt_whiskers(head, look)
    sculpt_hat(head, look)
    picture = Picture(clay, LAMP)
    # The lamp is held to the face, and its light falls away down the chest.
    x, y = picture.pixels()
    picture.fill(np.hypot((x - 48) * 0.85, y - 40) + (x + y) % 2 * 1.5 > 33, -1)
    smoulder(picture, look, 9, 58)
    if look.faceless:
        picture.fill(picture.made_of(skin_of(look)), (Stuff(look.coat_colour), 1))
    else:
        Face(picture, head, look).draw()
    return picture.rgba()[0]


def _front(corners: Sequence[tuple[float, float]], side: int = 1) -> Field:
    """Everything in front of the spine and inside an outline."""
    return plate([(side * x, y) for x, y in corners], 20, 20, -9).distance


def _dress(body: Space, look: Look) -> None:
    wide, neck = BUILDS[look.build]
    coat, shirt = fabric(look, look.coat_colour, 8), Stuff(look.shirt_colour)
    plain = Stuff(look.coat_colour, gloss=coat.gloss)
    sleeve = Stuff(look.sleeve_colour) if look.sleeve_colour else coat

    def chest(proud: float) -> Form:
        return ball((0, -21, -2), (wide - 2 + proud, 23 + proud, 16 + proud))

    body.add(coat, chest(0))
    for side in SIDES:
        body.add(coat, limb((side * 8, -4, -4), (side * (wide - 5), -10, -3), 5.5, 6.5), blend=2)
        body.add(
            sleeve, limb((side * (wide - 2), -12, -2), (side * (wide + 2), -30, 0), 7.2).rough(lumps(13), 0.5)
        )
    if look.coat == "sweater":
        body.add(Stuff(look.shirt_colour), ring((0, 0.5, -1), neck + 1.4, neck + 2, 2.4, 0.3))
    closed = look.coat in ("sweater", "parka", "hoodie", "shirt")
    if not closed:
        depth = -11 if look.coat == "dress" else -24
        opening = Form(_front([(-neck - 1, 4), (neck + 1, 4), (0, depth)]), chest(0).centre, chest(3).reach)
        body.paint(skin_of(look) if look.neck == "pearls" else shirt, opening, over=coat)
    if (
        look.coat != "sweater"
        and look.neck not in ("roll", "pearls", "clerical", "scarf")
        and look.coat not in ("hoodie", "parka")
    ):
        body.add(shirt, ring((0, 0.5, -2), neck + 0.4, neck + 1, 1.9, 0.35))
        for side in SIDES:
            body.add(shirt, chest(2.4).where(_front([(0.6, -3), (neck + 1, 3), (neck, -5), (5, -9)], side)))
    if look.coat == "parka":
        body.paint(shirt, ball((0, -2, 4), (neck + 3, 9, 14)), over=coat)
    if look.fur_collar or look.coat == "parka":
        pelt = fur(look.fur_collar or "#b9a684")
        body.add(
            pelt,
            ring((0, -3.5, 0), neck + 8, neck + 6, 5.4, 0.62)
            .rough(lumps(4.5), 0.7)
            .where(lambda x, y, z: np.minimum(z, 9 + 0.62 * y - np.abs(x))),
        )
    elif look.coat in ("overcoat", "jacket", "suit"):
        spread = neck + (8 if look.coat == "suit" else 11)
        lapel = [(neck, 3), (spread - 1, -4), (spread - 5, -7.5), (spread, -9.5), (0, -27), (neck - 1, -7)]
        for side in SIDES:
            body.add(plain, chest(2.6).where(_front(lapel, side)))
        stand = 3 if look.coat == "suit" else 9
        collar = drum((0, -3, -4), stand + 2, (neck + 4, neck + 2), (neck + 3 + stand / 2, neck + 3), 1)
        body.add(plain, collar.where(lambda x, y, z: z + 0.4 * y - 1))
    elif look.coat == "cardigan":
        rib = Stuff(look.coat_colour, lambda x, y, z: 0.4 + 0.5 * np.sin(y * 2.2))
        for side in SIDES:
            body.add(rib, limb((side * (neck + 3), 1, -3), (side * (neck + 1), -8, 9), 3.2))
            body.add(rib, limb((side * (neck + 1), -8, 9), (side * 1.5, -22, 14), 3.2, 2))
    elif look.coat == "hoodie":
        body.add(plain, ring((0, 0, -3), neck + 6, neck + 6, 4.4, 0.5).rough(lumps(11), 0.8))
        body.add(LINEN, *(limb((side * 4, -9, 13), (side * 4.6, -19, 15), 0.7) for side in SIDES))
    if "overalls" in look.marks or "braces" in look.marks:
        bib = -13 if "overalls" in look.marks else -28
        straps = [(-14, 0), (-10, 0), (-9, bib), (9, bib), (10, 0), (14, 0), (13, -30), (-13, -30)]
        body.add(Stuff(look.legs_colour), chest(2.6).where(_front(straps)))
        body.add(BRASS, *(ball((side * 11, -13, 13.5), 1.6) for side in SIDES))
    if "pins" in look.marks:
        for n, (x, y) in enumerate(((16, -10), (21, -13), (15, -16), (-16, -12), (-20, -16), (20, -18))):
            body.add(
                (BRASS, Stuff("#c83838"), Stuff("#3868c0"))[n % 3], ball((x, y, 15 - abs(x) / 3 - y / 9), 1.8)
            )
    if "towel" in look.marks:
        body.add(LINEN, box((-19, -13, 0), (5, 12.5, 13), 4).rough(lambda x, y, z: np.sin(x * 1.4), 0.5))
    if "badge" in look.marks:
        body.add(BRASS, ball((17, -15, 12), (2.2, 2.6, 2)))
    if "armband" in look.marks:
        body.paint(Stuff("#26242c"), box((-wide - 3, -17, 0), (7, 2.2, 12)))
    if look.prop in ("backpack", "camera"):
        for side in SIDES:
            body.paint(Stuff("#3a3230"), box((side * (wide - 9), -12, 4), (2, 14, 16)), over=coat)


def _neckwear(body: Space, look: Look) -> None:
    neck, silk = BUILDS[look.build][1], Stuff(look.neck_colour, gloss=1)
    match look.neck:
        case "scarf":
            wool = Stuff(look.neck_colour, lambda x, y, z: 0.3 * np.sin(x * 2.1))
            body.add(wool, ring((0, 2, -1), neck + 1.6, neck + 2, 3.2, 0.22))
            body.turned(roll=-9).add(wool, ring((0, -2.8, 0), neck + 3, neck + 3, 3.3, 0.34))
            body.at(-4, -7, 14).turned(pitch=-14, roll=-7).add(wool, box((0, -8, 0), (4.4, 10, 2.2), 2))
        case "tie":
            body.add(
                silk, ball((0, -4.6, 10.5), (2.2, 2.4, 2.6)), limb((0, -8, 11.4), (0.6, -22, 13), 1.7, 3)
            )
        case "bow":
            body.add(silk, *(limb((0, -4.6, 12), (side * 5, -4.6, 11.4), 1.2, 2.7) for side in SIDES))
        case "pearls":
            for turn in np.linspace(-1.6, 1.6, 11):
                bead = ((neck + 1.5) * np.sin(turn), -6.5 * np.cos(turn), 10.5 * np.cos(turn))
                body.add(Stuff("#f2ecdc", gloss=2), ball(bead, 1.4))
        case "clerical" | "roll":
            body.add(silk, drum((0, -5, -1.5), 8, (neck + 2.4, neck + 3), (neck + 1.4, neck + 2), 1.5))
            if look.neck == "clerical":
                body.paint(LINEN, box((0, -0.5, 9), (2.4, 2, 5)), over=silk)
