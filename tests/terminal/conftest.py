import io
import json
import sys
from typing import NamedTuple

import pytest

from game.cli import main


class Played(NamedTuple):
    code: int
    out: str
    err: str

    @property
    def prose(self):
        """Without its wrapping."""
        return " ".join(self.out.split())

    @property
    def messages(self):
        return [json.loads(line) for line in self.out.splitlines()]


class Typist(io.RawIOBase):
    """Standard input that is asked for each line only when the program wants it."""

    def __init__(self, next_line):
        self._next_line = next_line

    def readable(self):
        return True

    def readinto(self, buffer):
        line = self._next_line()
        buffer[: len(line)] = line
        return len(line)


@pytest.fixture
def play(monkeypatch, capsys):
    """Runs the command. `typed` is all the input, or a function from the last JSON line to an answer."""
    monkeypatch.setenv("COLUMNS", "80")
    monkeypatch.setattr("os.fsync", lambda descriptor: None)  # it is most of a game's time

    def run(*arguments, typed="", **options):
        printed = []

        def next_line():
            printed.append(capsys.readouterr().out)
            answer = typed(json.loads(printed[-1]))
            return b"" if answer is None else f"{answer}\n".encode()

        if callable(typed):
            source = io.BufferedReader(Typist(next_line))
        else:
            source = io.BytesIO(typed.encode() if isinstance(typed, str) else typed)
        monkeypatch.setattr(sys, "stdin", io.TextIOWrapper(source))
        code = main(["play", *map(str, arguments)], **options)
        out, err = capsys.readouterr()
        return Played(code, "".join(printed) + out, err)

    return run


@pytest.fixture
def save(home):
    """The path of the one save there is."""

    def only():
        (path,) = (home / "saves").glob("*.json")
        return path

    return only
