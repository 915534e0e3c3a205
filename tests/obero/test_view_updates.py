"""Folding a move's events over the view before it must lead to the view that the rules give after it."""

from functools import reduce

import pytest

from game.catalog import GAMES
from game.games.obero.rules import events
from game.games.obero.rules.view_updates import view_after
from game.table.library import StoryLibrary
from game.table.table import Table

GAME = GAMES["obero"]
SEEDS, MOST_COMMANDS = 4, 250
# Events tell of every change to the first kind. The second may also change with no event, as a move ends.
ALWAYS = {"clock", "turn", "map_tags", "static", "held", "barred", "traveller's room"}
WHEN_TOLD = {"containers", "signs", "rooms", "room", "round", "stamina", "carried_by", "made", "monster"}


def facts(view):
    """Each is keyed by its kind, and by whom it is about."""
    fields = (ALWAYS | WHEN_TOLD).intersection(view.__struct_fields__)
    found = {(field, ""): getattr(view, field) for field in fields}
    found |= {("held", ""): set(view.held), ("barred", ""): set(view.barred)}
    for it in view.travellers:
        found["traveller's room", it.id] = it.room
        found |= {(field, it.id): getattr(it, field) for field in ("stamina", "carried_by", "made")}
    for it in view.monsters:
        found |= {("stamina", it.id): it.stamina, ("monster", it.id): (it.kind, it.room, it.name)}
    return found


def shown_otherwise(move):
    """What the screen shows its own way until the move is over."""
    keys = {("stamina", it.id) for it in move.events if isinstance(it, events.Healed | events.Beaten)}
    if len({it.room for it in move.view.travellers}) > 1:
        keys |= {("room", ""), ("round", "")}  # the camera goes with whoever walks, when the party is split
    if not move.view.round and any(it.fighting for it in move.view.monsters):
        keys.add(("round", ""))  # a fight is framed at once, though a roll may precede its first round
    return keys


def played(rules, seed):
    """Each move of a bot's game, with the view before it."""
    state, opening = rules.start(seed, GAME.quick_setup(seed, 1 + seed % 4))
    table, bot = Table(rules, state), GAME.bots["random" if seed % 2 else "careful"](seed)
    view, moves = table.view(), table.begin(opening)
    for _ in range(MOST_COMMANDS):
        for move in moves:
            yield view, move
            view = move.view
        if table.finished:
            return
        moves = table.submit(bot.choose(view, [it for it in table.offers() if not it.closed]))


@pytest.fixture(scope="module")
def moves():
    library = StoryLibrary(GAMES)
    stories = [library.rules("obero", pack.header.id) for pack in library.stories("obero")]
    return [pair for rules in stories for seed in range(SEEDS) for pair in played(rules, seed)]


def test_the_events_of_a_move_lead_to_its_view(moves):
    checked = set()
    for view, move in moves:
        folded = reduce(
            lambda shown, event, final=move.view: view_after(shown, event, final), move.events, view
        )
        before, shown, real = facts(view), facts(folded), facts(move.view)
        for key in shown.keys() - shown_otherwise(move):
            changed = shown[key] != before.get(key)
            if changed or key[0] in ALWAYS:
                assert shown[key] == real.get(key), (key, move.events)
            if changed:
                checked.add(key[0])
    assert checked == ALWAYS | WHEN_TOLD
