"""The list of club nights, and each one's page with its standings and tables."""

from typing import Any

from django.contrib import admin
from django.db.models import Count, Q, QuerySet
from django.http import HttpRequest
from django.utils.html import format_html_join
from django.utils.safestring import SafeString

from games.admin.parts import Listing, link, to_the_minute
from games.admin.read_only import ReadOnlyAdmin, asks_first
from games.models import Game, Night, Season
from games.models.codes import read_code
from games.render.words import game_title, isolated

from .facts import NightFacts
from .loading import load_night
from .render.standings import figures_of
from .render.tables import SideLine, card_of
from .render.words import entrant_name, particulars, progress
from .seasons.admin import SeasonAdmin
from .services import removal

admin.site.register(Season, SeasonAdmin)


@admin.register(Night)
class NightAdmin(ReadOnlyAdmin):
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
        organiser = isolated(str(subject.organiser)) if subject.organiser else "–"
        deputy = isolated(str(subject.deputy)) if subject.deputy else "–"
        return {
            "title": f"Night {subject.code}",
            "facts": {
                "Title": isolated(night.title or "–"),
                "Game": particulars(night),
                "Progress": progress(night),
                "Organiser": link("player", night.organiser_id, organiser),
                "Second organiser": link("player", night.deputy_id, deputy),
                "Season": link("season", night.season_id, night.season_code or "–"),
            },
            "listings": {"Standings": _standings(night), "Tables": _tables(night)},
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
        return to_the_minute(night.created_at)

    @admin.action(description="Blank their titles", permissions=["moderate"])
    @asks_first(
        "Blank the titles of {count}?",
        "Each will be called “Club night”. Blank a player’s name from their own page.",
    )
    def blank(self, request: HttpRequest, chosen: list[Night]) -> None:
        for night in chosen:
            removal.blank_title(night.code)
            self.log_change(request, night, "Blanked its title.")
        self.message_user(request, f"Blanked the titles of {self.counted(chosen)}.")

    @admin.action(description="Delete them", permissions=["erase"])
    @asks_first(
        "Delete {count}?", "Their standings and all their games go, for everyone and for good."
    )
    def erase(self, request: HttpRequest, chosen: list[Night]) -> None:
        self.log_deletions(request, Night.objects.filter(pk__in=[night.pk for night in chosen]))
        for night in chosen:
            removal.delete(Night.objects.filter(pk=night.pk))
        self.message_user(request, f"Deleted {self.counted(chosen)}.")


def _standings(night: NightFacts) -> Listing:
    rows = []
    for standing in night.standings:
        entrant = night.entrants[standing.person]
        name = link("player", entrant.player_id, isolated(entrant_name(entrant)))
        rows.append((standing.rank, name, *figures_of(standing)))
    columns = "Rank", "Name", "Played", "Won", "Difference", "Points"
    return Listing(columns, rows, heading=1, shown_empty=True)


def _tables(night: NightFacts) -> Listing:
    games = dict(Game.objects.filter(room__table__night=night.id).values_list("room__table", "pk"))
    rows: list[tuple[Any, ...]] = []
    for table in night.tables:
        card = card_of(night, table)
        gone = "real tiles" if night.real_tiles else "deleted"
        game = link("game", games[table.id], table.room_code) if table.id in games else gone
        sides = ((_names(side), side.figure) for side in card.sides)
        score = format_html_join(", ", "{} <b>{}</b>", sides)
        rows.append((table.round, table.number, game, score, card.status))
    for bye in night.byes:
        rows.append(
            (bye.round, "–", "–", isolated(entrant_name(night.entrants[bye.entrant_id])), "Bye")
        )
    rows.sort(key=lambda row: row[0])
    return Listing(("Round", "Table", "Game", "Score", "Result"), rows)


def _names(side: SideLine) -> SafeString:
    return SafeString(" and ".join(isolated(seat.name) for seat in side.seats))
