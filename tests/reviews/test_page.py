import re
from concurrent.futures import Future
from datetime import timedelta
from html import unescape
from random import Random

import pytest
from django.db import OperationalError, connection
from django.test.utils import CaptureQueriesContext
from django.utils import timezone

from games.engine import STYLES, VARIANTS, Rules
from games.models import Accuracy, Game, Move, Player, Review, ReviewedChoice, SeatChange
from games.reviews import services as reviews
from games.reviews import worker as runtime
from games.reviews.analysis import Gap, Grade, review_stretch, stretches, valuation
from games.runtime.bot_pool import NoAnswer
from games.services import game_results, moderation
from games.services.people import retirement
from games.services.refusals import Refusal, Refused
from games.web import access, limits
from tests.reviews.reviewing import page_at, reviewed, take_step, work
from tests.tables import (
    against_bots,
    on_one_device,
    online,
    play_game,
    play_round,
    start_next_round,
)

pytestmark = pytest.mark.usefixtures("quick_reviews")


@pytest.fixture
def code(ann, stack_deck):
    """A game of one round, in which Ann has played at random and made a mistake."""
    stack_deck("1-0 5-0 4-0 4-1 6-0 5-4 5-5", "3-0 3-1 4-3 2-0 6-3 5-3 2-2")
    code = against_bots(ann, target=None)
    play_game(code, Random(0))
    return code


def stored_choices():
    return list(ReviewedChoice.objects.values_list("round", "action", "played", "chance", "gaps"))


def test_the_page_shows_progress_until_the_review_is_done(ann, code, monkeypatch):
    monkeypatch.setattr(stretches, "STRETCH", -1)
    assert "<progress" in page_at(ann, f"/g/{code}/review/")
    seen = []
    while take_step():
        seen.append(ann.get(code, "review/?progress=1").json())
    percents = [each["percent"] for each in seen]
    assert percents == sorted(set(percents))
    assert [each["waiting"] for each in seen] == [True] * (len(seen) - 1) + [False]
    assert (len(seen), percents[-1]) == (ReviewedChoice.objects.count(), 100)
    page = page_at(ann, f"/g/{code}/1/review/")
    assert "<progress" not in page
    assert f"<b>{int(Accuracy.objects.get().percent + 0.5)}%</b>" in page
    assert not take_step()


def test_the_viewers_seat_is_reviewed_alone_and_another_when_it_is_asked_for(ann, code):
    page = reviewed(ann, code)
    assert set(ReviewedChoice.objects.values_list("seat", flat=True)) == {0}
    assert page.count("<small>accuracy") == 1
    waiting = page_at(ann, f"/g/{code}/review/?player=1")
    assert "Reviewing the choices of" in waiting
    assert ann.client.get(unescape(re.search('data-address="(.*?)"', waiting)[1])).json()["waiting"]
    assert "Your mistakes" in page_at(ann, f"/g/{code}/review/")
    work()
    assert page_at(ann, f"/g/{code}/review/").count("<small>accuracy") == 2


def test_the_cards_are_the_mistakes_that_were_counted_and_inaccuracies_say_why(ann, code):
    reviewed(ann, code)
    rows = list(ReviewedChoice.objects.all())
    for row, gap in zip(rows, [(15.5, 5), (4.6, 0), *[(9, 1)] * 9], strict=False):
        row.gap = row.gaps[-1][1] = gap
        row.played = row.gaps[-1][0]
        row.save()
    page = page_at(ann, f"/g/{code}/review/")
    assert re.search(rf"<dt>Mistake</dt> <dd> {len(rows) - 1} <", page)
    assert re.findall(r"It cost about <b>([\d.]+)%", page) == ["9"] * (len(rows) - 2) + ["4.6"]
    [why] = re.findall(r'href="([^"]*)#verdict"', page)
    assert "It probably cost at least <b>2.5%" in page_at(ann, why)


