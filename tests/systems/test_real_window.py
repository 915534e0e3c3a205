"""What only a real X server sends: a close request, and keys under another layout."""

import os
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

pytest.importorskip("Xlib")
pytestmark = pytest.mark.skipif(
    not (shutil.which("Xvfb") and shutil.which("setxkbmap")), reason="it needs Xvfb and setxkbmap"
)


@pytest.fixture
def on_a_display():
    command = ["Xvfb", "-displayfd", "1", "-nolisten", "tcp", "-screen", "0", "800x600x24"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL, text=True) as server:
        display = f":{server.stdout.readline().strip()}"
        root = str(Path(__file__).parents[2])
        environment = {**os.environ, "DISPLAY": display, "SDL_VIDEODRIVER": "x11", "PYTHONPATH": root}

        def run(*scene):
            script = [sys.executable, Path(__file__).with_name("x11_scenes.py"), *scene]
            done = subprocess.run(script, env=environment, capture_output=True, text=True, timeout=120)
            return done.returncode, done.stderr

        yield run
        server.terminate()


def test_the_close_button_asks_first_while_a_game_is_not_saved(on_a_display):
    status, said = on_a_display("close_button")
    assert status == 0, said


@pytest.mark.parametrize("layout", ["ru", "gr", "il", "fr", "de"])
def test_stop_paste_undo_and_the_keypad_work_on_any_layout(on_a_display, layout):
    status, said = on_a_display("layout", layout)
    assert status == 0, said
