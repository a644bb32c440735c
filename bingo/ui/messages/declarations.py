"""Prints the JSON Schema of the messages, from which `make lint` generates their declarations."""

import json
from types import ModuleType, UnionType
from typing import Any, Literal, get_origin

import msgspec

from bingo.ui.messages import controls, drawings, event, lists, replies, requests, scene

MODULES: list[ModuleType] = [requests, lists, drawings, controls, event, scene, replies]


def _as_sent(schema: dict[str, Any], sparse: bool) -> None:
    """Makes a type's schema say what is sent, where msgspec's says what it would accept.

    A default is always sent, unless the type is sparse. Then a default of None is never sent.
    """
    schema["additionalProperties"] = False
    if not sparse:
        schema["required"] = list(schema["properties"])
    for field in schema["properties"].values():
        if field.pop("default", "") is None and sparse:
            field["anyOf"].remove({"type": "null"})


def schema() -> dict[str, Any]:
    """A schema with a definition for each public class and each named union of the messages."""
    named = {name: each for module in MODULES for name, each in vars(module).items()}
    unions = {n: each for n, each in named.items() if get_origin(each) in (UnionType, Literal)}
    roots = [requests.Envelope, lists.ListMessage, *unions.values()]
    (_, _, *aliases), classes = msgspec.json.schema_components(roots)
    for name, each in classes.items():
        config = getattr(named[name], "__struct_config__", None)
        _as_sent(each, sparse=bool(config and config.omit_defaults))
    return {"title": "Schema", "$defs": classes | dict(zip(unions, aliases, strict=True))}


if __name__ == "__main__":
    print(json.dumps(schema()))
