"""A lesson's words are true at every setting of its slider."""

import re
from collections import Counter
from itertools import combinations, permutations

import numpy as np
import pytest
from pytest import approx

from bingo import US75, Lines, Shapes, calls_to_win, simulate
from bingo.dealing.checking import checked_cards
from bingo.game import Game
from bingo.odds.teaching.luck import vast_wall
from bingo.odds.teaching.paradox import first_lines
from bingo.odds.teaching.textbook import textbook_odds
from bingo.patterns import column_lines, diagonal_lines, row_lines
from bingo.simulation.dealt import CalledGame
from bingo.ui.pages.classroom.lessons import LESSONS
from docs import lessons
from tests.pages.tab import CLUMSY, Tab, words_in


def settings_of(lesson, *more):
    """The lesson, revealed, at each stop of its slider and at some values in between."""
    tab = Tab(f"/classroom?lesson={lesson}&reveal=1")
    for stop in (*tab.controls["try"]["stops"], *more):
        assert CLUMSY.findall(tab.act("try", stop).text) == []
        yield int(tab.link["try"]), tab


def figures(pattern, text):
    return [float(each.replace(",", "")) for each in re.search(pattern, text).groups()]


def panel(tab, kind):
    return next(each for each in tab.panels if each["kind"] == kind)


def test_counting():
    for balls, tab in settings_of("count"):
        call, ways, total = figures(r"On call (\d), the last: (\d+) of the (\d+)", tab.answer)
        piles = [[order for _, order in pile["items"]] for pile in panel(tab, "piles")["piles"]]
        assert (call, ways, total) == (balls, len(piles[-1]), sum(map(len, piles)))
        for ends, pile in enumerate(piles, start=2):
            assert {max(order.index(1), order.index(2)) + 1 for order in pile} == {ends}
        assert {tuple(order) for pile in piles for order in pile} == {
            *permutations(range(1, balls + 1))
        }


def test_orders_are_sorted_one_by_one_and_afresh_for_another_bag():
    tab = Tab("/classroom?lesson=count").act("sort").act("sort")
    heap, piles = (each["piles"] for each in tab.panels)
    assert (len(heap[0]["items"]), sum(int(pile["top"]) for pile in piles)) == (22, 2)
    assert "upto" not in tab.act("try", 3).link


def test_the_crowd_keeps_its_answer_until_the_guess_is_made():
    for cards, tab in settings_of("crowd"):
        assert tab.scene["headline"] == "The whole world still averages **8.4 calls**"
        assert tab.controls["vote2"]["right"]
        mean = calls_to_win(US75, Lines(), cards=cards).mean
        assert f"the average is {mean:.1f}." in tab.answer
        hidden = Tab(f"/classroom?lesson=crowd&try={cards}")
        assert not re.search(r"\b[89]\.\d|shorter", hidden.answer + hidden.extra("csv"))


