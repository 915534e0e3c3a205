import pytest

from game.catalog import GAMES
from game.table.library import StoryLibrary
from tools.recordings import FOLDER, committed, text_of

RECORDINGS = committed(StoryLibrary(GAMES))


@pytest.mark.parametrize("recording", RECORDINGS, ids=lambda it: it.name)
def test_a_seeded_game_reads_as_it_was_recorded(library, recording):
    """If the change is meant, run `python -m tools.recordings` and read the difference."""
    assert (
        text_of(library, recording).splitlines() == (FOLDER / recording.name).read_text("utf-8").splitlines()
    )


def test_every_transcript_is_of_a_game_that_is_still_played():
    assert {path.name for path in FOLDER.iterdir()} == {it.name for it in RECORDINGS}
