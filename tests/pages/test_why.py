"""The steps of Why?, the articles, and what is taken away."""

import csv
import re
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
]


def steps_of(link):
    tab = Tab(link).act("why")
    for number in range(len(tab.page["frame"]["why"]["titles"])):
        assert tab.link["why"] == str(number + 1)
        yield tab, tab.page["frame"]["why"]
        tab.act("forward")


@pytest.mark.parametrize("link", GAMES)
def test_each_step_is_a_sentence_or_two_with_a_picture_of_its_own(link):
    pictures, headline = [Tab(link).scene["picture"]], Tab(link).scene["headline"]
    for tab, why in steps_of(link):
        assert 1 <= len(re.findall(r"\.(?: |$)", why["words"])) <= 2
        assert not CLUMSY.findall(words_in([why["words"], tab.panels]))
        assert tab.scene["picture"] not in pictures
        assert tab.scene["headline"] == headline
        pictures.append(tab.scene["picture"])
    assert 2 <= len(pictures) <= 5


@pytest.mark.parametrize(
    ("link", "count"),
    [
        ("odds?", 4),
        ("odds?game=any", 3),
        ("cards?", 4),
        ("cards?game=us75", 3),
        ("grid?", 4),
        ("grid?diagonals=0", 3),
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
