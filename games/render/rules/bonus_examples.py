"""How to play's example of each bonus: a few turns, which the engine plays and scores."""

from typing import TYPE_CHECKING, NamedTuple

from django.utils.safestring import SafeString
from django.utils.translation import gettext_lazy as _

from games.engine import Deal, Position, Reason, RoundStart, Rules, parse_action, parse_tiles
from games.engine.scoring.bonuses import bonuses_of
from games.engine.variants.triangle_points import BLANK_LEAD, BRIDGE, HEXAGONS, TRIPLE_LEAD
from games.render.boards import draw_board
from games.render.reckoning import in_sentences
from games.render.scores import bonus_name
from games.render.story import in_full, matched_numbers, turns_of
from games.render.words import isolated

from .examples import LATE, PLAYERS

if TYPE_CHECKING:
    from django_stubs_ext import StrOrPromise as Words


class Scene(NamedTuple):
    rule: "Words"
    hands: tuple[str, ...]
    actions: str
    turns_told: int = 1


class BonusExample(NamedTuple):
    name: str
    rule: str
    board: SafeString
    told: list[SafeString]


_TO_A_BLANK = "6-6; 6-2 left; 5-2 left; 5-0 left"
_OF_PARTNERS = {
    Reason.CAPICUA: Scene(
        _(
            "Go out with a tile whose two numbers are the two open ends, and add %(points)s. "
            "A double never counts, nor does a tile laid when both ends show the same number."
        ),
        ("6-6 6-0", "6-2 5-5", "5-2 4-1", "5-0 3-3"),
        f"{_TO_A_BLANK}; 6-0 left",
    ),
    Reason.CHUCHAZO: Scene(
        _("Go out with double zero, and add %(points)s, unless both ends were blank."),
        ("6-6 0-0", "6-2 5-5", "5-2 4-1", "5-0 3-3"),
        f"{_TO_A_BLANK}; 0-0 left",
    ),
    Reason.PASE_CORRIDO: Scene(
        _(
            "If all three others pass after your tile, your side scores %(points)s at once, and "
            "it can happen again. A tile that blocks the round earns none, since nobody passes."
        ),
        ("6-6 6-1 6-4 1-0", "6-2 5-5", "3-2 4-4", "3-1 3-3"),
        "6-6; 6-2 left; 3-2 left; 3-1 left; 6-1 left; pass; pass; pass",
        turns_told=4,
    ),
    Reason.SALIDA: Scene(
        _(
            "If the next player passes on your lead and your partner then plays, your side scores "
            "%(points)s at once."
        ),
        ("6-6 1-0", "5-5", "6-2 4-4", "3-3 2-1"),
        "6-6; pass; 6-2 left",
        turns_told=3,
    ),
}
_OF_TRIANGLES = {
    Reason.TRIPLE: Scene(
        _("Leading a triple adds %(triple)s, and leading 0-0-0 scores %(blank)s in all."),
        ("4-4-4 0-1-2", "3-4-4"),
        "4-4-4 at 0,0",
    ),
    Reason.BRIDGE: Scene(
        _(
            "A tile that shares exactly one side with another, and whose opposite corner touches a "
            "tile too, adds %(bridge)s."
        ),
        ("4-4-4 3-4-5 2-4-4 2-3-3 2-2-4 0-1-2", "3-4-4 4-4-5 2-3-4 2-2-3 0-1-1"),
        "4-4-4 at 0,0; 3-4-4 at -1,0; 3-4-5 at -2,0; 5-4-4 at -2,1; 4-2-4 at -1,1; 4-2-3 at -1,2;"
        "2-3-3 at 0,2; 2-2-3 at 1,2; 4-2-2 at 1,1",
    ),
    Reason.HEXAGON: Scene(
        _(
            "A tile that fills the last of six places round a point adds %(one)s. Closing two "
            "hexagons at once adds %(two)s in all, and three %(three)s."
        ),
        ("3-3-3 3-4-4 1-2-3 0-1-2", "3-3-4 1-3-4 2-3-3 0-1-1"),
        "3-3-3 at 0,0; 3-4-3 at 1,0; 4-4-3 at 2,0; 3-4-1 at 2,1; 3-1-2 at 1,1; 3-3-2 at 0,1",
    ),
}
_TRIANGLE_POINTS = {
    "triple": TRIPLE_LEAD,
    "blank": BLANK_LEAD,
    "bridge": BRIDGE,
    **dict(zip(("one", "two", "three"), HEXAGONS[1:], strict=True)),
}


def partner_bonuses(rules: Rules) -> list[BonusExample]:
    """One for each named bonus that the rules pay."""
    untargeted = Rules(rules.players, **rules.options() | {"target": None})
    return [
        _example(untargeted, reason, _OF_PARTNERS[reason], {"points": points})
        for reason, points in bonuses_of(rules).items()
    ]


def triangle_bonuses(rules: Rules) -> list[BonusExample]:
    for_two = Rules(2, rules.variant.name)
    return [_example(for_two, *each, _TRIANGLE_POINTS) for each in _OF_TRIANGLES.items()]


def _example(rules: Rules, reason: Reason, scene: Scene, points: dict[str, int]) -> BonusExample:
    hands = tuple(map(parse_tiles, scene.hands))
    held = {tile for hand in hands for tile in hand}
    deal = Deal(hands, tuple(tile for tile in rules.tile_set.tiles if tile not in held))
    start = RoundStart(LATE + 1, (0,) * rules.players, 0, LATE)
    now = Position.dealt(rules, deal, start).apply_all(map(parse_action, scene.actions.split(";")))
    assert reason in [item.reason for item in now.scored], f"the example of {reason} earns none"
    matched = matched_numbers(now.view(None))
    told = [
        in_full(turn, isolated(PLAYERS[turn.seat].name), matched)
        for turn in turns_of(now.events)[-scene.turns_told :]
    ]
    if now.outcome:
        told += in_sentences(rules, now.outcome, PLAYERS)
    board = draw_board(now.board, live=False)
    return BonusExample(bonus_name(reason), scene.rule % points, board, told)
