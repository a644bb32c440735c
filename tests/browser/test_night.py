"""A host's night and a player's card, on a phone."""

from playwright.sync_api import expect

from tests.browser.conftest import PHONE, answer, box, button, cell, link_of, printed, settle
from tests.browser.test_looks import serious_faults

SMALLEST = """() => Math.min(...[...document.querySelectorAll(".lab *")]
  .filter((e) => e.checkVisibility() && [...e.childNodes].some((node) => node.data?.trim()))
  .map((e) => 0.75 * parseFloat(getComputedStyle(e).fontSize)))"""


def smallest_in_print(page):
    """The smallest type that is printed, in points."""
    page.emulate_media(media="print")
    page.evaluate("dispatchEvent(new Event('beforeprint'))")
    smallest = page.evaluate(SMALLEST)
    page.evaluate("dispatchEvent(new Event('afterprint'))")
    return smallest


def test_a_programme_is_changed_by_taps(show):
    page = show("/plan?view=night&programme=line-x", PHONE, touch=True)
    page.get_by_role("button", name="Programme").tap()
    for name in "2. X", "Move up", "Repeat", "Add a stage":
        button(page, name).tap()
    page.get_by_role("combobox", name="Stage 2").select_option("full")
    settle(page)
    assert serious_faults(page) == []
    box(page, "Prizes for stage 2").fill("3")
    button(page, "Add an interval").tap()
    expect(answer(page)).to_contain_text("3 games, 6 prizes and an interval")
    assert link_of(page)["programme"] == "x,full.3-x-line-interval"
    page.go_back()
    expect(answer(page)).not_to_contain_text("interval")


def test_a_long_game_keeps_its_whole_name_on_the_timeline(show):
    tambola = "early5,corners,top,middle,bottom,full"
    page = show(f"/plan?view=night&game=uk90&programme={tambola}-{tambola}", PHONE)
    names = page.locator(".timeline").text_content()
    assert "house" in names
    assert "…" not in names


def test_the_longest_running_order_is_whole_and_no_smaller_than_8_pt(show):
    game = "early5,corners,top,middle,bottom,full"
    page = show(f"/plan?view=night&game=uk90&players=2&programme={'-'.join([game] * 40)}-interval")
    for paper in "A4", "Letter":
        text = " ".join(printed(page, paper))
        assert text.count("Early five") == 40
        assert "spare prize" in text
    assert smallest_in_print(page) > 7.99


def test_long_results_take_more_sheets_and_not_smaller_type(show):
    wins = "-".join(f"{n}.{stage}.20.{n}" for n in range(1, 41) for stage in ("line", "full"))
    page = show(f"/call?seed=1&calls=1&summary=1&round=41&wins={wins}")
    assert " ".join(printed(page, "A4")).count("on call 20") == 80
    assert smallest_in_print(page) > 7.99


def test_marks_are_tapped_and_a_reason_is_given(show):
    page = show("/chance?view=now&call=2&next=1", PHONE, touch=True)
    for column in 1, 2, 4:
        cell(page, 3, column).tap()
    expect(answer(page)).to_contain_text("These marks cannot be")
    box(page, "Calls so far").fill("25")
    cell(page, 1, 1).tap()
    settle(page)
    expect(answer(page)).to_contain_text("Your card: 2% on the next call")
