"""The worked examples of How to play for Mexican Train. The engine lays and scores them."""

from typing import Any

from games.engine import Board, Rules, parse_action, parse_tiles
from games.engine.variants.train import SET, trains_of
from games.render.rules.examples import PLAYERS, ChoiceExample, reckoning_of

from .picture import render_trains

SEATS = 3
ANA, BEN, EVA = range(SEATS)
HAND = parse_tiles("8-2 4-0 8-3 6-1")  # Ana's.
LEFT = "", "5-4 3-2", "6-1 0-0"

_SO_FAR = (
    (ANA, "{engine}-5 on 0"), (BEN, "{engine}-3 on 1"), (EVA, "{engine}-7 on 2"),
    (ANA, "5-2 on 0"), (BEN, "{engine}-1 on mexican"), (EVA, "7-6 on 2"),
    (ANA, "4-1 on mexican"), (BEN, "pass"),
)  # fmt: skip
_DOUBLE = (EVA, "4-4 on mexican"), (EVA, "pass")


def train_examples(rules: Rules) -> dict[str, Any]:
    seated = Rules(SEATS, **rules.options() | {"chain": False})
    board = _after(seated, seated.variant.empty_board(seated, 1), _SO_FAR)
    return {
        "engine": rules[SET],
        "hand_sizes": [Rules(players, **rules.options()).hand_size for players in (4, 6, 8)],
        "choice": _choice(seated, board),
        "covering": _choice(seated, _after(seated, board, _DOUBLE)),
        "reckoning": reckoning_of(seated, LEFT),
    }


def _after(rules: Rules, board: Board, script: tuple[tuple[int, str], ...]) -> Board:
    for seat, text in script:
        board = rules.variant.board_after(board, seat, parse_action(text.format(engine=rules[SET])))
    return board


def _choice(rules: Rules, board: Board) -> ChoiceExample:
    playable = rules.tile_set.tiles_in(rules.variant.playable(rules, board, ANA))
    rendered = render_trains(trains_of(board), [player.name for player in PLAYERS])
    return ChoiceExample(rendered, [(tile, tile in playable) for tile in HAND])
