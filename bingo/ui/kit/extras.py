"""What a visitor can ask for besides the scene: its link and its figures."""

import csv
import io
import re
from collections.abc import Callable
from hashlib import sha256
from ipaddress import ip_address
from urllib.parse import urljoin, urlsplit

import segno

from bingo.cache import answers
from bingo.ui.kit.controls import Data
from bingo.ui.kit.visit import BARE, PROJECTOR, Visit
from bingo.ui.link.reading import edited, write

LONGEST_QR = 1_500  # Past this the code is too fine for a camera across a room.
LONGEST_NAME = 70
TOO_LONG = "This list is too long for a QR code. Send the players this link instead."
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
    return str(segno.make(url, error="l", micro=False).svg_data_uri(light="#fff", omitsize=True))


def invite(visit: Visit, address: str) -> Data:
    """The link and QR code that lead players to their cards."""
    if not fits_a_code(url := urljoin(address, visit.view.invitation())):
        return {"url": url, "code": None, "warning": TOO_LONG}
    return {"url": url, "code": _code(url), "warning": NEAR if is_local(url) else ""}


def _shared_query(visit: Visit) -> str:
    """The link with its defaults spelled out, and without dormant settings or projector mode."""
    given, page = visit.link.given, visit.page
    names = {field.name for field in page.parameters} if page.shared_whole(given) else set()
    kept = {name: texts[-1:] for name, texts in given.items() if name in names}
    return write(edited(kept, visit.link.spelled_out() | {PROJECTOR.name: None}))


def share(visit: Visit, address: str) -> Data:
    """The link, its QR code, and the snippets that embed the page or only its picture."""
    url = f"{address}?{_shared_query(visit)}"

    def embed(flags: str, height: int) -> str:
        return (
            f'<iframe src="{url}&{flags}" width="100%" height="{height}" style="border:0" '
            f'title="{visit.view.question or visit.page.question}"></iframe>'
        )

    return {
        "url": url,
        "code": _code(url) if fits_a_code(url) else None,
        "embed": embed("embed=true", 680),
        "picture": embed(f"{BARE.name}=1&embed=true", 420),
        "warning": LOCAL if is_local(url) else "",
    }


def download(visit: Visit, about: str) -> Data:
    """What a file is named, and the settings that it carries. A checksum of those ends the name."""
    words = re.findall(r"[^\W_]+", re.sub(r",(?=\d)", "", f"bingo {visit.page.path} {about}"))
    query = _shared_query(visit)
    checksum = sha256(query.encode()).hexdigest()[:8]
    return {"name": f"{'-'.join(words).lower()[:LONGEST_NAME]}-{checksum}", "query": query}


def _inert(cell: object) -> object:
    """A cell that no spreadsheet will run as a formula."""
    risky = isinstance(cell, str) and re.match(r"[=+@]|-(?![\d.]*$)", cell)
    return f"'{cell}" if risky else cell


def figures(visit: Visit, address: str) -> str:
    """The table of the view, or of its step of Why?, as CSV. Its first row says what it is about.

    Excel needs a byte order mark to read it as UTF-8.
    """
    step, file = visit.why.step(), io.StringIO()
    table = step.table if step else visit.view.table()
    source = [visit.view.scene().about, f"{address}?{_shared_query(visit)}"]
    rows = list(table.rows) or [[""] * len(table.header)]
    every: list[list[object]] = [[*table.header, "about", "link"], [*rows[0], *source]]
    every += ([*row, "", ""] for row in rows[1:])
    csv.writer(file).writerows(map(_inert, row) for row in every)
    return file.getvalue() if file.getvalue().isascii() else f"\ufeff{file.getvalue()}"


EXTRAS: dict[str, Callable[[Visit, str], object]] = {"share": share, "csv": figures}
