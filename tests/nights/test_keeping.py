"""A night among the site's other promises: Forget me, linking, retention, the admin and races."""

import io
from datetime import timedelta
from functools import partial

import pytest
from django.contrib.auth.models import Group, User
from django.test import Client
from django.utils import timezone

from dominoes import backups
from games import snapshots
from games.models import Entrant, Night, Player, Room, Table
from games.nights.loading import read_night
from games.nights.refusals import NightRefusal
from games.nights.services import entries, results, schedule
from games.services import moderation, rooms
from games.services.people import accounts
from tests.admin.conftest import signed_in
from tests.hosting.data.test_housekeeping import run_housekeeping
from tests.markup import texts, words
from tests.nights.running import QUICK, Evening
from tests.services.test_races import at_once
from tests.tables import Person

pytestmark = [pytest.mark.django_db, pytest.mark.slow]


def link(keeper, other):
    assert accounts.use_link(accounts.issue_link(keeper.id), other.token)


def test_a_forgotten_player_loses_their_name_and_nobody_else_a_result():
    evening = Evening(5, **QUICK).start().settle().start()
    [short] = [at for at in map(evening.at, evening.night.current_tables) if None in at]
    [alone] = filter(None, short)
    before = evening.standings()
    accounts.forget(alone.id)
    after = evening.standings()
    assert after.pop("Unnamed player")[1:3] == (2, before.pop(alone.name)[2])
    assert {n: row[1:] for n, row in after.items()} == {n: row[1:] for n, row in before.items()}
    assert not Player.objects.filter(pk=alone.id).exists()
    assert evening.play().night.over
    assert alone.name not in words(evening.get(evening.organiser))


def test_a_forgotten_organisers_night_ends_with_its_round_and_goes_with_its_last_player():
    unstarted, evening = Evening(), Evening(**QUICK).start()
    accounts.forget(unstarted.organiser.id)
    accounts.forget(evening.organiser.id)
    assert not unstarted.exists()
    assert evening.play().night.over
    assert "Thursday" not in evening.get(evening.people[0]).text
    for person in evening.people:
        accounts.forget(person.id)
    assert (Night.objects.count(), Room.objects.count()) == (0, 0)


def test_a_linked_device_organises_or_plays_as_the_first():
    evening, laptop, tablet = Evening(**QUICK).start(), Person(), Person()
    code = evening.room_of(evening.people[0])
    link(laptop, evening.organiser)
    link(tablet, evening.people[0])
    assert f'href="{evening.url}"' in laptop.client.get("/").text
    assert snapshots.load(code).room.seats_of(tablet.id)
    assert evening.room_of(tablet) == evening.room_of(evening.people[0]) == code
    assert evening.settle().do("next", by=laptop).night.round == 2


def test_two_players_who_link_their_devices_keep_one_seat():
    evening = Evening(**QUICK).start()
    one, other = (evening.at(table)[0] for table in evening.night.tables)
    link(one, other)
    rooms_in_play = [snapshots.load(t.room_code).room for t in evening.night.tables_playing]
    assert [bool(room.seats_of(one.id)) for room in rooms_in_play] == [True]
    assert len(evening.settle().start().night.present) == 3


def test_retention_takes_a_night_whole_or_not_at_all(settings, monkeypatch):
    settings.KEEP_DAYS, began = 30, timezone.now()
    evening = Evening(3, **QUICK).do("add", name="No phone").start().settle()
    monkeypatch.setattr(timezone, "now", lambda: began + timedelta(days=20))
    evening.start().settle()
    monkeypatch.setattr(timezone, "now", lambda: began + timedelta(days=40))
    run_housekeeping()
    assert Room.objects.count() == 4
    assert evening.night.organiser_id == evening.organiser.id
    monkeypatch.setattr(timezone, "now", lambda: began + timedelta(days=51))
    run_housekeeping()
    assert [model.objects.count() for model in (Night, Room, Player)] == [0, 0, 0]


