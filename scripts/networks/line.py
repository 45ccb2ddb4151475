"""Games of Draw and Block for two sides, compiled, in which a network meets Medium and itself."""

from itertools import cycle
from typing import NamedTuple

import numpy as np

from games.bots.boards import strategy_for
from games.bots.boards.line.learnt import beliefs, features
from games.bots.boards.line.learnt.beliefs import (
    NO_END,
    Beliefs,
    Move,
    Notes,
    Suits,
    estimate,
    note_miss,
    note_play,
    suits_of,
)
from games.bots.boards.line.learnt.features import Terms, Turn, describe, describe_game
from games.bots.boards.line.learnt.judge import terms_of
from games.bots.habits import Habits, for_house_rules
from games.engine import Rules
from games.engine.options import LEAD

from .compiling import compile_when_called, compiled, entry
from .training import MOST_MOVES, Player, choose, note_result, shuffle

compile_when_called(beliefs, features)

# The share of games in which Medium plays the other side, and in which it is the partner.
MEDIUM_OPPOSES = 0.8
MEDIUM_PARTNERS = 0.15
BONUS = 25


class Table(NamedTuple):
    """One set of rules, in values that compiled code can read."""

    players: int
    hand_size: int
    draws: bool
    target: int
    rotates: bool
    terms: Terms
    habits: Habits


class Game(NamedTuple):
    """The arrays in which a game is played."""

    scores: np.ndarray  # By side.
    deck: np.ndarray
    mediums: np.ndarray  # Whether Medium has each seat.
    hands: np.ndarray
    held: np.ndarray
    lacks: np.ndarray
    moves: np.ndarray
    notes: Notes
    beliefs: Beliefs


class LineGames:
    """Plays games under each of some rules in turn. They share a set and a number of seats."""

    def __init__(self, *rules: Rules) -> None:
        self._suits = Suits(*map(np.array, suits_of(rules[0].tile_set)))
        self._tables = cycle(map(_table, rules))
        seats, tiles, numbers = rules[0].players, len(self._suits.highs), len(self._suits.masks)
        self.widths = 72 + 13 * (seats - 1), 13 + 12 * seats
        self._game = Game(
            np.zeros(2, int),
            np.arange(tiles),
            *(np.zeros(seats, int) for _ in range(4)),
            np.zeros((MOST_MOVES, 4), int),
            Notes(np.zeros(seats, int), np.zeros((seats, tiles)), np.zeros((seats, numbers), int)),
            Beliefs(
                np.zeros((seats, tiles)),
                np.zeros((seats, numbers)),
                np.zeros(seats),
                np.zeros(tiles),
            ),
        )

    def play(self, player: Player, choices: int) -> None:
        table = next(self._tables)
        _play(self._suits, table, self._game, player, choices, MEDIUM_OPPOSES, MEDIUM_PARTNERS)


def _table(rules: Rules) -> Table:
    habits = Habits(*map(float, for_house_rules(strategy_for(rules).habits(rules), rules)))
    draws, rotates = rules.variant.draws, rules[LEAD] == "rotate"
    return Table(
        rules.players, rules.hand_size, draws, rules.target, rotates, terms_of(rules), habits
    )


@entry
def _play(suits, table, game, player, choices, opposes, partners):
    scores, mediums = game.scores, game.mediums
    while player.log.moves.size[0] < choices:
        is_opposed, is_partnered = np.random.random() < opposes, np.random.random() < partners
        for seat in range(1, table.players):
            mediums[seat] = is_opposed if seat % 2 else is_partnered
        scores[0] = scores[1] = 0
        leader = np.random.randint(0, table.players)
        while max(scores[0], scores[1]) < table.target or scores[0] == scores[1]:
            _deal(table, game)
            winner = _score(suits, table, game, _round(suits, table, game, player, leader), leader)
            leader = (leader + 1) % table.players if table.rotates or winner < 0 else winner
        note_result(player.log, 1.0 if scores[0] > scores[1] else -1.0)


