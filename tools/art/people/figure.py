"""A whole person, about 44 pixels tall, in a given stance."""

import math
from dataclasses import dataclass, replace

import numpy as np

from tools.art.people.clay import Clay, Space, Stuff
from tools.art.people.face import LASH, WHITE, mixed, smoulder
from tools.art.people.forms import Grid, ball, box, drum, limb, plate, ring, strand
from tools.art.people.hats import BLACK, BRASS, LINEN, sculpt_hat
from tools.art.people.head import SIDES, hair_of, sculpt_hair, sculpt_skull, sculpt_whiskers, skin_of
from tools.art.people.looks import Look, fabric
from tools.art.people.picture import DAY, Ink, Picture
from tools.art.people.sheets import Frame
from tools.art.people.stances import Stance

# Half widths of the shoulders and the waist, half depth, and an arm's radius.
BUILDS = {
    "slight": (4.4, 3.7, 2.8, 1.5),
    "average": (5.3, 4.4, 3.2, 1.7),
    "broad": (6.8, 5.4, 3.9, 2.1),
    "stout": (5.9, 6.4, 4.9, 2),
}
LEATHER = Stuff("#4c3428", gloss=1)
WOOD = Stuff("#a87844")


@dataclass(frozen=True)
class Size:
    frame: tuple[int, int]
    foot: tuple[int, int]
    scale: float
    breadth: float


FULL = Size((56, 58), (28, 53), 1, 1)
SMALL = Size((18, 28), (9, 25), 0.47, 0.56)


def figure(look: Look, stance: Stance, size: Size = FULL) -> Frame:
    clay = Clay(*size.frame, 36)
    ground = clay.space(*size.foot).scaled(size.breadth, size.scale, size.breadth)
    ground = ground.turned(pitch=12).turned(yaw=stance.yaw).scaled(1, 1, 1.1)
    hip_height = (16 if look.woman else 17) + look.height
    hips = ground.at(0, hip_height * (1 - stance.sink) + stance.bob, stance.shift).snapped()
    _legs(hips.turned(pitch=stance.topple), look, stance, hip_height)
    trunk = hips.turned(pitch=stance.topple + stance.lean + look.stoop)
    _trunk(trunk, look, stance)
    trunk = trunk.at(0, -stance.breath)
    _arms(trunk.turned(yaw=stance.twist / 2).at(0, 0, stance.twist / 20), look, stance)
    # Heads are a little large, and turn towards the viewer, so that the face reads.
    head = (
        trunk.at(0, 20.4, 0.8)
        .snapped()
        .turned(yaw=stance.glance)
        .turned(pitch=-look.stoop - 9 * math.cos(math.radians(stance.yaw)))
    )
    head = head.scaled(0.32, 0.265, 0.27).scaled(1, 1 if size is FULL else 1.15, 1)
    sculpt_skull(head, look)
    sculpt_hair(head, look)
    sculpt_whiskers(head, look)
    sculpt_hat(head, look)
    picture = Picture(clay, DAY)
    smoulder(picture, look, 5, 20)
    if abs(stance.yaw) < 120:
        _face(picture, head, look, stance, size)
    return picture.rgba()


def _swing(degrees: float, length: float) -> Grid:
    """A hanging bone swung forward."""
    angle = math.radians(degrees)
    return np.array((0, -length * math.cos(angle), length * math.sin(angle)))


def _legs(hips: Space, look: Look, stance: Stance, length: float) -> None:
    waist, cloth = BUILDS[look.build][1], Stuff(look.legs_colour)
    thigh, bone = 1.6 if look.skirt else waist * 0.3 + 0.9, (length - 1.6) / 2
    for side, (swing, bend) in zip(SIDES, stance.legs, strict=True):
        hip = np.array((side * max(2.4, waist * 0.52), 0, 0))
        knee = hip + _swing(swing, bone)
        ankle = knee + _swing(swing - bend, bone)
        stocking = Stuff(mixed(look.skin, "#705048", 0.35), flesh=True)
        hips.add(stocking if look.skirt else cloth, *strand([hip, knee, ankle], thigh, thigh * 0.72))
        hips.at(*ankle).add(LEATHER, ball((0, -0.5, 1), (thigh * 0.55 + 0.8, 1.4, 2.9)))
    if look.skirt:
        drop = length - (3.5 if look.coat == "dress" else 6)
        flare = (waist + 2.4, waist + 1 + abs(stance.legs[0][0] - stance.legs[1][0]) / 16)
        hips.add(cloth, drum((0, -drop, 0), drop + 3, flare, (waist, waist * 0.75)))