def line_is_possible(balls):
    """Whether some 75-ball card has a row, and whether one has a column, among these balls."""
    piles = np.bincount((np.array(balls, dtype=int) - 1) // 15, minlength=5)
    return piles[[0, 1, 3, 4]].all(), (piles >= [5, 5, 4, 5, 5]).any()


def called(piles):
    items = sorted(item for pile in piles["piles"] for item in pile["items"])
    return [ball for _, (ball,) in items]


@pytest.mark.parametrize("cards", [1, 100, 7_800_000_000])
def test_the_whole_world_waits_for_the_balls_that_are_drawn_in_blue(cards):
    for shown in "", *(f"&shown={n}" for n in range(1, 6)):
        tab = Tab(f"/classroom?lesson=crowd&reveal=1&try={cards}{shown}")
        balls, blue = panel(tab, "wall")["balls"], panel(tab, "piles")["strong"]
        assert (called(panel(tab, "piles")), balls[: len(blue)]) == (balls, blue)
        assert (any(line_is_possible(blue[:-1])), any(line_is_possible(blue))) == (False, True)
        assert f"just the {len(blue)} blue balls" in tab.answer
        assert cards < 10**9 or blue == balls
        assert shown or line_is_possible(blue) == (True, False)


def test_each_tenfold_crowd_saves_fewer_calls():
    means = [calls_to_win(US75, Lines(), cards=10**power).mean for power in range(7)]
    assert (np.diff(means, 2) > 0).all()


@pytest.mark.parametrize("cards", [1, 100, 10_000, 10_001, 7_800_000_000])
def test_the_card_that_lights_up_is_legal_and_is_the_first(cards):
    for shown in 1, 2, 3:
        wall = panel(Tab(f"/classroom?lesson=crowd&try={cards}&shown={shown}"), "wall")
        dealt, balls = checked_cards(US75, np.reshape(wall["cards"], (-1, 5, 5))), wall["balls"]
        won_on = CalledGame(US75, Lines(), tuple(balls)).won_on(dealt)
        assert (len(dealt), min(won_on)) == (min(cards, 100), len(balls))
        assert [n for n, call in enumerate(won_on) if call == len(balls)] == [
            n for n, _ in wall["wins"]
        ]


@pytest.mark.slow
def test_a_vast_crowds_games_last_as_long_as_they_should():
    game = Game(US75, Lines(), 10**6)
    ends = [len(vast_wall(game, seed, 2).balls) for seed in range(300)]
    odds = calls_to_win(US75, Lines(), cards=game.cards)
    assert np.mean(ends) == approx(odds.mean, abs=4 * odds.sd / 300**0.5)


@pytest.mark.slow
def test_independence():
    for cards, tab in settings_of("independence", *range(2, 61)):
        true, claim = (
            calls_to_win(US75, Lines(), cards=cards),
            textbook_odds(Game(US75, Lines(), cards)),
        )
        gap = max(abs(true.by(call) - claim.by(call)) for call in range(76))
        assert ("both are right" in tab.answer) == (gap < 1e-12) == (cards == 1)
        if cards > 1:
            assert figures(r"off by ([\d.]+) perc", tab.answer) == approx([100 * gap], rel=0.05)
        names = [trace["name"] for trace in panel(tab, "chart")["figure"]["data"]]
        assert (names, "B: 1 − (1 − F)ⁿ" in tab.text) == (["A", "B"], True)
        assert "textbook" not in tab.text


@pytest.mark.parametrize(
    ("cards", "games", "verdict"),
    [
        (1, 10_000, "cannot tell"),
        (28, 100, "cannot tell"),
        (28, 100_000, "favour A"),
        (1000, 100, "favour A"),
    ],
)
@pytest.mark.slow
def test_the_games_are_credited_with_no_more_than_they_show(cards, games, verdict):
    assert verdict in Tab(f"/classroom?lesson=independence&try={cards}&games={games}").answer


@pytest.mark.slow
def test_the_paradox():
    for cards, tab in settings_of("paradox", 7, 9_999):
        shares = r"win ([\d.]+)% of games, columns ([\d.]+)%, and ([\d.]+)% tie"
        rows, columns, ties = figures(shares, tab.answer)
        assert rows + columns + ties == approx(100, abs=0.015)
        balls = called(panel(tab, "piles"))
        possible = (line_is_possible(balls[:call]) for call in range(len(balls) + 1))
        assert next(filter(any, possible)) == (True, False)
        assert tab.answer.strip().endswith("A typical game: a row.") == (cards > 1)
        assert rows == approx(100 * first_lines(US75, cards).rows, abs=0.005)
        assert ("wins by rows" in tab.answer, "are even" in tab.answer) == (
            rows > columns,
            rows == columns,
        )
        assert panel(tab, "piles")["levels"][0]["heights"] == [5, 5, 4, 5, 5]


def test_one_game_of_the_paradox_is_a_count():
    tab = Tab("/classroom?lesson=paradox").act("play1").act("reveal")
    assert re.search("Of 1 game, rows won [01], columns [01], and [01] tied", tab.answer)
    assert "±" not in tab.text


def test_a_tie_is_announced_as_one_and_counted():
    game = "/classroom?lesson=paradox&try=1"
    rows, columns = (
        simulate(US75, Shapes(lines(5, 5)), cards=1, games=61, seed=1).calls
        for lines in (row_lines, column_lines)
    )
    ends = [["row", "tie", "column"][1 + sign] for sign in np.sign(rows - columns)]
    for shown in range(1, 61):
        tab = Tab(f"{game}&shown={shown}&upto=75")
        assert f"This game: a {ends[shown]}" in tab.answer
        assert (panel(tab, "race")["wins_by"] or "tie") == ends[shown]
    endings = Counter(ends)
    assert endings["tie"] > 0
    said = "rows won {row}, columns {column}, and {tie} tied".format_map(endings)
    assert said in Tab(f"{game}&games=61").answer


@pytest.mark.parametrize("link", ["view=many&players=2", "lesson=independence&try=2"])
def test_the_buttons_play_the_games_that_a_worksheet_asks_for(link):
    tab, sheet = Tab(f"/classroom?{link}"), Tab(f"/classroom?{link}&sheet=work")
    asked = [row[0] for row in sheet.scene["document"][0]["blocks"][2]["rows"][1:]]
    tab.act("play1")
    for games in asked:
        assert tab.controls[id := f"play{games.replace(',', '')}"]["label"] == f"Play {games}"
        assert f" {games} games" in f" {words_in(tab.act(id).panels)}"


def test_a_worksheet_asks_for_no_more_games_than_its_crowd_allows():
    tab = Tab("/classroom?view=many&players=10000")
    most = [each["label"] for id, each in tab.controls.items() if re.match(r"play\d", id)][-1]
    assert most != "Play 10,000"
    assert f"and {most.removeprefix('Play ')} games" in tab.act("notes").text


def test_every_tiny_card_is_listed_and_the_real_count_waits_for_the_reveal():
    for balls in 3, 4, 5:
        tab, every = (
            Tab(f"/classroom?lesson=cards&try={balls}"),
            [*permutations(range(1, balls + 1), 2)],
        )
        said = [tab.text, *(tab.act("after").text for _ in range(3))]
        cards = [each for each in tab.panels if each["kind"] == "board"]
        assert [tuple(card["numbers"]) for card in cards] == every
        sets = [frozenset(card["numbers"]) for card in cards if card.get("marked")]
        assert Counter(sets) == Counter({*map(frozenset, every)})
        assert f"= {len(every)} cards" in said[1]
        assert "15 × 14 × 13 × 12 × 11 = 360,360" in said[2]
        assert ("3,003 sets" in said[3], f"= {len(sets)} sets" in said[3]) == (True, True)
        assert not re.search("552|septillion", " ".join(said) + tab.extra("csv"))
        assert "552,446,474,061,128,648,601,600,000" in tab.act("reveal").text
        assert tab.controls["vote2"]["right"]


def test_the_classs_best_board_is_checked_and_only_ever_improves():
    tab = Tab("/classroom?lesson=marks&try=3")
    for place in range(7):
        assert "best" not in tab.link
        tab.act("marks", place)
    assert "Our best so far is 7 marks" in tab.act("marks", 7).answer
    tab.act("wipe")
    for place in 0, 1, 2, 3, 4, 6:
        tab.act("marks", place)
    assert "is 6 marks" in tab.act("lesson", "cards").act("lesson", "marks").answer
    assert "Our best was 6." in tab.act("vote0").act("reveal").answer
    assert not {"best", "marks", "votes"} & {*tab.act("try", 4).link}
    assert "best so far" not in Tab("/classroom?lesson=marks&best=a1").answer


def test_the_fewest_marks_are_proved_at_every_size():
    for size, tab in settings_of("marks"):
        lines = [*row_lines(size, size), *column_lines(size, size), *diagonal_lines(size, size)]
        fewest = min(len(frozenset().union(*some)) for some in combinations(lines, size))
        assert tab.scene["headline"].startswith(f"**{fewest} marks**")
        right = [each["label"] for each in tab.controls.values() if each.get("right")]
        assert right == [f"{fewest} marks"]
        proof = [tab.text, *(tab.act("after").text for _ in range(4))]
        assert CLUMSY.findall(" ".join(proof)) == []
        assert f"So {fewest - 1} marks cannot be enough" in proof[-1]
        hidden = Tab(f"/classroom?lesson=marks&try={size}")
        assert f"{fewest} marks" not in hidden.text


def test_floats():
    for _, tab in settings_of("floats"):
        last = panel(tab, "digits")["rows"][-1]
        assert (last["name"], last["digits"]) == ("24", "0.9999999999999999999612")
        assert last["figures"][0] == "0" != last["figures"][1]


def test_a_tab_or_a_lesson_keeps_what_the_class_has_done():
    tab = Tab("/classroom?players=28&game=ball30&seed=4").act("at", 5)
    watched = tab.answer
    played = tab.act("view", "many").act("play100").answer
    called = tab.act("view", "class").press("next", 6).answer
    assert "games, rows" not in tab.act("lesson", "paradox").answer
    tab.act("play10").act("lesson", "independence").act("play1").act("reset")
    assert "Of 10 games" in tab.act("lesson", "paradox").answer
    assert tab.act("lesson", "play").answer == called
    assert tab.act("view", "many").answer == played
    assert tab.act("view", "watch").answer == watched


def test_a_clicker_goes_through_the_lessons():
    tab = Tab("/classroom?lesson=crowd").act("forward").act("forward").act("forward")
    assert (tab.value("lesson"), "The games average" in tab.answer) == ("independence", True)
    assert "A is right" in tab.act("forward").answer
    assert tab.act("backward").act("backward").value("lesson") == "crowd"
    tab = Tab("/classroom?view=many&players=2").send(*[{"id": "forward", "value": ""}] * 5)
    assert (tab.link["games"], tab.link["reveal"]) == ("10000", "1")


def test_each_lesson_keeps_its_own_votes_and_shows_them_beside_the_result():
    tab = Tab("/classroom?lesson=paradox").act("vote0").act("vote2").act("vote2")
    assert (tab.link["votes"], tab.controls["vote0"].get("right")) == ("1.0.2", None)
    assert tab.act("lesson", "count").controls["vote2"]["count"] == 0
    assert "“Rows” had 1 of our 3 votes" in tab.act("lesson", "paradox").act("reveal").answer
    assert "“The same” had 2 of our 3 votes" in tab.act("try", 1).answer


@pytest.mark.parametrize("lesson", ["play", *LESSONS])
def test_a_worksheet_has_the_notes_questions_without_their_answers(lesson):
    notes, work = (Tab(f"/classroom?lesson={lesson}").act(id) for id in ("notes", "work"))
    asked, answered = (tab.scene["document"][0]["blocks"][-1]["items"] for tab in (work, notes))
    assert [each.partition(" **")[0] for each in answered] == asked
    assert not re.search("[{}]", notes.text + work.text)
    assert "sheet" not in work.act("back").link


def test_the_docs_hold_the_lessons_as_they_are():
    assert lessons.PAGE.read_text("utf-8") == lessons.markdown(), "Run: make lessons"


def test_making_the_classs_cards_does_not_give_its_answer_away():
    tab = Tab("classroom?view=class&players=30&game=ball30").go("deal", "paper")
    assert "ready to print" in tab.answer
    assert not re.search("call|prize", tab.answer)


def test_the_guess_stays_on_the_chart_and_the_worksheet_has_the_boards_size():
    (chart, *_) = Tab("classroom?view=many&games=100&reveal=1&guess=60").panels
    assert chart["figure"]["layout"]["xaxis"]["range"][1] > 60
    (section,) = Tab("classroom?lesson=marks&try=7&sheet=work").scene["document"]
    assert {block["panel"]["rows"] for block in section["blocks"] if "panel" in block} == {7}
