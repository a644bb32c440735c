import re
import tomllib
from pathlib import Path
from urllib.parse import urlencode

import pytest
from hypothesis import Phase, given, settings
from hypothesis import strategies as st

from bingo.patterns.gallery import GALLERY
from bingo.ui.games import GAMES, KINDS
from bingo.ui.link.reading import PIN
from bingo.ui.pages import PAGES
from bingo.ui.views.lessons import LESSONS
from tests.harness import ROOT
from tests.pages.app import Visit

EXAMPLES = tomllib.loads((Path(__file__).parent / "links.toml").read_text("utf-8"))
DRAWERS = ("More", "Settings", "Why?", "way", "share")
MARKUP = "<img src=x onerror=alert(1)> **bold** [a](b) :red[c] $x$"


@pytest.mark.parametrize("link", EXAMPLES)
def test_a_kept_link_keeps_its_meaning(link):
    visit = Visit(link)
    assert visit.notes == ""
    assert [words for words in EXAMPLES[link] if words not in visit.text] == [], visit.text


def shared(path, visit):
    return f"{path}?{visit.app.code[0].value.partition('?')[2]}"


@pytest.mark.parametrize("link", EXAMPLES)
def test_share_gives_the_same_page(link):
    visit = Visit(link, DRAWERS)
    again = Visit(shared(link.partition("?")[0], visit), DRAWERS)
    assert again.text == visit.text


def test_share_spells_out_the_defaults():
    assert shared("", Visit("/odds?players=7", ["share"])) == (
        "?projector=0&game=us75&balls=75&pattern=line&diagonals=1&lines=1&players=7&each=1"
        "&view=calls&call=28&textbook=0&log=0"
    )


@pytest.mark.parametrize(
    ("link", "note"),
    [
        ("/odds?players=1,5&balls=100", "players = “1,5”. The comma could be"),
        ("/odds?players=1.000", "Write 1000 or 1."),
        ("/odds?players=-3", "The least is 1. Using 1."),
        ("/odds?players=3&players=4", "more than once. Using 4."),
        ("/odds?player=3", "“player” is not a setting here"),
        ("/odds?game=poker", "one of: us75"),
        ("/odds?game=any&balls=20&numbers=24", "more numbers than the 20 balls. Using 20."),
        ("/odds?game=any&pattern=line", "one of: full"),
        ("/odds?balls=77", "steps of 5"),
        ("/odds?game=uk90&balls=80", "“balls” does not apply"),
        ("/odds?game=ball80&pattern=plus", "Using line"),
        ("/odds?pattern=drawn", "Your pattern is empty"),
        ("/odds?pattern=drawn&shapes=c3", "only free cells"),
        ("/odds?pattern=drawn&shapes=f1", "Cell f1 is off the 5 × 5 grid"),
        ("/odds?pin_game=uk90&pin_players=1e9", "The pinned game is left out"),
        ("/odds?game=custom&columns=4&ranges=9,9,9", "4 columns need 4 ranges"),
        ("/odds?game=custom&ranges=3,9,9", "Column 1 needs 5 numbers"),
        ("/cards?game=custom&ranges=1-9,9-19", "overlaps"),
        ("/cards?game=custom&ranges=1-9,11-19", "gap between 9 and 11"),
        ("/cards?game=custom&kind=ticket&per_row=10", "do not fit in 9 columns"),
        ("/grid?size=4&free=1", "no centre"),
        ("/grid?size=11&view=play", "up to 10 × 10"),
        ("/plan?players=3&prizes=4", "more prizes (4) than cards (3)"),
        ("/plan?game=list&balls=24&pattern=full", "Everyone wins together"),
        ("/classroom?lesson=count&game=uk90", "“game” does not apply"),
    ],
)
def test_a_bad_link_names_the_cause(link, note):
    assert note in Visit(link).notes


