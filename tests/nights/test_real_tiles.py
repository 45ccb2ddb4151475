"""A night with real tiles: its list of names, its byes, and how its results come in."""

from collections import Counter
from random import Random

import pytest

from games.engine import Rules
from games.models import Room
from games.nights import swiss, table_links
from tests.forms import fields_of
from tests.markup import texts, words
from tests.nights.running import Evening, RealEvening
from tests.tables import Person

pytestmark = pytest.mark.django_db


def test_nothing_is_dealt_and_the_one_left_over_wins_with_no_points():
    evening = RealEvening(5, timer=30).start()
    [left_over] = evening.night.byes_of(1)
    assert (Room.objects.count(), evening.night.timer) == (0, 0)
    assert evening.standings()[left_over.name] == (1, 1, 1, 0, 0)
    for route in ("", "screen/", "print/tables/1/", "results/1/", "rounds/1/"):
        shown = words(evening.get(evening.organiser, route))
        assert "Bye" in shown
        assert not {"Computer", "away"} & set(shown.split())
    assert "Round 1 of 2" in words(evening.organiser.client.get("/club/"))
    assert evening.settle().start().settle().night.over


def test_a_player_with_no_partner_has_one_bye_and_so_cannot_win_without_playing():
    evening = RealEvening(5, pairing="pairs", rounds_of_games=3)
    for _ in range(3):
        evening.start().settle()
    assert [bye.round for bye in evening.night.byes] == [1]
    assert evening.standings()["N4"][1:3] == (1, 1)


def test_an_odd_player_is_not_promised_a_partner():
    evening = RealEvening(pairing="pairs").start().settle()
    ann = evening.arrive("Ann")
    shown = words(evening.get(ann))
    assert ("is given one" in shown, "sit out until a partner comes" in shown) == (False, True)
    assert "is given one" in words(evening.do("add", name="Bo").get(ann))


def test_an_odd_player_whose_bye_is_voided_gets_no_other():
    evening = RealEvening(5, pairing="pairs").start().settle()
    [absent] = evening.night.byes_of(1)
    assert evening.do(f"players/{absent.id}/byes/1/void").start().night.byes == ()


@pytest.mark.parametrize(
    ("rules", "size", "in_pairs"),
    [
        (Rules(2), 5, False),
        (Rules(4), 7, False),
        (Rules(4, teams=True), 10, False),
        (Rules(4, teams=True), 10, True),
    ],
)
def test_byes_go_to_the_lowest_placed_of_those_who_have_had_fewest(rules, size, in_pairs):
    people, earlier, byes = range(1, size + 1), [], []
    pairs = [(n, n + 1) for n in people[::2]] if in_pairs else None
    for number in range(5):
        wins = dict.fromkeys(people, 0)
        tables = swiss.pair_with_byes(rules, wins, earlier, byes, Random(1), pairs, 4 - number)
        left_over = set(people) - {person for table in tables for person in table}
        assert len(left_over) == size % rules.players == size - len(tables) * rules.players
        if number:
            in_turn = sorted(people, key=lambda person: (Counter(byes)[person], -person))
            assert left_over == set(in_turn[: len(left_over)])
        earlier += tables
        byes += left_over


def test_a_list_is_added_once_and_a_repeated_name_is_pointed_out():
    evening, typed = RealEvening(0, pairing="pairs"), "Tonight\n1. Ana & Di\n\n2. Bo\n3. ana\n4. Cy"
    shown = words(evening.do("add", name=typed).get(evening.organiser))
    for said in ("4 players were added", "ana is repeated", "a heading: “Tonight”"):
        assert said in shown
    assert evening.post(evening.organiser, "add", name=typed).status_code == 409
    assert texts(evening.get(evening.organiser), ".standings tbody th") == ["Ana & Di", "Bo", "Cy"]
    too_many = "\n".join(f"N{number}" for number in range(61))
    refused = evening.post(evening.organiser, "add", name=too_many)
    assert (refused.status_code, too_many in refused.text) == (409, True)
    assert evening.names_in() == ["Ana", "Di", "Bo", "Cy"]


def test_a_page_of_results_saves_what_it_can_and_overwrites_nothing_unseen():
    evening = RealEvening(10).start()
    first, second, third, *_ = evening.night.tables
    stale = fields_of(evening.get(evening.organiser, "results/1/"), ".round-form")
    evening.enter(first, 100, 1).enter(second, 100, 2).enter(third, 100, 3)
    typed = {1: ("7", "100"), 3: ("100", "3"), 4: ("1.000", "4"), 5: ("55", "")}
    for number, scores in typed.items():
        stale |= {f"table{number}-score_{side}": score for side, score in enumerate(scores)}

    page = evening.post(evening.organiser, "results/1", **stale)
    assert "Tables 1, 5 are not saved yet. The rest of what you typed is saved." in words(page)
    assert "got the result 100 – 1" in words(page)
    results = [table.result for table in evening.night.tables]
    assert results == ["100,1/0", "100,2/0", "100,3/0", "1000,4/0", ""]

    again = fields_of(page, ".round-form") | {"table5-score_1": "55"}
    evening.enter(second, 100, 22).do("results/1", **again).do("results/1", **again)
    results = [table.result for table in evening.night.tables]
    assert results == ["7,100/1", "100,22/0", "100,3/0", "1000,4/0", "55,55/"]


