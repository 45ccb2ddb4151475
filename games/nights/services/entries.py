"""Coming to a night, choosing a partner, and leaving."""

from collections.abc import Iterable

from games.models import Absence, Entrant, Pairing
from games.models.names import distinct
from games.models.nights import MOST_ENTRANTS
from games.nights.facts import EntrantFacts, NightFacts
from games.nights.refusals import NightRefusal
from games.services.refusals import Refusal, Refused, require

from . import names, seats, table_pads
from .changes import changing_night, entrant_in, organising

MOST_EVER = 4 * MOST_ENTRANTS  # The most entrants in all, counting those who have left.


class WouldForfeit(Exception):
    """Withdrawing them would lose them a game, and the organiser has not agreed to that."""


def join(code: str, player_id: int, name: str) -> None:
    """Enter the night, or change one's name. A name that is taken is numbered."""
    with changing_night(code) as night:
        entrant = night.entrant_of(player_id)
        require(not night.over, NightRefusal.NIGHT_OVER)
        require(not (entrant and entrant.absence == Absence.WITHDRAWN), NightRefusal.WITHDRAWN)
        if entrant is None or entrant.absence:
            _require_not_full(night)
        name = distinct(name, names.others_names(night, entrant))
        if entrant:
            names.rename(night, entrant, name)
        Entrant.objects.update_or_create(
            night_id=night.id, player_id=player_id, defaults={"name": name, "absence": ""}
        )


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
            raise Refused(NightRefusal.NOT_ENTERED)
        if partner_id == entrant.chosen_id:
            return
        partner = night.partner_of(entrant)
        require(not (partner and entrant.id in night.ever_seated), NightRefusal.PAIR_FIXED)
        free = [other.id for other in night.unpartnered if other != entrant]
        require(partner_id is None or partner_id in free, NightRefusal.PARTNER_TAKEN)
        if partner:
            Entrant.objects.filter(pk=partner.id).update(chosen=None)
        Entrant.objects.filter(pk=entrant.id).update(chosen=partner_id)


def withdraw(code: str, player_id: int | None, entrant_id: int, forfeit_round: int | None) -> None:
    """Withdraw an entrant.

    Raises WouldForfeit if that loses them a game, unless the organiser has agreed to it for
    `forfeit_round`.
    """
    with organising(code, player_id) as night:
        entrant = entrant_in(night, entrant_id)
        at_stake = night.table_in_play(entrant) or seats.unearned_win(night, entrant)
        if at_stake and at_stake.round != forfeit_round:
            raise WouldForfeit
        seats.give_up_unearned_win(night, entrant)
        take_out(night, entrant, Absence.WITHDRAWN)


def put_back(code: str, player_id: int | None, entrant_id: int) -> None:
    with organising(code, player_id) as night:
        if entrant_in(night, entrant_id).absence:
            require(len(night.present) < MOST_ENTRANTS, NightRefusal.NIGHT_FULL)
            Entrant.objects.filter(pk=entrant_id).update(absence="")


def pair(code: str, player_id: int | None, entrant_id: int, partner_id: int | None) -> None:
    """Make two a fixed pair from the next round on, parting them from any others."""
    with organising(code, player_id) as night:
        two = entrant_in(night, entrant_id).id, entrant_in(night, partner_id).id
        require(night.pairing == Pairing.PAIRS and entrant_id != partner_id, Refusal.MALFORMED)
        Entrant.objects.filter(chosen__in=two).update(chosen=None)
        fix_pairs([two])


def fix_pairs(pairs: Iterable[tuple[int, int]]) -> None:
    """Have each two entrants, given by id, choose each other."""
    both_ways = (two for pair in pairs for two in (pair, pair[::-1]))
    choices = [Entrant(pk=one, chosen_id=other) for one, other in both_ways]
    Entrant.objects.bulk_update(choices, ["chosen"])


def void_bye(code: str, player_id: int | None, entrant_id: int, round_number: int) -> None:
    """Take back a bye. Someone who has never had a table is withdrawn, or would get another."""
    with organising(code, player_id) as night:
        entrant = entrant_in(night, entrant_id)
        if entrant in night.byes_of(round_number):
            seats.take_back_bye(entrant, round_number)
            if not (entrant.absence or any(table.place_of(entrant) for table in night.tables)):
                take_out(night, entrant, Absence.WITHDRAWN)


def take_out(night: NightFacts, entrant: EntrantFacts, why: Absence) -> None:
    """Leave an entrant out from now on. They give up any game in play, and keep their results."""
    seats.give_up(night, entrant)
    table_pads.remove_writer(entrant)
    row = Entrant.objects.filter(pk=entrant.id)
    # With former phones they stay, since Forget me finds their name in games through this row.
    if why == Absence.LEFT and entrant.id not in night.ever_seated and not entrant.former_ids:
        row.filter(first_entry=None).delete()  # A season's regular stays on its roster.
    row.update(absence=why)


def _require_not_full(night: NightFacts) -> None:
    has_space = len(night.present) < MOST_ENTRANTS and len(night.entrants) < MOST_EVER
    require(has_space, NightRefusal.NIGHT_FULL)
