from importlib import import_module
from itertools import combinations
from random import Random

import pytest
from django.apps import apps

from games.bots import HintReason
from games.engine import Rules
from games.learning.exercises.attempt import Attempt
from games.learning.exercises.exercise import Exercise
from games.learning.loading import exercise_and_seats
from games.learning.render.lessons import LESSONS
from games.learning.render.scenes import mistake_scene
from games.models import Game, Mistake, Move, ReviewedChoice
from games.snapshots.holders import Holder
from tests.learning.trying import address_of, post, wrong_in
from tests.markup import state, texts, words
from tests.positions import random_round
from tests.reviews.reviewing import reviewed
from tests.tables import against_bots, on_one_device, play_game

pytestmark = pytest.mark.usefixtures("quick_reviews")

HANDS = "1-0 5-0 4-0 4-1 6-0 5-4 5-5", "3-0 3-1 4-3 2-0 6-3 5-3 2-2"


@pytest.fixture
def code(ann, stack_deck):
    stack_deck(*HANDS)
    code = against_bots(ann, target=None)
    play_game(code, Random(0))
    return code


@pytest.fixture
def mistake(ann, code):
    reviewed(ann, code)
    return Mistake.objects.earliest("choice")


def answer(person, mistake, *, rightly):
    exercise, _ = exercise_and_seats(mistake)
    action = exercise.best if rightly else wrong_in(exercise)
    return post(person.client, f"/learn/mistakes/{mistake.pk}/", action=action)


def test_a_review_leads_to_its_mistakes_and_folds_their_answers_away(ann, bo, code):
    page = reviewed(ann, code)
    assert len(texts(page, "article.moment")) == Mistake.objects.filter(player=ann.id).count() > 0
    assert texts(page, ".option.best, .why") == texts(page, ".answer:not([open]) > :not(summary)")
    assert 'href="/learn/mistakes/"' in page
    assert 'href="/learn/mistakes/"' not in reviewed(bo, code)
    address = ann.client.get("/learn/mistakes/").url
    asked = ann.client.get(f"{address}?shown=0")
    assert (state(asked), texts(asked, ".advised, .controls")) == ("turn", [])
    assert bo.client.get(address).status_code == 404


def test_learn_names_the_commonest_kind_and_links_its_lesson(ann, mistake):
    assert mistake.theme == exercise_and_seats(mistake)[0].theme
    page = ann.client.get("/learn/")
    assert any(str(LESSONS[mistake.theme].title) in each for each in texts(page, "#mistakes li"))
    assert texts(page, f'#mistakes [href="/learn/lessons/{mistake.theme}/1/"]')


def test_a_miss_comes_back_after_a_day_and_a_solved_one_ever_later(ann, mistake, pass_time):
    Mistake.objects.exclude(pk=mistake.pk).delete()
    for rightly, days in [(False, 1), (True, 3), (True, 7), (True, 16), (False, 1)]:
        assert ann.client.get("/learn/mistakes/").url == f"/learn/mistakes/{mistake.pk}/"
        answer(ann, mistake, rightly=rightly)
        answer(ann, mistake, rightly=not rightly)  # Only the first try counts.
        pass_time(days=days, hours=-1)
        assert "The next comes back in 1 hour" in words(
            ann.client.get("/learn/mistakes/", follow=True)
        )
        pass_time(hours=1)


@pytest.mark.parametrize("best_by", [1, 0, -1])
def test_a_mistake_that_plays_out_no_worse_is_put_down_to_luck(ann, mistake, monkeypatch, best_by):
    monkeypatch.setattr(Exercise, "lead_after", lambda self, play: best_by * (play == self.best))
    ending = post(ann.client, address_of(answer(ann, mistake, rightly=False)), shown=99)
    assert ("That is luck" in words(ending)) == (best_by <= 0)


def test_two_places_for_one_triangle_are_told_apart():
    def places(now):
        return now.view(now.turn).choices if now.legal and now.board.laid else ()

    positions = random_round(Rules(2, "triangles"), Random(0))
    now, (best, wrong) = next(
        (now, pair)
        for now in positions
        for pair in combinations(places(now), 2)
        if pair[0].tile == pair[1].tile
    )
    exercise = Exercise(now, best, {wrong: (HintReason.SHEDS_TRIPLE, {})}, None)
    holders = [Holder(seat, "Ann", "") for seat in range(2)]
    said = mistake_scene(Attempt(exercise, wrong, 0), holders, Mistake(), 1).words
    assert said.index("at that place") < said.index("at another place")


def test_people_who_share_a_device_have_no_mistakes_of_their_own(ann, stack_deck):
    stack_deck(*HANDS)
    code = on_one_device(ann, "Ann", "Bo", target=None)
    play_game(code, Random(0))
    assert "Mistakes:" in reviewed(ann, code)
    assert not Mistake.objects.exists()


def test_the_mistakes_of_an_earlier_releases_reviews_are_gathered_and_can_be_tried(ann, mistake):
    found = set(Mistake.objects.values_list("player", "choice"))
    Mistake.objects.all().delete()
    ReviewedChoice.objects.update(reasons={})
    import_module("games.migrations.0025_earlier_mistakes").gather(apps, None)
    assert set(Mistake.objects.values_list("player", "choice")) == found
    assert "Right!" in words(answer(ann, Mistake.objects.earliest("choice"), rightly=True))


def test_a_mistake_goes_with_its_game_and_is_dropped_if_that_is_damaged(ann, mistake):
    Move.objects.update(action="nonsense")
    assert "Review one of your games" in words(ann.client.get("/learn/mistakes/", follow=True))
    Mistake.objects.create(player_id=ann.id, choice=mistake.choice)
    Game.objects.all().delete()
    assert not Mistake.objects.exists()
