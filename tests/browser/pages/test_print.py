"""What is printed is black on white and whole, with nothing to tap."""

import re

import pytest

from games.engine import Rules
from tests.browser import nights
from tests.browser.staging import stage
from tests.browser.tour import LONG_NAMES, last_play

pytestmark = pytest.mark.slow

PRINTED_WIDTH = 688  # A4, the narrower sheet, between its margins.
FAULTS = """() => [...document.querySelectorAll("html, body, body *:not(svg *)")].filter(node => {
    const style = getComputedStyle(node);
    if (!node.checkVisibility() || node.closest(".unseen")) return false;
    return node.matches("button, .button, nav, input")
        || style.color !== "rgb(0, 0, 0)"
        || style.backgroundColor !== "rgba(0, 0, 0, 0)"
        || node.getBoundingClientRect().right > innerWidth + 1
        || (style.textOverflow === "ellipsis" && node.scrollWidth > node.clientWidth);
}).map(node => node.outerHTML.slice(0, 80))"""


def sheets_printed(page, *said):
    """How many sheets the page takes, on the paper that needs more."""
    page.emulate_media(media="print")
    assert page.evaluate(FAULTS) == []
    assert [words for words in said if words not in page.inner_text("main")] == []
    pdfs = [page.pdf(format=paper) for paper in ("A4", "Letter")]
    page.emulate_media(media="screen")
    return max(len(re.findall(rb"/Type /Page\b", pdf)) for pdf in pdfs)


def test_a_nights_papers_and_a_score_sheet_print_from_the_dark_scheme(visit):
    ann = visit((PRINTED_WIDTH, 900), color_scheme="dark")
    page, title = ann.page, "The Wolfeschlegelsteinhausen Memorial Cup for all comers"
    path = nights.open_night(ann, title=title)
    nights.post(ann, f"{path}add/", *({"name": name} for name in LONG_NAMES))
    nights.post(ann, f"{path}next/", {})
    nights.post(ann, f"{path}results/1/1/", {"score_0": 100, "score_1": 40})
    for paper, said in {"poster": [], "standings": LONG_NAMES, "tables/1": LONG_NAMES}.items():
        page.goto(path)
        page.goto(page.get_attribute(f"a[href$='/print/{paper}/']", "href"))
        assert sheets_printed(page, title, *said) == 1
    page.goto(nights.post(ann, f"{path}again/", {}))
    page.goto(page.get_attribute("#season a", "href") + "print/")
    assert sheets_printed(page, title, "+60", "1 night") == 1
    ann.start(players=4, **{f"name_{seat}": name for seat, name in enumerate(LONG_NAMES)})
    stage(ann, last_play(Rules(4))).play_round()
    page.goto(f"/g/{ann.code}/scores/")
    page.goto(page.get_attribute("a[href$='/print/']", "href"))
    assert sheets_printed(page, *LONG_NAMES) == 1
    page.evaluate("() => { window.print = () => document.title = 'printed' }")
    ann.tap("#print")
    assert page.title() == "printed"
