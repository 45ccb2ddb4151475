"""House rules and styles, on positions small enough to read."""

import pytest

from games.engine import (
    STYLES,
    Ending,
    Objection,
    Position,
    RoundStart,
    Rules,
    RulesError,
    next_start,
    parse_action,
    style_of,
)
from tests.positions import deal_of, position


def scored(now):
    return [(item.seat, item.reason, item.points) for item in now.scored]


def later_round(style, start, *hands, actions):
    rules = STYLES[style]
    dealt = Position.dealt(rules, deal_of(rules, *hands), start)
    return dealt.apply_all(map(parse_action, actions.split(",")))


def going_out(style, last, first="6-5", then="5-4 right, 4-3 right, 3-2 right", **options):
    """Seat 0 leads, the others lay a tile each, and it goes out with its second."""
    others = [f"{play.split()[0]} {n}-1" for n, play in enumerate(then.split(","))]
    hands = f"{first} {last.split()[0]}", *others
    actions = f"{first}, {then}, {last}"
    rules = Rules(4, **STYLES[style].options() | options)
    dealt = Position.dealt(rules, deal_of(rules, *hands), RoundStart(9, (0,) * 4, 0, 8))
    return dealt.apply_all(map(parse_action, actions.split(",")))


@pytest.mark.parametrize("end", ["left", "right"])
def test_going_out_with_a_tile_that_fits_both_ends_is_a_capicua(end):
    assert scored(going_out("dominican", f"6-2 {end}")) == [(0, "hands", 6), (0, "capicua", 25)]


@pytest.mark.parametrize("last", ["6-6 left", "6-2 left"])
def test_going_out_on_two_equal_ends_is_no_capicua(last):
    now = going_out("dominican", last, then="5-4 right, 4-3 right, 6-3 right")
    assert scored(now) == [(0, "hands", 6)]


def test_going_out_with_double_blank_is_a_chuchazo_unless_both_ends_were_blank():
    then = "5-4 right, 4-3 right, 3-0 right"
    assert scored(going_out("puerto-rico-500", "0-0 right", then=then))[1] == (0, "chuchazo", 100)
    assert (
        len(
            scored(going_out("puerto-rico-500", "0-0 right", "5-0", "5-4 left, 4-3 left, 3-0 left"))
        )
        == 1
    )
    assert len(scored(going_out("dominican", "0-0 right", then=then))) == 1


def test_puerto_ricos_round_bonuses_go_by_the_rounds_that_had_a_winner():
    blocked = position("6-6 2-1", "3-0", "1-0", "1-1", actions="6-6", style="puerto-rico-500")
    assert scored(blocked) == [(2, "hands", 9), (2, "early-round", 100)]
    tied = position("6-6 2-1", "3-0", "2-0", "1-1", actions="6-6", style="puerto-rico-500")
    start = next_start(tied.rules, tied)
    assert (start.number, start.rounds_won) == (2, 0)
    won = later_round("puerto-rico-500", start, "6-6", "3-0", "2-0", "1-1", actions="6-6")
    assert scored(won) == [(0, "hands", 7), (0, "early-round", 100)]


@pytest.mark.parametrize("leader", range(4))
def test_a_tied_block_never_goes_to_a_fixed_side(leader):
    hands = ["6-6 2-1", "3-0", "4-1", "5-0"]
    hands = hands[-leader:] + hands[:-leader]
    for style in "puerto-rico", "jamaica":
        assert position(*hands, actions="6-6", style=style).outcome.winner is None
    assert position(*hands, actions="6-6", style="dominican").outcome.winner == leader


@pytest.mark.parametrize(
    ("blocked", "winner", "points", "compared"),
    [
        ("difference", 2, 3, ((0, 2), (1, 3))),
        ("side", 2, 12, ((0, 2), (1, 3))),
        ("hand", 3, 9, ((0,), (1,), (2,), (3,))),
        ("blocker", 0, 12, ((0,), (1,))),
    ],
)
def test_a_block_is_won_by_the_hands_that_the_rule_compares(blocked, winner, points, compared):
    hands = "6-6 4-1", "5-5", "3-1", "2-0"
    now = position(*hands, actions="6-6", variant="block", teams=True, blocked=blocked)
    assert (scored(now), now.outcome.compared) == ([(winner, "hands", points)], compared)


def test_a_tile_that_blocks_the_round_earns_no_pase_corrido():
    now = position("6-6 2-1", "5-5", "4-4", "3-3", actions="6-6", style="dominican")
    assert (now.outcome.end, scored(now)) == (Ending.BLOCKED, [(0, "hands", 27)])


