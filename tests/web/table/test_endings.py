"""What the table says when a round or a game ends."""

import re

import pytest

from games import snapshots
from games.engine import STYLES, Ending, Reason, Rules, pips
from games.models import Mode, Score, Seat, Status
from games.models.names import CASTS
from games.render.table.endings.game_story import how_it_was_won
from games.render.table.endings.routs import is_rout
from games.services.changes import changing
from games.services.endings import end_game
from games.services.rooms import SeatSpec, open_room
from games.snapshots.facts import RoundScore
from tests.markup import texts
from tests.tables import (
    against_bots,
    in_style,
    on_one_device,
    online,
    play_game,
    play_round,
    start_next_round,
)

pytestmark = pytest.mark.django_db


def test_a_capicua_is_called_out_and_added_into_the_sum(ann, play_until):
    def is_capicua(now):
        return now.outcome and now.outcome.scored[-1:] and now.outcome.scored[-1][:2] == ours

    ours = (0, Reason.CAPICUA)
    code, end = play_until(lambda: in_style(ann, "dominican"), STYLES["dominican"], is_capicua)
    page, hands = ann.get(code), end.outcome.scored[0].points
    assert texts(page, ".call") == ["Capicúa!"]
    total = f"Capicúa: 25 points {hands} + 25 = {hands + 25} points to Ann and Max"
    assert texts(page, ".sum")[0].endswith(total)


@pytest.mark.parametrize(
    ("style", "heading"),
    [
        ("puerto-rico", "Blocked: the lighter side wins."),
        ("dominican", "Blocked: the lighter of the blocker and the next player wins."),
        ("jamaica", "Blocked: the lightest single hand wins."),
    ],
)
def test_a_blocked_round_says_whose_hands_were_compared(ann, play_until, style, heading):
    def is_blocked_by_ada(now):
        return now.outcome and now.outcome.end is Ending.BLOCKED and now.events[-1].seat == 1

    code, end = play_until(
        lambda: in_style(ann, style),
        STYLES[style],
        lambda now: is_blocked_by_ada(now) and now.outcome.winner is not None,
    )
    page, (mine, ada, max_, lola) = ann.get(code), map(pips, end.hands)
    compared = {
        "puerto-rico": [f"Ann and Max : {mine + max_}, against Ada and Lola : {ada + lola}"],
        "dominican": [f"Ada : {ada}, against Max : {max_}"],
        "jamaica": [],
    }
    assert texts(page, ".how > span") == [heading]
    assert texts(page, ".step")[:1] == compared[style]
    assert texts(page, ".far .pips") == [str(ada), str(lola)]
    assert texts(page, ".near .pips") == [str(mine), str(max_)]
    together = [f"{ada + lola} together", f"{mine + max_} together"]
    assert texts(page, ".together") == ([] if style == "jamaica" else together)


@pytest.mark.parametrize("count", ["opponents", "all"])
def test_the_brass_counters_add_up_to_the_points(ann, play_until, count):
    options = {"players": 4, "teams": True, "count": count}
    code, end = play_until(
        lambda: against_bots(ann, **options),
        Rules(**options),
        lambda now: now.outcome and now.outcome.end is Ending.OUT and not now.winners,
    )
    page, won = ann.get(code), max(end.scores)
    assert sum(map(int, texts(page, ".counted .pips"))) == won
    assert texts(page, ".prize") == [f"+{won}"]
    assert texts(page, ".out") == ["Out!"]


def test_six_love_shows_its_marks_and_says_when_they_are_wiped(ann):
    code = in_style(ann, "jamaica")
    while not (now := play_round(code).position).outcome.wiped:
        page = ann.get(code)
        assert (len(texts(page, ".tally i")), len(texts(page, ".made"))) == (12, max(now.scores))
        start_next_round(code)
    page = ann.get(code)
    assert texts(page, ".made") == texts(page, ".prize") == []
    assert re.match("1 mark to .* all the marks are wiped", texts(page, ".sum")[0])


@pytest.mark.slow
@pytest.mark.parametrize("options", [{"target": 50}, {"variant": "train", "set": 9, "rounds": 2}])
def test_a_games_end_ranks_every_total_and_keeps_the_count_a_tap_away(ann, options):
    code = against_bots(ann, "easy", players=3, **options)
    end, page = play_game(code), ann.get(code)
    best_first = sorted(end.position.scores, reverse="target" in options)
    assert texts(page, ".podium .total") == list(map(str, best_first))
    assert texts(page, ".podium .won bdi") == [seat.name for seat in end.room.winners]
    assert texts(page, ".finale header p") != []
    assert texts(page, "#count summary") == ["The count Result"]
    assert len(texts(page, "#ending [data-tile]")) == sum(map(len, end.position.hands))


def test_a_game_that_is_given_up_counts_the_round_that_never_ended(ann, play_until):
    code, _ = play_until(
        lambda: against_bots(ann, variant="fives"),
        Rules(2, "fives"),
        lambda now: now.scores == (5, 10),
    )
    page = ann.post(code, "give-up")
    assert snapshots.load(code).room.over
    assert texts(page, ".podium .total") == ["10", "5"]
    assert texts(page, ".finale p") == []


