"""The app as it is deployed: from a wheel, and behind nginx."""

import os
import shutil
import subprocess
import sys
from contextlib import ExitStack, contextmanager

import psutil
import pytest
from playwright.sync_api import expect

from tests.browser.conftest import answer, box, downloaded, link_of, missing, settle, share
from tests.harness import HOST, ROOT, fetched, free_port, loopback_flags, running, serve


def test_a_wheel_runs_the_themed_app_from_any_folder(visit, tmp_path, monkeypatch):
    site = tmp_path / "site"
    build = [sys.executable, "-m", "build", "--wheel", "--no-isolation", "-o", tmp_path, ROOT]
    subprocess.run(build, check=True, capture_output=True)
    install = [sys.executable, "-m", "pip", "install", "--no-deps", "--no-index", "--target", site]
    subprocess.run([*install, *tmp_path.glob("*.whl")], check=True, capture_output=True)
    monkeypatch.setenv("PYTHONPATH", str(site))
    port = free_port()
    with running([str(site / "bin/bingo-lab"), *loopback_flags(port)], port, tmp_path) as server:
        page = visit(f"{server.url}/grid?size=6", theme="dark")
        expect(answer(page)).to_contain_text("24 marks")
        expect(page.get_by_role("img", name="Best: 24 marks")).to_be_visible()
        expect(page.locator(".stApp")).to_have_css("background-color", "rgb(16, 21, 29)")


@contextmanager
def nginx(site, port, folder):
    program = shutil.which("nginx", path=os.environ["PATH"] + os.pathsep + "/usr/sbin")
    if not program:
        missing("No nginx. Install it to test deploy/nginx.conf.")
    kinds = "client_body", "proxy", "fastcgi", "uwsgi", "scgi"
    scratch = "".join(f"{kind}_temp_path {folder};" for kind in kinds)
    (folder / "nginx.conf").write_text(
        f"daemon off; master_process off; pid {folder}/pid; events {{}}\n"
        f"http {{ access_log off; {scratch}\n{site} }}"
    )
    with running([program, "-e", "stderr", "-c", str(folder / "nginx.conf")], port) as proxy:
        yield proxy.url


@pytest.fixture
def proxied(tmp_path):
    """The shipped config, changed only in its ports, before two replicas."""
    with ExitStack() as stack:
        flag = "--server.baseUrlPath=bingo"
        replicas = [stack.enter_context(serve("serve.py", flag)) for _ in range(2)]
        port, site = free_port(), (ROOT / "deploy/nginx.conf").read_text()
        site = site.replace("listen 80;", f"listen {HOST}:{port};")
        for shipped, replica in zip((8501, 8502), replicas, strict=True):
            site = site.replace(f":{shipped};", f":{replica.port};")
        yield stack.enter_context(nginx(site, port, tmp_path)) + "/bingo", replicas


def test_two_replicas_behind_nginx(visit, proxied):
    url, replicas = proxied
    link = f"{url}/odds?players=100&call=20"

    # Everyone comes from one address, yet both replicas come to build the table.
    pages = []
    while not all(replica.tables_built() for replica in replicas):
        assert len(pages) < 20
        pages.append(visit(link, before=lambda page: None))
    for page in pages[0], pages[-1]:
        expect(answer(page)).to_contain_text("87.7%")
        assert downloaded(page)[19]["chance_by"].startswith("0.87705377")
    shared = share(pages[0])
    assert shared.startswith(f"{url}/odds?")
    expect(answer(visit(shared))).to_contain_text("87.7%")

    # The first and last visitor are on different replicas, so one of them loses theirs.
    for page in pages[0], pages[-1]:
        page.keyboard.press("Escape")
        page.get_by_role("link", name="Plan").click()
        expect(answer(page)).to_contain_text("16.2%")
    replicas[0].process.kill()
    for page in pages[0], pages[-1]:
        page.reload()
        expect(answer(page)).to_contain_text("16.2%")
        assert page.url == f"{url}/plan?players=100"
    expect(visit(url).get_by_text("6.08 quadrillion")).to_be_visible()


def visits(browser, url):
    """The bytes that a first visit fetches, and a second."""
    context = browser.new_context()
    pages = [context.new_page(), context.new_page()]
    sizes = [fetched(page) for page in pages]
    for page in pages:
        page.goto(url)
        settle(page)
    context.close()
    return map(sum, sizes)


def test_a_first_visit_is_small_and_a_second_is_almost_nothing(browser, server, proxied):
    for url in server.url, proxied[0]:
        first, second = visits(browser, f"{url}/odds")
        assert 1e6 < first < 2.5e6
        assert second < 2e4


def test_nginx_keeps_its_cookie_off_files_and_takes_our_longest_link(visit, proxied):
    url, _ = proxied
    drawing = "-".join(["".join(f"{c}{r}" for c in "abcdefghij" for r in range(1, 11))] * 64)
    words = "%0A".join(f"{n:043}" for n in range(300))
    query = f"game=list&words={words}&shapes={drawing}&pin_shapes={drawing}"
    page = visit(f"{url}/Odds?{query}")
    assert (len(query) > 40_000, link_of(page)["words"].count("\n")) == (True, 299)

    def cookie(address, **headers):
        return page.request.get(address, headers=headers).headers.get("set-cookie", "")

    scripts = page.evaluate("[...document.scripts].map((s) => s.src).filter(Boolean)")
    assert [cookie(script) for script in (*scripts, f"{url}/favicon.png")] == [""] * 3
    assert cookie(f"{url}/odds").endswith("SameSite=Lax")
    assert cookie(f"{url}/odds", **{"X-Forwarded-Proto": "https"}).endswith("; Secure")


def test_share_gives_the_address_outside_a_frame(visit, server, tmp_path):
    """As on Community Cloud: a proxy strips the frame's folder, which the app knows nothing of."""
    port = free_port()
    frame = '<iframe src="/~/+$request_uri" style="width:100%;height:96vh"></iframe>'
    site = f"""server {{ listen {HOST}:{port};
        location / {{ default_type text/html; return 200 '{frame}'; }}
        location /~/+/ {{ proxy_pass {server.url}/; proxy_http_version 1.1;
            proxy_set_header Host $http_host; proxy_set_header Upgrade $http_upgrade;
            proxy_set_header Connection upgrade; }} }}"""
    with nginx(site, port, tmp_path) as url:
        page = visit("/grid")
        page.goto(f"{url}/deal?players=7&seed=3")
        inside = page.frame_locator("iframe")
        code = inside.get_by_role("link", name="QR code")
        expect(code).to_have_attribute("href", f"{url}/deal?players=7&seed=3&view=pick")
        page.goto(share(inside))
        assert page.url.startswith(f"{url}/deal?")
        expect(answer(inside)).to_contain_text("7 cards")


@pytest.mark.parametrize("path", ["Odds?Players=200", "odds.?players=200).", "odds%3Fplayers=200"])
def test_a_mangled_address_opens_its_page(visit, path):
    page = visit(f"/{path}")
    expect(box(page, "Players")).to_have_value("200")
    expect(page.get_by_role("slider", name="A winner by call")).to_be_visible()
    expect(page.get_by_role("alert")).to_have_count(0)


def test_plain_streamlit_run_has_its_worker_too(visit):
    with serve("streamlit_app.py") as plain:
        expect(answer(visit(f"{plain.url}/odds?game=uk90&players=100"))).to_contain_text("28.4")
        children = plain.process.children()
    assert children
    assert psutil.wait_procs(children, 30)[1] == []
