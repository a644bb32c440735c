"""Records the README's pictures: a drag of Players on /odds, and a still of two other pages."""

from io import BytesIO

from PIL import Image
from playwright.sync_api import Page, sync_playwright

from tests.harness import ROOT, launch, serve

STOPS = [*range(14, 0, -1), *range(36), *range(36, 14, -2)]
WIDTH, MILLISECONDS_A_FRAME, THUMB = 900, 90, 22
STILLS = {"cards": "cards", "marks": "grid?why=crossings"}


def _shot(page: Page) -> Image.Image:
    shot = Image.open(BytesIO(page.screenshot())).convert("RGB")
    return shot.resize((WIDTH, WIDTH * shot.height // shot.width))


def main() -> None:
    """Writes the pictures to docs/."""
    with serve() as server, sync_playwright() as playwright:
        page = launch(playwright).new_page(viewport={"width": 1100, "height": 620})
        for name, link in STILLS.items():
            page.goto(f"{server.url}/{link}")
            page.wait_for_selector(".picture svg")
            page.wait_for_timeout(1_000)
            _shot(page).quantize(128).save(ROOT / f"docs/{name}.png", optimize=True)
        page.goto(f"{server.url}/odds?call=20")
        page.wait_for_selector(".scatterlayer path", state="attached")
        slider = page.get_by_role("slider", name="Players")
        slider.hover()
        page.wait_for_timeout(2_000)
        area, last = slider.bounding_box(), int(slider.get_attribute("max") or 0)
        assert area
        frames: list[Image.Image] = []
        for stop in STOPS:
            x = area["x"] + THUMB / 2 + (area["width"] - THUMB) * stop / last
            page.mouse.move(x, area["y"] + area["height"] / 2)
            if not frames:
                page.mouse.down()
            frames.append(_shot(page))
    palette = frames[0].quantize(96)
    first, *rest = (frame.quantize(palette=palette, dither=Image.Dither.NONE) for frame in frames)
    waits = [1_200, *[MILLISECONDS_A_FRAME] * len(rest)]
    first.save(ROOT / "docs/drag.gif", save_all=True, append_images=rest, duration=waits, loop=0)


if __name__ == "__main__":
    main()
