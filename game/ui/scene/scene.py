"""A screen, and the stack that they are kept on."""

import secrets
from abc import ABC, abstractmethod
from collections.abc import Callable
from dataclasses import dataclass, field
from typing import Concatenate, ParamSpec, Protocol, TypeVar

import pygame
from pygame import Surface

from game.storage.settings import Place, SettingsFile
from game.table.library import StoryLibrary
from game.table.save_store import SaveStore
from game.ui.base.audio import Audio
from game.ui.base.colours import NIGHT
from game.ui.base.intents import Do, Intent
from game.ui.base.look import Look
from game.ui.base.sprites import Sprites
from game.ui.widgets.form import Form

P = ParamSpec("P")
S = TypeVar("S", bound="Scene")

# Frames a second that a scene asks for.
STILL, AMBIENT, BUSY = 0, 24, 60
DIMMED = (70, 72, 88)


class Stack:
    """Changes wait for `settle`, so that no scene is taken away in the middle of its own work."""

    def __init__(self) -> None:
        self.scenes: list[Scene] = []
        self._changes: list[Callable[[], object]] = []

    def find(self, kind: type[S]) -> S | None:
        """The topmost scene of this kind."""
        return next((scene for scene in reversed(self.scenes) if isinstance(scene, kind)), None)

    def push(self, scene: "Scene") -> None:
        self._changes.append(lambda: self.scenes.append(scene))

    def pop(self) -> None:
        self._changes.append(lambda: self.scenes.pop().leave())

    def replace(self, scene: "Scene") -> None:
        self.pop()
        self.push(scene)

    def unwind(self, keep: int = 1) -> None:
        def drop() -> None:
            while len(self.scenes) > keep:
                self.scenes.pop().leave()

        self._changes.append(drop)

    def settle(self) -> None:
        while self._changes:
            changes, self._changes = self._changes, []
            for change in changes:
                change()
            if self.scenes:
                self.scenes[-1].resume()
            if len(self.scenes) > 1 and not isinstance(self.scenes[1], Overlay):
                self.scenes[0].rest()


class ProjectorControls(Protocol):
    """What a scene may do with the projector."""

    blackout: bool
    frozen: bool
    place: Place | None

    @property
    def showing(self) -> bool: ...
    def open(self) -> None: ...
    def close(self) -> None: ...
    def key(self, letter: str) -> bool: ...
    def preview(self, size: tuple[int, int]) -> Surface: ...


@dataclass(frozen=True)
class AppServices:
    """What every scene can reach."""

    stack: Stack
    library: StoryLibrary
    settings: SettingsFile
    audio: Audio
    sprites: Sprites
    seed: int | None
    projector: ProjectorControls
    save_store: SaveStore = field(default_factory=SaveStore)

    def push(
        self, scene: Callable[Concatenate["AppServices", P], "Scene"], *args: P.args, **named: P.kwargs
    ) -> None:
        """Make a scene with these services, and put it on top."""
        self.stack.push(scene(self, *args, **named))

    def apply_volumes(self) -> None:
        values = self.settings.values
        self.audio.set_volumes(values.effects / 10, values.ambience / 10, values.music / 10)

    def new_seed(self) -> int:
        return secrets.randbits(48) if self.seed is None else self.seed


