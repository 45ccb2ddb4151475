"""The list of devices, unlinking them, and the settings that a new one starts with."""

import pytest
from django.db import OperationalError
from django.test import Client
from selectolax.lexbor import LexborHTMLParser as parse

from games.models import Device
from games.services.people import devices, players
from games.web.user_agents import kind_and_browser
from tests.history.test_accounts import link_of
from tests.tables import online
from tests.you.keys import key_of, player_of

IPHONE = "Mozilla/5.0 (iPhone; CPU iPhone OS 17_5 like Mac OS X) Version/17.5 Mobile Safari/604.1"


@pytest.fixture
def phone(ann):
    browser = Client(headers={"User-Agent": IPHONE})
    browser.post(link_of(ann))
    return browser


def listed(client):
    return [
        " ".join(each.text().split()) for each in parse(client.get("/you/").text).css(".device")
    ]


def unlinking(client):
    device = Device.objects.get(token_hash=players.hash_token(client.cookies[players.COOKIE].value))
    return f"/you/devices/{device.pk}/unlink/"


@pytest.mark.parametrize(
    ("said", "told"),
    [
        ("(Linux; Android 10; K) Chrome/126.0 Mobile Safari/537.36", ("android-phone", "Chrome")),
        ("(Android 14; Tablet; rv:128.0) Gecko/128.0 Firefox/128.0", ("android-tablet", "Firefox")),
        ("(Windows NT 10.0) Chrome/126.0 Safari/537.36 Edg/126.0", ("windows", "Edge")),
        ("curl/8", ("", "")),
    ],
)
def test_a_device_is_told_by_its_browser(said, told):
    assert kind_and_browser(said) == told


def test_each_device_is_listed_with_its_kind_and_last_use(ann, phone, pass_time):
    pass_time(hours=1)
    assert listed(ann.client)[1].startswith("iPhone Safari · Last used")
    phone.get("/history/")
    assert listed(ann.client)[1] == "iPhone Safari · Used in the last few minutes"
    assert listed(phone)[0] == "iPhone Safari · This device, in use now"


def test_a_page_is_shown_when_its_use_cannot_be_saved(ann, pass_time, monkeypatch):
    def full():
        raise OperationalError("disk is full")

    pass_time(hours=1)
    monkeypatch.setattr(devices, "writing", full)
    assert ann.client.get("/").status_code == 200


def test_an_unlinked_device_sees_no_hand_and_its_link_does_not_bring_it_back(ann, bo, phone):
    code = online(ann, bo)
    assert parse(phone.get(f"/g/{code}/").text).css("#hand [data-tile]")
    link, path = phone.post("/continue/", follow=True).context["link"], unlinking(phone)
    for _ in range(2):
        assert ann.client.post(path).url == "/you/"
    assert not parse(phone.get(f"/g/{code}/").text).css("#hand [data-tile]")
    assert phone.post(link).status_code == 410
    assert player_of(ann.client) == ann.id


def test_nobody_else_can_unlink_a_device(ann, bo, client):
    for other in (bo.client, client):
        other.post(unlinking(ann.client), {"sure": "on"})
    assert player_of(ann.client) == ann.id


def test_unlinking_this_device_takes_the_names_that_it_remembers(ann, phone):
    phone.cookies["dominoes_options_shared"] = "name_1=Kit"
    cookies = phone.post(unlinking(phone)).cookies
    assert cookies[players.COOKIE].value == cookies["dominoes_options_shared"].value == ""
    assert len(listed(ann.client)) == 1


def test_the_last_way_in_is_not_unlinked_unless_that_is_agreed(ann, bo):
    assert "you have no key" in ann.client.post(unlinking(ann.client)).text
    assert player_of(ann.client) == ann.id
    ann.client.post(unlinking(ann.client), {"sure": "on"})
    key_of(bo)
    bo.client.post(unlinking(bo.client))
    assert not Device.objects.exists()


@pytest.mark.parametrize("by", ["key", "link"])
def test_a_new_device_starts_with_the_latest_settings_and_may_then_differ(ann, phone, client, by):
    ann.client.post("/settings/", {"felt": "blue"})
    phone.post("/settings/", {"felt": "wine", "language": "es"})
    path = "/you/restore/" if by == "key" else link_of(ann)
    client.post(path, {"key": key_of(ann)})
    page = client.get("/").text
    assert 'data-felt="wine"' in page
    assert '<html lang="es"' in page
    client.post("/settings/", {"felt": "slate"})
    assert parse(ann.client.get("/").text).css_first("html").attributes["data-felt"] == "blue"


@pytest.mark.django_db
def test_settings_chosen_before_a_first_game_follow_too(client):
    client.post("/settings/", {"felt": "wine"})
    link, new = client.post("/continue/", follow=True).context["link"], Client()
    assert "felt=wine" in new.post(link).cookies["dominoes_preferences"].value
