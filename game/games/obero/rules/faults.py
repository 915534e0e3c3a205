"""Why a night cannot be played."""

from collections.abc import Iterator
from typing import get_args

from game.games.obero.rules import traits  # noqa: F401 (packs name them)
from game.games.obero.rules.atlas import Atlas
from game.games.obero.rules.context import COUNTERS, FLAGS, SLOTS
from game.games.obero.rules.night import MonsterMoment, MonsterType, Night, When
from game.games.obero.rules.qualities import read_trait
from game.games.obero.rules.sheet import MAX_PARTY
from game.story.checks import flags_set, prose_faults, repeated, unknown, unknown_slots, walk
from game.story.passages import EFFECTS, Then, Trial

TRAVELLER = "traveller"  # the speaker who is whoever the passage is about
SOUNDS = ("door", "hit", "block", "gunshot", "misfire", "fear", "radio", "tape", "chime")


def trait_faults(kind: MonsterType) -> Iterator[str]:
    for written in kind.written_traits:
        try:
            read_trait(written)
        except ValueError as error:
            yield f"monster[{kind.id}].traits: {error}"


def night_faults(story: Night, atlas: Atlas) -> Iterator[str]:
    rooms, start = atlas.rooms, story.start
    yield from unknown("start", "room", [start.room, start.wake or start.room, *start.locked], rooms)
    for door in atlas.doors.values():
        if door.a not in rooms and door.b not in rooms:
            yield f"the door '{door.id}' joins no room"
    for container in atlas.containers.values():
        if container.room not in rooms:
            yield f"the container '{container.id}' is in no room"
    for site in story.sites:
        yield from unknown(f"site[{site.id}]", "room", [*site.rooms, *filter(None, [site.entrance])], rooms)
        yield from unknown(f"site[{site.id}]", "map", site.maps, story.maps)
    if start.room in rooms:
        opened = {room for _, then in walk(story, Then) for room in then.unlock}
        reached = atlas.routes(start.room, "", frozenset(), frozenset(start.locked) - opened)
        for room in rooms:
            if room != start.room and room not in reached:
                yield f"the room '{room}' cannot be walked to from '{start.room}'"
    yield from _cast_faults(story, atlas)
    yield from _story_faults(story, atlas)


def _cast_faults(story: Night, atlas: Atlas) -> Iterator[str]:
    gear = {g.id: g for g in story.gear}
    kinds = {kind.id: kind for kind in story.kinds}
    for unmarked in (kind for kind in kinds.values() if kind.without and not kind.topics):
        yield f"monster[{unmarked.id}]: 'without' needs the topics that it leaves out"
    yield from repeated("the site", (site.id for site in story.sites))
    yield from unknown("start", "thing", (*story.start.arms, *story.start.kit), gear)
    misread = {kind.id: list(trait_faults(kind)) for kind in kinds.values()}
    yield from (fault for faults in misread.values() for fault in faults)
    stalkers = [k.id for k in kinds.values() if misread[k.id] or k.qualities.hides_in_containers]
    fighters = [k.id for k in kinds.values() if misread[k.id] or k.duels]
    yield from unknown("lurkers", "monster that stalks", story.lurkers, stalkers)
    for party in story.parties:
        yield from unknown(f"party[{party.size}]", "thing", party.kit, gear)
    for each in gear.values():
        yield from unknown(each.id, "thing", (*each.breaks_into, *each.made_from), gear)
    if not any("unarmed" in g.traits and g.damage and g.power <= 1 for g in gear.values()):
        yield "no weapon is 'unarmed', so nobody could fight with bare hands"
    if len(story.people) < MAX_PARTY:
        yield f"a night needs at least {MAX_PARTY} ready-made people"
    if len(story.lairs) > (keepsakes := len([g for g in gear.values() if "keepsake" in g.traits])):
        yield f"there are {len(story.lairs)} lairs and only {keepsakes} keepsakes"
    for number, lair in enumerate(story.lairs, 1):
        yield from unknown(f"lair[{number}]", "room", lair.rooms, atlas.rooms)
        yield from unknown(f"lair[{number}]", "monster", (g for guards in lair.guards for g in guards), kinds)
    for number, haunt in enumerate(story.haunts, 1):
        yield from unknown(f"haunt[{number}]", "room", haunt.rooms, atlas.rooms)
        yield from unknown(f"haunt[{number}]", "monster", [haunt.monster], kinds)
    for number, wanderer in enumerate(story.wanderers, 1):
        yield from unknown(f"wanderer[{number}]", "site", wanderer.sites, atlas.sites)
        yield from unknown(f"wanderer[{number}]", "monster to fight", [wanderer.monster], fighters)
    for number, stock in enumerate(story.stock, 1):
        yield from unknown(f"stock[{number}]", "thing", stock.things, gear)
        yield from unknown(f"stock[{number}]", "room", stock.rooms, atlas.rooms)
        yield from unknown(f"stock[{number}]", "site", stock.sites, atlas.sites)
        if not atlas.places_for(stock):
            yield f"stock[{number}]: there is nowhere to put these"


