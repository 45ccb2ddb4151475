"""The worked cases of the rules, which are the YAML files beside this one.

A case is a record, written short, with the position that it leads to and the summary that
`replay` gives of it. A refused case has, in place of those two, the reason for refusing it.
"""

from pathlib import Path

import yaml

from games.engine import write_tiles
from games.engine.boards.line import End, Line
from games.engine.boards.trains import Trains
from games.engine.boards.tree import Tree, joined_by, number_joined

FOLDER = Path(__file__).parent


def _read(*paths):
    return [case for path in paths for case in yaml.load(path.read_text(), yaml.CSafeLoader)]


WORKED = _read(*sorted(FOLDER.glob("rules/*.yaml")))
REFUSED = _read(FOLDER / "refused.yaml")


def record_in(case):
    """The case as a record in format 1."""
    record = {
        "format": case.get("format", 1),
        "players": [f"P{seat}" for seat in range(case["players"])],
        "rounds": [_round(each) for each in case.get("rounds", [])],
    }
    return record | ({"rules": dict(case["rules"])} if "rules" in case else {})


def _round(short):
    round_ = {"hands": [hand.split() for hand in short["hands"]], "actions": list(short["actions"])}
    return round_ | ({"boneyard": short["boneyard"].split()} if "boneyard" in short else {})


def as_text(position):
    """The tiles on the table and in each hand, as a case shows them."""
    return {**_board(position.board), "hands": [write_tiles(hand) for hand in position.hands]}


def _board(board):
    if isinstance(board, Trains):
        return {"trains": [_train(train) for train in board.trains]}
    if isinstance(board, Tree):
        return {"tree": _branches(board)}
    if isinstance(board, Line):
        return _line(board) if board.laid else {}
    return {"grid": [str(play) for play in board.laid]}


def _train(train):
    tiles = [f"{near}-{far}" for near, far in train.tiles]
    return " ".join(tiles + ["(marker)"] * train.marked)


def _branches(tree):
    """Each branch reads outwards, from the double whose toe it starts with."""
    branches = []
    for play in tree.laid:
        joined, near = joined_by(play), number_joined(play)
        if joined.is_double:
            branches.append([(joined, str(joined))])
        branch = next(each for each in reversed(branches) if each[-1][0] == joined)
        branch.append((play.tile, f"{near}-{play.tile.pips - near}"))
    return [" ".join(text for _, text in branch) for branch in branches] or [str(tree.root)]


def _line(line):
    """From left to right, each tile the way round that it lies. A spinner's arms read outwards."""
    (high, low), arms = line.laid[0].tile, {end: [] for end in End}
    ends = {End.LEFT: high, End.RIGHT: low}
    for tile, end in line.laid[1:]:
        near = ends[end] if end in ends else line.spinner.tile[0]
        ends[end] = tile.pips - near
        arms[end].append((near, ends[end]))
    left = [halves[::-1] for halves in reversed(arms[End.LEFT])]
    rows = {"line": [*left, (high, low), *arms[End.RIGHT]], "up": arms["up"], "down": arms["down"]}
    return {name: " ".join(f"{a}-{b}" for a, b in row) for name, row in rows.items() if row}
