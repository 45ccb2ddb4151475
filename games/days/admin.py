"""The list of notes, which the admin can search and blank."""

from typing import Any

from django.contrib import admin
from django.db.models import QuerySet
from django.http import HttpRequest

from games.admin.parts import link, to_the_minute
from games.admin.read_only import ReadOnlyAdmin, asks_first
from games.models import Note
from games.render.words import isolated

from .services import notes


@admin.register(Note)
class NoteAdmin(ReadOnlyAdmin):
    list_display = ["words", "by", "game", "written"]
    list_display_links = None
    ordering = ["-written_at", "-pk"]
    search_fields = ["text", "author__name", "=round__game__room__code"]
    actions = ["blank"]

    def has_view_permission(self, request: HttpRequest, obj: Any = None) -> bool:
        return request.user.has_perm("games.view_game")

    def has_moderate_permission(self, request: HttpRequest) -> bool:
        return request.user.has_perm("games.change_game")

    def get_queryset(self, request: HttpRequest) -> QuerySet[Note]:
        return Note.objects.exclude(text="").select_related("author", "round__game__room")

    def get_object(self, request: HttpRequest, object_id: str, from_field: Any = None) -> None:
        """A note has no page of its own."""

    @admin.action(description="Blank the chosen notes", permissions=["moderate"])
    @asks_first("Blank {count}?", "The words are removed for good, and cannot be written again.")
    def blank(self, request: HttpRequest, chosen: list[Note]) -> None:
        notes.blank(chosen)
        for note in chosen:  # Against the game, or the log would keep the words.
            self.log_change(request, note.round.game, "Blanked a note.")
        self.message_user(request, f"Blanked {self.counted(chosen)}.")

    @admin.display(description="note")
    def words(self, note: Note) -> str:
        return isolated(note.text)

    def by(self, note: Note) -> object:
        return link("player", note.author_id, note.author)

    def game(self, note: Note) -> object:
        return link("game", note.round.game_id, note.round.game)

    @admin.display(description="written (UTC)", ordering="written_at")
    def written(self, note: Note) -> str:
        return to_the_minute(note.written_at)
