"""The wreck for a story that has it on a bridge."""

from tools.art.scenes import wreck
from tools.art.scenes.stage import Set


def build() -> Set:
    return wreck.build(bridge=True)
