import re
from datetime import timedelta

import pytest
from django.test import Client
from django.utils import timezone

from games import snapshots
from games.history.results import results_of
from games.models import Device, DeviceLink, Game, Member, Player, Room, Seat, SeatChange
from games.services import moderation, rooms
from games.services.online import lobby as hosting
from games.services.online import members
from games.services.people import accounts, own_rooms, players, retirement
from tests.history.playing import go_on, play_game
from tests.tables import Person, against_bots, lobby, on_one_device, online

QUICK = {"variant": "block", "target": None}


def link_of(person):
    return link_on(person.client.post("/continue/", follow=True))


def link_on(page):
    found = re.search(r'id="link">http://testserver(.*?)<', page.text)
    return found and found[1]


def merge(keeper, other, **answer):
    assert other.client.post(link_of(keeper), answer).status_code == 302


def holders(code):
    return [seat.player_id for seat in snapshots.load(code).room.seats]


def forget(person):
    return person.client.post("/forget/")


def is_stored(name):
    models = (Player, Member, Seat, SeatChange)
    return any(model.objects.filter(name=name).exists() for model in models)


def test_a_new_browser_becomes_the_player_only_once_it_confirms(ann, client):
    link = link_of(ann)
    assert 'Continue as <bdi translate="no">Ann</bdi>' in client.get(link).text
    assert Device.objects.get().player_id == ann.id
    assert "No games yet" in client.get("/history/").text
    client.post(link)
    assert players.identify(client.cookies[players.COOKIE].value) == ann.id
    assert Player.objects.count() == 1


def test_a_link_works_once(ann, bo, cy):
    link = link_of(ann)
    bo.client.post(link)
    assert cy.client.get(link).status_code == cy.client.post(link).status_code == 410
    assert players.identify(cy.token) == cy.id


def test_a_link_lasts_ten_minutes(ann, bo, monkeypatch):
    link, now = link_of(ann), timezone.now()
    monkeypatch.setattr(timezone, "now", lambda: now + timedelta(minutes=9))
    assert bo.client.get(link).status_code == 200
    monkeypatch.setattr(timezone, "now", lambda: now + timedelta(minutes=10))
    assert bo.client.post(link).status_code == 410


def test_a_new_link_replaces_the_last_and_is_stored_only_as_a_hash(ann, bo):
    first, second = link_of(ann), link_of(ann)
    assert bo.client.get(first).status_code == 410
    assert DeviceLink.objects.get().token_hash not in second


def test_reloading_the_page_keeps_its_link_until_it_is_used(ann, bo):
    assert ann.client.post("/continue/").url == "/continue/"
    link = link_on(ann.client.get("/continue/"))
    assert link_on(ann.client.get("/continue/")) == link
    assert bo.client.post(link).status_code == 302
    assert link_on(ann.client.get("/continue/")) is None


def test_a_link_is_shown_only_to_its_own_player(ann, bo):
    link_of(ann)
    bo.client.cookies["dominoes_link"] = ann.client.cookies["dominoes_link"].value
    assert link_on(bo.client.get("/continue/")) is None


@pytest.mark.parametrize("form", ["{link})", "{link}.", "{bare}).", "{bare}"])
def test_a_link_opens_with_punctuation_stuck_to_it(ann, bo, form):
    link = link_of(ann)
    page = bo.client.get(form.format(link=link, bare=link[:-1]), follow=True)
    assert "Yes, that is me" in page.text
    bo.client.post(page.request["PATH_INFO"])
    assert players.identify(bo.token) == ann.id


@pytest.mark.parametrize(
    "form", ["http://testserver{}", "Open (https://elsewhere.test{}).", "//elsewhere.test{}?a=b"]
)
def test_the_code_box_takes_a_link_and_leads_only_to_this_site(ann, client, form):
    link = link_of(ann)
    assert client.get("/find/", {"code": form.format(link)}).url == link


def test_opening_ones_own_link_does_not_use_it_up(ann):
    link = link_of(ann)
    assert "already that player" in ann.client.get(link).text
    ann.client.post(link)
    assert DeviceLink.objects.exists()


