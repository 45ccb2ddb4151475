"""Friends, invitations and playing again."""

from datetime import datetime

import pytest
from django.urls import reverse
from django.utils import timezone
from selectolax.lexbor import LexborHTMLParser

from games import snapshots
from games.days.services import invitations
from games.models import Invitation, InvitationStop, Note, Room
from games.services import moderation, rooms
from games.services.online import members
from games.services.people import accounts, players
from tests.days.playing import begun, home, open_lobby
from tests.markup import texts, words
from tests.tables import Person, against_bots, lobby, online


@pytest.fixture(autouse=True)
def _ann_and_bo_have_played(clock, ann, bo):
    rooms.give_up(online(ann, bo, variant="fives", target=150), ann.id)


def invite(person, friend):
    return person.client.post(f"/you/friends/{friend.id}/invite/")


def code_in(answer):
    return (answer.get("HX-Redirect") or answer.url).split("/")[2]


def answer(person, given, **more):
    latest = Invitation.objects.filter(recipient=person.id).last()
    return person.client.post(f"/invitations/{latest.pk}/", {"answer": given, **more})


def invited(person):
    return texts(home(person), ".invitation b")


def test_friends_are_those_played_online_by_the_name_that_they_played_under(ann, bo, cy):
    against_bots(ann), lobby(ann, cy)
    players.rename(bo.id, "Not for Ann")
    assert texts(ann.client.get("/you/friends/"), ".friends b") == ["Bo"]
    assert invite(ann, cy).status_code == 403


def test_one_tap_invites_to_the_last_game_played_and_one_accepts(ann, bo):
    code = code_in(invite(ann, bo))
    assert code_in(invite(ann, bo)) == code
    assert invited(bo) == ["Ann invites you"]
    assert [code_in(answer(bo, "accept")) for _ in "12"] == [code, code]
    room = snapshots.load(code).room
    assert (room.playing, room.policy.over_days, room.rules.target) == (True, True, 150)
    assert invited(bo) == []


def test_two_who_invite_each_other_get_one_game_even_by_a_double_tap(ann, bo):
    assert code_in(invite(ann, bo)) == code_in(invite(bo, ann)) == code_in(invite(bo, ann))


def test_inviting_someone_does_not_start_their_game_by_rules_that_were_never_shown(ann, bo):
    code = open_lobby(ann, days="1", variant="block", players=2)
    ann.post(code, "invite-friend", friend=bo.id)
    assert code_in(invite(bo, ann)) == code
    assert snapshots.load(code).room.in_lobby
    bo.post(code, "join", name="Bo")
    assert snapshots.load(code).room.playing


def test_friends_of_one_name_are_told_apart_by_when_each_last_played(ann, cy, clock, monkeypatch):
    clock.wait(minutes=10)
    for other in Person("Bo"), cy:  # Bo has a new phone.
        rooms.give_up(online(ann, other), ann.id)
    monkeypatch.setattr(timezone, "datetime", datetime)  # Or templates would not convert times.
    ann.client.cookies["dominoes_time_zone"] = "America/Havana"
    bos = [f"Bo 1 game, on March 3, 2031, 1:{minute} p.m." for minute in (40, 30)]
    assert texts(ann.client.get("/you/friends/"), ".who") == ["Cy 1 game, on March 3, 2031", *bos]
    assert texts(ann.get(open_lobby(ann)), ".to-invite .who") == ["Cy", *bos]


def test_a_lobby_invites_friends_and_shows_their_answer(ann, bo):
    code = open_lobby(ann, players=3)
    assert texts(ann.post(code, "invite-friend", friend=bo.id), ".to-invite li") == ["Bo Invited"]
    answer(bo, "decline")
    assert texts(ann.post(code, "invite-friend", friend=bo.id), ".to-invite li") == ["Bo Declined"]
    assert invited(bo) == []


def test_stopped_invitations_do_not_arrive_until_they_are_allowed_again(ann, bo):
    invite(ann, bo)
    answer(bo, "stop")
    assert texts(ann.get(code_in(invite(ann, bo))), ".to-invite li") == ["Bo Invited"]
    assert invited(bo) == []
    assert "Their invitations are stopped" in words(bo.client.get("/you/friends/"))
    bo.client.post(f"/you/friends/{ann.id}/allow/")
    assert invited(bo) == ["Ann invites you"]


