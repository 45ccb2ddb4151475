import pytest
from django.contrib.admin.models import LogEntry

from games import snapshots
from games.admin import read_only
from games.models import Game, Member, Move, Player, Room, Round, Seat, SeatChange, Status
from games.models.names import CASTS
from games.services import rooms
from tests.admin.pages import GAMES, PLAYERS, TRICKY, act, confirm, game_in, page_of
from tests.tables import Person, against_bots, lobby, on_one_device, online, play_game

pytestmark = pytest.mark.django_db


def with_a_rematch(person):
    code = against_bots(person, "easy", target=None)
    rooms.ready(code, person.id, play_game(code).room.version)
    return code


def names():
    models = (Player, Seat, SeatChange, Member)
    return {name for model in models for name in model.objects.values_list("name", flat=True)}


@pytest.mark.parametrize("action", ["end", "blank", "erase"])
def test_an_action_asks_first(boss, action):
    code = against_bots(Person(TRICKY))
    before = snapshots.load(code).room.version
    page = act(boss, action, game_in(code), name=TRICKY).text
    assert "Yes, I’m sure" in page
    assert TRICKY not in page
    assert snapshots.load(code).room.version == before


@pytest.mark.parametrize("opened", [against_bots, lobby])
def test_ending_a_game_stops_it_for_those_at_the_table(boss, opened):
    code = opened(Person("Ann"))
    before = snapshots.load(code).room
    assert confirm(boss, "end", game_in(code)).url == page_of(code)
    after = snapshots.load(code).room
    assert (after.status, after.due_at) == (Status.STOPPED, None)
    assert after.moved_version > before.version
    assert LogEntry.objects.get().change_message == "Ended the game."


def test_ending_a_finished_game_touches_neither_it_nor_its_rematch(boss):
    code = with_a_rematch(Person("Ann"))
    confirm(boss, "end", Game.objects.get(number=1))
    assert snapshots.load(code).room.playing
    assert Game.objects.get(number=1).status == Status.FINISHED


def test_a_damaged_game_can_be_ended_renamed_and_deleted(boss):
    code = against_bots(Person("Ann"))
    Round.objects.update(boneyard="nonsense")
    Room.objects.update(version=50)
    assert snapshots.load(code).position is None
    confirm(boss, "blank", game_in(code), name="Ann")
    confirm(boss, "end", game_in(code))
    room = snapshots.load(code).room
    assert (room.status, room.seats[0].name) == (Status.STOPPED, "")
    Game.objects.update(variant="chess")
    confirm(boss, "erase", game_in(code))
    assert not Game.objects.exists()


def test_a_blanked_name_goes_from_the_room_and_from_its_owner(boss):
    code = online(Person("Ann"), Person(TRICKY))
    confirm(boss, "blank", game_in(code), name=TRICKY)
    assert names() >= {"Ann", ""}
    assert TRICKY not in names()
    assert [seat.name for seat in snapshots.load(code).room.seats] == ["Ann", ""]


def test_blanking_one_name_on_a_shared_device_spares_the_others(boss):
    code = on_one_device(Person("Ann"), "Ann", "Rude")
    confirm(boss, "blank", game_in(code), name="Rude")
    assert names() == {"Ann", ""}
    assert Player.objects.get().name == "Ann"


def test_blanking_a_player_reaches_all_their_games_and_spares_the_log(boss):
    rude = Person("Rude")
    codes = [with_a_rematch(rude), online(Person("Ann"), rude)]
    confirm(boss, "blank", Player.objects.get(pk=rude.id), at=PLAYERS)
    assert names() == {"Ann", CASTS["easy"][0], ""}
    assert all(snapshots.load(code).room.seats_of(rude.id)[0].name == "" for code in codes)
    assert "Rude" not in LogEntry.objects.get().object_repr


def test_deleting_a_rooms_every_game_leaves_only_its_code(boss):
    with_a_rematch(Person("Ann"))
    confirm(boss, "erase", *Game.objects.all())
    assert not any(model.objects.exists() for model in (Member, Game, Round, Move))
    assert Room.objects.get().host is None
    assert LogEntry.objects.count() == 2


def test_deleting_a_rematch_takes_the_room_back_to_the_game_before(boss):
    code = with_a_rematch(Person("Ann"))
    before = snapshots.load(code).room
    confirm(boss, "erase", game_in(code))
    after = snapshots.load(code).room
    assert (after.game_number, after.status, after.due_at) == (1, Status.FINISHED, None)
    assert after.moved_version > before.version


def test_deleting_an_earlier_game_spoils_no_move_in_the_rematch(boss):
    code = with_a_rematch(Person("Ann"))
    before = snapshots.load(code).room
    confirm(boss, "erase", Game.objects.get(number=1))
    after = snapshots.load(code).room
    assert after.version > before.version
    assert (after.moved_version, after.due_at) == (before.moved_version, before.due_at)


def test_too_large_a_selection_is_refused_whole(boss, monkeypatch):
    monkeypatch.setattr(read_only, "MOST_AT_ONCE", 1)
    with_a_rematch(Person("Ann"))
    assert "Choose at most 1" in confirm(boss, "erase", *Game.objects.all()).text
    assert Game.objects.count() == 2


def test_not_even_a_superuser_can_edit_history(boss):
    ann = Person("Ann")
    code = against_bots(ann)
    for base, pk in ((GAMES, game_in(code).pk), (PLAYERS, ann.id)):
        assert boss.post(f"{base}{pk}/change/", {"status": "finished"}).status_code == 405
        assert boss.post(f"{base}{pk}/delete/", {"post": "yes"}).status_code == 403
        assert boss.get(f"{base}add/").status_code == 403
    confirm(boss, "delete_selected", game_in(code), post="yes")
    assert game_in(code).status == Status.PLAYING


def test_a_reviewer_can_change_nothing(reviewer):
    ann = Person("Ann")
    code = against_bots(ann)
    before = snapshots.load(code).room.version
    for action in ("end", "blank", "erase"):
        confirm(reviewer, action, game_in(code), name="Ann")
    confirm(reviewer, "blank", Player.objects.get(), at=PLAYERS)
    assert snapshots.load(code).room.version == before
    assert 'name="action"' not in reviewer.get(page_of(code)).text
    assert reviewer.get("/admin/auth/user/").status_code == 403
