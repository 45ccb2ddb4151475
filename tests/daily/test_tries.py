"""One scored try at each date, and the streak that they make."""

import re
from concurrent.futures import ThreadPoolExecutor
from threading import Barrier

import pytest
from django.db import connection

from games import snapshots
from games.daily import services as daily
from games.daily.history import tally_of
from games.models import DailyDeal, DailyTry, Game, Room
from games.services import housekeeping, moderation, rooms
from games.services.people import accounts
from tests.daily.days import day, finish, link, move_to, page, start, store, streak, words

pytestmark = pytest.mark.usefixtures("at")


def scored(person):
    tries = DailyTry.objects.filter(player=person.id, scored=True).order_by("deal__date")
    return list(tries.values_list("deal__date", "room__code"))


def clean_up():
    for stage in housekeeping.chores():
        for chore in stage:
            chore()


def test_everyone_is_dealt_the_stored_tiles_against_hard(ann, bo):
    tables = [snapshots.load(start(person)) for person in (ann, bo)]
    assert {table.position.deal for table in tables} == {DailyDeal.objects.get(date=day(0)).tiles}
    assert [seat.level for seat in tables[0].room.seats] == ["", "hard"]


def test_a_start_resumes_the_try_and_after_its_end_only_shows_it(ann):
    code = start(ann)
    assert start(ann) == start(ann, day(0)) == code
    margin = finish(code)
    assert start(ann) == code
    assert ann.post(code, "next").status_code == 403
    assert Game.objects.count() == 1
    assert tally_of(day(0)) == {margin: 1}


@pytest.mark.django_db(transaction=True)
def test_starts_at_the_same_moment_make_one_try(ann):
    deal, together = DailyDeal.objects.get(date=day(0)), Barrier(4)

    def tap(_):
        together.wait()
        try:
            return daily.start(ann.id, deal, day(0), "instant")
        finally:
            connection.close()

    with ThreadPoolExecutor(4) as threads:
        assert len(set(threads.map(tap, range(4)))) == Room.objects.count() == 1


def test_two_taps_of_a_new_browser_are_one_players(client):
    client.get("/daily/")
    offered = {name: each.value for name, each in client.cookies.items()}
    first = client.post("/daily/").url
    client.cookies.load(offered)
    assert client.post("/daily/").url == first


def test_giving_up_spends_the_try_and_ends_the_streak(ann, at):
    finish(start(ann))
    at(1)
    code = start(ann)
    assert streak(ann) == 1
    assert "your streak ends" in ann.get(code, "giving-up/").text
    rooms.give_up(code, ann.id)
    assert start(ann) == code
    assert (streak(ann), tally_of(day(1))) == (0, {None: 1})
    assert "Start a streak tomorrow" in page(ann).text


@pytest.mark.parametrize("remove", [moderation.end_game, moderation.delete_game])
def test_a_try_that_the_admin_ends_is_spent_and_in_no_tally(ann, remove):
    remove(start(ann), 1)
    start(ann)
    assert (DailyTry.objects.count(), tally_of(day(0))) == (1, {})
    assert "Stopped" in page(ann).text


def test_the_day_is_the_players_own_and_otherwise_utcs(ann, bo, cy, at):
    at(0, hour=11)
    move_to(ann, "Pacific/Kiritimati")
    move_to(bo, "Etc/GMT+12")
    move_to(cy, "Nowhere/Known")
    for person in (ann, bo, cy):
        start(person)
    assert [scored(person)[0][0] for person in (ann, bo, cy)] == [day(1), day(-1), day(0)]


def test_a_streak_runs_across_midnight_and_a_try_counts_for_the_date_it_began(ann, at):
    move_to(ann, "America/New_York")
    at(1, hour=4.95)  # Three minutes to midnight on day 0, there.
    late = start(ann)
    at(1, hour=5.05)
    assert "Finish yesterday’s deal" in page(ann).text
    finish(late)
    assert streak(ann) == 1
    finish(early := start(ann))
    assert scored(ann) == [(day(0), late), (day(1), early)]
    assert streak(ann) == 2


def test_a_key_is_offered_once_at_a_streak_of_three(ann, at):
    offers = []
    for number in range(4):
        at(number)
        finish(code := start(ann))
        offers.append('id="key-offer"' in ann.get(code).text)
    assert offers == [False, False, True, False]


def test_a_missed_day_ends_a_streak_and_practice_does_not_mend_it(ann, at):
    for number in (0, 1):
        at(number)
        finish(start(ann))
    at(2)
    assert streak(ann) == 2
    at(3)
    assert streak(ann) == 0
    finish(start(ann, day(2)))
    finish(start(ann))
    assert streak(ann) == 1
    assert "Best streak 2" in words(page(ann))


def test_another_time_zone_gives_no_second_try_and_keeps_the_streak(ann, at):
    move_to(ann, "America/Los_Angeles")
    at(0, hour=20)
    finish(first := start(ann))
    move_to(ann, "Pacific/Auckland")
    finish(second := start(ann))
    assert streak(ann) == 2
    move_to(ann, "America/Los_Angeles")
    assert (start(ann), start(ann, day(1)), streak(ann)) == (first, second, 2)
    at(1, hour=20)
    assert start(ann) == second
    assert scored(ann) == [(day(0), first), (day(1), second)]


def test_a_linked_device_joins_its_days_to_the_streak(ann, bo, at):
    for number, person in enumerate([ann, bo, ann]):
        at(number)
        finish(start(person))
    assert streak(ann) == 1
    link(ann, bo)
    assert streak(ann) == streak(bo) == 3


