from itertools import chain, permutations
from random import Random

import pytest

from games.bots import HintReason, advise, choose
from games.bots.boards import strategy_for
from games.bots.boards.line.pegging.ends import CountedEnds, move_to
from games.bots.boards.line.pegging.reading import PeggingReader
from games.bots.coach import remarks
from games.bots.knowledge import Knowledge
from games.bots.search.stakes import Odds
from games.engine import Play, Reason, Stuck, parse_tiles
from games.render.boards.line.pegging.renderer import PeggingRenderer
from games.render.hints import explain
from tests.boards.pegging.positions import late_rounds, position
from tests.positions import with_hidden_tiles_exchanged

# Seat 1 is to play on two 6s. 6-3 makes 15, 6-6 is down, 6-0 makes 12, and 6-1 makes 13.
HANDS = "6-6 5-4 4-1 2-2 2-1 5-1 4-4", "6-3 6-0 6-1 5-5 3-2 1-1 4-0"
OWN_REASONS = list(PeggingRenderer.hint_sentences({}))


@pytest.fixture(scope="module")
def turns():
    positions = chain(*late_rounds(8))
    return [now for now in positions if now.legal and isinstance(now.legal[0], Play)]


@pytest.mark.parametrize("level", ["medium", "hard"])
@pytest.mark.parametrize(("score", "tile"), [(0, "6-3"), (57, "6-0"), (53, "6-3"), (55, "6-0")])
def test_a_level_takes_the_most_that_does_not_pass_the_target(level, score, tile):
    view = position(*HANDS, actions="6-6", scores=(0, score)).view(1)
    assert str(choose(view, level, Random(0)).tile) == tile


@pytest.mark.parametrize("level", ["medium", "hard"])
def test_a_level_allows_for_the_point_for_chipping_out(level):
    def chosen(score):
        now = position(
            "6-6 3-1 0-0", "6-3 6-1", actions="6-6, 6-3 left, 3-1 left", scores=(0, score)
        )
        return now.apply(choose(now.view(1), level, Random(0)))

    # The last tile makes 2 on the 6s, or 18 on the 1, and 8 has been scored on the way.
    assert [chosen(score).winners for score in (52, 46)] == [(1,), (1,)]


def test_a_play_out_is_a_legal_round_with_the_engines_score(turns, monkeypatch):
    merits = CountedEnds.merits
    for now in turns[::9]:
        view = now.view(now.turn)
        trial = strategy_for(now.rules).trial(view, Knowledge(view), Random(0), Odds())
        hands, play = list(map(now.rules.tile_set.mask_of, now.hands)), view.choices[0]
        with monkeypatch.context() as patch:  # So that the engine can tell what it will choose.
            patch.setattr(CountedEnds, "merits", lambda *a: ((rank(m), m) for _, m in merits(*a)))
            sequel = trial.play_out(hands, trial.moves[play])
        end = now.apply(play)
        while end.legal:
            end = end.apply(max(end.legal, key=lambda action, end=end: rank_of(end, action)))
        events = end.events[len(now.events) :]
        points = [
            sum(item.points for event in events for item in event.scored if item.seat == seat)
            for seat in now.rules.seats
        ]
        stuck = sum((event.action is Stuck.PASS) << turn for turn, event in enumerate(events))
        assert (sequel.end, sequel.points, sequel.stuck) == (end.outcome.end, points, stuck)
        assert sequel.hands == list(map(now.rules.tile_set.mask_of, end.hands))


def rank(move):
    tile, ends, _ = move
    return tile, sorted(map(ends._line.kind_of, ends._line.tips))


def rank_of(now, action):
    return action is Stuck.PASS or rank(move_to(now.board.lay(action), now.rules.variant))


