"""Querysets, filters and columns for the admin's lists of games."""

import json
from datetime import UTC, datetime
from typing import Any

from django.contrib import admin
from django.db.models import CharField, OuterRef, Prefetch, Q, QuerySet, TextField
from django.db.models.functions import Cast, Left
from django.db.models.lookups import In
from django.http import HttpRequest
from django.template.defaultfilters import pluralize
from django.utils.html import format_html_join
from django.utils.safestring import SafeString

from games.engine import STYLES, RulesError, style_of
from games.models import Game, Player, Room, Round, Seat, SeatChange
from games.models.codes import read_code, read_game_number
from games.render.scores import figure
from games.render.set_up.style_words import STYLE_WORDS
from games.render.variant_words import game_names, variant_names
from games.render.words import isolated, seat_name
from games.snapshots.holders import LEAVING

from .parts import to_the_minute
from .searching import among, name_contains

_PERIODS = {"year": "%Y", "month": "%Y-%m", "day": "%Y-%m-%d"}


class DatedGames(QuerySet[Game]):
    """A queryset with a faster `datetimes`, for the admin's date hierarchy."""

    def datetimes(self, field_name: str, kind: str, *args: Any, **kwargs: Any) -> Any:
        """The periods, in UTC, that have games. Django's way calls Python for each SQLite row."""
        form = _PERIODS[kind]
        start = Left(Cast(field_name, CharField()), len(datetime.now(UTC).strftime(form)))
        found = self.order_by().values_list(start, flat=True).distinct()
        return sorted(datetime.strptime(text, form).replace(tzinfo=UTC) for text in found)


def listed_games() -> QuerySet[Game]:
    rounds = Prefetch("rounds", Round.objects.only("game"))
    return DatedGames(Game).prefetch_related("room", "seats", rounds)


def matching(term: str) -> Q:
    """A filter for games that match a search term: by code, or by a player's name."""
    by_name = Seat.objects.filter(name_contains(term)).order_by().values_list("game")
    by_past_name = _departures().filter(name_contains(term)).values_list("seat__game")
    by_code = Game.objects.filter(room__in=Room.objects.filter(code=read_code(term)))
    if (number := read_game_number(term)) is not None:
        by_code = by_code.filter(number=number)
    return among(by_name.union(by_past_name, by_code.values_list("pk"), all=True))


def played_by(player: Player | OuterRef) -> Q:
    """A filter for the games in which the player holds or held a seat."""
    theirs = Q(player=player)
    held = Seat.objects.filter(theirs).order_by().values("game")
    return Q(pk__in=held.union(_departures().filter(theirs).values("seat__game"), all=True))


def _departures() -> QuerySet[SeatChange]:
    return SeatChange.objects.filter(kind__in=LEAVING).order_by()


class VariantFilter(admin.SimpleListFilter):
    title = parameter_name = "variant"

    def lookups(self, request: HttpRequest, model_admin: Any) -> list[tuple[str, Any]]:
        return list(variant_names().items())

    def queryset(self, request: HttpRequest, queryset: QuerySet[Game]) -> QuerySet[Game]:
        if (variant := self.value()) is None:
            return queryset
        return queryset.filter(variant=variant) if variant in variant_names() else queryset.none()


class StyleFilter(admin.SimpleListFilter):
    title = parameter_name = "style"

    def lookups(self, request: HttpRequest, model_admin: Any) -> list[tuple[str, Any]]:
        return [(key, words.name) for key, words in STYLE_WORDS.items()]

    def queryset(self, request: HttpRequest, queryset: QuerySet[Game]) -> QuerySet[Game]:
        if (style := self.value()) is None:
            return queryset
        if not (rules := STYLES.get(style)):
            return queryset.none()
        # Different options can play alike, so the engine judges each set of them that is stored.
        columns = {"players": rules.players, "variant": rules.variant.name, "teams": rules.teams}
        alike = Game.objects.filter(**columns).order_by()
        as_text = Cast("options", TextField())
        stored = alike.values_list(as_text, flat=True).distinct()
        texts = [text for text in stored if _style_stored_as(json.loads(text), columns) == style]
        return queryset.filter(In(as_text, texts), **columns)


def _style_stored_as(options: object, columns: dict[str, Any]) -> str | None:
    try:
        return style_of(Game(options=options, **columns).checked_rules())
    except RulesError:
        return None


class PlayerFilter(admin.SimpleListFilter):
    """Filters games by player. It lists only the one chosen, from that player's page."""

    title = parameter_name = "player"

    def lookups(self, request: HttpRequest, model_admin: Any) -> list[tuple[str, str]]:
        chosen = self.value() or ""
        is_id = chosen.isdecimal() and len(chosen) < 19
        self.player = Player.objects.filter(pk=int(chosen)).first() if is_id else None
        return [(chosen, str(self.player or "Unknown"))] if chosen else []

    def queryset(self, request: HttpRequest, queryset: QuerySet[Game]) -> QuerySet[Game]:
        return queryset.filter(played_by(self.player)) if self.player else queryset.none()


def code(game: Game) -> str:
    return isolated(str(game))


@admin.display(description="players")
def names(game: Game) -> SafeString:
    seats = ((isolated(seat_name(seat)), level_of(seat)) for seat in game.seats.all())
    return format_html_join(", ", "{}{}", seats)


def mode(game: Game) -> str:
    return game.room.get_mode_display()


def variant(game: Game) -> str:
    return str(game_names().get(style_of(game.rules) or game.variant, game.variant))


def score(game: Game) -> SafeString:
    """The scores in seat order, with the winners' in bold."""
    parts = (("strong" if seat.won else "span", figure(seat.score)) for seat in game.seats.all())
    return format_html_join(" – ", "<{0}>{1}</{0}>", parts)


def length(game: Game) -> str:
    rounds = len(game.rounds.all())
    words = f"{rounds} round{pluralize(rounds)}"
    if not (game.started_at and game.ended_at):
        return words
    hours, minutes = divmod(round((game.ended_at - game.started_at).total_seconds() / 60), 60)
    return f"{words}, {hours} h {minutes} min" if hours else f"{words}, {minutes} min"


@admin.display(description="date (UTC)", ordering="created_at")
def opened(game: Game) -> str:
    return to_the_minute(game.created_at)


def level_of(holder: Seat | SeatChange) -> str:
    """A bot's level in brackets, to go after its name. Empty for a person."""
    return f" ({holder.get_level_display()})" if holder.level else ""
