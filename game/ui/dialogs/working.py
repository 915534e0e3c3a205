"""A box that stays up while another thread does something slow."""

from collections.abc import Callable
from typing import Generic, TypeVar

from game.engine.errors import UserError
from game.ui.base.background import start_now
from game.ui.base.intents import Intent
from game.ui.dialogs.boxes import Dialog, notice
from game.ui.scene.scene import AMBIENT, AppServices

T = TypeVar("T")


class Working(Dialog, Generic[T]):
    """`then` is given the result on the drawing thread. A refusal from either is shown under `failed`."""

    pace = AMBIENT

    def __init__(
        self,
        services: AppServices,
        title: str,
        text: str,
        work: Callable[[], T],
        then: Callable[[T], object],
        failed: str = "That can’t be done",
    ) -> None:
        super().__init__(services, title, text, [("One moment", None)])
        self._then, self._failed = then, failed
        self.outcome = start_now(work)

    def handle(self, intent: Intent) -> None:
        """It stays until it can say how the work came out."""

    def update(self, dt: float) -> None:
        if not self.outcome.done():
            return
        self.back()
        try:
            self._then(self.outcome.result())
        except UserError as error:
            self.services.push(notice, self._failed, str(error))
