"""What a visitor can ask for besides the scene: its working, its link and its figures."""

import csv
import io
from collections.abc import Callable
from ipaddress import ip_address
from urllib.parse import urlsplit

import segno

from bingo.ui.kit.acts import PROJECTOR, Visit
from bingo.ui.kit.controls import Data
from bingo.ui.link.reading import edited, write

LONGEST_QR = 1_200  # Past this the code is too fine for a camera across a room.
LOCAL = (
    "This is a localhost link, which other devices cannot open. To share it, start the app with "
    "--server.address 0.0.0.0 and open it by this computer’s network address."
)


def is_local(url: str) -> bool:
    host = urlsplit(url).hostname or "localhost"
    try:
        return ip_address(host).is_loopback or ip_address(host).is_unspecified
    except ValueError:
        return host == "localhost" or host.endswith(".localhost")


def share(visit: Visit, address: str) -> Data:
    """The link with its defaults spelled out, and without dormant settings or projector mode."""
    url = f"{address}?{write(edited({}, visit.link.spelled_out() | {PROJECTOR.name: None}))}"
    code = segno.make(url, micro=False) if len(url) <= LONGEST_QR else None
    return {
        "url": url,
        "code": code and code.svg_data_uri(light="#fff", omitsize=True),
        "embed": f'<iframe src="{url}&embed=true" width="100%" height="680" '
        f'style="border:0" title="{visit.page.question}"></iframe>',
        "warning": LOCAL if is_local(url) else "",
    }


def working(visit: Visit, _: str) -> list[str | Data]:
    return [part if isinstance(part, str) else part.data() for part in visit.view.why() if part]


def figures(visit: Visit, _: str) -> str:
    table, file = visit.view.table(), io.StringIO()
    csv.writer(file).writerows([table.header, *table.rows])
    return file.getvalue()


EXTRAS: dict[str, Callable[[Visit, str], object]] = {"share": share, "why": working, "csv": figures}
