"""A player's result in each of their games, worked out from their seat changes."""

from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass
from datetime import datetime
from enum import StrEnum
from typing import NamedTuple

from django.db import models
from django.db.models import Exists, OuterRef, QuerySet
from django.utils.translation import pgettext_lazy

from games.engine.sides import side_of
from games.models import Decision, Mode, Place, Seat, SeatChange, Status
from games.models.games import RulesInBrief, options_as_text, rules_in_brief
from games.models.nights import BY_THE_ORGANISER
from games.snapshots.facts import Ruling
from games.snapshots.holders import LEAVING, SITTING

Kind = SeatChange.Kind


class Result(models.TextChoices):
    WON = "won", pgettext_lazy("a game's result", "Won")
    LOST = "lost", pgettext_lazy("a game's result", "Lost")
    DRAWN = "drawn", pgettext_lazy("a game's result", "Drawn")
    PLAYING = "playing", pgettext_lazy("a game's result", "In play")
    SHARED = "shared", pgettext_lazy("a game's result", "Finished")
    REPLACED = "replaced", pgettext_lazy("a game's result", "Taken over")
    STOPPED = "stopped", pgettext_lazy("a game's result", "Stopped")
    OVERRULED = "overruled", pgettext_lazy("a game's result", "Overruled")


DECIDED = (Result.WON, Result.LOST, Result.DRAWN)


class Category(StrEnum):
    """The kinds of game that are counted apart from each other."""

    UNASSISTED = "unassisted"
    ASSISTED = "assisted"  # With a hint or an undo.
    PRACTICE = "practice"  # An unscored try at a daily deal.

    @classmethod
    def of(cls, assisted: bool, scored: bool | None) -> "Category":
        """`scored` is that of the game's daily try, or None if it is not one."""
        return cls.PRACTICE if scored is False else cls.ASSISTED if assisted else cls.UNASSISTED


class GameFacts(NamedTuple):
    id: int
    players: int
    variant: str
    teams: bool
    assisted: bool
    status: str
    started_at: datetime
    ended_at: datetime | None
    mode: str
    scored: bool | None  # Of its daily try, if it is one.
    decision: str | None  # Of its table, if it is a club night's.
    has_winner: bool
    options: str

    @property
    def category(self) -> Category:
        return Category.of(self.assisted, self.scored)

    @property
    def voided(self) -> bool:
        """Whether it had a result, which its night does not count."""
        return self.decision == Decision.VOID and self.status in (Status.FINISHED, Status.GIVEN_UP)

    @property
    def rules(self) -> RulesInBrief:
        return rules_in_brief(self.players, self.variant, self.teams, self.options)

    def are_allies(self, seat: int, other: int | None) -> bool:
        return other in side_of(seat, self.teams)


class Step(NamedTuple):
    """The player sitting down in a seat, or leaving it."""

    id: int  # The seat change's.
    seat: int
    won: bool
    kind: str
    name: str
    made_at: datetime


@dataclass(frozen=True)
class Entry:
    player_id: int
    game: GameFacts
    steps: tuple[Step, ...]
    result: Result
    decisive: Step  # In the seat that the result is for.
    ruling: Ruling | None  # The result that a night's organiser gave the game.

    @property
    def gave_up(self) -> bool:
        return self.result == Result.LOST and self.decisive.kind == Kind.GAVE_UP

    @property
    def decided_at(self) -> datetime:
        return self.decisive.made_at if self.gave_up else self.game.ended_at or self.game.started_at

    def is_with(self, seat: int | None) -> bool:
        """Whether that seat is on the player's side."""
        return self.game.are_allies(self.decisive.seat, seat)

    def held(self, seat: int, moment: datetime) -> bool:
        earlier = [step for step in self.steps if step.seat == seat and step.made_at <= moment]
        return bool(earlier) and earlier[-1].kind in SITTING


def entries_of(player_id: int | None) -> list[Entry]:
    """The player's games, newest first."""
    return entries_from(SeatChange.objects.filter(player=player_id)) if player_id else []


def entries_from(changes: QuerySet[SeatChange]) -> list[Entry]:
    """One for each player in each game that these changes are of, newest first."""
    winners = Seat.objects.filter(game=OuterRef("seat__game"), won=True)
    of_step = ("pk", "seat__index", "seat__won", "kind", "name", "made_at")
    of_game = (
        *(f"seat__game__{name}" for name in GameFacts._fields[:-5]),
        "seat__game__room__mode",
        "seat__game__room__daily_try__scored",
        "seat__game__room__table__decision",
    )
    rows = changes.filter(kind__in=SITTING + LEAVING).annotate(
        has_winner=Exists(winners), options=options_as_text("seat__game__")
    )
    steps: dict[tuple[int, GameFacts], list[Step]] = defaultdict(list)
    for player_id, *row in rows.values_list("player", *of_step, *of_game, "has_winner", "options"):
        steps[player_id, GameFacts(*row[len(of_step) :])].append(Step(*row[: len(of_step)]))
    rulings = _rulings([game.id for _, game in steps if game.decision in BY_THE_ORGANISER])
    entries = [_entry(*key, each, rulings.get(key[1].id)) for key, each in steps.items()]
    return sorted(entries, key=lambda entry: (entry.game.started_at, entry.game.id), reverse=True)


def _rulings(game_ids: list[int]) -> dict[int, Ruling]:
    """By game. With no games, it makes no query."""
    rows = Place.objects.filter(table__room__games__in=game_ids).order_by("seat")
    places: dict[int, list[tuple[int, bool]]] = defaultdict(list)
    for game_id, score, won in rows.values_list("table__room__games", "score", "won"):
        places[game_id].append((score, won))
    return {game_id: Ruling(*zip(*its, strict=True)) for game_id, its in places.items()}


def _entry(player_id: int, game: GameFacts, steps: Sequence[Step], ruling: Ruling | None) -> Entry:
    result, step = _judge(game, steps)
    if result in DECIDED and (game.voided or (ruling and _ruled(ruling, step) != result)):
        result = Result.OVERRULED
    return Entry(player_id, game, tuple(steps), result, step, ruling)


def _ruled(ruling: Ruling, step: Step) -> Result:
    """The player's result by the ruling. A draw does not undo giving up."""
    if ruling.won[step.seat]:
        return Result.WON
    return Result.LOST if any(ruling.won) or step.kind == Kind.GAVE_UP else Result.DRAWN


def _judge(game: GameFacts, steps: Sequence[Step]) -> tuple[Result, Step]:
    """The player's result in the game itself, and the step that it follows from."""
    last_in_seat = {step.seat: step for step in steps}
    held = [step for step in last_in_seat.values() if step.kind in SITTING]
    # Two seats are held online only if their players have since become one.
    shared = len(last_in_seat if game.mode == Mode.SHARED else held) > 1
    step = held[0] if held else steps[-1]
    if not (shared or held):
        return (Result.LOST if step.kind == Kind.GAVE_UP else Result.REPLACED), step
    if game.status in (Status.PLAYING, Status.STOPPED):
        return Result(game.status), step
    if shared:
        return Result.SHARED, step
    return (Result.WON if step.won else Result.LOST if game.has_winner else Result.DRAWN), step
