import re
from datetime import UTC, datetime

import pytest
from django.db import connection
from django.test.utils import CaptureQueriesContext
from django.utils.html import strip_tags

from games.admin import searching
from games.models import Game, Move, Round
from games.models.names import CASTS
from games.render.scores import spelled_sum
from games.services import rooms
from tests.admin.pages import GAMES, PLAYERS, TRICKY, game_in, listed, page_of
from tests.benchmarks.fill import fill
from tests.markup import text_of
from tests.tables import HANDS, Person, against_bots, online, play_game, play_round, run_due

pytestmark = pytest.mark.django_db


def test_the_list_gives_players_mode_variant_status_score_length_and_date(reviewer):
    code = against_bots(Person("Ann"), "easy", variant="block", target=None)
    mine, theirs = play_game(code).position.scores
    text = re.sub("<[^>]+>", "", reviewer.get(GAMES).text)
    date = f"{game_in(code).created_at:%Y-%m-%d %H:%M}"
    assert f"Ann, {CASTS['easy'][0]} (Easy)" in text
    assert f"Against the computerBlockFinished{mine} – {theirs}1 round, " in text
    assert f"{code}/1" in text
    assert date in text


def test_games_are_found_by_name_or_by_code_however_it_is_typed(reviewer):
    angel, bo = against_bots(Person("Ángel Ruiz")), against_bots(Person("Bo"))
    assert listed(reviewer, q="ángel r") == [angel]
    assert listed(reviewer, q=f"{bo[:4]}-{bo[4:]}".lower()) == [bo]
    assert listed(reviewer, q=f"http://dominoes.test/g/{bo}/") == [bo]
    assert listed(reviewer, q="%") == []


@pytest.mark.parametrize("few", [1, 900])
def test_a_search_finds_the_same_whether_it_matches_few_or_many(reviewer, monkeypatch, few):
    monkeypatch.setattr(searching, "FEW", few)
    codes = [against_bots(Person(name)) for name in ("Quinn", "Bo", "Joaquin")]
    assert listed(reviewer, q="quin") == [codes[2], codes[0]]
    players = reviewer.get(PLAYERS, {"q": "quin"}).context["cl"].result_list
    assert [(each.name, each.game_count) for each in players] == [("Joaquin", 1), ("Quinn", 1)]


def test_someone_who_left_a_game_is_still_found_in_it(reviewer):
    ann, bo = Person("Ann"), Person("Bo")
    code = online(ann, bo)
    against_bots(ann)
    rooms.give_up(code, bo.id)
    assert listed(reviewer, q="bo") == listed(reviewer, player=bo.id) == [code]
    assert code in reviewer.get(f"{PLAYERS}{bo.id}/change/").text


def test_games_are_filtered_and_browsed_by_date(reviewer):
    old = against_bots(Person("Ann"), variant="fives")
    new = online(Person("Bo"), Person("Cy"))
    Game.objects.filter(room__code=old).update(created_at=datetime(2020, 2, 29, 23, tzinfo=UTC))
    assert listed(reviewer) == [new, old]
    assert listed(reviewer, variant="fives") == [old]
    assert listed(reviewer, room__mode__exact="online") == [new]
    assert listed(reviewer, status__exact="finished") == []
    assert "created_at__year=2020" in reviewer.get(GAMES).text
    assert "February 2020" in reviewer.get(GAMES, {"created_at__year": 2020}).text
    month = {"created_at__year": 2020, "created_at__month": 2}
    assert "February 29" in reviewer.get(GAMES, month).text
    assert listed(reviewer, **month, created_at__day=29) == [old]


@pytest.mark.parametrize(
    "query", ["player=x", f"player={10**30}", "variant=%00", "q=%00", "p=9", "created_at__year=x"]
)
def test_a_bad_query_is_no_server_error(reviewer, query):
    assert reviewer.get(f"{GAMES}?{query}").status_code in (200, 302)


def test_a_finished_round_shows_its_deal_its_sum_and_a_link_to_the_replay(reviewer):
    code = against_bots(Person("Ann"), variant="fives", target=500)
    position, round_ = play_round(code).position, Round.objects.get()
    page = text_of(reviewer.get(page_of(code)))
    for shown in (round_.salt, round_.boneyard, *(hand.dealt for hand in round_.hands.all())):
        assert shown in page
    assert spelled_sum(*position.outcome.scored) in page
    assert re.search(r"<td> ?\d+( \+ \d+)+ = \d*[05] ?</td>", page)
    assert re.search(r"0 \+ \d+ in play.* = <strong>", page)
    assert "matches the deal" in page
    assert f"/g/{code}/1/replay/" in page


