"""The list of games, and what can be done to a selection of them."""

from typing import Any

from django.contrib import admin
from django.db.models import QuerySet
from django.http import HttpRequest, HttpResponse, HttpResponseBase
from django.shortcuts import redirect

from games.models import Game
from games.services import moderation

from . import exports, listing
from .listing import code, length, mode, names, opened, score, variant
from .read_only import ReadOnlyAdmin, asks_first, posted_name
from .report import report


class GameAdmin(ReadOnlyAdmin):
    list_display = [code, names, mode, variant, "status", score, length, opened]
    list_filter = [
        listing.PlayerFilter, "status", "room__mode", listing.VariantFilter, listing.StyleFilter,
        "room__occasion", "teams", "assisted",
    ]  # fmt: skip
    date_hierarchy = "created_at"
    sortable_by = ["status", opened]  # type: ignore[list-item]  # Its stubs allow only names.
    search_help_text = (
        "Search by a player’s name, a room’s code or link, or a game such as K7QM3XRF/2"
    )
    actions = ["export_csv", "export_records", "end", "blank", "erase"]

    def get_queryset(self, request: HttpRequest) -> QuerySet[Game]:
        return listing.listed_games()

    def get_search_results(
        self, request: HttpRequest, queryset: QuerySet[Game], search_term: str
    ) -> tuple[QuerySet[Game], bool]:
        term = search_term.strip()
        return queryset.filter(listing.matching(term)) if term else queryset, False

    def get_actions(self, request: HttpRequest) -> dict[str, Any]:
        actions = super().get_actions(request)
        if not request.POST.get("name"):  # Only a game's own page offers a name to blank.
            actions.pop("blank", None)
        return actions

    def describe(self, request: HttpRequest, subject: Game) -> dict[str, Any]:
        return report(subject.pk, link_players=request.user.has_perm("games.view_player"))

    @admin.action(description="Export as CSV", permissions=["view"])
    def export_csv(self, request: HttpRequest, games: QuerySet[Game]) -> HttpResponseBase:
        return exports.as_csv(games)

    @admin.action(description="Export as records", permissions=["view"])
    def export_records(self, request: HttpRequest, games: QuerySet[Game]) -> HttpResponseBase:
        return exports.as_records(games)

    @admin.action(description="End", permissions=["moderate"])
    @asks_first("End {count}?", "A game that has not ended is stopped for good, with no winner.")
    def end(self, request: HttpRequest, chosen: list[Game]) -> HttpResponse | None:
        ended = [game for game in chosen if moderation.end_game(game.room.code, game.number)]
        for game in ended:
            self.log_change(request, game, "Ended the game.")
        self.message_user(request, f"Ended {self.counted(ended)}.")
        return _back_to(chosen)

    @admin.action(description="Blank a name", permissions=["moderate"])
    @asks_first(
        "Blank the name “{name}”?",
        "It goes from every game in the room, and the seat is shown by its number.",
    )
    def blank(self, request: HttpRequest, chosen: list[Game]) -> HttpResponse | None:
        for game in chosen:
            moderation.blank_name(game.room.code, posted_name(request))
            self.log_change(request, game, "Blanked a name.")
        self.message_user(request, "Blanked the name.")
        return _back_to(chosen)

    @admin.action(description="Delete", permissions=["erase"])
    @asks_first(
        "Delete {count}?", "Rounds, moves and scores go for good, from the players’ histories too."
    )
    def erase(self, request: HttpRequest, chosen: list[Game]) -> None:
        deleted = [game for game in chosen if moderation.delete_game(game.room.code, game.number)]
        self.log_deletions(request, deleted)  # type: ignore[arg-type]
        self.message_user(request, f"Deleted {self.counted(deleted)}.")


def _back_to(games: list[Game]) -> HttpResponse | None:
    """Redirect to the game's page if there is only one. None returns to the list."""
    return redirect("admin:games_game_change", games[0].pk) if len(games) == 1 else None
