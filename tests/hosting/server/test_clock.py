"""Which rooms the clock attends to, and when background work rests."""

import asyncio

import pytest

from games.runtime import chores
from games.runtime.clock import MOST_AT_ONCE, MOST_FOR_A_HOST, Clock
from tests.tables import HANDS, Person, against_bots


def test_background_work_rests_only_while_someone_is_playing(
    ann, stack_deck, monkeypatch, django_capture_on_commit_callbacks
):
    monkeypatch.setattr(chores, "_moved_at", float("-inf"))
    assert chores.rest_after(0.5) == 0
    stack_deck(*HANDS)
    with django_capture_on_commit_callbacks(execute=True):
        ann.act(against_bots(ann), "6-6")
    assert chores.rest_after(0.5) == chores.REST / 2


@pytest.fixture
def crowded_out(transactional_db, stack_deck):
    """A room whose bot is due after more of one person's than the clock looks at at once."""
    stack_deck(*HANDS)
    for person in [Person("Greedy")] * MOST_AT_ONCE + [Person("Other")]:
        person.act(code := against_bots(person), "6-6")
    return code


@pytest.mark.slow
async def test_one_hosts_many_games_do_not_keep_the_clock_from_anothers(crowded_out, monkeypatch):
    attended = []

    async def attend(self, code):
        attended.append(code)

    monkeypatch.setattr(Clock, "_attend", attend)
    clock = Clock()
    assert await clock._look() == 0
    await clock._look()
    await asyncio.gather(*clock._working.values())
    assert attended[MOST_FOR_A_HOST:] == [crowded_out]
