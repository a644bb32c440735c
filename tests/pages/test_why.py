"""The steps of Why?, the articles, and what is taken away."""

import csv
import re
from collections import Counter
from urllib.parse import urlsplit

import numpy as np
import pytest
from pytest import approx

from bingo import UK90, US75, Grid, Lines, Ticket, deal, exact_chance
from bingo.dealing.checking import checked_cards
from bingo.dealing.reprinting import reprinted
from bingo.game import Game
from bingo.odds.teaching.luck import good_and_bad_calls
from bingo.simulation.dealt import CalledGame
from bingo.ui.pages.grid.settings import Puzzle
from bingo.ui.pages.grid.walkthrough import GridWalkthrough
from tests.pages.tab import CLUMSY, Tab, words_in

GAMES = [
    *("odds?", "odds?players=1", "odds?game=any&players=7.8e9", "odds?game=ball30&pattern=full"),
    *("odds?game=uk90", "odds?game=uk90&strips=1&players=3", "odds?game=uk90&pattern=early5"),
    *("odds?pattern=x&skip=1", "odds?game=any&balls=1000&numbers=999", "odds?game=list&balls=24"),
    *("cards?", "cards?game=us75", "cards?game=loteria", "cards?game=any&numbers=1"),
    *("cards?strips=1", "cards?game=custom&kind=ticket&rows=1&ranges=1,1&per_row=2"),
    *(f"grid?size={n}" for n in (1, 2, 7, 30, 1000)),
    *("grid?size=5&free=1", "grid?size=5&diagonals=0&free=1", "grid?size=4&lines=10"),
    *("grid?size=9&lines=1&free=1", "grid?size=7&board=9", "grid?size=6&lines=3"),
    *("grid?lines=7", "grid?size=3&lines=4&free=1", "grid?size=40&lines=70"),
    *("odds?call=1", "odds?call=75", "odds?game=uk90&call=1", "odds?game=any&balls=24"),
    *("cards?game=any&balls=24", "cards?game=custom&rows=1&columns=1&speed=1e9"),
    "cards?game=any&balls=1000&numbers=500&count=printed",
]


def steps_of(link):
    tab = Tab(link).act("why")
    for number in range(len(tab.page["frame"]["why"]["titles"])):
        assert tab.page["frame"]["why"]["number"] == number + 1
        yield tab, tab.page["frame"]["why"]
        tab.act("forward")


def told(tab):
    """The title, words and formula of the step on show."""
    why = tab.page["frame"]["why"]
    return why["titles"][why["number"] - 1], words_in(why["words"]), why["formula"]


def rows_of(tab):
    return list(csv.DictReader(tab.extra("csv").lstrip("\ufeff").splitlines()))


@pytest.mark.parametrize("link", GAMES)
def test_each_step_is_a_sentence_or_two_with_a_picture_of_its_own(link):
    pictures, headline = [Tab(link).scene["picture"]], Tab(link).scene["headline"]
    headers = []
    for tab, why in steps_of(link):
        assert 1 <= len(re.findall(r"\.(?: |$)", why["words"])) <= 2
        assert not CLUMSY.findall(words_in([why["words"], tab.panels]))
        assert tab.scene["picture"] not in pictures
        assert tab.scene["headline"] == headline
        pictures.append(tab.scene["picture"])
        headers.append(list(rows_of(tab)[0]))
        assert headers[-1] not in headers[:-1]
    assert 2 <= len(pictures) <= 6


@pytest.mark.parametrize(
    ("link", "count"),
    [
        ("odds?", 4),
        ("odds?game=any", 3),
        ("cards?", 4),
        ("cards?game=us75", 3),
        ("grid?", 4),
        ("grid?lines=7", 5),
        ("grid?lines=1", 2),
    ],
)
def test_a_step_that_does_not_apply_is_left_out(link, count):
    assert len(list(steps_of(link))) == count


@pytest.mark.parametrize("link", [link for link in GAMES if link.startswith("grid")])
def test_the_sums_on_a_board_are_right(link):
    marks = int(re.search(r"[\d,]+", Tab(link).answer)[0].replace(",", ""))
    banners = [
        p["text"] for tab, _ in steps_of(link) for p in tab.panels if "=" in p.get("text", "")
    ]
    for text in banners:
        sums, total = text.translate(str.maketrans("−×", "-*", ",free")).split("=")
        assert eval(sums) == int(total)
    assert not banners or banners[-1].endswith(f"= {marks:,}")


