"""How well a review grades, and how true its chances are. The method is in docs/bots.md."""

import argparse
import json
import tempfile
import time
from collections import Counter, defaultdict
from itertools import combinations
from pathlib import Path
from random import Random
from statistics import fmean, stdev

from games.bots import LEVELS, choose
from games.bots.arena import interval
from games.bots.hard import appraise
from games.engine import Deal, Match, Position, Rules, replay
from games.reviews.analysis import Grade, accuracy, review_choice, turns_with_a_choice
from tests.positions import record_of

TABLES = {
    "draw": Rules(2, "draw", target=100),
    "partners": Rules(4, "block", target=100, teams=True),
    "train": Rules(4, "train", rounds=1, chain=True),
}
AIMS = (30, 50, 70)
ABOUT = 5
SCREEN = 15  # Only positions that Hard, as it played, put this near an aim are valued.
LATEST_START = 4


def play(rules, levels, seed, number):
    """A record, with what Hard thought that each of its choices was worth."""
    name = f"{' '.join(levels)} {seed} {number}"
    levels = [levels[(number + seat) % 2] for seat in rules.seats]
    deals, luck = Random(f"deals {name}"), Random(f"luck {name}")
    now, rounds, worths = Position.dealt(rules, Deal.shuffled(rules, deals)), [], []
    while True:
        while now.turn is not None:
            view = now.view(now.turn)
            if len(view.choices) > 1 and levels[now.turn] == "hard":
                action, worth = appraise(view, luck)[0]
                worths.append([now.start.number, len(now.events) + 1, round(worth, 3)])
            else:
                action = choose(view, levels[now.turn], luck)
            now = now.apply(action)
        rounds.append(now)
        if now.winners is not None:
            return record_of(Match(rules, levels, rounds)) | {"worths": worths}
        now = now.next_round(Deal.shuffled(rules, deals, now.start.number + 1))


def kept(path, work, *args):
    if not path.exists():
        path.write_text(json.dumps(work(*args)))
    return json.loads(path.read_text())


def measured(measure, levels, number, options):
    name = f"{'-'.join(levels)}-{options.seed}-{number}"
    folder, rules = options.keep / options.table, TABLES[options.table]
    folder.mkdir(parents=True, exist_ok=True)
    record = kept(folder / f"{name}.json", play, rules, levels, options.seed, number)
    return kept(folder / f"{name}.{measure.__name__}.json", measure, record, name)


def turns_of(match):
    return (turn for last in match.rounds for turn in turns_with_a_choice(last))


def graded(record, name):
    began = time.process_time()
    found = [(turn, review_choice(*turn)) for turn in turns_of(replay(record))]
    seconds = time.process_time() - began
    mistakes = [turn for turn, choice in found if choice.gap.grade is Grade.MISTAKE]
    seats = {}
    for level in set(record["players"]):
        own = [choice for _, choice in found if record["players"][choice.seat] == level]
        seats[level] = accuracy(own), Counter(choice.gap.grade for choice in own)
    again = Counter(review_choice(*turn, seed=1).gap.grade for turn in mistakes)
    return {"seconds": seconds, "seats": seats, "again": again}


def foretold(record, name):
    """For each aim, the chance given and whether the seat won, at the first position near it.

    The search starts at a round drawn beforehand, so what came later has no say in what it finds.
    """
    match, start = replay(record), Random(name).randint(1, LATEST_START)
    found = {}
    for (view, action), (*_, worth) in zip(turns_of(match), record["worths"], strict=True):
        aims = [aim for aim in AIMS if aim not in found and abs(100 * worth - aim) <= SCREEN]
        if aims and view.start.number >= start:
            chance = review_choice(view, action).chance_after
            for aim in aims:
                if abs(chance - aim) <= ABOUT:
                    found[aim] = chance, view.seat in match.rounds[-1].winners
    return found


def report_grades(options):
    pairs = [(pair, n) for n in range(options.games // 2) for pair in combinations(LEVELS, 2)]
    games = [measured(graded, pair, number, options) for pair, number in pairs]
    for level in LEVELS:
        seats = [game["seats"][level] for game in games if level in game["seats"]]
        grades = sum((Counter(its) for _, its in seats), Counter())
        figures = [figure for figure, _ in seats if figure is not None]
        reach = 1.96 * stdev(figures) / len(figures) ** 0.5
        shares = ", ".join(f"{grade} {grades[grade] / grades.total():.1%}" for grade in Grade)
        print(f"{level}: {len(seats)} games, {grades.total()} choices: {shares}")
        print(f"  accuracy {fmean(figures):.1f} ± {reach:.1f}")
    again = sum((Counter(game["again"]) for game in games), Counter())
    repeated = (again[Grade.MISTAKE] + again[Grade.INACCURACY]) / again.total()
    print(f"of {again.total()} mistakes, {repeated:.1%} are an inaccuracy or worse with seed 1")
    seconds = [game["seconds"] for game in games]
    print(f"{len(games)} whole games: mean {fmean(seconds):.1f} s of CPU, most {max(seconds):.1f}")


def report_chances(options):
    found = defaultdict(list)
    for number in range(options.hard_games):
        for aim, result in measured(foretold, ("hard", "hard"), number, options).items():
            found[aim].append(result)
    for aim, results in sorted(found.items()):
        given, won = fmean(chance for chance, _ in results), sum(won for _, won in results)
        low, high = interval(won, len(results))
        print(
            f"about {aim}%: {len(results)} positions, given {given:.1f}%,"
            f" won {won / len(results):.1%} ({low:.1%} to {high:.1%})"
        )


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--table", choices=TABLES, default="draw")
    parser.add_argument("--games", type=int, default=200, help="for each level")
    parser.add_argument("--hard-games", type=int, default=1000, help="between two Hards")
    parser.add_argument("--seed", type=int, default=0)
    parser.add_argument("--keep", type=Path, help="a folder in which to save, and to carry on from")
    options = parser.parse_args()
    with tempfile.TemporaryDirectory() as folder:
        options.keep = options.keep or Path(folder)
        if options.games:
            report_grades(options)
        report_chances(options)


if __name__ == "__main__":
    main()
