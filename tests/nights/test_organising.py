"""Opening a night, joining it, and what its organiser does when things go wrong."""

import re
from datetime import timedelta

import pytest
from django.test import Client
from django.utils import timezone

from games import snapshots
from games.engine import STYLES
from games.models import Entrant, Night, Room
from games.models.codes import spaced
from games.services.changes import changing
from games.web import limits
from games.web.game_chooser import games_offered
from tests.forms import fields_of
from tests.markup import texts, words
from tests.nights.running import QUICK, Evening, play_out
from tests.tables import Person, fall_silent, run_due

pytestmark = [pytest.mark.django_db, pytest.mark.slow]


@pytest.mark.parametrize("game", games_offered())
def test_the_form_opens_a_night_of_each_game_and_style_as_offered(ann, game):
    fields = fields_of(ann.client.get(f"/nights/?game={game}"), "form.rules-form")
    response = ann.client.post("/nights/", {**fields, "title": "Cup"})
    night = Night.objects.get()
    assert (response.url, night.rules) == (f"/n/{night.code}/", games_offered()[game])


def test_a_refused_form_keeps_what_was_unticked(ann):
    sent = fields_of(ann.client.get("/nights/?game=train"), ".rules-form") | {"title": "x" * 61}
    del sent["chain"]
    assert fields_of(ann.client.post("/nights/", sent), ".rules-form").keys() == sent.keys()


def test_a_style_or_a_pairing_alone_brings_partners():
    assert Evening(0, style="cuba", pairing="changing").night.rules == STYLES["cuba"]
    assert Evening(0, variant="block", pairing="pairs").night.rules.teams


@pytest.mark.parametrize(
    ("fields", "cause"),
    [
        ({"players": 3}, "for two or for four"),
        ({"style": "cuba", "pairing": "singles"}, "cannot be singles"),
        ({"variant": "train", "pairing": "pairs"}, "Partners"),
        ({"pairing": "threes"}, "Who plays with whom"),
        ({"rounds_of_games": 0}, "Rounds of games"),
        ({"rounds_of_games": "many"}, "Rounds of games"),
        ({"minutes": 9999}, "Time limit"),
        ({"title": "x" * 61}, "Name of the night"),
    ],
)
def test_a_plan_that_cannot_be_played_is_explained_and_kept(ann, fields, cause):
    fields = {"title": "Thursday", **fields}
    response = ann.client.post("/nights/", fields)
    assert response.status_code == 422
    assert cause in texts(response, ".errorlist")[0]
    assert fields_of(response, "form.rules-form")["title"] == fields["title"]
    assert not Night.objects.exists()


def test_a_form_sent_twice_opens_one_night_and_too_many_are_refused(ann, monkeypatch):
    monkeypatch.setattr(limits.time, "time", lambda: 0)
    sent = [ann.client.post("/nights/", {"form_token": "once"}) for _ in range(11)]
    assert {response.url for response in sent[:10]} == {Night.objects.get().get_absolute_url()}
    assert sent[10].status_code == 429


def test_the_code_box_takes_a_nights_code_or_link_and_a_bad_code_is_explained(ann):
    evening = Evening(0)
    for typed in (spaced(evening.code).lower(), f"Come! http://club.example{evening.url}."):
        assert ann.client.get("/find/", {"code": typed}).url == evening.url
    assert ann.client.get(evening.url.lower()).url == evening.url
    for route in ("", "standings.csv", "screen/"):
        response = ann.client.get(f"/n/BBBBBBBB/{route}")
        assert (response.status_code, texts(response, "h1")) == (404, ["Night not found"])


def test_a_night_waits_on_play_until_its_last_table_ends_and_then_is_among_clubs_past(ann):
    evening = Evening(rounds_of_games=1).start()

    def listed(person):
        home, club = person.client.get("/"), person.client.get("/club/")
        return evening.url in home.text, texts(club, ".in-play b"), texts(club, ".past b")

    for person in evening.organiser, evening.people[0]:
        assert listed(person) == (True, ["Thursday"], [])
    evening.settle()
    for person in evening.organiser, evening.people[0]:
        assert listed(person) == (False, [], ["Thursday"])
    assert listed(ann) == (False, [], [])


def test_the_organiser_is_offered_their_night_and_never_seated():
    evening = Evening().start()
    assert f'href="{evening.url}"' in evening.organiser.client.get("/").text
    assert evening.room_of(evening.organiser) is None
    assert not Room.objects.exclude(host=None).exists()
    for person in evening.people:
        assert snapshots.load(evening.room_of(person)).room.seats_of(person.id)


