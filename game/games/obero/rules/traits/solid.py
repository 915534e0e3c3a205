from msgspec import field

from game.engine.dice import Die
from game.games.obero.rules.context import NightContext
from game.games.obero.rules.events import Used
from game.games.obero.rules.hooks import Trait
from game.games.obero.rules.night import Gear
from game.games.obero.rules.state import Monster, Traveller
from game.games.obero.rules.steps.base import Action, Throw, WithTraveller
from game.games.obero.rules.steps.clock import RollForWanderer

SNAPS_ON = (1, 6)


class Solid(Trait, frozen=True, tag="solid"):
    summary = "Snaps a fragile weapon, and rings a loud one"

    def after_wound(self, night: NightContext, monster: Monster, striker: Traveller, weapon: Gear) -> None:
        if "fragile" in weapon.traits or "loud" in weapon.traits:
            night.next(JarWeapon(striker.id, weapon.id))


class JarWeapon(WithTraveller, Action, tag="jar"):
    weapon: str = field(name="what")

    def run(self, night: NightContext) -> None:
        gear = night.state.gear[self.weapon]
        why, fragile = f"The {gear.noun} hits something solid", "fragile" in gear.traits
        need = "It snaps on a 1 or a 6." if fragile else "An odd number rings through the town."
        JarDie(self.traveller, self.weapon).throw(night, why, need, Die(gear.name))


class JarDie(Throw, tag="jar_die"):
    weapon: str = field(name="what")

    def land(self, night: NightContext, faces: tuple[int, ...]) -> None:
        traveller, gear = night.traveller(self.traveller), night.state.gear[self.weapon]
        name, thing, fragile = gear.noun, traveller.first(self.weapon), "fragile" in gear.traits
        if fragile and faces[0] in SNAPS_ON and thing:
            traveller.things.remove(thing)
            text = f"The {name} snaps."
            if gear.breaks_into:
                remains = gear.breaks_into[0 if faces[0] == SNAPS_ON[0] else -1]
                traveller.things.append(night.new_thing(remains))
                text += f" {traveller.name} is left with a {night.state.gear[remains].noun}."
            night.events.append(Used(traveller.id, gear.id, text, "weapons"))
        elif "loud" in gear.traits and faces[0] % 2:
            text = f"The {name} rings out. Something may have heard."
            night.events.append(Used(traveller.id, gear.id, text, "weapons"))
            night.next(RollForWanderer())
        else:
            night.note(f"The {name} {'holds' if fragile else 'makes only a dull sound'}.", "weapons")
