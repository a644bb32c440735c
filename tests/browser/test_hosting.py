"""The app as it is deployed: from a wheel, and behind nginx."""

import subprocess
import sys
from contextlib import ExitStack
from urllib.parse import urlsplit

import psutil
import pytest
from playwright.sync_api import expect

from bingo import US75, Lines, calls_to_win
from tests.browser.conftest import answer, box, downloaded, link_of, nginx, settle, share
from tests.harness import HOST, ROOT, fetched, free_port, loopback_flags, running, serve

# Debian's own site, which it enables after the files in conf.d.
DEFAULT_SITE = """
server {{
    listen {address} default_server;
    root /var/www/html;
    server_name _;
    location / {{ try_files $uri $uri/ =404; }}
}}
"""


def test_a_wheel_runs_the_themed_app_from_any_folder(visit, tmp_path, monkeypatch):
    site = tmp_path / "site"
    build = [sys.executable, "-m", "build", "--wheel", "--no-isolation", "-o", tmp_path, ROOT]
    subprocess.run(build, check=True, capture_output=True, timeout=120)
    install = [sys.executable, "-m", "pip", "install", "--no-deps", "--no-index", "--target", site]
    subprocess.run(
        [*install, *tmp_path.glob("*.whl")], check=True, capture_output=True, timeout=120
    )
    monkeypatch.setenv("PYTHONPATH", str(site))
    port = free_port()
    with running([str(site / "bin/bingo-lab"), *loopback_flags(port)], port, tmp_path) as server:
        page = visit(f"{server.url}/grid?size=6", theme="dark")
        expect(answer(page)).to_contain_text("24 marks")
        expect(page.get_by_role("img", name="Best: 24 marks")).to_be_visible()
        expect(page.locator(".stApp")).to_have_css("background-color", "rgb(16, 21, 29)")
        assert page.url == f"{server.url}/grid?size=6"  # A link opens on a cold server.
        children = server.process.children()
    assert children
    assert psutil.wait_procs(children, 30)[1] == []


@pytest.fixture(scope="module")
def proxied(tmp_path_factory):
    """The shipped config with a name and our ports, beside a default site, before two replicas."""
    with ExitStack() as stack:
        flag = "--server.baseUrlPath=bingo"
        replicas = [stack.enter_context(serve("streamlit_app.py", flag)) for _ in range(2)]
        port, site = free_port(), (ROOT / "deploy/nginx.conf").read_text()
        site = site.replace("listen 80;", f"listen {HOST}:{port}; server_name {HOST};")
        site += DEFAULT_SITE.format(address=f"{HOST}:{port}")
        for shipped, replica in zip((8501, 8502), replicas, strict=True):
            site = site.replace(f":{shipped};", f":{replica.port};")
        url = stack.enter_context(nginx(site, port, tmp_path_factory.mktemp("nginx")))
        yield f"{url}/bingo", replicas


def test_a_replica_that_has_drawn_no_page_serves_our_files(show, proxied):
    """An embed in another site sends no cookie, so nothing can tie it to one replica."""
    page = show("/grid")
    files = page.evaluate("[...document.querySelectorAll('[href*=files]')].map((e) => e.href)")
    for replica in proxied[1]:
        paths = (urlsplit(file).path for file in files[::20])
        assert {page.request.get(f"{replica.url}/bingo{path}").status for path in paths} == {200}


def test_a_first_visit_is_small_and_a_second_is_almost_nothing(browser, proxied):
    page = browser.new_page()
    sizes, totals = fetched(page), []
    for link in "deal?seed=1&card=1", "odds", "odds":
        page.goto(f"{proxied[0]}/{link}")
        settle(page)
        totals.append(sum(sizes))
    page.context.close()
    card, curve, again = totals
    assert card < 1.1e6, "A pupil's card needs no Plotly"
    assert curve < 2.5e6
    assert again - curve < 2e4


def test_nginx_takes_our_longest_link(visit, proxied):
    drawing = "-".join(["".join(f"{c}{r}" for c in "abcdefghij" for r in range(1, 11))] * 64)
    words = "%0A".join(f"{n:043}" for n in range(300))
    query = f"game=list&words={words}&shapes={drawing}&pin_shapes={drawing}"
    page = visit(f"{proxied[0]}/Odds?{query}")
    assert (len(query) > 40_000, link_of(page)["words"].count("\n")) == (True, 299)


def test_two_replicas_share_the_visitors_and_either_can_go(visit, proxied):
    url, replicas = proxied
    link, built = f"{url}/odds?players=100&call=20&balls=50", [r.tables_built() for r in replicas]

    # Everyone comes from one address, yet both replicas come to build the table.
    pages = []
    while any(r.tables_built() == before for r, before in zip(replicas, built, strict=True)):
        assert len(pages) < 8
        pages.append(visit(link))
    chance = calls_to_win(US75.with_balls(50), Lines(), cards=100).by(20)
    assert float(downloaded(pages[0])[19]["chance_by"]) == pytest.approx(chance)
    assert share(pages[0]).startswith(f"{url}/odds?")

    # The first and last visitor are on different replicas, so one of them loses theirs.
    replicas[0].process.kill()
    for page in pages[0], pages[-1]:
        page.keyboard.press("Escape")
        page.get_by_role("link", name="Fewest marks").click()
        expect(answer(page)).to_contain_text("16 marks", timeout=60_000)
        assert page.url == f"{url}/grid"
    pages[0].get_by_role("link", name="Bingo Lab").click()
    pages[0].wait_for_url(f"{url}/?players=100")
    pages[0].reload()
    expect(pages[0].get_by_text("6.08 quadrillion")).to_be_visible()


@pytest.mark.parametrize("path", ["Odds.?Players=200).", "odds%3Fplayers=200"])
def test_a_mangled_address_opens_its_page(visit, path):
    page = visit(f"/{path}")
    expect(box(page, "Players")).to_have_value("200")
    expect(page.get_by_role("slider", name="A winner by call")).to_be_visible()
    expect(page.get_by_role("alert")).to_have_count(0)
