"""The controls of a page. `game/` has the game picker, which several pages share."""

from bingo.ui.controls.control import (
    MISSED,
    NOTHING,
    TYPED,
    Act,
    Control,
    Controls,
    Data,
    Row,
    Unconfirmed,
    button,
    cells,
    chosen_call,
    clicker,
    controls_in,
    group,
    link_to,
    menu,
    new_deal,
    page_link,
    setting,
    tappable,
    toggles,
)

__all__ = [
    "MISSED", "NOTHING", "TYPED", "Act", "Control", "Controls", "Data", "Row", "Unconfirmed",
    "button", "cells", "chosen_call", "clicker", "controls_in", "group", "link_to", "menu",
    "new_deal", "page_link", "setting", "tappable", "toggles",
]  # fmt: skip
