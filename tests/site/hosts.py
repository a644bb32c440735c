"""The ways to run the built site and the server's Python, for the tests and the benchmark."""

import json
import re
import time
import tomllib
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path
from select import select
from subprocess import PIPE, Popen
from threading import Thread
from typing import Any

import msgspec

from bingo.ui.messages.requests import Envelope
from bingo.ui.replies import sequence
from tests.harness import HOST

TESTS = Path(__file__).parents[1]
SITE = TESTS.parent / "site"
LINKS = list(tomllib.loads((TESTS / "pages/links.toml").read_text("utf-8")))
SUB_PATH = "/school/bingo/"
LONGEST_WAIT = 180  # seconds


@dataclass
class Answered:
    """A host's messages for one request, their CPU time, and the size of the worker's memory."""

    messages: list[dict[str, Any]]
    seconds: float
    bytes: int = 0


def envelope(link: str, **more: object) -> str:
    """The request for a link, as JSON."""
    path, _, query = link.removeprefix("/").partition("?")
    request = {"path": path, "query": query, "acts": [], "outside": f"https://example.org/{path}"}
    return json.dumps({"id": 1, "request": request | more})


def on_server(request: str) -> Answered:
    """The answer of this Python, which is the server's."""
    sent: list[bytes] = []
    before, asked = time.process_time(), msgspec.json.decode(request, type=Envelope)
    sequence.answer(asked, lambda job, *args: job(*args), lambda _, message: sent.append(message))
    seconds = time.process_time() - before
    return Answered([json.loads(message) for message in sent], seconds)


@contextmanager
def site_worker() -> Iterator[Callable[[str], Answered]]:
    """Runs the built site's worker under Node, and gives the function that asks it a request."""
    command = ["node", str(TESTS / "site/replies.js"), str(SITE)]
    with Popen(command, stdin=PIPE, stdout=PIPE, encoding="utf-8") as node:

        def ask(request: str) -> Answered:
            assert node.stdout
            print(request, file=node.stdin, flush=True)
            assert select([node.stdout], [], [], LONGEST_WAIT)[0], f"No answer to {request}"
            return Answered(**json.loads(node.stdout.readline()))

        try:
            yield ask
        finally:
            node.kill()


class StaticHost(ThreadingHTTPServer):
    """`python -m http.server` for the built site, under a sub-path and with troubles on demand."""

    def __init__(self) -> None:
        super().__init__((HOST, 0), partial(_Handler, directory=str(SITE)))
        self.url = f"http://{HOST}:{self.server_port}{SUB_PATH}"
        self.asked: list[str] = []
        """The target of each request so far."""
        self.cut = "$^"
        """The connection is dropped for a request whose target matches this pattern."""
        self.instead: dict[str, bytes] = {}
        """Other contents for some files, by the ends of their paths."""

    def handle_error(self, *_: object) -> None:
        """A browser may hang up at any time."""


class _Handler(SimpleHTTPRequestHandler):
    server: StaticHost

    def translate_path(self, path: str) -> str:
        inside = path.startswith(SUB_PATH)
        return super().translate_path(path.removeprefix(SUB_PATH) if inside else "/nothing")

    def do_GET(self) -> None:
        self.server.asked.append(self.path)
        if re.search(self.server.cut, self.path):
            return
        for name, contents in self.server.instead.items():
            if self.path.endswith(name):
                self.send_response(200)
                self.send_header("Content-Type", self.guess_type(name))
                self.end_headers()
                self.wfile.write(contents)
                return
        super().do_GET()

    def log_message(self, *_: object) -> None:
        """Logs nothing."""


@contextmanager
def static_host() -> Iterator[StaticHost]:
    """Serves the built site on loopback until the block ends."""
    with StaticHost() as host:
        Thread(target=host.serve_forever, daemon=True).start()
        try:
            yield host
        finally:
            host.shutdown()
