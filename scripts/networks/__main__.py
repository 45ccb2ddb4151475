"""Train Hard's networks from nothing, and write their weights over those in games/bots/."""

import argparse
import json
from collections import deque
from pathlib import Path

from tqdm import tqdm

from games.bots.boards.line.learnt import judge as line
from games.bots.boards.trains.learnt import judge as trains

from .line import LineGames
from .training import Layers, train
from .trains import TrainGames

STEPS = {"draw": 5000, "partners": 5000, "cuba": 5000, "trains": 3000}


def learn(name: str, seed: int) -> None:
    if name == "trains":
        games, path = TrainGames(*trains.TRAINED_ON), trains.PATH
    else:
        games, path = LineGames(*line.TRAINED_ON[name]), line.path_of(name)
    steps = tqdm(train(games, STEPS[name], seed), name, STEPS[name], disable=None)
    write(deque(steps, maxlen=1).pop(), path)


def write(layers: Layers, path: Path) -> None:
    """Write the weights as `games.bots.network` reads them, with a line for each unit."""
    units = [[[round(weight, 3) for weight in unit] for unit in each.T.tolist()] for each in layers]
    text = json.dumps(units, separators=(",", ":")).replace("],[", "],\n[")
    path.write_text(f"{text}\n", encoding="utf-8")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--only", nargs="+", choices=STEPS, default=list(STEPS))
    parser.add_argument("--seed", type=int, default=0)
    options = parser.parse_args()
    for name in options.only:
        learn(name, options.seed)


if __name__ == "__main__":
    main()
