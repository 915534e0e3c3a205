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

MARKS = {"struck": "You struck this out", "ringed": "You ringed this", "none": ""}
SAID = "said"  # stands for an answer given in the players' own words


def question(mystery: MysteryContext) -> Prompt:
    state = mystery.state
    man, acting = state.man, str(state.acting)
    match state.phase:
        case "where":
            left = sheet.SCENES_A_NIGHT - state.scenes_spent
            places = "one more place" if left == 1 else "two more places" if left == 2 else "three places"
            detail = f"Decide together. There is time for {places} before dawn."
            return Prompt("where", "Where do you go?", detail)
        case "mood":
            title = mystery.of_mood(LOCATIONS[state.here.place].question)
            return Prompt("mood", title, "The table decides, and it stays that way.")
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
    offers = []
    for place, count in left.items():
        detail = f"{mystery.fill(book.places[place].hook)} {CLUES_LEFT[count]}."
        closed = "" if place in fresh else "You have been here tonight. Come back after the next dawn."
        name, odds = LOCATIONS[place].name, ODDS[state.rating(place), 2]  # a gifted man, and something told
        offers.append(Offer("go", (place,), name, detail, odds, closed, suggested=count == most))
    return offers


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
            label, typed = mystery.fill(crisis.want), crisis.own_words
            offers.append(Offer("want", (crisis.id,), label, detail, takes_text=typed, suggested=new))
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
    odds, offers = ODDS[state.rating(state.here.place), 2], []
    for number, man in enumerate(state.men, 1):
        gift = f"{NICKNAMES[man.nickname]}: +1 on {GIFTS[man.nickname]} actions"
        detail = f"{gift}. Has had his turn" if number in acted else gift
        offers.append(Offer("who", (str(number),), man.name, detail, odds, suggested=number == due))
    return offers


def _action(mystery: MysteryContext) -> list[Offer]:
    state = mystery.state
    intensity = state.rating(state.here.place)
    fitting = mystery.book.crises[state.here.crisis].fitting
    gifted = {action for action in ACTIONS if sheet.gifted(state.man.nickname, action)}
    order = sorted(ACTIONS, key=lambda action: (action not in gifted, action not in fitting))
    best, offers = order[0], []
    for action in order:
        detail, odds = mystery.fill(fitting.get(action, "")), ODDS[intensity, 2 if action in gifted else 1]
        offers.append(Offer("act", (action,), ACTIONS[action].name, detail, odds, suggested=action == best))
    return offers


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
    how = "Say it aloud. Typing it is optional"
    own = Offer("confess", ("",), "Something of my own", how, telling, takes_text=True)
    fresh = [offer for offer in written if not offer.detail]
    retold = [offer for offer in written if offer.detail]
    return [*fresh, own, *retold, Offer("keep_quiet", (), "Say nothing", "", silent)]


def _accuse(mystery: MysteryContext) -> list[Offer]:
    part, marks = _next_part(mystery), mystery.state.marks
    if part.id in mystery.state.spoken:
        return [Offer("accuse", (part.id, SAID), "Give your answer", takes_text=True)]
    offers = []
    for answer in part.answers:
        label, mark = mystery.fill(answer.text), marks.get(answer.id, "none")
        offers.append(Offer("accuse", (part.id, answer.id), label, MARKS[mark], suggested=mark == "ringed"))
    return offers


def _confirm(mystery: MysteryContext) -> list[Offer]:
    swear = Offer("swear", (), "Say it out loud", "This cannot be undone")
    return [swear, Offer("rethink", (), "Think again")]


def _deed(mystery: MysteryContext) -> list[Offer]:
    deeds = mystery.book.case.deeds
    return [Offer("deed", (it.id,), mystery.fill(it.label), mystery.fill(it.detail)) for it in deeds]


def asides(mystery: MysteryContext) -> list[Offer]:
    state = mystery.state
    if state.phase in ("reveal", "deed", "epilogue", "over"):
        return []
    notes = [Offer("note", (place,), "Write a note", takes_text=True, aside=True) for place in state.sheet]
    answers = mystery.book.answers if state.morning else {}
    return notes + [Offer("mark", (it, mark), "Pencil mark", aside=True) for it in answers for mark in MARKS]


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
