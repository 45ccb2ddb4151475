"""Nobody learns of a deal while it could still help their score."""

import re

import pytest
from asgiref.sync import async_to_sync
from channels.testing import WebsocketCommunicator
from django.test import Client

from games import snapshots
from games.models import DailyDeal, DailyTry, Game
from games.services import rooms
from games.services.people import players
from games.web import preferences
from games.web.consumer import TableConsumer
from tests.daily.days import PAR, day, finish, move_to, page, start, words

pytestmark = pytest.mark.usefixtures("at")

WAYS_IN = ["", "log/", "scores/", "result/", "replay/", "1/replay/?frame&move=3",
           "replay/?coach&move=2", "record.json", "1/record.json", "review/",
           "1/review/?progress"]  # fmt: skip


def statuses(client, code):
    paths = [f"/g/{code}/{way}" for way in WAYS_IN]
    paths += [f"/find/?code={code}", f"/daily/?room={code}", f"/settings/?room={code}"]
    answers = [client.get(path, follow=True) for path in paths]
    answers.append(client.get(f"/g/{code}/?since=0", headers={"HX-Request": "true"}))
    return {answer.status_code for answer in answers}


@pytest.fixture
def played(ann, at):
    finish(code := start(ann))
    return code


def test_a_table_is_closed_until_the_viewer_has_finished_their_own(played, ann, bo):
    assert statuses(ann.client, played) == {200}
    assert statuses(Client(), played) == statuses(bo.client, played) == {403}
    own = start(bo)
    assert statuses(bo.client, played) == {403}
    finish(own)
    assert statuses(bo.client, played) == {200}


def test_giving_up_opens_it_too_since_the_try_is_spent(played, bo):
    rooms.give_up(start(bo), bo.id)
    assert bo.get(played).status_code == 200


def test_finishing_another_date_does_not_open_it(played, bo, at):
    move_to(bo, "Pacific/Kiritimati")
    finish(start(bo))
    finish(start(bo, day(-1)))
    assert bo.get(played).status_code == 403


def test_it_opens_to_all_when_the_date_ends_in_the_last_zone(played, at):
    at(1, hour=11.99)
    assert Client().get(f"/g/{played}/record.json").status_code == 403
    at(1, hour=12)
    assert statuses(Client(), played) == {200}


def test_it_stays_closed_while_its_player_is_being_forgotten(played, bo):
    DailyTry.objects.all().delete()
    assert bo.get(played).status_code == 403


def test_the_page_that_says_so_leads_to_the_deal(played, bo):
    assert 'href="/daily/">Go to today’s deal' in bo.get(played).text


@pytest.mark.django_db(transaction=True)
@pytest.mark.slow
def test_a_socket_is_refused_as_a_page_is(played, bo):
    @async_to_sync
    async def is_admitted():
        cookie = f"{players.COOKIE}={bo.token}".encode()
        headers = [(b"host", b"site"), (b"origin", b"http://site"), (b"cookie", cookie)]
        socket = WebsocketCommunicator(TableConsumer.as_asgi(), f"/ws/g/{played}/", headers)
        socket.scope["url_route"] = {"kwargs": {"code": played}}
        admitted, _ = await socket.connect(timeout=20)
        if admitted:
            await socket.receive_from(timeout=20)
        await socket.disconnect(timeout=20)
        return admitted

    assert not is_admitted()
    finish(start(bo))
    assert is_admitted()


def test_ones_own_try_has_no_help_and_no_record_while_in_play(ann):
    ann.client.cookies[preferences.COOKIE] = "counter=on&coach=on"
    code = start(ann)
    table = ann.get(code).text
    assert not re.search("hint-form|undo-form|open-counter|data-coached", table)
    assert [ann.post(code, route).status_code for route in ("hint", "undo")] == [403, 403]
    assert ann.get(code, "record.json").json()["rounds"] == []
    hidden = snapshots.load(code).position.hands[1]
    assert not any(f'data-tile="{tile}"' in table for tile in hidden)


def test_par_and_the_tally_wait_for_the_end_of_ones_own_try(played, bo, at):
    def tells(when=None):
        return bool(re.search(rf"\+{PAR}|Level with par", words(page(bo, when))))

    assert "1 person has played it" in words(page(bo))
    code = start(bo)
    assert not tells()
    at(1, hour=1)
    assert not tells(day(0))
    finish(code)
    assert tells(day(0))


def test_the_admin_is_shown_a_deals_tiles_only_once_it_has_ended(played, admin_client, at):
    address = f"/admin/games/dailydeal/{DailyDeal.objects.get(date=day(0)).pk}/change/"
    listed = admin_client.get("/admin/games/dailydeal/").context["cl"].result_list
    assert [deal.starts for deal in listed if deal.date == day(0)] == [1]
    assert played in admin_client.get(address).text
    assert "The boneyard" not in admin_client.get(address).text
    at(1, hour=12)
    assert "The boneyard" in admin_client.get(address).text


def test_the_admin_is_shown_a_try_only_once_its_date_has_ended(played, admin_client, at):
    game = Game.objects.get(room__code=played)
    salt, address = game.rounds.get().salt, f"/admin/games/game/{game.pk}/change/"
    page = admin_client.get(address).text
    assert "hidden while others can still play" in page
    assert salt not in page
    assert "Made by" not in page
    at(1, hour=12)
    assert salt in admin_client.get(address).text
