import pytest

from games.engine import STYLES
from tests.admin.pages import GAMES, listed, page_of
from tests.history.playing import play_case
from tests.markup import words
from tests.tables import against_bots


@pytest.mark.parametrize(
    ("case", "said"),
    [
        ("dominican: capicua", ["Dominican to 200", "+ 25 for capicúa", "Capicúa: 25 points"]),
        ("dominican: salida", ["Salida: 25"]),
        ("triangle-points: a bridge", ["Bridge: 40", " for drawing", "−5"]),
        ("six-love: the scores go back to 0", ["the marks are wiped"]),
    ],
)
def test_a_games_page_names_its_bonuses_and_penalties(boss, ann, monkeypatch, case, said):
    page = words(boss.get(page_of(play_case(case, ann, monkeypatch))))
    assert [text for text in said if text not in page] == []
    assert "+ −" not in page


def test_games_are_listed_and_filtered_by_their_style(boss, ann):
    def jamaican(**options):
        return against_bots(ann, players=4, **STYLES["jamaica"].options() | options)

    alike = {jamaican(), jamaican(target=None)}
    jamaican(lead="rotate")
    assert set(listed(boss, style="jamaica")) == alike
    assert listed(boss, style="cuba") == listed(boss, style="haiti") == []
    assert boss.get(GAMES).text.count('class="field-variant">Jamaica<') == 2


def test_a_game_of_mexican_train_shows_what_each_seat_added(boss, ann, monkeypatch):
    page = words(boss.get(page_of(play_case("train: blocked, and 0-0", ann, monkeypatch))))
    for said in (
        "Mexican Train, one round",
        "with no winner",
        "left + 50 for the double blank",
    ):
        assert said in page
    shared = words(boss.get(page_of(play_case("train: a shared lowest", ann, monkeypatch))))
    assert "went out: Each adds their own pips" in shared
