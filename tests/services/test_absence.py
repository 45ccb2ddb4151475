"""Telling someone who has walked off from someone who has only looked away."""

import pytest
from django.utils import timezone

from games import snapshots
from games.models import Move
from games.render.table.notices.phrases import SAYINGS
from games.services import rooms
from games.services.online import lobby, members, presence, seat_requests
from games.services.refusals import Refusal
from tests import tables
from tests.markup import state, text_of, texts, words
from tests.tables import HANDS, Person, fall_silent, online, play_game, play_round, refusal, run_due

WARNING = "Are you still there?"


def room(code):
    return snapshots.load(code).room


def seconds_left(code):
    return round((room(code).due_at - timezone.now()).total_seconds() / 5) * 5


def page(person, code):
    return words(person.get(code))


def take_over(code, host, asker, seat, name=None):
    """Agreed to in mid-round, and so seated when the next round is dealt."""
    seat_requests.answer(code, host.id, ask(code, asker, seat, name), True)
    play_round(code)
    rooms.ready(code, host.id, room(code).version)


def ask(code, person, seat, name=None):
    after = seat_requests.ask(code, person.id, name or person.name, seat)
    return after.room.member(person.id).id


class TestWithThePageOpen:
    @pytest.fixture
    def code(self, ann, bo, stack_deck):
        stack_deck(*HANDS)
        return online(ann, bo, target=500)

    def test_after_a_minute_they_are_warned_and_then_a_stand_in_is_offered(self, code, ann, bo):
        assert seconds_left(code) == 60
        run_due(code)
        assert seconds_left(code) == 15
        assert WARNING in page(ann, code)
        assert WARNING not in page(bo, code)
        assert bo.post(code, "stand-in", seat=0).status_code == 409
        run_due(code)
        assert "Let the computer stand in" in page(bo, code)
        assert "Let the computer stand in" not in page(ann, code)
        assert not Move.objects.exists()
        assert bo.post(code, "stand-in", seat=0).status_code == 200
        assert run_due(code).room.round.choosers == ("stand-in",)

    @pytest.mark.parametrize("route", ["here", "back"])
    @pytest.mark.parametrize("nudges", [0, 1, 2])
    def test_a_touch_starts_the_minute_again(self, code, ann, bo, route, nudges):
        for _ in range(nudges):
            run_due(code)
        due_at = room(code).due_at
        ann.post(code, route)
        assert (seconds_left(code), room(code).due_at != due_at) == (60, True)
        assert WARNING not in page(ann, code)
        assert bo.post(code, "stand-in", seat=0).status_code == 409

    def test_nobody_elses_touch_puts_it_off(self, code, bo):
        due_at = room(code).due_at
        bo.post(code, "here")
        assert room(code).due_at == due_at

    def test_a_move_clears_the_warning(self, code, ann):
        run_due(code)
        assert WARNING not in words(ann.post(code, "act", action="6-6"))

    @pytest.mark.parametrize(("unattended", "is_warned"), [("1", True), ("", False)])
    def test_a_draw_that_the_page_makes_leaves_it(self, ann, bo, stack_deck, unattended, is_warned):
        stack_deck("6-6 6-5 6-4 6-3 6-2 6-1 6-0", "5-5 4-4 3-3 2-2 1-1 0-0 1-0")
        code = online(ann, bo)
        ann.post(code, "act", action="6-6")
        run_due(code)
        answer = bo.post(code, "act", action="draw", unattended=unattended)
        assert (answer.status_code, WARNING in words(answer)) == (200, is_warned)

    def test_the_next_round_goes_on_without_them(self, code, ann, bo):
        play_round(code)
        bo.post(code, "next")
        assert run_due(code).room.round.number == 1
        assert WARNING in page(ann, code)
        run_due(code)
        assert run_due(code).room.round.number == 2

    def test_someone_who_keeps_only_bots_waiting_is_left_in_peace(self, ann, stack_deck):
        stack_deck(*HANDS)
        assert room(online(ann)).due_at is None

    def test_after_a_game_nobody_is_warned_until_someone_wants_another(self, ann, bo):
        code = online(ann, bo, target=None)
        assert play_game(code).room.due_at is None
        bo.post(code, "next")
        run_due(code), run_due(code)
        assert run_due(code).room.in_lobby

    def test_a_host_who_walks_off_from_the_lobby_can_be_replaced(self, ann, bo):
        code = tables.lobby(ann, bo)
        run_due(code)
        assert refusal(members.take_over_hosting, code, bo.id) is Refusal.NOT_ABSENT
        run_due(code)
        assert members.take_over_hosting(code, bo.id).room.host_id == bo.id