def test_a_seat_that_passed_up_eight_is_not_thought_to_hold_it_unless_eight_was_too_many():
    def odds_of_holding_6_3(score):
        now = position(*HANDS, actions="6-6, 6-1 left", scores=(0, score))
        reader = PeggingReader(now.view(0), Knowledge(now.view(0)))
        dealt = (parse_tiles(f"{tile} 6-1 5-5 3-2 1-1 4-0 3-0") for tile in ("6-3", "0-0"))
        bits = ([now.rules.tile_set.bit_of[tile] for tile in hand] for hand in dealt)
        holding, lacking = (reader.likelihood([[], hand]) for hand in bits)
        return holding / lacking

    assert odds_of_holding_6_3(0) < 0.1 < 0.2 < odds_of_holding_6_3(56)


def test_near_the_target_no_hint_depends_on_a_hidden_tile(turns):
    for now in [now for now in turns if len(now.legal) > 1][::60]:
        other = with_hidden_tiles_exchanged(now, now.turn, Random(0))
        assert advise(now.view(now.turn)) == advise(other.view(now.turn))


def gain(now, play):
    return sum(item.points for item in now.apply(play).events[-1].scored)


def is_over(now, play):
    return Reason.OVER in [item.reason for item in now.apply(play).events[-1].scored]


def replies(now, play):
    """For each tile that the seat has not seen, the most that the next seat could score with it."""
    board, seat = now.board.lay(play), now.rules.seat_after(now.turn)
    unseen = set(chain(*now.hands, now.boneyard)) - set(now.hands[now.turn])

    def scored(reply):
        points = now.rules.variant.payouts.get(sum(board.lay(reply).count), 0)
        points += len(now.hands[seat]) == 1
        return points if now.scores[seat] + points <= 61 else 0

    return [max(map(scored, board.plays(tile)), default=0) for tile in unseen]


def is_true(now, play, rival, reason, values):
    points, against, is_last = (
        values.get("points"),
        values.get("against"),
        len(now.hands[now.turn]) == 1,
    )
    match reason:
        case HintReason.REACHES_TARGET:
            return gain(now, play) == points and now.turn in now.apply(play).winners
        case HintReason.CHIPS_OUT:
            return is_last and gain(now, play) == points > 0
        case HintReason.CHIPS_OUT_OVER:
            return is_last and is_over(now, play)
        case HintReason.STAYS_UNDER:
            return gain(now, play) == points > 0 and is_over(now, rival)
        case HintReason.FEWER_WINNING_ANSWERS:
            need = 61 - now.scores[values["seat"]]
            its, theirs = (replies(now, each).count(need) for each in (play, rival))
            return values["tiles"] == its < theirs == against
        case HintReason.LOWER_BEST_ANSWER:
            return points == max(replies(now, play)) < max(replies(now, rival)) == against
        case HintReason.FEWER_SCORING_ANSWERS:
            its, theirs = (sum(map(bool, replies(now, each))) for each in (play, rival))
            return values["tiles"] == its < theirs == against
        case HintReason.SCORES | HintReason.SCORES_MORE:
            return gain(now, play) == points > gain(now, rival)


@pytest.fixture(scope="module")
def remarks_made(turns):
    return [
        (now, play, rival, *remark)
        for now in [*turns, position(*HANDS, actions="6-6", scores=(0, 55))]
        if (view := now.view(now.turn))
        for play, rival in list(permutations(view.choices, 2))[:3] or [(view.choices[0], None)]
        for remark in remarks(view, play, rival)
    ]


@pytest.mark.parametrize(
    "reason",
    [*OWN_REASONS, HintReason.FEWER_SCORING_ANSWERS, HintReason.SCORES, HintReason.SCORES_MORE],
)
def test_a_reason_is_true_and_has_a_sentence(reason, remarks_made):
    given = [remark for remark in remarks_made if remark[3] is reason]
    assert given
    assert [remark for remark in given if not is_true(*remark)] == []
    assert "%" not in explain(reason, given[0][4], ["Ana", "Ben", "Cai", "Dee"])


def test_the_coach_never_speaks_of_pips_left_in_the_hand(remarks_made):
    assert [reason for *_, reason, values in remarks_made if "pips" in values] == []
