"""The game master's keys and clicks, picked out from the players'."""

from pathlib import Path
from typing import Any

from pygame import Rect

from game.engine.offers import ROLL
from game.ui.base.intents import Do, Intent
from game.ui.desk.controller import DeskController
from game.ui.desk.screen import DeskScreen
from game.ui.scene.scene import Scene

NUDGE = 48
HEADINGS = {Do.UP: (0, -1), Do.DOWN: (0, 1), Do.LEFT: (-1, 0), Do.RIGHT: (1, 0)}


def take(screen: DeskScreen[Any], intent: Intent) -> bool:
    """Whether it was for the desk, which works while the story plays and hurries nothing."""
    host = screen.host
    on_map = intent.at is not None and screen.viewport.area.collidepoint(intent.at)
    if intent.do == Do.BACK and host.pointing:
        host.point()
    elif intent.do == Do.BACK and host.up and not host.services.projector.showing:
        host.toggle()
    elif host.up and screen.plan.take(intent):
        pass
    elif on_map and intent.at and (host.up or host.play.form.at(intent.at)):
        Scene.handle(host.play, intent)
    elif host.pointing and (on_map or intent.do in (*HEADINGS, Do.CONFIRM)):
        _point(screen, intent)
    elif intent.do == Do.DROP:
        host.take_file(Path(intent.text))
    elif intent == Intent(Do.KEY, "m"):
        host.point()
    elif intent == Intent(Do.KEY, "n"):
        host.narrate()
    elif host.playback.waiting and _while_playing(host, intent):
        pass
    elif host.up and intent.do == Do.SCROLL and not intent.at:
        screen.scroll(intent.lines)
    elif host.up and intent.do in (*HEADINGS, Do.NEXT, Do.PREVIOUS):
        Scene.handle(host.play, intent)
    else:
        # The story's own map is out of sight under the game master's, so a click cannot mean a place on it.
        choosing = not host.playback.waiting and host.table.prompt().kind != ROLL
        return bool(on_map and host.table.layout and choosing and intent.do != Do.SCROLL)
    return True


def _while_playing(host: DeskController[Any], intent: Intent) -> bool:
    """The desk's keys do what they always do, where the players' keys would only skip the animation."""
    form = host.play.form
    letter = intent.text if intent.do == Do.KEY and intent.text.isalpha() else ""
    keyed = letter and any(widget.key == letter for _, widget in form.named())
    focused = intent.do == Do.CONFIRM and form.focus and form.focus.action
    if (keyed and (host.up or letter == "o")) or (focused and host.up):
        Scene.handle(host.play, intent)
        return True
    # The suggestion's card is not laid out until the story has caught up.
    suggestion = host.suggestion() if letter == "a" or (host.up and letter in ("w", "s")) else None
    if suggestion is None:
        return False
    if letter == "a":
        host.accept()
    elif letter == "w":
        host.in_own_words(suggestion)
    else:
        host.instead(suggestion)
    return True


def _point(screen: DeskScreen[Any], intent: Intent) -> None:
    viewport, presenter = screen.viewport, screen.host.playback.presenter
    x, y = viewport.camera.to_screen(presenter.pointer) if presenter.pointer else viewport.clear.center
    if intent.do in HEADINGS:
        across, down = (viewport.look.px(NUDGE) * way for way in HEADINGS[intent.do])
        presenter.point(
            viewport.camera.to_world(Rect(x + across, y + down, 1, 1).clamp(viewport.clear).topleft)
        )
    elif intent.do in (Do.RELEASE, Do.CONFIRM):
        presenter.point(viewport.camera.to_world(intent.at or (x, y)))
        screen.host.point()
