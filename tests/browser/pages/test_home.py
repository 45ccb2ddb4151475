"""The first minute: choosing a game, and the line that says what will start."""

import pytest
from playwright.sync_api import expect

from tests.browser.nights import open_night
from tests.browser.screens import DESKTOP, SHORT_PHONE

pytestmark = pytest.mark.slow

WITH_AND_WITHOUT_SCRIPTS = pytest.mark.parametrize("scripts", [True, False])


def line(page):
    return page.locator(".starts p:visible")


def radio(page, name):
    return page.get_by_role("radio", name=name)


@WITH_AND_WITHOUT_SCRIPTS
def test_the_line_follows_the_choice_a_change_and_back(visit, scripts):
    page = visit(java_script_enabled=scripts).page
    page.goto("/")
    expect(line(page)).to_contain_text("Draw to 100")
    radio(page, "All Fives").check()
    expect(line(page)).to_contain_text("All Fives to 150")
    page.get_by_role("button", name="Change").click()
    expect(page.locator("#other-target")).to_be_hidden()
    radio(page, "Other").check()
    page.fill("#other-target", "175")
    page.check("[name=level_1][value=hard]")
    page.get_by_role("button", name="Done").click()
    expect(line(page)).to_contain_text("All Fives to 175")
    radio(page, "Triangles").first.check()
    page.click(".switch:visible")
    expect(line(page)).to_contain_text("Triangles for points to 400")
    radio(page, "Block").check()
    page.get_by_role("button", name="Play the computer Hard").click()
    expect(page.locator("h1")).to_have_text("Block to 50")
    page.go_back()
    expect(line(page)).to_contain_text("Block to 50")
    expect(radio(page, "Block")).to_be_checked()


def test_a_style_is_chosen_and_started_by_keyboard(visit):
    page = visit(DESKTOP).page
    page.goto("/")
    page.locator(".shelf :checked").focus()
    for key in ["ArrowRight"] * 4 + ["Shift+Tab"] * 5 + ["Enter"]:
        page.keyboard.press(key)
    page.locator(".styles :checked").focus()
    for key in ["ArrowDown"] * 3 + ["Tab"] * 2:
        page.keyboard.press(key)
    expect(line(page)).to_contain_text("Dominican to 200")
    expect(radio(page, "Dominican")).to_have_accessible_description(
        "Dominican to 200 4 players · Partners"
    )
    page.keyboard.press("Enter")
    expect(page.locator("h1")).to_have_text("Dominican to 200")


def test_every_style_has_its_own_line_even_with_your_own_rules_listed(visit):
    page = visit().start(style="cuba", target=300).page
    page.goto("/?game=partners")
    expect(radio(page, "Your own rules")).to_be_checked()
    for each in page.get_by_role("radio").all():
        each.dispatch_event("click")  # Scrolling would bring two under one spot, as a repeat.
        expect(line(page)).to_have_id(each.get_attribute("aria-describedby"))


def test_a_short_phone_shows_what_waits_and_each_way_to_play_above_the_bar(visit):
    screen = visit(SHORT_PHONE, locale="es-ES")
    open_night(screen.start().start(style="dominican"), title="Thursday league")
    screen.page.goto("/")
    bar = screen.page.locator(".site-bar").bounding_box()
    boxes = [each.bounding_box() for each in screen.page.locator("button[name=mode]").all()]
    assert [box["y"] + box["height"] <= bar["y"] for box in boxes] == [True] * 3
    expect(screen.page.locator(".resume > ul a")).to_have_count(2)


@WITH_AND_WITHOUT_SCRIPTS
def test_an_option_shows_only_while_it_applies(visit, scripts):
    page = visit(java_script_enabled=scripts).page
    page.goto("/?new=shared&game=block")
    page.click("#house-rules summary")
    partners, bonuses = page.locator("[name=teams]"), page.get_by_text("Dominican bonuses")
    expect(partners).to_be_hidden()
    expect(page.locator(".sitter:visible")).to_have_count(2)
    page.check("[name=players][value='4']")
    expect(bonuses).to_be_hidden()
    partners.check()
    expect(bonuses).to_be_visible()
    expect(page.get_by_role("textbox", name="partner of player 3")).to_have_attribute(
        "name", "name_0"
    )
    radio(page, "Six-love").check()
    expect(page.get_by_text("Play to")).to_be_hidden()


def test_a_lobby_follows_a_style_and_then_another_game(visit):
    ann = visit().start("online", name="Ann")
    page = ann.page
    page.select_option("#option-variant", "partners")
    expect(page).to_have_title("Partners to 100")
    page.select_option("#option-style", "dominican")
    expect(page).to_have_title("Dominican to 200")
    page.click("#house-rules summary")
    page.check("#option-tally-six-love")
    expect(page.locator("#options .errorlist")).to_contain_text("Bonuses are points")
    page.check("#option-bonuses-none")
    expect(page).to_have_title("Partners, six-love")
    page.select_option("#option-variant", "triangle-points")
    expect(page).to_have_title("Triangles for points to 200")
    expect(page.locator("[name=tally]")).to_have_count(0)
    ann.errors[:] = [error for error in ann.errors if "422" not in error]


def test_without_scripts_a_lobby_hides_the_old_games_options_until_it_is_saved(visit):
    page = visit(java_script_enabled=False).page
    page.goto("/?new=online")
    page.fill("#own-name", "Ann")
    page.get_by_role("button", name="Open a room").click()
    page.select_option("#option-variant", "fives")
    expect(page.locator("#house-rules")).to_be_hidden()
    page.click("#options-form button")
    expect(page).to_have_title("All Fives to 100")
    expect(page.locator("#house-rules")).to_be_visible()
