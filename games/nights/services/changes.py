"""The transaction of every change to a night."""

from collections.abc import Iterator
from contextlib import contextmanager

from django.db.models import F
from django.utils import timezone

from games.models import Night
from games.nights.facts import EntrantFacts, NightFacts
from games.nights.loading import read_night
from games.nights.refusals import NightRefusal
from games.services.changes import writing
from games.services.refusals import Refusal, Refused, require


@contextmanager
def changing_night(code: str, *, in_use: bool = True) -> Iterator[NightFacts]:
    """Lock a night for a change, and yield its facts. Raises Night.DoesNotExist.

    With `in_use` false, `changed_at` is left alone, so housekeeping deletes the night no later.
    """
    used = {"changed_at": timezone.now()} if in_use else {}
    with writing(code):
        # Being an update, this takes the row's lock.
        Night.objects.filter(code=code).update(version=F("version") + 1, **used)
        yield read_night(code)


@contextmanager
def organising(code: str, player_id: int | None) -> Iterator[NightFacts]:
    with changing_night(code) as night:
        require(night.is_organiser(player_id), Refusal.NOT_ORGANISER)
        yield night


def entrant_in(night: NightFacts, entrant_id: int | None) -> EntrantFacts:
    """The entrant with this id. Raises Refused if there is none, or they were forgotten."""
    entrant = night.entrants.get(entrant_id or 0)
    if entrant is None or entrant.player_id is None:
        raise Refused(NightRefusal.NO_SUCH_ENTRANT)
    return entrant