def test_the_sliders_stay_live_and_the_step_outlasts_them():
    tab = Tab("/odds?why=4").act("players", 1)
    assert tab.page["frame"]["why"]["number"] == 1
    assert "by call 30" in tab.act("call", 30).page["frame"]["why"]["words"]
    assert tab.act("players", 50).page["frame"]["why"]["number"] == 4
    assert "why" not in tab.act("why").link


@pytest.mark.parametrize(
    ("link", "title"),
    [
        ("grid?why=3", "What the diagonals add"),
        ("grid?diagonals=0&why=3", "Every size"),
        ("grid?lines=1&why=2", "What the diagonals add"),
        ("grid?size=1&why=4", "Every size"),
        ("cards?game=us75&why=2", "One set, printed two ways"),
        ("cards?why=2", "Add up every way"),
        ("odds?game=any&why=4", "The textbook’s formula"),
    ],
)
def test_a_number_counts_the_steps_that_apply(link, title):
    assert told(Tab(link))[0] == title


@pytest.mark.parametrize(
    ("link", "control", "values"),
    [
        *((f"grid?why={n}", "lines", [1, 2, 12, 5]) for n in range(1, 5)),
        *((f"grid?lines=1&why={n}", "lines", [5, 11, 1]) for n in range(1, 4)),
        ("grid?diagonals=0&why=3", "diagonals", [1, 0]),
        *((f"cards?game=us75&why={n}", "game", ["uk90", "any", "us75"]) for n in range(1, 4)),
        ("cards?game=any&numbers=1&why=2", "numbers", [2, 1]),
        ("odds?why=4", "game", ["any", "us75"]),
    ],
)
def test_a_control_keeps_the_visitor_on_the_step_wherever_it_applies(link, control, values):
    tab = Tab(link)
    title = told(tab)[0]
    for value in values:
        dragged = tab.ask(preview={"id": control, "value": str(value)})["frame"]["why"]
        assert tab.act(control, value).page["frame"]["why"] == dragged
        assert told(tab)[0] == title or title not in dragged["titles"]
    assert told(tab)[0] == title


def test_a_step_is_named_in_the_link_and_an_unknown_name_gets_a_note():
    tab = Tab("odds?why=1").act("step", 4)
    assert tab.link["why"] == "luck"
    assert (tab.act("view", "crowd").notes, tab.page["frame"]["why"]["number"]) == ("", 1)
    assert "one of: card, crowd, formula, luck" in Tab("odds?why=sizes").notes


def test_the_formula_for_every_size_gives_its_table_and_so_does_the_csv():
    tab = Tab("grid?size=1000&why=sizes")
    assert told(tab)[2].startswith("N² − ⌊(N + 2)² ÷ 4⌋ + (4 if N is even, else 3), for")
    (table,) = tab.panels
    rows = [[int(cell.replace(",", "")) for cell in row] for row in table["rows"]]
    assert [[int(row[name]) for name in table["header"]] for row in rows_of(tab)] == rows
    for n, _, fewest, _, saved in rows:
        assert n < 3 or fewest == n**2 - (n + 2) ** 2 // 4 + (3 if n % 2 else 4)
        assert (saved > 0) == (n >= 5)
    for other in "free=1", "diagonals=0", "lines=4":
        assert told(Tab(f"grid?why=sizes&{other}"))[2] == ""


@pytest.mark.parametrize("free", [False, True])
@pytest.mark.parametrize("size", [2, 3, 4, 5, 7])
def test_the_steps_count_the_cells_of_their_own_board(size, free):
    for lines in range(1, 2 * size + 3):
        puzzle = Puzzle(size, lines, diagonals=True, free=free and size % 2 == 1)
        for board in puzzle.best(), puzzle.best_boards()[0]:
            every = range(size)
            straight = [{(r, i) for i in every} for r in board.rows]
            straight += [{(i, c) for i in every} for c in board.columns]
            slanted = [{(i, size - 1 - i if up else i) for i in every} for up in board.diagonals]
            through = Counter(r * size + c for line in straight + slanted for r, c in line)
            steps = GridWalkthrough(puzzle, board).steps()
            if steps["crossings"].applies:
                drawn = steps["crossings"].step().picture[0].parts[0].panel
                assert dict(drawn.notes) == {i: f"−{n - 1}" for i, n in through.items() if n > 1}
            if steps["diagonals"].applies:
                on, taken = set().union(*slanted), set().union(*straight)
                said = f"{len(on)} cells, and rows and columns take {len(on & taken) or 'none'} "
                assert f"{said}of them, which leaves **{len(on - taken)}**" in (
                    steps["diagonals"].step().words
                )


