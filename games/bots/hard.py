"""Hard: tries each play on many deals that agree with its view, and takes the best on average."""

from random import Random

from games.engine import Action, View

from .boards import strategy_for
from .knowledge import Knowledge
from .search.race import Appraisal, race
from .search.stakes import Odds


def hard(view: View, random: Random) -> Action:
    obvious = strategy_for(view.rules).obvious_choice(view)
    return obvious or appraise(view, random)[0].action


def appraise(view: View, random: Random) -> list[Appraisal]:
    """Appraise the seat's likeliest choices, Hard's pick first."""
    strategy, knowledge, odds = strategy_for(view.rules), Knowledge(view), Odds()
    if worths := strategy.solve(view, knowledge, odds):
        return sorted((Appraisal(*each) for each in worths.items()), key=lambda a: -a.worth)
    return race(strategy.trial(view, knowledge, random, odds))
