"""How large a cost each fact about a play can explain, in points of winning chance.

The figures are set by judgement. They keep one pip from being given as the reason for a blunder.
"""

from math import inf

from games.bots.reasons import HintReason, Remark
from games.engine import Rules

ORDINARY = 6  # For any reason that is not listed.
GAME = 150  # A play's points count for this much, times their share of the target.
ONE_ROUND = 50  # In place of the target, in a game that has none.

_FIXED = {
    HintReason.GOES_OUT: inf,
    HintReason.LAST_TILE: inf,
    HintReason.CAPICUA: inf,
    HintReason.CHUCHAZO: inf,
    HintReason.BLOCKS_ROUND: inf,
    HintReason.BLOCKS_AGAINST: inf,
    HintReason.AVOIDS_BLOCK: inf,
    HintReason.EMPTIES_BONEYARD: inf,
    HintReason.REACHES_TARGET: inf,
    HintReason.CHIPS_OUT: inf,
    HintReason.CHIPS_OUT_OVER: inf,
    HintReason.PASE_CORRIDO: 30,
    HintReason.NO_ANSWER: 30,
    HintReason.DREW_ON: 25,
    HintReason.PASSED_ON: 25,
    HintReason.STUCK_ON_BOTH: 25,
    HintReason.SHUTS_OUT: 25,
    HintReason.SHEDS_BLANK: 25,
    HintReason.STAYS_UNDER: 20,
    HintReason.UNMARKS: 15,
    HintReason.FOOT_STOPS: 15,
    HintReason.AVOIDS_BARE_FOOT: 12,
    HintReason.COVERS_OWN_DOUBLE: 12,
    HintReason.KEEPS_PRIVATE: 12,
    HintReason.AVOIDS_BARE_DOUBLE: 12,
    HintReason.COVERS_FOR_PARTNER: 10,
    HintReason.KEEPS_NUMBER: 3,
    HintReason.KEEPS_A_TOE: 3,
    HintReason.LEAVES_MARKED_TRAIN: 3,
    HintReason.AS_LONG_A_TRAIN: 0,
}
# For each tile, pip or point by which the play differs from its rival.
_FOR_EACH = {
    HintReason.CHAIN_GOES_ON: 10,
    HintReason.FEWER_WINNING_ANSWERS: 10,
    HintReason.LONGER_TRAIN: 6,
    HintReason.FEWER_SCORING_ANSWERS: 1.5,
    HintReason.LOWER_BEST_ANSWER: 1,
    HintReason.HEAVIER_TRAIN: 0.5,
    HintReason.SHEDS_MORE: 0.5,
}
# For the whole of the larger figure: 1 tile against 2 matters, and 19 against 20 does not.
_IN_PROPORTION = {HintReason.FEWER_ANSWERS: 12, HintReason.MORE_FOLLOW_UPS: 10}


def size_of(remark: Remark, rules: Rules) -> float:
    reason, values = remark
    if reason in _FIXED:
        return _FIXED[reason]
    figure = values.get("tiles", values.get("pips", values.get("points", 0)))
    against = values.get("against", 0)
    if reason in _FOR_EACH:
        return _FOR_EACH[reason] * abs(figure - against)
    if reason in _IN_PROPORTION:
        return _IN_PROPORTION[reason] * abs(figure - against) / max(figure, against)
    if "points" in values:
        return GAME * abs(figure - against) / (rules.target or ONE_ROUND)
    return ORDINARY
