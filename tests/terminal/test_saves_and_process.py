"""Saves, the window, and the program as a process."""

import json
import os
import signal
import subprocess
import sys
from pathlib import Path

import msgspec
import pytest

from game.cli import main
from game.table.table import Table
from game.ui.menus import starting
from tests.stored.test_format_1 import data_folder  # noqa: F401 (a fixture)

ENTER = "\n" * 1000
PLAY = sys.executable, "-m", "game", "play"
PIPES = dict.fromkeys(("stdin", "stdout", "stderr"), subprocess.PIPE)


@pytest.mark.parametrize(
    ("game", "before"), [("moosejaw", ""), ("obero", ""), ("obero", "sys.modules['pygame'] = None")]
)
def test_a_whole_game_needs_no_pygame(game, before, tmp_path):
    pack = ("--pack", str(tmp_path / "mine")) if game == "obero" else ()  # it has a map of its own
    if pack:
        main(["new-pack", game, pack[1]])
    code = (
        f"import sys; {before or 'pass'}; from game.cli import main; main(); print(sys.modules.get('pygame'))"
    )
    command = sys.executable, "-c", code, "play", game, "--seed", "1", *pack
    done = subprocess.run(command, input=ENTER, capture_output=True, encoding="utf-8", check=True)
    assert "The end." in done.stdout and done.stdout.endswith("\nNone\n") and not done.stderr


@pytest.mark.parametrize(
    "name", ["beth-101-133-door", "thunder_creek-100-84-confirm", "obero-100-0-explore", "beth-100-72-end"]
)
def test_a_first_release_save_goes_on_to_an_end_in_place(play, data_folder, monkeypatch, name):  # noqa: F811
    monkeypatch.setenv("SMALLHOURS_HOME", str(data_folder))
    path, others = data_folder / "saves" / f"{name}.json", set(data_folder.glob("saves/*.json"))
    assert play("--save", path, "--json", typed=ENTER).messages[-1]["type"] == "end"
    stored = json.loads(path.read_bytes())
    assert stored["finished"] and not stored["hosted"] and set(data_folder.glob("saves/*.json")) == others


def test_a_blank_game_is_refused_with_the_reason(play, library, tmp_path):
    rules = library.rules("obero", "blank_obero")
    state, _ = rules.start(1, library.games["obero"].quick_setup(1, 2))
    (path := tmp_path / "blank.json").write_bytes(stored := msgspec.json.encode(Table(rules, state).save()))
    for played in (play("obero", "--story", "blank_obero"), play("--save", path)):
        assert (played.code, played.out) == (1, "") and "no story for the program to tell" in played.err
    assert path.read_bytes() == stored


@pytest.mark.parametrize("game", ["moosejaw", "obero"])
def test_enter_plays_the_same_game_as_in_the_window_and_each_opens_the_others_save(play, drive, save, game):
    window = drive(game, seed=4)
    window.draw_every = 10**6
    window.key("return")
    for _ in range(4):
        window.to_prompt()
        window.key("return")
    window.to_prompt()
    window.play.table.saver.wait()
    theirs = save().rename(save().parent.parent / "window.json")
    play(game, "--seed", 4, typed="\n" * 4)
    assert json.loads(save().read_bytes()) == json.loads(theirs.read_bytes())

    asked = play("--save", theirs, "--json", typed="\n").messages[-1]
    starting.carry_on(window.app.services, theirs)
    window.frame()
    window.to_prompt()
    assert asked["shown"][-1].startswith(window.play.table.prompt().title)


def test_a_damaged_save_is_left_alone_and_the_one_before_is_offered(play, save):
    play("moosejaw", typed="\n\n")
    (path := save()).write_bytes(cut := path.read_bytes()[:200])
    spare = path.with_suffix(".previous")
    played = play("--save", path)
    assert played.code == 1 and "is damaged" in played.err and f"--save {spare}" in played.err
    assert play("--save", spare, typed="\n").code == 0
    assert path.read_bytes() == cut and len(list(path.parent.glob("*.json"))) == 2


def test_a_disk_that_refuses_saves_is_named_once_and_the_game_is_kept_elsewhere(play, home, monkeypatch):
    home.mkdir()
    (home / "saves").write_text("in the way")
    monkeypatch.setattr("tempfile.tempdir", str(home))
    played = play("moosejaw", "--seed", 3, typed="\n\n")
    assert played.code == 0 and played.prose.count("The game is not being saved") == 1
    assert "What do you want here?" in play("--save", played.out.split()[-1]).prose
    monkeypatch.setattr("tempfile.tempdir", str(home / "saves"))
    played = play("moosejaw")
    assert played.code == 1 and "no disk would take this game" in played.err


@pytest.mark.skipif(os.name != "posix", reason="it sends a signal")
@pytest.mark.parametrize(("ending", "code"), [("interrupt", 130), ("closed pipe", 0)])
def test_being_cut_off_loses_nothing_and_says_how_to_carry_on(save, ending, code):
    def hear_interrupts():
        signal.signal(signal.SIGINT, signal.SIG_DFL)  # a shell's background job ignores them

    with subprocess.Popen([*PLAY, "moosejaw", "--json"], **PIPES, preexec_fn=hear_interrupts) as process:
        process.stdout.readline()
        os.write(process.stdin.fileno(), b"2\n")
        process.stdout.readline()
        if ending == "interrupt":
            process.send_signal(signal.SIGINT)
        else:
            process.stdout.close()
            os.write(process.stdin.fileno(), b"help\n")
        err = process.stderr.read().decode()
    assert process.returncode == code and err.splitlines()[1:] == [f"smallhours play --save {save()}"]
    assert json.loads(save().read_bytes())["state"]["scene"]["place"] == "rink"


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        ((), "name a game"),
        (("moosejaw", "--players", 4), "1 to 3 players"),
        (("obero", "--story", "nope"), "there is no obero story"),
        (("obero", "--save", "x.json"), "--save goes only with"),
        (("--save", Path(__file__).parent), "folder"),
    ],
)
def test_arguments_that_make_no_game_are_refused(play, arguments, message):
    played = play(*arguments)
    assert (played.code, played.out) == (1, "") and message in played.err