def test_a_pase_corrido_is_scored_at_the_third_pass_and_can_come_again():
    hands, passes = ("6-6 6-5 6-4", "1-0", "2-0", "3-0"), "pass, pass, pass"
    assert scored(position(*hands, actions="6-6, pass, pass", style="dominican")) == []
    now = position(*hands, actions=f"6-6, {passes}, 6-5 left, {passes}", style="dominican")
    assert scored(now) == [(0, "pase-corrido", 25)] * 2


@pytest.mark.parametrize(
    ("score", "target", "paid"), [(174, 200, 25), (175, 200, 0), (0, None, 25)]
)
def test_a_salida_is_paid_unless_it_would_reach_the_target(score, target, paid):
    hands, actions = ("6-6 1-1", "1-0", "6-2 3-3", "2-0"), "6-6, pass, 6-2 left"
    now = position(*hands, actions=actions, scores=(score, 0) * 2, style="dominican", target=target)
    assert now.points == (paid, 0, paid, 0)


def test_a_last_tile_that_also_leaves_nothing_playable_is_out():
    now = position("6-6", "1-0", "5-5", "2-0", actions="6-6", style="cuba")
    assert (now.outcome.end, now.outcome.winner, now.outcome.compared) == (Ending.OUT, 0, ())


def test_a_rotating_lead_moves_on_from_the_last_leader_after_a_tie():
    now = position("3-0", "2-0", "1-1", "6-6 2-1", actions="6-6", style="venezuela")
    assert (now.outcome.winner, now.leader, next_start(now.rules, now).leader) == (None, 3, 0)


def test_in_cut_throat_wins_that_are_not_in_a_row_count_until_everyone_has_scored():
    hands = "6-6", "1-0", "2-0", "3-0"
    now = position(*hands, actions="6-6", scores=(5, 2, 1, 0), style="cut-throat")
    assert (now.scores, now.winners, now.outcome.wiped) == ((6, 2, 1, 0), (0,), False)
    now = position(*hands, actions="6-6", scores=(0, 5, 1, 1), style="cut-throat")
    assert (now.scores, now.winners, now.outcome.wiped) == ((0, 0, 0, 0), None, True)
    assert next_start(now.rules, now).leader is None


@pytest.mark.parametrize("target", [None, 25, 500])
def test_six_marks_win_whatever_the_target_is(target):
    options = {"actions": "6-6", "tally": "first-to-six", "target": target}
    assert position("6-6", "5-5", scores=(4, 5), **options).winners is None
    assert position("6-6", "5-5", scores=(5, 5), **options).winners == (0,)


@pytest.mark.parametrize(
    ("players", "options", "cause"),
    [
        (5, {}, (Objection.PLAYERS, "players", 4)),
        (3, {"teams": True}, (Objection.TEAMS_NEED_FOUR, "teams", None)),
        (4, {"hand": 14, "set": 9}, (Objection.HANDS_TOO_BIG, "hand", 13)),
        (
            4,
            {"teams": True, "blocked": "blocker"},
            (Objection.NEEDS_BLOCK_WITH_TEAMS, "blocked", None),
        ),
        (
            4,
            {"variant": "block", "bonuses": "dominican"},
            (Objection.NEEDS_BLOCK_WITH_TEAMS, "bonuses", None),
        ),
        (
            4,
            STYLES["dominican"].options() | {"tally": "six-love"},
            (Objection.TALLY_WITH_BONUSES, "bonuses", None),
        ),
        (2, {"variant": "triangle-points", "hand": 9}, (Objection.NOT_TAKEN, "hand", None)),
        (2, {"hand": True}, (Objection.BAD_VALUE, "hand", None)),
    ],
)
def test_an_impossible_mix_is_refused_with_its_cause(players, options, cause):
    with pytest.raises(RulesError) as refusal:
        Rules(players, **options)
    assert (refusal.value.objection, refusal.value.option, refusal.value.most) == cause


def test_rules_are_a_style_until_an_option_that_matters_is_changed():
    def changed(style, **options):
        return style_of(Rules(4, **STYLES[style].options() | options))

    assert [changed(style) for style in STYLES] == list(STYLES)
    assert changed("jamaica", target=None, count="all", reserve=2, hand=7) == "jamaica"
    assert changed("cuba", hand=9) is changed("dominican", target=100) is style_of(Rules()) is None
