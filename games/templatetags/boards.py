"""The styles and scripts that boards declare. With no rules, a tag gives those of every board."""

from collections.abc import Iterable
from typing import Any

from django import template
from django.templatetags.static import static
from django.utils.html import format_html_join
from django.utils.safestring import SafeString

from games.engine import Rules
from games.render.board_renderer import BoardRenderer
from games.render.boards import RENDERERS

register = template.Library()

_STYLE = '<link rel="stylesheet" href="{}">'
_SCRIPT = '<script type="module" src="{}"></script>'


@register.simple_tag
def board_styles(rules: Rules | None = None) -> SafeString:
    """For a page with only pictures of a board."""
    return _tags(_STYLE, (path for each in _renderers(rules) for path in each.picture_styles))


@register.simple_tag
def board_table_files(rules: Rules | None = None) -> SafeString:
    """For a table or a replay. It goes after the shared styles, and before the shared scripts."""
    styles = (path for each in _renderers(rules) for path in each.table_styles)
    scripts = (path for each in _renderers(rules) for path in each.scripts)
    return board_styles(rules) + _tags(_STYLE, styles) + _tags(_SCRIPT, scripts)


def _renderers(rules: Rules | None) -> Iterable[type[BoardRenderer[Any]]]:
    return [RENDERERS[rules.variant.board]] if rules else RENDERERS.values()


def _tags(tag: str, paths: Iterable[str]) -> SafeString:
    return format_html_join("", tag, ([static(path)] for path in dict.fromkeys(paths)))
