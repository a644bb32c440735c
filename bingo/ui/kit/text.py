"""Sentences, tables and downloads. Everything is escaped here, so no text becomes markup."""

import csv
import io
import re
from collections.abc import Callable, Iterable, Sequence
from html import escape

import streamlit as st
from streamlit.delta_generator import DeltaGenerator

Rows = Iterable[Sequence[object]]


def _rich(sentence: str) -> str:
    """Our own sentences may have **bold** parts."""
    return re.sub(r"\*\*(.+?)\*\*", r"<b>\1</b>", escape(sentence))


def _paragraphs(sentences: Iterable[str]) -> str:
    return "".join(f"<p>{_rich(sentence)}</p>" for sentence in sentences if sentence)


def answer(headline: str, *sentences: str, aside: str = "") -> None:
    st.html(
        f'<section class="answer" aria-live="polite"><h2>{escape(headline)}</h2>'
        f"{_paragraphs(sentences)}{f'<small>{_rich(aside)}</small>' if aside else ''}</section>"
    )


def say(*sentences: str) -> None:
    st.html(f'<div class="prose">{_paragraphs(sentences)}</div>')


def small(sentence: str, where: DeltaGenerator | None = None) -> None:
    (where or st).html(f'<p class="aside">{_rich(sentence)}</p>')


def label(name: str, where: DeltaGenerator) -> None:
    where.html(f'<p class="label">{_rich(name)}</p>')


def caption(*lines: str) -> None:
    st.html(f'<div class="caption">{_paragraphs(lines)}</div>')


def legend(entries: Iterable[tuple[str, str, str]]) -> None:
    """Each entry is a look from page.css, a colour and a name."""
    keys = (
        f'<span><i class="{look}" style="color:{colour}"></i>{escape(name)}</span>'
        for look, colour, name in entries
    )
    st.html(f'<p class="legend">{"".join(keys)}</p>')


def notes(sentences: Iterable[str], where: DeltaGenerator | None = None) -> None:
    """Warnings. They may quote a link, so nothing in them is interpreted."""
    if items := "".join(f"<p>{escape(sentence)}</p>" for sentence in sentences):
        (where or st).html(f'<div class="notes" role="alert">{items}</div>')


def figures(items: Iterable[tuple[str, str, str, str]]) -> None:
    """Named numbers, each as (name, in words, every digit, a line of explanation)."""
    cards = "".join(
        f"<div><dt>{escape(name)}</dt><dd><b>{escape(short)}</b>"
        f'<span class="digits">{escape(digits).replace(",", ",<wbr>")}</span>'
        f"<span>{escape(why)}</span></dd></div>"
        for name, short, digits, why in items
    )
    st.html(f'<dl class="figures">{cards}</dl>')


def table(caption: str, header: Sequence[str], rows: Rows) -> None:
    head = "".join(f'<th scope="col">{escape(name)}</th>' for name in header)
    body = "".join(
        f'<tr><th scope="row">{escape(str(first))}</th>'
        + "".join(f"<td>{escape(str(cell)).replace(',', ',<wbr>')}</td>" for cell in rest)
        + "</tr>"
        for first, *rest in rows
    )
    st.html(
        f'<table class="facts"><caption>{escape(caption)}</caption>'
        f"<thead><tr>{head}</tr></thead><tbody>{body}</tbody></table>"
    )


def download(
    name: str, header: Sequence[str], rows: Callable[[], Rows], where: DeltaGenerator | None = None
) -> None:
    """A CSV file, written only when someone asks for it."""

    def contents() -> str:
        file = io.StringIO()
        writer = csv.writer(file)
        writer.writerow(header)
        writer.writerows(rows())
        return file.getvalue()

    (where or st).download_button(
        "Download CSV", contents, f"bingo-{name}.csv", "text/csv", f"{name}-csv", on_click="ignore"
    )
