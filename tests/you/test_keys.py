"""Making a key, and coming back with it."""

import logging
from urllib.parse import quote

import pytest
from django.test import Client
from django.views.debug import ExceptionReporter

from dominoes.logs import ScrubbingFormatter
from games.models import PlayerKey
from games.models.keys import ALPHABET, LENGTH
from games.services.people import accounts, keys, players
from games.web import limits
from tests.history.test_accounts import holders, link_of, merge
from tests.tables import Person, against_bots, lobby
from tests.you.keys import fields_of, key_of, key_on, player_of

KEY_FORM = "form[action='/you/key/']"
WRONG = "ACDE-FHJK-MNPQ-RTVW-XY01"


def restore(client, key, **answer):
    return client.post("/you/restore/", {"key": key, **answer})


def works(key):
    return keys.key_in(key) is not None


def test_a_key_has_96_bits_and_is_only_in_its_page(ann):
    page = ann.client.post("/you/key/")
    key = key_on(page)
    bare = key.replace("-", "")
    assert len(bare) == LENGTH
    assert len(ALPHABET) ** LENGTH >= 2**96
    assert "no-store" in page["Cache-Control"]
    elsewhere = f"{page.cookies} {page.headers} {PlayerKey.objects.values().get()}"
    assert bare not in (elsewhere + ann.client.get("/you/").text).replace("-", "")


@pytest.mark.parametrize("box", [("/you/restore/", "key"), ("/find/", "code")])
def test_a_key_is_taken_however_it_is_written(ann, box, monkeypatch):
    monkeypatch.setattr(keys, "key_from", lambda secret: "0112568VACEHKMPTXY37")
    key = key_of(ann)
    file = ann.client.post("/you/key/keep/", {"password": key, "file": "on"})
    assert "dominoes-key-ann.txt" in file["Content-Disposition"]
    for typed in (
        key,
        " 0112 568v\taceh kmpt xy37\r\n",
        "oIlz–SGBu—ACEH_KMPT.XY37",
        "0112568VАСЕНКМРТХУ37",
        "０１１２\u00a0568V\u200bACEH\u00adKMPT‑XY37",
        f"\ufeffMi llave es «{key}», ¡no la pierdas!",
        f"https://old.test/you/restore/#{quote(key.replace('-', ' '))}",
        file.text,
        file.text.replace("\r\n", ""),
    ):
        browser = Client()
        assert browser.post(box[0], {box[1]: typed}).url == "/", typed
        assert player_of(browser) == ann.id


def test_a_get_takes_no_key(ann, client):
    key = key_of(ann)
    assert client.get("/find/", {"code": key}).status_code == 404
    client.get("/you/restore/", {"key": key})
    assert player_of(client) is None


def test_the_box_still_takes_codes_and_links_and_sends_no_wrong_key_on(ann, client):
    code, link = lobby(ann), link_of(ann)
    assert client.post("/find/", {"code": f"Room code {code[:4]} {code[4:]}"}).url == f"/g/{code}/"
    assert client.post("/find/", {"code": f"http://testserver{link}"}).url == link
    assert "Game not found" in client.post("/find/", {"code": "K7QM-3XRF"}).text
    for typed in (WRONG, WRONG[:-1].replace("-", " "), f"My key is {WRONG}, I think"):
        page = client.post("/find/", {"code": typed})
        assert (page.status_code, "That key does not work" in page.text) == (422, True)


@pytest.mark.parametrize("box", [("/you/restore/", "key"), ("/find/", "code")])
def test_after_many_wrong_keys_even_the_right_one_waits(ann, client, box, settings, monkeypatch):
    settings.RATE_LIMITS, key, (path, field) = True, key_of(ann), box
    monkeypatch.setattr(limits.time, "time", lambda: 0)
    tries = [WRONG] * limits.WRONG_KEYS_AN_ADDRESS.most + [key]
    assert [client.post(path, {field: typed}).status_code for typed in tries][-2:] == [422, 429]
    assert player_of(client) is None


def test_another_site_cannot_send_a_key_or_make_one(ann):
    strict, key = Client(enforce_csrf_checks=True), key_of(ann)
    for path in ("/you/restore/", "/find/", "/you/key/"):
        assert strict.post(path, {"key": key, "code": key}).status_code == 403


@pytest.mark.parametrize("path", ["/you/restore/", "/find/"])
def test_no_report_of_an_error_holds_the_key(ann, path, monkeypatch):
    key = key_of(ann)
    monkeypatch.setattr(accounts, "become", lambda *_: 1 / 0)
    answer = Client(raise_request_exception=False).post(path, {"key": key, "code": key})
    kind, error, traceback = answer.exc_info
    report = ExceptionReporter(answer.wsgi_request, kind, error, traceback).get_traceback_html()
    assert key.replace("-", "") not in report.replace("-", "")
    assert ScrubbingFormatter().format(logging.makeLogRecord({"msg": f"/{key}/"})) == "/[key]/"


