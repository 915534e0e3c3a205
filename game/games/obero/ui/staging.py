"""Obero's stage: which map is up, who is on it, and how each event is acted out."""

from abc import ABC
from collections.abc import Iterator
from pathlib import Path
from threading import Thread
from typing import Any

from msgspec.structs import replace

from game.engine.events import Cue, End, Event
from game.engine.offers import Prompt
from game.games.obero.rules import events
from game.games.obero.rules.rules import Obero
from game.games.obero.rules.sheet import LOOKS
from game.games.obero.rules.view import MonsterView, NightView, Score, TravellerView
from game.games.obero.ui.floor import Floor
from game.games.obero.ui.map_figures import MapFigures
from game.games.obero.ui.marks import RISE_SECONDS, Rising
from game.games.obero.ui.pieces import WIND_UP
from game.ui.base.look import CREAM, GOLD, GREEN, ROSE, TEAL, Colour
from game.ui.board.routes import Point
from game.ui.board.stages import Stages
from game.ui.play.presenter import GamePresenter
from game.ui.play.waits import Hold, Script, Tween
from game.ui.scene.scene import AppServices

PAN_SECONDS = 0.9
SHEET_SECONDS = 1.4
SMOULDER_SECONDS = 0.6


class Staging(GamePresenter[NightView], ABC):
    """A move's view arrives only when it is over, so events change the shown view as they are acted."""

    def __init__(self, services: AppServices, view: NightView, rules: Obero, built: Stages | None) -> None:
        super().__init__(services, view)
        self.stages = built or Stages()
        self.atlas, self._files = rules.book.atlas, rules.map_files
        self.map = ""
        self.map_figures: MapFigures | None = None
        self.risings: list[Rising] = []
        self.introduced = ""  # a traveller whose finished sheet is still up
        self.leaving = ""  # a room that stays in sight until the walkers are out of it
        self.taping = False
        self.unplaced_warning = False
        self._subject = ""  # whom the next effect is about
        self._prefetch(view.room)
        cast = [*LOOKS, *(kind.sprite or kind.id for kind in rules.book.story.kinds)]
        Thread(target=services.sprites.read_ahead, args=(cast,), name="sprites", daemon=True).start()

    def _prefetch(self, room: str) -> None:
        self.stages.prefetch(Path(self._files[self.atlas.rooms[room].map]), self.view.map_tags)

    def _put_up(self, room: str) -> Script:
        """Change to this room's map, behind the curtain."""
        name = self.atlas.rooms[room].map
        self._prefetch(room)
        yield from self.darken()
        yield from self.swap(Path(self._files[name]), self.view.map_tags)
        assert self.stage
        self.map, self.map_figures, self.risings = name, MapFigures(Floor(self.stage.board)), []
        self.map_figures.match(self.view, at_once=True)
        self._look_at(room, 0)
        self.services.audio.music("obero")

    def _look_at(self, room: str, seconds: float = PAN_SECONDS) -> None:
        assert self.map_figures
        floor, company = self.map_figures.floor, self.map_figures.within(room)
        if any(piece.monster for piece in company) and (self.view.round or floor.small):
            shot = floor.close_up([floor.spot(room, piece.slot, piece.monster) for piece in company])
        elif floor.small and sum(it.map == self.map for it in self.view.rooms) > 1:
            shot = floor.view
        else:
            shot = floor.shot(room)
        self.frame((shot.x, shot.y, shot.w, shot.h), seconds)
        self.services.audio.bed(floor.bed(room))

    def _go_to(self, room: str) -> Script:
        dressed = self.stage and self.stage.tags == set(self.view.map_tags)
        if self.atlas.rooms[room].map != self.map or not dressed:
            yield from self._put_up(room)
        self._look_at(room)
        yield from self.brighten()

    def show(self, view: NightView) -> None:
        super().show(view)
        if self.map_figures:
            self.map_figures.match(view)

    def jump(self, view: NightView, prompt: Prompt) -> Script:
        self.effects.stop()
        self.introduced, self.leaving, self.taping, self.unplaced_warning = "", "", False, False
        if self.map_figures and view.map == self.map:
            self.map_figures, self.risings = MapFigures(self.map_figures.floor), []
            self.map_figures.match(view, at_once=True)
        yield from self._go_to(view.room)
        assert self.stage
        self.stage.dawn = float(_morning(view))

    def settle(self, prompt: Prompt) -> Script:
        yield from self._go_to(self.view.room)

    def _patch(self, who: str, **changes: Any) -> None:
        view = self.view
        travellers = tuple(replace(it, **changes) if it.id == who else it for it in view.travellers)
        monsters = tuple(replace(it, **changes) if it.id == who else it for it in view.monsters)
        self.view = replace(view, travellers=travellers, monsters=monsters)

    def _rise(self, who: str, text: str, colour: Colour, delay: float = 0) -> None:
        assert self.map_figures
        if piece := self.map_figures.pieces.get(who):
            self.risings = [it for it in self.risings if self.now < it.since + RISE_SECONDS]
            at = piece.at[0], piece.at[1] - piece.height(self.services.sprites) * 0.5
            queue = [it.since + 0.55 for it in self.risings if it.at[0] == at[0]]
            self.risings.append(Rising(text, colour, at, max([self.now + delay, *queue])))

    def act(self, event: Event, after: NightView) -> Script:
        if self.map_figures is None:
            yield from self._go_to(self.view.room)
        assert self.map_figures
        piece = self.map_figures.pieces.get(getattr(event, "id", ""))
        match event:
            case events.Moved():
                yield from self._move(event, after)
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
                self.view = replace(self.view, round=1)
                yield from self._go_to(event.room)
            case events.Dressed():
                self.view = replace(self.view, map_tags=event.tags)
                yield from self._go_to(self.view.room)
            case events.Made():
                self.introduced = event.id if any(_half_rolled(it) for it in self.view.travellers) else ""
                self.view = replace(self.view, travellers=_with(self.view, after, event.id))
            case Cue(effect="gone"):
                gone = (it.id for it in after.travellers if "gone" in it.conditions)
                self._subject = next((who for who in gone if who in self.map_figures.pieces), "")
            case End():
                yield from self._end(after)
            case _:
                self._note(event, after)

    def _note(self, event: Event, after: NightView) -> None:
        """Events that take no time of their own."""
        assert self.map_figures
        match event:
            case events.Struck():
                if piece := self.map_figures.pieces.get(event.id):
                    piece.flinch()
                    self._rise(event.id, f"−{event.damage}", GOLD if piece.monster else ROSE)
                if hurt := _find(self.view, event.id):
                    self._patch(event.id, stamina=Score(event.stamina, hurt.stamina.original))
            case events.Healed():
                gains = ((event.stamina, "Stamina"), (event.nerve, "Nerve"))
                for amount, name in (gain for gain in gains if gain[0]):
                    self._rise(event.id, f"+{amount} {name}", GREEN)
            case events.Frightened():
                self._rise(event.id, "Shaken" if event.nerve else "Panic", TEAL)
            case events.Froze():
                self._rise(event.id, "Frozen", TEAL)
            case events.Checked():
                self._subject = event.id
            case events.Clock():
                self.view = replace(self.view, clock=event.time, turn=event.turn)
            case events.Found():
                self.sound("clue")
                self._rise(event.id, event.title, CREAM)
            case events.Opened():
                self.view = replace(self.view, containers=after.containers)
            case events.LightChanged() if piece := self.map_figures.pieces.get(event.id):
                piece.lamp = next(it.light for it in after.travellers if it.id == event.id)
            case events.DoorSet():
                held, barred = (
                    (*(it for it in doors if it != event.door), *[event.door] * (event.state == state))
                    for doors, state in ((self.view.held, "held"), (self.view.barred, "barred"))
                )
                self.view = replace(self.view, held=held, barred=barred)
            case events.Warned():
                self.unplaced_warning |= not event.room
                self.view = replace(self.view, signs=after.signs)
            case events.Radio():
                self.view = replace(self.view, static=event.static)
            case events.Tape():
                self.taping, self._subject = True, event.id

    def react(self, event: Event) -> Script:
        if isinstance(event, events.Made) and self.introduced:
            yield Tween(SHEET_SECONDS)
            self.introduced = ""

    def subject(self) -> Point | None:
        piece = self.map_figures.pieces.get(self._subject) if self.map_figures else None
        return (piece.at[0], piece.at[1] - 20 * piece.scale) if piece else None

    def _appear(self, event: events.Appeared, after: NightView) -> Script:
        who = _find(after, event.id)
        if who is None:
            return
        if isinstance(who, MonsterView):
            others = tuple(it for it in self.view.monsters if it.id != who.id)
            self.view = replace(self.view, monsters=(*others, who), signs=after.signs)
        yield from self._go_to(event.room)
        assert self.map_figures
        piece = self.map_figures.pieces.get(who.id) or self.map_figures.add(who, event.room, fade=True)
        piece.present, self._subject, self.unplaced_warning = True, who.id, False
        self.map_figures.square_up()
        self._look_at(event.room)

    def _duel(self, duel: events.Duel) -> None:
        """The blow lands as the line of the duel finishes coming up."""
        assert self.map_figures
        attacker, defender = (self.map_figures.pieces.get(who) for who in (duel.attacker, duel.defender))
        if not (attacker and defender):
            return
        if duel.hit == "attacker":
            attacker.swing(attacker.at)
            defender.swing(attacker.at)
        else:
            attacker.swing(defender.at, duel.ranged)
        self._subject = duel.attacker if duel.hit == "attacker" else duel.defender
        if not duel.damage:
            self._rise(
                duel.defender, "Missed" if defender.monster or duel.ranged else "Blocked", CREAM, WIND_UP
            )

    def _move(self, moved: events.Moved, after: NightView) -> Script:
        assert self.map_figures
        walkers = list(_each(after, moved.ids))
        if not walkers:
            return
        if isinstance(walkers[0], MonsterView):
            yield from self._come_in(walkers[0], moved)
            return
        self.taping, self.unplaced_warning, self.risings = False, False, []
        for who in walkers:
            if isinstance(who, TravellerView) and who.carried_by:
                self._patch(who.id, carried_by=who.carried_by)
        self.map_figures.match(self.view)
        pieces = [self.map_figures.pieces[who.id] for who in walkers if who.id in self.map_figures.pieces]
        door, crossing = self._door(moved.door), self.atlas.rooms[moved.room].map != self.map
        if crossing:
            yield Hold()  # what was told of this place is read before it is left
        if crossing and door:
            self._prefetch(moved.room)
            yield from self.map_figures.walk(pieces, door)
        for who in walkers:
            self._patch(who.id, room=moved.room)
        known = {moved.room, *(room.id for room in self.view.rooms)}
        rooms = tuple(room for room in after.rooms if room.id in known)
        self.view = replace(self.view, room=moved.room, rooms=rooms, round=0)
        if crossing or not door:
            yield from self._put_up(moved.room)
            pieces = [self.map_figures.pieces[who.id] for who in walkers if who.id in self.map_figures.pieces]
            for piece in pieces:
                piece.at = self._door(moved.door) or piece.at
            yield from self.brighten()
            door = None
        self.leaving = moved.origin
        self._look_at(moved.room)
        yield from self.map_figures.walk(pieces, door, moved.room)
        self.leaving = ""
        self.map_figures.match(self.view)

    def _come_in(self, who: MonsterView, moved: events.Moved) -> Script:
        assert self.map_figures
        if door := self._door(moved.door):
            piece = self.map_figures.pieces.get(who.id) or self.map_figures.add(who, moved.room, fade=True)
            piece.at, piece.present = door, True
            yield from self.map_figures.walk([piece], None, moved.room)

    def _door(self, name: str) -> Point | None:
        assert self.map_figures
        door = self.map_figures.floor.doors.get(name)
        return (door.x, door.y) if door else None

    def _end(self, after: NightView) -> Script:
        stage = self.stage
        self.services.audio.music(None)
        if stage and _morning(after):
            self.sound("dawn")
            yield Tween(1.6, lambda share: setattr(stage, "dawn", share))


def _morning(view: NightView) -> bool:
    return view.outcome is not None and view.turn >= view.turns


def _half_rolled(who: TravellerView) -> bool:
    return not who.made and bool(who.power.original)


def _find(view: NightView, name: str) -> TravellerView | MonsterView | None:
    return next(_each(view, (name,)), None)


def _each(view: NightView, names: tuple[str, ...]) -> Iterator[TravellerView | MonsterView]:
    yield from (it for it in view.travellers if it.id in names)
    yield from (it for it in view.monsters if it.id in names)


def _with(view: NightView, after: NightView, name: str) -> tuple[TravellerView, ...]:
    """The travellers as shown, but for one, who is as they will be."""
    shown = {it.id: it for it in view.travellers}
    return tuple(it if it.id == name else shown.get(it.id, it) for it in after.travellers)
