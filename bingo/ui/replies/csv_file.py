"""A CSV file, compressed as it is written, so that a large one is never held whole."""

import csv
import io
import re
import zlib
from base64 import b64encode
from collections.abc import Iterable, Sequence
from itertools import islice

from bingo.effort import report
from bingo.limits import BadInput

ROWS_AT_A_TIME = 200
MOST_PACKED_MEGABYTES = 7
"""The limit for a compressed file. Base 64 adds a third, and a reply must stay under 10 MB."""
_FORMULA = re.compile(r"[=+@]|-(?![\d.]*$)")


def _inert(cell: object) -> object:
    """A cell that no spreadsheet will run as a formula."""
    return f"'{cell}" if isinstance(cell, str) and _FORMULA.match(cell) else cell


def _text(rows: Iterable[Sequence[object]]) -> str:
    file = io.StringIO()
    csv.writer(file).writerows(map(_inert, row) for row in rows)
    return file.getvalue()


def packed_csv(rows: Iterable[Sequence[object]]) -> str:
    """The rows as a CSV file, deflated and then in base 64.

    Unless it is all ASCII it starts with a byte order mark, which Excel needs to read it as UTF-8.
    That is known only at the end, so the mark is deflated apart and put in front.
    """
    left, packer = iter(rows), zlib.compressobj(wbits=-zlib.MAX_WBITS)
    packed, is_ascii = bytearray(), True
    while text := _text(islice(left, ROWS_AT_A_TIME)):
        report()
        packed += packer.compress(text.encode())
        is_ascii = is_ascii and text.isascii()
        if len(packed) > MOST_PACKED_MEGABYTES * 10**6:
            raise BadInput(
                f"The limit for a file is {MOST_PACKED_MEGABYTES} MB once it is compressed. "
                "Choose a range of cards."
            )
    marker = zlib.compressobj(wbits=-zlib.MAX_WBITS)
    mark = b"" if is_ascii else marker.compress("\ufeff".encode()) + marker.flush(zlib.Z_SYNC_FLUSH)
    return b64encode(mark + packed + packer.flush()).decode()