def test_each_move_says_when_it_was_made_and_by_whom(reviewer, stack_deck):
    stack_deck(*HANDS)
    ann, bo = Person("Ann"), Person("Bo")
    code = online(ann, bo, timer=30)
    ann.act(code, "6-6")
    run_due(code)
    rooms.give_up(code, ann.id)
    run_due(code)
    response = reviewer.get(page_of(code))
    moves = response.context["rounds"][0]["moves"]
    made_by = [("Ann", "Person"), ("Bo", "Time-out"), (CASTS["medium"][0], "Computer (medium)")]
    assert [(strip_tags(name), chooser) for _, _, name, chooser, _ in moves.rows] == made_by
    assert f"{Move.objects.first().made_at:%H:%M:%S}" in response.text
    assert '<bdi translate="no">Ann</bdi> gave up' in text_of(response)
    assert "Round 1, after 2 moves" in response.text


def test_a_round_in_play_hides_its_hands_boneyard_and_salt(boss, stack_deck):
    stack_deck("6-6 5-4 4-2 3-1 2-0 1-0 3-3", "5-5 4-3 2-2 4-4 5-2 1-1 0-0", boneyard="5-3")
    ann, bo = Person("Ann"), Person("Bo")
    code = online(ann, bo)
    ann.act(code, "6-6")
    bo.act(code, "draw")
    for url in (page_of(code), GAMES, f"{PLAYERS}{ann.id}/change/"):
        page = boss.get(url).text
        content = re.sub(r'value="[^"]{64}"', "", page[page.index("<main") : page.index("</main")])
        assert set(re.findall(r"\b\d-\d\b", content)) <= {"6-6"}
        assert "<use" not in content
        assert Round.objects.get().salt not in page


@pytest.mark.parametrize(
    "lookup", ["rounds__boneyard", "rounds__salt", "rounds__hands__dealt", "room__hint"]
)
def test_a_filter_cannot_be_used_to_guess_at_hidden_tiles(boss, lookup):
    assert boss.get(GAMES, {f"{lookup}__startswith": "6"}).status_code == 400


@pytest.mark.parametrize("damage", ["move", "variant"])
def test_a_damaged_game_still_has_its_page(reviewer, damage):
    code = against_bots(Person("Ann"))
    play_round(code)
    if damage == "move":
        Move.objects.filter(number=2).update(action="nonsense")
    else:
        Game.objects.update(variant="chess")
    assert "Damaged" in reviewer.get(page_of(code)).text
    assert listed(reviewer) == [code]


def test_a_name_stays_text_on_every_page(boss):
    person = Person(TRICKY)
    code = against_bots(person)
    play_round(code)
    for url in (GAMES, f"{GAMES}?player={person.id}", page_of(code), PLAYERS):
        page = boss.get(url).text
        assert "&lt;b&gt;=1+1" in page
        assert TRICKY not in page
    assert TRICKY not in boss.get(f"{PLAYERS}{person.id}/change/").text


def test_the_admin_is_in_english_whatever_the_browser_asks_for(boss):
    page = boss.get(GAMES, headers={"Accept-Language": "es"}).text
    assert '<html lang="en"' in page
    assert "Log out" in page


def test_every_page_makes_as_many_queries_for_many_games_as_for_one(boss):
    ann = Person("Ann")

    def counts(code):
        urls = ["/admin/", GAMES, f"{GAMES}?q=ann", f"{GAMES}?player={ann.id}", page_of(code)]
        for url in (*urls, PLAYERS, f"{PLAYERS}?q=ann", f"{PLAYERS}{ann.id}/change/"):
            with CaptureQueriesContext(connection) as queries:
                assert boss.get(url).status_code == 200
            yield len(queries)

    short = against_bots(ann, target=None)
    play_game(short)
    few = list(counts(short))
    long = against_bots(ann, "easy", players=3, target=50)
    assert play_game(long).room.round.number > 1
    fill(20)
    assert list(counts(long)) == few
    assert max(few) <= 16
