"""What `check` has to say, and the faults that it can find in any game's pack."""

import re
from collections.abc import Callable, Collection, Iterable, Iterator, Mapping
from contextlib import contextmanager, suppress
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

from game.content import packs
from game.content.packs import Header, Pack, PartialStory
from game.content.paths import ASSETS
from game.engine.errors import UserError
from game.engine.rules import Rules
from game.story.checks import unknown
from game.story.topics import listed, topic_faults

# Faults that hold whatever else the pack says, unless it is in a part that could not be read.
CERTAIN = re.compile(r"there is no [\w ]+ '([^']+)'|is defined \d+ times|needs a mild|has no use for")


@dataclass
class Findings:
    """A fault is certainly a mistake. A note is of something that may be meant."""

    faults: list[str] = field(default_factory=list)
    notes: list[str] = field(default_factory=list)

    def note(self, where: object, text: str) -> None:
        self.notes.append(f"{where}: note: {text}")

    @contextmanager
    def carrying_on(self) -> Iterator[None]:
        """A refusal is recorded, so that the faults after it are found in the same run."""
        try:
            yield
        except UserError as error:
            self.faults += str(error).splitlines()


Review = Callable[[Pack, Findings], Rules[Any, Any] | None]  # gives the story, if it can be played


def review_pack(folder: Path, found: Findings, reviews: Mapping[str, Review]) -> str:
    """Gives the pack's title. `reviews` has each game's own part of the work."""
    pack = _open(folder, found, list(reviews))
    found.faults += packs.misnamed_files(folder)
    for path in sorted(folder.glob("[!.]*/[!.]*.toml")):
        found.note(path, f"this file is not read, as it is not beside {packs.HEADER}")
    with found.carrying_on():
        if pack is None:
            _review_syntax(folder, found)
            return ""
        portraits = art_names("portraits")
        found.faults += unknown(str(folder / packs.HEADER), "portrait", [pack.header.portrait], portraits)
        rules = reviews[pack.header.game](pack, found)
        if rules and (unwritten := listed(rules.premise.difference(pack.header.premise))):
            found.notes.append(f"{folder}: with no 'without', these can only be kept off screen: {unwritten}")
    return pack.header.title if pack else ""


def _open(folder: Path, found: Findings, games: Collection[str]) -> Pack | None:
    """If pack.toml has a fault but names its game, the rest is read all the same."""
    with found.carrying_on():
        return packs.open_pack(folder, games)
    with suppress(UserError):
        said = packs.read_source(folder / packs.HEADER).document
        if said.get("game") in games and said.get("format", packs.FORMAT) == packs.FORMAT:
            blank = said.get("blank") is True
            header = Header(format=packs.FORMAT, id="", game=said["game"], title="", blurb="", blank=blank)
            return Pack(folder, header)
    return None


def _review_syntax(folder: Path, found: Findings) -> None:
    if (folder / packs.HEADER).exists():
        for path in sorted(folder.glob("[!.]*.toml"))[: packs.MAX_FILES]:
            with found.carrying_on():
                packs.read_source(path)


def story_faults(
    pack: Pack,
    reading: PartialStory[Any],
    rules: Rules[Any, Any] | None,
    faults: list[str],
    unreached: Iterable[str],
) -> Iterator[str]:
    """Those that stop it loading, then those that only `check` finds, less any that follow from another."""
    if reading.faults:
        certain = (it for it in faults if (said := CERTAIN.search(it)) and not _is_unread(said[1], reading))
        yield from renumbered(reading, certain)
        return
    yield from faults
    named = {name for fault in faults for name in re.findall(r"'(\w+)'", fault)}
    yield from (it for it in unreached if named.isdisjoint(re.findall(r"'(\w+)'", it)))
    premise = pack.header.premise
    yield from topic_faults(reading.story, premise, rules.topics if rules else premise)


def _is_unread(name: str | None, reading: PartialStory[Any]) -> bool:
    return name is not None and re.search(rf"\b{re.escape(name)}\b", reading.unread) is not None


def renumbered(reading: PartialStory[Any], faults: Iterable[str]) -> Iterator[str]:
    """A fault in the third beat that could be read may be in the fourth that was written."""

    def as_written(found: re.Match[str]) -> str:
        # A party goes by its size, and not by its place.
        numbers, index = reading.numbers.get(found[1], []), int(found[2]) - 1
        moved = 0 <= index < len(numbers) and found[1] != "party"
        return f"{found[1]}[{numbers[index]}]" if moved else found[0]

    return (re.sub(r"^(\w+)\[(\d+)\]", as_written, fault) for fault in faults)


def art_names(folder: str) -> list[str]:
    return [path.stem for path in (ASSETS / folder).glob("*.png") if "." not in path.stem]
