"""The parts of a portrait that are placed pixel by pixel: eyes, brows, mouth, lines and spectacles."""

import numpy as np
import pygame

from tools.art.people.clay import Space, Stuff
from tools.art.people.forms import lumps
from tools.art.people.head import NOSES, SIDES, hair_of, skin_of
from tools.art.people.looks import Look
from tools.art.people.picture import Ink, Picture, Pixel

LASH = Stuff("#2a1c22")
WHITE = Stuff("#e8e0d4")
# The near eye, then the far one. L lash, W and w white, I and i iris, P pupil, * glint, - shade, + light.
EYES = {
    "open": (".-----. -LLLLL- LwIP*W- .-iIiW. ..---..", ".----. -LLLLL -WIP*w .WiIi. ..--.."),
    "heavy": (".-----. -.....- LLLLLLL -wIPIW- .-----.", ".----. -....- LLLLLL -WIPIw .----."),
    "narrow": ("....... .-----. LLLLLL- -wIPIWL ..---..", "...... .----. -LLLLL LWIPIw ..---."),
    "wide": ("..LLL.. .LWIILL LwIP*W- .wiIiW. ..---..", ".LLLL. LWIIWL -WIP*w .WiIiw ..--.."),
    "dead": ("-LLLLL- LLLLLLL LwiiiwL -LwiwL- .-----.", "-LLLL- LLLLLL LwiiiL -LwwL- .----."),
}
# Heights of a brow's inner end, middle and outer end; then of the mouth's near and far corners.
MOODS = {
    "grieving": ((5.2, 4.2, 2.8), (-1, -1)),
    "stern": ((2.6, 4, 4.2), (-1, 0)),
    "wry": ((3.8, 5.2, 4), (1, 0)),
    "level": ((4, 4.8, 3.8), (0, 0)),
    "kind": ((4.8, 5.4, 3.6), (1, 1)),
    "afraid": ((6.6, 6, 4.2), (-1, -1)),
}
PENCIL: dict[str, Ink] = {
    "y": (Stuff("#f0c030"), 4),
    "Y": (Stuff("#f0c030"), 3),
    "r": (Stuff("#e08080"), 4),
    "p": (LASH, 4),
}
LENSES = {
    "horn": "FFFFFFFFFF FFFFFFFFFF F.......+F F........F F........F F........F .FFFFFFFF.",
    "wire": "...FFFF... .FF....FF. F.......+F F........F F........F .F......F. ..FFFFFF..",
    "cat": "FFFF...... FFFFFFFFF. .F......+F .F.......F .F.......F ..F.....F. ...FFFFF..",
}


def mixed(colour: str, other: str, amount: float) -> str:
    return "#{:02x}{:02x}{:02x}".format(*pygame.Color(colour).lerp(other, amount)[:3])


def smoulder(picture: Picture, look: Look, apart: float, below: int) -> None:
    """Live embers in the clothes under row `below`, about `apart` pixels from each other."""
    if "embers" in look.marks:
        x, y = picture.pixels()
        heat = lumps(apart)(x, y * 0.6, 0.37 * x - 0.61 * y)
        clothes = picture.solid & ~picture.made_of(skin_of(look), hair_of(look)) & (y > below)
        for least, colour in ((0.58, "#8c2c18"), (0.76, "#ff8430")):
            picture.fill(clothes & (heat > least), (Stuff(colour, glow=True), 4))


