"""Moving an entrant to another phone, and merging two entrants who are one person."""

from typing import NamedTuple

from games.models import Decision, Device, Entrant, Member, Pairing, Place, Player, Table
from games.nights.facts import EntrantFacts, NightFacts, TableFacts
from games.nights.loading import read_night
from games.nights.refusals import NightRefusal
from games.services.refusals import Refusal, require

from . import entries, names, regulars, results, seats, table_pads
from .changes import changing_night, entrant_in, organising


class EntrantMerge(NamedTuple):
    """The plan for merging two entrants who are one person."""

    first: EntrantFacts  # Whose name is kept.
    second: EntrantFacts
    on_phone: EntrantFacts  # Whose phone is kept.
    # For each round in which both had a seat: the table to drop, and which of them sat there.
    spare_games: list[tuple[TableFacts, EntrantFacts]]


def move(code: str, entrant_id: int, old_id: int | None, new_id: int, same: bool | None) -> None:
    """Move an entrant, with their results and seat, to the phone of player `new_id`.

    If that phone already has an entrant, the two are merged when they look like duplicates and
    `same` is true. Otherwise the phone counts as lent. `same` defaults to whether its entrant has
    never played.

    The caller has checked the organiser's link, which is valid only while the entrant is `old_id`.
    """
    with changing_night(code) as night:
        entrant, own = entrant_in(night, entrant_id), night.entrant_of(new_id)
        if own == entrant:
            return
        require(entrant.player_id == old_id, NightRefusal.LINK_SPENT)
        if own and same is None:
            same = own.id not in night.ever_seated
        if own and same and night.is_duplicate(entrant, own):
            join(night, plan_merge(night, entrant, own, on_phone=own))
            return
        if own or night.is_organiser(new_id):
            require(Device.objects.filter(player=new_id).count() < 2, NightRefusal.PHONE_LINKED)
        if own:
            require(not night.table_in_play(own), NightRefusal.PHONE_IN_PLAY)
            set_phone(night, own, Player.objects.create().pk)
        seats.hand_over(night, entrant, new_id)
        set_phone(night, entrant, new_id)


def join_two(code: str, player_id: int | None, entrant_id: int, other_id: int | None) -> None:
    with organising(code, player_id) as night:
        require(entrant_id != other_id, Refusal.MALFORMED)
        join(night, plan_merge(night, entrant_in(night, entrant_id), entrant_in(night, other_id)))


def plan_merge(
    night: NightFacts, one: EntrantFacts, other: EntrantFacts, on_phone: EntrantFacts | None = None
) -> EntrantMerge:
    """Plan a merge. It keeps the earlier name, and by default the later entrant's phone."""
    first, second = sorted((one, other), key=lambda entrant: entrant.id)
    if on_phone is None:
        on_phone = second if Device.objects.filter(player=second.player_id).exists() else first
    spare_games = []
    for number in range(1, night.round + 1):
        tables = night.tables_of(number)
        games = [(t, each) for t in tables for each in (first, second) if t.place_of(each)]
        if len(games) == 2:
            # In fixed pairs, their own partner sits with the first.
            by_partner = night.pairing == Pairing.PAIRS and games[0][0] != games[1][0]
            kept = first if by_partner else on_phone
            spare_games.append(max(games, key=lambda game: (_how_spare(*game), game[1] != kept)))
    return EntrantMerge(first, second, on_phone, spare_games)


def count_phones(merge: EntrantMerge) -> int:
    """How many of the two have a phone."""
    devices = Device.objects.filter(player__in=[merge.first.player_id, merge.second.player_id])
    return devices.values("player").distinct().count()


def is_borrowing(night: NightFacts, entrant: EntrantFacts) -> bool:
    """Whether they were moved onto the phone of the organiser, or of someone left with none."""
    if entrant.player_id in entrant.former_ids or not entrant.former_ids:
        return False
    left_with = {other.player_id for other in night.moved_from(entrant.player_id)}
    lenders = Player.objects.filter(pk__in=left_with - {None}, devices=None)
    return night.is_organiser(entrant.player_id) or lenders.exists()


def set_phone(night: NightFacts, entrant: EntrantFacts, player_id: int | None) -> None:
    """Point the entrant at this player. Their old phone is remembered, unless it was lent."""
    table_pads.remove_writer(entrant)
    row = Entrant.objects.get(pk=entrant.id)
    if entrant.player_id and not is_borrowing(night, entrant):
        row.former_players.add(entrant.player_id)
    row.player_id = player_id
    row.save(update_fields=["player"])


def _how_spare(table: TableFacts, entrant: EntrantFacts) -> int:
    """A sort key for one of two games in a round: lowest for one that they played to its end."""
    place = table.place_of(entrant)
    if table.decision == Decision.VOID or (place and place.gave_up):
        return 3
    if table.playing:
        return 1
    absent = Member.objects.filter(room__table=table.id, player__in=entrant.phones, no_show=True)
    return 2 if table.decision != Decision.ENTERED and absent.exists() else 0


def join(night: NightFacts, merge: EntrantMerge) -> None:
    """Carry out a merge, in a night that is locked. The two become one in its season too."""
    first, second, on_phone, spare_games = merge
    assert on_phone.player_id
    table_pads.remove_writer(second if on_phone == first else first)
    for table, entrant in spare_games:
        _leave_spare_game(night, table, entrant)
    _drop_spare_byes(night, first, second)
    regulars.join(night.season_id, regulars.person_of(first), regulars.person_of(second))
    night = read_night(night.code)
    for entrant in (first, second):
        seats.hand_over(night, entrant, on_phone.player_id)
    names.rename(night, second, first.name)
    Place.objects.filter(entrant=second.id).update(entrant=first.id)
    Entrant.objects.filter(pk=second.id).delete()
    row = Entrant.objects.get(pk=first.id)
    row.former_players.add(*(first.phones | second.phones) - {on_phone.player_id})
    row.player_id, row.absence = on_phone.player_id, second.absence and first.absence
    row.save()
    own, others = night.chosen_by_both(first), night.chosen_by_both(second)
    if others and not own and others != first:
        entries.fix_pairs([(first.id, others.id)])


def _drop_spare_byes(night: NightFacts, first: EntrantFacts, second: EntrantFacts) -> None:
    """Drop the byes that would give the merged entrant two results in one round."""
    taken = {t.round for t in night.tables if t.place_of(first) or t.place_of(second)}
    for bye in night.byes:
        if bye.entrant_id in (first.id, second.id):
            if bye.round in taken:
                seats.take_back_bye(night.entrants[bye.entrant_id], bye.round)
            taken.add(bye.round)


def _leave_spare_game(night: NightFacts, table: TableFacts, entrant: EntrantFacts) -> None:
    """Give a duplicate's seat to the computer. A game forfeited or played alone is voided."""
    alone = all(place.entrant_id in (None, entrant.id) for place in table.places)
    if alone or results.was_forfeited_by(night, table, entrant):
        results.make_void(table)
    elif table.playing:
        seats.give_to_computer(night, entrant)
    Place.objects.filter(table=table.id, entrant=entrant.id).update(entrant=None)
    table_pads.refresh_names(Table.objects.filter(pk=table.id))