def link_page(keeper, other):
    return words(other.client.get(f"/continue/{accounts.issue_link(keeper.id)}/"))


FATES = {
    "open": lambda code, person: None,
    "given up": lambda code, person: rooms.give_up(code, person.id),
    "stopped": lambda code, person: moderation.end_game(code, 1),
    "finished": lambda code, person: finish(code),
}


@pytest.mark.parametrize("keeper_was_first", [True, False])
@pytest.mark.parametrize(
    ("first", "second", "kept"),
    [
        ("open", "finished", 1),
        ("given up", "finished", 1),
        ("stopped", "finished", 1),
        ("finished", "finished", 0),
        ("finished", "open", 0),
        ("given up", "open", 0),
        ("open", "given up", 0),
    ],
)
def test_linking_keeps_a_finished_try_or_else_the_earlier(
    ann, bo, at, keeper_was_first, first, second, kept
):
    codes = []
    for person, fate in zip(
        (ann, bo) if keeper_was_first else (bo, ann), (first, second), strict=True
    ):
        at(0, hour=12 + len(codes))
        codes.append(start(person))
        FATES[fate](codes[-1], person)
    link(ann, bo)
    assert scored(ann) == [(day(0), codes[kept])]
    assert start(ann) == start(bo) == codes[kept]
    assert snapshots.load(codes[1 - kept]).room.over


def test_a_streak_survives_a_deal_that_was_only_opened_on_the_other_device(ann, bo, at):
    for number in range(4):
        at(number)
        if number == 2:
            start(bo)
        finish(start(ann))
    assert "streak of" not in link_page(ann, bo)
    link(ann, bo)
    assert streak(ann) == streak(bo) == 4


def test_a_links_page_names_the_results_that_would_be_dropped(ann, bo, at):
    finish(start(ann))
    at(1)
    finish(start(bo))
    assert "only one try can count" not in link_page(ann, bo)
    finish(start(ann))
    assert re.search(r"March 11, 2090, on the other device: \d+ \w+ \w+ par", link_page(ann, bo))
    assert "March 11, 2090, on this device" in link_page(bo, ann)


def test_a_links_page_lists_only_the_latest_of_many(ann, bo, at):
    for number in range(5):
        at(number)
        start(ann), start(bo)
    said = link_page(ann, bo)
    assert re.findall(r"March (\d+), 2090, on this device", said) == ["14", "13", "12"]
    assert "2 earlier tries" in said


def test_a_links_page_warns_of_a_try_that_would_end_the_streak(ann, bo, at):
    for number in range(2):
        at(number)
        finish(start(ann))
    at(2)
    rooms.give_up(start(bo), bo.id)
    assert "will end your streak of 2 days" in link_page(ann, bo)
    link(ann, bo)
    assert streak(ann) == 0


def test_tries_that_are_left_behind_change_nothing(ann, bo):
    first, second = start(bo), start(ann)
    assert accounts.use_link(accounts.issue_link(ann.id), bo.token, bring=False)
    assert (scored(bo), scored(ann)) == ([(day(0), first)], [(day(0), second)])
    assert start(bo) == second


def test_linking_stops_a_second_table_at_the_same_deal(ann, bo):
    first, second = start(bo), start(ann)
    link(ann, bo)
    assert [snapshots.load(code).room.status for code in (first, second)] == ["playing", "stopped"]
    assert start(ann) == first


def test_a_date_is_for_practice_once_it_has_ended_everywhere_and_not_before(ann, at):
    at(1, hour=11.99)
    assert start(ann, day(0)) is None
    assert "not open for practice yet" in page(ann, day(0)).text
    at(1, hour=12)
    code = start(ann, day(0))
    assert start(ann, day(0)) == code
    finish(code)
    assert "Practice, not scored" in page(ann, day(0)).text
    assert start(ann, day(0)) not in (code, None)
    assert (scored(ann), tally_of(day(0))) == ([], {})


def test_a_try_that_outlasts_its_date_is_not_scored(ann, at):
    code = start(ann)
    at(1, hour=12)
    assert start(ann, day(0)) == code
    finish(code)
    assert (streak(ann), tally_of(day(0))) == (0, {})


@pytest.mark.parametrize("text", ["2090-03-11", "2001-01-01", "0001-01-01", "9999-12-31", "soon"])
def test_no_other_date_can_be_opened_or_started(ann, text):
    for send in (ann.client.get, ann.client.post):
        assert send("/daily/", {"date": text}).status_code == 404
    assert not Room.objects.exists()


def test_the_first_deal_stored_for_a_date_stands():
    DailyDeal.objects.filter(date=day(0)).update(par=9)
    assert store(day(0)).par == 9


def test_forget_me_deletes_a_players_tries(ann, bo):
    finish(start(ann))
    margin = finish(start(bo))
    accounts.forget(ann.id)
    assert (DailyTry.objects.count(), tally_of(day(0))) == (1, {margin: 1})


def test_the_streak_and_the_tally_outlive_the_clean_up_of_games(ann, at, settings):
    settings.KEEP_DAYS = 1
    at(0, hour=0.5)
    margin = finish(start(ann))
    finish(start(ann, day(-3)))
    at(1, hour=2)
    clean_up()
    assert not Room.objects.exists()
    assert (streak(ann), DailyTry.objects.count()) == (1, 1)
    move_to(ann, "America/New_York")
    assert start(ann) is None, "it is still day 0 there, and the try is spent"
    assert "Replay" not in words(page(ann))
    at(9)
    clean_up()
    assert scored(ann) == [(day(0), None)]
    assert tally_of(day(0)) == {margin: 1}
