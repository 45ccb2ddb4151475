"""Caches for markup. Most of a table is the same from one move to the next."""

from collections.abc import Callable, Hashable
from functools import lru_cache, wraps
from typing import Any, ParamSpec, TypeVar
from weakref import WeakKeyDictionary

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


_by_version: WeakKeyDictionary[object, dict[Hashable, Any]] = WeakKeyDictionary()


def once_a_version(facts: object, key: Hashable, draw: Callable[[], T]) -> T:
    """Draw a part that is the same for every viewer of this version, in one language, only once."""
    drawn, key = _by_version.setdefault(facts, {}), (key, get_language())
    if key not in drawn:
        drawn[key] = draw()
    return drawn[key]  # type: ignore[no-any-return]
