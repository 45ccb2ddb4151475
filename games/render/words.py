"""Names and rules in the viewer's language. Sentences are HTML, with names kept as text."""

from collections.abc import Iterable
from typing import Any, Protocol

from django.utils.html import conditional_escape
from django.utils.safestring import SafeString
from django.utils.translation import gettext as _
from django.utils.translation import ngettext

from games.engine import Rules, style_of
from games.engine.options import TALLY, TARGET
from games.engine.styles import deciding_options
from games.snapshots import ROOM_KINDS

from .caching import cached
from .lists import listed_names
from .set_up.games import PARTNERS, game_name, game_played
from .set_up.option_words import OPTION_WORDS, worded_options
from .set_up.style_words import STYLE_WORDS


class Named(Protocol):
    """Anything that has a seat's name and index."""

    @property
    def name(self) -> str: ...

    @property
    def index(self) -> int: ...


def say(sentence: str, **values: Any) -> SafeString:
    """Fill in a translated sentence, escaping it and each value that is not already HTML."""
    escaped = {key: conditional_escape(value) for key, value in values.items()}
    return SafeString(conditional_escape(sentence) % escaped)


def seat_name(seat: Named) -> str:
    """The seat's name as plain text, or "Player 2" if it has none."""
    return seat.name or _("Player %(number)s") % {"number": seat.index + 1}


def own_name(seat: Named) -> str:
    """The viewer's name as plain text, or "You" if they have none."""
    return seat.name or _("You")


def isolated(name: str) -> SafeString:
    """A name as HTML that cannot reorder the sentence around it, and is never translated."""
    return SafeString(f'<bdi translate="no">{conditional_escape(name)}</bdi>')


def side_name(seats: Iterable[Named], you: int | None = None) -> SafeString:
    """The seats' names joined as HTML. The seat numbered `you` comes first, as "You"."""
    in_order = sorted(seats, key=lambda seat: seat.index != you)
    return listed_names([isolated(_("You") if s.index == you else seat_name(s)) for s in in_order])


@cached()
def game_title(rules: Rules) -> str:
    if not rules.known:
        return _("Dominoes")
    style = STYLE_WORDS.get(style_of(rules) or "")
    game = style.short or style.name if style else game_name(_game(rules))
    if rules.marks:
        tally = str(OPTION_WORDS[TALLY.name].values[rules[TALLY]].name)
        return f"{game}, {tally.lower()}"
    values = {"game": game, "target": rules.target}
    if rules.rounds and rules.rounds > 1:
        title = ngettext("%(game)s, %(count)s round", "%(game)s, %(count)s rounds", rules.rounds)
        return title % {"game": game, "count": rules.rounds}
    if not (rules.rounds or TARGET in rules.variant.options):
        return str(game)
    if rules.target is None:
        return _("%(game)s, one round") % values
    return _("%(game)s to %(target)s") % values


def _game(rules: Rules) -> str:
    return game_played(rules.variant.name, rules.teams)


def room_title(rules: Rules, occasion: str) -> str:
    return ROOM_KINDS[occasion].title() or game_title(rules)


def hides_partners(rules: Rules) -> bool:
    """Whether the game is played in pairs, and its title does not say so."""
    return rules.teams and (_game(rules) != PARTNERS or style_of(rules) is not None)


def house_rules(rules: Rules) -> list[str]:
    """The names of the rules in force that the title leaves out, with "Partners" first."""
    named = [_("Partners")] if hides_partners(rules) else []
    deciding = deciding_options(rules)
    for option, words in worded_options(rules.variant).items():
        if option is TALLY or option.name not in deciding or rules[option] == option.default:
            continue
        chosen = words.values.get(rules[option])
        named.append(str(chosen.name) if chosen else f"{words.label}: {rules[option]}")
    return named
