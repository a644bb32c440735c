"""The Why? panel, which explains an answer beside its picture. Its open step is in the link."""

from dataclasses import dataclass

from bingo.limits import BadInput
from bingo.ui.controls import Control, button, clicker, link_to
from bingo.ui.link import Field, Reader, Whole
from bingo.ui.messages.controls import ButtonControl
from bingo.ui.messages.scene import Block, WhyPanel
from bingo.ui.scenes.view import Step, Steps, Table, View

NUMBER = Whole("why", "The step of Why?", 0, 0, 9)


@dataclass(frozen=True)
class StepField(Field[int | str]):
    """The parameter for a step of Why?: a name, or a number among the steps that apply.

    The number 0 means that the panel is closed.
    """

    names: tuple[str, ...] = ()
    """The names of the view's steps.

    A view with none takes any name, which may come from another view.
    """

    def parse(self, text: str) -> int | str:
        if not (word := text.strip().lower()).isalpha():
            return NUMBER.parse(text)
        if self.names and word not in self.names:
            raise BadInput(f"It must be a number, or one of: {', '.join(self.names)}.")
        return word


WHY = StepField(NUMBER.name, NUMBER.label, 0)


@dataclass(frozen=True)
class Why:
    """A view's explanation, open at the step with this `number`, or closed at 0."""

    view: View
    steps: Steps
    """The steps that apply."""
    number: int

    @classmethod
    def read(cls, reader: Reader, view: View) -> "Why":
        """The explanation at a link. If its step does not apply, the one before is shown.

        A number means another step under other settings, so the next act writes the step's name.
        """
        if not view.has_why:
            return cls(view, {}, 0)
        every = view.steps() if reader.text(WHY) else {}
        if not (wanted := reader.read(WHY, default=0, names=tuple(every))):
            return cls(view, {}, 0)
        steps = {name: topic for name, topic in every.items() if topic.applies}
        if isinstance(wanted, str):
            so_far = list(every)[: list(every).index(wanted) + 1] if every else []
            wanted = len(steps.keys() & so_far)
        elif wanted <= len(steps):
            reader.correct(WHY, list(steps)[wanted - 1])
        return cls(view, steps, max(1, min(wanted, len(steps))))

    def _to(self, number: int) -> dict[str, str | None]:
        return {WHY.name: list(self.steps)[max(1, min(number, len(self.steps))) - 1]}

    def button(self) -> list[Control]:
        """The button that opens or closes Why?, in a list that is empty if the view has none."""
        flip = {WHY.name: None if self.number else "1"}
        return [button("why", "Why?", flip, pressed=bool(self.number))] if self.view.has_why else []

    def controls(self) -> list[Control]:
        """The controls that the panel draws for itself, and the keys that go through its steps."""
        if not self.steps:
            return []
        step = Control(ButtonControl("step", "Step"), lambda number: self._to(int(number)))
        return [step, *clicker(self._to(self.number - 1), self._to(self.number + 1)), self._link()]

    def _link(self) -> Control:
        return link_to("article", "What the article says →", f"articles?first={self.view.article}")

    def step(self) -> Step | None:
        """The open step, or None if the panel is closed or the view has no steps."""
        return list(self.steps.values())[self.number - 1].step() if self.steps else None

    def panel(self, step: Step | None) -> WhyPanel | None:
        """The panel at this step as data for the browser, or None if it is closed."""
        if not self.number:
            return None
        words, formula = (step.words, step.formula) if step else ("", "")
        article = self._link().data() if self.steps else None
        titles = [topic.title for topic in self.steps.values()]
        return WhyPanel(titles, self.number, words, formula, article)

    def working(self) -> list[Block]:
        """The view's explanation as paragraphs and blocks for the browser; empty while closed."""
        parts = filter(None, self.view.why()) if self.number else ()
        return [part.panel() if isinstance(part, Table) else part for part in parts]
