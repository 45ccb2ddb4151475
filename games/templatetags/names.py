from django import template
from django.utils.safestring import SafeString

from games.render.lists import listed_names
from games.render.words import isolated

register = template.Library()

register.filter("isolated", isolated)


@register.filter
def and_name(first: str, second: str) -> SafeString:
    """Two names as a list."""
    return listed_names([isolated(first), isolated(second)])
