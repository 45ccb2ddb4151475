"""Remake the README's pictures; or, given a folder, save every screen there at four sizes."""

import shutil
import sys
from base64 import b64encode
from pathlib import Path
from tempfile import TemporaryDirectory

from playwright.sync_api import Browser, sync_playwright

from tests.browser.screens import CHROMIUM, DESKTOP, FLAGS, PHONE, PHONE_ON_SIDE, TABLET, Screen
from tests.browser.tour import tour
from tests.servers import ROOT, Server

FEATURED = ("draw", "fives", "triangles", "lobby")


def photograph(screen: Screen, size: tuple[int, int]) -> bytes:
    screen.page.set_viewport_size({"width": size[0], "height": size[1]})
    screen.page.evaluate("new Promise(drawn => requestAnimationFrame(() => setTimeout(drawn)))")
    return screen.page.screenshot(animations="disabled")


def save_side_by_side(browser: Browser, pictures: list[bytes], path: Path) -> None:
    page = browser.new_page(viewport={"width": 380 * len(pictures) + 20, "height": 680})
    style = "width: 360px; margin: 20px 0 0 20px; border-radius: 18px"
    images = "".join(
        f'<img style="{style}" src="data:image/png;base64,{b64encode(picture).decode()}">'
        for picture in pictures
    )
    page.set_content(f'<body style="margin: 0; background: #101412">{images}')
    page.screenshot(path=path, type="jpeg", quality=88)


def main(folder: Path | None) -> None:
    program = next(filter(None, map(shutil.which, CHROMIUM)))
    with TemporaryDirectory() as data, Server(data) as server, sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=program, args=FLAGS)
        featured = []
        for name, screen in tour(lambda: Screen(browser, server, PHONE)):
            if folder:
                folder.mkdir(parents=True, exist_ok=True)
                for size in (DESKTOP, TABLET, PHONE_ON_SIDE, PHONE):
                    (folder / f"{name}-{size[0]}.png").write_bytes(photograph(screen, size))
            elif name in FEATURED:
                featured.append(photograph(screen, PHONE))
        if featured:
            save_side_by_side(browser, featured, ROOT / "docs" / "phones.jpg")


if __name__ == "__main__":
    main(Path(sys.argv[1]) if sys.argv[1:] else None)