def test_a_night_planned_weeks_ahead_keeps_its_people_until_it_is_abandoned(monkeypatch):
    evening, began = Evening(), timezone.now()
    monkeypatch.setattr(timezone, "now", lambda: began + timedelta(days=59))
    run_housekeeping()
    assert Player.objects.count() == 5
    monkeypatch.setattr(timezone, "now", lambda: began + timedelta(days=61))
    run_housekeeping()
    assert not evening.exists()


def test_a_game_that_the_admin_stops_or_deletes_waits_for_a_result():
    evening = Evening(6, **QUICK).start()
    stopped, deleted, _ = evening.night.tables
    moderation.end_game(stopped.room_code, 1)
    moderation.delete_game(deleted.room_code, 1)
    assert words(evening.play().get(evening.organiser)).count("No result") == 2
    moderation.delete_game(evening.night.tables[2].room_code, 1)
    assert sum(row[1] for row in evening.standings().values()) == 2
    evening.enter(stopped, 1, 0).enter(deleted, 1, 0)
    assert sum(row[1] for row in evening.standings().values()) == 6


def test_the_admin_reviews_blanks_and_deletes_a_night():
    evening = Evening(**QUICK).start().settle()
    reviewer = User.objects.create_user("reviewer", is_staff=True)
    reviewer.groups.add(Group.objects.get(name="Reviewers"))
    reviewer, boss = signed_in(reviewer), signed_in(User.objects.create_superuser("boss"))
    listed, chosen = "/admin/games/night/", {"_selected_action": evening.night.id, "confirmed": 1}
    assert texts(reviewer.get(listed, {"q": "thurs"}), ".field-code") == [evening.code]
    page = reviewer.get(f"{listed}{evening.night.id}/change/")
    assert texts(page, "[aria-label=Standings] tbody th") == list(evening.standings())
    reviewer.post(listed, {"action": "erase", **chosen})
    boss.post(listed, {"action": "blank", **chosen})
    moderation.blank_player(evening.people[0].id)
    moderation.blank_name(evening.table_of(evening.people[1]).room_code, "P1")
    shown = words(Client().get(evening.url))
    assert [name in shown for name in ("Thursday", "P0", "P1", "P2")] == [False] * 3 + [True]
    boss.post(listed, {"action": "erase", **chosen})
    assert (Night.objects.count(), Room.objects.count()) == (0, 0)


@pytest.mark.django_db(transaction=True)
def test_a_night_is_restored_from_a_backup_and_played_on():
    evening = Evening(5, pairing="pairs", minutes=20, **QUICK).start().settle().start()
    before = evening.night
    backups.save(file := io.BytesIO())
    for model in (Night, Room, Player):
        model.objects.all().delete()
    backups.restore(io.BytesIO(file.getvalue()))
    after = read_night(evening.code)
    assert (after.entrants, after.tables) == (before.entrants, before.tables)
    assert evening.play().night.over


@pytest.mark.django_db(transaction=True)
@pytest.mark.parametrize("number", [1, None])
def test_four_taps_on_start_at_once_make_one_round(number):
    evening = Evening(6)

    def tap():
        try:
            schedule.start_round(evening.code, evening.organiser.id, number)
        except schedule.StillPlaying:
            assert number is None

    at_once(*[tap] * 4)
    assert (evening.night.round, Table.objects.count(), Room.objects.count()) == (1, 3, 3)


@pytest.mark.django_db(transaction=True)
def test_of_two_who_want_the_last_place_one_gets_it():
    evening = Evening(0)
    Entrant.objects.bulk_create(Entrant(night_id=evening.night.id, name=n) for n in range(63))
    joins = [partial(entries.join, evening.code, Person().id, "Ann") for _ in range(2)]
    assert set(at_once(*joins)) == {None, NightRefusal.NIGHT_FULL}


@pytest.mark.django_db(transaction=True)
def test_an_entered_result_stands_whether_the_game_ends_just_before_or_after():
    evening = Evening(8).start()
    for table in evening.night.tables:
        quitter = evening.at(table)[0]
        at_once(
            partial(rooms.give_up, table.room_code, quitter.id),
            partial(results.enter, evening.code, evening.organiser.id, table, [9, 2]),
        )
        assert evening.standings()[quitter.name][1:] == (1, 1, 7, 9)
