"""The built site's Python under Node, beside the server's.

It is one test, so that only one core starts Pyodide and builds the tables that the links share.
"""

import json
from base64 import b64encode
from functools import partial
from urllib.parse import parse_qsl

from pytest import approx

from bingo.ui.hosting import link as event_link
from bingo.ui.link.seeds import SEED, SERIES
from tests.conftest import missing
from tests.library.test_lists import xlsx
from tests.site.hosts import LINKS, SITE, envelope, on_server, site_worker

LIST = "/deal?game=list&rows=2&columns=2&seed=1&event=a"
FILES = {
    "python_calamine": xlsx(Songs=[["Song"], *([f"Song {n}"] for n in range(5))]),
    "chardet": "café\ncrème brûlée\ndéjà vu\nfaçade\nnaïve\n".encode("cp1252"),
    "yaml": b"songs:\n"
    + b"".join(b"  - name: Song %d\n    year: 199%d\n" % (n, n) for n in range(5)),
}


def query_of(answered):
    return dict(parse_qsl(answered.messages[0]["query"]))


def seeded(link):
    """A link with any seeds that its page would otherwise draw afresh."""
    drawn, given = query_of(on_server(envelope(link))), dict(parse_qsl(link.partition("?")[2]))
    for name in {SEED.name, SERIES.name} & (drawn.keys() - given.keys()):
        link += f"{'&' if '?' in link else '?'}{name}={drawn[name]}"
    return link


def shown(answered):
    """All that a visitor is shown in the end, whether or not the odds came with the page."""
    page, *others = answered.messages
    following = {message["kind"]: message for message in others}
    odds = following.get("odds", {})
    page = page | (odds.get("answer") or {}) | {"at": 0, "odds_follow": None}
    return page, following.get("details"), odds if page["has_details"] else None


def differences(ours, theirs, place=""):
    """Each place where two messages differ. Texts and integers must be equal, and floats close."""
    if isinstance(ours, dict) and isinstance(theirs, dict) and ours.keys() == theirs.keys():
        for name in ours:
            yield from differences(ours[name], theirs[name], f"{place}.{name}")
    elif isinstance(ours, list | tuple) and len(ours) == len(theirs or ()):
        for index, pair in enumerate(zip(ours, theirs or (), strict=True)):
            yield from differences(*pair, f"{place}.{index}")
    elif ours != theirs and not (isinstance(ours, float) and ours == approx(theirs, rel=1e-6)):
        yield f"{place}: {ours!r:.200} on the site, and {theirs!r:.200} on the server"


def requests():
    # The links that share the largest tables go together, so that each table is built only once.
    links = sorted(LINKS, key=lambda link: ("uk90" in link, "strips" in link))
    yield from map(envelope, map(seeded, links))
    for file in FILES.values():
        value = json.dumps({"file": b64encode(file).decode()})
        yield envelope(LIST, acts=[{"id": "file", "value": value}])
    yield envelope("/deal?game=uk90&seed=3&event=a&players=2", want="share")


def test_the_site_answers_as_the_server_does(monkeypatch):
    if not SITE.exists():
        missing("The site has not been built. Run: make site")
    found = []
    with site_worker() as on_site:
        for request in requests():
            ours = on_site(request)
            monkeypatch.setattr(
                event_link, "new_identity", partial(query_of(ours).get, "event", "a")
            )
            theirs = on_server(request)
            page = theirs.messages[0]
            assert (page["notes"], page["problem"]) == ([], None), request
            found += [(request, each) for each in differences(shown(ours), shown(theirs))][:3]
    assert found == []
    assert ours.bytes < 400e6