@pytest.mark.parametrize("route", ["start", "leave"])
def test_an_invitation_lapses_and_a_stale_page_is_told(ann, bo, route):
    code = code_in(invite(ann, bo))
    ann.post(code, route)
    assert invited(bo) == []
    assert answer(bo, "accept").url == "/"
    assert texts(home(bo), ".note") == ["That invitation is no longer open."]
    assert not snapshots.load(code).room.member(bo.id)


@pytest.mark.parametrize("change", [{"days": 1}, {"target": 50}])
def test_an_invitation_whose_terms_have_changed_must_be_accepted_again(ann, bo, change):
    def terms():
        return LexborHTMLParser(home(bo).text).css_first("[name=terms]").attributes["value"]

    code = code_in(invite(ann, bo))
    shown = terms()
    ann.post(code, "options", **{"variant": "fives", "players": 2, "target": 150} | change)
    assert answer(bo, "accept", terms=shown).url == "/"
    assert "rules have changed" in words(home(bo))
    assert not snapshots.load(code).room.member(bo.id)
    assert code_in(answer(bo, "accept", terms=terms())) == code


def test_nobody_else_can_answer_an_invitation(ann, bo, cy):
    invite(ann, bo)
    for given in ("accept", "stop"):
        cy.client.post(f"/invitations/{Invitation.objects.get().pk}/", {"answer": given})
    assert invited(bo) == ["Ann invites you"]


def test_unanswered_invitations_are_limited_and_a_refusal_opens_no_room(ann, bo, monkeypatch):
    monkeypatch.setattr(invitations, "MOST_UNANSWERED", 0)
    assert invite(ann, bo).status_code == 409
    assert Room.objects.count() == 1


def test_play_again_keeps_the_pairs_and_the_bots_and_waits_for_everyone(ann, bo, cy):
    old = open_lobby(ann, players=4, teams="on", days="7")
    members.join(old, bo.id, "Bo"), members.join(old, cy.id, "Cy")
    rooms.start(old, ann.id)
    assert bo.post(old, "again").status_code == 409
    moderation.end_game(old, 1)
    new = code_in(bo.post(old, "again"))
    assert code_in(bo.post(old, "again")) == code_in(ann.post(old, "again")) == new
    assert snapshots.load(new).room.in_lobby
    cy.post(new, "join", name="Cy")  # A notification leads to the lobby.
    room = snapshots.load(new).room
    assert [seat.player_id for seat in room.seats] == [bo.id, cy.id, None, ann.id]
    assert (room.playing, room.days) == (True, 7)


def test_linking_brings_friends_notes_invitations_and_stops(ann, bo):
    invite(bo, ann)
    answer(ann, "stop")
    code = begun(ann, bo)
    Note.objects.create(round_id=snapshots.load(code).room.round.id, move=1, author_id=ann.id)
    invite(ann, bo)
    heir = Person("Ann")
    accounts.become(heir.id, ann.token, True, lambda: True)
    assert texts(heir.client.get("/you/friends/"), ".friends b") == ["Bo"]
    assert InvitationStop.objects.get().recipient_id == Note.objects.get().author_id == heir.id
    assert invited(bo) == ["Ann invites you"]


def test_linking_the_two_players_of_a_game_warns_that_it_may_end(ann, bo):
    code = begun(ann, bo)
    link = reverse("use-link", args=[accounts.issue_link(ann.id)])
    assert "unless giving it up ends the game" in words(bo.client.get(link))
    bo.client.post(link, {"games": "bring"})
    assert snapshots.load(code).room.over


def test_a_forgotten_player_is_no_friend_and_invites_nobody(ann, bo):
    invite(ann, bo)
    accounts.forget(ann.id)
    assert invited(bo) == texts(bo.client.get("/you/friends/"), ".friends li") == []


def test_someone_who_never_gave_a_name_invites_by_the_one_that_they_played_under(ann, bo):
    players.rename(ann.id, "")
    invite(ann, bo)
    assert invited(bo) == ["Ann invites you"]
