"""Codes and links as people really type and paste them."""

import pytest

from games.models.codes import read_code
from tests.tables import against_bots


@pytest.mark.parametrize(
    "typed",
    [
        "k7qm3xrf",
        " K7QM-3XRF\r\n",
        "k7q – m3xrf",
        "K 7 Q M 3 X R F",
        "Ｋ７ＱＭ－３ＸＲＦ",
        "\ufeffK7\u200bQM\u20113XRF\u200e",
        "Room code K7QM-3XRF",
        "Código: «k7qm 3xrf». ¡Ven!",
        "it's k7q m3x rf, see you",
        "my code:K7QM3XRF!",
        "*_K7QM-3XRF_* 🎲",
        "部屋はK7QM-3XRFです",
        "[25/12/2026, 19:45] Bo: 2345 K7QM-3XRF",
        "Ring 5555-2345 if K7QM 3XRF fails",
        "K7QM3XRF/2",
        "http://192.168.1.9:8000/g/k7qm3xrf/?from=chat",
        "Come and play (https://dominoes.test/g/K7QM3XRF/).",
        "<https://bcfg-hjkm.test/g/K7QM3XRF>, at 8",
        "dominoes.test/g/K7QM3XRF-see you there",
        "https://mail.test/?url=https%3A%2F%2Fdominoes.test%2Fg%2FK7QM3XRF%2F&id=23456789",
    ],
)
def test_a_code_is_read_whatever_is_round_it(typed):
    assert read_code(typed) == "K7QM3XRF"


@pytest.mark.parametrize("typed", ["K7QM3XRFB", "AK7QM3XRF", "K7QM-3XR"])
def test_a_mistyped_code_is_not_taken_for_another(typed):
    assert read_code(typed) != "K7QM3XRF"


def test_a_code_of_digits_alone_is_still_a_code():
    assert read_code("Room 2345-6789") == "23456789"


def test_the_code_box_finds_a_room_in_a_sentence(ann, client):
    code = against_bots(ann)
    assert client.get("/find/", {"code": f"Room code {code}."}).url == f"/g/{code}/"


@pytest.mark.parametrize("stuck", ["/)", "/.", "/),", "/…", "/”", "/%20", "/_*", "/🎲", ").", "!"])
def test_a_link_with_punctuation_stuck_to_it_opens_its_room(ann, client, stuck):
    code = against_bots(ann)
    page = client.get(f"/g/{code}{stuck}", follow=True)
    assert (page.status_code, page.request["PATH_INFO"]) == (200, f"/g/{code}/")


def test_so_does_a_link_to_any_other_page(client):
    assert client.get("/rules/).").url == client.get("/rules,").url == "/rules/"


@pytest.mark.django_db
@pytest.mark.parametrize("path", ["//elsewhere.test/)", "/\\elsewhere.test/.", "/nowhere/)"])
def test_a_link_that_is_not_ours_leads_nowhere(client, path):
    assert client.get("/", PATH_INFO=path).status_code == 404
    assert client.get("/find/", {"code": path}).status_code == 404