@pytest.mark.parametrize(("winner", "celebrates"), [(1, True), (2, False)])
def test_a_shared_device_celebrates_only_a_persons_win(ann, winner, celebrates):
    seats = [SeatSpec("Ann"), SeatSpec("Bo"), SeatSpec(level="easy")]
    code = open_room(ann.id, Mode.SHARED, Rules(3), seats).room.code
    with changing(code) as change:
        end_game(change, Status.FINISHED, [winner])
    assert ("data-won" in ann.get(code).text) == celebrates


def rounds_won(*won):
    """A game of two, from each round's winner and their points."""
    rounds, totals = [], (0, 0)
    for winner, amount in won:
        points = (0, amount) if winner else (amount, 0)
        totals = (totals[0] + points[0], totals[1] + points[1])
        rounds.append(RoundScore(winner, points, totals))
    return rounds


@pytest.mark.parametrize(
    ("won", "on_the_way"),
    [
        ([(1, 40), (0, 60), (0, 50)], ["A comeback from 40 points behind."]),
        ([(0, 30), (1, 45), (0, 72)], ["Behind going into the last round."]),
        ([(0, 60), (0, 50)], ["Every round went to the same side."]),
        ([(0, 60), (1, 20), (0, 50)], ["Ahead after every round."]),
        ([(1, 10), (0, 40), (0, 30), (0, 35)], ["One side won 3 rounds in a row."]),
        ([(1, 10), (0, 40), (0, 70)], ["Round 2 turned it."]),
        ([(0, 101)], []),
    ],
)
def test_the_story_has_the_margin_and_one_notable_thing(won, on_the_way):
    rounds = rounds_won(*won)
    margin, *rest = how_it_was_won(Rules(), rounds, [0])
    assert margin.startswith(f"Won by {rounds[-1].totals[0] - rounds[-1].totals[1]} points")
    assert rest == on_the_way


def test_a_shared_win_has_no_margin():
    level = rounds_won((0, 30), (1, 30))
    assert how_it_was_won(Rules(2, "train"), level, [0, 1]) == ["Level on 30 points."]


@pytest.mark.parametrize(
    ("rules", "won", "routed"),
    [
        (Rules(), [(0, 100), (1, 25)], True),
        (Rules(), [(0, 100), (1, 26)], False),
        (Rules(target=None), [(0, 39)], False),
        (Rules(2, "fives"), [(0, 150), (1, 75)], True),
        (Rules(2, "train"), [(0, 60), (1, 120)], True),
        (Rules(2, "train"), [(0, 70), (1, 120)], False),
        (STYLES["jamaica"], [(0, 1)] * 6, True),
        (STYLES["jamaica"], [(1, 1)] * 2 + [(0, 1)] * 7, False),
    ],
)
def test_a_rout_depends_on_the_kind_of_scoring(rules, won, routed):
    assert is_rout(rules, rounds_won(*won), 0, 1) == routed


def ended(code, *totals):
    """Play a game of one round, and then give it these totals."""
    game = play_game(code).room.game_id
    with changing(code) as change:
        for seat, total in enumerate(totals):
            Score.objects.filter(round__game=game, seat=seat).update(total=total)
            Seat.objects.filter(game=game, index=seat).update(won=total == max(totals))
        change.wrote()
    return code


@pytest.mark.parametrize(
    ("level", "totals", "offered"),
    [
        ("easy", (100, 0, 10), ["Step up to Medium"]),
        ("easy", (100, 0, 90), []),
        ("easy", (0, 100, 90), []),
        ("medium", (0, 100, 90), ["Step down to Easy"]),
    ],
)
def test_after_a_rout_the_next_level_is_offered_too(ann, level, totals, offered):
    code = ended(against_bots(ann, level, players=3, target=None), *totals)
    assert texts(ann.get(code), "#next-form button") == ["Play again", *offered]


def test_two_taps_on_another_level_start_one_game_and_leave_the_partner_be(ann):
    code = against_bots(ann, "easy", players=4, teams=True, target=None)
    before = play_game(code).room
    for _ in range(2):
        assert ann.post(code, "next", level="medium", version=before.version).status_code == 200
    room = snapshots.load(code).room
    assert (room.game_number, room.playing) == (2, True)
    assert [seat.level for seat in room.seats] == ["", "medium", "easy", "medium"]
    assert room.seats[2].name == before.seats[2].name
    assert (room.seats[1].name, room.seats[3].name) == CASTS["medium"][:2]


def test_the_level_changes_only_for_one_person_and_to_a_real_level(ann):
    for code, level in [
        (online(ann, target=None), "easy"),
        (on_one_device(ann, "Ann", "Bo", target=None), "easy"),
        (against_bots(ann, target=None), "unbeatable"),
    ]:
        play_game(code)
        assert ann.post(code, "next", level=level).status_code == 422
        assert snapshots.load(code).room.over
