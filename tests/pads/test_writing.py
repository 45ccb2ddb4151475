"""Entering, correcting and removing rounds."""

import pytest

from games.pads.services import rounds
from tests.forms import fields_of
from tests.markup import texts
from tests.pads.keeping import NAMES, KeptPad, blocked, complaint, numbered, out

FOUR = NAMES[:4]


def test_points_add_up_until_someone_wins_and_then_no_round_is_taken(ann):
    pad = KeptPad(ann).enter((30, 0), (0, 45))
    assert pad.says("#headline, #lead") == "Round 3 Bo leads this round."
    assert pad.says(".ahead .names") == "Bo"
    assert pad.enter((70, 0)).says("#headline") == "Ann wins!"
    assert pad.csv() == [
        ["round", "Ann", "Bo"],
        ["1", "30", "0"],
        ["2", "30", "45"],
        ["3", "100", "45"],
    ]
    assert "game is over" in complaint(pad.post("rounds", round=4, points_1=9))


def test_a_countdown_says_which_double_is_next_and_charges_for_the_blank(ann):
    pad = KeptPad(ann, NAMES[:3], variant="chickenfoot", rounds=2)
    pad.enter(out(0, "", 12, 0, double_blank=2))
    assert pad.facts.totals == (0, 12, 50)
    assert pad.says("#lead") == "It starts from the 8-8. Bo leads this round."
    assert pad.enter((12, 0, 3)).says("#headline") == "Ann and Bo win!"


def test_a_correction_carries_through_the_later_rounds(ann):
    pad = KeptPad(ann, FOUR, style="jamaica").enter((1, 0), (1, 0), (0, 1), (0, 1))
    assert pad.facts.totals == (0, 1)
    assert "wiped" in pad.says(".remarks")
    pad.write("rounds", round=3, **out(2))
    assert [row[1:] for row in pad.csv()[1:]] == [["1", "0"], ["2", "0"], ["3", "0"], ["0", "0"]]


def test_removing_a_round_moves_the_rest_up_with_their_round_bonuses(ann):
    pad = KeptPad(ann, FOUR, style="puerto-rico-500").enter(
        out(0, 0, 5, 5, 5), out(1, 4, 0, 4, 4, finish="chuchazo")
    )
    assert pad.facts.totals == (115, 187)
    assert pad.write("rounds/1/remove").facts.totals == (0, 212)


def test_rounds_that_a_correction_leaves_after_the_end_are_kept_but_not_counted(ann):
    pad = KeptPad(ann).enter((10, 0), (0, 20)).write("rounds", round=1, points_0=100)
    assert (pad.facts.totals, pad.facts.winners) == ((100, 0), (0,))
    assert "Not counted" in pad.says(".remarks")
    assert pad.path not in ann.client.get("/").text
    assert pad.write("rounds", round=1, points_0=11).facts.totals == (11, 20)
    assert pad.path in ann.client.get("/").text


@pytest.mark.parametrize(
    ("fields", "entry"),
    [
        ({}, numbered("points", (0, 12))),
        ({}, blocked(4, 19)),
        ({"style": "dominican"}, out(2, 7, 14, "", 3, finish="capicua")),
        ({"style": "dominican"}, blocked(7, 7, 1, 3, seat=0, leader=3)),
        ({"variant": "chickenfoot"}, out(1, 0, 0, double_blank=0)),
        ({"variant": "fives-threes"}, out(1, last_tile=4)),
    ],
)
def test_a_rounds_page_holds_it_as_it_was_entered(ann, fields, entry):
    pad = KeptPad(ann, **fields).enter(entry)
    before = pad.facts
    assert pad.write("rounds", **fields_of(pad.get("rounds/1/"), "#entry")).facts == before


def test_a_level_block_asks_who_led_unless_the_pad_knows(ann):
    pad, level = KeptPad(ann, FOUR, style="dominican"), blocked(7, 7, 1, 3, seat=0)
    assert "who led" in complaint(pad.post("rounds", round=1, **level))
    assert pad.enter((0, 10), level).facts.totals == (0, 28)
    pad.write("rounds/1/remove")
    assert pad.facts.totals == (0, 0)
    assert "says who led" in pad.says(".remarks")


def test_points_alone_leave_open_which_partner_leads(ann):
    pad = KeptPad(ann, FOUR, style="cuba").enter({"points_2": 30})
    assert pad.says("#lead") == "Whoever won the last round leads: Ann or Cy."


def test_fives_and_threes_pegs_to_exactly_the_target(ann):
    pad = KeptPad(ann, variant="fives-threes").enter((58, 0))
    pad.write("plays", round=2, points_0=4)
    assert pad.says("#latest, #side-0 small") == "Ann: 4 is too many, so no score. needs 3"
    pad.write("plays", round=2, points_0=3, last="on")  # With the point for chipping out, 4.
    assert (pad.facts.totals, pad.facts.sheet.number) == ((58, 0), 3)
    assert pad.write("plays", round=3, points_0=3).facts.winners == (0,)


@pytest.mark.parametrize("winner", [0, 1])
def test_the_round_that_reaches_an_exact_target_counts_for_both_sides(ann, winner):
    pad = KeptPad(ann, variant="fives-threes").enter((55, 55))
    assert "Only one side" in complaint(pad.post("rounds", round=2, points_0=6, points_1=6))
    pad.enter({f"points_{winner}": 6, f"points_{1 - winner}": 4})
    assert (sorted(pad.facts.totals), pad.facts.winners) == ([59, 61], (winner,))


