"""The app in a stand-in for Community Cloud: plain `streamlit run`, in a frame, under a badge."""

from pathlib import Path
from urllib.parse import parse_qsl

import pytest
from playwright.sync_api import expect

from tests.browser.conftest import LAPTOP, PHONE, answer, button, nginx, settle, share, slider
from tests.harness import HOST, free_port

COVERED = """() => [...document.querySelectorAll(".lab :is(a, button, input)")].filter((e) => {
  const { right, bottom } = e.getBoundingClientRect();
  return right > innerWidth - 140 && bottom > innerHeight - 46 && e.checkVisibility();
}).map((e) => e.textContent)"""


@pytest.fixture(scope="module")
def cloud(server, tmp_path_factory):
    """A proxy strips the frame's folder, which the app knows nothing of."""
    port = free_port()
    site = f"""server {{ listen {HOST}:{port}; types {{ text/html html; text/javascript js; }}
        location / {{ root {Path(__file__).parent}; try_files $uri /cloud.html =404; }}
        location /~/+/ {{ proxy_pass {server.url}/; proxy_http_version 1.1;
            proxy_set_header Host $http_host; proxy_set_header Upgrade $http_upgrade;
            proxy_set_header Connection upgrade; }} }}"""
    with nginx(site, port, tmp_path_factory.mktemp("cloud")) as url:
        yield url


def framed(visit, url, size=LAPTOP):
    """The outer page, and the app's frame at rest."""
    page = visit(url, size, ready=lambda page: None)
    settle(app := page.locator("iframe").element_handle().content_frame())
    return page, app


def test_the_address_outside_follows_acts_pages_and_back(visit, cloud):
    page, app = framed(visit, f"{cloud}/grid?size=6")
    slider(app, "Size").press("ArrowRight")
    expect(page).to_have_url(f"{cloud}/grid?size=7")
    app.get_by_role("link", name="Card count").click()
    expect(page).to_have_url(f"{cloud}/cards")
    button(app, "Deal another").click()
    expect(page).to_have_url(f"{cloud}/cards?seed=2")
    for link in "cards", "grid?size=7":
        app.evaluate("history.back()")
        expect(page).to_have_url(f"{cloud}/{link}")
    expect(answer(app)).to_contain_text("32 marks")


def test_share_and_the_code_give_the_address_outside(visit, cloud):
    page, app = framed(visit, f"{cloud}/deal?players=7&view=phones")
    query = app.url.partition("?")[2]
    seed = dict(parse_qsl(query))["seed"]
    expect(page).to_have_url(f"{cloud}/deal?{query}")
    code = app.get_by_role("link", name="QR code")
    expect(code).to_have_attribute("href", f"{cloud}/deal?players=7&seed={seed}&view=pick")
    assert share(app).startswith(f"{cloud}/deal?")


def test_a_clicker_and_ctrl_p_reach_the_app_without_a_click(visit, cloud):
    page, app = framed(visit, f"{cloud}/classroom?view=class&seed=1")
    page.keyboard.press("PageDown")
    expect(answer(app)).to_contain_text("1 call so far")
    app.evaluate("() => { window.print = () => { window.printed = true; }; }")
    page.keyboard.press("Control+p")
    app.wait_for_function("window.printed")


@pytest.mark.parametrize("size", [LAPTOP, PHONE])
def test_the_badge_covers_no_control(visit, cloud, size):
    _, app = framed(visit, f"{cloud}/classroom?view=class&seed=1", size)
    app.get_by_test_id("stMain").evaluate("e => e.scrollTo(0, e.scrollHeight)")
    assert app.evaluate(COVERED) == []
    app.locator("#opens-download").click()
    assert app.evaluate(COVERED) == []


def test_a_link_with_its_parameters_after_a_hash_opens_and_the_address_outside_follows(
    visit, cloud
):
    page, app = framed(visit, f"{cloud}/grid#size=7")
    expect(answer(app)).to_contain_text("32 marks")
    expect(page).to_have_url(f"{cloud}/grid?size=7")
