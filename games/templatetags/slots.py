from typing import Any

from django import template
from django.template import Context
from django.utils.safestring import SafeString

from games.render.slots import render_slot

register = template.Library()


@register.simple_tag(takes_context=True)
def slot(context: Context, name: str, **values: Any) -> SafeString:
    """What the features put in this place. Their templates get the page's context and `values`."""
    return render_slot(name, {**context.flatten(), **values})  # type: ignore[dict-item]
