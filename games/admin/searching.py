"""Searching by part of a name, which no index can help with."""

import re
import unicodedata
from collections import defaultdict
from functools import cache
from typing import Any

from django.db.models import F, Lookup, Q, QuerySet

from games.models import NAME_LENGTH

FEW = 900

_LAST_ACCENTED = 0x2000  # Latin, Greek and Cyrillic letters all come before it.
_STROKED = str.maketrans("øłđħıς", "oldhiσ")  # Unicode does not take these apart.


def name_contains(term: str) -> Q:
    """A filter for names that contain the term, ignoring case and accents."""
    term = unicodedata.normalize("NFC", " ".join(term.split()))
    return Q(_ContainsLoosely(F("name"), term)) if len(term) <= NAME_LENGTH else Q(pk__in=[])


class _ContainsLoosely(Lookup):  # type: ignore[type-arg]
    """A `contains` lookup that ignores case and accents, with no database extension."""

    prepare_rhs = False

    def as_sql(self, compiler: Any, connection: Any) -> Any:
        column, _ = self.process_lhs(compiler, connection)
        return f"{column} ~ %s", ["".join(_forms(each) or re.escape(each) for each in self.rhs)]

    def as_sqlite(self, compiler: Any, connection: Any) -> Any:
        # Its REGEXP calls Python for each row. GLOB does not, and LIKE is quicker yet for ASCII.
        column, _ = self.process_lhs(compiler, connection)
        like = connection.ops.prep_for_like_query("".join(map(_plain, self.rhs)))
        glob = "".join(_forms(each) or re.sub(r"[*?[]", r"[\g<0>]", each) for each in self.rhs)
        return (
            f"CASE WHEN length({column}) = length(CAST({column} AS BLOB))"
            f" THEN {column} LIKE %s ESCAPE '\\' ELSE {column} GLOB %s END",
            [f"%{like}%", f"*{glob}*"],
        )


def _plain(character: str) -> str:
    """A letter in lower case and without its accents."""
    if ord(character) >= _LAST_ACCENTED:
        return character
    base, *marks = list(unicodedata.normalize("NFD", character.lower()))
    return base.translate(_STROKED) if all(map(unicodedata.combining, marks)) else character


def _forms(character: str) -> str:
    """A pattern for every form of a letter, such as `[AaÁá]`. Empty if it has only one."""
    forms = _letters().get(_plain(character), "")
    return f"[{forms}]" if len(forms) > 1 else ""


@cache
def _letters() -> dict[str, str]:
    forms: dict[str, str] = defaultdict(str)
    for letter in filter(str.isalpha, map(chr, range(_LAST_ACCENTED))):
        forms[_plain(letter)] += letter
    return forms


def among(ids: QuerySet[Any, tuple[Any]]) -> Q:
    """A filter for these ids. A few are fetched now, as a changelist runs its filter four times."""
    found = [pk for (pk,) in ids[: FEW + 1]]
    return Q(pk__in=found if len(found) <= FEW else ids)
