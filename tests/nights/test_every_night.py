"""What holds with phones and with real tiles: a pair's row, a second organiser, a page's size."""

import pytest

from games.services.people import accounts
from tests.markup import texts, words
from tests.nights.running import QUICK, Evening, RealEvening
from tests.nights.test_keeping import link
from tests.tables import Person

pytestmark = pytest.mark.django_db


def with_deputy(evening, person):
    evening.do("second-organiser").do("second-organiser")
    route = f"second-organiser/link/{evening.night.deputy_token}"
    assert route in evening.get(evening.organiser, "second-organiser/").text
    assert "Will you help" in words(evening.get(person, f"{route}/"))
    evening.do(route, by=person, name="Dee").do(route, by=person, name="Dee")
    return route


def test_a_fixed_pair_is_one_row_on_the_page_and_the_big_screen():
    evening = Evening(4, pairing="pairs", **QUICK).start().settle()
    page, screen = evening.get(evening.people[1]), evening.get(evening.organiser, "screen/")
    assert sorted(texts(page, ".standings tbody th")) == ["P0 & P1", "P2 & P3"]
    assert sorted(texts(screen, ".ranks .who")) == ["P0 & P1", "P2 & P3"]
    assert texts(page, ".standings .rank") == texts(screen, ".ranks .rank") == ["1", "2"]
    assert texts(page, ".standings .own th") == ["P0 & P1"]
    assert len(evening.standings()) == 4


def test_a_second_organiser_runs_the_night_and_its_season_until_removed():
    first, dee = RealEvening(), Person()
    route = with_deputy(first, dee)
    assert first.post(Person(), route, name="Late").status_code == 410
    assert first.post(dee, "second-organiser").status_code == 403
    assert "Dee is the second organiser" in words(first.get(first.organiser, "second-organiser/"))
    assert first.url in dee.client.get("/club/").text
    second = first.do("next", by=dee).settle().again().do("next", by=dee)
    second.do("second-organiser/dismiss")
    for evening in (first, second):
        assert evening.post(dee, "results/1/1", score_0=1, score_1=0).status_code == 403
    assert first.post(dee, route, name="Dee").status_code == 410


@pytest.mark.slow
def test_a_second_organiser_follows_a_link_and_takes_over_from_one_who_is_forgotten():
    evening, dee, laptop = RealEvening(), Person(), Person()
    with_deputy(evening, dee)
    link(laptop, dee)
    accounts.forget(evening.organiser.id)
    night = evening.do("next", by=laptop).night
    assert (night.organiser_id, night.deputy_id, night.title) == (laptop.id, None, "")
    assert night.has_rounds_left


@pytest.mark.slow
def test_a_second_organiser_who_plays_cannot_get_a_rivals_hand():
    evening = Evening(**QUICK)
    with_deputy(evening, dee := evening.people[0])
    [rival] = set(evening.start().at(evening.table_of(dee))) - {dee}
    assert evening.get(dee, evening.about(rival, "new-phone/")).status_code == 409


@pytest.mark.slow
@pytest.mark.parametrize("pairing", ["singles", "pairs"])
def test_with_64_players_a_page_does_not_grow_with_the_rounds(pairing):
    evening, sizes = RealEvening(64, rounds_of_games=6, pairing=pairing), []
    for _ in range(6):
        evening.start().settle()
        sizes.append([len(evening.get(who).content) for who in (evening.organiser, Person())])
    assert all(
        later < 1.03 * first for row in sizes for later, first in zip(row, sizes[0], strict=True)
    )
    assert f"{evening.url}rounds/5/" in evening.get(Person()).text
    earliest = evening.get(evening.organiser, "rounds/1/")
    assert words(earliest).count("Correct the result") == len(evening.night.tables_of(1))
