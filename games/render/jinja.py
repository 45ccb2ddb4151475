"""Renders the templates that go out in every push, for which Django's own engine is too slow."""

from collections.abc import Hashable
from typing import Any

from django.template.loader import render_to_string
from django.utils.safestring import SafeString

from .caching import cached


def render_jinja(template: str, context: dict[str, Any] | None = None) -> SafeString:
    """Render a Jinja2 template, and mark it as safe, which Django's backend does not."""
    return SafeString(render_to_string(template, context, using="jinja2").strip())


@cached()
def render_cached(template: str, **values: Hashable) -> SafeString:
    """Render and cache a template that has few sets of values, and depends on nothing else."""
    return render_jinja(template, values)
