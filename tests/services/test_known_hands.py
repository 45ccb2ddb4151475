"""Nobody is shown tiles that another person has seen."""

import pytest

from games import snapshots
from games.services import rooms
from games.services.online import members, seat_requests
from games.services.people import accounts
from tests.forms import fields_of
from tests.markup import texts, tiles_named, words
from tests.tables import Person, fall_silent, online, play_round, start_next_round


def hand_of(code, seat):
    return snapshots.load(code).position.view(seat).hand


def shown(code, person, seat):
    return tiles_named(person.get(code), hand_of(code, seat))


def ask(code, person, seat):
    return seat_requests.ask(code, person.id, person.name, seat).room.member(person.id).id


def holder(code, seat):
    return snapshots.load(code).room.seats[seat].player_id


@pytest.fixture
def code(ann, bo):
    """Ann, the host, has been silent for a minute."""
    code = online(ann, bo, target=250)
    fall_silent(code, ann, 61)
    return code


def test_a_request_for_a_persons_seat_waits_for_the_next_deal_and_says_so(code, ann, bo, cy):
    assert "from the next deal" in words(cy.get(code))
    member = ask(code, cy, 0)
    assert "They would play from the next deal." in words(bo.get(code))
    assert "You would play from the next deal." in words(cy.get(code))
    assert bo.post(code, "answer", member=member, agree="1").status_code == 200
    assert not shown(code, cy, 0)
    assert "The seat is yours from the next deal" in words(cy.get(code))
    assert "asks for" not in words(bo.get(code))
    assert snapshots.load(code).room.seats[0].stand_in
    play_round(code)
    start_next_round(code)
    assert holder(code, 0) == cy.id
    assert len(shown(code, cy, 0)) == 7


def test_a_promised_seat_is_offered_to_nobody_else(code, bo, cy):
    seat_requests.answer(code, bo.id, ask(code, cy, 0), True)
    di = Person("Di")
    assert "Ask for a seat" not in words(di.get(code))
    assert di.post(code, "ask", name="Di", seat=0).status_code == 409


def test_the_promise_ends_if_the_holder_comes_back_first(code, ann, bo, cy):
    seat_requests.answer(code, bo.id, ask(code, cy, 0), True)
    assert len(shown(code, ann, 0)) == 7
    assert "That seat’s player has come back." in words(cy.get(code))
    play_round(code)
    fall_silent(code, ann, 61)
    start_next_round(code)
    assert holder(code, 0) == ann.id


def test_a_promise_in_the_last_round_is_kept_in_the_rematch(ann, bo, cy):
    code = online(ann, bo, target=None)
    fall_silent(code, bo, 61)
    seat_requests.answer(code, ann.id, ask(code, cy, 1), True)
    rematch = rooms.ready(code, ann.id, play_round(code).room.version).room
    assert [seat.player_id for seat in rematch.seats] == [ann.id, cy.id]


def test_between_rounds_a_seat_changes_hands_at_once(code, bo, cy):
    play_round(code)
    seat_requests.answer(code, bo.id, ask(code, cy, 0), True)
    assert holder(code, 0) == cy.id


@pytest.mark.parametrize(("asker", "at_once"), [("cy", False), ("bo", True)])
def test_a_hand_that_was_given_up_is_shown_only_to_whoever_gave_it_up(
    request, ann, bo, asker, at_once
):
    code, asker = online(ann, bo), request.getfixturevalue(asker)
    rooms.give_up(code, bo.id)
    seat_requests.answer(code, ann.id, ask(code, asker, 1), True)
    assert bool(shown(code, asker, 1)) == at_once


def test_an_owner_who_takes_a_seat_back_sits_out_the_hand_that_its_taker_saw(code, ann, bo, cy):
    play_round(code)
    seat_requests.answer(code, bo.id, ask(code, cy, 0), True)
    start_next_round(code)
    page = ann.post(code, "take-back")
    assert (holder(code, 0), tiles_named(page, hand_of(code, 0))) == (ann.id, set())
    assert "so you play from the next deal" in words(page)
    assert "I'm back" not in words(page)
    assert ann.post(code, "back").status_code == 403
    assert {ann.post(code, "act", action=str(t)).status_code for t in hand_of(code, 0)} == {403}
    assert not shown(code, ann, 0)
    play_round(code)
    start_next_round(code)
    assert len(shown(code, ann, 0)) == 7
    assert not snapshots.load(code).room.seats[0].stand_in


def test_a_request_says_when_nobody_is_there_to_answer(code, bo, cy):
    ask(code, cy, 0)
    assert "Someone at the table must agree." in words(cy.get(code))
    fall_silent(code, bo, 8)
    assert "nobody is at the table to answer" in words(cy.get(code))


def test_a_request_waits_for_the_host_while_they_are_there(ann, bo, cy):
    code = online(ann, bo, players=3)
    ask(code, cy, 2)
    assert "The host must agree." in words(cy.get(code))
    fall_silent(code, ann, 8)
    assert "Someone at the table must agree." in words(cy.get(code))


def test_the_log_leaves_a_forgotten_players_moves_theirs(ann, bo, cy):
    code = online(ann, bo, target=500)
    play_round(code)
    accounts.forget(bo.id)
    seat_requests.answer(code, ann.id, ask(code, cy, 1), True)
    assert snapshots.load(code).room.seats[1].player_id == cy.id
    log = words(cy.get(code, "log/"))
    assert ("Player 2 played" in log, "You played" in log) == (True, False)


def test_removing_someone_who_asks_again_asks_first_and_can_be_undone_in_play(ann, cy):
    code = online(ann)
    seat_requests.answer(code, ann.id, ask(code, cy, 1), False)
    member = ask(code, cy, 1)
    assert texts(ann.get(code), ".request button") == ["Agree", "No"]
    assert f"/g/{code}/removing/?member={member}" in ann.get(code).text
    assert "Cy can then neither watch" in words(ann.get(code, f"removing/?member={member}"))
    assert "Cy" not in words(Person().get(code, f"removing/?member={member}"))
    ann.post(code, "remove", member=member)
    assert cy.get(code).status_code == 403
    invitation = ann.get(code, "invite/")
    assert "Let Cy back in" in words(invitation)
    ann.post(code, "let-back-in", **fields_of(invitation, "form.row"), member=member)
    assert members.join(code, cy.id, "Cy").room.member(cy.id)
