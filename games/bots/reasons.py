"""Why the coach prefers an action. A comment names the values that go with a reason."""

from enum import StrEnum, auto


class HintReason(StrEnum):
    MUST_DRAW = auto()
    MUST_PASS = auto()
    MUST_LEAD = auto()
    GOES_OUT = auto()
    CAPICUA = auto()  # points
    CHUCHAZO = auto()  # points
    ONLY_PLAY = auto()
    BRIDGE = auto()  # points
    HEXAGON = auto()  # points
    SCORES = auto()  # points
    BLOCKS_ROUND = auto()  # pips
    BLOCKS_AGAINST = auto()  # pips, seat
    EMPTIES_BONEYARD = auto()  # seat
    PASE_CORRIDO = auto()  # points
    SETS_UP_CAPICUA = auto()
    SETS_UP_CHUCHAZO = auto()
    DREW_ON = auto()  # seat, number
    PASSED_ON = auto()  # seat, number
    STUCK_ON_BOTH = auto()  # seat, number, other
    NO_ANSWER = auto()
    SHUTS_OUT = auto()  # seat
    COVERS_FOR_PARTNER = auto()  # seat, number
    OPEN_FOR_PARTNER = auto()  # seat, number
    SHEDS_DOUBLE = auto()
    SHEDS_TRIPLE = auto()
    # From the play-outs. Each has a `figure` for the play, and one `against` it for the rival.
    LIKELY_STUCK = auto()  # seat
    SELDOM_STUCK = auto()
    PARTNER_SELDOM_STUCK = auto()
    GOES_ON_TO_SCORE = auto()
    CONCEDES_LESS = auto()  # seat
    OFTEN_BLOCKS = auto()
    SELDOM_BLOCKS = auto()
    HARDER_TO_LAY = auto()
    STUCK_LESS = auto()  # In tenths of a turn, as is the next.
    STUCK_MORE = auto()  # seat
    OFTEN_OUT = auto()
    SIDE_OFTEN_OUT = auto()
    SELDOM_OUT = auto()  # seat
    LEFT_WITH_LESS = auto()
    LEFT_WITH_MORE = auto()  # seat
    SOON_HOLDS_LESS = auto()
    SOON_HOLDS_MORE = auto()  # seat
    # From solving the round.
    WINS_BY_FORCE = auto()
    GAINS_BY_FORCE = auto()  # points
    # Where the play-outs show no gap.
    ABOUT_EQUAL = auto()
    CLOSE_CALL = auto()
    # These compare the play with its rival, whose figure is `against`.
    SCORES_MORE = auto()  # points, against
    AVOIDS_BLOCK = auto()  # pips
    FEWER_SCORING_ANSWERS = auto()  # tiles, against
    FEWER_ANSWERS = auto()  # tiles, against
    MORE_FOLLOW_UPS = auto()  # tiles, against
    SHEDS_MORE = auto()  # pips, against
    KEEPS_NUMBER = auto()  # number
    BEST_ON_BALANCE = auto()
    # Only in Fives and Threes.
    REACHES_TARGET = auto()  # points
    CHIPS_OUT = auto()  # points
    CHIPS_OUT_OVER = auto()
    STAYS_UNDER = auto()  # points
    FEWER_WINNING_ANSWERS = auto()  # seat, tiles, against
    LOWER_BEST_ANSWER = auto()  # points, against
    # Where each seat scores its own hand.
    LAST_TILE = auto()
    SHEDS_BLANK = auto()  # points
    # Only in Mexican Train.
    DRAWS_FOR_A_TRAIN = auto()
    PASSES_WITH_MARKER = auto()
    CHAIN_ENDS = auto()
    ONLY_COVER = auto()  # number
    HOLDS_BACK = auto()
    CHAIN_GOES_ON = auto()  # tiles
    LONGER_TRAIN = auto()  # tiles, against
    HEAVIER_TRAIN = auto()  # pips, against
    AS_LONG_A_TRAIN = auto()  # tiles
    UNMARKS = auto()
    COVERS_OWN_DOUBLE = auto()
    KEEPS_PRIVATE = auto()
    AVOIDS_BARE_DOUBLE = auto()
    LEAVES_MARKED_TRAIN = auto()  # seat
    # Only in Chickenfoot.
    DRAWS_FOR_A_TOE = auto()  # number
    ONLY_TOE = auto()  # number
    PASSES_AFTER_DRAWING = auto()
    HAS_TOES = auto()  # number, tiles
    FOOT_STOPS = auto()  # seat, number
    AVOIDS_BARE_FOOT = auto()  # number
    OPENS_FOR_DOUBLE = auto()  # number
    KEEPS_A_TOE = auto()  # number


Remark = tuple[HintReason, dict[str, int]]
