"""A form that is sent twice does one thing, with no script to stop the second."""

import re
from copy import deepcopy

import pytest
from django.test import Client

from games import snapshots
from games.models import Player, Room
from games.services import due
from games.services.online import members
from games.services.people import accounts
from tests.tables import HANDS, against_bots, lobby, on_one_device, online, play_game

pytestmark = pytest.mark.django_db


def room_of(code):
    return snapshots.load(code).room


def twice(person, code, route, **fields):
    """Send the same form twice, as from one page. Returns the second answer's status."""
    version = room_of(code).version
    return [person.post(code, route, version=version, **fields) for _ in range(2)][1].status_code


def new_game_form(client, **fields):
    token = re.search(r'name="form_token" value="(\w+)"', client.get("/").text)[1]
    return {"mode": "bots", "form_token": token, **fields}


@pytest.mark.parametrize("mode", ["bots", "shared", "online"])
def test_a_new_game_is_made_once(ann, mode):
    form = new_game_form(ann.client, mode=mode)
    first, second = (ann.client.post("/games/", form).url for _ in range(2))
    assert first == second == Room.objects.get().get_absolute_url()


def test_a_new_browser_that_never_hears_the_first_answer_has_one_game(client):
    form, unheard = new_game_form(client), Client()
    assert not Player.objects.exists()
    unheard.cookies = deepcopy(client.cookies)
    unheard.post("/games/", form)
    assert "data-seated" in client.post("/games/", form, follow=True).text
    assert (Room.objects.count(), Player.objects.count()) == (1, 1)


def test_a_new_page_other_options_another_player_or_no_token_each_make_a_game(ann, bo):
    form = new_game_form(ann.client)
    for fields in (form, new_game_form(ann.client), form | {"players": 3}, *[{"mode": "bots"}] * 2):
        ann.client.post("/games/", fields)
    bo.client.post("/games/", form)
    assert Room.objects.count() == 6


@pytest.mark.parametrize("is_new", [True, False])
def test_yes_that_is_me_links_the_browser_and_says_so(ann, bo, cy, is_new):
    link, code = f"/continue/{accounts.issue_link(ann.id)}/", against_bots(ann)
    client, unheard = Client() if is_new else bo.client, Client()
    client.get(link)
    unheard.cookies = deepcopy(client.cookies)
    unheard.post(link)
    assert "now the same player" in client.post(link, follow=True).text
    assert "data-seated" in client.get(f"/g/{code}/").text
    assert cy.client.post(link).status_code == Client().post(link).status_code == 410
    assert cy.client.post(link.replace("continue/", "continue/spent%2F")).status_code == 404


def test_a_seats_x_removes_one_person(ann, bo, cy):
    code = lobby(ann, bo)
    members.join(code, cy.id, cy.name)
    twice(ann, code, "remove", member=room_of(code).member(bo.id).id)
    assert [seat.name for seat in room_of(code).seats] == ["Ann", "Cy"]


def test_a_seats_up_arrow_moves_it_once(ann, bo):
    code = lobby(ann, bo)
    assert twice(ann, code, "move-up", seat=1) == 409
    assert [seat.name for seat in room_of(code).seats] == ["Bo", "Ann"]


def test_an_arrival_or_an_emoji_spoils_neither_the_arrow_nor_start(ann, bo):
    code = lobby(ann)
    version = room_of(code).version
    members.join(code, bo.id, bo.name)
    assert ann.post(code, "move-up", version=version, seat=1).status_code == 200
    version = room_of(code).version
    members.say(code, bo.id, "hello")
    ann.post(code, "start", version=version)
    assert room_of(code).playing


def test_the_arrow_and_start_need_no_version(ann, bo):
    code = lobby(ann, bo)
    ann.post(code, "move-up", version="", seat=1)
    ann.post(code, "start", version="")
    assert (room_of(code).seats[0].name, room_of(code).playing) == ("Bo", True)


def test_start_deals_once(ann, bo):
    code = lobby(ann, bo)
    assert twice(ann, code, "start") == 200
    assert room_of(code).round.number == 1


def test_a_start_from_an_earlier_page_does_not_skip_the_rematchs_lobby(ann, bo):
    code = lobby(ann, bo, target=None)
    old_lobby = room_of(code).version
    ann.post(code, "start")
    game_over = play_game(code).room.version
    assert ann.post(code, "start", version=old_lobby).status_code == 409
    assert room_of(code).over
    twice(ann, code, "next")
    for version in (old_lobby, game_over):
        assert ann.post(code, "start", version=version).status_code == 409
    assert (room_of(code).in_lobby, room_of(code).game_number) == (True, 2)


def test_one_person_on_a_shared_device_does_not_give_up_for_the_other(ann):
    code = on_one_device(ann, "Ann", "Bo")
    twice(ann, code, "give-up", seat=0)
    assert room_of(code).playing


def test_giving_up_online_gives_up_one_seat(ann, bo):
    code = online(ann, bo)
    twice(ann, code, "give-up", seat=0)
    assert [seat.name for seat in room_of(code).people] == ["Bo"]


class TestUndo:
    @pytest.fixture
    def code(self, ann, stack_deck):
        stack_deck(*HANDS, boneyard="6-3 6-4 5-1")
        return against_bots(ann)

    def play_and_be_answered(self, ann, code, action):
        """Returns the version at which the bot was still thinking."""
        thinking = ann.act(code, action).room.version
        while (now := snapshots.load(code)).seat_to_act.computer_plays:
            due.carry_out(code, now.room.version)
        assert now.room.moved_version > thinking
        return thinking

    def test_holds_if_only_bots_have_moved_since(self, ann, code):
        thinking = self.play_and_be_answered(ann, code, "1-0")
        assert len(snapshots.load(code).position.events) == 5
        assert ann.post(code, "undo", version=thinking).status_code == 200
        assert snapshots.load(code).position.events == ()

    def test_is_refused_if_a_person_has_moved_since(self, ann, code):
        thinking = self.play_and_be_answered(ann, code, "1-0")
        self.play_and_be_answered(ann, code, str(snapshots.load(code).position.legal[0]))
        assert ann.post(code, "undo", version=thinking).status_code == 409

    def test_takes_back_one_tile(self, ann, code):
        self.play_and_be_answered(ann, code, "1-0")
        before = snapshots.load(code).position
        self.play_and_be_answered(ann, code, str(before.legal[0]))
        assert twice(ann, code, "undo") == 409
        assert snapshots.load(code).position.events == before.events
