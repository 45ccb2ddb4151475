import pytest

from tests.browser.screens import CHROMIUM

pytestmark = pytest.mark.slow


@pytest.fixture(scope="module")
def programs():
    """Only the whole browser has a back/forward cache."""
    return CHROMIUM


def test_back_covers_the_hand(shown):
    shown.page.goto("/rules/")
    shown.page.evaluate("history.back()")
    shown.reach("covered")
    assert shown.tiles() == []
