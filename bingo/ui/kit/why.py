"""Why?, which opens beside the picture. Its step is in the link."""

from dataclasses import dataclass

from bingo.ui.kit.controls import Control, Data, button, clicker, link_to
from bingo.ui.kit.scene import Step, Steps, View
from bingo.ui.link import Link, Whole

WHY = Whole("why", "The step of Why?", 0, 0, 9)


@dataclass(frozen=True)
class Why:
    """A view's explanation, open at the step with this `number`, or closed at 0."""

    view: View
    steps: Steps
    number: int

    @classmethod
    def read(cls, link: Link, view: View) -> "Why":
        number = link.read(WHY, default=0) if view.has_why else 0
        steps = view.steps() if number else {}
        return cls(view, steps, min(number, len(steps) or 1))

    def _to(self, number: int) -> dict[str, str | None]:
        return {WHY.name: str(max(1, min(number, len(self.steps))))}

    def button(self) -> list[Control]:
        flip = {WHY.name: None if self.number else "1"}
        return [button("why", "Why?", flip, pressed=bool(self.number))] if self.view.has_why else []

    def controls(self) -> list[Control]:
        """Those that the panel draws for itself, and the keys that go through its steps."""
        if not self.steps:
            return []
        step = Control("button", "step", "Step", {}, lambda number: self._to(int(number)))
        return [step, *clicker(self._to(self.number - 1), self._to(self.number + 1)), self._link()]

    def _link(self) -> Control:
        return link_to("article", "What the article says →", f"articles?first={self.view.article}")

    def step(self) -> Step | None:
        return list(self.steps.values())[self.number - 1]() if self.steps else None

    def panel(self, step: Step | None) -> Data | None:
        if not self.number:
            return None
        told = {"words": step.words if step else "", "formula": step.formula if step else ""}
        article = self._link().data() if self.steps else None
        return {"titles": list(self.steps), "number": self.number, "article": article} | told

    def working(self) -> list[str | Data]:
        parts = filter(None, self.view.why()) if self.number else ()
        return [part if isinstance(part, str) else part.data() for part in parts]
