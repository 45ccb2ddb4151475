"""The guided first round and the lessons."""

import re

import pytest
from django.test import Client

from games.engine import Stuck
from games.learning.exercises.first_round import LEARNER, position_after
from games.learning.exercises.library import steps_of
from games.learning.exercises.themes import Theme
from games.models import FinishedLesson, Game, Player
from tests.learning.trying import address_of, post, wrong_in
from tests.markup import actions, state, text_of, texts, words

pytestmark = pytest.mark.django_db


def endings(path=""):
    now = position_after(path)
    if now.outcome:
        yield now
    for digit in range(len(now.legal)):
        yield from endings(f"{path}{digit}")


def test_the_first_round_is_won_in_nine_moves_with_one_draw_whatever_is_chosen():
    found = list(endings())
    assert len(found) > 1
    for last in found:
        own = [event.action for event in last.events if event.seat == LEARNER]
        assert (last.outcome.winner, len(own), own.count(Stuck.DRAW)) == (LEARNER, 9, 1)


def test_the_first_round_is_offered_to_a_new_visitor_and_ends_with_a_game_against_easy(client):
    assert "/learn/first/" in client.get("/").content.decode()
    page, said = client.get("/learn/first/"), []
    while state(page) == "turn":
        said += texts(page, ".teaching > :first-child")
        page = client.post(address_of(page), {"action": actions(page)[0]}, follow=True)
    assert said[1].endswith("Tap your tile that has a 4 or a 6.")
    assert "both ends" in said[2]
    assert "are your points: 14." in words(page)
    assert (FinishedLesson.objects.get().lesson, Game.objects.count()) == ("first", 0)
    assert "/learn/first/" not in client.get("/").content.decode()
    fields = dict(re.findall(r'name="(\w+)" value="(.*?)"', text_of(page).split('"controls"')[1]))
    client.post("/games/", fields)
    game = Game.objects.get()
    assert (game.rules.target, [seat.level for seat in game.seats.all()]) == (50, ["", "easy"])
    assert game.rules.options()["opening"] == "highest"  # As the round has just taught.


@pytest.mark.parametrize(
    "address",
    [
        "/learn/first/?path=9",
        "/learn/first/?path=x",
        "/learn/first/?path=00000000000",
        "/learn/lessons/heavy/0/",
        "/learn/lessons/heavy/4/",
        "/learn/lessons/juggling/1/",
        "/learn/puzzles/nosuch/",
        "/learn/mistakes/1/",
    ],
)
def test_an_address_that_leads_nowhere_is_not_found(client, address):
    assert client.get(address).status_code == 404


@pytest.mark.slow
@pytest.mark.parametrize("language", ["en", "es"])
def test_a_wrong_try_says_why_and_a_right_one_leads_on_through_every_lesson(ann, language):
    address, client = "/learn/lessons/heavy/1/", ann.client
    client.cookies["django_language"] = language
    for theme in Theme:
        for number, step in enumerate(steps_of(theme), 1):
            assert address == f"/learn/lessons/{theme}/{number}/"
            missed = post(client, address, action=wrong_in(step))
            assert (state(missed), len(texts(missed, ".teaching.wrong"))) == ("turn", 1)
            assert bool(texts(missed, ".held.advised")) == (number == 1)
            assert not FinishedLesson.objects.filter(lesson=theme).exists()
            solved = post(client, address_of(missed), action=step.best)
            assert "%(" not in words(missed) + words(solved) + words(client.get(address))
            address = re.search(r'id="onward"[^>]* href="(.*?)"', text_of(solved))[1]
    assert address == "/learn/puzzles/"
    assert FinishedLesson.objects.filter(player=ann.id).count() == len(Theme) >= 12


def test_learn_offers_the_first_lesson_that_is_not_finished(ann):
    post(ann.client, "/learn/lessons/heavy/3/", action=steps_of(Theme.HEAVY)[2].best)
    page = ann.client.get("/learn/")
    assert texts(page, "#lessons .primary") == ["Shed doubles"]
    assert f"1 of {len(Theme)} done" in words(page)


def test_looking_makes_no_player_and_an_illegal_play_is_refused():
    client = Client()
    for address in ("/learn/", "/learn/first/", "/learn/lessons/heavy/1/", "/learn/puzzles/"):
        assert client.get(address, follow=True).status_code == 200
    assert post(client, "/learn/lessons/heavy/3/", action="draw").status_code == 422
    assert not Player.objects.exists()
