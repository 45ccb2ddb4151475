"""Games of Mexican Train with opening turns, compiled, in which a network meets Mediums."""

from itertools import cycle
from typing import NamedTuple

import numpy as np

from games.bots.boards.trains.habits import MEDIUM
from games.bots.boards.trains.learnt import chains, features
from games.bots.boards.trains.learnt.chains import (
    LENGTHS,
    OF_EACH,
    end_of,
    extended,
    flip,
    length_of,
    longest,
    shortlist,
)
from games.bots.boards.trains.learnt.features import (
    NO_TRAIN,
    Turn,
    Yard,
    describe,
    describe_game,
    describe_hand,
    lay,
    note_done,
    note_miss,
    open_numbers,
    to_cover,
)
from games.engine import Rules
from games.engine.variants.countdown import BLANK

from .compiling import compile_when_called, compiled, entry
from .training import MOST_MOVES, Player, choose, note_result, shuffle

compile_when_called(chains, features)

NUMBERS = 13
LEARNER = 0  # Its seat. The first lead is drawn by lot.


class Game(NamedTuple):
    """One set of rules, and the arrays in which a game is played."""

    rounds: int
    blank: int
    hand_size: int
    scores: np.ndarray
    deck: np.ndarray  # A tile is its higher number times NUMBERS, plus its lower.
    hands: np.ndarray
    trains: np.ndarray  # With `chains`, the moves of the seat to act.
    chains: np.ndarray
    ranks: np.ndarray
    yard: Yard


class TrainGames:
    """Plays games under each of some rules in turn."""

    widths = 80, 83

    def __init__(self, *rules: Rules) -> None:
        self._games = cycle(map(_game, rules))

    def play(self, player: Player, choices: int) -> None:
        _play(next(self._games), player, choices)


def _game(rules: Rules) -> Game:
    seats = rules.players
    return Game(
        rules.rounds,
        rules[BLANK],
        rules.hand_size,
        np.zeros(seats, int),
        np.array([high * NUMBERS + low for high, low in rules.tile_set.tiles]),
        np.zeros((seats, NUMBERS), int),
        *(np.zeros(MOST_MOVES, int) for _ in range(3)),
        Yard(
            *(np.zeros(size, int) for size in (seats + 1, seats + 1, seats + 1, NUMBERS, seats)),
            np.zeros((seats, NUMBERS)),
        ),
    )


@entry
def _play(game, player, choices):
    scores = game.scores
    while player.log.moves.size[0] < choices:
        scores.fill(0)
        leader = np.random.randint(0, len(scores))
        for number in range(game.rounds):
            _deal(game, NUMBERS - 1 - number)
            _round(game, player, (leader + number) % len(scores), game.rounds - 1 - number)
            for seat in range(len(scores)):
                scores[seat] += _cost(game, game.hands[seat])
        note_result(player.log, 1.0 if _lead(scores) > 0 else -1.0)


@compiled
def _lead(scores):
    return min(scores[LEARNER + 1 :]) - scores[LEARNER]


@compiled
def _cost(game, hand):
    cost = game.blank * (hand[0] & 1)
    for number in range(NUMBERS):
        cost += number * (hand[number].bit_count() + (hand[number] >> number & 1))
    return cost


