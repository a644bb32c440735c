"""The part of the site's build that runs in Pyodide: the default scenes, and Python's archives."""

import json
import marshal
import re
import sys
from importlib import import_module
from importlib.util import MAGIC_NUMBER
from pathlib import Path
from zipfile import ZipFile, ZipInfo

from bingo.site import worker
from bingo.ui.messages.base import encode
from bingo.ui.pages import PAGES
from bingo.ui.replies import sequence

ON_DEMAND = "chardet", "mpmath", "python_calamine", "yaml"
"""The packages that a browser fetches only when a request needs them."""
IMPORTED_LATER = *ON_DEMAND, "numpy.random", "segno"
"""The modules that ship as bytecode, although no default scene may import them."""
UNUSED = re.compile(
    r"(^|/)(tests|testing|f2py|include|_examples|__pycache__|bin)/|\.dist-info/|_tests\.|linux"
    r"|\.(pyi|pxd|typed|a|ini|pc)$|^bingo/(frontend|server)/"
)
"""Matches the files of our package and of the wheels that a browser has no use for."""
UNUSED_LIBRARY = re.compile(
    r"(_pyrepl|multiprocessing|unittest|wsgiref|xmlrpc|http|email|xml|asyncio)/|pydoc|doctest|.db\.py"
    r"|(imap|smtp|ftp|plist)lib|mailbox|optparse|pickletools|profile|pstats|socketserver"
)
"""Matches the standard library's tools and protocols. Those that nothing imports are left out."""


def default_scene(path: str, folder: Path) -> dict[str, object]:
    """Writes the messages of a page with no parameters, and returns what the site lists of it.

    A seed and an event's identity must be each visitor's own, so a page with one is provisional.
    The browser puts its own in place of `NEW_SEED` and `NEW_EVENT`. The deal code is left out.
    """
    sent: list[bytes] = []
    request = {"path": path, "query": "", "acts": []}
    envelope = json.dumps({"id": None, "request": request, "frames": ""})
    worker.answer(envelope, sent.append, lambda _: True)
    page = json.loads(sent[0])
    if page["kind"] != "page" or page["notes"]:
        raise RuntimeError(f"The default scene of /{path} failed: {page.get('notes', page)}")
    if page["frames"]:
        (folder / f"default-{path}.frames").write_bytes(sent.pop())
    text = b"[%s]" % b",".join(sent)
    for parameter in page["query"].encode().split(b"&"):
        if parameter.startswith(b"event="):
            text = text.replace(parameter, b"event=NEW_EVENT")
        elif parameter.startswith(b"seed="):
            text = re.sub(rb"%s\b" % parameter, b"seed=NEW_SEED", text)
            text = re.sub(rb"\b%s-[A-Z]{2}" % parameter.removeprefix(b"seed="), "…".encode(), text)
    (folder / f"default-{path}.json").write_bytes(text)
    return {"title": sequence.title(path), "provisional": bool(page["query"])}


def _shipped(name: str, source: bytes, compiled: bool) -> tuple[str, bytes]:
    """A file's name and contents on the site. Bytecode is larger, but imports much sooner."""
    if not (compiled and name.endswith(".py")):
        return name, source
    # Other packages lose their docstrings. Ours keep them, since a dataclass would invent one.
    code = compile(source, name, "exec", optimize=0 if name.startswith("bingo/") else 2)
    return f"{name}c", MAGIC_NUMBER + bytes(12) + marshal.dumps(code)


def _archive(files: dict[str, bytes]) -> bytes:
    """Some files as one: a line of JSON with their names and sizes, and then their contents."""
    sizes = json.dumps([[name, len(data)] for name, data in files.items()])
    return b"".join([sizes.encode(), b"\n", *files.values()])


def pack(project: Path, wheels: Path, out: Path) -> None:
    """Writes the default scenes, the standard library and the packages in the folder `out`."""
    pages = {path: default_scene(path, out / "app") for path in PAGES}
    listing = {"pages": pages, "site": sequence.site(""), "on_demand": ON_DEMAND}
    (out / "listing.json").write_bytes(encode(listing))
    for name in IMPORTED_LATER:
        import_module(name)
    imported = {getattr(module, "__file__", None) for module in list(sys.modules.values())}

    library = next(each for each in sys.path if each.endswith(".zip"))
    with ZipFile(library) as old, ZipFile(out / "library", "w") as new:
        for name in old.namelist():
            compiled = f"{library}/{name}" in imported
            if compiled or not UNUSED_LIBRARY.match(name):
                shipped, data = _shipped(name, old.read(name), compiled)
                new.writestr(ZipInfo(shipped), data)

    archives: dict[str, dict[str, bytes]] = {name: {} for name in ("packages", *ON_DEMAND)}
    for root, pattern in (project, "bingo/**/*.py"), (wheels, "**/*"):
        for file in sorted(root.glob(pattern)):
            name = file.relative_to(root).as_posix()
            if file.is_file() and not UNUSED.search(name):
                compiled = root is project or str(file) in imported
                shipped, data = _shipped(name, file.read_bytes(), compiled)
                archives.get(name.split("/")[0], archives["packages"])[shipped] = data
    # PyYAML's compiled loader has no build for Pyodide. The one in Python takes its place.
    archives["yaml"]["yaml/cyaml.py"] = b"from yaml.loader import BaseLoader as CBaseLoader"
    for name, files in archives.items():
        (out / name).write_bytes(_archive(files))
