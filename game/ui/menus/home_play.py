"""The play screen of a table at home. It adds the desk, hints, undo, the pause menu and the ending."""

from collections.abc import Sequence
from functools import partial
from typing import Any

from pygame import Surface

from game.engine.offers import ROLL
from game.engine.wording import UNDO_WARNING
from game.storage.saves import UndoPoint
from game.table.table import Move
from game.ui.base.colours import GOLD, ROSE, Colour
from game.ui.base.intents import Do, Intent
from game.ui.base.look import Look
from game.ui.desk import keys, moves
from game.ui.desk.controller import DeskController
from game.ui.desk.screen import DeskScreen
from game.ui.dialogs.boxes import Choice, Dialog
from game.ui.dialogs.leaving import quit_program
from game.ui.dialogs.rulebook import RuleBook
from game.ui.dialogs.safety_tools import SafetyPause
from game.ui.menus.screens import screens_of, stock_figures
from game.ui.menus.settings import SettingsScene
from game.ui.play import asking
from game.ui.play.flags import place_flags
from game.ui.play.hints import Hints
from game.ui.play.journal import Journal
from game.ui.play.presenter import GamePresenter
from game.ui.play.scene import PlayScene
from game.ui.play.window_view import WindowView
from game.ui.widgets.controls import button
from game.ui.widgets.form import Action, Form
from game.ui.widgets.paint import column


class HomePlayScene(PlayScene):
    def __init__(self, presenter: GamePresenter[Any], opening: Sequence[Move[Any]] = ()) -> None:
        super().__init__(presenter, opening)
        library = self.services.library
        self._game = library.games[self.table.rules.game]
        self._hints = Hints(self.services.settings, self._game)
        self.desk_controller = DeskController(self, self.playback, partial(stock_figures, library))

    def close(self) -> None:
        if self.table.saver:
            self.table.saver.wait()

    def resize(self, look: Look) -> None:
        super().resize(look)
        assert self.viewport
        self.desk_screen = DeskScreen(self.desk_controller, self.viewport)

    def _build_map(self, form: Form, viewport: WindowView) -> None:
        if self.desk_controller.up:
            self.desk_screen.build(form)
            return
        super()._build_map(form, viewport)
        if self.table.hosted:
            self.desk_screen.build_closed(form)

    def _focus(self, form: Form, name: str) -> None:
        if not (self.desk_controller.up and form.focus_on(self.desk_controller.focus_name)):
            form.focus_on(name)

    def _ask_prompt(self, look: Look) -> asking.Asking:
        table, width, controller, players = self.table, self.panel.inside.w, self.desk_controller, self.input
        if table.awaits_host:
            open_desk = None if controller.up else controller.toggle
            return asking.ask_game_master(look, width, partial(moves.accept, controller), open_desk)
        if (prompt := table.prompt()).kind == ROLL:
            die = prompt.dice[len(players.typed)]
            asked = asking.ask_roll(look, width, table, die, players.throw, players.real_die)
        else:
            asked = asking.ask_choice(look, width, table, players.choose, self.presenter.badge)
        if hint := self._hints.for_prompt(prompt):
            asked.head = column([asking.hint(look, width, hint), asked.head], look.px(12))
        return asked

    def _toolbar(self, form: Form) -> None:
        look, inside = form.look, self.panel.inside
        tool = self.presenter.tool(None if self.playback.waiting else self.input.submit)
        width = (inside.w - 2 * look.px(8)) // 3
        buttons = (
            button(look, tool.label, lambda: self.services.stack.push(tool.scene()), width, tool.key, "tool"),
            button(look, "Undo", self._undo if self.table.undoable else None, width, "u"),
            button(look, "Pause", self.back, width),
        )
        for index, widget in enumerate(buttons):
            form.page.put(widget, bottomleft=(inside.x + index * (width + look.px(8)), inside.bottom))

    def _answered(self) -> None:
        super()._answered()
        self._hints.answered()
        self.desk_controller.moved_on()
        self.desk_controller.close_for_table()

    def _undo(self) -> None:
        step = self.table.undoable
        assert step
        if not step.reveals:
            self._take_back()
            return
        choices = [("Take it back", self._take_back), ("Let it stand", None)]
        self.services.push(Dialog, f"Undo {self._name(step)}?", UNDO_WARNING, choices)

    def _name(self, step: UndoPoint) -> str:
        return f"“{step.ruling[:80]}”" if self.desk_controller.up and step.ruling else step.label

    def _take_back(self) -> None:
        self.table.undo()
        self._start_over(self.playback.open)

    def stop(self) -> None:
        again, reworded = (partial(self._start_over, it) for it in (self.playback.open, self.playback.reword))
        self.services.push(SafetyPause, self.table, again, reworded)

    def _start_over(self, play: Action) -> None:
        """Drop the question in hand, and `play` the game as it now stands."""
        self.desk_controller.moved_on()
        self.input.typed, self._prepared = (), None
        play()

    def _end(self) -> None:
        self._hints.game_finished()
        screens = screens_of(self._game)
        self.services.push(screens.ending, self.table, screens.recap)

    def back(self) -> None:
        services, table = self.services, self.table
        seat: list[Choice] = []
        if not table.hosted:
            seat = [("Take the game master’s seat", self.desk_controller.toggle)]
        elif not table.rules.blank:
            seat = [("Hand the story back to the program", self.desk_controller.hand_back)]
        choices = [
            ("Play on", None),
            ("Journal", lambda: services.push(Journal, table.rules.game, self.playback.shown)),
            ("Rule book", partial(services.push, RuleBook, table.rules.game)),
            ("Settings", partial(services.push, SettingsScene)),
            ("Skip this part, or leave a topic out", self.stop),
            *seat,
            ("Title screen", services.stack.unwind),
            ("Quit", partial(quit_program, services)),
        ]
        fault = table.saver.fault if table.saver else ""
        services.push(Dialog, "Paused", fault or "Everything so far is saved.", choices)

    def _take(self, intent: Intent, viewport: WindowView) -> bool:
        if intent == Intent(Do.KEY, "g"):
            self.desk_controller.toggle()
        elif intent == Intent(Do.KEY, "h"):
            self._hints.turn_off()
            self._prepared = None
            self.refresh()
        elif not (self.table.hosted and keys.take(self.desk_screen, intent)):
            return super()._take(intent, viewport)
        return True

    def update(self, dt: float) -> None:
        self.desk_controller.watch()
        super().update(dt)

    def draw(self, surface: Surface) -> None:
        if not self.desk_controller.up:
            super().draw(surface)
            return
        self.desk_screen.draw(surface)
        place_flags(self.desk_screen.viewport, self._flags())
        self.panel.draw(surface, self.form)
        self.desk_screen.viewport.draw_labels(surface)

    def _flags(self) -> list[tuple[str, Colour]]:
        focus, step, controller = self.form.focus, self.table.undoable, self.desk_controller
        return [
            (self.table.saver.warning if self.table.saver else "", ROSE),
            *([] if controller.up else super()._flags()),
            ("Click where the table should look" if controller.pointing else "", GOLD),
            (f"Undo takes back {self._name(step)}" if step and focus and focus.name == "Undo" else "", GOLD),
        ]
