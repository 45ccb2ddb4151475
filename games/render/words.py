"""Names and rules in the viewer's language. Sentences are HTML, with names kept as text."""

from collections.abc import Iterable
from typing import Any, Protocol

from django.utils.html import conditional_escape, format_html
from django.utils.safestring import SafeString
from django.utils.translation import gettext as _

from games.engine import Rules
from games.engine.options import OPENING, RESERVE, TARGET

from .caching import cached_by_language
from .variant_words import VARIANT_WORDS


class Named(Protocol):
    @property
    def name(self) -> str: ...

    @property
    def index(self) -> int: ...


def say(sentence: str, **values: Any) -> SafeString:
    """Fill in a translated sentence, escaping it and each value that is not already HTML."""
    escaped = {key: conditional_escape(value) for key, value in values.items()}
    return SafeString(conditional_escape(sentence) % escaped)


def seat_name(seat: Named) -> str:
    """As plain text."""
    return seat.name or _("Player %(number)s") % {"number": seat.index + 1}


def isolated(name: str) -> SafeString:
    """A name that cannot reorder the sentence around it, and that no browser translates."""
    return format_html('<bdi translate="no">{}</bdi>', name)


def side_name(seats: Iterable[Named]) -> SafeString:
    first, *rest = (isolated(seat_name(seat)) for seat in seats)
    return say(_("%(one)s and %(other)s"), one=first, other=rest[0]) if rest else first


@cached_by_language
def game_title(rules: Rules) -> str:
    if not rules.known:
        return _("Dominoes")
    values = {"game": VARIANT_WORDS[rules.variant.name].name, "target": rules.target}
    if TARGET not in rules.variant.options:
        return str(values["game"])
    if rules.target is None:
        return _("%(game)s, one round") % values
    return _("%(game)s to %(target)s") % values


def house_rules(rules: Rules) -> list[str]:
    chosen = (
        (rules.teams, _("Partners")),
        (rules[RESERVE] and rules.variant.draws, _("Leave two in the boneyard")),
        (rules[OPENING] == "highest", _("Lead the opening tile")),
    )
    return [words for on, words in chosen if on]
