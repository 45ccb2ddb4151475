"""What a night, its people and its progress are called."""

from collections.abc import Iterable

from django.utils.translation import gettext as _
from django.utils.translation import ngettext

from games.models import Night, Pairing
from games.nights.facts import EntrantFacts, NightFacts
from games.render.rules.table_rules import rule_sentences, timer_sentences
from games.render.words import game_title


def night_title(night: Night | NightFacts) -> str:
    return night.title or _("Club night")


def entrant_name(entrant: EntrantFacts | None) -> str:
    """The entrant's name as plain text, or "Computer" for None."""
    return (entrant.name or _("Unnamed player")) if entrant else _("Computer")


def progress(night: NightFacts) -> str:
    values = {"round": night.round, "rounds": night.rounds_of_games}
    if night.over:
        return _("Final standings")
    if not night.round:
        return ngettext("%(rounds)d round", "%(rounds)d rounds", night.rounds_of_games) % values
    if night.tables_playing:
        return _("Round %(round)d of %(rounds)d") % values
    return _("After round %(round)d of %(rounds)d") % values


def particulars(night: NightFacts) -> str:
    return f"{game_title(night.rules)} · {Pairing(night.pairing).label}"


def night_sentences(night: NightFacts) -> list[str]:
    if not night.rules.known:
        return []
    sentences = [*rule_sentences(night.rules), *timer_sentences(night.timer)]
    if night.minutes:
        limit = _(
            "After %(minutes)d min, the round of dominoes in play is finished and the leader "
            "wins. A tie plays one more."
        )
        sentences.append(limit % {"minutes": night.minutes})
    sentences.append(_("There are no hints or undo, and giving up is a loss."))
    sentences.append(_("The standings go by games won, then point difference, then points."))
    return sentences


def by_name(entrants: Iterable[EntrantFacts]) -> list[tuple[str, str]]:
    """Each entrant's id and name, sorted by name."""
    named = ((str(entrant.id), entrant_name(entrant)) for entrant in entrants)
    return sorted(named, key=lambda each: each[1].casefold())
