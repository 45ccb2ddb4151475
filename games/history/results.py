"""A player's stored results, as the history lists and filters them."""

from django.db.models import Q, QuerySet

from games.models import GameResult

NEWEST_FIRST = ("-started_at", "-game_id")


def results_of(player_id: int | None, variant: str = "", **columns: str) -> QuerySet[GameResult]:
    """Newest first. `variant` may be a style; a game in a style is found by its variant too."""
    results = GameResult.objects.filter(player=player_id or 0, **columns)
    if variant:
        results = results.filter(Q(variant=variant) | Q(game__variant=variant))
    return results.order_by(*NEWEST_FIRST)


def categories_of(player_id: int | None) -> set[str]:
    """The categories that the player has games in."""
    return set(results_of(player_id).order_by().values_list("category", flat=True).distinct())
