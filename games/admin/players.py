"""The list of players, and each one's page with their games."""

from typing import Any

from django.contrib import admin
from django.db.models import Func, OuterRef, QuerySet, Subquery
from django.http import HttpRequest
from django.utils.safestring import SafeString

from games.models import Game, Player, Seat
from games.render.words import isolated
from games.services import moderation

from . import listing
from .parts import Listing, link, to_the_minute
from .read_only import ReadOnlyAdmin, asks_first
from .searching import among, name_contains

LATEST_GAMES = 50
_COLUMNS = "Code", "Players", "Mode", "Variant", "Status", "Score", "Length", "Date (UTC)"


class PlayerAdmin(ReadOnlyAdmin):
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
        rows = [_row(game) for game in games.order_by("-created_at")[:LATEST_GAMES]]
        names = subject.seats.exclude(name="").order_by("name").values_list("name", flat=True)
        played_as = SafeString(", ".join(map(isolated, names.distinct()[:LATEST_GAMES])))
        return {
            "title": str(subject),
            "facts": {
                "Played as": played_as or "–",
                "First seen (UTC)": self.first_seen(subject),
                "Devices": subject.devices.count(),
                "Games": self.games(subject),
            },
            "listings": {"Latest games": Listing(_COLUMNS, rows, heading=0)},
            "has_games": bool(rows),
        }

    def player(self, player: Player) -> str:
        return isolated(str(player))

    def games(self, player: Any) -> int:
        return int(player.game_count)

    @admin.display(description="first seen (UTC)", ordering="created_at")
    def first_seen(self, player: Player) -> str:
        return to_the_minute(player.created_at)

    @admin.action(description="Blank their names", permissions=["moderate"])
    @asks_first(
        "Blank the names of {count}?",
        "Every name that they have played under goes from all their games.",
    )
    def blank(self, request: HttpRequest, chosen: list[Player]) -> None:
        for player in chosen:
            moderation.blank_player(player.pk)
            player.name = ""  # Or the admin's log would keep it.
            self.log_change(request, player, "Blanked their names.")
        self.message_user(request, f"Blanked the names of {self.counted(chosen)}.")


def _row(game: Game) -> list[object]:
    return [
        link("game", game.pk, game),
        listing.names(game),
        listing.mode(game),
        listing.variant(game),
        game.get_status_display(),
        listing.score(game),
        listing.length(game),
        listing.opened(game),
    ]
