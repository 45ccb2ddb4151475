"""The items of a score in words: for results, the score sheet, the log and the admin."""

from collections import Counter
from collections.abc import Callable, Iterable, Mapping, Sequence
from typing import TYPE_CHECKING, NamedTuple

from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy, ngettext

from games.engine import Board, Event, Outcome, Reason, Rules, ScoreItem
from games.engine.sides import Side

from . import multiples

if TYPE_CHECKING:
    from django_stubs_ext import StrOrPromise as Words


class ReasonWords(NamedTuple):
    """How one reason for points is worded."""

    term: "Words"  # In a sum of several reasons.
    call: "Words" = gettext_lazy("That scores %(points)s.")  # After the action that scored it.

    name: "Words" = ""  # If it is a bonus or the like, which is always told by its name.
    # In place of `call` and of a sum, where the points are not simply the terms added up.
    working: Callable[[ScoreItem], str] | None = None


REASON_WORDS: dict[str, ReasonWords] = {
    Reason.COUNT: ReasonWords(gettext_lazy("%(points)s in play")),
    Reason.MULTIPLES: ReasonWords(gettext_lazy("%(points)s in play"), working=multiples.called),
    Reason.CHIP: ReasonWords(
        gettext_lazy("%(points)s for chipping out"),
        gettext_lazy("Chipping out scores %(points)s."),
        gettext_lazy("Chipping out"),
    ),
    Reason.OVER: ReasonWords("", name=gettext_lazy("Too many"), working=multiples.lost),
    Reason.TILE: ReasonWords(gettext_lazy("%(points)s for tiles")),
    Reason.TRIPLE: ReasonWords(
        gettext_lazy("%(points)s for leading a triple"),
        gettext_lazy("Leading a triple adds %(points)s."),
        gettext_lazy("Triple lead"),
    ),
    Reason.BRIDGE: ReasonWords(
        gettext_lazy("%(points)s bridge bonus"),
        gettext_lazy("A bridge adds %(points)s."),
        gettext_lazy("Bridge"),
    ),
    Reason.HEXAGON: ReasonWords(
        gettext_lazy("%(points)s hexagon bonus"),
        gettext_lazy("A hexagon adds %(points)s."),
        gettext_lazy("Hexagon"),
    ),
    Reason.DRAW: ReasonWords(
        gettext_lazy("%(points)s for drawing"), gettext_lazy("That costs %(points)s.")
    ),
    Reason.PASS: ReasonWords(
        gettext_lazy("%(points)s for passing"), gettext_lazy("That costs %(points)s.")
    ),
    Reason.SALIDA: ReasonWords(
        gettext_lazy("%(points)s for salida"),
        gettext_lazy("Salida: %(points)s to the side that led."),
        gettext_lazy("Salida"),
    ),
    Reason.PASE_CORRIDO: ReasonWords(
        gettext_lazy("%(points)s for pase corrido"),
        gettext_lazy("Pase corrido: %(points)s to the side that laid the last tile."),
        gettext_lazy("Pase corrido"),
    ),
    Reason.HANDS: ReasonWords(gettext_lazy("%(points)s for the hands")),
    Reason.OWN_HAND: ReasonWords(gettext_lazy("%(points)s for tiles left")),
    Reason.DOUBLE_BLANK: ReasonWords(
        gettext_lazy("%(points)s for the double blank"), name=gettext_lazy("Double blank")
    ),
    Reason.OUT: ReasonWords(
        gettext_lazy("%(points)s for going out"), name=gettext_lazy("Going out")
    ),
    Reason.EARLY_ROUND: ReasonWords(
        gettext_lazy("%(points)s round bonus"), name=gettext_lazy("Round bonus")
    ),
    Reason.CAPICUA: ReasonWords(
        gettext_lazy("%(points)s for capicúa"), name=gettext_lazy("Capicúa")
    ),
    Reason.CHUCHAZO: ReasonWords(
        gettext_lazy("%(points)s for chuchazo"), name=gettext_lazy("Chuchazo")
    ),
    Reason.MARK: ReasonWords(gettext_lazy("%(points)s for the round")),
    Reason.WIPED: ReasonWords(gettext_lazy("%(points)s wiped"), name=gettext_lazy("Wiped")),
}


def bonus_name(reason: str) -> str:
    """The bonus's name, such as "Capicúa", or "" if the reason is not a bonus."""
    return str(REASON_WORDS[reason].name)


