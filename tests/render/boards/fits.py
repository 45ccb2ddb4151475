"""How large a line's tiles are through a round, as the page's script would choose."""

import json
import re
import shutil
import subprocess
from pathlib import Path
from random import Random

from games.render.boards import renderer_for
from tests.positions import random_round
from tests.servers import missing

# For a size of window: the least width and height of its board, and its largest tile, in px.
# The two that the docs name leave room for a second row of tiles in the hand.
# tests/browser/boards/test_fit.py holds the real table to these.
BOARDS = {
    (360, 560): (352, 280, 42),
    (360, 640): (352, 305, 42),
    (390, 844): (382, 530, 45),
    (740, 360): (590, 170, 42),
    (820, 1180): (600, 730, 66),
    (1024, 700): (640, 380, 51),
    (1440, 900): (920, 520, 72),
}


def lines_of(rules, seed):
    """The line after each play of a round played at random."""
    boards = dict.fromkeys(now.board for now in random_round(rules, Random(seed)))
    return [board for board in boards if board.laid]


def fits(rounds, rooms):
    """By room, round and play: a tile's `size`, and whether the line `moved` or was `relaid`."""
    if not shutil.which("node"):
        missing("Node", "install it to check the sizes of the line's tiles")

    def data(line):
        found = re.search(r'data-span="(.+?)" data-layouts="(.+?)"', renderer_for(line).picture())
        return found[2], found[1]

    sent = {"rooms": list(rooms), "rounds": [list(map(data, lines)) for lines in rounds]}
    command = ["node", Path(__file__).with_suffix(".mjs")]
    return json.loads(subprocess.check_output(command, input=json.dumps(sent).encode()))
