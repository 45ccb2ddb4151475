import json
from itertools import chain, pairwise
from random import Random

import pytest

from games.engine import Deal, Ending, Match, Play, Position, Reason, parse_action, pips, replay
from games.engine.boards.line import Line
from games.engine.options import COUNT, TALLY
from games.engine.variants.countdown import Countdown
from tests.positions import (
    EVERY_RULES,
    HOUSE_RULES,
    random_round,
    record_of,
    with_hidden_tiles_exchanged,
)


def some(things):
    """The things, which must not be none: a loop over none would check nothing."""
    found = list(things)
    assert found
    return found


def ends_of(rounds, *, out):
    """The last position of each round that ended so, where the winner scores the hands."""
    ended = (positions[-1] for positions in rounds if positions[0].rules.variant.hands_score)
    return some(e for e in ended if all(e.hands) != out and not e.rules.variant.low_wins)


@pytest.fixture(scope="module")
def rounds():
    """A round under every variant and option."""
    random = Random(1)
    return [list(random_round(rules, random)) for rules in EVERY_RULES]


def test_hands_board_and_boneyard_are_always_exactly_the_set(rounds):
    for now in chain(*rounds):
        laid = (play.tile for play in now.board.laid)
        variant = now.rules.variant
        aside = [variant.opening_double(now.rules, 1)] if isinstance(variant, Countdown) else []
        everywhere = chain(*now.hands, now.boneyard, laid, aside)
        assert sorted(everywhere) == sorted(now.rules.tile_set.tiles)


def test_every_round_ends_out_or_with_nothing_to_play_or_draw(rounds):
    assert all(last.outcome.hands == last.hands for *_, last in rounds)
    played_out = (last for *_, last in rounds if last.outcome.end is not Ending.TARGET)
    for last in some(last for last in played_out if all(last.hands)):
        assert not any(last.board.plays(tile) for tile in chain(*last.hands))
        assert not last.view(None).drawable


@pytest.fixture(scope="module")
def games():
    """The first rounds of a game under every house rule."""
    random, played = Random(3), []
    for rules in HOUSE_RULES:
        now, ends = Position.dealt(rules, Deal.shuffled(rules, random)), []
        while True:
            while now.legal:
                now = now.apply(random.choice(now.legal))
            ends.append(now)
            if now.winners is not None or len(ends) == (9 if rules.marks else 2):
                break
            now = now.next_round(Deal.shuffled(rules, random, len(ends) + 1))
        played.append(Match(rules, ("",) * rules.players, tuple(ends)))
    return played


def test_going_out_scores_the_pips_that_count_to_within_rounding(rounds):
    for last in some(last for last in ends_of(rounds, out=True) if not last.rules.marks):
        spared = () if last.rules[COUNT] == "all" else last.rules.side_of(last.hands.index(()))
        left = sum(pips(hand) for seat, hand in enumerate(last.hands) if seat not in spared)
        [hands] = (item for item in last.scored if item.reason == Reason.HANDS)
        assert abs(hands.points - left) <= 2 * bool(last.board.count)


def test_a_block_goes_to_one_of_the_lightest_that_were_compared(rounds):
    for last in ends_of(rounds, out=False):
        held = {who: sum(pips(last.hands[s]) for s in who) for who in last.outcome.compared}
        lightest = [seat for who in held if held[who] == min(held.values()) for seat in who]
        level = len(set(map(last.rules.side_of, lightest))) > 1
        assert last.outcome.winner in lightest or (level and last.outcome.winner is None)


def test_partners_share_a_score_that_is_the_sum_of_its_items(games):
    for last in (last for game in games for last in game.rounds):
        for seat, points in enumerate(last.points):
            side = last.rules.side_of(seat)
            assert points == sum(item.points for item in last.scored if item.seat in side)


def test_a_tally_rises_by_one_and_six_love_always_leaves_a_side_on_nothing(games):
    for last in some(last for game in games if game.rules.marks for last in game.rounds):
        assert (last.winners is not None) == (max(last.scores) == 6)
        assert last.outcome.wiped or max(last.points) == (last.outcome.winner is not None)
        assert not (last.outcome.wiped and any(last.scores))
        assert last.rules[TALLY] != "six-love" or 0 in last.scores


def test_each_round_starts_from_those_before_it(games):
    for game in games:
        for number, (last, now) in enumerate(pairwise(game.rounds), 1):
            won = [each for each in game.rounds[:number] if each.outcome.winner is not None]
            assert (now.start.scores, now.start.rounds_won) == (last.scores, len(won))


def test_a_rotating_lead_moves_on_one_seat_a_round(games):
    for game in some(game for game in games if game.rules.variant.rotates_lead(game.rules)):
        first, players = game.rounds[0].leader, game.rules.players
        leaders = [last.leader for last in game.rounds]
        assert leaders == [(first + number) % players for number in range(len(leaders))]


def test_a_game_reads_back_from_its_record(games):
    for game in games:
        assert replay(json.loads(json.dumps(record_of(game)))) == game


def test_a_view_is_the_same_whatever_the_hidden_tiles_are(rounds):
    random = Random(2)
    for positions in rounds:
        now = random.choice(positions[:-1])
        for seat in (*now.rules.seats, None):
            assert with_hidden_tiles_exchanged(now, seat, random).view(seat) == now.view(seat)


def test_every_legal_action_reads_back_from_its_notation(rounds):
    for now in chain(*rounds[::3]):
        assert [parse_action(str(action)) for action in now.legal] == list(now.legal)


def test_plays_that_share_a_choice_have_the_same_future(rounds):
    def future(board):
        follow_ups = (board.lay(play) for tile in tiles for play in board.plays(tile))
        return sum(board.count), tuple(sorted((b.laid[-1].tile, sum(b.count)) for b in follow_ups))

    for now in some(now for now in chain(*rounds[::7]) if isinstance(now.board, Line)):
        tiles = [*chain(*now.hands), *now.boneyard]
        for tile in {action.tile for action in now.legal if isinstance(action, Play)}:
            offered = {future(now.board.lay(play)) for play in now.board.choices(tile)}
            assert offered == {future(now.board.lay(play)) for play in now.board.plays(tile)}
