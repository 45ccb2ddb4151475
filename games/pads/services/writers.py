"""Who may write on a pad besides its keeper. The caller checks who may change that."""

from contextlib import suppress

from django.utils.crypto import constant_time_compare, get_random_string

from games.models import Pad, PadWriter
from games.pads.facts import PadFacts
from games.pads.loading import load_pad
from games.pads.refusals import PadRefusal
from games.services.changes import writing
from games.services.refusals import require

from .changes import changing_pad, update

TOKEN_LENGTH = 22


def add(code: str, player_id: int) -> None:
    """Let the player write, whether or not the pad has a link."""
    with changing_pad(code) as pad:
        if not pad.is_writer(player_id):
            PadWriter.objects.create(pad_id=pad.id, player_id=player_id, by_link=False)
            update(pad)


def remove(code: str, player_id: int) -> None:
    """Stop the player writing, if the pad is still there."""
    with suppress(Pad.DoesNotExist), changing_pad(code) as pad:
        PadWriter.objects.filter(pad=pad.id, player=player_id).delete()
        update(pad)


def make_link(code: str) -> None:
    """Give the pad a writers' link, unless it has one. `PadFacts.writers_path` is its path."""
    with changing_pad(code) as pad:
        if not pad.link_token:
            update(pad, link_token=get_random_string(TOKEN_LENGTH))


def cancel_link(code: str) -> None:
    """Cancel the link and remove all who have used it, on each pad that Same again gave it to."""
    with writing(code):
        pad = load_pad(code)
        sharing = Pad.objects.filter(keeper=pad.keeper_id, link_token=pad.link_token)
        for each in sharing.exclude(link_token="").order_by("pk").values_list("code", flat=True):
            with suppress(Pad.DoesNotExist), changing_pad(each) as locked:
                PadWriter.objects.filter(pad=locked.id, by_link=True).delete()
                update(locked, link_token="")


def require_link(pad: PadFacts, token: str) -> None:
    is_current = pad.link_token and constant_time_compare(token, pad.link_token)
    require(is_current, PadRefusal.LINK_CANCELLED)


def join(code: str, token: str, player_id: int) -> None:
    """Make a writer of the player who holds this token of the link."""
    with changing_pad(code) as pad:
        require_link(pad, token)
        if not pad.is_writer(player_id):
            PadWriter.objects.create(pad_id=pad.id, player_id=player_id, by_link=True)
            update(pad)


def hand_over(code: str, player_id: int, heir_id: int | None) -> None:
    """Give the player's part in a pad to their heir. With none, they just cease to write."""
    with suppress(Pad.DoesNotExist), changing_pad(code) as pad:
        keeper_id = heir_id if pad.is_keeper(player_id) else pad.keeper_id
        writers = PadWriter.objects.filter(pad=pad.id)
        if heir_id and not pad.is_writer(heir_id):
            writers.filter(player=player_id).update(player=heir_id)
        writers.filter(player__in=(player_id, keeper_id or player_id)).delete()
        update(pad, keeper=keeper_id)
