"""Plan, Make cards and Call are one event, and the plan answers for its end."""

from itertools import permutations

import pytest

from tests.pages.tab import Tab

NIGHT = "/plan?view=night&game=ball30&players=12&programme=line,full-x-interval-line-line,full"


def in_a_new_tab(tab, id):
    link = tab.controls[id]
    return Tab(f"/{link['path']}?{link['href']}")


MOVES = {
    "step": lambda tab, path: tab.go(path, f"to-{path}"),
    "new tab": lambda tab, path: in_a_new_tab(tab, f"to-{path}"),
    "host’s link": lambda tab, path: Tab(tab.extra("share")["host"]["url"]).go(path, f"to-{path}"),
    "menu": lambda tab, path: tab.go("odds").act("game", "uk90").go(path),
}


@pytest.mark.parametrize("move", MOVES.values(), ids=MOVES)
@pytest.mark.parametrize("way", list(permutations(["plan", "deal"])))
def test_no_way_round_changes_a_card_or_restarts_the_game(move, way):
    tab = Tab(f"{NIGHT}&claim=45&call=9&start=20:00").go("deal", "to-deal")
    cards = tab.act("books", 1).act("look", "mint").type("title", "Fair").printed
    tab.go("call", "to-call").leave_game().confirm().draw(29).act("anyone").act("record-x")
    before = tab.scene, tab.controls["caller"]
    for path in way:
        tab = move(tab, path)
        assert tab.notes == ""
        if path == "plan":
            assert (tab.value("view"), tab.value("claim_seconds"), tab.link["limit"]) == (
                "night",
                "45",
                "9",
            )
        else:
            assert (tab.printed, tab.value("look")) == (cards, "mint")
    tab = move(tab, "call")
    assert (tab.scene, tab.controls["caller"]) == before


@pytest.mark.parametrize("link", ["/deal", "/classroom?view=class", "/grid?view=duel"])
def test_a_new_deal_gets_a_fresh_seed(link):
    tab = Tab(link)
    seeds = {Tab(link).link["seed"], tab.link["seed"], tab.act("redeal").link["seed"]}
    assert len(seeds) > 1
    assert Tab(tab.address).scene == tab.scene


def test_a_new_night_has_books_and_on_90_ball_whole_strips():
    tab = Tab("/?players=2").go("plan", "night")
    assert (tab.value("view"), "Each game has fresh cards" in tab.why) == ("night", True)
    assert "Every game uses the same cards" in Tab(tab.address).act("books", 0).why
    tab.act("game", "uk90").go("deal", "to-deal")
    assert [tab.value(id) for id in ("books", "strips", "each")] == ["1", "1", "6"]
    assert (tab.go("odds").value("strips"), tab.value("each")) == ("1", "6")


def test_a_new_plan_is_what_its_tab_shows_until_it_leaves_plan():
    tab = Tab("/plan?game=ball30&players=2").act("view", "night")
    assert "books of" in in_a_new_tab(tab, "to-deal").answer
    assert "2 cards" in tab.act("view", "evening").go("deal", "to-deal").answer
    assert "2 cards" in tab.go("plan").act("view", "night").go("deal", "to-deal").answer
    assert "books of" in tab.go("plan").act("view", "night").act("host").go("deal").answer


def test_a_prizes_name_moves_with_its_game():
    tab = Tab(NIGHT).act("entry1").type("name2", " A **hamper** ").act("down").act("repeat")
    assert [row[4] for row in tab.paper["rows"][1:3]] == ["Full card: A **hamper**"] * 2
    assert tab.act("stage2", "corners").act("prizes2", 2).value("name2") == "A **hamper**"
    assert "limit is 60" in tab.type("name1", "x" * 61).problem
    assert tab.act("remove").link["prize_names"] == "2.full A **hamper**"


def test_who_came_changes_the_odds_and_never_the_cards():
    tab = Tab("/deal?players=80&seed=1").print()
    cards = tab.printed
    tab.go("plan").type("came", "1-55, 73-80")
    assert (tab.problem, tab.scene["headline"]) == ("", Tab("/plan?players=63").scene["headline"])
    assert "the 63 players who came: 1-55, 73-80" in tab.caption
    assert tab.go("deal").printed == cards


