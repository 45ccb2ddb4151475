"""How a round's ending was decided and scored, in sentences, for every page that tells it."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

from django.utils.safestring import SafeString
from django.utils.translation import gettext as _

from games.engine import Ending, Outcome, Reason, Rules, ScoreItem, pips

from .scores import bonus_name, spelled_sum
from .words import Named, say, side_name

FLOURISHES = (Reason.CAPICUA, Reason.CHUCHAZO)

Award = Callable[[ScoreItem], SafeString]  # Says a sum, and to whom it goes.


class Reckoning(NamedTuple):
    calls: list[str]  # What a player would shout on going out.
    steps: list[SafeString]
    total: SafeString


def reckon(rules: Rules, outcome: Outcome, seats: Sequence[Named], award: Award) -> Reckoning:
    won = [item for item in outcome.scored if item.reason != Reason.WIPED]
    steps = _comparison(rules, outcome, seats)
    if not won:
        total = say(_("Nobody scores for the hands"))
    elif outcome.wiped:
        steps += map(award, won)
        total = say(_("Nobody is left on 0, so all the marks are wiped"))
    elif len(won) > 1 and len({item.seat for item in won}) == 1:
        steps += (say("%(sum)s", sum=spelled_sum(item)) for item in won)
        parts = tuple(item.points for item in won)
        total = award(ScoreItem(won[0].seat, Reason.HANDS, sum(parts), parts))
    else:
        total = SafeString(". ".join(map(award, won)))
    calls = [bonus_name(item.reason) for item in won if item.reason in FLOURISHES]
    return Reckoning(calls, steps, total)


def in_sentences(rules: Rules, outcome: Outcome, seats: Sequence[Named]) -> list[SafeString]:
    """The whole ending, for a reader who is spoken of by name like everyone else."""

    def award(item: ScoreItem) -> SafeString:
        side = side_name(seats[index] for index in rules.side_of(item.seat))
        return say(_("%(sum)s to %(side)s"), sum=spelled_sum(item), side=side)

    how = _("Out.") if outcome.end is Ending.OUT else how_blocked(rules, outcome)
    _calls, steps, total = reckon(rules, outcome, seats, award)
    return [say("%(how)s", how=how), *(say("%(sum)s.", sum=step) for step in (*steps, total))]


def how_blocked(rules: Rules, outcome: Outcome) -> str:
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


def _comparison(rules: Rules, outcome: Outcome, seats: Sequence[Named]) -> list[SafeString]:
    """Whose hands decided a block, unless that is every hand by itself."""
    if not rules.teams or len(outcome.compared) != 2:
        return []
    one, other = (side_name(seats[index] for index in group) for group in outcome.compared)
    held, against = (sum(pips(outcome.hands[i]) for i in group) for group in outcome.compared)
    sentence = _("%(one)s: %(held)s, against %(other)s: %(against)s")
    steps = [say(sentence, one=one, held=held, other=other, against=against)]
    if held == against and outcome.winner is not None:
        steps.append(say(_("Level, so the side that led wins")))
    return steps
