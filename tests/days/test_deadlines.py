"""What the clock does in a game over days."""

from datetime import timedelta

import pytest

from games import snapshots
from games.engine import VARIANTS, Play, parse_action
from games.models import GameResult, Move, Room, SeatChange
from games.services import due, housekeeping, rooms
from games.services.storage import outages
from tests.days.playing import begun, lay_a_tile, open_lobby, settle
from tests.markup import texts, words
from tests.tables import HANDS


def strip(person, code):
    return " ".join(texts(person.get(code), "#days-strip p"))


def miss(code, clock, *others):
    """Let a deadline pass, after these have made their moves."""
    while settle(code).waits_for.player_id in [each.id for each in others]:
        lay_a_tile(code, *others)
    return clock.wait(code, days=3, seconds=1)


@pytest.mark.slow
@pytest.mark.parametrize("variant", VARIANTS)
def test_with_nobody_there_the_clock_does_all_but_lay_a_persons_tiles(ann, clock, variant):
    length = {"rounds": 2} if "rounds" in [o.name for o in VARIANTS[variant].options] else {}
    code = open_lobby(ann, "none", variant=variant, players=2, **length)
    rooms.start(code, ann.id)
    laid = 0
    while (now := clock.wait(code, hours=1)).room.playing and now.room.round.number < 2:
        assert any(isinstance(action, Play) for action in now.position.legal)
        ann.act(code, str(now.position.legal[0]))
        laid += isinstance(now.position.legal[0], Play)
    own = Move.objects.filter(seat=0)
    assert laid == sum(isinstance(parse_action(move.action), Play) for move in own) > 0
    assert {move.chooser for move in own} == {"person"}


def test_someone_at_the_table_has_time_to_see_a_rounds_result(ann, bo, clock):
    code = begun(ann, bo)
    while lay_a_tile(code, ann, bo).room.mid_round:
        pass
    assert texts(ann.get(code), "#ending .countdown") == [""]
    ann.post(code, "next")
    assert settle(code).room.round.number == 1
    assert clock.wait(code, seconds=15).room.round.number == 2


def test_nobody_is_away_or_can_be_stood_in_for(code, ann, bo, clock):
    clock.wait(code, days=2)
    page = bo.get(code)
    assert "Waiting for Ann." in words(page)
    assert "away" not in " ".join(texts(page, "#table"))
    assert bo.post(code, "stand-in", seat=0).status_code == 403


def test_the_time_left_is_in_words_in_the_viewers_time_zone(code, ann, bo):
    assert strip(ann, code) == "You have until Thursday evening, 18:30 UTC."
    bo.client.cookies["dominoes_time_zone"] = "Asia/Tokyo"
    assert strip(bo, code) == "Ann has until early on Friday, 03:30."
    assert "until next Monday evening" in " ".join(
        strip(each, week) for week in [begun(ann, bo, days="7")] for each in (ann, bo)
    )


def test_a_missed_deadline_has_that_one_turn_played_and_the_player_told(code, ann, clock):
    assert not clock.wait(code, days=2, hours=23).position.events
    now = clock.wait(code, hours=1, seconds=1)
    assert now.room.round.choosers == ("time-out",)
    assert now.waits_for.name == "Bo"
    assert now.deadline - clock.time > timedelta(days=2, hours=23)
    assert "the computer played 1 turn for you" in strip(ann, code)


def test_after_three_misses_in_a_row_the_other_may_count_it_as_given_up(code, ann, bo, clock):
    for _ in range(3):
        assert bo.post(code, "overdue", seat=0).status_code == 409
        now = miss(code, clock, bo)
    assert not any(seat.stand_in for seat in now.room.seats)
    assert "Ann has missed 3 turns in a row." in strip(bo, code)
    assert "as a loss for Ann" in words(bo.get(code, "overdue/"))
    assert ann.post(code, "overdue", seat=0).status_code == 409
    assert [bo.post(code, "overdue", seat=0).status_code for _ in "12"] == [302, 302]
    assert dict(GameResult.objects.values_list("player", "result")) == {
        ann.id: "lost",
        bo.id: "won",
    }


