"""What each of Hard's refinements is worth: the same games against Medium, with it and without."""

import argparse
from concurrent.futures import ProcessPoolExecutor
from dataclasses import replace
from functools import partial
from math import inf, sqrt
from random import Random
from statistics import fmean, stdev
from time import process_time
from unittest.mock import patch

from games.bots import choose
from games.bots.boards.line.reading import PlayReader
from games.bots.boards.line.strategy import LineStrategy
from games.bots.fast import solver
from games.bots.fast.stakes import PlayOutStakes
from games.bots.search import race
from games.engine import Deal, Position, RoundStart, Rules

RULES = Rules()
WITHOUT = {
    "judge": patch("games.bots.boards.line.strategy.judge_for", lambda _: None),
    "read": patch.object(PlayReader, "likelihood", lambda *_: 1.0),
    "value": patch.object(
        LineStrategy,
        "stakes",
        lambda _, view, odds: PlayOutStakes(replace(view, scores=(0, 0)), odds),
    ),
    "drop": patch.object(race, "HOPELESS", inf),
    "solve": patch.object(solver, "MOST_MOVES", 0),
}


def play(start, game):
    """Whether Hard won, and the CPU time. A turn has its own seed, so that games stay in step."""
    series, seat = divmod(game, 2)
    deals, began = Random(f"deals {series}"), process_time()
    now = Position.dealt(RULES, Deal.shuffled(RULES, deals), RoundStart(1, (start, start), None))
    while now.winners is None:
        if now.turn is None:
            now = now.next_round(Deal.shuffled(RULES, deals))
        else:
            level = "hard" if now.turn == seat else "medium"
            luck = Random(f"luck {game} {now.deal.hands} {len(now.events)}")
            now = now.apply(choose(now.view(now.turn), level, luck))
    return now.winners == (seat,), process_time() - began


def play_every_way(start, steps, game):
    results = {"whole": play(start, game)}
    for step in steps:
        with WITHOUT[step]:
            results[step] = play(start, game)
    return results


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--without", nargs="+", choices=WITHOUT, default=list(WITHOUT))
    parser.add_argument("--start", type=int, default=80, help="both scores at the first deal")
    parser.add_argument("--games", type=int, default=2000)
    options = parser.parse_args()
    every_way = partial(play_every_way, options.start, options.without)
    with ProcessPoolExecutor() as pool:
        games = list(pool.map(every_way, range(options.games)))
    won, seconds = zip(*(game["whole"] for game in games), strict=True)
    print(f"Hard wins {fmean(won):.1%}. Without a step:")
    for step in options.without:
        gaps = [game[step][0] - game["whole"][0] for game in games]
        reach = 1.96 * stdev(gaps) / sqrt(len(gaps))
        cost = sum(game[step][1] for game in games) / sum(seconds)
        print(f"  {step:<6}{100 * fmean(gaps):+5.1f} ± {100 * reach:.1f} points, CPU {cost:.0%}")


if __name__ == "__main__":
    main()