def test_an_organiser_who_plays_goes_to_each_table_but_is_left_at_their_controls():
    evening = Evening(3)
    organiser = evening.organiser
    evening.do("join", name="Olga")
    assert "data-go" in organiser.client.get(evening.post(organiser, "next").url).text
    assert "data-go" not in organiser.client.get(evening.post(organiser, "add", name="X").url).text
    next_round = evening.post(organiser, "next", round=2, cut_short=1)
    assert "data-go" in organiser.client.get(next_round.url).text


def test_a_65th_player_is_told_that_the_night_is_full_until_someone_leaves(ann):
    evening = Evening(1)
    Entrant.objects.bulk_create(Entrant(night_id=evening.night.id, name=n) for n in range(63))
    response = evening.post(ann, "join", name="Ann")
    assert (response.status_code, "room for 64" in words(response)) == (409, True)
    evening.do("leave", by=evening.people[0]).do("join", by=ann, name="Ann")


def test_two_people_of_one_name_are_told_apart_and_joining_twice_is_once():
    evening = Evening(0)
    evening.arrive("Ana")
    second = evening.arrive("ANA")
    assert "so you are ANA 2" in words(evening.get(second))
    evening.do("join", by=second, name="ANA")
    assert list(evening.standings()) == ["Ana", "ANA 2"]
    assert evening.post(second, "join", name=" ").status_code == 422


def test_a_name_is_text_on_every_page_and_never_a_formula():
    evening = Evening(0, title="<i>Cup")
    for name in ("=1+1", "+1", "-1", "@SUM(A1)", "\t=2", "a;=3", 'Zoë, "Z"', "<script>x"):
        evening.arrive(name)
    assert list(evening.standings()) == [
        "'=1+1", "'+1", "'-1", "'@SUM(A1)", "'=2", "a;'=3", 'Zoë, "Z"', "<script>x",
    ]  # fmt: skip
    evening.start()
    for route in ("", "screen/", evening.about(evening.people[-1])):
        assert not re.search("<script>x|<i>Cup", evening.get(evening.organiser, route).text)


def test_a_night_starts_with_four_and_has_only_its_rounds():
    evening = Evening(3, rounds_of_games=1, **QUICK)
    assert "at least 4" in words(evening.post(evening.organiser, "next"))
    evening.arrive()
    evening.start().settle()
    assert evening.post(evening.organiser, "next").status_code == 409
    assert evening.post(Person(), "join", name="Late").status_code == 409
    evening.do("rounds", rounds_of_games=3).start()
    assert evening.post(evening.organiser, "rounds", rounds_of_games=1).status_code == 409
    assert evening.do("rounds", rounds_of_games=2).settle().night.over


def test_the_end_names_the_winners_and_links_every_replay():
    evening = Evening(**QUICK).start().play().start().play()
    page = evening.get(evening.people[0])
    best = [name for name, (rank, *_) in evening.standings().items() if rank == 1]
    assert texts(page, "#winners bdi") == best
    replays = re.findall(r'href="(/g/\w+/replay/)"', page.text)
    assert len(set(replays)) == 4
    assert all("data-tile" in Client().get(link).text for link in replays)


def test_a_stale_start_does_nothing_even_once_its_round_is_over():
    evening = Evening(**QUICK).do("next", round=1).do("next", round=1).settle().do("next", round=1)
    assert (evening.night.round, len(evening.night.tables)) == (1, 2)


def test_starting_while_tables_play_asks_first_and_then_the_leaders_win():
    evening = Evening(rounds_of_games=3).start()
    ahead, level = evening.night.tables
    leader = evening.at(ahead)[1]
    with changing(ahead.room_code) as change:
        change.update_seat(change.room.seats[1], score=30)
    asking = evening.post(evening.organiser, "next")
    assert (texts(asking, "h1"), evening.night.round) == (["2 tables are still playing."], 1)
    agreed = fields_of(asking, "main form")
    evening.do("next", **agreed).do("next", **agreed)
    assert evening.night.round == 2
    assert {name: row[2] for name, row in evening.standings().items() if row[2]} == {leader.name: 1}
    assert snapshots.load(level.room_code).room.over
    assert words(evening.get(evening.organiser)).count("Cut short") == 2


