"""The wreck for a story that has it on a bridge."""

from tools.art.kit import MapArt
from tools.art.scenes import wreck


def build() -> MapArt:
    return wreck.build(bridge=True)