def test_a_move_of_ones_own_clears_the_misses_even_from_under_a_stale_question(
    code, ann, bo, clock
):
    for _ in range(3):
        miss(code, clock, bo)
    while settle(code).waits_for.name == "Bo":
        lay_a_tile(code, bo)
    lay_a_tile(code, ann)
    assert bo.post(code, "overdue", seat=0).status_code == 409
    assert snapshots.load(code).room.playing


def test_saying_that_one_is_back_does_not_clear_the_misses(code, ann, bo, clock):
    for _ in range(3):
        miss(code, clock, bo)
    ann.post(code, "back")
    assert bo.post(code, "overdue", seat=0).status_code == 302


def test_with_no_deadline_nothing_is_played_but_30_days_are_the_limit(ann, bo, cy, clock):
    code = begun(ann, bo, cy, days="none")
    late = clock.wait(code, days=29).waits_for
    other = next(each for each in (ann, bo) if each.id != late.player_id)
    assert other.post(code, "overdue", seat=late.index).status_code == 409
    now = clock.wait(code, days=1, seconds=1)
    assert (now.position.events, now.room.due_at) == ((), None)
    assert "the computer takes their seat" in words(other.get(code, "overdue/"))
    other.post(code, "overdue", seat=late.index)
    now = settle(code)
    assert now.room.playing
    assert now.room.seats[late.index].level
    assert SeatChange.objects.get(kind="gave-up").player_id == late.player_id


def test_when_everyone_is_silent_the_game_pauses_until_someone_is_back(code, ann, bo, clock):
    miss(code, clock)
    paused = miss(code, clock)
    assert paused.room.due_at is None
    assert clock.wait(code, days=60).position.events == paused.position.events
    assert "the clock has stopped" in strip(bo, code)
    bo.post(code, "back")
    assert snapshots.load(code).deadline - clock.time > timedelta(days=2, hours=23)


def test_a_deadline_stands_through_a_restart_and_through_other_changes(code, ann, bo, clock):
    deadline = snapshots.load(code).deadline
    clock.wait(code, days=1)
    due.restart_timers()
    due.restart_waits_from_the_future()
    ann.get(code)
    ann.post(code, "back")
    assert clock.wait(code, days=1).deadline == deadline


@pytest.mark.parametrize("notice", [due.restart_timers, outages.note])
def test_a_deadline_that_passed_in_an_outage_gives_six_hours_more(code, clock, notice):
    clock.time += timedelta(days=5)
    notice()
    settle(code)
    outages._failed_at.clear()
    assert not clock.wait(code, hours=5, minutes=59).position.events
    assert clock.wait(code, minutes=2).room.round.choosers == ("time-out",)


def test_two_clocks_that_both_find_a_deadline_passed_play_one_turn(code, clock):
    clock.time += timedelta(days=4)
    version = snapshots.load(code).room.version
    due.carry_out(code, version)
    due.carry_out(code, version)
    due.carry_out(code, version + 1)
    assert Move.objects.count() == 1


def test_clean_up_spares_a_game_while_its_deadline_runs(stack_deck, ann, bo, clock, settings):
    def clean_up():
        for stage in housekeeping.chores():
            for chore in stage:
                chore()
        return Room.objects.exists()

    settings.KEEP_DAYS = 2
    stack_deck(*HANDS)
    code = begun(ann, bo, days="7")
    clock.wait(code, days=6)
    assert clean_up()
    clock.wait(code, days=2)
    assert clock.wait(code, days=8).room.paused
    clock.wait(code, days=3)
    assert not clean_up()


def test_a_page_without_javascript_does_not_reload_while_a_person_has_days(code, bo):
    assert "refresh" not in bo.get(code).text
