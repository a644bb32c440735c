"""The first lesson keeps its secret and then compares, and a clicker goes through every lesson."""

import re

import pytest
from pytest import approx

from bingo import US75, Lines, calls_to_win, simulate
from bingo.ui.pages.classroom.lessons import LESSONS
from tests.pages.tab import Tab, words_in

CLASS = "/classroom?view=class&players=28&seed=5"


def won(tab):
    """The class's game, called to its end and recorded."""
    return tab.draw(60).act("anyone").act("record-line")


def charts(tab):
    figures = (panel["figure"] for panel in tab.panels if panel["kind"] == "chart")
    return {trace["name"]: trace for figure in figures for trace in figure["data"]}


def test_the_class_game_shows_no_prediction_until_it_is_revealed():
    def tells(tab):
        shown = words_in([tab.page["frame"]["scene"], tab.answer])
        in_words = bool(re.search(r"predict|usually|classes|20\.8", shown))
        assert in_words == ("predicted" in charts(tab))
        return in_words

    tab = Tab(CLASS)
    for step in lambda: tab, lambda: tab.draw(9), lambda: won(tab), tab.leave_game:
        assert not tells(step())
        assert not re.search(r"0\.\d", tab.extra("csv"))
        assert tells(Tab(tab.address).act("reveal"))
    assert not tells(tab.act("summary"))
    assert ("Our game took" in tab.answer, list(charts(tab))) == (True, ["our games"])
    assert "the prediction is 20.8" in tab.act("reveal").answer


def test_a_class_records_a_winner_and_never_a_prize():
    tab = Tab(CLASS).draw(60)
    for act in "anyone", "record-line", "anyone", "summary":
        labels = [control["label"] for control in tab.act(act).controls.values()]
        shown = words_in([labels, tab.answer, [p.get("header") for p in tab.panels]])
        assert "prize" not in shown.lower()


def test_the_classs_games_join_the_simulated_ones_once_revealed():
    tab = won(Tab(CLASS)).act("summary").type("results", "14, 27, 2")
    ours = [int(tab.link["wins"].split(".")[4]), 14, 27]
    tab.act("view", "many").act("play100")
    assert ("our class" in charts(tab), len(tab.panels)) == (False, 1)
    assert "± gives the standard error" in tab.scene["aside"]
    assert charts(tab.act("reveal"))["our class"]["x"] == ours
    table, odds = tab.panels[1], calls_to_win(US75, Lines(), cards=28)
    assert table["header"][1:] == ["Frequency", "Relative frequency", "Theoretical probability"]
    assert table["caption"] == "Our 3 games / 100 simulated games"
    samples, covered = (ours, simulate(US75, Lines(), cards=28, games=100, seed=5).calls), []
    for calls, *cells in table["rows"]:
        first, last = map(int, calls.split("–"))
        covered += range(first, last + 1)
        counts = [sum(first <= call <= last for call in each) for each in samples]
        wanted = [
            *counts,
            100 * counts[0] / 3,
            counts[1],
            100 * (odds.by(last) - odds.by(first - 1)),
        ]
        assert [*map(float, re.findall(r"[\d.]+", " ".join(cells)))] == approx(wanted, abs=0.05)
    assert covered == [*range(odds.earliest, odds.latest + 1)]


@pytest.mark.parametrize(
    "game", ["players=1", "players=1000", "game=ball30", "game=any&balls=3&numbers=3", "game=uk90"]
)
def test_each_column_of_the_table_adds_up(game, few_games):
    table = Tab(f"/classroom?view=many&reveal=1&games=10&{game}").panels[1]
    _, counts, shares, chances = zip(*table["rows"], strict=True)
    assert sum(map(int, counts)) == 10
    for column in shares, chances:
        assert sum(float(re.search(r"[\d.]+", each)[0]) for each in column) == approx(100, abs=0.3)
    assert ("≈" in chances[0]) == ("uk90" in game)


@pytest.mark.parametrize("view", ["watch", "many"])
def test_a_projector_keeps_players_in_sight(view):
    side = Tab(f"/classroom?view={view}&projector=1").page["frame"]["controls"]["side"]
    assert [control["id"] for control in side] == ["guess", "players"]


def test_a_clicker_goes_from_the_first_guess_to_the_last_proof(few_games):
    tab = Tab("/classroom?players=4").act("forward")
    assert tab.act("backward").value("view") == "watch"
    assert tab.act("forward").act("forward").value("view") == "class", "A game is not left midway"
    assert won(tab).act("forward").link["round"] == "2"
    assert won(tab).act("forward").value("view") == "many"
    revealed = {}
    for _ in range(50):
        if "reveal" in tab.act("forward").link:
            revealed[tab.value("lesson")] = tab.answer
    assert list(revealed) == ["play", *LESSONS]
    assert re.search(r"Step (\d) of \1", revealed["marks"])
    for _ in range(50):
        if tab.act("backward").value("lesson") == "play":
            break
    assert tab.value("view") == "many"


def test_the_lessons_stand_under_their_questions():
    tab = Tab("/classroom?lesson=crowd")
    assert [id for id, _ in tab.controls["lesson"]["options"]] == ["crowd", "cards", "marks"]
    assert tab.act("which", "paradox").link["lesson"] == "paradox"
    assert "which" not in tab.act("lesson", "cards").controls
    assert tab.controls["lesson"]["options"][0] == ["play", "How long is a game?"]


@pytest.mark.parametrize("lesson", ["play", "marks"])
def test_a_pupil_gets_the_worksheet_and_not_the_teachers_notes(lesson):
    tab = Tab(f"/classroom?lesson={lesson}&pupil=1&sheet=notes")
    assert ("notes" in tab.controls, "Aim." in tab.text) == (False, False)
    assert ("Name:" in tab.act("work").text, "notes" in tab.controls) == (True, False)


def test_one_vote_can_be_taken_back():
    tab = Tab("/classroom?lesson=count").act("vote0").act("vote2").act("vote0")
    assert tab.act("undo").link["votes"] == "1.0.1"
    assert (tab.act("undo").link["votes"], tab.controls["undo"]["idle"]) == ("1.0.1", True)
    assert tab.act("vote1").act("which", "crowd").act("vote1").act("undo").link["votes"] == "0.0.0"
    assert "votes" not in tab.act("which", "count").act("unvote").link
