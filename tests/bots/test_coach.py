"""Each reason is checked against the engine's whole position, hidden hands and all."""

from dataclasses import replace
from itertools import chain, count, islice, pairwise
from random import Random

import pytest

from games.bots import HintReason, advise, choose
from games.bots.coach import SEED, remarks
from games.engine import Ending, Play, Reason, Rules, Stuck, parse_action, pips
from games.engine.boards.line import CountedLine
from games.engine.boards.trains import Trains
from games.engine.boards.tree import Tree
from games.render import forecasts
from games.render.boards.line.pegging.renderer import PeggingRenderer
from games.render.boards.trains.renderer import TrainsRenderer
from games.render.boards.tree.renderer import TreeRenderer
from games.render.hints import Rival, explain
from tests.positions import HOUSE_RULES, PLAIN_RULES, position, random_round

TESTED_ELSEWHERE = {
    *forecasts.sentences({}),
    *PeggingRenderer.hint_sentences({}),
    *TrainsRenderer.hint_sentences({}),
    *TreeRenderer.hint_sentences({}),
    *(HintReason.LAST_TILE, HintReason.SHEDS_BLANK),
}
REASONS = [reason for reason in HintReason if reason not in TESTED_ELSEWHERE]
NAMES = ["Ana", "Ben", "Cai", "Dee", "Eli", "Flo"]
PASSED_ON_SIXES = position(
    "6-6 6-4 6-1 4-2 0-0", "4-1 3-3", variant="block", actions="6-6, pass, 6-1 left, 4-1 left"
)


def numbers_open(board):
    return {tip.number for tip in board.tips.values()}


def unseen(now):
    return [t for t in chain(*now.hands, now.boneyard) if t not in now.hands[now.turn]]


def answers(now, play):
    return sum(map(now.board.lay(play).fits, unseen(now)))


def follow_ups(now, play):
    return sum(map(now.board.lay(play).fits, kept(now, play)))


def kept(now, play):
    return [tile for tile in now.hands[now.turn] if tile != play.tile]


def rivals(now, play):
    return [other for other in now.view(now.turn).choices if other != play]


def was_stuck(now, seat, number, ways=tuple(Stuck)):
    """Whether the seat was stuck on the number, and still has none."""
    board, stuck = now.rules.variant.empty_board(now.rules, 1), False
    for actor, action, _ in now.events:
        if isinstance(action, Play):
            board = board.lay(action)
        elif actor == seat and action in ways:
            stuck |= number in numbers_open(board)
    return stuck and number not in chain(*now.hands[seat])


def is_true(now, action, reason, values):
    after, me = now.apply(action), now.turn
    seat, number = values.get("seat"), values.get("number")
    is_partner = seat != me and seat in now.rules.side_of(me)
    match reason:
        case HintReason.MUST_DRAW | HintReason.MUST_PASS:
            return now.legal == (reason.removeprefix("must_"),)
        case HintReason.MUST_LEAD:
            return now.legal == (action,) and action.tile == now.rules.variant.forced_lead(now)
        case HintReason.GOES_OUT:
            return after.outcome.end is Ending.OUT
        case HintReason.CAPICUA | HintReason.CHUCHAZO:
            return (me, reason, values["points"]) in [item[:3] for item in after.outcome.scored]
        case HintReason.BRIDGE | HintReason.HEXAGON:
            gained = after.scores[me] - now.scores[me]
            made = reason in [item.reason for item in after.events[-1].scored]
            return made and (after.outcome or gained == values["points"])
        case HintReason.PASE_CORRIDO:
            passed = after.apply_all([Stuck.PASS] * 3)
            return passed.scores[me] - after.scores[me] == values["points"]
        case HintReason.SETS_UP_CAPICUA | HintReason.SETS_UP_CHUCHAZO:
            again = replace(after, turn=me)
            bonus = again.apply(again.legal[0]).outcome.scored[-1]
            return bonus.reason == reason.removeprefix("sets_up_")
        case HintReason.BLOCKS_AGAINST:
            compared = after.outcome.compared == ((me,), (seat,))
            return compared and pips(after.hands[me]) == values["pips"]
        case HintReason.ONLY_PLAY:
            return not rivals(now, action)
        case HintReason.SCORES:
            return sum(item.points for item in after.events[-1].scored) == values["points"] > 0
        case HintReason.BLOCKS_ROUND:
            return after.outcome.end is Ending.BLOCKED and pips(after.hands[me]) == values["pips"]
        case HintReason.EMPTIES_BONEYARD:
            nothing_fits = not answers(now, action) + follow_ups(now, action)
            drawn = after.apply_all([Stuck.DRAW] * after.view(None).drawable)
            return nothing_fits and drawn.hands[seat] == (
                *after.hands[seat],
                *after.boneyard[: after.view(None).drawable],
            )
        case HintReason.DREW_ON | HintReason.PASSED_ON:
            way = Stuck.DRAW if reason is HintReason.DREW_ON else Stuck.PASS
            return numbers_open(after.board) == {number} and was_stuck(now, seat, number, [way])
        case HintReason.STUCK_ON_BOTH:
            both = {number, values["other"]}
            return numbers_open(after.board) == both and all(was_stuck(now, seat, n) for n in both)
        case HintReason.NO_ANSWER:
            return not answers(now, action)
        case HintReason.SHUTS_OUT:
            stuck = any(event.seat == seat and event.action in tuple(Stuck) for event in now.events)
            return stuck and not any(map(after.board.fits, now.hands[seat]))
        case HintReason.COVERS_FOR_PARTNER:
            covered = numbers_open(now.board) - numbers_open(after.board)
            return is_partner and number in covered and was_stuck(now, seat, number)
        case HintReason.OPEN_FOR_PARTNER:
            plays = [a for actor, a, _ in now.events if actor == seat and isinstance(a, Play)]
            played = sum(number in play.tile for play in plays)
            return is_partner and played > 1 and number in numbers_open(after.board)
        case HintReason.SHEDS_DOUBLE | HintReason.SHEDS_TRIPLE:
            return action.tile == action.tile[:1] * (2 if reason is HintReason.SHEDS_DOUBLE else 3)


