"""The desk through the real rules, with no window."""

import random

import msgspec
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from msgspec.structs import replace

from game.engine.desk import Number, Option, Pick, controls_of
from game.engine.errors import Refusal
from game.engine.offers import Command
from game.engine.props import Exhibit, Props
from game.engine.rules import passages_of
from game.engine.seats import EVERYONE, GM
from game.games.moosejaw.rules import men
from game.table.desk import Desk
from game.table.table import Table

PROPS = Props((Option("icon:key", ""),), (Option("static", "Static"),), (Option("door", "A door"),))
STORIES = ("thunder_creek", "blank_moosejaw")
SECRET = "zqxsecret"
PRIVATE = {"secret", "jot", "truth", "invent"}


def seated(library, story="thunder_creek", seed=1):
    rules = library.rules("moosejaw", story)
    state, events = rules.start(seed, men.MysterySetup(men.ready_made(seed)))
    table = Table(rules, state)
    table.hosted = True
    table.begin(events)
    return Desk(table, PROPS)


def step(desk, choose=lambda offers: offers[0]):
    table = desk.table
    if table.awaits_host:
        return desk.move(choose(desk.moves()).command())
    return table.submit(choose([it for it in table.offers() if not it.closed and not it.aside]).command())


def until(desk, kind):
    while desk.table.prompt().kind != kind:
        step(desk)


def at_the_roll(library, **options):
    desk = seated(library, **options)
    until(desk, "where")
    desk.table.submit(Command("go", ("wheat_pool",)))
    until(desk, "tell")
    desk.table.submit(Command("keep_quiet"))
    return desk


def rule(desk, verb, *args):
    return desk.rule(Command(verb, args))


def public(table):
    journal = [replace(line, number=0) for line in table.timeline.shown(GM) if line.audience == EVERYONE]
    return msgspec.json.encode((table.view(), table.offers(), table.prompt(), table.exhibit, journal))


def any_command(desk, chance):
    controls = [it for _, it in controls_of(desk.pages()) if not it.closed]
    verb = chance.choice(sorted({it.verb for it in controls}))
    control = chance.choice([it for it in controls if it.verb == verb])

    def value(field):
        if isinstance(field, Pick):
            return chance.choice(field.options).id
        if isinstance(field, Number):
            return str(chance.randint(field.least, field.most))
        return chance.choice(("Élan {man} %s", "x" * field.longest, "0"))

    return control.command(*map(value, control.fields))


@pytest.mark.parametrize("story", STORIES)
@settings(max_examples=6)
@given(seed=st.integers(0, 10**6))
def test_no_run_of_rulings_corrupts_a_game(library, tmp_path_factory, story, seed):
    desk, chance = seated(library, story, seed), random.Random(seed)
    table = desk.table
    for _ in range(chance.choice((40, 150))):
        if table.finished:
            break
        if chance.random() < 0.6:
            step(desk, chance.choice)
            continue
        before = table.save().state
        desk.rule(any_command(desk, chance))
        if chance.random() < 0.2:
            table.undo()
            assert table.save().state == before
    path = tmp_path_factory.mktemp("saves") / "game.json"
    path.write_bytes(msgspec.json.encode(table.save()))
    loaded = Table.open(path, library)
    assert loaded.hosted and public(loaded) == public(table)
    if not loaded.rules.blank:
        loaded.host(False)
    for _ in range(300):
        if not loaded.finished:
            step(Desk(loaded), chance.choice)
    assert loaded.finished


@pytest.mark.parametrize("story", STORIES)
@settings(max_examples=4)
@given(seed=st.integers(0, 10**6))
def test_secret_rulings_change_nothing_that_the_players_have(library, story, seed):
    plain, meddled, chance = seated(library, story, seed), seated(library, story, seed), random.Random(seed)
    for turn in range(40):
        controls = [it for _, it in controls_of(meddled.pages()) if it.verb in PRIVATE]
        control = chance.choice(controls)
        moves = meddled.rule(control.command(*[SECRET] * len(control.fields)))
        moves += rule(meddled, "table_dice", "secret", "3", "1")
        assert not any(move.events for move in moves)
        assert SECRET not in meddled.table.undoable.label + meddled.table.save().summary
        for desk in (plain, meddled):
            step(desk, random.Random(seed + turn).choice)
        assert public(meddled.table) == public(plain.table)
    assert any(SECRET in entry.text for entry in meddled.table.timeline.shown(GM))


def test_accepting_every_suggestion_is_the_programs_own_game(library):
    person, program = seated(library), seated(library)
    program.table.host(False)
    for desk in (person, program):
        while not desk.table.finished:
            step(desk)
    assert person.table.timeline.shown(GM) == program.table.timeline.shown(GM)


def test_a_suggestion_changes_nothing_until_it_is_made_and_can_be_reworded(library):
    desk = seated(library)
    before, offer = desk.table.save(), desk.moves()[0]
    passages = [it.text for it in passages_of(desk.suggestion(offer).events)]
    assert len(passages) > 2 and desk.table.save() == before
    desk.move(Command(offer.verb, wording=("Mine.", "", *passages[2:], "And more.")))
    told = [entry.text for entry in desk.table.timeline.shown(GM) if entry.style in ("prose", "speech")]
    assert told == ["Mine.", *passages[2:], "And more."]


