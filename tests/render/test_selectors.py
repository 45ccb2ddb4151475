"""Chromium keeps one list of what any `:has()` may restyle, and applies it at every move.

One selector that could match any element there makes each move restyle every pip of the table.
"""

import re

import pytest

from tests.servers import ROOT

AT_THE_TABLE = (
    "site",
    "tiles",
    "inks",
    "board",
    "ghosts",
    "options",
    "table/*",
    "boards/*/*",
    "*/table",
)
INNERMOST_BRACKETS = re.compile(r"\([^()]*\)")
ANY_ELEMENT_AFTER_HAS = re.compile(r":has\b[^,{]*[ >+~](\*|:not\b)[^,{]*[,{]")


def too_wide(css):
    css = re.sub(r"/\*.*?\*/", "", css, flags=re.DOTALL)
    while INNERMOST_BRACKETS.search(css):
        css = INNERMOST_BRACKETS.sub("", css)
    return [found[0] for found in ANY_ELEMENT_AFTER_HAS.finditer(css)]


def test_what_follows_a_has_is_named_by_its_tag_class_or_id():
    sheets = [sheet for part in AT_THE_TABLE for sheet in (ROOT / "static/css").glob(f"{part}.css")]
    assert len(sheets) > len(AT_THE_TABLE)
    found = {sheet: too_wide(sheet.read_text(encoding="utf-8")) for sheet in sheets}
    assert {name: selectors for name, selectors in found.items() if selectors} == {}


@pytest.mark.parametrize("selector", [".a:has(.b) > :not(.b)", ".a:has(:is(.b)) ~ * .c"])
def test_the_check_notices_a_selector_for_any_element(selector):
    assert too_wide(selector + " { color: red; }")
