import pytest

from games.services import rooms
from tests.admin.pages import GAMES, PLAYERS, listed
from tests.history.playing import go_on
from tests.tables import Person, against_bots, on_one_device, online

NAMES = ["Ángel", "angela", "ÑOÑO", "Søren", "Đặng", "Ελένη", "Алёна", "민준", "é[*]%", "a_b\\"]


@pytest.mark.parametrize(
    ("term", "found"),
    [
        ("angel", ["Ángel", "angela"]),
        ("A\u0301NGEL", ["Ángel", "angela"]),
        ("nono", ["ÑOÑO"]),
        ("soren", ["Søren"]),
        ("dang", ["Đặng"]),
        ("ελενη", ["Ελένη"]),
        ("АЛЕНА", ["Алёна"]),
        ("민", ["민준"]),
        *((sign, ["é[*]%"]) for sign in ("*", "[", "]", "%", "e[*]")),
        *((sign, ["a_b\\"]) for sign in ("_", "\\")),
        *((nothing, []) for nothing in ("?", ".", "^", "(", "a" * 2000)),
    ],
    ids=lambda value: ascii(value)[:20],
)
def test_a_name_is_found_whatever_its_case_and_accents(reviewer, term, found):
    for name in NAMES:
        Person(name)
    players = reviewer.get(PLAYERS, {"q": term}).context["cl"].result_list
    assert {player.name for player in players} == set(found)


def test_a_game_is_found_by_a_name_without_its_accents(reviewer, bo):
    against_bots(bo)
    code = online(bo, angel := Person("Ángel"))
    assert listed(reviewer, q="angel") == [code]
    rooms.give_up(code, angel.id)
    assert listed(reviewer, q="angel") == [code]


def test_a_game_is_found_as_the_list_writes_it(reviewer, ann):
    code = against_bots(ann)
    rooms.give_up(code, ann.id)
    go_on(code)

    def numbers(term):
        return [game.number for game in reviewer.get(GAMES, {"q": term}).context["cl"].result_list]

    assert numbers(code) == [2, 1]
    assert numbers(f"{code}/2") == numbers(f"game {code[:4]}-{code[4:]}/2.".lower()) == [2]
    assert numbers(f"http://dominoes.test/g/{code}/1/replay/?round=2") == [1]
    assert numbers(f"{code}/3") == []


def test_a_players_count_of_games_is_the_same_on_every_page(reviewer, ann, bo):
    rooms.give_up(online(ann, bo), bo.id)
    on_one_device(bo, "Bo", "Di")
    against_bots(ann)
    [row] = reviewer.get(PLAYERS, {"q": "Bo"}).context["cl"].result_list
    page = reviewer.get(f"{PLAYERS}{bo.id}/change/")
    assert (
        row.game_count == page.context["facts"]["Games"] == len(listed(reviewer, player=bo.id)) == 2
    )
