"""Which entrants of a season's nights are one person.

A person is known by the id of their first entry, which their later ones hold in `first_entry`.
"""

from django.db.models import Q, QuerySet

from games.models import Entrant
from games.models.nights import person
from games.nights.facts import EntrantFacts


def person_of(entrant: EntrantFacts) -> int:
    return int(Entrant.objects.values_list(person(), flat=True).get(pk=entrant.id))


def entries_of(season_id: int, person_id: int) -> QuerySet[Entrant]:
    in_season = Entrant.objects.filter(night__season=season_id)
    return in_season.alias(person=person()).filter(person=person_id)


def with_other_nights(entrants: QuerySet[Entrant]) -> QuerySet[Entrant]:
    """These entrants, and the same people's entries in the other nights of their seasons."""
    rows = list(entrants.values_list("night", "night__season", person()))
    nights, seasons, people = ({row[n] for row in rows} - {None} for n in range(3))
    near = Entrant.objects.filter(Q(night__in=nights) | Q(night__season__in=seasons))
    return near.alias(person=person()).filter(person__in=people)


def join(season_id: int | None, kept: int, other: int) -> None:
    """Count all of one person's entries as another's. Call it while changing one of the nights."""
    if season_id:
        entries_of(season_id, other).update(first_entry=kept)
