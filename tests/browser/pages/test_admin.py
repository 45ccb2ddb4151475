import json
import re
import subprocess
import sys
from pathlib import Path

import pytest
from axe_playwright_python.sync_playwright import Axe
from playwright.sync_api import expect

from tests.browser.screens import DESKTOP, PHONE
from tests.servers import ROOT

NAME = "<b>=1+1"
PASSWORD = "a test password"


@pytest.fixture(scope="module")
def _account(server):
    command = [sys.executable, ROOT / "manage.py", "createsuperuser", "--noinput", "--email="]
    environment = {**server.environment, "DJANGO_SUPERUSER_PASSWORD": PASSWORD}
    subprocess.run([*command, "--username=boss"], env=environment, check=True)


def signed_in(page):
    page.goto("/admin/")
    page.fill("#id_username", "boss")
    page.fill("#id_password", PASSWORD)
    page.keyboard.press("Enter")
    expect(page.get_by_role("heading", name="Games a day")).to_be_visible()
    return page


def assert_accessible(page):
    assert not [violation["id"] for violation in Axe().run(page).response["violations"]]


@pytest.mark.usefixtures("_account")
@pytest.mark.slow
def test_the_admin_finds_a_game_by_name_exports_it_and_replays_it(visit):
    player = visit(DESKTOP).start(name=NAME, variant="block", level="easy", target="single")
    player.play_round()

    page = signed_in(visit(DESKTOP).page)
    assert_accessible(page)

    page.goto("/admin/auth/user/1/change/")  # Django's own forms keep to the CSP too.
    page.get_by_label("Sections").get_by_role("link", name="Games").click()
    page.fill("#searchbar", NAME)
    with page.expect_navigation():
        page.keyboard.press("Enter")
    row = page.locator("#result_list tbody tr", has_text=player.code)
    expect(row).to_contain_text(NAME)
    assert_accessible(page)

    row.get_by_role("checkbox").check()
    page.select_option("[name=action]", "export_records")
    with page.expect_download() as download:
        page.get_by_role("button", name="Go").click()
    assert json.loads(Path(download.value.path()).read_text())["players"][0] == NAME

    row.get_by_role("link").click()
    expect(page.get_by_role("region", name="Scores")).to_contain_text(NAME)
    assert_accessible(page)

    page.get_by_role("link", name="Replay").click()
    page.wait_for_url(f"**/g/{player.code}/1/replay/*")
    expect(page.locator("body")).to_contain_text(NAME)
    expect(page.locator("[data-tile]:visible").first).to_be_visible()


@pytest.mark.usefixtures("_account")
@pytest.mark.slow
def test_each_date_of_games_a_day_is_under_its_own_bar(visit):
    screen = visit(PHONE).start()
    page = signed_in(screen.page)
    page.wait_for_load_state()
    labels = page.locator(".daily .day").all()
    assert len(labels) == 5
    for label in labels:
        bar = page.locator(".daily rect", has_text=re.compile(rf"^\s*{label.text_content()}"))
        above, below = bar.bounding_box(), label.bounding_box()
        assert above["x"] < below["x"] + below["width"] / 2 < above["x"] + above["width"]
        assert below["x"] + below["width"] <= PHONE[0]
