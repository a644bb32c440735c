"""Opening a file: a workbook becomes the rows of one sheet, and anything else becomes text.

Each reader is imported where it is used, so that a page with no file never loads it.
"""

import re
from collections.abc import Sequence
from dataclasses import dataclass
from datetime import datetime
from io import BytesIO
from zipfile import ZipFile, is_zipfile

from bingo.effort import long_ahead
from bingo.limits import MAX_LIST_BYTES, BadInput

MAX_WORKBOOK_BYTES, MAX_UNZIPPED_BYTES = 5_000_000, 50_000_000
MAX_CELLS, MAX_SPANNED_CELLS = 100_000, 3_000_000
ENOUGH_ROWS = 9
"""A sheet with fewer rows may be a cover or a note, so a longer one is preferred."""
TOO_LARGE = (
    f"That is more than the limit of {MAX_LIST_BYTES / 10**6:g} MB for a list, "
    f"or {MAX_WORKBOOK_BYTES / 10**6:g} MB for a workbook."
)
UNREADABLE = "That file cannot be read here. Open it, copy the list, and paste it into the box."
_ENCODINGS = "utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32", "cp1252"
_FILLED_CELL = re.compile(rb'<(?:\w{1,9}:)?c r="([A-Z]{1,3})(\d{1,7})"[^<>/]*>')


@dataclass(frozen=True)
class Sheet:
    """The cells of one sheet, and its place among the names of its workbook's sheets."""

    rows: list[list[str]]
    place: int
    names: Sequence[str]


def within_cells(count: int) -> None:
    """Refuses a table with too many cells."""
    if count > MAX_CELLS:
        raise BadInput(
            f"That table has {count:,} cells, and the limit is {MAX_CELLS:,}. "
            "Copy just the list, and paste it into the box."
        )


def is_workbook(file: bytes) -> bool:
    """Whether a file starts as .xlsx and .ods files do, or as .xls files do."""
    return file.startswith((b"PK\x03\x04", b"\xd0\xcf\x11\xe0"))


def text_of(file: bytes) -> tuple[str, bool]:
    """A file's text, and whether it was saved in Unicode."""
    import chardet

    if len(file) > MAX_LIST_BYTES:
        raise BadInput(TOO_LARGE)
    found = chardet.detect(file, max_bytes=MAX_LIST_BYTES, include_encodings=_ENCODINGS)
    if not (encoding := found["encoding"]):
        raise BadInput(UNREADABLE)
    return file.decode(encoding, "replace"), encoding.lower().startswith("utf")


def _span(xml: bytes) -> int:
    """The number of cells from A1 to the last filled row and column of a sheet in a .xlsx file."""
    height, last = 0, b""
    for cell in _FILLED_CELL.finditer(xml):
        height, last = max(height, int(cell[2])), max(last, cell[1].rjust(3, b"@"))
    return height * sum((letter - ord("@")) * 26**n for n, letter in enumerate(last[::-1]))


def _check_unzipped(file: bytes) -> None:
    """Refuses a small file that would fill the memory, where every empty cell takes room too."""
    with ZipFile(BytesIO(file)) as archive:
        if sum(part.file_size for part in archive.infolist()) > MAX_UNZIPPED_BYTES:
            raise BadInput(
                f"That workbook unpacks to more than the limit of {MAX_UNZIPPED_BYTES // 10**6} "
                "MB. Copy just the list, and paste it into the box."
            )
        sheets = (name for name in archive.namelist() if "worksheets/" in name)
        if (cells := sum(_span(archive.read(name)) for name in sheets)) > MAX_SPANNED_CELLS:
            within_cells(cells)


def _shown(cell: object) -> str:
    """A cell's value as a spreadsheet shows it when the cell has no format."""
    if isinstance(cell, float):
        return f"{cell:.15g}"
    if isinstance(cell, datetime):
        return cell.isoformat(" ", "minutes")
    return str(cell).upper() if isinstance(cell, bool) else str(cell)


def _read_sheet(file: bytes, place: int | None) -> Sheet:
    from python_calamine import CalamineWorkbook, SheetVisibleEnum

    if is_zipfile(BytesIO(file)):
        _check_unzipped(file)
    book = CalamineWorkbook.from_filelike(BytesIO(file))
    visible = (each for each in book.sheets_metadata if each.visible == SheetVisibleEnum.Visible)
    sheets = [sheet for each in visible if (sheet := book.get_sheet_by_name(each.name)).height]
    if not sheets:
        return Sheet([], 0, [])
    if place is None:
        place = sheets.index(max(sheets, key=lambda sheet: min(sheet.height, ENOUGH_ROWS)))
    within_cells(sheets[place].height * sheets[place].width)
    rows = [list(map(_shown, row)) for row in sheets[place].to_python()]
    return Sheet(rows, place, [sheet.name for sheet in sheets])


def sheet_of(file: bytes, place: int | None = None) -> Sheet:
    """The sheet at `place` among those that are visible and not empty, or the likeliest one."""
    if len(file) > MAX_WORKBOOK_BYTES:
        raise BadInput(TOO_LARGE)
    long_ahead()  # A file's size does not tell how long it takes to unpack.
    try:
        return _read_sheet(file, place)
    except BadInput:
        raise
    except BaseException as error:
        # A damaged file fails in many ways, and a panic in calamine is not an `Exception`.
        if isinstance(error, Exception) or type(error).__name__ == "PanicException":
            raise BadInput(UNREADABLE) from None
        raise
