"""The daily deal: Hard's replies, which are the same for everyone, and the choice of a deal."""

from collections.abc import Callable
from functools import partial
from random import Random
from statistics import fmean
from typing import NamedTuple

from games.bots.levels import choose
from games.engine import Action, Deal, Play, Position, Rules, View, write_tiles

RULES = Rules(target=None)
PLAYER, OPPONENT = RULES.seats

FEWEST_CHOICES = 5  # Unforced moves that Hard must have in the player's seat.
# The margins that Hard may win by: a win, but not a windfall from the boneyard.
PARS = range(5, 41)
EASY_ROUNDS = 4
LEAST_GAP = 15  # Between par and Easy's mean margin.
MOST_TRIED = 200  # The most deals to try. About one in six is good enough.

ChooseAction = Callable[[View], Action]


class Challenge(NamedTuple):
    """A deal, and the margin that each level makes on it in the player's seat."""

    deal: Deal
    par: int
    medium: int
    easy: int


def fixed_reply(view: View) -> Action:
    """Hard's choice, seeded by its hand and the tiles played, so that nothing else can sway it."""
    played = (e.action.tile if isinstance(e.action, Play) else e.action for e in view.events)
    return choose(view, "hard", Random(" ".join([write_tiles(view.hand), *map(str, played)])))


def margin_of(position: Position) -> int:
    return position.scores[PLAYER] - position.scores[OPPONENT]


def choose_challenge(seed: bytes, hard: ChooseAction = fixed_reply) -> Challenge:
    """The seed's first deal that Hard wins by several choices, and that Easy plays much worse.

    `hard` must answer as `fixed_reply` does, but may do the work in another process.
    """
    random = Random(seed)
    for _ in range(MOST_TRIED):
        if challenge := _if_choices_matter(Deal.shuffled(RULES, random), hard, random):
            return challenge
    raise RuntimeError("no deal was found in which choices matter")


def _if_choices_matter(deal: Deal, hard: ChooseAction, random: Random) -> Challenge | None:
    par, choices = play_round(deal, hard, hard)
    if choices < FEWEST_CHOICES or par not in PARS:
        return None
    if (medium := _margin(deal, "medium", hard, random)) > par:
        return None
    easy = round(fmean(_margin(deal, "easy", hard, random) for _ in range(EASY_ROUNDS)))
    return Challenge(deal, par, medium, easy) if par - easy >= LEAST_GAP else None


def play_round(deal: Deal, player: ChooseAction, opponent: ChooseAction) -> tuple[int, int]:
    """Play the deal out. Returns the player's margin, and their number of unforced moves."""
    now, choices = Position.dealt(RULES, deal), 0
    while now.turn is not None:
        view = now.view(now.turn)
        action, *others = view.choices
        if others:
            action = player(view) if now.turn == PLAYER else opponent(view)
            choices += now.turn == PLAYER
        now = now.apply(action)
    return margin_of(now), choices


def _margin(deal: Deal, level: str, hard: ChooseAction, random: Random) -> int:
    return play_round(deal, partial(choose, level=level, random=random), hard)[0]