def scoring_answers(now, play):
    board = now.board.lay(play)
    return sum(
        any(sum(board.lay(answer).count) % 5 == 0 < sum(board.lay(answer).count) for answer in its)
        for its in map(board.plays, unseen(now))
    )


def points(now, play):
    return sum(item.points for item in now.apply(play).events[-1].scored)


def is_blocked(now):
    return bool(now.outcome) and now.outcome.end is Ending.BLOCKED


def tells_apart(now, action, rival, reason, values):
    """Whether the reason is true of the action, and the rival is not as good in that way."""
    its, against = values.get("tiles"), values.get("against")
    match reason:
        case HintReason.SCORES_MORE:
            return values["points"] == points(now, action) > points(now, rival) == against
        case HintReason.AVOIDS_BLOCK:
            blocks = is_blocked(now.apply(rival)) and not is_blocked(now.apply(action))
            return blocks and values["pips"] == pips(kept(now, rival))
        case HintReason.FEWER_SCORING_ANSWERS:
            return its == scoring_answers(now, action) < scoring_answers(now, rival) == against
        case HintReason.FEWER_ANSWERS:
            return its == answers(now, action) < answers(now, rival) == against
        case HintReason.MORE_FOLLOW_UPS:
            return its == follow_ups(now, action) > follow_ups(now, rival) == against
        case HintReason.SHEDS_MORE:
            return values["pips"] == action.tile.pips > rival.tile.pips == against
        case HintReason.KEEPS_NUMBER:
            number = values["number"]
            return number in chain(*kept(now, action)) and number not in chain(*kept(now, rival))
        case HintReason.SCORES:
            return is_true(now, action, reason, values) and not points(now, rival)
        case HintReason.SHEDS_DOUBLE | HintReason.SHEDS_TRIPLE | HintReason.NO_ANSWER:
            return is_true(now, action, reason, values) and not is_true(now, rival, reason, values)
    if rival and now.apply(action).outcome and not kept(now, action):
        no_real_choice = now.apply(action).scores == now.apply(rival).scores
        if no_real_choice:
            return is_true(now, action, reason, values)
    said_of_rival = list(remarks(now.view(now.turn), rival, action)) if rival else []
    return is_true(now, action, reason, values) and (reason, values) not in said_of_rival


