"""A passage with an `id` stays the same passage when its words are edited."""

import pytest

from game.catalog import GAMES
from game.engine.offers import Command
from game.engine.seats import GM
from game.table.library import StoryLibrary
from game.table.table import Table

WORDS, EDITED = "is sweeping a floor", "is mopping a floor"
PLAIN, NAMED = '{ text = "Tom Bakken is', '{ id = "tom_sweeps", text = "Tom Bakken is'
AGAIN = "Tom is at his broom."


def first_open(table):
    return next(it for it in table.offers() if not (it.closed or it.aside)).command()


def visit_the_rink(table):
    """The lines that are told, from now until the men have next arrived there."""
    since = table.timeline.last
    while not any(it.args == ("rink",) and it.verb == "go" and not it.closed for it in table.offers()):
        table.submit(first_open(table))
    table.submit(Command("go", ("rink",)))
    while table.prompt().kind != "want":
        table.submit(first_open(table))
    return [line.text for line in table.timeline.shown(GM, since)]


def having_heard(mystery):
    rules = StoryLibrary(GAMES).adopt(mystery)
    state, events = rules.start(1, GAMES["moosejaw"].quick_setup(1, 3))
    table = Table(rules, state)
    table.begin(events)
    assert any(WORDS in text for text in visit_the_rink(table))
    return table


def reloaded(table, mystery):
    return table.under(StoryLibrary(GAMES).adopt(mystery))


@pytest.mark.parametrize(("opening", "told_afresh"), [(NAMED, False), (PLAIN, True)])
def test_an_edited_passage_is_told_afresh_only_if_it_has_no_id(mystery, edit, opening, told_afresh):
    edit(mystery / "mystery.toml", PLAIN, opening)
    table = having_heard(mystery)
    edit(mystery / "mystery.toml", WORDS, EDITED)
    told = visit_the_rink(reloaded(table, mystery))
    assert any(EDITED in text for text in told) == told_afresh
    assert (AGAIN in told) != told_afresh


def test_giving_an_id_to_a_heard_passage_changes_nothing(mystery, edit):
    table = having_heard(mystery)
    unedited = reloaded(table, mystery)
    edit(mystery / "mystery.toml", PLAIN, NAMED)
    named = reloaded(table, mystery)
    assert named.timeline.shown(GM) == unedited.timeline.shown(GM)
    told = visit_the_rink(named)
    assert AGAIN in told and told == visit_the_rink(unedited)


def test_a_heard_passage_can_be_given_an_id_and_then_be_edited(mystery, edit):
    table = having_heard(mystery)
    edit(mystery / "mystery.toml", PLAIN, NAMED)
    table = reloaded(table, mystery)
    edit(mystery / "mystery.toml", WORDS, EDITED)
    assert AGAIN in visit_the_rink(reloaded(table, mystery))


@pytest.mark.parametrize(
    ("pack", "name", "openings"),
    [
        ("mystery", "mystery.toml", ("Tom Bakken is", "Tom sits in")),
        ("house", "night.toml", ("The bed is made", "In the kitchen")),
    ],
)
def test_two_passages_with_one_id_are_a_fault(request, run, edit, pack, name, openings):
    folder = request.getfixturevalue(pack)
    for words in openings:
        assert run("check", folder)[0] == 0
        edit(folder / name, f'{{ text = "{words}', f'{{ id = "twin", text = "{words}')
    status, said = run("check", folder)
    assert status == 1 and "the passage 'twin' is defined 2 times" in said


def test_a_fault_in_a_passage_with_an_id_is_placed_on_its_own_line(run, mystery, edit):
    path = mystery / "mystery.toml"
    never = '[[beat]]\nwhen = "closing"\n\n[[beat.tell]]\nid = "never"\ntext = "No."\nif = { night = [1] }\n'
    path.write_text(f"{path.read_text('utf-8')}\n{never}", "utf-8")
    last_line = len(path.read_text("utf-8").splitlines())
    assert f"line {last_line}: beat" in run("check", mystery)[1]