def test_someone_whose_time_ran_out_is_told_so_and_what_a_second_miss_does(ann, bo, stack_deck):
    stack_deck(*HANDS)
    code = online(ann, bo, timer=30)
    run_due(code)
    assert "Your time ran out, so the computer played. Miss your next turn too" in page(ann, code)
    assert "Your time ran out" not in page(bo, code)
    assert "Your time ran out" not in words(ann.post(code, "back"))


class TestAPersonsSeat:
    @pytest.fixture
    def code(self, ann, bo):
        return online(ann, bo, target=250)

    def test_it_cannot_be_asked_for_within_a_minute(self, code, bo, cy):
        fall_silent(code, bo, 58)
        assert refusal(ask, code, cy, 1) is Refusal.SEAT_TAKEN
        assert "Ask for a seat" not in page(cy, code)

    def test_the_request_says_that_it_is_a_persons(self, code, ann, bo, cy):
        fall_silent(code, bo, 61)
        assert "Take over from Bo a person who is away" in page(cy, code)
        ask(code, cy, 1)
        assert "Cy asks for the seat of Bo, a person who is away." in page(ann, code)

    def test_the_request_ends_for_good_when_they_return(self, code, ann, bo, cy):
        away = fall_silent(code, bo, 61)
        asker = ask(code, cy, 1)
        presence.arrive(away, bo.id)
        assert "That seat’s player has come back." in page(cy, code)
        fall_silent(code, bo, 61)
        assert "asks for" not in page(ann, code)
        assert refusal(seat_requests.answer, code, ann.id, asker, True) is Refusal.NOT_ASKING

    @pytest.mark.parametrize("name", ["Cy", "Bo"])
    def test_its_owner_takes_it_back_without_asking(self, code, ann, bo, cy, name):
        fall_silent(code, bo, 61)
        take_over(code, ann, cy, 1, name)
        assert "Take my seat back" in page(bo, code)
        for _ in range(2):
            assert bo.post(code, "take-back").status_code == 200
        now = snapshots.load(code)
        assert (now.room.seats[1].player_id, now.room.seats[1].name) == (bo.id, "Bo")
        assert now.sight(cy.id).view.hand == ()
        assert "That seat’s player has come back." in page(cy, code)
        assert cy.post(code, "take-back").status_code == 403

    def test_a_bot_is_not_blamed_once_its_taker_has_left(self, code, ann, bo, cy):
        fall_silent(code, bo, 61)
        take_over(code, ann, cy, 1)
        assert "Cy took your seat" in page(bo, code)
        members.leave(code, cy.id)
        assert "and has left it since." in page(bo, code)

    def test_someone_who_gave_it_up_cannot(self, code, bo):
        rooms.give_up(code, bo.id)
        assert bo.post(code, "take-back").status_code == 403

    def test_someone_whom_the_host_has_removed_cannot(self, code, ann, bo, cy):
        fall_silent(code, bo, 61)
        take_over(code, ann, cy, 1)
        lobby.remove(code, ann.id, room(code).member(bo.id).id)
        assert refusal(seat_requests.take_back, code, bo.id) is Refusal.REMOVED

    @pytest.mark.slow
    def test_a_browser_that_was_left_behind_is_not_in_the_rematch(self, ann, bo):
        code, again = online(ann, bo, target=250), Person()
        fall_silent(code, bo, 61)
        take_over(code, ann, again, 1, "Bo")
        rematch = rooms.ready(code, ann.id, play_game(code).room.version).room
        assert [member.player_id for member in rematch.members] == [ann.id, again.id]