def test_a_player_cannot_do_what_only_the_organiser_may():
    evening = Evening(5, pairing="pairs", minutes=10).start()
    player, other = evening.people[:2]
    fields = {"name": "X", "round": 2, "cut_short": 1, "score_0": 9, "score_1": 0}
    forms = ["next", "rounds", "call-time", "add-time", "add", "results/1/1"]
    forms += [evening.about(other, r) for r in ("withdraw", "put-back", "pair", "stand-in", "seat")]
    pages = ["results/1/1/", evening.about(other), evening.about(other, "new-phone/")]
    stamp, anonymous = evening.night.stamp, Person()
    anonymous.client = Client()
    for person in (player, Person(), anonymous):
        assert {evening.post(person, route, **fields).status_code for route in forms} == {403}
        assert {evening.get(person, route).status_code for route in pages} == {403}
    assert evening.night.stamp == stamp


def test_an_entered_result_stops_the_game_is_marked_and_can_be_corrected():
    evening = Evening().start()
    table = evening.night.tables[0]
    one, other = evening.at(table)
    evening.enter(table, 100, 60).enter(table, 100, 60)
    assert evening.standings()[one.name] == (1, 1, 1, 40, 100)
    assert "Entered by the organiser" in words(evening.get(other))
    ruled = f"{one.name} wins the game. The organiser decided this result: 100 – 60."
    assert texts(other.get(table.room_code), ".finale header") == [ruled]
    assert evening.enter(table, 60, 100).standings()[one.name][1:] == (1, 0, -40, 60)
    ruled = "You win! The organiser decided this result: 60 – 100."
    assert texts(other.get(table.room_code), ".finale header") == [ruled]
    assert "data-won" not in one.get(table.room_code).text
    assert evening.enter(table, 5, 5).standings()[other.name][1:] == (1, 0, 0, 5)
    assert evening.enter(table, 0, 0, winner=1).standings()[other.name][1:] == (1, 1, 0, 0)
    form = fields_of(evening.get(evening.organiser, "results/1/1/"), ".result-form")
    assert form["winner"] == "1"


def test_a_bad_result_is_explained_and_changes_nothing():
    evening = Evening().start()
    response = evening.post(evening.organiser, "results/1/1", score_0="77", score_1="lots")
    assert (response.status_code, fields_of(response, ".result-form")["score_0"]) == (422, "77")
    assert evening.post(evening.organiser, "results/1/9", score_0=1, score_1=0).status_code == 404
    assert len(evening.night.tables_playing) == 2


def test_a_withdrawn_player_loses_their_game_and_only_the_organiser_puts_them_back():
    evening = Evening(rounds_of_games=3, **QUICK).start()
    gone, opponent = evening.at(evening.night.tables[0])
    route = evening.about(gone, "withdraw")
    evening.do(route, sure="on").do(route, sure="on")
    assert [evening.standings()[each.name][1:3] for each in (gone, opponent)] == [(1, 0), (1, 1)]
    assert evening.post(gone, "join", name="Again").status_code == 403
    assert evening.settle().start().table_of(gone) is None
    assert evening.do(evening.about(gone, "put-back")).settle().start().table_of(gone)


def test_a_latecomer_takes_a_bots_seat_or_waits_for_the_next_round():
    evening = Evening(5, **QUICK).start()
    late, later = evening.arrive(), evening.arrive()
    assert evening.room_of(late) is None
    form = fields_of(evening.get(evening.organiser, evening.about(late)), "form[action$='seat/']")
    [table] = [table for table in evening.night.tables if None in evening.at(table)]
    form["seat"] = evening.at(table).index(None)
    evening.do(evening.about(late, "seat"), **form).do(evening.about(late, "seat"), **form)
    assert evening.post(evening.organiser, evening.about(later, "seat"), **form).status_code == 409
    assert snapshots.load(evening.room_of(late)).room.seats_of(late.id)
    assert evening.play().standings()[late.name][1] == 1
    assert evening.start().room_of(later)


def test_a_latecomer_takes_the_seat_of_someone_away_but_of_nobody_who_is_there():
    evening = Evening(**QUICK).start()
    table, late = evening.night.tables[0], evening.arrive()
    absent, _ = evening.at(table)
    route, form = evening.about(late, "seat"), {"table": table.id, "seat": 0}
    assert evening.post(evening.organiser, route, **form).status_code == 409
    fall_silent(table.room_code, absent, 30)
    assert f"take over from {absent.name}" in words(
        evening.get(evening.organiser, evening.about(late))
    )
    standings = evening.do(route, **form).play().standings()
    assert (standings[late.name][1], standings[absent.name][1]) == (1, 0)


