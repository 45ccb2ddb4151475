import pytest
from django.test import Client

from games.web import limits
from games.web.views import home
from tests.markup import words

pytestmark = pytest.mark.django_db


def test_a_bad_request_gets_a_friendly_page(client):
    response = client.get("/find/", {str(number): "" for number in range(1001)})
    assert response.status_code == 400
    assert "Go to the home page" in words(response)


def test_a_limit_gets_a_friendly_page(client, monkeypatch):
    monkeypatch.setattr(limits, "GAMES_AN_ADDRESS", limits.Limit("none", 0))
    response = client.post("/games/", {"mode": "bots"})
    assert (response.status_code, "Retry-After" in response) == (429, True)
    assert "Wait a moment" in words(response)


def test_a_fault_gets_a_friendly_page_in_the_readers_language(monkeypatch):
    monkeypatch.setattr(home, "_home_page", lambda request: 1 / 0)
    response = Client(raise_request_exception=False).get("/", headers={"Accept-Language": "es"})
    assert response.status_code == 500
    assert "Algo ha salido mal" in words(response)
