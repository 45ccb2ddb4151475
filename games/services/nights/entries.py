"""Coming to a night, choosing a partner, and leaving."""

from games.models import Absence, Entrant, Pairing, Player
from games.models.names import distinct
from games.models.nights import MOST_ENTRANTS
from games.services.refusals import Refusal, Refused, require
from games.snapshots.nights import EntrantFacts, NightFacts

from . import seats
from .changes import changing_night, entrant_in, organising

MOST_EVER = 4 * MOST_ENTRANTS  # With those who have gone.


def join(code: str, player_id: int, name: str) -> str:
    """Enter the night, or change one's name. Returns the name, numbered if it was taken."""
    with changing_night(code) as night:
        entrant = night.entrant_of(player_id)
        require(not night.over, Refusal.NIGHT_OVER)
        require(not (entrant and entrant.absence == Absence.WITHDRAWN), Refusal.WITHDRAWN)
        if entrant is None or entrant.absence:
            _require_not_full(night)
        name = distinct(name, (each.name for each in night.entrants.values() if each != entrant))
        Entrant.objects.update_or_create(
            night_id=night.id, player_id=player_id, defaults={"name": name, "absence": ""}
        )
    return name


def leave(code: str, player_id: int | None) -> None:
    with changing_night(code) as night:
        entrant = night.entrant_of(player_id)
        if entrant and not entrant.absence:
            take_out(night, entrant, Absence.LEFT)


def choose_partner(code: str, player_id: int | None, partner_id: int | None) -> None:
    """Ask someone to be a partner, or accept them. None cancels the request, or parts the pair."""
    with changing_night(code) as night:
        entrant = night.entrant_of(player_id)
        if entrant is None or entrant.absence:
            raise Refused(Refusal.NOT_ENTERED)
        if partner_id == entrant.chosen_id:
            return
        partner = night.partner_of(entrant)
        require(not (partner and entrant.id in night.ever_seated), Refusal.PAIR_FIXED)
        free = [other.id for other in night.unpartnered if other != entrant]
        require(partner_id is None or partner_id in free, Refusal.PARTNER_TAKEN)
        if partner:
            Entrant.objects.filter(pk=partner.id).update(chosen=None)
        Entrant.objects.filter(pk=entrant.id).update(chosen=partner_id)


def add(code: str, player_id: int | None, name: str) -> None:
    """Enter someone who has no phone, or none yet. They are a player with no device."""
    with organising(code, player_id) as night:
        _require_not_full(night)
        # Not numbered, as in `join`: this is how a second tap is told from a second person.
        taken = (entrant.name for entrant in night.entrants.values())
        require(distinct(name, taken) == name, Refusal.NAME_TAKEN)
        Entrant.objects.create(night_id=night.id, player=Player.objects.create(), name=name)


def withdraw(code: str, player_id: int | None, entrant_id: int) -> None:
    with organising(code, player_id) as night:
        take_out(night, entrant_in(night, entrant_id), Absence.WITHDRAWN)


def put_back(code: str, player_id: int | None, entrant_id: int) -> None:
    with organising(code, player_id) as night:
        if entrant_in(night, entrant_id).absence:
            require(len(night.present) < MOST_ENTRANTS, Refusal.NIGHT_FULL)
            Entrant.objects.filter(pk=entrant_id).update(absence="")


def pair(code: str, player_id: int | None, entrant_id: int, partner_id: int | None) -> None:
    """Make two a fixed pair from the next round on, parting them from any others."""
    with organising(code, player_id) as night:
        two = entrant_in(night, entrant_id), entrant_in(night, partner_id)
        require(night.pairing == Pairing.PAIRS and entrant_id != partner_id, Refusal.MALFORMED)
        Entrant.objects.filter(chosen__in=[entrant.id for entrant in two]).update(chosen=None)
        Entrant.objects.filter(pk=entrant_id).update(chosen=partner_id)
        Entrant.objects.filter(pk=partner_id or 0).update(chosen=entrant_id)


def take_out(night: NightFacts, entrant: EntrantFacts, why: Absence) -> None:
    """Leave an entrant out from now on. They give up any game in play, and keep their results."""
    seats.give_up(night, entrant)
    row = Entrant.objects.filter(pk=entrant.id)
    if why == Absence.LEFT and entrant.id not in night.ever_seated:
        row.delete()
    else:
        row.update(absence=why)


def detach(night: NightFacts, entrant: EntrantFacts) -> None:
    """Take an entrant out for good, so that their player is no longer in the night."""
    take_out(night, entrant, Absence.LEFT)
    Entrant.objects.filter(pk=entrant.id).update(player=None)


def move_to_phone(code: str, entrant_id: int, old_id: int | None, new_id: int) -> None:
    """Give an entrant's results and seat to another player: themselves, on another phone.

    The caller has checked the organiser's link, which holds only while the entrant is `old_id`.
    """
    with changing_night(code) as night:
        entrant = entrant_in(night, entrant_id)
        if entrant.player_id == new_id:
            return
        require(entrant.player_id == old_id, Refusal.LINK_SPENT)
        if own := night.entrant_of(new_id):  # Most likely they joined again before they asked.
            require(own.absence or own.id not in night.ever_seated, Refusal.ALREADY_ENTERED)
            detach(night, own)
        Entrant.objects.filter(pk=entrant.id).update(player=new_id)
        seats.hand_over(night, entrant, new_id)


def _require_not_full(night: NightFacts) -> None:
    has_space = len(night.present) < MOST_ENTRANTS and len(night.entrants) < MOST_EVER
    require(has_space, Refusal.NIGHT_FULL)
