"""Stored results follow every edit to a game, and the migration works out the same ones."""

from datetime import timedelta
from importlib import import_module

import pytest
from django.apps import apps
from django.utils import timezone

from games.engine import STYLES
from games.history.results import results_of
from games.history.statistics import statistics_of
from games.models import Game, GameResult, Result
from games.nights.services import results as table_results
from games.services import housekeeping, moderation, rooms
from games.services.people import accounts
from tests.history.playing import go_on, play_game
from tests.nights.running import Evening, play_out
from tests.tables import against_bots, on_one_device, online

QUICK = {"variant": "block", "target": None}


def rows():
    columns = [field.name for field in GameResult._meta.fields if not field.primary_key]
    return list(GameResult.objects.order_by("game", "player").values(*columns))


def rows_by_the_migration():
    migration = import_module("games.migrations.0015_earlier_results")
    migration.delete_results(apps, None)
    Game.objects.update(practice=False, ruling=None, voided=False)
    migration.mark_practice_and_rulings(apps, None)
    migration.store_results(apps, None)
    return rows()


def rivals(person):
    return {rival.name: rival.games for rival in statistics_of(person.id).rivals}


def expire(code, settings):
    settings.KEEP_DAYS = 30
    Game.objects.filter(room__code=code, number=1).update(ended_at=timezone.now() - timedelta(31))
    for stage in housekeeping.chores():
        for chore in stage:
            chore()


def link(keeper, other):
    assert accounts.use_link(accounts.issue_link(keeper.id), other.token)


ONLY_CY, BLANK = {"Cy": 1}, {"Cy": 1, "": 1}
EDITS = {
    "a friend is forgotten": (lambda bo, **_: accounts.forget(bo.id), ONLY_CY),
    "two friends become one": (lambda bo, cy, **_: link(cy, bo), {"Bo": 2}),
    "a friend becomes the player": (lambda ann, bo, **_: link(ann, bo), ONLY_CY),
    "a name is blanked in a room": (lambda code, **_: moderation.blank_name(code, "Bo"), BLANK),
    "a friend's names are blanked": (lambda bo, **_: moderation.blank_player(bo.id), BLANK),
    "a game is deleted": (lambda code, **_: moderation.delete_game(code, 1), ONLY_CY),
    "a game expires": (lambda code, settings, **_: expire(code, settings), ONLY_CY),
}


@pytest.mark.parametrize(("edit", "expected"), EDITS.values(), ids=EDITS)
def test_an_edit_to_an_ended_game_shows_in_the_statistics(edit, expected, ann, bo, cy, settings):
    play_game(online(ann, cy, **QUICK))
    play_game(code := online(ann, bo, **QUICK))
    go_on(code)
    assert rivals(ann) == {"Bo": 1, "Cy": 1}
    edit(ann=ann, bo=bo, cy=cy, code=code, settings=settings)
    assert rivals(ann) == expected
    assert rows() == rows_by_the_migration()


def test_a_game_that_was_given_up_keeps_its_place_when_the_others_finish_it(ann, bo, cy):
    code = online(ann, bo, cy, **QUICK)
    rooms.give_up(code, ann.id)
    later = play_game(against_bots(ann, **QUICK)).room.game_id
    assert statistics_of(ann.id).overall.games == 2
    winners = {seat.name for seat in play_game(code).room.seats if seat.won}
    found = statistics_of(ann.id)
    assert found.recent[-1].game_id == later
    assert {rival.name for rival in found.rivals if rival.their_wins} == winners & {"Bo", "Cy"}


def test_the_migration_agrees_on_ordinary_games(ann, bo, cy):
    play_game(against_bots(ann, "easy", **QUICK))
    play_game(on_one_device(ann, "Gran", "Kit", **QUICK))
    play_game(online(ann, bo, cy, players=4, teams=True, **QUICK))
    rooms.give_up(against_bots(ann, players=4, **STYLES["jamaica"].options()), ann.id)
    rooms.give_up(against_bots(ann, variant="train"), ann.id)
    rooms.give_up(online(ann, bo, cy), ann.id)
    assert {row["scoring"] for row in rows()} == {"high", "low", "marks"}
    assert results_of(ann.id, variant="jamaica").count() == 1
    assert rows() == rows_by_the_migration()


@pytest.mark.django_db
def test_the_migration_agrees_on_an_organisers_rulings():
    evening = Evening(6, variant="block", target="single").start()
    voided, corrected, decided = evening.night.tables
    play_out(voided.room_code)
    table_results.make_void(voided)
    first_won = play_out(corrected.room_code).room.seats[0].won
    evening.enter(corrected, *((7, 90) if first_won else (90, 7)))
    evening.enter(decided, 10, 20)
    assert [row["result"] for row in rows()] == [Result.OVERRULED] * 4 + [Result.STOPPED] * 2
    assert rows() == rows_by_the_migration()