def _trunk(trunk: Space, look: Look, stance: Stance) -> None:
    shoulder, waist, deep, _ = BUILDS[look.build]
    coat, shirt = fabric(look, look.coat_colour, 4), Stuff(look.shirt_colour, contrast=0.6)
    hem = {"overcoat": -8, "parka": -3.5, "suit": -2}.get(look.coat, -0.5)
    flare = -hem / 6 + 0.5
    stride = abs(stance.legs[0][0] - stance.legs[1][0]) * -hem / 160
    trunk.add(coat, drum((0, hem, 0.4), 5 - hem, (waist + flare + 0.4, deep + flare + stride), (waist, deep)))
    trunk = trunk.at(0, -stance.breath)
    trunk.add(coat, drum((0, 2.5, 0), 11.3, (waist, deep), (shoulder + 0.2, deep * 0.95), 2.9), blend=0.6)
    trunk.add(skin_of(look), limb((0, 13, 0), (0, 16, 0.3), 1.8))
    seam = Stuff(mixed(look.coat_colour, "#181420", 0.45))
    if look.coat not in ("sweater", "hoodie", "dress", "shirt"):
        trunk.paint(seam, box((0.5, 1, 5), (0.5, 11, 4), 0), over=coat)
        trunk.paint(seam, plate([(-3.8, 14), (3.8, 14), (0, 5)], 4, 3.5, -2), over=coat)
    if look.coat not in ("sweater", "hoodie", "parka"):
        trunk.paint(shirt, plate([(-2.6, 14.4), (2.6, 14.4), (0, 6.8)], 4, 3.5, -2))
    if look.coat != "dress":
        trunk.paint(
            seam, *(box((side * (waist - 1.4), 1.6, 4), (1.2, 0.5, 3), 0) for side in SIDES), over=coat
        )
    if "overalls" in look.marks or "braces" in look.marks:
        straps = [box((side * 2.5, 7, 0), (0.6, 8, 7), 0) for side in SIDES]
        trunk.paint(
            Stuff(look.legs_colour), *straps, box((0, 0, 0), (4, 8 if "overalls" in look.marks else 1, 8), 0)
        )
    if "pins" in look.marks:
        trunk.add(BRASS, *(ball((x, y, deep), 0.8) for x, y in ((3, 9.5), (-3.5, 8.5), (3.5, 6.5))))
    if "towel" in look.marks:
        trunk.add(LINEN, box((-4, 10.4, 0), (1.4, 4, deep + 0.6), 1.2))
    if "badge" in look.marks:
        trunk.add(BRASS, ball((3, 9.5, deep), 0.9))
    if look.fur_collar or look.coat in ("parka", "hoodie"):
        pelt = look.fur_collar or ("#b9a684" if look.coat == "parka" else look.coat_colour)
        trunk.add(Stuff(pelt), ring((0, 13.4, -0.4), 3.9, 3.3, 1.6, 0.4))
    silk = Stuff(look.neck_colour)
    if look.neck in ("scarf", "roll", "clerical"):
        trunk.add(silk, ring((0, 13.7, 0.2), 2.6, 2.5, 1.5 if look.neck == "scarf" else 1, 0.2))
    if look.neck == "scarf":
        trunk.add(silk, limb((-2, 12, deep), (-2.4 + stance.legs[0][0] / 40, 5.5, deep + 0.4), 1.3))
        trunk.add(silk, limb((2, 13, -deep), (2.4, 8, -deep - abs(stance.legs[0][0]) / 14), 1.2))
    elif look.neck == "tie":
        trunk.paint(silk, box((0.2, 10, 4), (0.8, 3, 3.5), 0))
    elif look.neck in ("bow", "clerical"):
        trunk.add(silk if look.neck == "bow" else LINEN, box((0, 12.3, deep), (1.7, 0.7, 0.9)))
    if look.prop == "backpack":
        trunk.add(silk, box((0, 8, -deep - 2), (4, 5.4, 2.6), 1.8))
        trunk.paint(LEATHER, *(box((side * 3, 10, 2), (0.6, 5, 5), 0) for side in SIDES), over=coat)
    elif look.prop == "camera":
        trunk.add(BLACK, box((0, 6, deep + 1), (2.4, 1.6, 1.2)))
        trunk.add(LINEN, ball((0, 6, deep + 2), 1))


