"""The scripts' types are those of Python's requests, and of the messages that it really sends."""

import json
import subprocess
import tomllib
import zlib
from pathlib import Path
from types import NoneType, UnionType
from typing import Literal, get_args, get_origin, get_type_hints, is_typeddict

import pytest

from bingo.limits import BadInput
from bingo.server import component, files
from bingo.ui import replies
from bingo.ui.messages.requests import Envelope
from bingo.ui.pages import PAGES
from tests.conftest import missing
from tests.harness import ROOT
from tests.pages.tab import Tab
from tests.pages.test_requested_values import LINKS, OTHERS

TSC = ROOT / "node_modules/.bin/tsc"
CONTRACT = sorted(files.STATIC.glob("core/contract/*.d.ts"))
HEAD = component.head({"id": 1, "request": {"path": "", "query": "", "acts": []}})
STEPS = [f"{path}?why={n}" for path in ("odds", "cards", "grid") for n in range(1, 5)]
SAME = "type Same<A, B> = (<T>() => T extends A ? 1 : 2) extends <T>() => T extends B ? 1 : 2"


def typescript(kind):
    """A Python annotation as a TypeScript type."""
    if is_typeddict(kind):
        parts = (
            f"{name}{'?' if name in kind.__optional_keys__ else ''}: {typescript(part)}"
            for name, part in get_type_hints(kind).items()
        )
        return f"{{{'; '.join(parts)}}}"
    if get_origin(kind) is list:
        return f"{typescript(*get_args(kind))}[]"
    if get_origin(kind) in (Literal, UnionType):
        return " | ".join(map(typescript, get_args(kind)))
    return {str: "string", int: "number", bool: "boolean", NoneType: "null"}.get(
        kind
    ) or json.dumps(kind)


def brief(data):
    """A message with fewer of the entries that repeat, since each has the same form."""
    if isinstance(data, dict):
        every = list(data.items())
        return {name: brief(part) for name, part in (every[:2] if "1" in data else every)}
    if isinstance(data, list):
        same = not any(isinstance(part, dict) and "kind" in part for part in data)
        return list(map(brief, data[:4] if same else data))
    return data


def errors_in(source, folder):
    if not TSC.exists():
        missing("No TypeScript. Run: make lint")
    (folder / "messages.ts").write_text(source)
    command = [TSC, "--noEmit", "--strict", "--lib", "es2023", *CONTRACT, "messages.ts"]
    return subprocess.run(command, cwd=folder, capture_output=True, text=True).stdout


def test_both_sides_describe_the_same_requests(tmp_path):
    source = f"{SAME} ? true : false;\nconst same: Same<Envelope, {typescript(Envelope)}> = true;"
    assert errors_in(source, tmp_path) == ""
    assert "error" in errors_in(source.replace("layout?", "layout"), tmp_path)


def messages():
    kept = tomllib.loads((Path(__file__).parent / "links.toml").read_text("utf-8"))
    cheap = [link for link in kept if "uk90" not in link and "solve" not in link]
    for link in [*LINKS, *OTHERS, *cheap, "deal?game=list&words=a,b", "odds?players=x", *STEPS]:
        tab = Tab(link)
        yield tab.page | HEAD
        yield from [tab.details] if tab.details else []
    tab, act = Tab("/odds?game=ball30"), {"id": "players", "value": "0"}
    go = {"path": "plan", "by": "", "left": []}
    for request in (
        {"want": "share"},
        {"want": "csv"},
        {"acts": [act]},
        {"preview": act},
        {"go": go},
    ):
        yield tab.ask(**request) | HEAD
    yield json.loads(zlib.decompress(replies.slider_frames(PAGES, **tab.page["frames"])))
    for link in "deal?seed=1&why=1", "call?seed=1&calls=1.2&claim=1":
        path, query = Tab(link).address[1:].split("?")
        yield json.loads(replies.odds(PAGES[path], query))
    yield json.loads(replies.missing("odds", "call", "", BadInput("No.")))
    yield component.site(files.Served("", ""))
    yield from (refusal | HEAD for refusal in (component.BUSY, component.FAILED))


@pytest.mark.slow
def test_the_servers_messages_have_their_types_and_nothing_more(tmp_path, monkeypatch):
    sent = list(messages())
    monkeypatch.setattr("bingo.ui.pages.odds.calls.ByCall.scene", lambda _: 1 / 0)
    sent.append(Tab("/odds?players=4321", may_fail=True).ask(want="csv") | HEAD)
    lines = [f"const m{n}: Message = {json.dumps(brief(each))};" for n, each in enumerate(sent)]
    assert errors_in("\n".join(lines), tmp_path)[:3000] == ""
    assert "error" in errors_in(lines[0].replace('"headline"', '"more": 1, "headline"'), tmp_path)
