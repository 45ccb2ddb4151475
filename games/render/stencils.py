"""Templates that are drawn once for each set of choices, and from then on only filled in.

Django's templates are too slow to run for every seat at every move, and nearly all that they
decide is the same each time. In a stencil's context:

- text is a blank. The template may print it or ask whether there is any, and nothing else;
- a truth value, a whole number or None is a choice. The template may do as it likes with it.
"""

from collections.abc import Mapping
from functools import lru_cache
from html import escape

from django.template.loader import render_to_string
from django.utils.safestring import SafeString
from django.utils.translation import get_language

STENCILS_KEPT = 2048

Filling = Mapping[str, str | int | None]

_EDGE = "\0"  # On each side of a blank's name.


def fill(template: str, context: Filling) -> SafeString:
    """The same as `render_to_string`."""
    shape = [(value and _EDGE) if isinstance(value, str) else value for value in context.values()]
    parts = list(_cut(template, get_language(), tuple(context), tuple(shape)))
    for at in range(1, len(parts), 2):
        text = context[parts[at]]
        parts[at] = text if isinstance(text, SafeString) else escape(str(text))
    return SafeString("".join(parts))


@lru_cache(STENCILS_KEPT)
def _cut(
    template: str, language: str | None, names: tuple[str, ...], shape: tuple[str | int | None, ...]
) -> tuple[str, ...]:
    """Markup and the names of blanks, by turns."""
    context = {
        name: SafeString(f"{_EDGE}{name}{_EDGE}") if value == _EDGE else value
        for name, value in zip(names, shape, strict=True)
    }
    return tuple(render_to_string(template, context).split(_EDGE))
