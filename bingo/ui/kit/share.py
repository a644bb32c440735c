"""The full link to the page as it stands, as text and as a QR code."""

from collections.abc import Mapping
from ipaddress import ip_address
from urllib.parse import urlencode, urlsplit

import segno
import streamlit as st

from bingo.ui.kit import text

LONGEST_QR = 1_200  # Past this the code is too fine for a camera across a room.


def is_local(url: str) -> bool:
    host = urlsplit(url).hostname or "localhost"
    try:
        return ip_address(host).is_loopback or ip_address(host).is_unspecified
    except ValueError:
        return host == "localhost" or host.endswith(".localhost")


def show(inputs: Mapping[str, str]) -> None:
    url = f"{st.context.url or ''}?{urlencode(inputs, safe=',')}"
    st.code(url, language=None, wrap_lines=True)
    if is_local(url):
        text.notes(
            [
                "This is a localhost link, which other devices cannot open. To share it, start the "
                "app with --server.address 0.0.0.0 and open it by this computer’s network address."
            ]
        )
    if len(url) > LONGEST_QR:
        text.small("This link is too long for a QR code. Copy it instead.")
    else:
        code = segno.make(url, micro=False).png_data_uri(scale=8)
        st.image(code, width="stretch", alt="A QR code of the link above")
