"""Obero's stage: which map is up, who is on it, and how each event is acted out."""

from collections.abc import Iterator
from pathlib import Path

from game.engine.events import Cue, End, Event
from game.games.obero.rules import events
from game.games.obero.rules.rules import Obero
from game.games.obero.rules.sheet import LOOKS
from game.games.obero.rules.view import MonsterView, NightView
from game.games.obero.rules.view_updates import view_after
from game.games.obero.ui.floor import Floor
from game.games.obero.ui.map_figures import MapFigures
from game.games.obero.ui.marks import RISE_SECONDS, Rising
from game.games.obero.ui.pieces import WIND_UP, Piece
from game.games.obero.ui.targets import pile_spot
from game.table.table import Table
from game.ui.base.background import start_now
from game.ui.base.colours import CREAM, GOLD, GREEN, ROSE, TEAL, Colour
from game.ui.board.routes import Point
from game.ui.board.stage import Figure, Light, Sight
from game.ui.board.stages import Stages
from game.ui.play.animator import BLACK, CLEAR, Animator
from game.ui.play.waits import Hold, Script, Tween
from game.ui.scene.scene import AppServices

PAN_SECONDS = 0.9
SHEET_SECONDS = 1.4
SMOULDER_SECONDS = 0.6
WIDEST_LIGHT = 260
MOST_LYING = 5  # things drawn on one floor


