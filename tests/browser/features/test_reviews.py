"""A game's review on a phone: from the game's end, through trying again, into the replay."""

import pytest
from playwright.sync_api import expect

from games.engine import Rules
from tests.browser.staging import with_mistakes

pytestmark = pytest.mark.slow


def test_a_player_reviews_a_game_learns_the_better_play_and_replays_a_moment(visit):
    ann = with_mistakes(visit((360, 640)), Rules(3, target=None), name_0="Ann")
    page = ann.page
    page.get_by_role("link", name="Review").tap()
    expect(page.get_by_role("heading", name="Your mistakes")).to_be_visible()
    expect(page.locator(".accuracies a")).to_have_count(3)
    expect(page.locator("article.moment")).to_have_count(
        int(page.locator(".grades .mistake dd").inner_text())
    )
    costliest = page.locator("article.moment").first
    expect(costliest.locator(".grade")).to_have_text("Mistake")
    expect(costliest.locator(".option.best")).to_be_hidden()
    costliest.get_by_text("Show the better play").tap()
    played, better = costliest.locator(".option .words > span").all_inner_texts()

    costliest.get_by_role("link", name="Try again").tap()
    page.get_by_role("button", name=" ".join(played.split())).tap()
    expect(page.locator("#verdict .grade")).to_have_text("Mistake")
    page.get_by_role("link", name="Try again").tap()
    page.get_by_role("button", name=" ".join(better.split())).press("Enter")
    expect(page.locator("#verdict .grade")).to_have_text("Best")
    expect(page.locator("#verdict")).to_be_focused()

    page.get_by_role("link", name="Back to the review").tap()
    page.locator(".chances a rect").nth(1).tap()
    expect(page.locator("#replay .viewpoints summary")).to_contain_text("As Ann saw it")
    page.goto("/history/statistics/")
    expect(page.get_by_text("Reviewed games, oldest first")).to_be_visible()


def test_a_watcher_with_no_scripts_gets_the_review_and_can_try_again(visit):
    code = with_mistakes(visit(), Rules(3, target=None), name_0="Ann").code
    page = visit(java_script_enabled=False).page
    page.goto(f"/g/{code}/review/")
    expect(page.get_by_role("heading", name="Mistakes: Ann")).to_be_visible()
    page.get_by_role("link", name="Try again").first.tap()
    page.locator("button.option").first.tap()
    expect(page.locator("#verdict .grade")).to_be_visible()
