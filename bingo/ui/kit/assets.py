"""The style sheets, scripts and pictures that are sent inline with a page."""

from base64 import b64encode
from functools import cache
from pathlib import Path


@cache
def read(*names: str) -> str:
    return "\n".join((Path(__file__).parent / "static" / name).read_text("utf-8") for name in names)


@cache
def style(*names: str) -> str:
    return f"<style>{' '.join(read('colours.css', *names).split())}</style>"


def data_url(kind: str, contents: bytes) -> str:
    return f"data:image/{kind};base64,{b64encode(contents).decode()}"
