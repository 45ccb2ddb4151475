"""Wherever a score is put into words, its parts have their own names and add up to its change."""

import re
from random import Random

import pytest

from games.engine import STYLES, VARIANTS, Deal, Ending, Reason, Rules, Stuck
from games.render.reckoning import in_sentences
from games.render.rules.examples import PLAYERS
from games.render.set_up.options import usual_rules
from games.render.story import turns_of
from games.render.table.cards import card_of
from games.services import moderation
from tests.admin.pages import page_of
from tests.markup import texts, words
from tests.positions import random_round
from tests.tables import Person, against_bots, in_style

pytestmark = pytest.mark.django_db

FOR_POINTS = Rules(2, "triangle-points")
GAMES = {
    **{variant: usual_rules(variant) for variant in VARIANTS},
    **STYLES,
    "fives-partners": Rules(4, "fives", teams=True),
    "triangle-partners": Rules(4, "triangle-points", teams=True),
    "train-blank": Rules(3, "train", set=9, blank=50),
}
every_game = pytest.mark.parametrize("rules", GAMES.values(), ids=GAMES)


def figures(text):
    return [int(n) for n in re.findall(r"-?\d+", text.replace("− ", "-").replace("−", "-"))]


def scored_for(now, reason):
    return [item for item in now.scored if item.reason == reason]


def endings(rules, random):
    """The last position of each round of a game played at random, up to the fourth."""
    *_, now = random_round(rules, random)
    yield now
    while now.winners is None and now.start.number < 4:
        now = now.next_round(Deal.shuffled(rules, random, now.start.number + 1))
        while now.legal:
            now = now.apply(random.choice(now.legal))
        yield now


def told_change(lines, side, before):
    """What a reader of these sentences would add to the side's score."""
    names = " and ".join(PLAYERS[seat].name for seat in side)
    for line in lines:
        if line.endswith("all the marks are wiped."):
            return -before
        if line.startswith(f"{names}, in all:"):
            parts, _, total = line.partition("=")
            assert figures(total) in ([], [sum(figures(parts))])
            return sum(figures(parts))
    return sum(map(int, re.findall(rf"(\d+) (?:point|mark)s? to {names}\b", " ".join(lines))))


@every_game
def test_an_ending_tells_each_sides_whole_change_of_score(rules):
    for end in (end for seed in range(6) for end in endings(rules, Random(seed))):
        lines = [words(line) for line in in_sentences(rules, end.outcome, PLAYERS, end.events)]
        told = [told_change(lines, side, end.start.scores[side[0]]) for side in rules.sides]
        assert told == [end.points[side[0]] for side in rules.sides], lines


@every_game
def test_a_bubble_has_a_figure_for_each_reason_that_its_turn_scored_for(rules):
    for now in (now for seed in range(3) for now in random_round(rules, Random(seed))):
        turns = turns_of(now.events)
        for turn in turns[-1:]:
            own = [i for event in turn.events for i in event.scored if i.seat == turn.seat]
            reasons = dict.fromkeys(item.reason for item in own)
            card = card_of(
                now.view(None), turns, turn.seat, at_bottom=True, name="", avatar="", tags=()
            )
            assert figures(" ".join(texts(card.bubble.deeds, ".scored"))) == [
                sum(item.points for item in own if item.reason == reason) for reason in reasons
            ]


@pytest.mark.parametrize(
    ("rules", "reasons", "said"),
    [
        (
            FOR_POINTS,
            [Reason.DRAW, Reason.DRAW, Reason.TILE, Reason.BRIDGE],
            "Drew 2 tiles −10, scored +{2}, Bridge +40",
        ),
        (FOR_POINTS, [Reason.DRAW, Reason.TILE], "Drew 1 tile −5, scored +{1}"),
        (FOR_POINTS, [Reason.TILE], "+{0}"),
    ],
)
def test_each_part_of_a_turn_goes_by_its_own_name(ann, play_until, rules, reasons, said):
    def items(now):
        return [item for event in turns_of(now.events)[-1].events for item in event.scored]

    code, now = play_until(
        lambda: against_bots(ann, variant=rules.variant.name),
        rules,
        lambda now: now.events and now.turn == 0 and [i.reason for i in items(now)] == reasons,
    )
    page = ann.get(code)
    assert texts(page, "#seat1 .bubble") == [said.format(*(item.points for item in items(now)))]
    assert bool(texts(page, "#seat1 .bubble.gain")) == (Reason.DRAW not in reasons)