@pytest.mark.parametrize(
    ("command", "cause"),
    [
        (Command("rating", ("bar", "7")), "from 1 to 6"),
        (Command("rating", ("bar", "four")), "from 1 to 6"),
        (Command("rating", ("moon", "4")), "cannot be done"),
        (Command("rating", ("bar",)), "cannot be done"),
        (Command("set_mood", ("bar", "frozen")), "not on the list"),
        (Command("table_say", ("", "", "  ")), "type something"),
        (Command("table_say", ("", "", "x" * 2001)), "longer than"),
        (Command("table_say", ("", "", "\ud800")), "cannot be shown"),
        (Command("table_show", ("file:../settings", "")), "not on the list"),
        (Command("table_correct", ("1",)), "cannot be done"),
    ],
)
def test_a_bad_ruling_is_refused_and_changes_nothing(library, command, cause):
    desk = seated(library)
    before = desk.table.save()
    with pytest.raises(Refusal, match=cause):
        desk.rule(command)
    assert desk.table.save() == before


def test_the_desk_is_shut_to_players_and_while_the_program_has_the_seat(library):
    desk = seated(library)
    with pytest.raises(Refusal):
        desk.table.submit(Command("rating", ("bar", "1")))
    desk.table.host(False)
    with pytest.raises(Refusal):
        desk.pages()


def test_a_corrected_bonus_keeps_the_die_and_changes_the_result(library):
    desk = at_the_roll(library)
    table = desk.table
    table.submit(Command("roll", dice=(1,)))
    step(desk)
    assert not table.view().clues
    rule(desk, "table_correct", "2")
    step(desk)
    place = table.view().places["wheat_pool"]
    assert place.dice == (1,) and [(it.total, it.result) for it in place.visits] == [(4, "win")]
    assert table.view().clues
    table.undo()
    table.undo()
    assert table.view().places["wheat_pool"].visits[0].result == "miss"


def test_a_corrected_bonus_keeps_notes_written_since_the_roll(library):
    desk = at_the_roll(library)
    desk.table.submit(Command("roll", dice=(1,)))
    rule(desk, "jot", "He lied about the truck.")
    rule(desk, "table_correct", "2")
    assert desk.table.behind_the_screen()[0].jottings == "He lied about the truck."


def test_the_plus_one_and_the_rating_change_what_he_needs(library):
    desk = at_the_roll(library)
    assert "With +1: 3 or more" in desk.table.prompt().detail
    rule(desk, "grant", "yes")
    assert "With +2: 2 or more" in desk.table.prompt().detail
    rule(desk, "rating", "wheat_pool", "6")
    assert "With +2: 5 or more" in desk.table.prompt().detail
    desk.table.submit(Command("roll", dice=(4,)))
    assert "Matches the rating of 6" in desk.table.timeline.shown(GM)[-1].text


def test_a_glitch_in_ones_own_words_still_breaks_time(library):
    desk = at_the_roll(library)
    table = desk.table
    rule(desk, "mark_die", "wheat_pool", "1")
    table.submit(Command("roll", dice=(1,)))
    step(desk)
    table.submit(Command("roll", dice=(3,)))
    clock = table.view().clock
    (move,) = rule(desk, "describe", "The coffee is cold.")
    assert [it.text for it in passages_of(move.events)] == ["The coffee is cold."]
    assert (table.view().clock, table.prompt().kind) == (clock + 60, "where")


def test_a_win_can_be_told_with_a_clue_of_the_game_masters_choosing(library):
    desk = at_the_roll(library)
    desk.table.submit(Command("roll", dice=(6,)))
    chosen = [it for _, it in controls_of(desk.pages()) if it.verb == "deal"][-1]
    desk.move(Command("withhold"))
    desk.rule(chosen.command())
    assert [(it.id, it.found.place) for it in desk.table.view().clues] == [(chosen.args[0], "wheat_pool")]


def test_undo_after_handing_back_never_stops_on_the_programs_turn(library):
    desk = at_the_roll(library)
    table = desk.table
    rule(desk, "table_show", "icon:key", "")
    table.host(False)
    assert table.exhibit == Exhibit()
    undone = 0
    while table.undoable:
        table.undo()
        undone += 1
        assert any(not offer.aside for offer in table.offers())
    assert undone > 4


def test_a_blank_game_is_a_persons_to_run_and_to_judge(library):
    assert "blank_moosejaw" not in [pack.header.id for pack in library.stories("moosejaw")]
    assert library.stories("moosejaw", blank=True)[-1].header.id == "blank_moosejaw"
    desk = seated(library, "blank_moosejaw")
    table = desk.table
    with pytest.raises(Refusal, match="blank"):
        table.host(False)
    rule(desk, "truth", "who", SECRET)
    rule(desk, "write_clue", "A glove", "Left-handed.", "full")
    until(desk, "confirm")
    step(desk)
    for part in ("how", "who"):
        rule(desk, "judge", part, "yes")
    assert SECRET.encode() not in public(table)
    until(desk, "over")
    view = table.view()
    assert view.outcome == "partial" and [it.title for it in view.clues] == ["A glove"]
    assert view.parts[1].answers[0].text == SECRET
