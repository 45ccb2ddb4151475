"""A player's lessons, puzzles and mistakes."""

from datetime import datetime

from django.db.models import Exists, OuterRef, Q

from games.models import FinishedLesson, Mistake, PuzzleTry
from games.services.changes import writing
from games.services.people import players
from games.services.people.ownership import Holdings

from .services import merge_progress

_MODELS = FinishedLesson, PuzzleTry, Mistake


class OwnProgress(Holdings):
    relations = tuple(f"{model.__name__}.player" for model in _MODELS)

    def has_any(self, player_id: int) -> bool:
        return any(model.objects.filter(player=player_id).exists() for model in _MODELS)

    has_any_to_hand_over = has_any

    def keeps_player(self, since: datetime) -> Q:
        """Keep those with a lesson or a puzzle. Anyone with a mistake is kept for its game."""
        lessons = FinishedLesson.objects.filter(player=OuterRef("pk"))
        tries = PuzzleTry.objects.filter(player=OuterRef("pk"))
        return Q(Exists(lessons)) | Q(Exists(tries))

    def on_retire(self, player_id: int, heir_id: int | None) -> None:
        if heir_id is None:
            for model in _MODELS:
                model.objects.filter(player=player_id).delete()
        elif self.has_any(player_id):
            merge_progress(player_id, heir_id)

    def hand_over_some(self, player_id: int, heir_id: int | None) -> bool:
        """Hand over what a request from before the player retired has stored since."""
        if self.has_any(player_id):
            with writing():
                players.lock(heir_id or player_id)
                self.on_retire(player_id, heir_id)
        return True
