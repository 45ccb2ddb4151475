from itertools import chain

import pytest
from django.test import Client

from games.learning.exercises.library import puzzles
from games.models import Game, Player, PuzzleTry
from tests.learning.trying import address_of, post, tries_of, try_puzzle, wrong_in
from tests.markup import state, text_of, texts, tiles_named, words

pytestmark = pytest.mark.django_db

SOME = list(puzzles().values())[::20]


@pytest.mark.parametrize("puzzle", SOME, ids=lambda puzzle: puzzle.id)
def test_a_puzzles_page_holds_neither_its_answer_nor_a_hidden_tile(client, puzzle):
    exercise, address = puzzle.exercise, f"/learn/puzzles/{puzzle.id}/"
    now = exercise.position
    others = (hand for seat, hand in enumerate(now.hands) if seat != exercise.seat)
    for query in ("", f"?tried={exercise.best}&shown=9"):
        page = client.get(address + query)
        assert not tiles_named(page, chain(*others, now.boneyard))
        assert (state(page), texts(page, "h1")) == ("turn", ["Puzzle"])
        assert not texts(page, ".advised, .worth, .controls, .right")
    assert state(post(client, f"{address}?tried={wrong_in(exercise)}", shown=0)) == "turn"
    assert not PuzzleTry.objects.exists()


def test_a_puzzle_shows_who_was_stuck_on_what(client):
    puzzle = next(each for each in puzzles().values() if each.entry["theme"] == "passes")
    values = next(iter(puzzle.exercise.reasons.values()))[1]
    clues = texts(client.get(f"/learn/puzzles/{puzzle.id}/"), ".clues li")
    assert any("passed on" in each and str(values.get("number", "")) in each for each in clues)


def test_only_a_first_try_counts(ann):
    missed = try_puzzle(ann.client, 0, rightly=False)
    [(_, solved, skill)] = first = tries_of(ann.id)
    assert (solved, skill < 1000) == (False, True)
    assert texts(missed, "#standing") == [f"Rating {skill:.0f} (−{1000 - round(skill)})"]
    assert "Right!" in words(try_puzzle(ann.client, 0, rightly=True))
    assert tries_of(ann.id) == first
    assert not Game.objects.exists()


def test_a_new_browsers_two_taps_are_one_players_one_try(client):
    address = client.get("/learn/puzzles/").url
    client.get(address)
    twin = Client()
    twin.cookies.load({name: cookie.value for name, cookie in client.cookies.items()})
    for each in (client, twin):
        post(each, address, action=puzzles()[address.split("/")[-2]].exercise.best)
    assert (Player.objects.count(), PuzzleTry.objects.count()) == (1, 1)


@pytest.mark.parametrize("puzzle", SOME[::3], ids=lambda puzzle: puzzle.id)
def test_the_answer_is_shown_when_asked_for_and_plays_out_better_than_the_try(ann, puzzle):
    exercise = puzzle.exercise
    page = post(ann.client, f"/learn/puzzles/{puzzle.id}/", action=wrong_in(exercise))
    assert "The best play is" not in words(page)
    # Or a double tap would skip the answer.
    assert texts(page, "#show:not([data-repeatable])") == ["Show the answer"]
    page = post(ann.client, address_of(page), shown=0)
    assert "The best play is" in words(page)
    assert f'data-tile="{exercise.best.tile}"' in text_of(page).partition('id="line"')[2]
    page = post(ann.client, address_of(page), shown=99)
    ending = "on this deal" in words(page), texts(page, ".controls :disabled"), texts(page, "#show")
    assert ending in [(True, ["Play on"], []), (False, [], [])]  # The answer may end the round.
    assert all(
        exercise.lead_after(exercise.best) > exercise.lead_after(w) for w in exercise.reasons
    )


def test_the_next_puzzle_stays_until_it_is_tried_and_there_is_always_one(ann):
    first = ann.client.get("/learn/puzzles/").url
    assert ann.client.get("/learn/puzzles/").url == first
    post(ann.client, first, action=puzzles()[first.split("/")[-2]].exercise.best)
    assert ann.client.get("/learn/puzzles/").url != first
    row = {"player_id": ann.id, "difficulty": 900, "solved": True, "skill": 1200, "doubt": 60}
    rows = (PuzzleTry(puzzle=name, **row) for name in puzzles())
    PuzzleTry.objects.bulk_create(rows, ignore_conflicts=True)
    assert "Tried before" in words(ann.client.get("/learn/puzzles/", follow=True))
