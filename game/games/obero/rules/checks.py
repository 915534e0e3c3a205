"""Power, Speed, Nerve and Fear checks, and acting in the dark."""

from collections.abc import Iterable

from msgspec.structs import replace

from game.engine.dice import FACES, Die
from game.engine.events import Cue
from game.engine.offers import Command, Odds, Offer, Prompt
from game.engine.seats import EVERYONE, GM_ONLY
from game.games.obero.rules.context import NightContext, Question, asks, happens, thrown, verb
from game.games.obero.rules.events import Checked
from game.games.obero.rules.sheet import EASY_ROUNDS, TWO_DICE, Stat, passing_faces
from game.games.obero.rules.state import Check, Step, Traveller

STEADY_HANDS = Check("nerve", None, "act in the dark", True, stake="the chance to act", rule="darkness")


def test(traveller: Traveller, check: Check, then: Step) -> Step:
    """The step that makes a check, and then takes up `then` with the result."""
    return Step("attempt", traveller.id, check=check, then=then)


def tiring(rounds_done: int) -> int:
    """The penalty on the next round of a continuous action."""
    return max(0, rounds_done + 1 - EASY_ROUNDS)


def _penalty(night: NightContext, traveller: Traveller, check: Check) -> int:
    alone = check.stat == "nerve" and night.lonely(traveller)
    laden = len(night.burden(traveller)) if check.stat == "speed" else 0
    return check.penalty + alone + laden


def _terms(night: NightContext, traveller: Traveller, check: Check) -> tuple[int, tuple[int, ...], int]:
    """The rating, the faces that pass, and how many dice are thrown."""
    penalty = _penalty(night, traveller, check)
    rating = max(0, night.stat(traveller, check.stat) - penalty)
    if not check.forced and check.difficulty is not None and check.difficulty < rating:
        return rating, FACES, 0
    faces = passing_faces(rating, penalty, check.difficulty, night.state.roll_high)
    return rating, faces, 2 if traveller.talent == TWO_DICE[check.stat] else 1


def chance(night: NightContext, traveller: Traveller, check: Check) -> float:
    _, faces, dice = _terms(night, traveller, check)
    return 1 - (1 - len(faces) / 6) ** dice if dice else 1.0


def best_at(night: NightContext, travellers: Iterable[Traveller], check: Check) -> Traveller:
    return max(travellers, key=lambda t: chance(night, t, check))


def need(night: NightContext, traveller: Traveller, check: Check) -> str:
    rating, faces, dice = _terms(night, traveller, check)
    penalty = _penalty(night, traveller, check)
    own = {"nerve": " for being alone", "speed": " for the load"}.get(check.stat, "")
    why = own if penalty > check.penalty == 0 else ""
    after = f" (after {-penalty:+}{why})".replace("-", "−") if penalty else ""
    stat = f"{check.stat.title()} {rating}{after}"
    if not dice:
        return f"{stat}, over the difficulty of {check.difficulty}: no roll needed."
    if not faces:
        return f"{stat} is too low: no roll can succeed."
    wanted = f"{faces[0]} or more" if night.state.roll_high else f"{faces[-1]} or less"
    wanted = f"a {faces[0]}" if len(faces) == 1 else wanted
    always = "; a 6 always fails" * (rating > 5 and not night.state.roll_high)
    return f"{stat}: roll {wanted}{' on either die' if dice == 2 else ''}{always}."


def _stake(check: Check) -> str:
    return f" Failure costs {check.stake}." if check.stake else ""


def offer_check(
    night: NightContext, traveller: Traveller, check: Check, verb: str, args: tuple[str, ...], label: str
) -> Offer:
    detail = f"{traveller.name} has {need(night, traveller, check)}{_stake(check)}"
    return Offer(verb, args, label, detail, Odds(chance(night, traveller, check)))


@happens
def attempt(night: NightContext, step: Step) -> None:
    traveller, check = night.state.travellers[step.who], step.check
    assert check
    if not traveller.conscious:
        return
    dice = _terms(night, traveller, check)[2]
    if not dice:
        check_dice(night, step, ())
        return
    name = check.stat.title()
    pair = (Die(name),) if dice == 1 else (Die(f"{name}, light"), Die(f"{name}, dark", "dark"))
    why = f"{traveller.name} tries to {check.why}"
    night.throw(
        replace(step, do="check_dice"),
        pair,
        why,
        need(night, traveller, check) + _stake(check),
        secret=check.secret,
    )


