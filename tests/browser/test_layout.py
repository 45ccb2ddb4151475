"""Every screen, in each language, with long names: its layout at many sizes, and axe's checks.

One group alone: `pytest tests/browser/test_layout.py -k "endings and es-ES"`.
"""

from collections import defaultdict
from functools import partial
from itertools import cycle, product
from pathlib import Path

import pytest
from django.template.loader import render_to_string

from games.render.history.score_sheet import SHORT_NAME, SheetCell
from games.render.words import isolated
from tests.browser.axe import LOOKS, serious_in_two_looks
from tests.browser.screens import (
    FONT_SIZES,
    PHONE,
    PHONE_ON_SIDE,
    SHORT_PHONE,
    SIZES,
    TABLET,
    TABLET_ON_SIDE,
)
from tests.browser.tour import GROUPS, LONG_NAMES, NAMES, tour

pytestmark = pytest.mark.slow

FIND_FAULTS = Path(__file__).with_name("layout_faults.js").read_text(encoding="utf-8")
EVERY_VIEW = list(product(FONT_SIZES, SIZES))
# Spanish has the longer words. Text is enlarged where each kind of screen has least room.
TIGHTEST = SHORT_PHONE, PHONE_ON_SIDE, TABLET, TABLET_ON_SIDE
VIEWS = {
    "es-ES": [*product(["normal"], SIZES), *product(["largest"], TIGHTEST)],
    "en-GB": [("normal", PHONE), ("normal", TABLET_ON_SIDE), ("largest", SHORT_PHONE)],
}


def faults_at_every_size(screen, views=EVERY_VIEW):
    """A line for each fault, with the sizes that have it."""
    sizes = defaultdict(list)
    for text, size in views:
        for element, fault in screen.resize(size, text).page.evaluate(FIND_FAULTS):
            sizes[f"{element} {fault}"].append(f"{size[0]}x{size[1]}{'*' * (text == 'largest')}")
    screen.resize(PHONE)
    return [f"{fault}, at {' '.join(where)}" for fault, where in sizes.items()]


@pytest.mark.parametrize("locale", ["en-GB", "es-ES"])
@pytest.mark.parametrize("group", GROUPS)
def test_every_screen_fits(visit, group, locale):
    """The English walk also runs axe, since walking is much of the cost."""
    found, looks = [], cycle(LOOKS[1:])
    for name, screen in tour(partial(visit, locale=locale), [group]):
        assert screen.page.get_attribute("html", "lang") == locale[:2]
        found += [f"{name}: {fault}" for fault in faults_at_every_size(screen, VIEWS[locale])]
        if locale == "en-GB":
            found += [f"{name}: {each}" for each in serious_in_two_looks(screen.page, next(looks))]
    if found:
        pytest.fail("\n".join(["* is at the largest text", *found]), pytrace=False)


def sheet_for(names):
    """As score_sheet_of gives it, with the widest figures that a game reaches."""
    names = list(map(isolated, names))
    cells = [SheetCell(name, "−188", won=name is names[0], parts="") for name in names]
    rounds = [({"number": number, "finished": True}, cells, []) for number in (9, 10)]
    return {
        "has_table": True,
        "at_table": True,
        "long_names": len(names[0]) > len(isolated("x" * SHORT_NAME)),
        "parts": [(names, rounds)],
        "sides": [{"name": name, "score": "1088"} for name in names],
    }


def test_the_score_sheet_fits_up_to_eight_seats_and_names_each_one(visit):
    screen = visit().start()
    screen.page.goto(f"/g/{screen.code}/scores/")
    for names in (NAMES, LONG_NAMES, (NAMES * 2)[:6], LONG_NAMES * 2):
        html = render_to_string("score_sheet.html", {"sheet": sheet_for(names)})
        screen.page.locator(".score-sheet").evaluate("(old, html) => old.outerHTML = html", html)
        assert faults_at_every_size(screen) == []
        assert set(screen.page.locator(".score-sheet bdi:visible").all_inner_texts()) == set(names)


def faults_in(screen, html):
    screen.page.set_content(f"<!DOCTYPE html>{html}")
    return [fault for _, fault in screen.page.evaluate(FIND_FAULTS)]


