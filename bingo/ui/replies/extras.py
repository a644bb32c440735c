"""What a visitor can ask for besides the scene: its link and its figures."""

import re
from hashlib import sha256
from ipaddress import ip_address
from itertools import chain
from urllib.parse import urlsplit

from msgspec.structs import asdict

from bingo.cache import answers
from bingo.ui.hosting.settings import EVENT
from bingo.ui.link.modes import BARE, PROJECTOR, PUPIL, TASK
from bingo.ui.link.reading import edited, fits_a_code, parse, write
from bingo.ui.link.seeds import SEED, SERIES
from bingo.ui.messages.replies import Download, HostsLink, Invite, Share
from bingo.ui.replies.csv_file import packed_csv
from bingo.ui.replies.visit import Visit
from bingo.ui.scenes.page import Shared

LONGEST_NAME, LONGEST_LINK = 70, 2_000
TOO_LONG = "This list is too long for a QR code. Send the players this link instead."
NEAR = "Phones cannot open a localhost link. Share says what to do."
LOCAL = (
    "This is a localhost link, which other devices cannot open. To share it, publish the site, or "
    "start the server with --server.address 0.0.0.0 and open it by this computer’s network address."
)


def is_local(url: str) -> bool:
    """Whether only this computer can open a URL."""
    host = urlsplit(url).hostname or "localhost"
    try:
        return ip_address(host).is_loopback or ip_address(host).is_unspecified
    except ValueError:
        return host == "localhost" or host.endswith(".localhost")


@answers
def _code(url: str) -> str:
    import segno  # Most visits show no QR code, and a browser starts sooner without it.

    return str(segno.make(url, error="l", micro=False).svg_data_uri(light="#fff", omitsize=True))


def invite(visit: Visit, address: str) -> Invite:
    """The link and QR code that the view shows."""
    if not fits_a_code(url := _beside(address, visit.view.invitation())):
        return Invite(url, None, TOO_LONG)
    return Invite(url, _code(url), NEAR if is_local(url) else "")


def _shared(visit: Visit) -> Shared:
    """What the page shares, with defaults spelled out and no dormant setting or projector mode."""
    left_out = [PROJECTOR.name] if visit.pupil else [PROJECTOR.name, TASK.name]
    settings = edited({}, visit.link.spelled_out() | dict.fromkeys(left_out))
    return visit.page.shared(visit.link, visit.view, settings)


def _beside(url: str, address: str) -> str:
    """The URL of an address on the same site as a page's URL.

    The parameters of an event or of a long link follow `#`, as they do in the address bar.
    """
    link, (_, _, query) = url[: url.rfind("/") + 1] + address, address.partition("?")
    is_kept_back = len(link) > LONGEST_LINK or EVENT.name in parse(query)
    return link.replace("?", "#", 1) if is_kept_back else link


def _for_pupils(visit: Visit) -> str:
    """The address for pupils. It has the task, and no answer, no progress and no seed."""
    page, (path, _, query) = visit.page, _shared(visit).address.partition("?")
    left_out = [SEED, SERIES, *page.reveals, *(f for each in page.progress for f in each.fields)]
    changes = {field.name: None for field in left_out} | {PUPIL.name: "1", TASK.name: visit.task}
    return f"{path}?{write(edited(parse(query), changes))}"


def _with_code(url: str) -> Invite:
    return Invite(url, _code(url) if fits_a_code(url) else None, LOCAL if is_local(url) else "")


def share(visit: Visit, outside: str) -> Share:
    """The link, its QR code, the snippets that embed the page, and any link for a host."""
    asks = visit.page.asks(visit.view)
    shared = Shared(_for_pupils(visit)) if visit.pupil and asks else _shared(visit)
    url = _beside(outside, shared.address)
    pupils = _with_code(_beside(outside, _for_pupils(visit))) if asks and not visit.pupil else None

    def embed(flags: str, height: int) -> str:
        source = url.replace("#", f"?{flags}#", 1) if "#" in url else f"{url}&{flags}"
        return (
            f'<iframe src="{source}" width="100%" height="{height}" style="border:0" '
            f'title="{visit.view.question or visit.page.question}"></iframe>'
        )

    return Share(
        **asdict(_with_code(url)),
        about=shared.about,
        embed=embed("embed=true", 680) if shared.embeds else "",
        picture=embed(f"{BARE.name}=1&embed=true", 420) if shared.embeds else "",
        host=shared.host and HostsLink(_beside(outside, shared.host[0]), shared.host[1]),
        for_pupils=pupils,
    )


def download(visit: Visit, about: str) -> Download:
    """A file's name, and the address that it carries. A checksum of that ends the name."""
    title = visit.view.title()
    text = f"{title} {visit.page.path}" if title else f"bingo {visit.page.path} {about}"
    words = re.findall(r"[^\W_]+", re.sub(r",(?=\d)", "", text))
    address = _shared(visit).address
    checksum = sha256(address.partition("?")[2].encode()).hexdigest()[:8]
    return Download(f"{'-'.join(words).lower()[:LONGEST_NAME]}-{checksum}", address)


def figures(visit: Visit, address: str) -> str:
    """The table of the view, or of its step of Why?, as a packed CSV file that names its source."""
    step = visit.why.step()
    table = step.table if step else visit.view.table()
    source = [visit.view.scene().about, _beside(address, _shared(visit).address)]
    rows = iter(table.rows)
    first = next(rows, [""] * len(table.header))
    head: list[list[object]] = [[*table.header, "about", "link"], [*first, *source]]
    return packed_csv(chain(head, ([*row, "", ""] for row in rows)))
