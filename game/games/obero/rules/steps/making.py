"""Rolling travellers, ready-made ones, new arrivals and extra talents."""

from msgspec import field

from game.engine.dice import Die
from game.engine.offers import Command, Offer, Prompt
from game.games.obero.rules.context import NightContext
from game.games.obero.rules.events import Appeared, Made
from game.games.obero.rules.sheet import EXTRAS, LOOKS, STATS, TALENTS, Extra
from game.games.obero.rules.state import Traveller
from game.games.obero.rules.steps.base import Action, Asked, Question, Throw, WithTraveller

EXTRAS_TO_CHOOSE_FROM = 3


def _unmade(night: NightContext) -> list[Traveller]:
    return [t for t in night.party() if not t.made]


class ChooseTravellers(Question, tag="register"):
    offer_ready_made: bool = field(default=False, name="n")

    def ask(self, night: NightContext) -> Asked:
        names = [t.name for t in _unmade(night)]
        title = f"Who is {names[0]}?" if len(names) == 1 else "Who is in the car?"
        roll = Offer("roll_up", (), "Roll the dice for them", "Four stats and a talent each.", suggested=True)
        take = Offer("ready_made", (), "Take ready-made travellers", "Straight into the night.")
        return Prompt("register", title, ", ".join(names)), [roll, take] if self.offer_ready_made else [roll]

    def answer(self, night: NightContext, command: Command) -> None:
        if command.verb == "roll_up":
            night.next(*(RollStats(t.id) for t in _unmade(night)))
        else:
            night.next(DealReadyMade())


class DealReadyMade(Action, tag="deal_people"):
    def run(self, night: NightContext) -> None:
        people = night.state.streams.shuffled("people", night.story.people)
        for traveller, person in zip(_unmade(night), people, strict=False):
            traveller.original = {"power": person.power, "speed": person.speed, "nerve": person.nerve}
            traveller.stamina, traveller.talent = person.stamina, person.talent
            _cap_stats(traveller)
            _finish(night, traveller)


class AdmitVeteran(WithTraveller, Action, tag="welcome_back"):
    def run(self, night: NightContext) -> None:
        _finish(night, night.traveller(self.traveller))


def _cap_stats(traveller: Traveller) -> None:
    traveller.full_stamina = traveller.stamina
    traveller.original = {stat: min(value, traveller.stamina) for stat, value in traveller.original.items()}


class RollStats(WithTraveller, Action, tag="roll_stats"):
    again: bool = field(default=False, name="n")

    def run(self, night: NightContext) -> None:
        t = night.traveller(self.traveller)
        t.original, t.stamina, t.full_stamina, t.talent = {}, 0, 0, None
        why, dice = f"{t.name} rolls Power and Speed", (Die("Power"), Die("Speed", "dark"))
        PowerAndSpeedDice(t.id).throw(night, why, "Higher is better.", *dice, follows=self.again)


class PowerAndSpeedDice(Throw, tag="body_dice"):
    def land(self, night: NightContext, faces: tuple[int, ...]) -> None:
        t = night.traveller(self.traveller)
        t.original = {"power": faces[0], "speed": faces[1]}
        why, dice = f"{t.name} rolls Nerve and Stamina", (Die("Nerve"), Die("Stamina", "dark"))
        NerveAndStaminaDice(t.id).throw(night, why, "No stat can be above Stamina.", *dice)


class NerveAndStaminaDice(Throw, tag="grit_dice"):
    def land(self, night: NightContext, faces: tuple[int, ...]) -> None:
        t = night.traveller(self.traveller)
        t.original["nerve"], t.stamina = faces
        dice = (Die("Talent, light"), Die("Talent, dark", "dark"))
        TalentDice(t.id).throw(night, f"{t.name} rolls a talent", "The two dice add up.", *dice)


class TalentDice(Throw, tag="talent_dice"):
    def land(self, night: NightContext, faces: tuple[int, ...]) -> None:
        t = night.traveller(self.traveller)
        t.talent = list(TALENTS)[sum(faces) - 2]
        if t.talent == "health_nut":
            why = f"{t.name} is a Health-Nut"
            HealthNutDie(t.id).throw(night, why, "This die adds to Stamina.", Die("Stamina"))
        else:
            _finish_or_offer_reroll(night, t)