def test_a_mistake_has_its_stored_reason_and_leads_into_the_replay(ann, code):
    reviewed(ann, code)
    own = ReviewedChoice.objects.all()
    row = next(row for row in own if Gap(*row.gap).grade is Grade.MISTAKE)
    assert row.played in row.reasons
    row.reasons[row.played] = ["often_out", {"figure": 55, "against": 40}]
    row.save()
    page = page_at(ann, f"/g/{code}/review/")
    assert "You go out 55% of the time, against 40% after " in page
    links = set(re.findall(r'href="([^"]*replay/\?[^"]*)"', page))
    assert len(links) == own.count() + 1
    assert all("As <bdi" in page_at(ann, link) for link in links)


def test_trying_again_grades_each_play_as_the_review_did(ann, code):
    again = re.search(r'href="([^"]*choice=(\d+))"', reviewed(ann, code))
    row, question = ReviewedChoice.objects.get(action=again[2]), page_at(ann, again[1])
    assert 'class="grade' not in question
    offered = re.findall(r'name="play" value="([^"]*)"', question)
    assert sorted(offered) == sorted(dict(row.gaps))
    for action, gap in row.gaps:
        answer = page_at(ann, f"{again[1]}&play={action}")
        assert f'class="grade {Gap(*gap).grade}"' in answer
        assert ('<details class="answer">' in answer) == bool(Gap(*gap).loss)
    assert "not open here" in page_at(ann, f"{again[1]}&play=9-9", 422)
    page_at(ann, f"/g/{code}/review/?round=1&choice=999", 404)


def test_a_game_with_no_mistakes_says_so(ann, code):
    assert "No mistakes." not in reviewed(ann, code)
    ReviewedChoice.objects.update(gap=[0, 0])
    page = page_at(ann, f"/g/{code}/review/")
    assert "No mistakes." in page
    assert "Your mistakes" not in page


@pytest.mark.parametrize("given_up", [False, True])
def test_a_round_that_has_not_been_played_to_its_end_is_never_reviewed(ann, given_up):
    code = against_bots(ann, target=500)
    assert "Nothing to review" in reviewed(ann, code)
    assert not Review.objects.exists()
    play_round(code)
    start_next_round(code)
    if given_up:
        ann.post(code, "give-up")
    assert ("Finished rounds only" in reviewed(ann, code)) != given_up
    assert set(ReviewedChoice.objects.values_list("round", flat=True)) == {1}
    page_at(ann, f"/g/{code}/review/?round=2&choice=1", 404)


def test_a_later_round_is_added_to_the_review(ann):
    code = against_bots(ann, target=500)
    play_round(code)
    reviewed(ann, code)
    first = stored_choices()
    start_next_round(code)
    play_round(code)
    reviewed(ann, code)
    assert stored_choices()[: len(first)] == first != stored_choices()
    assert Accuracy.objects.count() == 1


def test_work_that_was_cut_off_is_carried_on_to_the_same_end(ann, code, monkeypatch):
    reviewed(ann, code)
    whole = stored_choices()
    Review.objects.all().delete()
    monkeypatch.setattr(stretches, "STRETCH", -1)
    ann.get(code, "review/")
    take_step()
    assert reviews.QUEUE.claim_next()
    assert not take_step()
    later = timezone.now() + reviews.QUEUE.lease + timedelta(seconds=1)
    monkeypatch.setattr(timezone, "now", lambda: later)
    work()
    assert stored_choices() == whole


def test_a_stretch_that_two_processes_worked_out_is_stored_once(ann, code, monkeypatch):
    monkeypatch.setattr(stretches, "STRETCH", -1)
    ann.get(code, "review/")
    job = reviews.job_of(reviews.QUEUE.claim_next())
    stretch = review_stretch(job.dealt, job.actions, job.seat, job.done)
    reviews.store(job, stretch)
    reviews.store(job, stretch)
    assert ReviewedChoice.objects.count() == 1


def test_reviews_take_turns(ann, code, monkeypatch):
    monkeypatch.setattr(stretches, "STRETCH", -1)
    play_game(other := against_bots(ann, target=None))
    for each in code, other:
        ann.get(each, "review/")
    take_step()
    take_step()
    assert [review.choices.count() for review in Review.objects.all()] == [1, 1]


