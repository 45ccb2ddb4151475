"""Hard: tries each play on many deals that agree with its view, and takes the best on average."""

from contextlib import suppress
from random import Random

from games.bots.knowledge import Knowledge
from games.engine import Action, View

from . import model
from .engine_trial import EngineTrial
from .fast_trial import FastTrial
from .race import Appraisal, race
from .solver import TooDeep, solve

__all__ = ["Appraisal", "appraise", "hard"]


def hard(view: View, random: Random) -> Action:
    return appraise(view, random, shortlist=True)[0].action


def appraise(view: View, random: Random, *, shortlist: bool = False) -> list[Appraisal]:
    """Hard's choice, then the seat's other choices; with `shortlist`, only the likely ones."""
    knowledge = Knowledge(view)
    if not model.applies_to(view.rules):
        return race(EngineTrial(view, knowledge, random), shortlist)
    if view.rules.players == 2 and not view.boneyard_size:
        with suppress(TooDeep):
            worths = solve(view, knowledge)
            return sorted((Appraisal(*each) for each in worths.items()), key=lambda a: -a.worth)
    return race(FastTrial(view, knowledge, random), shortlist)
