"""What a person reads and types."""

import json
import re
from dataclasses import replace

import pytest
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

from game.catalog import GAMES
from game.cli import main

JAW = "moosejaw", "--seed", 3
OBERO = "obero", "--seed", 5, "--players", 2
TO_THE_ROLL = "\n" * 6
CONTROL = re.compile("[\x00-\x09\x0b-\x1f\x7f-\x9f\u202a-\u202e]")


def state_in(path):
    return json.loads(path.read_bytes())["state"]


def test_a_wrong_answer_gets_a_plain_message_and_changes_nothing(play, save):
    play(*JAW)
    before = save().read_bytes()
    wrong = {
        b"dance": "no choice, and no word that I know. The choices are 1 to 9.",
        b"0": "There is no choice 0.",
        b"10": "There is no choice 10.",  # a note, which has yet to be listed
        b"1 quickly": "That choice takes no words.",
        b"roll 3": "No throw is asked for now.",
        b"undo": "There is nothing to undo.",
        b"9" * 50_000: "too long",
        b"\xff\xfe1": "not UTF-8",
        b"\x1b[A": "control key",
    }
    played = play("--save", save(), typed=b"\n".join(wrong))
    assert played.code == 0 and save().read_bytes() == before
    assert [played.prose.count(message) for message in wrong.values()] == [1] * len(wrong)
    assert played.prose.count("9. Time Machine") == 1


def test_windows_line_ends_and_a_byte_order_mark_are_read(play):
    assert "> 3 Rink. 2:15 AM." in play(*JAW, typed=b"\xef\xbb\xbf3\r\n").prose


def test_a_number_is_never_a_die_and_roll_always_is(play):
    prose = play(*JAW, typed=TO_THE_ROLL + "6\nroll 7\nroll 1 2\nroll 6\n").prose
    assert "There is no choice 6." in prose and prose.count("This takes 1 die") == 2
    assert re.findall(r"Die: \d", prose) == ["Die: 6"]


def test_undo_asks_first_once_something_has_been_seen(play, save):
    prose = play(*JAW, typed=TO_THE_ROLL + "\nundo\n\nundo\nyes\n").prose
    assert prose.count("all should agree") == 2 and prose.count("It stands.") == 1
    assert "The table took back the roll" in prose and state_in(save())["roll"]


def test_words_and_notes_are_kept(play):
    typed = "note rink\nThin ice\nnote rink\n\n1\n1\n2 Find the key\nplaces\n"
    prose = play(*JAW, typed=typed).prose
    assert prose.count("Your note on Rink is written.") == 1 and "10." not in prose
    assert "You want: Find the key" in prose and prose.count("Your note: Thin ice.") == 1


def test_the_clue_board_holds_what_was_found_and_no_answer_before_dawn(play, library):
    prose = play(*JAW, typed=TO_THE_ROLL + "roll 6\nclues\nquestions\npeople\nplaces\n1\n").prose
    parts = library.rules("moosejaw", "thunder_creek").book.case.parts
    assert (
        "Night 1, Curling Club." in prose
        and "The die thrown here before showed 6. A repeat is a glitch: 17%." in prose
    )
    assert "That is closed: You have been here tonight." in prose
    assert not [it.text for part in parts for it in part.answers if it.text in prose]


def test_things_can_be_handed_over_dropped_and_taken_up(play):
    typed = "2\ngive flashlight\ndrop flashlight\nlook\ntake\n"
    prose = play(*OBERO, typed=typed).prose
    assert "Robin has the flashlight now." in prose and "On the ground you see the flashlight." in prose
    assert "Walter picks up the flashlight." in prose
    assert "Exits: The highway, not yet seen" in prose or "; The highway, not yet seen" in prose
    assert prose.count("Goal: The car is dead.") == 2  # once unasked


def test_limits_hold_from_the_start_or_from_mid_game_and_stay_in_the_save(play, save):
    play(*JAW, "--veil", "abuse", typed="omit gore\n")
    assert "Gore: left out." in (prose := play("--save", save(), typed="topics\n").prose)
    assert "Abuse: kept off screen." in prose
    refused = play("obero", "--omit", "fire")
    assert refused.code == 1 and "cannot be told without fire" in refused.err


def test_skip_strikes_the_passage_from_the_journal(play):
    before, after = play(*JAW, typed="\n\nskip\njournal all\n").prose.split("> skip")
    assert "Corn brooms" in before and "Corn brooms" not in after and "Moving on." in after


@pytest.mark.parametrize("form", [(), ("--json",)])
def test_no_text_in_a_save_can_give_the_terminal_orders(play, save, form):
    play(*JAW)
    nasty = "\\u001b[2J\\u009b\\u202e\\r"
    save().write_text(save().read_text("utf-8").replace("Wayne", f"Way{nasty}ne"), "utf-8")
    played = play("--save", save(), *form, typed="sheets\njournal\n" + TO_THE_ROLL)
    text = json.dumps(played.messages, ensure_ascii=False) if form else played.out
    assert "Way [2J" in text and not CONTROL.search(text) and "\\u001b" not in text


def test_nor_can_a_fault_in_a_pack(play, tmp_path, capsys):
    main(["new-pack", "moosejaw", str(tmp_path / "mine")])
    with (tmp_path / "mine" / "pack.toml").open("a") as file:
        file.write('\n"odd\\u001b[2J" = 1\n')
    played = play("moosejaw", "--pack", tmp_path / "mine")
    assert played.code == 1 and "odd" in played.err and not CONTROL.search(played.err)


@pytest.mark.parametrize(("columns", "widest"), [(40, 39), (200, 79)])
def test_prose_is_wrapped_to_the_terminal(play, monkeypatch, columns, widest):
    monkeypatch.setenv("COLUMNS", str(columns))
    *lines, command = play(*JAW, typed="help\nrules all\n").out.splitlines()
    assert max(map(len, lines)) == widest and command.startswith("smallhours play --save ")


def test_a_game_with_no_pages_of_its_own_can_be_played(play):
    bare = {"moosejaw": replace(GAMES["moosejaw"], terminal=""), "obero": GAMES["obero"]}
    assert "The end." in play(*JAW, typed="help\nmore\n" + "\n" * 200, games=bare).prose


WORDS = (
    "help choices look sheets undo yes journal rules skip topics veil omit allow roll clues questions places "
    "people note strike ring unmark items map go give drop take more all gore - 4,2 "
    "dice real rink the attack wait"
)
token = st.sampled_from(WORDS.split()) | st.integers(-1, 14).map(str)
line = st.one_of(
    st.just("\n" * 7).map(str.encode),
    st.lists(token, min_size=1, max_size=2).map(" ".join).map(str.encode),
    st.integers(1, 9).map(str).map(str.encode),
    st.binary(max_size=8),
)


@settings(max_examples=8, suppress_health_check=[HealthCheck.function_scoped_fixture])
@given(
    st.sampled_from(list(GAMES)), st.integers(0, 99), st.booleans(), st.lists(line, min_size=30, max_size=50)
)
def test_any_input_leaves_a_sound_save_and_clean_output(play, capsys, game, seed, as_json, lines):
    played = play(game, "--seed", seed, *(["--json"] if as_json else []), typed=b"\n".join(lines))
    assert played.code == 0 and not CONTROL.search(played.out)
    assert not as_json or all(it["type"] in ("prompt", "end") for it in played.messages)
    assert main(["check", re.findall(r"\S+\.json", played.out + played.err)[-1]]) == 0
    capsys.readouterr()
