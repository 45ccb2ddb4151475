"""Setting up Mexican Train, on the home page and in a lobby, and finding a saved game again."""

import pytest

from games.engine import Rules
from games.models import Room
from games.render.rules.table_rules import rule_sentences
from tests.forms import fields_of, offered, offers, press, promise
from tests.markup import words
from tests.tables import against_bots, lobby, play_round, start_next_round
from tests.web.test_lobby_options import rules_of, save
from tests.web.test_set_up import change, created, newest_room

pytestmark = pytest.mark.django_db

USUAL = Rules(4, "train", rounds=4, chain=True)


def test_the_card_starts_four_rounds_of_double_twelve_with_a_chain(client):
    home = client.get("/")
    assert promise(home, "Mexican Train")[0] == "Mexican Train, 4 rounds 4 players · Opening chain"
    press(client, home, "Play the computer", set_up=offers(home)["Mexican Train"])
    assert newest_room().rules == USUAL


def test_fields_that_are_left_out_have_the_records_defaults(client):
    assert created(client, variant="train").rules == Rules(2, "train", set=12, rounds=None)


def test_all_the_rounds_and_no_chain_are_remembered(client):
    form = change(client, "Mexican Train")
    home = press(client, form, "Done", rounds="", chain=None, set=9, blank=50)
    assert promise(home)[0] == (
        "Mexican Train, 10 rounds 4 players · Double-nine · Double blank costs 50"
    )


def test_eight_people_share_a_device(client):
    names = {f"name_{seat}": name for seat, name in enumerate("ABCDEFGH")}
    press(client, client.get("/?new=shared&game=train"), "Start the game", players=8, **names)
    assert [seat.name for seat in newest_room().seats] == list("ABCDEFGH")


def test_an_unusual_number_of_rounds_is_kept_in_the_form(client):
    created(client, variant="train", rounds=12)
    form = client.get("/?new=bots")
    assert offered(form)["rounds"] == ["1", "4", "", "other"]
    assert fields_of(form)["other_rounds"] == "12"
    press(client, form, "Play the computer", other_rounds="5")
    assert newest_room().rules.rounds == 5


@pytest.mark.parametrize(
    ("fields", "cause"),
    [
        ({"set": 9, "rounds": 11}, "Rounds: This set has doubles for only 10 rounds."),
        ({"rounds": 0}, "Rounds: "),
        ({"set": 6}, "Double-nine: "),
        ({"players": 4, "teams": "on"}, "Partners: This game does not have that option"),
        ({"variant": "draw", "chain": "on"}, "Opening chain: This game does not have that option"),
        ({"variant": "draw", "set": 12}, "Double-nine: "),
    ],
)
def test_an_impossible_mix_gets_the_form_back_with_the_cause(client, fields, cause):
    response = client.post("/games/", {"mode": "bots", "variant": "train", **fields})
    assert (response.status_code, Room.objects.count()) == (422, 0)
    assert cause in words(response)
    assert fields_of(response)["form_token"]


def test_a_lobby_that_changes_game_takes_that_games_usual_options(ann):
    code = lobby(ann, players=4, teams=True, target=200)
    save(ann, code, variant="train")
    assert rules_of(code) == USUAL
    save(ann, code, players=8, chain=None, rounds="")
    save(ann, code, timer=30)
    assert rules_of(code) == Rules(8, "train")
    save(ann, code, variant="fives")
    assert rules_of(code) == Rules(4, "fives", target=150)


def test_the_tables_rules_give_the_set_the_rounds_and_the_turn():
    told = " ".join(rule_sentences(Rules(7, "train", set=9, blank=50)))
    for part in "6 tiles each", "has 10 rounds", "55 tiles", "one tile a turn", "adds 50", "marker":
        assert part in told


def test_the_home_page_says_which_round_a_saved_game_is_in(ann):
    code = against_bots(ann, "easy", variant="train", set=9, rounds=3)
    assert "Round 1 of 3" in words(ann.client.get("/"))
    play_round(code)
    start_next_round(code)
    assert "Round 2 of 3" in words(ann.client.get("/"))