def test_stand_ins_play_out_a_table_that_nobody_came_to():
    evening = Evening(variant="block", target=25).start()
    table = evening.night.tables[0]
    for person in evening.at(table):
        fall_silent(table.room_code, person, 30)
    assert texts(evening.get(evening.organiser), ".sitter-name small") == ["away", "away"]
    assert snapshots.load(table.room_code).room.due_at is None
    for person in evening.at(table):
        evening.do(evening.about(person, "stand-in"))
    while not run_due(table.room_code).room.over:
        pass
    assert sorted(evening.standings()[each.name][2] for each in evening.at(table)) == [0, 1]


def test_someone_with_no_phone_is_added_once_and_paired():
    evening = Evening(3).do("add", name="Abuelo")
    again = evening.post(evening.organiser, "add", name="abuelo")
    assert (again.status_code, fields_of(again, "#adding form")["name"]) == (409, "abuelo")
    assert all(place.entrant_id for t in evening.start().night.tables for place in t.places)


def test_a_new_phone_takes_over_the_seat_and_results_by_a_link_that_works_once():
    evening = Evening(**QUICK).start().settle().start()
    old, thief = evening.people[0], Person()
    code, link, before = evening.room_of(old), evening.new_phone_link(old), evening.standings()
    hand = old.get(code).context["sight"].view.hand
    new = evening.arrive(old.name)
    assert "Are you P0?" in words(new.client.get(link))
    assert [new.client.post(link).status_code for _ in range(2)] == [302, 302]
    assert (evening.room_of(new), evening.standings()) == (code, before)
    assert new.get(code).context["sight"].view.hand == hand
    assert old.get(code).context["sight"].view.hand == ()
    assert {each.client.post(link).status_code for each in (old, thief)} == {410}
    assert play_out(code).room.over
    assert evening.standings()["P0"][1] == 2


def test_a_link_is_for_one_place_for_ten_minutes_and_not_for_a_rival(monkeypatch):
    evening = Evening().start()
    lost, rival = evening.people[:2]
    link = evening.new_phone_link(lost)
    assert rival.client.post(link).status_code == 409
    forged = link.replace(evening.about(lost), evening.about(rival))
    assert Person().client.post(forged).status_code == 410
    later = (timezone.now() + timedelta(minutes=11)).timestamp()
    monkeypatch.setattr("django.core.signing.time.time", lambda: later)
    assert Person().client.post(link).status_code == 410


def partners_in(evening):
    tables = map(evening.at, evening.night.current_tables)
    return {frozenset(table[side::2]) for table in tables for side in (0, 1)}


def test_pairs_choose_each_other_and_the_rest_are_paired_for_the_whole_night():
    evening = Evening(7, pairing="pairs", **QUICK)
    a, b, c, d, e, f, g = evening.people
    ids = {person: evening.night.entrant_of(person.id).id for person in evening.people}
    evening.do("partner", by=a, partner=ids[d])
    assert "P0 wants to be your partner" in words(evening.get(d))
    evening.do("partner", by=d, partner=ids[a]).do("partner", by=d, partner=ids[a])
    assert evening.post(b, "partner", partner=ids[a]).status_code == 409
    evening.do("partner", by=f, partner=ids[b])
    pairs = set(map(frozenset, [(a, d), (b, f), (c, e), (g, None)]))
    assert partners_in(evening.start()) == pairs
    assert evening.post(a, "partner").status_code == 409
    assert partners_in(evening.settle().start()) == pairs


def test_the_organiser_can_pair_anew_and_a_lone_partner_gets_the_latecomer():
    evening = Evening(4, pairing="pairs", rounds_of_games=3, **QUICK).start().settle()
    a, b, c, d = evening.people
    evening.do(evening.about(a, "pair"), partner=evening.night.entrant_of(c.id).id)
    assert partners_in(evening.start()) == {frozenset((a, c)), frozenset((b, d))}
    evening.settle().do("leave", by=c)
    late = evening.arrive()
    assert partners_in(evening.start()) == {frozenset((a, late)), frozenset((b, d))}


def test_a_waiting_phone_costs_two_queries_however_many_play(django_assert_num_queries):
    evening = Evening(6).start()
    phone, stamp = evening.arrive().client, evening.night.stamp
    with django_assert_num_queries(2):
        assert phone.get(evening.url, {"since": stamp}).status_code == 204
    with django_assert_num_queries(2):
        assert texts(phone.get(evening.url, headers={"HX-Request": "true"}), ".own") == ["P6"]
