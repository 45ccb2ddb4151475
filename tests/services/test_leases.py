"""The lease queue, with the lease in a column of its own and with it in `due_at`."""

from datetime import timedelta

import pytest
from django.utils import timezone

from games.models import Game, Review, Room
from games.services.leases import LeaseQueue
from tests.tables import against_bots

LEASE, LONGEST = timedelta(seconds=3), timedelta(seconds=60)
ROOMS = LeaseQueue(Room, LEASE, LONGEST, "leased_until")
REVIEWS = LeaseQueue(Review, LEASE, LONGEST)


@pytest.fixture(params=[ROOMS, REVIEWS], ids=["own column", "due_at"])
def queue(request, ann):
    """It holds two rows that are due. The one that was made second has waited longer."""
    for seconds in 1, 2:
        code, due_at = against_bots(ann), timezone.now() - timedelta(seconds=seconds)
        Room.objects.filter(code=code).update(due_at=due_at)
        Review.objects.create(
            game=Game.objects.get(room__code=code), seat=0, rounds=1, due_at=due_at
        )
    return request.param


def claim_all(queue):
    return list(iter(queue.claim_next, None))


def test_each_row_is_claimed_once_and_the_longest_due_first(queue):
    made = queue.model.objects.order_by("pk").values_list("pk", flat=True)
    assert claim_all(queue) == list(made)[::-1]


def test_a_lease_lapses_unless_it_is_renewed(queue, pass_time):
    renewed, lapsed = claim_all(queue)
    pass_time(seconds=2)
    queue.renew(pk=renewed)
    pass_time(seconds=2)
    assert claim_all(queue) == [lapsed]


def test_a_lease_from_before_the_clock_was_set_back_does_not_hold(queue):
    first, second = claim_all(queue)
    queue.put_off(LONGEST, pk=first)
    queue.put_off(timedelta(hours=1), pk=second)
    assert claim_all(queue) == [second]


def test_a_row_that_is_not_due_yet_waits_but_cannot_be_claimed(ann):
    code = against_bots(ann)
    Room.objects.update(due_at=timezone.now() + timedelta(days=1))
    assert (ROOMS.waiting().get().code, ROOMS.claim(code=code)) == (code, False)