@compiled
def _deal(game, engine):
    """Deal from the front of the deck, and put the engine at its back."""
    deck, yard = game.deck, game.yard
    for place in range(len(deck)):
        if deck[place] == engine * NUMBERS + engine:
            deck[place], deck[-1] = deck[-1], deck[place]
    shuffle(deck[:-1])
    game.hands.fill(0)
    for place in range(len(game.hands) * game.hand_size):
        flip(game.hands[place // game.hand_size], deck[place] // NUMBERS, deck[place] % NUMBERS)
    yard.ends.fill(engine)
    yard.marked.fill(0)
    yard.doubles.fill(0)
    yard.unlaid.fill((1 << NUMBERS) - 1)
    flip(yard.unlaid, engine, engine)
    yard.sizes.fill(game.hand_size)
    yard.could_hold.fill(game.hand_size)


@compiled
def _round(game, player, seat, rounds_left):
    yard, seats = game.yard, len(game.hands)
    drawable, openings, has_drawn = len(game.deck) - 1 - seats * game.hand_size, seats, False
    while (openings or min(yard.sizes)) and (drawable or _anything_fits(yard)):
        hand, bound = game.hands[seat], seat if openings else to_cover(yard)
        turn = Turn(seat, hand, openings, drawable, rounds_left, _lead(game.scores), game.blank)
        count = _list_moves(game, turn, bound)
        if count:
            chosen = 0
            if count > 1 and seat == LEARNER:
                for move in range(count):
                    describe(yard, turn, game.trains[move], game.chains[move], player.log.features)
                _tell_critic(game, turn, player.log.truths)
                chosen = choose(player, count, 1.0)
            elif count > 1:
                chosen = _as_medium(game, turn, count)
            train, has_drawn = game.trains[chosen], False
            lay(yard, seat, hand, train, game.chains[chosen])
            if openings:
                note_done(yard.could_hold[seat], yard.ends[seat])
            elif to_cover(yard) == train:
                continue
        else:
            numbers = open_numbers(yard, seat) if bound == NO_TRAIN else 1 << yard.ends[bound]
            note_miss(yard.could_hold[seat], numbers, has_drawn)
            has_drawn = drawable > 0 and not has_drawn
            if has_drawn:
                tile = game.deck[-1 - drawable]
                flip(hand, tile // NUMBERS, tile % NUMBERS)
                yard.sizes[seat] += 1
                drawable -= 1
                continue
            yard.marked[seat] = 1
        seat, openings = (seat + 1) % seats, max(openings - 1, 0)


@compiled
def _anything_fits(yard):
    fitting = 0
    for end in yard.ends:
        fitting |= yard.unlaid[end]
    return fitting > 0


@compiled
def _list_moves(game, turn, bound):
    """Fill in the seat's moves, and return how many there are. An opening turn is one move."""
    yard, count = game.yard, 0
    if turn.openings:
        if turn.seat == LEARNER:
            shortlist(turn.hand, yard.ends[bound], game.chains, game.ranks)
        else:
            game.chains[0] = longest(turn.hand, yard.ends[bound])
        for chain in game.chains[: LENGTHS * OF_EACH if turn.seat == LEARNER else 1]:
            game.trains[count], game.chains[count] = bound, chain
            count += chain > 0
        return count
    for train in range(len(yard.ends)):
        is_open = yard.marked[train] > 0 or train == turn.seat or train == len(yard.sizes)
        if train == bound or (bound == NO_TRAIN and is_open):
            for number in range(NUMBERS):
                game.trains[count], game.chains[count] = train, extended(0, number)
                count += turn.hand[yard.ends[train]] >> number & 1
    return count


@compiled
def _as_medium(game, turn, count):
    """The place of the move that Medium would choose."""
    yard, start = game.yard, game.yard.ends[turn.seat]
    plan, best, chosen = longest(turn.hand, start), -1e9, 0
    for move in range(count):
        near, far = yard.ends[game.trains[move]], end_of(0, game.chains[move])
        from_end = 0  # The tile's place in the plan, counted from its last, which is 1.
        for place in range(length_of(plan)):
            one, other = end_of(start, plan >> 4 * place), end_of(start, plan >> 4 * place + 4)
            if (one == near and other == far) or (one == far and other == near):
                from_end = place + 1
        is_own = game.trains[move] == turn.seat
        cut_off = min(from_end, 1) if near == far else from_end
        if is_own:
            cut_off = 0 if from_end == length_of(plan) else length_of(plan)
        merit = (
            MEDIUM.cost * (near + far or turn.blank)
            + MEDIUM.unmarks * is_own * yard.marked[turn.seat]
            + MEDIUM.breaks_plan * (cut_off > 0)
            + MEDIUM.cut_off * cut_off
            + 1e-6 * np.random.random()
        )
        if merit > best:
            best, chosen = merit, move
    return chosen


@compiled
def _tell_critic(game, turn, row):
    """Add to the row the score, the seat's hand, and how near each other hand is to its end."""
    yard = game.yard
    describe_game(yard, turn, row)
    describe_hand(yard, turn, row)
    for step in range(1, 4):
        seat = step % len(game.hands)
        hand, size = game.hands[seat], yard.sizes[seat]
        planned, playable = length_of(longest(hand, yard.ends[seat])), 0
        for number in range(NUMBERS):
            playable += hand[number].bit_count() * (open_numbers(yard, seat) >> number & 1)
        spare, cost = size - planned, _cost(game, hand)
        for feature in (
            size / 6, 2 / (1 + size), spare / 4, 2 / (1 + spare), cost / 50, 15 / (15 + cost),
            1.0 * yard.marked[seat], playable / 3, 1.0 * (playable > 0), 1.0 * (size == 0),
        ):  # fmt: skip
            row.append(feature * (step < len(game.hands)))
