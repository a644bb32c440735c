"""Safari's engine, as Debian's WebKitGTK. Playwright drives only its own build, so this uses
Selenium."""

import shutil
import subprocess
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from select import select
from typing import Any, Self

from selenium.webdriver import Remote, WebKitGTKOptions
from selenium.webdriver.remote.client_config import ClientConfig
from selenium.webdriver.remote.remote_connection import RemoteConnection
from selenium.webdriver.remote.webelement import WebElement
from selenium.webdriver.support.wait import WebDriverWait

from tests.conftest import missing
from tests.harness import HOST, free_port, running

SYSTEM_PYTHON = "/usr/bin/python3"
WINDOW = Path(__file__).with_name("webkit_window.py")
PACKAGES = "webkit2gtk-driver gir1.2-webkit2-4.1 python3-gi xvfb"
PAPER = {"A4": (210, 297), "Letter": (215.9, 279.4)}
SETTINGS = [
    "WEBKIT_DISABLE_COMPOSITING_MODE=1",  # There is no graphics card.
    "NO_AT_BRIDGE=1",
    "GTK_PRINT_BACKENDS=file",
    "LC_ALL=C.UTF-8",  # The name of the printer is translated.
]


class WebKit:
    """One tab. A `function` is the source of a JavaScript function."""

    def __init__(self, driver: Remote, folder: Path) -> None:
        self.driver, self.folder = driver, folder
        self.wait = WebDriverWait(driver, timeout=30, poll_frequency=0.05)

    def run(self, function: str, *arguments: object) -> Any:
        return self.driver.execute_script(f"return ({function})(...arguments)", *arguments)

    def until(self, function: str) -> Self:
        self.wait.until(lambda _: self.run(f"() => !!({function})()"), function)
        return self

    def resize(self, size: tuple[int, int]) -> Self:
        self.driver.set_window_size(*size)
        return self.until(f"() => innerWidth === {size[0]} && innerHeight === {size[1]}")

    def find(self, selector: str) -> WebElement:
        return self.driver.find_element("css selector", selector)

    def press(self, name: str) -> Self:
        path = f"//*[self::button or self::a][.='{name}' or @aria-label='{name}']"

        def shown(driver: Remote) -> list[WebElement]:
            return [each for each in driver.find_elements("xpath", path) if each.is_displayed()]

        self.wait.until(shown, name)[0].click()
        return self

    def says(self, words: str) -> Self:
        return self.until(f"() => document.querySelector('.answer')?.innerText.includes({words!r})")

    def pdf(self, paper: str, landscape: bool = False) -> bytes:
        """The page as it prints on A4 or Letter."""
        result = self.folder / "out.pdf"
        result.unlink(missing_ok=True)
        job = {"size": sorted(PAPER[paper], reverse=landscape), "file": str(result)}
        self.run("(job) => { webkit.messageHandlers.print.postMessage(job); }", job)
        self.wait.until(lambda _: result.exists(), "Nothing was printed")
        return result.read_bytes()


@contextmanager
def _screen() -> Iterator[str]:
    """The name of a virtual X display, which lasts until the block ends."""
    command = ["Xvfb", "-displayfd", "1", "-nolisten", "tcp", "-screen", "0", "1600x1200x24"]
    server = subprocess.Popen(command, stdout=subprocess.PIPE, text=True)
    assert server.stdout
    with server.stdout:
        try:
            assert select([server.stdout], [], [], 30)[0], "Xvfb did not start"
            yield f":{server.stdout.readline().strip()}"
        finally:
            server.terminate()
            server.wait(10)


@contextmanager
def launch(folder: Path) -> Iterator[WebKit]:
    """A browser that keeps its PDFs in `folder`."""
    probe = [SYSTEM_PYTHON, "-c", "import gi; gi.require_version('WebKit2', '4.1')"]
    found = all(map(shutil.which, ["WebKitWebDriver", "Xvfb", SYSTEM_PYTHON]))
    if not found or subprocess.run(probe, capture_output=True, timeout=30).returncode:
        missing(f"No WebKit. On Debian, install: {PACKAGES}")
    options, port = WebKitGTKOptions(), free_port()
    options.binary_location = SYSTEM_PYTHON
    options.add_argument(str(WINDOW))
    options.capabilities.pop("browserName")
    connection = RemoteConnection(client_config=ClientConfig(f"http://{HOST}:{port}", timeout=60))
    command = ["WebKitWebDriver", f"--host={HOST}", f"--port={port}"]
    with (
        _screen() as display,
        running(["env", f"DISPLAY={display}", *SETTINGS, *command], port),
        Remote(connection, options=options) as driver,
    ):
        yield WebKit(driver, folder)
