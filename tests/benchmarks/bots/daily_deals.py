"""How much more choices matter in the daily deals than in any deal, and what choosing one costs.

`make python ARGS="-m tests.benchmarks.bots.daily_deals"`
"""

from functools import partial
from random import Random
from statistics import fmean
from time import process_time

from games.bots import choose
from games.daily.challenge import RULES, choose_challenge, fixed_reply, play_round
from games.engine import Deal

DEALS = 20
EASY_ROUNDS = 4  # Played afresh: those that chose a deal would flatter it.


def measure(deal, random):
    par, choices = play_round(deal, fixed_reply, fixed_reply)
    easy = partial(choose, level="easy", random=random)
    margins = [play_round(deal, easy, fixed_reply)[0] for _ in range(EASY_ROUNDS)]
    return choices, par, par - fmean(margins)


def main():
    random, chosen, seconds = Random(0), [], []
    for seed in range(DEALS):
        began = process_time()
        chosen.append(choose_challenge(b"%d" % seed).deal)
        seconds.append(process_time() - began)
    print(f"CPU to choose a deal: mean {fmean(seconds):.1f} s, longest {max(seconds):.1f} s")
    shuffled = [Deal.shuffled(RULES, random) for _ in range(DEALS)]
    for name, deals in ("chosen", chosen), ("any", shuffled):
        choices, par, gap = map(fmean, zip(*(measure(deal, random) for deal in deals), strict=True))
        print(f"{name}: {choices:.1f} real choices, par {par:+.1f}, Easy {gap:.1f} short of par")


if __name__ == "__main__":
    main()
