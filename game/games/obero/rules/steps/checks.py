"""Power, Speed, Nerve and Fear checks, and acting in the dark."""

from collections.abc import Iterable

from msgspec.structs import replace

from game.engine.dice import FACES, Die
from game.engine.events import Cue
from game.engine.offers import Command, Odds, Offer, Prompt
from game.engine.seats import EVERYONE, GM_ONLY
from game.games.obero.rules.context import NightContext
from game.games.obero.rules.events import Checked
from game.games.obero.rules.sheet import EASY_ROUNDS, TWO_DICE, Stat, passing_faces
from game.games.obero.rules.state import AgendaItem, Check, Traveller
from game.games.obero.rules.steps.base import Action, AfterCheck, Asked, Question, Throw, WithTraveller

STEADY_HANDS = Check("nerve", None, "act in the dark", True, stake="the chance to act", rule="darkness")


def tiring(rounds_done: int) -> int:
    """The penalty on the next round of a continuous action."""
    return max(0, rounds_done + 1 - EASY_ROUNDS)


def _penalty(night: NightContext, traveller: Traveller, check: Check) -> int:
    if check.stat == "speed":
        return check.penalty + len(night.burden(traveller))
    return check.penalty + 1 if check.stat == "nerve" and night.lonely(traveller) else check.penalty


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
    always = "; a 6 always fails" if rating > 5 and not night.state.roll_high else ""
    return f"{stat}: roll {wanted}{' on either die' if dice == 2 else ''}{always}."


def _need_and_stake(night: NightContext, traveller: Traveller, check: Check) -> str:
    return need(night, traveller, check) + (f" Failure costs {check.stake}." if check.stake else "")


def offer_check(
    night: NightContext, traveller: Traveller, check: Check, verb: str, args: tuple[str, ...], label: str
) -> Offer:
    detail = f"{traveller.name} has {_need_and_stake(night, traveller, check)}"
    return Offer(verb, args, label, detail, Odds(chance(night, traveller, check)))


class WithCheck(WithTraveller):
    check: Check
    then: AgendaItem  # an `AfterCheck`


class Attempt(WithCheck, Action, tag="attempt"):
    """Makes a check, and then takes up `then` with the result."""

    def run(self, night: NightContext) -> None:
        traveller, check = night.traveller(self.traveller), self.check
        if not traveller.conscious:
            return
        roll, count = CheckDice(traveller.id, check, self.then), _terms(night, traveller, check)[2]
        if not count:
            roll.land(night, ())
            return
        name, why = check.stat.title(), f"{traveller.name} tries to {check.why}"
        dice = (Die(name),) if count == 1 else (Die(f"{name}, light"), Die(f"{name}, dark", "dark"))
        roll.throw(night, why, _need_and_stake(night, traveller, check), *dice, secret=check.secret)


class CheckDice(WithCheck, Throw, tag="check_dice"):
    correctable = True

    def land(self, night: NightContext, faces: tuple[int, ...]) -> None:
        assert isinstance(self.then, AfterCheck)
        t = night.traveller(self.traveller)
        check = replace(self.check, penalty=self.check.penalty - night.correction)
        rating, passing, _ = _terms(night, t, check)
        passed = not faces or any(face in passing for face in faces)
        failure, success = check.results
        night.events.append(
            Checked(
                t.id, t.name, check.stat, rating, check.difficulty, check.forced, faces, passed,
                check.why, need(night, t, check), check.rule, success if passed else failure,
                audience=GM_ONLY if check.secret else EVERYONE,
            )
        )  # fmt: skip
        if not passed and t.talent == "lucky" and passing and not check.second_try and not check.secret:
            night.next(OfferSecondTry(t.id, self.check, self.then))
            return
        night.next(replace(self.then, passed=passed))
        if not passed and check.second_try:
            night.note(f"{t.name}’s luck turns, and takes 1 {_at_risk(check.stat)} with it.", "talents")
            (night.scare if check.stat == "nerve" else night.hurt)(t, 1)


def _at_risk(stat: Stat) -> str:
    return "Nerve" if stat == "nerve" else "Stamina"


class OfferSecondTry(WithCheck, Question, tag="luck"):
    def ask(self, night: NightContext) -> Asked:
        traveller, check = night.traveller(self.traveller), self.check
        odds = chance(night, traveller, check)
        risk = f"A second failure also costs 1 {_at_risk(check.stat)}."
        wise = odds >= 0.5 and (check.stat == "nerve" or traveller.stamina > 1)
        return Prompt("luck", f"{traveller.name} is Lucky. Try again?", f"To {check.why}.", traveller.id), [
            Offer("push_luck", (), "Throw again", risk, Odds(odds), suggested=wise),
            Offer("accept", (), "Take the failure", suggested=not wise),
        ]

    def answer(self, night: NightContext, command: Command) -> None:
        if command.verb == "push_luck":
            night.note(f"{night.traveller(self.traveller).name} is Lucky, and throws again.", "talents")
            night.next(Attempt(self.traveller, replace(self.check, second_try=True), self.then))
        else:
            assert isinstance(self.then, AfterCheck)
            night.next(replace(self.then, passed=False))


def fear_check(traveller: Traveller, difficulty: int, source: str) -> Attempt:
    results = f"is shaken by {source}", f"faces {source} without flinching"
    check = Check("nerve", difficulty, f"face {source}", True, stake="1 Nerve", rule="fear", results=results)
    return Attempt(traveller.id, check, AfterFearCheck(traveller.id))


class AfterFearCheck(WithTraveller, AfterCheck, tag="shaken"):
    passed: bool = False

    def run(self, night: NightContext) -> None:
        if not self.passed:
            night.events.append(Cue("fear", "fear"))
            night.scare(night.traveller(self.traveller))


def too_dark(night: NightContext, traveller: Traveller, fighting: bool = False) -> bool:
    """Whether the dark demands a Nerve check first. A weak light is enough for all but an attack."""
    if "see_light" in traveller.extras or (night.state.fight and "no_ghosts" in traveller.extras):
        return False
    light = night.light(traveller.room)
    return not light or (fighting and light == "weak")


def in_the_dark(
    night: NightContext, traveller: Traveller, deed: str, action: Action, fighting: bool = False
) -> Action:
    """The action, behind a Nerve check if it needs one."""
    if not too_dark(night, traveller, fighting):
        return action
    gloom = "in this weak light" if night.light(traveller.room) else "in the dark"
    results = f"is too scared to {deed} {gloom}", f"dares to {deed} {gloom}"
    check = replace(STEADY_HANDS, why=f"{deed} {gloom}", results=results)
    return Attempt(traveller.id, check, AfterDarkCheck(traveller.id, action))


class AfterDarkCheck(WithTraveller, AfterCheck, tag="groping"):
    then: AgendaItem
    passed: bool = False

    def run(self, night: NightContext) -> None:
        if self.passed:
            night.next(self.then)
        elif not night.state.fight:
            night.traveller(self.traveller).balked = True


def steadiest(night: NightContext) -> Traveller | None:
    """Who would do a thing in this room: nobody, if all are panicked or have balked at the dark."""
    willing = [t for t in night.able() if not (t.balked and too_dark(night, t))]
    return max(willing, key=lambda t: (not too_dark(night, t), night.stat(t, "nerve")), default=None)
