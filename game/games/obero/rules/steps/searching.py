"""Finding things out: containers and what lurks in them, searches, hunches, the tape recorder and dreams."""

from msgspec import field

from game.engine.events import Cue
from game.engine.seats import GM_ONLY
from game.games.obero.rules.context import NightContext
from game.games.obero.rules.events import Opened, Tape, Warned
from game.games.obero.rules.state import Check, KeepsakeLocation
from game.games.obero.rules.steps.base import Action, AfterCheck, Throw, WithTraveller, verb
from game.games.obero.rules.steps.checks import Attempt, in_the_dark, steadiest
from game.games.obero.rules.steps.clock import TOWN_DIE, spend_turn
from game.games.obero.rules.steps.encounters import FollowerActs
from game.games.obero.rules.steps.items import acquire
from game.games.obero.rules.steps.making import Reward

LURKS_ON = 2  # in this many containers out of six
_RESULTS = "botches the search, and loses a second half hour", "gets the search done in that half hour"
SEARCH = Check("nerve", 4, "search quickly", stake="another half hour", rule="searching", results=_RESULTS)
HUNCH = Check("nerve", None, "sense something hidden", True, rule="extra_talents", secret=True)


def keepsake_here(night: NightContext) -> KeepsakeLocation | None:
    return next((c for c in night.state.caches if c.room == night.state.focus and not c.found), None)


@verb("open_up")
def open_up(night: NightContext, container: str) -> None:
    opener = steadiest(night)
    assert opener
    night.next(in_the_dark(night, opener, "rummage", OpenContainer(opener.id, container)))


class OpenContainer(WithTraveller, Action, tag="rummage"):
    container: str = field(name="what")

    def run(self, night: NightContext) -> None:
        night.state.opened.add(self.container)
        things = night.state.contents.pop(self.container, [])
        night.events.append(Opened(self.container, night.atlas.containers[self.container].within, not things))
        night.next(RollForLurker(self.traveller))
        for thing in things:
            acquire(night, night.traveller(self.traveller), thing)


def _lurkers_left(night: NightContext) -> list[str]:
    return [kind for kind in night.story.lurkers if kind not in night.state.lurked]


class RollForLurker(WithTraveller, Action, tag="lurk"):
    def run(self, night: NightContext) -> None:
        if _lurkers_left(night) and not night.lit():
            need = f"It is, on {LURKS_ON} or less."
            LurkDie(self.traveller).throw(night, "Is something inside?", need, TOWN_DIE, secret=True)


class LurkDie(Throw, tag="lurk_die"):
    def land(self, night: NightContext, faces: tuple[int, ...]) -> None:
        if faces[0] > LURKS_ON:
            night.note("Nothing was hiding in it.", "hauntings", GM_ONLY)
            return
        monster = night.spawn(_lurkers_left(night)[0], night.state.focus)
        monster.follows, monster.warned = self.traveller, True
        night.state.lurked.add(monster.kind)
        if not night.light():
            night.next(FollowerActs())
        night.events.append(Cue(sound=night.sound(monster.kind)))
        night.say("warning", monster.kind, night.traveller(self.traveller))
        night.events.append(Warned(monster.kind, "", night.kind(monster).forewarning))


@verb("search")
def search(night: NightContext, room: str) -> None:
    searcher = steadiest(night)
    assert searcher
    spend_turn(night, night.here(room))
    night.next(in_the_dark(night, searcher, "search", Attempt(searcher.id, SEARCH, AfterSearch(searcher.id))))


class AfterSearch(WithTraveller, AfterCheck, tag="ransack"):
    passed: bool = False

    def run(self, night: NightContext) -> None:
        if not self.passed:  # it takes longer, and still finds what is there
            spend_turn(night, night.here())
        night.next(FindHidden(self.traveller))
        night.say("search", night.state.focus, night.traveller(self.traveller))


class FindHidden(WithTraveller, Action, tag="uncover"):
    def run(self, night: NightContext) -> None:
        state = night.state
        state.searched.add(state.focus)
        things = state.hidden.pop(state.focus, [])
        if cache := keepsake_here(night):
            cache.found = cache.known = True
            things.append(night.new_thing(cache.keepsake))
            night.events.append(Cue("warmth", "chime"))
            night.next(Reward())
        for thing in things:
            acquire(night, night.traveller(self.traveller), thing)
        if not things:
            night.note("Nothing is hidden here.", "searching")


class TryHunch(Action, tag="sense"):
    """The roll is made whether or not the room hides anything, so that its being made tells nothing."""

    def run(self, night: NightContext) -> None:
        state = night.state
        senser = next((t for t in night.awake() if "in_here" in t.extras), None)
        if senser and state.focus not in state.sensed and not state.fight:
            state.sensed.add(state.focus)
            night.next(Attempt(senser.id, HUNCH, AfterHunch(senser.id)))


class AfterHunch(WithTraveller, AfterCheck, tag="sensed"):
    passed: bool = False

    def run(self, night: NightContext) -> None:
        if self.passed and (night.state.focus in night.state.hidden or keepsake_here(night)):
            name = night.traveller(self.traveller).name
            night.note(f"{name} walks straight to a hiding place.", "extra_talents")
            night.next(FindHidden(self.traveller))


class NoticeLair(Action, tag="look_round"):
    def run(self, night: NightContext) -> None:
        if (cache := keepsake_here(night)) and night.awake() and not night.state.fight:
            cache.known = True
            night.halt()
            night.say("lair", cache.keepsake)


@verb("listen")
def listen(night: NightContext, who: str, recorder: str) -> None:
    state, site_of = night.state, night.atlas.site_of
    site, listener = site_of[state.focus], night.traveller(who)
    state.taped.add(site)
    night.events += [Tape(who, site), Cue("voices", "tape")]
    heard = night.say("tape", site, listener)
    for monster in list(state.monsters.values()):
        if site_of[monster.room] == site and not (monster.follows or monster.dormant):
            night.lair, monster.noticed = monster.room, True
            heard |= night.say("tape", monster.kind, listener)
    for cache in state.caches:
        if site_of[cache.room] == site and not cache.known:
            cache.known = heard = True
            night.note(f"The voices keep coming back to one room: {night.title(cache.room)}.", "items")
    if not heard:
        night.note("The tape holds only hiss.", "items")


@verb("dream")
def dream(night: NightContext, who: str) -> None:
    dreamer, cache = night.traveller(who), next(c for c in night.state.caches if not c.known)
    dreamer.dreamt, cache.known, night.lair = True, True, cache.room
    night.events.append(Cue("elsewhere"))
    night.say("dream", who=dreamer)
    night.note(f"The dream shows where something is hidden. {night.title(cache.room)}.", "fallen")
