"""Imports point one way."""

import ast

from tests.harness import ROOT

LAYERS = [
    "arrays", "limits", "rounding", "effort", "cache", "cards", "patterns", "game", "counting",
    "dealing", "simulation", "odds", "marks", "planning", "wording", "figures", "lists", "event",
    "ui.messages", "ui.link", "ui.pictures", "ui.controls", "ui.scenes", "ui.hosting", "ui.upgrade",
    "ui.pages", "ui.replies", "server", "site",
]  # fmt: skip
MAY_IMPORT_STREAMLIT = {"bingo.server.component", "bingo.server.files", "bingo.server.launcher"}
MODULES = {
    ".".join(path.relative_to(ROOT).with_suffix("").parts): path
    for path in sorted((ROOT / "bingo").rglob("*.py"))
    if path not in (ROOT / "bingo/__init__.py", ROOT / "bingo/ui/__init__.py")
}


def imports(path):
    for node in ast.walk(ast.parse(path.read_text("utf-8"))):
        if isinstance(node, ast.Import):
            yield from (alias.name for alias in node.names)
        elif isinstance(node, ast.ImportFrom):
            yield from (f"{node.module}.{alias.name}" for alias in node.names)


def layer(name):
    return next(i for i, each in enumerate(LAYERS) if f"{name}.".startswith(f"bingo.{each}."))


def test_each_layer_imports_only_from_earlier_ones():
    ours = [(m, n) for m, path in MODULES.items() for n in imports(path) if n.startswith("bingo")]
    assert len(ours) > 100
    assert [(module, name) for module, name in ours if layer(name) > layer(module)] == []


def test_only_three_modules_of_the_server_import_streamlit():
    using = {m for m, path in MODULES.items() for n in imports(path) if n.startswith("streamlit")}
    assert using == MAY_IMPORT_STREAMLIT


def test_tests_do_not_import_the_benchmarks():
    names = (name for path in (ROOT / "tests").rglob("*.py") for name in imports(path))
    assert [name for name in names if name.startswith("benchmarks")] == []
