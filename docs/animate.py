"""Records the README's animation: a drag of the Players slider on /odds."""

from io import BytesIO

from PIL import Image
from playwright.sync_api import sync_playwright

from tests.harness import ROOT, launch, serve

STOPS = [*range(14, 0, -1), *range(36), *range(36, 14, -2)]
WIDTH, MILLISECONDS_A_FRAME, THUMB = 900, 90, 22


def main() -> None:
    with serve() as server, sync_playwright() as playwright:
        page = launch(playwright).new_page(viewport={"width": 1100, "height": 620})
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
            shot = Image.open(BytesIO(page.screenshot())).convert("RGB")
            frames.append(shot.resize((WIDTH, WIDTH * shot.height // shot.width)))
    palette = frames[0].quantize(96)
    first, *rest = (frame.quantize(palette=palette, dither=Image.Dither.NONE) for frame in frames)
    waits = [1_200, *[MILLISECONDS_A_FRAME] * len(rest)]
    first.save(ROOT / "docs/drag.gif", save_all=True, append_images=rest, duration=waits, loop=0)


if __name__ == "__main__":
    main()
