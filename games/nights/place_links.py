"""The link with which an organiser moves an entrant to another phone.

Nothing is stored. Its signature covers the entrant's phones so far, so using it invalidates it.
"""

from django.core.signing import BadSignature, TimestampSigner

from games.services.people.accounts import LINK_LIFE

from .facts import EntrantFacts, NightFacts


def token_for(night: NightFacts, entrant: EntrantFacts) -> str:
    return _signer(night, entrant).sign(str(entrant.id))


def is_valid(token: str, night: NightFacts, entrant: EntrantFacts) -> bool:
    try:
        return _signer(night, entrant).unsign(token, LINK_LIFE) == str(entrant.id)
    except BadSignature:
        return False


def _signer(night: NightFacts, entrant: EntrantFacts) -> TimestampSigner:
    holders = f"{entrant.player_id}, after {sorted(entrant.former_ids)}"
    return TimestampSigner(sep=".", salt=f"place in {night.code} held by {holders}")