def test_watching_first_leaves_a_class_its_own_deal_and_the_watched_game_its_calls():
    tab = Tab(Tab("/classroom?players=5").act("at", 4).extra("share")["url"])
    watched = tab.scene
    assert tab.act("view", "class").link["seed"] != "1"
    game = tab.draw(3).controls["caller"]
    assert tab.act("view", "watch").scene == watched
    assert tab.type("series", "9").act("view", "class").controls["caller"] == game


@pytest.mark.parametrize("query", ["", "&seed=5&call=4", "&call=4&round=2"])
def test_a_class_goes_to_its_paper_and_back(query):
    tab = Tab(f"/classroom?view=class&players=5{query}").draw()
    card, game = tab.type("claim", "2").cards[2]["numbers"], tab.controls["caller"]
    paper = in_a_new_tab(tab, "paper")
    assert paper.printed[2] == tab.go("deal", "paper").printed[2] == card
    for back in (
        in_a_new_tab(paper, "to-call"),
        tab.go("plan", "to-plan").go("classroom", "to-call"),
    ):
        assert (back.path, back.controls["caller"]) == ("classroom", game)


def test_every_remedy_makes_the_night_fit():
    link = f"{NIGHT}&end=20:09"
    tab = Tab(link)
    remedies = [c["id"] for c in tab.page["frame"]["controls"]["answer"] if c["kind"] == "button"]
    assert remedies == ["quicker", "shorter", "sooner", "earlier", "fewer"]
    for id in remedies:
        after = Tab(link).act(id)
        assert len(after.page["frame"]["controls"]["answer"]) == 1, id
    assert "It cannot end by 19:45" in tab.type("end", "7.45 pm").answer
    assert "It always ends by 23:00" in tab.type("end", "23:00").answer
    assert "end" not in tab.type("end", "").link


def test_a_time_that_was_read_as_morning_is_one_tap_from_the_evening():
    tab = Tab(NIGHT).type("start", "7:30")
    assert (tab.value("start"), tab.hint("start")) == ("07:30", "in the morning")
    assert (tab.act("start-later").value("start"), tab.hint("start")) == ("19:30", "")
    assert tab.type("end", "9").value("end") == "21:00"


def test_fit_my_time_keeps_the_programme_and_every_suggestion_fits():
    tab = Tab("/plan?view=night&game=list&balls=60&players=9&programme=line,full-full&end=19:50")
    link = tab.act("view", "solve").address
    assert "minutes more" in tab.answer
    offered = [each["id"] for each in tab.page["frame"]["controls"]["answer"]]
    assert {"quicker", "easier"} <= set(offered)
    for id in offered:
        assert "fits" in Tab(link).act(id).scene["headline"], id
    assert "fits" in tab.type("end", "20:10").act("slower").scene["headline"]
    assert tab.act("view", "night").link["programme"] == "line,full-full"


@pytest.mark.parametrize("id", ["pace", "repattern", "resize"])
def test_one_game_is_offered_a_pace_a_pattern_and_a_card(id):
    tab = Tab("/plan?view=solve&solve=cards&game=list&pattern=full&players=20&time=5.5")
    assert "already fits" not in tab.answer
    assert "already fits" in tab.act(id).answer


def test_a_night_can_leave_out_the_diagonals():
    tab = Tab("/plan?view=night&programme=line&claim=0&seconds=60&start=0:00")
    one_game = Tab("/plan?diagonals=0&seconds=60").scene["headline"].split("**")[1]
    assert f"00:{one_game.split()[0]}" in tab.act("diagonals", 0).scene["headline"]
    assert "Diagonals do not count" in tab.go("call", "to-call").scene["aside"]


def test_the_running_order_has_the_title_the_deal_and_times_that_add_up():
    paper = Tab(f"{NIGHT}&title=Fair&seed=12&seconds=7&gap=1.5").print().paper
    assert paper["caption"].startswith("Fair · Deal 12-")
    assert paper["rows"][0][3:] == ["Line", "Full card"]
    times = [60 * int(row[0][:2]) + int(row[0][3:]) for row in paper["rows"]]
    assert [t + int(row[2]) for t, row in zip(times, paper["rows"][:-1], strict=False)] == times[1:]
    assert Tab(NIGHT).paper["caption"] == ""
