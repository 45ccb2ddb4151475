import pytest
from django.utils import timezone

from games import snapshots
from games.engine import Rules
from games.models import Move, Presence, Round, SeatChange
from games.services import due, play, rooms
from games.services.online import lobby, members, presence, seat_requests
from games.services.refusals import Refusal
from tests import tables
from tests.tables import HANDS, Person, fall_silent, online, play_game, play_round, refusal, run_due

pytestmark = pytest.mark.django_db


def room(code):
    return snapshots.load(code).room


def names(code):
    return [seat.name for seat in room(code).seats]


def ask(code, person, seat, name=None):
    after = seat_requests.ask(code, person.id, name or person.name, seat)
    return after.room.member(person.id).id


def seconds_left(code):
    return (room(code).due_at - timezone.now()).total_seconds()


class TestLobby:
    def test_bots_take_the_empty_seats(self, ann, bo):
        code = online(ann, bo, players=3)
        assert [seat.level for seat in room(code).seats] == ["", "", "medium"]

    def test_two_names_alike_are_told_apart(self, ann):
        assert names(tables.lobby(ann, Person("ANN"), Person("Ａnn"))) == ["Ann", "ANN 2", "Ａnn 3"]

    def test_a_person_keeps_a_name_that_a_bot_would_have_had(self):
        assert names(online(Person("Ada"), Person("Max"), players=3)) == ["Ada", "Max", "Lola"]

    def test_the_host_orders_seats_and_sets_levels(self, ann, bo):
        code = tables.lobby(ann, bo, players=3)
        lobby.set_level(code, ann.id, 2, "hard")
        lobby.move_up(code, ann.id, 2)
        seats = rooms.start(code, ann.id).room.seats
        assert [seat.player_id or seat.level for seat in seats] == [ann.id, "hard", bo.id]

    def test_nobody_else_changes_anything(self, ann, bo):
        code = tables.lobby(ann, bo, players=3)
        for call, *args in [
            (rooms.start,),
            (lobby.set_options, Rules(3), 0),
            (lobby.move_up, 1),
            (lobby.set_level, 2, "easy"),
            (lobby.remove, room(code).member(ann.id).id),
        ]:
            assert refusal(call, code, bo.id, *args) is Refusal.NOT_HOST

    def test_someone_waiting_sits_when_a_seat_is_added(self, ann, bo, cy):
        code = tables.lobby(ann, bo, cy, players=2)
        assert names(code) == ["Ann", "Bo"]
        lobby.set_options(code, ann.id, Rules(3), 0)
        assert names(code) == ["Ann", "Bo", "Cy"]

    def test_fewer_seats_never_unseats_a_person(self, ann, bo, cy):
        code = tables.lobby(ann, bo, cy, players=4)
        lobby.move_up(code, ann.id, 3)
        assert refusal(lobby.set_options, code, ann.id, Rules(2), 0) is Refusal.TOO_FEW_SEATS
        lobby.set_options(code, ann.id, Rules(3), 0)
        assert names(code) == ["Ann", "Bo", "Cy"]

    def test_someone_removed_cannot_come_back(self, ann, bo):
        code = tables.lobby(ann, bo)
        lobby.remove(code, ann.id, room(code).member(bo.id).id)
        members.leave(code, bo.id)
        assert refusal(members.join, code, bo.id, "Bob") is Refusal.REMOVED
        assert refusal(seat_requests.ask, code, bo.id, "Bob", 1) is Refusal.REMOVED

    def test_if_the_host_leaves_the_next_person_hosts(self, ann, bo, cy):
        assert members.leave(tables.lobby(ann, bo, cy), ann.id).room.host_id == bo.id

    def test_a_host_in_another_app_is_still_the_host(self, ann, bo):
        code = tables.lobby(ann, bo)
        assert fall_silent(code, ann, 60).room.host_id == ann.id
        assert refusal(members.take_over_hosting, code, bo.id) is Refusal.NOT_ABSENT
        fall_silent(code, ann, 121)
        assert members.take_over_hosting(code, bo.id).room.host_id == bo.id


