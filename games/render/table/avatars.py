"""The picture that stands for whoever holds a seat: an initial, a chosen face, or a bot's own."""

import re
import unicodedata
from itertools import takewhile

from django.templatetags.static import static
from django.utils.html import format_html
from django.utils.safestring import SafeString

from games.engine import Rules
from games.models.names import CASTS
from games.render.caching import cached

from .moods import Mood

# A flag, or emoji that are joined into one picture, or else any one character.
_FIRST_SIGN = re.compile("[🇦-🇿]{2}|.(?:[\ufe0f🏻-🏿]|\u200d.)*")


@cached()
def avatar(
    rules: Rules,
    index: int,
    name: str,
    *,
    level: str = "",
    mood: Mood | None = None,
    face: str = "",
) -> SafeString:
    """A seat's avatar. Partners share a colour, and a bot, which has a `level`, shows its mood."""
    hue = rules.side_number(index)
    if level:
        picture = _bot_face(index, name, level, mood)
    elif face:
        picture = format_html(
            '<svg class="chosen"><use href="{}#{}"/></svg>', static("icons/people.svg"), face
        )
    else:
        picture = format_html("{}", initial(name) if name else index + 1)
    return format_html(
        '<span class="avatar hue{}" aria-hidden="true" translate="no">{}</span>', hue, picture
    )


def _bot_face(index: int, name: str, level: str, mood: Mood | None) -> SafeString:
    """A bot with any other name borrows a face from the end of its cast, which is seldom seated."""
    cast = CASTS[level]
    member = name if name in cast else cast[-index]
    return format_html(
        '<svg class="bot" viewBox="0 0 64 64"><use href="#bot-{}"/><use href="#mood-{}"/></svg>',
        member.lower(),
        mood or level,
    )


def initial(name: str) -> str:
    """The first sign of a name, with its accents."""
    sign = _FIRST_SIGN.match(name)
    assert sign
    marks = takewhile(lambda mark: unicodedata.category(mark)[0] == "M", name[sign.end() :])
    return sign[0][0].upper()[0] + sign[0][1:] + "".join(marks)[:2]
