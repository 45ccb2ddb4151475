"""Make the PNG icons and the invite picture from static/icons/icon.svg, with Chromium.

Run it from the top of the repository: python scripts/icons.py
"""

import shutil
from pathlib import Path

from playwright.sync_api import Page, sync_playwright

ICONS = Path(__file__).parent.parent / "static" / "icons"
FELT = "#1d7a50"

# Each number's pips, on a grid of three by three.
PIPS = {
    2: [(-1, 1), (1, -1)],
    3: [(-1, 1), (0, 0), (1, -1)],
    4: [(-1, -1), (-1, 1), (1, -1), (1, 1)],
    5: [(-1, -1), (-1, 1), (0, 0), (1, -1), (1, 1)],
    6: [(x, y) for x in (-1, 1) for y in (-1, 0, 1)],
}
# A line that runs off both sides: each tile's numbers, its place, and whether it lies crosswise.
LINE = [
    ((4, 2), -90, False),
    ((2, 6), -39, False),
    ((6, 6), 0, True),
    ((6, 3), 39, False),
    ((3, 5), 90, False),
]


def full_bleed(icon: str, scale: float) -> str:
    """For systems that cut their own shape from the icon: square, with the tile kept clear."""
    style = f"#felt{{rx:0}} #tile{{transform:translate(32px,31.4px) rotate(24deg) scale({scale})}}"
    return f"<style>{style}</style>{icon}"


def silhouette(icon: str) -> str:
    """For Android's status bar, which shows only a shape: the tile, with holes for pips."""
    style = "#felt,#tile rect:not(:last-of-type){display:none} rect{fill:#fff} path{stroke:#000}"
    mask = f'<mask id="holes">{icon}</mask><circle r="99" fill="#fff" mask="url(#holes)"/>'
    return f'<style>{style}</style><svg viewBox="0 0 64 64">{mask}</svg>'


def invite() -> str:
    tiles = "".join(laid_tile(*tile) for tile in LINE)
    return (
        f'<svg viewBox="-100 -52.5 200 105"><path d="M-100-53h200v106h-200z" fill="{FELT}"/>'
        f'<g transform="rotate(-10) scale(1.1)">{tiles}</g></svg>'
    )


def laid_tile(numbers: tuple[int, int], x: int, crosswise: bool) -> str:
    turn = "" if crosswise else "rotate(-90)"
    layers = "".join(
        f'<rect x="-12.5" y="-24.5" width="25" height="49" rx="4" fill="{colour}" '
        f'transform="translate({x} {drop}) {turn}"/>'
        for colour, drop in (("#125236", 3), ("#b9a87e", 1.5), ("#faf3e0", 0))
    )
    pips = "".join(
        f'<circle cx="{across * 6}" cy="{centre + down * 6.2}" r="2.4" fill="#1d1b19"/>'
        for number, centre in zip(numbers, (-12.3, 12.3), strict=True)
        for across, down in PIPS[number]
    )
    bar = '<path d="M-9 0H9" stroke="#8d8166" stroke-linecap="round"/>'
    return f'{layers}<g transform="translate({x}) {turn}">{bar}{pips}</g>'


def save(page: Page, name: str, picture: str, width: int, height: int) -> None:
    page.set_viewport_size({"width": width, "height": height})
    page.set_content(f"<style>body{{margin:0}} svg{{display:block}}</style>{picture}")
    page.screenshot(path=ICONS / name, omit_background=True)
    print(f"{name}: {(ICONS / name).stat().st_size:,} bytes")


def main() -> None:
    icon = (ICONS / "icon.svg").read_text()
    with sync_playwright() as playwright:
        page = playwright.chromium.launch(executable_path=shutil.which("chromium")).new_page()
        save(page, "icon-180.png", full_bleed(icon, 0.92), 180, 180)
        save(page, "icon-192.png", icon, 192, 192)
        save(page, "icon-512.png", icon, 512, 512)
        save(page, "maskable-512.png", full_bleed(icon, 0.82), 512, 512)
        save(page, "badge-96.png", silhouette(icon), 96, 96)
        save(page, "invite.png", invite(), 1200, 630)


if __name__ == "__main__":
    main()