@pytest.mark.parametrize(
    ("settings", "seconds", "words"),
    [
        ("game=any&balls=16&numbers=3", 560, "9½ minutes"),
        ("game=any&balls=48&numbers=5", 1_712_304, "19.8 days"),
        ("game=any&balls=5&numbers=1&speed=1e9", 5e-9, "under a second"),
        ("game=loteria", 21_094_923_659_355, "668,458 years"),
    ],
)
def test_the_time_to_print_is_drawn_where_its_words_say(settings, seconds, words):
    tab = Tab(f"cards?{settings}&why=years")
    time, paper = tab.panels
    ((place, _, label, _),) = time["counts"]
    known = {name: at for at, name in time["known"]}
    hours = (place - known["a second"]) / (known["an hour"] - known["a second"])
    assert (3_600**hours, label, 0 <= place <= 1) == (approx(seconds), words, True)
    assert f"takes {words}" in told(tab)[1]
    assert f"takes {paper['counts'][0][2]}" in told(tab)[1]
    assert {row["quantity"]: float(row["value"]) for row in rows_of(tab)}["seconds"] == seconds


@pytest.mark.parametrize("call", [1, 4, 12, 30, 70])
def test_the_steps_of_the_odds_are_about_the_chosen_call(call):
    tab = Tab(f"odds?call={call}&why=formula")
    row = rows_of(tab)[call - 1]
    drawn = [(mark["x"], mark["y"]) for mark in tab.panels[0]["marks"]]
    assert drawn == [(call, float(row[name])) for name in ("chance_by", "textbook_chance_by")]
    assert drawn[1][1] == approx(1 - float(1 - exact_chance(US75, Lines(), call)) ** 50)
    assert f"by call {call}" in told(tab)[1]

    for game in "us75", "uk90":
        tab = Tab(f"odds?game={game}&call={call}&why=luck")
        _, words, formula = told(tab)
        piles = [[len(pile["items"]) for pile in panel["piles"]] for panel in tab.panels]
        assert [[int(n) for k, n in row.items() if "column" in k] for row in rows_of(tab)] == piles
        assert (list(map(sum, piles)), f" {call} call" in words) == ([call, call], True)
        chances = {panel["caption"][1] for panel in tab.panels if panel["caption"][1:]}
        differ = len(chances) == 2
        assert ("Lucky" in words_in(tab.panels), "q" in formula) == (differ, differ)
        assert ("chance q" in words) == differ

    tab = Tab(f"odds?game=uk90&strips=1&players=2&call={call}&why=luck")
    (strip,) = tab.panels
    assert np.isin(strip["cards"], strip["balls"]).sum() == strip["call"] == call
    assert f"exactly {call} mark" in told(tab)[1]


def test_a_crowd_that_saves_no_calls_is_not_said_to():
    assert "falls from 41.4 calls to 18.5" in told(Tab("odds?why=crowd"))[1]
    assert "falls" not in told(Tab("odds?game=any&balls=24&why=crowd"))[1]
    tab = Tab("odds?game=custom&ranges=5,5,5,5,5&pattern=full&why=luck")
    assert told(tab)[1].endswith("Here the curves are one: 100% by call 25.")


@pytest.mark.parametrize("rules", ["", "&free=1", "&diagonals=0"])
def test_the_formula_for_the_fullest_board_is_given_only_where_it_holds(rules):
    for size in range(1, 7):
        tab = Tab(f"grid?view=most&size={size}{rules}")
        given = re.search("N² − N( − 1)?", words_in(tab.working))
        assert given or size < 4
        assert not given or tab.answer.startswith(f"{size**2 - size - bool(given[1])} mark")


