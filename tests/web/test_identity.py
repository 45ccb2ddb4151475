"""The device cookie: who gets one, and whose is left alone."""

import pytest
from django.test import Client

from games.models import Game, Mode, Player
from games.services.people import players
from games.web import time_zones
from games.web.identity import LONGEST_COOKIE
from tests.tables import against_bots, lobby, online

pytestmark = pytest.mark.django_db

SECOND = f"{players.COOKIE}_2"


@pytest.fixture
def from_elsewhere(client):
    """A browser that holds another server's token."""
    client.cookies[players.COOKIE] = players.new_token()
    return client


@pytest.mark.parametrize("method", ["head", "get"])
def test_a_head_or_a_link_preview_makes_no_player(ann, bo, method):
    for code in (lobby(ann), online(ann, bo), against_bots(ann)):
        preview = Client()
        for _ in range(2):  # Some keep cookies.
            response = getattr(preview, method)(f"/g/{code}/")
            assert response.status_code == 200
            assert 'name="action"' not in response.text
        assert SECOND not in preview.cookies
    assert Player.objects.count() == 2


def test_a_guest_becomes_a_player_with_the_token_that_the_invitation_gave(ann, client):
    code = lobby(ann)
    offer = client.get(f"/g/{code}/").cookies[players.COOKIE].value
    token = client.post(f"/g/{code}/join/", {"name": "Bo"}).cookies[players.COOKIE].value
    assert offer.startswith(f"{token}:")
    assert players.name_of(players.identify(token)) == "Bo"


def test_one_token_registered_twice_is_one_player():
    assert players.register("same") == players.register("same")
    assert Player.objects.count() == 1


def test_a_token_that_we_did_not_offer_is_never_taken_up(client):
    client.cookies[players.COOKIE] = "chosen:by-someone-else"
    client.post("/games/", {"mode": "bots"})
    assert players.identify("chosen") is None


def test_another_servers_cookie_is_left_alone_and_ours_goes_beside_it(ann, from_elsewhere):
    code = lobby(ann)
    responses = [
        from_elsewhere.get(f"/g/{code}/"),
        from_elsewhere.post(f"/g/{code}/join/", {"name": "Bo"}),
        from_elsewhere.get("/"),
    ]
    assert [(players.COOKIE in r.cookies, SECOND in r.cookies) for r in responses] == 3 * [
        (False, True)
    ]
    assert code in responses[-1].text


def test_forget_me_deletes_only_this_servers_cookie(from_elsewhere):
    assert players.COOKIE not in from_elsewhere.post("/forget/").cookies
    from_elsewhere.post("/games/", {"mode": "bots"})
    cookies = from_elsewhere.post("/forget/").cookies
    assert (players.COOKIE in cookies, cookies[SECOND].value) == (False, "")
    assert not Game.objects.exists()


@pytest.mark.parametrize("name", [players.COOKIE, SECOND])
def test_a_player_is_known_under_any_name_secret_key_and_port(ann, client, settings, name):
    code = against_bots(ann)
    settings.SECRET_KEY = "that of a new machine"
    client.cookies[name] = ann.token
    assert code in client.get("/", headers={"Host": "testserver:9000"}).text


class TestCookiesThatLast:
    @pytest.fixture
    def lasting(self, client):
        """All that the server has set for a browser that has chosen settings and played."""
        client.post("/settings/", {"felt": "wine", "language": "es"})
        for mode in Mode.values:
            client.post("/games/", {"mode": mode, "variant": "fives", "target": 300})
        return {name: str(cookie.value) for name, cookie in client.cookies.items()}

    @pytest.mark.parametrize("page", ["/", "/history/"])
    def test_a_page_renews_them_all_with_the_devices(self, client, lasting, page):
        sent = client.get(page).cookies
        renewed = {n: c.value for n, c in sent.items() if c["max-age"] == LONGEST_COOKIE}
        assert (renewed, len(renewed)) == (lasting, 7)

    def test_a_move_or_a_poll_renews_none(self, client, lasting):
        assert not client.get("/history/", headers={"HX-Request": "true"}).cookies

    def test_the_time_zone_is_left_to_its_script_and_a_link_to_expire(self, client, lasting):
        client.cookies.load({time_zones.COOKIE: "Asia/Tokyo", "dominoes_link": "token"})
        assert not client.get("/").cookies.keys() & {time_zones.COOKIE, "dominoes_link"}

    def test_one_that_is_garbled_is_not_sent_back(self, client):
        answer = client.get("/", headers={"Cookie": 'dominoes_preferences="a\\012\\351"'})
        assert (answer.status_code, "dominoes_preferences" in answer.cookies) == (200, False)
