"""The library as it is met in a notebook."""

import json
import re
import subprocess
import sys
from fractions import Fraction
from xml.etree import ElementTree

import numpy as np
import pytest
from pytest import approx

import bingo
from bingo import (
    UK90,
    US75,
    Lines,
    calls_to_win,
    exact_chance,
    fewest_marks,
    named_pattern,
    plot,
    simulate,
    ties,
    winners_by,
)
from tests.harness import ROOT


def test_importing_loads_no_heavy_library():
    code = "import sys, bingo.odds.teaching.textbook; print({*sys.argv} & {*sys.modules})"
    heavy = "streamlit", "plotly", "pandas", "mpmath", "scipy"
    assert (
        subprocess.check_output([sys.executable, "-c", code, *heavy], text=True).strip() == "set()"
    )


@pytest.mark.parametrize("name", [name for name in bingo.__all__ if not name.isupper()])
def test_every_public_name_has_an_example(name):
    assert ">>> " in getattr(bingo, name).__doc__


def test_a_result_leads_with_its_answer():
    results = {
        "<Odds: 28.3": calls_to_win(UK90, Lines(), cards=100),
        "<Ties: shared in 8.": ties(UK90, Lines(), cards=100),
        "<Board: 749,003 marks": fewest_marks(1000, 1000),
        "<Games: 18.": simulate(US75, Lines(), cards=50, games=1000, seed=1),
    }
    for start, result in results.items():
        assert repr(result).startswith(start)
        assert len(repr(result)) < 150


def test_a_frame_and_the_spread_agree_with_the_odds():
    odds = calls_to_win(US75, Lines(), cards=100)
    frame = odds.to_frame()
    assert list(frame.columns) == ["call", "by", "on", "error"]
    assert frame.set_index("call").by[20] == odds.by(20)
    assert odds.sd**2 == approx((frame.call**2 * frame.on).sum() - odds.mean**2)


def test_odds_take_arrays():
    odds, calls = calls_to_win(US75, Lines(), cards=100), np.arange(80).reshape(8, 10)
    assert odds.by(calls) == approx(odds.on(calls).cumsum().reshape(8, 10))
    assert odds.after(call=odds.to_frame().call) == approx(1 - odds.by(range(1, 72)))
    assert odds.quantile([0, 0.5, 1]).tolist() == [4, 16, 71]
    assert winners_by(US75, Lines(), cards=36, call=40).quantile((0.1, 0.9)).tolist() == [12, 20]
    assert (type(odds.by(np.int64(20))), odds.by([]).shape) == (float, (0,))


def test_an_estimate_says_why_its_error_is_so_small():
    pooled = calls_to_win(UK90, named_pattern("corners", UK90), cards=100)
    assert "simulated games, each averaged over many deals" in repr(pooled)
    assert "each averaged exactly over every deal" in repr(calls_to_win(UK90, Lines(), cards=100))


def test_a_board_shows_as_a_picture_of_its_cells():
    board, cells = fewest_marks(5, 5), set()
    marks = ElementTree.fromstring(board._repr_svg_()).find(".//{*}path").get("d")
    for box in re.findall(r"M(\d+) (\d+)h(\d+)v(\d+)", marks):
        x, y, width, height = map(int, box)
        cells |= {(y + down, x + across) for down, across in np.ndindex(height, width)}
    assert cells == board.cells


def test_a_plot_labels_an_estimate():
    figure = plot(
        calls_to_win(UK90, Lines()), calls_to_win(UK90, Lines(), cards=9), labels=["a", "b"]
    )
    assert [trace.name for trace in figure.data if trace.showlegend] == ["a", "b (estimate)"]


def test_an_exact_chance_is_a_fraction():
    assert [exact_chance(US75, Lines(), call) for call in (3, 4, 99)] == [0, Fraction(2, 607725), 1]


def test_the_example_notebook_runs(capsys):
    cells = json.loads((ROOT / "docs/three-articles.ipynb").read_text("utf-8"))["cells"]
    names = {}
    for cell in cells:
        if cell["cell_type"] == "code":
            exec("".join(cell["source"]), names)
    printed = capsys.readouterr().out
    for figure in (
        "[25, 26, 26, 27, 27]",
        "24,069,639,359,475,000",
        "6,080,082,602,343,750",
        "5 17 16",
        "used unevenly",
        "The worst is ball 7",
        "minutes on average",
    ):
        assert figure in printed


def test_a_long_simulation_tells_its_progress_and_can_be_stopped():
    told = []
    simulate(US75, Lines(), cards=1000, games=100, seed=1, progress=told.append)
    assert (told == sorted(told), len(told) > 1, told[-1]) == (True, True, 1)
    with pytest.raises(ZeroDivisionError):
        simulate(US75, Lines(), cards=10_000, games=10**7, seed=1, progress=lambda _: 1 / 0)
