"""The list of score pads, and each one's page with its running totals."""

from typing import Any

from django.contrib import admin
from django.db.models import Q, QuerySet
from django.http import HttpRequest

from games.admin.parts import Listing, link, to_the_minute
from games.admin.read_only import ReadOnlyAdmin, asks_first
from games.models import Pad
from games.models.codes import read_code
from games.render.words import game_title, isolated

from .loading import load_pad
from .render.names import all_sides, side_markup
from .render.news import headline
from .services import pads


@admin.register(Pad)
class PadAdmin(ReadOnlyAdmin):
    list_display = ["code", "sides", "game", "state", "opened"]
    search_help_text = "Search by code or name"
    actions = ["blank", "erase"]

    def get_queryset(self, request: HttpRequest) -> QuerySet[Pad]:
        return Pad.objects.defer("rounds", "recent_keys")

    def get_search_results(
        self, request: HttpRequest, queryset: QuerySet[Pad], search_term: str
    ) -> tuple[QuerySet[Pad], bool]:
        if term := search_term.replace("\0", "").strip():
            queryset = queryset.filter(Q(code=read_code(term)) | Q(names__icontains=term))
        return queryset, False

    def describe(self, request: HttpRequest, subject: Pad) -> dict[str, Any]:
        pad = load_pad(subject.code)
        keeper = isolated(str(subject.keeper)) if subject.keeper else "–"
        rows = [(each.number, *each.scores[: len(pad.totals)]) for each in pad.sheet.rounds]
        return {
            "title": f"Pad {pad.code}",
            "facts": {
                "Game": game_title(pad.rules),
                "Progress": headline(pad),
                "Keeper": link("player", pad.keeper_id, keeper),
                "Other writers": len(pad.writers),
            },
            "listings": {
                "Running totals": Listing(("Round", *side_markup(pad)), rows, 0, shown_empty=True)
            },
        }

    def sides(self, pad: Pad) -> str:
        return all_sides(pad)

    def game(self, pad: Pad) -> str:
        return game_title(pad.rules)

    def state(self, pad: Pad) -> str:
        return "Finished" if pad.over else "Closed" if pad.closed else "In play"

    @admin.display(description="opened (UTC)", ordering="created_at")
    def opened(self, pad: Pad) -> str:
        return to_the_minute(pad.created_at)

    @admin.action(description="Blank their names", permissions=["moderate"])
    @asks_first("Blank the names on {count}?", "The scores stay.")
    def blank(self, request: HttpRequest, chosen: list[Pad]) -> None:
        for pad in chosen:
            pads.blank(pad.code)
            self.log_change(request, pad, "Blanked its names.")
        self.message_user(request, f"Blanked the names on {self.counted(chosen)}.")

    @admin.action(description="Delete them", permissions=["erase"])
    @asks_first("Delete {count}?", "Their scores go, for everyone and for good.")
    def erase(self, request: HttpRequest, chosen: list[Pad]) -> None:
        self.log_deletions(request, Pad.objects.filter(pk__in=[pad.pk for pad in chosen]))
        for pad in chosen:
            pads.delete(pad.code)
        self.message_user(request, f"Deleted {self.counted(chosen)}.")
