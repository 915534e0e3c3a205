"""What the players are asked in each phase, and what they may answer."""

from collections.abc import Callable

from game.engine.offers import Offer, Prompt
from game.games.moosejaw.rules import sheet
from game.games.moosejaw.rules.case import Part
from game.games.moosejaw.rules.context import MysteryContext
from game.games.moosejaw.rules.night import bonus
from game.games.moosejaw.rules.sheet import ACTIONS, CLUES_LEFT, GIFTS, LOCATIONS, NICKNAMES, ODDS, PARTS
from game.games.moosejaw.rules.state import Phase
from game.story.telling import holds

MARKS = ("struck", "ringed", "none")
SAID = "said"  # stands for an answer given in the players' own words


def question(mystery: MysteryContext) -> Prompt:
    state = mystery.state
    man, acting = state.man, str(state.acting)
    match state.phase:
        case "where":
            left = sheet.SCENES_A_NIGHT - state.scenes_spent
            places = "one more place" if left == 1 else "two more places" if left == 2 else "three places"
            return Prompt(
                "where", "Where do you go?", f"Decide together. There is time for {places} before dawn."
            )
        case "mood":
            return Prompt(
                "mood",
                mystery.of_mood(LOCATIONS[state.here.place].question),
                "The table decides, and it stays that way.",
            )
        case "want":
            limit = "You get one try tonight."
            return Prompt("want", "What do you want here?", f"Decide together. {limit}", short_detail=limit)
        case "who":
            return Prompt("who", "Who steps forward?", "Best taken in turn: one crisis each, each night.")
        case "action":
            beat = state.rating(state.here.place)
            detail = f"He must beat {beat}. These odds count the +1 he can earn next."
            return Prompt("action", f"{man.name}, what do you do?", detail, acting)
        case "tell":
            assert state.here.action
            title, earns = f"{man.name}, earn your +1", ACTIONS[state.here.action].earns
            return Prompt("tell", title, f"Tell the table {earns}.", acting, short_detail=f"Confess {earns}.")
        case "accuse":
            detail = f"Part {len(state.accusation) + 1} of {PARTS}. Decide together, and use the clue board."
            return Prompt("accuse", mystery.fill(_next_part(mystery).question), detail)
        case "confirm":
            said = map(mystery.said, mystery.book.case.parts)
            return Prompt("confirm", "Is that your accusation?", "\n".join(said))
        case "deed":
            return Prompt("deed", "What do you do with the truth?", "Decide together.")
        case "over":
            return Prompt("over", "The end")
    return Prompt("wait", "The machine is speaking")


def _next_part(mystery: MysteryContext) -> Part:
    return next(part for part in mystery.book.case.parts if part.id not in mystery.state.accusation)


def _where(mystery: MysteryContext) -> list[Offer]:
    state, book = mystery.state, mystery.book
    left = {place: book.full_clues_left(state, place) for place in LOCATIONS if place in state.sheet}
    # A game master who winds the clock back can run them out of fresh places.
    fresh = [place for place in left if not state.visited_tonight(place)] or list(left)
    most = max(left[place] for place in fresh)
    return [
        Offer(
            "go",
            (place,),
            LOCATIONS[place].name,
            f"{mystery.fill(book.places[place].hook)} {CLUES_LEFT[count]}.",
            ODDS[state.rating(place), 2],  # a gifted man, and something told
            "" if place in fresh else "You have been here tonight. Come back after the next dawn.",
            suggested=count == most,
        )
        for place, count in left.items()
    ]


def _mood(mystery: MysteryContext) -> list[Offer]:
    moods = LOCATIONS[mystery.state.here.place].moods
    return [Offer("mood", (mood,), mystery.of_mood(mood).capitalize()) for mood in moods]


def _want(mystery: MysteryContext) -> list[Offer]:
    place = mystery.state.here.place
    facts = mystery.facts()
    offers = []
    for crisis in mystery.book.crises_at(place, facts.mood):
        if holds(crisis.when, facts):
            new = crisis.when is not None and crisis.gives not in mystery.state.clues
            detail = "Opened by what you have learned" if new else ""
            label = mystery.fill(crisis.want)
            offers.append(
                Offer("want", (crisis.id,), label, detail, takes_text=crisis.own_words, suggested=new)
            )
        elif crisis.locked and crisis.gives not in mystery.state.clues:
            # The want itself would give away what they have yet to find.
            offers.append(Offer("want", (crisis.id,), "Not yet", closed=mystery.fill(crisis.locked)))
    return sorted(offers, key=lambda offer: (bool(offer.closed), not offer.suggested))


