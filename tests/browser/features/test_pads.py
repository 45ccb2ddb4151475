"""A score pad, as a family's phones go through it."""

import re

import pytest
from playwright.sync_api import expect

from tests.browser.nights import post
from tests.browser.pads import open_pad, press
from tests.browser.screens import TABLET

pytestmark = pytest.mark.slow

FAMILY = ("Nan", "Dad", "Ivy", "Sam")
# As Safari does, it refuses a lock that follows no tap.
WAKE_LOCK = """
    window.locks = 0;
    navigator.wakeLock = {async request() {
        if (!window.event?.isTrusted || window.event.type !== "click") throw new Error("refused");
        window.locks += 1;
        return {release() { window.locks -= 1; this.onrelease(); }};
    }};
"""


def shows(screen, *totals):
    expect(screen.page.locator("[data-total]")).to_have_text([str(each) for each in totals])


def expect_failed_requests(screen):
    screen.errors[:] = [each for each in screen.errors if "Failed to load resource" not in each]


def test_a_familys_mexican_train_with_a_correction_and_a_follower(visit):
    nan, sofa = visit(), visit(TABLET)
    page = nan.page
    page.add_init_script(WAKE_LOCK)
    page.goto("/")
    nan.tap("text=Score real tiles")
    page.fill("[name=name_0]", FAMILY[0])
    nan.tap(".game-chooser summary")
    page.get_by_role("link", name="Mexican Train").click()
    page.wait_for_url(re.compile("game=train"))
    for seat, name in enumerate(FAMILY[1:], 1):
        page.fill(f"[name=name_{seat}]", name)
    page.check("#option-rounds-other")
    page.fill("#other-rounds", "3")
    nan.tap("text=Start the pad")
    expect(page.locator("#lead")).to_have_text("It starts from the 12-12. Nan leads this round.")
    sofa.page.goto("/")
    sofa.page.fill(".code-box input[name=code]", page.inner_text("#pad-code"))
    sofa.page.keyboard.press("Enter")
    shows(sofa, 0, 0, 0, 0)
    assert sofa.page.locator("#live a").count() == 0

    nan.tap("#end-round")
    press(nan, ">6+5+12>41>8")
    nan.tap("#done")
    shows(sofa, 0, 23, 41, 8)
    expect(sofa.page.locator("#lead")).to_contain_text("11-11. Dad leads")
    assert page.evaluate("locks") == 1

    nan.tap("#end-round")
    nan.tap("text=Count the hands")
    nan.tap("[name=seat][value='2']")
    press(nan, "30>9>1700")
    nan.tap("#done")
    expect(page.locator("#entry-notice")).to_contain_text("the whole set has only 1092")
    nan.tap("[name=pips_3]")
    press(nan, "17")
    nan.tap("#done")
    shows(nan, 30, 32, 41, 25)

    nan.tap("#round-1 td")  # Ivy's 41 was 14.
    nan.tap("[name=points_2]")
    press(nan, "14")
    nan.tap("#done")
    shows(nan, 30, 32, 14, 25)
    shows(sofa, 30, 32, 14, 25)

    page.goto("/")
    nan.tap(".resume a")
    nan.tap("#end-round")
    nan.tap("text=Type the points")
    page.keyboard.type("5\n0\n7\n3\n")
    for screen in (nan, sofa):
        expect(screen.page.locator("#headline")).to_have_text("Ivy wins!")
    expect(page.locator("#headline")).to_be_focused()
    assert page.evaluate("locks") == 0
    nan.tap("#again")
    sofa.tap("#sequel")
    expect(sofa.page.locator(".totals .names")).to_have_text(list(FAMILY))
    shows(sofa, 0, 0, 0, 0)
    assert sofa.page.url == page.url
    expect_failed_requests(nan)


def test_points_go_in_once_through_a_double_tap_a_lost_answer_and_a_dropped_network(visit):
    ann = visit()
    page, path = ann.page, open_pad(ann, FAMILY[:2], variant="fives")
    ann.tap("#side-0 a")
    press(ann, "55")
    page.dblclick("#done")
    shows(ann, 55, 0)

    def lose_the_answer(route):
        post(ann, f"{path}plays/?lost", route.request.post_data_json)
        route.abort()

    page.route("**/plays/", lose_the_answer, times=1)
    ann.tap("#side-1 a")
    press(ann, "10")
    ann.tap("#done")
    expect(page.locator("#entry-dialog")).to_be_hidden()
    shows(ann, 55, 10)

    ann.context.set_offline(True)
    ann.tap("#side-1 a")
    press(ann, "15")
    ann.tap("#done")
    expect(page.locator("[data-when=waiting]")).to_be_visible()
    ann.tap("[data-closes]")
    expect(page.locator("#unsent")).to_be_visible()
    ann.context.set_offline(False)
    shows(ann, 55, 25)

    ann.tap("#side-0 a")
    press(ann, "20")
    page.reload()
    expect(page.locator("#entry [name=points_0]")).to_have_value("20")
    ann.tap("#done")
    shows(ann, 75, 25)
    ann.tap("#undo")
    shows(ann, 55, 25)
    expect_failed_requests(ann)


def test_two_write_at_once_and_one_of_them_without_javascript(visit):
    ann, bo = visit(), visit(java_script_enabled=False)
    path = open_pad(ann, FAMILY[:2])
    ann.tap("text=Writers, names and closing")
    ann.tap("#make-link")
    link = ann.page.input_value("#link")
    ann.page.goto(path)
    ann.tap("#side-0 a")
    press(ann, "12")
    bo.page.goto(link)
    bo.page.press("#join", "Enter")
    bo.page.press("#end-round", "Enter")
    bo.page.fill("[name=points_1]", "6+14")
    bo.page.keyboard.press("Enter")
    shows(bo, 0, 20)
    ann.tap("#done")
    expect(ann.page.locator("#entry-notice")).to_contain_text("send it again as round 2")
    ann.tap("#done")
    shows(ann, 12, 20)
    expect_failed_requests(ann)
