"""Answering in words: naming a choice, the safety words, and real dice."""

import json
import re

import pytest

from tests.terminal.test_prose import JAW, OBERO, TO_THE_ROLL, state_in

OWN_WANT = "\n\nsomething else\n"
UNDO_THE_ROLL = TO_THE_ROLL + "\nundo\n"
FOLLOW_UPS = {
    OWN_WANT: "Say it aloud. Type it too",
    "note rink\n": "a hyphen to erase",
    UNDO_THE_ROLL: "Type yes",
}


@pytest.mark.parametrize("asking", FOLLOW_UPS)
def test_help_topics_and_quit_are_obeyed_at_every_question(play, asking):
    played = play(*JAW, typed=asking + "Help!\ntopics\nclues\n\x1b[A\nquit\njournal\n")
    assert "These words also work" in played.prose and "Gore: as written." in played.prose
    assert played.prose.count(FOLLOW_UPS[asking]) == 5  # it is asked again after each
    assert played.code == 0 and played.prose.split("> quit ")[1].startswith("The game is saved.")


@pytest.mark.parametrize("asking", FOLLOW_UPS)
@pytest.mark.parametrize(
    ("line", "reply"),
    [("skip", "Moving on."), ("Skip this, please.", "Moving on."), ("omit gore", "Gore: left out")],
)
def test_skip_and_limits_are_obeyed_at_every_question(play, save, asking, line, reply):
    after = play(*JAW, typed=f"{asking}{line}\n").prose.split(f"> {line} ")[1]
    assert after.startswith(reply) and FOLLOW_UPS[asking] not in after
    assert f'"{line}"' not in save().read_text("utf-8") and not re.search(
        "took back|You want|Your note", after
    )


def test_undo_leaves_a_request_for_words_and_agrees_to_an_undo(play):
    prose = play(*JAW, typed=OWN_WANT + "undo\n2\nskip town\n").prose
    assert "You take back “Something else: say what”." in prose and "You want: skip town." in prose
    prose = play(*JAW, typed=UNDO_THE_ROLL + "maybe\nundo\n").prose
    assert "neither yes nor no" in prose and prose.count("The table took back the roll") == 1


@pytest.mark.parametrize(
    ("line", "place"),
    [
        ("wreck", "wreck"),
        ("Go to rink.", "rink"),
        ("charlies", "charlies_place"),
        ("curling", "curling_club"),
    ],
)
def test_words_take_the_one_choice_that_they_name(play, save, line, place):
    play(*JAW, typed=f"{line}\n")
    assert state_in(save())["scene"]["place"] == place


def test_words_name_choices_and_asides_even_after_a_commands_word(play):
    typed = "take ready-made\nlighter off\ngo lobby\nlook desk\nlook around\nwait\ngo school\n"
    prose = play(*OBERO, typed=typed).prose
    assert "Robin’s lighter is off." in prose and "Walter takes the tape recorder." in prose
    assert "> look around You are in the lobby." in prose and "> go school Main Street. 10:30 PM." in prose


@pytest.mark.parametrize(
    ("game", "before", "slips"),
    [
        (JAW, "", "time|curl|go|the|yes|rinkk|rink wreck|don't go to rink|write"),
        (JAW, "\n\n", "stop|no|say|rink|not yet"),
        (
            OBERO,
            "2\nlobby\n",
            "walter|robin|back|go back|door|half|flashlight|give|more wait|sear|drop|look in",
        ),
    ],
)
def test_a_slip_takes_nothing(play, save, game, before, slips):
    play(*game, typed=before)
    stored = save().read_bytes()
    assert "hyphen" not in play("--save", save(), typed=slips.replace("|", "\n")).prose
    assert save().read_bytes() == stored


def test_words_that_could_mean_several_things_list_them_by_number(play):
    asked, taken = play(*OBERO, typed="2\nflashlight\n9\n").prose.split("> flashlight ")[1].split("> 9 ")
    assert asked.startswith("That could mean 3 things.") and "9. Walter drops the flashlight." in asked
    assert taken.startswith("Walter puts down the flashlight.")


def test_the_roll_after_a_real_die_waits_and_the_setting_is_named_once(play):
    first, later = play(*OBERO, typed="\nroll 4 5\nroll 3 6\nroll 1 1\n").prose.split("> roll 3 6")
    assert "Type dice real" in first and "Type dice real" not in later
    assert "Walter. Power 4, Speed 5, Nerve 3, Stamina 6. Brawler" in later
    assert "No throw is asked for now. Some rolls" in play(*OBERO, typed="roll 4\n").prose
    assert "dice real" not in play(*JAW, typed="roll 4\n" + TO_THE_ROLL + "roll 4\n").prose


def test_every_roll_waits_by_the_flag_or_by_the_word_which_is_the_windows_setting(play, home, save):
    def waits(*arguments, typed="\n\n"):
        return "“Nerve” and then “Stamina”" in play(*arguments, typed=typed).prose

    play(*OBERO)
    assert waits("--save", save(), "--real-dice")
    assert waits(*OBERO, "--real-dice") and not waits(*OBERO)
    assert waits(*OBERO, typed="dice real\n\n\n") and waits(*OBERO)
    assert json.loads((home / "settings.json").read_bytes())["real_dice"]
    assert not waits(*OBERO, typed="dice auto\n\n\n") and not waits(*OBERO)
