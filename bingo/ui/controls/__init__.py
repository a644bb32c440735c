"""The controls of a page. `game/` has the game picker, which several pages share."""

from bingo.ui.controls.control import (
    MISSED,
    NOTHING,
    Control,
    Controls,
    Row,
    Unconfirmed,
    button,
    cells,
    choice,
    chosen_call,
    clicker,
    controls_in,
    following,
    group,
    link_to,
    new_deal,
    page_link,
    print_button,
    setting,
    tappable,
    toggles,
)

__all__ = [
    "MISSED", "NOTHING", "Control", "Controls", "Row", "Unconfirmed", "button", "cells", "choice",
    "chosen_call", "clicker", "controls_in", "following", "group", "link_to", "new_deal",
    "page_link", "print_button", "setting", "tappable", "toggles",
]  # fmt: skip