@compiled
def _deal(table, game):
    shuffle(game.deck)
    for seat in range(table.players):
        game.hands[seat] = game.lacks[seat] = 0
        for tile in game.deck[seat * table.hand_size : (seat + 1) * table.hand_size]:
            game.hands[seat] |= 1 << tile
    game.notes.sizes.fill(table.hand_size)
    game.notes.odds.fill(1.0)
    game.notes.opened.fill(0)


@compiled
def _round(suits, table, game, player, leader):
    """Play a round. Returns the seat that laid the last tile."""
    scores, deck, mediums, hands, _, lacks, moves, notes, guess = game
    players, dealt, log = table.players, table.players * table.hand_size, player.log
    drawable = (len(deck) - dealt) * table.draws
    unlaid = fits = (1 << len(deck)) - 1
    seat, last, ends, has_drawn, turns = leader, -1, (NO_END, NO_END), False, 0
    while drawable or sum(hands) & fits:
        hand, side = hands[seat], seat % 2
        if not hand & fits:
            note_miss(suits, notes, seat, fits, has_drawn)
            lacks[seat] = fits if has_drawn else lacks[seat] | fits
            has_drawn = drawable > 0
            if has_drawn:
                drawable -= 1
                hands[seat] |= 1 << deck[dealt + drawable]
                notes.sizes[seat] += 1
            else:
                seat, turns = (seat + 1) % players, turns + 1
            continue
        is_salida = turns == 2 and last == leader
        if table.terms.has_bonuses and (seat == last or is_salida):
            scores[side] += BONUS * (scores[side] + BONUS < table.target)
        count, chosen = _list_moves(suits, hand, ends, moves), 0
        needed = max(table.target - scores[side], 1), max(table.target - scores[1 - side], 1)
        turn = Turn(seat, hand, unlaid ^ hand, drawable, needed[0], needed[1], table.terms)
        if count > 1 and mediums[seat]:
            chosen = _as_medium(suits, table, game, turn, count, leader)
        elif count > 1:
            estimate(suits, notes, seat, turn.unseen, guess)
            for place in range(count):
                describe(suits, notes, guess, turn, _move(moves, place), log.features)
            _tell_critic(suits, turn, hands, ends, lacks, mediums, log.truths)
            chosen = choose(player, count, 1.0 - 2 * side)
        move = _move(moves, chosen)
        note_play(suits, notes, seat, move, not has_drawn)
        hands[seat] ^= 1 << move.tile
        unlaid ^= 1 << move.tile
        ends, fits = (move.opened, move.other), suits.masks[move.opened] | suits.masks[move.other]
        last, has_drawn = seat, False
        if not hands[seat]:
            is_capicua = move.opened == move.other != move.covered
            scores[side] += BONUS * (table.terms.has_bonuses and is_capicua)
            break
        seat, turns = (seat + 1) % players, turns + 1
    return last


@compiled
def _score(suits, table, game, last, leader):
    """Add the round's points to the scores. Returns its winner, or -1."""
    held, is_blocked = game.held, game.hands[last] != 0
    for seat in range(table.players):
        held[seat] = _pips(suits, game.hands[seat])
    winner = _block_winner(table.terms, held, last, leader) if is_blocked else last
    if winner >= 0:
        deducted = 2 if is_blocked and table.terms.by_difference else 1 - table.terms.counts_all
        game.scores[winner % 2] += sum(held) - deducted * sum(held[winner % 2 :: 2])
    return winner


@compiled
def _list_moves(suits, hand, ends, moves):
    """Fill in the hand's moves, and return how many there are."""
    count = 0
    if ends[0] == NO_END:
        for tile in range(len(suits.highs)):
            if hand >> tile & 1:
                count = _listed(moves, count, (tile, NO_END, suits.highs[tile], suits.lows[tile]))
        return count
    for end, other in ends, ends[::-1]:
        for number in range(len(suits.masks)):
            if hand >> suits.tiles[end, number] & 1:
                count = _listed(moves, count, (suits.tiles[end, number], end, number, other))
        if end == other:
            break
    return count


@compiled
def _listed(moves, count, move):
    moves[count, 0], moves[count, 1], moves[count, 2], moves[count, 3] = move
    return count + 1


@compiled
def _move(moves, place):
    return Move(moves[place, 0], moves[place, 1], moves[place, 2], moves[place, 3])


