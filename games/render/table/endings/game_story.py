"""How a game was won, from its scores by round. It names nobody, as seats may change hands."""

from collections.abc import Sequence
from itertools import groupby

from django.utils.translation import gettext as _
from django.utils.translation import ngettext

from games.engine import Rules
from games.render.scores import points
from games.snapshots.facts import RoundScore

LONG_RUN = 3  # Rounds won in a row.
COMEBACK = 0.25  # Of the target.


def how_it_was_won(rules: Rules, rounds: Sequence[RoundScore], winners: Sequence[int]) -> list[str]:
    """The margin of the win and, after several rounds, the most notable thing on the way."""
    if not winners or not rounds:
        return []
    seat, merits = winners[0], rules.variant.merits
    if set(winners) != set(rules.side_of(seat)):
        return [_("Level on %(points)s.") % {"points": points(rounds[-1].totals[seat])}]
    others = [other for other in rules.seats if other not in winners]
    leads = [(m := merits(r.totals))[seat] - max(m[other] for other in others) for r in rounds]
    told = [_margin(rules, len(rounds), leads[-1])]
    if len(rounds) > 1:
        told.append(_on_the_way(rules, rounds, winners, leads))
    return [sentence for sentence in told if sentence]


def _margin(rules: Rules, rounds: int, lead: int) -> str:
    values = {"points": points(lead), "number": rounds}
    if rules.marks:
        return ngettext("It took %(number)d round.", "It took %(number)d rounds.", rounds) % values
    if rounds > 1:
        return _("Won by %(points)s in %(number)d rounds.") % values
    return _("Won by %(points)s.") % values if lead > 0 else ""


def _on_the_way(
    rules: Rules, rounds: Sequence[RoundScore], winners: Sequence[int], leads: Sequence[int]
) -> str:
    runs = groupby(round_.winner in winners for round_ in rounds)
    run = max((len(list(its)) for won, its in runs if won), default=0)
    if not rules.marks and rules.target and -min(leads) >= rules.target * COMEBACK:
        return _("A comeback from %(points)s behind.") % {"points": points(-min(leads))}
    if leads[-2] < 0:
        return _("Behind going into the last round.")
    if run == len(rounds):
        return _("Every round went to the same side.")
    if min(leads) > 0:
        return _("Ahead after every round.")
    if run >= LONG_RUN:
        return _("One side won %(number)d rounds in a row.") % {"number": run}
    last_not_ahead = max(number for number, lead in enumerate(leads, 1) if lead <= 0)
    return _("Round %(number)d turned it.") % {"number": last_not_ahead + 1}
