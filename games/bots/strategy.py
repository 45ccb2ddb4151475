"""What Medium, Hard, the coach and the review ask of a board."""

from collections.abc import Iterator, Mapping
from random import Random

from games.engine import Action, Rules, View

from . import habits, remarks
from .habits import Habits
from .knowledge import Knowledge
from .reasons import Remark
from .search.engine_trial import EngineTrial
from .search.race import Trial
from .search.stakes import Odds, Stakes


class Strategy:
    """The default strategy, which plays any board slowly on the engine. Boards subclass it."""

    def habits(self, rules: Rules) -> Habits:
        """The weights by which Medium judges a play."""
        return habits.PARTNERS if rules.teams else habits.THREE_OR_MORE

    def merits(self, view: View) -> Mapping[Action, float]:
        """How good each choice looks to Medium."""
        found = habits.merits(view, Knowledge(view).lacks, self.habits(view.rules))
        return dict(found.items())

    def obvious_choice(self, view: View) -> Action | None:
        """Hard's choice, if it needs no search."""
        return None

    def stakes(self, view: View, odds: Odds) -> Stakes:
        """What each way for the round to end is worth to the view's seat."""
        return Stakes(view, odds)

    def solve(self, view: View, knowledge: Knowledge, odds: Odds) -> dict[Action, float] | None:
        """Exactly what each choice is worth, if that can be worked out."""
        return None

    def trial(self, view: View, knowledge: Knowledge, random: Random, odds: Odds) -> Trial:
        """The Trial on which Hard plays out the view's choices."""
        return EngineTrial(
            view, knowledge, random, self.stakes(view, odds), self.habits(view.rules)
        )

    def remarks(self, view: View, action: Action, rival: Action | None) -> Iterator[Remark]:
        """The coach's reasons for the action over its rival, the most telling first."""
        return remarks.remarks(view, action, rival)
