"""Mexican Train positions for tests."""

from itertools import product
from random import Random

from games.engine import Deal, Play, Position, Rules, Stop
from tests.positions import position

EVERY_TABLE = [
    Rules(players, "train", set=highest, chain=chain, blank=blank)
    for players, highest, chain, blank in product(range(2, 9), (9, 12), (False, True), (0, 50))
]


def trains(*hands, **options):
    """A first round of double-nine, whose engine is 9-9."""
    return position(*hands, **{"variant": "train", "set": 9, "rounds": 1, **options})


def any_round(rules, random):
    """Every position of a round with any engine, played at random."""
    first = Position.dealt(rules, Deal.shuffled(rules, random))
    start = first.start._replace(number=random.randint(1, rules.rounds))
    start = start._replace(leader=(start.number - 1) % rules.players)
    now = Position.dealt(rules, Deal.shuffled(rules, random, start.number), start)
    yield now
    while now.legal:
        plays = [action for action in now.legal if isinstance(action, Play)]
        # Chance alone would hardly ever lay a long chain.
        keen = Stop.DONE in now.legal and plays and random.random() < 0.8
        now = now.apply(random.choice(plays if keen else now.legal))
        yield now


def rounds_at(tables, seed):
    random = Random(seed)
    return [list(any_round(rules, random)) for rules in tables]
