"""The screen that a game is played on: the map, the side panel and the dice."""

from abc import abstractmethod
from collections.abc import Sequence
from typing import Any

from pygame import Rect, Surface

from game.engine.events import Entry
from game.table.table import Move
from game.ui.base.colours import CREAM, Colour
from game.ui.base.intents import Intent
from game.ui.base.look import Look
from game.ui.play.asking import Asking, listed, name_of, while_playing
from game.ui.play.flags import place_flags, place_hand
from game.ui.play.playback import Playback
from game.ui.play.player_input import PlayerInput
from game.ui.play.presenter import GamePresenter
from game.ui.play.side_panel import SidePanel
from game.ui.play.waits import Hold
from game.ui.play.window_view import WindowView
from game.ui.scene.scene import AMBIENT, BUSY, Scene
from game.ui.widgets.controls import main_button
from game.ui.widgets.form import Action, Form

DIE_EDGE = 100


class PlayScene(Scene):
    """A table at home and the kiosk each add their own questions, toolbar and ways out."""

    throw_hint = "Click, or drag and let go"
    skip_hint = "Any key or click skips"
    main_button = staticmethod(main_button)

    def __init__(self, presenter: GamePresenter[Any], opening: Sequence[Move[Any]] = ()) -> None:
        super().__init__(presenter.services)
        self.presenter, self.animator, self.table = presenter, presenter.animator, presenter.table
        self.playback = Playback(presenter, self._fits)
        self.playback.open(opening)
        self.input = PlayerInput(self, self.playback, self._answered)
        self.viewport: WindowView | None = None
        self._prepared: Asking | None = None  # the next question, if it has been painted to be measured
        self._drawn: object = None

    @abstractmethod
    def _ask_prompt(self, look: Look) -> Asking:
        """The table's question, once the story has caught up with it."""

    @abstractmethod
    def _toolbar(self, form: Form) -> None: ...

    @abstractmethod
    def _end(self) -> None: ...

    @property
    def pace(self) -> int:
        playing = self.playback.waiting and not isinstance(self.playback.waiting, Hold)
        moving = self.input.hand or self.presenter.busy or self.panel.story.moving
        return BUSY if playing or moving else AMBIENT

    def resize(self, look: Look) -> None:
        self.panel = self.input.panel = SidePanel(look, self.services.sprites, self.table.timeline)
        area = look.screen.move_to(width=self.panel.rect.x)
        viewport = WindowView(look, area, self.presenter.sheets_height)
        viewport.camera.resize(viewport.area, self.presenter.framing(viewport))
        self.animator.cameras.attach(viewport, self.viewport)
        self.viewport, self._prepared = viewport, None
        room = viewport.clear.inflate(-look.px(120), -look.px(80))
        self.playback.tray.place(Rect(room.x, room.centery, room.w, room.h // 2), look.px(DIE_EDGE))

    def build(self, form: Form) -> None:
        assert self.viewport
        self._watch()  # so that any later change is measured from what is laid out now
        self.input.offers = [] if self.playback.waiting else listed(self.table)
        asking, self._prepared = self._ask(form.look), None
        self._build_map(form, self.viewport)
        self.panel.build(form, asking)
        self._toolbar(form)
        self._focus(form, asking.focus)

    def _build_map(self, form: Form, viewport: WindowView) -> None:
        prompt = self.playback.rolling if self.playback.waiting else self.table.prompt()
        self.presenter.sheets(viewport, form.page, prompt)

    def _focus(self, form: Form, name: str) -> None:
        form.focus_on(name)

    def _ask(self, look: Look) -> Asking:
        if isinstance(waiting := self.playback.waiting, Hold):
            return self._ask_to_go_on(look, waiting.label or "Go on", self.input.go_on)
        if waiting:
            return while_playing(look, self.panel.inside.w, self.playback.rolling, self.skip_hint)
        return self._prepared or self._ask_next(look)

    def _ask_next(self, look: Look) -> Asking:
        finished = self.table.finished
        return self._ask_to_go_on(look, "The end", self._end) if finished else self._ask_prompt(look)

    def _ask_to_go_on(self, look: Look, label: str, action: Action) -> Asking:
        go_on = self.main_button(look, label, action, self.panel.inside.w, "go_on")
        return Asking(None, [[go_on]], focus="go_on")

    def _fits(self, entries: Sequence[Entry], beside_prompt: bool) -> bool:
        if beside_prompt:
            self._prepared = self._ask_next(self.form.look)
        return self.panel.fits(entries, self._prepared if beside_prompt else None)

    def _answered(self) -> None:
        self._prepared = None
        self.refresh(keep_place=False)

    def handle(self, intent: Intent) -> None:
        assert self.viewport
        if not self._take(intent, self.viewport):
            super().handle(intent)
        self._watch()

    def _take(self, intent: Intent, viewport: WindowView) -> bool:
        return self.input.take(intent, viewport)

    def update(self, dt: float) -> None:
        self.playback.update(dt)
        self._watch()
        self.prepare(self.form.look)
        self.panel.story.update(dt)

    def _watch(self) -> None:
        """Lay out again when what is asked, or what the sheets say, has changed."""
        waiting = self.playback.waiting
        hold = (id(waiting), waiting) if isinstance(waiting, Hold) else None
        lines = None if waiting else len(self.playback.shown)
        drawn = hold, lines, self.playback.rolling, self.animator.view, self.table.awaits_host
        if drawn != self._drawn:
            self._drawn, self.input.asked_at, self.input.hand = drawn, self.animator.now, None
            self.refresh(keep_place=False)

    def draw(self, surface: Surface) -> None:
        """A label that is placed earlier keeps its spot, so the most needed go first."""
        viewport, presenter, players, focus = self.viewport, self.presenter, self.input, self.form.focus
        assert viewport
        viewport.taken += [widget.rect for widget in self.form.page.widgets]
        viewport.make_way_for(self.playback.tray)
        if not presenter.exhibiting:
            presenter.headings(viewport)
        if players.to_roll:
            dice = self.table.prompt().dice
            place_hand(viewport, self.throw_hint, dice, players.typed, players.hand, self.animator.now)
        place_flags(viewport, self._flags())
        viewport.camera.brightness = self.services.settings.values.brightness
        focused = next((it for it in players.offers if focus and name_of(it) == focus.name), None)
        presenter.draw_annotated(surface, viewport, players.offers, focused)
        self.panel.draw(surface, self.form)
        viewport.draw_labels(surface)
        self.playback.tray.draw(surface)

    def _flags(self) -> list[tuple[str, Colour]]:
        return [(self.animator.caption, CREAM)]
