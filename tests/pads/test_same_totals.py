"""Random games are played on the engine and typed into a pad, which must agree at every round."""

from collections import Counter
from random import Random

import pytest

from games.engine import STYLES, Deal, Ending, Play, Position, Reason, Rules, next_start, pips
from games.engine.scoring.bonuses import IN_PLAY
from games.engine.variants.countdown import DOUBLE_BLANK
from games.render.set_up.games import usual_games
from games.render.set_up.options import as_fields
from tests.pads.keeping import NAMES, KeptPad, numbered
from tests.positions import HOUSE_RULES, PLAIN_RULES

OFFERED = {**usual_games(), **STYLES}


def random_game(rules, random, most_rounds):
    """The last position of each round, up to the game's end."""
    now = None
    for number in range(1, most_rounds + 1):
        now = Position.dealt(rules, Deal.shuffled(rules, random, number), next_start(rules, now))
        while now.legal:
            now = now.apply(random.choice(now.legal))
        yield now
        if now.winners is not None:
            return


def tile_points(now, event):
    """What a player would call for an action, before any rule on the target or on going out."""
    if not (now.rules.variant.exact_target and isinstance(event.action, Play)):
        return sum(item.points for item in event.scored)
    board = now.rules.variant.empty_board(now.rules, now.start.number)
    for each in now.events:
        board = now.rules.variant.board_after(board, each.seat, each.action)
        if each is event:
            return sum(item.points for item in now.rules.variant.score_tile(board, event.seat))
    raise AssertionError("The event is not of this round.")


def type_in(pad, now):
    """Write a round as those at the table would: points as they come, then the hands."""
    rules, outcome, number = now.rules, now.outcome, now.start.number
    chips_out = outcome.end is Ending.OUT and not rules.variant.hands_score
    for event in now.events[:-1] if chips_out else now.events:
        if rules.variant.tiles_score and (points := tile_points(now, event)):
            pad.write("plays", round=number, **{f"points_{event.seat}": points})
        for item in event.scored:
            if item.reason in IN_PLAY:
                side = rules.side_number(item.seat)
                pad.write("plays", round=number, bonus=f"{side} {item.reason}")
    if outcome.end is Ending.TARGET:
        return
    last = [event for event in now.events if isinstance(event.action, Play)][-1]
    fields = {"end": outcome.end, **numbered("pips", map(pips, now.hands))}
    fields["seat"] = outcome.winner if outcome.end is Ending.OUT else last.seat
    if chips_out:
        fields["last_tile"] = tile_points(now, last)
    if now.start.leader is None:  # Otherwise the pad must know.
        fields["leader"] = now.leader
    for seat, hand in enumerate(now.hands):
        if DOUBLE_BLANK in hand:
            fields["double_blank"] = seat
    for item in outcome.scored:
        if item.reason in (Reason.CAPICUA, Reason.CHUCHAZO):
            fields["finish"] = item.reason
    pad.write("rounds", round=number, **fields)


def check_game(keeper, rules, seed, most_rounds):
    """Returns the reasons that the game scored for."""
    pad = KeptPad(keeper, NAMES[: rules.players], **as_fields(rules))
    totals, reasons = [], Counter()
    for now in random_game(rules, Random(seed), most_rounds):
        type_in(pad, now)
        sheet, leader = pad.facts.sheet, next_start(rules, now).leader
        assert (sheet.scores, sheet.winners) == (now.scores, now.winners), (rules, seed)
        if now.winners is None:
            assert sheet.leaders == (None if leader is None else (leader,)), (rules, seed)
        totals.append([str(each) for each in (now.start.number, *now.scores[: len(rules.sides)])])
        reasons.update(item.reason for item in now.scored)
    assert pad.csv()[1:] == totals
    return reasons


@pytest.mark.parametrize("game", OFFERED)
def test_a_pad_agrees_with_the_engine_in_every_game_and_style(ann, game):
    assert check_game(ann, OFFERED[game], seed=1, most_rounds=2)


@pytest.mark.slow
def test_it_agrees_through_whole_games_and_under_house_rules(ann, settings):
    settings.RATE_LIMITS = False
    reasons = Counter()
    with_rare_scores = [STYLES["dominican"], Rules(4, "fives-threes", teams=True, target=25)]
    for seed, rules in enumerate([*OFFERED.values(), *with_rare_scores * 4]):
        reasons += check_game(ann, rules, seed, most_rounds=20)
    for seed, rules in enumerate([*HOUSE_RULES[::2], *PLAIN_RULES[::13]]):
        reasons += check_game(ann, rules, seed, most_rounds=1 if rules.variant.tiles_score else 2)
    assert set(Reason) - set(reasons) <= {Reason.HEXAGON, Reason.CHUCHAZO}  # Rare in random play.
