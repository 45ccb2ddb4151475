"""The Jinja2 environment, which renders the `.jinja` templates: those that go out in a push."""

from typing import Any

from django.urls import reverse
from django.utils import translation
from django.utils.safestring import SafeString
from jinja2 import Environment, pass_context
from jinja2.runtime import Context, Macro

from games.templatetags import figures, names, posts, tiles


def environment(**options: Any) -> Environment:
    """It has the tags and filters of Django's templates, under the same names."""
    env = Environment(**options)
    env.install_gettext_translations(translation, newstyle=True)  # type: ignore[attr-defined]
    env.filters.update(figures.register.filters | names.register.filters | tiles.register.filters)
    env.globals.update(
        icon=tiles.icon, opens_dialog=pass_context(posts.opens_dialog), post=_post, url=_url
    )
    return env


@pass_context
def _post(
    context: Context, route: str, key: object = "", on: str = "", *, caller: Macro
) -> SafeString:
    return posts.post(context, caller(), route, key, on)


def _url(route: str, *args: object) -> str:
    return reverse(route, args=args)
