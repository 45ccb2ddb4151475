"""A process that has kept summaries shows what one that has just started would."""

from datetime import timedelta

import pytest
from django.utils import timezone

from games.history import summaries
from games.history.statistics import statistics_of
from games.models import Game, SeatChange
from games.services import housekeeping, moderation, rooms
from games.services.people import accounts
from tests.history.playing import go_on, play_game
from tests.tables import against_bots, on_one_device, online

pytestmark = pytest.mark.slow

QUICK = {"variant": "block", "target": None}


@pytest.fixture
def read(monkeypatch):
    """The ids of the games that are read."""
    ids, summary = [], summaries._summary

    def noting(entry, *rest):
        ids.append(entry.game.id)
        return summary(entry, *rest)

    monkeypatch.setattr(summaries, "_summary", noting)
    return ids


def afresh(person):
    summaries._kept.clear()
    return statistics_of(person.id)


def test_the_visit_after_a_game_reads_only_that_one_and_those_in_play(ann, bo, read):
    play_game(online(ann, bo, **QUICK))
    live = Game.objects.get(room__code=against_bots(ann))
    statistics_of(ann.id)
    latest = play_game(against_bots(ann, **QUICK)).room.game_id
    read.clear()
    found = statistics_of(ann.id)
    assert sorted(read) == [live.pk, latest]
    assert found.overall.games == 2
    assert found == afresh(ann)


def expire(code, settings):
    settings.KEEP_DAYS = 30
    Game.objects.filter(room__code=code, number=1).update(ended_at=timezone.now() - timedelta(31))
    for stage in housekeeping.chores():
        for chore in stage:
            chore()


def link(keeper, other):
    assert accounts.use_link(accounts.issue_link(keeper.id), other.token)


EDITS = {
    "a friend is forgotten": lambda bo, **_: accounts.forget(bo.id),
    "two friends become one": lambda bo, cy, **_: link(bo, cy),
    "a friend becomes the player": lambda ann, bo, **_: link(ann, bo),
    "a name is blanked in a room": lambda code, bo, **_: moderation.blank_name(code, bo.name),
    "a friend's names are blanked": lambda bo, **_: moderation.blank_player(bo.id),
    "the player's names are blanked": lambda ann, **_: moderation.blank_player(ann.id),
    "a game is deleted": lambda code, **_: moderation.delete_game(code, 1),
    "a game expires": lambda code, settings, **_: expire(code, settings),
}


@pytest.mark.parametrize("edit", EDITS)
def test_an_edit_to_an_ended_game_shows_at_the_next_visit(edit, ann, bo, cy, settings):
    play_game(online(ann, cy, **QUICK))
    play_game(on_one_device(ann, "Gran", "Kit", **QUICK))
    code = online(ann, bo, **QUICK)
    play_game(code)
    go_on(code)
    before = statistics_of(ann.id)
    EDITS[edit](ann=ann, bo=bo, cy=cy, code=code, settings=settings)
    assert before != statistics_of(ann.id) == afresh(ann)


def test_a_game_that_was_given_up_keeps_its_place_when_the_others_finish_it(ann, bo, cy):
    code = online(ann, bo, cy, **QUICK)
    rooms.give_up(code, ann.id)
    later = play_game(against_bots(ann, **QUICK)).room.game_id
    assert statistics_of(ann.id).overall.games == 2
    winners = {seat.name for seat in play_game(code).room.seats if seat.won}
    found = statistics_of(ann.id)
    assert found.overall.counted[-1].game_id == later
    assert {rival.name for rival in found.rivals if rival.their_wins} == winners & {"Bo", "Cy"}
    assert found == afresh(ann)


def test_a_row_of_another_database_is_not_taken_for_the_one_that_had_its_id(ann, bo):
    play_game(online(ann, bo, **QUICK))
    statistics_of(ann.id)
    for row in SeatChange.objects.all():
        other = {"seat": row.seat, "player": row.player, "kind": row.kind, "made_at": row.made_at}
        SeatChange(row.pk, name="Di", round=0, moves=0, **other).save()
    assert [rival.name for rival in statistics_of(ann.id).rivals] == ["Di"]


def test_the_player_who_came_longest_ago_makes_room(ann, bo, cy, read, monkeypatch):
    monkeypatch.setattr(summaries, "SUMMARIES_KEPT", 4)
    game_id = play_game(online(ann, bo, cy, **QUICK)).room.game_id
    for person in (ann, bo, ann, cy):
        statistics_of(person.id)
    read.clear()
    statistics_of(ann.id)
    assert read == []
    statistics_of(bo.id)
    assert read == [game_id]


def test_a_long_history_is_read_without_listing_its_ids(ann, bo, monkeypatch):
    play_game(online(ann, bo, **QUICK))
    statistics_of(ann.id)
    play_game(online(ann, bo, **QUICK))
    expected = statistics_of(ann.id)
    monkeypatch.setattr(summaries, "MOST_IDS", 0)
    assert afresh(ann) == expected