def test_a_worker_that_dies_only_delays_the_review(ann, code, monkeypatch):
    def die(*args):
        raise NoAnswer("a worker died")

    ann.get(code, "review/")
    monkeypatch.setattr(runtime.review_pool, "ask", die)
    with pytest.raises(NoAnswer):
        take_step()
    assert Review.objects.get().due_at


def test_a_slow_stretch_keeps_its_lease_and_outlasts_a_busy_database(ann, code, monkeypatch):
    answer, asked, failures = Future(), [], [OperationalError("database is locked")]
    keep_lease, store, extended = reviews.keep_lease, reviews.store, []

    def renew_and_then_answer(review_id):
        before = Review.objects.get().due_at
        keep_lease(review_id)
        extended.append(Review.objects.get().due_at > before)
        [(question, *args)] = asked
        answer.set_result(question(*args))

    def store_at_the_second_try(*args):
        if failures:
            raise failures.pop()
        store(*args)

    monkeypatch.setattr(runtime, "RENEW_EVERY", 0.01)
    monkeypatch.setattr(runtime, "LOOK_EVERY", 0)
    monkeypatch.setattr(runtime.review_pool, "ask", lambda *args: asked.append(args) or answer)
    monkeypatch.setattr(reviews, "keep_lease", renew_and_then_answer)
    monkeypatch.setattr(reviews, "store", store_at_the_second_try)
    ann.get(code, "review/")
    take_step()
    assert extended[0]
    assert (len(asked), ReviewedChoice.objects.count()) == (1, len(answer.result().choices))


def test_a_damaged_game_says_so_and_can_be_tried_again_once_mended(ann, code):
    move = Move.objects.get(number=2)
    Move.objects.filter(pk=move.pk).update(action="nonsense")
    assert "could not be reviewed" in reviewed(ann, code)
    move.save()
    assert "<progress" in page_at(ann, f"/g/{code}/review/?again=1")
    assert "Your chances of winning" in reviewed(ann, code)


def test_only_starting_a_review_counts_against_the_limit(ann, code, settings, monkeypatch):
    settings.RATE_LIMITS = True
    monkeypatch.setattr(limits, "REVIEWS_A_PLAYER", limits.RateLimit("reviews", 1, 10**9))
    play_game(other := against_bots(ann, target=None))
    assert [ann.get(each, "review/").status_code for each in (code, code, other)] == [200, 200, 429]
    assert Review.objects.count() == 1
    assert ann.get(code, "review/?player=1").status_code == 200


def test_a_room_that_is_closed_to_someone_closes_its_review(ann, bo, code, monkeypatch):
    def require_open(room, player_id):
        raise Refused(Refusal.NO_SEAT)

    reviewed(ann, code)
    monkeypatch.setattr(access, "require_open", require_open)
    for query in "", "?progress=1", "?round=1&choice=1":
        assert bo.get(code, f"review/{query}").status_code == 403


def test_each_player_sees_their_own_review_first_and_a_watcher_can_choose(ann, bo, cy):
    play_game(code := online(ann, bo, target=None))
    for person in ann, bo:
        page = reviewed(person, code)
        assert re.search(rf'aria-current="true"> ?<span class="who"><bdi[^>]*>{person.name}<', page)
        assert "Your chances of winning" in page
    assert re.search("Chances of winning: <bdi[^>]*>Ann", reviewed(cy, code))
    assert re.search("Chances of winning: <bdi[^>]*>Bo", reviewed(cy, code, "?player=1"))
    assert re.search("Chances of winning: <bdi[^>]*>Ann", reviewed(cy, code, "?player=7"))


def test_a_player_with_no_name_is_you_only_to_themselves(ann, cy, code):
    SeatChange.objects.filter(level="").update(name="")
    own, watchers = reviewed(ann, code), reviewed(cy, code)
    assert (">You<" in own, "Player 1" in own) == (True, False)
    assert (">You<" in watchers, "Player 1" in watchers) == (False, True)


