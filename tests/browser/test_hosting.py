"""The app as it is deployed: from a wheel, and behind nginx."""

import os
import shutil
import subprocess
import sys
from contextlib import ExitStack

import pytest
from playwright.sync_api import expect

from tests.browser.conftest import answer, downloaded, missing, share
from tests.harness import HOST, ROOT, free_port, loopback_flags, running, serve


def test_a_wheel_runs_the_themed_app_from_any_folder(visit, tmp_path, monkeypatch):
    site = tmp_path / "site"
    build = [sys.executable, "-m", "build", "--wheel", "--no-isolation", "-o", tmp_path, ROOT]
    subprocess.run(build, check=True, capture_output=True)
    install = [sys.executable, "-m", "pip", "install", "--no-deps", "--no-index", "--target", site]
    subprocess.run([*install, *tmp_path.glob("*.whl")], check=True, capture_output=True)
    monkeypatch.setenv("PYTHONPATH", str(site))
    port = free_port()
    with running([str(site / "bin/bingo-lab"), *loopback_flags(port)], port, tmp_path) as server:
        page = visit(f"{server.url}/grid?size=6", color_scheme="dark")
        expect(answer(page)).to_contain_text("24 marks")
        expect(page.get_by_role("img", name="Best: 24 marks")).to_be_visible()
        expect(page.locator(".stApp")).to_have_css("background-color", "rgb(16, 21, 29)")


@pytest.fixture
def proxied(tmp_path):
    """The shipped config, changed only in its ports, before two replicas."""
    nginx = shutil.which("nginx", path=os.environ["PATH"] + os.pathsep + "/usr/sbin")
    if not nginx:
        missing("No nginx. Install it to test deploy/nginx.conf.")
    with ExitStack() as stack:
        flag = "--server.baseUrlPath=bingo"
        replicas = [stack.enter_context(serve("streamlit_app.py", flag)) for _ in range(2)]
        port, site = free_port(), (ROOT / "deploy/nginx.conf").read_text()
        site = site.replace("listen 80;", f"listen {HOST}:{port};")
        for shipped, replica in zip((8501, 8502), replicas, strict=True):
            site = site.replace(f":{shipped};", f":{replica.port};")
        kinds = "client_body", "proxy", "fastcgi", "uwsgi", "scgi"
        scratch = "".join(f"{kind}_temp_path {tmp_path};" for kind in kinds)
        (tmp_path / "nginx.conf").write_text(
            f"daemon off; master_process off; pid {tmp_path}/pid; events {{}}\n"
            f"http {{ access_log off; {scratch}\n{site} }}"
        )
        command = [nginx, "-e", "stderr", "-c", str(tmp_path / "nginx.conf")]
        yield stack.enter_context(running(command, port)).url + "/bingo", replicas


def test_two_replicas_behind_nginx(visit, proxied):
    url, replicas = proxied
    link = f"{url}/odds?players=100&call=20"

    # Everyone comes from one address, yet both replicas come to build the table.
    pages = []
    while not all(replica.tables_built() for replica in replicas):
        assert len(pages) < 20
        pages.append(visit(link))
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
