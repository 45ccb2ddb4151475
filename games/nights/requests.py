"""Finding the night that a page's or a socket's request names."""

from django.http import HttpRequest

from games.models.codes import read_code
from games.web.requests import counting_wrong_codes, require_not_guessing

from .facts import NightFacts
from .loading import load_night


def find_night(request: HttpRequest, code: str, player_id: int | None) -> NightFacts:
    """The night with this code, or Night.DoesNotExist. Raises Refused as `find_room` does."""
    with counting_wrong_codes(request):
        night = load_night(read_code(code))
    if not night.includes(player_id):
        require_not_guessing(request)
    return night
