"""The middleware in front of Streamlit. It compresses files once, and redirects mangled paths."""

import asyncio
import gzip
import re

from cachetools import LRUCache
from starlette.middleware import Middleware
from starlette.middleware.base import BaseHTTPMiddleware, RequestResponseEndpoint
from starlette.requests import Request
from starlette.responses import RedirectResponse, Response

from bingo.cache import MEGABYTE
from bingo.server import process, shell
from bingo.ui.link.tidying import tidy_path
from bingo.ui.pages import PAGES

VERSIONED = re.compile(r"/(?:static|files)/.*\.(?:js|css|svg)$")
"""Matches the paths of Streamlit's files and ours, which change whenever their contents do."""
ICON_FONT = re.compile(r"/static/media/MaterialSymbols-[^/]*$")
"""Matches Streamlit's icon font, which is 375 KB and is withheld since we draw no such icon."""
FOR_GOOD = {"Cache-Control": "public, max-age=31536000, immutable"}
COMPRESSED = FOR_GOOD | {"Content-Encoding": "gzip", "Vary": "Accept-Encoding"}

_files: LRUCache[str, tuple[bytes, str]] = LRUCache(8 * MEGABYTE, lambda file: len(file[0]))
_compressing = asyncio.Lock()


async def _compressed(request: Request, onward: RequestResponseEndpoint) -> Response:
    path = request.url.path
    if path not in _files:
        async with _compressing:
            if path not in _files:
                request.scope["headers"] = []  # This asks for the whole file, uncompressed.
                response = await onward(request)
                kind = response.headers.get("Content-Type", "")
                if response.status_code != 200 or "html" in kind:
                    return response
                body = b"".join([part async for part in response.body_iterator])  # type: ignore[attr-defined]
                _files[path] = await asyncio.to_thread(gzip.compress, body), kind
    body, kind = _files[path]
    return Response(body, headers=COMPRESSED, media_type=kind)


async def _dispatch(request: Request, onward: RequestResponseEndpoint) -> Response:
    path = request.scope["path"]
    if request.method != "GET":
        return await onward(request)
    if ICON_FONT.search(path):
        return Response(status_code=204, headers=FOR_GOOD)
    if VERSIONED.search(path) and "gzip" in request.headers.get("Accept-Encoding", ""):
        return await _compressed(request, onward)
    if tidied := tidy_path(path, request.scope["query_string"].decode("latin-1"), PAGES):
        return RedirectResponse(tidied)
    return await onward(request)


MIDDLEWARE = [
    Middleware(BaseHTTPMiddleware, dispatch=_dispatch),
    Middleware(BaseHTTPMiddleware, dispatch=shell.add_note),
]

# This must run before any thread starts, since glibc fixes its number of heaps by then.
process.return_freed_arrays()
