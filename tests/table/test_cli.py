import json
import os
import subprocess
import sys
import tomllib
from pathlib import Path

import pytest

from game.cli import main

CRISIS = {
    "run",
    "type",
    "night",
    "location",
    "action",
    "nickname",
    "told",
    "die",
    "total",
    "outcome",
    "glitch",
}


def run(capsys, *arguments):
    try:
        code = main([str(argument) for argument in arguments])
    except SystemExit as stop:
        code = stop.code
    return code, *capsys.readouterr()


def test_simulate_logs_whole_games_and_keeps_saves_that_check(tmp_path, capsys):
    log, folder = tmp_path / "events.jsonl", tmp_path / "kept"
    arguments = ["--games", 3, "--story", "thunder_creek", "--events", log, "--saves", folder]
    code, out, _ = run(capsys, "simulate", "moosejaw", *arguments)
    assert (code, out.split("\n")[1].split()[:2]) == (0, ["thunder_creek", "3"])
    events = [json.loads(line) for line in log.read_text(encoding="utf-8").splitlines()]
    for number in range(3):
        game = [event for event in events if event["run"] == number]
        assert (game[0]["type"], game[0]["story"], game[-1]["type"]) == ("start", "thunder_creek", "end")
        assert [event["night"] for event in game if event["type"] == "dawn"] == [1, 2, 3, 4]
        rolls = [event for event in game if event["type"] in ("crisis", "glitch")]
        assert sum(event.keys() >= CRISIS for event in rolls) == 12
        assert [bool(it.get("glitch")) for it in rolls] == [it["type"] == "glitch" for it in rolls[1:]] + [
            False
        ]
    assert [run(capsys, "check", save)[0] for save in folder.iterdir()] == [0, 0, 0]


def test_the_same_seed_gives_the_same_events_in_any_process_and_needs_no_screen(tmp_path):
    for salt in "12":
        arguments = [
            "simulate",
            "moosejaw",
            "--games",
            "2",
            "--story",
            "thunder_creek",
            "--events",
            tmp_path / salt,
        ]
        environment = {**os.environ, "PYTHONHASHSEED": salt, "SDL_VIDEODRIVER": "none"}
        subprocess.run([sys.executable, "-m", "game", *arguments], env=environment, check=True)
    assert (tmp_path / "1").read_bytes() == (tmp_path / "2").read_bytes() != b""


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        ("--size 12", "1280x720"),
        ("--size 99999x99999", "7680x4320"),
        ("--game chess", "chess"),
        ("--seed many", "whole number"),
        ("--pack nowhere", "nowhere"),
        ("dance", "dance"),
        ("simulate", "game"),
        ("simulate moosejaw --games 0", "1 or more"),
        ("simulate moosejaw --players 4", "1 to 3 players"),
        ("simulate moosejaw --story nope", "thunder_creek"),
        ("simulate moosejaw --bot clever", "careful"),
        ("simulate moosejaw --story thunder_creek --events no/such/folder", "no/such/folder"),
        ("check missing.json", "missing.json"),
    ],
)
def test_bad_arguments_get_one_line(capsys, arguments, cause):
    code, out, err = run(capsys, *arguments.split())
    assert code
    assert (out, err.count("\n")) == ("", 1)
    assert cause in err


def test_version_is_the_releases_number(capsys):
    release = tomllib.loads((Path(__file__).parents[2] / "pyproject.toml").read_text("utf-8"))
    assert run(capsys, "--version") == (0, f"smallhours {release['project']['version']}\n", "")
