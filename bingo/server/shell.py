"""Adds a note to Streamlit's HTML page, for the visitor whose browser or network cannot start it.

The note's script also supplies the one method that Streamlit needs and older browsers lack. Our
other scripts come too late for either job, since they arrive over Streamlit's WebSocket. Streamlit
has no setting that adds to its page.
"""

from starlette.middleware.base import RequestResponseEndpoint
from starlette.requests import Request
from starlette.responses import Response

from bingo.server.files import SHELL_SCRIPT

BODY_END = b"</body>"
NOTE = b"%s<script>%s</script>" % (
    SHELL_SCRIPT.with_suffix(".html").read_bytes(),
    SHELL_SCRIPT.read_bytes(),
)
PARTIAL_REQUESTS = {b"accept-encoding", b"if-modified-since", b"if-none-match", b"range"}
"""The request headers that could get us less than the whole page as plain text."""
FILE_HEADERS = {"accept-ranges", "content-length", "etag", "last-modified"}
"""The response headers that describe Streamlit's file, and are untrue once it has the note."""


async def add_note(request: Request, onward: RequestResponseEndpoint) -> Response:
    """The response to a request, with the note at the end if it is an HTML page."""
    if request.method != "GET" or "text/html" not in request.headers.get("Accept", ""):
        return await onward(request)
    headers = request.scope["headers"]
    request.scope["headers"] = [each for each in headers if each[0] not in PARTIAL_REQUESTS]
    response = await onward(request)
    if response.status_code != 200 or "text/html" not in response.headers.get("Content-Type", ""):
        return response
    page = b"".join([part async for part in response.body_iterator])  # type: ignore[attr-defined]
    kept = {name: value for name, value in response.headers.items() if name not in FILE_HEADERS}
    return Response(page.replace(BODY_END, NOTE + BODY_END, 1), headers=kept)