def _arms(trunk: Space, look: Look, stance: Stance) -> None:
    shoulder, waist, _, radius = BUILDS[look.build]
    sleeve = Stuff(look.sleeve_colour) if look.sleeve_colour else fabric(look, look.coat_colour, 4)
    # A shade darker than the body, or arm and coat run together.
    sleeve = replace(sleeve, colour=mixed(sleeve.colour, "#201828", 0.14))
    for side, (swing, bend) in zip(SIDES, stance.arms, strict=True):
        top = np.array((side * (shoulder - 0.2), 10.4, 0))
        out = np.array((side * (max(shoulder, waist) - shoulder + 1.5), 0, 0))
        elbow = top + _swing(swing, 5.6) + out
        wrist = elbow + _swing(swing + bend, 4.4)
        hand = trunk.at(*(wrist + _swing(swing + bend, 2)))
        trunk.add(sleeve, *strand([top, elbow, wrist], radius + 0.1, radius - 0.2))
        hand.add(skin_of(look), ball((0, 0, 0), radius * 0.45 + 0.7))
        if side > 0 and not stance.topple:
            _carry(hand, look)
        if side < 0 and "armband" in look.marks:
            trunk.paint(BLACK, ball((top + elbow) / 2, (radius + 1.4, 1.2, radius + 2)), over=sleeve)


def _carry(hand: Space, look: Look) -> None:
    match look.prop:
        case "broom":
            hand.add(WOOD, limb((1, 14, 1), (1, -9, 1), 0.7))
            hand.add(Stuff("#dcbc68"), drum((1, -15, 1), 7, (2.8, 1.6), (1, 1)))
        case "cane":
            hand.add(WOOD, limb((0.5, 0, 1), (1.5, -15, 2), 0.7))
        case "bag":
            hand.add(LEATHER, box((0.6, -4, 0), (2.2, 2.8, 3.6), 1))
            hand.add(BRASS, ball((0.6, -2.4, 3.4), 0.8))
        case "book":
            hand.add(Stuff("#b89a68"), box((0, 0, 1.8), (2, 3, 0.8)))
        case "bottle":
            hand.add(Stuff("#8a5a24", gloss=3), limb((0, 0, 1), (0, -5, 1), 0.7, 1.5))


def _face(picture: Picture, head: Space, look: Look, stance: Stance, size: Size) -> None:
    skin = skin_of(look)
    bare = picture.made_of(skin)
    across, up, forward = picture.coordinates(head)
    front = bare & (up > -23) & (np.hypot(across, forward) < 19) & (up < 22)
    picture.shade[front] = picture.shade[front].clip(3, 4)
    if look.faceless:
        picture.fill(front & (up > -9), (skin, 1))
        return
    if abs(stance.topple + stance.lean) > 40:
        picture.dots([picture.find(head, -6, 0)], (LASH, 4), bare)
        return
    x, y, _ = (math.floor(v + 0.5) for v in head.origin)
    turned = stance.yaw != 0
    if size is SMALL:
        picture.stamp((x - 1, y), ".e.e" if turned else "", {"e": (skin, 0)}, bare)
        picture.stamp((x - 2, y), "" if turned else "e..e", {"e": (skin, 1)}, bare)
        return
    hair = hair_of(look)
    inks: dict[str, Ink] = {
        "e": (skin, 2) if stance.blink else (LASH, 3),
        "w": (skin, 3) if stance.blink else (WHITE, 5),
    }
    inks |= {
        "b": (hair, 2),
        "n": (skin, 3),
        "N": (skin, 5),
        "h": (hair, 3),
        "g": (Stuff("#54444a"), 4),
        "l": (Stuff("#e0f0f4"), 4),
    }
    if look.eyes == "dead":
        inks |= {"e": (Stuff(look.eye_colour, glow=True), 4), "w": (skin, 1)}
    inks["r"] = (BRASS, 2)
    inks["m"] = (Stuff("#c8323e"), 4) if "lipstick" in look.marks else (skin, 2)
    brows, eyes, nose, lip, mouth = ".bb..bb.", ".we..ew.", "...Nn...", "........", "...mm..."
    if turned:
        brows, eyes, nose, lip, mouth = "...bb..b", "...we..e", "......Nn", "........", ".....mm."
    if look.glasses:
        brows, eyes = ("..gggggg", "...le.ge") if turned else (".gg..gg.", "gle..elg")
        if look.glasses == "wire":
            brows, eyes = brows.replace("g", "b"), eyes.replace("g", "r")
    if look.whiskers:
        lip = "....hhhh" if turned else "..hhhh.."
    picture.stamp((x - 4, y - 1), " ".join((brows, eyes, nose, lip, mouth)), inks, bare)
