"""Each of Mexican Train's reasons is checked by playing on in the engine."""

import json
from itertools import chain, permutations

import pytest
from django.core.management import call_command

from games.bots import HintReason
from games.bots.coach import remarks
from games.engine import Match, Play, Rules, Stop, Stuck, pips
from games.engine.boards.trains import OnTrain
from games.render.boards.trains.renderer import TrainsRenderer
from games.render.hints import explain
from tests.boards.trains.positions import EVERY_TABLE, rounds_at, trains
from tests.positions import record_of

pytestmark = pytest.mark.slow

OWN_REASONS = [
    *TrainsRenderer.hint_sentences({}),
    *(HintReason.LAST_TILE, HintReason.SHEDS_BLANK),
]
SHARED = [HintReason.ONLY_PLAY, HintReason.SHEDS_MORE, HintReason.MORE_FOLLOW_UPS]


def trains_from(hand, end):
    """Every train that the tiles can make."""
    yield ()
    for tile in hand:
        if end in tile:
            rest = [other for other in hand if other != tile]
            yield from ((tile, *more) for more in trains_from(rest, tile.pips - end))


def own_train(now, play):
    """The length and the pips of the best that the seat can lay on its own train."""
    after, first = now.apply(play), (play.tile,) * (play.place == OnTrain(now.turn))
    found = trains_from(after.hands[now.turn], after.board.train(now.turn).end)
    best = max(found, key=lambda tiles: (len(tiles), pips(tiles)))
    return len(first + best), pips(first + best)


def goes_again(now, play):
    """None if the turn ends, and else whether the seat then has a tile to lay."""
    after = now.apply(play)
    return isinstance(after.legal[0], Play) if after.turn == now.turn else None


def holds(now, action, rival, reason, values):
    seat, after, against = now.turn, now.apply(action), values.get("against")
    own, own_after = now.board.train(seat), after.board.train(seat)
    match reason:
        case HintReason.DRAWS_FOR_A_TRAIN:
            return now.legal == (Stuck.DRAW,)
        case HintReason.PASSES_WITH_MARKER:
            return now.legal == (Stuck.PASS,) and own_after.marked
        case HintReason.CHAIN_ENDS:
            return now.legal == (Stop.DONE,)
        case HintReason.LAST_TILE:
            return not after.hands[seat]
        case HintReason.ONLY_PLAY:
            return now.legal == (action,)
        case HintReason.ONLY_COVER:
            double = now.board.train(action.place.owner).tiles[-1]
            return now.legal == (action,) and double == (values["number"],) * 2
        case HintReason.HOLDS_BACK:
            return action is Stop.DONE and any(own.end in tile for tile in after.hands[seat])
        case HintReason.CHAIN_GOES_ON:
            return rival is Stop.DONE and values["tiles"] == own_train(now, action)[0]
        case HintReason.LONGER_TRAIN:
            its, theirs = own_train(now, action)[0], own_train(now, rival)[0]
            return values["tiles"] == its > theirs == against
        case HintReason.HEAVIER_TRAIN:
            return values["pips"] == own_train(now, action)[1] > own_train(now, rival)[1] == against
        case HintReason.AS_LONG_A_TRAIN:
            return values["tiles"] == own_train(now, action)[0] == own_train(now, rival)[0]
        case HintReason.UNMARKS:
            return not own_after.marked and now.apply(rival).board.train(seat).marked
        case HintReason.SHEDS_BLANK:
            return action.tile == (0, 0) != rival.tile and now.rules.options()["blank"] == 50
        case HintReason.COVERS_OWN_DOUBLE:
            return goes_again(now, action) and not goes_again(now, rival)
        case HintReason.KEEPS_PRIVATE:
            unharmed = own_train(now, action)[0] >= own_train(now, rival)[0] > 0
            return unharmed and own_after == own and not own.marked
        case HintReason.AVOIDS_BARE_DOUBLE:
            return rival.tile.is_double and not goes_again(now, rival)
        case HintReason.LEAVES_MARKED_TRAIN:
            theirs = [n.board.train(values["seat"]) for n in (now, after, now.apply(rival))]
            return theirs[0].marked and theirs[0].end == theirs[1].end != theirs[2].end
        case HintReason.SHEDS_MORE:
            return values["pips"] == action.tile.pips > rival.tile.pips == against
        case HintReason.MORE_FOLLOW_UPS:
            return values["tiles"] == fitting(now, action) > fitting(now, rival) == against


def fitting(now, play):
    after = now.apply(play)
    open_ = [t for t in after.board.trains if t.marked or t.owner in (now.turn, None)]
    return sum(any(train.end in tile for train in open_) for tile in after.hands[now.turn])


@pytest.fixture(scope="module")
def remarks_made():
    tables = [rules for rules in EVERY_TABLE if rules.options()["set"] == 9]
    return [
        (now, action, rival, *remark)
        for now in chain(*rounds_at(tables, 5))
        if now.legal and len((view := now.view(now.turn)).hand) <= 10
        for action, rival in list(permutations(now.legal[:3], 2)) or [(now.legal[0], None)]
        for remark in remarks(view, action, rival)
    ]


@pytest.mark.parametrize("reason", OWN_REASONS + SHARED)
def test_a_reason_is_true_and_has_a_sentence(reason, remarks_made):
    given = [remark for remark in remarks_made if remark[3] is reason]
    assert given
    for remark in given:
        assert holds(*remark), remark
    sentence = explain(reason, given[0][4], list("ABCDEFGH"))
    assert sentence.endswith(".")
    assert "%" not in sentence


def test_no_reason_of_another_game_is_given(remarks_made):
    given = {remark[3] for remark in remarks_made}
    assert given == {*OWN_REASONS, *SHARED}


def test_the_review_of_a_record_faults_a_long_chain_that_was_not_laid(tmp_path, capsys):
    rules = Rules(2, "train", set=9, rounds=1, chain=True)
    whole_chain = "9-1 2-1 3-2 4-3 5-4 6-5 7-6 8-7 8-0"
    now = trains(
        whole_chain, "9-2 2-0 3-0 4-0 5-0 6-0 7-0 1-1 2-2", chain=True, actions="9-1 on 0, done"
    )
    path = tmp_path / "record.json"
    path.write_text(json.dumps(record_of(Match(rules, ("Ana", "Ben"), (now,)))))
    call_command("review", str(path), "--json")
    [choice] = json.loads(capsys.readouterr().out)["seats"][0]["choices"]
    assert (choice["played"], choice["best"], choice["grade"]) == ("done", "2-1 on 0", "mistake")
