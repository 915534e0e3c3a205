import pytest

from game.catalog import GAMES
from game.cli import main
from game.table.new_pack import write_pack


@pytest.fixture
def house(tmp_path):
    write_pack(GAMES["obero"], tmp_path / "house")
    return tmp_path / "house"


@pytest.fixture
def mystery(tmp_path):
    write_pack(GAMES["moosejaw"], tmp_path / "mystery")
    return tmp_path / "mystery"


@pytest.fixture
def edit():
    def replace(path, old, new):
        text = path.read_text("utf-8")
        assert old in text
        path.write_text(text.replace(old, new, 1), "utf-8")

    return replace


@pytest.fixture
def run(capsys):
    """The command's exit status, and all that it printed."""

    def command(*words):
        status = main([str(word) for word in words])
        return status, "".join(capsys.readouterr())

    return command
