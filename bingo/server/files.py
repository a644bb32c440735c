"""The files that a browser fetches from us: our scripts and styles, and Plotly."""

import atexit
import json
import shutil
from dataclasses import dataclass
from functools import lru_cache
from hashlib import sha256
from pathlib import Path
from tempfile import mkdtemp

import plotly
from streamlit import get_option, runtime
from streamlit.components.v1.custom_component import CustomComponent

STATIC = Path(__file__).parents[1] / "frontend"
STYLES = (
    "streamlit/host.css",
    "styles/page.css",
    "styles/answer.css",
    "styles/why.css",
    "styles/document.css",
    "styles/controls.css",
    "styles/sliders.css",
    "styles/sheets.css",
    "styles/cards.css",
    "styles/paper.css",
    "styles/home.css",
    "styles/events.css",
    "styles/projector.css",
    "styles/lesson.css",
    "styles/phone.css",
    "styles/making.css",
    "styles/list.css",
    "styles/caller.css",
    "styles/audience.css",
    "styles/forced-colours.css",
    "styles/print.css",
)
"""In the order that they apply: a later one wins."""
LOADER = STATIC / "streamlit/loader.js"
SHELL_SCRIPT = STATIC / "streamlit/shell.js"
ICON = (STATIC / "icon.svg").read_text("utf-8")


@dataclass(frozen=True)
class Served:
    """Where the files are, under names that change whenever they do."""

    plotly: str
    loader: str
    """The script that fetches the others."""


def _serve(name: str, folder: Path) -> str:
    """A folder's URL. A first-generation component is Streamlit's way to serve one."""
    runtime.get_instance().component_registry.register_component(CustomComponent(name, str(folder)))
    return f"component/{name}"


def _joined_styles() -> Path:
    """A folder with every stylesheet in one file, which saves a phone two round trips."""
    folder = Path(mkdtemp(prefix="bingo-lab-"))
    atexit.register(shutil.rmtree, folder, ignore_errors=True)
    (folder / "styles.css").write_bytes(b"".join((STATIC / name).read_bytes() for name in STYLES))
    return folder


@lru_cache(maxsize=1)
def _served(saved: float) -> Served:
    files = sorted(STATIC.rglob("*.*"))
    version = sha256(b"".join([b"%f" % saved, *map(Path.read_bytes, files)])).hexdigest()[:12]
    ours = _serve(f"bingo-{version}", STATIC)
    theirs = _serve(f"plotly-{plotly.__version__}", Path(plotly.__file__).parent / "package_data")
    inline = LOADER, SHELL_SCRIPT
    scripts = (file for file in files if file.suffix == ".js" and file not in inline)
    listing = {
        "styles": f"{_serve(f'styles-{version}', _joined_styles())}/styles.css",
        "folder": ours,
        "scripts": [file.relative_to(STATIC).as_posix() for file in scripts],
    }
    loader = f"const files = {json.dumps(listing)};\n{LOADER.read_text('utf-8')}"
    return Served(f"{theirs}/plotly.min.js", loader)


def served() -> Served:
    """Serves the files. If files are watched, any save makes a new version, so pages reload."""
    if get_option("server.fileWatcherType") == "none":
        return _served(0)
    sources = *STATIC.rglob("*.*"), *Path(__file__).parents[1].rglob("*.py")
    return _served(max(file.stat().st_mtime for file in sources))
