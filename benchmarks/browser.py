"""A drag, its release and a first visit in Chromium, against the bare page."""

from collections.abc import Callable
from functools import partial
from statistics import median
from time import sleep

from playwright.sync_api import Browser, Page, sync_playwright

from benchmarks.report import BARE, compare, report
from tests.harness import fetched, launch, serve

ROUNDS, STEPS = 15, 24
CURVE = "document.querySelector('.scatterlayer path.js-line')?.getAttribute('d')"
SKETCH = "document.querySelector('.picture .sketch path')"
SLOW_4G = {
    "offline": False,
    "latency": 150,
    "downloadThroughput": 200_000,
    "uploadThroughput": 94_000,
}

# Resolves with the milliseconds from the next such event until a frame shows Plotly's new curve.
STOPWATCH = f"""(event) => {{
  const before = {CURVE};
  window.stopwatch = new Promise((resolve, reject) => addEventListener(event, ({{timeStamp}}) => {{
    setTimeout(() => reject(new Error("The curve did not change.")), 10000);
    const check = () => {CURVE} && {CURVE} !== before
      ? setTimeout(() => resolve(performance.now() - timeStamp))
      : requestAnimationFrame(check);
    check();
  }}, {{once: true, capture: true}}));
}}"""


class Meter:
    """The CPU time of a page's own thread, and of all the browser's processes."""

    def __init__(self, browser: Browser, page: Page) -> None:
        self.whole, self.own = browser.new_browser_cdp_session(), page.context.new_cdp_session(page)
        self.own.send("Performance.enable", {"timeDomain": "threadTicks"})

    def _read(self) -> tuple[float, float]:
        metrics = {
            m["name"]: m["value"] for m in self.own.send("Performance.getMetrics")["metrics"]
        }
        processes = self.whole.send("SystemInfo.getProcessInfo")["processInfo"]
        return metrics["TaskDuration"], sum(process["cpuTime"] for process in processes)

    def milliseconds(self, work: Callable[[], None]) -> tuple[float, float]:
        own, whole = self._read()
        work()
        own_after, whole_after = self._read()
        return 1000 * (own_after - own), 1000 * (whole_after - whole)


def drag(page: Page, meter: Meter, turn: int) -> tuple[float, float, float]:
    """The two CPU times of a step, and the wait after the release. Each step is a new stop."""
    slider = page.get_by_role("slider", name="Players")
    area, stops = slider.bounding_box(), int(slider.get_attribute("max") or 0)
    assert area
    first = 3 + turn % 7
    places = [area["x"] + 11 + (area["width"] - 22) * i / stops for i in range(stops)]
    start, *path = places[first : first + STEPS + 1][:: 1 if turn % 2 else -1]
    middle = area["y"] + area["height"] / 2
    page.mouse.move(start, middle)
    page.mouse.down()
    page.wait_for_timeout(100)

    def steps() -> None:
        for x in path:
            # Playwright's own mouse runs a script in the page at every move.
            move = {"type": "mouseMoved", "x": x, "y": middle, "button": "left", "buttons": 1}
            meter.own.send("Input.dispatchMouseEvent", move)
            sleep(0.02)

    own, whole = meter.milliseconds(steps)
    page.evaluate(STOPWATCH, "pointerup")
    page.mouse.up()
    wait = float(page.evaluate("window.stopwatch"))
    page.wait_for_timeout(400)
    return own / STEPS, whole / STEPS, wait


def rerun(page: Page, meter: Meter, turn: int) -> tuple[float, float, float]:
    """The same three figures for a key press on the bare page. Its CPU is timed on a second one."""
    press = partial(page.keyboard.press, "ArrowRight" if turn % 2 else "ArrowLeft")
    page.get_by_role("slider", name="Players").focus()
    page.evaluate(STOPWATCH, "keydown")
    press()
    wait = float(page.evaluate("window.stopwatch"))
    page.wait_for_timeout(400)

    def again() -> None:
        press()
        page.wait_for_timeout(600)

    return *meter.milliseconds(again), wait


def on_a_phone(browser: Browser, url: str) -> list[tuple[float, float]]:
    """The seconds to the first curve and the megabytes fetched, for a first and a second visit."""
    context, found = browser.new_context(), []
    for _ in range(2):
        page = context.new_page()
        sizes, session = fetched(page), context.new_cdp_session(page)
        session.send("Network.enable")
        session.send("Network.emulateNetworkConditions", SLOW_4G)
        page.goto(f"{url}/odds", wait_until="commit")
        first = page.wait_for_function(
            f"({CURVE} || {SKETCH}) && performance.now()", timeout=120_000
        )
        page.wait_for_function(CURVE, timeout=120_000)
        found.append((first.json_value() / 1000, sum(sizes) / 1e6))
        page.close()
    context.close()
    return found


def main() -> None:
    with serve() as app, serve(BARE) as bare, sync_playwright() as playwright:
        browser = launch(playwright)
        page, baseline = browser.new_page(), browser.new_page()
        page.goto(f"{app.url}/odds")
        baseline.goto(bare.url)
        page.get_by_role("slider", name="Players").hover()
        page.wait_for_timeout(6_000)
        meters = Meter(browser, page), Meter(browser, baseline)
        rounds = [
            (*drag(page, meters[0], n), *rerun(baseline, meters[1], n)) for n in range(ROUNDS)
        ]
        own, whole, wait, bare_own, bare_whole, bare_wait = map(median, zip(*rounds, strict=True))
        report("A step of a Players drag, the page's thread", f"{own:.1f} ms", "8 ms", own < 8)
        compare("The same, against a rerun of the bare page", own, bare_own, 0.1)
        compare("The same, with all of the browser's processes", whole, bare_whole, 0.1)
        compare("Release to settled page, against the bare page", wait, bare_wait, 2.5)
        page.close()
        baseline.close()

        figures = (f"{s:.1f} s, {mb:.3f} MB" for s, mb in on_a_phone(browser, app.url))
        report("A first and a second visit on slow 4G", "; ".join(figures))


if __name__ == "__main__":
    main()
