"""The styles and scripts that boards declare."""

import json
from collections.abc import Iterable

from django import template
from django.templatetags.static import static
from django.utils.html import format_html_join
from django.utils.safestring import SafeString

from games.engine import VARIANTS, Rules
from games.render.boards import RENDERERS

register = template.Library()

_STYLE = '<link rel="stylesheet" href="{}">'
_SCRIPT = '<script type="module" src="{}"></script>'


@register.simple_tag
def board_styles(rules: Rules) -> SafeString:
    """For a page with only pictures of a board."""
    return _tags(_STYLE, RENDERERS[rules.variant.board].picture_styles)


@register.simple_tag
def board_table_files(rules: Rules) -> SafeString:
    """For a table or a replay. It goes after the shared styles, and before the shared scripts."""
    renderer = RENDERERS[rules.variant.board]
    styles = _tags(_STYLE, renderer.picture_styles + renderer.table_styles)
    return styles + _tags(_SCRIPT, renderer.scripts)


@register.simple_tag
def board_files_by_variant() -> str:
    """Each variant's files as JSON, from which board-files.js loads those of a change of game."""
    renderers = {name: RENDERERS[variant.board] for name, variant in VARIANTS.items()}
    files = {
        name: list(map(static, each.picture_styles + each.table_styles + each.scripts))
        for name, each in renderers.items()
    }
    return json.dumps(files, separators=(",", ":"))


def _tags(tag: str, paths: Iterable[str]) -> SafeString:
    return format_html_join("", tag, ([static(path)] for path in paths))
