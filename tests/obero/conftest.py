import pytest

from game.catalog import GAMES
from game.engine.offers import ROLL, Command
from game.engine.seats import GM, PLAYERS
from game.games.obero.rules.context import NightContext
from game.games.obero.rules.state import Guest, NightSetup
from game.table.library import StoryLibrary

NAMES = ("Ann", "Bo", "Cy", "Di")
KINDS = ("grinner", "spindleman", "shambler", "moaning_man", "wind_widow", "smee", "dancing_man", "beth")


@pytest.fixture(scope="session")
def rules():
    return StoryLibrary(GAMES).rules("obero", "beth")


class Scene:
    """A night with the stage cleared. Commands go through the real rules, and the test throws the dice."""

    def __init__(self, rules, state):
        self.rules, self.state = rules, state
        self.events = []
        self.town_dice = []  # the town's secret rolls; after these it throws sixes

    def __getitem__(self, name):
        found = (t for t in self.state.travellers.values() if t.name == name)
        return next(found, None) or next(m for m in self.state.monsters.values() if m.kind == name)

    @property
    def night(self):
        return NightContext(self.rules.book, self.state, [])

    @property
    def prompt(self):
        return self.rules.prompt(self.state)

    @property
    def view(self):
        return self.rules.view(self.state, PLAYERS)

    def offers(self, verb, *words, seat=PLAYERS):
        """Those with this verb, and an argument that starts with each of these words."""
        words = [self[word].id if word in NAMES else word for word in words]
        offers = (offer for offer in self.rules.offers(self.state, seat) if offer.verb == verb)
        return [o for o in offers if all(any(arg.startswith(word) for arg in o.args) for word in words)]

    def do(self, verb, *words, seat=PLAYERS):
        self.events = []
        return self._submit(seat, self.offers(verb, *words, seat=seat)[0].command())

    def roll(self, *faces):
        return self._submit(PLAYERS, Command(ROLL, dice=faces))

    def _submit(self, seat, command):
        while command:
            self.state, events = self.rules.apply(self.state, seat, command)
            assert self.rules.faults(self.state) == []
            self.events += events
            seat, command = GM, self.rules.programs_move(self.state)
            if command and command.verb == ROLL:
                face = self.town_dice.pop(0) if self.town_dice else 6
                command = Command(ROLL, dice=(face,) * len(self.state.roll.dice))
        return self

    def all(self, tag):
        return [event for event in self.events if event.__struct_config__.tag == tag]

    def last(self, tag):
        return self.all(tag)[-1]

    def said(self, words):
        return any(words in event.text for event in self.all("text"))

    def carries(self, name):
        return [thing.kind for thing in self[name].things]

    def put(self, kind, room):
        self.night.spawn(kind, room)
        return self

    def fight(self, *kinds, room="office"):
        """Walk in on monsters, throwing ones until the first decision of the fight."""
        for kind in kinds:
            self.put(kind, room)
        self.do("go", room)
        while self.state.roll:
            self.roll(*[1] * len(self.state.roll.dice))
        return self

    def send(self, kind):
        """Half an hour passes, and the game master sends this wanderer."""
        self.events, self.state.turn = [], 5
        for traveller in self.state.travellers.values():
            traveller.turn = 5
        command = self.offers("linger")[0].command()
        self.state, _ = self.rules.apply(self.state, PLAYERS, command)
        self.state, _ = self.rules.apply(self.state, GM, Command(ROLL, dice=(1,)))
        return self._submit(GM, Command("send", (kind,)))


@pytest.fixture
def scene(rules):
    def build(*sheets, room="lobby", jaded=True, **switches):
        """Each sheet changes a traveller with 5 in everything. The jaded have seen every monster before."""
        sheets = sheets or ({},)
        guests = tuple(Guest(name, "traveller_1") for name in NAMES[: len(sheets)])
        state, _ = rules.start(1, NightSetup(guests=guests, **switches))
        state.agenda, state.monsters, state.contents, state.hidden, state.focus = [], {}, {}, {}, room
        state.visited, state.described = set(rules.book.atlas.rooms), set(rules.book.atlas.rooms)
        state.party = type(state.party)(size=len(sheets))
        for cache, lair in zip(state.caches, ("boiler_room", "net_loft", "crypt"), strict=True):
            cache.room = lair
        staged = Scene(rules, state)
        for traveller, sheet in zip(state.travellers.values(), sheets, strict=True):
            sheet = {"stamina": 5, "full_stamina": 5, "talent": "health_nut", **sheet}
            traveller.original = {stat: sheet.pop(stat, 5) for stat in ("power", "speed", "nerve")}
            traveller.things = [staged.night.new_thing(kind) for kind in sheet.pop("things", ())]
            for thing in traveller.things:
                thing.on = thing.kind in ("flashlight", "lighter")
            traveller.made, traveller.room, traveller.site = True, room, rules.book.atlas.site_of[room]
            traveller.sighted = list(KINDS) if jaded else []
            for name, value in sheet.items():
                setattr(traveller, name, value)
        return staged

    build.Scene = Scene
    return build
