"""Positions from rounds between Mediums, and the tests that make one a fair question."""

from collections.abc import Iterator
from random import Random
from typing import Any

from games.bots import choose
from games.bots.reasons import Remark
from games.engine import Action, Deal, Position, Rules, View
from games.learning.exercises.exercise import Exercise
from games.reviews.analysis import Grade, as_choice, review_choice

SEEDS = 0, 1
MOST_TILES = 9  # A larger hand is small on a phone.

DRAW = Rules(target=50)
BLOCK = Rules(variant="block", target=50)
PARTNERS = Rules(4, "block", target=100, teams=True)
FIVES = Rules(variant="fives", target=100)
PUB = Rules(variant="fives-threes", target=61)
TRAIN = Rules(variant="train", set=9, rounds=1, chain=True)


def rounds_of(rules: Rules, name: str) -> Iterator[list[Position]]:
    """Without end, the positions of a first round in which there is a choice, in random order."""
    random = Random(name)
    while True:
        now, found = Position.dealt(rules, Deal.shuffled(rules, random)), []
        while now.turn is not None:
            view = now.view(now.turn)
            if len(view.choices) > 1 and (len(view.hand) <= MOST_TILES or rules == TRAIN):
                found.append(now)
            now = now.apply(choose(view, "medium", random))
        yield random.sample(found, len(found))


def reasons_if_clear(view: View, best: Action) -> dict[Action, Remark] | None:
    """The review's reason against each other choice, if under both seeds each is a mistake."""
    found = {}
    for wrong in (each for each in view.choices if each != best):
        for seed in SEEDS:
            choice = review_choice(view, wrong, seed)
            if choice.gap.grade is not Grade.MISTAKE or choice.best != str(best):
                return None
        found[wrong] = choice.gap.size, choice.reasons[str(wrong)]
    if any(choose(view, "hard", Random(seed)) != best for seed in SEEDS):
        return None
    return {wrong: found[wrong][1] for wrong in sorted(found, key=lambda each: found[each][0])}


def entry_of(exercise: Exercise) -> dict[str, Any]:
    now, view, best = exercise.position, exercise.view, exercise.best
    played = {
        "hands": [list(map(str, hand)) for hand in now.deal.hands],
        "boneyard": list(map(str, now.deal.boneyard)),
        "actions": [str(event.action) for event in now.events],
    }
    players = [f"Seat {seat}" for seat in now.rules.seats]
    same = (each for each in view.legal if each != best and as_choice(view, each) == best)
    return {
        "theme": exercise.theme,
        "best": list(map(str, (best, *same))),
        "reasons": {str(wrong): reason for wrong, reason in exercise.reasons.items()},
        "record": {
            "format": 1,
            "rules": now.rules.options(),
            "players": players,
            "rounds": [played],
        },
    }