def test_linking_and_forgetting_need_the_forms_token(ann, bo):
    strict = Client(enforce_csrf_checks=True)
    strict.cookies[players.COOKIE] = bo.token
    for url in ("/continue/", link_of(ann), "/forget/"):
        assert strict.post(url).status_code == 403


def test_the_games_of_both_are_kept_and_live_ones_carry_on(ann, bo, cy):
    against_bots(ann)
    play_game(against_bots(bo, **QUICK))
    live = online(bo, cy)
    version = snapshots.load(live).room.version
    merge(ann, bo)
    room = snapshots.load(live).room
    assert len(results_of(ann.id)) == 3
    assert players.identify(bo.token) == ann.id
    assert holders(live) == [ann.id, cy.id]
    assert room.is_host(ann.id)
    assert room.member(ann.id).name == "Bo"
    assert room.version > version


def test_a_nameless_player_takes_the_other_devices_name(bo):
    nameless = Person()
    merge(nameless, bo)
    assert players.name_of(nameless.id) == "Bo"


def test_two_seats_in_a_live_game_become_one_and_a_bot(ann, bo, cy):
    code = online(bo, ann, cy)
    assert "seat in the same game" in bo.client.get(link_of(ann)).text
    merge(ann, bo)
    room = snapshots.load(code).room
    assert holders(code) == [None, ann.id, cy.id]
    assert room.seats[0].level
    assert room.is_host(ann.id)
    assert [each.result for each in results_of(ann.id)] == ["playing"]


def test_two_seats_in_a_lobby_become_one(ann, bo):
    code = lobby(ann, bo)
    merge(ann, bo)
    assert holders(code) == [ann.id, None]


def test_a_rematch_of_a_game_between_the_two_deals_only_one_hand_to_them(ann, bo):
    code = online(ann, bo, **QUICK)
    play_game(code)
    merge(ann, bo)
    assert [each.result for each in results_of(ann.id)] == ["shared"]
    rooms.start(code, ann.id)
    assert holders(code) == [ann.id, None]


def test_nor_does_a_rematch_of_an_earlier_game_that_the_room_has_gone_back_to(ann, bo):
    code = online(ann, bo, **QUICK)
    play_game(code)
    go_on(code)
    merge(ann, bo)
    assert moderation.delete_game(code, 2)
    rooms.start(code, ann.id)
    assert holders(code) == [ann.id, None]


def test_a_room_that_cannot_be_read_gives_a_linked_player_only_one_seat(ann, bo):
    code = online(ann, bo)
    Room.objects.filter(code=code).update(hint={"damaged": True}, version=99)
    merge(ann, bo)
    assert list(Seat.objects.values_list("player", flat=True)) == [ann.id, None]


@pytest.mark.parametrize("seated_keeps", [True, False])
def test_a_seat_outlasts_the_other_devices_wait_for_one(ann, bo, cy, seated_keeps):
    code = online(cy, ann)
    members.join(code, bo.id, "Bo")
    keeper, other = (ann, bo) if seated_keeps else (bo, ann)
    merge(keeper, other)
    assert holders(code) == [cy.id, keeper.id]
    assert [member.name for member in snapshots.load(code).room.members] == ["Cy", "Ann"]


def test_linking_does_not_undo_a_removal(ann, bo, cy):
    code = lobby(cy, bo)
    hosting.remove(code, cy.id, snapshots.load(code).room.member(bo.id).id)
    merge(ann, bo)
    assert snapshots.load(code).room.member(ann.id).removed


def test_forget_me_asks_first(ann):
    against_bots(ann)
    assert "Yes, forget me" in ann.client.get("/forget/").text
    assert Game.objects.exists()


def test_forgetting_deletes_the_games_that_nobody_else_played_in(ann, bo):
    play_game(against_bots(ann, **QUICK))
    against_bots(ann), on_one_device(ann, "Ann", "Kit"), lobby(ann), online(ann)
    kept = against_bots(bo)
    ann.client.cookies["dominoes_options_shared"] = "name_1=Kit"
    cookies = forget(ann).cookies
    assert [room.code for room in Room.objects.all()] == [kept]
    assert Device.objects.get().player_id == bo.id
    assert cookies[players.COOKIE].value == cookies["dominoes_options_shared"].value == ""
    assert not is_stored("Ann")


