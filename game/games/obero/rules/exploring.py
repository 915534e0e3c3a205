"""What the travellers may do when nothing is upon them: a short list of answers, and the rest as asides."""

from collections.abc import Iterator, Mapping

from msgspec.structs import replace

from game.engine.offers import Odds, Offer, Prompt
from game.engine.wording import joined
from game.games.obero.rules.atlas import RoomRoute
from game.games.obero.rules.context import NightContext
from game.games.obero.rules.events import sentence
from game.games.obero.rules.hooks import traits_of
from game.games.obero.rules.night import Goal
from game.games.obero.rules.sheet import REST_NERVE, REST_STAMINA
from game.games.obero.rules.state import Monster
from game.games.obero.rules.steps.care import BALKED, ailing, distinct, in_a_bad_way, remedies, treatments
from game.games.obero.rules.steps.checks import STEADY_HANDS, chance, need, steadiest, too_dark
from game.games.obero.rules.steps.items import light_switches, recipes
from game.games.obero.rules.steps.moving import movers, short_cut
from game.games.obero.rules.steps.searching import SEARCH, keepsake_here
from game.story.telling import Facts, holds

MOST_ANSWERS = 9
MOST_LETTERS = 39  # in a label that a pack's names could stretch
# How soon an offer comes in the list. The first open one is suggested.
PRESSING, STORY, HANDY, LAIR, NEARBY, ONWARD, USEFUL, OTHER, SPARE = range(9)

Ranked = Iterator[tuple[int, Offer]]


def goal(night: NightContext, facts: Facts) -> Goal | None:
    return next((goal for goal in night.story.goals if holds(goal.when, facts)), None)


def _located(night: NightContext) -> list[Monster]:
    return [m for m in night.state.monsters.values() if m.noticed]


def _likely_rooms(night: NightContext, kind: str) -> list[str]:
    """Where they know one of this kind to be, or else where the story says to look for it."""
    state, story, rooms = night.state, night.story, night.atlas.rooms
    if known := [m.room for m in _located(night) if m.kind == kind]:
        return known
    usual = [room for haunt in story.haunts if haunt.monster == kind for room in haunt.rooms]
    usual += [room for lair in story.lairs if any(kind in it for it in lair.guards) for room in lair.rooms]
    if not state.kinds[kind].qualities.roams:
        return [room for room in usual if room not in state.described]
    maps = {rooms[room].map for room in usual}
    left = [room for room in night.routes() if rooms[room].map in maps and room not in state.swept]
    return [room for room in usual if room in left] or left[:1]


def leads(night: NightContext, aim: Goal | None) -> list[str]:
    """Where the goal points, as far as the travellers know. A lair not yet found is only a site."""
    if aim is None or night.state.goal:
        return []
    state, atlas = night.state, night.atlas
    rooms = ([aim.room] if aim.room else []) + (_likely_rooms(night, aim.monster) if aim.monster else [])
    routes = night.routes()
    for cache in state.caches if aim.lairs else ():
        site = atlas.site_of[cache.room]
        if cache.found:
            continue
        if cache.known or not site:
            rooms += [cache.room] if cache.known else []
        elif site != atlas.site_of[state.focus] and atlas.sites[site].entrance not in ("", *state.visited):
            rooms.append(atlas.sites[site].entrance)
        else:
            # Indoors first: a site can take in the street outside.
            unseen = [r for r in routes if atlas.site_of[r] == site and r not in state.visited]
            rooms += sorted(unseen, key=lambda r: atlas.rooms[r].outdoor)[:1]
    return rooms


def _go_to(place: str) -> str:
    return f"Go to {'the' + place[3:] if place.startswith('The ') else place}"[:MOST_LETTERS]


def refuge(night: NightContext) -> str:
    """The nearest lit room where nothing is known to be near, for those who need one."""
    if night.safe() or not any(ailing(t) for t in night.here()):
        return ""
    near = (r for r, route in night.routes().items() if not route.turns or not night.able())
    return next((room for room in near if night.safe(room)), "")