class Scene(ABC):
    takes_letters = False  # while it does, no letter is a shortcut
    closing_key = ""  # a letter that goes back, as Esc does
    banner = ""  # words that the projector sets over the map while this scene is open

    def __init__(self, services: AppServices) -> None:
        self.services = services
        self._form: Form | None = None
        self._stale = True
        self._keep_place = True

    @property
    def pace(self) -> int:
        return STILL

    @property
    def has_draft(self) -> bool:
        """Whether leaving would lose words that someone has typed."""
        return False

    @property
    def form(self) -> Form:
        assert self._form
        return self._form

    @abstractmethod
    def build(self, form: Form) -> None:
        """Lay the widgets out."""

    def refresh(self, keep_place: bool = True) -> None:
        self._stale = True
        self._keep_place &= keep_place

    def change(self, name: str, value: object, keep_place: bool = True) -> None:
        """Set one of this scene's attributes, and lay it out again."""
        setattr(self, name, value)
        self.refresh(keep_place)

    def prepare(self, look: Look) -> None:
        """Lay out again, if the scene or the window has changed."""
        earlier = self._form
        if earlier is None or earlier.look is not look:
            self.resize(look)
        elif not self._stale:
            return
        if earlier:
            earlier.forget_pictures()  # first, so that the new ones can have their memory
        self._form = Form(look)
        self.build(self._form)
        if earlier and self._keep_place:
            self._form.carry_over(earlier)
        self._stale, self._keep_place = False, True

    def resize(self, look: Look) -> None:  # noqa: B027
        """Called before the first layout too."""

    def resume(self) -> None:
        """Called whenever the scene comes to the top."""
        self.refresh()
        if self.takes_letters:
            pygame.key.start_text_input()

    def rest(self) -> None:  # noqa: B027
        """Called for the first scene while another hides it, so that it can let go of its pictures."""

    def close(self) -> None:  # noqa: B027
        """Called once, as the scene leaves the stack."""

    def leave(self) -> None:
        """A scene and its widgets refer to each other, so its pictures would wait for a full collection."""
        self.close()
        self._form = None

    def back(self) -> None:
        self.services.stack.pop()

    def handle(self, intent: Intent) -> None:
        if intent.do == Do.BACK or (self.closing_key and intent == Intent(Do.KEY, self.closing_key)):
            self.back()
        elif action := self.form.handle(intent):
            self.services.audio.play("click")
            action()

    def update(self, dt: float) -> None:  # noqa: B027
        """Called only for the top scene, so nothing under an overlay changes."""

    def draw(self, surface: Surface) -> None:
        surface.fill(NIGHT)
        self.form.draw(surface)

    def draw_for_projector(self, surface: Surface, look: Look) -> bool:
        """Whether the scene has something of its own for the projector, in place of the game."""
        return False


class Overlay(Scene):
    """A scene over a dimmed still of the one beneath it."""

    _backdrop: Surface | None = None

    @property
    def beneath(self) -> Scene:
        scenes = self.services.stack.scenes
        return scenes[scenes.index(self) - 1]

    def resize(self, look: Look) -> None:
        self._backdrop = None

    def leave(self) -> None:
        super().leave()
        self._backdrop = None

    def draw(self, surface: Surface) -> None:
        if self._backdrop is None:
            self.beneath.prepare(self.form.look)
            self.beneath.draw(surface)
            self._backdrop = backdrop_of(surface, self.form.look)
        pygame.transform.scale(self._backdrop, surface.size, surface)
        self.form.draw(surface)


def _shrink(look: Look) -> int:
    return max(1, round(2 * look.scale))


def backdrop_size(look: Look) -> tuple[int, int]:
    """The dimmed still behind a form is kept at about 960 by 540, whatever the window's size."""
    return max(1, look.screen.w // _shrink(look)), max(1, look.screen.h // _shrink(look))


def backdrop_of(screen: Surface, look: Look) -> Surface:
    """Two samples to a pixel keep its lettering even, in a fifth of the time of a smooth scaling."""
    step = _shrink(look) // 2
    shifted = screen.subsurface(step, step, screen.width - step, screen.height - step)
    first, second = (pygame.transform.scale(it, backdrop_size(look)) for it in (screen, shifted))
    for sample in (first, second):
        sample.fill((128, 128, 128), special_flags=pygame.BLEND_RGB_MULT)
    first.blit(second, special_flags=pygame.BLEND_RGB_ADD)
    first.fill(DIMMED, special_flags=pygame.BLEND_RGB_MULT)
    return first
