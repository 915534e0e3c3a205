"""Calling a check on anyone, or on everyone."""

from typing import Any

from game.engine.desk import YES_NO, Card, Control, Number, Option, Pick, Words, options
from game.games.obero.rules.context import NightContext
from game.games.obero.rules.desk.parts import LONGEST_LINE, people
from game.games.obero.rules.events import stamina_and_nerve
from game.games.obero.rules.sheet import STATS, Stat
from game.games.obero.rules.state import Check, Traveller
from game.games.obero.rules.steps.checks import best_at, fear_check
from game.games.obero.rules.steps.story import ContinuousCheck
from game.story.passages import Trial

MOST_ROUNDS, MOST_COST = 12, 3
_GROUPS = {"here": "Everyone here", "best": "Whoever here is best at it", "all": "Everyone, anywhere"}
_COSTS = options(
    {"0 0": "Nothing"}
    | {f"{n} 0": f"{n} Stamina" for n in range(1, MOST_COST + 1)}
    | {f"0 {n}": f"{n} Nerve" for n in range(1, MOST_COST + 1)}
)
_DEEDS: dict[Stat, str] = {"power": "bear the strain", "speed": "act in time", "nerve": "stay steady"}


def check_card(night: NightContext) -> Card:
    who = Pick("Who", (*options(_GROUPS), *people(t for t in night.party() if t.conscious)))
    usual = (who, Number("Difficulty", 1, 6, 4), Pick("Failure costs", _COSTS))
    why = Words("They try to…", optional=True, longest=LONGEST_LINE)
    unusual = (
        Pick("Stat", tuple(Option(stat, stat.title()) for stat in STATS)),
        *usual,
        Pick("Forced: rolled however easy it is", YES_NO),
        Number("Penalty", 0, 6),
        Number("Rounds to keep it up", 1, MOST_ROUNDS),
        Pick("In secret", YES_NO),
        why,
    )
    controls = (
        *(Control("call_check", stat.title(), (stat,), (*usual, why)) for stat in STATS),
        Control("call_fear", "Fear", (), (who,), "A forced Nerve check. Failure costs 1 Nerve."),
        Control("call_any", "Any check", (), unusual),
    )
    return Card("Call a check", "A stat above the difficulty passes with no roll.", controls)


def _called(night: NightContext, who: str, check: Check) -> list[Traveller]:
    if who == "best":
        return [best_at(night, night.awake(), check)] if night.awake() else []
    return night.awake() if who == "here" else [t for t in night.party() if who in (t.id, "all")]


def overrule(night: NightContext, words: list[Any]) -> None:
    match words:
        case "call_fear", who:
            night.next(*(fear_check(t, 6, "it") for t in _called(night, who, Check("nerve", None, ""))))
        case "call_check", stat, who, difficulty, cost, why:
            overrule(night, ["call_any", stat, who, difficulty, cost, "no", "0", "1", "no", why])
        case "call_any", stat, who, difficulty, cost, forced, penalty, rounds, secret, why:
            forced, secret = forced == "yes", secret == "yes"
            hurt, scare = map(int, cost.split())
            why = why.removeprefix("to ").rstrip(".") or _DEEDS[stat]
            costs = Trial(stat=stat, difficulty=int(difficulty), why=why, hurt=hurt, scare=scare)
            rule, stake = "checks" if rounds == "1" else "continuous", stamina_and_nerve(hurt, scare)
            check = Check(stat, int(difficulty), why, forced, int(penalty), stake, rule, secret)
            called = _called(night, who, check)
            night.next(*(ContinuousCheck(t.id, check, costs, int(rounds), passed=True) for t in called))
