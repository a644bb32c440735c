"""The curves against the other sliders: balls and crowd on /odds, and a card's sizes on /cards."""

import csv
from math import log10

import pytest
from pytest import approx

from tests.pages.tab import Tab


def traces(scene):
    return [t for t in scene["picture"][0]["figure"]["data"] if t.get("fill") != "toself"]


def rows_of(tab):
    return list(csv.DictReader(tab.extra("csv").lstrip("\ufeff").splitlines()))


@pytest.mark.parametrize(
    ("link", "means"),
    [
        ("game=any", {50: 44.2049, 75: 64.8619, 100: 85.5758}),
        ("game=any&balls=200", {300: 251.5451}),
        pytest.param("", {50: 13.1723, 75: 18.4873, 100: 23.9039}, marks=pytest.mark.slow),
    ],
)
def test_length_by_balls_has_the_reference_values(link, means):
    ours, *others = traces(Tab(f"odds?view=balls&{link}").details["scene"])
    drawn = dict(zip(ours["x"], ours["y"], strict=True))
    assert {balls: drawn[balls] for balls in means} == approx(means, abs=6e-4)
    assert len({trace["name"].split(",")[0] for trace in others} - {ours["name"]}) >= 2


@pytest.mark.slow
def test_the_curve_comes_in_part_and_is_filled_in_with_dashed_estimates_on_the_same_axes():
    tab = Tab("odds?view=balls")
    first, whole = tab.scene, tab.details["scene"]
    assert (traces(first)[0]["x"], first["uncertainty"]) == ([25, 50, 75], "")
    exact, estimated = traces(whole)[:2]
    assert (exact["line"]["dash"], estimated["line"]["dash"]) == ("solid", "dash")
    assert (estimated["x"], whole["tagged"], bool(whole["uncertainty"])) == (
        [125, 150],
        False,
        True,
    )
    axes = (scene["picture"][0]["figure"]["layout"]["xaxis"] for scene in (first, whole))
    assert next(axes) == next(axes)
    ((mark,), methods) = whole["picture"][0]["marks"], {row["method"] for row in rows_of(tab)}
    assert (mark["x"], mark["y"], len(methods)) == (75, approx(18.4873, abs=1e-4), 2)


@pytest.mark.parametrize(
    "link",
    [
        "game=any&balls=1000&numbers=1000",
        "game=any&balls=1&players=1",
        "game=ball30&pattern=corners&skip=1&players=1e30",
        "game=uk90&pattern=full&pin_game=loteria",
        "game=list&rows=2&columns=2&words=a,b,c,d,e",
    ],
)
def test_the_current_game_is_on_its_curve(link):
    scene = Tab(f"odds?view=balls&{link}").details["scene"]
    mark, layout = scene["picture"][0]["marks"][0], scene["picture"][0]["figure"]["layout"]
    points = [point for t in traces(scene) for point in zip(t["x"], t["y"], strict=True)]
    assert (mark["x"], approx(mark["y"], rel=1e-5)) in points
    assert max(y for _, y in points) <= layout["yaxis"]["range"][1]


@pytest.mark.parametrize(
    ("link", "limit"), [("", "8.4"), ("game=any", "24"), ("game=loteria", "4")]
)
def test_the_crowds_axis_ends_where_the_curve_goes_flat_and_names_the_limit(link, limit):
    tab = Tab(f"odds?view=crowd&{link}")
    curve, floor = traces(tab.scene)
    assert float(floor["name"].removeprefix("limit: ")) == float(limit)
    above = [(y - floor["y"][0]) / (curve["y"][0] - floor["y"][0]) for y in curve["y"]]
    flat = [x for x, share in zip(curve["x"], above, strict=True) if share < 0.02]
    assert log10(flat[0]) > 0.7 * log10(curve["x"][-1])
    assert len(tab.panels[0]["figure"]["layout"]["xaxis"]["tickvals"]) > 3


def test_no_limit_is_named_where_no_crowd_reaches_it():
    tab = Tab("odds?view=crowd&game=any&balls=1000&numbers=500")
    assert (len(traces(tab.scene)), "No crowd" in tab.answer) == (1, False)


def test_tickets_are_most_numerous_with_eight_numbers_in_a_row():
    tab = Tab("cards?view=curve&along=per_row")
    sets = {int(r["per_row"]): int(r["value"]) for r in rows_of(tab) if r["count"] == "Number sets"}
    assert sets == {
        3: 990_000_000,
        4: 11_428_353_750_000,
        5: 6_080_082_602_343_750,
        6: 549_400_915_482_890_625,
        7: 10_413_629_269_312_500_000,
        8: 33_513_425_637_120_000_000,
        9: 4_966_288_588_800_000_000,
    }
    assert "most numerous with “Numbers in a row” at 8" in tab.answer
    assert (len(traces(tab.scene)), tab.panels[0]["marks"][0]["x"]) == (3, 5)


@pytest.mark.parametrize(
    "game",
    ["us75", "uk90&empty=1", "uk90&most=2", "loteria", "any", "list", "custom&ranges=3,9,5&rows=2"],
)
def test_each_point_is_what_moving_that_slider_gives(game):
    link = f"cards?view=curve&game={game}"
    for along, _ in Tab(link).controls["along"]["options"]:
        tab = Tab(f"{link}&along={along}")
        ours, mark = traces(tab.scene)[0], tab.panels[0]["marks"][0]
        assert ours["y"][ours["x"].index(mark["x"])] == approx(mark["y"], rel=1e-5)
        if along in tab.controls:
            (moved,) = tab.act(along, ours["x"][0]).panels[0]["marks"]
            assert (moved["x"], moved["y"]) == (ours["x"][0], approx(ours["y"][0], rel=1e-5))


def test_a_pinned_card_stays_while_the_other_changes():
    tab = Tab("cards?").act("pin").act("per_row", 4)
    assert "with 6.08 quadrillion sets of numbers. That is 532 times as many" in tab.answer
    assert [m["x"] for m in tab.act("view", "curve").panels[0]["marks"]] == [4, 5]
    assert "Pinned" not in tab.act("pin").answer


def test_a_peak_between_a_sliders_stops_is_found():
    assert "at 111:" in Tab("cards?view=curve&game=any&balls=222").answer


def test_strips_get_the_curve_of_loose_tickets():
    tab = Tab("odds?view=balls&game=uk90&pattern=full&strips=1&players=1")
    assert ("loose tickets" in tab.answer, len(traces(tab.details["scene"])[0]["x"]) > 3) == (
        True,
        True,
    )


@pytest.mark.parametrize(
    ("link", "slider"), [("cards?view=curve", "per_row"), ("odds?view=balls&game=any", "balls")]
)
def test_a_projector_keeps_the_slider_that_a_curve_is_drawn_against(link, slider):
    assert Tab(f"{link}&projector=1").page["frame"]["controls"]["side"][-1]["id"] == slider


def test_a_tickets_curve_reaches_the_end_of_its_slider():
    tab = Tab("cards?view=curve&along=balls")
    assert str(traces(tab.scene)[0]["x"][-1]) == tab.controls["balls"]["stops"][-1]
