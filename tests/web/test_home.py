import pytest

from games import snapshots
from games.engine import Rules
from games.models import Device, Player, Room
from games.services.people import players
from tests.forms import promise
from tests.markup import text_of, words
from tests.tables import HANDS, Person, against_bots

pytestmark = pytest.mark.django_db


def create(client, **fields):
    return snapshots.load(client.post("/games/", fields).url.split("/")[2]).room


def test_one_tap_starts_draw_to_100_against_medium(client):
    room = create(client, mode="bots")
    assert (room.rules, room.pace, room.playing) == (Rules(), "normal", True)
    assert [seat.level for seat in room.seats] == ["", "medium"]


def test_every_option_reaches_the_game_and_is_remembered(client):
    options = {"variant": "fives", "reserve": 2, "opening": "highest"}
    room = create(
        client, mode="bots", players=4, teams="on", target="single", level_2="hard", **options
    )
    assert room.rules == Rules(4, target=None, teams=True, **options)
    assert [seat.level for seat in room.seats] == ["", "medium", "hard", "medium"]
    assert promise(client.get("/")) == (
        "All Fives, one round 4 players · Partners · Leave two in the boneyard · "
        "Lead the opening tile",
        "Medium, Hard",
    )


@pytest.mark.parametrize("target", [61, 100])
def test_a_target_is_remembered_though_it_is_another_games_default(client, target):
    create(client, mode="bots", variant="fives-threes", target=target)
    assert f"to {target}" in promise(client.get("/"))[0]


def test_seats_on_a_shared_device_are_people_unless_given_a_level(client):
    room = create(client, mode="shared", players=3, name_0="Al", name_1="Al", level_2="easy")
    assert [(s.name, s.level) for s in room.seats] == [("Al", ""), ("Al 2", ""), ("Pipo", "easy")]


@pytest.mark.parametrize(
    ("fields", "cause"),
    [
        ({"mode": ""}, "Way to play"),
        ({"players": "5"}, "Players: This game seats 4 at most"),
        ({"target": "24"}, "from 25 to 500"),
        ({"target": "1e2"}, "from 25 to 500"),
        ({"variant": "chess"}, "Game: "),
        ({"level": "perfect"}, "Level: "),
        ({"teams": "on"}, "needs four players"),
        ({"name": "x" * 25}, "24 characters at most"),
        ({"name": "\u200b"}, "1 to 24 characters"),
        ({"mode": "shared", "level_0": "easy", "level_1": "easy"}, "must be a person’s"),
    ],
)
def test_bad_options_return_the_form_with_the_cause(client, fields, cause):
    response = client.post("/games/", {"mode": "bots", **fields})
    assert (response.status_code, Room.objects.count()) == (422, 0)
    assert cause in words(response)


def test_a_refused_form_keeps_what_was_typed(client):
    assert 'value="Bo"' in text_of(
        client.post("/games/", {"mode": "shared", "name_1": "Bo", "target": 1})
    )


def test_spoiled_cookies_fall_back_to_the_defaults(client):
    client.cookies.load(
        {
            "dominoes_options_bots": "players=9",
            "dominoes_games": "draw=players%3D9&chess=&fives=variant%3Dblock&%00",
            "dominoes_preferences": "felt=<b>",
            players.COOKIE: "x",
        }
    )
    assert promise(client.get("/")) == ("Draw to 100 2 players", "Medium")


def test_games_waiting_on_you_are_offered_first(stack_deck):
    stack_deck(*HANDS)
    ann = Person()
    yours, theirs = against_bots(ann), against_bots(ann)
    ann.act(theirs, "6-6")
    page = text_of(ann.client.get("/"))
    assert page.index(yours) < page.index("Your turn") < page.index(theirs)


def test_a_game_to_resume_shows_the_points_scored_in_its_round(ann, stack_deck):
    stack_deck(*HANDS)
    ann.act(against_bots(ann, variant="fives"), "5-4")
    assert "You 0 · Ada 0" in words(ann.client.get("/"))
    stack_deck("6-6 6-4 4-2 3-1 2-0 1-0 3-3", HANDS[1])
    ann.act(against_bots(ann, variant="fives"), "6-4")
    assert "You 10 · Ada 0" in words(ann.client.get("/"))


def test_a_browser_is_known_by_a_private_cookie_that_is_stored_hashed(client):
    client.get("/")
    assert not Player.objects.exists()
    cookie = client.post("/games/", {"mode": "bots"}).cookies[players.COOKIE]
    assert cookie["httponly"]
    assert Device.objects.get().token_hash == players.hash_token(cookie.value) != cookie.value


def test_a_typed_code_leads_to_its_room(client):
    code = against_bots(Person())
    assert client.get("/find/", {"code": f"{code[:4].lower()} - {code[4:]}"}).url == f"/g/{code}/"
    assert client.get(f"/g/{code.lower()}/").url == f"/g/{code}/"


@pytest.mark.parametrize(
    "path", ["/g/NOSUCH/", "/g/%00/", "/find/?code=", "/g/NO/log/", "/nowhere/"]
)
def test_an_unknown_game_gets_a_friendly_404_with_a_way_on(client, path):
    response = client.get(path)
    assert response.status_code == 404
    assert "Code, link or key" in words(response)


def test_settings_are_kept_and_drawn_into_the_first_paint():
    ann = Person()
    code = against_bots(ann)
    chosen = {"name": " Ann ", "felt": "wine", "tiles": "ebony", "pace": "relaxed"}
    assert ann.client.post(f"/settings/?room={code}", chosen).url == f"/g/{code}/"
    ann.client.post("/settings/", {"sound": "off"})
    page = text_of(ann.get(code))
    assert 'data-felt="wine" data-tiles="ebony"' in page
    assert 'data-sound="off"' in page
    assert (players.name_of(ann.id), snapshots.load(code).room.pace) == ("Ann", "relaxed")
