"""Everything that changes in a game of Moose Jaw."""

from typing import Annotated, Literal

from msgspec import Meta, Struct

from game.engine.dice import Face
from game.engine.rules import State
from game.games.moosejaw.rules.men import Man
from game.games.moosejaw.rules.sheet import LOCATIONS, NIGHTS, WAKING, ActionId, PlaceId, Result

Number = Annotated[int, Meta(ge=1, le=3)]  # which of the three men
Mark = Literal["struck", "ringed"]

# The machine narrates in the first group; the players choose in the second.
Phase = Literal[
    "waking", "arrival", "crisis", "aftermath", "glitch", "dawn", "reveal", "epilogue",
    "where", "mood", "want", "who", "action", "tell", "accuse", "confirm", "deed", "over",
]  # fmt: skip


class Visit(Struct, frozen=True):
    night: int
    man: Number
    action: ActionId
    die: Face
    total: int
    result: Result


class PlaceRecord(Struct):
    """One place's line on the location sheet. All of it outlasts a reset."""

    cast: list[str]
    mood: str = ""
    dice: list[Face] = []
    visits: list[Visit] = []
    full_clues: int = 0
    note: str = ""
    secret: str = ""  # the game master's note
    rating: Face | None = None  # if the game master has changed it


class Told(Struct):
    man: Number
    night: int
    confession: str  # empty when it was his own
    text: str = ""
    echoed: bool = False


class CurrentScene(Struct):
    place: PlaceId
    visit: int
    crisis: str = ""
    want: str = ""
    action: ActionId | None = None
    told: bool = False
    result: Result | None = None
    glitch: Face | None = None


class ClueOrigin(Struct, frozen=True):
    night: int
    place: PlaceId
    by_glitch: bool


class OwnClue(Struct, frozen=True):
    """A clue that the game master wrote in play."""

    title: str
    note: str
    weight: str
    found: ClueOrigin


class OwnPerson(Struct, frozen=True):
    name: str
    role: str


class Spoken(Struct):
    """A part of the accusation that has no written answers, so that a person judges it."""

    truth: str = ""
    said: str = ""
    right: bool = False


class MooseJawState(State, kw_only=True):
    men: tuple[Man, Man, Man]
    players: Number
    skip_costs_scene: bool
    sheet: dict[PlaceId, PlaceRecord]
    phase: Phase = "waking"
    night: Annotated[int, Meta(ge=1, le=NIGHTS)] = 1
    clock: int = WAKING
    scenes_spent: int = 0
    scene: CurrentScene | None = None
    acting: Number = 1
    tonight: set[str] = set()  # flags that a reset clears
    clues: dict[str, ClueOrigin] = {}
    told: list[Told] = []
    marks: dict[str, Mark] = {}
    accusation: dict[str, str] = {}
    left: PlaceId | None = None  # where the last scene was
    own_clues: list[OwnClue] = []
    own_people: dict[str, OwnPerson] = {}
    spoken: dict[str, Spoken] = {}

    @property
    def man(self) -> Man:
        return self.men[self.acting - 1]

    @property
    def here(self) -> CurrentScene:
        assert self.scene is not None
        return self.scene

    @property
    def morning(self) -> bool:
        """Whether the real dawn has come."""
        return self.phase in ("accuse", "confirm", "reveal", "deed", "epilogue", "over")

    def rating(self, place: PlaceId) -> int:
        return self.sheet[place].rating or LOCATIONS[place].intensity

    def visited_tonight(self, place: PlaceId) -> bool:
        visits = self.sheet[place].visits
        return bool(visits) and visits[-1].night == self.night

    def acted_tonight(self) -> set[int]:
        lasts = (record.visits[-1] for record in self.sheet.values() if record.visits)
        return {visit.man for visit in lasts if visit.night == self.night}
