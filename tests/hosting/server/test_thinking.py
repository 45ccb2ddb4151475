"""When Hard cannot answer, Medium moves, and the log says why."""

import os
import time
from asyncio import to_thread

import pytest

from games.models import Chooser, Move
from games.runtime import bot_pool, clock
from tests.tables import HANDS, Person, against_bots


def die(*question):
    os._exit(1)


@pytest.fixture
def hard_to_choose(transactional_db, stack_deck):
    stack_deck(*HANDS)
    person = Person("Ana")
    person.act(code := against_bots(person, "hard"), "6-6")
    return code


async def chooser_after_the_clock_attends(code):
    ticking = clock.Clock()
    await ticking._look()
    await ticking._working[code]
    return await to_thread(lambda: Move.objects.get(number=2).chooser)


async def test_medium_moves_when_the_queue_is_long(hard_to_choose, monkeypatch, caplog):
    monkeypatch.setattr(bot_pool, "LONGEST_QUEUE", 0)
    monkeypatch.setattr(clock, "bot_pool", bot_pool.BotPool())
    assert await chooser_after_the_clock_attends(hard_to_choose) == Chooser.MEDIUM
    assert "Medium moves instead of Hard: the queue is long" in caplog.text


async def test_medium_moves_when_a_worker_dies(hard_to_choose, monkeypatch, caplog):
    monkeypatch.setattr(clock, "bot_pool", bot_pool.BotPool())
    monkeypatch.setattr(clock, "choose", die)
    assert await chooser_after_the_clock_attends(hard_to_choose) == Chooser.MEDIUM
    assert "Medium moves instead of Hard: a worker died" in caplog.text


@pytest.mark.slow
def test_a_pool_that_counts_cpu_waits_for_a_starved_worker_and_ends_a_runaway():
    patience = bot_pool.Patience(thought=0.2, silence=60, counts_cpu=True)
    pool = bot_pool.BotPool(workers=1, patience=patience)
    assert pool.ask(time.sleep, 0.8).result() is None
    with pytest.raises(bot_pool.NoAnswer, match="in time"):
        pool.ask(exec, "while True: pass", {}).result()
