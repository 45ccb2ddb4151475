"""Styles and Triangles for points, on the pages that look back at a game."""

import re

import pytest

from games.engine import STYLES
from games.history.statistics import statistics_of
from games.services import rooms
from tests.history.playing import play_case
from tests.markup import words
from tests.tables import against_bots

pytestmark = pytest.mark.django_db


def in_style(person, style, **options):
    return against_bots(person, players=4, **STYLES[style].options() | options)


@pytest.mark.parametrize(
    ("case", "in_the_sheet", "in_the_log"),
    [
        ("dominican: capicua", "25 for capicúa", "Capicúa: 25 points"),
        ("puerto-rico: chuchazo", "100 for chuchazo", "Chuchazo: 100 points"),
        ("dominican: pase corrido", "25 for pase corrido", "Pase corrido: 25 to the side"),
        ("dominican: salida", "25 for salida", "Salida: 25 to the side"),
        ("triangle-points: a bridge", "bridge bonus", "A bridge adds 40."),
        ("triangle-points: two hexagons at once", "hexagon bonus", "A hexagon adds 60."),
        ("triangle-points: three draws and a pass", "for passing", "3 tiles. That costs 15."),
        ("six-love: the scores go back to 0", "the marks are wiped", "the marks are wiped"),
    ],
)
def test_a_bonus_penalty_or_wipe_is_named(ann, monkeypatch, case, in_the_sheet, in_the_log):
    code = play_case(case, ann, monkeypatch)
    assert in_the_sheet in words(ann.get(code, "scores/"))
    assert in_the_log in words(ann.get(code, "log/"))


def test_a_wipe_is_ringed_on_a_chart_of_marks_which_add_no_points(ann, monkeypatch):
    rooms.give_up(play_case("six-love: the scores go back to 0", ann, monkeypatch), ann.id)
    [line] = ann.client.get("/history/").context["listed"]
    chart = line["sheet"]["chart"]
    assert [tick.label for tick in chart.up] == [0, 2, 4, 6]
    assert [wipe.y for wipe in chart.wipes] == [chart.up[0].at]
    totals = statistics_of(ann.id).overall
    assert (totals.rounds, totals.rounds_for_points) == (3, 0)
    assert "Points a round" not in ann.client.get("/history/statistics/").text


def test_a_style_is_counted_by_itself_and_found_by_its_name_or_its_variant(ann):
    cuban, changed = in_style(ann, "cuba"), in_style(ann, "cuba", hand=9)
    six = against_bots(ann, players=6, variant="triangle-points")
    for code in cuban, changed, six:
        rooms.give_up(code, ann.id)

    def found(game):
        listed = ann.client.get(f"/history/?variant={game}").context["listed"]
        return {line["game"].room.code for line in listed}

    assert [found(game) for game in ("cuba", "block", "triangle-points", "jamaica")] == [
        {cuban}, {cuban, changed}, {six}, set(),
    ]  # fmt: skip
    assert set(statistics_of(ann.id).by_variant) == {"cuba", "block", "triangle-points"}


def test_each_page_of_a_double_nine_game_has_the_pictures_of_its_tiles(ann, monkeypatch):
    code = play_case("blocked hand: the heavier side wins", ann, monkeypatch)
    for route in "", "log/", "result/", "replay/?move=99":
        page = ann.get(code, route).text
        used = set(re.findall(r'href="#(t\d\d|half\d)"', page))
        assert "half9" in used
        assert used <= set(re.findall(r' id="(\w+)"', page))
