"""Boards to draw: played at random, and built to be awkward."""

from random import Random
from types import SimpleNamespace

from games.engine import Play, RoundStart, Rules, Tile, View, parse_action
from games.engine.boards.grid import Grid
from games.engine.boards.line import End, Line, SpinnerLine
from games.engine.tile_sets import DOUBLE_SIX, TRIANGLES, dominoes
from games.render.table.hand import HandStyle, render_hand
from tests.positions import random_round


def board_of(empty, plays):
    """The board after the plays, listed with commas."""
    for text in plays.split(", "):
        empty = empty.lay(parse_action(text))
    return empty


def played(variant, seed):
    """The board at the end of a round played at random."""
    *_, last = random_round(Rules(2 + seed % 3, variant), Random(seed))
    return last.board


def circuit(random):
    """The 21 plain tiles as one chain: the 22 numbers along it."""
    left = [tile for tile in DOUBLE_SIX.tiles if not tile.is_double]
    random.shuffle(left)
    path, numbers = [random.randrange(7)], []
    while path:
        if tile := next((tile for tile in left if path[-1] in tile), None):
            left.remove(tile)
            path.append(tile.pips - path[-1])
        else:
            numbers.append(path.pop())
    return numbers


def chain(random, plain_first=0):
    """The set as one chain, with doubles at random but none before so many plain tiles."""
    numbers = circuit(random)
    last = {number: index for index, number in enumerate(numbers)}
    places = {
        random.choice([i for i, n in enumerate(numbers) if n == number and i >= plain_first])
        for number in range(7)
        if last[number] >= plain_first
    }
    tiles = []
    for index, number in enumerate(numbers):
        if index in places:
            tiles.append(Tile.of((number, number)))
        if index < 21:
            tiles.append(Tile.of((number, numbers[index + 1])))
    return tiles


def chained(empty, tiles, lead):
    """A chain laid outwards from the tile at `lead`: first all that follows it, then the rest."""
    line = empty.lay(Play(tiles[lead]))
    arms = [tiles[lead + 1 :], tiles[:lead][::-1]]
    ends = [End.LEFT, End.RIGHT]
    if any(
        arm and Play(arm[0], end) not in line.plays(arm[0])
        for arm, end in zip(arms, ends, strict=True)
    ):
        ends.reverse()
    for arm, end in zip(arms, ends, strict=True):
        for tile in arm:
            line = line.lay(Play(tile, end))
    return line


def whole_set(empty, seed):
    """All 28 tiles in a line: on one end for even seeds, otherwise split anywhere."""
    random = Random(seed)
    return chained(empty, chain(random), random.randrange(28) if seed % 2 else 0)


def lopsided(seed):
    """All Fives with a spinner that comes at any time, and arms favoured very unevenly."""
    random = Random(seed)
    weights = {end: random.choice([1, 30, 1000]) for end in End}
    plain_first = random.choice([0, random.randrange(22)])
    line, left = SpinnerLine(), list(DOUBLE_SIX.tiles)
    while plays := [play for tile in left for play in line.plays(tile)]:
        if len(line.laid) < plain_first:
            plays = [play for play in plays if not play.tile.is_double] or plays
        [play] = random.choices(plays, [weights.get(play.place, 1) for play in plays])
        line = line.lay(play)
        left.remove(play.tile)
    return line


def late_spinner(seed):
    """All Fives on one end, with the spinner after each possible number of tiles in turn."""
    return chained(SpinnerLine(), chain(Random(seed), plain_first=seed % 22), 0)


def long_lines(count):
    return [whole_set(Line(), seed) for seed in range(count)]


def double_nine_line():
    """The longest of many random chains, all on one end."""

    def random_chain(seed):
        random, line, left = Random(seed), Line(), list(dominoes(9).tiles)
        while plays := [p for tile in left for p in line.plays(tile) if p.place is not End.LEFT]:
            play = random.choice(plays)
            line = line.lay(play)
            left.remove(play.tile)
        return line

    return max(map(random_chain, range(20)), key=lambda line: len(line.laid))


def awkward_fives(count):
    builders = [lopsided, late_spinner, lambda seed: whole_set(SpinnerLine(), seed)]
    return [build(seed) for build in builders for seed in range(count)]


def grid_of(size, seed):
    """A grid of this many tiles laid at random, and the tiles that are left."""
    random, grid, left = Random(seed), Grid(), list(TRIANGLES.tiles)
    while len(grid.laid) < size and (plays := [p for tile in left for p in grid.plays(tile)]):
        play = random.choice(plays)
        grid = grid.lay(play)
        left.remove(play.tile)
    return grid, left


def hand_on(board, tiles, **style):
    """The markup of these tiles in the hand of someone who is to play on the board."""
    rules = Rules(2, "triangles" if isinstance(board, Grid) else "draw")
    legal = tuple(play for tile in tiles for play in board.plays(tile))
    start = RoundStart(1, (0, 0), None)
    view = View(rules, 0, start, board, (0, 0), (1, 1), hand=tuple(tiles), turn=0, legal=legal)
    room = SimpleNamespace(round=SimpleNamespace(id=1, finishers=()), seats=())
    sight = SimpleNamespace(room=room, seat=None, view=view, hint=None, to_act=True)
    return render_hand(sight, HandStyle(**style))
