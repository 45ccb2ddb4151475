"""The list of club nights, and each one's page with its standings and tables."""

from typing import Any

from django.contrib import admin
from django.db.models import Count, Q, QuerySet
from django.http import HttpRequest, HttpResponse

from games.admin.read_only import ReadOnlyAdmin, counted, selected
from games.models import Game, Night
from games.models.codes import read_code
from games.render.words import game_title, isolated

from .loading import load_night
from .render.standings import rows_of
from .render.tables import card_of
from .render.words import particulars, progress
from .services import removal


@admin.register(Night)
class NightAdmin(ReadOnlyAdmin):
    page_template = "admin/games/night/page.html"
    list_display = ["code", "name", "game", "pairing", "entrants", "rounds", "opened"]
    search_help_text = "Search by code or title"
    actions = ["blank", "erase"]

    def get_queryset(self, request: HttpRequest) -> QuerySet[Night]:
        return Night.objects.annotate(entrant_count=Count("entrants"))

    def get_search_results(
        self, request: HttpRequest, queryset: QuerySet[Night], search_term: str
    ) -> tuple[QuerySet[Night], bool]:
        if term := search_term.replace("\0", "").strip():
            queryset = queryset.filter(Q(code=read_code(term)) | Q(title__icontains=term))
        return queryset, False

    def describe(self, request: HttpRequest, subject: Night) -> dict[str, Any]:
        night = load_night(subject.code)
        games = dict(
            Game.objects.filter(room__table__night=subject).values_list("room__code", "pk")
        )
        return {
            "title": f"Night {subject.code}",
            "night": subject,
            "particulars": particulars(night),
            "progress": progress(night),
            "rows": rows_of(night),
            "tables": [(card_of(night, t), games.get(t.room_code or "")) for t in night.tables],
        }

    @admin.display(description="title", ordering="title")
    def name(self, night: Night) -> str:
        return isolated(night.title)

    def game(self, night: Night) -> str:
        return game_title(night.rules)

    @admin.display(description="players")
    def entrants(self, night: Any) -> int:
        return int(night.entrant_count)

    def rounds(self, night: Night) -> str:
        return f"{night.round} of {night.rounds_of_games}"

    @admin.display(description="opened (UTC)", ordering="created_at")
    def opened(self, night: Night) -> str:
        return f"{night.created_at:%Y-%m-%d %H:%M}"

    @admin.action(description="Blank their titles", permissions=["moderate"])
    def blank(self, request: HttpRequest, nights: QuerySet[Night]) -> HttpResponse | None:
        chosen = selected(nights)
        count = counted(chosen, "night")
        effect = "Each will be called “Club night”. Blank a player’s name from their own page."
        if page := self.ask_first(request, chosen, f"Blank the titles of {count}?", effect):
            return page
        for night in chosen:
            removal.blank_title(night.code)
            self.log_change(request, night, "Blanked its title.")
        self.message_user(request, f"Blanked the titles of {count}.")
        return None

    @admin.action(description="Delete them", permissions=["erase"])
    def erase(self, request: HttpRequest, nights: QuerySet[Night]) -> HttpResponse | None:
        chosen = selected(nights)
        count = counted(chosen, "night")
        effect = "Their standings and all their games go, for everyone and for good."
        if page := self.ask_first(request, chosen, f"Delete {count}?", effect):
            return page
        self.log_deletions(request, Night.objects.filter(pk__in=[night.pk for night in chosen]))
        for night in chosen:
            removal.delete(Night.objects.filter(pk=night.pk))
        self.message_user(request, f"Deleted {count}.")
        return None
