"""The caller, in a hall and in a class."""

import csv

import pytest

from tests.pages.tab import Tab

CLASS = "/classroom?view=class&players=28&seed=5"
NIGHT = "/call?game=ball30&players=6&each=2&seed=3&draw=1&programme=line,full-interval-x"
STRIPS = (
    "/call?game=uk90&strips=1&each=6&players=4&seed=1&cage=1&odds=0&books=1&programme=line-line"
)


TAMBOLA = (
    "/call?game=tambola&players=40&each=2&seed=5&draw=77&call=60"
    "&programme=early5,corners,top,middle,bottom,full"
)


def test_a_claim_is_checked_against_the_calls_so_far():
    tab = Tab(f"{CLASS}&call=19&reveal=1")
    assert "By now, 4 classes in 10 have a winner" in tab.answer
    assert "No card has won yet" in tab.act("anyone").answer
    assert "Card 20: not yet" in Tab(f"{CLASS}&call=25").type("claim", "20").answer
    tab = Tab(f"{CLASS}&call=26").type("claim", " 20 ")
    assert "bingo! Card 20 completed any line on call 26." in tab.answer
    card = tab.cards[20]
    assert {card["numbers"][place] for place in card["lit"]} <= {0, *tab.called}
    assert "not among the 28 cards" in tab.type("claim", "29").answer
    assert "Game 2: clear your marks" in tab.type("claim", "20").leave_game().answer
    assert tab.link["wins"] == "1.line.20.20.26.26"


def test_a_skipped_column_is_never_called():
    tab = Tab("/classroom?view=class&pattern=x&skip=1&call=60")
    assert sorted(tab.called) == tab.controls["caller"]["balls"] == [*range(1, 31), *range(46, 76)]
    assert "bingo!" in tab.act("anyone").answer
    assert "Left out 2 calls, as repeated or not in this game" in tab.call(31, 1).caption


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
        Tab(f"/odds?players=1&{game}").scene["card"].get("letters", ""),
        Tab(f"/chance?view=now&players=1&{game}").scene["picture"][0].get("letters", ""),
        Tab(f"/deal?players=1&{game}").paper["design"]["letters"],
        "".join(letter for letter, _ in caller.panels[1]["letters"]),
        "".join(
            dict.fromkeys(said[0] for said, _ in caller.controls["caller"]["items"] if " " in said)
        ),
    ]
    assert shown == [letters] * 5


def test_each_game_takes_the_next_clue():
    tab = Tab("/deal?rows=1&columns=2&players=1").type("words", "2 + 2 | 4\n2² | 4\n3 + 3 | 6")
    tab.go("call")
    clues = [tab.leave_game().confirm().controls["caller"]["items"][0] for _ in range(2)]
    assert clues == [["2²", "4"], ["2 + 2", "4"]]


@pytest.mark.parametrize(
    "said",
    [
        "2",
        "Card 9",
        "ticket no. 9",
        "#2",
        "Book 2",
        "Number 2",
        "no. 2",
        "player 2",
        "STRIP 2",
        "card 3 of book 2",
        "book 2, card 9",
    ],
)
def test_a_claim_as_people_say_it(said):
    row = Tab(f"{STRIPS}&claim=9").cards[9]["numbers"][:9]
    *others, last = filter(None, row)
    tab = Tab(STRIPS).call(*others).type("claim", said)
    assert f"Book 2 (card 9): not yet For a line it still needs {last}." in tab.answer
    assert tab.cards[9]["lacking"] == [row.index(last)]
    assert "Book 2 (card 9): bingo!" in tab.call(last).type("claim", said).answer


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
    for _ in tab.controls["caller"]["balls"]:
        if f"record-{stage}" in tab.act("anyone").controls:
            break
        tab.draw()
    return tab


def results(tab):
    return list(csv.DictReader(Tab(tab.address).act("summary").extra("csv").splitlines()))


def test_a_night_goes_stage_by_stage_to_its_results():
    tab = until_won(Tab(NIGHT), "line").act("record-line")
    assert tab.scene["card"]["stages"] == [["Line", "won"], ["Full card", "now"]]
    assert "Next: the interval, then game 2, for X." in tab.scene["aside"]
    assert "full card it" in tab.draw().type("claim", f"card {results(tab)[0]['card']}").answer
    call, keys = len(until_won(tab, "full").act("record-full").called), tab.controls["caller"]
    assert (keys["over"], keys["kept"], "Game 1 is won" in tab.answer) == (True, call, True)
    undone, stages = Tab(tab.address), [row["stage"] for row in results(tab)]
    for wins in range(len(stages), stages.index("full"), -1):  # A tie is undone card by card.
        undone.act(f"unwin-{wins}")
    assert "is won" not in undone.answer
    tab.send({"id": "leave-1", "value": "", "clock": "20:10"})
    assert "Interval: play resumes at 20:30" in tab.answer
    until_won(tab, "x").leave_game()
    assert [row[:2] for row in tab.paper["rows"]] == [
        ["1", "A line"],
        ["1", "Full card"],
        ["2", "X"],
    ]
    assert f"on call {call}" in tab.paper["rows"][1][2]
    assert "That was the last prize" in tab.act("calls").answer
    old, fresh = tab.link, tab.act("restart").confirm().link
    assert (fresh["seed"], fresh["issued"], fresh["event"] != old["event"]) == ("3", "1", True)
    assert {"wins", "round", "calls", "past"} & {*fresh} == set()


