"""The one cache of markup and words. Most of a table is the same for every seat, move after move.

Cache only what a profile shows to be worth it: docs/performance.md has the figures.
"""

from collections.abc import Callable, Hashable
from functools import lru_cache, wraps
from typing import Any, TypeVar, cast

from django.utils.translation import get_language

F = TypeVar("F", bound=Callable[..., Any])

# For a key that holds a board, or a version of a room or a night. Such a key is large, and is
# wanted only until the next move.
LATEST = 64


def cached(most: int = 2048, key: Callable[..., Hashable] | None = None) -> Callable[[F], F]:
    """Keep a function's `most` recently used results, by its arguments and the active language.

    A `key` is called with the arguments, and stands for them: it must give all that the result
    depends on.
    """

    def decorate(render: F) -> F:
        @lru_cache(most)
        def entry(language: str | None, key: Hashable) -> list[Any]:
            return []

        @wraps(render)
        def recall(*args: Any, **kwargs: Any) -> Any:
            kept = entry(get_language(), key(*args, **kwargs) if key else (args, *kwargs.items()))
            if not kept:
                kept.append(render(*args, **kwargs))
            return kept[0]

        return cast(F, recall)

    return decorate
