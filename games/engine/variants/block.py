from games.engine.actions import Action
from games.engine.boards import Board
from games.engine.options import BONUSES
from games.engine.outcome import ScoreItem
from games.engine.rule_options import RuleOptions
from games.engine.scoring import bonuses
from games.engine.scoring.finish import Finish
from games.engine.state import RoundState

from .draw import Draw


class Block(Draw):
    """Draw without drawing. Partners may add their country's bonuses."""

    name = "block"
    options = (*Draw.options, BONUSES)
    draws = False

    def score_action(
        self, before: RoundState, board: Board, seat: int, action: Action
    ) -> tuple[ScoreItem, ...]:
        return bonuses.for_an_action(before.rules, before.scores, before.events, action)

    def finish(self, now: RoundState, *, out: bool) -> Finish:
        named_finish = (
            bonuses.named_finish(now.board.laid[-1].tile, now.board.ends) if out else None
        )
        return super().finish(now, out=out)._replace(named_finish=named_finish)

    def winners_bonuses(
        self, rules: RuleOptions, finish: Finish, winner: int
    ) -> tuple[ScoreItem, ...]:
        return bonuses.for_the_winner(rules, finish, winner)
