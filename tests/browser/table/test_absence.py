"""Walking off, coming back and arriving late, in a browser."""

import pytest
from playwright.sync_api import expect

from tests.browser.staging import stage
from tests.hosting.stored import query
from tests.positions import position
from tests.servers import wait_for
from tests.tables import HANDS


def run_out_the_wait(screen):
    """A server that has just stalled forgives a wait, so this may take more than one try."""
    room = f"(SELECT id FROM games_room WHERE code = '{screen.code}')"
    seats = f"games_seat JOIN games_game ON game_id = games_game.id WHERE room_id = {room}"

    def attention():
        return query(screen.server.sqlite, f"SELECT sum(attention) FROM {seats}")[0][0]

    def has_run_out():
        query(
            screen.server.sqlite,
            "UPDATE games_room SET version = version + 1, due_at = datetime('now', '-1 second')"
            f" WHERE id = {room} AND (due_at IS NULL OR due_at > datetime('now', '+5 seconds'))"
            f" AND (SELECT sum(attention) FROM {seats}) = {before}",
        )
        return attention() > before

    before = attention()
    wait_for(has_run_out)


@pytest.mark.slow
def test_someone_who_walks_off_is_warned_and_any_touch_shows_that_they_are_back(visit):
    ann = visit().start("online", name="Ann")
    bo = visit().sit(ann.code, "Bo")
    ann.change("#start-form button")
    stage(ann, position(*HANDS)).reach("turn")
    run_out_the_wait(ann)
    expect(ann.page.get_by_role("alert").filter(has_text="Are you still there?")).to_be_visible()
    assert ann.fits()
    run_out_the_wait(ann)
    expect(bo.page.locator("#stand-in-form button")).to_be_visible()
    ann.tap("#line")
    expect(ann.page.locator("#warning")).to_have_count(0)
    expect(bo.page.locator("#stand-in-form")).to_have_count(0)


@pytest.mark.slow
def test_a_latecomer_keeps_their_half_typed_name_and_chooses_their_seat(visit):
    ann, late = visit().start("online", name="Ann", players="3"), visit()
    late.page.goto(f"/g/{ann.code}/")
    late.page.locator("#name").press_sequentially("Marg")
    ann.change("#start-form button")
    expect(late.page.locator("#asker")).to_be_focused()
    late.page.keyboard.type("ot\n")
    expect(late.page.locator("#toast")).to_have_text("Choose the seat that you want.")
    expect(late.page.locator("#asker")).to_have_value("Margot")
    late.errors.remove(next(error for error in late.errors if "422" in error))
    late.tap("text=Take over from Max")
    expect(ann.page.locator(".request")).to_contain_text("Margot asks for the seat of Max")

    ann.tap("#open-menu")
    ann.tap("#menu >> text=Invite friends")
    expect(ann.page.locator("#sheet input")).to_have_value(ann.page.url)
