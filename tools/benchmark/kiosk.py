"""The kiosk: its demonstration, and a visitor who plays each story to its end."""

from contextlib import closing

from game.catalog import GAMES
from game.table.library import StoryLibrary
from game.ui.scene.scene import AMBIENT
from tools.benchmark.figures import Samples, Size
from tools.benchmark.frames import SEED
from tools.benchmark.timing import Stopwatch
from tools.soak import Hall

ATTRACT_SECONDS, READING_SECONDS = 30, 0.5


def kiosk(size: Size, most_frames: int | None) -> Samples:
    hall = Hall(StoryLibrary(GAMES), size, SEED)

    def keep_pace() -> None:
        hall.step = 1 / max(hall.scene.pace, AMBIENT)

    def play() -> None:
        hall.wait(ATTRACT_SECONDS)
        hall.press("touch")
        hall.wait(0.6)
        for story in hall.names():
            hall.app.end_visit()
            hall.frame()
            hall.play_story("touch", story, reading=READING_SECONDS)
            hall.wait(2)

    hall.on_frame = keep_pace
    with closing(hall):
        return Stopwatch(hall.app, most_frames).measure(play)
