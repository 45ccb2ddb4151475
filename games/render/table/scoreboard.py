"""The scores at the top of the table, each with its progress to the target."""

from collections.abc import Sequence
from typing import NamedTuple

from django.utils.safestring import SafeString
from django.utils.translation import gettext as _

from games.engine import Rules, View
from games.render.caching import cached
from games.render.jinja import render_jinja
from games.render.scores import figure
from games.render.words import isolated


class ShownScore(NamedTuple):
    side: int
    label: SafeString
    score: int

    @property
    def figure(self) -> str:
        return figure(self.score)


def render_scoreboard(view: View, names: Sequence[str], first: int, *, seated: bool) -> SafeString:
    """The scoreboard: both sides if there are two, or else only seat `first`'s."""
    return _render(view.rules, view.start.number, view.scores, tuple(names), first, seated)


def _named(rules: Rules, names: Sequence[str], seat: int) -> SafeString:
    return SafeString("<i>+</i>".join(isolated(names[each]) for each in rules.side_of(seat)))


@cached()
def _render(
    rules: Rules,
    round_number: int,
    scores: tuple[int, ...],
    names: tuple[str, ...],
    first: int,
    seated: bool,
) -> SafeString:
    seats = [first, rules.seat_after(first)] if len(rules.sides) == 2 else [first]
    if seated and rules.teams:
        labels = [SafeString(_("Us")), SafeString(_("Them"))]
    else:
        labels = [_named(rules, names, seat) for seat in seats]
    standings = map(ShownScore, map(rules.side_number, seats), labels, (scores[s] for s in seats))
    facts = {
        "standings": list(standings),
        "target": rules.target,
        "round": round_number,
        "marks": range(rules.marks or 0),
    }
    return render_jinja("table/seats/scoreboard.jinja", facts)
