"""Opening a season's next night, and joining two of its entries that are one person."""

from django.db.models import Max

from games.models import Absence, Entrant, Night, Player, Season
from games.models.nights import MOST_ENTRANTS, person
from games.nights.facts import EntrantFacts, NightFacts
from games.nights.refusals import NightRefusal
from games.nights.services import entries, names, phones, regulars, schedule
from games.nights.services.changes import organising
from games.services.codes import unused_codes
from games.services.refusals import Refusal, require

from .facts import Regular, SeasonFacts
from .loading import load_season

LONGEST_ROSTER = entries.MOST_EVER - MOST_ENTRANTS  # It leaves room for a night of newcomers.


def open_next(code: str, player_id: int | None) -> str:
    """The code of the night after this one, which is opened unless it has been already."""
    with organising(code, player_id) as night:
        require(night.rules.known, Refusal.DAMAGED)
        season_id = night.season_id or Season.objects.create(code=unused_codes(1)[0]).pk
        if later := Night.objects.filter(season=season_id, pk__gt=night.id).order_by("pk").first():
            return later.code
        Night.objects.filter(pk=night.id).update(season=season_id)
        plan = schedule.NightPlan(*(getattr(night, name) for name in schedule.NightPlan._fields))
        made = schedule.store_night(
            plan, season_id=season_id, organiser_id=night.organiser_id, deputy_id=night.deputy_id
        )
        _copy_roster(night, made)
        return made.code


def join_two(code: str, player_id: int | None, kept_id: int, other_id: int) -> None:
    """Count two people's results as one's, under the name of the one that is kept."""
    with organising(load_season(code).latest.code, player_id) as night:
        season = load_season(code)
        kept, other = season.regulars.get(kept_id), season.regulars.get(other_id)
        if not (kept and other and kept.name and other.name):
            return
        require(not clashes(season, night, kept, other), NightRefusal.PLAYED_AT_ONCE)
        merge = roster_merge(season, night, kept, other)
        if merge:
            phones.join(night, merge)
            kept_id = regulars.person_of(merge.first)
        else:
            regulars.join(season.id, kept_id, other_id)
        names.rename_in_season(season.id, kept_id, kept.name)


def roster_merge(
    season: SeasonFacts, latest: NightFacts, one: Regular, other: Regular
) -> phones.EntrantMerge | None:
    """The plan for making the two one entrant of the latest night, if both are on its roster."""
    rows = (
        regulars.entries_of(season.id, each.id).filter(night=latest.id) for each in (one, other)
    )
    ids = (each.exclude(player=None).values_list("pk", flat=True).first() for each in rows)
    first, second = (latest.entrants.get(pk or 0) for pk in ids)
    return phones.plan_merge(latest, first, second) if first and second else None


def clashes(season: SeasonFacts, latest: NightFacts, one: Regular, other: Regular) -> list[Night]:
    """The nights on which both had a place in the same round. Only that night can settle it."""
    ids = {night_id for night_id, _ in one.rounds & other.rounds}
    if (merge := roster_merge(season, latest, one, other)) and merge.spare_games:
        ids.add(latest.id)
    return [night for night in season.nights if night.pk in ids]


def _copy_roster(night: NightFacts, following: Night) -> None:
    """Enter the night's people in the next, in their pairs. Those who came start as ticked."""
    people = dict(Entrant.objects.filter(night=night.id).values_list("pk", person()))
    roster = _roster(night, following, people)
    came = [each for each in roster if not each.absence or each.id in night.ever_seated]
    ticked = {each.id for each in came[:MOST_ENTRANTS]}
    own_phones = _phones_given_back(night)
    roster.sort(key=lambda entrant: entrant.id)
    rows = Entrant.objects.bulk_create(
        Entrant(
            night=following,
            player_id=own_phones.get(entrant.id, entrant.player_id),
            name=entrant.name,
            absence="" if entrant.id in ticked else Absence.NOT_COME,
            first_entry=people[entrant.id],
        )
        for entrant in roster
    )
    copies = {entrant.id: row.pk for entrant, row in zip(roster, rows, strict=True)}
    entries.fix_pairs(
        (copies[entrant.id], copies[partner.id])
        for entrant in roster
        if (partner := night.chosen_by_both(entrant))
        and entrant.id < partner.id
        and partner.id in copies
    )


def _roster(night: NightFacts, following: Night, people: dict[int, int]) -> list[EntrantFacts]:
    """Each person once, those who are present or played most lately first.

    It leaves out anyone who has lost their name, or went without ever playing.
    """
    played = Entrant.objects.filter(night__season=following.season_id, places__isnull=False)
    last_night = dict(played.order_by().values_list(person()).annotate(Max("night")))
    kept = [
        each
        for each in night.entrants.values()
        if each.player_id
        and each.name
        and (each.absence in ("", Absence.NOT_COME) or people[each.id] in last_night)
    ]
    kept.sort(key=lambda each: (bool(each.absence), -last_night.get(people[each.id], 0)))
    once: dict[int, EntrantFacts] = {}
    for entrant in kept:
        once.setdefault(people[entrant.id], entrant)
    return list(once.values())[:LONGEST_ROSTER]


def _phones_given_back(night: NightFacts) -> dict[int, int | None]:
    """The next player of each borrower and lender, by id, since a phone is lent for one night."""
    players: dict[int, int | None] = {}
    for entrant in night.entrants.values():
        if phones.is_borrowing(night, entrant):
            players[entrant.id] = Player.objects.create().pk
            for lender in night.moved_from(entrant.player_id)[:1]:
                players[lender.id] = entrant.player_id
    return players