@pytest.mark.parametrize("kind", [Evening, RealEvening])
def test_one_tables_stale_page_asks_before_it_replaces_a_result(kind):
    evening = kind().start()
    evening.enter(evening.night.tables[0], 100, 1)
    page = evening.post(evening.organiser, "results/1/1", shown="", score_0=2, score_1=100)
    assert page.status_code == 409
    assert evening.post(evening.organiser, "results/1/1/void", shown="").status_code == 409
    assert evening.night.tables[0].result == "100,1/0"
    evening.do("results/1/1", **fields_of(page, ".result-form"))
    assert evening.night.tables[0].result == "2,100/1"


def test_a_table_reports_by_phone_or_by_its_link_until_the_organiser_overrules():
    evening, stranger, score = RealEvening(3), Person(), {"score_0": 100, "score_1": 5}
    ann = evening.arrive("Ann")
    own = evening.start().table_of(ann)
    [other] = [table for table in evening.night.tables if table != own]
    link = table_links.link_to(evening.night, other)
    assert link not in evening.get(ann).text + evening.get(stranger, "print/tables/1/").text
    assert link in evening.get(evening.organiser, f"results/1/{other.number}/").text
    borrowed = f"tables/1/{own.number}/{link.split('/')[-2]}"
    for person, route in [
        (stranger, f"tables/1/{own.number}"),
        (stranger, borrowed),
        (stranger, "results/1"),
        (ann, f"tables/1/{other.number}"),
    ]:
        assert evening.post(person, route, **score).status_code == 403
    for route in ("print/slips/1/", "results/1/1/link.svg"):
        assert evening.get(ann, route).status_code == 403
    assert not evening.night.has_results

    assert f"You play at table {own.number}" in words(evening.get(ann))
    evening.do(f"tables/1/{own.number}", by=ann, **score)
    assert [stranger.client.post(link, score | {"shown": ""}).status_code for _ in "ab"] == [
        302
    ] * 2
    assert stranger.client.post(link, {**score, "score_1": 6, "shown": ""}).status_code == 409
    assert words(evening.get(stranger)).count("Reported by the table") == 2
    evening.enter(other, 3, 100)
    assert stranger.client.post(link, score).status_code == 409
    assert evening.start().post(ann, f"tables/1/{own.number}", **score).status_code == 409
    assert evening.night.tables[other.number - 1].result == "3,100/1"


@pytest.mark.slow
def test_a_table_with_no_result_counts_for_nobody_once_the_next_round_starts():
    evening = RealEvening().start()
    assert "2 tables have no result yet" in words(evening.post(evening.organiser, "next"))
    assert not evening.do("next", round=2, cut_short=1).night.has_results
    evening.do("results/1", **{"table2-score_0": 9, "table2-score_1": 0, "table2-shown": "void"})
    assert sum(row[1] for row in evening.standings().values()) == 2


@pytest.mark.slow
def test_one_with_a_bye_can_take_the_seat_of_someone_who_has_left():
    evening = RealEvening(5).start()
    [spare], table = evening.night.byes_of(1), evening.night.tables[0]
    seat = {"table": table.id, "seat": 0}
    assert evening.post(evening.organiser, f"players/{spare.id}/seat", **seat).status_code == 409
    evening.do(f"players/{table.places[0].entrant_id}/withdraw")
    assert "no bye" in words(evening.get(evening.organiser, f"players/{spare.id}/"))
    evening.do(f"players/{spare.id}/seat", **seat).settle()
    assert evening.standings()[spare.name][1:] == (1, 1, 90, 100)


@pytest.mark.slow
def test_two_who_are_joined_lose_a_bye_in_a_round_that_they_played():
    evening = RealEvening(5).start().settle()
    [spare], winner = evening.night.byes_of(1), evening.night.tables[0].places[0].entrant_id
    evening.do(f"players/{winner}/join-two", other=spare.id, sure="on")
    assert sorted(row[1:3] for row in evening.standings().values()) == [(1, 0)] * 2 + [(1, 1)] * 2


@pytest.mark.slow
def test_a_round_needs_a_full_table():
    evening = RealEvening(pairing="changing").start().settle()
    evening.do(f"players/{evening.id_of('N0')}/withdraw")
    assert "needs at least 4 players" in words(evening.post(evening.organiser, "next"))