def _way(night: NightContext, room: str, routes: Mapping[str, RoomRoute], note: str = "") -> Offer:
    state, atlas = night.state, night.atlas
    title, site = atlas.rooms[room].title, atlas.site_of[room]
    adjoins = room in atlas.exits[state.focus]
    if room in state.locked:
        return Offer("go", (room,), _go_to(title), closed="There is no way in.")
    turns = (0 if site in ("", movers(night)[0].site) else 1) if adjoins else routes[room].turns
    notes = [note] if note else ["Not yet seen."] if room not in state.visited else []
    if site and not adjoins and site != atlas.site_of[state.focus]:
        if room == atlas.sites[site].entrance:
            title = atlas.sites[site].name
        else:
            notes.insert(0, f"{atlas.sites[site].name}.")
    if turns:
        notes.append({1: "Half an hour away.", 2: "An hour away."}.get(turns, f"{turns / 2:g} hours away."))
    known = dict.fromkeys(night.known_as(night.kind(m)) for m in night.monsters(room) if m.noticed)
    notes += [sentence(f"{name} is there.") for name in known]
    return Offer("go", (room,), _go_to(title), " ".join(notes))


def _walks(night: NightContext, facts: Facts) -> Ranked:
    state, routes = night.state, night.routes()
    ranks: dict[str, tuple[int, str]] = {}
    if room := refuge(night):
        rank = NEARBY if any(in_a_bad_way(t) for t in night.here()) else USEFUL
        ranks[room] = rank, "A lit room to rest in."
    aim = goal(night, facts)
    targets = leads(night, aim)
    onward = [room for room in routes if room in targets]
    for room in onward:
        ranks.setdefault(room, (ONWARD, "Toward your goal."))
    if room := short_cut(night, targets):
        ranks.setdefault(room, (ONWARD, "A short cut."))
    for traveller in night.party():
        if traveller.room in routes:
            ranks.setdefault(traveller.room, (USEFUL, f"{traveller.name} is there."))
    for room in night.atlas.exits[state.focus]:
        ranks.setdefault(room, (OTHER if room in state.visited else USEFUL, ""))
    heard_of = {*state.visited, *night.atlas.exits[state.focus], *(m.room for m in _located(night))}
    unheard = [room for room in onward if room not in heard_of]
    for room, (rank, note) in ranks.items():
        offer = _way(night, room, routes, note)
        yield rank, replace(offer, label=aim.way) if aim and aim.monster and [room] == unheard else offer


def _story(night: NightContext, facts: Facts) -> Ranked:
    for choice in night.story.choices:
        if holds(choice.when, facts):
            closed = "" if holds(choice.needs, facts) else night.fill(choice.locked)
            rank = STORY if choice.suggested else USEFUL
            yield rank, Offer("choose", (choice.id,), choice.label, choice.detail, closed=closed)


def _room(night: NightContext) -> Ranked:
    state, doer, here = night.state, steadiest(night), (night.state.focus,)
    closed = "" if doer else BALKED if night.able() else "Everyone here is panicking."
    steady = Odds(chance(night, doer, STEADY_HANDS)) if doer and too_dark(night, doer) else None
    dark = "In the dark it takes a Nerve check first. " if steady else ""
    for container in night.atlas.inside[state.focus]:
        if container.id not in state.opened:
            label = f"Look {container.within}"[:MOST_LETTERS]
            yield NEARBY, Offer("open_up", (container.id,), label, dark, steady, closed)
    if state.focus not in state.searched:
        detail = f"{dark}Half an hour; an hour on a failure. {need(night, doer, SEARCH)}" if doer else ""
        odds = Odds(chance(night, doer, SEARCH) * (steady.success if steady else 1)) if doer else None
        label = "Search the area" if night.atlas.rooms[state.focus].outdoor else "Search the room"
        cache = keepsake_here(night)
        yield LAIR if cache and cache.known else OTHER, Offer("search", here, label, detail, odds, closed)
    if any(ailing(t) for t in night.here()) and night.lit():
        pressing = any(in_a_bad_way(t) for t in night.here()) and night.safe()
        detail = f"Half an hour: {REST_STAMINA} Stamina and {REST_NERVE} Nerve each."
        closed = "" if night.safe() else "Something is too near."
        yield HANDY if pressing else USEFUL, Offer("rest", here, "Rest", detail, closed=closed)
    yield SPARE, Offer("linger", here, "Wait half an hour")
    if state.floor.get(state.focus):
        yield USEFUL, Offer("gather", here, "Pick up what is lying here")
    for monster in night.monsters() if night.able() else ():
        if night.kind(monster).duels and monster.noticed and not monster.hidden:
            label = f"Attack {night.kind(monster).called}"[:MOST_LETTERS]
            detail = "It is holding back." if monster.passive else "It has not noticed you."
            yield USEFUL, Offer("provoke", (monster.id,), label, detail)


