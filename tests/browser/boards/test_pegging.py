import pytest
from playwright.sync_api import expect

from tests.browser.screens import CHOICE, PHONE
from tests.browser.staging import stage
from tests.positions import position
from tests.tables import HANDS

BEST = """tiles => {
    const worth = (tile) => Number(tile.querySelector(".worth:not(.over)")?.textContent ?? -1);
    return tiles.map(worth).indexOf(Math.max(...tiles.map(worth)));
}"""


def tap_the_best(screen, selector):
    """Tap whichever has the highest badge that is not crossed out."""
    screen.tap(f"{selector} >> nth={screen.page.locator(selector).evaluate_all(BEST)}")


@pytest.mark.slow
def test_partners_play_to_exactly_61_on_a_phone(visit):
    screen = visit(PHONE)
    screen.prefer(pace="instant")
    page = screen.page
    page.goto("/")
    form = page.locator("form.way")
    form.get_by_role("radio", name="Fives and Threes").check()
    form.get_by_text("Change").click()
    form.get_by_role("radio", name="4", exact=True).check()
    form.locator("[name=teams]").check()
    expect(form.get_by_role("radio", name="61", exact=True)).to_be_checked()
    form.get_by_text("Play the computer").click()

    needs = set()
    while (state := screen.reach("turn", "round-over", "game-over")) != "game-over":
        assert screen.fits()
        expect(page.locator(".crib-board")).to_be_visible()
        needs.update(page.locator(".needs").all_inner_texts())
        seen = screen.version
        tap_the_best(screen, CHOICE if state == "turn" else "#next-form button")
        if page.locator(".pick[open]").count():
            tap_the_best(screen, ".pick[open] button")
        screen.await_change(seen)

    assert needs
    assert page.locator(".podium .won .total").all_inner_texts() == ["61"]
    expect(page.locator(".podium .won .avatar")).to_have_count(2)
    assert screen.fits()


@pytest.mark.slow
def test_a_tile_is_laid_and_pegged_without_javascript(visit):
    scripted = stage(
        visit().start(variant="fives-threes"), position(*HANDS, variant="fives-threes")
    )
    screen = visit(java_script_enabled=False, storage_state=scripted.context.storage_state())
    screen.page.goto(scripted.page.url)
    with screen.page.expect_navigation():
        screen.tap('[value="6-6"]')
    expect(screen.page.locator("#score0")).to_have_text("4")
    expect(screen.page.locator(".crib-board")).to_be_visible()
