from itertools import chain, pairwise
from random import Random

import pytest

from games.bots import LEVELS, advise, choose
from games.bots.boards.tree.quick_round import QuickRound, move_of
from games.bots.coach import remarks
from games.engine import Play, Stuck, Tile, parse_action
from games.render.boards.tree.renderer import TreeRenderer
from games.render.hints import Rival, explain
from tests.boards.tree.positions import opened, random_rounds
from tests.positions import with_hidden_tiles_exchanged


def test_the_quick_round_plays_as_the_engine_does():
    for positions in random_rounds():
        first, tile_set = positions[0], positions[0].rules.tile_set
        stock = [tile_set.bit_of[tile] for tile in first.boneyard]
        hands = list(map(tile_set.mask_of, first.hands))
        quick = QuickRound.seen_in(first.view(0)).dealt(hands, stock)
        for now, after in pairwise(positions):
            action, view = after.events[-1].action, now.view(now.turn)
            if not (now.events and now.events[-1].action is Stuck.DRAW):
                assert (quick.turn, quick.over) == (now.turn, False)
                turn, playable = quick.turns, quick.playable()
                assert quick.stuck >> turn == isinstance(action, Stuck)
            if isinstance(action, Play):
                assert playable == tile_set.mask_of({play.tile for play in now.legal})
                assert QuickRound.seen_in(view).ends == quick.ends
                quick.lay(*move_of(view, action))
        assert quick.over or (not quick.playable() and quick.over)
        assert tuple(quick.penalties()) == positions[-1].points


def test_no_choice_or_hint_depends_on_a_hidden_tile():
    random = Random(1)
    for positions in random_rounds()[::4]:
        now = [each for each in positions if len(each.view(each.turn).choices) > 1][-1]
        view = now.view(now.turn)
        other = with_hidden_tiles_exchanged(now, now.turn, random).view(now.turn)
        for level in LEVELS:
            assert choose(view, level, Random(1)) == choose(other, level, Random(1)) in view.legal
        assert advise(view) == advise(other)


@pytest.mark.parametrize("level", ["medium", "hard"])
def test_a_bot_sheds_the_double_blank_before_another_hand_runs_out(level):
    now = opened("5-0 0-0 8-7", "2-1 3-1", "5-0 on 9-5,2-1 on 9-2")
    assert str(choose(now.view(0), level, Random(0))) == "0-0 on 5-0"


@pytest.mark.parametrize(
    ("mine", "play", "rival", "sentence"),
    [
        (
            "5-5 5-1 8-7",
            "5-5 on 9-5",
            "8-7 on 9-8",
            "This starts a foot of 5s, and you hold 1 tile for its toes.",
        ),
        (
            "5-5 8-7",
            "8-7 on 9-8",
            "5-5 on 9-5",
            "This avoids double five, a foot for which you hold no toe.",
        ),
        ("6-6 6-5 8-7", "6-5 on 9-5", "8-7 on 9-8", "This leaves a 6 open for your double."),
        (
            "5-2 8-5 2-0",
            "5-2 on 9-5",
            "8-5 on 9-5",
            "This keeps an 8 in your hand, in case someone lays its double.",
        ),
    ],
)
def test_the_coach_says_why(mine, play, rival, sentence):
    view = opened(mine, "1-0 4-1").view(0)
    reason, values = next(remarks(view, parse_action(play), parse_action(rival)))
    named = Rival("double five") if "double five" in sentence else None
    assert explain(reason, values, ["Ann", "Bo"], named) == sentence


def is_true(now, action, rival, reason, values):
    """Whether a reason holds of the whole position, hidden tiles and all."""
    hand, number = now.hands[now.turn], values.get("number")
    held = [tile for tile in hand if number in tile]
    kept = [tile for tile in held if tile != getattr(action, "tile", None)]
    double, foot = Tile((number, number)), now.board.foot

    def hidden(play):
        others = (each for seat, each in enumerate(now.hands) if seat != now.turn)
        return sum(map(now.board.lay(play).fits, chain(*others, now.boneyard)))

    def own(play):
        return sum(now.board.lay(play).fits(tile) for tile in hand if tile != play.tile)

    compared = values.get("tiles"), values.get("against")
    return {
        "DRAWS_FOR_A_TOE": lambda: foot.number == number and not held,
        "ONLY_TOE": lambda: foot.number == number and held == [action.tile],
        "PASSES_AFTER_DRAWING": lambda: now.events[-1].action is Stuck.DRAW,
        "HAS_TOES": lambda: action.tile == double and len(kept) == values["tiles"],
        "FOOT_STOPS": lambda: not any(number in tile for tile in now.hands[values["seat"]]),
        "AVOIDS_BARE_FOOT": lambda: held == [rival.tile] == [double],
        "OPENS_FOR_DOUBLE": lambda: double in kept and now.board.lay(action).fits(double),
        "KEEPS_A_TOE": lambda: kept and double in chain(*now.hands, now.boneyard),
        "FEWER_ANSWERS": lambda: (hidden(action), hidden(rival)) == compared,
        "MORE_FOLLOW_UPS": lambda: (own(action), own(rival)) == compared,
        "SHEDS_MORE": lambda: action.tile.pips == values["pips"] > rival.tile.pips,
        "SHEDS_DOUBLE": lambda: action.tile.is_double,
        "SHEDS_BLANK": lambda: not action.tile.pips and now.rules.options()["blank"] == 50,
        "LAST_TILE": lambda: now.apply(action).outcome.winner == now.turn,
        "ONLY_PLAY": lambda: len(now.view(now.turn).choices) == 1,
        "MUST_DRAW": lambda: now.legal == (Stuck.DRAW,),
        "MUST_PASS": lambda: not now.boneyard,
    }[reason.name]()


def test_every_reason_is_true_of_the_whole_position():
    seen = set()
    for now in chain(*(positions[:-1] for positions in random_rounds())):
        view = now.view(now.turn)
        first, *others = view.choices
        for action, rival in (
            [(first, others[-1]), (others[-1], first)] if others else [(first, None)]
        ):
            for reason, values in remarks(view, action, rival):
                assert is_true(now, action, rival, reason, values), (reason, str(action), now)
                seen.add(reason)
    assert seen >= TreeRenderer.hint_sentences({}).keys()