class TestHowARequestEnds:
    def test_one_that_is_cancelled_says_so_and_is_no_refusal(self, ann, cy):
        code = online(ann)
        assert "You cancelled" in words(cy.post(code, "answer", member=ask(code, cy, 1)))
        ask(code, cy, 1)
        assert "Cy asks for the seat of Ada, a bot. Agree No" in page(ann, code)
        assert "Remove" not in page(ann, code)

    @pytest.mark.parametrize("agree", [True, False])
    def test_cancelling_one_that_was_just_answered_leaves_the_answer(self, ann, cy, agree):
        code = online(ann)
        member = ask(code, cy, 1)
        seat_requests.answer(code, ann.id, member, agree)
        assert cy.post(code, "answer", member=member).status_code == 200
        assert bool(room(code).seats_of(cy.id)) == agree
        assert ("The table said no" in page(cy, code)) != agree

    def test_one_in_a_lobby_promises_no_tiles(self, ann, bo, cy):
        code = tables.lobby(ann, bo)
        fall_silent(code, bo, 61)
        assert "You take it over if your request is accepted." in page(cy, code)

    def test_one_that_is_turned_down_says_so(self, ann, cy):
        code = online(ann)
        ann.post(code, "answer", member=ask(code, cy, 1))
        assert "The table said no" in page(cy, code)

    def test_one_for_a_seat_that_went_to_another_says_so(self, ann, bo, cy):
        code = online(ann)
        ask(code, cy, 1)
        ann.post(code, "answer", member=ask(code, bo, 1), agree=1)
        assert "Someone else has that seat." in page(cy, code)


def test_a_host_who_opens_the_replay_stays_host(ann, bo):
    code = online(ann, bo, target=None)
    play_game(code)
    assert f'href="/g/{code}/" aria-label="Back to the table"' in text_of(ann.get(code, "replay/"))
    fall_silent(code, ann, 300)
    assert state(bo.post(code, "next")) == "lobby"
    assert room(code).host_id == ann.id


def test_friends_can_be_invited_once_the_game_has_started(ann, bo):
    code = online(ann, bo)
    assert f'href="/g/{code}/invite/"' in bo.get(code).text
    assert f'value="http://testserver/g/{code}/"' in bo.get(code, "invite/").text


class TestOnOneDevice:
    @pytest.fixture
    def code(self, ann, stack_deck):
        stack_deck(*HANDS)
        return tables.on_one_device(ann, "Ann", "Bo", variant="block", target=500)

    def test_when_one_of_two_gives_up_the_others_hand_is_covered_once_more(self, code, ann):
        ann.post(code, "give-up", seat=1)
        assert state(ann.get(code)) == "covered"
        ann.post(code, "reveal")
        assert state(ann.get(code)) == "turn"

    def test_and_also_if_they_give_up_between_rounds(self, code, ann):
        play_round(code)
        ann.post(code, "give-up", seat=1)
        ann.post(code, "next")
        assert snapshots.load(code).sight(ann.id).view.hand == ()

    def test_the_covers_pass_says_whose_turn_it_passes_and_why(self, code, ann):
        cover = ann.post(code, "act", action="1-0")
        assert "Bo has no tile that fits, and must pass." in words(cover)
        assert texts(cover, "#table .primary") == ["Pass for Bo"]


def test_a_snapshot_that_is_patched_for_a_member_is_as_if_read_again(ann, bo):
    code = online(ann, bo)
    fall_silent(code, bo, 30)
    patched = members.say(code, ann.id, next(iter(SAYINGS))).room.members
    assert [(member.here, bool(member.phrase)) for member in patched] == [(1, 1), (0, 0)]
    assert patched == snapshots.read(code).room.members
