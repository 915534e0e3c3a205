from tools.stored_names import LIST, stored_names


def test_stored_names_are_the_ones_on_the_list():
    """Add a new name with `python -m tools.stored_names`. One that goes needs a migration."""
    assert stored_names() == LIST.read_text("utf-8").splitlines()
