"""What a visitor can ask for besides the scene: its explanation, its link and its figures."""

import csv
import io
import re
from collections.abc import Callable
from ipaddress import ip_address
from urllib.parse import urljoin, urlsplit

import segno

from bingo.cache import answers
from bingo.ui.kit.controls import Data
from bingo.ui.kit.visit import PROJECTOR, Visit
from bingo.ui.link.reading import edited, write

LONGEST_QR = 1_200  # Past this the code is too fine for a camera across a room.
TOO_LONG = "This list is too long for a QR code. Print the cards instead."
NEAR = "Phones cannot open a localhost link. Share says what to do."
LOCAL = (
    "This is a localhost link, which other devices cannot open. To share it, start the app with "
    "--server.address 0.0.0.0 and open it by this computer’s network address."
)


def is_local(url: str) -> bool:
    """Whether only this computer can open a URL."""
    host = urlsplit(url).hostname or "localhost"
    try:
        return ip_address(host).is_loopback or ip_address(host).is_unspecified
    except ValueError:
        return host == "localhost" or host.endswith(".localhost")


def fits_a_code(link: str) -> bool:
    """Whether a link is short enough for a QR code."""
    return len(link) <= LONGEST_QR


@answers
def _code(url: str) -> str:
    return str(segno.make(url, micro=False).svg_data_uri(light="#fff", omitsize=True))


def invite(visit: Visit, address: str) -> Data:
    """The link and QR code that lead players to their cards.

    Its length is judged without the host's name, so that a scene can tell whether it has a code.
    """
    url = urljoin(address, link := visit.view.invitation())
    if not fits_a_code(link):
        return {"url": url, "code": None, "warning": TOO_LONG}
    return {"url": url, "code": _code(url), "warning": NEAR if is_local(url) else ""}


def share(visit: Visit, address: str) -> Data:
    """The link with its defaults spelled out, and without dormant settings or projector mode."""
    url = f"{address}?{write(edited({}, visit.link.spelled_out() | {PROJECTOR.name: None}))}"
    return {
        "url": url,
        "code": _code(url) if fits_a_code(url) else None,
        "embed": f'<iframe src="{url}&embed=true" width="100%" height="680" '
        f'style="border:0" title="{visit.page.question}"></iframe>',
        "warning": LOCAL if is_local(url) else "",
    }


def explanation(visit: Visit, _: str) -> list[str | Data]:
    """What Why? shows."""
    return [part if isinstance(part, str) else part.data() for part in visit.view.why() if part]


def _inert(cell: object) -> object:
    """A cell that no spreadsheet will run as a formula."""
    risky = isinstance(cell, str) and re.match(r"[=+@]|-(?![\d.]*$)", cell)
    return f"'{cell}" if risky else cell


def figures(visit: Visit, _: str) -> str:
    """The view's table as CSV. Excel needs a byte order mark to read it as UTF-8."""
    table, file = visit.view.table(), io.StringIO()
    csv.writer(file).writerows(map(_inert, row) for row in (table.header, *table.rows))
    return file.getvalue() if file.getvalue().isascii() else f"\ufeff{file.getvalue()}"


EXTRAS: dict[str, Callable[[Visit, str], object]] = {
    "share": share,
    "why": explanation,
    "csv": figures,
}
