"""Caches for markup. Most of a table is the same from one move to the next."""

from collections.abc import Callable
from functools import lru_cache, wraps
from typing import Any, ParamSpec, TypeVar

from django.utils.translation import get_language

P = ParamSpec("P")
T = TypeVar("T")

RESULTS_KEPT = 2048


def cached_by_language(draw: Callable[P, T]) -> Callable[P, T]:
    """Remember the results of a function of its arguments and the active language alone."""

    @lru_cache(RESULTS_KEPT)
    def remembered(language: str | None, /, *args: Any, **kwargs: Any) -> T:
        return draw(*args, **kwargs)

    @wraps(draw)
    def recall(*args: P.args, **kwargs: P.kwargs) -> T:
        return remembered(get_language(), *args, **kwargs)  # type: ignore[arg-type]

    return recall
