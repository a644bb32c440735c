"""The caller, in a hall and in a class."""

from urllib.parse import urlencode

import pytest

from tests.pages.tab import Tab
from tests.pages.test_making_cards import LIST

CLASS = "/classroom?view=class&players=28&seed=5"
NIGHT = "/call?game=ball30&players=6&each=2&seed=3&draw=1&programme=line,full-interval-x"
STRIPS = (
    "/call?game=uk90&strips=1&each=6&players=4&seed=1&cage=1&odds=0&books=1&programme=line-line"
)


def called(tab):
    return tab.controls["caller"]["called"]


def by_hand(tab, balls):
    return tab.send(*({"id": "tap", "value": str(ball)} for ball in balls if ball))


def test_quick_presses_all_count_and_the_link_carries_on():
    tab = Tab("/call?seed=1&draw=1").press("next", 10).press("undo", 3)
    assert called(Tab(tab.address)) == tab.controls["caller"]["order"][:7]
    assert (len(called(tab.press("next", 80))), called(tab.press("undo", 80))) == (75, [])


def test_a_released_class_game_keeps_its_calls():
    tab = Tab(f"{CLASS}&call=19")
    assert called(tab)[:5] == [33, 66, 8, 42, 41]
    assert "By now, 4 classes in 10 have a winner" in tab.answer
    assert "No card has won yet" in tab.act("anyone").answer
    assert "Card 20: not yet" in tab.press("next", 6).type("claim", "20").answer
    assert "claim" not in tab.act("next").link
    assert "bingo! Card 20 completed any line on call 26." in tab.type("claim", " 20 ").answer
    card = tab.cards[20]
    assert {card["numbers"][place] for place in card["lit"]} <= {0, *called(tab)}
    assert "not among the 28 cards" in tab.type("claim", "29").answer
    assert "Game 2: clear your marks" in tab.act("onward").answer
    assert (tab.controls["caller"]["order"][:5], "draw" in tab.link) == ([55, 5, 1, 67, 45], False)


def test_a_skipped_column_is_never_called():
    tab = Tab("/classroom?view=class&pattern=x&skip=1&call=60")
    assert sorted(called(tab)) == [*range(1, 31), *range(46, 76)]
    assert "bingo!" in tab.act("anyone").answer
    assert "not called in this game" in tab.act("cage", 1).type("claim", "").act("ball", 31).problem


@pytest.mark.parametrize(
    ("game", "letters"),
    [
        ("game=us75", "BINGO"),
        ("game=custom&ranges=6,7,8,9,10", "BINGO"),
        ("game=custom&kind=pool", ""),
        ("game=custom&kind=ticket&columns=5", ""),
        ("game=ball80", ""),
    ],
)
def test_columns_have_the_same_letters_wherever_they_are_shown(game, letters):
    caller = Tab(f"/call?players=1&{game}")
    shown = [
        Tab(f"/odds?players=1&{game}").scene["card"]["letters"],
        Tab(f"/chance?view=now&players=1&{game}").scene["picture"][0]["letters"],
        Tab(f"/deal?players=1&{game}").paper["design"]["letters"],
        "".join(letter for letter, _ in caller.panels[1]["letters"]),
        "".join(
            dict.fromkeys(said[0] for said, _ in caller.controls["caller"]["items"] if " " in said)
        ),
    ]
    assert shown == [letters] * 5


def test_an_answer_shows_until_the_next_call_and_each_game_takes_the_next_clue():
    tab = Tab(f"/call?{LIST}").act("next").act("answer")
    assert (tab.controls["caller"]["answers"], tab.act("next").controls["caller"]["answers"]) == (
        True,
        False,
    )
    tab = (
        Tab("/deal?rows=1&columns=2&players=1")
        .type("words", "2 + 2 | 4\n2² | 4\n3 + 3 | 6")
        .go("call")
    )
    assert [tab.act("onward").controls["caller"]["items"][0] for _ in range(2)] == [
        ["2²", "4"],
        ["2 + 2", "4"],
    ]


@pytest.mark.parametrize("typed", ["7", " 07 ", "B7", "b 7", "B-7"])
def test_a_ball_as_people_type_it(typed):
    tab = Tab("/call?seed=1&calls=60").act("ball", typed)
    assert (tab.link["calls"], "draw" in tab.link) == ("60.7", False)


@pytest.mark.parametrize(
    ("typed", "why"),
    [("60", "already, on call 1"), ("76", "to O 75"), ("G7", "from B 1"), ("x", "from B 1")],
)
def test_a_ball_that_cannot_be_is_refused(typed, why):
    tab = Tab("/call?seed=1&calls=60").act("ball", typed)
    assert (why in tab.problem, called(tab)) == (True, [60])


def test_a_refused_ball_is_told_among_quick_ones():
    tab = Tab("/call?seed=1&cage=1").send(*({"id": "ball", "value": n} for n in ("5", "99", "6")))
    assert ("“99”" in tab.problem, called(tab)) == (True, [5, 6])


def test_words_can_come_from_a_hat_too():
    words = urlencode({"words": "Slow Train,Last Train,Lemonade,A"})
    tab = Tab(f"/call?game=list&rows=1&columns=4&players=1&cage=1&{words}")
    assert "could be “Slow Train” and “Last Train”" in tab.act("ball", "train").problem
    assert called(tab.act("ball", "lemon").act("ball", "a").act("ball", "slow train")) == [3, 4, 1]
    assert (called(tab.press("undo", 3)), tab.value("cage")) == ([], "1")


