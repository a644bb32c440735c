import re
import tomllib
from pathlib import Path
from urllib.parse import urlencode

import plotly.graph_objects as go
import pytest
from hypothesis import Phase, given, settings
from hypothesis import strategies as st

from bingo.ui.controls.game.pin import PREFIX
from bingo.ui.link.fields import Cells, Choice, Drawing, Switch
from bingo.ui.link.tidying import tidy_path
from bingo.ui.pages import PAGES
from tests.harness import ROOT
from tests.pages.tab import CLUMSY, Tab

EXAMPLES = tomllib.loads((Path(__file__).parent / "links.toml").read_text("utf-8"))
PARKED = re.compile(
    r"(?:balls|try|reveal|votes|upto|games|marks|best)_\w+|\w+_(?:custom|changed|list|uk90)"
)
MARKUP = "<img src=x onerror=alert(1)> **bold** [a](b) :red[c] $x$"


def reopened(tab):
    """The page that Share leads to. Where that is the players', the page's own address."""
    shared = tab.extra("share")
    whole = shared["embed"] and not (tab.path == "plan" and "issued" in tab.link)
    return Tab(shared["url"] if whole else tab.address)


@pytest.mark.parametrize("link", EXAMPLES)
def test_a_kept_link_keeps_its_meaning(link):
    tab = Tab(link)
    text = tab.text
    assert tab.notes == ""
    assert [words for words in EXAMPLES[link] if words not in text] == [], text
    assert CLUMSY.findall(text) == []
    for panel in tab.scene["picture"]:
        if panel["kind"] == "chart":
            assert panel["label"]
            go.Figure(panel["figure"])

    again = reopened(tab)
    assert (again.scene, again.answer, again.notes) == (tab.scene, tab.answer, "")


def test_share_spells_out_fixed_defaults_and_leaves_out_the_projector_and_the_dormant():
    shared = Tab("/odds?players=7&projector=1&shapes=a1").extra("share")
    assert shared["url"] == (
        "/odds?view=calls&game=us75&diagonals=1&lines=1&each=1&players=7&log=0&textbook=0"
    )
    assert f'src="{shared["url"]}&embed=true"' in shared["embed"]


@pytest.mark.parametrize(
    ("link", "caption"),
    [
        ("/odds?game=any&pattern=line", "“Lines” does not fit this game."),
        ("/odds?game=ball80&pattern=plus", "“Plus” does not fit this game."),
        ("/odds?pattern=drawn&shapes=c3", "A shape that has only free cells is left out."),
        ("/odds?pattern=drawn&shapes=a1f1", "Your drawing: 1 cell off this card."),
        ("/odds?game=custom&columns=4&ranges=9,9,9", "not used, as they are for 3 columns."),
        ("/odds?game=custom&ranges=3,9,9", "column 1 needs 5 numbers but its range holds 3."),
        ("/odds?game=custom&rows=4&free=centre", "Free cells: this card has no centre."),
        ("/odds?game=uk90&balls=80", ""),
        ("/odds?game=list&free=a1", ""),
        ("/plan?time=10", ""),
        ("/classroom?lesson=count&game=uk90", ""),
    ],
)
def test_a_dormant_setting_has_a_caption_only_if_it_might_seem_in_force(link, caption):
    tab = Tab(link)
    assert tab.caption.endswith(caption)
    assert (tab.notes, bool(tab.caption)) == ("", bool(caption))


@pytest.mark.parametrize(
    ("link", "id", "hint"),
    [
        ("/odds?game=any&balls=20&numbers=24", "numbers", "20, as there are only 20 balls"),
        ("/odds?balls=77", "balls", "75, as 5 columns need steps of 5"),
        ("/odds?call=80", "call", "75, as there are only 75 calls"),
        (
            "/odds?players=1e29&each=20",
            "players",
            "50 octillion, as the limit is 10³⁰ cards in all",
        ),
        ("/odds?game=uk90&strips=1&players=10001", "players", "takes 10,000 cards at most"),
        ("/odds?game=list&players=2&columns=11", "columns", "10, as a grid has 10 at most"),
        ("/cards?game=custom&kind=ticket&rows=7", "rows", "6, as a ticket has 6 at most"),
        ("/cards?game=custom&kind=ticket&per_row=10", "per_row", "9, as there are only 9 columns"),
        ("/grid?size=4&free=1", "free", "off, as there is no centre"),
        ("/grid?size=11&view=play", "size", "10, as larger boards cannot be played"),
        ("/plan?players=3&prizes=4", "prizes", "3, as there are only 3 cards"),
        ("/chance?players=1&mine=6", "mine", "1, as there is only 1 card"),
    ],
)
def test_a_value_that_others_rule_out_has_a_hint_and_no_note(link, id, hint):
    tab = Tab(link)
    assert tab.hint(id).endswith(hint)
    assert (tab.notes, tab.caption, tab.address.partition("&event=")[0]) == ("", "", link)


