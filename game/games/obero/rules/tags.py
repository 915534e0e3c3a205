"""Steps and traits are stored by their tags. Defining a tagged class is all that it takes to add one."""

from collections.abc import Iterator
from functools import cache
from typing import Any

from msgspec import Struct

from game.story.checks import nearest


def tagged_classes(base: type[Struct]) -> Iterator[tuple[str, Any]]:
    """msgspec tags a class with its Python name unless it is given a tag. Those are only bases."""
    for each in base.__subclasses__():
        if (tag := each.__struct_config__.tag) != each.__name__:
            yield str(tag), each
        yield from tagged_classes(each)


@cache
def class_tagged(base: type[Struct], what: str, tag: str) -> Any:
    classes = dict(tagged_classes(base))
    if tag not in classes:
        raise ValueError(f"there is no {what} '{tag}'{nearest(tag, classes)}")
    return classes[tag]
