"""Choosing a date's deal, and Hard's replies on it."""

import os
import subprocess
import sys
from concurrent.futures import Future
from random import Random

import pytest
from asgiref.sync import async_to_sync

from games import snapshots
from games.daily import challenge as bots
from games.daily import deals as daily_deals
from games.daily import services as daily
from games.daily.challenge import RULES, Challenge, choose_challenge, fixed_reply, play_round
from games.engine import Deal, Position
from games.models import DailyDeal, Move, Room
from games.runtime import bot_pool, clock
from games.services import due, rounds
from games.services.changes import changing
from tests.daily.days import day, finish, page, start
from tests.servers import ROOT
from tests.tables import Person


@pytest.fixture(autouse=True)
def _nothing_being_chosen(monkeypatch):
    monkeypatch.setattr(daily_deals, "_choices", {})


@pytest.mark.slow
def test_a_chosen_deal_is_won_by_choices_and_playing_as_hard_would_makes_par(ann, at):
    challenge = choose_challenge(b"5")
    assert challenge.medium <= challenge.par >= challenge.easy + bots.LEAST_GAP
    assert play_round(challenge.deal, fixed_reply, fixed_reply)[1] >= bots.FEWEST_CHOICES
    DailyDeal.objects.all().delete()
    daily.store_deal(day(0), challenge)
    assert finish(start(ann), fixed_reply) == challenge.par > 0
    assert "Level with par" in page(ann).text


PLAY_ROUNDS = """
import sys
from random import Random
from games.daily.challenge import RULES, fixed_reply
from games.engine import Deal, Position
for seed in sys.argv[1:]:
    now = Position.dealt(RULES, Deal.shuffled(RULES, Random(seed)))
    while now.turn is not None:
        now = now.apply(fixed_reply(now.view(now.turn)))
    print(*(event.action for event in now.events))
"""


@pytest.mark.slow
def test_hard_replies_alike_in_any_process_whatever_it_did_before():
    def played(hash_seed, *deals):
        environment = {**os.environ, "PYTHONHASHSEED": hash_seed}
        command = [sys.executable, "-c", PLAY_ROUNDS, *deals]
        return subprocess.check_output(command, env=environment, cwd=ROOT, text=True).splitlines()

    assert played("1", "a", "b") == played("2", "b", "a")[::-1]


def test_a_deal_follows_from_the_secret_and_the_date(monkeypatch, settings):
    monkeypatch.setattr(daily_deals, "choose_challenge", lambda seed, _: seed)

    def seed(secret, number):
        settings.SECRET_KEY = secret
        return daily_deals._choose(day(number))

    assert seed("one", 0) == seed("one", 0)
    assert len({seed("one", 0), seed("one", 1), seed("other", 0)}) == 3


def test_a_start_that_finds_no_deal_has_one_chosen_and_stored(ann, monkeypatch):
    chosen = Challenge(Deal.shuffled(RULES, Random(0)), 12, 3, -9)
    monkeypatch.setattr(daily_deals, "_choose", lambda _: chosen)
    assert snapshots.load(start(ann)).position.deal == chosen.deal
    assert DailyDeal.objects.get().par == 12


def test_the_page_never_waits_for_a_deal_and_a_start_does_not_for_long(ann, monkeypatch):
    monkeypatch.setattr(daily_deals, "prepare", lambda _: Future())
    monkeypatch.setattr(daily_deals, "LONGEST_WAIT", 0)
    assert "Play today’s deal" in page(ann).text
    assert start(ann) is None
    assert "still being prepared" in ann.client.get("/daily/").text
    assert not Room.objects.exists()


def test_a_choice_that_the_pool_failed_is_begun_again(ann, monkeypatch):
    def fail(_):
        raise bot_pool.NoAnswer("a worker died")

    monkeypatch.setattr(daily_deals, "_choose", fail)
    assert start(ann) is None
    monkeypatch.setattr(
        daily_deals, "_choose", lambda _: Challenge(Deal.shuffled(RULES, Random(0)), 12, 3, -9)
    )
    assert start(ann)


def test_deals_are_chosen_ahead_for_every_zone_though_nobody_has_played_one(at):
    at(5, hour=9)
    assert daily_deals.dates_to_prepare() == [day(6)]
    at(8, hour=11)
    assert daily_deals.dates_to_prepare() == [day(8), day(7), day(9)]


@pytest.fixture
def hard_to_choose(transactional_db, at):
    """A daily table's code, and the position at which Hard has several tiles to choose from."""
    code = start(Person("Ann"))
    with changing(code) as change:
        while change.position.turn == 0 or len(change.position.view(1).choices) < 2:
            rounds.move(change, change.position.legal[0], "person")
    return code, change.position


def moves_since(position: Position):
    return list(Move.objects.values_list("action", "chooser")[len(position.events) :])


@async_to_sync
async def attend(code):
    ticking = clock.Clock()
    ticking._forgiven_at = float("inf")
    await ticking._look()
    await ticking._working[code]


@pytest.mark.slow
def test_hard_waits_for_a_pool_that_fails_and_then_gives_its_fixed_reply(
    hard_to_choose, at, monkeypatch, caplog
):
    code, position = hard_to_choose
    working = bot_pool.BotPool()
    monkeypatch.setattr(bot_pool, "LONGEST_QUEUE", 0)
    monkeypatch.setattr(clock, "bot_pool", bot_pool.BotPool())
    attend(code)
    assert moves_since(position) == []
    assert "Hard's move is put off: the queue is long" in caplog.text
    monkeypatch.setattr(clock, "bot_pool", working)
    monkeypatch.setattr(clock, "choose", None)  # Which is unseeded.
    at(0, hour=12.1)
    attend(code)
    assert moves_since(position) == [(str(fixed_reply(position.view(1))), "hard")]


def test_medium_never_moves_for_hard_under_the_lock(hard_to_choose):
    code, position = hard_to_choose
    due.carry_out(code, snapshots.load(code).room.version)
    assert moves_since(position) == []
    assert Room.objects.get().due_at