class Face:
    def __init__(self, picture: Picture, head: Space, look: Look) -> None:
        self.picture, self.head, self.look = picture, head, look
        self.skin = skin_of(look)
        self.bare = picture.made_of(self.skin)
        self.nose = -NOSES[look.nose][0]
        self.lips = min(self.nose - 6, -13.2)
        self.eye_line = self.at(0, 0)[1]

    def at(self, x: float, y: float) -> Pixel:
        return self.picture.find(self.head, x, y)

    def stroke(self, ink: Ink, *points: tuple[float, float]) -> None:
        self.picture.line([self.at(*point) for point in points], ink, self.bare)

    def draw(self) -> None:
        self._complexion()
        self._age()
        self._eyes()
        self._mouth()
        self._marks()
        if self.look.glasses:
            self._glasses()

    def _complexion(self) -> None:
        x, y, z = self.picture.coordinates(self.head)
        look, front = self.look, self.bare & (z > 0)
        cheeks = np.hypot((np.abs(x) - 8.2) / 3.8, (y + 6.6) / 2.5) < 1
        tip = np.hypot(x / 3, (y - self.nose) / 2) < 1
        flush = Stuff(mixed(look.skin, "#d8484a", 0.26 if "ruddy" in look.marks else 0.12), flesh=True)
        self.picture.dye(front & (cheeks | tip), flush)
        if "stubble" in look.marks:
            bristle = (look.hair_colour, 0.55) if look.age >= 60 else ("#50545e", 0.28)
            jaw = (y < self.nose - 3 + (np.abs(x) - 8).clip(0) * 1.2) & (y > -25)
            self.picture.dye(front & jaw, Stuff(mixed(look.skin, *bristle), flesh=True))
        if "freckles" in look.marks:
            dotted = lumps(2.3)(x, y, z) > 0.42
            self.picture.fill(front & dotted & (np.abs(y + 5) < 2.2) & (np.abs(x) < 11), -1)

    def _age(self) -> None:
        age = self.look.age
        for side in SIDES:
            if age >= 36:
                self.stroke(
                    -1,
                    (side * 4.6, self.nose - 1),
                    (side * 7, self.lips + 1),
                    (side * 7.2, self.lips - age / 30),
                )
            if age >= 45:
                self.stroke(-1, (side * 4, -3), (side * 7, -4.4), (side * 9.6, -3.4))
            if age >= 60 or "crows_feet" in self.look.marks:
                self.stroke(-1, (side * 12.4, 1.5), (side * 11, 0), (side * 12.4, -2))
            if age >= 60:
                self.stroke(-1, (side * 10, -9), (side * 9.6, -15))
        if age >= 48:
            self.stroke(-1, (-6, 8.4), (0, 8.8), (6, 8.4))
        if age >= 58:
            self.stroke(-1, (-4, 11), (5, 11))
        if self.look.mood == "stern" and age >= 30:
            self.stroke(-1, (-0.6, 5.6), (-0.6, 3))

    def _eyes(self) -> None:
        look, iris = self.look, Stuff(self.look.eye_colour)
        inks: dict[str, Ink] = {
            "L": (LASH, 4),
            "W": (WHITE, 4),
            "w": (WHITE, 3),
            "I": (iris, 3),
            "i": (iris, 4),
        }
        inks |= {"P": (LASH, 1), "*": (WHITE, 6), "-": -1}
        brow = (Stuff(mixed(look.hair_colour, "#3a2820", 0.3)), 2)
        inner, middle, outer = MOODS[look.mood][0]
        for side, rows in zip(SIDES, EYES[look.eyes], strict=True):
            x, y = self.at(side * 6.2, 0)[0], self.eye_line
            self.picture.stamp((x - 3, y - 2), rows, inks, self.bare)
            if look.woman:
                self.picture.dots([(x + side * 3, y - 1), (x + side * 4, y - 1)], (LASH, 4), self.bare)
            raised = (1 if look.mood == "wry" and side > 0 else 0) + (0.6 if look.woman else 0)
            arch = [(side * 2.6, inner + raised), (side * 7, middle + raised), (side * 10.4, outer + raised)]
            pixels = [self.at(*point) for point in arch]
            self.picture.line(pixels, brow, self.bare)
            if not look.woman:
                self.picture.line([(bx, by - 1) for bx, by in pixels[:2]], (brow[0], 3), self.bare)
            self.picture.dots([self.at(side * 2.2, self.nose - 1.6)], (self.skin, 1), self.bare)

    def _mouth(self) -> None:
        look, picture = self.look, self.picture
        painted = "lipstick" in look.marks
        lip = Stuff(
            "#c8323e" if painted else mixed(look.skin, "#b8484e", 0.42 if look.woman else 0.26), flesh=True
        )
        x, y = self.at(0, self.lips)
        half = 4 if look.woman or look.face in ("heart", "gaunt") else 5
        near, far = MOODS[look.mood][1]
        picture.stamp(
            (x - 3, y + 1),
            "llLLLl .----." if not painted else "llLLLl .llll.",
            {"l": (lip, 3), "L": (lip, 4), "-": -1},
            self.bare,
        )
        if look.woman or look.nose == "broad":
            picture.stamp((x - 3, y - 1), ".ll.ll" if not painted else "llllll", {"l": (lip, 3)}, self.bare)
        picture.line(
            [(x - half, y - near), (x - half + 1, y), (x + half - 2, y), (x + half - 1, y - far)],
            (lip, 1),
            self.bare,
        )
        if "grin" in look.marks or "gap_tooth" in look.marks:
            teeth = "dWWwdWWd" if "gap_tooth" in look.marks else "dwWWWWwd"
            inks: dict[str, Ink] = {"d": (lip, 1), "W": (WHITE, 4), "w": (WHITE, 3), "l": (lip, 4)}
            picture.stamp((x - 5, y - 1), f"dddddddddd .{teeth}. ..dddddd.. ...llll...", inks)
        elif look.mood == "afraid":
            picture.line([(x - 2, y + 1), (x + 1, y + 1)], (lip, 0), self.bare)
        if look.whiskers == "pencil":
            picture.stamp((x - 5, y - 3), "..hhh.hhh. hhh.....hh", {"h": (Stuff(look.hair_colour), 2)})

    def _marks(self) -> None:
        marks, picture = self.look.marks, self.picture
        x, y = self.at(2.5, self.lips)
        if "scar" in marks:
            self.stroke((Stuff("#d08a80", flesh=True), 4), (-9.5, -3), (-8, -7), (-8.4, -12))
        if "plaster" in marks:
            picture.stamp(self.at(4, 10), "wwwww. wWWWww .wwwww", {"w": (WHITE, 4), "W": (WHITE, 3)})
        if "tear" in marks:
            self.stroke(1, (-7.4, -3), (-7.8, -8))
            picture.dots([self.at(-7.8, -9)], (Stuff("#cfe6f6"), 5))
        if "cigarette" in marks:
            picture.line([(x, y), (x + 7, y + 3)], (WHITE, 5))
            picture.dots([(x + 8, y + 3)], (Stuff("#ff7a30", glow=True), 5))
            smoke = Stuff("#8e97ab", glow=True)
            picture.stamp(
                (x + 8, y - 10), "...s ..s. ..s. ...s ...s .... ..s. .s.. .s.. ..s. .s..", {"s": (smoke, 3)}
            )
        if "toothpick" in marks:
            picture.line([(x, y), (x + 6, y + 2)], (Stuff("#ecd4a0"), 5))
        if "pencil" in marks:
            picture.stamp(
                (self.at(-6.2, 0)[0] - 17, self.eye_line - 6),
                "......yyp ...yyyYY. ryyYYY... rYY......",
                PENCIL,
            )
        if "pipe" in marks:
            briar = Stuff("#8a4a28")
            rows = "kk......... .kkk...bEEb ...kk..bBBb ....kkkbBBb ......bbBbb .......bbb."
            picture.stamp(
                (x, y), rows, {"k": (LASH, 4), "b": (briar, 3), "B": (briar, 5), "E": (Stuff("#ff8a3c"), 4)}
            )

    def _glasses(self) -> None:
        kind, y = self.look.glasses, self.eye_line
        rim = (Stuff({"horn": "#2e2428", "wire": "#8c7c64", "cat": "#6a2838"}[kind]), 3)
        inks: dict[str, Ink] = {"F": rim, "+": (WHITE, 5)}
        near, far = self.at(-6.2, 0)[0], self.at(6.2, 0)[0]
        self.picture.stamp((near - 4, y - 3), LENSES[kind], inks)
        narrower = " ".join((row[:4] + row[5:])[::-1] for row in LENSES[kind].split())
        self.picture.stamp((far - 3, y - 3), narrower, inks)
        self.picture.line([(near + 5, y - 1), (far - 3, y - 1)], rim)
        self.picture.line([(near - 4, y - 2), (near - 12, y - 2)], rim, self.bare)