def test_a_bonus_in_play_cannot_win_the_game(ann):
    pad = KeptPad(ann, FOUR, style="dominican").enter((160, 0))
    pad.write("plays", round=2, bonus="0 salida").write("plays", round=2, bonus="0 pase-corrido")
    assert pad.facts.totals == (185, 0)
    assert "Pase corrido is not scored" in pad.says("#latest")


def test_taking_back_a_rounds_only_play_leaves_no_round(ann):
    pad = KeptPad(ann, variant="fives").write("plays", round=1, points_1=10)
    undo = fields_of(pad.get(), ".pad-actions form")
    assert pad.write("rounds/1/remove", **undo).write("rounds/1/remove", **undo).facts.rounds == ()


@pytest.mark.parametrize("typed", ["22", " 22 ", "6+4+12", "6 + 4 + 12 +", "２２", "+022", "25−3"])
def test_a_number_is_read_however_it_is_typed(ann, typed):
    assert KeptPad(ann).enter((typed, "")).facts.totals == (22, 0)


@pytest.mark.parametrize(
    ("entry", "words"),
    [
        ({"points_0": "6 4"}, "Ann: Type a whole number"),
        ({"points_0": "1.000"}, "Ann: Type a whole number"),
        ({"points_1": "-5"}, "greater than or equal to 0"),
        ({"points_0": ""}, "Type the points"),
        ({"end": "out", "pips_1": "5"}, "Choose who went out"),
        (out(0, "3", "5"), "Ann went out"),
        (out(7, "0", "5"), "valid choice"),
        ({"points_0": "169"}, "the set has only 168 pips"),
        (out(0, "", "200"), "200 pips, and the whole set has only 168"),
        (blocked("4", ""), "Nothing is typed for Bo"),
        (blocked("", ""), "Nothing is typed for Ann and Bo"),
    ],
)
def test_what_is_wrong_or_doubtful_is_named_and_comes_back_as_typed(ann, entry, words):
    pad = KeptPad(ann)
    response = pad.post("rounds", round=1, **entry)
    assert words in complaint(response)
    typed = {name: value for name, value in entry.items() if name.startswith(("points", "pips"))}
    assert typed.items() <= fields_of(response, "#entry").items()
    assert pad.facts.rounds == ()


def test_a_doubtful_entry_is_taken_once_it_is_confirmed(ann):
    pad = KeptPad(ann, variant="fives")
    asked = pad.post("plays", round=1, points_0=7)
    assert "No tile scores 7" in complaint(asked)
    assert pad.write("plays", **fields_of(asked, "#entry"), sure="on").facts.totals == (7, 0)


def test_a_form_that_is_sent_twice_writes_once(ann):
    pad = KeptPad(ann, variant="fives")
    play = fields_of(pad.get("rounds/1/?by=play"), "#entry") | {"points_0": 10}
    assert pad.write("plays", **play).write("plays", **play).facts.totals == (10, 0)
    pad.write("rounds", round=1, points_1=5).write("rounds", round=1, points_1=5)
    pad.enter((5, 0), (0, 5))
    removal = fields_of(pad.get("rounds/1/"), "#removing form")
    pad.write("rounds/1/remove", **removal).write("rounds/1/remove", **removal)
    assert pad.facts.totals == (5, 5)


def test_of_two_who_enter_one_round_the_second_is_told_and_loses_nothing(ann):
    pad = KeptPad(ann)
    first, second = (fields_of(pad.get("rounds/1/"), "#entry") for _ in range(2))
    pad.write("rounds", **first | {"points_0": 20}).write("rounds", **second | {"points_0": 20})
    refused = pad.post("rounds", **second | {"points_1": 9})
    assert "Round 1 now has: Ann 20, Bo –. If yours is a new round" in complaint(refused)
    assert pad.facts.totals == (20, 0)
    assert pad.write("rounds", **fields_of(refused, "#entry")).facts.totals == (20, 9)


def test_a_stale_page_neither_corrects_nor_removes_another_round(ann):
    pad = KeptPad(ann).enter((1, 0), (2, 0), (4, 0))
    page = pad.get("rounds/2/")
    pad.write("rounds/1/remove")
    assert pad.post("rounds/2/remove", **fields_of(page, "#removing form")).status_code == 409
    refused = pad.post("rounds", **fields_of(page, "#entry") | {"points_0": 8})
    assert "Send yours again to replace it" in complaint(refused)
    assert pad.facts.totals == (6, 0)


def test_a_round_cannot_be_skipped_or_go_past_the_last(ann, monkeypatch):
    monkeypatch.setattr(rounds, "MOST_ROUNDS", 1)
    pad = KeptPad(ann)
    assert "as round 1" in complaint(pad.post("rounds", round=3, points_0=5))
    assert "full" in complaint(pad.enter((5, 0)).post("rounds", round=2, points_0=5))


def test_names_stay_text_on_the_page_and_in_a_spreadsheet(ann):
    pad = KeptPad(ann, ("<b>Íñigo</b>", "=1+1")).enter((5, 0))
    for route in ("", "rounds/1/", "print/", "manage/"):
        assert "<b>Íñigo" not in pad.get(route).text
    assert texts(pad.get("print/"), "tfoot td") == ["<b>Íñigo</b> 5", "=1+1 0"]
    assert pad.csv()[0] == ["round", "<b>Íñigo</b>", "'=1+1"]


def test_a_longer_pad_costs_no_more_queries(ann, django_assert_num_queries):
    pad = KeptPad(ann).enter(*[(1, 0)] * 12)
    with django_assert_num_queries(3):
        pad.get()