def points(number: int) -> str:
    words = ngettext("%(number)s point", "%(number)s points", abs(number))
    return words % {"number": figure(number)}


def figure(number: int | str) -> str:
    """The number with a true minus sign, which is easier to see and is read aloud."""
    return str(number).replace("-", "−")


def signed(number: int) -> str:
    return f"+{number}" if number > 0 else figure(number)


def terms(item: ScoreItem) -> str:
    """The item's terms, such as "14 + 20", with anything deducted after them."""
    return " − ".join([" + ".join(map(str, item.added)), *map(str, item.deducted)])


def working(item: ScoreItem) -> str:
    """How the item's points came about, or "" if they are simply its terms added up."""
    in_words = REASON_WORDS[item.reason].working
    return in_words(item) if in_words else ""


def spelled_sum(item: ScoreItem) -> str:
    """The item as a sum, such as "14 + 20 = 34 points" or "Capicúa: 25 points"."""
    name = bonus_name(item.reason)
    return working(item) or (f"{name}: {_sum(item)}" if name else _sum(item))


def _sum(item: ScoreItem) -> str:
    if item.reason in (Reason.MARK, Reason.WIPED):
        words = ngettext("%(number)s mark", "%(number)s marks", abs(item.points))
        return words % {"number": figure(item.points)}
    start = "" if terms(item) in ("", str(item.amount)) else f"{terms(item)} = "
    if item.points == item.amount:
        return start + points(item.points)
    rounded = _("%(pips)s, rounded to %(points)s")
    return start + rounded % {"pips": item.amount, "points": points(item.points)}


def points_by_reason(items: Iterable[ScoreItem]) -> dict[str, int]:
    """The total points for each reason, in the order that each first scored."""
    totals = Counter[str]()
    for item in items:
        totals[item.reason] += item.points
    return totals


def call_outs(items: Sequence[ScoreItem]) -> list[str]:
    """A sentence for each reason, so that the cost of three draws is told once."""
    worked = {item.reason: f"{words}." for item in items if (words := working(item))}
    totals = points_by_reason(items).items()
    return [worked.get(reason) or _call(reason, total) for reason, total in totals]


def _call(reason: str, total: int) -> str:
    is_cost = reason in (Reason.DRAW, Reason.PASS)
    return REASON_WORDS[reason].call % {"points": figure(-total if is_cost else total)}


def itemised(by_reason: Mapping[str, int]) -> list[str]:
    """A phrase for each reason's points, such as "15 in play" and "10 for the hands"."""
    return [
        words.term % {"points": figure(by_reason[reason])}
        for reason, words in REASON_WORDS.items()
        if by_reason.get(reason)
    ]


def added_up(parts: Iterable[str]) -> str:
    """The parts as one sum, in which a negative one is taken away."""
    return " + ".join(parts).replace("+ −", "− ")


def whole_sums(rules: Rules, events: Sequence[Event], outcome: Outcome) -> dict[Side, str]:
    """The round's whole sum for each side that scored during play.

    Such as "25 for salida + 66 for the hands = 91 points".
    """
    in_play, sums = [item for event in events for item in event.scored if item.points], {}
    for side in rules.sides:
        if any(item.seat in side for item in in_play):
            its = points_by_reason(i for i in (*in_play, *outcome.scored) if i.seat in side)
            parts = itemised(its)
            sums[side] = added_up(parts) + (f" = {points(sum(its.values()))}" if parts[1:] else "")
    return sums


def out_of_the_ordinary(by_reason: Mapping[str, int]) -> list[str]:
    """The bonuses and penalties among these, such as "25 for capicúa"."""
    return itemised(
        {
            reason: points
            for reason, points in by_reason.items()
            if reason in REASON_WORDS
            and reason != Reason.WIPED
            and (bonus_name(reason) or points < 0)
        }
    )


def ending_in_brief(outcome: Outcome) -> str:
    """All that was scored for the round's end, with no names."""
    if any(item.reason == Reason.OWN_HAND for item in outcome.scored):
        return _("Each adds their own pips")
    sums = [spelled_sum(item) for item in outcome.scored if item.reason != Reason.WIPED]
    wipe = [_("Nobody is left on 0, so all the marks are wiped")] if outcome.wiped else []
    return ". ".join([*sums, *wipe])


def count_as_sum(board: Board) -> str:
    """The count of the ends, such as "6 + 4 = 10", or "" if this board has none."""
    return f"{' + '.join(map(str, board.count))} = {sum(board.count)}" if board.count else ""
