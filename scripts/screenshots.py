"""Remake the README's pictures; or, given a folder, save screens there, each at seven sizes."""

import argparse
import shutil
from base64 import b64encode
from collections.abc import Iterator
from functools import partial
from pathlib import Path
from tempfile import TemporaryDirectory

from playwright.sync_api import Browser, sync_playwright

from games.engine import STYLES, Position, Rules
from tests.browser.screens import CHROMIUM, DESKTOP, FLAGS, FONT_SIZES, PHONE, SIZES, Screen
from tests.browser.staging import find, has_a_real_choice, stage
from tests.browser.tour import (
    GROUPS,
    LONG_NAMES,
    NAMES,
    TRAIN_FIELDS,
    TRAINS,
    has_a_choice_of_trains,
    tour,
)
from tests.servers import ROOT, Server

Tour = Iterator[tuple[str, Screen]]
SHEETS = {  # Each sheet's sizes, zoom and width.
    "phones": ([size for size in SIZES if min(size) < 600], 1, 1200),
    "large": ([size for size in SIZES if min(size) >= 600], 0.6, 1200),
}


def photograph(screen: Screen, size: tuple[int, int], text: str, whole: bool = False) -> bytes:
    page = screen.resize(size, text).page
    page.evaluate("document.getAnimations().forEach(animation => animation.cancel())")
    if whole:  # Chromium's own full-page picture forgets the font size.
        screen.resize((size[0], page.evaluate("document.documentElement.scrollHeight")), text)
    return page.screenshot()


def image(picture: bytes, style: str) -> str:
    return f'<img style="{style}" src="data:image/png;base64,{b64encode(picture).decode()}">'


def save_sheet(browser: Browser, images: list[str], width: int, path: Path) -> None:
    page = browser.new_page(viewport={"width": width, "height": 100})
    style = "display: flex; flex-wrap: wrap; align-items: start; gap: 20px; margin: 20px"
    page.set_content(f'<body style="{style}; background: #101412">{"".join(images)}')
    page.screenshot(path=path, quality=88 if path.suffix == ".jpg" else None, full_page=True)
    page.close()


def showcase(screen: Screen) -> Tour:
    """The home page, and three games with tiles still in hand."""
    screen.page.goto("/")
    yield "home", screen
    for name, rules, laid in [
        ("partners", STYLES["dominican"], 11),
        ("triangles", Rules(3, "triangle-points", target=400), 13),
    ]:
        options = {key: value for key, value in rules.options().items() if value is not None}
        screen.start(name=NAMES[0], players=rules.players, **options)
        stage(screen, find(rules, partial(is_lively, laid=laid)))
        screen.tap(".pick summary")
        yield name, screen
    screen.start(name=NAMES[0], players=6, **TRAIN_FIELDS)
    stage(screen, find(Rules(6, **TRAINS.options()), has_a_choice_of_trains)).tap(".pick summary")
    yield "trains", screen


def is_lively(now: Position, laid: int) -> bool:
    is_well_on = len(now.board.laid) > laid and len(now.hands[0]) in (4, 5, 6)
    return is_well_on and min(now.scores) >= 0 and any(now.scores) and has_a_real_choice(now)


def save_for_readme(browser: Browser, screens: Tour) -> None:
    phones, rounded = [], "border-radius: 18px"
    for name, screen in screens:
        if name == "partners":
            desktop = image(photograph(screen, DESKTOP, "normal"), rounded)
            save_sheet(browser, [desktop], DESKTOP[0] + 40, ROOT / "docs" / "desktop.jpg")
        phones.append(image(photograph(screen, PHONE, "normal"), rounded))
    save_sheet(browser, phones, 380 * len(phones) + 20, ROOT / "docs" / "phones.jpg")


def save_contact_sheets(browser: Browser, screens: Tour, options: argparse.Namespace) -> None:
    """Two sheets a screen: the phones at their own size, and the larger screens reduced."""
    options.folder.mkdir(parents=True, exist_ok=True)
    left = set(options.only)
    for name, screen in screens:
        if options.only and name not in left:
            continue
        for kind, (sizes, zoom, width) in SHEETS.items():
            pictures = [photograph(screen, size, options.text, options.whole) for size in sizes]
            path = options.folder / f"{name}-{options.language}-{options.text}-{kind}.png"
            save_sheet(browser, [image(each, f"zoom: {zoom}") for each in pictures], width, path)
            print(path)
        screen.resize(PHONE)
        left.discard(name)
        if options.only and not left:
            return
    if left:
        raise SystemExit(f"No such screen in these groups: {', '.join(sorted(left))}")


def parse() -> argparse.Namespace:
    parser = argparse.ArgumentParser(prog="make screenshots", description=__doc__)
    parser.add_argument("folder", nargs="?", type=Path)
    parser.add_argument("--groups", nargs="+", default=(), choices=GROUPS, help="of the tour")
    parser.add_argument("--only", nargs="+", default=(), metavar="SCREEN", help="in those groups")
    parser.add_argument("--language", default="en", choices=["en", "es"])
    parser.add_argument("--text", default="normal", choices=FONT_SIZES)
    parser.add_argument("--short-names", action="store_true")
    parser.add_argument("--whole", action="store_true", help="all of a page that scrolls")
    return parser.parse_args()


def main(options: argparse.Namespace) -> None:
    program = next(filter(None, map(shutil.which, ("chromium-headless-shell", *CHROMIUM))))
    with TemporaryDirectory() as data, Server(data) as server, sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=program, args=FLAGS)
        visit = partial(Screen, browser, server, PHONE, locale=options.language)
        if options.folder:
            names = NAMES if options.short_names else LONG_NAMES
            save_contact_sheets(browser, tour(visit, options.groups, names), options)
        else:
            save_for_readme(browser, showcase(visit()))


if __name__ == "__main__":
    main(parse())
