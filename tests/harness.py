"""Servers on loopback and a Chromium to visit them, for the browser tests and the benchmarks."""

import shutil
import socket
import subprocess
import sys
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path
from tempfile import TemporaryDirectory

import psutil
from playwright.sync_api import Browser, Page, Playwright

from tests.waiting import wait_until

ROOT = Path(__file__).resolve().parents[1]
HOST = "127.0.0.1"
QUIET = ["--disable-gpu", "--disable-quic", "--disable-background-networking", "--disable-sync"]
ONLY_HERE = f"--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE {HOST}, EXCLUDE localhost"

# Streamlit, with a line in the log for each table that the library builds.
LOGGED = """
import logging, os
os.environ["OPENBLAS_NUM_THREADS"] = "1"
from streamlit.web import cli
logging.getLogger("bingo").setLevel(logging.INFO)
logging.getLogger("bingo").addHandler(logging.StreamHandler())
cli.main()
"""


@dataclass(frozen=True)
class Server:
    port: int
    process: psutil.Process
    log: Path

    @property
    def url(self) -> str:
        return f"http://{HOST}:{self.port}"

    @property
    def family(self) -> list[psutil.Process]:
        """With its worker, which starts at the first visit."""
        return [self.process, *self.process.children()]

    def cpu_seconds(self) -> float:
        return sum(sum(each.cpu_times()[:2]) for each in self.family)

    def megabytes(self) -> float:
        return sum(each.memory_info().rss for each in self.family) / 2**20

    def tables_built(self) -> int:
        """In the server's own process."""
        return self.log.read_text().count("Building the table")


def free_port() -> int:
    with socket.socket() as probe:
        probe.bind((HOST, 0))
        return int(probe.getsockname()[1])


@contextmanager
def running(
    command: Sequence[str], port: int, folder: Path = ROOT, own_group: bool = False
) -> Iterator[Server]:
    """Run a command until the block ends, once it is listening on `port`."""
    with TemporaryDirectory() as scratch, (Path(scratch) / "log").open("w") as log:
        process = subprocess.Popen(
            command, cwd=folder, stdout=log, stderr=subprocess.STDOUT, start_new_session=own_group
        )
        try:
            wait_until(lambda: _listening(port) or process.poll() is not None, f"port {port}")
            if process.poll() is not None:
                raise RuntimeError(f"The server did not start:\n{Path(log.name).read_text()}")
            yield Server(port, psutil.Process(process.pid), Path(log.name))
        finally:
            process.terminate()
            try:
                process.wait(10)
            except subprocess.TimeoutExpired:
                process.kill()
                process.wait(10)


def _listening(port: int) -> bool:
    with socket.socket() as probe:
        return probe.connect_ex((HOST, port)) == 0


def loopback_flags(port: int) -> list[str]:
    return [f"--server.address={HOST}", f"--server.port={port}", "--server.headless=true"]


@contextmanager
def serve(
    script: str = "streamlit_app.py", *flags: str, port: int = 0, folder: Path = ROOT
) -> Iterator[Server]:
    """A fresh server. Any script runs under the project's own config."""
    port = port or free_port()
    command = [sys.executable, "-c", LOGGED, "run", script, *loopback_flags(port), *flags]
    with running(command, port, folder) as server:
        yield server


def find_chromium(playwright: Playwright) -> str | None:
    """One on PATH, else Playwright's own. The headless shell is quickest, as it has no windows."""
    names = "chromium-headless-shell", "chromium", "chromium-browser", "google-chrome"
    found = [*map(shutil.which, names)]
    found.append(playwright.chromium.executable_path)
    return next((path for path in found if path and Path(path).exists()), None)


def fetched(page: Page) -> list[float]:
    """A list that gathers the bytes of each response, as they came over the network."""
    sizes: list[float] = []
    session = page.context.new_cdp_session(page)
    session.on("Network.loadingFinished", lambda event: sizes.append(event["encodedDataLength"]))
    session.send("Network.enable")
    return sizes


def launch(playwright: Playwright) -> Browser:
    flags = [*QUIET, ONLY_HERE, "--font-render-hinting=none"]  # As in a browser with windows.
    return playwright.chromium.launch(executable_path=find_chromium(playwright), args=flags)
