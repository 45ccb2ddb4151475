"""Where a pad's game stands, in sentences: what was last scored, who leads, and who has won."""

from itertools import groupby
from operator import attrgetter

from django.utils.safestring import SafeString
from django.utils.translation import gettext as _
from django.utils.translation import ngettext, pgettext

from games.engine import Reason, ScoreItem, Tile
from games.engine.variants.countdown import Countdown
from games.engine.written import ScoredRound
from games.pads.facts import PadFacts
from games.render.lists import either, listed_names
from games.render.multiples import lost
from games.render.scores import bonus_name, spelled_sum
from games.render.words import isolated, say, seat_name

from .names import seats_of, side_markup


def headline(pad: PadFacts) -> SafeString:
    """The winners, or else the round in play."""
    if pad.winners is not None:
        return _result(pad, pad.winners)
    if pad.closed:
        return say(_("This pad is closed"))
    if pad.rules.rounds:
        words = pgettext("of dominoes", "Round %(round)s of %(rounds)s")
        return say(words, round=pad.sheet.number, rounds=pad.rules.rounds)
    return say(_("Round %(number)s"), number=pad.sheet.number)


def _result(pad: PadFacts, winners: tuple[int, ...]) -> SafeString:
    names = [name for side, name in enumerate(side_markup(pad)) if side in winners]
    if not names:
        return say(_("The game is a tie"))
    people = sum(bool(pad.names[seat]) for seat in winners) or len(winners)
    words = ngettext("%(names)s wins!", "%(names)s win!", max(people, len(names)))
    return say(words, names=listed_names(names))


def next_double(pad: PadFacts) -> Tile | None:
    """The double that the round in play starts from, in a game that counts them down."""
    variant = pad.rules.variant
    if isinstance(variant, Countdown) and not (pad.over or pad.closed):
        return variant.opening_double(pad.rules, pad.sheet.number)
    return None


def who_leads(pad: PadFacts) -> SafeString:
    """Who lays the round's first tile. It is empty once that is past."""
    rules, leaders = pad.rules, pad.sheet.leaders
    if pad.over or pad.closed or pad.sheet.number == len(pad.rounds):
        return SafeString()
    if leaders is None and rules.tile_set.corners == 3:
        return say(_("Whoever holds the highest triple leads."))
    if leaders is None:
        return say(_("Whoever holds the highest double leads."))
    names = [isolated(seat_name(seat)) for seat in seats_of(pad.names) if seat.index in leaders]
    if len(names) == 1:
        return say(_("%(name)s leads this round."), name=names[0])
    if rules.variant.rotates_lead(rules):
        return say(_("The lead moves on to the next player."))
    return say(_("Whoever won the last round leads: %(names)s."), names=SafeString(either(names)))


def latest(pad: PadFacts) -> SafeString:
    """What was scored last, with its working. It is empty where everyone scores."""
    if not pad.sheet.rounds or pad.rules.variant.low_wins:
        return SafeString()
    last = pad.sheet.rounds[-1]
    items = last.outcome.scored if last.outcome else ()
    if last.plays and not (pad.round(last.number).written.ending or items):
        items = last.plays[-1]
    by_seat = groupby((i for i in items if i.reason != Reason.WIPED), attrgetter("seat"))
    said = SafeString(" ".join(_scored(pad, *its) for _seat, its in by_seat))
    if not (said and last.outcome):
        return said
    return say(_("End of round %(number)s: %(scored)s"), number=last.number, scored=said)


def plays_of(pad: PadFacts, scored: ScoredRound) -> list[SafeString]:
    return [_scored(pad, item) for [item] in scored.plays]


def _scored(pad: PadFacts, item: ScoreItem, *more: ScoreItem) -> SafeString:
    """What one seat scored at once."""
    name = side_markup(pad)[pad.rules.side_number(item.seat)]
    if item.reason == Reason.OVER:
        return say("%(name)s: %(what)s.", name=name, what=lost(item))
    if not item.points and (bonus := bonus_name(item.reason)):
        words = _("%(bonus)s is not scored, since %(side)s would reach the target.")
        return say(words, bonus=bonus, side=name)
    sums = "; ".join(map(spelled_sum, (item, *more)))
    return SafeString(say(_("%(sum)s to %(side)s"), sum=sums, side=name) + ".")
