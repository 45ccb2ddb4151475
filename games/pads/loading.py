"""Reading a pad from the database."""

from django.db.models import F

from games.models import Pad

from .facts import PadFacts, PadRound


def load_pad(code: str) -> PadFacts:
    """The pad with this code, or Pad.DoesNotExist."""
    pad = Pad.objects.annotate(sequel_code=F("sequel__code")).get(code=code)
    return PadFacts(
        id=pad.pk,
        code=pad.code,
        rules=pad.rules,
        names=tuple(pad.seat_names),
        rounds=tuple(map(PadRound.from_json, pad.rounds)),
        keeper_id=pad.keeper_id,
        writers=dict(pad.writers.values_list("player", "by_link")),
        link_token=pad.link_token,
        sequel_code=pad.sequel_code,
        closed=pad.closed,
        version=pad.version,
        recent_keys=tuple(pad.recent_keys),
        created_at=pad.created_at,
    )
