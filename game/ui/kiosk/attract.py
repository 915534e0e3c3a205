"""The demonstration: bots play the stories, with no line of them shown, until somebody touches something."""

import math

from pygame import Rect, Surface

from game.content.packs import Pack
from game.ui.base.colours import CREAM, EDGE, GLASS, GOLD, GREY, INK, PANEL, TEAL
from game.ui.base.intents import Do, Intent
from game.ui.base.look import BANNER, HEAD, LOGO, PROSE, Look
from game.ui.kiosk.services import KioskServices
from game.ui.play.playback import Playback
from game.ui.play.waits import Hold
from game.ui.play.window_view import WindowView
from game.ui.scene.scene import AMBIENT, BUSY, Scene
from game.ui.widgets.form import Form
from game.ui.widgets.paint import card, column

POSTER_SECONDS, BEAT_SECONDS, LAST_SECONDS, LONGEST_SECONDS = 2.5, 0.7, 3.0, 120.0
HEADLINE_SECONDS = 3.5
BAND, DIE_EDGE, DRIFT = 190, 130, 46
HEADLINED = ("good", "even", "bad", "uncanny")  # results of rolls, which give nothing away


class Showing:
    """One bot's game, played out as a visitor's is."""

    def __init__(self, kiosk: KioskServices, pack: Pack) -> None:
        demonstration = kiosk.demonstration(pack)
        _, self.presenter, opening = kiosk.start(pack, demonstration.seed)
        self.pack = pack
        self.playback = Playback(self.presenter, lambda *_: True)
        self.playback.open(opening)
        self.viewport: WindowView | None = None
        self.headline, self._headline_at, self._read = ("", False), 0.0, 0
        self._commands, self._still = demonstration.commands, 0.0

    @property
    def over(self) -> bool:
        return self._still > LAST_SECONDS or self.presenter.animator.now > LONGEST_SECONDS

    def resize(self, look: Look) -> None:
        area = Rect(0, 0, look.screen.w, look.screen.h - look.px(BAND))
        earlier, self.viewport = self.viewport, WindowView(look, area, 0)
        self.presenter.animator.cameras.attach(self.viewport, earlier)
        felt = area.inflate(-look.px(500), -look.px(80))
        self.playback.tray.place(Rect(felt.x, felt.centery, felt.w, felt.h // 2), look.px(DIE_EDGE))

    def update(self, dt: float) -> None:
        assert self.viewport
        playback, presenter, camera = self.playback, self.presenter, self.viewport.camera
        playback.update(dt)
        held = isinstance(playback.waiting, Hold)
        self._still = self._still + dt if held or not playback.waiting else 0
        if self._still > BEAT_SECONDS and (held or self._commands):
            playback.go_on() if held else playback.submit(self._commands.pop(0))
            self._still = 0
        now = presenter.animator.now
        for entry in playback.shown[self._read :]:
            if entry.style in HEADLINED and entry.title:
                self.headline, self._headline_at = (entry.title, entry.style == "uncanny"), now
        self._read = len(playback.shown)
        if now > self._headline_at + HEADLINE_SECONDS:
            self.headline = "", False
        if not presenter.services.settings.values.reduced_motion:
            reach, (x, y) = self.viewport.look.px(DRIFT) / camera.zoom, camera.centre
            camera.centre = x + reach * math.sin(now / 2.3), y + reach * math.sin(now / 3.7) / 3

    def draw(self, surface: Surface) -> None:
        assert self.viewport
        viewport = self.viewport
        self.presenter.draw(surface, viewport)
        if self.headline[0]:
            words = viewport.keep(_headline, *self.headline)
            surface.blit(words, words.get_rect(midtop=(viewport.area.centerx, viewport.look.px(28))))
        self.playback.tray.draw(surface)


def _headline(look: Look, text: str, uncanny: bool) -> Surface:
    words = look.label(text, HEAD, TEAL if uncanny else CREAM, look.screen.w * 3 // 4)
    return card(look, words, 0, GLASS, TEAL if uncanny else EDGE, (32, 12))


class Attract(Scene):
    def __init__(self, kiosk: KioskServices) -> None:
        super().__init__(kiosk.services)
        self._kiosk = kiosk
        self.showing: Showing | None = None
        self._turn, self._waited, self._now = 0, 0.0, 0.0

    @property
    def pace(self) -> int:
        return BUSY if self.showing else AMBIENT

    def resize(self, look: Look) -> None:
        if self.showing:
            self.showing.resize(look)

    def build(self, form: Form) -> None:
        look, margin = form.look, form.look.px(56)
        words = look.text("TOUCH ANYTHING TO PLAY", BANNER, INK)
        self._invitation = card(look, words, 0, GOLD, None, (36, 12), radius=16)
        self._band = Rect(0, look.screen.h - look.px(BAND), look.screen.w, look.px(BAND))
        room = look.screen.w - self._invitation.width - 3 * margin
        if self.showing:
            lines = "SMALL HOURS", self.showing.pack.header.blurb
        else:
            lines = "", "Five minutes. No rules to learn. Nothing to type."
            logo = form.page.put(look.text("SMALL HOURS", LOGO), topleft=(look.px(90), look.px(110)))
            pitch = look.text("Short horror stories, told with dice", HEAD, GREY, look.screen.w - logo.x)
            form.page.put(pitch, topleft=logo.bottomleft)
        title = look.text(lines[0], HEAD) if lines[0] else None
        about = column([title, look.text(lines[1][:90], PROSE, GREY if title else CREAM, room)])
        if about.height <= self._band.h:  # otherwise the invitation has the band to itself
            form.page.put(about, midleft=(margin, self._band.centery))

    def handle(self, intent: Intent) -> None:
        if intent.do not in (Do.POINT, Do.RELEASE):
            self._kiosk.choose_story()

    def update(self, dt: float) -> None:
        self._now += dt
        if self.showing:
            self.showing.update(dt)
            if self.showing.over:
                self.showing, self._waited = None, 0
                self.refresh()
            return
        if not self._waited:
            self.services.audio.bed("wind")
            self.services.audio.music("dance_1")
        self._waited += dt
        if self._waited > POSTER_SECONDS:
            stories = self._kiosk.stories
            self.showing = Showing(self._kiosk, stories[self._turn % len(stories)])
            self.showing.resize(self.form.look)
            self._turn += 1
            self.refresh()

    def draw(self, surface: Surface) -> None:
        look, band = self.form.look, self._band
        if self.showing and self.showing.presenter.animator.stage:
            self.showing.draw(surface)
        else:
            self._kiosk.poster.draw(surface, self._now)
        surface.fill(PANEL, band)
        surface.fill(EDGE, (*band.topleft, band.w, look.px(2)))
        self.form.draw(surface)
        bob = 0 if self.services.settings.values.reduced_motion else look.px(6) * math.sin(self._now * 2.4)
        at = band.right - look.px(56), band.centery + bob
        surface.blit(self._invitation, self._invitation.get_rect(midright=at))
