"""The Jinja2 environment, which renders the `.jinja` templates: those that go out in a push."""

from collections.abc import MutableMapping
from typing import Any

from django.urls import reverse
from django.utils import translation
from django.utils.safestring import SafeString
from jinja2 import Environment, pass_context
from jinja2.runtime import Context, Macro

from games.render.jinja import render_cached
from games.templatetags import figures, names, posts, tiles


class _Environment(Environment):
    def make_globals(self, own: MutableMapping[str, Any] | None) -> MutableMapping[str, Any]:
        # Every include copies them, which takes several times as long from Jinja2's ChainMap.
        return {**self.globals, **(own or {})}


def environment(**options: Any) -> Environment:
    """Build the environment, with our Django tags and filters under the same names."""
    env = _Environment(**options)
    env.install_gettext_translations(translation, newstyle=True)  # type: ignore[attr-defined]
    env.globals["_"] = env.globals["gettext"]  # Its own `_` looks that up at every call.
    env.filters.update(figures.register.filters | names.register.filters | tiles.register.filters)
    env.globals.update(
        icon=tiles.icon,
        opens_dialog=pass_context(posts.opens_dialog),
        post=_post,
        url=_url,
        render_cached=render_cached,
    )
    return env


@pass_context
def _post(
    context: Context, route: str, key: int | str = "", on: str = "", *, caller: Macro
) -> SafeString:
    return posts.post(context, caller(), route, key, on)


def _url(route: str, *args: object) -> str:
    return reverse(route, args=args)
