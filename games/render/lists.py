"""Words and names joined into a list, in the viewer's language.

Spanish changes its conjunction by the sound that follows: "Ana e Inés", "un 7 u 8".
"""

import re
import unicodedata
from collections.abc import Sequence

from django.utils.safestring import SafeString
from django.utils.translation import gettext as _
from django.utils.translation import pgettext

_I_SOUND = re.compile(r"i|hi(?![aeou])|h?y[^\Waeiou]")  # Inés, Hilda, Yvonne; not Hierro.
_O_SOUND = re.compile(r"h?o|8|11(?!\d)")
_BEFORE_THE_WORD = re.compile(r"(?:<[^>]*>|&#?\w+;|\W)*")


def listed(words: Sequence[str]) -> str:
    """Plain words joined by commas and "and"."""
    if _starts_with(_I_SOUND, words[-1]):
        return _joined(words, pgettext("before an i sound", "%(one)s and %(other)s"))
    return _joined(words, _("%(one)s and %(other)s"))


def either(words: Sequence[str]) -> str:
    """Plain words joined by commas and "or"."""
    if _starts_with(_O_SOUND, words[-1]):
        return _joined(words, pgettext("before an o sound", "%(one)s or %(other)s"))
    return _joined(words, _("%(one)s or %(other)s"))


def listed_names(names: Sequence[SafeString]) -> SafeString:
    """As `listed`, for names that are already HTML."""
    return SafeString(listed(names))


def _joined(words: Sequence[str], last_two: str) -> str:
    *most, last = words
    return last_two % {"one": ", ".join(most), "other": last} if most else last


def _starts_with(sound: re.Pattern[str], word: str) -> bool:
    bare = _BEFORE_THE_WORD.sub("", word, count=1)[:4].lower()
    return bool(sound.match(unicodedata.normalize("NFD", bare)))  # So that í starts with i.
