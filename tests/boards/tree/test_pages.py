"""Chickenfoot at the table, in the forms, and on the pages that look back."""

import pytest

from games.engine import Rules, replay
from games.history.statistics import statistics_of
from games.models import Game
from games.render.boards import renderer_for
from tests.boards.tree.positions import opened
from tests.forms import offers, press, promise
from tests.history.playing import play_case
from tests.markup import actions, texts, words
from tests.positions import deal_of, position
from tests.tables import lobby, online
from tests.web.test_lobby_options import rules_of, save
from tests.web.test_set_up import change, created, newest_room

pytestmark = pytest.mark.django_db

FOOT = "5-5 on 9-5"


@pytest.mark.parametrize(
    ("now", "prompt"),
    [
        (
            position("9-5 1-0", "2-1", variant="chickenfoot"),
            "The double 9 needs 4 more toes. Play a 9.",
        ),
        (opened("5-4 1-0", "2-1"), "Your turn. Play a tile with one of these numbers."),
        (
            opened("5-5 5-4 1-0", "5-1 5-0 2-1", f"{FOOT},5-1 on 5-5,5-4 on 5-5"),
            "The double 5 needs 1 more toe. Play a 5.",
        ),
        (opened("5-5 1-0", "2-1", FOOT), "The double 5 needs 3 more toes. You have no 5, so draw."),
        (
            opened("5-5 1-0", "2-1", f"{FOOT},draw", boneyard="0-0"),
            "The double 5 needs 3 more toes. You drew no 5, so pass.",
        ),
    ],
)
def test_the_prompt_says_what_may_be_done_and_why(now, prompt):
    assert renderer_for(now.board).what_to_do(now.view(now.turn), may_undo=False) == prompt


def test_a_table_offers_each_number_once_and_tells_everyone_of_a_foot(ann, bo, monkeypatch):
    hands = "9-5 9-3 5-2 3-3 7-7 1-0 0-0", "9-2 9-8 8-2 2-1 7-6 7-4 6-4"
    monkeypatch.setattr("games.services.rounds.shuffle", lambda rules, _: deal_of(rules, *hands))
    code = online(ann, bo, variant="chickenfoot", rounds=4)
    assert texts(ann.get(code), ".scoreboard small") == ["Round 1 of 4"]
    for person, tile in zip([ann, bo] * 2, ["9-5", "9-2", "9-3", "9-8"], strict=True):
        person.act(code, f"{tile} on 9-9")
    ann.act(code, "5-2 on 9-5")
    page = bo.get(code)
    assert sorted(actions(page)) == ["2-1 on 9-2", "8-2 on 9-2", "8-2 on 9-8"]
    assert "played five-two on the 5. Open numbers: 2, 3 and 8." in texts(page, "#prompt")[0]

    bo.act(code, "2-1 on 5-2")  # The newer end is legal too.
    assert "The double 3 needs 3 more toes." in words(ann.post(code, "act", action="3-3 on 9-3"))
    refused = bo.post(code, "act", action="8-2 on 9-8")
    assert refused.status_code == 422
    assert "The foot must get all its toes" in texts(refused, "#notice")[0]


def test_the_card_starts_four_rounds_for_four(client):
    home = client.get("/")
    assert promise(home, "Chickenfoot")[0] == "Chickenfoot, 4 rounds 4 players"
    press(client, home, "Play the computer", set_up=offers(home)["Chickenfoot"])
    assert newest_room().rules == Rules(4, "chickenfoot", rounds=4, blank=50)


def test_all_the_rounds_and_a_free_double_blank_are_remembered(client):
    home = press(client, change(client, "Chickenfoot"), "Done", rounds="", blank=0)
    assert promise(home)[0] == "Chickenfoot, 10 rounds 4 players · Double blank costs nothing"


def test_fields_that_are_left_out_have_the_records_defaults(client):
    assert created(client, variant="chickenfoot").rules == Rules(2, "chickenfoot", blank=50)


def test_eleven_rounds_are_refused(client):
    refused = client.post("/games/", {"mode": "bots", "variant": "chickenfoot", "rounds": 11})
    assert "Choose from 1 to 10 rounds." in words(refused)


@pytest.mark.parametrize(
    ("old", "new", "blank"), [("train", "chickenfoot", 50), ("chickenfoot", "train", 0)]
)
def test_a_lobby_that_changes_game_gets_its_usual_rounds_and_blank(ann, old, new, blank):
    code = lobby(ann, variant=old, rounds=7)
    assert save(ann, code, variant=new).status_code == 200
    assert (rules_of(code).rounds, rules_of(code).options()["blank"]) == (4, blank)


def test_a_finished_game_is_in_the_record_the_statistics_and_the_admin(
    ann, admin_client, monkeypatch
):
    code = play_case("chickenfoot: blocked, and 0-0", ann, monkeypatch)
    [last] = replay(ann.get(code, "record.json").json()).rounds
    totals = statistics_of(ann.id).by_variant["chickenfoot"]
    assert (totals.low_wins, totals.best_round) == (True, last.points[0])
    assert "nine-zero on the double 9" in words(ann.get(code, "log/"))
    report = words(admin_client.get(f"/admin/games/game/{Game.objects.get().pk}/change/"))
    assert "Chickenfoot, one round" in report
    assert "50 for the double blank" in report
