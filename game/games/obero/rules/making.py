"""Rolling travellers, ready-made ones, new arrivals and extra talents."""

from game.engine.dice import Die
from game.engine.offers import Command, Offer, Prompt
from game.games.obero.rules.context import NightContext, Question, asks, happens, thrown, verb
from game.games.obero.rules.events import Appeared, Made
from game.games.obero.rules.night import ReadyMade
from game.games.obero.rules.sheet import EXTRAS, LOOKS, STATS, Extra, hopeless, talent_of
from game.games.obero.rules.state import MAX_NAME, Guest, NightSetup, Step, Traveller, Veteran
from game.story.topics import TOPICS

EXTRAS_TO_CHOOSE_FROM = 3


@asks
def register(night: NightContext, step: Step) -> Question:
    """`n` is 1 when ready-made travellers may be taken."""
    names = [t.name for t in night.party() if not t.made]
    title = f"Who is {names[0]}?" if len(names) == 1 else "Who is in the car?"
    offers = [Offer("roll_up", (), "Roll the dice for them", "Four stats and a talent each.", suggested=True)]
    if step.n:
        offers.append(Offer("ready_made", (), "Take ready-made travellers", "Straight into the night."))
    return Prompt("register", title, ", ".join(names)), offers


@verb
def roll_up(night: NightContext, step: Step, command: Command) -> None:
    night.next(*(Step("roll_stats", t.id) for t in night.party() if not t.made))


@verb
def ready_made(night: NightContext, step: Step, command: Command) -> None:
    night.next(Step("deal_people"))


@happens
def deal_people(night: NightContext, step: Step) -> None:
    people = night.state.streams.shuffled("people", night.story.people)
    for traveller, person in zip([t for t in night.party() if not t.made], people, strict=False):
        _become(traveller, person)
        _finish(night, traveller)


@happens
def welcome_back(night: NightContext, step: Step) -> None:
    _finish(night, night.state.travellers[step.who])


def survivors(night: NightContext) -> NightSetup | None:
    """Those who got out, rested and empty-handed, with the table's switches and limits on topics."""
    state = night.state
    guests = tuple(
        Guest(t.name[:MAX_NAME], t.look, Veteran(dict(t.original), t.full_stamina, t.talent, tuple(t.extras)))
        for t in night.party()
        if t.talent and t.made and state.outcome in ("won", "partial")
    )
    if not guests:
        return None
    veiled, omitted = (tuple(it for it in TOPICS if it in topics) for topics in (state.veiled, state.omitted))
    return NightSetup(
        guests=guests,
        exact_defence=state.exact_defence,
        roll_high=state.roll_high,
        veiled=veiled,
        omitted=omitted,
    )


def _become(traveller: Traveller, person: ReadyMade) -> None:
    traveller.original = {"power": person.power, "speed": person.speed, "nerve": person.nerve}
    traveller.stamina, traveller.talent = person.stamina, person.talent
    _cap(traveller)


def _cap(traveller: Traveller) -> None:
    traveller.full_stamina = traveller.stamina
    traveller.original = {stat: min(value, traveller.stamina) for stat, value in traveller.original.items()}


@happens
def roll_stats(night: NightContext, step: Step) -> None:
    traveller = night.state.travellers[step.who]
    traveller.original, traveller.stamina, traveller.full_stamina, traveller.talent = {}, 0, 0, None
    dice = (Die("Power"), Die("Speed", "dark"))
    why = f"{traveller.name} rolls Power and Speed"
    night.throw(Step("body_dice", step.who), dice, why, "Higher is better.", follows=bool(step.n))


@thrown
def body_dice(night: NightContext, step: Step, faces: tuple[int, ...]) -> None:
    traveller = night.state.travellers[step.who]
    traveller.original = {"power": faces[0], "speed": faces[1]}
    why = f"{traveller.name} rolls Nerve and Stamina"
    dice = (Die("Nerve"), Die("Stamina", "dark"))
    night.throw(Step("grit_dice", step.who), dice, why, "No stat can be above Stamina.")


@thrown
def grit_dice(night: NightContext, step: Step, faces: tuple[int, ...]) -> None:
    traveller = night.state.travellers[step.who]
    traveller.original["nerve"], traveller.stamina = faces
    dice = (Die("Talent, light"), Die("Talent, dark", "dark"))
    night.throw(
        Step("talent_dice", step.who), dice, f"{traveller.name} rolls a talent", "The two dice add up."
    )


