"""The labels of charts and scales, measured as they are drawn on a phone and on a projector."""

from itertools import combinations

import numpy as np
import pytest
from playwright.sync_api import expect

from tests.browser.conftest import LAPTOP, PHONE, STATE

SCREENS = {"phone": (PHONE, ""), "projector": (LAPTOP, "&projector=1")}
SLACK = 2.5
"""Pixels by which another mark may be nearer, as where two curves coincide."""
CHARTS = [
    "/odds?view=winners&players=1000",
    "/odds?view=crowd&players=37&pin_game=ball30",
    "/odds?players=200&pin_players=20&textbook=1",
    "/odds?players=1000&why=formula",
    "/chance?view=now&players=2&each=6&call=30&marks=a1b1c1d1",
    "/classroom?lesson=independence&reveal=1&games=10",
    "/classroom?lesson=independence&try=2",
    "/classroom?view=many&games=100&reveal=1&guess=20&event=a&seed=1&results=17.22.22",
]
SCALES = [
    "/cards?game=custom&rows=2&columns=2",
    "/cards?game=any&numbers=1",
    "/cards?strips=1",
    "/cards?game=ball30&why=years",
]
BOX = """(element) => {
  const { left, top, right, bottom } = element.getBoundingClientRect();
  const blank = element.matches("text") ? 0.12 * (bottom - top) : 0; // Around the letters.
  return { text: element.textContent, box: [left, top + blank, right, bottom - blank] };
}"""
CHART = f"""(state) => {{
  const measure = {BOX};
  const plot = document.querySelector(".plot"), corner = plot.getBoundingClientRect();
  const {{ xaxis, yaxis, yaxis2 }} = plot._fullLayout, {{ scene, pick }} = state.session.page.frame;
  const at = (x, y, axis = yaxis) =>
    [corner.left + xaxis._offset + xaxis.d2p(x), corner.top + axis._offset + axis.d2p(y || 1e-300)];
  const within = (panel) => panel.parts?.flatMap((part) => within(part.panel)) ?? [panel];
  const chart = scene.picture.flatMap(within).find(({{ kind }}) => kind === "chart");
  const traces = chart.figure.data.filter(({{ fill }}) => !fill).map((trace) => {{
    const axis = trace.yaxis ? yaxis2 : yaxis;
    const points = trace.x.map((x, i) => at(x, trace.y[i], axis));
    const paths = trace.mode === "lines" ? [points] : points.map((point, i) =>
      trace.type === "bar" ? [point, at(trace.x[i], 0, axis)] : [point, point]);
    const shown = paths.filter(([from, to]) => trace.type !== "bar" || to[1] - from[1] > 1);
    const names = trace.meta && trace.name ? [trace.name, trace.meta.short] : [];
    return {{ names, paths: shown, dot: false }};
  }});
  const marks = [...chart.marks, ...pick.marks].map(({{ x, y, label, short }}) => ({{
    names: label ? [label, short] : [],
    paths: [y === null ? yaxis.range.map((end) => at(x, end)) : [at(x, y), at(x, y)]],
    dot: true,
  }}));
  const seen = (element) => element.checkVisibility({{ opacityProperty: true }});
  const all = (selector) => [...plot.querySelectorAll(selector)].filter(seen).map(measure);
  return {{
    room: measure(plot.parentElement).box,
    labels: all(".annotation-text"),
    texts: all("text").filter(({{ text }}) => text),
    marks: [...traces, ...marks],
  }};
}}"""
SCALE = f"""(panel) => {{
  const measure = {BOX};
  const all = (within, selector) => [...within.querySelectorAll(selector)].map(measure);
  const stemmed = [...panel.querySelectorAll(".stemmed")];
  return {{
    room: measure(panel).box,
    texts: all(panel, "text"),
    stemmed: stemmed.map((each) => [all(each, "line")[0].box, all(each, "text").at(-1)]),
  }};
}}"""


def gap(box, other):
    """The distance between two boxes, each as left, top, right and bottom. Arrays give many."""
    across = np.maximum(box[0] - other[2], other[0] - box[2]).clip(0)
    down = np.maximum(box[1] - other[3], other[1] - box[3]).clip(0)
    return np.hypot(across, down).min()


def points_of(mark):
    """Points all along a mark's paths, as boxes with no size."""
    pieces = [np.linspace(path[:-1], path[1:], 100).reshape(-1, 2) for path in mark["paths"]]
    return np.tile(np.concatenate(pieces).T, (2, 1))


def assert_whole_and_apart(room, texts):
    for each in texts:
        assert (np.subtract(each["box"], room) * [1, 1, -1, -1] > -1).all(), each["text"]
    for one, other in combinations(texts, 2):
        assert gap(one["box"], other["box"]) > 0, (one["text"], other["text"])


@pytest.mark.parametrize("screen", SCREENS)
@pytest.mark.parametrize("link", CHARTS)
def test_each_label_of_a_chart_is_whole_and_nearest_to_its_own_mark(show, link, screen):
    size, mode = SCREENS[screen]
    page = show(link + mode, size)
    drawn = page.evaluate(CHART, page.evaluate_handle(STATE))
    assert_whole_and_apart(drawn["room"], drawn["texts"])
    marks = [(mark, points_of(mark)) for mark in drawn["marks"]]
    for mark, own in marks:
        labels = [label for label in drawn["labels"] if label["text"] in mark["names"]]
        if not labels:  # A phone may have no room for a dot's figure, which its sentence gives too.
            assert not mark["names"] or (mark["dot"] and screen == "phone"), mark["names"]
            continue
        box = min((label["box"] for label in labels), key=lambda box: gap(box, own))
        em = box[3] - box[1]
        for other, theirs in marks:
            through = mark["dot"] and not other["dot"] and gap(own[:, 0], theirs) < 1.1 * em
            upright = mark["dot"] and not other["dot"] and np.ptp(own[1]) > 0
            if mark["dot"] and other["dot"]:  # A label is read as that of the dot level with it.
                level = [box[0], box[1] + em / 2, box[2], box[1] + em / 2]
                assert gap(level, own) <= gap(level, theirs) + SLACK, mark["names"]
            if not (through or upright):
                assert gap(box, own) <= gap(box, theirs) + SLACK, (mark["names"], other["names"])


@pytest.mark.parametrize("screen", SCREENS)
@pytest.mark.parametrize("link", SCALES)
def test_each_label_of_a_scale_is_whole_and_nearest_to_its_own_stem(show, link, screen):
    size, mode = SCREENS[screen]
    panels = show(link + mode, size).locator(".panel.scale").all()
    assert panels
    for panel in panels:
        drawn = panel.evaluate(SCALE)
        assert_whole_and_apart(drawn["room"], drawn["texts"])
        for own, label in drawn["stemmed"]:
            nearest = min(gap(label["box"], stem) for stem, _ in drawn["stemmed"])
            assert gap(label["box"], own) <= nearest + 1, label["text"]
        counts = panel.locator("svg").get_attribute("aria-label").split("; ")
        assert all(count.partition(":")[0] in panel.text_content() for count in counts)


@pytest.mark.parametrize("size", [LAPTOP, (1024, 768), (1920, 1080)])
def test_every_tile_of_the_home_page_has_its_picture_on_a_projector(show, size):
    pictures = show("/?projector=1", size).locator(".tile .thumbnail > svg")
    expect(pictures).to_have_count(6)
    expect(pictures.last).to_be_in_viewport(ratio=1)