@pytest.mark.parametrize(
    ("link", "note"),
    [
        ("/odds?players=1,5&balls=100", "players = “1,5”. The comma could be"),
        ("/odds?players=1.000", "Write 1000 or 1."),
        ("/odds?players=-3", "The least is 1. Using 1."),
        ("/odds?players=3&players=4", "more than once. Using 4."),
        ("/odds?player=3", "“player” is not a setting here"),
        ("/odds?game=poker", "one of: us75"),
        (
            "/odds?pin_game=uk90&pin_strips=1&pin_players=1e31",
            "The limit is 1 nonillion. Using 10,000.",
        ),
        ("/cards?game=custom&ranges=1-9,9-19", "overlaps"),
        ("/cards?game=custom&ranges=1-9,11-19", "gap between 9 and 11"),
    ],
)
def test_a_bad_link_names_the_cause(link, note):
    assert note in Tab(link).notes


@pytest.mark.slow
@pytest.mark.parametrize(
    ("start", "at", "past", "named"),
    [
        ("/odds?game=any&balls=", "1000", "1001", "1,000"),
        ("/odds?game=any&balls=1000&numbers=", "1000", "1001", "1,000"),
        ("/odds?players=", "1e30", str(10**30 + 1), "1 nonillion"),
        ("/classroom?players=", "10000", "10001", "10,000"),
        ("/plan?players=5000&prizes=", "1000", "1001", "1,000"),
        ("/odds?game=list&columns=10&players=2&rows=", "10", "11", "10"),
        ("/cards?game=custom&kind=ticket&columns=", "15", "16", "15"),
        ("/cards?game=custom&ranges=", "500,500", "500,501", "1,000"),
        ("/odds?pattern=drawn&shapes=", "-".join(["a1"] * 256), "-".join(["a1"] * 257), "256"),
        ("/grid?size=", "1000", "1001", "1,000"),
        ("/classroom?view=many&players=1&games=", "200000", "200001", "200,000"),
    ],
)
def test_each_limit(start, at, past, named):
    inside = Tab(start + at)
    assert inside.answer
    assert "limit" not in inside.notes
    assert re.search(f"limit[^.]* {named}|the {named} balls", Tab(start + past).notes)


def test_text_from_a_link_is_quoted_as_it_came():
    tab = Tab("/odds?" + urlencode({"players": MARKUP, "game": MARKUP, MARKUP: 1}))
    assert tab.notes.count(MARKUP[:40]) == 3


EDGES = list(
    map(str, [*range(8), 10, 11, 15, 16, 24, 64, 75, 100, 1000, 1001, 10_000, 10_001, 1e30])
)
JUNK = st.text(max_size=12) | st.sampled_from(
    ["", "-1", "1e31", "1e999999", "9" * 5000, "nan", "inf", "1,5", "1.000", "0.5", "٣", MARKUP]
)
CELLS = st.sampled_from(["a1", "c3", "a1b2", "a1-b1b2", "j10", "z99", "none", "centre", "a1a2a3"])
RANGES = st.sampled_from(["9,10,10", "1,1", "5", "1-9,9-12", "500,500", "66," * 15, "6,7,8,9,10"])


def sensible(field):
    if isinstance(field, Cells | Drawing) or field.name.endswith("free"):
        return CELLS
    if field.name.endswith(("words", "title")):
        return st.sampled_from(["a,b", MARKUP, ",".join(map(str, range(30))), "a | 1\nb | 1"])
    if field.name == "programme":
        return st.sampled_from(["full", "line.3,x-interval-2lines", "top,ambo-full.1000", "x,"])
    if field.name == "wins":
        return st.sampled_from(["1.line.0.1", "0.x.9.9999-1.full.1.0-99.own.3.2", "1.line.5.2400"])
    if field.name == "past":
        return st.sampled_from(["1_3.4", "2_9999.1.1-1_5", "0_1"])
    if field.name in ("came", "only"):
        return st.sampled_from(["1-3", "2;2400", "60-70"])
    if field.name.endswith("ranges"):
        return RANGES
    options = list(field.options) if isinstance(field, Choice) else EDGES
    return st.sampled_from(["0", "1"] if isinstance(field, Switch) else options)


@st.composite
def queries(draw, path):
    fields = PAGES[path].parameters
    steering = [f for f in fields if f.name in ("game", "view", "pattern") and draw(st.booleans())]
    chosen = steering + draw(st.lists(st.sampled_from(fields), max_size=7))
    return [(f.name, draw(JUNK if draw(st.integers(0, 4)) == 4 else sensible(f))) for f in chosen]


