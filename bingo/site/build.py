"""Builds the static site: `python bingo/site/build.py WHEELS SITE`, as `make site` runs it.

Every file but the pages and the service worker is in a folder named for its contents. So no browser
can mix two versions, and an update fetches only what has changed.
"""

import json
import shutil
import subprocess
import sys
import zlib
from base64 import b64encode
from hashlib import sha256
from html import escape
from pathlib import Path
from string import Template
from tempfile import TemporaryDirectory

ROOT = Path(__file__).resolve().parents[2]
FRONTEND, MODULES = ROOT / "bingo/frontend", ROOT / "node_modules"
ESBUILD = "--bundle --minify --format=esm --log-level=error --loader:.woff2=file"
ESBUILD += " --external:node:* --external:ws"
PYODIDE = "Pyodide is under the Mozilla Public License 2.0. Its source is at https://pyodide.org."


def _run(*command: str | Path) -> None:
    subprocess.run(command, check=True)


def _contents(folder: Path) -> dict[str, bytes]:
    files = (file for file in sorted(folder.rglob("*")) if file.is_file())
    return {file.relative_to(folder).as_posix(): file.read_bytes() for file in files}


def _notices(wheels: Path) -> bytes:
    """The licences of all that the site holds besides our own code."""
    files = [*wheels.glob("*.dist-info/**/LICEN*"), *wheels.glob("*.dist-info/**/COPYING*")]
    for package in "source-sans", "@fontsource/source-serif-4", "plotly.js-basic-dist-min":
        files += MODULES.glob(f"{package}/LICENSE*")
    return b"\n\n".join([PYODIDE.encode(), *map(Path.read_bytes, sorted(files))])


def site_files(wheels: Path, scratch: Path) -> dict[str, bytes]:
    """The contents of every file of the site, by its path."""
    site = {name: (FRONTEND / "site" / name).read_bytes() for name in ("app.json", "icon.png")}

    def add(files: dict[str, bytes]) -> str:
        folder = f"files/{sha256(b''.join(files.values())).hexdigest()[:12]}/"
        site.update({folder + name: data for name, data in files.items()})
        return folder

    def deflated(file: Path) -> tuple[str, int]:
        """Many hosts do not compress what they send, so the large files are compressed here."""
        name, data = f"{file.name}.bin", zlib.compress(file.read_bytes(), 7)
        return add({name: data}) + name, len(data)

    entries = (FRONTEND / "site" / name for name in ("main.js", "worker.js", "host.css"))
    _run(MODULES / ".bin/esbuild", *entries, *ESBUILD.split(), f"--outdir={scratch}/app/site")
    shutil.copy(FRONTEND / "icon.svg", scratch / "app")
    _run("node", ROOT / "bingo/site/pack.js", ROOT, wheels, scratch)
    listing = json.loads((scratch / "listing.json").read_bytes())
    plotly = (MODULES / "plotly.js-basic-dist-min/plotly-basic.min.js").read_bytes()
    listing["site"]["plotly"] = add({"plotly.js": plotly}) + "plotly.js"
    listing["python"] = {name: deflated(scratch / name) for name in ("library", "packages")}
    listing["python"]["runtime"] = deflated(MODULES / "pyodide/pyodide.asm.wasm")
    listing["on_demand"] = {name: deflated(scratch / name) for name in listing["on_demand"]}
    app = listing["app"] = add(_contents(scratch / "app"))

    def page(root: str, path: str = "") -> str:
        title, data = escape(listing["pages"][path]["title"]), json.dumps(listing)
        template = Template((FRONTEND / "site/page.html").read_text("utf-8"))
        return template.substitute(root=root, title=title, app=app, listing=data)

    digests = {name: b64encode(sha256(data).digest()).decode() for name, data in site.items()}
    kept = {"digests": digests, "paths": list(listing["pages"]), "page": page("$root")}
    kept["version"] = sha256(json.dumps(kept).encode()).hexdigest()[:12]
    script = (FRONTEND / "site/offline.js").read_text("utf-8")
    site["offline.js"] = f"const build = {json.dumps(kept)};\n{script}".encode()
    # A host may answer /odds with odds.html, send it on to odds/, or else show its page for 404.
    site["index.html"] = site["404.html"] = page("./").encode()
    for path in filter(None, listing["pages"]):
        site[f"{path}.html"] = page("./", path).encode()
        site[f"{path}/index.html"] = page("../", path).encode()
    return site | {"licences.txt": _notices(wheels)}


def build(wheels: Path, out: Path) -> None:
    """Writes the site in the folder `out`, in place of any earlier build."""
    with TemporaryDirectory() as scratch:
        files = site_files(wheels.resolve(), Path(scratch))
    if (out / "offline.js").exists():
        shutil.rmtree(out)
    for name, data in files.items():
        (out / name).parent.mkdir(parents=True, exist_ok=True)
        (out / name).write_bytes(data)


if __name__ == "__main__":
    build(*map(Path, sys.argv[1:]))
