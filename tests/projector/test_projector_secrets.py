"""Two states that differ only in secrets look the same from the players' side."""

import time
from copy import copy
from hashlib import sha256

import pygame
import pytest
from hypothesis import Phase, given, settings
from hypothesis import strategies as st
from msgspec.structs import astuple, replace

from game.catalog import GAMES
from game.engine.dice import Streams
from game.engine.events import Entry
from game.engine.seats import GM, GM_ONLY, PLAYERS
from game.games.moosejaw.rules.casebook import Casebook
from game.games.moosejaw.rules.sheet import LOCATIONS
from game.games.obero.rules.state import Monster, Thing
from game.table.library import StoryLibrary
from game.table.simulate import bot_command
from game.table.table import Table, entries_of
from game.ui.menus.home_play import HomePlayScene
from game.ui.menus.starting import presenter_for


def other_mystery(rules, state, rng):
    case = rules.book.case
    parts = case.parts
    if state.phase not in ("deed", "epilogue", "over"):
        parts = tuple(
            replace(part, truth=rng.choice([it.id for it in part.answers if it.id != part.truth]))
            for part in parts
        )
    clues = tuple(
        clue if clue.id in state.clues else replace(clue, title="Other", note="Other", rules_out=())
        for clue in case.clues
    )
    for place, record in state.sheet.items():
        record.secret = "The game master's note"
        if not record.visits and not (state.scene and state.scene.place == place):
            record.cast = [rng.choice(case.people).id]
            record.mood = rng.choice(LOCATIONS[place].moods)
    state.jottings = "It was the curling stone"
    rules = copy(rules)
    rules.book = Casebook(replace(case, truth=(), parts=parts, clues=clues))
    return rules


def other_night(rules, state, rng):
    atlas = rules.book.atlas
    rooms = list(atlas.rooms)
    kinds = [kind for kind, gear in state.gear.items() if "keepsake" not in gear.traits]
    state.hidden = {room: [Thing(f"hidden_{room}", rng.choice(kinds))] for room in rooms}
    for container in state.contents.keys() - state.opened:
        state.contents[container] = [Thing(f"in_{container}", rng.choice(kinds))]
    for cache in state.caches:
        if not (cache.known or cache.found):
            site_of = atlas.site_of  # the goal names the buildings, so only the room is secret
            cache.room = rng.choice([room for room in rooms if site_of[room] == site_of[cache.room]])
    for monster in state.monsters.values():
        if not (
            monster.noticed or monster.follows or any(monster.id in astuple(step) for step in state.agenda)
        ):
            # Flames that will not burn are there for all to see, so whatever snuffs them keeps to its site.
            snuffs = state.kinds[monster.kind].qualities.puts_out_fire
            ways = [it for it in rooms if not snuffs or atlas.site_of[it] == atlas.site_of[monster.room]]
            empty = [it for it in ways if all(it != who.room for who in state.travellers.values())]
            monster.room, monster.stamina = rng.choice(empty), 1
    for kind in [it for it in state.kinds.values() if it.duels and it.id not in state.seen]:
        state.kinds[kind.id] = replace(kind, name="Other", advice="Other", weak=("other",))
    for kind in state.kinds.values():
        for room in (state.focus, rng.choice(list(atlas.exits[state.focus])), rng.choice(rooms)):
            name, dormant = (
                f"lurker_{len(state.monsters)}",
                kind.qualities.puts_out_fire or rng.random() < 0.5,
            )
            state.monsters[name] = Monster(id=name, kind=kind.id, room=room, hidden=True, dormant=dormant)
    return rules


OTHER_SECRETS = {"moosejaw": other_mystery, "obero": other_night}
STORIES = [
    pack.header
    for pack in (StoryLibrary(GAMES).stories("moosejaw")[0], *StoryLibrary(GAMES).stories("obero"))
]


def bot_game(rules, seed):
    """The packed state, and the journal's length, each time the players are asked something."""
    game = GAMES[rules.game]
    bot = game.bots["careful"](seed)
    state, events = rules.start(seed, game.quick_setup(seed, game.usual_players))
    journal, moments = entries_of(events), []
    while not state.outcome:
        seat, command = GM, rules.programs_move(state)
        if not command:
            moments.append((rules.pack(state), len(journal)))
            seat, command = PLAYERS, bot_command(rules, state, bot)
        journal += entries_of(rules.advance(state, seat, command))
    return moments, journal


def twins(rules, moment, journal, rng):
    packed, told = moment
    table, state = Table(rules, rules.unpack(packed)), rules.unpack(packed)
    state.streams = Streams(state.streams.seed + 1 + rng.randrange(10**6))
    twin = Table(OTHER_SECRETS[rules.game](rules, state, rng), state)
    for entry in journal[:told]:
        table.timeline.add(entry)
        twin.timeline.add(entry)
    twin.timeline.add(Entry("note", "A secret roll: 6", audience=GM_ONLY))
    return table, twin


def wall_pixels(driver, table):
    services = driver.app.services
    scene = HomePlayScene(presenter_for(services, table))
    services.stack.unwind()
    services.stack.push(scene)
    driver.app.frame(0, ())
    while scene.playback.waiting:  # with the clock stopped, however long the map takes to build
        scene.playback.go_on()
        time.sleep(0.002)
    for _ in range(2):
        driver.app.frame(2, ())
    assert services.projector.layout.follower.scene is scene
    return sha256(pygame.image.tobytes(services.projector.window.get_surface(), "RGB")).hexdigest()


def story(library, game):
    return library.rules(game, library.stories(game)[0].header.id)


@pytest.mark.parametrize("header", STORIES, ids=lambda header: header.id)
@settings(max_examples=2, phases=[Phase.generate])
@given(seed=st.integers(0, 10**6), rng=st.randoms(use_true_random=True))
def test_secrets_change_no_view_offer_or_prompt(library, header, seed, rng):
    rules = library.rules(header.game, header.id)
    moments, journal = bot_game(rules, seed)
    for moment in rng.sample(moments, min(40, len(moments))):
        table, twin = twins(rules, moment, journal, rng)
        assert (table.view(), table.offers(), table.prompt()) == (twin.view(), twin.offers(), twin.prompt())


@pytest.mark.parametrize("game", GAMES)
def test_secrets_change_no_pixel_of_the_wall(drive, library, game):
    driver, rules, pictures = drive(), story(library, game), set()
    driver.app.projector.open()

    @settings(max_examples=3, phases=[Phase.generate])
    @given(seed=st.integers(0, 10**6), rng=st.randoms(use_true_random=True))
    def check(seed, rng):
        moments, journal = bot_game(rules, seed)
        first, second = (wall_pixels(driver, it) for it in twins(rules, rng.choice(moments), journal, rng))
        pictures.add(first)
        assert first == second

    check()
    assert len(pictures) > 1
