"""CPU time of Mexican Train's bots at their hardest: with a hand of 30, and at a table of eight."""

from random import Random
from time import process_time

from games.bots import choose
from games.bots.arena import Timing
from games.engine import Deal, Position, Rules

HAND = 30
POSITIONS = 20  # For each number of players.
ROUNDS = 10


def with_a_big_hand(players, random):
    """A view with a choice, some way into a round, of a seat whose hand has been made up to 30."""
    rules = Rules(players, "train")
    while True:
        dealt = Deal.shuffled(rules, random)
        # Eight leave only ten tiles over, so the others give some up.
        tiles = [tile for hand in (*dealt.hands, dealt.boneyard) for tile in hand]
        size = min(rules.hand_size, (len(tiles) - HAND - 10) // (players - 1))
        rest = tiles[HAND + 2 :]
        others = (tuple(rest[n * size : (n + 1) * size]) for n in range(players - 1))
        deal = Deal((tuple(tiles[: HAND + 2]), *others), tuple(rest[(players - 1) * size :]))
        now = Position.dealt(rules, deal)
        while now.legal and len(now.hands[0]) >= HAND:
            if now.turn == 0 and len(now.hands[0]) == HAND and len(now.legal) > 1:
                return now.view(0)
            now = now.apply(random.choice(now.legal))


def timed(view, level, random):
    start = process_time()
    return choose(view, level, random), process_time() - start


def between_turns(random):
    """What seven Hard bots spend between two turns of the eighth seat."""
    rules = Rules(8, "train", chain=True)
    for _ in range(ROUNDS):
        now, spent = Position.dealt(rules, Deal.shuffled(rules, random)), 0
        while now.legal:
            if now.turn == 0 and spent:
                yield spent
                spent = 0
            action, seconds = timed(now.view(now.turn), "hard" if now.turn else "medium", random)
            now, spent = now.apply(action), spent + seconds * (now.turn != 0)


def report(name, seconds):
    count, mean, p95 = Timing.of(seconds)
    print(f"{name}: mean {mean:.1f} ms, 95th {p95:.1f}, most {1000 * max(seconds):.1f}, of {count}")


if __name__ == "__main__":
    random = Random(0)
    views = [with_a_big_hand(players, random) for players in (2, 4, 8) for _ in range(POSITIONS)]
    for level in "medium", "hard":
        report(f"{level}, a hand of {HAND}", [timed(view, level, random)[1] for view in views])
    report("seven Hard bots", list(between_turns(random)))