@pytest.mark.parametrize(
    "said",
    [
        "9",
        "Card 9",
        "ticket no. 9",
        "#9",
        "Book 2",
        "player 2",
        "STRIP 2",
        "card 3 of book 2",
        "book 2, card 9",
    ],
)
def test_a_claim_as_people_say_it(said):
    row = Tab(f"{STRIPS}&claim=9").cards[9]["numbers"][:9]
    *others, last = filter(None, row)
    tab = by_hand(Tab(STRIPS), others).type("claim", said)
    assert f"Book 2 (card 9): not yet For a line it still needs {last}." in tab.answer
    assert tab.cards[9]["lacking"] == [row.index(last)]
    assert "Book 2 (card 9): bingo!" in by_hand(tab, [last]).type("claim", said).answer


@pytest.mark.parametrize(
    ("said", "why"),
    [
        ("seven", "Give a number"),
        ("strip 2", "not in strips"),
        ("2401", "1 to 2,400"),
        ("player 2 card 9", "cards 3 to 4"),
    ],
)
def test_a_claim_that_cannot_be_checked_names_the_cause(said, why):
    assert why in Tab(NIGHT).type("claim", said).problem


def until_won(tab, stage):
    while f"record-{stage}" not in [c["id"] for c in tab.act("anyone").panels[-1]["controls"]]:
        tab.act("next")
    return tab


def test_a_night_goes_stage_by_stage_to_its_results():
    tab = until_won(Tab(NIGHT), "line").act("record-line")
    assert tab.scene["card"]["stages"] == [["Line", "won"], ["Full card", "now"]]
    assert "Next: the interval, then game 2, for X." in tab.scene["aside"]
    assert "full card it" in tab.act("next").type("claim", tab.link["wins"].split(".")[-1]).answer
    call = len(called(until_won(tab, "full").act("record-full")))
    assert (len(called(tab.act("next"))), "Game 1 is won" in tab.answer) == (call, True)
    assert "is won" not in tab.act("undo").answer
    assert "is won" in tab.act("next").answer
    assert "is won" not in Tab(tab.address).act("unwin").answer
    until_won(tab.act("onward"), "x").act("onward")
    assert [row[0] for row in tab.paper["rows"]] == ["1", "2"]
    assert f"on call {call}" in tab.paper["rows"][0][2]
    assert "That was the last prize" in tab.act("summary").answer
    fresh = tab.act("restart").link
    assert (fresh["seed"], fresh["draw"] != "1", {"wins", "round", "call"} & {*fresh}) == (
        "3",
        True,
        set(),
    )


def test_a_prize_can_be_shared_until_the_next_call_and_any_open_stage_claimed():
    tab = Tab(f"{NIGHT}&call=30").type("claim", "1").act("record-full")
    assert tab.scene["card"]["stages"] == [["Line", "now"], ["Full card", "won"]]
    assert (
        "shared by player 1 (card 1) and player 3 (card 5)"
        in tab.type("claim", "5").act("record-full").answer
    )
    assert tab.act("unwin").link["wins"] == "1.full.30.1"
    later = Tab(f"{NIGHT}&call=30&wins=1.full.29.1").type("claim", "5")
    assert [each["id"] for each in later.panels[-1]["controls"]] == ["record-line", "unclaim"]


def test_the_odds_never_give_a_winner_away():
    tab, near = Tab(f"{CLASS}&call=24"), []
    for _ in range(4):
        near.append(int(tab.act("next").scene["headline"].split("**")[3].split()[0]))
        assert "bingo" not in tab.answer
    assert near == sorted(near)
    assert "Card 20" not in tab.type("claim", "1").answer
    assert tab.act("unclaim").act("odds", 0).answer == "Call 28"


@pytest.mark.parametrize(
    ("clock", "words"),
    [
        ("19:31", "On time"),
        ("19:51", "20 minutes behind"),
        ("19:11", "20 minutes ahead of"),
        ("20:41", "Running late"),
        ("10:00", "At the planned pace"),
    ],
)
def test_the_night_is_timed_against_its_plan(clock, words):
    tab = (
        Tab(f"{NIGHT}&end=21:00").press("next", 5).send({"id": "next", "value": "", "clock": clock})
    )
    assert words in tab.scene["aside"]


def test_a_classs_games_are_dots_on_the_prediction():
    tab = (
        Tab(f"{CLASS}&call=30")
        .act("anyone")
        .act("onward")
        .act("summary")
        .type("results", "19 22, 2;22")
    )
    dots = {each["name"]: each["x"] for each in tab.panels[0]["figure"]["data"][1:]}
    assert dots == {"our games": [26], "on paper": [19, 22, 22]}
    assert "Our 4 games average 22.2 calls" in tab.answer
    assert "Left out 2, as a game ends between calls 4 and 71" in tab.answer
    assert "limit is 300" in tab.type("results", "20 " * 301).problem


def test_a_class_records_sixty_games():
    wins = "-".join(f"{n}.line.20.0" for n in range(1, 61))
    tab = Tab(f"{CLASS}&wins={wins}&round=61&call=70").act("anyone").act("record-line")
    assert "limit is 60 recorded games" in tab.problem
