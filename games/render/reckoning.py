"""How a round's ending was decided and scored, in sentences, for every page that tells it.

Throughout, `you` is the seat to call "you" in place of a name, if there is one.
"""

from collections.abc import Sequence
from functools import partial
from typing import NamedTuple

from django.utils.safestring import SafeString
from django.utils.translation import gettext as _
from django.utils.translation import pgettext

from games.engine import Ending, Event, Outcome, Reason, Rules, ScoreItem, pips

from .lists import listed_names
from .scores import bonus_name, spelled_sum, whole_sums
from .words import Named, isolated, say, seat_name, side_name

NAMED_FINISHES = (Reason.CAPICUA, Reason.CHUCHAZO)


class Reckoning(NamedTuple):
    """A round's ending in words: any calls, the steps of the sum, and the total."""

    calls: list[str]  # What a player would shout on going out.
    steps: list[SafeString]
    total: SafeString


def reckon(rules: Rules, outcome: Outcome, seats: Sequence[Named], you: int | None) -> Reckoning:
    won = [item for item in outcome.scored if item.reason != Reason.WIPED]
    steps, to_side = _comparison(rules, outcome, seats, you), partial(award, rules, seats, you)
    if not rules.variant.hands_score:
        total = say(_("Tiles left count for nothing"))
    elif not won:
        total = say(_("Nobody scores for the hands"))
    elif outcome.wiped:
        steps += map(to_side, won)
        total = say(_("Nobody is left on 0, so all the marks are wiped"))
    elif left := [item for item in won if item.reason == Reason.OWN_HAND]:
        sums = SafeString(", ".join(map(to_side, left)))
        steps.append(say(_("Penalty for tiles left: %(sums)s"), sums=sums))
        steps += (to_side(item) for item in won if item not in left)
        total = say(_("The lowest total wins"))
    elif len(won) > 1 and len({item.seat for item in won}) == 1:
        for item in won:
            sentence = _("For the hands: %(sum)s") if item.reason == Reason.HANDS else "%(sum)s"
            steps.append(say(sentence, sum=spelled_sum(item)))
        parts = tuple(item.points for item in won)
        total = to_side(ScoreItem(won[0].seat, Reason.HANDS, sum(parts), parts))
    else:
        total = SafeString(". ".join(map(to_side, won)))
    calls = [bonus_name(item.reason) for item in won if item.reason in NAMED_FINISHES]
    return Reckoning(calls, steps, total)


def award(rules: Rules, seats: Sequence[Named], you: int | None, item: ScoreItem) -> SafeString:
    """An item's sum, and the side that it goes to."""
    side = rules.side_of(item.seat)
    names = [side_name([seats[index]]) for index in side if index != you]
    if you in side:
        names.insert(0, say(pgettext("points to", "you")))
    return say(_("%(sum)s to %(side)s"), sum=spelled_sum(item), side=listed_names(names))


def round_totals(
    rules: Rules,
    outcome: Outcome,
    seats: Sequence[Named],
    events: Sequence[Event],
    you: int | None = None,
) -> list[SafeString]:
    """A sentence with the round's total for each side that also scored or paid during play."""
    sentence = _("%(side)s, in all: %(sum)s")
    return [
        say(sentence, side=side_name((seats[index] for index in side), you), sum=whole)
        for side, whole in whole_sums(rules, events, outcome).items()
    ]


def in_sentences(
    rules: Rules,
    outcome: Outcome,
    seats: Sequence[Named],
    events: Sequence[Event] = (),
    you: int | None = None,
) -> list[SafeString]:
    """The ending as sentences. Given the round's `events`, it adds what was scored in play."""
    _calls, steps, total = reckon(rules, outcome, seats, you)
    sums = [*steps, total, *round_totals(rules, outcome, seats, events, you)]
    return [how_it_ended(rules, outcome, seats, you), *(say("%(sum)s.", sum=s) for s in sums)]


def how_it_ended(
    rules: Rules, outcome: Outcome, seats: Sequence[Named], you: int | None
) -> SafeString:
    if outcome.end is Ending.BLOCKED:
        return say(_how_blocked(rules, outcome))
    assert outcome.winner is not None
    yours, theirs = _("You went out."), _("%(name)s went out.")
    if outcome.end is Ending.TARGET:
        yours = _("You reached exactly %(target)s.")
        theirs = _("%(name)s reached exactly %(target)s.")
    name = isolated(seat_name(seats[outcome.winner]))
    return say(yours if outcome.winner == you else theirs, name=name, target=rules.target)


def _how_blocked(rules: Rules, outcome: Outcome) -> str:
    if not outcome.compared:
        return _("Blocked: nobody can play.")
    if outcome.winner is None:
        return _("Blocked, with equal hands.")
    if not rules.teams:
        return _("Blocked: the fewest pips win.")
    if outcome.compared == rules.sides:
        return _("Blocked: the lighter side wins.")
    if len(outcome.compared) == rules.players:
        return _("Blocked: the lightest single hand wins.")
    return _("Blocked: the lighter of the blocker and the next player wins.")


def _comparison(
    rules: Rules, outcome: Outcome, seats: Sequence[Named], you: int | None
) -> list[SafeString]:
    """Sentences that compare the two groups of hands that decided a partners' block."""
    if not rules.teams or len(outcome.compared) != 2:
        return []
    # "You" must open the sentence, since some languages have another word for it further on.
    groups = sorted(outcome.compared, key=lambda group: you not in group)
    one, other = (side_name((seats[index] for index in group), you) for group in groups)
    held, against = (sum(pips(outcome.hands[index]) for index in group) for group in groups)
    sentence = _("%(one)s: %(held)s, against %(other)s: %(against)s")
    steps = [say(sentence, one=one, held=held, other=other, against=against)]
    if held == against and outcome.winner is not None:
        steps.append(say(_("Level, so the side that led wins")))
    return steps