def _story_faults(story: Night, atlas: Atlas) -> Iterator[str]:
    gear = [g.id for g in story.gear]
    kinds, rooms = [kind.id for kind in story.kinds], atlas.rooms
    thens = [then for _, then in walk(story, Then)]
    trials = list(walk(story, Trial))
    scenes = [beat.of for beat in story.beats if beat.when == "scene"]
    called = [then.next for then in thens] + [scene for _, t in trials for scene in (t.passed, t.failed)]
    flags = sorted({*flags_set(story), *story.start.flags, *FLAGS})
    yield from unknown("map_tags", "flag", story.map_tags, sorted({*flags} - {*FLAGS}))
    counters = [*COUNTERS, *(name for then in thens for name in then.add)]
    subjects: dict[When, list[str]] = dict.fromkeys(get_args(MonsterMoment), kinds)
    subjects |= {"enter": [*rooms], "search": [*rooms], "lair": gear, "found": gear}
    subjects["tape"] = [*atlas.sites, *kinds]
    for number, beat in enumerate(story.beats, 1):
        if beat.when != "scene":
            where = f"beat[{number}] ({beat.when})"
            yield from unknown(where, "subject", [beat.of], subjects.get(beat.when, [""]))
        elif beat.of not in called:
            yield f"beat[{number}]: nothing leads to the scene '{beat.of}'"
    for where, trial in trials:
        yield from unknown(where, "scene", filter(None, (trial.passed, trial.failed)), scenes)
    yield from repeated("the choice", (choice.id for choice in story.choices))
    for choice in story.choices:
        yield from unknown_slots(f"choice[{choice.id}]", choice.locked, SLOTS)
    for number, goal in enumerate(story.goals, 1):
        yield from unknown_slots(f"goal[{number}]", goal.text, SLOTS)
        yield from unknown(f"goal[{number}]", "room", filter(None, [goal.room]), rooms)
        yield from unknown(f"goal[{number}]", "monster", filter(None, [goal.monster]), kinds)
    if all(goal.when for goal in story.goals):
        yield "one goal must have no 'if', so that there is always one to show"
    if not any(then.end == "won" for then in thens):
        yield "no passage ends the night as won"
    yield from prose_faults(
        story,
        slots=SLOTS,
        speakers=[TRAVELLER, *kinds],
        conditions={
            "flags": flags, "not_flags": flags, "items": gear, "not_items": gear,
            "present": kinds, "absent": kinds, "at_least": counters, "place": rooms,
            "light": ("lit", "dark"), "outcome": ("won", "partial", "lost"),
        },
        effects={
            "set": None, "unset": flags, "add": None, "place": kinds, "remove": kinds,
            "give": gear, "take": gear, "lock": rooms, "unlock": rooms,
            "effect": EFFECTS, "sound": [*SOUNDS, *kinds], "check": None,
            "move": rooms, "award": None, "next": scenes, "end": None,
        },
    )  # fmt: skip