def test_friends_keep_a_game_without_the_name_until_they_are_forgotten_too(ann, bo):
    code = online(ann, bo, **QUICK)
    play_game(code)
    before = list(results_of(bo.id).values_list("game", "result", "points"))
    forget(ann)
    assert list(results_of(bo.id).values_list("game", "result", "points")) == before
    assert not is_stored("Ann")
    for url in ("/history/", "/history/statistics/", f"/g/{code}/replay/", f"/g/{code}/"):
        assert not re.search(r"\bAnn\b", bo.client.get(url).text)
    forget(bo)
    assert not Room.objects.exists()


def test_a_bot_plays_on_for_someone_forgotten_in_mid_game(ann, bo):
    code = online(ann, bo, **QUICK)
    forget(ann)
    assert snapshots.load(code).room.is_host(bo.id)
    assert not is_stored("Ann")
    assert play_game(code).room.over


def test_a_rematch_played_alone_goes_and_the_game_before_it_stays(ann, bo):
    code = online(ann, bo, **QUICK)
    play_game(code)
    members.leave(code, bo.id)
    rooms.start(code, ann.id)
    forget(ann)
    room = snapshots.load(code).room
    assert (room.game_number, room.over, room.due_at) == (1, True, None)


def test_a_lobby_is_left_to_the_others_in_it(ann, bo):
    code = lobby(ann, bo)
    forget(ann)
    assert holders(code) == [None, bo.id]


def test_forgetting_clears_the_names_used_on_every_linked_device(ann, bo, cy):
    play_game(online(ann, bo, cy, **QUICK))
    merge(ann, bo)
    accounts.forget(ann.id)
    assert players.identify(bo.token) is None
    assert list(filter(is_stored, ("Ann", "Bo", "Cy"))) == ["Cy"]


@pytest.fixture
def slow_retirement(monkeypatch):
    """A request deals with one room. Calling this does the rest, as a server's background does."""
    monkeypatch.setattr(accounts, "STEPS_IN_A_REQUEST", 1)
    monkeypatch.setattr(own_rooms, "ROOMS_A_STEP", 1)

    def finish():
        while waiting := retirement.unfinished():
            retirement.take_step(waiting[0])

    return finish


def test_a_long_history_is_forgotten_after_the_request_and_its_live_game_first(
    ann, bo, slow_retirement
):
    live = online(ann, bo)
    play_game(online(ann, bo, **QUICK))
    assert "gone in a few minutes" in ann.client.post("/forget/", follow=True).text
    assert players.identify(ann.token) is None
    assert holders(live) == [None, bo.id]
    slow_retirement()
    assert not is_stored("Ann")
    assert Player.objects.get().pk == bo.id


def test_games_on_their_way_to_a_linked_player_follow_a_second_link(ann, bo, cy, slow_retirement):
    for _ in range(3):
        against_bots(ann)
    assert "Older games will appear" in ann.client.post(link_of(bo), follow=True).text
    merge(cy, bo, games="bring")
    slow_retirement()
    assert len(results_of(cy.id)) == 3
    assert not Player.objects.filter(pk__in=(ann.id, bo.id)).exists()


def test_games_on_their_way_to_a_linked_player_are_forgotten_with_them(ann, bo, slow_retirement):
    for _ in range(3):
        against_bots(ann)
    merge(bo, ann)
    forget(bo)
    slow_retirement()
    assert not Room.objects.exists()
    assert not Player.objects.exists()


def test_a_room_that_cannot_be_read_does_not_keep_a_forgotten_name(ann, bo):
    code = online(ann, bo)
    Room.objects.filter(code=code).update(hint={"damaged": True}, version=99)
    assert forget(ann).status_code == 302
    assert not is_stored("Ann")
    assert Player.objects.get().pk == bo.id


@pytest.mark.django_db
def test_a_stranger_has_nothing_to_forget(client):
    assert "nothing to forget" in client.get("/forget/").text
    assert client.post("/forget/").status_code == 302
