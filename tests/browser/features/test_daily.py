"""The daily deal, on a phone."""

import re

import pytest
from playwright.sync_api import expect

from tests.browser.screens import SHORT_PHONE
from tests.daily.days import zone_at_noon

pytestmark = pytest.mark.slow

# Twenty-five hours apart, so that one of them is always on another date than UTC.
FAR_ZONES = ("Pacific/Kiritimati", "Pacific/Pago_Pago")
LOCAL_DATE = "new Date().toLocaleDateString('sv')"


def pasted(page):
    page.evaluate("document.body.append(document.createElement('textarea'))")
    page.locator("body > textarea").press("ControlOrMeta+v")
    return page.input_value("body > textarea")


def test_a_deal_is_played_resumed_compared_shared_and_reviewed(visit):
    ann, bo = (visit(timezone_id=zone) for zone in [zone_at_noon()] * 2)
    for screen in (ann, bo):
        screen.prefer(pace="instant")
    page = ann.page
    page.goto("/")
    ann.tap("text=Today’s deal")
    ann.tap("text=Play today’s deal")
    ann.reach("turn")
    code = ann.code
    expect(page.locator("#hint-form, #undo-form")).to_have_count(0)
    ann.move()
    page.goto("/daily/")
    ann.tap("text=Carry on")
    ann.play_round()
    assert ann.code == code
    assert ann.fits()

    assert bo.page.goto(f"/g/{code}/replay/").status == 403
    bo.errors.clear()
    bo.tap("text=Go to today’s deal")
    bo.tap("text=Play today’s deal")
    bo.play_round()
    assert bo.tiles("#line") == ann.tiles("#line")
    assert bo.page.goto(f"/g/{code}/replay/").status == 200

    ann.tap("text=Your result")
    expect(page.locator("#verdict")).to_contain_text("par")
    expect(page.locator("#streak")).to_have_text("1 day in a row")
    expect(page.get_by_text("You share place")).to_be_visible()
    assert not page.evaluate("isSecureContext")
    ann.tap("#copy")
    expect(page.locator("#share-note")).to_have_text("Copied.")
    assert re.fullmatch(r"Dominoes, .* par · http://\S+/daily/", pasted(page))
    page.get_by_role("link", name="Review").tap()
    page.wait_for_url(f"**/g/{code}/review/")


def test_without_scripts_it_is_started_and_its_line_copied_by_keyboard(visit):
    screen = visit(java_script_enabled=False)
    screen.prefer(pace="instant")
    page = screen.page
    page.goto("/daily/")
    expect(page.locator(".daily > header")).to_contain_text("UTC")
    page.locator("#daily-form button").press("Enter")
    while screen.reach("turn", "game-over") == "turn":
        seen = screen.version
        page.locator("#table [name=action]").first.evaluate("button => button.click()")
        screen.await_change(seen)
    page.locator("#to-daily").press("Enter")
    expect(page.locator("#copy")).to_be_hidden()
    line = page.get_by_role("textbox", name="Challenge a friend")
    line.press("ControlOrMeta+a")
    line.press("ControlOrMeta+c")
    shared = line.input_value()
    assert pasted(page) == shared


@pytest.mark.parametrize("zone", FAR_ZONES)
def test_a_first_visit_from_a_shared_link_comes_to_the_devices_own_date(visit, zone):
    page = visit(timezone_id=zone).page
    today = page.evaluate(LOCAL_DATE)
    page.goto("/daily/", wait_until="commit")
    expect(page.locator(".daily")).to_have_attribute("data-today", today)


def test_a_short_phone_shows_it_and_the_first_tap_to_a_game(visit):
    page = visit(SHORT_PHONE).page
    page.goto("/")
    for first_tap in (".todays", "button.lead"):
        expect(page.locator(first_tap)).to_be_in_viewport(ratio=0.99)
