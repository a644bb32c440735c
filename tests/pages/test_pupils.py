"""The link for pupils."""

from urllib.parse import urlencode

import pytest

from tests.pages.tab import Tab

TASK = "Try **100%** of <b>these</b> & say why (5 min)."


@pytest.mark.parametrize("path", ["", "odds", "chance", "cards", "grid", "classroom", "plan"])
def test_a_question_offers_a_link_with_the_task_just_as_it_was_typed(path):
    teacher = Tab(f"/{path}?").send({"id": "task", "value": TASK})
    assert (teacher.page["task"], teacher.page["task_box"]["value"]) == (None, TASK)
    share = teacher.extra("share")
    assert "task" not in share["url"]
    pupil = Tab(share["for_pupils"]["url"])
    assert (pupil.page["task"], pupil.page["task_box"], pupil.notes) == (TASK, None, "")
    assert (pupil.page["frame"]["controls"]["steps"], pupil.page["lists_events"]) == ([], False)
    assert pupil.scene["headline"] == teacher.scene["headline"]


@pytest.mark.parametrize("link", ["call", "deal", "deal?seed=1&player=1", "classroom?view=class"])
def test_an_event_offers_none(link):
    assert Tab(link).extra("share")["for_pupils"] is None


@pytest.mark.parametrize(
    "link",
    [
        "classroom?view=many&games=20&seed=5",
        "classroom?view=many&games=20&event=a&seed=5&series=6&class=1",
        "classroom?lesson=independence&try=5&games=20",
    ],
)
def test_each_pupil_has_a_sample_of_their_own_and_keeps_it(link):
    url = Tab(link).extra("share")["for_pupils"]["url"]
    pupils = [Tab(url) for _ in range(4)]
    samples = [
        [row.split(",")[:-2] for row in each.extra("csv").splitlines()[2:]] for each in pupils
    ]
    assert len(set(map(str, samples))) > 2
    assert Tab(pupils[0].address).scene == pupils[0].scene


def test_a_task_past_the_limit_is_cut_with_a_note():
    tab = Tab("odds?" + urlencode({"pupil": 1, "task": "a" * 501}))
    assert (tab.page["task"], "limit is 500" in tab.notes) == ("a" * 500, True)


@pytest.mark.parametrize(
    "link", ["classroom?lesson=marks&reveal=1", "grid?view=play&reveal=1&finish=1"]
)
def test_an_answer_that_the_teacher_has_shown_is_hidden_again(link):
    assert "16" in Tab(link).text
    pupil = Tab(Tab(link).extra("share")["for_pupils"]["url"])
    assert not {"reveal", "finish"} & set(pupil.link)


def test_a_pupil_stays_in_the_lesson_and_passes_on_no_sample():
    tab = Tab("classroom?pupil=1&view=many&games=10")
    share = tab.extra("share")
    assert ("seed" in tab.link, "seed" in share["url"], share["host"]) == (True, False, None)
    assert [id for id, _ in tab.controls["view"]["options"]] == ["watch", "many"]
    assert "lesson" not in tab.act("reveal").act("forward").link
    assert Tab("classroom?lesson=marks&pupil=1").act("backward").link["lesson"] == "marks"
