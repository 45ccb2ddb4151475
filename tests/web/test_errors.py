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
    monkeypatch.setattr(limits, "GAMES_AN_ADDRESS", limits.RateLimit("none", 0))
    response = client.post("/games/", {"mode": "bots"})
    assert (response.status_code, "Retry-After" in response) == (429, True)
    assert "Wait a moment" in words(response)


def test_a_fault_gets_a_friendly_page_in_the_readers_language(monkeypatch):
    monkeypatch.setattr(home, "_page", lambda *_: 1 / 0)
    response = Client(raise_request_exception=False).get("/", headers={"Accept-Language": "es"})
    assert response.status_code == 500
    assert "Algo ha salido mal" in words(response)


def test_only_a_form_from_another_address_is_logged_and_it_names_both(caplog):
    client = Client(enforce_csrf_checks=True)
    assert client.post("/games/", headers={"Origin": "http://testserver"}).status_code == 403
    assert "Refused a form" not in caplog.text
    response = client.post("/games/", headers={"Origin": "http://testserver:8080"})
    assert (response.status_code, "another address" in words(response)) == (403, True)
    assert (
        "'http://testserver:8080', because it was addressed to 'http://testserver'" in caplog.text
    )


@pytest.mark.parametrize("path", ["/games/", "/settings/", "/continue/", "/g/K7QM3XRF/join/"])
@pytest.mark.parametrize("headers", [{}, {"HX-Request": "true"}])
def test_a_form_sent_without_cookies_gets_the_reason(path, headers):
    response = Client(enforce_csrf_checks=True).post(path, headers=headers)
    assert (response.status_code, "Allow cookies" in words(response)) == (403, True)
