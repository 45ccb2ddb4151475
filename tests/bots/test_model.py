from dataclasses import replace
from random import Random

import pytest
from hypothesis import given
from hypothesis import strategies as st

from games.bots.boards import strategy_for
from games.bots.boards.line.ends import ends_of
from games.bots.fast.playout import play_out
from games.bots.fast.strategy import FastStrategy
from games.bots.knowledge import Knowledge
from games.bots.search.sampling import SupposedDeal
from games.bots.search.stakes import Odds
from games.engine import STYLES, Deal, Play, Position, Rules
from tests.positions import EVERY_RULES, random_round, seeds

modelled = st.sampled_from([r for r in EVERY_RULES if isinstance(strategy_for(r), FastStrategy)])


def weights_of(rules):
    return strategy_for(rules).weights_for(rules)


def fast_board_of(board, rules):
    return strategy_for(rules).fast_board(board, weights_of(rules))


def fast_moves(view):
    return strategy_for(view.rules).fast_moves(view)


class Followed:
    """A layout that makes each move of a play-out on the engine's position too."""

    def __init__(self, layout, positions):
        self.layout, self.positions, self.fits = layout, positions, layout.fits

    def pick(self, hand, feared):
        # Plays that leave the same tiles fitting may differ later, so all are kept until then.
        tile, layout, points = self.layout.pick(hand, feared)
        after = [
            now.apply(play)
            for now in map(past_draws_and_passes, self.positions)
            if now.turn is not None and now.rules.tile_set.mask_of(now.hands[now.turn]) == hand
            for play, (laid, its_layout, scored) in fast_moves(now.view(now.turn)).items()
            if (laid, its_layout.fits, scored) == (tile, layout.fits, points)
        ]
        self.positions[:] = after
        return tile, Followed(layout, self.positions), points


def past_draws_and_passes(now):
    while now.legal and not isinstance(now.legal[0], Play):
        now = now.apply(now.legal[0])
    return now


def fitting(board, rules):
    return rules.tile_set.mask_of(filter(board.fits, rules.tile_set.tiles))


def points_on(board, rules):
    return sum(item.points for item in rules.variant.score_tile(board, 0))


def with_plays(rules, random):
    return [
        now for now in random_round(rules, random) if now.legal and fast_moves(now.view(now.turn))
    ]


@given(modelled, seeds)
def test_the_model_follows_the_engine_move_by_move(rules, seed):
    positions = with_plays(rules, Random(seed))[1:]
    layout = fast_board_of(positions[0].board, rules)
    for now in positions:
        assert layout.fits == fitting(now.board, rules) == fast_board_of(now.board, rules).fits
        tile = Random(seed).choice(now.legal).tile
        boards = map(now.board.lay, now.board.choices(tile))
        assert sorted(
            (after.fits, points) for _, after, points in layout.moves(rules.tile_set.bit_of[tile])
        ) == sorted((fitting(board, rules), points_on(board, rules)) for board in boards)
        layout = step(layout, now, positions[-1].board.laid, rules)


def step(layout, now, laid, rules):
    """The model's own layout after the play that was made next, if one was."""
    if len(now.board.laid) == len(laid):
        return None
    play = laid[len(now.board.laid)]
    expected = fast_board_of(now.board.lay(play), rules)
    return next(
        after
        for _, after, _ in layout.moves(rules.tile_set.bit_of[play.tile])
        if same(after, expected)
    )


def same(layout, other):
    def open_ways(mesh):
        return {key: mesh._ways[key] for key in mesh._gaps if mesh._ways[key]}

    return layout is other or (hasattr(layout, "_gaps") and open_ways(layout) == open_ways(other))


@given(modelled, seeds)
def test_a_play_out_is_a_legal_round_with_the_engines_score(rules, seed):
    random = Random(seed)
    check_a_play_out(random.choice(with_plays(rules, random)), random)


@pytest.mark.parametrize(
    ("rules", "reasons"),
    [
        (STYLES["dominican"], {"capicua", "pase-corrido", "salida"}),
        (STYLES["puerto-rico-500"], {"capicua", "chuchazo", "early-round"}),
        (Rules(6, "triangle-points"), {"bridge", "hexagon", "draw", "pass"}),
    ],
)
def test_a_play_out_earns_each_bonus_and_penalty_that_the_engine_gives(rules, reasons):
    random, unseen = Random(0), set(reasons)
    for _ in range(300):
        now = Position.dealt(rules, Deal.shuffled(rules, random))
        unseen -= {item.reason for item in check_a_play_out(now, random).scored}
        if not unseen:
            break
    assert not unseen


def check_a_play_out(now, random):
    """Returns the engine's position at its end."""
    rules = now.rules
    now = replace(now, scores=(2,) * rules.players)
    view = now.view(now.turn)
    knowledge = Knowledge(view)
    play, (tile, layout, points) = random.choice(list(fast_moves(view).items()))
    world = SupposedDeal(
        list(map(rules.tile_set.mask_of, now.hands)),
        [rules.tile_set.bit_of[t] for t in now.boneyard[: view.drawable]],
    )
    followed = [now.apply(play)]

    move = tile, Followed(layout, followed), points
    played = play_out(
        world, now.turn, move, knowledge.unlaid, knowledge.lacks, 99, rules.variant.drawing
    )

    hands, last, stakes = played.hands, played.layers[-1], strategy_for(rules).stakes(view, Odds())
    held = list(map(rules.tile_set.pips, hands))
    winner, scores = stakes.settle(held, last, not hands[last], *stakes.earned_in(played))
    alike = [
        end
        for end in map(past_draws_and_passes, followed)
        if end.outcome
        and list(map(rules.tile_set.mask_of, end.hands)) == hands
        and (end.outcome.winner, list(end.scores)) == (winner, scores)
    ]
    assert alike
    return alike[0]


def test_the_model_of_an_empty_line_leads_as_the_engine_does():
    for rules in Rules(variant="draw"), Rules(variant="fives"):
        empty, style = rules.variant.empty_board(rules, 1), weights_of(rules)
        for tile in rules.tile_set.tiles:
            line = empty.lay(Play(tile))
            expected = rules.tile_set.bit_of[tile], ends_of(line, style), points_on(line, rules)
            assert ends_of(empty, style).moves(rules.tile_set.bit_of[tile]) == [expected]


@given(modelled.filter(lambda rules: rules.tile_set.corners == 2), seeds)
def test_a_line_picks_the_move_with_most_merit(rules, seed):
    for now in with_plays(rules, Random(seed)):
        ends, hand = (
            ends_of(now.board, weights_of(rules)),
            rules.tile_set.mask_of(now.hands[now.turn]),
        )
        merits = {
            move: merit for merit, move in ends.merits(hand, rules.tile_set.mask_of(now.boneyard))
        }
        assert merits[ends.pick(hand, rules.tile_set.mask_of(now.boneyard))] == max(merits.values())
