"""Steps in saves.

The samples were written by the release that saved in format 1. Each is a state with one step on top of its
agenda, the command that answers the step if it waits for one, and what that release made of it.
"""

import json
import lzma
from copy import copy
from pathlib import Path

import msgspec
import pytest

from game.engine.errors import UserError
from game.engine.offers import Command
from game.games.obero.rules.context import NightContext
from game.games.obero.rules.steps.base import Action, AfterCheck, Question, Step, Throw
from game.games.obero.rules.steps.making import PickExtra
from game.games.obero.rules.steps.story import EndNight
from game.storage.saves import Save
from game.story.passages import Passage, Then
from game.table.migrations import migrated
from game.table.table import Table
from tools.stored_names import built_in

SAVES = Path(__file__).parent.parent / "saves"
SAMPLES = json.loads(lzma.decompress((SAVES / "format1-obero-steps.json.xz").read_bytes()))
STEPS = [sample["state"]["agenda"][-1] for sample in SAMPLES]


def tag_of(step):
    return step.__struct_config__.tag


def agenda_of(table):
    return table.rules.unpack(table.save().state).agenda


def mid_duel(*beneath):
    """A format 1 save, with these steps waiting under its own and under those of its undo snapshot."""
    save = json.loads((SAVES / "format1-obero-mid-duel.json").read_bytes())
    for state in (save["state"], *(point["state"] for point in save["undo"])):
        state["agenda"][:0] = beneath
        for newcomer in ("t3", "t4"):  # some of the samples are about them
            state["travellers"][newcomer] = {**state["travellers"]["t1"], "id": newcomer}
    return save


@pytest.fixture
def opened(tmp_path, library):
    def open_save(save):
        path = tmp_path / "save.json"
        path.write_text(json.dumps(save), encoding="utf-8")
        return Table.open(path, library)

    return open_save


@pytest.mark.parametrize("sample", SAMPLES, ids=[step["do"] for step in STEPS])
def test_a_step_saved_in_format_1_does_what_it_did_then(library, sample):
    rules = library.rules("obero", sample["story"])
    save = msgspec.json.decode(json.dumps({**mid_duel(), "state": sample["state"]}), type=Save)
    state = rules.unpack(migrated(save, rules).state)
    assert rules.unpack(rules.pack(state)) == state
    if sample["command"]:
        verb, *args = sample["command"]
        events = rules.carry_out(state, Command(verb, tuple(args)))
    else:
        rules.run(NightContext(rules.book, state, events := []))
    assert [[line.title, line.text] for event in events if (line := event.entry())] == sample["lines"]
    assert [tag_of(step) for step in state.agenda] == sample["agenda"]
    assert state.streams.drawn == sample["drawn"]


def test_a_format_1_save_opens_with_all_102_steps_on_its_agenda_and_in_its_undo_snapshot(opened):
    tags = [step["do"] for step in STEPS]
    assert len(set(tags)) == 102
    table = opened(mid_duel(*STEPS))
    now = agenda_of(table)[: len(tags)]
    table.undo()
    assert agenda_of(table)[: len(tags)] == now
    assert [tag_of(step) for step in now] == tags


def test_format_1_numbers_and_words_become_flags_and_lists(opened):
    verdict = {"do": "conclude", "what": "won", "n": 1}
    choice = {"do": "pick_extra", "who": "t1", "what": "one_shot in_here"}
    assert agenda_of(opened(mid_duel(verdict, choice)))[:2] == [
        EndNight("won", by_game_master=True),
        PickExtra("t1", ("one_shot", "in_here")),
    ]


CHECK = {"stat": "power", "difficulty": 3, "why": "lift it"}


@pytest.mark.parametrize(
    ("step", "cause"),
    [
        ({"do": "dance"}, "there is no step 'dance'"),
        ({"do": "Action"}, "there is no step 'Action'"),
        ({"do": "groping", "who": "t1", "then": {"do": "dance"}}, "there is no step 'dance'"),
        ({"do": "struggle"}, "missing required field `who`"),
        ({"do": "struggle", "who": "t9"}, "there is no traveller 't9'"),
        ({"do": "struggle", "who": ""}, "there is no traveller ''"),
        ({"do": "medic_die", "who": "t1", "what": "t9"}, "there is no traveller 't9'"),
        ({"do": "dose_die", "who": "t1", "what": "tonic"}, "there is no thing 'tonic'"),
        ({"do": "summon", "what": "yeti"}, "there is no monster 'yeti'"),
        ({"do": "groping", "who": "t1", "then": {"do": "whisk", "what": "moon"}}, "there is no room 'moon'"),
        ({"do": "rummage", "who": "t1", "what": "hat"}, "there is no container 'hat'"),
        ({"do": "cross", "exchange": {"attacker": "t1", "defender": "t2"}}, "there is no weapon ''"),
        ({"do": "persist", "what": "many"}, "Expected `int`"),
        ({"do": "attempt", "who": "t1", "check": CHECK, "then": {"do": "tick"}}, "leads to nothing"),
        ({"who": "t1"}, "damaged"),
        ("tick", "damaged"),
    ],
)
def test_a_save_with_a_damaged_step_is_refused(opened, step, cause):
    with pytest.raises(UserError, match=cause):
        opened(mid_duel(step))


def test_a_passage_may_remove_a_monster_that_steps_are_still_waiting_on(scene):
    s = scene({"nerve": 3})
    vanishes = (Passage(text="It is gone.", then=Then(remove=("moaning_man",))),)
    s.rules = copy(s.rules)
    s.rules.book = s.rules.book._replace(scripts={**s.rules.book.scripts, ("fear", "moaning_man"): vanishes})
    s.fight("moaning_man").do("hold_back").do("defend").roll(1, 6)
    assert s.said("It is gone.")
    assert (s.roll(6).prompt.kind, s["Ann"].fear) == ("explore", 0)


def test_every_step_has_a_tag_of_its_own_and_one_way_of_being_taken_up():
    steps = built_in(Step)
    assert len(dict(steps)) == len(steps)
    for _, step in steps:
        assert len({Action, Throw, Question}.intersection(step.__mro__)) == 1, step
        assert issubclass(step, AfterCheck) == ("passed" in step.__struct_fields__), step


def test_no_step_is_left_to_be_saved_under_its_python_name():
    def leaves(base):
        return [leaf for each in base.__subclasses__() for leaf in leaves(each)] or [base]

    assert [step for step in leaves(Step) if tag_of(step) == step.__name__] == []