@thrown
def check_dice(night: NightContext, step: Step, faces: tuple[int, ...]) -> None:
    traveller, check = night.state.travellers[step.who], step.check
    assert check and step.then
    check = replace(check, penalty=check.penalty - night.correction)
    rating, passing, _ = _terms(night, traveller, check)
    passed = not faces or any(face in passing for face in faces)
    night.events.append(
        Checked(
            traveller.id, traveller.name, check.stat, rating, check.difficulty, check.forced, faces, passed,
            check.why, need(night, traveller, check), check.rule, check.results[passed],
            audience=GM_ONLY if check.secret else EVERYONE,
        )
    )  # fmt: skip
    if not passed and traveller.talent == "lucky" and passing and not check.second_try and not check.secret:
        night.next(replace(step, do="luck"))
        return
    night.next(replace(step.then, passed=passed))
    if not passed and check.second_try:
        _critical_loss(night, traveller, check.stat)


def _critical_track(stat: Stat) -> str:
    return "Nerve" if stat == "nerve" else "Stamina"


@asks
def luck(night: NightContext, step: Step) -> Question:
    traveller, check = night.state.travellers[step.who], step.check
    assert check
    odds = chance(night, traveller, check)
    risk = f"A second failure also costs 1 {_critical_track(check.stat)}."
    wise = odds >= 0.5 and (check.stat == "nerve" or traveller.stamina > 1)
    return Prompt("luck", f"{traveller.name} is Lucky. Try again?", f"To {check.why}.", traveller.id), [
        Offer("push_luck", (), "Throw again", risk, Odds(odds), suggested=wise),
        Offer("accept", (), "Take the failure", suggested=not wise),
    ]


@verb
def push_luck(night: NightContext, step: Step, command: Command) -> None:
    assert step.check
    night.note(f"{night.state.travellers[step.who].name} is Lucky, and throws again.", "talents")
    night.next(replace(step, do="attempt", check=replace(step.check, second_try=True)))


@verb
def accept(night: NightContext, step: Step, command: Command) -> None:
    assert step.then
    night.next(step.then)


def _critical_loss(night: NightContext, traveller: Traveller, stat: Stat) -> None:
    night.note(f"{traveller.name}’s luck turns, and takes 1 {_critical_track(stat)} with it.", "talents")
    if stat == "nerve":
        night.scare(traveller)
    else:
        night.hurt(traveller, 1)


def fright(traveller: Traveller, difficulty: int, source: str) -> Step:
    check = Check(
        "nerve",
        difficulty,
        f"face {source}",
        True,
        stake="1 Nerve",
        rule="fear",
        results=(f"is shaken by {source}", f"faces {source} without flinching"),
    )
    return test(traveller, check, Step("shaken", traveller.id))


@happens
def shaken(night: NightContext, step: Step) -> None:
    if not step.passed:
        night.events.append(Cue("fear", "fear"))
        night.scare(night.state.travellers[step.who])


def fumbles(night: NightContext, traveller: Traveller, fighting: bool = False) -> bool:
    """Whether the dark demands a Nerve check first. A weak light is enough for all but an attack."""
    if "see_light" in traveller.extras or (night.state.fight and "no_ghosts" in traveller.extras):
        return False
    light = night.light(traveller.room)
    return not light or (fighting and light == "weak")


def in_the_dark(
    night: NightContext, traveller: Traveller, deed: str, action: Step, fighting: bool = False
) -> Step:
    """The action, behind a Nerve check if it needs one."""
    if not fumbles(night, traveller, fighting):
        return action
    gloom = "in this weak light" if night.light(traveller.room) else "in the dark"
    results = f"is too scared to {deed} {gloom}", f"dares to {deed} {gloom}"
    check = replace(STEADY_HANDS, why=f"{deed} {gloom}", results=results)
    return test(traveller, check, Step("groping", traveller.id, then=action))


@happens
def groping(night: NightContext, step: Step) -> None:
    assert step.then
    if step.passed:
        night.next(step.then)
    elif not night.state.fight:
        night.state.travellers[step.who].balked = True


def steadiest(night: NightContext) -> Traveller | None:
    """Who would do a thing in this room: nobody, if all are panicked or have balked at the dark."""
    willing = [t for t in night.able() if not (t.balked and fumbles(night, t))]
    return max(willing, key=lambda t: (not fumbles(night, t), night.stat(t, "nerve")), default=None)