@thrown
def talent_dice(night: NightContext, step: Step, faces: tuple[int, ...]) -> None:
    traveller = night.state.travellers[step.who]
    traveller.talent = talent_of(sum(faces))
    if traveller.talent == "health_nut":
        why = f"{traveller.name} is a Health-Nut"
        night.throw(Step("health_die", step.who), (Die("Stamina"),), why, "This die adds to Stamina.")
    else:
        _review(night, traveller)


@thrown
def health_die(night: NightContext, step: Step, faces: tuple[int, ...]) -> None:
    traveller = night.state.travellers[step.who]
    traveller.stamina += faces[0]
    _review(night, traveller)


def _review(night: NightContext, traveller: Traveller) -> None:
    _cap(traveller)
    if hopeless(traveller.stamina, traveller.original["nerve"]):
        night.next(Step("second_thoughts", traveller.id))
    else:
        _finish(night, traveller)


def _summary(traveller: Traveller) -> str:
    stats = ", ".join(f"{stat.title()} {traveller.own(stat)}" for stat in STATS)
    return f"{stats}, Stamina {traveller.stamina}."


@asks
def second_thoughts(night: NightContext, step: Step) -> Question:
    traveller = night.state.travellers[step.who]
    prompt = Prompt("reroll", f"{traveller.name} may not last the night", _summary(traveller), traveller.id)
    return prompt, [
        Offer("reroll", (), "Roll again from the start", suggested=True),
        Offer("keep", (), f"Keep {traveller.name} as rolled"),
    ]


@verb
def reroll(night: NightContext, step: Step, command: Command) -> None:
    night.next(Step("roll_stats", step.who, n=1))


@verb
def keep(night: NightContext, step: Step, command: Command) -> None:
    _finish(night, night.state.travellers[step.who])


def _finish(night: NightContext, traveller: Traveller) -> None:
    assert traveller.talent
    traveller.made = True
    if night.story.start.arms:
        traveller.things.append(night.new_thing(night.state.streams.pick("arms", night.story.start.arms)))
    night.events.append(Made(traveller.id, traveller.name, traveller.talent, _summary(traveller)))
    night.changed(traveller)


def owed_a_newcomer(night: NightContext) -> bool:
    """Each player gets one new arrival, and no more."""
    everyone = night.state.travellers.values()
    return sum(t.gone and not t.newcomer for t in everyone) > sum(t.newcomer for t in everyone)


@happens
def newcomer(night: NightContext, step: Step) -> None:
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
        newcomer=True,
    )
    state.travellers[traveller.id] = traveller
    night.events.append(Appeared(traveller.id, traveller.room))
    night.next(Step("deal_people") if night.story.start.ready_made else Step("roll_stats", traveller.id))
    night.say("newcomer", who=traveller)


def _of_use(night: NightContext, traveller: Traveller, extra: Extra) -> bool:
    company_only = extra in ("without_me", "hold_on")
    return extra not in traveller.extras and not (company_only and night.state.party.size == 1)


@happens
def reward(night: NightContext, step: Step) -> None:
    """Whoever here has the fewest extra talents picks one of three."""
    traveller = min(night.awake(), key=lambda t: len(t.extras), default=None)
    if traveller and (left := [extra for extra in EXTRAS if _of_use(night, traveller, extra)]):
        three = night.state.streams.shuffled("extras", left)[:EXTRAS_TO_CHOOSE_FROM]
        night.next(Step("pick_extra", traveller.id, what=" ".join(three)))


@asks
def pick_extra(night: NightContext, step: Step) -> Question:
    traveller = night.state.travellers[step.who]
    drawn = [extra for extra in EXTRAS if extra in step.what.split()]
    timely = {
        "one_shot": any("ranged" in night.gear(thing).traits for thing in traveller.things),
        "see_light": not night.light(),
        "without_me": night.lonely(traveller),
    }
    drawn.sort(key=lambda extra: not timely.get(extra))
    offers = [Offer("award", (traveller.id, e), *EXTRAS[e], suggested=e == drawn[0]) for e in drawn]
    return Prompt(
        "extra", f"The night has changed {traveller.name}", "Choose an extra talent.", traveller.id
    ), offers


@verb
def award(night: NightContext, step: Step, command: Command) -> None:
    extra = next(extra for extra in EXTRAS if extra == command.args[1])
    night.bestow(night.state.travellers[command.args[0]], extra)