class TestSeats:
    def test_a_name_gets_neither_a_seat_nor_its_tiles(self, ann, bo):
        code, other = online(ann, bo), Person("Ann")
        fall_silent(code, ann, 60)
        sight = members.join(code, other.id, "Ann").sight(other.id)
        assert (sight.seat, sight.view.hand) == (None, ())

    def test_a_player_in_a_new_browser_gets_their_seat_back_when_someone_agrees(self, ann, bo):
        code, again = online(ann, bo, target=500), Person()
        before = play_round(code)
        fall_silent(code, ann, 61)
        after = seat_requests.answer(code, bo.id, ask(code, again, 0, "Ann"), True)
        assert after.sight(again.id).view == before.sight(ann.id).view
        assert after.sight(ann.id).view.hand == ()
        assert (names(code), after.room.host_id) == (["Ann", "Bo"], again.id)
        changes = SeatChange.objects.filter(seat__index=0).values_list("kind", "player")
        assert list(changes) == [("sat", ann.id), ("replaced", ann.id), ("took-over", again.id)]

    def test_while_the_host_is_here_only_they_agree(self, ann, bo, cy):
        code = online(ann, bo, players=3)
        asker = ask(code, cy, 2)
        assert refusal(seat_requests.answer, code, bo.id, asker, True) is Refusal.NOT_HOST
        assert refusal(seat_requests.answer, code, cy.id, asker, True) is Refusal.NOT_HOST
        assert seat_requests.answer(code, ann.id, asker, True).room.seats[2].player_id == cy.id

    def test_in_play_the_host_can_remove_someone_who_asks_but_nobody_seated(self, ann, bo, cy):
        code = online(ann, bo, players=3)
        asker, seated, before = ask(code, cy, 2), room(code).member(bo.id).id, names(code)
        members.join(code, Person().id, "Di")
        assert refusal(lobby.remove, code, bo.id, asker) is Refusal.NOT_HOST
        assert refusal(lobby.remove, code, ann.id, seated) is Refusal.STARTED
        lobby.remove(code, ann.id, asker)
        assert refusal(ask, code, cy, 2) is Refusal.REMOVED
        assert names(code) == before

    def test_the_seat_of_someone_who_is_here_cannot_be_had(self, ann, bo, cy):
        code = online(ann, bo)
        assert refusal(ask, code, cy, 1) is Refusal.SEAT_TAKEN
        away = fall_silent(code, bo, 61)
        asker = ask(code, cy, 1)
        presence.arrive(away, bo.id)
        assert refusal(seat_requests.answer, code, ann.id, asker, True) is Refusal.NOT_ASKING

    def test_giving_up_leaves_the_others_playing_a_bot(self, ann, bo):
        after = rooms.give_up(online(ann, bo), ann.id).room
        assert (after.playing, after.seats[0].level, after.host_id) == (True, "medium", bo.id)


class TestAbsence:
    @pytest.fixture
    def code(self, ann, bo, stack_deck):
        stack_deck(*HANDS)
        return online(ann, bo, timer=30, target=500)

    def test_the_computer_may_stand_in_after_twenty_seconds_until_they_are_back(
        self, code, ann, bo
    ):
        assert fall_silent(code, ann, 18).room.member(ann.id).presence == Presence.AWAY
        assert refusal(members.let_computer_stand_in, code, bo.id, 0) is Refusal.NOT_ABSENT
        fall_silent(code, ann, 21)
        members.let_computer_stand_in(code, bo.id, 0)
        assert run_due(code).room.round.choosers == ("stand-in",)
        assert presence.arrive(snapshots.load(code), ann.id).room.seats[0].stand_in
        assert not members.come_back(code, ann.id).room.seats[0].stand_in

    def test_medium_plays_a_missed_turn_and_stands_in_after_two_running(self, code, bo):
        assert not run_due(code).room.seats[0].stand_in
        while (position := snapshots.load(code).position).turn == 1:
            bo.act(code, str(position.legal[0]))
        after = run_due(code)
        assert (after.room.seats[0].stand_in, after.position.turn) == (True, 1)
        assert set(Move.objects.filter(seat=0).values_list("chooser", flat=True)) == {"time-out"}

    def test_nothing_happens_before_the_time_is_up(self, code):
        due.carry_out(code, room(code).version)
        assert not Move.objects.exists()

    def test_chatter_does_not_put_off_the_timer(self, code, ann):
        due_at = room(code).due_at
        assert members.say(code, ann.id, "hello").room.due_at == due_at

    def test_with_nobody_here_the_game_waits_and_then_the_timer_starts_afresh(self, code, ann, bo):
        first = room(code).due_at
        fall_silent(code, ann, 9)
        waiting = fall_silent(code, bo, 9)
        assert waiting.room.due_at is None
        assert presence.arrive(waiting, bo.id).room.due_at > first

    def test_a_restart_is_not_a_missed_turn(self, code):
        with due.changing(code) as change:
            change.update_room(due_at=timezone.now())
        due.restart_timers()
        assert seconds_left(code) > 20

    def test_with_the_timer_on_the_next_round_waits_fifteen_seconds_at_most(self, code):
        play_round(code)
        assert 5 < seconds_left(code) <= 15
        assert run_due(code).room.round.number == 2


