"""A fight, round by round: struggles, the monsters' strikes, the travellers' turns, and how it ends."""

from game.engine.events import Cue
from game.engine.offers import Command, Offer
from game.games.obero.rules.context import NightContext
from game.games.obero.rules.hooks import traits_of
from game.games.obero.rules.sheet import FEAR_ATTACK_EVERY
from game.games.obero.rules.state import Check, Monster
from game.games.obero.rules.steps import base
from game.games.obero.rules.steps.base import TOWN_MOVES, Action, AfterCheck, Asked, Question
from game.games.obero.rules.steps.checks import Attempt, tiring
from game.games.obero.rules.steps.defending import strike
from game.games.obero.rules.steps.doors import Approach, GiveUp
from game.games.obero.rules.steps.duels import called, face_to_face
from game.games.obero.rules.steps.tactics import ChooseMove


class NewRound(Action, tag="new_round"):
    def run(self, night: NightContext) -> None:
        fight = night.fight
        fight.round, fight.acted, fight.attacked = fight.round + 1, [], []
        here = sorted(night.awake(fight.room), key=lambda t: -t.own("speed"))
        night.next(
            *(Struggle(t.id) for t in here if t.held_by),
            *(MonsterTurn(m.id) for m in night.foes() if m.holds_attack),
            *(TravellerTurn(t.id) for t in here),
            EndRound(),
        )


class EndRound(Action, tag="end_round"):
    def run(self, night: NightContext) -> None:
        for monster in night.foes():
            monster.holds_attack |= monster.id not in night.fight.attacked


class EndFight(Action, tag="end_fight"):
    """Those who ran are the ones to act next, and whatever came hunting follows them for one room."""

    def run(self, night: NightContext) -> None:
        room, left, night.state.fight = night.fight.room, night.foes(), None
        for monster in left:
            monster.fighting = monster.holds_attack = monster.blinded = False
        for traveller in night.party():
            traveller.frozen_until = 0
            night.release(traveller)
        fled = next((t for t in night.party() if t.conscious and t.came_from == room != t.room), None)
        if fled and not night.awake(room):
            night.state.focus = fled.room
            for monster in (m for m in left if m.hunting):
                night.next(GiveUp(monster.id) if monster.chasing else Approach(monster.id))
                monster.chasing = True


class Struggle(base.WithTraveller, Action, tag="struggle"):
    def run(self, night: NightContext) -> None:
        t = night.traveller(self.traveller)
        if t.held_by:
            kind = night.kind(night.monster(t.held_by))
            why = f"break free of {kind.called}"
            check = Check("power", kind.grip, why, True, tiring(t.held_for), "1 Stamina", "continuous")
            night.next(Attempt(t.id, check, AfterStruggle(t.id, t.held_by)))


class AfterStruggle(base.WithBoth, AfterCheck, tag="struggled"):
    passed: bool = False

    def run(self, night: NightContext) -> None:
        traveller = night.traveller(self.traveller)
        if self.passed:
            night.release(traveller)
        else:
            traveller.held_for += 1
            night.hurt(traveller, 1, self.monster)


class MonsterTurn(base.WithMonster, Action, tag="menace"):
    """A monster that holds the attack picks whom to strike, unless it is blind or is holding someone."""

    def run(self, night: NightContext) -> None:
        monster, targets = night.monster(self.monster), night.awake(night.fight.room)
        if not (monster.holds_attack and targets) or any(t.held_by == monster.id for t in targets):
            return
        if monster.blinded:
            monster.blinded = False
            night.note(f"{called(night, monster)} lashes out blind, and hits nothing.", "weapons")
            return
        for trait in traits_of(night, monster):
            targets = trait.targets(night, monster, targets)
        target = next((t for t in targets if t.id == monster.grudge), None)
        night.next(ChooseTarget((target or night.state.streams.pick("targets", targets)).id, monster.id))


def _terror_cost(night: NightContext, monster: Monster) -> str:
    return " and ".join(filter(None, [trait.terror_cost() for trait in traits_of(night, monster)]))


class ChooseTarget(base.WithBoth, Question, tag="whom"):
    """`traveller` is the one whom the program would choose."""

    for_game_master = between_blows = True

    def ask(self, night: NightContext) -> Asked:
        monster = night.monster(self.monster)
        terrifies = night.fight.round % FEAR_ATTACK_EVERY == 0 and _terror_cost(night, monster)
        return TOWN_MOVES, [
            Offer("terrify", (monster.id, t.id), f"Terrify {t.name}")
            if terrifies and "no_ghosts" not in t.extras
            else Offer("strike", (monster.id, t.id), f"Strike {t.name}")
            for t in sorted(night.awake(monster.room), key=lambda t: t.id != self.traveller)
        ]

    def answer(self, night: NightContext, command: Command) -> None:
        monster, target = night.monster(self.monster), night.traveller(command.args[1])
        if command.verb == "strike":
            strike(night, monster.id, target.id)
            return
        kind, stake = night.kind(monster), _terror_cost(night, monster)
        why = f"withstand {kind.called}"
        results = f"is overcome by {kind.called}", f"stands up to {kind.called}"
        check = Check("nerve", kind.fear, why, stake=stake, rule="fear", results=results)
        night.next(Attempt(target.id, check, AfterTerror(target.id, monster.id)))
        night.events.append(Cue("haunt", night.sound(kind.id)))
        night.say("fear", monster.kind, target)

    def is_moot(self, night: NightContext) -> bool:
        return not any(face_to_face(night, self.monster, t.id) for t in night.party())


class AfterTerror(base.WithBoth, AfterCheck, tag="terrified"):
    passed: bool = False

    def run(self, night: NightContext) -> None:
        if not self.passed:
            victim, monster = self.both(night)
            night.events.append(Cue("fear", "fear"))
            for trait in traits_of(night, monster):
                trait.after_terror(night, monster, victim)


class TravellerTurn(base.WithTraveller, Action, tag="take_turn"):
    def run(self, night: NightContext) -> None:
        traveller = night.traveller(self.traveller)
        if traveller.frozen_until <= night.fight.round:
            traveller.frozen_until = 0
            if night.in_fight(traveller) and traveller.id not in night.fight.acted and night.foes():
                night.next(ChooseMove(traveller.id))
