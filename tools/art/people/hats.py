"""Hats, in the head's coordinates."""

import numpy as np

from tools.art.people.clay import Space, Stuff
from tools.art.people.forms import ball, box, drum, limb, lumps
from tools.art.people.head import SIDES
from tools.art.people.looks import Look, fur

BLACK = Stuff("#2c2a34", gloss=2)
BRASS = Stuff("#e8bc50", gloss=2)
LINEN = Stuff("#eeeae0", contrast=0.7)


def sculpt_hat(head: Space, look: Look) -> None:
    felt = Stuff(look.hat_colour)
    thin = max(0.9, head.pixel * 0.56)
    # Hats sit pushed back, so that the lamp reaches the eyes.
    hat = head.at(0, 9.5, -2).turned(pitch=-9)
    match look.hat:
        case "fedora":
            hat = hat.turned(roll=-5 if head.pixel < 2 else 0)
            hat.add(
                felt,
                drum((0, -6, 0), 22, (17.4, 19.6), (12.8, 15.4), 3).where(lambda x, y, z: 0.5 - y - 0.3 * z),
            )
            hat.carve(
                limb((0, 18, -8), (0, 17.4, 9), 3.4), *(ball((s * 11, 12, 15), 4) for s in SIDES), blend=2.5
            )
            hat.paint(Stuff("#332c30"), box((0, 0, 0), (20, 3.6, 22)), over=felt)
            snap = 17 if head.pixel < 2 else 9
            hat.turned(pitch=snap).add(felt, drum((0, 1 - thin, 1), thin * 2, (23, 24), (23, 24)))
        case "flat_cap":
            tweed = Stuff(look.hat_colour, lambda x, y, z: 0.35 * np.sin(x * 2 + y * 2))
            hat.add(tweed, drum((0, -2, 0), 7, (16.4, 18.6), (17, 19)))
            hat.turned(pitch=16).add(tweed, ball((0, 7.5, 1), (18.6, 7.4, 22)), blend=1.5)
            hat.turned(pitch=12).add(felt, ball((0, 2.4, 15), (13, thin * 1.4, 11)))
        case "toque":
            knit = Stuff(look.hat_colour, lambda x, y, z: 0.5 * np.sin(np.arctan2(x, z) * 30))
            hat.add(knit, ball((0, 1, 0), (16.2, 15, 18.4)).above(0))
            hat.add(knit, drum((0, -2.4, 0), 7.4, (17, 19.4), (16.8, 19.2), 1.6))
            if look.age < 30:
                hat.paint(Stuff("#ded4bc"), box((0, 8.5, 0), (20, 1.4, 22)), over=knit)
                hat.add(fur("#ded4bc"), ball((0, 16.5, -4), 3.8))
        case "earflaps":
            lining = fur("#c9b48e")
            hat.add(felt, drum((0, -1, 0), 14.5, (16.8, 18.8), (14.6, 16.4), 4))
            hat.add(lining, box((0, 4.6, 17), (11, 4.6, 3), 2.8).rough(lumps(4), 0.4))
            for side in SIDES:
                head.add(lining, ball((side * 15.6, 0, -2), (2.6, 12, 8)))
                head.add(felt, ball((side * 16.8, 2, -3), (2.8, 11.5, 7)))
        case "peaked":
            hat.add(Stuff(look.neck_colour), drum((0, -1, 0), 6.5, (16.2, 18.4), (16.2, 18.4)))
            hat.turned(pitch=-4).add(felt, drum((0, 4.6, 0), 9, (16, 18), (20.5, 22), 2))
            hat.turned(pitch=26).add(BLACK, ball((0, 6.4, 14), (13, thin * 1.3, 10)))
            hat.add(BRASS, ball((0, 8.5, 19.6), (2.4, 3, 1.6)))
        case "fur":
            hat.add(
                fur(look.hat_colour), drum((0, -2, 0), 16.5, (18.2, 20), (17, 19), 4).rough(lumps(4), 0.6)
            )
            if "badge" in look.marks:
                head.add(fur(look.hat_colour), *(ball((side * 16, 0, -2), (4, 13, 8)) for side in SIDES))
                hat.add(BRASS, ball((0, 6, 19.6), (2.4, 3, 1.6)))
        case "veil":
            hood = ball((0, 1, -2), (18.4, 23.5, 20.5)).where(lambda x, y, z: z - 6.5 - 0.1 * y)
            head.add(felt, hood, drum((0, -36, -9), 40, (23, 12), (16, 13)), blend=2)
            head.add(LINEN, ball((0, 6, -1), (16.4, 17.5, 18.6)).above(8.5))
            head.add(LINEN, ball((0, -24, 1), (13, 8, 10)))
        case "wedge":
            hat = hat.turned(roll=16)
            hat.add(felt, drum((0, 3, 1), 13, (12.5, 18.5), (2.4, 18), 1))
            hat.add(felt, drum((0, 2.5, 1), 6, (13.6, 19.4), (11.5, 19)))
            hat.add(BRASS, ball((-4, 7, 18.5), 1.9))
        case "curlers":
            for x, y, z in (
                (0, 15, 13),
                (0, 21, 4),
                (-11, 16, 7),
                (11, 16, 7),
                (-16, 7, 2),
                (16, 7, 2),
                (-13, 16, -6),
                (0, 21, -8),
            ):
                head.at(x, y, z).turned(roll=-4 * x).add(felt, limb((-2.6, 0, 0), (2.6, 0, 0), 3.1))
        case "ball_cap":
            hat.add(felt, ball((0, 1, 0), (16.6, 14.4, 18.8)).above(-1.5))
            hat.paint(LINEN, box((0, 7, 16), (5.5, 3, 6), 1.5), over=felt)
            hat.turned(pitch=12).add(felt, ball((0, 3.2, 17), (12.5, thin * 1.5, 13)))
