import pytest
from selectolax.lexbor import LexborHTMLParser

from games import snapshots
from games.models import Game, Hand, Round, Status
from games.render.boards.line.pegging.crib_board import Pegs, render_crib_board
from games.services import rooms
from tests.admin.pages import page_of
from tests.markup import state, texts, words
from tests.tables import online

pytestmark = pytest.mark.django_db

HANDS = "6-6 5-4 4-1 2-2 2-1 5-1 4-4", "6-3 6-0 6-1 5-5 3-2 1-1 4-0"


@pytest.fixture
def table(ann, bo, stack_deck):
    """Opens a game in which Bo has this score, and Ann has led 6-6."""

    def open_table(score=0):
        stack_deck(*HANDS)
        code = online(ann, bo, variant="fives-threes")
        Hand.objects.filter(seat=1).update(banked=score)
        with rooms.changing(code) as change:
            change.wrote(moved=True)
        ann.act(code, "6-6")
        return code

    return open_table


def labels(page):
    buttons = LexborHTMLParser(page.text).css("#hand button")
    return [button.attributes["aria-label"] for button in buttons]


@pytest.mark.parametrize(("fields", "target"), [({}, 61), ({"target": "single"}, None)])
def test_a_form_with_no_target_plays_to_61(ann, fields, target):
    sent = {"mode": "bots", "variant": "fives-threes", **fields}
    code = ann.client.post("/games/", sent).url.split("/")[2]
    assert snapshots.load(code).room.rules.target == target


def test_each_plays_sum_is_shown_spoken_and_logged(table, ann, bo):
    code = table()
    assert texts(bo.get(code), ".called") == ["6 + 6 = 12: four threes, 4"]
    assert "add up to a multiple of 3 or 5" in texts(bo.get(code), "#prompt")[0]
    assert not texts(bo.get(code), ".needs")
    bo.act(code, "6-3 left")
    said = "3 + 12 = 15: five threes and three fives, 8"
    assert texts(ann.get(code), ".called") == [said]
    assert said in texts(ann.get(code), "#prompt")[0]
    assert f"Bo played six-three on the 6. {said}." in words(ann.get(code, "log/"))


def test_near_the_end_the_table_says_what_is_needed_and_marks_what_is_too_many(table, ann, bo):
    code = table(57)
    page = bo.get(code)
    assert texts(page, ".needs") == texts(ann.get(code), ".needs") == ["needs 4"]
    assert texts(page, "#prompt")[0].endswith("You need exactly 4: a count of 12 or 20 wins.")
    assert (texts(page, ".worth.over"), texts(page, ".worth.winning")) == (["+8"], ["+4"])
    assert labels(page) == [
        "six-three on the 6, scores nothing: 8 is too many",
        "six-zero on the 6, scores 4 and wins",
        "six-one on the 6, scores 0",
    ]
    bo.act(code, "6-3 left")
    page = ann.get(code)
    assert texts(page, ".called") == ["3 + 12 = 15: 8 is too many, so no score"]
    assert (texts(page, "#score1"), texts(page, "#seat1 .bubble")) == (["57"], ["Too many"])


def test_the_exact_target_ends_the_game_and_every_page_says_so(table, ann, bo, admin_client):
    code = table(57)
    bo.act(code, "6-0 left")
    assert Round.objects.values_list("end", "winner").get() == ("target", 1)
    assert Game.objects.get().status == Status.FINISHED
    assert state(bo.get(code)) == "game-over"
    assert "You reached exactly 61." in texts(bo.get(code), "#finale")[0]
    assert not texts(bo.get(code), ".needs, .pips")
    for route in "", "log/", "replay/?move=999":
        assert "Bo reached exactly 61." in words(ann.get(code, route))
    report = words(admin_client.get(page_of(code)))
    assert "Bo reached the target" in report
    assert "0 + 12 = 12: four threes, 4" in report
    assert "Fives and Threes" in words(bo.client.get("/history/statistics/"))


@pytest.mark.parametrize(
    ("score", "target", "hole", "lapped"),
    [(1, 61, 1, False), (60, 61, 60, False), (24, 25, 24, False), (61, 121, 1, True),
     (120, 121, 60, True), (70, None, 10, True)],
)  # fmt: skip
def test_a_peg_stands_in_the_hole_for_its_score(score, target, hole, lapped):
    board = LexborHTMLParser(render_crib_board((Pegs(0, score, 0), Pegs(1, 0, 0)), target))
    holes = board.css_first(".holes").attributes
    gaps = [int(gap) for gap in holes["stroke-dasharray"].split()[1::2]] * 12
    x = int(holes["d"][1:].split()[0]) + sum(gaps[: hole - 1])
    assert board.css_first("#peg0").attributes["transform"] == f"translate({x} 0)"
    assert bool(board.css(".lapped")) == lapped


@pytest.mark.parametrize("target", [25, 61, 100, 121])
def test_the_winners_peg_stands_in_the_game_hole(target):
    board = LexborHTMLParser(render_crib_board((Pegs(0, target, 0), Pegs(1, 0, 0)), target))
    x = board.css_first(".game-hole").attributes["cx"]
    assert board.css_first("#peg0").attributes["transform"] == f"translate({x} 0)"
