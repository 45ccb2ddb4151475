"""The transaction of every change to a pad."""

from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any

from django.db.models import F
from django.dispatch import Signal

from games.models import Pad
from games.pads.facts import PadFacts
from games.pads.loading import load_pad
from games.services.changes import writing

# Sent with the new `pad`, its PadFacts, whenever a round is entered, corrected or removed. It is
# sent under the pad's lock, so a receiver that raises Refused undoes the change.
score_changed = Signal()


@contextmanager
def changing_pad(code: str) -> Iterator[PadFacts]:
    """Lock a pad, and yield its facts. Raises Pad.DoesNotExist."""
    with writing(code):
        Pad.objects.select_for_update(no_key=True).only("pk").get(code=code)
        yield load_pad(code)


def update(pad: PadFacts, **columns: Any) -> None:
    """Store these columns of a locked pad, and raise its version so that open pages follow."""
    Pad.objects.filter(pk=pad.id).update(version=F("version") + 1, **columns)
