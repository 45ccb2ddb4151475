"""Who waits, and who does not, once a player has had more than their share."""

import asyncio
import sys
from types import SimpleNamespace

import pytest

from dominoes.server.request_queues import RequestQueues
from games.runtime import shares
from games.runtime.clock import MOST_AT_ONCE, MOST_FOR_A_HOST, Clock
from tests.tables import HANDS, Person, against_bots

GREEDY, OTHER = 1, 2
MOVE = {"method": "POST", "path": "/g/ABCD/act/"}
STATISTICS = {"method": "GET", "path": "/history/statistics/"}


@pytest.fixture
def time(monkeypatch, transactional_db):
    """The shares' clocks, which move only when a test moves them."""
    time = SimpleNamespace(now=0.0, cpu=0.0)
    time.monotonic, time.thread_time = lambda: time.now, lambda: time.cpu
    time.spend = lambda seconds: vars(time).update(now=time.now + seconds, cpu=time.cpu + seconds)
    monkeypatch.setattr(shares, "time", time)
    monkeypatch.setattr(shares, "_in_play", {})
    return time


def someone_moves(player_id):
    people = [SimpleNamespace(player_id=player_id)]
    facts = {"code": str(player_id), "playing": True, "version": 1, "moved_version": 1}
    shares.note_change(SimpleNamespace(people=people, **facts))


async def in_debt(time):
    share = shares.Share(GREEDY)
    await share.run(time.spend, shares.MOST_SAVED + shares.SHARE / 10)
    return share


async def started(work):
    """The task, once it has gone as far as it can without waiting."""
    task = asyncio.create_task(work)
    await asyncio.sleep(0)
    return task


async def test_a_debtor_waits_until_time_has_paid_the_debt(time):
    share = await in_debt(time)
    someone_moves(OTHER)
    waiting = await started(share.wait())
    assert not waiting.done()
    time.now += 1
    await waiting


async def test_threads_switch_sooner_only_during_a_big_spenders_job(time):
    usual = sys.getswitchinterval()
    assert await shares.Share(OTHER).run(sys.getswitchinterval) == usual
    assert await (await in_debt(time)).run(sys.getswitchinterval) < usual
    assert sys.getswitchinterval() == pytest.approx(usual)


async def test_nobody_waits_while_only_their_own_tables_are_in_play(time):
    someone_moves(OTHER)
    time.now += shares.IN_PLAY + 1
    share = await in_debt(time)
    someone_moves(GREEDY)
    assert (await started(share.wait())).done()


async def test_waiting_for_a_hint_or_a_database_runs_up_no_debt(time):
    share = shares.Share(GREEDY)
    await share.run(setattr, time, "now", 10)
    someone_moves(OTHER)
    assert (await started(share.wait())).done()


async def test_a_debtors_moves_pass_their_pages_unless_they_come_in_a_flood(time):
    queues, served, over = RequestQueues(await in_debt(time)), [], asyncio.Event()
    someone_moves(OTHER)

    async def request(scope):
        async with queues.turn(scope):
            served.append(scope)
            await over.wait()

    tasks = [await started(request(scope)) for scope in (STATISTICS, MOVE, MOVE, MOVE)]
    assert served == [MOVE, MOVE]
    time.now += 1
    over.set()
    await asyncio.gather(*tasks)
    assert len(served) == 4


@pytest.fixture
def crowded_out(transactional_db, stack_deck):
    """A room whose bot is due after more of one person's than the clock looks at at once."""
    stack_deck(*HANDS)
    for person in [Person("Greedy")] * MOST_AT_ONCE + [Person("Other")]:
        person.act(code := against_bots(person), "6-6")
    return code


async def test_one_hosts_many_games_do_not_keep_the_clock_from_anothers(crowded_out, monkeypatch):
    attended = []

    async def attend(self, code, share):
        attended.append(code)

    monkeypatch.setattr(Clock, "_attend", attend)
    clock = Clock()
    assert await clock._look() == 0
    await clock._look()
    await asyncio.gather(*clock._working.values())
    assert attended[MOST_FOR_A_HOST:] == [crowded_out]
