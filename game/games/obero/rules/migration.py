"""Bringing an older save's state up to today's format."""

from collections.abc import Callable
from typing import Any

from msgspec import convert

# Format 1 kept every step's values in one text and one number. These are the ones that have another type now.
_RETYPED: dict[str, tuple[str, Callable[[Any], object]]] = {
    **dict.fromkeys(("register", "roll_stats", "walk", "conclude"), ("n", bool)),
    "persist": ("what", lambda text: convert(text, int, strict=False)),
    "pick_extra": ("what", str.split),
}


def retype_steps(state: dict[str, Any]) -> None:
    for step in state.get("agenda", ()):
        while step:
            name, retyped = _RETYPED.get(step["do"], ("", str))
            if name in step:
                step[name] = retyped(step[name])
            step = step.get("then")


def seat_newcomers(state: dict[str, Any]) -> None:
    """Format 1 marked a newcomer, but did not say whose place they took."""
    everyone = state.get("travellers", {}).values()
    lost = [it["id"] for it in everyone if it.get("gone") and not it.get("newcomer")]
    for newcomer, who in zip([it for it in everyone if it.pop("newcomer", False)], lost, strict=False):
        newcomer["replaces"] = who
