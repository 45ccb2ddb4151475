"""The scores at the top of the table, each with its progress to the target."""

from collections.abc import Sequence
from typing import NamedTuple

from django.utils.safestring import SafeString
from django.utils.translation import gettext as _
from django.utils.translation import ngettext

from games.engine import Rules, View
from games.render.caching import cached
from games.render.jinja import render_jinja
from games.render.scores import figure
from games.render.words import isolated

NEAR = 12  # In points, to a target that must be reached exactly.


class ShownScore(NamedTuple):
    side: int
    label: SafeString
    score: int
    needs: str

    @property
    def figure(self) -> str:
        return figure(self.score)


def needs_in_words(view: View, seat: int) -> str:
    """Such as "needs 4", once the seat's side is near a target that it must reach exactly."""
    need = view.needed_by(seat)
    if not need or need > NEAR or view.winners is not None:
        return ""
    return ngettext("needs %(points)d", "needs %(points)d", need) % {"points": need}


def render_scoreboard(view: View, names: Sequence[str], first: int, *, seated: bool) -> SafeString:
    """The scoreboard: both sides if there are two, or else only seat `first`'s."""
    needs = tuple([needs_in_words(view, seat) for seat in view.rules.seats])
    return _render(view.rules, view.start.number, view.scores, needs, tuple(names), first, seated)


def _named(rules: Rules, names: Sequence[str], seat: int) -> SafeString:
    return SafeString("<i>+</i>".join(isolated(names[each]) for each in rules.side_of(seat)))


@cached()
def _render(
    rules: Rules,
    round_number: int,
    scores: tuple[int, ...],
    needs: tuple[str, ...],
    names: tuple[str, ...],
    first: int,
    seated: bool,
) -> SafeString:
    seats = [first, rules.seat_after(first)] if len(rules.sides) == 2 else [first]
    if seated and rules.teams:
        labels = [SafeString(_("Us")), SafeString(_("Them"))]
    else:
        labels = [_named(rules, names, seat) for seat in seats]
    facts = {
        "standings": [
            ShownScore(rules.side_number(seat), label, scores[seat], needs[seat])
            for seat, label in zip(seats, labels, strict=True)
        ],
        "target": rules.target,
        "round": round_number,
        "rounds": rules.rounds or 1,
        "marks": range(rules.marks or 0),
    }
    return render_jinja("table/seats/scoreboard.jinja", facts)
