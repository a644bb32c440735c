"""The one board that every page draws: a dealt card, a set of lines, or cells to click."""

import io
from collections.abc import Callable, Iterable
from dataclasses import dataclass
from math import ceil, sqrt

import numpy as np
import streamlit as st
from PIL import Image, ImageColor

from bingo.arrays import Flags, Ints
from bingo.cards import Card, Cell, Grid, centre
from bingo.figures import colours
from bingo.marks import Board, cells_of
from bingo.ui.kit import assets, text
from bingo.ui.kit.panel import Panel
from bingo.ui.link import reading as link
from bingo.ui.link.fields import Cells

LARGEST_DRAWN = 25  # Past this a board is a picture, one pixel to a cell.
SHADES = {
    "gap": "Unmarked",
    "main": "Marked",
    "row": "Row",
    "column": "Column",
    "shared": "Row and column",
    "diagonal": "Diagonal",
}


@dataclass(frozen=True)
class View:
    rows: int
    columns: int
    label: str
    marked: frozenset[Cell] = frozenset()
    free: frozenset[Cell] = frozenset()
    lines: Board | None = None
    numbers: tuple[int, ...] = ()
    """Row by row, with 0 for a blank or free cell."""
    heading: str = ""
    caption: tuple[str, ...] = ()

    def indexes(self, cells: Iterable[Cell]) -> list[int]:
        return sorted(row * self.columns + column for row, column in cells)

    def data(self) -> dict[str, object]:
        lines = self.lines
        return {
            "rows": self.rows,
            "columns": self.columns,
            "label": self.label,
            "marked": self.indexes(self.marked),
            "free": self.indexes(self.free),
            "lines": lines and [lines.rows, lines.columns, lines.diagonals],
            "numbers": self.numbers,
            "heading": self.heading,
            "caption": self.caption,
        }


def card_view(card: Card, numbers: Ints, label: str) -> View:
    """A dealt card. One long row of numbers is folded into a block."""
    rows, columns = card.rows, card.columns
    if rows == 1 and columns > 15:
        columns = ceil(sqrt(columns))
        rows = ceil(card.columns / columns)
    lettered = isinstance(card, Grid) and len(card.pools) == 5
    return View(
        rows,
        columns,
        label,
        free=card.free if isinstance(card, Grid) else frozenset(),
        numbers=tuple(numbers.ravel().tolist()),
        heading="BINGO" if lettered else "",
    )


def show(view: View, key: str, on_click: Callable[[frozenset[Cell]], None] | None = None) -> None:
    """With `on_click` the cells are buttons, and it is given all that are marked after a click."""

    def clicked() -> None:
        chosen = st.session_state[key].get("cells")
        if on_click and isinstance(chosen, list):
            cells = np.ndindex(view.rows, view.columns)
            on_click(frozenset((r, c) for r, c in cells if r * view.columns + c in chosen))

    script, sheet = assets.read("board.js", "single-board.js"), assets.read("board.css")
    component = st.components.v2.component("bingo_board", js=script, css=sheet)
    component(key=key, data=view.data() | {"clickable": bool(on_click)}, on_cells_change=clicked)


def ask_cells(panel: Panel, field: Cells) -> frozenset[Cell]:
    chosen = panel.link.read(field)
    if panel.where is not None:
        with panel.where:
            view = View(field.rows, field.columns, field.label, chosen, caption=(field.label,))
            show(
                view, f"{field.name}-board", lambda new: link.write({field.name: field.write(new)})
            )
    return chosen


def free_cells(size: int, free_centre: bool) -> frozenset[Cell]:
    return frozenset([centre(size, size)] if free_centre else [])


def show_marks(marked: Flags, lines: Board, key: str, *caption: str) -> None:
    """A square board of any size, with its lines drawn through the marks."""
    size, label = lines.size, ", ".join(caption)
    if size <= LARGEST_DRAWN:
        free = free_cells(size, lines.free_centre)
        show(View(size, size, label, cells_of(marked), free, lines, caption=caption), key)
        return
    kinds = marked.astype(np.uint8)  # Indexes into SHADES.
    kinds[list(lines.rows)] = 2
    kinds[:, list(lines.columns)] = np.where(kinds[:, list(lines.columns)] == 2, 4, 3)
    kinds[Board(size, (), (), lines.diagonals).marked()] = 5
    picture, file = Image.fromarray(kinds), io.BytesIO()
    picture.putpalette([part for name in SHADES for part in ImageColor.getrgb(colours.of(name))])
    picture.save(file, "png", compress_level=3)
    with st.container(key=f"picture-{key}"):
        text.caption(*caption)
        st.image(assets.data_url("png", file.getvalue()), width="stretch", alt=label)
        shown = np.bincount(kinds.ravel(), minlength=len(SHADES))
        text.legend(
            ("area", colours.of(shade), name)
            for (shade, name), cells in zip(SHADES.items(), shown, strict=True)
            if cells
        )


def thumbnail(rows: int, columns: int, marked: frozenset[Cell]) -> str:
    cells = "".join(
        f'<rect x="{5 * c}" y="{5 * r}" width="4" height="4" rx="1" '
        f'fill="{colours.MAIN if (r, c) in marked else "#8885"}"/>'
        for r, c in np.ndindex(rows, columns)
    )
    box = f"0 0 {5 * columns} {5 * rows}"
    svg = f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="{box}">{cells}</svg>'
    return assets.data_url("svg+xml", svg.encode())