class OberoAnimator(Animator[NightView]):
    """A move's view arrives only when it is over, so events change the shown view as they are acted."""

    map_figures: MapFigures  # there is one once there is a stage
    actors: dict[str, Piece]  # its pieces

    def __init__(self, services: AppServices, table: Table[NightView], stages: Stages) -> None:
        super().__init__(services, table, stages)
        assert isinstance(table.rules, Obero)
        self.rules, self.atlas = table.rules, table.rules.book.atlas
        self.map = ""
        self.risings: list[Rising] = []
        self.introduced = ""  # a traveller whose finished sheet is still up
        self.leaving = ""  # a room that stays in sight until the walkers are out of it
        self.taping = False
        self.unplaced_warning = False
        self._subject = ""  # whom the next effect is about
        self._prefetch(self.view.room)
        cast = [*LOOKS, *(kind.sprite or kind.id for kind in self.rules.book.story.kinds)]
        start_now(services.sprites.read_ahead, cast)

    def _prefetch(self, room: str) -> None:
        self.stages.prefetch(Path(self.rules.map_files[self.atlas.rooms[room].map]), self.view.map_tags)

    def _put_up(self, room: str) -> Script:
        """Change to this room's map, behind the curtain."""
        name = self.atlas.rooms[room].map
        self._prefetch(room)
        yield from self.fade(BLACK)
        yield from self.swap(Path(self.rules.map_files[name]), self.view.map_tags)
        assert self.stage
        self.map = name
        self._fill(Floor(self.stage.board))
        self._look_at(room, 0)
        self.services.audio.music("obero")

    def _fill(self, floor: Floor) -> None:
        self.map_figures, self.risings = MapFigures(floor), []
        self.actors = self.map_figures.pieces
        self.map_figures.match(self.view, at_once=True)

    def _look_at(self, room: str, seconds: float = PAN_SECONDS) -> None:
        floor, company = self.map_figures.floor, self.map_figures.within(room)
        if any(piece.monster for piece in company) and (self.view.round or floor.small):
            shot = floor.close_up([floor.spot(room, piece.slot, piece.monster) for piece in company])
        elif floor.small and [it.map for it in self.view.rooms].count(self.map) > 1:
            shot = floor.view
        else:
            shot = floor.shot(room)
        self.cameras.frame(shot, seconds)
        self.services.audio.bed(floor.bed(room))

    def _go_to(self, room: str) -> Script:
        dressed = self.stage and self.stage.tags == set(self.view.map_tags)
        if self.atlas.rooms[room].map != self.map or not dressed:
            yield from self._put_up(room)
        self._look_at(room)
        yield from self.fade(CLEAR)

    def show(self, view: NightView) -> None:
        super().show(view)
        if self.stage:
            self.map_figures.match(view)

    def jump(self, view: NightView) -> Script:
        self.effects.stop()
        self.introduced, self.leaving, self.taping, self.unplaced_warning = "", "", False, False
        if view.map == self.map:
            self._fill(self.map_figures.floor)
        yield from self._go_to(view.room)
        assert self.stage
        self.stage.dawn = 1 if _morning(view) else 0

    def settle(self) -> Script:
        yield from self._go_to(self.view.room)

    def _rise(self, who: str, text: str, colour: Colour, delay: float = 0) -> None:
        if piece := self.actors.get(who):
            self.risings = [it for it in self.risings if self.now < it.since + RISE_SECONDS]
            at = piece.at[0], piece.at[1] - piece.height(self.services.sprites) * 0.5
            queue = [it.since + 0.55 for it in self.risings if it.at[0] == at[0]]
            self.risings.append(Rising(text, colour, at, max([self.now + delay, *queue])))

    def act(self, event: Event, after: NightView) -> Script:
        if self.stage is None:
            yield from self._go_to(self.view.room)
        piece = self.actors.get(getattr(event, "id", ""))
        if isinstance(event, events.Moved):  # the view changes only once the walkers are through the door
            yield from self._move(event, after)
            return
        before, self.view = self.view, view_after(self.view, event, after)
        match event:
            case events.Appeared():
                yield from self._appear(event, after)
            case events.Departed() | events.Vanished() if piece:
                piece.present = False
            case events.Beaten() if piece:
                piece.play("fall")
                yield Tween(SMOULDER_SECONDS)
                piece.present = False
            case events.Fell() if piece:
                piece.play("fall")
            case events.Gripped() if piece:
                self.map_figures.grip(piece, event.by)
            case events.Duel():
                self._duel(event)
            case events.FightBegan():
                yield from self._go_to(event.room)
            case events.Dressed():
                yield from self._go_to(self.view.room)
            case events.Made():
                half_rolled = any(it.power.original and not it.made for it in before.travellers)
                self.introduced = event.id if half_rolled else ""
            case Cue(effect="gone"):
                gone = (it.id for it in after.travellers if "gone" in it.conditions)
                self._subject = next((who for who in gone if who in self.actors), "")
            case End():
                yield from self._end(after)
            case _:
                self._note(event, after)

    def _note(self, event: Event, after: NightView) -> None:
        """Events that take no time of their own."""
        match event:
            case events.Struck() if piece := self.actors.get(event.id):
                piece.flinch()
                self._rise(event.id, f"−{event.damage}", GOLD if piece.monster else ROSE)
            case events.Healed():
                for amount, name in ((event.stamina, "Stamina"), (event.nerve, "Nerve")):
                    if amount:
                        self._rise(event.id, f"+{amount} {name}", GREEN)
            case events.Frightened():
                self._rise(event.id, "Shaken" if event.nerve else "Panic", TEAL)
            case events.Froze():
                self._rise(event.id, "Frozen", TEAL)
            case events.Checked():
                self._subject = event.id
            case events.Found():
                self.sound("clue")
                self._rise(event.id, event.title, CREAM)
            case events.LightChanged() if piece := self.actors.get(event.id):
                piece.lamp = next(it.light for it in after.travellers if it.id == event.id)
            case events.Warned():
                self.unplaced_warning |= not event.room
            case events.Tape():
                self.taping, self._subject = True, event.id

    def react(self, event: Event) -> Script:
        if isinstance(event, events.Made) and self.introduced:
            yield Tween(SHEET_SECONDS)
            self.introduced = ""

    def subject(self) -> Point | None:
        piece = self.actors.get(self._subject)
        return (piece.at[0], piece.at[1] - 20 * piece.scale) if piece else None

    def _appear(self, event: events.Appeared, after: NightView) -> Script:
        who = after.find(event.id)
        if who is None:
            return
        yield from self._go_to(event.room)
        piece = self.map_figures.piece_for(who, event.room, fade=True)
        piece.present, self._subject, self.unplaced_warning = True, who.id, False
        self.map_figures.face_opponents()
        self._look_at(event.room)

    def _duel(self, duel: events.Duel) -> None:
        """The blow lands as the line of the duel finishes coming up."""
        attacker, defender = (self.actors.get(who) for who in (duel.attacker, duel.defender))
        if not (attacker and defender):
            return
        if duel.hit == "attacker":
            attacker.swing(attacker.at)
            defender.swing(attacker.at)
        else:
            attacker.swing(defender.at, duel.ranged)
        self._subject = duel.attacker if duel.hit == "attacker" else duel.defender
        if not duel.damage:
            word = "Missed" if defender.monster or duel.ranged else "Blocked"
            self._rise(duel.defender, word, CREAM, WIND_UP)

    def _move(self, moved: events.Moved, after: NightView) -> Script:
        for monster in (it for it in after.monsters if it.id in moved.ids):
            yield from self._come_in(monster, moved)
        walkers = [it for it in after.travellers if it.id in moved.ids]
        if not walkers:
            return
        self.taping, self.unplaced_warning, self.risings = False, False, []
        self.map_figures.match(self.view)
        pieces = self.map_figures.set_off(walkers)
        door, crossing = self._door(moved.door), self.atlas.rooms[moved.room].map != self.map
        if crossing:
            yield Hold()  # what was told of this place is read before it is left
        if crossing and door:
            self._prefetch(moved.room)
            yield from self.map_figures.walk(pieces, door)
        self.view = view_after(self.view, moved, after)
        if crossing or not door:
            yield from self._put_up(moved.room)
            pieces = self.map_figures.set_off(walkers)
            for piece in pieces:
                piece.at = self._door(moved.door) or piece.at
            yield from self.fade(CLEAR)
            door = None
        self.leaving = moved.origin
        self._look_at(moved.room)
        yield from self.map_figures.walk(pieces, door, moved.room)
        self.leaving = ""
        self.map_figures.match(self.view)

    def _come_in(self, who: MonsterView, moved: events.Moved) -> Script:
        if door := self._door(moved.door):
            piece = self.map_figures.piece_for(who, moved.room, fade=True)
            piece.at, piece.present = door, True
            yield from self.map_figures.walk([piece], None, moved.room)

    def _door(self, name: str) -> Point | None:
        door = self.map_figures.floor.doors.get(name)
        return (door.x, door.y) if door else None

    def _end(self, after: NightView) -> Script:
        stage = self.stage
        self.services.audio.music(None)
        if stage and _morning(after):
            self.sound("dawn")
            yield Tween(1.6, lambda share: setattr(stage, "dawn", share))

    # What is on the stage.

    @property
    def busy(self) -> bool:
        rising = any(self.now < it.since + RISE_SECONDS for it in self.risings)
        return super().busy or rising

    def update(self, dt: float) -> None:
        super().update(dt)
        for name in [name for name, it in self.actors.items() if not (it.present or it.opacity)]:
            del self.actors[name]

    def figures(self) -> list[Figure]:
        return [*super().figures(), *self._lying()]

    def _lying(self) -> Iterator[Figure]:
        floor = self.map_figures.floor
        size = round(16 * floor.scale)
        for room in floor.rooms.keys() & {it.room for it in self.view.floor}:
            x, y = pile_spot(floor, room)
            things = [it.thing for it in self.view.floor if it.room == room][:MOST_LYING]
            for n, thing in enumerate(things):
                across = (n - (len(things) - 1) / 2) * size * 0.7
                icon = self.services.sprites.icon(thing.icon, size)
                yield Figure(icon, x + across, y + n % 2 * 3, shadow=False)

    def lights(self) -> list[Light]:
        floor, pieces = self.map_figures.floor, self.actors.values()
        # A room that the game master has lit has no lamps of its own on the map.
        relit = (it.id for it in self.view.rooms if it.lit and not self.atlas.rooms[it.id].lit)
        areas = (floor.area(room) for room in relit if room in floor.rooms)
        overhead = [Light(*area.center, radius=min(WIDEST_LIGHT, max(area.size) * 0.8)) for area in areas]
        return overhead + [light for piece in pieces if piece.present for light in piece.lights()]

    def sight(self) -> Sight:
        """By where the figures are now, since the view may be rooms ahead of them."""
        floor, pieces = self.map_figures.floor, self.actors.values()
        occupied = {self.leaving, self.view.room, *(it.room for it in pieces if not it.monster)}
        lamplit = any(it.lamp for it in pieces)
        sight = floor.unvisited_sight()
        for room in self.view.rooms:
            passing = "seen" if room.lit or lamplit else "dark"
            now = passing if room.sight == "remembered" else room.sight
            sight[room.id] = now if room.id in occupied else "seen" if floor.small else "remembered"
        return sight


def _morning(view: NightView) -> bool:
    return view.outcome is not None and view.turn >= view.turns
