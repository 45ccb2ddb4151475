"""Notes that go with moves."""

import pytest
from django.contrib.admin.models import LogEntry

from games.models import Note
from games.services.people import accounts
from tests.markup import texts

MARKUP = '<img src=x onerror="alert(1)"> & 100%(x)s'


def write(person, code, text, move=1):
    return person.post(code, "notes", htmx=False, text=text, round=1, move=move)


def notes(person, code):
    return texts(person.get(code, "notes/"), ".notes q")


def test_a_note_is_shown_to_the_others_only_once_its_move_is_made(code, ann, bo):
    assert write(ann, code, "Here goes").status_code == 302
    assert 'value="Here goes"' in ann.get(code, "notes/").text
    assert "Here goes" not in bo.get(code).text + bo.get(code, "notes/").text
    ann.act(code, "6-6")
    assert notes(ann, code) == notes(bo, code) == texts(bo.get(code), "#news q") == ["Here goes"]


def test_a_note_written_after_the_move_reaches_an_open_table_once(code, ann, bo):
    version = ann.act(code, "6-6").room.version
    bo.post(code, "look")
    write(ann, code, "Beat that"), write(ann, code, "Beat that")
    assert f'data-version="{version + 1}"' in bo.get(code).text
    answers = [bo.post(code, "look", news="notes").json()["news"] for _ in "12"]
    assert [texts(each, "q") for each in answers] == [["Beat that"], []]


def test_only_the_seated_can_read_or_write_notes(code, ann, bo, cy):
    ann.act(code, "6-6")
    write(ann, code, "Just between us")
    for route in ("", "notes/", "log/", "replay/", "record.json", "scores/"):
        assert "between us" not in cy.get(code, route).text
    assert write(cy, code, "Hello").status_code == 403


@pytest.mark.parametrize("move", [1, 3])
def test_a_note_cannot_go_with_anothers_move_or_a_later_one(code, ann, bo, move):
    ann.act(code, "6-6")
    answer = write(bo, code, "Mine", move)
    assert (answer.status_code, Note.objects.count()) == (403, 0)
    assert 'value="Mine"' in answer.text


def test_a_note_stays_text(code, ann, bo):
    ann.act(code, "6-6")
    write(ann, code, f"  {MARKUP}\u202e\n\0")
    assert notes(bo, code) == texts(bo.get(code), "#news q") == [MARKUP]


def test_a_long_note_is_refused_with_its_length_and_is_not_lost(code, ann):
    assert write(ann, code, "🁫" * 140).status_code == 302
    answer = write(ann, code, "é" * 141)
    assert answer.status_code == 422
    assert "this has 141" in texts(answer, ".errorlist")[0]
    assert "é" * 141 in answer.text


def test_an_empty_note_removes_the_one_before(code, ann):
    write(ann, code, "Oops"), write(ann, code, " ")
    assert not Note.objects.exists()


def test_the_admin_blanks_a_note_for_good(code, ann, bo, admin_client):
    ann.act(code, "6-6")
    write(ann, code, MARKUP)
    assert texts(admin_client.get("/admin/games/note/", {"q": code}), ".field-words") == [MARKUP]
    chosen = {"action": "blank", "_selected_action": Note.objects.get().pk}
    admin_client.post("/admin/games/note/", chosen)
    assert notes(bo, code) == [MARKUP]
    admin_client.post("/admin/games/note/", {**chosen, "confirmed": "1"})
    assert write(ann, code, MARKUP).status_code == 403
    assert notes(bo, code) == []
    assert LogEntry.objects.get().object_repr == f"{code}/1"


def test_forget_me_removes_a_players_notes(code, ann, bo):
    ann.act(code, "6-6")
    write(ann, code, "From Ann"), write(bo, code, "From Bo", 2)
    accounts.forget(ann.id)
    assert [note.text for note in Note.objects.all()] == ["From Bo"]
