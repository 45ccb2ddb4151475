"""Requests that arrive together, on real threads and real transactions."""

from concurrent.futures import ThreadPoolExecutor
from copy import deepcopy
from functools import partial
from threading import Barrier
from uuid import uuid4

import pytest
from django.db import connections
from django.test import Client
from django.utils import timezone

from games import snapshots
from games.engine import Rules
from games.models import Device, Move, Player, Room, Round, Seat
from games.services import due, play, rooms
from games.services.online import members
from games.services.people import accounts, keys, players, retirement
from games.services.refusals import Refusal, Refused
from games.services.rooms import SeatSpec
from tests.tables import HANDS, Person, against_bots, lobby, online, play_round, refusal
from tests.you.keys import key_of

pytestmark = pytest.mark.django_db(transaction=True)


def at_once(*calls):
    """Each call's result, or its refusal."""
    barrier = Barrier(len(calls))

    def run(call):
        barrier.wait()
        try:
            return call()
        except Refused as refused:
            return refused.refusal
        finally:
            connections.close_all()

    with ThreadPoolExecutor(len(calls)) as threads:
        return list(threads.map(run, calls))


@pytest.fixture
def table(stack_deck):
    stack_deck(*HANDS)
    ann, bo = Person("Ann"), Person("Bo")
    code = online(ann, bo, timer=30)
    with due.changing(code) as change:
        change.update_room(due_at=timezone.now())
    return code, change.room.version, ann, bo


def test_the_same_move_from_two_tabs_is_applied_once(table):
    code, version, ann, _ = table
    results = at_once(*[partial(play.act, code, ann.id, version, "6-6")] * 4)
    assert results.count(Refusal.STALE) == 3
    assert Move.objects.count() == 1


def test_a_move_racing_its_time_out_has_one_winner(table):
    code, version, ann, _ = table
    moved, _ = at_once(
        partial(play.act, code, ann.id, version, "1-0"), partial(due.carry_out, code, version)
    )
    assert Move.objects.get().chooser == ("time-out" if moved is Refusal.STALE else "person")


def test_a_move_beside_an_emoji_both_count(table):
    code, version, ann, bo = table
    at_once(
        partial(play.act, code, ann.id, version, "6-6"), partial(members.say, code, bo.id, "wow")
    )
    after = snapshots.load(code)
    assert (len(after.position.events), after.room.member(bo.id).phrase) == (1, "wow")
    assert after.room.version == version + 2


def test_one_clock_of_several_claims_a_room(table):
    assert sorted(at_once(*[partial(due.claim, table[0])] * 3)) == [False, False, True]


def test_two_people_going_for_the_last_seat_have_one_winner():
    code, bo, cy = lobby(Person("Ann")), Person("Bo"), Person("Cy")
    at_once(*(partial(members.join, code, each.id, each.name) for each in (bo, cy)))
    room = snapshots.load(code).room
    assert {room.seats[1].name, *(member.name for member in room.waiting)} == {"Bo", "Cy"}
    assert len(room.waiting) == 1


def test_four_ready_taps_at_once_all_count():
    people = [Person(name) for name in ("Ann", "Bo", "Cy", "Di")]
    code = online(*people, target=500)
    version = play_round(code).room.version
    at_once(*(partial(rooms.ready, code, each.id, version) for each in people))
    assert Round.objects.count() == 2


def test_a_new_browsers_form_sent_several_times_at_once_makes_one_game():
    token, key, seat_specs = players.new_token(), uuid4(), [SeatSpec(), SeatSpec(level="easy")]

    def send():
        player_id, _ = players.register(token)
        return rooms.open_room(player_id, "bots", Rules(), seat_specs, form_key=key).room.code

    assert set(at_once(*[send] * 4)) == {Room.objects.get().code}


def post(person, address, **fields):
    """A request from a tab of its own, to be made later."""
    tab = Client()
    tab.cookies[players.COOKIE] = person.token
    return lambda: tab.post(address, fields, headers={"HX-Request": "true"}).status_code


def link_to(person):
    return f"/continue/{accounts.issue_link(person.id)}/"


LEAVING = {
    "forget": lambda ann: post(ann, "/forget/"),
    "link": lambda ann: post(ann, link_to(Person("Bo")), games="bring"),
}
MEANWHILE = {
    **LEAVING,
    "new game": lambda ann: post(ann, "/games/", mode="bots"),
    "join": lambda ann: post(ann, f"/g/{lobby(Person('Cy'))}/join/", name="Ann"),
    "make a link": lambda ann: post(ann, "/continue/"),
    "make a key": lambda ann: post(ann, "/you/key/"),
    "be restored": lambda ann: post(Person("Di"), "/you/restore/", key=key_of(ann)),
    "be linked to": lambda ann: post(Person("Di"), link_to(ann)),
}


@pytest.mark.slow
@pytest.mark.parametrize("meanwhile", MEANWHILE)
@pytest.mark.parametrize("leaving", LEAVING)
def test_a_request_racing_its_players_end_is_served_or_refused(leaving, meanwhile):
    for _ in range(3):
        against_bots(ann := Person("Ann"))
        statuses = at_once(LEAVING[leaving](ann), MEANWHILE[meanwhile](ann))
        assert set(statuses) <= {200, 302, 409, 410, 422}
        assert 302 in statuses
        assert all(map(retirement.take_step, retirement.unfinished()))
        assert not Player.objects.filter(pk=ann.id).exists()
        assert not Player.objects.filter(devices=None).exists()
        assert not Seat.objects.filter(player=None, level="").exists()


def test_a_player_forgotten_since_their_request_began_is_refused():
    code, ann = lobby(Person("Bo")), Person("Ann")
    accounts.forget(ann.id)
    assert refusal(against_bots, ann) is Refusal.PLAYER_GONE
    assert refusal(members.join, code, ann.id, "Ann") is Refusal.PLAYER_GONE
    assert refusal(accounts.issue_link, ann.id) is Refusal.PLAYER_GONE
    assert [member.name for member in snapshots.load(code).room.members] == ["Bo"]


def test_two_people_using_each_others_links_become_one():
    ann, bo = Person("Ann"), Person("Bo")
    at_once(post(ann, link_to(bo)), post(bo, link_to(ann)))
    assert players.identify(ann.token) == players.identify(bo.token) == Player.objects.get().pk


def test_a_link_confirmed_several_times_at_once_links_the_browser_each_time():
    ann, first = Person("Ann"), Client()
    first.get(link := f"/continue/{accounts.issue_link(ann.id)}/")
    tabs = [Client() for _ in range(3)]
    for tab in tabs:
        tab.cookies = deepcopy(first.cookies)
    answers = at_once(*(partial(tab.post, link) for tab in tabs))
    assert [answer.status_code for answer in answers] == [302] * 3
    assert {players.identify(tab.cookies[players.COOKIE].value) for tab in tabs} == {ann.id}


def test_a_key_asked_for_several_times_at_once_is_one_key():
    ann = Person("Ann")
    made = at_once(*[partial(keys.make, ann.id, ann.token, "the form's", None)] * 3)
    assert {keys.key_in(key)[1].pk for key in made} == {ann.id}
    assert len(set(made)) == 1


def test_of_two_devices_that_unlink_each_other_one_stays():
    ann, tablet = Person("Ann"), Person()
    post(tablet, link_to(ann))()
    first, second = Device.objects.order_by("pk").values_list("pk", flat=True)
    at_once(
        post(ann, f"/you/devices/{second}/unlink/"), post(tablet, f"/you/devices/{first}/unlink/")
    )
    assert Device.objects.get().player_id == ann.id
