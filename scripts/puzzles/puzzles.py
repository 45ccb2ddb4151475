"""Finding puzzles, and judging how hard each is."""

import json
from collections import Counter
from hashlib import sha256
from itertools import islice
from random import Random
from typing import Any

from games.bots import HintReason, choose
from games.bots.coach import best_action, remarks
from games.bots.knowledge import Knowledge
from games.engine import Play, Position, Rules
from games.learning.exercises.exercise import Exercise
from games.learning.exercises.themes import theme_of
from games.reviews.analysis import review_choice

from . import positions

WANTED = {
    positions.DRAW: 90,
    positions.BLOCK: 80,
    positions.PARTNERS: 80,
    positions.FIVES: 70,
    positions.PUB: 25,
    positions.TRAIN: 15,
}
ROUNDS_FOR_EACH = 10  # After that, the kinds that are still wanted are too rare to wait for.
MOST_CHOICES = 5
MOST_MISSES = 4  # Turns in which another seat was stuck. More clues would crowd the table.
# The largest share of a game's puzzles that may be of each kind.
SHARES = {"heaviest": 0.25, "two choices": 0.4, "Medium": 0.75}
SHARE_OF_A_THEME = 0.3
FEW = 25  # A game with no more puzzles than this may have them all on one theme.


def find_puzzles(rules: Rules) -> list[dict[str, Any]]:
    """The game's puzzles, at most one from a round."""
    wanted, found = WANTED[rules], []
    counts: Counter[str] = Counter()

    def has_room(kind: str) -> bool:
        return counts[kind] < wanted * SHARES.get(kind, SHARE_OF_A_THEME if wanted > FEW else 1)

    rounds = positions.rounds_of(rules, f"puzzles {rules.variant.name} {rules.players}")
    for round_ in islice(rounds, ROUNDS_FOR_EACH * wanted):
        for now in filter(_fits_a_phone, round_):
            view = now.view(now.turn)
            bare = Exercise(now, best_action(view), {}, None)
            if not all(map(has_room, _kinds(bare))) or not (exercise := _as_puzzle(bare)):
                continue
            if has_room(exercise.theme):
                counts.update([*_kinds(exercise), exercise.theme])
                found.append(_entry(exercise))
                break
        if len(found) == wanted:
            break
    return found


def _fits_a_phone(now: Position) -> bool:
    view = now.view(now.turn)
    misses = {(miss.seat, miss.fits) for miss in Knowledge(view).misses if miss.seat != now.turn}
    return len(view.choices) <= MOST_CHOICES and len(misses) <= MOST_MISSES


def _as_puzzle(bare: Exercise) -> Exercise | None:
    """The exercise with its reasons, if it is clear, has a theme and plays out as it should."""
    view, best = bare.view, bare.best
    lead = bare.lead_after(best)
    if not isinstance(best, Play) or any(
        bare.lead_after(each) >= lead for each in view.choices if each != best
    ):
        return None
    _, *others = review_choice(view, best).gaps.values()
    if not all(gap.loss for gap in others):
        return None
    reasons = positions.reasons_if_clear(view, best)
    if not reasons or any(why is HintReason.BEST_ON_BALANCE for why, _ in reasons.values()):
        return None
    theme = theme_of(next(iter(reasons.values()))[0], best, view.rules)
    return Exercise(bare.position, best, reasons, theme) if theme else None


def _kinds(exercise: Exercise) -> list[str]:
    """What makes it easy: the simple ways of playing that solve it, and having only two choices."""
    view, best = exercise.view, exercise.best
    most = max(each.tile.pips for each in view.choices if isinstance(each, Play))
    kinds = {
        "heaviest": isinstance(best, Play) and best.tile.pips == most,
        "two choices": len(view.choices) == 2,
        "Medium": choose(view, "medium", Random(0)) == best,
    }
    return [kind for kind, holds in kinds.items() if holds]


def _difficulty(exercise: Exercise) -> int:
    """A rating for the puzzle. The weights are set by judgement, and not from people's tries."""
    view, best, kinds = exercise.view, exercise.best, _kinds(exercise)
    rival, reason = next(iter(exercise.reasons.items()))
    gap = review_choice(view, rival).gap.size
    return round(
        600
        + 350 * ("Medium" not in kinds)
        + 150 * ("heaviest" not in kinds)
        + 200 * (reason not in remarks(view, best, rival))  # It takes looking ahead to see.
        + 90 * (len(view.choices) - 2)
        + 50 * (view.rules.players - 2)
        + 12 * max(20 - gap, 0)
    )


def _entry(exercise: Exercise) -> dict[str, Any]:
    entry = positions.entry_of(exercise)
    # From the record alone, so that players' tries still count if the puzzles are made again.
    name = sha256(json.dumps(entry["record"]).encode()).hexdigest()[:8]
    return {"id": name, "difficulty": _difficulty(exercise), **entry}
