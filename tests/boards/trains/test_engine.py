from itertools import chain, pairwise
from random import Random

import pytest

from games.engine import Ending, Fault, IllegalAction, Play, Rules, Stop, Stuck, parse_action, pips
from tests.boards.trains.positions import EVERY_TABLE, rounds_at, trains
from tests.positions import with_hidden_tiles_exchanged


@pytest.fixture(scope="module")
def rounds():
    """A round for every number of players, under every mix of options."""
    return rounds_at(EVERY_TABLE, 1)


def legal(now):
    return set(map(str, now.legal))


def test_the_engine_hands_trains_and_boneyard_are_always_exactly_the_set(rounds):
    for now in chain(*rounds):
        laid = (tuple(sorted(pair)[::-1]) for train in now.board.trains for pair in train.tiles)
        everywhere = chain([now.board.engine], *now.hands, now.boneyard, laid)
        assert sorted(everywhere) == sorted(now.rules.tile_set.tiles)


def test_every_train_runs_unbroken_from_the_engine_to_its_open_number(rounds):
    for *_, last in rounds:
        for train in last.board.trains:
            numbers = [last.board.engine[0], *chain(*train.tiles), train.end]
            assert numbers[::2] == numbers[1::2]


def test_every_round_ends_with_each_seat_adding_its_own_hand(rounds):
    for *_, last in rounds:
        blank = last.rules.options()["blank"]
        assert last.points == tuple(pips(hand) + blank * ((0, 0) in hand) for hand in last.hands)
        if last.outcome.end is Ending.OUT:
            assert not last.hands[last.outcome.winner]
        else:
            assert all(last.hands)
            assert not last.boneyard
            assert not any(map(last.board.fits, chain(*last.hands)))
    assert {last.outcome.end for *_, last in rounds} == {Ending.OUT, Ending.BLOCKED}


def test_a_marker_changes_only_by_its_owners_pass_or_tile(rounds):
    for before, now in chain(*map(pairwise, rounds)):
        seat, action, _ = now.events[-1]
        marked = [train.marked for train in before.board.trains]
        if action is Stuck.PASS or (isinstance(action, Play) and action.place.owner == seat):
            marked[seat] = action is Stuck.PASS
        assert [train.marked for train in now.board.trains] == marked


def test_no_view_depends_on_a_hidden_tile(rounds):
    random = Random(2)
    for positions in rounds:
        for now in random.sample(positions[:-1], 3):
            for seat in (*now.rules.seats, None):
                assert with_hidden_tiles_exchanged(now, seat, random).view(seat) == now.view(seat)


def test_ending_a_chain_shows_nothing_of_the_hand():
    could_go_on, could_not = (
        trains(f"9-1 {tile}", "9-2 4-4", chain=True, actions="9-1 on 0") for tile in ("5-1", "5-3")
    )
    assert could_go_on.view(1) == could_not.view(1)
    assert could_go_on.apply(Stop.DONE).view(1) == could_not.apply(Stop.DONE).view(1)


def test_a_tile_drawn_to_start_a_chain_may_be_followed():
    now = trains("5-1 3-3", "9-2 4-4", chain=True, boneyard="9-5", actions="draw, 9-5 on 0")
    assert legal(now) == {"5-1 on 0", "done"}


def test_a_double_earns_a_fresh_draw():
    now = trains(
        "9-1 5-3", "9-2 4-0", boneyard="1-1 7-1", actions="9-1 on 0, 9-2 on 1, draw, 1-1 on 0"
    )
    assert (now.turn, legal(now), now.board.to_cover.owner) == (0, {"draw"}, 0)


def test_the_first_of_two_who_go_out_in_their_opening_turns_wins_the_round():
    now = trains("9-1", "9-2", "5-5", chain=True, actions="9-1 on 0, 9-2 on 1, draw, pass")
    assert (now.outcome.winner, now.winners) == (0, (0, 1))


def test_play_goes_on_while_the_only_fit_is_on_a_private_train(rounds):
    def only_fits_private_trains(now):
        board = now.board
        fits = [(s, p) for s in now.rules.seats for t in now.hands[s] for p in board.plays(t)]
        owners = [(seat, play.place.owner) for seat, play in fits]
        return all(o not in (seat, None) and not board.train(o).marked for seat, o in owners)

    waiting = (now for now in chain(*rounds) if now.legal and not now.boneyard)
    found = list(filter(only_fits_private_trains, waiting))
    assert found
    assert all(now.legal == (Stuck.PASS,) for now in found)


@pytest.mark.parametrize(
    ("options", "actions", "refused", "fault"),
    [
        ({}, "", "9-1 on 1", Fault.PRIVATE_TRAIN),
        ({}, "", "9-1 on 5", Fault.NO_FIT),
        ({}, "", "9-1 left", Fault.NO_FIT),
        ({}, "", "1-1 on 0", Fault.NO_FIT),
        ({}, "", "done", Fault.NOTHING_TO_END),
        ({}, "9-1 on 0, 9-2 on 1, 1-1 on 0", "9-3 on mexican", Fault.MUST_COVER),
        ({}, "9-1 on 0, 9-2 on 1, 1-1 on 0, draw", "draw", Fault.DRAWN_ENOUGH),
        ({"chain": True}, "", "done", Fault.NOTHING_TO_END),
        ({"chain": True}, "", "9-1 on mexican", Fault.OWN_TRAIN_ONLY),
        ({"chain": True}, "9-3 on 0", "draw", Fault.MUST_END_OPENING),
    ],
)
def test_an_illegal_action_is_refused_with_its_cause(options, actions, refused, fault):
    now = trains("9-1 1-1 9-3", "9-2 4-4", actions=actions, **options)
    with pytest.raises(IllegalAction) as caught:
        now.apply(parse_action(refused))
    assert caught.value.fault is fault


def test_all_the_rounds_are_one_for_each_double():
    assert [Rules(2, "train", set=highest).rounds for highest in (9, 12)] == [10, 13]
    assert Rules().rounds is None