NARROW = "width: 60px; white-space: nowrap"
SHORTENED = f"{NARROW}; overflow: hidden; text-overflow: ellipsis"
AT_TOP = "position: absolute; top: 0; left: 0; margin: 0"
SCROLLS = "height: 30px; overflow: auto"
LARGE = "width: 90px; height: 50px; margin: 0"
BUTTON = f'<button aria-label="Save" style="{LARGE}; display: block"></button>'
UNSEEN = f'<input type="radio" style="{LARGE}; opacity: 0; position: relative; z-index: 1">'
GAP = '<div style="height: 1500px"></div>'
BAR = '<div style="position: sticky; bottom: 0; z-index: {}">{}</div>'
FAULTY = [
    ("is cut off", f'<p style="{NARROW}; overflow: hidden">drew 3, played 4-3'),
    ("is cut off", f'<p style="{SHORTENED}">drew 3, played 4-3'),
    ("is cut off", f'<p style="{NARROW}; overflow: hidden"><bdi>Maximiliana Wolf</bdi>'),
    ("is cut off", f'<p style="{SHORTENED}; width: 9px"><bdi>Maximiliana</bdi>'),
    ("is cut off", '<p style="height: 20px; overflow: hidden">One<br>Two'),
    ("is cut off", '<select style="width: 60px; height: 44px"><option>Pass and play</select>'),
    ("spills out", f'<button style="{NARROW}; height: 44px">Ask the coach now</button>'),
    ("runs off", '<p style="position: fixed; left: 330px; white-space: nowrap">Good game!'),
    ("cannot be scrolled to", f'<div style="{SCROLLS}"><p style="margin-top: -20px">Lost</div>'),
    ("is broken", '<p style="width: 24px; overflow-wrap: anywhere"><bdi>Maximiliana</bdi>'),
    ("is broken", '<p style="width: 64px; overflow-wrap: anywhere">Compartida'),
    ("overlaps", f'<p style="{AT_TOP}">One<p style="{AT_TOP}">Two'),
    ("lies under", f'Story<p style="{AT_TOP}; padding: 30px; background: red">'),
    ("overlaps a tile", f'<p id="hand"><svg data-tile></svg><b style="{AT_TOP}; inset: 60px">+5'),
    ("overlaps the badge", '<b class="worth" style="padding: 9px; margin: -3px">+5</b>' * 2),
    ("loses taps", f'{BUTTON}<button style="{AT_TOP}; {LARGE}; left: 80px"></button>'),
    ("loses taps", f'{BUTTON}<div style="{AT_TOP}">{UNSEEN}</div>'),
    ("loses taps", f'{BUTTON}<div style="{AT_TOP}; {LARGE}"></div>'),
    ("loses taps", GAP + UNSEEN + GAP + BAR.format(0, '<div style="height: 50px"></div>')),
    ("loses taps", f'{BUTTON}<div style="position: sticky; margin-top: -50px">{BUTTON}</div>'),
    ("is a target under", '<button style="width: 60px; height: 40px">Go</button>'),
    ("is a target under", '<p><a href="/">Alone</a>'),
    ("scrolls sideways", '<div style="width: 400px; height: 9px"></div>'),
    ("scrolls sideways", f'<div style="{SCROLLS}"><div style="width: 400px">Wide</div></div>'),
    ("scrolls at the table", '<body class="at-table"><div style="height: 700px"></div>'),
    ("has text under 12", '<p id="table" style="font-size: 11px">Small'),
]  # fmt: skip
SOUND = [
    f'<p style="{SHORTENED}"><bdi>Maximiliana Wolf</bdi>',
    f'<div style="{SCROLLS}">One<br>Two<br>Three<br>Four</div>After',
    f'Under<div class="panel" style="{AT_TOP}; padding: 8px; background: red">Over</div>',
    f'{BUTTON}<div class="panel" style="{AT_TOP}">{BUTTON}</div>',
    GAP + UNSEEN + GAP + BAR.format(2, BUTTON),
    '<p>Read <a href="/">the rules</a> first.',
    '<label style="display: block; height: 44px"><input type="checkbox">Partners</label>',
    f'<p style="{NARROW}; overflow: hidden; clip-path: inset(50%)">For screen readers alone',
]


def test_each_kind_of_fault_is_caught(visit):
    screen = visit()
    for fault, html in FAULTY:
        assert [found[: len(fault)] for found in faults_in(screen, html)] == [fault], html


def test_what_is_meant_is_no_fault(visit):
    screen = visit()
    for html in SOUND:
        assert faults_in(screen, html) == [], html


def test_the_least_text_rises_with_the_screen_and_with_the_browsers_font_size(visit):
    screen = visit()
    html = '<p id="table" style="font-size: 14px">At the table<p style="font-size: 14px">Away'
    assert faults_in(screen, html) == []
    assert faults_in(screen.resize(TABLET), html) == ["has text under 16 px"]
    assert faults_in(screen.resize(PHONE, "largest"), html) == ["has text under 18 px"] * 2
