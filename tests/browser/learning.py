"""Playing Learn's tables in a browser, and their part of the tour."""

import re

from games.bots.knowledge import Knowledge
from games.engine import Play
from games.learning.exercises.library import puzzles, steps_of
from games.learning.exercises.themes import Theme
from tests.browser.screens import CHOICE


def answered(screen, act):
    """Do something, and wait for the table that answers it."""
    before = screen.page.get_attribute("#table", "data-address")
    act()
    screen.page.wait_for_selector(f'#table:not([data-address="{before}"])', state="attached")
    return screen


def play(screen, action):
    """Tap the action's tile, and then its place if it has several."""
    button = f'#act-form button[value="{action}"]'
    if isinstance(action, Play) and screen.page.locator(f".pick:has({button[10:]})").count():
        screen.tap(f"#pick-{action.tile} summary")
    return answered(screen, lambda: screen.tap(button))


def play_any(screen):
    if screen.page.locator(CHOICE).first.evaluate("control => control.localName") == "summary":
        screen.tap(CHOICE)
        return answered(screen, lambda: screen.tap(".pick[open] button"))
    return answered(screen, lambda: screen.tap(CHOICE))


def shown_puzzle(screen):
    return puzzles()[re.search(r"/puzzles/(\w+)/", screen.page.url)[1]].exercise


def wrong_in(exercise):
    return next(iter(exercise.reasons))


def _with_most_clues(variant, players):
    def clues(puzzle):
        view = puzzle.exercise.view
        return len({miss for miss in Knowledge(view).misses if miss.seat != view.seat})

    def game(puzzle):
        record = puzzle.entry["record"]
        return record["rules"]["variant"], len(record["players"])

    return max((each for each in puzzles().values() if game(each) == (variant, players)), key=clues)


def tour(visit, names):
    ann = visit()
    ann.page.goto("/learn/first/")
    while ann.state == "turn":
        play_any(ann)
    yield "first-round-over", ann
    ann.page.goto("/learn/lessons/trains/1/")
    yield "lesson", ann
    ann.page.goto("/learn/lessons/scoring/2/")
    yield "lesson-missed", play(ann, wrong_in(steps_of(Theme.SCORING)[1]))
    puzzle = _with_most_clues("block", 4)
    ann.page.goto(f"/learn/puzzles/{puzzle.id}/")
    yield "puzzle-missed", play(ann, wrong_in(puzzle.exercise))
    yield "puzzle-answer", answered(ann, lambda: ann.tap("#show"))
    while ann.page.locator("#show").count():
        answered(ann, lambda: ann.tap("#show"))
    yield "played-out", ann