def test_a_prize_can_be_shared_until_the_next_call_and_any_open_stage_claimed():
    tab = Tab(f"{NIGHT}&call=30").type("claim", "card 1").act("record-full")
    assert tab.scene["card"]["stages"] == [["Line", "now"], ["Full card", "won"]]
    tab.type("claim", "card 5").act("record-full").act("unclaim")
    assert "shared by book 1 (card 1) and book 3 (card 5)" in tab.answer
    assert [(row["card"], row["tie"]) for row in results(tab)] == [("1", "shared"), ("5", "shared")]
    assert [(row["card"], row["tie"]) for row in results(tab.act("unwin-2"))] == [("1", "")]
    later = Tab(f"{NIGHT}&call=30&wins=1.full.29.1").type("claim", "card 5")
    assert [each["id"] for each in later.panels[-1]["controls"]] == ["record-line", "unclaim"]


def test_a_tie_can_be_settled_by_a_lot_that_asking_again_does_not_change():
    winners = set()
    for seed in range(8):
        start = Tab(f"/call?game=ball30&seed={seed}&draw=1&call=30").type("claim", "1")
        assert "lot-line" not in start.controls
        link = start.act("record-line").type("claim", "2").address
        tab, again = Tab(link).act("lot-line"), Tab(link).act("lot-line")
        ties = {row["tie"]: row["card"] for row in results(tab)}
        assert (tab.link, sorted(ties)) == (again.link, ["lost the lot", "won by lot"])
        assert f"went by lot to card {ties['won by lot']}" in tab.answer
        assert "1 prize in 1 game" in tab.act("summary").answer
        winners.add(ties["won by lot"])
    assert winners == {"1", "2"}


def test_names_and_the_date_are_on_the_caller_and_in_the_results():
    tab = Tab("/call?game=ball30&seed=1&title=Fair").type("prize_name", "=A **cake**")
    assert tab.draw(30, date="2026-12-05").scene["card"]["prize"] == "=A **cake**"
    tab.type("claim", "4").type("name-4", "Zoë").act("record-line")
    assert "went to Zoë with card 4" in tab.answer
    assert all("**" not in line for line in tab.scene["lines"])
    (row,) = results(tab)
    assert (row["prize"], row["winner"], row["date"]) == ("'=A **cake**", "Zoë", "2026-12-05")
    paper = tab.act("summary").paper
    assert paper["caption"] == "5 December 2026"
    assert paper["rows"][0][1] == "Any line (=A **cake**)"


def test_any_winner_credits_each_card_with_its_own_prizes():
    tab = Tab(TAMBOLA).act("anyone")
    said = dict(line.strip("*.").split("**: ") for line in tab.scene["lines"] if line)
    assert len(said) > 3
    for way, cards in said.items():
        for card in cards.split(maxsplit=1)[1].replace(" and", ",").split(", "):
            alone = " ".join(Tab(tab.address).type("claim", f"card {card}").scene["lines"])
            assert way.lower() in alone.lower()
    assert [way for way in said if said[way] == "card 7"] == ["Middle row"]


def test_any_winner_looks_only_at_those_who_came():
    tab = Tab(f"{CLASS}&call=26").type("came", "1-19, 21-28")
    assert "No card has won yet" in tab.act("anyone").answer
    assert "bingo! Card 20 completed any line on call 26. It is not among the 27" in (
        tab.type("claim", "20").answer
    )


def test_the_number_on_a_phone_is_the_one_that_the_caller_types():
    caller = Tab("/call?seed=4&players=80&each=2")
    phone = Tab(caller.extra("share")["url"]).act("player", 77)
    assert phone.answer == "Book 77"
    assert {*caller.draw().type("claim", "77").cards} < {*phone.cards}


def test_the_odds_never_give_a_winner_away():
    tabs = [Tab(f"{CLASS}&call={call}") for call in range(25, 29)]
    near = [int(tab.scene["headline"].split("**")[3].split()[0]) for tab in tabs]
    assert (near, ["bingo" in tab.answer for tab in tabs]) == (sorted(near), [False] * 4)
    assert "Card 20" not in tabs[-1].type("claim", "1").answer
    assert tabs[-1].act("unclaim").act("odds", 0).answer == "28 calls so far"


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
    assert words in Tab(f"{NIGHT}&end=21:00").draw(6, clock=clock).scene["aside"]


def test_after_a_late_claim_the_dot_the_table_and_the_csv_agree():
    tab = Tab(f"{CLASS}&call=30").act("anyone").leave_game()
    assert [(row["call"], row["claimed_on"]) for row in results(tab)] == [("26", "30")]
    tab.act("summary").type("results", "19 22, 2;22")
    dots = {each["name"]: each["x"] for each in tab.panels[0]["figure"]["data"]}
    assert dots == {"our games": [26], "on paper": [19, 22, 22]}
    assert tab.panels[1]["rows"] == [["1", "Any line", "Card 20, on call 26"]]
    assert "Our 4 games average 22.2 calls" in tab.answer
    assert "Left out 2, as a game ends between calls 4 and 71" in tab.answer
    assert "limit is 300" in tab.type("results", "20 " * 301).problem


def test_a_class_records_sixty_games():
    wins = "-".join(f"{n}.line.20.0" for n in range(1, 61))
    tab = Tab(f"{CLASS}&wins={wins}&round=61&call=70").act("anyone").act("record-line")
    assert "limit is 60 recorded games" in tab.problem
