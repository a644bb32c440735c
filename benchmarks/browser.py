"""From a key press on a slider to the redrawn picture, in Chromium, against the bare page."""

from statistics import median

from playwright.sync_api import Page, sync_playwright

from tests.harness import BARE, launch, report, serve

PRESSES = 50

# Resolves with the milliseconds from the next key press until a frame shows a changed picture.
STOPWATCH = """(picture) => {
  const look = {
    chart: () => [...document.querySelectorAll(".scatterlayer path")]
      .map((path) => path.getAttribute("d")).join(),
    card: () => document.querySelector(".stBidiComponentIsolated")
      ?.shadowRoot?.querySelector(".cells")?.textContent,
  }[picture];
  const before = look();
  window.stopwatch = new Promise((resolve, reject) => addEventListener("keydown", ({timeStamp}) => {
    setTimeout(() => reject(new Error("The picture did not change.")), 10000);
    const check = () => look() && look() !== before
      ? setTimeout(() => resolve(performance.now() - timeStamp))
      : requestAnimationFrame(check);
    check();
  }, {once: true, capture: true}));
}"""

# The link, the slider, and the picture it changes. /cards draws a card and no chart.
PAGES = {
    "/odds": ("/odds", "Players", "chart"),
    "/cards": ("/cards?game=us75", "Balls", "card"),
    "/grid": ("/grid", "Size, N", "chart"),
}


def press(page: Page, slider: str, picture: str, turn: int) -> float:
    page.get_by_role("slider", name=slider).focus()
    page.evaluate(STOPWATCH, picture)
    page.keyboard.press("ArrowRight" if turn % 10 < 5 else "ArrowLeft")
    elapsed = float(page.evaluate("window.stopwatch"))
    page.wait_for_timeout(250)
    return elapsed


def main() -> None:
    with serve() as app, serve(BARE) as bare, sync_playwright() as playwright:
        browser = launch(playwright)
        baseline = browser.new_page()
        baseline.goto(bare.url)
        for name, (link, slider, picture) in PAGES.items():
            page = browser.new_page()
            page.goto(app.url + link)
            page.wait_for_timeout(4_000)
            pairs = [
                (press(page, slider, picture, turn), press(baseline, "Players", "chart", turn))
                for turn in range(PRESSES)
            ]
            ours, theirs = map(median, zip(*pairs, strict=True))
            figure = f"{ours / theirs:.2f}× ({ours:.0f} ms against {theirs:.0f})"
            report(f"Key press to redrawn {picture}, {name}", figure, "1.5×", ours <= 1.5 * theirs)
            page.close()


if __name__ == "__main__":
    main()
