"""The organiser's list of who plays: adding names to it, and ticking who came."""

from collections.abc import Collection, Sequence
from typing import NamedTuple

from games.models import Absence, Entrant, Player
from games.models.names import name_key
from games.models.nights import MOST_ENTRANTS
from games.nights.facts import NightFacts
from games.nights.loading import read_night
from games.nights.refusals import NightRefusal
from games.services.refusals import require

from . import entries
from .changes import organising

Line = tuple[str, ...]  # One name, or the two of a fixed pair.


class Added(NamedTuple):
    names: list[str]  # Of those who are new.
    regulars: list[str]  # Of those who were on the list, and are now ticked.
    repeated: list[str]  # Those that were in already, or came earlier in the list.
    still_in: Sequence[str] = ()  # Of those who were unticked too late.


def add(code: str, player_id: int | None, lines: Sequence[Line]) -> Added:
    """Add entrants who have no phone yet, each as a player with no device."""
    with organising(code, player_id) as night:
        return _add(night, lines)


def take_attendance(
    code: str,
    player_id: int | None,
    came: Collection[int],
    missing: Collection[int],
    newcomers: Sequence[Line],
) -> Added:
    """Tick the entrants who `came`, untick the `missing`, and add newcomers.

    Anyone who has had a table or a bye tonight is left as they are.
    """
    with organising(code, player_id) as night:
        rows = Entrant.objects.filter(night=night.id, player__isnull=False, places=None)
        rows.filter(pk__in=came).update(absence="")
        rows.filter(pk__in=missing).update(absence=Absence.NOT_COME)
        late = [e.name for e in night.present if e.id in missing and e.id in night.ever_seated]
        return _add(read_night(code), newcomers)._replace(still_in=late)


def _add(night: NightFacts, lines: Sequence[Line]) -> Added:
    """A name that is in already is left out, where `entries.join` would number it.

    So a double tap adds each person once. The name of a regular who was not ticked ticks them.
    """
    ids = {name_key(entrant.name): entrant.id for entrant in night.entrants.values()}
    unticked = {e.id for e in night.entrants.values() if e.absence == Absence.NOT_COME}
    wanted: dict[str, str] = {}
    repeated = []
    for name in (name for line in lines for name in line):
        key = name_key(name)
        if key in wanted or (key in ids and ids[key] not in unticked):
            repeated.append(name)
        else:
            wanted[key] = name
    new = {key: name for key, name in wanted.items() if key not in ids}
    require(len(night.present) + len(wanted) <= MOST_ENTRANTS, NightRefusal.TOO_MANY_NAMES)
    require(len(night.entrants) + len(new) <= entries.MOST_EVER, NightRefusal.NIGHT_FULL)
    Entrant.objects.filter(pk__in=[ids[key] for key in wanted if key in ids]).update(absence="")
    players = Player.objects.bulk_create(Player() for _ in new)
    rows = Entrant.objects.bulk_create(
        Entrant(night_id=night.id, player=player, name=name)
        for player, name in zip(players, new.values(), strict=True)
    )
    ids |= {key: row.pk for key, row in zip(new, rows, strict=True)}
    _pair_up(night, [[ids[name_key(name)] for name in line] for line in lines])
    regulars = [name for key, name in wanted.items() if key not in new]
    return Added(list(new.values()), regulars, list(dict.fromkeys(repeated)))


def _pair_up(night: NightFacts, lines: Sequence[Sequence[int]]) -> None:
    """Make a fixed pair of each line's two entrants, unless one has a partner who is present."""
    taken = {entrant.id for entrant in night.present if night.partner_of(entrant)}
    pairs = []
    for line in lines:
        if len(set(line)) == 2 and taken.isdisjoint(line):
            pairs.append((line[0], line[1]))
            taken.update(line)
    entries.fix_pairs(pairs)
