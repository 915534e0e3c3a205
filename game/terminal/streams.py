"""Standard input and output, a line at a time."""

import os
import sys

from game.engine.errors import Refusal
from game.terminal.sentences import printable

LONGEST_LINE = 10_000  # bytes


def read_line() -> str:
    """Raises EOFError at the end of input, and Refusal for a line that cannot be an answer."""
    line = rest = sys.stdin.buffer.readline(LONGEST_LINE) if sys.stdin else b""
    if not line:
        raise EOFError
    while len(rest) == LONGEST_LINE and not rest.endswith(b"\n"):
        rest = sys.stdin.buffer.readline(LONGEST_LINE)
    if len(line) == LONGEST_LINE:
        raise Refusal("That line is too long to be an answer.")
    try:
        text = line.decode("utf-8-sig").strip(" \t\r\n")
    except UnicodeDecodeError as error:
        raise Refusal("That line is not UTF-8 text.") from error
    # A stray arrow key must not be read as an empty line, or as the number after it.
    if printable(text) != text.replace("\t", " "):
        raise Refusal("That line has a control key in it. Type it again.")
    return " ".join(text.split())


def write(text: str) -> None:
    try:
        print(text, end="", flush=True)
    except OSError:
        # Python flushes once more as it exits, and would complain of the same failure.
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        raise


def write_aside(words: str) -> None:
    print(printable(words), file=sys.stderr)
