"""The report that the host is shown on a list that was read."""

from bingo.lists.arrival import AS_TYPED, Arrival
from bingo.lists.readings import TABLE
from bingo.lists.tables import ListTable
from bingo.ui.messages.lists import ListReport, TablePreview
from bingo.wording.numbers import capital, counted
from bingo.wording.text import named, quoted

ROWS_SHOWN, COLUMNS_SHOWN, LETTERS_SHOWN = 3, 60, 60


def _encoding_note(arrival: Arrival) -> str:
    """How a file that is not Unicode was read, with the item that is likeliest to show a fault."""
    texts = [text for entry in arrival.words.entries for text in entry if not text.isascii()]
    if arrival.is_unicode or not texts:
        return ""
    sample = max(texts, key=lambda text: sum(not char.isascii() for char in text[:40]))
    return (
        f"This file was read as Western European text (Windows-1252). If {quoted(sample)} looks "
        "wrong, open the workbook itself, or copy the list and paste it."
    )


def _how(arrival: Arrival) -> str:
    """The sentence that says which reading was used, where there was more than one."""
    choice, table = arrival.choice, arrival.table
    if choice.reading == AS_TYPED:
        return "Kept as typed."
    if table and choice.items is not None:
        names = [quoted(name) if name else str(n) for n, name in enumerate(table.header, 1)]
        answers = "" if choice.answers is None else f", with answers in {names[choice.answers]}"
        return f"Read column {names[choice.items]}{answers}."
    return f"Read as {choice.reading}." if table or {*arrival.others} - {AS_TYPED} else ""


def _said(arrival: Arrival) -> str:
    """The sentences that say how a list was read, and what was left out."""
    parts = [_how(arrival)]
    if arrival.sheets[1:]:
        parts.insert(0, f"Opened the sheet {quoted(arrival.sheets[arrival.choice.sheet or 0])}.")
    unsaid = ("", "header") if arrival.table else ("",)
    if left := [line.entry.clue for line in arrival.lines if line.left_out not in unsaid]:
        parts.append(f"Left out {counted(len(left), 'line') if left[2:] else named(left)}.")
    said = " ".join(filter(None, parts))
    return said or ("Tidied." if AS_TYPED in arrival.others else "")


def _first_rows(table: ListTable) -> TablePreview:
    def brief(cell: str) -> str:
        return cell[:LETTERS_SHOWN].replace("\n", ", ")

    names = [brief(name) or f"Column {n}" for n, name in enumerate(table.header[:COLUMNS_SHOWN], 1)]
    rows = [list(map(brief, row[:COLUMNS_SHOWN])) for row in table.rows[:ROWS_SHOWN]]
    return TablePreview(names, rows)


def report(arrival: Arrival, refusal: str = "") -> ListReport:
    """The report on a list that was read.

    With a `refusal`, it has only what is needed to choose again.
    """
    labels = {AS_TYPED: "Keep as typed", TABLE: "Read as a table"}
    lines = dict.fromkeys((str(entry), left_out) for entry, left_out in arrival.lines)
    return ListReport(
        said="" if refusal else _said(arrival),
        warning=refusal or _encoding_note(arrival),
        refused=bool(refusal),
        choice=arrival.choice,
        others=[(name, labels.get(name, capital(name))) for name in arrival.others],
        sheets=list(arrival.sheets) if arrival.sheets[1:] else [],
        table=_first_rows(arrival.table) if arrival.table else None,
        lines=[] if refusal else list(lines),
    )
