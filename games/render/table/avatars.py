"""The picture that stands for whoever holds a seat: an initial, or a bot's own face."""

import re
import unicodedata
from itertools import takewhile

from django.utils.html import format_html
from django.utils.safestring import SafeString

from games.engine import Rules
from games.models.names import BOT_NAMES
from games.render.caching import cached

# A flag, or emoji that are joined into one picture, or else any one character.
_FIRST_SIGN = re.compile("[🇦-🇿]{2}|.(?:[\ufe0f🏻-🏿]|\u200d.)*")


@cached()
def avatar(rules: Rules, index: int, name: str, *, is_bot: bool) -> SafeString:
    """A seat's avatar. Partners share a colour, and bots have faces."""
    hue = rules.side_number(index)
    if is_bot:
        face = BOT_NAMES.index(name) if name in BOT_NAMES else index
        picture = format_html('<svg><use href="#face{}"/></svg>', face)
    else:
        picture = format_html("{}", initial(name) if name else index + 1)
    return format_html(
        '<span class="avatar hue{}" aria-hidden="true" translate="no">{}</span>', hue, picture
    )


def initial(name: str) -> str:
    """The first sign of a name, with its accents."""
    sign = _FIRST_SIGN.match(name)
    assert sign
    marks = takewhile(lambda mark: unicodedata.category(mark)[0] == "M", name[sign.end() :])
    return sign[0][0].upper()[0] + sign[0][1:] + "".join(marks)[:2]