def _who(mystery: MysteryContext) -> list[Offer]:
    state = mystery.state
    acted = state.acted_tonight()
    # The turn goes round, and starts with a different man each night.
    order = [(state.night + step - 1) % 3 + 1 for step in range(3)]
    due = next((number for number in order if number not in acted), 0)
    return [
        Offer(
            "who",
            (str(number),),
            man.name,
            f"{NICKNAMES[man.nickname]}: +1 on {GIFTS[man.nickname]} actions"
            + (". Has had his turn" if number in acted else ""),
            ODDS[state.rating(state.here.place), 2],
            suggested=number == due,
        )
        for number, man in enumerate(state.men, 1)
    ]


def _action(mystery: MysteryContext) -> list[Offer]:
    state = mystery.state
    intensity = state.rating(state.here.place)
    fitting = mystery.book.crises[state.here.crisis].fitting
    gift = GIFTS[state.man.nickname]
    gifted = {action for action, it in ACTIONS.items() if it.approach == gift}
    order = sorted(ACTIONS, key=lambda action: (action not in gifted, action not in fitting))
    return [
        Offer(
            "act",
            (action,),
            ACTIONS[action].name,
            mystery.fill(fitting.get(action, "")),
            ODDS[intensity, 2 if action in gifted else 1],
            suggested=action == order[0],
        )
        for action in order
    ]


def _tell(mystery: MysteryContext) -> list[Offer]:
    state = mystery.state
    intensity = state.rating(state.here.place)
    silent, telling = ODDS[intensity, bonus(state)], ODDS[intensity, bonus(state) + 1]
    action = state.here.action
    teller = {told.confession: told.man for told in state.told}
    # A man may tell his own story twice, but never another man's.
    written = [
        Offer("confess", (it.id,), mystery.fill(it.label), "Told before" if it.id in teller else "", telling)
        for it in mystery.book.case.confessions
        if it.action == action
        and (not it.bonds or state.man.bond in it.bonds)
        and teller.get(it.id, state.acting) == state.acting
    ]
    own = Offer(
        "confess", ("",), "Something of my own", "Say it aloud. Typing it is optional", telling, "", True
    )
    fresh = [offer for offer in written if not offer.detail]
    retold = [offer for offer in written if offer.detail]
    return [*fresh, own, *retold, Offer("keep_quiet", (), "Say nothing", "", silent)]


def _accuse(mystery: MysteryContext) -> list[Offer]:
    part, marks = _next_part(mystery), mystery.state.marks
    if part.id in mystery.state.spoken:
        return [Offer("accuse", (part.id, SAID), "Give your answer", takes_text=True)]
    return [
        Offer(
            "accuse",
            (part.id, answer.id),
            mystery.fill(answer.text),
            {"struck": "You struck this out", "ringed": "You ringed this"}.get(marks.get(answer.id, ""), ""),
            suggested=marks.get(answer.id) == "ringed",
        )
        for answer in part.answers
    ]


def _confirm(mystery: MysteryContext) -> list[Offer]:
    return [
        Offer("swear", (), "Say it out loud", "This cannot be undone"),
        Offer("rethink", (), "Think again"),
    ]


def _deed(mystery: MysteryContext) -> list[Offer]:
    deeds = mystery.book.case.deeds
    return [Offer("deed", (it.id,), mystery.fill(it.label), mystery.fill(it.detail)) for it in deeds]


def asides(mystery: MysteryContext) -> list[Offer]:
    if mystery.state.phase in ("reveal", "deed", "epilogue", "over"):
        return []
    notes = [
        Offer("note", (place,), "Write a note", takes_text=True, aside=True) for place in mystery.state.sheet
    ]
    marks = [
        Offer("mark", (it, mark), "Pencil mark", aside=True) for it in mystery.book.answers for mark in MARKS
    ]
    return notes + marks if mystery.state.morning else notes


CHOICES: dict[Phase, Callable[[MysteryContext], list[Offer]]] = {
    "where": _where,
    "mood": _mood,
    "want": _want,
    "who": _who,
    "action": _action,
    "tell": _tell,
    "accuse": _accuse,
    "confirm": _confirm,
    "deed": _deed,
}
