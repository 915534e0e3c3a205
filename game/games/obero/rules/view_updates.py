"""How each event changes the view, for a screen that shows a move one event at a time."""

from typing import Any

from msgspec.structs import replace

from game.engine.events import Event
from game.games.obero.rules import events
from game.games.obero.rules.view import NightView, Score


def view_after(view: NightView, event: Event, final: NightView) -> NightView:
    """`final` is the view at the end of the move. What the event itself does not say is taken from it."""
    match event:
        case events.FightBegan():
            return replace(view, round=1)
        case events.Dressed():
            return replace(view, map_tags=event.tags)
        case events.Clock():
            return replace(view, clock=event.time, turn=event.turn)
        case events.Opened():
            return replace(view, containers=final.containers)
        case events.Warned():
            return replace(view, signs=final.signs)
        case events.Radio():
            return replace(view, static=event.static)
        case events.DoorSet():
            held, barred = _doors(view.held, event, "held"), _doors(view.barred, event, "barred")
            return replace(view, held=held, barred=barred)
        case events.Made():
            shown = {it.id: it for it in view.travellers if it.id != event.id}
            return replace(view, travellers=tuple(shown.get(it.id, it) for it in final.travellers))
        case events.Struck() if hurt := view.find(event.id):
            return _changed(view, event.id, stamina=Score(event.stamina, hurt.stamina.original))
        case events.Appeared() if monster := next((it for it in final.monsters if it.id == event.id), None):
            others = (it for it in view.monsters if it.id != event.id)
            return replace(view, monsters=(*others, monster), signs=final.signs)
        case events.Moved() if walkers := [it for it in final.travellers if it.id in event.ids]:
            for who in walkers:
                carrier = {"carried_by": who.carried_by} if who.carried_by else {}
                view = _changed(view, who.id, room=event.room, **carrier)
            known = {event.room, *(room.id for room in view.rooms)}
            rooms = tuple(it for it in final.rooms if it.id in known)
            return replace(view, room=event.room, rooms=rooms, round=0)
    return view


def _doors(doors: tuple[str, ...], event: events.DoorSet, state: str) -> tuple[str, ...]:
    others = tuple(it for it in doors if it != event.door)
    return (*others, event.door) if event.state == state else others


def _changed(view: NightView, who: str, **changes: Any) -> NightView:
    travellers = tuple(replace(it, **changes) if it.id == who else it for it in view.travellers)
    monsters = tuple(replace(it, **changes) if it.id == who else it for it in view.monsters)
    return replace(view, travellers=travellers, monsters=monsters)
