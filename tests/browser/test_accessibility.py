import re

import pytest
from playwright.sync_api import expect

from tests.browser.axe import FLATTEN, serious
from tests.browser.screens import CHOICE
from tests.browser.staging import stage
from tests.positions import position
from tests.tables import HANDS

pytestmark = pytest.mark.slow


def test_the_check_notices_text_that_cannot_be_read(visit):
    page = visit().page
    page.goto("/")
    page.evaluate(FLATTEN)
    page.locator(".hero p").evaluate("text => text.style.color = '#2a7050'")
    assert [fault for fault, _ in serious(page)] == ["color-contrast"]


def test_a_move_can_be_made_at_200_percent_zoom_with_forced_colours(visit):
    screen = visit((640, 360), device_scale_factor=2, forced_colors="active")
    stage(screen.start(players=2), position(*HANDS))
    assert screen.fits()
    expect(screen.page.locator(CHOICE).first).to_have_css("border-top-width", "2px")
    screen.change('[value="6-6"]')
    assert "6-6" in screen.tiles("#line")


def test_each_seat_of_a_room_reads_and_hears_its_own_language(visit):
    ann = visit().start("online", name="Ann", target="single")
    bo = visit(locale="es-MX").sit(ann.code, "Bo")
    ann.change("#start-form button")
    stage(ann, position(*HANDS)).change('[value="4-2"]')
    expect(bo.page.locator("#prompt")).to_have_text(
        "Ann jugó el cuatro-dos. Las puntas son 4 y 2. Te toca. Juega un 4 o 2."
    )
    bo.page.get_by_role("button", name="cuatro-tres por el 4").tap()
    expect(ann.page.locator("#prompt")).to_have_text(
        re.compile("^Bo played four-three on the 4. Ends are 3 and 2. Your turn.")
    )
    bo.page.goto("/")
    bo.tap("text=English")
    expect(bo.page.locator("h1")).to_have_text("Dominoes")
