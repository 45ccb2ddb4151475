"""The list of seasons, and each one's page with its standings and nights."""

from typing import Any

from django.contrib import admin
from django.db.models import Count, OuterRef, Q, QuerySet, Subquery
from django.http import HttpRequest

from games.admin.parts import Listing, link, to_the_minute
from games.admin.read_only import ReadOnlyAdmin, asks_first
from games.models import Night, Season
from games.models.codes import read_code
from games.nights.render.words import particulars
from games.nights.services import removal
from games.render.words import isolated

from .loading import load_season
from .render import rows_of


class SeasonAdmin(ReadOnlyAdmin):
    list_display = ["code", "name", "night_count", "opened"]
    search_help_text = "Search by code or title"
    actions = ["blank", "erase"]

    def get_queryset(self, request: HttpRequest) -> QuerySet[Season]:
        titles = Night.objects.filter(season=OuterRef("pk")).order_by("-pk").values("title")
        return Season.objects.annotate(count=Count("nights"), title=Subquery(titles[:1]))

    def get_search_results(
        self, request: HttpRequest, queryset: QuerySet[Season], search_term: str
    ) -> tuple[QuerySet[Season], bool]:
        if term := search_term.replace("\0", "").strip():
            queryset = queryset.filter(Q(code=read_code(term)) | Q(title__icontains=term))
        return queryset, False

    def describe(self, request: HttpRequest, subject: Season) -> dict[str, Any]:
        season = load_season(subject.code)
        rows = [row._replace(name=isolated(row.name)) for row in rows_of(season)]
        columns = "Rank", "Name", "Nights", "Played", "Won", "Difference", "Points"
        nights = [
            (link("night", night.pk, night.code), to_the_minute(night.created_at), night.round)
            for night in season.nights
        ]
        return {
            "title": f"Season {subject.code}",
            "facts": {
                "Title": isolated(season.latest.title or "–"),
                "Game": particulars(season.latest),
            },
            "listings": {
                "Standings": Listing(columns, rows, heading=1, shown_empty=True),
                "Nights": Listing(("Code", "Opened (UTC)", "Rounds started"), nights),
            },
        }

    @admin.display(description="title", ordering="title")
    def name(self, season: Any) -> str:
        return isolated(season.title or "")

    @admin.display(description="nights")
    def night_count(self, season: Any) -> int:
        return int(season.count)

    @admin.display(description="opened (UTC)", ordering="created_at")
    def opened(self, season: Season) -> str:
        return to_the_minute(season.created_at)

    @admin.action(description="Blank their titles", permissions=["moderate"])
    @asks_first("Blank the titles of {count}?", "Each of their nights will be called “Club night”.")
    def blank(self, request: HttpRequest, chosen: list[Season]) -> None:
        for season in chosen:
            for night in season.nights.all():
                removal.blank_title(night.code)
            self.log_change(request, season, "Blanked its title.")
        self.message_user(request, f"Blanked the titles of {self.counted(chosen)}.")

    @admin.action(description="Delete them", permissions=["erase"])
    @asks_first("Delete {count}?", "All their nights and games go, for everyone and for good.")
    def erase(self, request: HttpRequest, chosen: list[Season]) -> None:
        self.log_deletions(request, Season.objects.filter(pk__in=[each.pk for each in chosen]))
        for night in Night.objects.filter(season__in=chosen):
            removal.delete(Night.objects.filter(pk=night.pk))
        self.message_user(request, f"Deleted {self.counted(chosen)}.")
