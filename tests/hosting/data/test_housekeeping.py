"""What is cleared by itself, what only with a retention setting, and what never."""

import pytest
from django.utils import timezone

from games import snapshots
from games.models import DeviceLink, Game, Member, Player, Room
from games.services import housekeeping, rooms
from games.services.online import members
from tests.history.test_accounts import merge
from tests.tables import Person, against_bots, lobby, online, play_game
from tests.you.keys import key_of

pytestmark = pytest.mark.django_db


def run_housekeeping():
    for stage in housekeeping.chores():
        for chore in stage:
            chore()


def rematch_lobby(host, guest):
    code = online(host, guest, target=None)
    version = play_game(code).room.version
    rooms.ready(code, guest.id, version)
    assert rooms.ready(code, host.id, version).room.in_lobby
    return code


def test_a_lobby_never_started_and_its_players_go_after_a_week(pass_time):
    lobby(Person("Ana"), Person("Ben"))
    pass_time(days=6.9)
    run_housekeeping()
    assert (Room.objects.count(), Player.objects.count()) == (1, 2)
    pass_time(days=0.2)
    run_housekeeping()
    assert (Room.objects.count(), Player.objects.count()) == (0, 0)


def test_a_lobby_that_someone_still_has_open_stays(pass_time):
    lobby(Person("Ana"))
    pass_time(days=8)
    Member.objects.update(seen_at=timezone.now())
    run_housekeeping()
    assert Room.objects.exists()


def test_an_unstarted_rematch_goes_and_leaves_the_finished_game(pass_time):
    code = rematch_lobby(Person("Ana"), Person("Ben"))
    before = snapshots.load(code).room
    pass_time(days=8)
    run_housekeeping()
    room = snapshots.load(code).room
    assert (room.game_number, room.over, room.due_at) == (1, True, None)
    assert room.version > before.version
    assert not any(seat.ready for seat in room.seats)
    assert Player.objects.count() == 2


def test_games_in_play_and_finished_are_kept_for_good(pass_time):
    against_bots(Person("Ana"))
    play_game(against_bots(Person("Ben"), target=None))
    pass_time(days=5000)
    run_housekeeping()
    assert (Game.objects.count(), Player.objects.count()) == (2, 2)


def test_someone_who_only_waited_for_a_seat_leaves_the_room_and_is_cleared(pass_time):
    code, onlooker = online(Person("Ana"), Person("Ben")), Person("Cy")
    assert members.join(code, onlooker.id, "Cy").room.waiting
    pass_time(days=8)
    run_housekeeping()
    assert not snapshots.load(code).room.waiting
    assert set(Player.objects.values_list("name", flat=True)) == {"Ana", "Ben"}


def test_an_expired_device_link_goes(pass_time):
    ana = Person("Ana")
    DeviceLink.objects.create(player_id=ana.id, token_hash="a", expires_at=timezone.now())
    pass_time(days=1)
    run_housekeeping()
    assert not DeviceLink.objects.exists()


def test_retention_deletes_rooms_left_alone_for_that_long_even_damaged_ones(settings, pass_time):
    settings.KEEP_DAYS = 30
    play_game(against_bots(Person("Ana"), target=None))
    Game.objects.filter(room__code=against_bots(Person("Ben"))).update(variant="chess")
    pass_time(days=29)
    run_housekeeping()
    assert Room.objects.count() == 2
    pass_time(days=2)
    run_housekeeping()
    assert (Room.objects.count(), Player.objects.count()) == (0, 0)


def test_retention_takes_only_the_old_games_of_a_room_still_in_use(settings, pass_time):
    settings.KEEP_DAYS = 30
    ana = Person("Ana")
    code = rematch_lobby(ana, Person("Ben"))
    pass_time(days=31)
    before = rooms.start(code, ana.id).room
    run_housekeeping()
    assert list(Game.objects.values_list("number", flat=True)) == [2]
    assert snapshots.load(code).room.version > before.version


def test_a_damaged_lobby_does_not_stop_the_others_being_cleared(pass_time):
    damaged, sound = lobby(Person("Ana")), lobby(Person("Ben"))
    Game.objects.filter(room__code=damaged).update(variant="chess")
    Room.objects.filter(code=damaged).update(version=99)
    pass_time(days=8)
    run_housekeeping()
    assert not Room.objects.filter(code=sound).exists()


def test_a_player_with_no_game_stays_if_they_have_something_to_miss(pass_time):
    keyed, faced, linked, about, _ = map(Person, ("Key", "Face", "Linked", "About", "Nothing"))
    key_of(keyed)
    faced.client.post("/you/", {"face": "hat"})
    merge(linked, Person())
    pass_time(days=4000)
    about.client.get("/")
    run_housekeeping()
    assert set(Player.objects.values_list("name", flat=True)) == {"Key", "Face", "Linked", "About"}
