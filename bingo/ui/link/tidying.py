"""The one place that undoes what chat programs, mail and the ends of sentences do to a link."""

import re
from collections.abc import Container, Iterator
from urllib.parse import parse_qsl, unquote

STUCK_ON = ".,;:!?)]}>'\"’”»…*。 \n"
VERBATIM = "words", "title", "centre", "letters", "name", "names", "task"
"""The parameters that are never tidied.

They hold a host's or a teacher's own text, which may end in anything and hold a percent sign.
"""


def _tidy_value(text: str) -> str:
    """A value without what a message stuck on it, or as it came if it is still no setting."""
    tidied = unquote(text).rstrip(STUCK_ON)
    return tidied if re.fullmatch(r"[\w\s.,:%+–٫٬-]+", tidied) else text


def tidy_query(query: str) -> Iterator[tuple[str, str]]:
    """The names and values of a query, however often it was encoded."""
    for name, text in parse_qsl(query.removeprefix("?"), keep_blank_values=True):
        if re.match(r"\w+=", name):  # The whole query was encoded.
            yield from tidy_query(name)
        elif name := re.sub("^(?:amp;)+", "", name.lower()).strip(STUCK_ON):
            yield name, text if name.endswith(VERBATIM) else _tidy_value(text)


def tidy_path(path: str, query: str, pages: Container[str]) -> str | None:
    """The relative address that a mangled page's address should lead to.

    It is None if the path is in order, or names no page.
    """
    last = path.rpartition("/")[2]
    name, _, swallowed = last.partition("?")
    page = name.lower().rstrip(STUCK_ON)
    if page == last or page not in pages:
        return None
    settings = "&".join(filter(None, [swallowed, query]))
    return f"./{page}?{settings}" if settings else f"./{page}"