def test_the_next_round_waits_for_everyone_present_and_nobody_else(ann, bo, cy):
    code = online(ann, bo, cy, target=500)
    seen = play_round(code).room.version
    rooms.ready(code, ann.id, seen)
    rooms.ready(code, bo.id, seen)
    assert (Round.objects.count(), seconds_left(code) > 30) == (1, True)
    fall_silent(code, cy, 9)
    assert run_due(code).room.round.number == 2


def test_a_rematch_does_not_wait_for_someone_who_has_left(ann, bo, cy):
    code = online(ann, bo, cy, target=None)
    seen = play_game(code).room.version
    members.leave(code, cy.id)
    fall_silent(code, ann, 9)
    lobby_ = rooms.ready(code, bo.id, seen).room
    assert (lobby_.in_lobby, [seat.name for seat in lobby_.people]) == (True, ["Ann", "Bo"])


def test_there_is_no_help_online(ann, bo):
    snapshot = snapshots.load(code := online(ann, bo))
    seen = snapshot.room.version
    assert refusal(play.undo, code, ann.id, seen) is Refusal.NO_HELP
    assert refusal(play.view_for_hint, snapshot, ann.id, seen) is Refusal.NO_HELP


def test_a_third_player_joins_the_rematch_and_the_tally_is_right(ann, bo, cy):
    code, wins = online(ann, bo, target=25), {}
    for players in (["Ann", "Bo"], ["Ann", "Bo", "Cy"], ["Ann", "Bo", "Cy"]):
        assert names(code) == players
        over = play_game(code).room
        [winner] = (seat.name for seat in over.seats if seat.won)
        wins[winner] = wins.get(winner, 0) + 1
        assert {each.name: each.games for each in over.wins} == wins
        members.join(code, cy.id, "Cy")
        assert rooms.ready(code, ann.id, over.version).room.in_lobby
        rooms.start(code, ann.id)


@pytest.mark.parametrize(
    ("options", "seats"),
    [
        ({"hand": 14}, 2),
        ({"hand": 9}, 3),
        ({"variant": "triangle-points", "players": 4, "teams": True}, 4),
    ],
)
def test_a_rematch_adds_only_the_seats_that_its_options_allow(ann, options, seats):
    code = online(ann, target=None, **options)
    rooms.give_up(code, ann.id)
    for name in "Bo", "Cy", "Di", "Ed":
        members.join(code, Person(name).id, name)
    rematch = rooms.start(code, ann.id).room
    assert (rematch.playing, rematch.rules.players, len(rematch.people)) == (True, seats, seats)
    assert len(rematch.in_line) == 5 - seats


class TestAfterTheGame:
    @pytest.fixture
    def code(self, ann, bo):
        code = online(ann, bo, target=None)
        play_game(code)
        return code

    def rematch(self, code, person):
        return rooms.ready(code, person.id, room(code).version).room

    def test_a_room_that_everyone_has_left_opens_again_for_a_newcomer(self, code, ann, bo, cy):
        members.leave(code, ann.id)
        fall_silent(code, bo, 200)
        members.join(code, cy.id, "Cy")
        assert rooms.start(code, cy.id).room.playing

    def test_someone_who_left_keeps_their_seat_by_asking_for_the_rematch(self, code, ann, bo):
        members.leave(code, bo.id)
        self.rematch(code, bo)
        assert [seat.name for seat in self.rematch(code, ann).people] == ["Ann", "Bo"]


def test_someone_turned_down_is_not_seated_in_the_rematch_until_they_join(ann, bo, cy):
    code = online(ann, bo, players=3, target=None)
    seat_requests.answer(code, ann.id, ask(code, cy, 2), False)
    assert len(rooms.ready(code, ann.id, play_game(code).room.version).room.people) == 2
    assert len(members.join(code, cy.id, "Cy").room.people) == 3


def test_someone_turned_down_who_asks_again_is_back_in_line(ann, cy):
    code = online(ann)
    seat_requests.answer(code, ann.id, ask(code, cy, 1), False)
    assert not room(code).in_line
    ask(code, cy, 1)
    assert [member.name for member in room(code).in_line] == ["Cy"]


def test_a_request_for_a_seat_can_be_withdrawn(ann, cy):
    code = online(ann)
    assert (
        seat_requests.answer(code, cy.id, ask(code, cy, 1), False).room.member(cy.id).asks_for
        is None
    )


def test_the_host_can_let_someone_removed_back_in(ann, bo):
    code = tables.lobby(ann, bo)
    removed = room(code).member(bo.id).id
    lobby.remove(code, ann.id, removed)
    lobby.let_back_in(code, ann.id, removed)
    assert members.join(code, bo.id, "Bo").room.seats_of(bo.id)
