"""The static site's bytes, speed and memory, against Pyodide alone and against the server."""

import gzip
import re
import shutil
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory

from playwright.sync_api import Browser, sync_playwright

from benchmarks.browser import SKETCH, Meter, drag
from benchmarks.report import compare, report
from tests.harness import ROOT, launch, serve
from tests.site.hosts import LINKS, SITE, SUB_PATH, envelope, on_server, site_worker, static_host

ROUNDS, DRAGS = 5, 9
A_LINK, ANSWER = "odds?players=100", "document.querySelector('.answer')"
BARE_PAGE = b"<script>new Worker('bare.js', { type: 'module' })</script>"
BARE_WORKER = b"""import { loadPyodide } from "./pyodide.mjs";
const wheel = fetch("numpy.zip").then((response) => response.arrayBuffer());
const python = await loadPyodide();
python.unpackArchive(await wheel, "zip");
python.runPython("import numpy");
postMessage({ kind: "ready" });"""
NOTE_READY = """window.Worker = class extends Worker {
  constructor(...given) {
    super(...given);
    this.addEventListener("message", ({ data }) => (window.ready ||= data.kind === "ready"));
  }
}"""


def first_visit(
    browser: Browser,
    link: str,
    until: str,
    cut: str = "$^",
    instead: dict[str, bytes] | None = None,
) -> tuple[float, list[str]]:
    """The milliseconds until a script's expression is true, and the files that were sent."""
    with static_host() as host, browser.new_context() as context:
        host.cut, host.instead = cut, instead or {}
        context.add_init_script(NOTE_READY)
        page = context.new_page()
        page.goto(host.url + link, wait_until="commit")
        when = page.wait_for_function(f"{until} && performance.now()", timeout=120_000, polling=10)
        return float(when.json_value()), [each for each in host.asked if not re.search(cut, each)]


def megabytes(browser: Browser, link: str, until: str, withheld: str) -> float:
    """The gzipped size of all that a first visit is sent, while some files are withheld."""
    _, sent = first_visit(browser, link, until, withheld)
    files = {SITE / target.removeprefix(SUB_PATH).partition("?")[0] for target in sent}
    files = {file / "index.html" if file.is_dir() else file for file in files}
    return sum(len(gzip.compress(file.read_bytes())) for file in files if file.exists()) / 1e6


def bare_files() -> dict[str, bytes]:
    """A page that only starts Pyodide as it is published, and imports numpy from its wheel."""
    files = {file.name: file.read_bytes() for file in (ROOT / "node_modules/pyodide").iterdir()}
    with TemporaryDirectory() as scratch:
        wheel = shutil.make_archive(f"{scratch}/numpy", "zip", ROOT / "build/wheels", "numpy")
        files["numpy.zip"] = Path(wheel).read_bytes()
    return files | {"bare.html": BARE_PAGE, "bare.js": BARE_WORKER}


def starting(browser: Browser) -> None:
    size = megabytes(browser, "odds", SKETCH, "plotly|worker")
    report("Gzipped, before the first curve of /odds", f"{size:.2f} MB", "0.5 MB", size <= 0.5)
    size = megabytes(browser, A_LINK, ANSWER, "plotly|offline")
    report("Gzipped, before a link's first answer", f"{size:.2f} MB", "10.5 MB", size <= 10.5)

    worker = next(SITE.glob("files/*/site/worker.js")).read_bytes()
    only_numpy = worker.replace(b"from bingo.site import worker", b"import numpy")
    visits = [
        (A_LINK, ANSWER, {}),
        ("bare.html", "window.ready", bare_files()),
        (A_LINK, "window.ready", {"worker.js": only_numpy.replace(b"worker.start()", b"")}),
    ]
    rounds = [
        [first_visit(browser, link, until, instead=files)[0] for link, until, files in visits]
        for _ in range(ROUNDS)
    ]
    ours, published, compiled = map(median, zip(*rounds, strict=True))
    compare("That answer, against Pyodide and numpy as they are published", ours, published, 1.3)
    compare("The same, against the site's precompiled copies of those", ours, compiled, 1.3)


def dragging(browser: Browser) -> None:
    with static_host() as host, serve() as server:
        pages = [browser.new_page(), browser.new_page()]
        for page, url in zip(pages, (f"{host.url}odds", f"{server.url}/odds"), strict=True):
            page.goto(url)
            page.get_by_role("slider", name="Players").hover()
            page.wait_for_timeout(10_000)
        meters = [(page, Meter(browser, page)) for page in pages]
        rounds = [[drag(*each, turn)[0] for each in meters] for turn in range(DRAGS)]
    ours, theirs = map(median, zip(*rounds, strict=True))
    compare("A step of a Players drag, against the server's page", ours, theirs, 1.1)


def answering() -> None:
    docs = "".join(
        file.read_text("utf-8") for file in [*ROOT.glob("docs/*.md"), ROOT / "README.md"]
    )
    links = dict.fromkeys([*LINKS, *re.findall(r"(?:`|8501)(/[a-z]*\?[^`)\s]+)", docs)])
    with site_worker() as on_site:
        first, *later = [(on_site(each), on_server(each)) for each in map(envelope, links)]
    ratio = median(ours.seconds / theirs.seconds for ours, theirs in later)
    work = f"The median of {len(later)} later answers, against the server's CPU time"
    report(work, f"{ratio:.1f}×", "4×", ratio <= 4)
    size = max(ours.bytes for ours, _ in [first, *later]) / 1e6
    report("Python's memory after those", f"{size:.0f} MB", "400 MB", size <= 400)


def main() -> None:
    with sync_playwright() as playwright, launch(playwright) as browser:
        starting(browser)
        dragging(browser)
    answering()


if __name__ == "__main__":
    main()