@pytest.mark.slow
@pytest.mark.usefixtures("few_games")
@pytest.mark.parametrize("path", PAGES)
@settings(max_examples=50, phases=[Phase.generate])
@given(data=st.data())
def test_any_link_gives_an_answer(path, data):
    """It must also be the one that the values it says it used would give."""
    tab = Tab(f"{path}?{urlencode(data.draw(queries(path)))}")
    assert tab.scene["picture"] or tab.scene["document"], tab.notes
    assert CLUMSY.findall(tab.why) == []
    assert tab.extra("csv").count("\n") >= 1
    assert reopened(tab).answer == tab.answer


def test_the_docs_name_every_parameter_and_only_tested_links():
    guide = (ROOT / "docs/links.md").read_text("utf-8")
    names = {
        field.name.removeprefix(PREFIX) for page in PAGES.values() for field in page.parameters
    }
    assert [n for n in names if f"`{n}`" not in guide and not PARKED.fullmatch(n)] == []
    questions = re.findall(r"`(/\w+\?\S+)`", (ROOT / "docs/questions.md").read_text("utf-8"))
    assert set() < set(questions) <= set(EXAMPLES)


@pytest.mark.parametrize(
    ("sent", "meant"),
    [
        ("/odds?players=200&game=ball30.", "/odds?players=200&game=ball30"),
        ("/odds?pattern=full)", "/odds?pattern=full"),
        ("/odds?players=1,000).", "/odds?players=1000"),
        ("/odds?log=1&amp;players=200&amp;amp;call=9", "/odds?log=1&players=200&call=9"),
        ("/odds?Players=200&GAME=Ball30", "/odds?players=200&game=ball30"),
        ("/odds?players=1%252C000", "/odds?players=1000"),
        ("/odds?players%3D200%26lines%3D2", "/odds?players=200&lines=2"),
        ("/odds?players=200+players&each=2+cards", "/odds?players=200&each=2"),
        ("/odds?players=٢٠٠&call=१२", "/odds?players=200&call=12"),
        ("/odds?players=١٬٠٠٠", "/odds?players=1000"),
        *((f"/plan?view=solve&time={t}", "/plan?view=solve&time=10") for t in ("10m", "10+min.")),
        *(
            (f"/plan?view=solve&time={t}", "/plan?view=solve&time=90")
            for t in ("1.5+hours", "1h30")
        ),
        *((f"/plan?view=solve&time={t}", "/plan?view=solve&time=2.5") for t in ("2,5", "150+secs")),
        ("/plan?seconds=7,5+s", "/plan?seconds=7.5"),
        ("/plan?view=solve&unit=calls&time=15+calls", "/plan?view=solve&unit=calls&time=15"),
        ("/plan?view=night&interval=0.5h&claim=1+min", "/plan?view=night&interval=30&claim=60"),
    ],
)
def test_a_link_as_it_is_really_sent(sent, meant):
    tab, clean = Tab(sent), Tab(meant)
    assert (tab.notes, clean.notes, tab.caption) == ("", "", "")
    for each in tab, clean:
        del each.page["frame"]["controls"]["steps"]  # These lead on with the link as it is.
    assert tab.page["frame"] == clean.page["frame"]


def test_a_hosts_own_text_is_not_tidied():
    tab = Tab("/deal?game=list&rows=1&columns=2&seed=1&words=100%2525,Help!&title=Why?")
    design = tab.paper["design"]
    assert (design["names"], design["title"]) == (["100%25", "Help!"], "Why?")


@pytest.mark.parametrize(
    ("query", "why"),
    [
        ("time=1:30", "with its unit"),
        ("time=15+calls", "with its unit"),
        ("time=10+min&unit=calls", "That is a time"),
        ("time=1.500", "dot could be"),
        ("aim=chance&chance=0.9", "in percent, so for 90% write 90. Using 0.9%."),
    ],
)
def test_a_doubtful_quantity_names_the_cause(query, why):
    assert why in Tab(f"/plan?view=solve&{query}").notes


def test_a_small_percentage_keeps_its_meaning_and_is_then_written_plainly():
    tab = Tab("/plan?view=solve&aim=chance").type("chance", "0.9")
    assert "in percent" in tab.problem
    assert (tab.link["chance"], tab.notes) == ("0.9%", "")
    assert tab.answer == Tab("/plan?view=solve&aim=chance&chance=0.9").answer


@pytest.mark.parametrize(
    ("path", "query", "tidied"),
    [
        ("/Odds", "players=200", "./odds?players=200"),
        ("/bingo/odds).", "", "./odds"),
        ("/odds?players=200&lines=2", "log=1", "./odds?players=200&lines=2&log=1"),
        *((path, "", None) for path in ("/odds", "/", "/bingo", "/favicon.png", "/odd")),
    ],
)
def test_a_mangled_path(path, query, tidied):
    assert tidy_path(path, query, PAGES) == tidied