class TestANewKey:
    def test_cancels_the_old_only_when_agreed(self, ann):
        old = key_of(ann)
        assert (key_of(ann), works(old)) == (None, True)
        assert works(key_of(ann, replace="on"))
        assert not works(old)

    def test_is_the_same_after_a_second_tap_or_a_reload(self, ann):
        for agreed in ({}, {"replace": "on"}):
            form = fields_of(ann.client.get("/you/key/"), KEY_FORM) | agreed
            key = key_of(ann, **form)
            assert (key_of(ann, **form), works(key)) == (key, True)

    def test_is_not_cancelled_nor_an_old_one_revived_by_a_stale_page(self, ann):
        key_of(ann)
        stale = fields_of(ann.client.get("/you/key/"), KEY_FORM) | {"replace": "on"}
        old, new = key_of(ann, **stale), key_of(ann, replace="on")
        assert (key_of(ann, **stale), works(old), works(new)) == (None, False, True)
        assert ann.client.post("/you/key/keep/", {"password": old, "file": ""}).status_code == 409

    def test_leads_on_only_within_the_site(self, ann):
        for asked, led in (("/n/X/", "/n/X/"), ("//elsewhere.test/", "/you/"), ("x", "/you/")):
            assert ann.client.post("/you/key/keep/", {"next": asked}).url == led


@pytest.mark.parametrize("path", ["/you/", "/you/key/", "/forget/"])
def test_a_page_left_open_on_a_shared_computer_does_nothing_to_its_next_player(ann, bo, path):
    stale = fields_of(ann.client.get(path), "main form")
    restore(ann.client, key := key_of(bo))
    assert ann.client.post(path, {**stale, "name": "Ann", "replace": "on"}).status_code == 409
    assert (players.name_of(bo.id), works(key)) == ("Bo", True)


@pytest.mark.parametrize("by", ["key", "link"])
def test_a_strangers_page_left_open_does_not_blank_the_player_who_comes_back(ann, client, by):
    stale = fields_of(client.get("/you/"), "main form") | {"name": ""}
    if by == "key":
        restore(client, key_of(ann))
    else:
        client.post(link_of(ann))
    assert (client.post("/you/", stale).status_code, players.name_of(ann.id)) == (409, "Ann")


@pytest.mark.django_db
def test_a_stranger_may_save_their_name_twice(client):
    form = fields_of(client.get("/you/"), "main form") | {"name": "Di"}
    assert [client.post("/you/", form).status_code for _ in range(2)] == [302, 302]


def test_forget_me_cancels_the_key(ann, client):
    key = key_of(ann)
    ann.client.post("/forget/")
    assert restore(client, key).status_code == 422


class TestABrowserWithGames:
    @pytest.fixture
    def code(self, bo):
        return against_bots(bo)

    def test_is_asked_before_they_are_merged(self, ann, bo, code):
        form = fields_of(restore(bo.client, key_of(ann)), "#becoming")
        assert (player_of(bo.client), form["games"]) == (bo.id, "bring")
        for _ in range(2):
            assert bo.client.post("/you/restore/", form).url == "/"
        assert (player_of(bo.client), holders(code)) == (ann.id, [ann.id, None])

    def test_leaves_them_by_default_if_they_have_a_key(self, ann, bo, code):
        own = key_of(bo)
        bo.client.post("/you/restore/", fields_of(restore(bo.client, key_of(ann)), "#becoming"))
        assert (player_of(bo.client), holders(code), works(own)) == (ann.id, [bo.id, None], True)

    def test_loses_their_key_by_bringing_them(self, ann, bo, code):
        own, key = key_of(bo), key_of(ann)
        assert "will stop working" in restore(bo.client, key).text
        restore(bo.client, key, games="bring")
        assert (works(own), works(key)) == (False, True)

    @pytest.mark.parametrize("by", ["key", "link"])
    def test_is_offered_a_key_to_them_before_it_leaves_them(self, ann, bo, code, by, client):
        path = "/you/restore/" if by == "key" else link_of(ann)
        asked = restore(bo.client, key_of(ann)) if by == "key" else bo.client.get(path)
        page = bo.client.post(path, fields_of(asked, "#key-first") | {"make_key": "on"})
        assert player_of(bo.client) == bo.id
        bo.client.post(path, fields_of(page, "#becoming"))
        restore(client, key_on(page))
        assert (player_of(bo.client), player_of(client)) == (ann.id, bo.id)

    def test_changes_no_other_device(self, ann, bo, code):
        merge(bo, computer := Person())
        asked = restore(computer.client, key_of(ann))
        computer.client.post("/you/restore/", fields_of(asked, "#becoming"))
        assert (player_of(computer.client), player_of(bo.client)) == (ann.id, bo.id)
        assert holders(code) == [bo.id, None]

    def test_is_asked_again_if_it_has_changed_player_since(self, ann, bo, cy, code):
        stale, theirs = fields_of(restore(bo.client, key_of(ann)), "#becoming"), against_bots(cy)
        merge(cy, bo, games="leave")
        assert bo.client.post("/you/restore/", stale).status_code == 200
        assert holders(theirs) == [cy.id, None]
