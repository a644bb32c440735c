"""A lesson on paper: one page of notes for its teacher, and one worksheet."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass

from bingo.ui.controls import Control, Controls, Row, button, print_button
from bingo.ui.link import Link, ReadLink
from bingo.ui.link.modes import PUPIL
from bingo.ui.messages.scene import Block, NumberedList, Scene, Section
from bingo.ui.pages.classroom.lessons.lesson import Notes
from bingo.ui.pages.classroom.settings import SHEET
from bingo.ui.scenes import Table, View

ANSWER_LINES = 2


def on_offer(link: Link) -> dict[str, str]:
    """The id and short name of each sheet that a link may open. A pupil's has no notes."""
    return {"work": "Sheet"} if link.read(PUPIL) else {"notes": "Notes", "work": "Sheet"}


def buttons(link: Link) -> list[Control]:
    """The buttons that open a lesson's sheets."""
    offered = on_offer(link).items()
    return [button(id, SHEET.options[id], {SHEET.name: id}, short=short) for id, short in offered]


@dataclass(frozen=True)
class Sheets:
    """A lesson's words for paper, with the figures that they quote."""

    title: str
    question: str
    notes: Notes
    quoted: Mapping[str, object]
    figure: Sequence[Block]

    def _said(self, words: str) -> str:
        return words.format(**self.quoted)

    def for_the_teacher(self) -> list[str | list[str]]:
        """The teacher's notes, as paragraphs and numbered lists."""
        notes = self.notes
        return [
            f"**Aim.** {notes.aim}",
            f"**Ages** {notes.ages}. **Time:** about {notes.minutes} minutes.",
            f"**The question.** {self._said(self.question)}",
            "**What to do**",
            list(map(self._said, notes.plan)),
            "**What to ask, and the answers.** These are also the worksheet’s questions.",
            [self._said(f"{asked} **{answer}**") for asked, answer in notes.questions],
        ]

    def section(self, kind: str) -> Section:
        """The section to print: the worksheet if `kind` is "work", and else the teacher's notes."""
        blocks: list[Block] = [
            part if isinstance(part, str) else NumberedList(part) for part in self.for_the_teacher()
        ]
        if kind == "work":
            asked = NumberedList(
                [self._said(each) for each, _ in self.notes.questions], ANSWER_LINES
            )
            blank = "_" * 24
            opening = f"**{self._said(self.question)}** My guess: {blank}"
            blocks = [f"Name: {blank}", opening, *self.figure, asked]
        title = f"{self.title} · {SHEET.options[kind]}"
        return Section(title, blocks)


@dataclass(frozen=True)
class SheetView(View):
    """The view of one of a lesson's sheets, as it will be printed."""

    sheets: Sheets
    kind: str
    picker: Callable[[ReadLink], Row]
    has_why = False

    def controls(self, link: ReadLink) -> Controls:
        back = button("back", "Back to the lesson", {SHEET.name: None}, short="Back")
        printer = print_button("Print", primary=True)
        return Controls(foot=buttons(link), tools=[back, printer], steps=self.picker(link))

    def scene(self) -> Scene:
        section = self.sheets.section(self.kind)
        return Scene("", [], [], section.title, document=[section])

    def table(self) -> Table:
        return Table("", ["question"], ([asked] for asked, _ in self.sheets.notes.questions))
