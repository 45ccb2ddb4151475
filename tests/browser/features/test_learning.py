"""Learn on a small phone."""

import sqlite3
from contextlib import closing

import pytest
from playwright.sync_api import expect

from games.engine import Rules, parse_action
from games.learning.exercises.library import steps_of
from games.learning.exercises.themes import Theme
from tests.browser.learning import answered, play, play_any, shown_puzzle, wrong_in
from tests.browser.staging import with_mistakes

pytestmark = pytest.mark.slow


def go_on(screen, selector="#onward"):
    with screen.page.expect_navigation():
        screen.tap(selector)


def test_the_guided_round_and_then_a_lesson_with_a_wrong_try(visit):
    ann = visit()
    ann.page.goto("/")
    go_on(ann, ".guided")
    play_any(play_any(ann)).page.reload()
    assert len(ann.tiles()) == 5
    while ann.state == "turn":
        assert ann.fits()
        play_any(ann)
    go_on(ann, ".controls a")
    step, held = steps_of(Theme.HEAVY)[0], ann.tiles()
    play(ann, wrong_in(step))
    expect(ann.page.locator(".teaching.wrong")).to_contain_text("more pips")
    expect(ann.page.locator("#hand [data-tile]:visible")).to_have_count(len(held))
    go_on(play(ann, step.best))
    expect(ann.page.locator("#standing")).to_have_text("2 of 3")


def test_ten_puzzles(visit):
    ann = visit()
    ann.page.goto("/learn/")
    go_on(ann, "#puzzles .primary")
    for number in range(10):
        puzzle = shown_puzzle(ann)
        if number % 5 == 4:
            answered(play(ann, wrong_in(puzzle)), lambda: ann.tap("#show"))
        else:
            play(ann, puzzle.best)
        assert ann.fits()
        go_on(ann)
    ann.page.goto("/learn/")
    expect(ann.page.locator("#puzzles")).to_contain_text("8 of 10 solved")


def test_a_puzzle_by_keyboard(visit):
    ann = visit()
    ann.page.goto("/learn/puzzles/")
    best, keys, focused = shown_puzzle(ann).best, ann.page.keyboard, ann.page.locator(":focus")
    for wanted in (f':has([data-tile="{best.tile}"])', f'[value="{best}"]'):
        keys.press("ArrowRight")
        while not focused.evaluate("(control, wanted) => control.matches(wanted)", wanted):
            keys.press("ArrowRight")
        if focused.get_attribute("value"):
            break
        keys.press("Enter")
        expect(ann.page.locator(".pick[open] button:focus")).to_be_attached()
    answered(ann, lambda: keys.press("Enter"))
    expect(ann.page.get_by_role("status").first).to_contain_text("Right!")
    expect(ann.page.locator("#onward")).to_be_focused()


def test_a_puzzle_without_javascript(visit):
    ann = visit(java_script_enabled=False)
    ann.page.goto("/learn/puzzles/")
    puzzle = shown_puzzle(ann)
    play(play(ann, wrong_in(puzzle)), puzzle.best)
    expect(ann.page.locator(".teaching.right")).to_be_visible()
    go_on(ann)
    assert shown_puzzle(ann) != puzzle


def test_a_missed_mistake_comes_back_the_next_day(visit):
    ann = with_mistakes(visit(), Rules(3, target=None))
    code = ann.code
    ann.page.goto(f"/g/{code}/review/")
    ann.tap('[href="/learn/mistakes/"]')
    ann.reach("turn")
    address = ann.page.url
    with closing(sqlite3.connect(ann.server.sqlite, timeout=20, isolation_level=None)) as database:
        number = address.split("/")[-2]
        choice = "SELECT choice_id FROM games_mistake WHERE id = ?"
        query = f"SELECT played FROM games_reviewedchoice WHERE id = ({choice})"
        [(played,)] = database.execute(query, [number])
        play(ann, parse_action(played))
        expect(ann.page.locator("#standing")).to_have_text("Comes back in 1\xa0day")
        ann.page.goto("/learn/mistakes/")
        assert ann.page.url != address
        a_day_on = "UPDATE games_mistake SET due_at = datetime(due_at, '-1 day') WHERE id = ?"
        database.execute(a_day_on, [number])
    ann.page.goto("/learn/mistakes/")
    assert (ann.page.url, ann.state) == (address, "turn")
