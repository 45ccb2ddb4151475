"""Letting a second person run a night. In a season, they run all of its nights."""

from django.db.models import F, Q
from django.utils.crypto import constant_time_compare

from games.models import Night
from games.nights.facts import NightFacts
from games.nights.refusals import NightRefusal
from games.services.people import players
from games.services.refusals import require

from .changes import changing_night, organising


def invite(code: str, player_id: int | None) -> None:
    """Make the link that someone can accept, unless there is one or a deputy already."""
    with organising(code, player_id) as night:
        require(player_id == night.organiser_id, NightRefusal.NOT_OWNER)
        if not (night.deputy_id or night.deputy_token):
            Night.objects.filter(pk=night.id).update(deputy_token=players.new_token())


def require_invited(night: NightFacts, token: str) -> None:
    is_valid = night.deputy_token and constant_time_compare(token, night.deputy_token)
    require(is_valid, NightRefusal.DEPUTY_LINK_SPENT)


def accept(code: str, player_id: int, token: str) -> None:
    with changing_night(code) as night:
        if not night.is_organiser(player_id):
            require_invited(night, token)
            _set_deputy(night, player_id)


def dismiss(code: str, player_id: int | None) -> None:
    """Cancel the link and remove the deputy, who may also do this to step down."""
    with organising(code, player_id) as night:
        _set_deputy(night, None)


def _set_deputy(night: NightFacts, player_id: int | None) -> None:
    nights = Night.objects.filter(Q(pk=night.id) | Q(season=night.season_id or 0))
    nights.update(deputy=player_id, deputy_token="", version=F("version") + 1)
