from django import template
from django.template import Context as DjangoContext
from django.utils.html import format_html
from django.utils.http import urlencode
from django.utils.safestring import SafeString
from jinja2.runtime import Context as JinjaContext

from games.render.addresses import room_url

register = template.Library()

Context = DjangoContext | JinjaContext


@register.simple_block_tag(takes_context=True)
def post(
    context: Context, content: str, route: str, key: int | str = "", on: str = ""
) -> SafeString:
    """A form that posts to one of the room's routes, with or without htmx.

    `key`, a number or a literal, tells apart forms to the same route.
    A form is not sent again until it is answered,
    unless it has an htmx trigger `on`: then its newer request replaces the older.
    """
    url = room_url(context["room"].code, route)
    trigger = format_html(' hx-trigger="{}" hx-sync="this:replace"', on) if on else ""
    token = format_html(_TOKEN, token) if (token := context.get("csrf_token")) else ""
    return SafeString(
        f'<form id="{route}-form{key}" method="post" action="{url}" hx-post="{url}"{trigger}>'
        f'<input type="hidden" name="version" value="{context["version"]}">{token}{content}</form>'
    )


@register.simple_tag(takes_context=True)
def opens_dialog(context: Context, route: str, **query: str | int) -> SafeString:
    """The attributes of a link to one of the room's pages, which htmx shows in a dialog instead."""
    url = room_url(context["room"].code, route) + (f"?{urlencode(query)}" if query else "")
    return format_html('href="{0}" hx-get="{0}" hx-target="#sheet" hx-sync="this:drop"', url)


_TOKEN = '<input type="hidden" name="csrfmiddlewaretoken" value="{}">'
