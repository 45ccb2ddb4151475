"""Practice at a daily deal is marked, and counted apart."""

import pytest

from games.admin.overview import overview
from games.history.statistics import statistics_of
from games.models import Accuracy, Category, SeatChange
from games.reviews.loading import accuracies_of
from tests.daily.days import day, finish, link, start, words
from tests.tables import against_bots

pytestmark = pytest.mark.usefixtures("at")


def against_hard(person):
    """How many games count as ordinary ones, and how many as practice."""
    levels = (
        statistics_of(person.id, c).by_level for c in (Category.UNASSISTED, Category.PRACTICE)
    )
    return tuple(each["hard"].games if each else 0 for each in levels)


def test_only_practice_is_marked_in_the_history_and_left_out_of_its_figures(ann):
    finish(start(ann))
    assert "Practice" not in words(ann.client.get("/history/"))
    finish(start(ann, day(-2)))
    history = ann.client.get("/history/")
    assert words(history).count("Practice, not scored") == 1
    assert history.context["totals"].games == 2


def test_practice_has_statistics_of_its_own(ann):
    finish(start(ann))
    assert "?practice=1" not in ann.client.get("/history/statistics/").text
    for _ in range(2):
        finish(start(ann, day(-2)))
    assert against_hard(ann) == (1, 2)
    assert "?practice=1" in ann.client.get("/history/statistics/").text
    assert ann.client.get("/history/statistics/?practice=1").context["totals"].games == 2


def test_a_try_that_outlasts_its_date_is_counted_as_practice(ann, at):
    code = start(ann)
    assert against_hard(ann) == (0, 0)
    at(2)
    finish(code)
    assert against_hard(ann) == (0, 1)


@pytest.mark.parametrize("keeper_was_first", [True, False])
def test_a_try_that_linking_makes_practice_is_counted_anew(ann, bo, keeper_was_first):
    for person in (ann, bo) if keeper_was_first else (bo, ann):
        finish(start(person))
        assert against_hard(person) == (1, 0)
    link(ann, bo)
    assert against_hard(ann) == (1, 1)


def test_accuracy_in_practice_is_kept_apart(ann):
    codes = {60: against_bots(ann, target=None), 70: start(ann), 99: start(ann, day(-2))}
    for percent, code in codes.items():
        finish(code)
        sitting = SeatChange.objects.get(seat__game__room__code=code, player=ann.id)
        Accuracy.objects.create(sitting=sitting, percent=percent)
    found = [[past.percent for past in accuracies_of(ann.id, c)] for c in Category]
    assert found == [[60, 70], [], [99]]


def test_the_admins_overview_counts_practice_apart(ann, admin_client):
    finish(start(ann))
    for _ in range(2):
        finish(start(ann, day(-2)))
    figures = overview()
    assert [figures[kind][-1].whole for kind in Category] == [1, 0, 2]
    assert "Practice at a daily deal" in admin_client.get("/admin/").text
