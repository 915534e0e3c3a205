"""pytmx without pygame, which it would import for helpers that we do not use."""

import sys

__all__ = ["pytmx"]

# A name that maps to None cannot be imported, and pytmx then does without it. Either can be imported later.
_hidden = [name for name in ("pygame", "pytmx.util_pygame") if name not in sys.modules]
sys.modules.update(dict.fromkeys(_hidden))  # type: ignore[arg-type]
try:
    import pytmx
finally:
    for _name in _hidden:
        del sys.modules[_name]
