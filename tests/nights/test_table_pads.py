"""A real table that keeps its score on a pad."""

import pytest

from games.models import Night, Pad
from games.nights import table_links
from games.nights.services import removal, schedule
from games.services.people import accounts
from tests.markup import texts, words
from tests.nights.running import RealEvening
from tests.tables import Person

pytestmark = pytest.mark.django_db


def open_pad(evening, table, person):
    """By the table's own link. Returns the pad's address."""
    return person.client.post(table_links.link_to(evening.night, table), {"pad": "on"}).url


def write(person, pad, number, *points):
    fields = {f"points_{side}": each for side, each in enumerate(points)}
    return person.client.post(f"{pad}rounds/", {"round": number, **fields}).status_code


def test_a_pad_gives_its_table_a_score_and_a_result_until_the_organiser_overrules():
    evening, scorer, other = RealEvening(variant="block", target=100).start(), Person(), Person()
    table = evening.night.tables[0]
    assert evening.post(scorer, "tables/1/1", pad="on").status_code == 403
    pad = open_pad(evening, table, scorer)
    assert write(other, pad, 1, 0, 99) == 403
    assert open_pad(evening, table, other) == pad
    assert f'href="{evening.url}"' in other.client.get(pad).text

    assert write(scorer, pad, 1, 40, 0) == 302
    assert texts(evening.get(other), f"#table{table.id} .side > b") == ["40", "0"]
    assert not evening.night.has_results
    write(other, pad, 2, 0, 105)
    assert evening.night.tables[0].result == "40,105/1"
    write(other, pad, 2, 0, 15)
    assert evening.night.tables[0].playing

    evening.enter(table, 100, 15)
    assert write(scorer, pad, 3, 0, 100) == 409
    assert evening.night.tables[0].result == "100,15/0"


@pytest.mark.slow
def test_the_next_round_cuts_a_pad_short_and_a_finished_one_can_no_longer_be_changed():
    evening, scorer = RealEvening(8, style="dominican", pairing="pairs").start(), Person()
    slow, finished = (open_pad(evening, table, scorer) for table in evening.night.tables)
    write(scorer, slow, 1, 0, 30)
    write(scorer, finished, 1, 100, 0)
    write(scorer, finished, 2, 100, 0)
    evening.do("next", round=2, cut_short=1)
    assert [write(scorer, pad, 1, 5, 0) for pad in (slow, finished)] == [409, 409]
    results = [table.result for table in evening.night.tables_of(1)]
    assert results == ["0,30,0,30/1,3", "200,0,200,0/0,2"]


@pytest.mark.slow
def test_a_pad_follows_its_players_names_and_goes_with_its_night():
    evening = RealEvening(3)
    ann = evening.arrive("Annabel")
    table = evening.start().table_of(ann)
    pad = evening.post(ann, f"tables/1/{table.number}", pad="on").url
    [rival] = {place.entrant_id for place in table.places} - {evening.id_of("Annabel")}
    evening.do(f"players/{rival}/rename", name="Bo")
    assert sorted(Pad.objects.get().seat_names) == ["Annabel", "Bo"]
    accounts.forget(ann.id)
    shown = words(Person().client.get(pad))
    assert ("Bo" in shown, "Annabel" in shown) == (True, False)
    removal.delete(Night.objects.all())
    assert not Pad.objects.exists()


@pytest.mark.parametrize("how", ["withdrawn", "moved", "joined"])
def test_a_phone_that_loses_its_place_can_no_longer_write_on_the_tables_pad(how):
    evening, scorer = RealEvening(3), Person()
    ann = evening.arrive("Ann")
    table = evening.start().table_of(ann)
    pad = evening.post(ann, f"tables/1/{table.number}", pad="on").url
    open_pad(evening, table, scorer)
    assert write(ann, pad, 1, 10, 0) == 302
    if how == "withdrawn":
        evening.do(evening.about(ann, "withdraw"))
    elif how == "moved":
        evening.move(ann, Person())
    else:
        evening.arrive("Ann")
        evening.do(evening.about(ann, "join-two"), other=evening.id_of("Ann 2"), sure="on")
    assert [write(person, pad, 2, 5, 0) for person in (ann, scorer)] == [403, 302]


def test_a_correction_while_the_next_round_is_paired_leaves_no_table_in_play(monkeypatch):
    evening, scorer = RealEvening(variant="block", target=100).start(), Person()
    pad = open_pad(evening, evening.night.tables[0], scorer)
    write(scorer, pad, 1, 100, 0)
    seatings, answers = schedule._seatings, []

    def correct_and_pair(night):
        answers.append(write(scorer, pad, 1, 10, 0))
        return seatings(night)

    monkeypatch.setattr(schedule, "_seatings", correct_and_pair)
    evening.settle().start()
    assert (answers, evening.night.tables[0].result) == ([409], "100,0/0")
    assert "Tap a round" not in words(scorer.client.get(pad))