@compiled
def _pips(suits, hand):
    pips = 0
    for number in range(len(suits.masks)):
        double = hand >> suits.tiles[number, number] & 1
        pips += number * ((hand & suits.masks[number]).bit_count() + double)
    return pips


@compiled
def _block_winner(terms, held, blocker, leader):
    after = (blocker + 1) % len(held)
    if terms.by_blocker:
        level = held[blocker] == held[after]
        return (
            blocker
            if held[blocker] < held[after] + (level and (blocker - leader) % 2 == 0)
            else after
        )
    gap = sum(held[::2]) - sum(held[1::2])
    if terms.by_hand:
        gap = min(held[0], held[-2]) - min(held[1], held[-1])
    first = 0 if gap < 0 else 1
    return -1 if gap == 0 else first + 2 * (held[first - 2] < held[first])


@compiled
def _as_medium(suits, table, game, turn, count, leader):
    """The place of the move that `games.bots.habits` would choose."""
    habits, seat, lacks, held = table.habits, turn.seat, game.lacks, game.held
    best, chosen = -1e9, 0
    for place in range(count):
        move = _move(game.moves, place)
        kept, fits = turn.hand ^ 1 << move.tile, suits.masks[move.opened] | suits.masks[move.other]
        high, low, openness = suits.highs[move.tile], suits.lows[move.tile], fits.bit_count()
        follow_ups, spread = (kept & fits).bit_count(), 0
        for suit in suits.masks:
            spread += kept & suit != 0
        lacked = (fits & lacks[(seat + 1) % table.players]).bit_count()
        merit = (
            habits.pips * (high + low)
            + habits.double * (high == low)
            + habits.spread * spread
            + habits.follow_up * (follow_ups > 0)
            + habits.follow_ups * follow_ups
            + habits.openness * openness
            + habits.lean * lacked / openness
            + habits.shut_out * (lacked == openness)
            + 1e-6 * np.random.random()
        )
        if table.players == 4:
            merit += habits.partner * (fits & lacks[(seat + 2) % 4]).bit_count() / openness
        if table.terms.has_bonuses and move.opened != move.other:
            merit += habits.bonus * BONUS * (kept == 1 << suits.tiles[move.opened, move.other])
        if habits.block and not turn.drawable and not fits & (kept | turn.unseen):
            mean = _pips(suits, turn.unseen) / turn.unseen.bit_count()
            for each in range(table.players):
                held[each] = np.ceil(mean * game.notes.sizes[each])
            held[seat] = _pips(suits, kept)
            winner = _block_winner(table.terms, held, seat, leader)
            merit += habits.block if winner >= 0 and (winner - seat) % 2 == 0 else -habits.block
        if merit > best:
            best, chosen = merit, place
    return chosen


@compiled
def _tell_critic(suits, turn, hands, ends, lacks, mediums, row):
    """Add the score and a summary of every hand to the row."""
    describe_game(turn, row)
    row.append(1.0 * (ends[0] == NO_END))
    row.append(1.0 * (ends[0] == ends[1]))
    one, other = suits.masks[ends[0]], suits.masks[ends[1]]
    if (turn.hand & one).bit_count() < (turn.hand & other).bit_count():
        one, other = other, one
    for step in range(len(hands)):
        seat = (turn.seat + step) % len(hands)
        hand, after = hands[seat], hands[(seat + 1) % len(hands)]
        spread = doubles = squares = unanswered = 0
        for number in range(len(suits.masks)):
            held = (hand & suits.masks[number]).bit_count()
            spread += held > 0
            squares += held * held
            unanswered += held * (after & suits.masks[number] == 0)
            doubles += hand >> suits.tiles[number, number] & 1
        size = hand.bit_count()
        for feature in (
            1.0 * mediums[seat], size / 5, 1 / size, _pips(suits, hand) / 30,
            spread / 4, doubles / 2, squares / 20, unanswered / 3, lacks[seat].bit_count() / 13,
            (hand & one).bit_count() / 2, (hand & other).bit_count() / 2,
            1.0 * (hand & (one | other) == 0),
        ):  # fmt: skip
            row.append(feature)
