"""What a night, its people and its progress are called."""

from collections.abc import Iterable

from django.utils.translation import gettext as _
from django.utils.translation import ngettext

from games.models import Night, Pairing
from games.nights.facts import EntrantFacts, NightFacts, PlaceFacts
from games.render.rules.table_rules import rule_sentences, timer_sentences
from games.render.words import game_title


def night_title(night: Night | NightFacts) -> str:
    return night.title or _("Club night")


def entrant_name(entrant: EntrantFacts | None) -> str:
    """The entrant's name as plain text, or "Computer" for None."""
    return (entrant.name or _("Unnamed player")) if entrant else _("Computer")


def sitter_name(night: NightFacts, place: PlaceFacts) -> str:
    if place.entrant_id is None and night.real_tiles:
        return _("Empty seat")
    return entrant_name(night.entrants.get(place.entrant_id or 0))


def progress(night: NightFacts) -> str:
    values = {"round": night.round, "rounds": night.rounds_of_games}
    if night.over:
        return _("Final standings")
    if not night.round:
        return ngettext("%(rounds)d round", "%(rounds)d rounds", night.rounds_of_games) % values
    if night.tables_playing:
        return _("Round %(round)d of %(rounds)d") % values
    return _("After round %(round)d of %(rounds)d") % values


def particulars(night: Night | NightFacts) -> str:
    parts = [game_title(night.rules), str(Pairing(night.pairing).label)]
    return " · ".join([*parts, _("Real tiles")] if night.real_tiles else parts)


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
    if night.real_tiles:
        sentences.append(_("Whoever is left over has a bye: a win with no points or difference."))
    else:
        sentences.append(_("There are no hints or undo, and giving up is a loss."))
    sentences.append(_("The standings go by games won, then point difference, then points."))
    return sentences


def by_name(entrants: Iterable[EntrantFacts]) -> list[tuple[str, str]]:
    """Each entrant's id and name, sorted by name."""
    named = ((str(entrant.id), entrant_name(entrant)) for entrant in entrants)
    return sorted(named, key=lambda each: each[1].casefold())
