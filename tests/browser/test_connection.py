"""A page carries on from its link when the server has forgotten its visitor."""

import re

from playwright.sync_api import expect

from tests.browser.conftest import answer, box, button, link_of, slider
from tests.harness import free_port, serve


def test_a_page_outlives_a_restart_and_keeps_what_was_done_meanwhile(visit):
    port = free_port()
    with serve(port=port) as server:
        page = visit(f"{server.url}/odds?game=list&call=12")
    expect(page.get_by_role("alert")).to_contain_text("No connection")
    slider(page, "Players").press("ArrowRight")
    with serve(port=port):
        expect(page).to_have_url(re.compile("game=list&call=12&players=60"), timeout=60_000)
        expect(page.get_by_role("alert")).to_have_count(0)
    with serve(port=port):
        expect(page.locator("[data-test-connection-state=CONNECTED]")).to_be_attached(
            timeout=60_000
        )
        button(page, "Pin to compare").click()
        expect(answer(page)).to_contain_text("Pinned")
        assert link_of(page)["pin_players"] == "60"


def test_a_page_carries_on_after_its_visit_has_expired(visit):
    sockets, offline = [], []

    def relay(socket):
        socket.close() if offline else sockets.append((socket, socket.connect_to_server()))

    with serve("streamlit_app.py", "--server.disconnectedSessionTTL=1") as server:
        page = visit(
            f"{server.url}/plan?prizes=3", before=lambda p: p.route_web_socket("**", relay)
        )
        offline.append(True)
        for end in sockets.pop():
            end.close()
        page.wait_for_timeout(2_500)
        offline.clear()
        box(page, "People").fill("100")
        page.keyboard.press("Enter")
        expect(answer(page)).to_contain_text("16.2%", timeout=60_000)
        assert link_of(page) == {"prizes": "3", "players": "100"}
