"""The ideas that Learn teaches. Each has a lesson, and every puzzle and mistake is about one."""

from enum import StrEnum, auto

from games.bots import HintReason as Why
from games.engine import Action, Play, Rules


class Theme(StrEnum):
    """In the order of the lessons. The values are stored, so they must never change."""

    HEAVY = auto()
    DOUBLES = auto()
    SPREAD = auto()
    AHEAD = auto()
    COUNTING = auto()
    DRAWS = auto()
    PASSES = auto()
    BLOCKING = auto()
    UNBLOCKING = auto()
    COVERING = auto()
    FEEDING = auto()
    SCORING = auto()
    DEFENDING = auto()
    TRAINS = auto()
    ENDGAME = auto()


_STUCK_BEFORE = Why.STUCK_ON_BOTH, Why.SHUTS_OUT

# The reasons that a player can check, one of which sets a lesson's answer above each other play.
TAUGHT: dict[Theme, tuple[Why, ...]] = {
    Theme.HEAVY: (Why.SHEDS_MORE,),
    Theme.DOUBLES: (Why.SHEDS_DOUBLE,),
    Theme.SPREAD: (Why.KEEPS_NUMBER,),
    Theme.AHEAD: (Why.MORE_FOLLOW_UPS,),
    Theme.COUNTING: (Why.NO_ANSWER, Why.FEWER_ANSWERS),
    Theme.DRAWS: (Why.DREW_ON, *_STUCK_BEFORE),
    Theme.PASSES: (Why.PASSED_ON, *_STUCK_BEFORE),
    Theme.BLOCKING: (Why.BLOCKS_ROUND,),
    Theme.UNBLOCKING: (Why.AVOIDS_BLOCK,),
    Theme.COVERING: (Why.COVERS_FOR_PARTNER,),
    Theme.FEEDING: (Why.OPEN_FOR_PARTNER,),
    Theme.SCORING: (Why.SCORES, Why.SCORES_MORE),
    Theme.DEFENDING: (Why.FEWER_SCORING_ANSWERS,),
    Theme.TRAINS: (Why.LONGER_TRAIN,),
    Theme.ENDGAME: (Why.WINS_BY_FORCE,),
}

# The other reasons for which each lesson is the one to take.
_RELATED: dict[Theme, tuple[Why, ...]] = {
    Theme.HEAVY: (Why.LEFT_WITH_LESS, Why.SOON_HOLDS_LESS, Why.SHEDS_BLANK),
    Theme.DOUBLES: (Why.SHEDS_TRIPLE, Why.OPENS_FOR_DOUBLE, Why.HAS_TOES, Why.AVOIDS_BARE_FOOT),
    Theme.SPREAD: (Why.HARDER_TO_LAY, Why.STUCK_LESS, Why.KEEPS_A_TOE),
    Theme.AHEAD: (Why.SELDOM_STUCK, Why.SETS_UP_CAPICUA, Why.SETS_UP_CHUCHAZO),
    Theme.COUNTING: (
        Why.LIKELY_STUCK, Why.STUCK_MORE, Why.EMPTIES_BONEYARD, Why.PASE_CORRIDO,
        Why.LEFT_WITH_MORE, Why.SOON_HOLDS_MORE,
    ),
    Theme.DRAWS: (Why.FOOT_STOPS,),
    Theme.BLOCKING: (Why.BLOCKS_AGAINST, Why.OFTEN_BLOCKS),
    Theme.UNBLOCKING: (Why.SELDOM_BLOCKS,),
    Theme.FEEDING: (Why.PARTNER_SELDOM_STUCK,),
    Theme.SCORING: (
        Why.GOES_ON_TO_SCORE, Why.BRIDGE, Why.HEXAGON, Why.REACHES_TARGET, Why.STAYS_UNDER,
        Why.CHIPS_OUT,
    ),
    Theme.DEFENDING: (Why.CONCEDES_LESS, Why.FEWER_WINNING_ANSWERS, Why.LOWER_BEST_ANSWER),
    Theme.TRAINS: (
        Why.CHAIN_GOES_ON, Why.HEAVIER_TRAIN, Why.HOLDS_BACK, Why.UNMARKS, Why.KEEPS_PRIVATE,
        Why.COVERS_OWN_DOUBLE, Why.AVOIDS_BARE_DOUBLE, Why.LEAVES_MARKED_TRAIN,
    ),
    Theme.ENDGAME: (
        Why.GAINS_BY_FORCE, Why.OFTEN_OUT, Why.SIDE_OFTEN_OUT, Why.SELDOM_OUT, Why.GOES_OUT,
        Why.LAST_TILE, Why.CAPICUA, Why.CHUCHAZO,
    ),
}  # fmt: skip

_BY_REASON = {why: theme for table in (TAUGHT, _RELATED) for theme in table for why in table[theme]}


def theme_of(reason: Why, best: Action, rules: Rules) -> Theme | None:
    """What a choice is about, given why its best action is best. None if no one reason says."""
    if reason in _STUCK_BEFORE:
        return Theme.DRAWS if rules.variant.draws else Theme.PASSES
    if reason is Why.HARDER_TO_LAY and isinstance(best, Play) and best.tile.is_double:
        return Theme.DOUBLES
    return _BY_REASON.get(reason)