def test_other_views_have_a_short_why_in_the_same_place():
    tab = Tab("/plan").act("why")
    assert tab.page["frame"]["why"]["titles"] == []
    assert "spares help" in tab.details["working"][0]


def test_lucky_calls_are_as_lucky_as_is_said():
    cards = deal(US75, 100_000, seed=1)
    good, bad = good_and_bad_calls(US75, Game(US75, Lines()).goal, 30)
    for calls in good, bad:
        won = np.array(CalledGame(US75, Lines(), calls.balls).won_on(cards)) <= 30
        assert won.mean() == approx(calls.chance, abs=0.005)
    assert bad.chance < exact_chance(US75, Lines(), 30) < good.chance


@pytest.mark.parametrize("card", [US75, UK90, Grid(2, 3, 9), Ticket(2, (3, 3, 3), 2, 0)])
def test_another_printing_is_legal_and_has_the_same_numbers(card):
    for numbers in deal(card, 50, seed=1):
        if (other := reprinted(card, numbers)) is not None:
            assert sorted(checked_cards(card, [other]).ravel()) == sorted(numbers.ravel())
            assert (other != numbers).any()


def test_the_articles_claims_and_where_they_lead():
    tab = Tab("/articles")
    rows = [row for each in tab.scene["document"] for row in each["blocks"][1]["rows"]]
    assert [(row["finds"], row["agrees"]) for row in rows] == [
        ("61 to 68", True),
        ("99.08% and 0.84%", True),
        ("33 to 39", True),
        ("0.302%; the median is call 26", False),
        ("27,876 and 24,069,639,359,475,000", True),
        ("240,696,393,595: 8% and 62%", True),
        ("762,720,846", False),
        ("16.8%", False),
        ("For the full house; not for a row", False),
        ("1, 3, 6 and 11", True),
        ("16, 24 and 32", False),
        ("For N = 7 there are 24", False),
    ]
    shown = ["61 to 68", "99.08%", "33 35 37 38 39", "0.302%", "27,876", "8.02%", "763 million"]
    shown += ["16.8%", "same numbers", "11 marks", "= 32", "24 best boards"]
    for row, words in zip(rows, shown, strict=True):
        tab = Tab("/odds?game=uk90").open("/articles").go(row["link"]["path"], row["link"]["id"])
        assert (words in tab.text, tab.notes) == (True, "")


@pytest.mark.parametrize("path", ["odds", "cards", "grid"])
def test_why_leads_to_its_own_article(path):
    first = Tab(f"/{path}?why=1").go("articles", "article").scene["document"][0]
    assert first["blocks"][1]["rows"][0]["link"]["path"] == path


@pytest.mark.parametrize("link", ["odds?pattern=full", "odds?players=1e6", "plan?game=any"])
def test_the_axis_fits_the_curve(link):
    figure = Tab(link).panels[0]["figure"]
    (low, high), curve = figure["layout"]["xaxis"]["range"], figure["data"][0]
    moving = [x for x, y in zip(curve["x"], curve["y"], strict=True) if 1e-4 < y < 1 - 1e-4]
    assert low < moving[0] < moving[-1] < high
    assert moving[-1] - moving[0] > 0.45 * (high - low)


def test_two_questions_never_share_a_file_name():
    links = ["odds?", "odds?view=crowd", "odds?call=9", "odds?log=1", "odds?why=2", "plan?"]
    links += ["plan?seconds=5", "odds?pattern=drawn&shapes=a1", "odds?pattern=drawn&shapes=a2"]
    names = [Tab(link).page["download"]["name"] for link in links]
    assert len(set(names)) == len(links)
    assert Tab("odds?players=50&projector=1").page["download"]["name"] == names[0]


def test_a_csv_says_what_it_is_about_and_opens_it_again():
    tab = Tab("/plan?game=ball30&seconds=7&prizes=2")
    first = next(csv.DictReader(tab.extra("csv").splitlines()))
    assert "30-ball" in first["about"]
    assert Tab(f"/plan?{urlsplit(first['link']).query}").answer == tab.answer


@pytest.mark.parametrize(
    "link", ["odds?view=winners&players=7.8e9", "chance?players=1e12&game=uk90"]
)
def test_no_figure_is_in_a_programmers_notation(link):
    assert not re.search(r"\de[-+]?\d", Tab(link).text)