class HealthNutDie(Throw, tag="health_die"):
    def land(self, night: NightContext, faces: tuple[int, ...]) -> None:
        traveller = night.traveller(self.traveller)
        traveller.stamina += faces[0]
        _finish_or_offer_reroll(night, traveller)


def _finish_or_offer_reroll(night: NightContext, traveller: Traveller) -> None:
    _cap_stats(traveller)
    if traveller.stamina <= 2 or traveller.original["nerve"] == 1:
        night.next(OfferReroll(traveller.id))
    else:
        _finish(night, traveller)


def _summary(traveller: Traveller) -> str:
    stats = ", ".join(f"{stat.title()} {traveller.own(stat)}" for stat in STATS)
    return f"{stats}, Stamina {traveller.stamina}."


class OfferReroll(WithTraveller, Question, tag="second_thoughts"):
    def ask(self, night: NightContext) -> Asked:
        t = night.traveller(self.traveller)
        return Prompt("reroll", f"{t.name} may not last the night", _summary(t), t.id), [
            Offer("reroll", (), "Roll again from the start", suggested=True),
            Offer("keep", (), f"Keep {t.name} as rolled"),
        ]

    def answer(self, night: NightContext, command: Command) -> None:
        if command.verb == "reroll":
            night.next(RollStats(self.traveller, again=True))
        else:
            _finish(night, night.traveller(self.traveller))


def _finish(night: NightContext, traveller: Traveller) -> None:
    assert traveller.talent
    traveller.made = True
    if night.story.start.arms:
        traveller.things.append(night.new_thing(night.state.streams.pick("arms", night.story.start.arms)))
    night.events.append(Made(traveller.id, traveller.name, traveller.talent, _summary(traveller)))
    night.show_scores(traveller)


def owed_a_newcomer(night: NightContext) -> str:
    """Each player gets one newcomer. This is the first lost traveller whose player has yet to have theirs."""
    everyone = night.state.travellers.values()
    replaced = {t.replaces for t in everyone}
    return next((t.id for t in everyone if t.gone and not t.replaces and t.id not in replaced), "")


class AddNewcomer(Action, tag="newcomer"):
    def run(self, night: NightContext) -> None:
        state = night.state
        everyone, host = list(state.travellers.values()), night.awake()[0]
        names = [p.name for p in night.story.people if all(p.name != t.name for t in everyone)]
        traveller = Traveller(
            id=f"t{len(everyone) + 1}",
            name=state.streams.pick("newcomer", names or ["Stranger"]),
            look=next(look for look in LOOKS if all(look != t.look for t in everyone)),
            room=host.room,
            site=host.site,
            turn=host.turn,
            replaces=owed_a_newcomer(night),
        )
        state.travellers[traveller.id] = traveller
        night.events.append(Appeared(traveller.id, traveller.room))
        night.next(DealReadyMade() if night.story.start.ready_made else RollStats(traveller.id))
        night.say("newcomer", who=traveller)


class Reward(Action, tag="reward"):
    """Whoever here has the fewest extra talents picks one of three."""

    def run(self, night: NightContext) -> None:
        traveller = min(night.awake(), key=lambda t: len(t.extras), default=None)
        useless = ("without_me", "hold_on") if night.state.party.size == 1 else ()
        if traveller and (left := [it for it in EXTRAS if it not in (*traveller.extras, *useless)]):
            three = night.state.streams.shuffled("extras", left)[:EXTRAS_TO_CHOOSE_FROM]
            night.next(PickExtra(traveller.id, tuple(three)))


class PickExtra(WithTraveller, Question, tag="pick_extra"):
    extras: tuple[Extra, ...] = field(name="what")

    def ask(self, night: NightContext) -> Asked:
        t = night.traveller(self.traveller)
        timely = {
            "one_shot": any("ranged" in night.gear(thing).traits for thing in t.things),
            "see_light": not night.light(),
            "without_me": night.lonely(t),
        }
        drawn = sorted((it for it in EXTRAS if it in self.extras), key=lambda extra: not timely.get(extra))
        offers = [Offer("award", (t.id, it), *EXTRAS[it], suggested=it == drawn[0]) for it in drawn]
        return Prompt("extra", f"The night has changed {t.name}", "Choose an extra talent.", t.id), offers

    def answer(self, night: NightContext, command: Command) -> None:
        night.bestow(night.traveller(self.traveller), next(it for it in EXTRAS if it == command.args[1]))
