"""Downloads, Share and paper."""

import re
from xml.etree import ElementTree

import pytest
from PIL import Image
from playwright.sync_api import expect

from tests.browser.conftest import (
    PHONE,
    answer,
    box,
    button,
    copied,
    download,
    downloaded,
    printed,
    settle,
    share,
    slider,
)


def test_the_csv_follows_a_slider_that_has_only_just_moved(show):
    page = show("/odds?players=80")
    slider(page, "Players").press("ArrowRight")
    assert float(downloaded(page)[19]["chance_by"]) == pytest.approx(0.877053778, abs=1e-9)
    name = download(page, "CSV").suggested_filename
    assert re.fullmatch(r"bingo-odds-75-ball-any-line-100-players-\w{8}\.csv", name)


@pytest.mark.parametrize(
    ("link", "words"),
    [
        ("/odds?pin_players=5", ["someone shouts bingo?", "Usually 13 to 24", "pinned: 5 players"]),
        ("/cards", ["How many different cards", "735,210", "80–90"]),
        ("/grid", ["How few marks", "Best: 16 marks", "Fewest marks"]),
    ],
)
def test_a_picture_is_titled_with_its_question(show, link, words):
    page = show(link, PHONE, theme="dark")
    text = " ".join(ElementTree.parse(download(page, "SVG").path()).getroot().itertext())
    assert [each for each in words if each not in text] == []
    picture = Image.open(download(page, "PNG").path()).convert("RGB")
    assert (picture.size, picture.getpixel((0, 0))) == ((2400, 1440), (255, 255, 255))
    assert len(picture.crop((0, 400, 2400, 1440)).getcolors(10**6)) > 100


def test_share_on_a_phone(show):
    page = show("/odds?each=3&projector=1", PHONE)
    url = share(page)
    assert "projector" not in url
    button(page, "Copy").click()
    assert copied(page) == url
    assert button(page, "Copy").bounding_box()["height"] >= 44
    expect(page.get_by_role("img", name="QR code")).to_be_in_viewport(ratio=1)
    expect(page.get_by_text("other devices cannot open")).to_be_visible()
    said, snippet = answer(page).text_content(), box(page, "Embed snippet").input_value()
    page.goto(url)
    expect(answer(page)).to_have_text(said)

    embedded = page
    embedded.goto(re.search('src="(.*?)"', snippet)[1])
    settle(embedded)
    expect(embedded.locator(".bar")).to_be_hidden()
    slider(embedded, "Players").press("ArrowRight")
    expect(embedded).to_have_url(re.compile("^(?=.*embed=true)(?=.*players=60)"))


@pytest.mark.parametrize("paper", ["A4", "Letter"])
@pytest.mark.parametrize("link", ["/odds?view=crowd", "/grid?projector=1"])
def test_printing_gives_one_sheet(show, link, paper):
    page = show(link, theme="dark")
    assert len(printed(page, paper)) == 1
    page.emulate_media(media="print")
    expect(page.get_by_test_id("stApp")).to_have_css("background-color", "rgb(255, 255, 255)")