def actions_taken():
    for rules in [*PLAIN_RULES[::5], *HOUSE_RULES]:
        if rules.variant.board in (Trains, Tree, CountedLine):  # See tests/boards/.
            continue
        for now, after in pairwise(random_round(rules, Random(repr(rules)))):
            yield now, after.events[-1].action
    # Chance seldom closes a line while there are tiles to draw.
    last_six = position(
        "6-6 3-2 6-4 6-5 1-0 5-5", "6-2 6-3 5-4 6-1 6-0 1-1",
        actions="6-6, 6-2 left, 3-2 left, 6-3 left, 6-4 left, 5-4 left, 6-5 left, 6-1 left,"
        "1-0 left",
    )  # fmt: skip
    yield last_six, parse_action("6-0 left")
    rounds = (random_round(Rules(2, "triangle-points"), Random(seed)) for seed in count())
    for now, after in islice(filter(makes_a_bridge, chain.from_iterable(map(pairwise, rounds))), 2):
        yield now, after.events[-1].action
    yield PASSED_ON_SIXES, parse_action("6-4 left")
    for now in chain(*map(for_bonuses, ["dominican", "puerto-rico-500"])):
        yield from ((now, action) for action in now.legal)


def makes_a_bridge(move):
    return Reason.BRIDGE in [item.reason for item in move[1].events[-1].scored]


def for_bonuses(style):
    """Positions near the end of a round, which chance seldom brings about."""
    then = "6-6, 6-2 left, 5-2 left, 5-0 left"
    for hand in "6-0", "0-0", "6-3 3-0", "6-3 0-0", "6-4 6-0", "6-0 1-0", "1-0 6-1":
        yield position(f"6-6 {hand}", "6-2 5-5", "5-2 4-4", "5-0 3-3", actions=then, style=style)
    all_sixes = "6-6 6-5 6-4 6-3 6-1 6-0", "6-2 5-5", "3-2 4-4", "3-1 3-3"
    yield position(*all_sixes, actions="6-6, 6-2 left, 3-2 left, 3-1 left", style=style)
    yield position(
        "6-6 6-4 1-0 1-1", "6-2 5-4 6-0 0-0", "3-2 6-5 5-5", "6-3 6-1 3-3", style=style,
        actions="6-6, 6-2 left, 3-2 left, 6-3 left, 6-4 left, 5-4 left, 6-5 left, 6-1 left,"
        "1-0 left",
    )  # fmt: skip


@pytest.fixture(scope="module")
def remarks_made():
    """All that the coach could say of the actions of a random round under each set of rules."""
    return [
        (now, action, rival, *remark)
        for now, action in actions_taken()
        if action in (view := now.view(now.turn)).choices
        for rival in rivals(now, action)[:3] or [None]
        for remark in remarks(view, action, rival)
    ]


@pytest.mark.slow
@pytest.mark.parametrize("reason", REASONS)
def test_a_reason_is_true_and_tells_the_play_from_its_rival(reason, remarks_made):
    given = [remark for remark in remarks_made if remark[3] is reason]
    assert given
    for remark in given:
        assert tells_apart(*remark), remark


def test_every_reason_has_a_sentence_of_its_own(remarks_made):
    examples = {reason: values for *_, reason, values in remarks_made}
    sentences = {explain(reason, examples[reason], NAMES) for reason in REASONS}
    assert len(sentences) == len(REASONS)
    assert all(text.endswith(".") and "%" not in text and ". " not in text for text in sentences)


def test_a_sentence_names_the_seat_and_agrees_with_its_number():
    drew = explain(HintReason.DREW_ON, {"seat": 1, "number": 4}, ["Ana", "100% <Ben>"])
    assert drew == "100% <Ben> drew on 4s, and this leaves only 4s open."
    one, two = ({"tiles": tiles, "against": 0} for tiles in (1, 2))
    assert "1 tile that fits," in explain(HintReason.MORE_FOLLOW_UPS, one, NAMES)
    assert "2 tiles that fit," in explain(HintReason.MORE_FOLLOW_UPS, two, NAMES)


def test_every_reason_names_the_play_that_it_is_compared_with(remarks_made):
    examples = {reason: values for _, _, rival, reason, values in remarks_made if rival}
    for reason, values in examples.items():
        assert "two-one on the 2" in explain(reason, values, NAMES, Rival("two-one", "on the 2"))


def test_the_hint_is_hards_choice_and_asking_again_changes_nothing():
    view = position("6-6 5-4 3-1 3-0 2-2 6-1 4-0", "5-5 6-5 4-4 2-1 1-1 0-0 6-2").view(0)
    assert advise(view) == advise(view)
    assert advise(view).action == choose(view, "hard", Random(SEED))


def test_the_hint_gives_the_most_telling_reason():
    first = next(remarks(PASSED_ON_SIXES.view(0), *map(parse_action, ["6-4 left", "4-2 left"])))
    assert first == (HintReason.PASSED_ON, {"seat": 1, "number": 6})
