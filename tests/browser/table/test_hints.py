"""A hint for a tile with several places names, marks and focuses one of them."""

import pytest
from playwright.sync_api import expect

from games.bots import advise
from games.engine import Play, Rules
from tests.browser.staging import find, stage

pytestmark = pytest.mark.slow

GAMES = ["draw", "fives", "triangles"]


def advice_in(now):
    return advise(now.view(0)).action


def advises_a_later_place(now):
    plays = [play for play in now.view(0).choices if isinstance(play, Play)]
    if len(plays) < 2 or len({play.tile for play in plays}) > 1:
        return False
    return advice_in(now) != plays[0]


def staged(screen, variant):
    now = find(Rules(2, variant), advises_a_later_place)
    stage(screen.start(variant=variant), now).reach("turn")
    return now, advice_in(now), screen.page.locator(f'#hand button[value="{advice_in(now)}"]')


@pytest.mark.parametrize("scripts", [True, False])
@pytest.mark.parametrize("variant", GAMES)
def test_a_hint_names_marks_and_focuses_the_place(visit, variant, scripts):
    screen = visit(java_script_enabled=scripts)
    now, play, place = staged(screen, variant)
    screen.change("#hint-form button")
    if variant == "triangles":
        named = "at the star"
    else:
        named = f"on the {now.board.tips[play.place].number}"
    for told in ("#prompt", ".prompt"):
        expect(screen.page.locator(told)).to_contain_text(f"Play it {named}")
    expect(place).to_be_focused()
    expect(place).to_be_in_viewport()
    assert place.get_attribute("aria-label").endswith("the coach’s choice")
    assert "★" in place.evaluate("button => getComputedStyle(button, '::before').content")
    screen.page.keyboard.press("Enter")
    expect(screen.page.locator(f'#line [data-tile="{play.tile}"]').first).to_be_attached()


def test_a_tap_on_the_advised_tile_keeps_its_places_open(visit):
    screen = visit()
    *_, place = staged(screen, "draw")
    screen.change("#hint-form button")
    screen.tap("summary.advised")
    expect(place).to_be_visible()
    screen.tap("summary.advised")
    expect(place).to_be_hidden()


def test_a_coach_that_is_left_on_focuses_the_place_once_its_tile_is_picked(visit):
    screen = visit()
    *_, place = staged(screen, "draw")
    screen.prefer(coach="on")
    screen.page.reload()
    screen.page.locator("summary.advised").press("Enter")
    expect(place).to_be_focused()
