"""Read the address, the preferences and the room from a page's or a socket's request."""

from collections.abc import Iterator
from contextlib import contextmanager
from ipaddress import ip_address, ip_network
from urllib.parse import urlsplit

from django.conf import settings
from django.core.exceptions import ObjectDoesNotExist
from django.http import HttpRequest

from games import snapshots
from games.models.codes import read_code
from games.render.table.hand import HandStyle
from games.render.table.viewer import Viewer
from games.services.refusals import Refusal, require
from games.snapshots import Snapshot

from . import access, limits, preferences
from .preferences import Preferences
from .time_zones import zone_of


def address_of(request: HttpRequest) -> str:
    """The client's address, for rate limits. IPv6 is grouped by /64, which one user has."""
    address = request.META.get("REMOTE_ADDR", "")
    try:
        ip = ip_address(address)
    except ValueError:
        return "unknown"
    whole_network = ip.version == 6 and not getattr(ip, "ipv4_mapped", None)
    return str(ip_network((ip, 64), strict=False) if whole_network else ip)


def origin_of(request: HttpRequest) -> str:
    """The site's address as other devices can reach it."""
    host = request.get_host()
    if settings.LAN_ORIGIN and not _is_network_address(host):
        return settings.LAN_ORIGIN
    secure = settings.HTTPS or request.scheme in ("https", "wss")
    return f"{'https' if secure else 'http'}://{host}"


def preferences_of(request: HttpRequest) -> Preferences:
    return Preferences.from_cookie(request.COOKIES.get(preferences.COOKIE, ""))


def viewer_of(request: HttpRequest) -> Viewer:
    chosen = preferences_of(request)
    hand = HandStyle(chosen.order, confirms=chosen.confirm == "on")
    coached, counts_tiles = chosen.coach == "on", chosen.counter == "on"
    return Viewer(origin_of(request), hand, coached, counts_tiles, zone_of(request))


def find_room(request: HttpRequest, code: str, player_id: int | None) -> Snapshot:
    """The room with this code, or Room.DoesNotExist.

    Raises Refused after too many wrong codes, or if the room is closed to this player.
    """
    with counting_wrong_codes(request):
        snapshot = snapshots.load(read_code(code))
    if not (snapshot.room.seats_of(player_id) or snapshot.room.member(player_id)):
        require_not_guessing(request)
    access.require_open(snapshot.room, player_id)
    return snapshot


@contextmanager
def counting_wrong_codes(request: HttpRequest) -> Iterator[None]:
    try:
        yield
    except ObjectDoesNotExist:
        require(limits.WRONG_CODES_AN_ADDRESS.allows(address_of(request)), Refusal.TOO_FAST)
        raise


def count_past_page(request: HttpRequest, player_id: int | None, *, frame: bool = False) -> None:
    """Count a page of past games, or one frame of a replay. Raises Refused past a limit."""
    own = limits.FRAMES_A_PLAYER if frame else limits.PAST_PAGES_A_PLAYER
    shared = limits.FRAMES_AN_ADDRESS if frame else limits.PAST_PAGES_AN_ADDRESS
    # The player's own comes first, so that one who is refused uses up nothing of their neighbours'.
    require(player_id is None or own.allows(player_id), Refusal.TOO_FAST)
    require(shared.allows(address_of(request)), Refusal.TOO_FAST)


def require_not_guessing(request: HttpRequest) -> None:
    """Refuse an address that has tried too many wrong codes, even if this code is right."""
    require(not limits.WRONG_CODES_AN_ADDRESS.is_spent(address_of(request)), Refusal.TOO_FAST)


def _is_network_address(host: str) -> bool:
    try:
        ip = ip_address(urlsplit(f"//{host}").hostname or "")
    except ValueError:
        return False
    return not (ip.is_loopback or ip.is_unspecified)
