"""Make Learn's puzzles and the steps of its lessons again. The method is in docs/learn.md."""

import argparse
import json
from concurrent.futures import ProcessPoolExecutor
from itertools import chain

from tqdm import tqdm

from games.learning.exercises.library import LESSONS, PUZZLES
from games.learning.exercises.themes import Theme

from .lessons import find_steps
from .puzzles import WANTED, find_puzzles

FILES = {
    "lessons": (LESSONS, find_steps, list(Theme)),
    "puzzles": (PUZZLES, find_puzzles, list(WANTED)),
}


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--only", choices=FILES)
    only = parser.parse_args().only
    with ProcessPoolExecutor() as pool:
        for name in [only] if only else FILES:
            path, find, parts = FILES[name]
            found = tqdm(pool.map(find, parts), name, len(parts))
            lines = [json.dumps(each, separators=(",", ":")) for each in chain.from_iterable(found)]
            path.write_text("[\n" + ",\n".join(lines) + "\n]\n", encoding="utf-8")


if __name__ == "__main__":
    main()
