"""The game's fixed lists and numbers, and the arithmetic of a crisis."""

from typing import Literal, NamedTuple

from game.engine.dice import FACES
from game.engine.offers import Odds

PlaceId = Literal[
    "curling_club", "wheat_pool", "rink", "bar", "charlies_place",
    "clubhouse", "hospital", "wreck", "time_machine",
]  # fmt: skip
ActionId = Literal[
    "snatch", "pummel", "overcome_obstacle", "plumb_memory", "face_fear",
    "overcome_sadness", "intimidate", "get_owed", "get_intimate",
]  # fmt: skip
Approach = Literal["physical", "mental", "social"]
Nickname = Literal["big_feller", "oddball", "charmer"]
Bond = Literal["sweetheart", "father", "brother"]
Saint = Literal["buddy", "ritchie", "big_bopper"]
Result = Literal["win", "match", "miss"]

NIGHTS = 4
SCENES_A_NIGHT = 3
PARTS = 4  # of the accusation
FULL_CLUES_A_PLACE = 2
CLUES_LEFT = ("No full clue left", "One clue to find", "Two clues to find")

# Minutes after midnight.
WAKING = 2 * 60 + 2
FIRST_ARRIVAL = 2 * 60 + 15
SCENE_LENGTH = 65
SUNRISE = 7 * 60 + 33

HIS_NAMES = (
    "Wayne", "Arthur", "Bruce", "Gerald", "Roger", "Howard", "Patrick", "Dale", "Stanley", "Norman", "Ernest",
)  # fmt: skip
HER_NAMES = (
    "Martha", "Anne", "Jeannie", "Ruth", "Marie", "Bev", "Peggy",
    "Dolores", "Lorraine", "Margie", "Ruby", "Constance", "Gloria",
)  # fmt: skip
# What she was to him, by what he was to her.
BONDS: dict[Bond, str] = {"sweetheart": "sweetheart", "father": "daughter", "brother": "sister"}
SAINTS: dict[Saint, str] = {"buddy": "Buddy", "ritchie": "Ritchie", "big_bopper": "the Big Bopper"}
NICKNAMES: dict[Nickname, str] = {"big_feller": "Big Feller", "oddball": "Oddball", "charmer": "Charmer"}
GIFTS: dict[Nickname, Approach] = {"big_feller": "physical", "oddball": "mental", "charmer": "social"}


class Location(NamedTuple):
    name: str
    intensity: int
    question: str
    moods: tuple[str, str]


LOCATIONS: dict[PlaceId, Location] = {
    "curling_club": Location(
        "Curling Club", 4, "Is a game still on, or only the drinking?", ("playing", "drinking")
    ),
    "wheat_pool": Location("Wheat Pool", 3, "Do you find it secure, or deserted?", ("secure", "deserted")),
    "rink": Location("Rink", 5, "Has the ice stayed frozen, or melted?", ("frozen", "melted")),
    "bar": Location("Bar", 6, "What kind of room is it: seedy, or classy?", ("seedy", "classy")),
    "charlies_place": Location(
        "Charlie’s Place", 6, "Is tonight’s crowd social, or aggressive?", ("social", "aggressive")
    ),
    "clubhouse": Location("Clubhouse", 6, "At this hour, is it crowded, or empty?", ("crowded", "empty")),
    "hospital": Location("Hospital", 5, "Are the wards calm, or chaotic?", ("calm", "chaotic")),
    "wreck": Location("Wreck", 6, "Is what you see there gory, or eerie?", ("gory", "eerie")),
    "time_machine": Location(
        "Time Machine", 4, "Does it look technological, or alien?", ("technological", "alien")
    ),
}


class ActionRule(NamedTuple):
    name: str
    doing: str
    approach: Approach
    earns: str  # what he must tell the table for the +1


ACTIONS: dict[ActionId, ActionRule] = {
    "snatch": ActionRule("Snatch something", "snatches it", "physical", "how you mean to do it unseen"),
    "pummel": ActionRule(
        "Pummel someone", "starts swinging", "physical", "what you pick up, and what you will do with it"
    ),
    "overcome_obstacle": ActionRule(
        "Overcome an obstacle",
        "puts his back into it",
        "physical",
        "about a day when you were stronger than this",
    ),
    "plumb_memory": ActionRule(
        "Plumb your memory", "thinks back", "mental", "about a keepsake, down to the last scratch"
    ),
    "face_fear": ActionRule(
        "Face a fear", "faces it", "mental", "why settling for things frightens you more"
    ),
    "overcome_sadness": ActionRule(
        "Overcome sadness",
        "pulls himself up",
        "mental",
        "about a friend or relation who lived worse, and how it ended",
    ),
    "intimidate": ActionRule("Intimidate", "leans hard", "social", "what you have on them"),
    "get_owed": ActionRule(
        "Get what you’re owed",
        "calls in a debt",
        "social",
        "what you once did for them, and why it falls due tonight",
    ),
    "get_intimate": ActionRule("Get intimate", "opens up", "social", "the thing you most hate in yourself"),
}

GONE, RETURNED, SKIP, ELSEWHERE, VOICES, WARMTH = FACES
GLITCHES = {
    GONE: "Someone is gone",
    RETURNED: "Someone is back",
    SKIP: "An hour is missing",
    ELSEWHERE: "You are somewhere else",
    VOICES: "You hear another time",
    WARMTH: "Warmth from the east",
}
CLUE_GLITCHES = (GONE, RETURNED, VOICES, WARMTH)


def result_of(total: int, intensity: int) -> Result:
    return "win" if total > intensity else "match" if total == intensity else "miss"


def _odds(intensity: int, bonus: int) -> Odds:
    results = [result_of(face + bonus, intensity) for face in FACES]
    return Odds(results.count("win") / 6, results.count("match") / 6)


ODDS = {(intensity, bonus): _odds(intensity, bonus) for intensity in FACES for bonus in (0, 1, 2)}


def gifted(nickname: Nickname, action: ActionId) -> bool:
    return GIFTS[nickname] == ACTIONS[action].approach


def clock_text(minutes: int) -> str:
    return f"{minutes // 60}:{minutes % 60:02} AM"
