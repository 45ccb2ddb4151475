"""The items of a score in words: for results, the score sheet, the log and the admin."""

from collections.abc import Mapping
from typing import TYPE_CHECKING, NamedTuple

from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy, ngettext

from games.engine import ScoreItem
from games.engine.variants.fives import COUNT
from games.engine.variants.variant import HANDS

if TYPE_CHECKING:
    from django_stubs_ext import StrOrPromise as Words


class ReasonWords(NamedTuple):
    term: "Words"  # In a sum of several reasons.
    call: "Words" = gettext_lazy("That scores %(points)s.")  # After the action that scored it.


REASON_WORDS = {
    COUNT: ReasonWords(gettext_lazy("%(points)s in play")),
    HANDS: ReasonWords(gettext_lazy("%(points)s for the hands")),
}


def points(number: int) -> str:
    words = ngettext("%(number)s point", "%(number)s points", abs(number))
    return words % {"number": figure(number)}


def figure(number: int) -> str:
    return str(number).replace("-", "−")


def signed(number: int) -> str:
    return f"{number:+}".replace("-", "−")


def terms(item: ScoreItem) -> str:
    """Such as "14 + 20", with anything deducted after it."""
    return " − ".join([" + ".join(map(str, item.added)), *map(str, item.deducted)])


def spelled_sum(item: ScoreItem) -> str:
    """Such as "14 + 20 = 34 points"."""
    start = "" if terms(item) in ("", str(item.amount)) else f"{terms(item)} = "
    if item.points == item.amount:
        return start + points(item.points)
    rounded = _("%(pips)s, rounded to %(points)s")
    return start + rounded % {"pips": item.amount, "points": points(item.points)}


def call_out(item: ScoreItem) -> str:
    return REASON_WORDS[item.reason].call % {"points": figure(item.points)}


def itemised(by_reason: Mapping[str, int]) -> list[str]:
    """Such as "15 in play" and "10 for the hands"."""
    return [
        words.term % {"points": figure(by_reason[reason])}
        for reason, words in REASON_WORDS.items()
        if by_reason.get(reason)
    ]
