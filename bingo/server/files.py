"""The files that a browser fetches from us: our scripts and styles, and Plotly."""

import json
import re
from dataclasses import dataclass
from functools import lru_cache
from hashlib import sha256
from pathlib import Path

import plotly
from starlette.requests import Request
from starlette.responses import Response
from starlette.routing import BaseRoute, Mount, Route
from starlette.staticfiles import StaticFiles
from streamlit import get_option

STATIC = Path(__file__).parents[1] / "frontend"
LOADER = STATIC / "streamlit/loader.js"
SHELL_SCRIPT = STATIC / "streamlit/shell.js"
ICON = (STATIC / "icon.svg").read_text("utf-8")
PLOTLY = f"files/plotly-{plotly.__version__}"
JOINED_STYLES = "styles.css"


@dataclass(frozen=True)
class Served:
    """The relative URLs of the files, which change whenever the files do."""

    plotly: str
    loader: str
    """The text of the script that fetches our own files."""
    folder: str
    """The folder of our own files."""


def stylesheets() -> list[Path]:
    """The stylesheets of this host, in the order that they apply."""
    imported = re.findall(r'@import "(.+)";', (STATIC / "styles/all.css").read_text("utf-8"))
    return [STATIC / "streamlit/host.css", *(STATIC / "styles" / name for name in imported)]


@lru_cache(maxsize=1)
def _served(saved: float) -> Served:
    files = sorted(file for file in STATIC.rglob("*.*") if file.parent.name != "site")
    version = sha256(b"".join([b"%f" % saved, *map(Path.read_bytes, files)])).hexdigest()[:12]
    folder, inline = f"files/{version}", (LOADER, SHELL_SCRIPT)
    scripts = (file for file in files if file.suffix == ".js" and file not in inline)
    listing = {
        "styles": f"{folder}/{JOINED_STYLES}",
        "folder": folder,
        "scripts": [file.relative_to(STATIC).as_posix() for file in scripts],
    }
    loader = f"const files = {json.dumps(listing)};\n{LOADER.read_text('utf-8')}"
    return Served(f"{PLOTLY}/plotly.min.js", loader, folder)


def served() -> Served:
    """Where the files are now. If files are watched, any save moves them, so that pages reload."""
    if get_option("server.fileWatcherType") == "none":
        return _served(0)
    sources = *STATIC.rglob("*.*"), *Path(__file__).parents[1].rglob("*.py")
    return _served(max(file.stat().st_mtime for file in sources))


async def _our_file(request: Request) -> Response:
    """One of our files. The stylesheets come as one, which saves a phone two round trips."""
    version, name = request.path_params["version"], request.path_params["name"]
    if f"files/{version}" != served().folder:
        return Response(status_code=404)
    if name == JOINED_STYLES:
        return Response(b"".join(map(Path.read_bytes, stylesheets())), media_type="text/css")
    return await StaticFiles(directory=STATIC).get_response(name, request.scope)


def routes() -> list[BaseRoute]:
    """The routes of the files, under the server's base path."""
    base = f"/{get_option('server.baseUrlPath').strip('/')}".rstrip("/")
    return [
        Mount(f"{base}/{PLOTLY}", StaticFiles(packages=[("plotly", "package_data")])),
        Route(f"{base}/files/{{version}}/{{name:path}}", _our_file),
    ]
