from typing import Any

from django import template
from django.template import Context
from django.utils.safestring import SafeString

from games.render.jinja import render_jinja

register = template.Library()


@register.simple_tag(takes_context=True)
def include_jinja(context: Context, template_name: str, **values: Any) -> SafeString:
    """As `include`, for a page that shows a part of the table."""
    return render_jinja(template_name, {**context.flatten(), **values})  # type: ignore[dict-item]
