"""What a player has chosen stays chosen, and what the browser knows reaches the server."""

import pytest
from playwright.sync_api import expect

pytestmark = pytest.mark.slow


def pick(screen, name, value):
    seen = screen.version
    screen.page.select_option(f"#option-{name}", value)
    screen.await_change(seen)
    fields = screen.page.eval_on_selector("#options-form", "f => [...new FormData(f)]")
    target = dict(fields).get("target")
    return dict(fields)["other_target"] if target == "other" else target


def test_a_lobbys_target_follows_the_game_until_the_host_chooses_one(visit):
    ann = visit().start("online", name="Ann")
    assert pick(ann, "variant", "fives") == "150"
    assert pick(ann, "variant", "block") == "50"
    ann.change("#option-target-other")
    ann.page.fill("#other-target", "150")
    visit().sit(ann.code, "Bo")
    expect(ann.page.locator("#table")).to_contain_text("Bo")
    ann.page.press("#other-target", "Enter")
    expect(ann.page).to_have_title("Block to 150")
    assert pick(ann, "variant", "fives") == "150"
    ann.page.reload()
    assert pick(ann, "variant", "draw") == "150"


def test_a_target_that_the_room_was_opened_with_counts_as_chosen(visit):
    ann = visit().start("online", name="Ann", target=50)
    assert [pick(ann, "variant", game) for game in ("block", "fives")] == ["50", "50"]


def test_a_chosen_target_outlasts_a_game_that_has_none(visit):
    ann = visit().start("online", name="Ann")
    assert [pick(ann, "variant", game) for game in ("train", "fives")] == [None, "150"]
    ann.change("#option-target-250")
    pick(ann, "variant", "train")
    pick(ann, "players", "3")
    ann.page.reload()
    assert pick(ann, "variant", "block") == "250"
    ann.start("online", name="Ann", variant="train")
    assert pick(ann, "variant", "fives") == "150"


def test_dominican_for_two_starts_at_once_and_for_partners_is_dominican_again(visit):
    page = visit().start(style="dominican").page
    page.goto("/?new=bots&game=partners")
    page.click("#house-rules summary")
    page.check("[name=players][value='2']")
    expect(page.locator("#option-blocked-difference")).to_be_checked()
    expect(page.get_by_text("Dominican bonuses")).to_be_hidden()
    page.check("[name=players][value='4']")
    page.check("[name=teams]")
    expect(page.locator("#option-blocked-blocker")).to_be_checked()
    expect(page.locator("#option-bonuses-dominican")).to_be_checked()
    page.check("[name=players][value='2']")
    page.get_by_role("button", name="Play the computer").click()
    expect(page.locator("h1")).to_have_text("Block to 200")


@pytest.mark.parametrize("scripts", [True, False])
def test_hard_and_then_four_players_gives_three_hards(visit, scripts):
    screen = visit(java_script_enabled=scripts)
    screen.page.goto("/")
    form = screen.page.locator("form.way")
    form.get_by_text("Change").click()
    form.locator("[name=level_1][value=hard]").check()
    form.locator("[name=players][value='4']").check()
    chips = form.locator(".sitter label")
    assert chips.evaluate_all("all => all.every(chip => chip.scrollWidth <= chip.clientWidth)")
    form.get_by_text("Play the computer").click()
    expect(screen.page.locator(".others")).to_contain_text("Hard")
    assert screen.page.text_content(".others").count("Hard") == 3


def test_reloading_the_device_page_keeps_its_link(visit):
    page = visit().page
    page.goto("/continue/")
    page.get_by_text("Show my link").click()
    link = page.inner_text("#link")
    page.reload()
    assert page.inner_text("#link") == link


def test_sitting_down_without_cookies_gets_the_reason_and_keeps_the_name(visit):
    code, bo = visit().start("online", name="Ann").code, visit()
    bo.page.goto(f"/g/{code}/")
    bo.page.fill("#name", "Bo")
    bo.context.clear_cookies()
    bo.tap("#join-form button")
    expect(bo.page.locator("#toast")).to_contain_text("Allow cookies")
    expect(bo.page.locator("#name")).to_have_value("Bo")
    bo.errors[:] = [error for error in bo.errors if "403" not in error]


def test_the_server_is_told_the_devices_time_zone(visit):
    screen = visit(timezone_id="America/Puerto_Rico")
    screen.page.goto("/")
    cookies = {cookie["name"]: cookie["value"] for cookie in screen.context.cookies()}
    assert cookies["dominoes_time_zone"] == "America/Puerto_Rico"


def test_settings_outlast_a_slow_answer_and_a_failure(visit):
    ann, held = visit(), []
    page = ann.page
    page.goto("/settings/")
    page.route("**/settings/", lambda route: held.append(route), times=1)
    for name, value in [("felt", "blue"), ("tiles", "ebony"), ("felt", "wine")]:
        ann.tap(f"[name={name}][value={value}]")
    expect(page.locator("html")).to_have_attribute("data-felt", "wine")
    held[0].abort()
    ann.tap("#not-saved button")
    expect(page.locator("#saving")).to_have_text("Saved")
    ann.errors[:] = [error for error in ann.errors if "Failed to load" not in error]
    ann.tap("[name=language][value=es]")
    expect(page.locator("h1")).to_have_text("Ajustes")
    expect(page.locator("html[data-felt=wine][data-tiles=ebony]")).to_be_attached()
    expect(page.locator(".save")).to_have_count(0)
