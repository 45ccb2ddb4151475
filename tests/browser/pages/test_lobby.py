"""A lobby's forms show the game that Start begins, or else say why they do not."""

import pytest
from playwright.sync_api import expect

from tests.servers import wait_for

pytestmark = pytest.mark.slow

REASON = "#options .errorlist"


@pytest.fixture
def ann(visit):
    screen = visit().start("online", name="Ann")
    yield screen
    # The browser and htmx log each request that fails, or is refused.
    screen.errors[:] = [e for e in screen.errors if "htmx:" not in e and "failed" not in e.lower()]


@pytest.mark.parametrize(
    ("field", "saved", "other"),
    [("#option-variant", "draw", "fives"), ("#level-form1 select", "medium", "hard")],
)
def test_a_change_made_offline_is_put_back(ann, field, saved, other):
    ann.context.set_offline(True)
    ann.page.select_option(field, other)
    expect(ann.page.locator("#toast")).to_contain_text("did not get through")
    expect(ann.page.locator(field)).to_have_value(saved)
    expect(ann.page.locator("#option-target-100")).to_be_checked()
    ann.context.set_offline(False)
    seen = ann.version
    ann.page.select_option(field, other)
    ann.await_change(seen)
    expect(ann.page.locator(field)).to_have_value(other)


def start_while_saving(ann):
    """Gives the request for All Fives, which is still on its way."""
    held = []
    ann.page.route("**/options/", lambda route: held.append(route), times=1)
    ann.page.select_option("#option-variant", "fives")
    wait_for(lambda: ann.state and held)
    ann.tap("#start-form button")
    return held[0]


def test_start_waits_for_a_change_that_is_on_its_way(ann):
    start_while_saving(ann).continue_()
    ann.reach("turn", "waiting")
    expect(ann.page.locator("#table")).to_have_attribute("data-variant", "fives")


def test_start_is_called_off_if_that_change_is_lost(ann):
    start_while_saving(ann).abort()
    expect(ann.page.locator("#option-variant")).to_have_value("draw")
    ann.page.select_option("#option-variant", "block")
    expect(ann.page).to_have_title("Block to 50")
    assert ann.state == "lobby"


class TestARefusal:
    @pytest.fixture(autouse=True)
    def refused(self, ann, visit):
        """Ann has asked for two seats, with three people seated."""
        ann.page.select_option("#option-players", "4")
        expect(ann.page.locator("#place3")).to_be_visible()
        for name in "Bo", "Cy":
            visit().sit(ann.code, name)
        expect(ann.page.locator("#place2")).to_contain_text("Cy")
        ann.page.select_option("#option-players", "2")
        expect(ann.page.locator(REASON)).to_contain_text("Players:")

    def test_stays_while_the_table_changes_and_can_be_tried_again(self, ann):
        ann.change("[aria-label='Remove Cy']")
        expect(ann.page.locator(REASON)).to_be_visible()
        expect(ann.page.locator("#option-players")).to_have_value("2")
        ann.page.get_by_role("button", name="Try again").click()
        expect(ann.page.locator("#players li")).to_have_count(2)
        expect(ann.page.locator(REASON)).to_have_count(0)

    def test_outlives_a_push_and_goes_when_the_change_is_taken_back(self, ann, visit):
        visit().sit(ann.code, "Di")
        expect(ann.page.locator("#place3")).to_contain_text("Di")
        expect(ann.page.locator(REASON)).to_be_visible()
        ann.page.select_option("#option-players", "4")
        expect(ann.page.locator(REASON)).to_have_count(0)

    def test_is_shown_by_start_until_it_is_cancelled(self, ann):
        ann.page.evaluate("scrollTo(0, 0)")
        ann.tap("#start-form button")
        expect(ann.page.locator(REASON)).to_be_focused()
        expect(ann.page.locator(REASON)).to_be_in_viewport()
        ann.page.locator("#options").get_by_role("link", name="Cancel").click()
        expect(ann.page.locator("#option-players")).to_have_value("4")
        ann.tap("#start-form button")
        ann.reach("turn", "waiting")
