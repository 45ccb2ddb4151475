import pytest
from playwright.sync_api import expect

from tests.browser.screens import TABLET

pytestmark = pytest.mark.slow


def test_two_people_and_a_bot_play_a_game(visit):
    screen = visit(TABLET)
    screen.prefer(pace="instant")
    screen.page.goto("/")
    screen.tap("text=Pass and play")
    form = screen.page.locator(".set-up form")
    form.get_by_role("radio", name="3", exact=True).check()
    form.locator("[name=name_0]").fill("Ann")
    form.locator("[name=level_1]").select_option("easy")
    form.locator("[name=name_2]").fill("Bo")
    form.get_by_role("radio", name="Other").check()
    form.get_by_role("radio", name="One round").check()
    form.get_by_text("Start the game").tap()
    called = set()
    while (state := screen.reach("covered", "turn", "game-over")) != "game-over":
        if state == "covered":
            assert screen.page.locator("#hand *").count() == 0
            called.add(screen.page.inner_text(".cover h2"))
            screen.page.press("#reveal-form button", "Enter")
            screen.reach("turn")
        screen.move()
    assert called == {"Pass the device to Ann.", "Pass the device to Bo."}


def test_a_reload_covers_the_hand(shown):
    shown.page.reload()
    assert (shown.state, shown.tiles()) == ("covered", [])


def test_sleep_covers_the_hand_at_once(shown):
    assert shown.set_hidden(True, then="document.querySelectorAll('#hand *').length") == 0
    shown.set_hidden(False)
    shown.reach("covered")


def test_a_tile_can_be_taken_back_from_the_next_persons_cover(shown):
    shown.tap('[value="6-6"]')
    expect(shown.page.locator(".cover")).to_contain_text("Pass the device to Bo")
    shown.change("#undo-form button")
    expect(shown.page.locator(".cover")).to_contain_text("Pass the device to Ann")