@pytest.mark.parametrize(
    ("start", "at", "past", "named"),
    [
        ("/odds?game=any&balls=", "1000", "1001", "1,000"),
        ("/odds?game=any&balls=1000&numbers=", "1000", "1001", "1,000"),
        ("/odds?players=", "1e30", str(10**30 + 1), "1 nonillion"),
        ("/odds?players=1e29&each=", "10", "11", "10³⁰"),
        ("/odds?game=uk90&players=", "10000", "10001", "10,000"),
        ("/classroom?players=", "10000", "10001", "10,000"),
        ("/plan?players=5000&prizes=", "1000", "1001", "1,000"),
        ("/odds?game=list&columns=10&players=2&rows=", "10", "11", "10"),
        ("/cards?game=custom&kind=ticket&rows=", "6", "7", "6"),
        ("/cards?game=custom&kind=ticket&columns=", "15", "16", "15"),
        ("/cards?game=custom&ranges=", "500,500", "500,501", "1,000"),
        ("/odds?pattern=drawn&shapes=", "-".join(["a1"] * 64), "-".join(["a1"] * 65), "64"),
        ("/grid?size=", "1000", "1001", "1,000"),
        ("/classroom?view=many&players=1&games=", "200000", "200001", "200,000"),
    ],
)
def test_each_limit(start, at, past, named):
    inside = Visit(start + at)
    assert inside.answer
    assert "limit" not in inside.notes
    assert re.search(f"limit[^.]* {named}|the {named} balls", Visit(start + past).notes)


def test_text_from_a_link_stays_text():
    visit = Visit("/odds?" + urlencode({"players": MARKUP, "game": MARKUP, MARKUP: 1}))
    assert visit.notes.count(MARKUP[:40]) == 3
    assert not any("<img" in block or "<b>bold" in block for block in visit.blocks)


EDGES = list(
    map(str, [*range(8), 10, 11, 15, 16, 24, 64, 75, 100, 1000, 1001, 10_000, 10_001, 1e30])
)
JUNK = st.text(max_size=12) | st.sampled_from(
    ["", "-1", "1e31", "1e999999", "9" * 5000, "nan", "inf", "1,5", "1.000", "0.5", "٣", MARKUP]
)
CELLS = st.sampled_from(["a1", "c3", "a1b2", "a1-b1b2", "j10", "z99", "none", "centre", "a1a2a3"])
WORDS = {
    "game": list(GAMES),
    "kind": list(KINDS),
    "pattern": ["line", "full", "drawn", *GALLERY],
    "view": ["crowd", "play", "most", "solve", "jackpot", "many"],
    "lesson": ["play", *LESSONS],
    "ranges": ["9,10,10", "1,1", "5", "1-9,9-12", "500,500", "66," * 15, "6,7,8,9,10"],
    "solve": ["balls", "cards"],
    "unit": ["calls"],
    "aim": ["chance"],
    "until": ["first"],
    "count": ["printed"],
}
SWITCHES = {"diagonals", "anywhere", "log", "textbook", "stages", "reveal", "empty", "projector"}


def sensible(name):
    name = name.removeprefix(PIN)
    if name in ("free", "shapes", "marks"):
        return CELLS
    return st.sampled_from(["0", "1"] if name in SWITCHES else WORDS.get(name, EDGES))


@st.composite
def queries(draw, page):
    names = (*PAGES[page].parameters, "projector")
    steering = [
        name for name in ("game", "view", "pattern") if name in names and draw(st.booleans())
    ]
    chosen = steering + draw(st.lists(st.sampled_from(names), max_size=7))
    return [
        (name, draw(JUNK if draw(st.integers(0, 4)) == 4 else sensible(name))) for name in chosen
    ]


@pytest.mark.parametrize("page", PAGES)
@settings(max_examples=50, phases=[Phase.generate])
@given(data=st.data())
def test_any_link_gives_an_answer_or_a_message(page, data):
    """An answer must also be the one that the values it says it used would give."""
    path = "" if page == "home" else page
    visit = Visit(f"{path}?{urlencode(data.draw(queries(page)))}", DRAWERS)
    assert visit.answer or visit.notes or page == "home"
    assert not any("<img" in block for block in visit.blocks)
    if visit.answer:
        assert Visit(shared(path, visit)).answer == visit.answer


def test_the_docs_name_every_parameter_and_only_tested_links():
    guide = (ROOT / "docs/links.md").read_text("utf-8")
    names = {name.removeprefix(PIN) for page in PAGES.values() for name in page.parameters}
    assert [name for name in names if f"`{name}`" not in guide] == []
    questions = re.findall(r"`(/\w+\?\S+)`", (ROOT / "docs/questions.md").read_text("utf-8"))
    assert len(questions) == 10
    assert set(questions) <= set(EXAMPLES)
