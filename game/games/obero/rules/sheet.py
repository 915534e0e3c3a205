"""The game's fixed lists, and the arithmetic of checks and duels."""

from functools import cache
from typing import Literal, NamedTuple

from game.engine.dice import FACES
from game.engine.offers import Odds

Stat = Literal["power", "speed", "nerve"]
Response = Literal["defend", "counter"]
Side = Literal["attacker", "defender"]
Talent = Literal[
    "brawler", "survivor", "strong", "fast", "calm", "endurance",
    "second_wind", "fearless", "lucky", "medic", "health_nut",
]  # fmt: skip
Extra = Literal[
    "dead_people", "in_here", "after_me", "dont_die", "catch_breath",
    "without_me", "no_ghosts", "see_light", "one_shot", "hold_on",
]  # fmt: skip

MAX_PARTY = 4
LOOKS = tuple(f"traveller_{number}" for number in range(1, 9))
STATS: tuple[Stat, ...] = ("power", "speed", "nerve")
TURN_MINUTES = 30
EASY_ROUNDS = 3  # of a continuous action, before each further one is harder
FEAR_ATTACK_EVERY = 3
HOLD_ROUNDS = 2  # that a strangler or a snatcher has with its victim
REST_STAMINA, REST_NERVE = 2, 1
PLAIN_DIFFICULTY = 4  # for a check that names none, when checks roll high


class Gift(NamedTuple):
    name: str
    text: str


# In the order of the two dice, from 2 to 12.
TALENTS: dict[Talent, Gift] = {
    "brawler": Gift("Brawler", "Every hit carries 1 extra damage."),
    "survivor": Gift("Survivor", "Every hit taken does 1 less."),
    "strong": Gift("Strong", "Two dice for Power checks; the better counts."),
    "fast": Gift("Fast", "Two dice for Speed checks; the better counts."),
    "calm": Gift("Calm", "Two dice for Nerve checks; the better counts."),
    "endurance": Gift("Endurance", "Wounds never lower Power."),
    "second_wind": Gift("Second Wind", "Wounds never lower Speed."),
    "fearless": Gift("Fearless", "Wounds never lower Nerve."),
    "lucky": Gift("Lucky", "May throw a failed check again, at a risk."),
    "medic": Gift("Medic", "Heals each person once, and can calm a panic."),
    "health_nut": Gift("Health-Nut", "Two dice of Stamina."),
}
# The most useful first.
EXTRAS: dict[Extra, Gift] = {
    "dont_die": Gift("Don’t you die on me!", "Heals as a Medic without limit, even the fallen."),
    "dead_people": Gift("I see dead people", "No Fear check at the sight of anything."),
    "hold_on": Gift("Hold on, I’m coming!", "Friends in the room have your Nerve."),
    "after_me": Gift("Help, they’re after me!", "Nothing ambushes you or those with you."),
    "catch_breath": Gift(
        "Lemme catch my breath",
        "While hurt, throw a die each half hour. If it beats your Stamina, it is your Stamina.",
    ),
    "in_here": Gift("It’s in here, I can feel it", "May find what a room hides just by walking in."),
    "no_ghosts": Gift("I don’t believe in ghosts", "No Nerve checks during a fight."),
    "see_light": Gift("I see the light", "No Nerve checks for darkness."),
    "one_shot": Gift("One Shot, One Kill", "A gun hits for full damage on a Power check."),
    "without_me": Gift("Go on without me", "Being alone costs you nothing."),
}
TWO_DICE: dict[Stat, Talent] = {"power": "strong", "speed": "fast", "nerve": "calm"}
WOUND_PROOF: dict[Stat, Talent] = {"power": "endurance", "speed": "second_wind", "nerve": "fearless"}


@cache
def passing_faces(rating: int, penalty: int, difficulty: int | None, roll_high: bool) -> tuple[int, ...]:
    """`rating` is the stat after `penalty`."""
    if roll_high:
        return tuple(face for face in FACES[1:] if face - penalty >= (difficulty or PLAIN_DIFFICULTY))
    return tuple(face for face in FACES[:-1] if face <= rating)


class Blow(NamedTuple):
    """What a weapon is worth against one target."""

    value: int
    extra: int = 0


def noun(name: str) -> str:
    """A thing's name as it stands after "the" or "a" in a sentence."""
    article, _, rest = name.lower().partition(" ")
    return rest if rest and article in ("the", "a", "an") else name.lower()


def exchange(
    attack: int, defence: int, blow: Blow, counter: Blow | None, exact_defence: bool = False
) -> tuple[Side | None, int]:
    """Who is struck, and how hard. `counter` is the defender's weapon, if they strike back."""
    if counter is not None and defence > attack:
        return "attacker", counter.value + counter.extra
    margin = abs(attack - defence) if exact_defence else attack - defence
    base = max(0, min(margin, blow.value))
    damage = base + min(blow.extra, base) + (0 if counter is None else 1)
    return ("defender" if damage else None), damage


class Prospect(NamedTuple):
    """An exchange before the dice: the chance that each side is hurt, and the damage it can expect."""

    hits: float
    dealt: float
    hit_back: float
    taken: float

    def for_attacker(self) -> Odds:
        return Odds(self.hits, 1 - self.hits - self.hit_back)

    def for_defender(self) -> Odds:
        if self.hit_back:
            return Odds(self.hit_back, 1 - self.hits - self.hit_back)
        return Odds(1 - self.hits)


@cache
def prospect(blow: Blow, counter: Blow | None, exact_defence: bool, reductions: tuple[int, int]) -> Prospect:
    """`reductions` are what the attacker and the defender each take off a hit."""
    results = [exchange(a, d, blow, counter, exact_defence) for a in FACES for d in FACES]
    dealt = [damage - reductions[1] for side, damage in results if side == "defender"]
    taken = [damage - reductions[0] for side, damage in results if side == "attacker"]
    hits = [damage for damage in dealt if damage]
    return Prospect(len(hits) / 36, sum(dealt) / 36, len(taken) / 36, sum(taken) / 36)