def test_a_count_in_all_fives_is_not_put_down_to_the_draw_before_it(ann, play_until):
    def drew_and_scored(now):
        return now.turn == 0 and now.events[2:] and now.events[-2][:2] == (1, Stuck.DRAW)

    code, now = play_until(
        lambda: against_bots(ann, variant="fives"),
        Rules(2, "fives"),
        lambda now: drew_and_scored(now) and now.events[-1].scored,
    )
    [said] = texts(ann.get(code), "#seat1 .bubble")
    assert re.fullmatch(rf"Drew \d+ tiles?, scored \+{now.events[-1].scored[0].points}", said)


def test_a_salida_is_in_the_result_the_log_and_the_replay(ann, play_until):
    def is_wanted(now):
        reasons = [item.reason for item in now.scored if item.seat in (0, 2)]
        return now.outcome and reasons == [Reason.SALIDA, Reason.HANDS]

    code, end = play_until(lambda: in_style(ann, "dominican"), STYLES["dominican"], is_wanted)
    total = end.points[0]
    said = f"Ann and Max, in all: 25 for salida + {total - 25} for the hands = {total} points"
    assert words(ann.get(code)).count(said) == 2  # Once for a screen reader.
    for route in "result/", "log/", "replay/?move=999":
        assert said in words(ann.get(code, route))


class TestTheAdmin:
    def test_a_stopped_round_has_its_row(self, ann, play_until, admin_client):
        code, _ = play_until(
            lambda: against_bots(ann, variant="fives", players=3),
            Rules(3, "fives"),
            lambda now: now.scores == (0, 5, 20) and not now.outcome,
        )
        moderation.end_game(code, 1)
        assert texts(admin_client.get(page_of(code)), "[aria-label=Scores] tr")[1:] == [
            "1 (unfinished) 0 0 + 5 in play = 5 0 + 20 in play = 20",
            "Total 0 5 20",
        ]

    def test_a_bonus_for_anothers_move_says_whose_it_is(self, ann, play_until, admin_client):
        code, _ = play_until(
            lambda: in_style(ann, "dominican"),
            STYLES["dominican"],
            lambda now: (
                now.outcome and [i.seat for i in scored_for(now, Reason.PASE_CORRIDO)] == [0]
            ),
        )
        page = words(admin_client.get(page_of(code)))
        assert "Pase corrido: 25 to Ann" in page
        assert re.search(r"Ann and Max, in all: [^.]*25 for pase corrido", page)


@pytest.mark.parametrize("style", ["puerto-rico", "dominican"])
@pytest.mark.parametrize("blocker", [0, 3])
def test_a_nameless_player_is_you_in_a_block(play_until, style, blocker):
    def is_wanted(now):
        is_blocked = now.outcome and now.outcome.end is Ending.BLOCKED
        return is_blocked and now.events[-1].seat == blocker and now.outcome.winner in (0, 2)

    you = Person()
    code, _ = play_until(lambda: in_style(you, style), STYLES[style], is_wanted)
    for route in "", "result/", "log/":
        page = words(you.get(code, route))
        assert re.search(r"You( and Max)?: \d+, against (Ada|Lola)", page)
        assert "to you and Max" in page
        assert "Player 1" not in page
    assert "to Player 1 and Max" in words(Person().get(code, "log/"))


@pytest.mark.parametrize(("winner", "out", "other"), [(0, "You", "Ada"), (1, "Ada", "you")])
def test_mexican_trains_log_says_who_went_out_and_that_points_are_bad(
    play_until, winner, out, other
):
    you = Person()
    code, end = play_until(
        lambda: against_bots(you, variant="train", set=9),
        Rules(2, "train", set=9),
        lambda now: now.outcome and now.outcome.winner == winner and max(now.points) > 1,
    )
    assert (
        f"{out} went out. Penalty for tiles left: {max(end.points)} points to {other}. "
        "The lowest total wins."
    ) in words(you.get(code, "log/"))


def test_a_nameless_player_who_shares_a_win_is_you(play_until):
    you = Person()
    code, _ = play_until(
        lambda: against_bots(you, variant="train", set=9, rounds=1, players=8),
        Rules(8, "train", set=9, rounds=1),
        lambda now: now.winners and now.winners[0] == 0 and len(now.winners) == 2,
    )
    assert re.search(r"You and \w+ share the win", words(you.get(code)))