def _kit(night: NightContext) -> Ranked:
    state, cures = night.state, remedies(night)
    shown = distinct(cures)
    for offer in (*shown, *treatments(night)):
        yield PRESSING if offer.suggested else OTHER if offer.verb == "calm" else SPARE, offer
    yield from ((SPARE, offer) for offer in cures if offer not in shown)
    near = [m for m in night.nearby() if m.noticed]
    added = [o for m in near for trait in traits_of(night, m) for o in trait.offers_nearby(night, m)]
    yield from ((HANDY, offer) for offer in dict.fromkeys(added))
    wary = any(night.kind(m).qualities.drawn_to_light for m in near)
    for traveller in night.awake():
        for offer in light_switches(night, traveller):
            wanted = offer.args[-1] == "on" and not offer.closed and (offer.suggested or not night.light())
            yield (USEFUL if wary else HANDY) if wanted and night.light() != "strong" else SPARE, offer
    for offer in recipes(night):
        yield HANDY, offer
    site = night.atlas.site_of[state.focus]
    for holder, thing in list(night.holding("murmur"))[:1]:
        closed = "It has already caught what it can here." if site in state.taped else ""
        label, detail = "Run the tape recorder", "Hear what haunts this place."
        offer = Offer("listen", (holder.id, thing.id), label, detail, closed=closed)
        yield SPARE if closed or not site else HANDY, offer
    for t in night.here():
        if t.fallen and not t.dreamt and not all(cache.known for cache in state.caches):
            label = f"{t.name} listens to the dead"
            yield PRESSING, Offer("dream", (t.id,), label, "The fallen hear things.")


def options(night: NightContext) -> tuple[list[Offer], list[Offer]]:
    """The answers, and the offers that did not make the list."""
    facts = night.facts()
    ranked = [*_story(night, facts), *_kit(night), *_walks(night, facts), *_room(night)]
    ranked.sort(key=lambda pair: pair[0])
    count = min(MOST_ANSWERS, len([rank for rank, _ in ranked if rank < SPARE]))
    if all(offer.closed for _, offer in ranked[:count]):
        ranked.sort(key=lambda pair: bool(pair[1].closed))
        count = max(count, 1)
    offers = [replace(offer, suggested=False) if offer.suggested else offer for _, offer in ranked]
    first = next((n for n, offer in enumerate(offers) if not offer.closed), 0)
    offers[first] = replace(offers[first], suggested=True)
    secret = [it for it in offers if it.verb == "go" and night.undiscovered(it.args[0])]
    answers, spare = ([it for it in part if it not in secret] for part in (offers[:count], offers[count:]))
    return answers, spare


def prompt(night: NightContext) -> Prompt:
    group, where = movers(night), f"{night.title(night.state.focus)}, {night.time()}."
    who = group[0].id if len(group) == 1 else ""
    return Prompt("explore", f"{joined([t.name for t in group])}: what now?", where, who)


def asides(night: NightContext) -> list[Offer]:
    state, routes = night.state, night.routes()
    answers, spare = options(night)
    offered = [offer.args[0] for offer in (*answers, *spare) if offer.verb == "go"]
    known = state.visited.union(site.entrance for site in night.atlas.sites.values())
    spare += [_way(night, room, routes) for room in routes if room in known and room not in offered]
    for room, door in night.atlas.exits[state.focus].items():
        if door.leaf and door.id not in state.barred and night.able() and not night.undiscovered(room):
            spare.append(Offer("bar", (door.id,), f"Bar the door: {night.title(room)}"[:MOST_LETTERS]))
    return [replace(offer, aside=True) for offer in (*spare, *_handling(night))]


def _handling(night: NightContext) -> Iterator[Offer]:
    state, awake = night.state, night.awake()
    for t in night.here():
        for thing in t.things:
            for friend in awake:
                if friend is not t:
                    who = t.id if t.conscious else friend.id
                    yield Offer("give", (t.id, thing.id, friend.id), f"Give to {friend.name}", who=who)
            if t.conscious:
                yield Offer("drop", (t.id, thing.id), "Drop", who=t.id)
        if t.carried_by:
            yield Offer("put_down", (t.id,), f"Put {t.name} down")
        if t.conscious:
            for thing in state.floor.get(state.focus, ()):
                yield Offer("pick_up", (t.id, thing.id), f"{t.name} picks it up", who=t.id)
            if t.waiting or len(movers(night)) > 1:
                label = f"{t.name} {'comes along' if t.waiting else 'stays behind'}"
                yield Offer("wait_here", (t.id,), label, who=t.id)
    for t in night.party():
        if t.conscious and t.room != state.focus:
            yield Offer("switch", (t.id,), f"Switch to {t.name}", night.title(t.room))
