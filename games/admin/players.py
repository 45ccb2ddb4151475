"""The list of players, and each one's page with their games."""

from typing import Any

from django.contrib import admin
from django.db.models import Func, OuterRef, QuerySet, Subquery
from django.http import HttpRequest, HttpResponse

from games.models import Game, Player, Seat
from games.render.words import isolated
from games.services import moderation

from . import listing
from .read_only import ReadOnlyAdmin, counted, selected
from .searching import among, name_contains

LATEST_GAMES = 50


class PlayerAdmin(ReadOnlyAdmin):
    page_template = "admin/games/player/page.html"
    list_display = ["player", "games", "first_seen"]
    search_help_text = "Search by any name that they have played under"
    actions = ["blank"]

    def get_queryset(self, request: HttpRequest) -> QuerySet[Player]:
        games = Game.objects.filter(listing.played_by(OuterRef(OuterRef("pk"))))
        count = Subquery(games.values(count=Func("pk", function="COUNT")))
        return Player.objects.annotate(game_count=count)

    def get_search_results(
        self, request: HttpRequest, queryset: QuerySet[Player], search_term: str
    ) -> tuple[QuerySet[Player], bool]:
        if term := search_term.strip():
            named = Player.objects.filter(name_contains(term)).values_list("pk")
            seated = Seat.objects.filter(name_contains(term)).order_by().values_list("player")
            queryset = queryset.filter(among(named.union(seated, all=True)))
        return queryset, False

    def describe(self, request: HttpRequest, subject: Player) -> dict[str, Any]:
        games = listing.listed_games().filter(listing.played_by(subject))
        if not request.user.has_perm("games.view_game"):
            games = games.none()
        rows = [
            {
                "game": game,
                "names": listing.names(game),
                "variant": listing.variant_name(game),
                "score": listing.score(game),
                "length": listing.length(game),
            }
            for game in games.order_by("-created_at")[:LATEST_GAMES]
        ]
        names = subject.seats.exclude(name="").order_by("name").values_list("name", flat=True)
        return {
            "title": str(subject),
            "player": subject,
            "names": names.distinct()[:LATEST_GAMES],
            "devices": subject.devices.count(),
            "total": self.games(subject),
            "rows": rows,
        }

    def player(self, player: Player) -> str:
        return isolated(str(player))

    def games(self, player: Any) -> int:
        return int(player.game_count)

    @admin.display(description="first seen (UTC)", ordering="created_at")
    def first_seen(self, player: Player) -> str:
        return f"{player.created_at:%Y-%m-%d %H:%M}"

    @admin.action(description="Blank their names", permissions=["moderate"])
    def blank(self, request: HttpRequest, players: QuerySet[Player]) -> HttpResponse | None:
        chosen = selected(players)
        count = counted(chosen, "player")
        effect = "Every name that they have played under goes from all their games."
        if page := self.ask_first(request, chosen, f"Blank the names of {count}?", effect):
            return page
        for player in chosen:
            moderation.blank_player(player.pk)
            player.name = ""  # Or the admin's log would keep it.
            self.log_change(request, player, "Blanked their names.")
        self.message_user(request, f"Blanked the names of {count}.")
        return None
