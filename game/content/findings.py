"""What `check` has to say."""

from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass, field

from game.engine.errors import UserError


@dataclass
class Findings:
    """A fault is certainly a mistake. A note is of something that may be meant."""

    faults: list[str] = field(default_factory=list)
    notes: list[str] = field(default_factory=list)

    @contextmanager
    def carrying_on(self) -> Iterator[None]:
        """A refusal is recorded, so that the faults after it are found in the same run."""
        try:
            yield
        except UserError as error:
            self.faults += str(error).splitlines()
