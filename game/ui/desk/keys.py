"""The game master's keys and clicks, picked out from the players'."""

from pathlib import Path

from pygame import Rect

from game.engine.offers import ROLL
from game.ui.base.intents import Do, Intent
from game.ui.desk import moves, own_files, rulings
from game.ui.desk.controller import DeskController
from game.ui.desk.screen import DeskScreen
from game.ui.scene.scene import Scene
from game.ui.widgets.form import HEADINGS

NUDGE = 48


def take(screen: DeskScreen, intent: Intent) -> bool:
    """Whether it was for the desk, which works while the story plays and hurries nothing."""
    controller = screen.controller
    on_map = intent.at is not None and screen.viewport.area.collidepoint(intent.at)
    if intent.do == Do.BACK and controller.pointing:
        controller.point()
    elif intent.do == Do.BACK and controller.up and not controller.services.projector.showing:
        controller.toggle()
    elif controller.up and screen.plan.take(intent):
        pass
    elif on_map and intent.at and (controller.up or controller.play.form.at(intent.at)):
        Scene.handle(controller.play, intent)
    elif controller.pointing and (on_map or intent.do in (*HEADINGS, Do.CONFIRM)):
        _point(screen, intent)
    elif intent.do == Do.DROP:
        own_files.take_file(controller, Path(intent.text))
    elif intent == Intent(Do.KEY, "m"):
        controller.point()
    elif intent == Intent(Do.KEY, "n"):
        rulings.narrate(controller)
    elif controller.playback.waiting and _while_playing(controller, intent):
        pass
    elif controller.up and intent.do == Do.SCROLL and not intent.at:
        screen.scroll(intent.lines)
    elif controller.up and intent.do in (*HEADINGS, Do.NEXT, Do.PREVIOUS):
        Scene.handle(controller.play, intent)
    else:
        # The story's own map is out of sight under the game master's, so a click cannot mean a place on it.
        choosing = not controller.playback.waiting and controller.table.prompt().kind != ROLL
        return bool(on_map and controller.table.layout and choosing and intent.do != Do.SCROLL)
    return True


def _while_playing(controller: DeskController, intent: Intent) -> bool:
    """The desk's keys do what they always do, where the players' keys would only skip the animation."""
    form = controller.play.form
    letter = intent.text if intent.do == Do.KEY and intent.text.isalpha() else ""
    keyed = letter and any(widget.key == letter for _, widget in form.named())
    focused = intent.do == Do.CONFIRM and form.focus and form.focus.action
    if (keyed and (controller.up or letter == "o")) or (focused and controller.up):
        Scene.handle(controller.play, intent)
        return True
    # The suggestion's card is not laid out until the story has caught up.
    about_suggestion = letter == "a" or (controller.up and letter in ("w", "s"))
    suggestion = moves.suggested(controller) if about_suggestion else None
    if suggestion is None:
        return False
    if letter == "a":
        moves.accept(controller)
    elif letter == "w":
        moves.in_own_words(controller, suggestion)
    else:
        moves.instead(controller, suggestion)
    return True


def _point(screen: DeskScreen, intent: Intent) -> None:
    viewport, presenter = screen.viewport, screen.controller.playback.presenter
    pointer = presenter.animator.pointer
    x, y = viewport.camera.to_screen(pointer) if pointer else viewport.clear.center
    if intent.do in HEADINGS:
        across, down = (viewport.look.px(NUDGE) * way for way in HEADINGS[intent.do])
        nudged = Rect(x + across, y + down, 1, 1).clamp(viewport.clear)
        presenter.point(viewport.camera.to_world(nudged.topleft))
    elif intent.do in (Do.RELEASE, Do.CONFIRM):
        presenter.point(viewport.camera.to_world(intent.at or (x, y)))
        screen.controller.point()
