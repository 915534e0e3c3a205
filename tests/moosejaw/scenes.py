"""A table that plays scenes to order, with real dice."""

from game.engine.offers import Command
from game.games.moosejaw.rules.men import Man, MysterySetup
from game.table.table import Table

MEN = (
    Man("Wayne", "Ruth", "sweetheart", "buddy", "big_feller"),
    Man("Arthur", "Peggy", "father", "ritchie", "oddball"),
    Man("Dale", "Gloria", "brother", "big_bopper", "charmer"),
)


class Game:
    def __init__(self, library, seed=1, story="thunder_creek", saver=None, **setup):
        rules = library.rules("moosejaw", story)
        state, events = rules.start(seed, MysterySetup(**{"men": MEN, **setup}))
        self.table = Table(rules, state, saver)
        self.events = [event for move in self.table.begin(events) for event in move.events]

    @property
    def view(self):
        return self.table.view()

    @property
    def asked(self):
        return self.table.prompt().kind

    def open(self):
        return [offer for offer in self.table.offers() if not offer.closed and not offer.aside]

    def do(self, verb, *args, text="", dice=()):
        moves = self.table.submit(Command(verb, args, text, dice))
        self.events += [event for move in moves for event in move.events]

    def first(self):
        offer = self.open()[0]
        self.do(offer.verb, *offer.args)

    def to_roll(self, place=None, man=1, action="pummel", told=True):
        if place:
            self.do("go", place)
        while self.asked != "who":
            self.first()
        self.do("who", str(man))
        self.do("act", action)
        self.first() if told else self.do("keep_quiet")

    def scene(self, place, die, glitch=None, **choices):
        self.to_roll(place, **choices)
        self.do("roll", dice=(die,))
        if glitch:
            self.do("roll", dice=(glitch,))
        return self.of("crisis")[-1]

    def night(self, die, places=("rink", "bar", "wreck")):
        for place in places:
            self.scene(place, die)

    def of(self, kind):
        return [event for event in self.events if event.__struct_config__.tag == kind]
