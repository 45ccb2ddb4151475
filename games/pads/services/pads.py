"""Opening, naming, closing and deleting pads. The caller checks who may."""

from collections.abc import Sequence
from contextlib import suppress
from uuid import UUID

from django.utils import timezone

from games.engine import Rules
from games.models import Pad, PadWriter
from games.models.names import clean_name, distinct
from games.pads.refusals import PadRefusal
from games.services.changes import writing
from games.services.codes import unused_codes
from games.services.people import players
from games.services.refusals import require

from .changes import changing_pad, update


def open_pad(
    rules: Rules,
    names: Sequence[str],
    *,
    keeper_id: int | None = None,
    form_key: UUID | None = None,
) -> str:
    """Make a pad for these names, by seat, and return its code.

    With no keeper, only its writers can change it, and none of them can close or delete it.
    The same keeper and `form_key` again give the same pad.
    """
    with writing():
        if keeper_id and form_key:
            players.lock(keeper_id)
            if made := Pad.objects.filter(keeper=keeper_id, form_key=form_key).first():
                return made.code
        return _create(rules, names, keeper_id=keeper_id, form_key=form_key).code


def same_again(code: str, player_id: int | None) -> str:
    """The code of the pad that follows this one, with its game, names and writers."""
    with changing_pad(code) as pad:
        require(pad.keeper_id and pad.is_writer(player_id), PadRefusal.NOT_KEEPER)
        if pad.sequel_code:
            return pad.sequel_code
        require(pad.over or pad.closed, PadRefusal.NOT_OVER)
        sequel = _create(pad.rules, pad.names, keeper_id=pad.keeper_id, link_token=pad.link_token)
        PadWriter.objects.bulk_create(
            PadWriter(pad=sequel, player_id=writer, by_link=by_link)
            for writer, by_link in pad.writers.items()
        )
        update(pad, sequel=sequel)
        return sequel.code


def rename(code: str, names: Sequence[str]) -> None:
    with changing_pad(code) as pad:
        update(pad, names=_lines(pad.rules, names))


def blank(code: str) -> None:
    """Remove the pad's names, if it is still there."""
    with suppress(Pad.DoesNotExist):
        rename(code, ())


def set_closed(code: str, closed: bool) -> None:
    """Close the pad to all writing, or open it again."""
    with changing_pad(code) as pad:
        if pad.closed != closed:
            update(pad, closed=closed, changed_at=timezone.now())


def delete(code: str) -> None:
    """Delete the pad, if it is still there."""
    with suppress(Pad.DoesNotExist), changing_pad(code) as pad:
        Pad.objects.filter(pk=pad.id).delete()


def _create(rules: Rules, names: Sequence[str], **columns: object) -> Pad:
    return Pad.objects.create(
        code=unused_codes(1)[0],
        players=rules.players,
        options=rules.options(),
        names=_lines(rules, names),
        **columns,
    )


def _lines(rules: Rules, names: Sequence[str]) -> str:
    """A line for each seat, with equal names told apart."""
    kept: list[str] = []
    for seat in rules.seats:
        kept.append(distinct(clean_name(names[seat]), kept) if seat < len(names) else "")
    return "\n".join(kept)
