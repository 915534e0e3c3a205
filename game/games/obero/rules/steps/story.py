"""What the story calls for: its opening, what its passages do, and how it ends."""

from collections.abc import Iterator

from msgspec import field
from msgspec.structs import replace

from game.engine.events import Cue, End, Outcome
from game.engine.seats import EVERYONE, GM_ONLY
from game.games.obero.rules.context import NightContext
from game.games.obero.rules.events import Moved, stamina_and_nerve
from game.games.obero.rules.monster_topics import disguised
from game.games.obero.rules.state import Check, Traveller
from game.games.obero.rules.steps.base import Action, AfterCheck, WithTraveller, verb
from game.games.obero.rules.steps.checks import Attempt, best_at, tiring
from game.games.obero.rules.steps.clock import spend_turn
from game.games.obero.rules.steps.duels import wound
from game.games.obero.rules.steps.encounters import MeetMonsters
from game.games.obero.rules.steps.items import acquire
from game.games.obero.rules.steps.making import Reward
from game.games.obero.rules.steps.moving import Arrive, MoveEveryone, vanish
from game.story.passages import Then, Trial

SECOND_CHANCE_TURNS = 2


class BeginNight(Action, tag="begin"):
    def run(self, night: NightContext) -> None:
        party = night.party()
        for number, kind in enumerate((*night.story.start.kit, *night.state.party.kit)):
            thing = night.new_thing(kind)
            thing.on = night.gear(thing).is_light
            party[number % len(party)].things.append(thing)
        night.next(Arrive())
        night.say("opening")


@verb("choose")
def choose(night: NightContext, name: str) -> None:
    night.recite(next(choice for choice in night.story.choices if choice.id == name).tell)


def steps_for(then: Then, traveller: str) -> Iterator[Action]:
    """What a passage about this traveller leaves to be done once its script has been told."""
    yield from (LoseThing(kind) for kind in then.take)
    yield from (GainThing(traveller, kind) for kind in then.give)
    yield from (RemoveMonsters(kind) for kind in then.remove)
    yield from (PlaceMonster(kind) for kind in then.place)
    if then.check:
        yield CallTrial(then.check)
    if then.move:
        yield MoveEveryone(then.move)
    if then.award:
        yield Reward()
    if then.next:
        yield TellScene(then.next)
    if then.end:
        yield EndNight(then.end)


class LoseThing(Action, tag="lose_thing"):
    gear: str = field(name="what")

    def run(self, night: NightContext) -> None:
        for traveller in night.here():
            traveller.things = [thing for thing in traveller.things if thing.kind != self.gear]


class GainThing(WithTraveller, Action, tag="gain_thing"):
    gear: str = field(name="what")

    def run(self, night: NightContext) -> None:
        acquire(night, night.traveller(self.traveller), night.new_thing(self.gear))


class RemoveMonsters(Action, tag="banish"):
    kind: str = field(name="what")

    def run(self, night: NightContext) -> None:
        for monster in [m for m in night.state.monsters.values() if m.kind == self.kind]:
            night.dismiss(monster)


class PlaceMonster(Action, tag="summon"):
    kind: str = field(name="what")

    def run(self, night: NightContext) -> None:
        state = night.state
        if self.kind not in state.kinds:  # the story has gained a monster since this game was saved
            new = (kind for kind in night.story.kinds if kind.id == self.kind)
            state.kinds |= {kind.id: disguised(kind, state.omitted) for kind in new}
        night.spawn(self.kind, state.focus)
        night.next(MeetMonsters())


class TellScene(Action, tag="scene"):
    scene: str = field(name="what")
    about: str = field(default="", name="who")  # a traveller

    def run(self, night: NightContext) -> None:
        if night.awake():
            night.say("scene", self.scene, night.state.travellers.get(self.about))


class CallTrial(Action, tag="trial"):
    trial: Trial

    def run(self, night: NightContext) -> None:
        trial, awake = self.trial, night.awake()
        stake = stamina_and_nerve(trial.hurt, trial.scare)
        check = Check(trial.stat, trial.difficulty, trial.why, trial.forced, stake=stake)
        tried = awake if trial.everyone or not awake else [best_at(night, awake, check)]
        night.next(*(Attempt(t.id, check, AfterTrial(t.id, trial)) for t in tried))


def _pay_for(night: NightContext, traveller: Traveller, trial: Trial) -> None:
    night.scare(traveller, trial.scare)
    wound(night, traveller, trial.hurt)


class AfterTrial(WithTraveller, AfterCheck, tag="verdict"):
    trial: Trial
    passed: bool = False

    def run(self, night: NightContext) -> None:
        if sequel := self.trial.passed if self.passed else self.trial.failed:
            night.next(TellScene(sequel, about=self.traveller))
        if not self.passed:
            _pay_for(night, night.traveller(self.traveller), self.trial)


class ContinuousCheck(WithTraveller, AfterCheck, tag="persist"):
    """A game master's check, made round after round. The first failure ends it."""

    check: Check
    costs: Trial = field(name="trial")
    rounds: int = field(name="what")
    rounds_tried: int = field(default=0, name="n")
    passed: bool = False

    def run(self, night: NightContext) -> None:
        traveller, tried = night.traveller(self.traveller), self.rounds_tried
        if not self.passed:
            _pay_for(night, traveller, self.costs)
        elif tried < self.rounds:
            harder = replace(self.check, penalty=self.check.penalty + tiring(tried))
            night.next(Attempt(traveller.id, harder, replace(self, rounds_tried=tried + 1)))
        elif tried > 1:
            audience = GM_ONLY if self.check.secret else EVERYONE
            night.note(f"{traveller.name} keeps it up for all {tried} rounds.", "continuous", audience)


class Defeat(Action, tag="defeat"):
    def run(self, night: NightContext) -> None:
        state, fallen, start = night.state, night.party(), night.story.start
        if not fallen or not state.party.second_chance or state.second_chance_used:
            for traveller in fallen:
                vanish(night, traveller)
            night.next(EndNight("lost"))
            night.say("defeat")
            return
        state.second_chance_used = True
        for monster in [m for m in state.monsters.values() if m.hunting or m.follows]:
            night.dismiss(monster)
        room = state.focus = start.wake if start.wake and start.wake not in state.locked else start.room
        night.events.append(Cue("skip"))
        for traveller in fallen:
            night.events.append(Moved((traveller.id,), traveller.room, room, ""))
            traveller.room, traveller.site, traveller.came_from = room, night.atlas.site_of[room], ""
            night.heal(traveller, traveller.full_stamina, traveller.fear, "fallen", "a second chance")
        state.visited.add(room)
        spend_turn(night, fallen, SECOND_CHANCE_TURNS)
        night.say("second_chance")


class EndNight(Action, tag="conclude"):
    """A win counts only if nobody is gone, and anyone who is elsewhere at the end has been left."""

    outcome: Outcome = field(name="what")
    by_game_master: bool = field(default=False, name="n")  # which leaves nobody behind

    def run(self, night: NightContext) -> None:
        state, outcome = night.state, self.outcome
        if outcome == "won" and not self.by_game_master and not night.dawn():
            for traveller in [t for t in night.party() if t.room != state.focus]:
                vanish(night, traveller)
        if outcome == "won" and any(t.gone for t in state.travellers.values()):
            outcome = "partial"
        state.ending = outcome
        night.say("ending")
        state.agenda, state.fight, state.outcome = [], None, outcome
        night.events.append(End(outcome))
