"""A key is offered when there is something to lose."""

import pytest

from games.services import key_offers
from tests.history.playing import go_on, play_game
from tests.history.test_accounts import QUICK
from tests.nights.running import Evening
from tests.tables import against_bots, on_one_device, online
from tests.you.keys import key_of

OFFER = 'id="key-offer"'


def is_offered(person, code):
    return OFFER in person.get(code).text


def test_once_at_the_end_of_a_fifth_game_and_never_in_play(ann):
    code, offers = against_bots(ann, **QUICK), []
    for _ in range(6):
        assert not is_offered(ann, code)
        play_game(code)
        offers.append(is_offered(ann, code))
        go_on(code)
    assert offers == [False, False, False, False, True, False]


def test_only_to_the_player_who_needs_one_and_not_to_a_guest(ann, bo, cy, monkeypatch):
    monkeypatch.setattr(key_offers, "GAMES_WORTH_KEEPING", 1)
    play_game(shared := on_one_device(ann, "Ann", "Kit", **QUICK))
    assert not is_offered(ann, shared)
    key_of(bo)
    play_game(code := online(ann, bo, **QUICK))
    assert [is_offered(each, code) for each in (ann, bo, cy)] == [True, False, False]
    key_of(ann)
    assert not is_offered(ann, code)


@pytest.mark.django_db
def test_to_the_organiser_of_a_new_night():
    evening = Evening(size=1)
    assert OFFER in evening.get(evening.organiser).text
    assert OFFER not in evening.get(evening.people[0]).text
    key_of(evening.organiser)
    assert OFFER not in evening.get(evening.organiser).text


@pytest.mark.django_db
def test_a_first_visit_is_only_asked_whether_it_has_played_before(client):
    for path in ("/", "/you/", "/history/"):
        page = client.get(path).text
        assert "/you/key/" not in page
        assert ("I have played here before" in page) == (path != "/")
