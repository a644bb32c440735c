"""Names the settings that change an answer while their controls are out of sight."""

from collections.abc import Container, Mapping, Sequence

from bingo.ui.controls import Control
from bingo.ui.link import ReadLink
from bingo.ui.messages.controls import SheetControl


def unseen_settings(
    link: ReadLink, rows: Mapping[str, Sequence[Control]], stated: Container[str]
) -> str:
    """A line with each value that was cut out of sight, and each changed setting under More.

    A setting with a phrase is named when it is cut or has no control, wherever its control is.
    Those that the view has `stated` in its own way are named only if they are cut.
    """
    placed, folded = dict[str, str](), set[str]()
    for where, controls in rows.items():
        for control in controls:
            placed |= {
                part.id: where for part in control.with_parts() if part.shown.value is not None
            }
            if isinstance(control.shown, SheetControl):
                folded |= {part.id for part in control.with_parts()}
    said = []
    for name, reading in link.used.items():
        field, row = reading.field, placed.get(name)
        if name != field.name:  # It is part of a pin, which its own sentence describes.
            continue
        hidden = row == "more" or (row is None and bool(field.phrase))
        if reading.why and (hidden or name in folded or field.phrase):
            said.append(f"{field.said(reading.value)}, as {reading.why}")
        elif hidden and reading.value != field.default and name not in stated:
            said.append(field.said(reading.value))
    return " · ".join(said)
