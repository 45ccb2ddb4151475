"""The list of daily deals. A deal's tiles and par are shown once its date has ended everywhere."""

from typing import Any

from django.contrib import admin
from django.db.models import Avg, Count, Q, QuerySet
from django.http import HttpRequest

from games.admin.parts import Listing, link, pictures, to_the_minute
from games.admin.read_only import ReadOnlyAdmin
from games.models import DailyDeal, DailyTry, Status
from games.models.daily import has_ended
from games.render.words import isolated

LATEST_TRIES = 200
_COLUMNS = "Game", "Player", "Scored", "Status", "Margin", "Started (UTC)"


@admin.register(DailyDeal)
class DailyDealAdmin(ReadOnlyAdmin):
    list_display = ["day", "shown_par", "started", "finished", "mean_margin"]
    ordering = ["-date"]
    search_fields = []
    date_hierarchy = "date"

    def has_view_permission(self, request: HttpRequest, obj: Any = None) -> bool:
        return request.user.has_perm("games.view_game")

    def get_queryset(self, request: HttpRequest) -> QuerySet[DailyDeal]:
        scored = Q(tries__scored=True)
        return DailyDeal.objects.annotate(
            starts=Count("tries", filter=scored),
            finishes=Count("tries", filter=scored & Q(tries__status=Status.FINISHED)),
            mean=Avg("tries__margin", filter=scored),
        )

    def describe(self, request: HttpRequest, subject: DailyDeal) -> dict[str, Any]:
        tries = subject.tries.select_related("player", "room").prefetch_related("room__games")
        rows = [_row(each) for each in tries.order_by("-started_at")[:LATEST_TRIES]]
        return {
            "title": str(subject),
            "facts": _facts(subject) if has_ended(subject.date) else {},
            "listings": {"Latest tries": Listing(_COLUMNS, rows, heading=0)},
        }

    @admin.display(description="date", ordering="date")
    def day(self, deal: DailyDeal) -> str:
        return deal.date.isoformat()

    @admin.display(description="par")
    def shown_par(self, deal: DailyDeal) -> int | None:
        return deal.par if has_ended(deal.date) else None

    @admin.display(description="scored tries")
    def started(self, deal: Any) -> int:
        return int(deal.starts)

    def finished(self, deal: Any) -> int:
        return int(deal.finishes)

    def mean_margin(self, deal: Any) -> str | None:
        return None if deal.mean is None else f"{deal.mean:.1f}"


def _facts(deal: DailyDeal) -> dict[str, object]:
    return {
        "Par": deal.par,
        "The player’s hand": pictures(deal.tiles.hands[0]),
        "Hard’s hand": pictures(deal.tiles.hands[1]),
        "The boneyard": pictures(deal.tiles.boneyard),
    }


def _row(attempt: DailyTry) -> list[object]:
    games = attempt.room.games.all() if attempt.room else ()
    return [
        next((link("game", game.pk, game) for game in games), "Deleted"),
        isolated(str(attempt.player or "–")),
        "Yes" if attempt.scored else "No",
        attempt.get_status_display(),
        "–" if attempt.margin is None else attempt.margin,
        to_the_minute(attempt.started_at),
    ]