def test_the_chart_of_a_single_round_numbers_no_rounds(ann, code):
    page = reviewed(ann, code)
    assert ("choice by choice" in page, 'y="98%"' in page) == (True, False)


def test_people_who_shared_a_device_are_named_and_left_out_of_its_statistics(ann):
    play_game(code := on_one_device(ann, "<i>Al", "Bea", target=None))
    page = reviewed(ann, code)
    assert re.search("Chances of winning: <bdi[^>]*>&lt;i&gt;Al", page)
    assert "<i>Al" not in page
    assert not Accuracy.objects.exists()


def test_what_the_computer_chose_for_someone_is_not_held_against_them(ann, code):
    Move.objects.filter(seat=0).update(chooser="time-out")
    assert "Nothing to grade" in reviewed(ann, code)
    assert not Accuracy.objects.exists()


@pytest.mark.slow
@pytest.mark.parametrize(
    "rules",
    [*(Rules(variant=name) for name in VARIANTS), STYLES["jamaica"]],
    ids=repr,
)
def test_every_game_can_be_reviewed_and_tried_again(ann, rules, monkeypatch):
    monkeypatch.setattr(valuation, "BATCH", 2)
    monkeypatch.setattr(valuation, "EFFORT", 0)
    play_round(code := against_bots(ann, "easy", players=rules.players, **rules.options()))
    reviewed(ann, code)
    row = ReviewedChoice.objects.filter(seat=0).last()
    row.gap = row.gaps[-1][1] = [99.9, 1]
    row.played = row.gaps[-1][0]
    row.save()
    assert "<b>99%</b>" in page_at(ann, f"/g/{code}/review/")
    again = f"/g/{code}/review/?round=1&choice={row.action}"
    assert page_at(ann, again).count('name="play"') == len(row.gaps)
    assert "Show the better play" in page_at(ann, f"{again}&play={row.played}")


def test_the_review_is_one_link_from_the_games_end_and_from_the_history(ann, code):
    for address in f"/g/{code}/", "/history/", f"/g/{code}/replay/":
        assert f'href="/g/{code}/1/review/"' in page_at(ann, address)


def test_statistics_show_accuracy_in_the_order_played_with_no_more_queries(ann, code):
    with CaptureQueriesContext(connection) as before:
        assert "Accuracy over time" not in page_at(ann, "/history/statistics/")
    queries = len(before)
    play_game(later := against_bots(ann, target=None))
    for each, percent in (later, 80), (code, 61):
        reviewed(ann, each)
        Accuracy.objects.filter(sitting__seat__game__room__code=each).update(percent=percent)
    with CaptureQueriesContext(connection) as after:
        assert "oldest first: 61, 80." in page_at(ann, "/history/statistics/")
    assert len(after) == queries
    Game.objects.filter(room__code=later).update(assisted=True)
    game_results.store(Game.objects.get(room__code=later).pk)
    assert "oldest first: 80." in page_at(ann, "/history/statistics/?assisted=1")


@pytest.mark.parametrize("linked", [False, True])
def test_accuracy_follows_a_linked_player_and_goes_with_a_forgotten_one(ann, bo, code, linked):
    reviewed(ann, code)
    retirement.retire(
        Player.objects.get(pk=ann.id), Player.objects.get(pk=bo.id) if linked else None
    )
    assert retirement.take_step(ann.id)
    assert ("Reviewed games" in page_at(bo, "/history/statistics/")) == linked
    assert {rows.objects.exists() for rows in (Review, ReviewedChoice, Accuracy)} == {linked}


def test_a_game_that_is_deleted_in_mid_review_takes_its_review_with_it(ann, code):
    ann.get(code, "review/")
    job = reviews.job_of(reviews.QUEUE.claim_next())
    moderation.delete_game(code, 1)
    reviews.store(job, review_stretch(job.dealt, job.actions, job.seat, job.done))
    assert not Review.objects.exists()
    assert not ReviewedChoice.objects.exists()
