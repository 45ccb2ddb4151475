"""What the table says of its seats: who sits where, the scores, bubbles and the boneyard."""

import pytest
from selectolax.lexbor import LexborHTMLParser

from games.engine import STYLES, Reason, Rules, Stuck
from games.render.table.avatars import initial
from games.services import rooms
from games.services.online import members
from games.web.preferences import COOKIE
from tests.markup import texts, tiles_named
from tests.tables import (
    HANDS,
    Person,
    against_bots,
    in_style,
    lobby,
    on_one_device,
    online,
    run_due,
)

pytestmark = pytest.mark.django_db


def has_scored(now, reason):
    return now.events and any(item.reason == reason for item in now.events[-1].scored)


@pytest.mark.parametrize(
    ("direction", "from_the_left"),
    [("clockwise", ["Ada", "Max", "Lola"]), ("anticlockwise", ["Lola", "Max", "Ada"])],
)
def test_the_others_sit_round_the_table_in_playing_order(ann, direction, from_the_left):
    page = ann.get(against_bots(ann, players=4, direction=direction))
    places = (".at-left", ".across", ".at-right")
    assert [texts(page, f"{place} .named bdi")[0] for place in places] == from_the_left
    assert texts(page, ".own .named bdi") == ["Ann"]


@pytest.mark.parametrize(
    ("name", "first"),
    [
        ("ann", "A"),
        ("ßo", "S"),
        ("美咲", "美"),
        ("🇯🇲 Jo", "🇯🇲"),
        ("👩🏽‍🚀 Di", "👩🏽‍🚀"),
        ("किरण", "कि"),
    ],
)
def test_an_initial_is_one_whole_sign(name, first):
    assert initial(name) == first


def test_a_name_stays_text_in_its_avatar_and_on_the_scoreboard(db):
    odd = Person("<b>x")
    page = odd.get(against_bots(odd))
    assert (texts(page, ".own .avatar"), texts(page, ".label")[0]) == (["<"], "<b>x")


class TestEachScoreStandsOnce:
    def test_partners_are_us_and_them_and_are_called_partners(self, ann):
        page = ann.get(against_bots(ann, players=4, teams=True))
        assert texts(page, ".standing") == ["Us 0", "Them 0"]
        assert texts(page, ".seat .score") == []
        assert texts(page, "#seat2 .partner") == texts(page, ".partner") == ["partner"]

    def test_a_watcher_is_told_the_names(self, ann, bo, cy):
        page = cy.get(online(ann, bo, players=4, teams=True))
        assert texts(page, ".standing") == ["Ann + Ada 0", "Bo + Max 0"]
        assert texts(page, "#seat1 .partner") == ["with Max"]

    def test_with_more_than_two_sides_the_others_have_theirs_at_their_seats(self, ann, play_until):
        code, _ = play_until(
            lambda: against_bots(ann, variant="fives", players=3),
            Rules(3, "fives"),
            lambda now: now.scores == (0, 5, 20),
        )
        page = ann.get(code)
        assert (texts(page, ".standing"), texts(page, ".score")) == (["Ann 0"], ["5", "20"])


class TestBubbles:
    def test_a_turn_is_told_until_that_seat_acts_again(self, ann, bo, stack_deck):
        stack_deck(*HANDS, boneyard="6-4 6-3 5-1")
        code = online(ann, bo)
        ann.act(code, "1-0")
        assert texts(bo.get(code), "#seat0 .bubble") == ["Played 1-0"]
        for action in ("draw", "draw", "draw", "5-1 left"):
            bo.act(code, action)
        assert texts(ann.get(code), "#seat1 .bubble") == ["Drew 3 tiles, played 5-1"]
        assert texts(bo.get(code), "#seat0 .bubble") == []

    @pytest.mark.parametrize(
        ("reason", "call"),
        [(Reason.PASE_CORRIDO, "Pase corrido +25"), (Reason.SALIDA, "Salida +25")],
    )
    def test_a_bonus_is_called_out_at_the_seat_that_made_it(self, ann, play_until, reason, call):
        code, now = play_until(
            lambda: in_style(ann, "dominican"),
            STYLES["dominican"],
            lambda now: has_scored(now, reason),
        )
        assert texts(ann.get(code), f"#seat{now.events[-1].scored[0].seat} .bubble") == [call]

    def test_a_penalty_is_told_before_and_after(self, ann, play_until):
        code, _ = play_until(
            lambda: against_bots(ann, variant="triangle-points"),
            Rules(2, "triangle-points"),
            lambda now: now.turn == 0 and now.legal == (Stuck.PASS,) and now.boneyard,
        )
        [prompt] = texts(ann.get(code), ".prompt span")[:1]
        assert prompt == "Nothing fits, and you may draw no more this turn. That costs 10."
        assert texts(ann.post(code, "act", action="pass"), "#seat0 .loss") == [
            "Drew 3 tiles −15, passed −10"
        ]


def test_whoever_waits_for_a_seat_is_told_so_and_so_is_the_host(ann, bo, cy):
    code, waits = (
        lobby(ann, bo, cy, players=2),
        "You are waiting for a seat, and can watch meanwhile.",
    )
    assert texts(cy.get(code), "#arrival p") == [waits]
    assert texts(ann.get(code), "#prompt") == ["Cy is waiting for a seat."]
    rooms.start(code, ann.id)
    members.join(code, Person("Di").id, "Di")
    assert texts(cy.get(code), ".cover p") == [waits]
    assert texts(ann.get(code), "#who-waits") == ["Cy and 1 more are waiting for a seat."]
    assert texts(bo.get(code), "#who-waits") == []
    assert texts(Person().get(code), ".cover p") == ["You are watching."]


def test_there_is_no_boneyard_if_the_deal_left_none(ann):
    assert texts(ann.get(against_bots(ann, players=4, teams=True)), "#boneyard") == []
    assert texts(ann.get(against_bots(ann)), "#boneyard") == ["14 Boneyard"]


class TestTheTileCounter:
    @pytest.fixture(autouse=True)
    def _turned_on(self, ann):
        ann.client.cookies[COOKIE] = "counter=on"

    def test_it_shows_the_unseen_tiles_and_what_a_pass_gave_away(self, ann, stack_deck):
        stack_deck(*HANDS)
        code = against_bots(ann, variant="block")
        ann.act(code, "1-0")
        run_due(code)
        page = ann.get(code)
        [counter] = LexborHTMLParser(page.text).css("#counter")
        assert tiles_named(counter.html, HANDS[0].split()) == set()
        assert len(counter.css(".tile")) == 21
        assert texts(page, "#counter dd") == ["×5", "×5", "×5", "×5", "×5", "×6", "×6"]
        assert texts(page, "#counter li") == ["Ada 0, 1"]

    def test_it_is_only_for_one_person_against_the_computer(self, ann, bo):
        for code in (online(ann, bo), on_one_device(ann, "Ann", "Bo")):
            assert texts(ann.get(code), "#counter") == []
        assert texts(bo.get(against_bots(ann)), "#counter") == []
        assert texts(bo.get(against_bots(bo)), "#counter") == []
