"""Hard: tries each play on many deals that agree with its view, and takes the best on average."""

from contextlib import suppress
from random import Random

from games.bots import fast as model
from games.bots.boards.trains.habits import obvious_choice
from games.bots.boards.trains.trial import TrainTrial
from games.bots.fast.solver import TooDeep, solve
from games.bots.fast.trial import FastTrial
from games.bots.knowledge import Knowledge
from games.bots.search.engine_trial import EngineTrial
from games.bots.search.race import Appraisal, Trial, race
from games.bots.search.stakes import Odds, Stakes
from games.engine import Action, Trains, View

__all__ = ["Appraisal", "Odds", "Stakes", "Trial", "appraise", "hard", "solved", "trial_of"]


def hard(view: View, random: Random) -> Action:
    if isinstance(view.board, Trains) and (obvious := obvious_choice(view)):
        return obvious
    return appraise(view, random, shortlist=True)[0].action


def appraise(view: View, random: Random, *, shortlist: bool = False) -> list[Appraisal]:
    """Hard's choice, then the seat's other choices; with `shortlist`, only the likely ones."""
    knowledge, stakes = Knowledge(view), Stakes(view)
    if worths := solved(view, knowledge, stakes):
        return sorted((Appraisal(*each) for each in worths.items()), key=lambda a: -a.worth)
    return race(trial_of(view, knowledge, random, stakes), shortlist)


def solved(view: View, knowledge: Knowledge, stakes: Stakes) -> dict[Action, float] | None:
    """Exactly what each choice is worth, if nothing is hidden and the round is near its end."""
    if model.applies_to(view.rules) and view.rules.players == 2 and not view.boneyard_size:
        with suppress(TooDeep):
            return solve(view, knowledge, stakes)
    return None


def trial_of(view: View, knowledge: Knowledge, random: Random, stakes: Stakes) -> Trial:
    if isinstance(view.board, Trains):
        return TrainTrial(view, knowledge, random, stakes)
    kind = FastTrial if model.applies_to(view.rules) else EngineTrial
    return kind(view, knowledge, random, stakes)
