"""Which network knows a table's rules, and what it thinks of each play."""

from functools import lru_cache
from pathlib import Path

from games.bots.knowledge import Knowledge
from games.bots.network import network_at
from games.bots.prospects import seat_to_act
from games.engine import STYLES, Action, Board, Play, Rules, Stuck, View
from games.engine.boards.line import End, Line
from games.engine.options import BLOCKED, BONUSES, COUNT, RESERVE, SET

from .beliefs import NO_END, Beliefs, Move, Notes, Suits, estimate, note_miss, note_play, suits_of
from .features import Terms, Turn, describe

# The rules that each network was trained on, in turn.
TRAINED_ON = {
    "draw": (Rules(),),
    "partners": (
        STYLES["dominican"],
        Rules(4, teams=True),
        STYLES["dominican"],
        STYLES["puerto-rico"],
        STYLES["dominican"],
        STYLES["venezuela"],
    ),
    "cuba": (STYLES["cuba"],),
}
# Until about this many tiles are laid, play-outs add little but noise to a network's scores.
LEFT_TO_THE_NETWORK = {"draw": 2, "partners": 9, "cuba": 24}


def path_of(name: str) -> Path:
    return Path(__file__).with_name(f"{name}.json")


def terms_of(rules: Rules) -> Terms:
    return Terms(
        by_difference=rules[BLOCKED] == "difference",
        by_hand=rules[BLOCKED] == "hand",
        by_blocker=rules[BLOCKED] == "blocker",
        counts_all=rules[COUNT] == "all",
        has_bonuses=rules[BONUSES] != "none",
    )


def _kind(rules: Rules) -> tuple[object, ...]:
    """All of the rules that a network must have met. The target and the lead may differ."""
    spare = len(rules.tile_set.tiles) - rules.players * rules.hand_size
    drawing = rules.variant.draws and spare > 0 and (rules[RESERVE],)
    seats = rules.players, rules.teams, rules.hand_size
    return *seats, drawing, rules[SET], rules[BLOCKED], rules[COUNT], rules[BONUSES]


class Judge:
    """Scores plays with a network."""

    def __init__(self, name: str, trained_on: Rules) -> None:
        self._network, self._terms = network_at(path_of(name)), terms_of(trained_on)
        self._left_to_it = LEFT_TO_THE_NETWORK[name]
        self._suits, self._furthest = suits_of(trained_on.tile_set), trained_on.target or 0

    def merits(self, view: View, knowledge: Knowledge) -> dict[Action, float]:
        rules, seat, suits = view.rules, seat_to_act(view), self._suits
        hand, notes = rules.tile_set.mask_of(view.hand), notes_on(suits, view, knowledge)
        needs = self._needed(view, seat), self._needed(view, rules.seat_after(seat))
        turn = Turn(seat, hand, knowledge.unseen, view.drawable, *needs, self._terms)
        beliefs = beliefs_of(suits, notes, seat, knowledge.unseen)
        found = {}
        for play in view.choices:
            row: list[float] = []
            describe(suits, notes, beliefs, turn, _move(suits, view.board, play), row)
            found[play] = self._network.score(row)
        return found

    def doubt(self, view: View) -> int:
        """The greatest lead in merit that play-outs may overturn. It grows with each tile laid."""
        return max(len(view.board.laid) - self._left_to_it, 0)

    def _needed(self, view: View, seat: int) -> int:
        """The points that the seat's side needs, within the range that the network has met."""
        assert view.rules.target
        return min(max(view.rules.target - view.scores[seat], 1), self._furthest)


@lru_cache(maxsize=64)
def judge_for(rules: Rules) -> Judge | None:
    """The Judge for a game of Draw or Block to a target in pips, if a network knows its rules.

    None was trained on a game of one round, so training again leaves a daily deal's par true.
    """
    if rules.variant.name in ("draw", "block") and rules.target and not rules.marks:
        for name, tables in TRAINED_ON.items():
            for table in tables:
                if _kind(table) == _kind(rules):
                    return Judge(name, table)
    return None


def notes_on(suits: Suits, view: View, knowledge: Knowledge) -> Notes:
    """The Notes of the round so far."""
    notes = Notes(
        [sum(slot.dealt for slot in slots) for slots in knowledge.slots],
        [[1.0] * len(suits.highs) for _ in view.rules.seats],
        [[0] * len(suits.masks) for _ in view.rules.seats],
    )
    has_drawn = False
    for board, (seat, action, _) in view.past():
        if isinstance(action, Play):
            was_free = not has_drawn if board.laid else not view.lead_was_forced
            note_play(suits, notes, seat, _move(suits, board, action), was_free)
        else:
            note_miss(suits, notes, seat, board.fitting(view.rules.tile_set), has_drawn)
        has_drawn = action is Stuck.DRAW
        notes.sizes[seat] += has_drawn
    return notes


def beliefs_of(suits: Suits, notes: Notes, seat: int, unseen: int) -> Beliefs:
    tiles, numbers = len(suits.highs), len(suits.masks)
    beliefs = Beliefs(
        holds=[[0.0] * tiles for _ in notes.sizes],
        counts=[[0.0] * numbers for _ in notes.sizes],
        pips=[0.0] * len(notes.sizes),
        totals=[0.0] * tiles,
    )
    estimate(suits, notes, seat, unseen, beliefs)
    return beliefs


def _move(suits: Suits, board: Board, play: Action) -> Move:
    assert isinstance(board, Line)
    assert isinstance(play, Play)
    high, low = play.tile
    tile = suits.tiles[high][low]
    if not isinstance(play.place, End):
        return Move(tile, NO_END, high, low)
    covered = board.tips[play.place].number
    return Move(tile, covered, high + low - covered, sum(board.ends) - covered)
