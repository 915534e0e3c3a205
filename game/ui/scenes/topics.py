"""Where a table says which topics it would rather not meet."""

from functools import partial

from game.story.passages import Topic
from game.ui.look import GREY, HEAD, SMALL
from game.ui.scene import House, Overlay
from game.ui.scenes.dialogs import stack_on_sheet
from game.ui.widgets.controls import main_button, stepper
from game.ui.widgets.form import Form, still

TOPICS: dict[Topic, str] = {
    "gore": "Gore",
    "harm_to_children": "Harm to children",
    "suicide": "Suicide",
    "racist_violence": "Racist violence",
    "abuse": "Abuse",
    "drowning": "Drowning",
    "fire": "Fire",
}


class Topics(Overlay):
    def __init__(self, house: House, topics: list[Topic], veiled: set[str]) -> None:
        super().__init__(house)
        self._topics, self._veiled = topics, veiled

    def _toggle(self, topic: Topic, _: bool) -> None:
        self._veiled ^= {topic}
        self.refresh()

    def build(self, form: Form) -> None:
        look = form.look
        width = look.px(760)
        text = "A softened topic stays off the screen. You learn the same facts, and nobody need say why."
        widgets = [still(look.text("Soften topics", HEAD)), still(look.text(text, SMALL, GREY, width))]
        for topic in self._topics:
            labels = {False: f"{TOPICS[topic]}: as written", True: f"{TOPICS[topic]}: softened"}
            toggle = partial(self._toggle, topic)
            widgets.append(
                stepper(look, topic, width, list(labels), topic in self._veiled, toggle, labels.__getitem__)
            )
        stack_on_sheet(form, width, [*widgets, main_button(look, "Done", self.back, width)])
        form.focus_on(self._topics[0])
